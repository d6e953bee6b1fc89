//! Changes to a maze's openings and its size. Each keeps a perfect maze perfect.

mod lines;
#[cfg(test)]
mod tests;

pub use lines::GridLine;

use super::{Marks, Maze, Opening};
use crate::{Direction, Point, Size};

impl Maze {
    /// Moves the entrance to the outer wall at `to`. If the exit is there, the two swap.
    pub(crate) fn move_entrance(&mut self, to: Opening) {
        [self.entrance, self.exit] = self.move_opening([self.entrance, self.exit], to);
        self.set_marks(self.marks.clone());
    }

    /// Moves the exit to the outer wall at `to`. If the entrance is there, the two swap.
    pub(crate) fn move_exit(&mut self, to: Opening) {
        [self.exit, self.entrance] = self.move_opening([self.exit, self.entrance], to);
        self.set_marks(self.marks.clone());
    }

    /// Moves the first of two openings, and returns where both then are.
    fn move_opening(&mut self, [moved, other]: [Option<Opening>; 2], to: Opening) -> [Option<Opening>; 2] {
        let to = Opening::nearest(self.size, to.room, to.side);
        if other == Some(to) {
            return [other, moved];
        }
        if let Some(old) = moved {
            self.set_open(old.room, old.side, false);
        }
        self.set_open(to.room, to.side, true);
        [Some(to), other]
    }

    /// Exchanges the entrance and the exit, and the start and the first goal.
    pub(crate) fn swap_openings(&mut self) {
        std::mem::swap(&mut self.entrance, &mut self.exit);
        let Marks { start, goals } = &self.marks;
        self.set_marks(Marks { start: goals.first().copied(), goals: start.iter().copied().collect() });
    }

    /// Takes over the marks and the solid rooms of `old`. `place` says where each of its rooms has
    /// gone, and `is_kept` whether it is still there; if not, its mark goes to that place alone.
    fn carry_over(&mut self, old: &Self, place: impl Fn(Point) -> Point, is_kept: impl Fn(Point) -> bool) {
        for room in old.solid_rooms().filter(|&room| is_kept(room)).map(&place) {
            self.set_solid(room, self.rooms[self.size.index(room)] == 0);
        }
        self.set_marks(old.marks.moved(place));
    }

    /// A copy with width and height exchanged. `place` moves each room, and north, east, south and
    /// west become `sides`.
    pub(super) fn on_its_side(&self, place: impl Fn(Point) -> Point, sides: [Direction; 4]) -> Self {
        let mut maze = Self::closed(Size::new(self.size.height, self.size.width));
        for (room, &open) in self.size.points().zip(&self.rooms) {
            let moved = Direction::ALL.into_iter().zip(sides).filter(|(old, _)| open & old.bit() != 0);
            maze.rooms[maze.size.index(place(room))] = moved.map(|(_, new)| new.bit()).sum();
        }
        let moved = |Opening { room, side }| Opening { room: place(room), side: sides[side as usize] };
        maze.entrance = self.entrance.map(moved);
        maze.exit = self.exit.map(moved);
        maze.carry_over(self, place, |_| true);
        maze
    }
}
