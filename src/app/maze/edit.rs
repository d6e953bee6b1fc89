//! The changes that a user can make to a whole maze.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::transfer::MazeFields;
use crate::maze::{GridLine, Maze, Opening, Wall};
use crate::{Direction, Point};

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
    /// Makes `edit`, which may be about `room`. The error is a sentence.
    pub fn apply(&mut self, edit: MazeEdit, room: Point) -> Result<(), String> {
        let (size, maze) = (self.maze.size, &mut self.maze);
        let line = if matches!(edit, MazeEdit::AddRow | MazeEdit::RemoveRow) {
            (GridLine::Row, room.y as u32)
        } else {
            (GridLine::Column, room.x as u32)
        };
        match edit {
            MazeEdit::MakePerfect => {
                let recent: Vec<_> = self.recent.iter().filter_map(|&it| Wall::numbered(size, it)).collect();
                maze.make_perfect(&recent);
            }
            MazeEdit::FixOpenings => self.notes = maze.fix_openings(),
            MazeEdit::Turn => maze.turn_entrance_north(),
            MazeEdit::Swap => maze.swap_openings(),
            MazeEdit::AddRow | MazeEdit::AddColumn => maze
                .insert_line(line.0, line.1 + 1)
                .map_err(|fault| format!("That would be too large to edit. {fault}"))?,
            MazeEdit::RemoveRow | MazeEdit::RemoveColumn => {
                maze.remove_line(line.0, line.1).map_err(|fault| fault.to_string())?;
            }
            MazeEdit::PlaceEntrance => self.place_opening(0, room)?,
            MazeEdit::PlaceExit => self.place_opening(1, room)?,
        }
        if edit == MazeEdit::Turn || self.maze.size != size {
            self.recent.clear();
        }
        Ok(())
    }

    /// Draws or erases a wall. In the outer wall, it closes a spare gap or places a missing opening.
    pub fn toggle(&mut self, room: Point, side: Direction) {
        let (wall, is_open) = (Wall::new(room, side), self.maze.is_open(room, side));
        let (openings, here) = (openings(&self.maze), Opening { room, side });
        if wall.is_inner(self.maze.size) {
            self.recent.push(wall.number(self.maze.size) as u32);
            self.recent.drain(..self.recent.len().saturating_sub(MAX_RECENT_WALLS));
            self.maze.set_open(room, side, !is_open);
        } else if is_open && !openings.contains(&Some(here)) {
            self.maze.set_open(room, side, false);
        } else if let Some(missing) = openings.iter().position(Option::is_none) {
            self.drag_opening(missing, here);
        }
    }

    /// Moves the entrance (0) or the exit (1). It passes over the other one.
    pub fn drag_opening(&mut self, index: usize, to: Opening) {
        if !openings(&self.maze).contains(&Some(to)) {
            [Maze::move_entrance, Maze::move_exit][index](&mut self.maze, to);
        }
    }

    /// Puts an opening in an outer wall of `room`; in a corner, in the next one each time.
    fn place_opening(&mut self, index: usize, room: Point) -> Result<(), String> {
        let after =
            openings(&self.maze)[index].filter(|it| it.room == room).map_or(Direction::West, |it| it.side);
        let mut sides = [after.right(), after.opposite(), after.left(), after].into_iter();
        let side = sides.find(|&side| !self.maze.size.contains(room.step(side)));
        let side = side.ok_or("An opening is in the outer wall: go to a room at the edge first.")?;
        [Maze::move_entrance, Maze::move_exit][index](&mut self.maze, Opening { room, side });
        Ok(())
    }
}

/// The entrance and the exit.
pub fn openings(maze: &Maze) -> [Option<Opening>; 2] {
    [maze.entrance, maze.exit]
}
