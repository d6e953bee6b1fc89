//! School 42's `maze.txt`: a hex digit sums a room's walls, north 1, east 2, south 4, west 8. Then
//! come a blank line, the entry and the exit as `x,y`, and a path in N, E, S and W.

use super::Lattice;
use super::digits::{self, SideBits};
use crate::maze::formats::Role;
use crate::maze::formats::read::cells::TextLine;
use crate::{Fault, Point};

pub const WALLS: SideBits = [1, 2, 4, 8];

pub fn before_comment<'a>(line: &'a TextLine) -> &'a str {
    line.text.split('#').next().unwrap_or_default().trim()
}

/// The room that `line` names.
pub fn place(line: &TextLine) -> Option<Point> {
    before_comment(line).parse().ok()
}

/// `rows` are the digits of `lines`. `ends` are the lines of the entry and the exit, or none.
pub fn parse(
    rows: &[Vec<u8>],
    lines: &[&TextLine],
    ends: &[&TextLine],
    max_rooms: u64,
) -> Result<Lattice, Fault> {
    if let Some(y) = rows.iter().position(|row| row.len() != rows[0].len()) {
        return Err(lines[y].fault("This row is not as long as the first."));
    }
    let rule = "In school 42's form a digit sums a room's walls: north 1, east 2, south 4, west 8.";
    digits::check(rows, lines, WALLS, rule)?;
    let mut lattice = Lattice::below(lines[0], rows[0].len(), rows.len(), max_rooms)?;
    lattice.set_rooms(rows, WALLS, true);
    for (line, role) in ends.iter().zip([Role::Start, Role::Goal]) {
        let room = place(line).ok_or_else(|| line.fault("This is not a room, such as 3,7."))?;
        if !lattice.maze.size.contains(room) {
            return Err(line.fault(format!("Room {room} is outside the maze of {}.", lattice.maze.size)));
        }
        lattice.mark_room(room, role);
    }
    if ends.is_empty() {
        let note = "The digits were read as school 42's, which count walls and not open sides.";
        lattice.notes.push(note.into());
    }
    Ok(lattice)
}
