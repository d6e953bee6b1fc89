//! Runs of lines that may hold a maze, and the blank lines that may lie within one.

use std::ops::Range;

use super::lines::TextLine;

/// The runs of lines that are `wanted`. A blank line or a heading never is.
pub fn runs(lines: &[TextLine], wanted: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if !line.is_blank() && line.heading.is_none() && wanted(index) {
            match runs.last_mut() {
                Some(run) if run.end == index => run.end += 1,
                _ => runs.push(index..index + 1),
            }
        }
    }
    runs
}

/// Joins each run to the one before it if only blank lines part them and it `continues` that one.
/// That is told the lines above, the blank ones, and the lines below.
pub fn join(
    lines: &[TextLine],
    runs: Vec<Range<usize>>,
    continues: impl Fn(&[TextLine], &[TextLine], &[TextLine]) -> bool,
) -> Vec<Range<usize>> {
    let mut joined: Vec<Range<usize>> = Vec::new();
    for run in runs {
        match joined.last_mut() {
            Some(last)
                if lines[last.end..run.start].iter().all(TextLine::is_blank)
                    && continues(&lines[last.clone()], &lines[last.end..run.start], &lines[run.clone()]) =>
            {
                last.end = run.end;
            }
            _ => joined.push(run),
        }
    }
    joined
}

/// The lines that are not blank.
pub fn drawn<'a, 'b>(lines: &'a [TextLine<'b>]) -> Vec<&'a TextLine<'b>> {
    lines.iter().filter(|line| !line.is_blank()).collect()
}

/// Says what became of the blank `lines` of a maze, which could as well part two mazes.
pub fn note_on_blanks(lines: &[TextLine], role: &str) -> Option<String> {
    let first = lines.iter().find(|line| line.is_blank())?.number;
    Some(format!("Blank lines within the maze, from line {first} on, were {role}."))
}

/// Whether only blank lines and a fence part line `start` from a heading.
pub fn is_headed(lines: &[TextLine], start: usize) -> bool {
    let mut above = lines[..start].iter().rev().take(8);
    above
        .find(|line| !line.is_blank() && !line.content().starts_with(b"```"))
        .is_some_and(|line| line.heading.is_some())
}

/// A corridor that runs straight from a west gap to an east one is a blank line, and so is the
/// space between two drawings. It is the corridor if a part cannot stand alone, if its spaces were
/// kept, or if the part above has no other opening and a door to it.
pub fn is_corridor(above: &[TextLine], blank: &[TextLine], below: &[TextLine]) -> bool {
    let [blank] = blank else { return false };
    let (top, last, next) = (&above[0], &above[above.len() - 1], &below[0]);
    let is_separator = |byte: &u8| b",;\t".contains(byte);
    // An empty cell takes no room, so a spreadsheet's rows are measured by their separators.
    let width = |line: &TextLine| match line.content().iter().filter(|byte| is_separator(byte)).count() {
        0 => line.content().len(),
        separators => separators,
    };
    let has_gap = |line: &TextLine| {
        line.content().windows(2).any(|pair| pair[0] == b' ' || pair.iter().all(is_separator))
    };
    let is_closed = || !has_gap(top) && above.iter().all(|line| width(line) == width(top));
    width(last) == width(next)
        && (above.len() == 1
            || below.len() == 1
            || blank.source.bytes().filter(|byte| !is_separator(byte)).count() > last.bytes.len() / 2
            || ((has_gap(last) || has_gap(next)) && is_closed()))
}
