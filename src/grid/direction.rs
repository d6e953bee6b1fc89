use super::Point;

/// A side of a room, or the way that a walker faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// Clockwise from north.
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) const fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    #[inline(always)]
    pub(crate) const fn offset(self) -> Point {
        const OFFSETS: &[Point; 4] =
            &[Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)];
        OFFSETS[self as usize]
    }

    /// This side's share of Code Jam's hex digit.
    #[inline(always)]
    pub(crate) const fn bit(self) -> u8 {
        const BITS: &[u8; 4] = &[1, 8, 2, 4];
        BITS[self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        }
    }
}
