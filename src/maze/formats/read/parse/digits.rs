//! Rows with a hex digit for each room, whose bits stand for its four sides.

use crate::maze::formats::read::cells::TextLine;
use crate::{Direction, Fault, FaultKind, Point};

/// The bits for north, east, south and west.
pub type SideBits = [u8; 4];

/// Code Jam's.
pub const OPEN_SIDES: SideBits =
    [Direction::North.bit(), Direction::East.bit(), Direction::South.bit(), Direction::West.bit()];

/// The values of the hex digits in `text`.
pub fn values(text: &str) -> Vec<u8> {
    text.bytes().filter_map(|byte| Some(char::from(byte).to_digit(16)? as u8)).collect()
}

/// Each room that disagrees with its neighbour to the north or the west, and that side.
pub fn disputes(rows: &[Vec<u8>], bits: SideBits) -> impl Iterator<Item = (Point, Direction)> {
    let [north, east, south, west] = bits;
    rows.iter().enumerate().flat_map(move |(y, row)| {
        let above = if y > 0 { &rows[y - 1][..] } else { &[] };
        row.iter().enumerate().filter_map(move |(x, &digit)| {
            let room = Point::new(x as i32, y as i32);
            if above.get(x).is_some_and(|other| (digit & north == 0) != (other & south == 0)) {
                Some((room, Direction::North))
            } else if x > 0 && (digit & west == 0) != (row[x - 1] & east == 0) {
                Some((room, Direction::West))
            } else {
                None
            }
        })
    })
}

pub fn agree(rows: &[Vec<u8>], bits: SideBits) -> bool {
    disputes(rows, bits).next().is_none()
}

/// Refuses the first dispute, at its place in the rows' `lines`. `rule` says what a digit means.
pub fn check(rows: &[Vec<u8>], lines: &[&TextLine], bits: SideBits, rule: &str) -> Result<(), Fault> {
    let Some((room, side)) = disputes(rows, bits).next() else { return Ok(()) };
    let line = lines[room.y as usize];
    let mut digits = line.text.chars().enumerate().filter(|(_, c)| c.is_ascii_hexdigit());
    let index = digits.nth(room.x as usize).map_or(0, |(index, _)| index);
    let message =
        format!("Rooms {} and {room} disagree about the wall between them. {rule}", room.step(side));
    let mut fault = Fault { kind: FaultKind::Contradiction, ..line.fault_at(index, message) };
    fault.place.room = Some(room);
    Err(fault)
}
