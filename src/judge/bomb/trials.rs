//! One game to be played, and the smaller ones like it.

use std::fmt;

use crate::bomb::{Game, Hints};
use crate::judge::session::shorter;
use crate::{Point, Size};

/// A game and its bomb, which is inside the building and not at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BombTrial {
    pub game: Game,
    pub bomb: Point,
}

impl BombTrial {
    /// The trial with direction hints and the usual limit, if there is such a game.
    pub(super) fn new(size: Size, start: Point, bomb: Point) -> Option<Self> {
        let game = Game::new(size, start, Hints::Direction).ok()?;
        (bomb != start).then_some(Self { game, bomb })
    }

    pub(super) fn of_axes(across: Projection, down: Projection) -> Option<Self> {
        let size = Size::new(across.length, down.length);
        Self::new(size, Point::new(across.start, down.start), Point::new(across.bomb, down.bomb))
    }

    /// The game as seen across, and as seen down.
    pub(super) fn axes(self) -> [Projection; 2] {
        let Game { size, start, .. } = self.game;
        [
            Projection { length: size.width, start: start.x, bomb: self.bomb.x },
            Projection { length: size.height, start: start.y, bomb: self.bomb.y },
        ]
    }

    /// Like games with one side shorter: at first by all that it can lose, at last by one window.
    pub(super) fn smaller(self) -> Vec<Self> {
        let [across, down] = self.axes();
        let narrower = across.shortened();
        let lower = down.shortened();
        let mut trials = Vec::new();
        for index in 0..narrower.len().max(lower.len()) {
            if let Some(&narrower) = narrower.get(index) {
                trials.extend(Self::of_axes(narrower, down));
            }
            if let Some(&lower) = lower.get(index) {
                trials.extend(Self::of_axes(across, lower));
            }
        }
        trials
    }
}

/// A game as seen along one axis.
#[derive(Clone, Copy)]
pub(super) struct Projection {
    pub length: u32,
    pub start: i32,
    pub bomb: i32,
}

impl Projection {
    pub fn mirrored(self) -> Self {
        Self { length: self.length, start: self.last() - self.start, bomb: self.last() - self.bomb }
    }

    fn last(self) -> i32 {
        self.length as i32 - 1
    }

    /// Each shorter length four times: cut from either end, to scale, and with the places at the ends.
    fn shortened(self) -> Vec<Self> {
        if self.length == 1 {
            return Vec::new();
        }
        let mut axes = Vec::new();
        for length in std::iter::once(1).chain(shorter(self.length)) {
            let last = length as i32 - 1;
            let moved = |place: &dyn Fn(i32) -> i32| Self {
                length,
                start: place(self.start),
                bomb: place(self.bomb),
            };
            let end_to_end = Self { length, start: 0, bomb: last };
            axes.extend([
                moved(&|at| at.min(last)),
                moved(&|at| (at + last - self.last()).max(0)),
                moved(&|at| at * last / self.last()),
                if self.start < self.bomb { end_to_end } else { end_to_end.mirrored() },
            ]);
        }
        axes
    }
}

impl fmt::Display for BombTrial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Game { size, start, limit, .. } = self.game;
        write!(f, "{size}, from {start} to {}, N = {limit}", self.bomb)
    }
}
