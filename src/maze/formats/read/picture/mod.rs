//! Clean pictures in PNG or BMP. Ink and paper make a grid with a tile for each pixel, which is
//! then sampled at the pitch of its walls.

mod border;
mod colours;
mod decode;
mod sampling;

use std::cmp::Reverse;

use strum::VariantArray;

use super::parse::tiles::{Origin, TileGrid};
use super::{Account, Case, Contents, Reading, refusals};
use crate::grid::Rect;
use crate::maze::formats::{Form, GOAL_COLOUR, INK, ReadAs, Role, START_COLOUR, Settings, Symbol, Which};
use crate::{Fault, FaultKind, Point};
use colours::{Colour, Ink, Palette};
use decode::Pixels;

/// A lattice takes four pixels for each room at least, and a margin some more.
const PIXELS_PER_ROOM: u64 = 5;
/// A picture of so many pixels is decoded under any limit on rooms.
const LEAST_PIXEL_LIMIT: u64 = 1 << 24;

pub fn read(bytes: &[u8], form: Form, given: &Settings, max_rooms: u64) -> Result<Contents, Fault> {
    let pixels = Pixels::decode(bytes, form, (PIXELS_PER_ROOM * max_rooms).max(LEAST_PIXEL_LIMIT))?;
    let picture = Picture { palette: Palette::of(&pixels), pixels };
    let mut settings = Settings { form: Some(form), ..given.clone() };
    // Other programs' colours could mean anything, but ours are marks.
    for (marks, colour) in [(&mut settings.starts, START_COLOUR), (&mut settings.goals, GOAL_COLOUR)] {
        if marks.is_empty() && picture.palette.has_exactly(colour) {
            marks.push(Which::Symbol(colours::name(colour)));
        }
    }
    let is_there = |symbol: &&str| {
        symbol.parse::<Ink>().is_ok()
            || colours::named(symbol).is_some_and(|colour| picture.palette.count(colour) > 0)
    };
    if let Some(missing) = given.named_symbols().find(|symbol| !is_there(symbol)) {
        let attempt = picture.read_as(Settings::default(), given);
        return Ok(Contents::refused(refusals::no_such_symbol(missing, &attempt.symbols), Some(attempt)));
    }

    let mut choices = vec![settings.clone()];
    if given.walls.is_empty() {
        let with_ink = |&ink: &Ink| Settings { walls: vec![<&str>::from(ink).into()], ..settings.clone() };
        choices = Ink::VARIANTS.iter().map(with_ink).collect();
    }
    let Some(sample) = picture.best_sample(&choices) else {
        let message = "This picture is no clean maze: its walls must be level and upright, and on a grid.";
        let fault = Fault::new(FaultKind::UnsupportedForm, message);
        return Ok(Contents::refused(fault, Some(picture.read_as(settings, given))));
    };
    let read_as = Some(picture.read_as(sample.settings.clone(), given));
    let account =
        Account { cases: vec![Case { result: Ok(sample.parse(max_rooms)?), read_as }], ..Account::default() };
    Ok(Contents { form: Some(form), account, ..Contents::default() })
}

struct Picture {
    pixels: Pixels,
    palette: Palette,
}

/// A picture's tiles under some settings.
struct Sample<'a> {
    settings: &'a Settings,
    grid: TileGrid,
    doubt: Option<&'static str>,
}

impl Picture {
    fn read_as(&self, settings: Settings, given: &Settings) -> ReadAs {
        let legend = Legend::new(&settings, &self.palette);
        let symbol = |&(colour, _): &(Colour, Role)| Symbol {
            text: colours::name(colour),
            count: self.palette.count(colour),
            role: legend.role(colour),
        };
        let mut symbols: Vec<Symbol> = legend.colours.iter().map(symbol).collect();
        symbols.sort_by_key(|symbol| Reverse(symbol.count));
        let is_guess = settings.adds_to(&Settings { form: settings.form, ..given.clone() });
        ReadAs { settings, symbols, is_guess }
    }

    /// The first of the `choices` that surely gives a maze; else a lattice, a tile map, or a part.
    fn best_sample<'a>(&self, choices: &'a [Settings]) -> Option<Sample<'a>> {
        let inked = || choices.iter().filter_map(|settings| Some((settings, self.inked(settings)?)));
        let mut unsure = Vec::new();
        for (settings, ink) in inked() {
            let sure = |grid| Some(Sample { settings, grid, doubt: None });
            if self.palette.has_exactly(INK)
                && let Some(grid) = sampling::sample_own(&ink)
            {
                return sure(grid);
            }
            let Some(grid) = sampling::sample(&ink) else { continue };
            if let Some(tiles) = without_grid_lines(&grid) {
                return sure(tiles);
            }
            let is_lattice = grid.is_lattice(Origin::OuterWall);
            // The paper around a maze can pass for its walls, but leaves little floor, or floor in pieces.
            if is_lattice && 3 * grid.floor() > grid.tiles.len() && is_sound(&grid) {
                return sure(grid);
            }
            // Any picture is a tile map of its pixels. One that was meant as such has few colours.
            if is_lattice || 2 * grid.width <= ink.width || self.palette.is_small() {
                let doubt = "It has many gaps or sealed rooms: check that the picture was read rightly.";
                let doubt = (grid.lattice_origin().is_some() && !is_sound(&grid)).then_some(doubt);
                unsure.push(Sample { settings, grid, doubt });
            }
        }
        let best = unsure.into_iter().min_by_key(|sample| !sample.grid.is_lattice(Origin::OuterWall));
        best.filter(|sample| sample.grid.floor() > 1).or_else(|| {
            let doubt = Some("Only what lies within the picture's outermost long lines was read.");
            inked().find_map(|(settings, ink)| Some(Sample { settings, grid: within_border(&ink)?, doubt }))
        })
    }

    /// A tile for each pixel, without the margin. An arrow in the margin marks the nearest tile.
    fn inked(&self, settings: &Settings) -> Option<TileGrid> {
        let legend = Legend::new(settings, &self.palette);
        let size = self.pixels.size;
        let mut all = Vec::with_capacity(size.area() as usize);
        let mut last = None;
        for colour in self.pixels.colours() {
            // Most pixels are like the one before.
            let role = last
                .filter(|&(other, _)| other == colour)
                .map_or_else(|| legend.role(colour), |(_, role)| role);
            last = Some((colour, role));
            all.push(role);
        }
        let bounds = |wanted: Role, outside: Option<Rect>| {
            let places = size.points().zip(&all).filter(|&(_, &role)| role == wanted).map(|(at, _)| at);
            let mut places = places.filter(|&at| !outside.is_some_and(|frame| frame.contains(at)));
            let first = Rect::at(places.next()?);
            Some(places.fold(first, Rect::including))
        };
        let frame = bounds(Role::Wall, None)?;
        let mut tiles: Vec<Role> = frame.points().map(|at| all[size.index(at)]).collect();
        for mark in [Role::Start, Role::Goal] {
            let Some(arrow) = bounds(mark, Some(frame)).map(Rect::centre) else { continue };
            let nearest =
                Point::new(arrow.x.clamp(frame.left, frame.right), arrow.y.clamp(frame.top, frame.bottom));
            let tile = &mut tiles[frame.size().index(nearest - frame.corner())];
            // Two arrows of one colour may have their middle within the frame, which tells nothing.
            if nearest != arrow && *tile != Role::Wall {
                *tile = mark;
            }
        }
        Some(TileGrid { width: frame.size().width as usize, height: frame.size().height as usize, tiles })
    }
}

/// What each colour stands for under some settings.
struct Legend {
    inks: Vec<Ink>,
    /// The colours that the settings name, and then the picture's other main ones as floor.
    colours: Vec<(Colour, Role)>,
}

impl Legend {
    fn new(settings: &Settings, palette: &Palette) -> Self {
        let named = settings
            .named_symbols()
            .filter_map(|symbol| Some((colours::named(symbol)?, settings.role_of(symbol))));
        let mut colours: Vec<(Colour, Role)> = named.collect();
        let main = palette.main_colours(colours.iter().map(|&(colour, _)| colour).collect());
        colours.extend(main[colours.len()..].iter().map(|&colour| (colour, Role::Floor)));
        Self { inks: settings.walls.iter().filter_map(|wall| wall.parse().ok()).collect(), colours }
    }

    /// A blend of two colours goes with the nearer one, but is never a mark.
    fn role(&self, colour: Colour) -> Role {
        match self.colours.iter().min_by_key(|&&(other, _)| colours::distance(colour, other)) {
            Some(&(_, Role::Wall)) => Role::Wall,
            Some(&(other, mark)) if mark > Role::Floor && colours::are_alike(colour, other) => mark,
            _ if self.inks.iter().any(|ink| ink.has(colour)) => Role::Wall,
            _ => Role::Floor,
        }
    }
}

impl Sample<'_> {
    fn parse(&self, max_rooms: u64) -> Result<Reading, Fault> {
        let mut lattice = match self.grid.lattice_origin() {
            Some(origin) => self.grid.to_lattice(origin, max_rooms)?,
            None => {
                let mut lattice = self.grid.to_tile_map(max_rooms)?;
                lattice
                    .notes
                    .push("The picture was read as a tile map, in which each tile is a room.".into());
                lattice
            }
        };
        lattice.notes.extend(self.doubt.map(String::from));
        lattice.finish(self.settings)
    }
}

/// A part of a picture is a guess, so it must be a sound lattice of some size, with square rooms.
fn within_border(ink: &TileGrid) -> Option<TileGrid> {
    /// Three rooms with their walls.
    const LEAST_TILES: usize = 7;
    let part = border::evened(ink, sampling::commonest_run(ink, Role::Wall)?)?;
    let grid = sampling::sample(&part)?;
    let across = part.width * grid.height;
    let down = part.height * grid.width;
    let is_square = 2 * across.max(down) < 3 * across.min(down);
    let is_large = grid.width.min(grid.height) >= LEAST_TILES;
    (is_square && is_large && grid.is_lattice(Origin::OuterWall) && is_sound(&grid)).then_some(grid)
}

/// Whether its floor hangs together, within a border that has few gaps.
fn is_sound(grid: &TileGrid) -> bool {
    grid.is_connected(100) && 2 * grid.border_floor().count() < grid.width + grid.height
}

/// Lines between all tiles look like a lattice with no passage, whose rooms are the true tiles.
fn without_grid_lines(grid: &TileGrid) -> Option<TileGrid> {
    let odd = |length: usize| (1..length).step_by(2).map(|at| at..at + 1).collect::<Vec<_>>();
    let rooms = grid.resampled(&odd(grid.width), &odd(grid.height));
    let is_ruled = rooms.floor() == grid.floor() && (3..rooms.tiles.len()).contains(&rooms.floor());
    Some(rooms).filter(|rooms| is_ruled && rooms.is_connected(50))
}
