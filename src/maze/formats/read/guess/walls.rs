//! Which symbols of a grid are wall. No list could hold every choice that people make, so where
//! custom does not tell, the wall is the symbol that makes most sense as one.

use std::cmp::Reverse;

use super::Guesser;
use super::marks::MarkSymbols;
use super::rules::Step;
use crate::maze::formats::read::cells::characters::{is_box, is_faint, is_filled};
use crate::maze::formats::read::cells::{BLANK, Cells, SymbolId};
use crate::maze::formats::read::parse::grid;
use crate::maze::formats::read::parse::tiles::{Origin, TileGrid};
use crate::maze::formats::{Role, Settings};

/// Symbols that are walls by custom, the likeliest first. Any filled square is as likely as `#`.
const CUSTOMARY: &str = "#%1XxWw*@";

/// In percent of the cells. A rarer symbol is likelier an item on the floor.
const LEAST_WALL_SHARE: usize = 15;

/// In percent of the cells. Wall and floor fill two thirds of a maze at least, and so tell it from a
/// table or from prose.
const LEAST_MAIN_SHARE: usize = 67;

/// How often a grid has each symbol, and where.
pub struct Census<'a> {
    pub cells: &'a Cells<'a>,
    /// The symbols that it has, the commonest first.
    common: Vec<SymbolId>,
    /// How many cells of the border each symbol has.
    on_border: Vec<usize>,
    border: usize,
}

impl<'a> Census<'a> {
    pub fn of(cells: &'a Cells<'a>) -> Self {
        let mut on_border = vec![0; cells.symbols.len()];
        for (y, row) in cells.ids.chunks(cells.width).enumerate() {
            let step = if y == 0 || y + 1 == cells.height() { 1 } else { cells.width.max(2) - 1 };
            for &id in row.iter().step_by(step) {
                on_border[usize::from(id)] += 1;
            }
        }
        let mut common: Vec<SymbolId> = cells.present().collect();
        common.sort_by_key(|&id| (Reverse(cells.count(id)), cells.text(id)));
        Self { cells, common, border: on_border.iter().sum(), on_border }
    }

    fn on_border(&self, id: SymbolId) -> usize {
        self.on_border[usize::from(id)]
    }

    /// Whether the symbol is one character, of which `test` is true.
    pub fn is(&self, id: SymbolId, test: impl Fn(char) -> bool) -> bool {
        self.cells.text(id).parse().is_ok_and(test)
    }

    /// The symbols that are one character of which `test` is true, the commonest first.
    fn all(&self, test: impl Fn(char) -> bool) -> Vec<SymbolId> {
        self.common.iter().copied().filter(|&id| self.is(id, &test)).collect()
    }

    fn count(&self, ids: &[SymbolId]) -> usize {
        ids.iter().map(|&id| self.cells.count(id)).sum()
    }

    /// In percent of all cells.
    fn share(&self, ids: &[SymbolId]) -> usize {
        (100 * self.count(ids) as u64 / self.cells.ids.len() as u64) as usize
    }

    fn is_never_wall(&self, id: SymbolId) -> bool {
        id == BLANK || self.is(id, |c| is_faint(c) || c == '_')
    }

    /// The symbol's place in [`CUSTOMARY`].
    fn custom(&self, id: SymbolId) -> Option<usize> {
        let c: char = self.cells.text(id).parse().ok()?;
        CUSTOMARY.find(if is_filled(c) { '#' } else { c })
    }

    /// Whether the symbol is a wall by custom, or a stroke.
    pub fn is_usual_wall(&self, id: SymbolId) -> bool {
        self.custom(id).is_some() || self.is(id, |c| c == '-' || c == '|' || is_box(c))
    }

    /// The two commonest symbols, or three if one symbol only frames the grid.
    fn main_symbols(&self) -> &[SymbolId] {
        let is_frame = |&id: &SymbolId| {
            self.cells.count(id) == self.on_border(id) && self.on_border(id) > 2 * self.cells.width
        };
        let count = if self.common.iter().any(is_frame) { 3 } else { 2 };
        &self.common[..count.min(self.common.len())]
    }

    /// The symbol that fills most of what `walls` leave within the border.
    pub fn floor(&self, walls: &[SymbolId]) -> SymbolId {
        // A usual mark is the floor only if it is about as common as a floor would be.
        let least_of_a_mark = self.count(walls) / 2 + 8;
        let is_floor = |&id: &SymbolId| {
            let least = if self.is(id, |c| "SEG".contains(c)) { least_of_a_mark } else { 1 };
            !walls.contains(&id) && !self.is(id, is_box) && self.cells.count(id) > least
        };
        let floors = self.common.iter().copied().filter(is_floor);
        floors.min_by_key(|&id| Reverse(self.cells.count(id) - self.on_border(id))).unwrap_or(BLANK)
    }

    /// What is left for marks beside `walls` and the floor.
    pub fn mark_symbols(&self, walls: &[SymbolId]) -> MarkSymbols<'a> {
        let floor = self.floor(walls);
        let others = self.common.iter().filter(|&id| *id != floor && !walls.contains(id));
        MarkSymbols {
            counts: others.map(|&id| (self.cells.text(id), self.cells.count(id))).collect(),
            wall: Some(walls.first().map_or("", |&wall| self.cells.text(wall))),
        }
    }

    pub fn texts(&self, ids: &[SymbolId]) -> Vec<String> {
        ids.iter().map(|&id| self.cells.text(id).into()).collect()
    }
}

/// A symbol that may be the wall, and the grid that it would give.
pub struct Candidate<'a> {
    census: &'a Census<'a>,
    wall: SymbolId,
    /// With the symbols that would be wall beside it.
    walls: Vec<SymbolId>,
    tiles: TileGrid,
    /// The floor tiles of the border.
    gaps: usize,
    /// Whether custom prefers no other candidate.
    is_likeliest: bool,
}

impl Guesser<'_> {
    /// The symbols that are wall, the main one first. None if this is no grid of wall and floor.
    pub(super) fn walls(&self, census: &Census) -> Option<Vec<SymbolId>> {
        let at_a_glance = self.steps().find_map(|step| match step {
            Step::Wall(guess) => guess(census).filter(|walls| !self.is_given_mark(census, walls[0])),
            _ => None,
        });
        let walls = at_a_glance.or_else(|| Some(vec![self.best_wall(census)?]))?;
        Some(self.with_more_walls(census, walls))
    }

    fn is_given_mark(&self, census: &Census, id: SymbolId) -> bool {
        self.given.role_of(census.cells.text(id)) > Role::Floor
    }

    fn with_more_walls(&self, census: &Census, mut walls: Vec<SymbolId>) -> Vec<SymbolId> {
        for step in self.steps() {
            let Step::MoreWalls(more) = step else { continue };
            for id in more(census, &walls) {
                if !walls.contains(&id) && !self.is_given_mark(census, id) {
                    walls.push(id);
                }
            }
        }
        walls
    }

    fn best_wall(&self, census: &Census) -> Option<SymbolId> {
        if census.common.len() < 2 || census.share(census.main_symbols()) < LEAST_MAIN_SHARE {
            return None;
        }
        let walls = self.possible_walls(census);
        if walls.len() < 2 {
            return walls.first().copied();
        }
        let likeliest = walls.iter().filter_map(|&wall| census.custom(wall)).min();
        let mut candidates: Vec<Candidate> = walls
            .into_iter()
            .map(|wall| Candidate {
                is_likeliest: census.custom(wall) == likeliest,
                ..self.candidate(census, wall)
            })
            .collect();
        for step in self.steps() {
            if let Step::BetterWall(is_better) = step
                && candidates.len() > 1
            {
                let (better, worse): (Vec<_>, Vec<_>) = candidates.into_iter().partition(is_better);
                candidates = if better.is_empty() { worse } else { better };
            }
        }
        // Where nothing else tells, there is more floor than wall.
        Some(candidates.last()?.wall)
    }

    /// Those of the three commonest symbols that are spread as a wall is.
    fn possible_walls(&self, census: &Census) -> Vec<SymbolId> {
        const LEAST_CELLS: usize = 4;
        const LEAST_FIELD_SHARE: usize = 80;
        let cells = census.cells;
        // Zeros or dashes that fill a grid are an open field, unless all the rest is one track.
        let commonest = census.common[0];
        let is_field = census.is(commonest, |c| c == '0' || c == '-')
            && census.share(&[commonest]) >= LEAST_FIELD_SHARE
            && !self.candidate(census, commonest).tiles.is_connected(100);
        let is_possible = |&id: &SymbolId| {
            let is_floor =
                census.is_never_wall(id) || (is_field && id == commonest) || self.is_given_mark(census, id);
            let is_in_two_rows =
                cells.ids.chunks(cells.width).filter(|row| row.contains(&id)).nth(1).is_some();
            let is_common =
                is_field || census.share(&[id]) >= LEAST_WALL_SHARE || census.custom(id).is_some();
            !is_floor && cells.count(id) >= LEAST_CELLS && is_in_two_rows && is_common
        };
        census.common.iter().copied().take(3).filter(is_possible).collect()
    }

    fn candidate<'a>(&self, census: &'a Census<'a>, wall: SymbolId) -> Candidate<'a> {
        let walls = self.with_more_walls(census, vec![wall]);
        let mut settings = Settings { walls: census.texts(&walls), ..Settings::default() };
        self.guess_marks(&census.mark_symbols(&walls), &mut settings);
        let tiles = grid::tiles(census.cells, &settings);
        Candidate { census, wall, walls, gaps: tiles.border_floor().count(), tiles, is_likeliest: false }
    }
}

pub fn strokes(census: &Census) -> Option<Vec<SymbolId>> {
    const LEAST_OF_EACH: usize = 4;
    let [dashes, bars, posts] = ['-', '|', '+'].map(|stroke| census.all(|c| c == stroke));
    let rivals = census.all(|c| is_filled(c) || c.is_ascii_digit());
    let are_many = census.count(&dashes) + census.count(&bars) > census.count(&rivals)
        && census.count(&dashes).min(census.count(&bars)) >= LEAST_OF_EACH;
    are_many.then(|| [dashes, bars, posts].concat())
}

pub fn usual(census: &Census) -> Option<Vec<SymbolId>> {
    let wall = *census.all(|c| is_filled(c) || is_box(c) || c == '%' || c == 'X').first()?;
    let kind = if census.is(wall, is_filled) { census.all(is_filled) } else { vec![wall] };
    let on_border: usize = kind.iter().map(|&id| census.on_border(id)).sum();
    // One that another symbol surrounds may be the path.
    let surrounds = |&other: &SymbolId| !census.is_never_wall(other) && census.on_border(other) > on_border;
    let is_sure = census.share(&kind) >= LEAST_WALL_SHARE && !census.common.iter().take(2).any(surrounds);
    (is_sure || census.is(wall, is_box)).then(|| vec![wall])
}

/// Games number the pieces of their walls, and strew the floor with dots.
pub fn numbered_pieces(census: &Census) -> Option<Vec<SymbolId>> {
    const LEAST_KINDS: usize = 5;
    const LEAST_DIGIT_SHARE: usize = 25;
    const LEAST_DOT_SHARE: usize = 10;
    let digits = census.all(|c| c.is_ascii_digit());
    let fits = digits.len() >= LEAST_KINDS
        && census.share(&digits) >= LEAST_DIGIT_SHARE
        && census.share(&census.all(is_faint)) >= LEAST_DOT_SHARE;
    fits.then(|| [digits, census.all(|c| c == 'X')].concat())
}

/// The floor of a lattice without a border passes for the walls of one with many gaps, so a lattice
/// needs one more thing in its favour.
pub fn makes_a_lattice(candidate: &Candidate) -> bool {
    candidate.tiles.is_lattice(Origin::OuterWall)
        && (candidate.is_likeliest || candidate.gaps == 0 || candidate.tiles.is_connected(90))
}

/// A frame around an empty hall leaves the floor whole too, but does not explain the maze in it.
pub fn leaves_one_floor(candidate: &Candidate) -> bool {
    candidate.census.main_symbols().iter().filter(|id| !candidate.walls.contains(id)).count() == 1
}

/// Only among digits does either choice come naturally.
pub fn looks_like_a_wall(candidate: &Candidate) -> bool {
    let Candidate { census, wall, gaps, .. } = *candidate;
    census.is(wall, |c| c.is_ascii_digit()) || census.is_usual_wall(wall) || gaps <= 2
}

pub fn leaves_a_way(candidate: &Candidate) -> bool {
    let place = |role: Role| candidate.tiles.tiles.iter().position(|&tile| tile == role);
    place(Role::Start).zip(place(Role::Goal)).is_some_and(|(start, goal)| candidate.tiles.joins(start, goal))
}

/// A customary wall that closes the border is forgiven some sealed rooms.
pub fn leaves_floor_whole(candidate: &Candidate) -> bool {
    let Candidate { census, wall, gaps, .. } = *candidate;
    let is_walled = gaps <= 2 && 2 * census.on_border(wall) > census.border && is_customary(candidate);
    is_walled || candidate.tiles.is_connected(90)
}

pub fn closes_most_of_the_border(candidate: &Candidate) -> bool {
    4 * candidate.gaps <= candidate.census.border
}

pub fn joins_the_corners(candidate: &Candidate) -> bool {
    candidate.tiles.joins(0, candidate.tiles.tiles.len() - 1)
}

pub fn leaves_most_floor_whole(candidate: &Candidate) -> bool {
    candidate.tiles.is_connected(75)
}

pub fn is_customary(candidate: &Candidate) -> bool {
    candidate.is_likeliest && candidate.census.custom(candidate.wall).is_some()
}

pub fn of_the_same_kind(census: &Census, walls: &[SymbolId]) -> Vec<SymbolId> {
    let has_filled = census.is(walls[0], is_filled);
    census.all(|c| is_box(c) || (has_filled && is_filled(c)))
}

/// The symbols that each make a side of the border, if with the wall they close nine tenths of it.
pub fn closing_the_border(census: &Census, walls: &[SymbolId]) -> Vec<SymbolId> {
    let floor = census.floor(walls);
    let makes_a_side = |&id: &SymbolId| {
        let is_floor = id == floor || census.is(id, |c| is_faint(c) || " 0SEG".contains(c));
        !is_floor && !walls.contains(&id) && census.on_border(id) > (census.border / 8).max(2)
    };
    let more: Vec<SymbolId> = census.common.iter().copied().filter(makes_a_side).collect();
    let closed: usize = walls.iter().chain(&more).map(|&id| census.on_border(id)).sum();
    if 10 * closed >= 9 * census.border { more } else { Vec::new() }
}

/// Where two walls meet, a cell may hold both of their symbols.
pub fn made_of_walls(census: &Census, walls: &[SymbolId]) -> Vec<SymbolId> {
    let is_wall = |character| walls.iter().any(|&wall| census.is(wall, |own| own == character));
    let is_made_of_walls = |&id: &SymbolId| id != BLANK && census.cells.text(id).chars().all(is_wall);
    census.common.iter().copied().filter(is_made_of_walls).collect()
}
