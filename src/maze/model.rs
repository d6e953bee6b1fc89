use std::fmt;

use super::Marks;
use crate::words::grouped;
use crate::{Direction, Fault, FaultKind, Point, Size};

pub const MAX_ROOMS: u64 = 100_000_000;
pub const MAX_PAGE_ROOMS: u64 = 25_000_000;
pub const MAX_EDITED_ROOMS: u64 = 250_000;

/// A grid of rooms and the walls between them. It need not be perfect, nor have any opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) size: Size,
    /// Row by row, each room's open sides as Code Jam's digit. Neighbours always agree.
    pub(crate) rooms: Vec<u8>,
    /// These two name gaps in the outer wall, which are open in `rooms` too. There may be more gaps.
    pub(crate) entrance: Option<Opening>,
    pub(crate) exit: Option<Opening>,
    /// Set through [`Maze::set_marks`].
    pub(crate) marks: Marks,
    /// Row by row, whether each room is filled with wall; empty if none is. A solid room has no
    /// open side and no mark.
    pub(crate) solid: Vec<bool>,
}

/// A side of a room that lies in the outer wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub struct Opening {
    pub room: Point,
    pub side: Direction,
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of room {}", self.side.name(), self.room)
    }
}

impl Opening {
    /// The place in the outer wall on `side` that is nearest to `point`.
    pub fn nearest(size: Size, point: Point, side: Direction) -> Self {
        let (right, bottom) = (size.width as i32 - 1, size.height as i32 - 1);
        let (x, y) = (point.x.clamp(0, right), point.y.clamp(0, bottom));
        let room = match side {
            Direction::North => Point::new(x, 0),
            Direction::East => Point::new(right, y),
            Direction::South => Point::new(x, bottom),
            Direction::West => Point::new(0, y),
        };
        Self { room, side }
    }

    /// Every place in the outer wall: north, west, east and south, each from the top or the left.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let walls = [
            (Direction::North, size.width),
            (Direction::West, size.height),
            (Direction::East, size.height),
            (Direction::South, size.width),
        ];
        walls.into_iter().flat_map(move |(side, length)| {
            (0..length as i32).map(move |along| Self::nearest(size, Point::new(along, along), side))
        })
    }
}

/// Refuses a size with no rooms, or with more than `max_rooms`. Call it before allocating.
pub fn check_size(size: Size, max_rooms: u64) -> Result<(), Fault> {
    if size.area() == 0 {
        let message = format!("A maze of {size} has no rooms: its width and height must be at least 1.");
        return Err(Fault::new(FaultKind::OutOfRange, message));
    }
    if size.area() > max_rooms {
        let (rooms, limit) = (grouped(size.area()), grouped(max_rooms));
        let message = format!("A maze of {size} has {rooms} rooms, and the limit is {limit}.");
        return Err(Fault::new(FaultKind::TooLarge, message));
    }
    Ok(())
}

impl Maze {
    /// A maze with every wall standing. `size` has passed [`check_size`].
    pub(crate) fn closed(size: Size) -> Self {
        Self::from_rooms(size, vec![0; size.area() as usize])
    }

    /// A maze of these open sides, with no entrance, exit, mark or solid room.
    pub(crate) fn from_rooms(size: Size, rooms: Vec<u8>) -> Self {
        Self { size, rooms, entrance: None, exit: None, marks: Marks::default(), solid: Vec::new() }
    }

    /// Its size in rooms.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `room` is in the maze and has no wall on `side`.
    pub fn is_open(&self, room: Point, side: Direction) -> bool {
        self.size.contains(room) && self.rooms[self.size.index(room)] & side.bit() != 0
    }

    /// Opens or closes a wall, as seen from both of its sides. An opened room is no longer solid.
    pub(crate) fn set_open(&mut self, room: Point, side: Direction, open: bool) {
        for (room, side) in [(room, side), (room.step(side), side.opposite())] {
            if self.size.contains(room) {
                let sides = &mut self.rooms[self.size.index(room)];
                *sides = if open { *sides | side.bit() } else { *sides & !side.bit() };
                if open {
                    self.set_solid(room, false);
                }
            }
        }
    }

    /// Whether `room` is in the maze and filled with wall.
    pub(crate) fn is_solid(&self, room: Point) -> bool {
        !self.solid.is_empty() && self.size.contains(room) && self.solid[self.size.index(room)]
    }

    /// Fills or clears a room of the maze. Only one with four walls and no mark may be filled.
    pub(crate) fn set_solid(&mut self, room: Point, solid: bool) {
        if solid != self.is_solid(room) {
            self.solid.resize(self.rooms.len(), false);
            self.solid[self.size.index(room)] = solid;
            if !solid && !self.solid.contains(&true) {
                self.solid = Vec::new();
            }
        }
    }

    /// Row by row.
    pub(crate) fn solid_rooms(&self) -> impl Iterator<Item = Point> {
        self.solid.iter().enumerate().filter(|&(_, &solid)| solid).map(|(index, _)| self.size.point(index))
    }
}
