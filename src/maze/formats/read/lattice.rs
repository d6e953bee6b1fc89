//! Every drawing is the same lattice of tiles. This turns its tiles into a maze and its marks.

use std::collections::BTreeSet;

use super::digits::SideBits;
use super::lines::TextLine;
use super::openings::{self, Mark};
use super::parsed::Reading;
use crate::maze::formats::Spot;
use crate::maze::{Maze, Opening, check_size};
use crate::{Direction, Fault, Point, Size};

/// Among more kinds of letters than this, S and E are labels like the others.
pub const MOST_LETTERS_WITH_MARKS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tile {
    Wall,
    Floor,
    Goal,
    Start,
}

impl Tile {
    /// What `symbol` shows in a line drawing, if it is not a wall. A solution is floor.
    pub fn floor(symbol: u8) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            b' ' | b'.' | b'+' | b'X' | b'*' | b'O' | b'@' | b'#' | b'<' | b'>' | b'^' | b'V' => {
                Some(Self::Floor)
            }
            b'S' => Some(Self::Start),
            b'E' | b'G' => Some(Self::Goal),
            _ => None,
        }
    }

    /// A room may hold any label. It is a mark if that is the lone letter S, E, G or F.
    pub fn mark_in(label: &[u8]) -> Option<Self> {
        let letters = label.iter().filter(|byte| byte.is_ascii_alphanumeric());
        let tile = |&byte: &u8| if byte == b'F' { Some(Self::Goal) } else { Self::floor(byte) };
        let mut tiles = letters.map(tile).filter(|&tile| tile != Some(Self::Floor));
        tiles.next()?.filter(|_| tiles.next().is_none())
    }
}

/// Refuses a size past the limit, before anything is allocated.
pub fn checked_size(width: usize, height: usize, max_rooms: u64) -> Result<Size, Fault> {
    let size = Size::new(width.try_into().unwrap_or(u32::MAX), height.try_into().unwrap_or(u32::MAX));
    check_size(size, max_rooms).map(|()| size)
}

/// A maze that is being read.
pub struct Lattice {
    pub maze: Maze,
    starts: Vec<Mark>,
    goals: Vec<Mark>,
    /// The rooms that are drawn filled. One with an open side has a solution drawn in it.
    filled: Vec<Point>,
    pub notes: Vec<String>,
}

impl Lattice {
    /// All walls, for a maze of `width` by `height` rooms.
    pub fn new(width: usize, height: usize, max_rooms: u64) -> Result<Self, Fault> {
        let maze = Maze::closed(checked_size(width, height, max_rooms)?);
        Ok(Self { maze, starts: Vec::new(), goals: Vec::new(), filled: Vec::new(), notes: Vec::new() })
    }

    pub fn set(&mut self, x: usize, y: usize, tile: Tile) {
        let size = self.maze.size;
        let mark = match Spot::at(x, y) {
            Spot::Side(room, side) if tile != Tile::Wall => {
                self.maze.set_open(room, side, true);
                match (size.contains(room), size.contains(room.step(side))) {
                    (true, true) => (room, None),
                    (true, false) => (room, Some(Opening { room, side })),
                    (false, _) => (room.step(side), Some(Opening::nearest(size, room, side.opposite()))),
                }
            }
            Spot::Room(room) if tile == Tile::Wall => return self.filled.push(room),
            Spot::Room(room) => (room, None),
            _ => return,
        };
        self.mark(mark, tile);
    }

    /// Sets every room from its code, whose `bits` tell of walls or else of open sides.
    pub fn set_rooms(&mut self, codes: &[Vec<u8>], bits: SideBits, are_walls: bool) {
        for (index, &code) in codes.iter().flatten().enumerate() {
            let open = Direction::ALL.into_iter().zip(bits).filter(|(_, bit)| (code & bit == 0) == are_walls);
            self.maze.rooms[index] = open.map(|(side, _)| side.bit()).sum();
            self.maze.set_solid(self.maze.size.point(index), self.maze.rooms[index] == 0);
        }
    }

    /// Takes the marks of `text`, which stands just outside the wall on `side`, if it has no other
    /// words. `place` says how far along that wall the character at an index is.
    pub fn mark_outside(
        &mut self,
        text: &[u8],
        side: Direction,
        place: &dyn Fn(usize) -> Option<usize>,
    ) -> bool {
        let (mut marks, mut at) = (Vec::new(), 0);
        for word in text.split(|byte| !byte.is_ascii_alphanumeric()) {
            let tile = match &word.to_ascii_lowercase()[..] {
                b"s" | b"start" | b"entrance" => Tile::Start,
                b"e" | b"g" | b"exit" | b"goal" => Tile::Goal,
                b"" | b"v" => Tile::Floor,
                _ => return false,
            };
            if let Some(along) = place(at + word.len() / 2).filter(|_| tile != Tile::Floor) {
                marks.push((along as i32, tile));
            }
            at += word.len() + 1;
        }
        for &(along, tile) in &marks {
            let gap = Opening::nearest(self.maze.size, Point::new(along, along), side);
            self.mark((gap.room, self.maze.is_open(gap.room, side).then_some(gap)), tile);
        }
        !marks.is_empty()
    }

    /// Takes the marks on the lines just above and below `run`, which grows to hold them.
    pub fn mark_around(
        &mut self,
        lines: &[TextLine],
        run: &mut std::ops::Range<usize>,
        place: &dyn Fn(usize) -> Option<usize>,
    ) {
        let mut marks = |index: usize, side| {
            lines.get(index).is_some_and(|line| self.mark_outside(&line.expanded(), side, place))
        };
        // Marks between two drawings go to the upper one.
        let corner = |index: usize| lines.get(index).and_then(|line| line.content().first());
        let is_shared = corner(run.start.wrapping_sub(2)) == corner(run.start);
        run.start -= usize::from(!is_shared && marks(run.start.wrapping_sub(1), Direction::North));
        run.end += usize::from(marks(run.end, Direction::South));
    }

    pub fn mark(&mut self, mark: Mark, tile: Tile) {
        match tile {
            Tile::Start => self.starts.push(mark),
            Tile::Goal => self.goals.push(mark),
            _ => {}
        }
    }

    /// Takes back the marks so far, if `lines` label their rooms with the alphabet.
    pub fn unmark_labels(&mut self, lines: &[TextLine]) {
        let words = lines.iter().flat_map(|line| line.bytes.split(|byte| !byte.is_ascii_alphanumeric()));
        let letters: BTreeSet<&[u8]> = words.filter(|word| matches!(word, [b'A'..=b'Z'])).collect();
        if letters.len() > MOST_LETTERS_WITH_MARKS && self.starts.len() + self.goals.len() > 0 {
            self.notes.push("The rooms are lettered, so no letter was taken for a start or a goal.".into());
            self.starts.clear();
            self.goals.clear();
        }
    }

    /// Says that the short `lines` were padded, and that this has opened the east wall.
    pub fn note_padding(&mut self, lines: &[usize]) {
        let which = match lines {
            [] => return,
            [line] => format!("Line {line} is"),
            [line, others @ ..] => format!("Line {line} and {} more are", others.len()),
        };
        self.notes.push(format!("{which} shorter than the maze is wide, and padding opened the east wall."));
    }

    pub fn finish(mut self) -> Reading {
        for room in self.filled {
            self.maze.set_solid(room, self.maze.rooms[self.maze.size.index(room)] == 0);
        }
        let mut reading = openings::choose(self.maze, [&self.starts, &self.goals]);
        reading.notes.splice(..0, self.notes);
        reading
    }
}
