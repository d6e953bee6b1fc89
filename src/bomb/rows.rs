//! The windows that distance hints leave.
//!
//! Each hint keeps a half-plane or a line, so what is left is convex: one span in each row, less
//! the few windows that were visited.

use super::Hint;
use crate::grid::Rect;
use crate::{Point, Size};

/// A first and a last column; crossed if there are none.
pub type Span = (i32, i32);

/// The sides of a [`Bisector`], by the hint that a bomb there earns.
pub const SIDES: [Hint; 3] = [Hint::Colder, Hint::Warmer, Hint::Same];

/// The index of `hint` in [`SIDES`].
pub fn side_of(hint: Hint) -> usize {
    SIDES.iter().position(|&side| side == hint).unwrap_or(2)
}

/// The line between the two ends of a jump. With sides of up to 10,000, its sums fit in an `i32`.
#[derive(Clone, Copy, Debug)]
pub struct Bisector {
    // The line is a·x + b·y + c = 0.
    a: i32,
    b: i32,
    c: i32,
}

impl Bisector {
    pub fn new(from: Point, to: Point) -> Self {
        let (step, sum) = (to - from, to + from);
        Self { a: 2 * step.x, b: 2 * step.y, c: -step.x * sum.x - step.y * sum.y }
    }

    /// By how much the jump shortens the squared distance to `window`.
    pub fn lean(self, window: Point) -> i32 {
        self.a * window.x + self.b * window.y + self.c
    }

    /// An index into [`SIDES`].
    pub fn side(self, window: Point) -> usize {
        let lean = self.lean(window);
        usize::from(lean > 0) + 2 * usize::from(lean == 0)
    }

    /// What lies on each side, of a span in row `y`.
    pub fn split(self, y: i32, (first, last): Span) -> [Span; 3] {
        if self.a == 0 {
            let side = self.side(Point::new(0, y));
            return [0, 1, 2].map(|part| if part == side { (first, last) } else { (0, -1) });
        }
        // The line crosses the row between these columns, or in both if they are one.
        let (crossing, slope) = (-self.a.signum() * (self.b * y + self.c), self.a.abs());
        let floor = crossing.div_euclid(slope);
        let ceiling = floor + i32::from(floor * slope != crossing);
        let (left, right) = ((first, last.min(ceiling - 1)), (first.max(floor + 1), last));
        let on = (first.max(ceiling), last.min(floor));
        if self.a > 0 { [left, right, on] } else { [right, left, on] }
    }
}

#[derive(Clone, Debug)]
pub struct Rows {
    top: i32,
    /// One for each row from `top` down.
    spans: Vec<Span>,
    /// Visited windows that lie within the spans.
    holes: Vec<Point>,
    count: u64,
}

impl Rows {
    pub fn covering(size: Size) -> Self {
        let spans = vec![(0, size.width as i32 - 1); size.height as usize];
        Self { top: 0, spans, holes: Vec::new(), count: size.area() }
    }

    /// The first and last column of row `y`, holes included.
    pub fn span(&self, y: i32) -> Option<Span> {
        self.spans.get(usize::try_from(y.checked_sub(self.top)?).ok()?).copied().filter(is_filled)
    }

    pub fn contains(&self, window: Point) -> bool {
        self.span(window.y).is_some_and(|(first, last)| (first..=last).contains(&window.x))
            && !self.holes.contains(&window)
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn bounds(&self) -> Option<Rect> {
        let mut ends = self.rows().flat_map(|(y, (first, last))| [Point::new(first, y), Point::new(last, y)]);
        let first = Rect::at(ends.next()?);
        Some(ends.fold(first, Rect::including))
    }

    pub fn windows(&self) -> impl Iterator<Item = Point> {
        self.rows()
            .flat_map(|(y, (first, last))| (first..=last).map(move |x| Point::new(x, y)))
            .filter(|window| !self.holes.contains(window))
    }

    /// A window near the middle.
    pub fn middle(&self) -> Option<Point> {
        let from_middle = self.rows().skip(self.rows().count() / 2);
        let mut windows = from_middle
            .flat_map(|(y, (first, last))| ((first + last) / 2..=last).map(move |x| Point::new(x, y)));
        windows.find(|window| !self.holes.contains(window)).or_else(|| self.windows().next())
    }

    /// Each row that is not empty: its y, and its span, holes included.
    pub fn rows(&self) -> impl Iterator<Item = (i32, Span)> {
        (self.top..).zip(self.spans.iter().copied()).filter(|(_, span)| is_filled(span))
    }

    pub fn holes(&self) -> impl Iterator<Item = Point> {
        self.holes.iter().copied()
    }

    pub fn remove(&mut self, window: Point) {
        if self.contains(window) {
            self.holes.push(window);
            self.count -= 1;
        }
    }

    /// Keeps the windows for which a jump `from` one window `to` another earns `hint`.
    pub fn cut(&mut self, from: Point, to: Point, hint: Hint) {
        let bisector = Bisector::new(from, to);
        let side = side_of(hint);
        let mut spanned = 0;
        for (y, span) in (self.top..).zip(&mut self.spans).filter(|(_, span)| is_filled(span)) {
            *span = bisector.split(y, *span)[side];
            spanned += (span.1 - span.0 + 1).max(0) as u64;
        }
        self.spans.truncate(self.spans.iter().rposition(is_filled).map_or(0, |last| last + 1));
        let empty = self.spans.iter().position(is_filled).unwrap_or(0);
        self.spans.drain(..empty);
        self.top += empty as i32;
        self.holes.retain(|&hole| bisector.side(hole) == side);
        self.count = spanned - self.holes.len() as u64;
    }
}

fn is_filled(span: &Span) -> bool {
    span.0 <= span.1
}
