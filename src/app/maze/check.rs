//! Checking a program's output against the file or the maze on screen.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::cases::{CaseSet, MAX_KEPT_BYTES, MAX_LISTED};
use super::event::MazeEvent;
use super::jobs::MazeJob;
use super::timeline::Timeline;
use super::view::action;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::job::{Job, JobHost, Worker};
use crate::app::widgets::{Action, StatusLine, Tone};
use crate::judge::maze::compare;
use crate::link::maze_answer;
use crate::maze::MAX_EDITED_ROOMS;
use crate::words::{counted, grouped};
use crate::{Fault, FaultKind};

/// More output than this is slow in a text box.
const MAX_SHOWN_OUTPUT: usize = 100_000;

#[derive(Default)]
pub struct OutputCheck {
    output: Rc<str>,
    /// Another window's output, which is stored again for as long as this one has none.
    shared_output: Rc<str>,
    state: State,
}

#[derive(Default)]
enum State {
    #[default]
    NoOutput,
    NoInput,
    /// `is_awaited` if the user has just given the output, so that the verdict is to come into view.
    Running {
        cases: CaseSet,
        is_awaited: bool,
    },
    /// The error is a sentence.
    Done {
        cases: CaseSet,
        result: Result<Verdict, String>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Verdict {
    case_count: usize,
    wrong_count: usize,
    /// The first [`MAX_LISTED`] of the wrong cases.
    mismatches: Vec<Mismatch>,
}

/// A case that a program's output gets wrong.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mismatch {
    pub index: usize,
    sentence: String,
    /// A link to the maze with the wrong walls marked, unless the maze is too large for that.
    pub link: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CheckView {
    /// Empty if the output is too long to show, which the placeholder then says.
    pub output: String,
    pub placeholder: String,
    pub verdict: StatusLine,
    pub mismatches: Vec<Action>,
}

impl OutputCheck {
    /// With output that was stored. It is checked once a maze is on screen.
    pub fn restored(output: Rc<str>) -> Self {
        Self { output, ..Self::default() }
    }

    /// Takes note of the output that another window has stored.
    pub fn merge(&mut self, output: Rc<str>) {
        if output != self.output {
            self.shared_output = output;
        }
    }

    pub fn output_to_store(&self) -> Rc<str> {
        let can_store = |output: &&Rc<str>| !output.is_empty() && output.len() <= MAX_KEPT_BYTES;
        [&self.output, &self.shared_output].into_iter().find(can_store).cloned().unwrap_or_default()
    }

    pub fn is_too_large_to_store(&self) -> bool {
        self.output.len() > MAX_KEPT_BYTES
    }

    pub fn set_output(&mut self, output: String, timeline: &Timeline, context: &mut Context) {
        self.output = output.into();
        self.start(timeline, context);
        if let State::Running { is_awaited, .. } = &mut self.state {
            *is_awaited = true;
        }
    }

    /// Checks the output again, unless the verdict holds for the maze that has arrived. A file's
    /// verdict holds for all of its cases, and a lone maze's holds while it shows the wrong answer.
    pub fn maze_arrived(&mut self, timeline: &Timeline, context: &mut Context) {
        let revision = timeline.revision();
        let still_holds = match &self.state {
            State::NoOutput | State::NoInput => false,
            State::Running { cases, .. } | State::Done { cases, .. } => {
                let is_on_screen = |wrong: &Mismatch| {
                    wrong.link.is_some() && wrong.link.as_deref() == revision.link.as_deref()
                };
                let shows_answer =
                    matches!(cases, CaseSet::Link(_)) && self.mismatches().iter().any(is_on_screen);
                shows_answer || revision.case_set(timeline.model()).as_ref() == Some(cases)
            }
        };
        if !self.output.is_empty() && !still_holds {
            self.start(timeline, context);
        }
    }

    fn start(&mut self, timeline: &Timeline, context: &mut Context) {
        context.cancel_job(Worker::MazeCheck);
        if self.output.trim().is_empty() {
            self.state = State::NoOutput;
        } else if let Some(cases) = timeline.revision().case_set(timeline.model()) {
            let job = MazeJob::Check { cases: cases.clone(), output: self.output.clone() };
            context.start_job(Worker::MazeCheck, &Job::Maze(job), cases.blob());
            self.state = State::Running { cases, is_awaited: false };
        } else {
            self.state = State::NoInput;
        }
    }

    /// Takes the worker's verdict, or the sentence with which it failed.
    pub fn finish(&mut self, result: Result<Verdict, String>, context: &mut Context) {
        let State::Running { cases, is_awaited } = &self.state else { return };
        if *is_awaited {
            context.emit(Effect::Reveal { id: "check-result" });
        }
        self.state = State::Done { cases: cases.clone(), result };
        context.announce(self.status().text);
    }

    pub fn mismatches(&self) -> &[Mismatch] {
        match &self.state {
            State::Done { result: Ok(verdict), .. } => &verdict.mismatches,
            _ => &[],
        }
    }

    fn status(&self) -> StatusLine {
        match &self.state {
            State::NoOutput | State::Running { .. } => StatusLine::default(),
            State::NoInput => {
                StatusLine::new(Tone::Bad, "Open the input file, or complete both walks, first.")
            }
            State::Done { result: Err(sentence), .. } => StatusLine::new(Tone::Bad, sentence),
            State::Done { result: Ok(verdict), .. } => {
                let all = counted(verdict.case_count as u64, "case");
                if verdict.wrong_count == 0 {
                    return StatusLine::new(Tone::Good, format!("Right: {all} checked."));
                }
                let wrong = grouped(verdict.wrong_count as u64);
                StatusLine::new(Tone::Bad, format!("Wrong in {wrong} of {all}. Choose one to see its walls."))
            }
        }
    }

    pub fn view(&self, timeline: &Timeline) -> CheckView {
        let case = timeline.revision().case.as_ref();
        let mut mismatches = Vec::new();
        for (place, mismatch) in self.mismatches().iter().enumerate() {
            let number = case.map_or(1, |case| case.number_of(mismatch.index));
            let label = format!("Case #{number}: {}", mismatch.sentence);
            mismatches.push(action(label, MazeEvent::ShowMismatch(place)));
        }
        let (output, placeholder) = if self.output.len() <= MAX_SHOWN_OUTPUT {
            (self.output.to_string(), "Case #1:".into())
        } else {
            (String::new(), format!("{}: too many to show.", counted(self.output.len() as u64, "character")))
        };
        CheckView { output, placeholder, verdict: self.status(), mismatches }
    }
}

/// The worker's half: compares `output` with the right answer to `cases`.
pub fn run(cases: &CaseSet, output: &str, host: &dyn JobHost) -> Result<Verdict, Fault> {
    let mut mazes = Vec::new();
    for (_, maze) in cases.mazes(host)? {
        mazes.push(maze.map_err(|fault| {
            let message = format!("No output can be right while the input has a bad case: {fault}");
            Fault::new(FaultKind::Unreadable, message)
        })?);
    }
    let wrong_cases = compare(&mazes, output);
    let mut mismatches = Vec::new();
    for wrong in wrong_cases.iter().take(MAX_LISTED) {
        let index = wrong.case - 1;
        let has_link = mazes[index].size.area() <= MAX_EDITED_ROOMS;
        let link = has_link.then(|| maze_answer(&mazes[index], wrong.answer.as_deref()));
        mismatches.push(Mismatch { index, sentence: wrong.sentence.clone(), link });
    }
    Ok(Verdict { case_count: mazes.len(), wrong_count: wrong_cases.len(), mismatches })
}
