//! Grids whose size stands above them: `15 20`, `15`, or two lines with a number each. Such grids
//! often follow one another with nothing else between.

use std::ops::Range;

use crate::maze::formats::read::lines::TextLine;

/// A size may come with the places of the start and the goal.
const MOST_NUMBERS: usize = 6;

pub fn find(lines: &[TextLine]) -> Vec<Range<usize>> {
    let (mut grids, mut start) = (Vec::new(), 1);
    while start < lines.len() {
        let grid = sizes_above(lines, start).find_map(|size| grid_at(lines, start, size));
        start = grid.as_ref().map_or(start, |grid| grid.end) + 1;
        grids.extend(grid);
    }
    grids
}

fn numbers(line: &TextLine) -> Option<Vec<usize>> {
    let words = line.words().take(MOST_NUMBERS + 1);
    let numbers: Option<Vec<_>> = words.map(|word| str::from_utf8(word).ok()?.parse().ok()).collect();
    numbers.filter(|numbers| numbers.len() <= MOST_NUMBERS)
}

/// The widths and heights that the lines above `start` may state.
fn sizes_above(lines: &[TextLine], start: usize) -> impl Iterator<Item = [usize; 2]> {
    let above = |back: usize| lines.get(start.wrapping_sub(back)).and_then(numbers).unwrap_or_default();
    let sizes = match above(1)[..] {
        [] => Vec::new(),
        [side] => match above(2)[..] {
            [other] => vec![[side, other], [other, side], [side, side]],
            _ => vec![[side, side]],
        },
        [one, two, ..] => vec![[one, two], [two, one]],
    };
    sizes.into_iter().filter(|size| size.iter().all(|&side| side >= 3))
}

/// The grid of just that size, if the lines above and below it are no rows of it.
fn grid_at(lines: &[TextLine], start: usize, [width, height]: [usize; 2]) -> Option<Range<usize>> {
    let grid = start..start.checked_add(height)?;
    let is_spaced = lines[start].words().count() == width;
    let tiles = |line: &TextLine| if is_spaced { line.words().count() } else { line.bytes.len() };
    // Spaces at the end of a row may have been lost.
    let is_row = |line: &TextLine| match numbers(line) {
        Some(numbers) if !numbers.is_empty() => tiles(line) == width && (is_spaced || numbers.len() == 1),
        _ if line.is_blank() => line.source.len() == width,
        _ => tiles(line) == width || (tiles(line) < width && !is_spaced && !line.is_prose()),
    };
    let rows = lines.get(grid.clone())?;
    let fits = !is_row(&lines[start - 1])
        && !lines.get(grid.end).is_some_and(is_row)
        && rows.iter().all(|row| is_row(row) && row.heading.is_none())
        && rows.iter().any(|row| tiles(row) == width);
    fits.then_some(grid)
}
