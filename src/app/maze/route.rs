//! A walk with an index. It is cut into short segments that each know where they start and what
//! they cover, so any letter and any part of the maze is found without reading the whole walk.

use serde::{Deserialize, Serialize};

use crate::grid::Rect;
use crate::maze::Pose;
use crate::{Direction, Point};

const SEGMENT_LETTERS: usize = 512;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Route {
    /// The whole walk, without whitespace.
    pub letters: String,
    /// How many of its letters can be played: those before any fault. They are ASCII.
    pub playable: usize,
    segments: Vec<Segment>,
}

/// A stretch of the walk. Each but the first starts just after a `W`.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Segment {
    first: usize,
    at: Point,
    facing: Direction,
    bounds: Rect,
}

impl Segment {
    fn pose(self) -> Pose {
        Pose { at: self.at, facing: self.facing }
    }
}

/// One `W`.
pub struct WalkStep {
    pub letter: usize,
    pub from: Point,
    /// The way that the walker faced on entering the room, and on leaving it.
    pub came: Direction,
    pub went: Direction,
}

impl Route {
    pub fn new(letters: String, playable: usize, start: Option<Pose>) -> Self {
        let Some(mut pose) = start else { return Self { letters, ..Self::default() } };
        let mut segments = Vec::new();
        let mut first = 0;
        let bytes = &letters.as_bytes()[..playable];
        while first < playable || segments.is_empty() {
            let is_step = |&index: &usize| bytes[index - 1].eq_ignore_ascii_case(&b'W');
            let end = (first + SEGMENT_LETTERS..playable).find(is_step).unwrap_or(playable);
            let Pose { at, facing } = pose;
            let [mut left, mut top, mut right, mut bottom] = [at.x, at.y, at.x, at.y];
            pose = trace(&bytes[first..end], pose, |_, x, y| {
                left = left.min(x);
                top = top.min(y);
                right = right.max(x);
                bottom = bottom.max(y);
            });
            segments.push(Segment { first, at, facing, bounds: Rect { left, top, right, bottom } });
            first = end;
        }
        Self { letters, playable, segments }
    }

    /// A walk with no fault in it.
    pub fn whole(letters: String, start: Option<Pose>) -> Self {
        let playable = letters.len();
        Self::new(letters, playable, start)
    }

    /// The route through neighbouring `rooms`, from `start`.
    pub fn through(start: Pose, rooms: &[Point]) -> Self {
        let mut letters = String::new();
        let mut pose = start;
        for &room in rooms {
            for next_move in ["W", "RW", "LW", "RRW"] {
                let after = next_move.bytes().fold(pose, Pose::after);
                if after.at == room {
                    letters += next_move;
                    pose = after;
                    break;
                }
            }
        }
        Self::whole(letters, Some(start))
    }

    pub fn letter_count(&self) -> usize {
        self.playable + self.letters[self.playable..].chars().count()
    }

    /// Where the walker is after so many letters.
    pub fn pose(&self, letters: usize) -> Option<Pose> {
        let begun = self.segments.partition_point(|segment| segment.first <= letters);
        let segment = self.segments[..begun].last()?;
        let rest = &self.letters.as_bytes()[segment.first..letters.min(self.playable)];
        Some(trace(rest, segment.pose(), |_, _, _| ()))
    }

    /// Calls `visit` with each playable letter's index and the walker's x and y after it.
    #[inline(always)]
    pub fn visit(&self, visit: impl FnMut(usize, i32, i32)) {
        if let Some(segment) = self.segments.first() {
            trace(&self.letters.as_bytes()[..self.playable], segment.pose(), visit);
        }
    }

    /// A room every few hundred letters, and the last one.
    pub fn waypoints(&self) -> impl Iterator<Item = Point> {
        self.segments.iter().map(|segment| segment.at).chain(self.pose(self.playable).map(|pose| pose.at))
    }

    /// The steps among the first so many letters, less those of segments that never touch `area`.
    pub fn steps_near(&self, area: Rect, letters: usize) -> impl Iterator<Item = WalkStep> {
        let ends = self.segments.iter().skip(1).map(|segment| segment.first).chain([self.playable]);
        let segments = self.segments.iter().zip(ends).take_while(move |(segment, _)| segment.first < letters);
        segments
            .filter(move |(segment, _)| !segment.bounds.intersection(area).is_empty())
            .flat_map(move |(&segment, end)| steps(&self.letters.as_bytes()[..end.min(letters)], segment))
    }

    /// The turns and the step that the letter at `index` belongs to: what the walker does in one room.
    pub fn move_around(&self, index: usize) -> std::ops::Range<usize> {
        let bytes = &self.letters.as_bytes()[..self.playable];
        let is_step = |byte: &u8| byte.eq_ignore_ascii_case(&b'W');
        let first = bytes[..index].iter().rposition(is_step).map_or(0, |step| step + 1);
        first..bytes[index..].iter().position(is_step).map_or(bytes.len(), |step| index + step + 1)
    }

    /// Letters `first` up to `end`, counted as characters.
    pub fn slice(&self, first: usize, end: usize) -> &str {
        let byte = |letter: usize| match letter.checked_sub(self.playable) {
            None => letter,
            Some(beyond) => {
                let rest = self.letters[self.playable..].char_indices().nth(beyond);
                rest.map_or(self.letters.len(), |(byte, _)| self.playable + byte)
            }
        };
        &self.letters[byte(first.min(end))..byte(end)]
    }
}

/// Follows `W`, `L` and `R` in either case. It has no branch, since a walk's turns cannot be predicted.
#[inline(always)]
fn trace(letters: &[u8], start: Pose, mut visit: impl FnMut(usize, i32, i32)) -> Pose {
    // The three letters differ in their two lowest bits: L has 0, R has 2 and W has 3.
    static TURNS: [usize; 4] = [3, 0, 1, 0];
    // The first four entries are for a turn, and the last four for a step in each direction.
    static DX: [i32; 8] = [0, 0, 0, 0, 0, 1, 0, -1];
    static DY: [i32; 8] = [0, 0, 0, 0, -1, 0, 1, 0];
    let Point { mut x, mut y } = start.at;
    let mut facing = start.facing as usize;
    for (index, &letter) in letters.iter().enumerate() {
        let code = letter as usize & 3;
        facing = (facing + TURNS[code]) & 3;
        let step = (code & 1) << 2 | facing;
        x += DX[step];
        y += DY[step];
        visit(index, x, y);
    }
    Pose { at: Point::new(x, y), facing: Direction::ALL[facing] }
}

fn steps(letters: &[u8], segment: Segment) -> impl Iterator<Item = WalkStep> {
    let mut pose = segment.pose();
    let mut came = segment.facing;
    (segment.first..).zip(&letters[segment.first..]).filter_map(move |(letter, byte)| {
        let from = pose.at;
        pose = pose.after(byte.to_ascii_uppercase());
        (pose.at != from).then(|| WalkStep {
            letter,
            from,
            came: std::mem::replace(&mut came, pose.facing),
            went: pose.facing,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::maze::{Algorithm, Maze};

    #[test]
    fn the_index_agrees_with_walking_letter_by_letter() {
        let maze = Maze::generate(Size::new(40, 30), Algorithm::Wilson, 5).unwrap();
        let walks = maze.to_walks().unwrap().into_iter().zip([maze.entrance, maze.exit]);
        let (walk, opening) = walks.max_by_key(|(walk, _)| walk.len()).unwrap();
        assert!(walk.len() > 2 * SEGMENT_LETTERS);
        let mut pose = Pose::outside(opening.unwrap());
        let route = Route::whole(walk.to_lowercase(), Some(pose));
        for (index, letter) in walk.bytes().enumerate() {
            assert_eq!(route.pose(index), Some(pose));
            let mut nearby = route.steps_near(Rect::at(pose.at), walk.len());
            assert_eq!(nearby.any(|step| (step.letter, step.from) == (index, pose.at)), letter == b'W');
            pose = pose.after(letter);
        }
    }
}
