//! What a session needs to know of one run, whatever the puzzle.

use std::fmt::Display;
use std::time::Duration;

use super::diagnoses::Diagnosis;
use super::{FailureCause, limits};

/// One run of a solver, judged.
pub trait Attempt: Clone {
    /// What the solver is given in one run.
    type Trial: Clone + PartialEq + Display;
    /// The word for a trial.
    const RUN: &str;
    /// The word for what a trial holds one or more of.
    const CASE: &str;

    fn cases(trial: &Self::Trial) -> usize;
    /// The cause of the loss that this run is shown for.
    fn fault(&self) -> Option<FailureCause>;
    /// A cause for each case that was lost.
    fn losses(&self) -> Vec<FailureCause>;
    /// This run as an example of `cause`, if it lost a case to that.
    fn example_of(&self, cause: FailureCause) -> Option<Self>;
    /// Why the case was lost; none if it was won.
    fn sentences(&self) -> Vec<String>;
    /// The mistakes that `all` the runs of one solver show together.
    fn diagnoses(all: &[Self]) -> Vec<Diagnosis>;
    /// The link that shows the loss on the page, from its `#` on; none if it would be too long.
    fn link(&self) -> Option<String>;
    /// See [`super::Stop::is_costly`]. The trials after this one in its batch are not needed.
    fn is_costly(&self) -> bool;
    /// Whether the solver crashed or ended with no answer at all. If it does so in all of the first
    /// group, no other is played.
    fn never_began(&self) -> bool {
        false
    }
    fn slowest_jump(&self) -> Option<JumpTime> {
        None
    }
    /// The windows or rooms of the case that was lost.
    fn weight(&self) -> u64;
    /// Smaller trials that may be lost too, the most wanted first.
    fn smaller(&self) -> Vec<Self::Trial>;
}

/// The time from a hint to its answer. A game's first jump has none, since it includes the start-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JumpTime {
    pub time: Duration,
    /// From 1.
    pub jump: usize,
    /// The game, in words.
    pub game: String,
}

impl JumpTime {
    pub fn is_over_limit(&self) -> bool {
        self.time > limits::CODINGAME_JUMP
    }

    /// Whether the jump is within the limit, but would pass it on a machine that is half as fast.
    pub fn is_near_limit(&self) -> bool {
        !self.is_over_limit() && 2 * self.time > limits::CODINGAME_JUMP
    }
}
