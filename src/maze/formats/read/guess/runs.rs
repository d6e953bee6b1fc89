//! Runs of lines that may hold a maze, and the blank lines that may lie within one.

use std::ops::Range;

use crate::maze::formats::read::cells::TextLine;
use crate::maze::formats::read::cells::line::length;

/// The runs of lines whose indices are `wanted`. A blank line or a heading never is.
pub fn runs(lines: &[TextLine], wanted: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if !line.is_blank() && line.heading().is_none() && wanted(index) {
            match runs.last_mut() {
                Some(run) if run.end == index => run.end += 1,
                _ => runs.push(index..index + 1),
            }
        }
    }
    runs
}

/// Blank lines, and the runs on either side of them.
pub struct Break<'a> {
    pub above: &'a [TextLine<'a>],
    pub blank: &'a [TextLine<'a>],
    pub below: &'a [TextLine<'a>],
}

impl Break<'_> {
    pub fn last_above(&self) -> &TextLine<'_> {
        &self.above[self.above.len() - 1]
    }

    /// A corridor that runs straight from a west gap to an east one is a blank line, and so is the
    /// space between two drawings. It is the corridor if a part cannot stand alone, if its spaces were
    /// kept, or if the part above has no other opening and a door to it.
    pub fn is_corridor(&self) -> bool {
        let [blank] = self.blank else { return false };
        let top = &self.above[0];
        let last = self.last_above();
        let next = &self.below[0];
        let is_too_short = self.above.len() == 1 || self.below.len() == 1;
        let has_kept_spaces =
            blank.text.chars().filter(|&c| !is_separator(c)).count() > length(last.trimmed()) / 2;
        let is_closed = || !has_gap(top) && self.above.iter().all(|line| width(line) == width(top));
        width(last) == width(next)
            && (is_too_short || has_kept_spaces || ((has_gap(last) || has_gap(next)) && is_closed()))
    }
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '\t')
}

/// An empty cell takes no room, so a spreadsheet's rows are measured by their separators.
fn width(line: &TextLine) -> usize {
    match line.content().matches(is_separator).count() {
        0 => length(line.content()),
        separators => separators,
    }
}

fn has_gap(line: &TextLine) -> bool {
    line.content().contains(' ') || line.content().split(is_separator).any(str::is_empty)
}

/// Joins each run to the one before it if only blank lines part them and it `continues` that one.
pub fn join(
    lines: &[TextLine],
    runs: Vec<Range<usize>>,
    continues: impl Fn(&Break) -> bool,
) -> Vec<Range<usize>> {
    let mut joined: Vec<Range<usize>> = Vec::new();
    for run in runs {
        if let Some(last) = joined.last_mut() {
            let blank = &lines[last.end..run.start];
            if blank.iter().all(TextLine::is_blank)
                && continues(&Break { above: &lines[last.clone()], blank, below: &lines[run.clone()] })
            {
                last.end = run.end;
                continue;
            }
        }
        joined.push(run);
    }
    joined
}

/// The lines just above and below the one at `index`.
pub fn beside<'a>(lines: &'a [TextLine<'a>], index: usize) -> impl Iterator<Item = &'a TextLine<'a>> {
    [index.checked_sub(1), Some(index + 1)].into_iter().filter_map(|index| lines.get(index?))
}

/// The lines that are not blank.
pub fn drawn<'a, 'b>(lines: &'a [TextLine<'b>]) -> Vec<&'a TextLine<'b>> {
    lines.iter().filter(|line| !line.is_blank()).collect()
}

/// Says what became of the blank `lines` of a maze, which could as well part two mazes.
pub fn note_on_blanks(lines: &[TextLine], fate: &str) -> Option<String> {
    let first = lines.iter().find(|line| line.is_blank())?.number;
    Some(format!("Blank lines within the maze, from line {first} on, were {fate}."))
}

/// Whether only a few blank lines and a fence part line `start` from a heading.
pub fn is_headed(lines: &[TextLine], start: usize) -> bool {
    const MOST_BETWEEN: usize = 8;
    let mut above = lines[..start].iter().rev().take(MOST_BETWEEN);
    above
        .find(|line| !line.is_blank() && !line.content().starts_with("```"))
        .is_some_and(|line| line.heading().is_some())
}
