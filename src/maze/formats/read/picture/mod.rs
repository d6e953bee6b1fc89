//! Clean pictures in PNG or BMP. Ink and paper make a grid with a tile for each pixel, which is
//! then sampled at the pitch of its walls.

mod border;
mod decode;
mod sampling;

use std::collections::HashSet;

use super::grid::TileGrid;
use super::lattice::Tile;
use super::parsed::Reading;
use crate::grid::Rect;
use crate::maze::formats::{Form, GOAL_COLOUR, START_COLOUR};
use crate::{Fault, FaultKind, Point};
use decode::Pixels;

/// A lattice takes four pixels for each room at least, and a margin some more.
const PIXELS_PER_ROOM: u64 = 5;
const FEW_COLOURS: usize = 16;

/// What the walls may be drawn in, the likeliest first: dark, light, grey, a colour on white, and a
/// colour on black. To the first three, a solution in colour is floor.
const INKS: [fn([u8; 3]) -> bool; 5] = [
    |colour| colour.iter().all(|&sample| sample < 128),
    |colour| colour.iter().all(|&sample| sample >= 128),
    |colour| colour.iter().all(|&sample| sample < 208),
    |colour| colour.iter().any(|&sample| sample < 128),
    |colour| colour.iter().any(|&sample| sample >= 128),
];

pub fn read(bytes: &[u8], form: Form, max_rooms: u64) -> Result<Reading, Fault> {
    let pixels = Pixels::decode(bytes, form, (PIXELS_PER_ROOM * max_rooms).max(1 << 24))?;
    let mut grids = Vec::new();
    let inks = || INKS.into_iter().filter_map(|is_ink| inked(&pixels, is_ink));
    for ink in inks() {
        let Some(grid) = sampling::sample(&ink) else { continue };
        if let Some(tiles) = without_grid_lines(&grid) {
            grids.push((true, tiles));
            break;
        }
        // Any picture is a tile map of its pixels. One that was meant as such has few colours.
        if 2 * grid.width > ink.width && !grid.is_lattice(0) && !has_few_colours(&pixels) {
            continue;
        }
        // The paper around a maze can pass for its walls, but leaves little floor, or floor in pieces.
        let is_sure = grid.is_lattice(0) && 3 * floor(&grid) > grid.tiles.len() && is_sound(&grid);
        grids.push((is_sure, grid));
        if is_sure {
            break;
        }
    }
    let best = grids.into_iter().rev().max_by_key(|(is_sure, grid)| (*is_sure, grid.is_lattice(0)));
    let whole = best.map(|(_, grid)| grid).filter(|grid| floor(grid) > 1);
    let is_cut = whole.is_none();
    let Some(grid) = whole.or_else(|| inks().find_map(|ink| within_border(&ink))) else {
        let message = "This picture is no clean maze: its walls must be level and upright, and on a grid.";
        return Err(Fault::new(FaultKind::UnsupportedForm, message));
    };
    let shift = (0..2).find(|&shift| grid.is_lattice(shift));
    let mut lattice = match shift {
        Some(shift) => grid.to_lattice(shift, max_rooms)?,
        None => grid.to_tile_map(max_rooms)?,
    };
    if shift.is_none() {
        lattice.notes.push("The picture was read as a tile map, in which each tile is a room.".into());
    } else if !is_sound(&grid) {
        lattice
            .notes
            .push("It has many gaps or sealed rooms: check that the picture was read rightly.".into());
    }
    if is_cut {
        lattice.notes.push("Only what lies within the picture's outermost long lines was read.".into());
    }
    Ok(lattice.finish())
}

fn floor(grid: &TileGrid) -> usize {
    grid.tiles.iter().filter(|&&tile| tile != Tile::Wall).count()
}

/// A part of a picture is a guess, so it must be a sound lattice of some size, with square rooms.
fn within_border(ink: &TileGrid) -> Option<TileGrid> {
    let part = border::evened(ink, sampling::commonest_run(ink, Tile::Wall)?)?;
    let grid = sampling::sample(&part)?;
    let (across, down) = (part.width * grid.height, part.height * grid.width);
    let is_square = 2 * across.max(down) < 3 * across.min(down);
    (is_square && grid.width.min(grid.height) > 5 && grid.is_lattice(0) && is_sound(&grid)).then_some(grid)
}

/// Whether its floor hangs together, within a border that has few gaps.
fn is_sound(grid: &TileGrid) -> bool {
    grid.is_connected(100) && 2 * grid.border_floor().count() < grid.width + grid.height
}

fn has_few_colours(pixels: &Pixels) -> bool {
    let mut seen = HashSet::new();
    pixels.colours().all(|colour| !seen.insert(colour) || seen.len() <= FEW_COLOURS)
}

/// Lines between all tiles look like a lattice with no passage, whose rooms are the true tiles.
fn without_grid_lines(grid: &TileGrid) -> Option<TileGrid> {
    let odd = |length: usize| (1..length).step_by(2).map(|at| at..at + 1).collect::<Vec<_>>();
    let rooms = grid.resampled(&odd(grid.width), &odd(grid.height));
    let is_ruled = floor(&rooms) == floor(grid) && (3..rooms.tiles.len()).contains(&floor(&rooms));
    Some(rooms).filter(|rooms| is_ruled && rooms.is_connected(50))
}

/// A tile for each pixel, without the margin. Our own two colours are marks, and an arrow in the
/// margin marks the nearest tile.
fn inked(pixels: &Pixels, is_ink: fn([u8; 3]) -> bool) -> Option<TileGrid> {
    let tile = |colour: [u8; 3]| match colour {
        START_COLOUR => Tile::Start,
        GOAL_COLOUR => Tile::Goal,
        _ if is_ink(colour) => Tile::Wall,
        _ => Tile::Floor,
    };
    let (size, all) = (pixels.size, pixels.colours().map(tile).collect::<Vec<_>>());
    let bounds = |wanted: Tile, outside: Option<Rect>| {
        let places = size
            .points()
            .zip(&all)
            .filter(|&(at, &tile)| tile == wanted && !outside.is_some_and(|it| it.contains(at)));
        places.fold(None, |bounds: Option<Rect>, (at, _)| Some(bounds.unwrap_or(Rect::at(at)).including(at)))
    };
    let frame = bounds(Tile::Wall, None)?;
    let mut tiles: Vec<Tile> = frame.points().map(|at| all[size.index(at)]).collect();
    // Without the goal's colour, the two arrows cannot be told apart.
    for mark in [Tile::Start, Tile::Goal].into_iter().filter(|_| all.contains(&Tile::Goal)) {
        if let Some(Point { x, y }) = bounds(mark, Some(frame)).map(Rect::centre) {
            let nearest = Point::new(x.clamp(frame.left, frame.right), y.clamp(frame.top, frame.bottom));
            let tile = &mut tiles[frame.size().index(nearest - frame.corner())];
            *tile = if *tile == Tile::Wall { Tile::Wall } else { mark };
        }
    }
    Some(TileGrid { width: frame.size().width as usize, height: frame.size().height as usize, tiles })
}
