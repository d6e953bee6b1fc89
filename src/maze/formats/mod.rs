//! The forms in which a maze is read and written.
//!
//! Every drawing is the same lattice of (2w+1) × (2h+1) tiles: posts where both coordinates are
//! even, rooms where both are odd, and walls or gaps between. The forms differ only in how they
//! spell a tile.

mod document;
mod read;
mod settings;
#[cfg(test)]
mod tests;
mod write;

use std::str::FromStr;

pub use document::{Document, Input, LONG_INPUT, ReadOptions, check_start, is_text, read_with};
pub use read::Reading;
pub use settings::{Lines, ReadAs, Role, Separator, Settings, Symbol, Which};
#[cfg(any(feature = "web", test))]
pub use write::printout;
pub use write::{write, write_case};

use super::Maze;
use crate::words::{counted, index_of_name};
use crate::{Direction, Fault, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(
    any(feature = "web", test),
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Form {
    Walks,
    Hex,
    Ascii,
    Micromouse,
    Blocks,
    Bits,
    Svg,
    Png,
    Tiles,
    Box,
    Underscore,
    School21,
    School42,
    Mms,
    Pyamaze,
    Codes,
    Bmp,
}

/// The colour of the walls in our pictures.
const INK: [u8; 3] = [0x1c, 0x20, 0x2b];
/// The colours of the entrance or the start, and of the exit or a goal, in our pictures.
const START_COLOUR: [u8; 3] = [0x1f, 0x62, 0xc4];
const GOAL_COLOUR: [u8; 3] = [0x1a, 0x8f, 0x4c];

impl Form {
    /// The forms that are written.
    pub const WRITABLE: [Self; 8] = [
        Self::Walks,
        Self::Hex,
        Self::Ascii,
        Self::Micromouse,
        Self::Blocks,
        Self::Bits,
        Self::Svg,
        Self::Png,
    ];

    /// The forms of text that are read.
    pub const READABLE: [Self; 14] = [
        Self::Walks,
        Self::Hex,
        Self::Ascii,
        Self::Micromouse,
        Self::Blocks,
        Self::Bits,
        Self::Tiles,
        Self::Box,
        Self::Underscore,
        Self::School21,
        Self::School42,
        Self::Mms,
        Self::Pyamaze,
        Self::Codes,
    ];

    pub fn name(self) -> &'static str {
        self.into()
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
            Self::Png | Self::Bmp => "A picture in pixels",
            Self::Tiles => "A tile map, in which each tile is a room",
            Self::Box => "A drawing in box-drawing characters",
            Self::Underscore => "A drawing in _ and |",
            Self::School21 => "The maze.txt of school 21: a table of east walls and one of south walls",
            Self::School42 => "The maze.txt of school 42: a hex digit for each room's walls",
            Self::Mms => "The .num file of the mms simulator",
            Self::Pyamaze => "The .csv file of pyamaze",
            Self::Codes => "A number for each room, whose bits are its sides in any order",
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

    /// Whether it is a grid with a symbol for each tile.
    pub fn is_grid(self) -> bool {
        matches!(self, Self::Blocks | Self::Bits | Self::Tiles)
    }

    /// A picture holds one maze.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Bmp)
    }

    pub fn shows_solution(self) -> bool {
        !matches!(self, Self::Walks | Self::Hex | Self::Bits)
    }

    /// A sentence for each thing that `maze` loses when it is saved in this form.
    pub fn losses(self, maze: &Maze) -> Vec<String> {
        let name = self.name();
        let mut losses = Vec::new();
        if self == Self::Walks && !maze.violations().is_empty() {
            // Nothing is saved, and the writer says why.
            return losses;
        }
        if !self.keeps_marks(maze) {
            losses.push(format!("The form {name} cannot show this start or goal, so it is left out."));
        }
        if !self.keeps_openings(maze) {
            losses.push(format!(
                "The form {name} has no marks, so a reader will take another gap for the entrance."
            ));
        }
        if self == Self::Hex && !maze.solid.is_empty() {
            let rooms = counted(maze.solid_rooms().count() as u64, "solid room");
            losses.push(format!(
                "The form hex cannot tell solid from walled in, so {rooms} will open as sealed floor."
            ));
        }
        losses
    }

    /// Whether it shows all the marks of `maze`.
    fn keeps_marks(self, maze: &Maze) -> bool {
        let shares_a_room = maze.marks.start.is_some_and(|start| maze.marks.goals.contains(&start));
        maze.marks.is_empty() || (self.shows_solution() && !shares_a_room)
    }

    /// Whether a reader of `maze` in this form could tell which gap is the entrance.
    fn keeps_openings(self, maze: &Maze) -> bool {
        !matches!(self, Self::Hex | Self::Bits)
            || read::unmarked_openings(&maze.gaps().collect::<Vec<_>>()) == [maze.entrance, maze.exit]
    }
}

impl FromStr for Form {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let forms = [&Self::READABLE[..], &[Self::Svg, Self::Png]].concat();
        let names: Vec<&str> = forms.iter().map(|form| form.name()).collect();
        Ok(forms[index_of_name(text, &names, "a form")?])
    }
}

/// The most pixels that a tile has in our PNGs.
const MAX_PNG_SCALE: u32 = 20;

/// How far a wall reaches beyond its middle pixel in our PNGs, where a tile has `scale` pixels.
const fn png_wall_spread(scale: u32) -> u32 {
    scale / 8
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
