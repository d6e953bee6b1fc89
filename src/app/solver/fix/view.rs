//! What the panel shows of a fix. At first that is only its line, so that the learner can still think.

use diffy::{DiffOptions, Line};
use serde::Serialize;
use tsify::Tsify;

use super::{FixEvent, FixFinder, FixState};
use crate::app::event::Event;
use crate::app::solver::SolverEvent;
use crate::app::solver::code::CodeId;
use crate::app::widgets::Action;
use crate::judge::fix::Fix;

/// The unchanged lines that are shown around a change.
const CONTEXT_LINES: usize = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FixView {
    pub stage: FixStage,
    pub sentence: String,
    /// Empty until the user asks to see the fix.
    pub diff: Vec<DiffLine>,
    pub actions: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FixStage {
    Searching,
    Found,
    NotFound,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct DiffLine {
    pub kind: DiffLineKind,
    /// In the code as it is now. A line that the fix adds has none.
    pub number: Option<usize>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DiffLineKind {
    Kept,
    Removed,
    Added,
}

impl FixFinder {
    /// None unless a search was made for this `code`.
    pub fn view(&self, code: CodeId) -> Option<FixView> {
        let (_, state) = self.state.as_ref().filter(|(searched, _)| *searched == code)?;
        let only = |label: &str, event| vec![Action::new(label, Event::Solver(SolverEvent::Fix(event)))];
        Some(match state {
            FixState::Searching { search, .. } => FixView {
                stage: FixStage::Searching,
                sentence: search.progress_sentence(),
                diff: Vec::new(),
                actions: only("Give up", FixEvent::Stop),
            },
            FixState::Found { fix, is_shown } => FixView {
                stage: FixStage::Found,
                sentence: fix.sentence(),
                diff: if *is_shown { diff_lines(fix) } else { Vec::new() },
                actions: if *is_shown {
                    only("Apply", FixEvent::Apply)
                } else {
                    only("Show the fix", FixEvent::Show)
                },
            },
            FixState::NotFound(sentence) => FixView {
                stage: FixStage::NotFound,
                sentence: sentence.clone(),
                diff: Vec::new(),
                actions: Vec::new(),
            },
        })
    }
}

/// The panel is narrow, so the indentation that all the lines share is left out.
fn diff_lines(fix: &Fix) -> Vec<DiffLine> {
    let patch = DiffOptions::new().set_context_len(CONTEXT_LINES).create_patch(&fix.original, &fix.text);
    let mut lines = Vec::new();
    for hunk in patch.hunks() {
        let mut numbers = hunk.old_range().range();
        for line in hunk.lines() {
            let (kind, number, text) = match line {
                Line::Context(text) => (DiffLineKind::Kept, numbers.next(), text),
                Line::Delete(text) => (DiffLineKind::Removed, numbers.next(), text),
                Line::Insert(text) => (DiffLineKind::Added, None, text),
            };
            lines.push(DiffLine { kind, number, text: text.trim_end().into() });
        }
    }
    let indentation = |line: &DiffLine| line.text.find(|character| character != ' ' && character != '\t');
    let shared = lines.iter().filter_map(indentation).min().unwrap_or(0);
    for line in &mut lines {
        line.text.drain(..shared.min(line.text.len()));
    }
    lines
}
