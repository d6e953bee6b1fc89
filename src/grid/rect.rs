use super::{Point, Size};

/// A rectangle of points, with all four edges included. It is empty if two edges have crossed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn covering(size: Size) -> Self {
        Self { left: 0, top: 0, right: size.width as i32 - 1, bottom: size.height as i32 - 1 }
    }

    pub fn at(point: Point) -> Self {
        Self { left: point.x, top: point.y, right: point.x, bottom: point.y }
    }

    pub fn size(self) -> Size {
        Size::new((self.right - self.left + 1).max(0) as u32, (self.bottom - self.top + 1).max(0) as u32)
    }

    pub fn is_empty(self) -> bool {
        self.left > self.right || self.top > self.bottom
    }

    pub fn corner(self) -> Point {
        Point::new(self.left, self.top)
    }

    /// Rounded towards zero.
    pub fn centre(self) -> Point {
        Point::new((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..=self.right).contains(&point.x) && (self.top..=self.bottom).contains(&point.y)
    }

    /// The smallest rectangle that also holds `point`.
    pub fn including(self, point: Point) -> Self {
        Self {
            left: self.left.min(point.x),
            top: self.top.min(point.y),
            right: self.right.max(point.x),
            bottom: self.bottom.max(point.y),
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The same rectangle, measured from `origin`.
    pub fn relative_to(self, origin: Point) -> Self {
        Self {
            left: self.left - origin.x,
            top: self.top - origin.y,
            right: self.right - origin.x,
            bottom: self.bottom - origin.y,
        }
    }

    /// Every point, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.size().points().map(move |point| point + self.corner())
    }
}
