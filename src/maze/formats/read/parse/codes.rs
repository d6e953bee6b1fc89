//! Tables with a number below 16 for each room, whose bits are its sides in any order. Each inner
//! wall is told twice, so only the right order agrees with itself.

use super::Lattice;
use super::digits::{self, SideBits};
use crate::maze::formats::read::cells::TextLine;
use crate::{Direction, Fault};

/// Its decimal numbers, or the hex digits of its one word.
pub fn row(line: &TextLine) -> Option<Vec<u8>> {
    let code = |word: &str| match word.parse::<char>() {
        Ok(digit) => digit.to_digit(16).map(|code| code as u8),
        Err(_) => word.parse().ok().filter(|&code| code < 16),
    };
    if line.words().nth(1).is_some() {
        line.words().map(code).collect()
    } else {
        line.content().chars().map(|digit| digit.to_digit(16).map(|code| code as u8)).collect()
    }
}

/// The one order of the bits in which the rows of `table` agree, if there is just one.
pub fn order_of_bits(table: &[Vec<u8>]) -> Option<SideBits> {
    const BITS: [u8; 4] = [1, 2, 4, 8];
    let mut orders = Vec::new();
    for north in BITS {
        for east in BITS.into_iter().filter(|&bit| bit != north) {
            for south in BITS.into_iter().filter(|&bit| bit != north && bit != east) {
                orders.push([north, east, south, 15 - north - east - south]);
            }
        }
    }
    orders.retain(|&bits| digits::agree(table, bits));
    orders.pop().filter(|_| orders.is_empty())
}

/// The rows of `table` are of one length, and agree in these `bits`.
pub fn parse(table: &[Vec<u8>], bits: SideBits, max_rooms: u64) -> Result<Lattice, Fault> {
    // The north wall shows what a bit means.
    let [north, ..] = bits;
    let are_walls = 2 * table[0].iter().filter(|&&code| code & north != 0).count() > table[0].len();
    let mut lattice = Lattice::new(table[0].len(), table.len(), max_rooms)?;
    lattice.set_rooms(table, bits, are_walls);
    let what = if are_walls { "walls" } else { "open sides" };
    let sides: Vec<String> =
        Direction::ALL.iter().zip(bits).map(|(side, bit)| format!("{} {bit}", side.name())).collect();
    lattice.notes.push(format!("Each number was read as the sum of a room's {what}: {}.", sides.join(", ")));
    Ok(lattice)
}
