//! A search's tries as jobs for the workers, and their news as its results.

use crate::app::solver::job::{JobNews, Recorded, SolverJob, SolverTask};
use crate::app::solver::language::PageLanguage;
use crate::judge::fix::{Fix, Fixable, Patience, SWITCHES_VARIABLE, Search, Try, TryResult};

/// With short patience. A sound solver takes a few milliseconds for either.
const SHORT_JUMP_MS: u32 = 100;
const SHORT_FILE_MS: u32 = 250;

/// A search on either puzzle.
pub trait PageSearch {
    fn jobs(&self) -> Vec<SolverJob>;
    /// Takes the news with which each of the jobs ended.
    fn record(&mut self, results: Vec<JobNews>);
    fn stop_trying(&mut self);
    fn is_over(&self) -> bool;
    fn tried(&self) -> usize;
    fn progress_sentence(&self) -> String;
    fn fix(&self) -> Option<&Fix>;
}

pub struct SearchInPage<A: Fixable> {
    pub search: Search<A>,
    pub language: PageLanguage,
    /// Whether the user's own code hung, so that a worker may well have to be ended.
    pub did_hang: bool,
}

impl<A: Fixable + Recorded> SearchInPage<A> {
    fn job(&self, one: &Try<A::Trial>) -> SolverJob {
        let mut tasks: Vec<SolverTask> = one.trials.iter().map_while(|trial| A::task(trial).ok()).collect();
        for task in &mut tasks {
            if one.patience == Patience::Short {
                task.time_ms = if task.is_game { SHORT_JUMP_MS } else { SHORT_FILE_MS };
                task.first_time_ms = task.time_ms;
            }
            if let Some(switches) = &one.program.switches {
                task.env.push((SWITCHES_VARIABLE.into(), switches.clone()));
            }
        }
        SolverJob {
            is_draft: one.program.switches.is_some(),
            inspects: false,
            is_live: self.did_hang,
            ..SolverJob::new(self.language, one.program.text.to_string(), tasks, self.did_hang)
        }
    }

    fn result(&self, one: &Try<A::Trial>, news: JobNews) -> TryResult<A> {
        match news {
            JobNews::BuildFailed { message, log, .. } => TryResult::NotBuilt { log: log.unwrap_or(message) },
            JobNews::Ran { notes, has_hung } => {
                let recordings = self.job(one).recordings(notes, has_hung);
                let played = one.trials.iter().zip(&recordings);
                TryResult::Played(
                    played.map(|(trial, recording)| A::judge(trial.clone(), recording)).collect(),
                )
            }
            _ => TryResult::Played(Vec::new()),
        }
    }
}

impl<A: Fixable + Recorded> PageSearch for SearchInPage<A> {
    fn jobs(&self) -> Vec<SolverJob> {
        self.search.batch().iter().map(|one| self.job(one)).collect()
    }

    fn record(&mut self, results: Vec<JobNews>) {
        let results =
            self.search.batch().iter().zip(results).map(|(one, news)| self.result(one, news)).collect();
        self.search.record(results);
    }

    fn stop_trying(&mut self) {
        self.search.stop_trying();
    }

    fn is_over(&self) -> bool {
        self.search.batch().is_empty()
    }

    fn tried(&self) -> usize {
        self.search.tried()
    }

    fn progress_sentence(&self) -> String {
        self.search.progress_sentence()
    }

    fn fix(&self) -> Option<&Fix> {
        self.search.fix()
    }
}
