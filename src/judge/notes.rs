//! The sentences that go with a verdict.

use super::{FailureCause, GroupTally, JumpTime};
use crate::words::{counted, grouped};

/// A failure that did not come back when its trial was played again alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unrepeated {
    /// The trial, in words.
    pub trial: String,
    pub cause: FailureCause,
    /// Whether other runs were under way when it failed.
    pub was_parallel: bool,
}

impl Unrepeated {
    pub fn likely_cause(&self) -> &'static str {
        match (self.cause, self.was_parallel) {
            (FailureCause::NoAnswer, true) => "The machine was probably too busy, with several runs at once.",
            (FailureCause::NoAnswer, false) => {
                "The machine was probably busy, or the solver is near the time limit."
            }
            (_, true) => {
                "Runs at the same time probably disturb each other, as by sharing a file name; \
                 or else the solver depends on chance."
            }
            (_, false) => {
                "The solver probably depends on chance, the clock, uninitialised memory or a file from an earlier run."
            }
        }
    }
}

/// One note for each likely cause.
pub(super) fn unrepeated(failures: &[Unrepeated]) -> Vec<String> {
    let mut notes = Vec::new();
    for (index, failure) in failures.iter().enumerate() {
        let is_alike = |other: &&Unrepeated| other.likely_cause() == failure.likely_cause();
        if !failures[..index].iter().any(|other| is_alike(&other)) {
            let others = match failures.iter().filter(is_alike).count() - 1 {
                0 => String::new(),
                others => format!(" Nor did {}.", counted(others as u64, "other")),
            };
            notes.push(format!(
                "A failure ({}, in {}) did not come back when it was played again alone.{others} {}",
                failure.cause.name(),
                failure.trial,
                failure.likely_cause()
            ));
        }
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
        lost => format!("CodinGame would probably refuse it: it loses {lost} of the {total} {name}."),
    }
}

pub(super) fn too_slow(slowest: &JumpTime) -> String {
    let (JumpTime { jump, game, .. }, limit) = (slowest, JumpTime::LIMIT.as_millis());
    format!(
        "Warning: CodinGame allows {limit} ms for a jump, but jump {jump} took {} in {game}.",
        spelled(slowest)
    )
}

pub(super) fn timing(slowest: &JumpTime) -> String {
    format!("Its slowest jump took {}, start-up apart.", spelled(slowest))
}

/// Rounded up, so that a time past the limit never reads as the limit.
fn spelled(jump: &JumpTime) -> String {
    match jump.time.as_nanos().div_ceil(1_000_000) as u64 {
        0 | 1 => "at most 1 ms".into(),
        milliseconds => format!("{} ms", grouped(milliseconds)),
    }
}
