//! The last step of reading: a strict parser for each form. It is told which lines to read and what
//! their symbols stand for, and gives the maze or the first thing that does not fit.

pub mod art;
pub mod boxes;
pub mod codes;
pub mod digits;
pub mod grid;
pub mod hex;
mod lattice;
mod openings;
pub mod room_lines;
pub mod school21;
pub mod school42;
pub mod tiles;
pub mod underscore;

pub use lattice::{Lattice, checked_size};
pub use openings::unmarked_openings;

pub fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}
