//! What a session found.

use super::{Attempt, FailureCause};
use crate::words::{counted, grouped};

#[derive(Clone, Debug)]
pub struct JudgeReport<A> {
    pub groups: Vec<GroupTally>,
    /// The smallest failure; none if the solver passed.
    pub failure: Option<A>,
    /// The failure that was shrunk to that one, if shrinking found a smaller.
    pub shrunk_from: Option<A>,
}

/// How one group went. It counts cases: games, or mazes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupTally {
    pub name: String,
    pub total: usize,
    pub played: usize,
    /// The cases lost to each cause, in the order in which the causes were met.
    pub causes: Vec<(FailureCause, usize)>,
}

/// The name of the group that the puzzle's own judge plays.
pub(super) const OFFICIAL: &str = "official games";

impl<A: Attempt> JudgeReport<A> {
    pub fn cause(&self) -> Option<FailureCause> {
        self.failure.as_ref()?.fault()
    }

    /// The whole result in one line.
    pub fn verdict(&self) -> String {
        let sum = |count: fn(&GroupTally) -> usize| self.groups.iter().map(count).sum::<usize>() as u64;
        let (played, lost) = (sum(|group| group.played), grouped(sum(GroupTally::lost)));
        let Some(cause) = self.cause().map(FailureCause::name) else {
            return format!("Passed: {} of {}.", grouped(played), counted(played, A::CASE));
        };
        match self.groups.first().filter(|group| group.name == OFFICIAL && group.lost() == 0) {
            Some(official) => {
                let others = grouped(played - official.played as u64);
                format!("Failed: {cause}. It wins the official games, but loses {lost} of {others} others.")
            }
            None if played == 1 => format!("Failed: {cause}."),
            None => format!("Failed: {cause}. It fails {lost} of {}.", counted(played, A::CASE)),
        }
    }
}

impl GroupTally {
    pub fn lost(&self) -> usize {
        self.causes.iter().map(|&(_, cases)| cases).sum()
    }

    pub(super) fn count(&mut self, cause: FailureCause) {
        match self.causes.iter_mut().find(|(known, _)| *known == cause) {
            Some((_, cases)) => *cases += 1,
            None => self.causes.push((cause, 1)),
        }
    }

    /// What follows the name on the group's line.
    pub fn summary(&self) -> String {
        let [total, played, lost] = [self.total, self.played, self.lost()].map(|cases| grouped(cases as u64));
        let causes: Vec<String> = match self.causes[..] {
            [] if self.played == 0 => return "not played".into(),
            [] => return format!("passed {played} of {total}"),
            [(cause, _)] => vec![cause.name().into()],
            _ => self.causes.iter().map(|(cause, cases)| format!("{} ({cases})", cause.name())).collect(),
        };
        let causes = causes.join(", ");
        if self.played < self.total {
            return format!("failed {lost}, and stopped after {played} of {total}: {causes}");
        }
        // A loss never reads as 0%, nor a win among losses as 100%.
        let most = if self.lost() < self.played { 999 } else { 1000 };
        let tenths = (2000 * self.lost() as u64 / self.played as u64).div_ceil(2).clamp(1, most);
        format!("failed {lost} of {total} ({}.{}%): {causes}", tenths / 10, tenths % 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_rounded_but_never_to_none_or_all() {
        for (lost, total, share) in
            [(5, 7, "71.4"), (2, 3, "66.7"), (1, 9000, "0.1"), (8999, 9000, "99.9"), (7, 7, "100.0")]
        {
            let tally = GroupTally {
                name: String::new(),
                total,
                played: total,
                causes: vec![(FailureCause::Crash, lost)],
            };
            assert!(tally.summary().contains(&format!("({share}%)")), "{}", tally.summary());
        }
    }
}
