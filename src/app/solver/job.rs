//! What the page's workers are asked to run, and what they tell of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::language::PageLanguage;
use crate::Fault;
use crate::judge::bomb::{BombTrial, Played, Referee};
use crate::judge::maze::{Answered, MazeTrial};
use crate::judge::{Attempt, Stop};
use crate::link::{BombLink, Mode};

const JUMP_MS: u32 = 2000;
const FILE_MS: u32 = 6000;
const LETTERS_A_MS: usize = 100;
/// Output past twice the input and this much more is a flood.
const SPARE_OUTPUT: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SolverJob {
    pub language: PageLanguage,
    pub code: String,
    pub tasks: Vec<SolverTask>,
    /// Whether to note the statements that each task runs.
    pub covers: bool,
    /// Whether to note the line and the variables at each jump.
    pub inspects: bool,
}

/// One run, from a clean start.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolverTask {
    pub is_game: bool,
    /// A game's link, or else all of the input.
    pub input: String,
    /// For each jump, or else for the whole run.
    pub time_ms: u32,
    pub max_output: usize,
}

/// A job ends with the first of these that is not progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum JobNews {
    /// In bytes.
    Downloading {
        done: f64,
        total: f64,
    },
    Building,
    Running,
    DownloadFailed {
        cause: String,
    },
    /// The fault is not the solver's.
    RuntimeFailed {
        cause: String,
    },
    BuildFailed {
        message: String,
        line: Option<u32>,
        /// All that the compiler said.
        log: Option<String>,
        /// What the code needs, that only a terminal has.
        lacks: Option<String>,
    },
    /// With the first few tasks' recordings, at least one.
    Ran {
        recordings: Vec<Recording>,
        statement_lines: Vec<u32>,
    },
}

/// All that a solver did in one run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Recording {
    pub turns: Vec<SolverTurn>,
    /// What came after the last turn.
    pub debug: Vec<String>,
    pub outputs: Vec<WrittenFile>,
    pub end: RunEnd,
    /// The statements that ran.
    pub ran: Vec<usize>,
}

/// A line of a game's output.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct SolverTurn {
    pub debug: Vec<String>,
    pub answer: String,
    pub ms: f64,
    /// Of the code that wrote it.
    pub line: Option<u32>,
    pub variables: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct WrittenFile {
    /// Empty for stdout.
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct RunEnd {
    pub kind: RunEndKind,
    /// What it crashed with, or else the line of output that it left unfinished.
    pub text: String,
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RunEndKind {
    #[default]
    Ended,
    Crash,
    Late,
    ReadAgain,
    Flood,
}

/// A message for a line of the code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct LineError {
    pub line: u32,
    pub message: String,
}

impl RunEnd {
    fn stop(&self) -> Stop {
        let place = self.line.map(|line| format!(" (line {line})")).unwrap_or_default();
        match self.kind {
            RunEndKind::Ended => Stop::Ended,
            RunEndKind::Crash => Stop::Crash(format!("{}{place}", self.text)),
            RunEndKind::Late if self.text.is_empty() => Stop::Silent,
            RunEndKind::Late => Stop::Unfinished(self.text.clone()),
            RunEndKind::ReadAgain => Stop::ReadAgain,
            RunEndKind::Flood => Stop::Flood,
        }
    }

    /// What the judge's own sentence leaves out: the line.
    pub fn sentence(&self) -> Option<String> {
        match (self.kind, self.line?) {
            (RunEndKind::Late, line) => Some(format!("The loop on line {line} was still running.")),
            (RunEndKind::ReadAgain, line) => Some(format!("That read is on line {line}.")),
            _ => None,
        }
    }

    pub fn error(&self) -> Option<LineError> {
        let message = match self.kind {
            RunEndKind::Late => "This was still running when the time ran out.",
            RunEndKind::ReadAgain => "This reads again, but the last hint has had no answer.",
            _ => &self.text,
        };
        Some(LineError { line: self.line?, message: message.into() })
    }
}

impl Recording {
    /// A solver may write its answer to one place and a log to another, so what looks like an answer
    /// comes first, and a file before stdout.
    pub fn output(&self) -> Option<&WrittenFile> {
        let written = self.outputs.iter().filter(|output| !output.text.is_empty());
        written.max_by_key(|output| (output.text.trim_start().starts_with("Case"), !output.name.is_empty()))
    }
}

/// An attempt that a worker can make.
pub trait Recorded: Attempt {
    fn task(trial: &Self::Trial) -> Result<SolverTask, Fault>;
    fn judge(trial: Self::Trial, recording: &Recording) -> Self;
    fn is_of(&self, trial: &Self::Trial) -> bool;
}

impl Recorded for Played {
    fn task(trial: &BombTrial) -> Result<SolverTask, Fault> {
        let input = BombLink::new(trial.game, Mode::Replay, trial.bomb).write();
        Ok(SolverTask { is_game: true, input, time_ms: JUMP_MS, max_output: 0 })
    }

    fn judge(trial: BombTrial, recording: &Recording) -> Self {
        let mut referee = Referee::new(trial);
        for turn in &recording.turns {
            referee
                .hear_after(&turn.answer, Duration::try_from_secs_f64(turn.ms / 1000.0).unwrap_or_default());
        }
        referee.stop(recording.end.stop());
        referee.finish()
    }

    fn is_of(&self, trial: &BombTrial) -> bool {
        self.trial() == *trial
    }
}

impl Recorded for Answered {
    fn task(trial: &MazeTrial) -> Result<SolverTask, Fault> {
        let input = trial.input()?;
        let (time_ms, max_output) =
            (FILE_MS + (input.len() / LETTERS_A_MS) as u32, 2 * input.len() + SPARE_OUTPUT);
        Ok(SolverTask { is_game: false, input, time_ms, max_output })
    }

    fn judge(trial: MazeTrial, recording: &Recording) -> Self {
        Self::new(trial, recording.output().map_or("", |output| &output.text), recording.end.stop())
    }

    fn is_of(&self, trial: &MazeTrial) -> bool {
        self.trial == *trial
    }
}
