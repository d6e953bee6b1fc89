//! A judge's session, driven by the recordings of jobs.

use super::coverage::Coverage;
use super::job::{Recorded, SolverTask};
use super::recording::Recording;
use crate::Fault;
use crate::judge::{JumpTime, Session, Unrepeated};

pub struct Judging<A: Recorded> {
    pub session: Session<A>,
    pub coverage: Coverage,
    /// The next trial's first run, which failed or was slow. As in the terminal, the second one counts.
    first_attempt: Option<A>,
    /// Hangs take long, so once one has come back, the others are believed.
    has_hung_twice: bool,
    /// Of the failures that the report may show.
    recordings: Vec<(A::Trial, Recording)>,
}

impl<A: Recorded> Judging<A> {
    pub fn new(session: Session<A>) -> Self {
        Self {
            session,
            coverage: Coverage::default(),
            first_attempt: None,
            has_hung_twice: false,
            recordings: Vec::new(),
        }
    }

    /// None once the report is final.
    pub fn tasks(&self) -> Result<Vec<SolverTask>, Fault> {
        let count = if self.first_attempt.is_some() { 1 } else { usize::MAX };
        self.session.next_batch().iter().take(count).map(A::task).collect()
    }

    pub fn record(&mut self, recordings: Vec<Recording>, statement_lines: &[u32]) {
        let is_slow = |jump: Option<&JumpTime>| jump.is_some_and(JumpTime::is_over_limit);
        for (trial, recording) in self.session.next_batch().into_iter().zip(recordings) {
            let attempt = A::judge(trial.clone(), &recording);
            let is_kept = self.session.would_keep(&attempt);
            let is_first_slow = is_slow(attempt.slowest_jump().as_ref())
                && !is_slow(self.session.report().slowest_jump.as_ref());
            match self.first_attempt.take().map(|first| first.fault()) {
                None if (is_kept || is_first_slow) && !(attempt.is_costly() && self.has_hung_twice) => {
                    self.first_attempt = Some(attempt);
                    return;
                }
                Some(Some(cause)) if attempt.fault().is_none() => {
                    let trial = trial.to_string();
                    self.session.record_unrepeated(Unrepeated { trial, cause, was_parallel: false });
                }
                Some(_) => self.has_hung_twice |= attempt.is_costly(),
                None => {}
            }
            let progress = self.session.progress();
            if progress.done < progress.total {
                self.coverage.record(statement_lines, &recording.ran, attempt.fault().is_some());
            }
            self.recordings.extend(is_kept.then_some((trial, recording)));
            if !self.session.record(attempt) {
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
