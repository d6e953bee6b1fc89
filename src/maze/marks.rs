//! A start and goals that stand in rooms, as in a micromouse maze.

use super::{Maze, Opening};
use crate::{Fault, FaultKind, Point};

/// The start and the goals, where they are not simply the entrance and the exit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub struct Marks {
    pub start: Option<Point>,
    /// Reaching any one of them is enough. Row by row, with none twice.
    pub goals: Vec<Point>,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.start.is_none() && self.goals.is_empty()
    }

    pub(super) fn moved(&self, place: impl Fn(Point) -> Point) -> Self {
        Self { start: self.start.map(&place), goals: self.goals.iter().copied().map(place).collect() }
    }
}

impl Maze {
    /// Sets the marks. One outside the maze is dropped, and so is one that its opening stands for.
    pub(crate) fn set_marks(&mut self, Marks { start, mut goals }: Marks) {
        let room_of = |opening: Option<Opening>| opening.map(|opening| opening.room);
        goals.retain(|&goal| self.size.contains(goal));
        goals.sort_by_key(|&goal| self.size.index(goal));
        goals.dedup();
        if goals == room_of(self.exit).as_slice() {
            goals.clear();
        }
        let start = start.filter(|&room| self.size.contains(room) && Some(room) != room_of(self.entrance));
        for &room in start.iter().chain(&goals) {
            self.set_solid(room, false);
        }
        self.marks = Marks { start, goals };
    }

    /// Moves the start to `room`.
    pub(crate) fn put_start(&mut self, room: Point) -> Result<(), Fault> {
        self.check_floor(room, "start")?;
        self.set_marks(Marks { start: Some(room), goals: self.marks.goals.clone() });
        Ok(())
    }

    /// Makes `room` the only goal.
    pub(crate) fn put_goal(&mut self, room: Point) -> Result<(), Fault> {
        self.check_floor(room, "goal")?;
        self.set_marks(Marks { start: self.marks.start, goals: vec![room] });
        Ok(())
    }

    /// Refuses a room that is solid or outside the maze as the place of the mark called `name`.
    pub(crate) fn check_floor(&self, room: Point, name: &str) -> Result<(), Fault> {
        let why = if !self.size.contains(room) {
            format!("the maze has {} rooms, counted from 0,0", self.size)
        } else if self.is_solid(room) {
            "it is solid".into()
        } else {
            return Ok(());
        };
        Err(Fault::new(FaultKind::OutOfRange, format!("The {name} cannot be in room {room}: {why}.")))
    }

    /// Where a path begins: at the start mark, or else in the entrance's room.
    pub(crate) fn start_room(&self) -> Option<Point> {
        self.marks.start.or(self.entrance.map(|entrance| entrance.room))
    }

    /// Where a path may end: at a goal mark, or else in the exit's room.
    pub(crate) fn goal_rooms(&self) -> Vec<Point> {
        match self.exit {
            Some(exit) if self.marks.goals.is_empty() => vec![exit.room],
            _ => self.marks.goals.clone(),
        }
    }

    /// Closes every gap in the outer wall. The rooms of the entrance and the exit get marks.
    pub(crate) fn close_border(&mut self) {
        let marks = Marks { start: self.start_room(), goals: self.goal_rooms() };
        for place in Opening::all(self.size) {
            self.set_open(place.room, place.side, false);
        }
        self.entrance = None;
        self.exit = None;
        self.set_marks(marks);
    }
}
