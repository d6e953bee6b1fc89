//! The order of trials: group by group, then ever smaller ones than the failure to be shown.
//!
//! Results count strictly in that order, as if the trials ran one at a time. So a batch is only a
//! look ahead, and the verdict is the same however many of its trials run at once. A doubtful result
//! does not count yet: the session hands out its trial again, by the rule in [`super::replay`].

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::replay::{Conditions, Replays, Ruling};
use super::{Attempt, GroupTally, JudgeReport, Suite};
use crate::bomb::bit_length;

const MAX_BATCH: usize = 64;
/// A hang or a flood ends its group, and this many of them end all groups.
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
    waiting_groups: VecDeque<Vec<A::Trial>>,
    probe: Option<A::Trial>,
    stage: SessionStage,
    queue: VecDeque<A::Trial>,
    /// How many trials have been counted since the queue was filled.
    taken: usize,
    tried: Vec<A::Trial>,
    /// The hangs and floods among the groups, and later among the smaller trials.
    costly_failures: usize,
    /// True once the solver has begun to answer in some trial.
    has_begun: bool,
    shrinks_left: usize,
    replays: Replays<A>,
}

impl<A: Attempt> Session<A> {
    /// A session over `groups`, none of which is empty.
    pub(super) fn of(groups: Vec<Group<A::Trial>>, suite: Suite, shrinks: bool) -> Self {
        let tally = |group: &Group<A::Trial>| GroupTally {
            name: group.name.clone(),
            total: group.trials.iter().map(A::cases).sum(),
            ..GroupTally::default()
        };
        let report = JudgeReport::new(suite, groups.iter().map(tally).collect());
        let mut waiting_groups: VecDeque<_> = groups.into_iter().map(|group| group.trials).collect();
        Self {
            report,
            examples: Vec::new(),
            queue: waiting_groups.pop_front().unwrap_or_default().into(),
            waiting_groups,
            probe: None,
            stage: SessionStage::Group(0),
            taken: 0,
            tried: Vec::new(),
            costly_failures: 0,
            has_begun: false,
            shrinks_left: if shrinks { MAX_SHRINK_TRIALS } else { 0 },
            replays: Replays::new(),
        }
    }

    /// A solver that loses most of the first group, without hanging, is at last given `probe`, a trial
    /// of another kind, to see whether it was written for those. The probe counts in no group.
    pub(super) fn with_probe(self, probe: A::Trial) -> Self {
        Self { probe: Some(probe), ..self }
    }

    /// The trials of all groups, in order. The session must not have begun.
    pub fn trials(&self) -> Vec<A::Trial> {
        self.queue.iter().chain(self.waiting_groups.iter().flatten()).cloned().collect()
    }

    /// The next trials; none once the report is final. Batches start small and grow as all goes well.
    pub fn next_batch(&self) -> Vec<A::Trial> {
        let length = if self.wants_replay() { 1 } else { self.taken.clamp(1, MAX_BATCH) };
        self.queue.iter().take(length).cloned().collect()
    }

    /// True if the last run did not count. The next batch is then its trial, which must be played
    /// alone and from a fresh start.
    pub fn wants_replay(&self) -> bool {
        self.replays.is_awaited()
    }

    /// Takes the result of the batch's first trial, which had the machine to itself. Says whether the
    /// rest of the batch still stands; if not, ask for the next batch.
    pub fn record(&mut self, attempt: A) -> bool {
        self.record_run(attempt, Conditions::Alone)
    }

    /// As [`Self::record`], for a driver that may play several trials at once. After a replay, the
    /// answer is about the rest of the batch that the replay has interrupted.
    pub fn record_run(&mut self, attempt: A, conditions: Conditions) -> bool {
        let is_doubtful = self.is_doubtful(&attempt, conditions);
        let Some(trial) = self.queue.front() else { return false };
        match self.replays.rule_on(trial, &attempt, conditions, is_doubtful) {
            Ruling::PlayAgain => return false,
            Ruling::CountsInsteadOf(failure) => self.report.unrepeated.push(failure),
            Ruling::Counts => {}
        }
        self.count(attempt)
    }

    /// Whether `attempt`, as a first run, would have to be played again.
    pub fn is_doubtful(&self, attempt: &A, conditions: Conditions) -> bool {
        self.replays.is_doubtful(attempt, conditions, self.would_keep(attempt), &self.report)
    }

    /// Whether `attempt` would be kept, and so may be the failure that the report shows.
    pub fn would_keep(&self, attempt: &A) -> bool {
        match self.stage {
            SessionStage::Group(_) => !self.new_examples(attempt).is_empty(),
            SessionStage::Shrinking => self.as_example_of_headline(attempt).is_some(),
            SessionStage::Probing => false,
        }
    }

    /// Whether the rest of the batch is of no use after `attempt`, and need not be run.
    pub fn ends_batch(&self, attempt: &A) -> bool {
        attempt.is_costly() || (self.stage == SessionStage::Shrinking && self.would_keep(attempt))
    }

    pub fn progress(&self) -> Progress<'_> {
        let groups = &self.report.groups;
        let cases_in = |groups: &[GroupTally]| groups.iter().map(|group| group.total).sum::<usize>();
        let total = cases_in(groups);
        match self.stage {
            SessionStage::Group(index) => {
                let done = cases_in(&groups[..index]) + groups[index].played;
                Progress { stage: &groups[index].name, done, total }
            }
            _ => Progress { stage: "shrinking", done: total, total },
        }
    }

    /// What has been found so far.
    pub fn report(&self) -> &JudgeReport<A> {
        &self.report
    }

    /// Counts `attempt` as the result of the queue's first trial, and says whether the queue still stands.
    fn count(&mut self, attempt: A) -> bool {
        let Some(trial) = self.queue.pop_front() else { return false };
        let cases = A::cases(&trial);
        self.tried.push(trial);
        self.taken += 1;
        if attempt.is_costly() {
            self.costly_failures += 1;
        }
        if !attempt.never_began() {
            self.has_begun = true;
        }
        let mut queue_stands = !attempt.is_costly() && !self.queue.is_empty();
        match self.stage {
            SessionStage::Group(group) => self.count_in_group(&attempt, group, cases),
            SessionStage::Shrinking => {
                self.shrinks_left -= 1;
                if let Some(smaller) = self.as_example_of_headline(&attempt) {
                    self.shrink_to(smaller);
                    queue_stands = false;
                }
            }
            SessionStage::Probing => self.report.won_probe = attempt.fault().is_none().then_some(attempt),
        }
        if !queue_stands {
            self.refill_queue();
        }
        queue_stands
    }

    fn count_in_group(&mut self, attempt: &A, group: usize, cases: usize) {
        let tally = &mut self.report.groups[group];
        tally.played += cases;
        for cause in attempt.losses() {
            tally.count(cause, 1);
        }
        self.report.runs.push(attempt.clone());
        let jumps = [attempt.slowest_jump(), self.report.slowest_jump.take()];
        self.report.slowest_jump = jumps.into_iter().flatten().max_by_key(|jump| jump.time);
        if attempt.fault().is_some() {
            for example in self.new_examples(attempt) {
                self.examples.retain(|known| known.fault() != example.fault());
                self.examples.push(example);
            }
            self.report.failure = self.example_of_commonest_cause().cloned();
        }
    }

    /// `attempt` as an example of each cause of which it is the smallest yet.
    fn new_examples(&self, attempt: &A) -> Vec<A> {
        let mut causes = attempt.losses();
        causes.sort();
        causes.dedup();
        let is_smallest = |new: &A| {
            self.examples.iter().all(|known| known.fault() != new.fault() || new.weight() < known.weight())
        };
        causes.into_iter().filter_map(|cause| attempt.example_of(cause)).filter(is_smallest).collect()
    }

    /// Of two causes that are equally common, the one with the smaller example is taken.
    fn example_of_commonest_cause(&self) -> Option<&A> {
        let all = self.report.all_groups();
        let losses = |example: &A| example.fault().map(|cause| all.lost_to(cause));
        self.examples.iter().min_by_key(|example| (Reverse(losses(example)), example.weight()))
    }

    /// Shrinking keeps to the cause in the headline.
    fn as_example_of_headline(&self, attempt: &A) -> Option<A> {
        attempt.example_of(self.report.cause()?)
    }

    fn shrink_to(&mut self, smaller: A) {
        let larger = self.report.failure.replace(smaller);
        if self.report.shrunk_from.is_none() {
            self.report.shrunk_from = larger;
        }
    }

    /// Queues the next group, or else smaller trials, or else the probe.
    fn refill_queue(&mut self) {
        self.taken = 0;
        self.queue.clear();
        if let SessionStage::Group(group) = self.stage {
            let is_worthwhile = self.has_begun && self.costly_failures < MAX_COSTLY_GROUPS;
            if is_worthwhile && let Some(trials) = self.waiting_groups.pop_front() {
                self.stage = SessionStage::Group(group + 1);
                self.queue = trials.into();
                return;
            }
            if self.costly_failures > 0 || !self.report.loses_most_of_first_group() {
                self.probe = None;
            }
            self.stage = SessionStage::Shrinking;
            self.costly_failures = 0;
        }
        if self.stage == SessionStage::Shrinking {
            self.queue_smaller_trials();
        }
        if self.queue.is_empty() {
            self.stage = SessionStage::Probing;
            if let Some(probe) = self.probe.take() {
                self.queue.push_back(probe);
            }
        }
    }

    fn queue_smaller_trials(&mut self) {
        let Some(failure) = &self.report.failure else { return };
        if self.shrinks_left == 0 || self.costly_failures >= MAX_COSTLY_SHRINKS {
            return;
        }
        for trial in failure.smaller() {
            let is_new = !self.tried.contains(&trial) && !self.queue.contains(&trial);
            if is_new && self.queue.len() < self.shrinks_left {
                self.queue.push_back(trial);
            }
        }
    }
}

/// Lengths below `length`: less by a half, a quarter and so on, down to less by one.
pub(super) fn shorter(length: u32) -> impl Iterator<Item = u32> {
    (1..bit_length(length)).map(move |halvings| length - (length >> halvings))
}
