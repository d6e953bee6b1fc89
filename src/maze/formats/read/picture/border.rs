//! A picture cut down to its outer wall, which is made as thick as the other walls. People crop
//! screenshots through that wall, draw it bold, and put titles and arrows around it.

use std::ops::Range;

use crate::maze::formats::read::parse::tiles::TileGrid;

/// None if it has no four long lines around some rooms.
pub fn evened(pixels: &TileGrid, thickness: usize) -> Option<TileGrid> {
    let mut in_columns = vec![0; pixels.width];
    let mut in_rows = vec![0; pixels.height];
    for (x, y) in pixels.places().filter(|&(x, y)| pixels.is_wall(x, y)) {
        in_columns[x] += 1;
        in_rows[y] += 1;
    }
    Some(pixels.resampled(&kept(&in_columns, thickness)?, &kept(&in_rows, thickness)?))
}

/// The lines of pixels to keep along one axis, given the `ink` in each.
fn kept(ink: &[usize], thickness: usize) -> Option<Vec<Range<usize>>> {
    let most = *ink.iter().max()?;
    let is_long = |at: &usize| 5 * ink[*at] > 2 * most;
    let first = (0..ink.len()).find(is_long)?;
    let last = (0..ink.len()).rfind(is_long)?;
    let inside = (first..last).find(|at| !is_long(at))?..=(first..last).rfind(|at| !is_long(at))?;
    let wall = |at| std::iter::repeat_n(at, thickness);
    let lines = wall(inside.start() - 1).chain(inside.clone()).chain(wall(inside.end() + 1));
    Some(lines.map(|at| at..at + 1).collect())
}
