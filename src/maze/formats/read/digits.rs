//! Rows with a hex digit for each room, whose bits stand for its four sides.

use super::lines::TextLine;
use crate::{Direction, Fault, FaultKind, Point};

/// The bits for north, east, south and west.
pub type SideBits = [u8; 4];

/// Code Jam's.
pub const OPEN_SIDES: SideBits =
    [Direction::North.bit(), Direction::East.bit(), Direction::South.bit(), Direction::West.bit()];

/// The values of the hex digits in `bytes`.
pub fn of(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().filter_map(|&byte| Some(char::from(byte).to_digit(16)? as u8)).collect()
}

/// Each room that disagrees with its neighbour to the north or the west, and that side.
pub fn disputes(
    rows: &[Vec<u8>],
    [north, east, south, west]: SideBits,
) -> impl Iterator<Item = (Point, Direction)> {
    rows.iter().enumerate().flat_map(move |(y, row)| {
        let above = rows.get(y.wrapping_sub(1)).map_or(&[][..], |above| above);
        row.iter().enumerate().filter_map(move |(x, &digit)| {
            let differs = |other: Option<&u8>, ours, theirs| {
                other.is_some_and(|other| (digit & ours == 0) != (other & theirs == 0))
            };
            let side = match differs(above.get(x), north, south) {
                true => Direction::North,
                false => differs(row.get(x.wrapping_sub(1)), west, east).then_some(Direction::West)?,
            };
            Some((Point::new(x as i32, y as i32), side))
        })
    })
}

/// Refuses the first dispute, at its place in the rows' `lines`. `rule` says what a digit means.
pub fn check(rows: &[Vec<u8>], lines: &[&TextLine], bits: SideBits, rule: &str) -> Result<(), Fault> {
    let Some((room, side)) = disputes(rows, bits).next() else { return Ok(()) };
    let line = lines[room.y as usize];
    let index = (0..line.bytes.len()).filter(|&at| line.bytes[at].is_ascii_hexdigit()).nth(room.x as usize);
    let message =
        format!("Rooms {} and {room} disagree about the wall between them. {rule}", room.step(side));
    let mut fault = Fault { kind: FaultKind::Contradiction, ..line.fault_at(index.unwrap_or(0), message) };
    fault.place.room = Some(room);
    Err(fault)
}
