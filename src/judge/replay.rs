//! The rule on playing a trial again, so that no solver is blamed for a busy machine or for chance.
//!
//! A failure that the report may show is played again alone from a fresh start, and so is a jump that is slower than
//! CodinGame allows. The second run is the one that counts. Once two runs of a trial have differed,
//! every later failure is played again too.

use super::{Attempt, JudgeReport, JumpTime, Unrepeated};

/// How a run was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conditions {
    /// From a fresh start, with the machine to itself.
    Alone,
    /// From a fresh start, while other runs were under way.
    Parallel,
    /// In a runtime that is kept running from game to game.
    Warm,
}

/// A run that does not count until its trial has been played again.
struct DoubtfulRun<A> {
    attempt: A,
    conditions: Conditions,
}

pub(super) struct Replays<A> {
    awaited: Option<DoubtfulRun<A>>,
    have_runs_differed: bool,
}

/// What becomes of a run.
pub(super) enum Ruling {
    Counts,
    PlayAgain,
    /// The run counts, and the failure before it did not come back.
    CountsInsteadOf(Unrepeated),
}

impl<A: Attempt> Replays<A> {
    pub fn new() -> Self {
        Self { awaited: None, have_runs_differed: false }
    }

    pub fn is_awaited(&self) -> bool {
        self.awaited.is_some()
    }

    /// Whether a first run would be held against the solver, and might not be its fault.
    /// `may_be_shown` says whether the report would keep it as an example.
    pub fn is_doubtful(
        &self,
        attempt: &A,
        conditions: Conditions,
        may_be_shown: bool,
        report: &JudgeReport<A>,
    ) -> bool {
        if is_much_slower(attempt.slowest_jump(), report.slowest_jump.as_ref()) {
            return true;
        }
        if attempt.fault().is_none() {
            return false;
        }
        if self.have_runs_differed {
            return true;
        }
        if attempt.is_costly() {
            // A solver that is known to hang is not waited for twice, if it had the machine to itself.
            return conditions != Conditions::Alone || attempt.fault() != report.cause();
        }
        may_be_shown
    }

    /// Takes a run of `trial`. `is_doubtful` matters only if it is the first.
    pub fn rule_on(
        &mut self,
        trial: &A::Trial,
        attempt: &A,
        conditions: Conditions,
        is_doubtful: bool,
    ) -> Ruling {
        let Some(first) = self.awaited.take() else {
            return if is_doubtful { self.await_replay(attempt, conditions) } else { Ruling::Counts };
        };
        if attempt.losses() != first.attempt.losses() {
            self.have_runs_differed = true;
        }
        match (first.attempt.fault(), attempt.fault()) {
            (Some(cause), None) => Ruling::CountsInsteadOf(Unrepeated {
                trial: trial.to_string(),
                cause,
                conditions: first.conditions,
            }),
            // The trial was played again only to be timed, so this failure has yet to come back.
            (None, Some(_)) => self.await_replay(attempt, conditions),
            _ => Ruling::Counts,
        }
    }

    fn await_replay(&mut self, attempt: &A, conditions: Conditions) -> Ruling {
        self.awaited = Some(DoubtfulRun { attempt: attempt.clone(), conditions });
        Ruling::PlayAgain
    }
}

/// Whether `jump` is past CodinGame's limit, and is either the first such jump or half as slow again
/// as the `slowest` so far. Without that margin, a slow solver would play most of its games twice.
fn is_much_slower(jump: Option<JumpTime>, slowest: Option<&JumpTime>) -> bool {
    let Some(jump) = jump.filter(JumpTime::is_over_limit) else { return false };
    match slowest {
        Some(slowest) if slowest.is_over_limit() => jump.time > slowest.time * 3 / 2,
        _ => true,
    }
}
