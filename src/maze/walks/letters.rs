//! What each letter says. A left-hand walker tries left, ahead, right and back in that order, so
//! the way that it takes is open, and every way that it tried first is a wall.

use crate::maze::{Hand, Pose};
use crate::{Direction, Point};

/// Just outside the entrance. Until the west wall is known, the entrance's room is (0,0).
pub const START: Pose = Pose { at: Point::new(0, -1), facing: Direction::South };

/// How far `letter` turns the walker to the right. `LL` comes to the same as `RR`.
pub fn quarter_turns(previous: u8, letter: u8) -> i8 {
    match (previous, letter) {
        (b'L', b'L') => 3,
        (_, b'L') => -1,
        (_, b'R') => 1,
        _ => 0,
    }
}

/// A letter of a walk, and the walker who is about to obey it.
#[derive(Clone, Copy, Debug)]
pub struct Letter {
    pub walk: usize,
    pub index: usize,
    /// In upper case.
    pub byte: u8,
    pub pose: Pose,
    /// The way that the walker faced on coming into this room.
    pub arrived: Direction,
    /// The two letters before this one.
    before: [u8; 2],
}

impl Letter {
    /// The sides of the room that this letter shows to be walls, or `None` for a turn that no
    /// walker makes. An `L` shows nothing yet, since it may begin the about-turn `LL`.
    pub fn walls(self) -> Option<impl Iterator<Item = Direction>> {
        let tried = match (self.before, self.byte) {
            ([_, b'W'], b'W') => 0..1,
            ([_, b'W'], b'R') => 0..2,
            ([b'W', b'R'], b'R') => 2..3,
            ([b'W', b'L'], b'L') => 0..3,
            ([_, b'W'], b'L') | (_, b'W') => 0..0,
            _ => return None,
        };
        Some(tried.map(move |nth| Hand::Left.tries(self.arrived)[nth]))
    }

    /// Whether this letter shows the wall, or takes the passage, on `side` of `room`.
    pub fn shows(self, room: Point, side: Direction) -> bool {
        let faces = [(room, side), (room.step(side), side.opposite())];
        let is_that_side = |own| faces.contains(&(self.pose.at, own));
        let shows_wall = self.walls().is_some_and(|mut walls| walls.any(is_that_side));
        shows_wall || (self.byte == b'W' && is_that_side(self.pose.facing))
    }
}

/// The letters of both walks. The second begins where the first ends, facing back.
pub fn letters(walks: [&str; 2]) -> impl Iterator<Item = Letter> {
    let mut next = Letter { walk: 0, index: 0, byte: 0, pose: START, arrived: START.facing, before: [0; 2] };
    std::iter::from_fn(move || {
        if next.walk == 0 && next.index == walks[0].len() {
            let pose = Pose { facing: next.pose.facing.opposite(), ..next.pose };
            next = Letter { walk: 1, index: 0, pose, before: [0; 2], ..next };
        }
        let byte = walks[next.walk].as_bytes().get(next.index)?.to_ascii_uppercase();
        let letter = Letter { byte, ..next };
        next.index += 1;
        next.pose = next.pose.after(byte);
        next.before = [next.before[1], byte];
        if byte == b'W' {
            next.arrived = next.pose.facing;
        }
        Some(letter)
    })
}
