//! How one group of trials went.

use super::FailureCause;
use crate::words::grouped;

/// The numbers of a group's cases, which are games or mazes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GroupTally {
    pub name: String,
    pub total: usize,
    pub played: usize,
    /// The cases lost to each cause, in the order in which the causes were met.
    pub causes: Vec<(FailureCause, usize)>,
}

impl GroupTally {
    pub fn lost(&self) -> usize {
        self.causes.iter().map(|&(_, cases)| cases).sum()
    }

    pub(super) fn lost_to(&self, cause: FailureCause) -> usize {
        self.causes.iter().find(|&&(known, _)| known == cause).map_or(0, |&(_, cases)| cases)
    }

    pub(super) fn count(&mut self, cause: FailureCause, lost: usize) {
        match self.causes.iter_mut().find(|(known, _)| *known == cause) {
            Some((_, cases)) => *cases += lost,
            None => self.causes.push((cause, lost)),
        }
    }

    /// What follows the name on the group's line.
    pub fn summary(&self) -> String {
        let [total, played, lost] = [self.total, self.played, self.lost()].map(|cases| grouped(cases as u64));
        let causes = match self.causes[..] {
            [] if self.played == 0 => return "not played".into(),
            [] => return format!("passed {played} of {total}"),
            [(cause, _)] => cause.name().into(),
            _ => listed(&self.causes),
        };
        if self.played < self.total {
            return format!("failed {lost}, and stopped after {played} of {total}: {causes}");
        }
        format!("failed {lost} of {total} ({}): {causes}", self.share_lost())
    }

    /// In percent, to one decimal. A loss never reads as 0%, nor a win among losses as 100%.
    fn share_lost(&self) -> String {
        let most = if self.lost() < self.played { 999.0 } else { 1000.0 };
        let per_mille = (1000.0 * self.lost() as f64 / self.played as f64).round().clamp(1.0, most);
        format!("{:.1}%", per_mille / 10.0)
    }
}

/// As in "out of jumps (29), crash (4)".
pub(super) fn listed(causes: &[(FailureCause, usize)]) -> String {
    let one =
        |&(cause, cases): &(FailureCause, usize)| format!("{} ({})", cause.name(), grouped(cases as u64));
    causes.iter().map(one).collect::<Vec<_>>().join(", ")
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
