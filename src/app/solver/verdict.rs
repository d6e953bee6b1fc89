//! What came of pressing Run. Each verdict names its code, and is shown only beside that code.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::code::{Code, CodeId, Slot};
use super::job::Recorded;
use super::judging::Judging;
use super::language::Problem;
use super::recording::{Gap, LineError, Recording, RunFault};
use super::workers::BuildError;
use crate::app::widgets::{StatusLine, Tone};
use crate::judge::diagnoses::Diagnosis;
use crate::judge::maze::Answered;
use crate::judge::{Attempt, GroupTally, Language};
use crate::link;
use crate::maze::code_jam;

/// In characters.
const MAX_LOG_LENGTH: usize = 10_000;
const MAX_LOG_PART_LENGTH: usize = 2000;
const MAX_KEPT_INPUT_LENGTH: usize = 20_000;
/// No maze of the judge's is larger. A larger one of the user's is not kept with its verdict.
const MAX_KEPT_ROOMS: u64 = 4096;
const MAX_WARNINGS: usize = 3;

/// It is stored as whether the solver passed, and as null if that is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Option<bool>", into = "Option<bool>")]
pub enum Outcome {
    Passed,
    #[default]
    Failed,
    /// The page lacks something, and the code is not to blame.
    CannotRun,
}

/// What a verdict is about, besides its code. It is stored as the step, if it has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Option<u32>", into = "Option<u32>")]
pub enum Subject {
    /// The judge's own cases, so it holds whatever is on screen.
    #[default]
    JudgesCases,
    /// The maze that is on its way to the screen, and has no step yet.
    NextMaze,
    /// What is on screen at this step of the maze tab's history.
    Step(u32),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Verdict {
    #[serde(rename = "has_passed")]
    pub outcome: Outcome,
    /// The headline, and then why: what went wrong in the smallest failure, or what the page lacks.
    pub sentences: Vec<String>,
    /// Faults that a runtime caught, and that did not end their runs.
    pub warnings: Vec<String>,
    /// The mistakes of design that the outputs have shown.
    pub diagnoses: Vec<Diagnosis>,
    pub notes: Vec<String>,
    /// Empty if the code never ran.
    pub groups: Vec<GroupLine>,
    /// What the compiler said, or what a maze solver read and wrote.
    pub log: String,
    pub error: Option<LineError>,
    /// Whether the solver seems to be written for the other hints.
    pub wants_other_hints: bool,
    pub wrong_maze: Option<WrongMaze>,
    #[serde(rename = "step")]
    pub subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct GroupLine {
    pub name: String,
    pub summary: String,
    /// None until it is played to its end, or a case is lost.
    pub passed: Option<bool>,
}

/// The maze that a verdict explains, and what the solver made of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WrongMaze {
    pub link: String,
    /// As in "3×5".
    pub size: String,
    /// What the solver printed for it, from its heading on.
    pub printed: Vec<String>,
    /// The file that it stood in, unless that is long. Some solvers fail only after an earlier case.
    pub input: Option<String>,
    /// Its number in that file, from 1.
    pub case: usize,
}

/// A sentence that stands in a verdict's place, while its code and its step are on screen.
struct Message {
    code: CodeId,
    step: Option<u32>,
    status: StatusLine,
}

/// The last verdict for each slot, and the last message.
#[derive(Default)]
pub struct Verdicts {
    by_slot: BTreeMap<Slot, (CodeId, Verdict)>,
    message: Option<Message>,
}

impl Verdicts {
    pub fn insert(&mut self, code: CodeId, verdict: Verdict) {
        self.message = None;
        self.by_slot.insert(code.slot, (code, verdict));
    }

    /// The verdict that holds for `code` at this step of the tab's history.
    pub fn of(&self, code: CodeId, step: u32) -> Option<&Verdict> {
        self.last(code.slot, step).filter(|(judged, _)| *judged == code).map(|(_, verdict)| verdict)
    }

    /// As [`Self::of`], for whichever code of `slot` was judged last.
    pub fn last(&self, slot: Slot, step: u32) -> Option<&(CodeId, Verdict)> {
        self.by_slot.get(&slot).filter(|(_, verdict)| match verdict.subject {
            Subject::JudgesCases | Subject::NextMaze => true,
            Subject::Step(judged) => judged == step,
        })
    }

    /// The maze that was on its way is now on screen, at this step.
    pub fn maze_arrived(&mut self, step: u32) {
        for (_, verdict) in self.by_slot.values_mut() {
            if verdict.subject == Subject::NextMaze {
                verdict.subject = Subject::Step(step);
            }
        }
    }

    pub fn set_message(&mut self, code: CodeId, step: Option<u32>, status: StatusLine) {
        self.message = Some(Message { code, step, status });
    }

    pub fn clear_message(&mut self) {
        self.message = None;
    }

    pub fn message(&self, code: CodeId, step: u32) -> Option<&StatusLine> {
        let message = self.message.as_ref()?;
        (message.code == code && message.step.is_none_or(|own| own == step)).then_some(&message.status)
    }

    pub fn saved(&self) -> Vec<(CodeId, Verdict)> {
        self.by_slot.values().cloned().collect()
    }

    /// Takes in the stored verdicts of the slots that have none.
    pub fn merge(&mut self, saved: Vec<(CodeId, Verdict)>) {
        for (code, verdict) in saved {
            self.by_slot.entry(code.slot).or_insert((code, verdict));
        }
    }
}

impl Verdict {
    pub fn of<A: Recorded>(judging: &Judging<A>) -> Self {
        let report = judging.session.report();
        let mut verdict = Self {
            outcome: if report.failure.is_none() { Outcome::Passed } else { Outcome::Failed },
            sentences: vec![report.verdict()],
            warnings: warnings(&judging.warnings),
            diagnoses: report.diagnoses(),
            notes: report.notes().into_iter().chain(report.timing()).collect(),
            groups: report.groups.iter().map(GroupLine::of).collect(),
            ..Self::default()
        };
        if let Some((failure, recording)) = judging.failure() {
            verdict.sentences.push(explain(failure, recording).join(" "));
            verdict.error = recording.end.error();
        }
        if verdict.error.is_none() {
            verdict.error = judging.warnings.iter().find_map(|fault| {
                Some(LineError { line: fault.line?, message: format!("Here it {}.", fault.kind.action()) })
            });
        }
        verdict
    }

    /// As [`Self::of`], with the maze that is explained and all that was read and written for it.
    pub fn of_mazes(judging: &Judging<Answered>) -> Self {
        let mut verdict = Self::of(judging);
        if let Some((answered, recording)) = judging.failure() {
            verdict.log = transcript(answered, recording);
            verdict.wrong_maze = WrongMaze::of(answered);
        }
        verdict
    }

    /// `reason` is a sentence, and `command` judges the code in a terminal.
    pub fn cannot_run(reason: &str, command: &str) -> Self {
        let sentences = vec!["Cannot run here.".into(), format!("{reason} In a terminal: {command}")];
        Self { outcome: Outcome::CannotRun, sentences, ..Self::default() }
    }

    /// For the file `solver`, in a `language` that the page has no runtime for.
    pub fn only_in_terminal(language: Language, problem: Problem, solver: &str) -> Self {
        Self::cannot_run(&format!("{} cannot run in the page.", language.name()), &problem.command(solver))
    }

    pub fn of_gap(gap: &Gap, slot: Slot) -> Self {
        let error = gap.line.map(|line| LineError { line, message: gap.reason() });
        Self { error, ..Self::cannot_run(&gap.reason(), &slot.command()) }
    }

    pub fn of_build_error(error: BuildError, code: &Code) -> Self {
        let BuildError { message, line, log } = error;
        // The end of the file counts as its last line.
        let last_line = code.text.trim_end().lines().count() as u32;
        let line = line.map(|line| line.min(last_line).max(1));
        let place = line.map(|line| format!(" (line {line})")).unwrap_or_default();
        let mut sentences =
            vec!["Failed: the code cannot run.".into(), format!("{}{place}.", message.trim_end_matches('.'))];
        if code.language().is_compiled_by_clang() {
            sentences.push(format!(
                "The page compiles with Clang, where CodinGame has gcc. If gcc takes this code, \
                 judge it in a terminal: {}",
                code.id.slot.command()
            ));
        }
        Self {
            sentences,
            log: shortened(log.trim_end(), MAX_LOG_LENGTH),
            error: line.map(|line| LineError { line, message }),
            ..Self::default()
        }
    }

    /// Whether the code ran at all.
    pub fn was_played(&self) -> bool {
        !self.groups.is_empty()
    }

    /// The verdict as it is shown. `preface` goes before its second sentence, to say which case that is about.
    pub fn status(&self, preface: &str) -> StatusLine {
        let mut lines = self.sentences.clone();
        if let Some(explanation) = lines.get_mut(1) {
            explanation.insert_str(0, preface);
        }
        lines.extend(self.warnings.iter().cloned());
        let tone = match self.outcome {
            Outcome::Passed => Tone::Good,
            Outcome::Failed => Tone::Bad,
            Outcome::CannotRun => Tone::Hint,
        };
        StatusLine::new(tone, lines.join("\n"))
    }
}

impl WrongMaze {
    fn of(answered: &Answered) -> Option<Self> {
        let (wrong, maze) = answered.first_wrong().filter(|(_, maze)| maze.size.area() <= MAX_KEPT_ROOMS)?;
        Some(Self {
            link: link::maze_answer(maze, wrong.answer.as_deref()),
            size: maze.size.to_string(),
            printed: wrong.printed.clone(),
            input: answered.trial.input().ok().filter(|input| input.len() <= MAX_KEPT_INPUT_LENGTH),
            case: wrong.case,
        })
    }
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

impl From<Option<bool>> for Outcome {
    fn from(has_passed: Option<bool>) -> Self {
        match has_passed {
            Some(true) => Self::Passed,
            Some(false) => Self::Failed,
            None => Self::CannotRun,
        }
    }
}

impl From<Outcome> for Option<bool> {
    fn from(outcome: Outcome) -> Self {
        (outcome != Outcome::CannotRun).then_some(outcome == Outcome::Passed)
    }
}

impl From<Option<u32>> for Subject {
    fn from(step: Option<u32>) -> Self {
        step.map_or(Self::JudgesCases, Self::Step)
    }
}

impl From<Subject> for Option<u32> {
    fn from(subject: Subject) -> Self {
        match subject {
            Subject::JudgesCases => None,
            // A maze that had not arrived is not stored, so no step may match.
            Subject::NextMaze => Some(u32::MAX),
            Subject::Step(step) => Some(step),
        }
    }
}

/// Why a case was lost, with the line at which the solver stopped.
pub fn explain(attempt: &impl Attempt, recording: &Recording) -> Vec<String> {
    attempt.sentences().into_iter().chain(recording.end.sentence()).collect()
}

/// A sentence for each of the first few `faults`.
pub fn warnings<'a>(faults: impl IntoIterator<Item = &'a RunFault>) -> Vec<String> {
    faults.into_iter().take(MAX_WARNINGS).map(|fault| format!("Warning: {}", fault.sentence())).collect()
}

/// The input, and the right and the wrong answer for the case that is shown.
fn transcript(answered: &Answered, recording: &Recording) -> String {
    let Some((wrong, maze)) = answered.first_wrong() else { return String::new() };
    let mut parts = Vec::new();
    for (title, text) in [
        ("It wrote", wrong.printed.join("\n")),
        ("The right answer", code_jam::output([(wrong.case, maze)])),
        ("It read", answered.trial.input().unwrap_or_default()),
        ("Its debug output", recording.log()),
    ] {
        if !text.is_empty() {
            parts.push(format!("{title}\n{}", shortened(text.trim_end(), MAX_LOG_PART_LENGTH)));
        }
    }
    parts.join("\n\n")
}

/// The first `length` characters of `text`, and an ellipsis if there are more.
pub fn shortened(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
