//! School 21's `maze.txt`: the numbers of rows and columns, then two tables with 1 for each room
//! that has a wall to its east, and to its south. The border is closed.

use super::Lattice;
use crate::maze::Wall;
use crate::maze::formats::read::cells::TextLine;
use crate::{Direction, Fault, Point};

/// `rows` are those of both tables, each with `width` words.
pub fn parse(rows: &[&TextLine], width: usize, max_rooms: u64) -> Result<Lattice, Fault> {
    let height = rows.len() / 2;
    let mut lattice = Lattice::below(rows[0], width, height, max_rooms)?;
    for (table, side) in rows.chunks(height).zip([Direction::East, Direction::South]) {
        for (y, row) in table.iter().enumerate() {
            for (x, word) in row.words().enumerate() {
                let room = Point::new(x as i32, y as i32);
                if word == "0" && Wall::new(room, side).is_inner(lattice.maze.size) {
                    lattice.maze.set_open(room, side, true);
                }
            }
        }
    }
    Ok(lattice)
}
