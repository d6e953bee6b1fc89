//! Reasons not to believe a grid that could be read, and notes on one that is believed.

use super::walls::Census;
use crate::Fault;
use crate::maze::formats::read::cells::characters::is_usual_floor;
use crate::maze::formats::read::cells::{Cells, SymbolId};
use crate::maze::formats::read::parse::tiles::{Origin, TileGrid};
use crate::maze::formats::read::refusals::listed;
use crate::maze::formats::{Form, Role, Settings};
use crate::words::{counted, grouped};

/// A grid with all its settings.
pub struct GridReading<'a> {
    pub census: &'a Census<'a>,
    pub cells: &'a Cells<'a>,
    pub given: &'a Settings,
    pub settings: &'a Settings,
    pub tiles: &'a TileGrid,
    /// The main wall, and the main floor.
    pub wall: SymbolId,
    pub floor: SymbolId,
}

impl GridReading<'_> {
    fn is_tile_map(&self) -> bool {
        self.settings.form == Some(Form::Tiles)
    }

    fn has_digit_wall(&self) -> bool {
        self.census.is(self.wall, |c| c.is_ascii_digit())
    }

    /// Whether a symbol is floor only for want of a better idea.
    fn is_unknown(&self, id: SymbolId) -> bool {
        self.given.walls.is_empty()
            && id != self.floor
            && self.settings.role_of(self.cells.text(id)) == Role::Floor
            && !self.census.is(id, |c| is_usual_floor(c) || c == '0' || c == '1')
    }

    fn fault_at_unknown(&self, y: usize) -> Option<Fault> {
        let &stray = self.cells.row(y).iter().find(|&&id| self.is_unknown(id))?;
        let expected = if self.has_digit_wall() {
            "0, 1 or a mark (S, E, G)"
        } else {
            "a wall, floor or a mark (S, E, G)"
        };
        Some(self.cells.rows[y].fault_at_stray(self.cells.text(stray), expected))
    }

    /// Says that row `y` is not as long as the first; or the second, if `y` is.
    fn fault_on_length(&self, y: usize) -> Fault {
        let lengths = &self.cells.lengths;
        let y = if lengths[y] == lengths[0] { 1 } else { y };
        let found = counted(lengths[y] as u64, "tile");
        self.cells.rows[y]
            .fault(format!("This row has {found}, and the first has {}.", grouped(lengths[0] as u64)))
    }

    /// Sentences on the guesses that could well be wrong.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.is_tile_map() && self.given.form != Some(Form::Tiles) {
            let why = self.why_no_lattice().unwrap_or_default();
            notes.push(format!("This was read as a tile map, in which each tile is a room.{why}"));
        }
        if self.given.starts.is_empty() && self.given.goals.is_empty() && self.has_e_above_s() {
            notes.push("\"S\" was taken for the start, and \"E\" for the end.".into());
        }
        // Spaces and dots are never walls, and a lattice's posts show its wall.
        let is_plain = self.census.is(self.floor, |c| c == ' ' || c == '.') && self.settings.walls.len() == 1;
        let has_border = !self.is_tile_map() && self.tiles.is_wall(0, 0);
        if self.settings.walls.is_empty() {
            notes.push("No symbol was taken for wall.".into());
        } else if self.given.walls.is_empty() && !is_plain && !has_border {
            notes
                .push(format!("Taken for wall: {}.", listed(self.settings.walls.iter().map(String::as_str))));
        }
        let mut unknown = self.cells.present().filter(|&id| self.is_unknown(id)).peekable();
        if unknown.peek().is_some() {
            notes.push(format!("Taken for floor: {}.", listed(unknown.map(|id| self.cells.text(id)))));
        }
        notes
    }

    /// A sentence, if only one or two tiles keep it from being a lattice.
    fn why_no_lattice(&self) -> Option<String> {
        let misfits: Vec<(usize, usize)> = self.tiles.misfits(Origin::OuterWall).take(3).collect();
        let &(x, y) = misfits.first().filter(|_| self.tiles.width % 2 == 1 && misfits.len() < 3)?;
        let misfit = if self.tiles.is_wall(x, y) { "wall where a room" } else { "floor where a post" };
        let line = self.cells.rows[y].number;
        Some(format!(
            " It is not rooms with walls between them, since tile {} of line {line} is {misfit} would be.",
            x + 1
        ))
    }

    /// In several languages, E is the entrance and S the way out.
    fn has_e_above_s(&self) -> bool {
        let row_of = |mark: &str| {
            let id = self.cells.present().find(|&id| self.cells.text(id) == mark)?;
            Some(self.cells.ids.iter().position(|&other| other == id)? / self.cells.width)
        };
        let height = self.cells.height();
        self.settings.role_of("S") == Role::Start
            && row_of("E").zip(row_of("S")).is_some_and(|(e, s)| 2 * e < height && height < 2 * s)
    }
}

pub fn stray_in_a_small_grid(grid: &GridReading) -> Option<Fault> {
    const LEAST_ROWS_WITH_ITEMS: usize = 4;
    if grid.cells.height() >= LEAST_ROWS_WITH_ITEMS {
        return None;
    }
    (0..grid.cells.height()).find_map(|y| grid.fault_at_unknown(y))
}

pub fn short_row(grid: &GridReading) -> Option<Fault> {
    let lengths = &grid.cells.lengths;
    let y = lengths.iter().position(|&length| length != lengths[0])?;
    let has_blank_floor = grid.cells.text(grid.floor) == " " || grid.cells.has_blank_floor();
    (!has_blank_floor).then(|| grid.fault_on_length(y))
}

pub fn one_damaged_row(grid: &GridReading) -> Option<Fault> {
    let GridReading { cells, tiles, .. } = grid;
    if !grid.is_tile_map() || tiles.width.is_multiple_of(2) || tiles.height.is_multiple_of(2) {
        return None;
    }
    let mut misfits = tiles.misfits(Origin::OuterWall);
    let (x, y) = misfits.next()?;
    if misfits.any(|(_, row)| row != y) {
        return None;
    }
    if cells.lengths[y] < cells.width {
        return Some(grid.fault_on_length(y));
    }
    let id = cells.row(y)[x];
    grid.fault_at_unknown(y).filter(|_| grid.is_unknown(id) && cells.count(id) == 1)
}

pub fn is_ragged(grid: &GridReading) -> bool {
    let cells = grid.cells;
    let has_north_wall =
        cells.lengths[0] + 1 >= cells.width && cells.row(0).iter().all(|&id| id == grid.wall);
    let uneven = cells.lengths.iter().filter(|&&length| length != cells.lengths[0]).count();
    let is_ragged = if grid.has_digit_wall() {
        uneven > 0
    } else {
        2 * uneven > cells.height() && !grid.census.is_usual_wall(grid.wall)
    };
    grid.is_tile_map() && !has_north_wall && is_ragged
}
