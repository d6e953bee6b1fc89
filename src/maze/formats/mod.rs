//! The forms in which a maze is read and written.
//!
//! Every drawing is the same lattice of (2w+1) × (2h+1) tiles: posts where both coordinates are
//! even, rooms where both are odd, and walls or gaps between. The forms differ only in how they
//! spell a tile.

mod document;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::str::FromStr;

pub use document::{Document, Input, ReadOptions, is_text, read};
pub use read::{Reading, read_as, recognise};
pub use write::{write, write_case};

use super::Maze;
use crate::words::index_of_name;
use crate::{Direction, Fault, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Walks,
    Hex,
    Ascii,
    Micromouse,
    Blocks,
    Bits,
    Svg,
    Png,
}

impl Form {
    pub const ALL: [Self; 8] = [
        Self::Walks,
        Self::Hex,
        Self::Ascii,
        Self::Micromouse,
        Self::Blocks,
        Self::Bits,
        Self::Svg,
        Self::Png,
    ];

    pub fn name(self) -> &'static str {
        ["walks", "hex", "ascii", "micromouse", "blocks", "bits", "svg", "png"][self as usize]
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Walks => "Code Jam's input: two walks",
            Self::Hex => "Code Jam's output: a hex digit for each room",
            Self::Ascii => "A drawing in +--+ and |",
            Self::Micromouse => "A drawing in o---o and |, with S and G",
            Self::Blocks => "A grid of # and spaces, with S and E",
            Self::Bits => "A grid of 1 for wall and 0 for floor",
            Self::Svg => "A vector picture, fit to print",
            Self::Png => "A picture in pixels",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Walks => "in",
            Self::Hex => "out",
            Self::Svg | Self::Png => self.name(),
            _ => "txt",
        }
    }

    /// A picture holds one maze, and is never read.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    pub fn shows_solution(self) -> bool {
        !matches!(self, Self::Walks | Self::Hex | Self::Bits)
    }

    /// Whether a reader of `maze` in this form could tell which gap is the entrance.
    pub fn keeps_openings(self, maze: &Maze) -> bool {
        !matches!(self, Self::Hex | Self::Bits)
            || read::unmarked_openings(&maze.gaps().collect::<Vec<_>>()) == [maze.entrance, maze.exit]
    }
}

impl FromStr for Form {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Ok(Self::ALL[index_of_name(text, &Self::ALL.map(Self::name), "a form")?])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tile {
    Wall,
    Floor,
    /// Floor with the solution drawn on it.
    Path,
    Start,
    Goal,
}

/// What a place in the lattice stands for. The rooms of the last walls lie outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spot {
    Post,
    Room(Point),
    Side(Point, Direction),
}

impl Spot {
    fn at(x: usize, y: usize) -> Self {
        let room = Point::new((x / 2) as i32, (y / 2) as i32);
        match (x % 2, y % 2) {
            (0, 0) => Self::Post,
            (0, _) => Self::Side(room, Direction::West),
            (_, 0) => Self::Side(room, Direction::North),
            _ => Self::Room(room),
        }
    }
}
