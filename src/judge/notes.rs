//! The sentences that go with a verdict.

use super::{Conditions, FailureCause, GroupTally, JumpTime, limits};
use crate::words::{counted, grouped};

/// A failure that did not come back when its trial was played again alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unrepeated {
    /// The trial, in words.
    pub trial: String,
    pub cause: FailureCause,
    /// Those of the run that failed.
    pub conditions: Conditions,
}

impl Unrepeated {
    pub fn likely_cause(&self) -> &'static str {
        match (self.cause, self.conditions) {
            (FailureCause::NoAnswer, Conditions::Parallel | Conditions::Warm) => {
                "The machine was probably too busy, with several runs at once."
            }
            (FailureCause::NoAnswer, Conditions::Alone) => {
                "The machine was probably busy, or the solver is near the time limit."
            }
            (_, Conditions::Parallel) => {
                "Runs at the same time probably disturb each other, as by sharing a file name; \
                 or else the solver depends on chance."
            }
            (_, Conditions::Warm) => {
                "The solver may depend on chance, or on what else was running, or on having a process of its \
                 own. Each later game got one."
            }
            (_, Conditions::Alone) => {
                "The solver probably depends on chance, the clock, uninitialised memory or a file from an earlier run."
            }
        }
    }
}

/// For the headline, as in "1 game was lost once, but won when it was played again."
/// `run` is what was played: a game, or a file.
pub(super) fn unrepeated_count(count: usize, run: &str) -> String {
    let runs = counted(count as u64, run);
    if count == 1 {
        format!("{runs} was lost once, but won when it was played again.")
    } else {
        format!("{runs} were lost once, but won when they were played again.")
    }
}

/// One note for each likely cause, which names the first failure that has it.
pub(super) fn unrepeated(failures: &[Unrepeated]) -> Vec<String> {
    let mut notes = Vec::new();
    let mut told = Vec::new();
    for failure in failures {
        let likely_cause = failure.likely_cause();
        if told.contains(&likely_cause) {
            continue;
        }
        told.push(likely_cause);
        let alike = failures.iter().filter(|other| other.likely_cause() == likely_cause).count();
        let others = match alike - 1 {
            0 => String::new(),
            others => format!(" Nor did {}.", counted(others as u64, "other")),
        };
        notes.push(format!(
            "A failure ({}, in {}) did not come back when it was played again alone.{others} {likely_cause}",
            failure.cause.name(),
            failure.trial,
        ));
    }
    notes
}

/// Whether CodinGame would take the solver, by how it did in CodinGame's own games.
pub(super) fn acceptance(official: &GroupTally, is_slow: bool) -> String {
    let GroupTally { name, total, .. } = official;
    match official.lost() {
        0 => {
            let proviso = if is_slow { ", if it is fast enough there" } else { "" };
            format!("CodinGame would probably accept it{proviso}: it wins all {total} {name}.")
        }
        lost => {
            let at_least = if official.played < *total { "at least " } else { "" };
            format!("CodinGame would probably refuse it: it loses {at_least}{lost} of the {total} {name}.")
        }
    }
}

pub(super) fn too_slow(slowest: &JumpTime) -> String {
    format!(
        "Warning: CodinGame allows {} ms for a jump, but jump {} took {} in {}.",
        limits::CODINGAME_JUMP.as_millis(),
        slowest.jump,
        in_milliseconds(slowest),
        slowest.game
    )
}

pub(super) fn near_limit(slowest: &JumpTime) -> String {
    format!(
        "Its slowest jump took {}, which is near CodinGame's limit of {} ms.",
        in_milliseconds(slowest),
        limits::CODINGAME_JUMP.as_millis()
    )
}

/// The time is rounded up, so that one past the limit never reads as the limit.
fn in_milliseconds(jump: &JumpTime) -> String {
    format!("{} ms", grouped(jump.time.as_nanos().div_ceil(1_000_000) as u64))
}
