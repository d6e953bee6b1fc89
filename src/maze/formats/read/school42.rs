//! School 42's `maze.txt`: a hex digit sums a room's walls, north 1, east 2, south 4, west 8. Then
//! come a blank line, the entry and the exit as `x,y`, and a path in N, E, S and W.

use std::ops::Range;

use super::digits::{self, SideBits, disputes};
use super::lattice::{Lattice, Tile};
use super::lines::TextLine;
use super::parsed::{Block, Reading};
use super::runs;
use crate::maze::formats::Form;
use crate::{Fault, Point};

const WALLS: SideBits = [1, 2, 4, 8];

pub fn parse(lines: &[TextLine], max_rooms: u64) -> Vec<Block> {
    let runs = runs::runs(lines, |index| lines[index].content().iter().all(u8::is_ascii_hexdigit));
    let block = |run: Range<usize>| {
        let mut after = (run.end..lines.len()).filter(|&index| !lines[index].is_blank());
        let ends = [(); 2].map(|()| after.next().and_then(|index| Some((index, place(&lines[index])?))));
        let rows: Vec<Vec<u8>> = lines[run.clone()].iter().map(|line| digits::of(&line.bytes)).collect();
        let (end, ends, is_doubtful) = match ends {
            // Other grids have two places below them too, but digits of few kinds.
            [Some(entry), Some(exit)] if rows.iter().flatten().any(|&digit| digit > 4) => {
                let is_path =
                    |&index: &usize| before_comment(&lines[index]).iter().all(|byte| b"NESW".contains(byte));
                let last = after.next().filter(is_path).unwrap_or(exit.0);
                (last + 1, vec![(&lines[entry.0], entry.1), (&lines[exit.0], exit.1)], false)
            }
            _ => (run.end, Vec::new(), runs::is_headed(lines, run.start) || !has_its_walls(&rows)),
        };
        let result = read(&rows, &runs::drawn(&lines[run.clone()]), &ends, max_rooms);
        Block { is_doubtful, ..Block::new(run.start..end, Form::School42, result) }
    };
    runs.into_iter().map(block).collect()
}

fn before_comment<'a>(line: &'a TextLine) -> &'a [u8] {
    line.bytes.split(|&byte| byte == b'#').next().unwrap_or_default().trim_ascii()
}

fn place(line: &TextLine) -> Option<Point> {
    str::from_utf8(before_comment(line)).ok()?.parse().ok()
}

/// Whether the digits make sense as walls, and either close the border or make none as Code Jam's.
/// In a tiny maze, a typo could do the latter by chance.
fn has_its_walls(rows: &[Vec<u8>]) -> bool {
    let [north, east, south, west] = WALLS;
    let all_have = |row: &[u8], wall: u8| row.iter().all(|digit| digit & wall != 0);
    let is_closed = all_have(&rows[0], north)
        && all_have(&rows[rows.len() - 1], south)
        && rows.iter().all(|row| row[0] & west != 0 && row[row.len() - 1] & east != 0);
    let is_no_hex = || {
        rows.len().min(rows[0].len()) >= 3
            && rows.iter().flatten().any(|&digit| digit > 1)
            && disputes(rows, digits::OPEN_SIDES).next().is_some()
    };
    rows.iter().all(|row| row.len() == rows[0].len())
        && disputes(rows, WALLS).next().is_none()
        && (is_closed || is_no_hex())
}

fn read(
    rows: &[Vec<u8>],
    lines: &[&TextLine],
    ends: &[(&TextLine, Point)],
    max_rooms: u64,
) -> Result<Reading, Fault> {
    if let Some(y) = rows.iter().position(|row| row.len() != rows[0].len()) {
        return Err(lines[y].fault("This row is not as long as the first."));
    }
    let rule = "In school 42's form a digit sums a room's walls: north 1, east 2, south 4, west 8.";
    digits::check(rows, lines, WALLS, rule)?;
    let mut lattice =
        Lattice::new(rows[0].len(), rows.len(), max_rooms).map_err(|fault| fault.on_line(lines[0].number))?;
    lattice.set_rooms(rows, WALLS, true);
    for (&(line, room), tile) in ends.iter().zip([Tile::Start, Tile::Goal]) {
        if !lattice.maze.size.contains(room) {
            return Err(line.fault(format!("Room {room} is outside the maze of {}.", lattice.maze.size)));
        }
        lattice.mark((room, None), tile);
    }
    if ends.is_empty() {
        lattice
            .notes
            .push("The digits were read as school 42's, which count walls and not open sides.".into());
    }
    Ok(lattice.finish())
}
