//! Puts a likely fix to the whole judge, and to new cases, as the very source that would be offered.

use std::sync::Arc;

use super::{Fixable, Patience, Program, Proof, Try};
use crate::judge::Suite;
use crate::random::Random;

const FIRST_BATCH: usize = 8;
const MAX_BATCH: usize = 256;

/// A trial that a fix must stand.
struct Required<T> {
    trial: T,
    /// Whether it is outside the judge's suite, and the search has not used it.
    is_new: bool,
    /// Whether it counts in the judge's verdict.
    is_judged: bool,
}

/// All the trials that a fix must stand.
pub struct Checker<A: Fixable> {
    required: Vec<Required<A::Trial>>,
    original: Arc<str>,
    /// Whether the original source wins each of the first trials. Only a partial fix needs this.
    original_wins: Vec<bool>,
}

/// What a changed source must do to be offered.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    WinAll,
    /// Lose nothing that the original wins, and win most of what it loses.
    WinMost,
}

/// One source on its way through the trials.
pub struct Check {
    pub text: Arc<str>,
    goal: Goal,
    wins: Vec<bool>,
}

pub enum CheckState<A> {
    Running,
    Passed(Proof),
    Lost(A),
    /// It failed, and no one trial is to blame.
    Failed,
}

impl Check {
    pub fn new(text: Arc<str>, goal: Goal) -> Self {
        Self { text, goal, wins: Vec::new() }
    }
}

impl<A: Fixable> Checker<A> {
    /// `seed` and `suite` are those of the verdict.
    pub fn new(original: Arc<str>, failure: &A, seed: u64, suite: Suite) -> Self {
        let judged = failure.suite(seed, if suite == Suite::Quick { Suite::Usual } else { suite });
        let mut new = failure.suite(seed.wrapping_add(1), Suite::Usual);
        new.retain(|trial| !judged.contains(trial));
        let mut required = Vec::new();
        if !judged.contains(&failure.own_trial()) {
            required.push(Required { trial: failure.own_trial(), is_new: false, is_judged: false });
        }
        required.extend(judged.into_iter().map(|trial| Required { trial, is_new: false, is_judged: true }));
        required.extend(new.into_iter().map(|trial| Required { trial, is_new: true, is_judged: false }));
        // Losses cluster in the suite's groups, so a mixed order meets one sooner.
        Random::new(seed).shuffle(&mut required);
        Self { required, original, original_wins: Vec::new() }
    }

    /// Notes that the search uses `trial`, which is therefore no longer new.
    pub fn mark_used(&mut self, trial: &A::Trial) {
        for required in self.required.iter_mut().filter(|required| required.trial == *trial) {
            required.is_new = false;
        }
    }

    fn awaits_original(&self, check: &Check) -> bool {
        check.goal == Goal::WinMost && self.original_wins.len() < self.required.len()
    }

    pub fn next_try(&self, check: &Check) -> Try<A::Trial> {
        let (text, played) = if self.awaits_original(check) {
            (&self.original, self.original_wins.len())
        } else {
            (&check.text, check.wins.len())
        };
        // A maze's trial is a whole file of cases, so a batch is measured in those.
        let most = (4 * played).clamp(FIRST_BATCH, MAX_BATCH);
        let mut trials = Vec::new();
        let mut cases = 0;
        for required in &self.required[played..] {
            if cases >= most && trials.len() > 1 {
                break;
            }
            cases += A::cases(&required.trial);
            trials.push(required.trial.clone());
        }
        Try { program: Program::plain(text.clone()), trials, patience: Patience::Usual }
    }

    /// Takes the attempts at the first trials of [`Self::next_try`].
    pub fn record(&mut self, check: &mut Check, attempts: Vec<A>) -> CheckState<A> {
        if attempts.is_empty() {
            return CheckState::Failed;
        }
        if self.awaits_original(check) {
            // It would take too long to count the losses of a solver that hangs.
            if attempts.iter().any(A::is_costly) {
                return CheckState::Failed;
            }
            self.original_wins.extend(attempts.iter().map(|attempt| attempt.fault().is_none()));
            return CheckState::Running;
        }
        for attempt in attempts {
            let is_win = attempt.fault().is_none();
            let may_lose = check.goal == Goal::WinMost && !self.original_wins[check.wins.len()];
            if !is_win && (!may_lose || attempt.is_costly()) {
                return CheckState::Lost(attempt);
            }
            check.wins.push(is_win);
        }
        if check.wins.len() < self.required.len() {
            return CheckState::Running;
        }
        self.proof(check).map_or(CheckState::Failed, CheckState::Passed)
    }

    fn proof(&self, check: &Check) -> Option<Proof> {
        let count = |is_counted: &dyn Fn(usize, &Required<A::Trial>) -> bool| -> usize {
            let counted =
                self.required.iter().enumerate().filter(|(index, required)| is_counted(*index, required));
            counted.map(|(_, required)| A::cases(&required.trial)).sum()
        };
        let judged = count(&|_, required| required.is_judged);
        let new = count(&|_, required| required.is_new);
        if !check.wins.contains(&false) {
            return Some(Proof::WinsAll { judged, new });
        }
        let lost_before = count(&|index, required| required.is_judged && !self.original_wins[index]);
        let lost_after = count(&|index, required| required.is_judged && !check.wins[index]);
        (2 * lost_after < lost_before).then_some(Proof::WinsMost { judged, new, lost_before, lost_after })
    }
}
