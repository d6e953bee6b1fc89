//! A maze's open sides: the gaps in its outer wall, and the passages within.

use super::{Hand, Maze, Opening};
use crate::{Direction, Point};

impl Maze {
    /// Every gap in the outer wall, in the order of [`Opening::all`].
    pub(crate) fn gaps(&self) -> impl Iterator<Item = Opening> {
        Opening::all(self.size).filter(|gap| self.is_open(gap.room, gap.side))
    }

    /// Whether a passage leads from `room` to another room.
    pub(crate) fn has_passage(&self, room: Point, side: Direction) -> bool {
        self.is_open(room, side) && self.size.contains(room.step(side))
    }

    /// A tree has one passage fewer than rooms, and a hand on its wall passes each in both
    /// directions. Checking that takes no memory.
    pub(crate) fn is_perfect(&self) -> bool {
        let open_sides: usize = self.rooms.iter().map(|sides| sides.count_ones() as usize).sum();
        let steps = 2 * (self.rooms.len() - 1);
        if open_sides - self.gaps().count() != steps {
            return false;
        }
        let way_on =
            |at, facing| Hand::Left.tries(facing).into_iter().find(|&side| self.has_passage(at, side));
        let start = Point::default();
        let Some(first) = way_on(start, Direction::South) else { return steps == 0 };
        let (mut at, mut side) = (start, first);
        let mut taken = 0;
        while taken == 0 || (at, side) != (start, first) {
            at = at.step(side);
            side = way_on(at, side).unwrap_or(side.opposite());
            taken += 1;
        }
        taken == steps
    }
}
