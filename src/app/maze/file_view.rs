//! The card that lists the cases of the open file.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::cases::{CaseList, CaseOutcome, ChosenCase, MAX_LISTED};
use crate::app::widgets::{Select, StatusLine, Tone};
use crate::words::{counted, grouped};

/// The status tells this many sentences about the file, and this many of its bad cases.
const MAX_TOLD_NOTES: usize = 10;
const MAX_TOLD_CASES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FileView {
    pub name: String,
    pub status: StatusLine,
    pub cases: Select,
    pub is_case_edited: bool,
}

impl FileView {
    pub fn new(case: &ChosenCase) -> Option<Self> {
        let list = case.file.list.get()?;
        let mut options = Vec::new();
        for index in listed_range(case.index, list.cases.len()) {
            let edited = if case.edits.contains_key(&index) { " (edited)" } else { "" };
            let outcome = match outcome(case, list, index) {
                Ok(size) => size.to_string(),
                Err(sentence) => format!("✗ {sentence}"),
            };
            options.push((format!("Case #{}{edited}: {outcome}", case.number_of(index)), index.to_string()));
        }
        Some(Self {
            name: case.file.title().into(),
            status: status(case, list),
            cases: Select { options, value: case.index.to_string() },
            is_case_edited: case.is_edited(),
        })
    }
}

/// How the case at `index` reads, with the user's edit if it has one.
fn outcome<'a>(case: &'a ChosenCase, list: &'a CaseList, index: usize) -> &'a CaseOutcome {
    case.edits.get(&index).map_or(&list.cases[index].outcome, |edit| &edit.outcome)
}

/// The cases around the chosen one. The range moves by half its length, when the chosen case comes
/// within a quarter of its end.
fn listed_range(chosen: usize, count: usize) -> Range<usize> {
    let half = MAX_LISTED / 2;
    let first = ((chosen.min(count) + half / 2) / half).saturating_sub(1) * half;
    first..count.min(first + MAX_LISTED)
}

fn status(case: &ChosenCase, list: &CaseList) -> StatusLine {
    let suspects = list.bad.iter().chain(case.edits.keys()).copied();
    let bad: BTreeSet<usize> =
        suspects.filter(|&index| index < list.cases.len() && outcome(case, list, index).is_err()).collect();

    let mut summary = counted(list.cases.len() as u64, "case");
    if bad.is_empty() {
        summary += ", all read";
    } else {
        summary += &format!(", {} of them bad", grouped(bad.len() as u64));
    }
    if !case.edits.is_empty() {
        summary += &format!("; {} edited", grouped(case.edits.len() as u64));
    }

    let mut lines = vec![summary + "."];
    if list.cases.len() > MAX_LISTED {
        lines.push("The list moves on as you near its end.".into());
    }
    lines.extend(list.faults.iter().chain(&list.notes).take(MAX_TOLD_NOTES).cloned());
    for &index in bad.iter().take(MAX_TOLD_CASES) {
        if let Err(sentence) = outcome(case, list, index) {
            lines.push(format!("Case {}: {sentence}", case.number_of(index)));
        }
    }
    let tone = if bad.is_empty() && list.faults.is_empty() { Tone::Plain } else { Tone::Bad };
    StatusLine::new(tone, lines.join("\n"))
}
