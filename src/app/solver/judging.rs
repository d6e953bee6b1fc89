//! A judge's session, driven by the recordings of jobs.

use super::coverage::Coverage;
use super::job::{Recorded, SolverTask};
use super::recording::Recording;
use crate::Fault;
use crate::judge::Session;

pub struct Judging<A: Recorded> {
    pub session: Session<A>,
    pub coverage: Coverage,
    /// Of the failures that the report may show.
    recordings: Vec<(A::Trial, Recording)>,
}

impl<A: Recorded> Judging<A> {
    pub fn new(session: Session<A>) -> Self {
        Self { session, coverage: Coverage::default(), recordings: Vec::new() }
    }

    /// None once the report is final.
    pub fn tasks(&self) -> Result<Vec<SolverTask>, Fault> {
        self.session.next_batch().iter().map(A::task).collect()
    }

    pub fn record(&mut self, recordings: Vec<Recording>, statement_lines: &[u32]) {
        for (trial, recording) in self.session.next_batch().into_iter().zip(recordings) {
            let attempt = A::judge(trial.clone(), &recording);
            let is_kept = self.session.would_keep(&attempt);
            let is_lost = attempt.fault().is_some();
            let progress = self.session.progress();
            let is_in_group = progress.done < progress.total;
            let batch_stands = self.session.record(attempt);
            if self.session.wants_replay() {
                return;
            }
            if is_in_group {
                self.coverage.record(statement_lines, &recording.ran, is_lost);
            }
            if is_kept {
                self.recordings.push((trial, recording));
            }
            if !batch_stands {
                return;
            }
        }
    }

    pub fn failure(&self) -> Option<(&A, &Recording)> {
        let failure = self.session.report().failure.as_ref()?;
        self.recordings
            .iter()
            .rfind(|(trial, _)| failure.is_of(trial))
            .map(|(_, recording)| (failure, recording))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let progress = self.session.progress();
        progress.done as f64 / progress.total.max(1) as f64
    }
}
