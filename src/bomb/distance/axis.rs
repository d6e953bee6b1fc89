//! `axis`: find the column, then the row, then land.
//!
//! A jump along a row says nothing about y, so the search falls into two searches on a line. Each
//! is small enough for minimax, and the walls then need no rule of their own.

use std::collections::HashMap;

use super::plan::{Link, Plan, PlanStep};
use crate::Point;
use crate::bomb::rows::{Bisector, Span, side_of};
use crate::bomb::{Game, Hint};
use crate::grid::Rect;

/// Of a wide range of jumps, minimax tries about this many. To try them all takes seconds on a long
/// line, and saves a jump on about one line in a hundred.
const SAMPLES: i32 = 16;

#[derive(Clone, Debug)]
pub struct Axis {
    x: CoordinateSearch,
    y: CoordinateSearch,
}

impl Axis {
    pub fn new(game: &Game) -> Self {
        Self {
            x: CoordinateSearch::new(game.size.width, game.start.x),
            y: CoordinateSearch::new(game.size.height, game.start.y),
        }
    }

    pub fn jump(&mut self, hint: Hint) -> Point {
        if hint != Hint::Unknown {
            if self.x.is_settled() { self.y.hear(hint) } else { self.x.hear(hint) }
        }
        match (self.x.plan.jump(), self.y.plan.jump()) {
            (Some(x), _) => Point::new(x, self.y.at),
            (None, Some(y)) => Point::new(self.x.at, y),
            (None, None) => self.belief().corner(),
        }
    }

    pub fn belief(&self) -> Rect {
        let ((left, right), (top, bottom)) = (self.x.span, self.y.span);
        Rect { left, top, right, bottom }
    }
}

/// The search for one coordinate.
#[derive(Clone, Debug)]
struct CoordinateSearch {
    span: Span,
    at: i32,
    plan: Plan<i32>,
}

impl CoordinateSearch {
    fn new(length: u32, at: i32) -> Self {
        let span = (0, length as i32 - 1);
        let mut planner = Planner { last: span.1, known: HashMap::new(), steps: Vec::new() };
        let first = planner.plan(span, at);
        Self { span, at, plan: Plan::new(planner.steps, first) }
    }

    fn is_settled(&self) -> bool {
        self.plan.jump().is_none()
    }

    fn hear(&mut self, hint: Hint) {
        if let Some(to) = self.plan.jump() {
            self.span = parts(self.span, self.at, to)[side_of(hint)];
            self.at = to;
            self.plan.hear(hint);
        }
    }
}

/// Minimax on a line of windows from 0 to `last`.
struct Planner {
    last: i32,
    known: HashMap<(Span, i32, u32), Option<i32>>,
    steps: Vec<PlanStep<i32>>,
}

impl Planner {
    /// Plans for the fewest jumps that are sure to settle `span`, and likewise after each hint.
    fn plan(&mut self, span: Span, at: i32) -> Link {
        if span.0 >= span.1 {
            return None;
        }
        let to = (1..).find_map(|jumps| self.first_jump(span, at, jumps))?;
        let then = parts(span, at, to).map(|part| self.plan(part, to));
        PlanStep { to, then }.add_to(&mut self.steps)
    }

    /// Of the jumps that are sure to settle `span` within `jumps`, the one that cuts it most evenly.
    fn first_jump(&mut self, span: Span, at: i32, jumps: u32) -> Option<i32> {
        let (low, high) = span;
        // A jump sets one window apart and halves the rest, so no larger part can be settled after it.
        let largest = (1 << jumps) - 1;
        // The cut lies at (at + to) / 2.
        let least = (2 * (high - largest) - at).max(0);
        let most = (2 * (low + largest) - at).min(self.last);
        if least > most {
            return None;
        }
        if let Some(&known) = self.known.get(&(span, at, jumps)) {
            return known;
        }
        // A cut through a window, rather than between two, may earn `SAME`.
        let even = (((low + high) & !1) - at).clamp(least, most);
        // An odd stride samples cuts of both kinds.
        let stride = ((most - least) / SAMPLES) | 1;
        let found = (0..=most - least)
            .step_by(stride as usize)
            .flat_map(|offset| [even - offset, even + offset + 1])
            .chain([least, most, least + 1, most - 1])
            .filter(|&to| to != at && (least..=most).contains(&to))
            .find(|&to| {
                let mut parts = parts(span, at, to);
                // The part nearer a wall is the likelier to fail.
                if (to < at) == (low + high < self.last) {
                    parts.swap(0, 1);
                }
                parts
                    .into_iter()
                    .all(|part| part.0 >= part.1 || self.first_jump(part, to, jumps - 1).is_some())
            });
        self.known.insert((span, at, jumps), found);
        found
    }
}

fn parts(span: Span, from: i32, to: i32) -> [Span; 3] {
    Bisector::new(Point::new(from, 0), Point::new(to, 0)).split(0, span)
}
