//! What came of pressing Run. It names its code, and is shown only beside that code.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::coverage::LineLosses;
use super::job::Recorded;
use super::judging::Judging;
use super::recording::{LineError, Recording};
use super::trace::{CodeAtJump, CodeId, CodeTrace};
use crate::app::bomb::SolverNotes;
use crate::judge::bomb::Played;
use crate::judge::maze::Answered;
use crate::judge::{Attempt, GroupTally, stderr};
use crate::maze::code_jam;

/// Characters of debug output for a game, and as many of variables. With more, it could not be stored.
const MAX_NOTED: usize = 100_000;
const MAX_VARIABLES: usize = 40;
const MAX_VALUE_LENGTH: usize = 200;
const MAX_LOG_LENGTH: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Verdict {
    pub has_passed: bool,
    /// The headline first.
    pub sentences: Vec<String>,
    pub notes: Vec<String>,
    pub groups: Vec<GroupLine>,
    /// What the compiler said, or what a maze solver read and wrote.
    pub log: String,
    pub error: Option<LineError>,
    pub losses: Vec<LineLosses>,
    /// Whether the solver seems to be written for the other hints.
    pub wants_other_hints: bool,
    /// The step of the maze tab's history, for a verdict on what was on screen.
    pub step: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct GroupLine {
    pub name: String,
    pub summary: String,
    /// None until it is played to its end, or a case is lost.
    pub passed: Option<bool>,
}

impl GroupLine {
    pub fn of(group: &GroupTally) -> Self {
        let is_decided = group.lost() > 0 || group.played == group.total;
        Self {
            name: group.name.clone(),
            summary: group.summary(),
            passed: is_decided.then(|| group.lost() == 0),
        }
    }
}

impl Verdict {
    pub fn of<A: Recorded>(judging: &Judging<A>) -> Self {
        let report = judging.session.report();
        let mut verdict = Self {
            has_passed: report.failure.is_none(),
            sentences: vec![report.verdict()],
            notes: report.notes().into_iter().chain(report.timing()).collect(),
            groups: report.groups.iter().map(GroupLine::of).collect(),
            losses: judging.coverage.by_line(),
            ..Self::default()
        };
        if let Some((failure, recording)) = judging.failure() {
            verdict.sentences.push(explain(failure, recording).join(" "));
            verdict.error = recording.end.error();
        }
        verdict
    }

    pub fn failed(sentence: String) -> Self {
        Self { sentences: vec![sentence], ..Self::default() }
    }

    pub fn with_log(self, log: &str) -> Self {
        Self { log: shortened(log.trim_end(), MAX_LOG_LENGTH), ..self }
    }
}

fn explain(attempt: &impl Attempt, recording: &Recording) -> Vec<String> {
    attempt.sentences().into_iter().chain(recording.end.sentence()).collect()
}

/// The input, and the right and the wrong answer for the case that is shown.
pub fn transcript(answered: &Answered, recording: &Recording) -> String {
    let Some((wrong, maze)) = answered.first_wrong() else { return String::new() };
    let parts = [
        ("It wrote", wrong.printed.join("\n")),
        ("The right answer", code_jam::output([(wrong.case, maze)])),
        ("It read", answered.trial.input().unwrap_or_default()),
        ("Its debug output", recording.log()),
    ];
    let parts = parts.iter().filter(|(_, text)| !text.is_empty());
    let parts =
        parts.map(|(title, text)| format!("{title}\n{}\n\n", shortened(text.trim_end(), MAX_LOG_LENGTH / 5)));
    parts.collect()
}

fn shortened(text: &str, length: usize) -> String {
    text.char_indices().nth(length).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// The first few, up to [`MAX_NOTED`].
fn noted<T>(items: impl Iterator<Item = T>, weight: impl Fn(&T) -> usize) -> Vec<T> {
    let mut total = 0;
    let fits = |item: &T| {
        total += weight(item);
        total <= MAX_NOTED
    };
    items.take_while(fits).collect()
}

pub fn solver_notes(played: &Played, recording: &Recording, code: CodeId) -> SolverNotes {
    let jumps = recording.turns.iter().map(|turn| {
        let variables = turn.variables.iter().take(MAX_VARIABLES);
        let variables = variables.map(|(name, value)| (name.clone(), shortened(value, MAX_VALUE_LENGTH)));
        CodeAtJump { line: turn.line, variables: variables.collect() }
    });
    let debug = recording.debug.iter().map(|text| stderr::excerpt(text));
    SolverNotes {
        sentences: explain(played, recording),
        blamed_jump: played.blamed_jump(),
        debug: noted(debug, |lines| 3 + lines.iter().map(|line| line.len() + 3).sum::<usize>()),
        trace: Some(CodeTrace {
            code,
            jumps: noted(jumps, CodeAtJump::weight),
            error: recording.end.error(),
        }),
    }
}
