//! The list of strategies. A new one is added here, and its pseudocode in `pseudocode.rs`.

use std::str::FromStr;

use strum::IntoStaticStr;

use super::distance::{Axis, Cut};
use super::rectangles::Edges;
use super::{Game, Hint, Hints, Knowledge, linear};
use crate::grid::Rect;
use crate::words::index_of_name;
use crate::{Fault, Point};

/// A way to search. It parses from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(any(feature = "web", test), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Strategy {
    /// Direction hints: halves the rectangle of possible windows. Nothing is better.
    Bisect,
    /// Direction hints: moves four fences to where it stands. Sound, but a little wasteful.
    Fence,
    /// Direction hints: `Bisect` with a published solver's mistake on the hint `L`.
    Slip,
    /// Distance hints: finds the column, then the row.
    Axis,
    /// Distance hints: halves the possible region along whichever line does it best.
    Cut,
    /// Direction hints: moves one window towards the bomb. This is linear search, to compare with.
    Step,
}

impl Strategy {
    /// In the order of the menus.
    pub(crate) const ALL: [Self; 6] =
        [Self::Bisect, Self::Fence, Self::Slip, Self::Step, Self::Axis, Self::Cut];

    pub(crate) fn best_for(hints: Hints) -> Self {
        match hints {
            Hints::Direction => Self::Bisect,
            Hints::Distance => Self::Cut,
        }
    }

    pub(crate) fn hints(self) -> Hints {
        match self {
            Self::Bisect | Self::Fence | Self::Slip | Self::Step => Hints::Direction,
            Self::Axis | Self::Cut => Hints::Distance,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Two plain sentences.
    pub(crate) fn summary(self) -> &'static str {
        match self {
            Self::Bisect => {
                "Keeps the rectangle of windows that are still possible, and jumps to its centre. \
                 Each hint halves it both ways, which no strategy can beat."
            }
            Self::Fence => {
                "Keeps four fences, moves one to where it stands for each letter of a hint, and jumps midway. \
                 It still counts the windows on a fence, so it sometimes spends a jump more."
            }
            Self::Slip => {
                "Works as bisect does, but on the hint L it moves the left edge where it should move the top one. \
                 So it leaves the bomb's row, and its left and right edges cross, which stops it halving the columns."
            }
            Self::Step => {
                "Moves one window the way that the hint points, and remembers nothing. \
                 It needs as many jumps as the bomb is windows away."
            }
            Self::Axis => {
                "Finds the bomb's column with jumps along a row, then its row with jumps along a column. \
                 Each jump puts the line between warmer and colder where it leaves the least to do."
            }
            Self::Cut => {
                "Jumps so that the line between warmer and colder halves the possible windows, at any angle. \
                 When few are left, it searches ahead for the shortest way to finish."
            }
        }
    }
}

/// What a strategy keeps for itself during a game.
#[derive(Clone, Debug)]
pub(super) enum StrategyState {
    Edges(Edges),
    Step,
    Axis(Axis),
    Cut(Cut),
}

impl StrategyState {
    pub fn new(strategy: Strategy, game: &Game) -> Self {
        match strategy {
            Strategy::Bisect => Self::Edges(Edges::bisect(game.size)),
            Strategy::Fence => Self::Edges(Edges::fence(game.size)),
            Strategy::Slip => Self::Edges(Edges::slip(game.size)),
            Strategy::Step => Self::Step,
            Strategy::Axis => Self::Axis(Axis::new(game)),
            Strategy::Cut => Self::Cut(Cut::new(game)),
        }
    }

    /// Chooses the next window. `knowledge` already includes `hint`.
    pub fn jump(&mut self, knowledge: &Knowledge, hint: Hint) -> Point {
        match self {
            Self::Edges(edges) => edges.jump(knowledge.at, hint),
            Self::Step => linear::jump(knowledge.at, hint),
            Self::Axis(axis) => axis.jump(hint),
            Self::Cut(cut) => cut.jump(knowledge, hint),
        }
    }

    /// Where the strategy itself takes the bomb to be, if that is a rectangle. Its edges may have crossed.
    pub fn belief(&self) -> Option<Rect> {
        match self {
            Self::Edges(edges) => Some(edges.rect),
            Self::Axis(axis) => Some(axis.belief()),
            Self::Step | Self::Cut(_) => None,
        }
    }
}

impl FromStr for Strategy {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Ok(Self::ALL[index_of_name(text, &Self::ALL.map(Self::name), "a strategy")?])
    }
}
