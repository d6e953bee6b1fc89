//! Undo and Redo that lose nothing.
//!
//! As in Emacs, a change that follows an Undo keeps the steps that could have been redone: the state
//! that it started from is repeated after them, so further Undos pass through them.

use serde::{Deserialize, Serialize};

use super::context::Context;

/// For this window's own steps, and again for those of other windows.
pub const MAX_STEPS: usize = 500;
/// Keys that come closer than this are undone together.
const TYPING_PAUSE_MS: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History<T> {
    /// Oldest first, and never empty. Each has an id, by which the browser's history knows it.
    steps: Vec<(u32, T)>,
    /// A stored history that has lost this opens at its last step.
    #[serde(default = "past_any_step")]
    position: usize,
    /// How many of the first steps came from other windows.
    #[serde(default)]
    merged: usize,
    /// When the current step was last typed into, if it was made by typing.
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
            self.position = self.position.wrapping_add_signed(steps);
            self.typed_at = None;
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
                self.steps.insert(self.merged, (self.unused_id(id), state));
                if self.position >= self.merged {
                    self.position += 1;
                }
                self.merged += 1;
            }
        }
        let excess = self.merged.saturating_sub(MAX_STEPS).min(self.position);
        self.steps.drain(..excess);
        self.position -= excess;
        self.merged -= excess;
    }

    /// The steps whose weights fit in `budget`, in another form: first the current one, then the last
    /// one of another window, then the nearest. `weigh` gives none for a state that cannot be stored.
    pub fn trimmed<U>(
        &self,
        mut budget: usize,
        weigh: impl Fn(&T) -> Option<usize>,
        mut convert: impl FnMut(&T) -> U,
    ) -> Option<History<U>> {
        let mut by_priority: Vec<usize> = (0..self.steps.len()).collect();
        by_priority.sort_by_key(|&index| {
            let is_last_of_other_window = index + 1 == self.merged;
            (index != self.position, !is_last_of_other_window, index.abs_diff(self.position))
        });
        let mut is_kept = vec![false; self.steps.len()];
        for index in by_priority {
            if let Some(weight) = weigh(&self.steps[index].1).filter(|&weight| weight <= budget) {
                budget -= weight;
                is_kept[index] = true;
            }
        }
        self.filter_map(|index, state| is_kept[index].then(|| convert(state)))
    }

    fn index_of(&self, id: u32) -> Option<usize> {
        self.steps.iter().position(|&(known, _)| known == id)
    }

    /// `id`, or else the next one that no step has.
    fn unused_id(&self, mut id: u32) -> u32 {
        while self.index_of(id).is_some() {
            id = id.wrapping_add(1);
        }
        id
    }
}

impl<T> History<T> {
    /// The stored steps that `convert` can read, if there are any.
    pub fn restored<U>(&self, convert: impl Fn(&T) -> Option<U>) -> Option<History<U>> {
        self.filter_map(|_, state| convert(state))
    }

    /// Keeps the steps that `convert` gives a state for. If the current one goes, the one before it
    /// takes its place. Storage can hold any `position` and `merged`, so neither is used as an index.
    fn filter_map<U>(&self, mut convert: impl FnMut(usize, &T) -> Option<U>) -> Option<History<U>> {
        let mut kept = History { steps: Vec::new(), position: 0, merged: 0, typed_at: None };
        for (index, (id, state)) in self.steps.iter().enumerate() {
            let Some(state) = convert(index, state) else { continue };
            if index <= self.position {
                kept.position = kept.steps.len();
            }
            if index < self.merged {
                kept.merged += 1;
            }
            kept.steps.push((*id, state));
        }
        (!kept.steps.is_empty()).then_some(kept)
    }
}

fn past_any_step() -> usize {
    usize::MAX
}

fn new_id(context: &mut Context) -> u32 {
    context.random.next_u64() as u32
}
