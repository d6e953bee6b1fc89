use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use super::Direction;
use crate::words::quoted;
use crate::{Fault, FaultKind};

/// A window or a room. (0,0) is the top left. It parses from `3,7`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        self + direction.offset()
    }

    pub(crate) fn squared_distance(self, other: Self) -> i64 {
        (i64::from(self.x) - i64::from(other.x)).pow(2) + (i64::from(self.y) - i64::from(other.y)).pow(2)
    }
}

impl Add for Point {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

impl FromStr for Point {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let read = || {
            let (x, y) = text.trim_matches(['(', ')', ' ']).split_once(',')?;
            Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
        };
        read().ok_or_else(|| {
            Fault::new(
                FaultKind::Unreadable,
                format!("{} is not a place: write x and y as in 3,7.", quoted(text)),
            )
        })
    }
}
