//! Every drawing is the same lattice of tiles. This turns its tiles into a maze and its marks.

use std::collections::BTreeMap;

use super::digits::SideBits;
use super::openings::{self, Mark};
use crate::maze::formats::read::Reading;
use crate::maze::formats::read::cells::TextLine;
use crate::maze::formats::{Role, Settings, Spot, Which};
use crate::maze::{Maze, Opening, check_size};
use crate::{Direction, Fault, Point, Size};

/// Refuses a size past the limit, before anything is allocated.
pub fn checked_size(width: usize, height: usize, max_rooms: u64) -> Result<Size, Fault> {
    let size = Size::new(width.try_into().unwrap_or(u32::MAX), height.try_into().unwrap_or(u32::MAX));
    check_size(size, max_rooms).map(|()| size)
}

/// Where the posts of a drawing stand on its lines.
#[derive(Clone, Copy)]
pub struct PostColumns {
    pub first: usize,
    pub pitch: usize,
}

/// A maze that is being read.
pub struct Lattice {
    pub maze: Maze,
    starts: Vec<Mark>,
    goals: Vec<Mark>,
    /// The words and signs in a drawing's rooms and gaps, each with its places.
    pub labels: BTreeMap<String, Vec<Mark>>,
    /// The rooms that are drawn filled. One with an open side has a solution drawn in it.
    filled: Vec<Point>,
    /// Known where each character has a column, so that a word can stand above a gap.
    pub post_columns: Option<PostColumns>,
    pub notes: Vec<String>,
}

impl Lattice {
    /// All walls, for a maze of `width` by `height` rooms.
    pub fn new(width: usize, height: usize, max_rooms: u64) -> Result<Self, Fault> {
        Ok(Self {
            maze: Maze::closed(checked_size(width, height, max_rooms)?),
            starts: Vec::new(),
            goals: Vec::new(),
            labels: BTreeMap::new(),
            filled: Vec::new(),
            post_columns: None,
            notes: Vec::new(),
        })
    }

    /// Like [`Lattice::new`], for a maze that begins on the line `top`.
    pub fn below(top: &TextLine, width: usize, height: usize, max_rooms: u64) -> Result<Self, Fault> {
        Self::new(width, height, max_rooms).map_err(|fault| fault.on_line(top.number))
    }

    pub fn set(&mut self, x: usize, y: usize, role: Role) {
        match Spot::at(x, y) {
            Spot::Side(room, side) if role != Role::Wall => self.maze.set_open(room, side, true),
            Spot::Room(room) if role == Role::Wall => self.filled.push(room),
            _ => {}
        }
        if role > Role::Floor
            && let Some(mark) = self.mark_at(x, y)
        {
            self.add_mark(mark, role);
        }
    }

    /// Makes a tile floor, and keeps each word and sign that is written on it.
    pub fn set_labelled(&mut self, x: usize, y: usize, label: &[char]) {
        self.set(x, y, Role::Floor);
        let Some(mark) = self.mark_at(x, y) else { return };
        for word in label.chunk_by(|one, next| one.is_alphanumeric() && next.is_alphanumeric()) {
            if word != [' '] {
                self.labels.entry(word.iter().collect()).or_default().push(mark);
            }
        }
    }

    /// What a mark on this tile points at. A post has no mark.
    fn mark_at(&self, x: usize, y: usize) -> Option<Mark> {
        let size = self.maze.size;
        match Spot::at(x, y) {
            Spot::Post => None,
            Spot::Room(room) => Some(Mark::in_room(room)),
            Spot::Side(room, side) if !size.contains(room) => {
                Some(Mark::in_gap(Opening::nearest(size, room, side.opposite())))
            }
            Spot::Side(room, side) if !size.contains(room.step(side)) => {
                Some(Mark::in_gap(Opening { room, side }))
            }
            Spot::Side(room, _) => Some(Mark::in_room(room)),
        }
    }

    pub fn mark_room(&mut self, room: Point, role: Role) {
        self.add_mark(Mark::in_room(room), role);
    }

    fn add_mark(&mut self, mark: Mark, role: Role) {
        match role {
            Role::Start => self.starts.push(mark),
            Role::Goal => self.goals.push(mark),
            Role::Wall | Role::Floor => {}
        }
    }

    /// Forgets the marks that the file itself gives for a start or a goal that is `given`.
    pub fn drop_own_marks(&mut self, given: &Settings) {
        if !given.starts.is_empty() {
            self.starts.clear();
        }
        if !given.goals.is_empty() {
            self.goals.clear();
        }
    }

    /// Sets every room from its code, whose `bits` tell of walls or else of open sides.
    pub fn set_rooms(&mut self, codes: &[Vec<u8>], bits: SideBits, are_walls: bool) {
        for (index, &code) in codes.iter().flatten().enumerate() {
            let open = Direction::ALL.into_iter().zip(bits).filter(|(_, bit)| (code & bit == 0) == are_walls);
            self.maze.rooms[index] = open.map(|(side, _)| side.bit()).sum();
            if self.maze.rooms[index] == 0 {
                self.filled.push(self.maze.size.point(index));
            }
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

    /// The maze, with the starts and goals of `settings` that are rooms or labels.
    pub fn finish(mut self, settings: &Settings) -> Result<Reading, Fault> {
        for &room in &self.filled {
            if self.maze.rooms[self.maze.size.index(room)] == 0 {
                self.maze.set_solid(room, true);
            }
        }
        let roles =
            [(&settings.starts, &mut self.starts, "start"), (&settings.goals, &mut self.goals, "goal")];
        for (wanted, marks, name) in roles {
            for which in wanted {
                match which {
                    Which::None => {}
                    Which::Room(room) => {
                        self.maze.check_floor(*room, name)?;
                        marks.push(Mark::in_room(*room));
                    }
                    Which::Symbol(symbol) => marks.extend(self.labels.get(symbol).into_iter().flatten()),
                }
            }
        }
        let mut reading = openings::choose(self.maze, &self.starts, &self.goals);
        reading.notes.splice(..0, self.notes);
        Ok(reading)
    }
}
