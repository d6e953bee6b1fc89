use std::str::FromStr;

use super::Hints;
use crate::Fault;
use crate::words::index_of_name;

/// A way to search. It parses from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        ["bisect", "fence", "slip", "axis", "cut", "step"][self as usize]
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
                 From then on it creeps left, one window at a time."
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

impl FromStr for Strategy {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Ok(Self::ALL[index_of_name(text, &Self::ALL.map(Self::name), "a strategy")?])
    }
}
