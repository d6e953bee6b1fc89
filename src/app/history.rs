//! Undo and Redo that lose nothing.
//!
//! As in Emacs, a change that follows an Undo keeps the steps that could have been redone: the state
//! that it started from is repeated after them, so further Undos pass through them.

use serde::{Deserialize, Serialize};

use super::context::Context;
use crate::sort::sort_by_number;

/// For this window's own steps, and again for those of other windows.
pub const MAX_STEPS: usize = 500;
/// Keys that come closer than this are undone together.
const TYPING_PAUSE_MS: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History<T> {
    /// Oldest first, and never empty. Each has an id, by which the browser's history knows it.
    steps: Vec<(u32, T)>,
    position: usize,
    /// How many of the first steps came from other windows.
    merged: usize,
    #[serde(skip)]
    typed_at: Option<f64>,
}

impl<T: Clone + PartialEq> History<T> {
    pub fn new(state: T, context: &mut Context) -> Self {
        Self { steps: vec![(new_id(context), state)], position: 0, merged: 0, typed_at: None }
    }

    /// None if `position` is not one of the states.
    pub fn from_states(states: Vec<T>, position: usize) -> Option<Self> {
        let steps: Vec<_> = (0..).zip(states).collect();
        (position < steps.len()).then_some(Self { steps, position, merged: 0, typed_at: None })
    }

    pub fn current(&self) -> &T {
        &self.steps[self.position].1
    }

    /// For a change that is no step of its own.
    pub fn current_mut(&mut self) -> &mut T {
        &mut self.steps[self.position].1
    }

    pub fn id(&self) -> u32 {
        self.steps[self.position].0
    }

    pub fn states(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.steps.iter().map(|(_, state)| state)
    }

    pub fn get(&self, id: u32) -> Option<&T> {
        self.index_of(id).map(|index| &self.steps[index].1)
    }

    pub fn go_to(&mut self, id: u32) {
        self.position = self.index_of(id).unwrap_or(self.position);
        self.typed_at = None;
    }

    pub fn can_step(&self, steps: isize) -> bool {
        self.position.checked_add_signed(steps).is_some_and(|position| position < self.steps.len())
    }

    /// The id of the step that is so many `steps` after the step `id`.
    pub fn neighbour(&self, id: u32, steps: isize) -> Option<u32> {
        let index = self.index_of(id)?.checked_add_signed(steps)?;
        self.steps.get(index).map(|&(id, _)| id)
    }

    /// Drops each step that `keeps` refuses. It is asked about all but the current one, newest first.
    pub fn retain(&mut self, mut keeps: impl FnMut(&T) -> bool) {
        for index in (0..self.steps.len()).rev() {
            if index != self.position && !keeps(&self.steps[index].1) {
                self.steps.remove(index);
                self.position -= usize::from(index < self.position);
                self.merged -= usize::from(index < self.merged);
            }
        }
    }

    /// Undo is -1, and Redo 1. Returns whether there was such a step.
    pub fn step(&mut self, steps: isize) -> bool {
        let can_step = self.can_step(steps);
        if can_step {
            (self.position, self.typed_at) = (self.position.wrapping_add_signed(steps), None);
        }
        can_step
    }

    pub fn push(&mut self, state: T, context: &mut Context) {
        self.typed_at = None;
        if &state == self.current() {
            return;
        }
        if self.steps.last().is_some_and(|(_, last)| last != self.current()) {
            self.steps.push((new_id(context), self.current().clone()));
        }
        self.steps.push((new_id(context), state));
        let excess = (self.steps.len() - self.merged).saturating_sub(MAX_STEPS);
        self.steps.drain(self.merged..self.merged + excess);
        self.position = self.steps.len() - 1;
    }

    /// As [`Self::push`], but a run of keys makes one step.
    pub fn push_typed(&mut self, state: T, context: &mut Context) {
        if self.typed_at.is_some_and(|time| context.now - time < TYPING_PAUSE_MS) {
            *self.current_mut() = state;
        } else if &state == self.current() {
            return;
        } else {
            self.push(state, context);
        }
        self.typed_at = Some(context.now);
    }

    /// Puts what another window did before this one's own steps, ending on what that window showed.
    pub fn merge(&mut self, mut other: Self) {
        let shown = other.steps.remove(other.position);
        for (id, state) in other.steps.into_iter().chain([shown]) {
            if !self.states().any(|known| known == &state) {
                let id = (id..=u32::MAX).chain(0..).find(|&id| self.index_of(id).is_none()).unwrap_or(id);
                self.steps.insert(self.merged, (id, state));
                self.position += usize::from(self.position >= self.merged);
                self.merged += 1;
            }
        }
        let excess = self.merged.saturating_sub(MAX_STEPS).min(self.position);
        self.steps.drain(..excess);
        (self.position, self.merged) = (self.position - excess, self.merged - excess);
    }

    /// The steps whose weights fit in `budget`, in another form: first the current one, then the last
    /// one of another window, then the nearest. `weigh` gives none for a state that cannot be stored.
    pub fn trimmed<U>(
        &self,
        mut budget: usize,
        weigh: impl Fn(&T) -> Option<usize>,
        mut convert: impl FnMut(&T) -> U,
    ) -> Option<History<U>> {
        let mut order: Vec<usize> = (0..self.steps.len()).collect();
        sort_by_number(&mut order, |&index| {
            let distance = index.abs_diff(self.position) as u64;
            if index + 1 == self.merged { distance.min(1) } else { 2 * distance }
        });
        order.retain(|&index| {
            let left = weigh(&self.steps[index].1).and_then(|weight| budget.checked_sub(weight));
            left.inspect(|&left| budget = left).is_some()
        });
        sort_by_number(&mut order, |&index| index as u64);
        let count_before = |end: usize| order.partition_point(|&index| index < end);
        (!order.is_empty()).then(|| History {
            steps: order.iter().map(|&index| (self.steps[index].0, convert(&self.steps[index].1))).collect(),
            position: count_before(self.position + 1).saturating_sub(1),
            merged: count_before(self.merged),
            typed_at: None,
        })
    }

    fn index_of(&self, id: u32) -> Option<usize> {
        self.steps.iter().position(|step| step.0 == id)
    }
}

impl<T> History<T> {
    /// The stored steps that `convert` can read. Storage can hold anything, so this checks it too.
    pub fn restored<U>(&self, convert: impl Fn(&T) -> Option<U>) -> Option<History<U>> {
        let sound = self.position < self.steps.len() && self.merged <= self.steps.len();
        let read: Vec<_> = self.steps.iter().map(|(id, state)| Some((*id, convert(state)?))).collect();
        let count_before = |end: usize| read[..end].iter().flatten().count();
        (sound && count_before(read.len()) > 0).then_some(())?;
        let (position, merged) =
            (count_before(self.position + 1).saturating_sub(1), count_before(self.merged));
        Some(History { steps: read.into_iter().flatten().collect(), position, merged, typed_at: None })
    }
}

fn new_id(context: &mut Context) -> u32 {
    context.random.next_u64() as u32
}
