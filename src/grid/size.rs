use std::fmt;
use std::str::FromStr;

use super::Point;
use crate::words::quoted;
use crate::{Fault, FaultKind};

/// The size of a building in windows, or of a maze in rooms. It parses from `20x10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Size {
    /// `width` columns by `height` rows.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub(crate) fn area(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    #[inline(always)]
    pub(crate) fn contains(self, point: Point) -> bool {
        point.x >= 0 && point.y >= 0 && (point.x as u32) < self.width && (point.y as u32) < self.height
    }

    /// Where `point` is in a flat grid, stored row by row.
    pub(crate) fn index(self, point: Point) -> usize {
        point.y as usize * self.width as usize + point.x as usize
    }

    /// The inverse of [`Size::index`].
    pub(crate) fn point(self, index: usize) -> Point {
        Point::new((index % self.width as usize) as i32, (index / self.width as usize) as i32)
    }

    /// Every point, row by row.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height as i32).flat_map(move |y| (0..self.width as i32).map(move |x| Point::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let read = || {
            let (width, height) = text.split_once(['x', 'X', '×'])?;
            Some(Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?))
        };
        read().ok_or_else(|| {
            let message = format!("{} is not a size: write width and height as in 20x10.", quoted(text));
            Fault::new(FaultKind::Unreadable, message)
        })
    }
}
