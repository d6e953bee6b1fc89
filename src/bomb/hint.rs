use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::words::{index_of_name, quoted};
use crate::{Fault, FaultKind, Point};

/// What a game's hints tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(any(feature = "web", test), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Hints {
    /// Episode 1: which way the bomb lies.
    Direction,
    /// Episode 2: whether the last jump came closer.
    Distance,
}

/// One hint. It parses from, and displays as, CodinGame's word for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// `U`: in the same column, above.
    Up,
    /// `UR`
    UpRight,
    /// `R`: in the same row, to the right.
    Right,
    /// `DR`
    DownRight,
    /// `D`: in the same column, below.
    Down,
    /// `DL`
    DownLeft,
    /// `L`: in the same row, to the left.
    Left,
    /// `UL`
    UpLeft,
    /// `UNKNOWN`: the first distance hint, before there is a jump to compare.
    Unknown,
    /// `WARMER`
    Warmer,
    /// `COLDER`
    Colder,
    /// `SAME`
    Same,
}

use Hint::*;

const ALL: [Hint; 12] =
    [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft, Unknown, Warmer, Colder, Same];
const WORDS: [&str; 12] = ["U", "UR", "R", "DR", "D", "DL", "L", "UL", "UNKNOWN", "WARMER", "COLDER", "SAME"];
const SIGNS: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

impl Hints {
    pub(crate) const ALL: [Self; 2] = [Self::Direction, Self::Distance];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Direction => "direction",
            Self::Distance => "distance",
        }
    }

    /// The hint for a searcher who came from `previous` to `at`; none on the bomb itself.
    pub(crate) fn give(self, previous: Option<Point>, at: Point, bomb: Point) -> Option<Hint> {
        if at == bomb {
            return None;
        }
        Some(match (self, previous) {
            (Self::Direction, _) => {
                let rows = [[UpLeft, Up, UpRight], [Left, Unknown, Right], [DownLeft, Down, DownRight]];
                rows[(bomb.y.cmp(&at.y) as i32 + 1) as usize][(bomb.x.cmp(&at.x) as i32 + 1) as usize]
            }
            (Self::Distance, None) => Unknown,
            (Self::Distance, Some(previous)) => {
                match at.squared_distance(bomb).cmp(&previous.squared_distance(bomb)) {
                    Ordering::Less => Warmer,
                    Ordering::Greater => Colder,
                    Ordering::Equal => Same,
                }
            }
        })
    }

    /// The hints that may come before the first jump, or after one.
    pub(crate) fn choices(self, has_jumped: bool) -> &'static [Hint] {
        match self {
            Self::Direction => &ALL[..8],
            Self::Distance if has_jumped => &ALL[9..],
            Self::Distance => &ALL[8..9],
        }
    }
}

impl FromStr for Hints {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Ok(Self::ALL[index_of_name(text, &Self::ALL.map(Self::name), "a kind of hint")?])
    }
}

impl Hint {
    pub(crate) fn kind(self) -> Hints {
        if self.signs().is_some() { Hints::Direction } else { Hints::Distance }
    }

    /// For a direction hint, the signs of the bomb's offset in x and y.
    pub(crate) fn signs(self) -> Option<(i32, i32)> {
        SIGNS.get(self as usize).copied()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(WORDS[*self as usize])
    }
}

impl FromStr for Hint {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        ALL.into_iter().find(|&hint| WORDS[hint as usize].eq_ignore_ascii_case(text)).ok_or_else(|| {
            let message = format!("{} is not a hint: the hints are {}.", quoted(text), WORDS.join(", "));
            Fault::new(FaultKind::Unreadable, message)
        })
    }
}
