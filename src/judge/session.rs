//! The order of trials: group by group, then ever smaller ones than the smallest failure.
//!
//! Results count strictly in that order, as if the trials ran one at a time. So a batch is only a
//! look ahead, and the verdict is the same however many of its trials run at once.

use std::collections::VecDeque;

use super::{FailureCause, GroupTally, JudgeReport};
use crate::bomb::bit_length;

const MAX_BATCH: usize = 64;
/// A hang ends its group, and this many end all groups.
const MAX_COSTLY_GROUPS: usize = 2;
const MAX_SHRINK_TRIALS: usize = 1000;
const MAX_COSTLY_SHRINKS: usize = 3;

/// One run of a solver, judged.
pub trait Attempt: Clone {
    /// What the solver is given in one run.
    type Trial: Clone + PartialEq;
    /// What a trial holds one or more of.
    const CASE: &str;

    fn cases(trial: &Self::Trial) -> usize;
    fn fault(&self) -> Option<FailureCause>;
    /// A cause for each case that was lost.
    fn losses(&self) -> Vec<FailureCause>;
    /// See [`super::Stop::is_costly`]. The trials after this one in its batch are not needed.
    fn is_costly(&self) -> bool;
    /// Whether the solver crashed or ended with no answer at all. If it does so in all of the first
    /// group, no other is played.
    fn never_began(&self) -> bool {
        false
    }
    /// The windows or rooms of the case that was lost.
    fn weight(&self) -> u64;
    /// Smaller trials that may be lost too, the most wanted first.
    fn smaller(&self) -> Vec<Self::Trial>;
}

pub struct Group<T> {
    pub name: String,
    pub trials: Vec<T>,
}

/// Where a session stands, in cases. While it shrinks, `done` is `total`.
pub struct Progress<'a> {
    /// The name of a group, or "shrinking".
    pub stage: &'a str,
    pub done: usize,
    pub total: usize,
}

pub struct Session<A: Attempt> {
    report: JudgeReport<A>,
    /// The trials of the groups that have not begun.
    waiting: VecDeque<Vec<A::Trial>>,
    /// The group under way; past the last while shrinking.
    stage: usize,
    queue: VecDeque<A::Trial>,
    /// The trials taken since the queue was filled.
    taken: usize,
    tried: Vec<A::Trial>,
    /// The costly failures among the groups, and later among the smaller trials.
    costly: usize,
    has_begun: bool,
    shrinks_left: usize,
}

impl<A: Attempt> Session<A> {
    /// No group is empty.
    pub(super) fn of(groups: Vec<Group<A::Trial>>, shrinks: bool) -> Self {
        let tally = |group: &Group<A::Trial>| GroupTally {
            name: group.name.clone(),
            total: group.trials.iter().map(A::cases).sum(),
            played: 0,
            causes: Vec::new(),
        };
        let report =
            JudgeReport { groups: groups.iter().map(tally).collect(), failure: None, shrunk_from: None };
        let mut waiting: VecDeque<_> = groups.into_iter().map(|group| group.trials).collect();
        Self {
            report,
            queue: waiting.pop_front().unwrap_or_default().into(),
            waiting,
            stage: 0,
            taken: 0,
            tried: Vec::new(),
            costly: 0,
            has_begun: false,
            shrinks_left: if shrinks { MAX_SHRINK_TRIALS } else { 0 },
        }
    }

    /// The next trials; none once the report is final. Batches start small and grow as all goes well.
    pub fn next_batch(&self) -> Vec<A::Trial> {
        self.queue.iter().take(self.taken.clamp(1, MAX_BATCH)).cloned().collect()
    }

    /// Takes the results of the batch, or of its first few trials, in order.
    pub fn record(&mut self, attempts: Vec<A>) {
        for attempt in attempts {
            let Some(trial) = self.queue.pop_front() else { return };
            let cases = A::cases(&trial);
            self.tried.push(trial);
            self.taken += 1;
            self.costly += usize::from(attempt.is_costly());
            self.has_begun |= !attempt.never_began();
            let goes_on = if self.is_shrinking() { self.shrink(attempt) } else { self.count(attempt, cases) };
            if !goes_on {
                return self.refill();
            }
        }
    }

    /// Whether the rest of the batch is of no use after `attempt`, and need not be run.
    pub fn ends_batch(&self, attempt: &A) -> bool {
        attempt.is_costly() || (self.is_shrinking() && attempt.fault().is_some())
    }

    pub fn progress(&self) -> Progress<'_> {
        let groups = &self.report.groups;
        let total = |groups: &[GroupTally]| groups.iter().map(|group| group.total).sum::<usize>();
        let (stage, played) = groups.get(self.stage).map_or(("shrinking", 0), |it| (&it.name[..], it.played));
        Progress { stage, done: total(&groups[..self.stage]) + played, total: total(groups) }
    }

    /// What has been found so far.
    pub fn report(&self) -> &JudgeReport<A> {
        &self.report
    }

    fn is_shrinking(&self) -> bool {
        self.stage == self.report.groups.len()
    }

    /// Says whether the group goes on.
    fn count(&mut self, attempt: A, cases: usize) -> bool {
        let goes_on = !self.ends_batch(&attempt) && !self.queue.is_empty();
        let tally = &mut self.report.groups[self.stage];
        tally.played += cases;
        attempt.losses().into_iter().for_each(|cause| tally.count(cause));
        let is_smallest = self.report.failure.as_ref().is_none_or(|known| attempt.weight() < known.weight());
        if attempt.fault().is_some() && is_smallest {
            self.report.failure = Some(attempt);
        }
        goes_on
    }

    /// Says whether the search among the queued trials goes on.
    fn shrink(&mut self, attempt: A) -> bool {
        self.shrinks_left -= 1;
        if attempt.fault().is_none() {
            return !self.queue.is_empty();
        }
        let larger = self.report.failure.replace(attempt);
        self.report.shrunk_from = self.report.shrunk_from.take().or(larger);
        false
    }

    fn refill(&mut self) {
        self.taken = 0;
        if !self.is_shrinking() {
            let is_worthwhile = self.has_begun && self.costly < MAX_COSTLY_GROUPS;
            if let Some(trials) = self.waiting.pop_front().filter(|_| is_worthwhile) {
                self.stage += 1;
                self.queue = trials.into();
                return;
            }
            (self.stage, self.costly) = (self.report.groups.len(), 0);
        }
        let budget = if self.costly < MAX_COSTLY_SHRINKS { self.shrinks_left } else { 0 };
        self.queue.clear();
        for trial in self.report.failure.iter().filter(|_| budget > 0).flat_map(A::smaller) {
            if self.queue.len() < budget && !self.tried.contains(&trial) && !self.queue.contains(&trial) {
                self.queue.push_back(trial);
            }
        }
    }
}

/// Lengths below `length`: less by a half, a quarter and so on, down to less by one.
pub(super) fn shorter(length: u32) -> impl Iterator<Item = u32> {
    (1..bit_length(length)).map(move |halvings| length - (length >> halvings))
}
