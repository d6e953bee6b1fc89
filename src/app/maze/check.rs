//! Checking a program's output against the file or the maze on screen.

use super::cases::{CaseSet, ChosenCase};
use super::jobs::{MazeJob, Mismatch};
use super::revision::Revision;
use super::state::{MazeTab, RevisionCause};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::job::{Job, Worker};
use crate::app::widgets::{StatusLine, Tone};
use crate::words::{counted, grouped};

impl MazeTab {
    /// A file's verdict holds for all of its cases. A lone maze's holds while it shows the answer.
    pub(super) fn check_if_stale(&mut self, context: &mut Context) {
        let shows_mismatch = matches!(self.check.cases, Some(CaseSet::Link(_)))
            && self
                .check
                .mismatches
                .iter()
                .any(|it| it.link.is_some() && it.link.as_deref() == self.revision().link.as_deref());
        let cases = self.case_set();
        if !self.check.output.is_empty() && !shows_mismatch && (cases.is_none() || cases != self.check.cases)
        {
            self.check_output(context);
        }
    }

    pub(super) fn check_output(&mut self, context: &mut Context) {
        self.check.cases = self.case_set();
        self.check.mismatches.clear();
        self.check.verdict = StatusLine::default();
        match self.check.cases.clone() {
            _ if self.check.output.trim().is_empty() => {}
            None => {
                self.check.verdict =
                    StatusLine::new(Tone::Bad, "Open the input file, or complete both walks, first.")
            }
            Some(cases) => {
                let blob = cases.blob();
                let job = MazeJob::Check { cases, output: self.check.output.clone() };
                return context.start_job(Worker::MazeCheck, &Job::Maze(job), blob);
            }
        }
        context.cancel_job(Worker::MazeCheck);
    }

    pub(super) fn checked(
        &mut self,
        cases: usize,
        wrong: usize,
        listed: Vec<Mismatch>,
        context: &mut Context,
    ) {
        let all = counted(cases as u64, "case");
        self.check.verdict = match wrong {
            0 => StatusLine::new(Tone::Good, format!("Right: {all} checked.")),
            _ => StatusLine::new(
                Tone::Bad,
                format!("Wrong in {} of {all}. Choose one to see its walls.", grouped(wrong as u64)),
            ),
        };
        self.check.mismatches = listed;
        context.announce(self.check.verdict.text.clone());
        if std::mem::take(&mut self.check.is_awaited) {
            context.emit(Effect::Reveal { id: "check-result" });
        }
    }

    /// Of the case on screen, if it is one of a file.
    pub fn case_index(&self) -> Option<usize> {
        self.revision().case.as_ref().map(|case| case.index)
    }

    /// Shows the case at `index` of the file on screen, or the lone maze, with a program's answer
    /// if `link` has it.
    pub fn show_mismatch(&mut self, index: usize, link: Option<&str>, context: &mut Context) {
        let case = self.revision().case.clone().map(|case| ChosenCase { index, has_answer: true, ..case });
        match (link, case) {
            (Some(link), case) => self.open_or_warn(
                Revision { case, ..Revision::of_link(link) },
                RevisionCause::Opened,
                context,
            ),
            (None, Some(case)) => self.open_case(case, context),
            (None, None) => {}
        }
        context.emit(Effect::Reveal { id: "maze-stages" });
    }
}
