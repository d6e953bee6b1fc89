//! A fix as the user is told of it, in the same words in the terminal and on the page.

use std::ops::Range;

use diffy::{DiffOptions, HunkRange};

use super::MAX_SOURCE_BYTES;
use crate::words::{counted, grouped};

/// What runs of the changed source have shown. All counts are of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It wins the `judged` cases of a verdict, and `new` ones that the search did not use.
    WinsAll { judged: usize, new: usize },
    /// Of the `judged` cases, it loses fewer than half as many as before. Neither among those nor among
    /// the `new` ones does it lose one that was won.
    WinsMost { judged: usize, new: usize, lost_before: usize, lost_after: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub original: String,
    /// The whole source, mended.
    pub text: String,
    pub proof: Proof,
    /// What the puzzle calls a case.
    pub(super) case: &'static str,
}

impl Fix {
    /// The lines of the original that change, from 1. A new line counts as the one that it follows.
    pub fn lines(&self) -> Vec<usize> {
        changed_lines(&self.original, &self.text)
    }

    /// A unified diff of the file `name`.
    pub fn diff(&self, name: &str) -> String {
        DiffOptions::new()
            .set_original_filename(name.to_owned())
            .set_modified_filename(name.to_owned())
            .create_patch(&self.original, &self.text)
            .to_string()
    }

    /// Says where the fix is and what it achieves, but not what it is.
    pub fn sentence(&self) -> String {
        let places: Vec<String> = self.lines().iter().map(|line| format!("line {line}")).collect();
        let place = match &places[..] {
            [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
            _ => places.concat(),
        };
        let number = |cases: usize| grouped(cases as u64);
        match self.proof {
            Proof::WinsAll { judged, new } => format!(
                "There is a fix, on {place}. With it the solver wins all {}, and {} new ones.",
                counted(judged as u64, self.case),
                number(new)
            ),
            Proof::WinsMost { judged, new, lost_before, lost_after } => format!(
                "There is a partial fix, on {place}. With it the solver wins {} of the {} that it lost, and still \
                 loses {}. It loses none that it won, of these {} or of {} new ones.",
                number(lost_before - lost_after),
                counted(lost_before as u64, self.case),
                number(lost_after),
                number(judged),
                number(new)
            ),
        }
    }
}

/// What to say when a search of `source` has ended with no fix, after `tried` changes.
pub fn no_fix_sentence(source: &str, tried: usize) -> String {
    if source.len() > MAX_SOURCE_BYTES {
        return format!(
            "No fix was looked for, since the source has more than {} bytes.",
            grouped(MAX_SOURCE_BYTES as u64)
        );
    }
    format!(
        "No fix was found: {} tried.",
        counted(tried as u64, "small change") + if tried == 1 { " was" } else { " were" }
    )
}

/// A run of lines that differs, as indexes from 0 in the original and in the changed source.
struct ChangedRun {
    old: Range<usize>,
    new: Range<usize>,
}

fn changed_runs(original: &str, changed: &str) -> Vec<ChangedRun> {
    // A diff counts lines from 1, and gives an empty range the number of the line before it.
    let indexes = |range: HunkRange| {
        if range.is_empty() { range.range() } else { range.start() - 1..range.end() - 1 }
    };
    let patch = DiffOptions::new().set_context_len(0).create_patch(original, changed);
    patch
        .hunks()
        .iter()
        .map(|hunk| ChangedRun { old: indexes(hunk.old_range()), new: indexes(hunk.new_range()) })
        .collect()
}

pub fn changed_lines(original: &str, changed: &str) -> Vec<usize> {
    let mut lines = Vec::new();
    for ChangedRun { old, .. } in changed_runs(original, changed) {
        if old.is_empty() {
            lines.push(old.start.max(1));
        } else {
            lines.extend(old.start + 1..=old.end);
        }
    }
    lines.dedup();
    lines
}

/// The sources that lie between `original` and `changed`: each has one run of changed lines put back.
pub fn with_one_change_undone(original: &str, changed: &str) -> Vec<String> {
    let old_lines: Vec<&str> = original.split_inclusive('\n').collect();
    let new_lines: Vec<&str> = changed.split_inclusive('\n').collect();
    let mut sources = Vec::new();
    for ChangedRun { old, new } in changed_runs(original, changed) {
        if let (Some(before), Some(restored), Some(after)) =
            (new_lines.get(..new.start), old_lines.get(old), new_lines.get(new.end..))
        {
            sources.push([before, restored, after].concat().concat());
        }
    }
    sources.retain(|source| source != original);
    sources
}
