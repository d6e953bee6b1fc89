//! What a session found.

use std::cmp::Reverse;

use super::diagnoses::Diagnosis;
use super::tally::listed;
use super::{Attempt, FailureCause, GroupTally, JumpTime, Unrepeated, notes};
use crate::words::{counted, grouped};

/// The names of the groups that CodinGame itself plays, with direction and with distance hints.
pub(super) const OFFICIAL: &str = "official games";
pub(super) const OBSERVED: &str = "observed games";

/// How much is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suite {
    /// At most 56 runs, which leaves 8 of the promised 64 for playing failures again.
    Quick,
    Usual,
    Thorough,
}

#[derive(Clone, Debug)]
pub struct JudgeReport<A> {
    pub suite: Suite,
    pub groups: Vec<GroupTally>,
    /// The smallest failure of the commonest cause; none if the solver passed.
    pub failure: Option<A>,
    /// The failure that was shrunk to that one, if shrinking found a smaller.
    pub shrunk_from: Option<A>,
    pub slowest_jump: Option<JumpTime>,
    /// Failures that did not come back. The groups count them as won.
    pub unrepeated: Vec<Unrepeated>,
    /// A trial of another kind that the solver won, after losing most of the first group.
    pub(super) won_probe: Option<A>,
    /// Every run that the groups have counted.
    pub(super) runs: Vec<A>,
}

impl<A: Attempt> JudgeReport<A> {
    /// The report before anything is played.
    pub(super) fn new(suite: Suite, groups: Vec<GroupTally>) -> Self {
        Self {
            suite,
            groups,
            failure: None,
            shrunk_from: None,
            slowest_jump: None,
            unrepeated: Vec::new(),
            won_probe: None,
            runs: Vec::new(),
        }
    }

    pub fn cause(&self) -> Option<FailureCause> {
        self.failure.as_ref()?.fault()
    }

    /// The whole result in one line.
    pub fn verdict(&self) -> String {
        let mut sentences = vec![self.headline()];
        let mut causes = self.all_groups().causes;
        if causes.len() > 1 {
            // The commonest comes first, and of equally common ones the headline's.
            causes.sort_by_key(|&(cause, cases)| (Reverse(cases), Some(cause) != self.cause()));
            sentences.push(format!("By cause: {}.", listed(&causes)));
        }
        if !self.unrepeated.is_empty() {
            sentences.push(notes::unrepeated_count(self.unrepeated.len(), A::RUN));
        }
        if self.suite == Suite::Quick {
            sentences.push("This is a quick verdict.".into());
        }
        sentences.join(" ")
    }

    fn headline(&self) -> String {
        let all = self.all_groups();
        let played = all.played as u64;
        let lost = grouped(all.lost() as u64);
        let Some(cause) = self.cause().map(FailureCause::name) else {
            return format!("Passed: {} of {}.", grouped(played), counted(played, A::CASE));
        };
        match self.official() {
            Some(official) if official.lost() == 0 => {
                let others = grouped(played - official.played as u64);
                format!(
                    "Failed: {cause}. It wins the {}, but loses {lost} of {others} others.",
                    official.name
                )
            }
            _ if played == 1 => format!("Failed: {cause}."),
            _ => format!("Failed: {cause}. It fails {lost} of {}.", counted(played, A::CASE)),
        }
    }

    /// What else a contestant wants to know, in whole sentences that belong under the verdict.
    pub fn notes(&self) -> Vec<String> {
        let too_slow = self.slowest_jump.as_ref().filter(|jump| jump.is_over_limit());
        let mut sentences = Vec::new();
        if self.failure.is_some()
            && let Some(official) = self.official()
        {
            sentences.push(notes::acceptance(official, too_slow.is_some()));
        }
        if let Some(jump) = too_slow {
            sentences.push(notes::too_slow(jump));
        }
        sentences.extend(notes::unrepeated(&self.unrepeated));
        sentences
    }

    /// The mistakes of design that the runs show. It reads every run, so keep the result.
    pub fn diagnoses(&self) -> Vec<Diagnosis> {
        if self.failure.is_some() { A::diagnoses(&self.runs) } else { Vec::new() }
    }

    /// The slowest jump in a sentence, if it is near CodinGame's limit. One past the limit is among the notes.
    pub fn timing(&self) -> Option<String> {
        self.slowest_jump.as_ref().filter(|jump| jump.is_near_limit()).map(notes::near_limit)
    }

    /// The sum of the groups.
    pub(super) fn all_groups(&self) -> GroupTally {
        let mut all = GroupTally::default();
        for group in &self.groups {
            all.total += group.total;
            all.played += group.played;
            for &(cause, cases) in &group.causes {
                all.count(cause, cases);
            }
        }
        all
    }

    pub(super) fn loses_most_of_first_group(&self) -> bool {
        self.groups.first().is_some_and(|group| 2 * group.lost() > group.played)
    }

    /// The group of CodinGame's own games, if the session has one.
    pub(super) fn official(&self) -> Option<&GroupTally> {
        self.groups.first().filter(|group| [OFFICIAL, OBSERVED].contains(&group.name.as_str()))
    }
}
