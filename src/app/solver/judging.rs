//! A judge's session, driven by the recordings of jobs.

use std::collections::BTreeSet;

use super::job::{Recorded, SolverTask};
use super::recording::{Recording, RunFault};
use crate::Fault;
use crate::judge::Session;

pub struct Judging<A: Recorded> {
    pub session: Session<A>,
    /// The faults that a runtime caught, and that did not end their runs.
    pub warnings: BTreeSet<RunFault>,
    /// The recordings of the failures that the report may show.
    recordings: Vec<(A::Trial, Recording)>,
}

impl<A: Recorded> Judging<A> {
    pub fn new(session: Session<A>) -> Self {
        Self { session, warnings: BTreeSet::new(), recordings: Vec::new() }
    }

    /// The next trials to run; none once the report is final.
    pub fn tasks(&self) -> Result<Vec<SolverTask>, Fault> {
        self.session.next_batch().iter().map(A::task).collect()
    }

    pub fn is_finished(&self) -> bool {
        self.session.next_batch().is_empty()
    }

    /// Takes the recordings of the first few of [`Self::tasks`].
    pub fn record(&mut self, recordings: Vec<Recording>) {
        for (trial, recording) in self.session.next_batch().into_iter().zip(recordings) {
            self.warnings.extend(&recording.warnings);
            let attempt = A::judge(trial.clone(), &recording);
            let is_kept = self.session.would_keep(&attempt);
            let batch_stands = self.session.record(attempt);
            if self.session.wants_replay() {
                return;
            }
            if is_kept {
                self.recordings.push((trial, recording));
            }
            if !batch_stands {
                return;
            }
        }
    }

    /// The failure that the report shows, and its recording.
    pub fn failure(&self) -> Option<(&A, &Recording)> {
        let failure = self.session.report().failure.as_ref()?;
        let (_, recording) = self.recordings.iter().rfind(|(trial, _)| failure.is_of(trial))?;
        Some((failure, recording))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let progress = self.session.progress();
        progress.done as f64 / progress.total.max(1) as f64
    }
}
