//! Grids with a symbol for each tile: `#` and space, 1 and 0, or any others.

mod drawing;
mod extent;
mod legend;
mod sized;
mod spacing;

use std::ops::Range;

use super::lines::TextLine;
use super::parsed::Block;
use super::runs;
use crate::maze::formats::Form;

pub fn parse(lines: &[TextLine], max_rooms: u64) -> Vec<Block> {
    parse_as(lines, max_rooms, false)
}

/// Reads even a lattice as a tile map.
pub fn parse_tiles(lines: &[TextLine], max_rooms: u64) -> Vec<Block> {
    parse_as(lines, max_rooms, true).into_iter().map(|block| Block { is_doubtful: true, ..block }).collect()
}

fn parse_as(lines: &[TextLine], max_rooms: u64, as_tiles: bool) -> Vec<Block> {
    let read = |run: Range<usize>, keeps_blanks| drawing::read(lines, run, keeps_blanks, as_tiles, max_rooms);
    let is_lattice = |block: &Block| block.form != Form::Tiles && block.result.is_ok();
    let sized = sized::find(lines).into_iter().filter_map(|run| read(run, true));
    let mut blocks: Vec<Block> = sized.filter(|block| block.result.is_ok()).collect();
    let mut is_free = vec![true; lines.len()];
    blocks.iter().for_each(|block| is_free[block.lines.start - 1..block.lines.end].fill(false));
    for run in extent::find(lines, &is_free) {
        let whole = read(run.clone(), false);
        let below = extent::open_rows_below(lines, &run);
        let parts = runs::runs(&lines[run.clone()], |_| true);
        if below > 0 && whole.as_ref().is_some_and(|block| block.form == Form::Tiles) {
            blocks.extend(read(run.start..run.end + below, true).or(whole));
        } else if parts.len() == 1 || whole.as_ref().is_some_and(is_lattice) {
            blocks.extend(whole);
        } else if let Some(with_corridors) = read(run.clone(), true).filter(is_lattice) {
            blocks.push(with_corridors);
        } else if parts.iter().all(|part| part.len() >= 3) && !is_one_frame(&lines[run.clone()], parts[0].end)
        {
            blocks.extend(
                parts.iter().filter_map(|part| read(run.start + part.start..run.start + part.end, false)),
            );
        } else {
            blocks.extend(whole);
        }
    }
    blocks
}

/// Whether the north wall is matched only by the last line, and not by the one before `first_end`.
fn is_one_frame(lines: &[TextLine], first_end: usize) -> bool {
    let is_like_top = |index: usize| lines[index].content() == lines[0].content();
    is_like_top(lines.len() - 1) && !is_like_top(first_end - 1)
}
