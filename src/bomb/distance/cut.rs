//! `cut`: halve the possible windows at any angle, and plan the rest once few are left.

use super::plan::Plan;
use super::{halving, search};
use crate::bomb::knowledge::Region;
use crate::bomb::{Game, Hint, Knowledge};
use crate::{Point, Size};

/// A building of up to this many windows is planned whole, before the first jump.
const SMALL: u64 = 4096;
/// In a larger one, the plan is made once this many are left.
const PLANNED: u64 = 256;

/// Whether `cut` follows a plan when so many windows of a building are `possible`.
pub fn is_planned(size: Size, possible: u64) -> bool {
    size.area() <= SMALL || possible <= PLANNED
}

/// A few jumps that come close to halving the possible windows, of which there is at least one.
pub fn halving_jumps(size: Size, knowledge: &Knowledge) -> Vec<Point> {
    match &knowledge.region {
        Region::Rows(rows) => halving::best_jumps(size, rows, knowledge.at).jumps().collect(),
        Region::Rect(_) => Vec::new(),
    }
}

#[derive(Clone, Debug)]
pub struct Cut {
    size: Size,
    /// The jumps that are left of ceil(log2(windows)), which is about the best worst case of a large building.
    spare: u32,
    plan: Option<Plan<Point>>,
}

impl Cut {
    pub fn new(game: &Game) -> Self {
        Self { size: game.size, spare: game.size.area().next_power_of_two().ilog2(), plan: None }
    }

    /// `knowledge` includes `hint`, and leaves at least one window.
    pub fn jump(&mut self, knowledge: &Knowledge, hint: Hint) -> Point {
        let at = knowledge.at;
        let Region::Rows(rows) = &knowledge.region else { return at };
        match &mut self.plan {
            Some(plan) => plan.hear(hint),
            None if is_planned(self.size, rows.count()) => {
                let jumps = if self.size.area() <= SMALL { 1 } else { self.spare };
                self.plan = Some(search::plan(self.size, rows, at, jumps))
            }
            None => {}
        }
        self.spare = self.spare.saturating_sub(1);
        let to = match &self.plan {
            Some(plan) => plan.jump(),
            None => halving::best_jumps(self.size, rows, at).jumps().next(),
        };
        to.unwrap_or(at)
    }
}
