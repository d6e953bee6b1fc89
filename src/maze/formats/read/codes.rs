//! Tables with a number below 16 for each room, whose bits are its sides in any order. Each inner
//! wall is told twice, so only the right order agrees with itself.

use std::ops::Range;

use super::digits::{SideBits, disputes};
use super::lattice::Lattice;
use super::lines::TextLine;
use super::parsed::Block;
use super::runs;
use crate::Direction;
use crate::maze::formats::Form;

/// Fewer rooms may agree by chance.
const LEAST_SIDE: usize = 3;

/// Its decimal numbers, or the hex digits of its one word.
fn row(line: &TextLine) -> Option<Vec<u8>> {
    let number =
        |word, radix| u8::from_str_radix(str::from_utf8(word).ok()?, radix).ok().filter(|&it| it < 16);
    let row: Option<Vec<u8>> = match line.words().nth(1) {
        Some(_) => line.words().map(|word| number(word, if word.len() == 1 { 16 } else { 10 })).collect(),
        None => line.content().chunks(1).map(|digit| number(digit, 16)).collect(),
    };
    row.filter(|row| row.len() >= LEAST_SIDE)
}

pub fn parse(lines: &[TextLine], max_rooms: u64) -> Vec<Block> {
    let block = |run: Range<usize>| {
        let rows: Vec<Vec<u8>> = lines[run.clone()].iter().filter_map(row).collect();
        // Sizes and places may stand above and below.
        let tables = rows.chunk_by(|above, below| above.len() == below.len());
        let table = tables.max_by_key(|table| table.len()).filter(|table| table.len() >= LEAST_SIDE)?;
        let start = run.start + rows.iter().position(|row| std::ptr::eq(row, &table[0]))?;
        let orders = (0..256).map(|order| [0, 2, 4, 6].map(|shift| 1 << (order >> shift & 3)));
        let mut orders = orders.filter(|bits: &SideBits| {
            bits.iter().sum::<u8>() == 15 && disputes(table, *bits).next().is_none()
        });
        let bits = orders.next().filter(|_| orders.next().is_none())?;
        // The north wall shows what a bit means.
        let are_walls = 2 * table[0].iter().filter(|&&code| code & bits[0] != 0).count() > table[0].len();
        let result = Lattice::new(table[0].len(), table.len(), max_rooms).map(|mut lattice| {
            lattice.set_rooms(table, bits, are_walls);
            let sides = Direction::ALL.iter().zip(bits).map(|(side, bit)| format!("{} {bit}", side.name()));
            let (what, sides) = (if are_walls { "walls" } else { "open sides" }, sides.collect::<Vec<_>>());
            lattice
                .notes
                .push(format!("Each number was read as the sum of a room's {what}: {}.", sides.join(", ")));
            lattice.finish()
        });
        Some(Block::new(start..start + table.len(), Form::Codes, result))
    };
    runs::runs(lines, |index| row(&lines[index]).is_some()).into_iter().filter_map(block).collect()
}
