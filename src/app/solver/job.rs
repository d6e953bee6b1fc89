//! What the page's workers are asked to run, and what they tell of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::language::PageLanguage;
use super::recording::lines::MAX_STEPS;
use super::recording::{Gap, Recording, RunNote};
use crate::Fault;
use crate::judge::bomb::{BombTrial, Played, Referee};
use crate::judge::maze::{Answered, MazeTrial};
use crate::judge::{Attempt, limits};
use crate::link::{BombLink, Mode};

/// How much longer than its limit a solver gets before its worker is ended. Most are stopped from within.
const GRACE_MS: u32 = 1500;
/// How long a worker may spend on reading variables, which is not counted against the solver.
const RECORDING_MS: u32 = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolverJob {
    pub language: PageLanguage,
    pub code: String,
    pub tasks: Vec<SolverTask>,
    /// If set, the lines that run are recorded, and this many are kept.
    pub max_steps: Option<u32>,
    /// Whether the code is one of many that are tried, so that a quick build matters more than a helpful one.
    pub is_draft: bool,
    /// Whether to note the line of each jump.
    pub inspects: bool,
    /// Whether each note is sent at once. Many at a time is quicker, but a hang loses the last of them.
    pub is_live: bool,
    /// A worker that makes no jump and ends no task for this long has hung.
    pub patience_ms: u32,
}

/// One run, from a clean start.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolverTask {
    pub is_game: bool,
    /// A game's link, or else all of the input.
    pub input: String,
    /// For the first jump, or else for the whole run.
    pub first_time_ms: u32,
    /// For each later jump.
    pub time_ms: u32,
    /// For each jump, or else for the whole run. More is a flood.
    pub max_output: usize,
    /// Environment variables, each a name and a value.
    pub env: Vec<(String, String)>,
}

/// A job ends with the first of these that is not progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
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
    },
    /// The page lacks something that the code needs. That may show at the build, or in any run.
    CannotRun {
        gap: Gap,
    },
    /// With the notes of the first few tasks.
    Ran {
        notes: Vec<RunNote>,
        /// Whether the worker had to be ended.
        has_hung: bool,
    },
}

impl SolverJob {
    /// A lone task is likely to be shown, so it is watched closely.
    pub fn new(language: PageLanguage, code: String, tasks: Vec<SolverTask>, has_hung: bool) -> Self {
        let is_alone = tasks.len() == 1;
        let inspects = is_alone && tasks[0].is_game;
        let is_live = is_alone || has_hung;
        let patience_ms = tasks.iter().map(|task| task.first_time_ms).max().unwrap_or(0) + GRACE_MS;
        Self { language, code, tasks, max_steps: None, is_draft: false, inspects, is_live, patience_ms }
    }

    /// Runs one task, and records its lines. A long run is made twice, to find its end and to record it.
    pub fn recording(language: PageLanguage, code: String, task: SolverTask) -> Self {
        Self {
            language,
            code,
            max_steps: Some(MAX_STEPS),
            is_draft: false,
            inspects: false,
            is_live: true,
            patience_ms: 2 * task.first_time_ms + RECORDING_MS,
            tasks: vec![task],
        }
    }

    /// Of its first few tasks. Unless the job was live, the notes do not say which of them hung.
    pub fn recordings(&self, notes: Vec<RunNote>, has_hung: bool) -> Vec<Recording> {
        let (mut recordings, unfinished) = Recording::gather(notes);
        if has_hung && self.is_live {
            recordings.push(unfinished);
        }
        recordings.truncate(self.tasks.len());
        recordings
    }
}

fn milliseconds(time: Duration) -> u32 {
    u32::try_from(time.as_millis()).unwrap_or(u32::MAX)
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
        Ok(SolverTask {
            is_game: true,
            input,
            first_time_ms: milliseconds(limits::FIRST_JUMP),
            time_ms: milliseconds(limits::LATER_JUMP),
            max_output: limits::LONGEST_LINE,
            env: Vec::new(),
        })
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
        let time_ms = milliseconds(limits::time_for_file(&input));
        let max_output = limits::output_for_file(trial);
        Ok(SolverTask { is_game: false, input, first_time_ms: time_ms, time_ms, max_output, env: Vec::new() })
    }

    fn judge(trial: MazeTrial, recording: &Recording) -> Self {
        Self::new(trial, recording.answer(), recording.end.stop())
    }

    fn is_of(&self, trial: &MazeTrial) -> bool {
        self.trial == *trial
    }
}
