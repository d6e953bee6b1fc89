//! The jumps that each of some chosen bombs takes, as for the pixels of a heat map.
//!
//! The bombs go down the decision tree together, so each jump is worked out once for all that
//! share it.

use std::ops::Range;

use super::{Solver, linear};
use crate::Point;

pub struct Probe {
    /// For each bomb in the order given: its jumps, [`Probe::NEVER`], or 0 until it is known.
    pub jumps: Vec<u32>,
    /// Each bomb with its index, kept in order of branch.
    bombs: Vec<(Point, u32)>,
    /// A solver that has landed after so many jumps, and the bombs that led it there.
    branches: Vec<(Solver, u32, Range<usize>)>,
}

impl Probe {
    pub const NEVER: u32 = u32::MAX;

    /// `root` is a solver at the start of its game.
    pub fn new(root: Solver, bombs: impl IntoIterator<Item = Point>) -> Self {
        if root.is_linear() {
            let jumps = bombs.into_iter().map(|bomb| linear::jumps(root.knowledge.at, bomb)).collect();
            return Self { jumps, bombs: Vec::new(), branches: Vec::new() };
        }
        let bombs: Vec<_> = bombs.into_iter().zip(0..).collect();
        Self { jumps: vec![0; bombs.len()], branches: vec![(root, 0, 0..bombs.len())], bombs }
    }

    /// Takes a step, and says whether there was one to take.
    pub fn advance(&mut self) -> bool {
        let Some((solver, jumps, mut rest)) = self.branches.pop() else { return false };
        if solver.is_lost() {
            self.settle(rest, Self::NEVER);
            return true;
        }
        for &hint in solver.knowledge.choices() {
            let branch = self.take(&mut rest, |bomb| solver.knowledge.hint_for(bomb) == Some(hint));
            if !branch.is_empty() {
                let mut knowledge = solver.knowledge.clone();
                knowledge.hear(hint);
                self.branches.push((solver.after(hint, knowledge), jumps + 1, branch));
            }
        }
        // Only a bomb under the searcher earns no hint.
        self.settle(rest, jumps);
        true
    }

    /// Splits the bombs that are `wanted` off the front of `range`.
    fn take(&mut self, range: &mut Range<usize>, wanted: impl Fn(Point) -> bool) -> Range<usize> {
        let first = range.start;
        for index in range.clone() {
            if wanted(self.bombs[index].0) {
                self.bombs.swap(range.start, index);
                range.start += 1;
            }
        }
        first..range.start
    }

    fn settle(&mut self, range: Range<usize>, jumps: u32) {
        for &(_, index) in &self.bombs[range] {
            self.jumps[index as usize] = jumps;
        }
    }
}
