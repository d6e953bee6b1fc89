//! The wall follower: a walker who keeps one hand on the wall.

use super::{Maze, Opening, RuleViolation};
use crate::{Direction, Fault, Point};

/// Where a walker stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub at: Point,
    pub facing: Direction,
}

impl Pose {
    /// Just outside `opening`, facing in.
    pub fn outside(opening: Opening) -> Self {
        Self { at: opening.room.step(opening.side), facing: opening.side.opposite() }
    }

    /// The pose after one of `W`, `L` and `R`. Any other byte changes nothing.
    #[inline(always)]
    pub fn after(self, letter: u8) -> Self {
        match letter {
            b'W' => Self { at: self.at.step(self.facing), ..self },
            b'L' => Self { facing: self.facing.left(), ..self },
            b'R' => Self { facing: self.facing.right(), ..self },
            _ => self,
        }
    }

    /// This pose, and the one after each letter of `walk`.
    pub fn along(self, walk: &str) -> impl Iterator<Item = Self> {
        let mut letters = walk.bytes();
        std::iter::successors(Some(self), move |pose| Some(pose.after(letters.next()?)))
    }
}

/// The hand that a walker keeps on the wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub enum Hand {
    #[default]
    Left,
    Right,
}

impl Hand {
    /// The rule: the sides of a room in the order that they are tried. The first open one is taken.
    #[inline(always)]
    pub fn tries(self, facing: Direction) -> [Direction; 4] {
        match self {
            Self::Left => [facing.left(), facing, facing.right(), facing.opposite()],
            Self::Right => [facing.right(), facing, facing.left(), facing.opposite()],
        }
    }

    /// The letters of the move through each of [`Hand::tries`].
    fn moves(self) -> [&'static str; 4] {
        match self {
            Self::Left => ["LW", "W", "RW", "RRW"],
            Self::Right => ["RW", "W", "LW", "LLW"],
        }
    }

    /// Why the walker made the move that the letter at `index` is part of. The walk is one that
    /// came in from outside, without whitespace, and may be unfinished.
    pub fn reason(self, walk: &[u8], index: usize) -> &'static str {
        let is_turn = |letter: &&u8| !letter.eq_ignore_ascii_case(&b'W');
        let (before, rest) = walk.split_at(index.min(walk.len()));
        let start = before.len() - before.iter().rev().take(2).take_while(is_turn).count();
        let turns = &walk[start..before.len() + rest.iter().take(2).take_while(is_turn).count()];
        match (self, &turns.to_ascii_uppercase()[..]) {
            (_, b"") if index == 0 => "in through the opening",
            (Self::Left, b"L") => "open on the left",
            (Self::Left, b"") => "wall on the left, open ahead",
            (Self::Left, b"R") => "walls on the left and ahead, open on the right",
            (Self::Right, b"R") => "open on the right",
            (Self::Right, b"") => "wall on the right, open ahead",
            (Self::Right, b"L") => "walls on the right and ahead, open on the left",
            _ => "a dead end: walls on three sides",
        }
    }
}

impl Maze {
    /// The left-hand walks from the entrance to the exit, and back.
    ///
    /// ```
    /// use dead_reckoning::Size;
    /// use dead_reckoning::maze::{Algorithm, Maze};
    ///
    /// let [there, back] = Maze::generate(Size::new(5, 4), Algorithm::Prim, 1)?.to_walks()?;
    /// assert_eq!(format!("{there}{back}").matches('W').count(), 2 * 5 * 4 + 2);
    /// # Ok::<(), dead_reckoning::Fault>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless the maze is perfect and has just two openings, with the entrance in the north wall.
    pub fn to_walks(&self) -> Result<[String; 2], Fault> {
        match (self.violations().first(), self.entrance, self.exit) {
            (None, Some(entrance), Some(exit)) => Ok([self.walk_from(entrance), self.walk_from(exit)]),
            (violation, ..) => Err(violation.unwrap_or(&RuleViolation::Openings).fault(self)),
        }
    }

    /// The left-hand walk from `opening` until the walker is outside again.
    pub(crate) fn walk_from(&self, opening: Opening) -> String {
        self.follow_wall(Pose::outside(opening), Hand::Left)
    }

    /// The walk of a wall follower in any maze. From just outside an opening it ends outside
    /// again. From a room it may end instead where it would begin to repeat itself.
    pub(crate) fn follow_wall(&self, start: Pose, hand: Hand) -> String {
        let (mut walk, mut pose) = (String::new(), start);
        if !self.size.contains(start.at) {
            walk.push('W');
            pose = pose.after(b'W');
        }
        let mut first_step = None;
        // No side is open outside the maze.
        while let Some((facing, letters)) = hand
            .tries(pose.facing)
            .into_iter()
            .zip(hand.moves())
            .find(|&(side, _)| self.is_open(pose.at, side))
        {
            pose = Pose { at: pose.at.step(facing), facing };
            if first_step == Some(pose) {
                break;
            }
            first_step.get_or_insert(pose);
            walk.push_str(letters);
        }
        walk
    }

    /// Row by row, whether each room is missed by all these walks, each from its start.
    pub(crate) fn missed_rooms<'a>(&self, walks: impl IntoIterator<Item = (Pose, &'a str)>) -> Vec<bool> {
        let mut missed = vec![true; self.rooms.len()];
        for (start, walk) in walks {
            for pose in start.along(walk).filter(|pose| self.size.contains(pose.at)) {
                missed[self.size.index(pose.at)] = false;
            }
        }
        missed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::maze::samples::{messy, perfect};

    /// A ring of eight rooms, and one in the middle that opens to the north.
    fn ring() -> Maze {
        let opening = |x, y, side| Some(Opening { room: Point::new(x, y), side });
        Maze {
            entrance: opening(0, 0, Direction::North),
            exit: opening(2, 2, Direction::South),
            ..Maze::from_rooms(Size::new(3, 3), vec![0xb, 0xe, 0x6, 0x3, 0x1, 0x3, 0x9, 0xc, 0x7])
        }
    }

    #[test]
    fn each_hand_takes_its_own_way_round_a_loop_and_misses_what_is_inside() {
        let maze = ring();
        let [there, back] = [maze.entrance, maze.exit].map(|opening| Pose::outside(opening.unwrap()));
        assert_eq!(maze.follow_wall(there, Hand::Left), "WLWWRWWW");
        assert_eq!(maze.follow_wall(there, Hand::Right), "WWWLWWRW");
        let walks = [there, back].map(|start| maze.follow_wall(start, Hand::Left));
        let missed = maze.missed_rooms([(there, &*walks[0]), (back, &*walks[1])]);
        assert_eq!(missed, [false, false, false, false, true, false, false, false, false]);
    }

    #[test]
    fn in_a_perfect_maze_the_right_hand_retraces_the_left_and_two_walks_miss_nothing() {
        for maze in perfect(300) {
            let [there, back] = [maze.entrance, maze.exit].map(|opening| Pose::outside(opening.unwrap()));
            let rooms = |start: Pose, hand| {
                let mut rooms: Vec<_> =
                    start.along(&maze.follow_wall(start, hand)).map(|pose| pose.at).collect();
                rooms.dedup();
                rooms
            };
            assert!(rooms(there, Hand::Right).into_iter().eq(rooms(back, Hand::Left).into_iter().rev()));
            let [first, second] = maze.to_walks().unwrap();
            assert!(!maze.missed_rooms([(there, &*first), (back, &*second)]).contains(&true));
        }
    }

    #[test]
    fn from_any_room_of_any_maze_the_walk_ends_and_passes_no_wall() {
        for (maze, hand) in messy(300).zip([Hand::Left, Hand::Right].into_iter().cycle()) {
            for at in maze.size.points() {
                let start = Pose { at, facing: Direction::South };
                let walk = maze.follow_wall(start, hand);
                let steps: Vec<_> =
                    start.along(&walk).zip(walk.bytes()).filter(|step| step.1 == b'W').collect();
                assert!(steps.iter().all(|(pose, _)| maze.is_open(pose.at, pose.facing)));
                assert!(steps.iter().enumerate().all(|(index, step)| !steps[..index].contains(step)));
                let end = start.along(&walk).last().unwrap().at;
                assert!(end == at || !maze.size.contains(end));
            }
        }
    }

    #[test]
    fn each_reason_is_true_of_the_maze() {
        for (maze, hand) in messy(300).zip([Hand::Left, Hand::Right].into_iter().cycle()) {
            let Some(start) = maze.entrance.map(Pose::outside) else { continue };
            let walk = maze.follow_wall(start, hand);
            let poses: Vec<_> = start.along(&walk).collect();
            assert_eq!(hand.reason(walk.as_bytes(), 0), "in through the opening");
            for index in 1..walk.len() {
                let Pose { at, facing } = poses[walk[..index].rfind('W').unwrap() + 1];
                let (near, far) = if hand == Hand::Left { ("left", "right") } else { ("right", "left") };
                let is_open =
                    |name| maze.is_open(at, if name == "left" { facing.left() } else { facing.right() });
                let truth = match (is_open(near), maze.is_open(at, facing), is_open(far)) {
                    (true, ..) => format!("open on the {near}"),
                    (_, true, _) => format!("wall on the {near}, open ahead"),
                    (.., true) => format!("walls on the {near} and ahead, open on the {far}"),
                    _ => "a dead end: walls on three sides".into(),
                };
                assert_eq!(hand.reason(walk.to_lowercase().as_bytes(), index), truth);
            }
        }
    }
}
