//! The changes that a user can make to a whole maze.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::jobs::BuiltModel;
use super::model::MazeModel;
use super::revision::MazeNotes;
use super::transfer::MazeFields;
use crate::maze::{GridLine, Maze, Opening, Wall};
use crate::{Direction, Fault, FaultKind, Point};

const MAX_RECENT_WALLS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MazeEdit {
    MakePerfect,
    FixOpenings,
    Turn,
    Swap,
    AddRow,
    RemoveRow,
    AddColumn,
    RemoveColumn,
    PlaceEntrance,
    PlaceExit,
}

/// An end of the shortest path that stands in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Start,
    Goal,
}

/// One of the two openings in the outer wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Entrance,
    Exit,
}

impl Door {
    pub const BOTH: [Self; 2] = [Self::Entrance, Self::Exit];

    /// Where it is in `maze`.
    pub fn of(self, maze: &Maze) -> Option<Opening> {
        match self {
            Self::Entrance => maze.entrance,
            Self::Exit => maze.exit,
        }
    }

    /// The one that is at `place` in `maze`.
    pub fn at(maze: &Maze, place: Opening) -> Option<Self> {
        Self::BOTH.into_iter().find(|door| door.of(maze) == Some(place))
    }
}

/// A maze that is being changed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Draft {
    #[serde(with = "MazeFields")]
    pub maze: Maze,
    /// The numbers of the walls that the user changed, newest last. Making it perfect spares them.
    pub recent: Vec<u32>,
    /// Sentences about what else an edit did.
    pub notes: Vec<String>,
}

impl Draft {
    /// Makes `edit`, which may be about `room`.
    pub fn apply(&mut self, edit: MazeEdit, room: Point) -> Result<(), Fault> {
        let size = self.maze.size;
        let (column, row) = (room.x as u32, room.y as u32);
        match edit {
            MazeEdit::MakePerfect => self.make_perfect(),
            MazeEdit::FixOpenings => self.notes = self.maze.fix_openings(),
            MazeEdit::Turn => self.maze.turn_entrance_north(),
            MazeEdit::Swap => self.maze.swap_openings(),
            MazeEdit::AddRow => self.insert_line(GridLine::Row, row + 1)?,
            MazeEdit::AddColumn => self.insert_line(GridLine::Column, column + 1)?,
            MazeEdit::RemoveRow => self.maze.remove_line(GridLine::Row, row)?,
            MazeEdit::RemoveColumn => self.maze.remove_line(GridLine::Column, column)?,
            MazeEdit::PlaceEntrance => self.place_door(Door::Entrance, room)?,
            MazeEdit::PlaceExit => self.place_door(Door::Exit, room)?,
        }
        // The walls have other numbers now.
        if edit == MazeEdit::Turn || self.maze.size != size {
            self.recent.clear();
        }
        Ok(())
    }

    pub fn make_perfect(&mut self) {
        let size = self.maze.size;
        let recent: Vec<Wall> =
            self.recent.iter().filter_map(|&number| Wall::numbered(size, number)).collect();
        self.notes.extend(self.maze.make_perfect(&recent));
    }

    fn insert_line(&mut self, line: GridLine, index: u32) -> Result<(), Fault> {
        self.maze
            .insert_line(line, index)
            .map_err(|fault| Fault::new(fault.kind, format!("That would be too large to edit. {fault}")))
    }

    /// Draws or erases a wall. In the outer wall, it closes a spare gap or places a missing opening.
    pub fn toggle(&mut self, room: Point, side: Direction) {
        let wall = Wall::new(room, side);
        let is_open = self.maze.is_open(room, side);
        let place = Opening { room, side };
        if wall.is_inner(self.maze.size) {
            self.recent.push(wall.number(self.maze.size) as u32);
            self.recent.drain(..self.recent.len().saturating_sub(MAX_RECENT_WALLS));
            self.maze.set_open(room, side, !is_open);
        } else if is_open && Door::at(&self.maze, place).is_none() {
            self.maze.set_open(room, side, false);
        } else if let Some(missing) = Door::BOTH.into_iter().find(|door| door.of(&self.maze).is_none()) {
            self.drag_door(missing, place);
        }
    }

    /// Moves the entrance or the exit. It passes over the other one.
    pub fn drag_door(&mut self, door: Door, to: Opening) {
        if Door::at(&self.maze, to).is_none() {
            self.move_door(door, to);
        }
    }

    /// Puts an opening in an outer wall of `room`; in a corner, in the next one clockwise each time.
    fn place_door(&mut self, door: Door, room: Point) -> Result<(), Fault> {
        let last_side = match door.of(&self.maze) {
            Some(opening) if opening.room == room => opening.side,
            _ => Direction::West,
        };
        let sides = [last_side.right(), last_side.opposite(), last_side.left(), last_side];
        let Some(side) = sides.into_iter().find(|&side| !self.maze.size.contains(room.step(side))) else {
            let message = "An opening is in the outer wall: go to a room at the edge first.";
            return Err(Fault::new(FaultKind::OutOfRange, message));
        };
        self.move_door(door, Opening { room, side });
        Ok(())
    }

    fn move_door(&mut self, door: Door, to: Opening) {
        match door {
            Door::Entrance => self.maze.move_entrance(to),
            Door::Exit => self.maze.move_exit(to),
        }
    }

    pub fn place_mark(&mut self, mark: Mark, room: Point) -> Result<(), Fault> {
        match mark {
            Mark::Start => self.maze.put_start(room),
            Mark::Goal => self.maze.put_goal(room),
        }
    }

    pub fn into_built(self) -> BuiltModel {
        let remarks = MazeNotes { notes: self.notes, can_swap: false };
        BuiltModel { remarks: Some(remarks), ..MazeModel::from_maze(self.maze).into() }
    }
}
