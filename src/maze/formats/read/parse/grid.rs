//! Grids with a symbol for each tile: `#` and space, 1 and 0, or any others.

use super::Lattice;
use super::lattice::PostColumns;
use super::tiles::TileGrid;
use crate::maze::formats::read::cells::line::length;
use crate::maze::formats::read::cells::{Cells, SymbolId};
use crate::maze::formats::{Form, Role, Separator, Settings};
use crate::{Fault, FaultKind};

/// The tile that each cell is under `settings`.
pub fn tiles(cells: &Cells, settings: &Settings) -> TileGrid {
    let roles: Vec<Role> = cells.symbols.iter().map(|symbol| settings.role_of(symbol)).collect();
    let tiles = cells.ids.iter().map(|&id: &SymbolId| roles[usize::from(id)]).collect();
    TileGrid { width: cells.width, height: cells.height(), tiles }
}

/// Reads the `tiles` of `cells` as a tile map, or in any other form as a lattice.
pub fn parse(cells: &Cells, tiles: &TileGrid, form: Form, max_rooms: u64) -> Result<Lattice, Fault> {
    let mut lattice = if form == Form::Tiles {
        tiles.to_tile_map(max_rooms)?
    } else {
        let no_lattice =
            || Fault::new(FaultKind::Unreadable, "Walls and rooms do not take turns in this grid.");
        let (narrow, origin) = tiles.as_lattice().ok_or_else(no_lattice)?;
        narrow.to_lattice(origin, max_rooms)?
    };
    if form == Form::Blocks && cells.separator == Separator::None {
        let pitch = (cells.width - 1) / lattice.maze.size.width as usize;
        lattice.post_columns = Some(PostColumns { first: cells.indent, pitch: pitch.max(1) });
    }
    lattice.note_padding(&padded_lines(cells));
    Ok(lattice)
}

/// The lines that have lost cells, by the look of them.
fn padded_lines(cells: &Cells) -> Vec<usize> {
    let short: Vec<usize> = (0..cells.height()).filter(|&y| cells.lengths[y] < cells.width).collect();
    let has_blank_floor = !short.is_empty() && cells.has_blank_floor();
    // A row that ends in spaces, or only lacks a corner, is as it was meant.
    let was_cut = |y: usize| {
        let is_inner = y > 0 && y + 1 < cells.height();
        is_inner
            && cells.separator == Separator::None
            && length(&cells.rows[y].text) < cells.indent + cells.width
    };
    short.into_iter().filter(|&y| !has_blank_floor || was_cut(y)).map(|y| cells.rows[y].number).collect()
}
