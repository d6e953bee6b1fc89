//! All that a solver did in one run, put together from its worker's notes.

mod fault;
mod gap;
pub mod lines;

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use self::fault::RunFault;
pub use self::gap::Gap;
#[cfg(test)]
pub use self::gap::GapKind;
use self::lines::LineRecording;
use crate::judge::{Stop, stderr};

/// The name of stdout among the files that a solver writes.
const STDOUT: &str = "";

/// One thing that a solver did. A worker that hangs is ended, so it tells each as it happens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RunNote {
    Debug(String),
    Turn(SolverTurn),
    /// Stdout has no name.
    Output {
        name: String,
        text: String,
        appends: bool,
    },
    /// A fatal one ends the run, in place of `End`.
    Fault(RunFault),
    End(RunEnd),
    /// A [`LineRecording`] as JSON, which crosses from JavaScript far faster than its records would.
    Lines(String),
    /// A run's last note.
    Done,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording {
    pub turns: Vec<SolverTurn>,
    /// Stderr before each turn, and then after the last.
    pub debug: Vec<String>,
    /// What was written, by the name of its file.
    outputs: BTreeMap<String, String>,
    /// The faults that did not end the run.
    pub warnings: Vec<RunFault>,
    /// Only a job made by `SolverJob::recording` has them.
    pub lines: Option<Rc<LineRecording>>,
    pub end: RunEnd,
}

/// A line of a game's output.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct SolverTurn {
    pub answer: String,
    pub ms: f64,
    /// Of the code that wrote it.
    pub line: Option<u32>,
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
    Ended,
    Crash,
    /// A run that is never heard to end was late.
    #[default]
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
    pub fn stop(&self) -> Stop {
        let place = self.line.map(|line| format!(" (line {line})")).unwrap_or_default();
        match self.kind {
            RunEndKind::Ended => Stop::Ended,
            RunEndKind::Crash => Stop::Crash(format!("{}{place}", self.text)),
            RunEndKind::Late if self.text.is_empty() => self.line.map_or(Stop::Silent, Stop::Looping),
            RunEndKind::Late => Stop::Unfinished(self.text.clone()),
            RunEndKind::ReadAgain => Stop::ReadAgain,
            RunEndKind::Flood => Stop::Flood,
        }
    }

    /// What the judge's own sentence leaves out: the line.
    pub fn sentence(&self) -> Option<String> {
        match (self.kind, self.line?) {
            (RunEndKind::Late, line) if !self.text.is_empty() => Some(Stop::loop_sentence(line)),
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
    /// The runs that the notes tell of to their end, and what they tell of the next.
    pub fn gather(notes: Vec<RunNote>) -> (Vec<Self>, Self) {
        let mut whole = Vec::new();
        let mut next = Self::default();
        for note in notes {
            match note {
                RunNote::Debug(text) => {
                    next.debug.resize(next.turns.len() + 1, String::new());
                    next.debug[next.turns.len()] += &text;
                }
                RunNote::Turn(turn) => next.turns.push(turn),
                RunNote::Output { name, text, appends } => {
                    let content = next.outputs.entry(name).or_default();
                    if !appends {
                        content.clear();
                    }
                    *content += &text;
                }
                RunNote::Fault(fault) if fault.is_fatal => {
                    let text = format!("it {}", fault.kind.action());
                    next.end = RunEnd { kind: RunEndKind::Crash, text, line: fault.line };
                }
                RunNote::Fault(fault) => next.warnings.push(fault),
                RunNote::Lines(json) => next.lines = LineRecording::from_json(&json).map(Rc::new),
                RunNote::End(end) => next.end = end,
                RunNote::Done => whole.push(std::mem::take(&mut next)),
            }
        }
        (whole, next)
    }

    /// A solver may write its answer to one place and a log to another, so what looks like an answer
    /// comes first, and a file before stdout.
    fn answer_file(&self) -> Option<(&String, &String)> {
        let written = self.outputs.iter().filter(|(_, text)| !text.is_empty());
        written.max_by_key(|(name, text)| (text.trim_start().starts_with("Case"), !name.is_empty()))
    }

    pub fn answer(&self) -> &str {
        self.answer_file().map_or("", |(_, text)| text)
    }

    /// As much of the answer as had been written before a step of `lines`. In a game, that is the jumps.
    pub fn answer_before(&self, step: usize) -> String {
        let file = self.answer_file().map_or(STDOUT, |(name, _)| name);
        self.lines.as_ref().map(|lines| lines.output_before(step, file)).unwrap_or_default()
    }

    /// A maze solver's debug output. Stdout is part of it if the answer went to a file.
    pub fn log(&self) -> String {
        let is_in_file = self.answer_file().is_some_and(|(name, _)| !name.is_empty());
        let stdout = self.outputs.get(STDOUT).filter(|_| is_in_file);
        let texts = stdout.into_iter().chain(&self.debug);
        texts.flat_map(|text| stderr::excerpt(text)).collect::<Vec<_>>().join("\n")
    }
}
