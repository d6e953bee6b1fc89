//! The order of trials: group by group, then ever smaller ones than the failure to be shown.
//!
//! Results count strictly in that order, as if the trials ran one at a time. So a batch is only a
//! look ahead, and the verdict is the same however many of its trials run at once.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{Attempt, FailureCause, GroupTally, JudgeReport, Suite, Unrepeated};
use crate::bomb::bit_length;
use crate::sort::sort_by_number;

const MAX_BATCH: usize = 64;
/// A hang ends its group, and this many end all groups.
const MAX_COSTLY_GROUPS: usize = 2;
const MAX_SHRINK_TRIALS: usize = 1000;
const MAX_COSTLY_SHRINKS: usize = 3;

pub struct Group<T> {
    pub name: String,
    pub trials: Vec<T>,
}

/// Where a session stands, in cases. After the groups, `done` is `total`.
pub struct Progress<'a> {
    /// The name of a group, or "shrinking".
    pub stage: &'a str,
    pub done: usize,
    pub total: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum SessionStage {
    Group(usize),
    Shrinking,
    /// See [`Session::with_probe`].
    Probing,
}

pub struct Session<A: Attempt> {
    report: JudgeReport<A>,
    /// For each cause, the smallest failure in the groups.
    examples: Vec<A>,
    /// The trials of the groups that have not begun.
    waiting: VecDeque<Vec<A::Trial>>,
    probe: Option<A::Trial>,
    stage: SessionStage,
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
    pub(super) fn of(groups: Vec<Group<A::Trial>>, suite: Suite, shrinks: bool) -> Self {
        let tally = |group: &Group<A::Trial>| GroupTally {
            name: group.name.clone(),
            total: group.trials.iter().map(A::cases).sum(),
            ..GroupTally::default()
        };
        let report = JudgeReport {
            suite,
            groups: groups.iter().map(tally).collect(),
            failure: None,
            shrunk_from: None,
            slowest_jump: None,
            unrepeated: Vec::new(),
            won_probe: None,
        };
        let mut waiting: VecDeque<_> = groups.into_iter().map(|group| group.trials).collect();
        Self {
            report,
            examples: Vec::new(),
            queue: waiting.pop_front().unwrap_or_default().into(),
            waiting,
            probe: None,
            stage: SessionStage::Group(0),
            taken: 0,
            tried: Vec::new(),
            costly: 0,
            has_begun: false,
            shrinks_left: if shrinks { MAX_SHRINK_TRIALS } else { 0 },
        }
    }

    /// A solver that loses most of the first group, without hanging, is at last given `probe`, a trial
    /// of another kind, to see whether it was written for those. It counts in no group.
    pub(super) fn with_probe(self, probe: A::Trial) -> Self {
        Self { probe: Some(probe), ..self }
    }

    /// The next trials; none once the report is final. Batches start small and grow as all goes well.
    pub fn next_batch(&self) -> Vec<A::Trial> {
        self.queue.iter().take(self.taken.clamp(1, MAX_BATCH)).cloned().collect()
    }

    /// Takes the result of the batch's first trial, and says whether the rest of the batch still stands.
    pub fn record(&mut self, attempt: A) -> bool {
        let Some(trial) = self.queue.pop_front() else { return false };
        let cases = A::cases(&trial);
        self.tried.push(trial);
        self.taken += 1;
        self.costly += usize::from(attempt.is_costly());
        self.has_begun |= !attempt.never_began();
        let goes_on = match self.stage {
            SessionStage::Group(group) => self.count(attempt, group, cases),
            SessionStage::Shrinking => self.shrink(&attempt),
            SessionStage::Probing => {
                self.report.won_probe = attempt.fault().is_none().then_some(attempt);
                false
            }
        };
        if !goes_on {
            self.refill();
        }
        goes_on
    }

    /// Notes a failure that was not recorded, since a second run of its trial passed.
    pub fn record_unrepeated(&mut self, failure: Unrepeated) {
        self.report.unrepeated.push(failure);
    }

    /// Whether `attempt` would be kept, and so may be the failure that the report shows.
    pub fn would_keep(&self, attempt: &A) -> bool {
        match self.stage {
            SessionStage::Group(_) => self.new_examples(attempt).next().is_some(),
            SessionStage::Shrinking => self.like_the_failure(attempt).is_some(),
            SessionStage::Probing => false,
        }
    }

    /// Whether the rest of the batch is of no use after `attempt`, and need not be run.
    pub fn ends_batch(&self, attempt: &A) -> bool {
        attempt.is_costly() || (self.stage == SessionStage::Shrinking && self.would_keep(attempt))
    }

    pub fn progress(&self) -> Progress<'_> {
        let groups = &self.report.groups;
        let sum = |groups: &[GroupTally]| groups.iter().map(|group| group.total).sum::<usize>();
        let (stage, done) = match self.stage {
            SessionStage::Group(index) => {
                (&groups[index].name[..], sum(&groups[..index]) + groups[index].played)
            }
            _ => ("shrinking", sum(groups)),
        };
        Progress { stage, done, total: sum(groups) }
    }

    /// What has been found so far.
    pub fn report(&self) -> &JudgeReport<A> {
        &self.report
    }

    /// `attempt` as an example of each cause of which it is the smallest yet.
    fn new_examples(&self, attempt: &A) -> impl Iterator<Item = A> {
        let mut causes = attempt.losses();
        sort_by_number(&mut causes, |&cause| cause as u64);
        causes.dedup();
        causes.into_iter().filter_map(|cause| attempt.example_of(cause)).filter(|new| {
            !self.examples.iter().any(|known| known.fault() == new.fault() && known.weight() <= new.weight())
        })
    }

    /// Shrinking keeps to the cause in the headline.
    fn like_the_failure(&self, attempt: &A) -> Option<A> {
        attempt.example_of(self.report.cause()?)
    }

    /// Says whether the group goes on.
    fn count(&mut self, attempt: A, group: usize, cases: usize) -> bool {
        let tally = &mut self.report.groups[group];
        tally.played += cases;
        attempt.losses().into_iter().for_each(|cause| tally.count(cause, 1));
        let jumps = [attempt.slowest_jump(), self.report.slowest_jump.take()];
        self.report.slowest_jump = jumps.into_iter().flatten().max_by_key(|jump| jump.time);
        if attempt.fault().is_some() {
            for example in self.new_examples(&attempt).collect::<Vec<_>>() {
                self.examples.retain(|known| known.fault() != example.fault());
                self.examples.push(example);
            }
            let causes = self.report.all_groups().causes;
            let lost_to =
                |cause: Option<FailureCause>| causes.iter().find(|it| Some(it.0) == cause).map(|it| it.1);
            let commonest = self.examples.iter().min_by_key(|it| (Reverse(lost_to(it.fault())), it.weight()));
            self.report.failure = commonest.cloned();
        }
        !attempt.is_costly() && !self.queue.is_empty()
    }

    /// Says whether the search among the queued trials goes on.
    fn shrink(&mut self, attempt: &A) -> bool {
        self.shrinks_left -= 1;
        let Some(smaller) = self.like_the_failure(attempt) else {
            return !attempt.is_costly() && !self.queue.is_empty();
        };
        let larger = self.report.failure.replace(smaller);
        self.report.shrunk_from = self.report.shrunk_from.take().or(larger);
        false
    }

    fn refill(&mut self) {
        self.taken = 0;
        self.queue.clear();
        if let SessionStage::Group(group) = self.stage {
            let is_worthwhile = self.has_begun && self.costly < MAX_COSTLY_GROUPS;
            if let Some(trials) = self.waiting.pop_front().filter(|_| is_worthwhile) {
                (self.stage, self.queue) = (SessionStage::Group(group + 1), trials.into());
                return;
            }
            self.probe.take_if(|_| self.costly > 0 || !self.report.loses_most_of_first_group());
            (self.stage, self.costly) = (SessionStage::Shrinking, 0);
        }
        if self.stage == SessionStage::Shrinking {
            self.queue_smaller();
        }
        if self.queue.is_empty() {
            self.stage = SessionStage::Probing;
            self.queue.extend(self.probe.take());
        }
    }

    fn queue_smaller(&mut self) {
        let budget = if self.costly < MAX_COSTLY_SHRINKS { self.shrinks_left } else { 0 };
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
