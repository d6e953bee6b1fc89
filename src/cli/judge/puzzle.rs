//! What the terminal needs of a puzzle: its trials, how one is put to a solver, and how a failure is shown.

use std::time::Duration;

use super::args::{Common, FileNames};
use super::output::FailureDetails;
use super::process::Patience;
use super::program::SolverProgram;
use crate::cli::Failure;
use crate::judge::fix::Fixable;
use crate::judge::{Attempt, JudgeReport, Session};

pub trait Puzzle: Sync {
    type Attempt: Fixable<Trial: Sync> + PartialEq + Send + Sync;

    fn common(&self) -> &Common;
    fn files(&self) -> FileNames;
    /// A new session, with the trials that the command line asks for.
    fn session(&self) -> Session<Self::Attempt>;
    fn play(
        &self,
        program: &SolverProgram,
        trial: &TrialOf<Self>,
        options: &RunOptions,
    ) -> Result<SolverRun<Self::Attempt>, Failure>;
    /// None if the solver passed. `solver` is its command or source file, with its arguments.
    fn details(
        &self,
        report: &JudgeReport<Self::Attempt>,
        solver: &[String],
    ) -> Result<Option<FailureDetails>, Failure>;
    /// A sentence on other options that may suit the solver. `text` is its source and its stderr.
    fn suggestion(&self, _report: &JudgeReport<Self::Attempt>, _text: &str) -> Option<String> {
        None
    }
}

pub type TrialOf<P> = <<P as Puzzle>::Attempt as Attempt>::Trial;

/// How a solver is started.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// In a process of its own.
    Fresh,
    /// In a runtime that is kept running, where the language and the puzzle have one.
    Warm,
}

#[derive(Clone, Copy)]
pub struct RunOptions<'a> {
    pub start: Start,
    /// The time for each jump or file, in place of the command line's and of the usual limits.
    pub timeout: Option<Duration>,
    /// Variables for the solver's environment, with no tab or newline in them. Warm Java gets them as
    /// system properties.
    pub env: &'a [(String, String)],
    /// Says whether the result is no longer needed. The run then ends as if its time had run out.
    pub is_abandoned: &'a dyn Fn() -> bool,
}

impl<'a> RunOptions<'a> {
    pub fn new(start: Start) -> Self {
        Self { start, timeout: None, env: &[], is_abandoned: &|| false }
    }

    /// How long to wait where the limit is otherwise `usual`.
    pub fn patience(&self, usual: Duration) -> Patience<'a> {
        Patience { time: self.timeout.unwrap_or(usual), is_abandoned: self.is_abandoned }
    }
}

pub struct SolverRun<A> {
    pub attempt: A,
    pub stderr: String,
    /// Sentences on how the solver may have to be started.
    pub advice: Vec<String>,
    /// How it was in fact started.
    pub start: Start,
}
