use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use crate::words::{index_of_name, quoted};
use crate::{Fault, FaultKind, Point};

/// What a game's hints tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
#[non_exhaustive]
pub enum Hint {
    /// `U`: in the same column, above.
    #[strum(serialize = "U")]
    Up,
    /// `UR`
    #[strum(serialize = "UR")]
    UpRight,
    /// `R`: in the same row, to the right.
    #[strum(serialize = "R")]
    Right,
    /// `DR`
    #[strum(serialize = "DR")]
    DownRight,
    /// `D`: in the same column, below.
    #[strum(serialize = "D")]
    Down,
    /// `DL`
    #[strum(serialize = "DL")]
    DownLeft,
    /// `L`: in the same row, to the left.
    #[strum(serialize = "L")]
    Left,
    /// `UL`
    #[strum(serialize = "UL")]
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

impl Hints {
    pub(crate) const ALL: [Self; 2] = [Self::Direction, Self::Distance];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The hint for a searcher who came from `previous` to `at`; none on the bomb itself.
    pub(crate) fn give(self, previous: Option<Point>, at: Point, bomb: Point) -> Option<Hint> {
        if at == bomb {
            return None;
        }
        if self == Self::Direction {
            return direction(at, bomb);
        }
        let Some(previous) = previous else { return Some(Unknown) };
        Some(match at.squared_distance(bomb).cmp(&previous.squared_distance(bomb)) {
            Ordering::Less => Warmer,
            Ordering::Greater => Colder,
            Ordering::Equal => Same,
        })
    }

    /// The hints that may come before the first jump, or after one.
    pub(crate) fn choices(self, has_jumped: bool) -> &'static [Hint] {
        match self {
            Self::Direction => &[Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft],
            Self::Distance if has_jumped => &[Warmer, Colder, Same],
            Self::Distance => &[Unknown],
        }
    }
}

/// The way from one window to another; none if they are the same.
fn direction(from: Point, to: Point) -> Option<Hint> {
    use Ordering::{Equal, Greater, Less};
    match (to.x.cmp(&from.x), to.y.cmp(&from.y)) {
        (Equal, Equal) => None,
        (Equal, Less) => Some(Up),
        (Greater, Less) => Some(UpRight),
        (Greater, Equal) => Some(Right),
        (Greater, Greater) => Some(DownRight),
        (Equal, Greater) => Some(Down),
        (Less, Greater) => Some(DownLeft),
        (Less, Equal) => Some(Left),
        (Less, Less) => Some(UpLeft),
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
        match self {
            Up => Some((0, -1)),
            UpRight => Some((1, -1)),
            Right => Some((1, 0)),
            DownRight => Some((1, 1)),
            Down => Some((0, 1)),
            DownLeft => Some((-1, 1)),
            Left => Some((-1, 0)),
            UpLeft => Some((-1, -1)),
            Unknown | Warmer | Colder | Same => None,
        }
    }

    fn word(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl FromStr for Hint {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if let Some(&hint) = Self::VARIANTS.iter().find(|hint| hint.word().eq_ignore_ascii_case(text)) {
            return Ok(hint);
        }
        let words: Vec<&str> = Self::VARIANTS.iter().map(|hint| hint.word()).collect();
        let message = format!("{} is not a hint: the hints are {}.", quoted(text), words.join(", "));
        Err(Fault::new(FaultKind::Unreadable, message))
    }
}
