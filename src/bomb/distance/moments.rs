//! The size, place and shape of a set of windows, from sums that a whole span adds to at once.

use super::aim::Vector;
use crate::Point;
use crate::bomb::rows::{Bisector, Rows, Span};

/// The sums of 1, 2x, y, 6x², 2xy and y² over some windows. The factors save dividing for each span.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moments {
    pub count: i64,
    x: i64,
    y: i64,
    xx: i64,
    xy: i64,
    yy: i64,
}

impl Moments {
    pub fn of(rows: &Rows) -> Self {
        let mut whole = Self::default();
        for (y, span) in rows.rows() {
            whole.add(1, y, span);
        }
        for hole in rows.holes() {
            whole.remove(hole);
        }
        whole
    }

    /// What a jump that misses would leave on each side of its cut.
    pub fn of_parts(rows: &Rows, from: Point, to: Point) -> [Self; 3] {
        let bisector = Bisector::new(from, to);
        let mut parts = [Self::default(); 3];
        for (y, span) in rows.rows() {
            for (part, span) in parts.iter_mut().zip(bisector.split(y, span)) {
                part.add(1, y, span);
            }
        }
        for hole in rows.holes() {
            parts[bisector.side(hole)].remove(hole);
        }
        if rows.contains(to) {
            parts[bisector.side(to)].remove(to);
        }
        parts
    }

    pub fn centre(&self) -> Vector {
        (self.mean(self.x) / 2.0, self.mean(self.y))
    }

    /// The standard deviation of dx·x + dy·y.
    pub fn spread(&self, (dx, dy): Vector) -> f64 {
        let (xx, xy, yy) = self.covariance();
        (dx * dx * xx + 2.0 * dx * dy * xy + dy * dy * yy).sqrt()
    }

    /// 1 for a square or a disc, and about half its aspect ratio for a strip.
    pub fn thinness(&self) -> f64 {
        let (xx, xy, yy) = self.covariance();
        (xx + yy) / (2.0 * (xx * yy - xy * xy).sqrt())
    }

    /// Each window counts as a unit square, so that even a line has some width.
    fn covariance(&self) -> (f64, f64, f64) {
        const SQUARE: f64 = 1.0 / 12.0;
        let (x, y) = self.centre();
        (
            self.mean(self.xx) / 6.0 - x * x + SQUARE,
            self.mean(self.xy) / 2.0 - x * y,
            self.mean(self.yy) - y * y + SQUARE,
        )
    }

    fn mean(&self, sum: i64) -> f64 {
        sum as f64 / self.count as f64
    }

    fn remove(&mut self, window: Point) {
        self.add(-1, window.y, (window.x, window.x));
    }

    fn add(&mut self, sign: i64, y: i32, (first, last): Span) {
        if first > last {
            return;
        }
        let (y, first, last) = (i64::from(y), i64::from(first), i64::from(last));
        let count = sign * (last - first + 1);
        let x = count * (first + last);
        self.count += count;
        self.x += x;
        self.y += count * y;
        self.xx += count * (6 * first * last + (last - first) * (2 * (last - first) + 1));
        self.xy += x * y;
        self.yy += count * y * y;
    }
}
