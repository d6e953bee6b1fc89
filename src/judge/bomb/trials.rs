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
    /// With direction hints and the usual limit, if there is such a game.
    pub(super) fn new(size: Size, start: Point, bomb: Point) -> Option<Self> {
        let game = Game::new(size, start, Hints::Direction).ok()?;
        (bomb != start).then_some(Self { game, bomb })
    }

    /// Like games with one side shorter: at first by all that it can lose, at last by one window.
    pub(super) fn smaller(self) -> Vec<Self> {
        let (size, start, bomb) = (self.game.size, self.game.start, self.bomb);
        let across = Projection { length: size.width, start: start.x, bomb: bomb.x };
        let down = Projection { length: size.height, start: start.y, bomb: bomb.y };
        let (narrower, lower) = (across.shortened(), down.shortened());
        let mut trials = Vec::new();
        for index in 0..narrower.len().max(lower.len()) {
            for axes in [(narrower.get(index), Some(&down)), (Some(&across), lower.get(index))] {
                let (Some(x), Some(y)) = axes else { continue };
                let (start, bomb) = (Point::new(x.start, y.start), Point::new(x.bomb, y.bomb));
                trials.extend(Self::new(Size::new(x.length, y.length), start, bomb));
            }
        }
        trials
    }
}

/// A game as seen along one axis.
struct Projection {
    length: u32,
    start: i32,
    bomb: i32,
}

impl Projection {
    /// Each shorter length four times: cut from either end, to scale, and with the places at the ends.
    fn shortened(&self) -> Vec<Self> {
        let mut axes = Vec::new();
        for length in (self.length > 1).then_some(1).into_iter().chain(shorter(self.length)) {
            let (last, old_last) = (length as i32 - 1, self.length as i32 - 1);
            let moved =
                |at: i32, end| [at.min(last), (at + last - old_last).max(0), at * last / old_last, end];
            let start_end = if self.start < self.bomb { 0 } else { last };
            for (&start, &bomb) in
                moved(self.start, start_end).iter().zip(&moved(self.bomb, last - start_end))
            {
                axes.push(Self { length, start, bomb });
            }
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
