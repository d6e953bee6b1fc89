//! Follows two walks letter by letter, and stops at the first that cannot be true.
//!
//! In a perfect maze both the passages and the walls are trees. So a new passage never leads to a
//! known room, which would close a loop, and a new inner wall never runs into a known wall, which
//! would cut rooms off.

use super::letters::{Letter, START, letters};
use super::{PartialMaze, WalkError, WalkErrorKind};
use crate::Direction::{self, East, North, South, West};
use crate::grid::Rect;
use crate::maze::{Opening, Pose};
use crate::{Point, Size};

const ENTRANCE: Point = Point::new(0, 0);

/// What a side is known to be. The value is the shift of its four bits in a room's byte.
#[derive(Clone, Copy)]
enum Known {
    Open = 0,
    Wall = 4,
}

impl Known {
    /// The sides of a room that are known to be this, as Code Jam's digit.
    fn sides(self, room: u8) -> u8 {
        room >> self as u8 & 0b1111
    }
}

pub struct Tracker {
    /// The rooms that `sides` has space for.
    corner: Point,
    size: Size,
    /// For each room, its open sides in the low four bits and its walls in the high four.
    sides: Vec<u8>,
    /// The bounding box of the rooms entered.
    pub seen: Rect,
    /// By direction: whether that edge of `seen` is known to be the outer wall.
    settled: [bool; 4],
    /// By direction: the first inner wall to reach that edge. It cuts rooms off unless the edge moves.
    cuts: [Option<WalkError>; 4],
    exit: Option<Opening>,
    /// How many letters of each walk have been found true.
    sound: [usize; 2],
}

/// The bounding box of the walks for as long as it has at most `max_rooms`, and the letter that
/// passes that.
pub fn frame(walks: [&str; 2], max_rooms: u64) -> (Rect, Option<Letter>) {
    let mut frame = Rect::at(ENTRANCE);
    // A step may be the one out of the maze, so only the next letter shows that it led to a room.
    for letter in letters(walks).filter(|letter| letter.index > 0).take_while(|letter| letter.pose.at.y >= 0)
    {
        if !frame.contains(letter.pose.at) {
            let grown = frame.including(letter.pose.at);
            if grown.size().area() > max_rooms {
                return (frame, Some(letter));
            }
            frame = grown;
        }
    }
    (frame, None)
}

impl Tracker {
    /// What the walks show up to their first error, and that error.
    pub fn follow(walks: [&str; 2], max_rooms: u64) -> (Self, Option<WalkError>) {
        let (frame, _) = frame(walks, max_rooms);
        let mut tracker = Self {
            corner: frame.corner(),
            size: frame.size(),
            sides: vec![0; frame.size().area() as usize],
            seen: Rect::at(ENTRANCE),
            settled: Direction::ALL.map(|edge| edge == North),
            cuts: [None; 4],
            exit: None,
            sound: [0; 2],
        };
        tracker.mark(ENTRANCE, North, Known::Open);
        let error = tracker.take_all(walks).err();
        (tracker, error)
    }

    fn take_all(&mut self, walks: [&str; 2]) -> Result<(), WalkError> {
        let mut last: Option<Letter> = None;
        for letter in letters(walks) {
            if letter.walk == 1 && self.exit.is_none() {
                break;
            }
            let ends_first = letter.walk == 0 && letter.index + 1 == walks[0].len();
            self.take(letter, ends_first && !walks[1].is_empty())?;
            self.sound[letter.walk] += 1;
            last = Some(letter);
        }
        let Some(last) = last else {
            return Err(WalkError { kind: WalkErrorKind::NoFirstWalk, walk: 0, index: 0, room: ENTRANCE });
        };
        let end = last.pose.after(last.byte).at;
        match last.walk {
            1 if end.y < 0 => Ok(()),
            0 if !self.seen.contains(end) => {
                Err(WalkError { walk: 1, index: 0, ..WalkError::at(last, WalkErrorKind::NoSecondWalk) })
            }
            _ => Err(WalkError { room: end, ..WalkError::at(last, WalkErrorKind::CutShort) }),
        }
    }

    /// `must_exit` is set for the end of a first walk that a second follows.
    fn take(&mut self, letter: Letter, must_exit: bool) -> Result<(), WalkError> {
        let refuse = |kind| Err(WalkError::at(letter, kind));
        let room = letter.pose.at;
        match (letter.index, letter.byte) {
            (0, b'W') if must_exit => return refuse(WalkErrorKind::ExitInside),
            (0, b'W') => return Ok(()),
            (0, b'L' | b'R') => return refuse(WalkErrorKind::BeginsWithTurn),
            (_, b'W' | b'L' | b'R') => {}
            _ => return refuse(WalkErrorKind::Stray),
        }
        if !self.seen.contains(room) {
            if room.y < 0 {
                return refuse(if letter.walk == 0 {
                    WalkErrorKind::NorthOfTheMaze
                } else {
                    WalkErrorKind::PastTheEntrance
                });
            }
            if self.index(room).is_none() {
                return refuse(WalkErrorKind::TooLarge(self.seen.including(room).size()));
            }
            self.seen = self.seen.including(room);
            self.cuts[letter.arrived as usize] = None;
        }
        let Some(walls) = letter.walls() else { return refuse(WalkErrorKind::NeedlessTurn) };
        for side in walls {
            self.touch_wall(letter, side)?;
        }
        if letter.byte == b'W' { self.step(letter, must_exit) } else { Ok(()) }
    }

    fn touch_wall(&mut self, letter: Letter, side: Direction) -> Result<(), WalkError> {
        let room = letter.pose.at;
        if self.is_open(room, side) {
            return Err(WalkError::at(
                letter,
                WalkErrorKind::PassesOpening { side, left: side == letter.arrived.left() },
            ));
        }
        if self.is_wall(room, side) {
            return Ok(());
        }
        // The hand slides along the wall towards `onward`.
        let (behind, onward) = (room.step(side), side.right());
        if self.seen.contains(behind) {
            let cut = WalkError { room: behind, ..WalkError::at(letter, WalkErrorKind::CutsOff) };
            if self.is_wall(room, onward)
                || self.is_wall(behind, onward)
                || self.is_wall(room.step(onward), side)
            {
                return Err(cut);
            }
            if !self.seen.contains(room.step(onward)) {
                self.cuts[onward as usize].get_or_insert(cut);
                self.settle(&[])?;
            }
        }
        self.mark(room, side, Known::Wall);
        Ok(())
    }

    fn step(&mut self, letter: Letter, must_exit: bool) -> Result<(), WalkError> {
        let refuse = |kind| Err(WalkError::at(letter, kind));
        let Pose { at: room, facing: side } = letter.pose;
        let target = room.step(side);
        if self.is_wall(room, side) {
            return refuse(WalkErrorKind::ThroughWall(side));
        }
        if self.seen.contains(target) {
            if must_exit {
                return refuse(WalkErrorKind::ExitInside);
            }
            if !self.is_open(room, side) && Known::Open.sides(self.get(target)) != 0 {
                return refuse(WalkErrorKind::Loop);
            }
        } else if (room, side) == (ENTRANCE, North) {
            return if letter.walk == 0 {
                refuse(WalkErrorKind::NoExit)
            } else {
                self.settle(&Direction::ALL)
            };
        } else if let Some(exit) = self.exit {
            match side {
                North => return refuse(WalkErrorKind::MissesTheEntrance),
                _ if side == exit.side => return refuse(WalkErrorKind::PastTheExitsWall(side)),
                _ => {}
            }
        } else if must_exit || side == North {
            self.exit = Some(Opening { room, side });
            self.mark(room, side, Known::Open);
            // The first walk has followed the outer wall clockwise from the entrance to here.
            return self.settle(match side {
                North if room.x > 0 => &[],
                East => &[East],
                South => &[East, South],
                West | North => &[East, South, West],
            });
        }
        self.mark(room, side, Known::Open);
        Ok(())
    }

    /// Takes `edges` for outer walls. Fails if an inner wall has reached one of those.
    fn settle(&mut self, edges: &[Direction]) -> Result<(), WalkError> {
        for &edge in edges {
            self.settled[edge as usize] = true;
        }
        let cuts = self.cuts.iter().zip(self.settled).filter_map(|(&cut, settled)| cut.filter(|_| settled));
        cuts.min_by_key(|cut| (cut.walk, cut.index)).map_or(Ok(()), Err)
    }

    fn index(&self, room: Point) -> Option<usize> {
        self.size.contains(room - self.corner).then(|| self.size.index(room - self.corner))
    }

    fn get(&self, room: Point) -> u8 {
        self.index(room).map_or(0, |index| self.sides[index])
    }

    fn is_open(&self, room: Point, side: Direction) -> bool {
        Known::Open.sides(self.get(room)) & side.bit() != 0
    }

    fn is_wall(&self, room: Point, side: Direction) -> bool {
        Known::Wall.sides(self.get(room)) & side.bit() != 0
    }

    /// Records a passage or a wall in the rooms on both of its sides.
    fn mark(&mut self, room: Point, side: Direction, known: Known) {
        let mut mark_one = |room, side: Direction| {
            if let Some(index) = self.index(room) {
                self.sides[index] |= side.bit() << known as u8;
            }
        };
        mark_one(room, side);
        mark_one(room.step(side), side.opposite());
    }

    pub fn partial(&self) -> PartialMaze {
        let (size, corner) = (self.seen.size(), self.seen.corner());
        let half = |known: Known| {
            let mut half = Vec::with_capacity(size.area() as usize);
            for start in (0..=self.seen.bottom).filter_map(|y| self.index(Point::new(corner.x, y))) {
                half.extend(self.sides[start..][..size.width as usize].iter().map(|&room| known.sides(room)));
            }
            half
        };
        let starts = [Some(START), self.exit.map(Pose::outside)];
        let starts = starts.map(|start| start.map(|pose| Pose { at: pose.at - corner, ..pose }));
        PartialMaze { size, open: half(Known::Open), walls: half(Known::Wall), starts, letters: self.sound }
    }
}
