//! Jumps that were worked out ahead, for every way that the hints may go.

use std::sync::Arc;

use crate::bomb::Hint;
use crate::bomb::rows::side_of;

/// The index of a [`PlanStep`]; none where no window is left to tell apart.
pub type Link = Option<u32>;

#[derive(Clone, Copy, Debug)]
pub struct PlanStep<T> {
    pub to: T,
    /// The next step for each side of the cut.
    pub then: [Link; 3],
}

/// A place in a tree of steps. Clones share the tree.
#[derive(Clone, Debug)]
pub struct Plan<T> {
    steps: Arc<[PlanStep<T>]>,
    current: Link,
}

impl<T> PlanStep<T> {
    pub fn add_to(self, steps: &mut Vec<Self>) -> Link {
        steps.push(self);
        Some(steps.len() as u32 - 1)
    }
}

impl<T: Copy> Plan<T> {
    pub fn new(steps: Vec<PlanStep<T>>, first: Link) -> Self {
        Self { steps: steps.into(), current: first }
    }

    /// None once the plan has run out.
    pub fn jump(&self) -> Option<T> {
        Some(self.steps[self.current? as usize].to)
    }

    /// Moves on, given the hint that [`Plan::jump`] earned.
    pub fn hear(&mut self, hint: Hint) {
        self.current = self.current.and_then(|step| self.steps[step as usize].then[side_of(hint)]);
    }
}
