//! Drawings in box-drawing characters, or in `-` and `|` without posts. The columns with an
//! upright stroke and the lines with a level one show where the posts are.

use std::ops::Range;

use super::grid::gcd;
use super::lattice::{Lattice, Tile};
use super::lines::{TextLine, has_arm, is_box};
use super::parsed::{Block, Reading};
use super::runs;
use crate::Direction::{self, East, North, South, West};
use crate::Fault;
use crate::maze::formats::Form;

fn reaches(symbol: u8, side: Direction) -> bool {
    has_arm(symbol, side) || symbol == if matches!(side, East | West) { b'-' } else { b'|' }
}

fn is_stroke(symbol: u8) -> bool {
    is_box(symbol) || b"-|".contains(&symbol)
}

pub fn parse(lines: &[TextLine], max_rooms: u64) -> Vec<Block> {
    let is_drawn = |index: usize| {
        let bytes = &lines[index].bytes;
        bytes.iter().any(|&byte| is_stroke(byte))
            && !bytes.iter().any(|byte| b"+_#".contains(byte))
            && !lines[index].is_prose()
    };
    // A line of posts with no wall on it is blank where posts are not drawn.
    let has = |line: &TextLine, side| line.bytes.iter().any(|&byte| reaches(byte, side));
    let leads = |line: &TextLine, side| has(line, side) && !has(line, East);
    let runs = runs::join(lines, runs::runs(lines, is_drawn), |above, blank, below| {
        blank.len() == 1
            && (leads(&above[above.len() - 1], South)
                || leads(&below[0], North)
                || runs::is_corridor(above, blank, below))
    });
    let block = |run: Range<usize>| {
        let with = |end| read(&lines[run.clone()], end, max_rooms);
        let plain = with(None)?;
        let result =
            plain.or_else(|fault| [0, 1].into_iter().find_map(|gap| with(Some(gap))?.ok()).ok_or(fault));
        Some(Block::new(run, Form::Box, result))
    };
    runs.into_iter().filter_map(block).collect()
}

/// The first of `places`, the distance from post to post, and the number of rooms.
fn posts(places: impl Iterator<Item = usize> + Clone) -> Option<(usize, usize, usize)> {
    let (first, last) = (places.clone().min()?, places.clone().max()?);
    let pitch = places.map(|place| place - first).fold(0, gcd);
    (pitch > 0).then(|| (first, pitch, (last - first) / pitch))
}

/// None if the strokes are on no lattice. A wall that ends in a plain stroke shows a post too, if
/// `end_gap` says how far beyond that stroke it stands.
fn read(lines: &[TextLine], end_gap: Option<usize>, max_rooms: u64) -> Option<Result<Reading, Fault>> {
    let rows: Vec<_> = lines.iter().map(TextLine::expanded).collect();
    let all = || {
        rows.iter()
            .enumerate()
            .flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &symbol)| (x, y, symbol)))
    };
    // A stroke that does not run through, along the axis, stands at a post.
    let stops = |symbol: u8, side: Direction| {
        let runs_through = reaches(symbol, side) && reaches(symbol, side.opposite());
        let branches = reaches(symbol, side.left()) || reaches(symbol, side.right());
        is_stroke(symbol) && (branches || !runs_through)
    };
    let (top, down, height) = posts(all().filter(|it| stops(it.2, South)).map(|it| it.1))?;
    let at = |x: usize, y: usize| rows[y].get(x).copied().unwrap_or(b' ');
    let ends = all().filter(|it| reaches(it.2, East) && !stops(it.2, East)).flat_map(|(x, y, _)| {
        let west = x
            .checked_sub(1)
            .is_none_or(|west| at(west, y) == b' ')
            .then_some(())
            .and(end_gap)
            .and_then(|gap| x.checked_sub(gap));
        west.into_iter().chain(end_gap.filter(|_| at(x + 1, y) == b' ').map(|gap| x + gap))
    });
    let (left, across, width) = posts(all().filter(|it| stops(it.2, East)).map(|it| it.0).chain(ends))?;
    let is_outside = |x: usize, y: usize| {
        !(left..=left + width * across).contains(&x) || !(top..=top + height * down).contains(&y)
    };
    let has_box = all().any(|it| is_box(it.2));
    // With no space between the posts, what else is there stands on tiles.
    let is_stray = |(x, y, symbol): (usize, usize, u8)| {
        (is_stroke(symbol) && is_outside(x, y))
            || (has_box && symbol == b'-' && !is_stroke(at(x + 1, y)))
            || (symbol != b' '
                && !is_stroke(symbol)
                && symbol != at(left, top)
                && (x - left.min(x)) % across == 0
                && (y - top.min(y)) % down == 0
                && !is_outside(x, y))
    };
    if (end_gap.is_some() && across == 1)
        || (!has_box && (down == 1 || across == 1 || width * height < 2))
        || all().any(is_stray)
    {
        return None;
    }
    let build = || {
        let mut lattice =
            Lattice::new(width, height, max_rooms).map_err(|fault| fault.on_line(lines[0].number))?;
        for (column, row) in (0..=height).flat_map(|row| (0..=width).map(move |column| (column, row))) {
            let (x, y) = (left + column * across, top + row * down);
            for (side, back, pitch, is_within) in
                [(East, West, across, column < width), (South, North, down, row < height)]
            {
                if !is_within {
                    continue;
                }
                let (east, south) = (usize::from(side == East), usize::from(side == South));
                let along = |step: usize| at(x + east * step, y + south * step);
                let between: Vec<u8> = (1..pitch).map(along).collect();
                let strokes = between.iter().filter(|&&symbol| reaches(symbol, side)).count();
                let ends = [reaches(along(0), side), reaches(along(1), back)];
                let is_wall = if pitch == 1 { ends.contains(&true) } else { strokes > 0 };
                if pitch == 1 && ends[0] != ends[1] && lattice.notes.is_empty() {
                    let line = lines[y].number;
                    lattice
                        .notes
                        .push(format!("From line {line} on, half a wall was taken for a whole one."));
                }
                if is_wall && strokes < between.len() {
                    return Err(
                        lines[y + south].fault_at(x + east, "This is neither a whole wall nor a gap.")
                    );
                }
                let tile = if is_wall { Tile::Wall } else { Tile::mark_in(&between).unwrap_or(Tile::Floor) };
                lattice.set(2 * column + east, 2 * row + south, tile);
            }
            if column < width && row < height {
                let label: Vec<u8> = (1..down)
                    .flat_map(|south| (1..across).map(move |east| at(x + east, y + south)))
                    .collect();
                lattice.set(2 * column + 1, 2 * row + 1, Tile::mark_in(&label).unwrap_or(Tile::Floor));
            }
        }
        lattice.unmark_labels(lines);
        let is_short = |line: &&TextLine| has_box && line.source.chars().count() <= left + width * across;
        lattice.note_padding(&lines.iter().filter(is_short).map(|line| line.number).collect::<Vec<_>>());
        lattice.notes.extend(runs::note_on_blanks(lines, "read as a corridor").filter(|_| has_box));
        Ok(lattice.finish())
    };
    Some(build())
}
