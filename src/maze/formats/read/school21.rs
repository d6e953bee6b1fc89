//! School 21's `maze.txt`: the numbers of rows and columns, then two tables with 1 for each room
//! that has a wall to its east, and to its south. The border is closed.

use super::lattice::{Lattice, Tile};
use super::lines::TextLine;
use super::parsed::{Block, Reading};
use crate::Fault;
use crate::maze::formats::Form;

pub fn parse(lines: &[TextLine], max_rooms: u64) -> Vec<Block> {
    let block = |start: usize| {
        let [height, width] = lines[start].numbers()?.map(usize::from);
        let is_row = |line: &TextLine| {
            line.words().all(|word| word == b"0" || word == b"1") && line.words().count() == width
        };
        let below = (start + 1..lines.len()).filter(|&index| !lines[index].is_blank());
        let rows: Vec<usize> =
            below.take_while(|&index| is_row(&lines[index])).take(2 * height + 1).collect();
        let end = rows.last().filter(|_| rows.len() == 2 * height && width > 1)? + 1;
        let rows: Vec<&TextLine> = rows.iter().map(|&index| &lines[index]).collect();
        Some(Block::new(start..end, Form::School21, read(&rows, width, max_rooms)))
    };
    (0..lines.len()).filter_map(block).collect()
}

fn read(rows: &[&TextLine], width: usize, max_rooms: u64) -> Result<Reading, Fault> {
    let height = rows.len() / 2;
    let mut lattice =
        Lattice::new(width, height, max_rooms).map_err(|fault| fault.on_line(rows[0].number))?;
    for (table, (east, south)) in rows.chunks(height).zip([(1, 0), (0, 1)]) {
        for (y, row) in table.iter().enumerate().take(height - south) {
            for (x, _) in row.words().enumerate().take(width - east).filter(|&(_, word)| word == b"0") {
                lattice.set(2 * x + 1 + east, 2 * y + 1 + south, Tile::Floor);
            }
        }
    }
    Ok(lattice.finish())
}
