use super::Hints;
use crate::random::Random;
use crate::words::grouped;
use crate::{Fault, FaultKind, Point, Size};

const MAX_LIMIT: u32 = 1_000_000;
const LONGEST_SIDE_WITH_DIRECTIONS: u32 = 1_000_000;
/// Distance hints keep a span for each row, and their sums must fit in an `i32`.
const LONGEST_SIDE_WITH_DISTANCES: u32 = 10_000;
/// With distance hints, the jumps that a sound solver may need beyond halving each axis, for walls and landing.
const SPARE_JUMPS: u32 = 5;

/// All that a solver is told: the building, the start, the kind of hints and the limit on jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) size: Size,
    pub(crate) start: Point,
    pub(crate) hints: Hints,
    pub(crate) limit: u32,
}

impl Game {
    /// A game in a building of `size`, from `start`.
    ///
    /// # Errors
    ///
    /// If a side is 0 or past the limit (1,000,000 windows; 10,000 with distance hints), or if the
    /// start is outside the building.
    pub fn new(size: Size, start: Point, hints: Hints) -> Result<Self, Fault> {
        let (longest, limit) = match hints {
            Hints::Direction => (LONGEST_SIDE_WITH_DIRECTIONS, bit_length(size.width.max(size.height))),
            Hints::Distance => {
                (LONGEST_SIDE_WITH_DISTANCES, bit_length(size.width) + bit_length(size.height) + SPARE_JUMPS)
            }
        };
        for (name, side) in [("width", size.width), ("height", size.height)] {
            if side == 0 {
                return Err(Fault::new(
                    FaultKind::OutOfRange,
                    format!("The {name} is 0: it must be at least 1."),
                ));
            }
            if side > longest {
                let (side, longest, hints) = (grouped(side.into()), grouped(longest.into()), hints.name());
                let message =
                    format!("The {name} is {side}: with {hints} hints, the limit is {longest} windows.");
                return Err(Fault::new(FaultKind::TooLarge, message));
            }
        }
        let game = Self { size, start, hints, limit };
        game.check_inside("start", start)?;
        Ok(game)
    }

    /// The same game with another limit. Until then, it has one that a sound solver always meets.
    pub(crate) fn with_limit(self, limit: u32) -> Result<Self, Fault> {
        match limit {
            0 => Err(Fault::new(FaultKind::OutOfRange, "The limit is 0 jumps: it must be at least 1.")),
            1..=MAX_LIMIT => Ok(Self { limit, ..self }),
            _ => {
                let (limit, most) = (grouped(limit.into()), grouped(MAX_LIMIT.into()));
                Err(Fault::new(
                    FaultKind::TooLarge,
                    format!("The limit is {limit} jumps: it can be at most {most}."),
                ))
            }
        }
    }

    /// The best worst case that any strategy has. With distance hints it is not known.
    pub fn par(&self) -> Option<u32> {
        (self.hints == Hints::Direction).then(|| bit_length(self.farthest()))
    }

    /// The most columns or rows between the start and any window.
    pub(crate) fn farthest(&self) -> u32 {
        let (Point { x, y }, Size { width, height }) = (self.start, self.size);
        (x as u32).max(width - 1 - x as u32).max(y as u32).max(height - 1 - y as u32)
    }

    /// Any window but the start, if there is one.
    pub(crate) fn random_bomb(&self, random: &mut Random) -> Option<Point> {
        if self.size.area() < 2 {
            return None;
        }
        loop {
            let x = random.between(0, self.size.width - 1);
            let y = random.between(0, self.size.height - 1);
            let bomb = Point::new(x as i32, y as i32);
            if bomb != self.start {
                return Some(bomb);
            }
        }
    }

    pub(crate) fn check_bomb(&self, bomb: Point) -> Result<(), Fault> {
        self.check_inside("bomb", bomb)?;
        if bomb == self.start {
            let message = format!("The bomb cannot be at {bomb}: the searcher starts there.");
            return Err(Fault::new(FaultKind::OutOfRange, message));
        }
        Ok(())
    }

    pub(crate) fn check_inside(&self, name: &str, window: Point) -> Result<(), Fault> {
        if self.size.contains(window) {
            return Ok(());
        }
        let (size, last) = (self.size, Point::new(self.size.width as i32 - 1, self.size.height as i32 - 1));
        let message =
            format!("The {name} {window} is outside the {size} building, which runs from (0,0) to {last}.");
        Err(Fault::new(FaultKind::OutOfRange, message))
    }
}

/// The jumps that halving needs to land on any one of `windows` in a line.
pub fn bit_length(windows: u32) -> u32 {
    u32::BITS - windows.leading_zeros()
}
