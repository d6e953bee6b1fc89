//! What a session found.

use super::tally::listed;
use super::{Attempt, FailureCause, GroupTally, JumpTime, Unrepeated, notes};
use crate::sort::sort_by_number;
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
}

impl<A: Attempt> JudgeReport<A> {
    pub fn cause(&self) -> Option<FailureCause> {
        self.failure.as_ref()?.fault()
    }

    /// The whole result in one line.
    pub fn verdict(&self) -> String {
        let mut all = self.all_groups();
        let (played, lost) = (all.played as u64, grouped(all.lost() as u64));
        let mut verdict = match (self.cause().map(FailureCause::name), self.official()) {
            (None, _) => format!("Passed: {} of {}.", grouped(played), counted(played, A::CASE)),
            (Some(cause), Some(official)) if official.lost() == 0 => {
                let (name, others) = (&official.name, grouped(played - official.played as u64));
                format!("Failed: {cause}. It wins the {name}, but loses {lost} of {others} others.")
            }
            (Some(cause), _) if played == 1 => format!("Failed: {cause}."),
            (Some(cause), _) => format!("Failed: {cause}. It fails {lost} of {}.", counted(played, A::CASE)),
        };
        if all.causes.len() > 1 {
            sort_by_number(&mut all.causes, |&(cause, _)| u64::from(Some(cause) != self.cause()));
            sort_by_number(&mut all.causes, |&(_, cases)| u64::MAX - cases as u64);
            verdict += &format!(" By cause: {}.", listed(&all.causes));
        }
        if !self.unrepeated.is_empty() {
            verdict += &format!(" {} did not come back.", counted(self.unrepeated.len() as u64, "failure"));
        }
        if self.suite == Suite::Quick {
            verdict += " This is a quick verdict.";
        }
        verdict
    }

    /// What else a contestant wants to know, in whole sentences that belong under the verdict.
    pub fn notes(&self) -> Vec<String> {
        let too_slow = self.slowest_jump.as_ref().filter(|jump| jump.is_over_limit());
        let official = self.official().filter(|_| self.failure.is_some());
        (official.map(|official| notes::acceptance(official, too_slow.is_some())).into_iter())
            .chain(too_slow.map(notes::too_slow))
            .chain(notes::unrepeated(&self.unrepeated))
            .collect()
    }

    /// The slowest jump in a sentence, if any was timed.
    pub fn timing(&self) -> Option<String> {
        self.slowest_jump.as_ref().map(notes::timing)
    }

    /// The sum of the groups.
    pub(super) fn all_groups(&self) -> GroupTally {
        let mut all = GroupTally::default();
        for group in &self.groups {
            (all.total, all.played) = (all.total + group.total, all.played + group.played);
            group.causes.iter().for_each(|&(cause, cases)| all.count(cause, cases));
        }
        all
    }

    pub(super) fn loses_most_of_first_group(&self) -> bool {
        self.groups.first().is_some_and(|group| 2 * group.lost() > group.played)
    }

    fn official(&self) -> Option<&GroupTally> {
        self.groups.first().filter(|group| [OFFICIAL, OBSERVED].contains(&&group.name[..]))
    }
}
