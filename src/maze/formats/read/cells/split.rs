//! A text as lines, freed from what wraps a maze in mail, HTML or source code.

use std::ops::{Range, RangeInclusive};

use super::characters::is_box;
use super::line::{LineKind, TextLine, length};
use super::source_code::{self, LongString};
use crate::maze::text;

/// Of a longer run of short blank lines the rest is left out, since a line takes far more memory
/// than its one byte. No grid has so many rows without a wall.
const MOST_BLANK_LINES: usize = 256;
const SHORT_LINE: usize = size_of::<TextLine>();

/// The lines of `text`, with one of [`LineKind::Walks`] for each run in `walks`. A heading is a line
/// of its own, and so is each row of an array.
pub fn split<'a>(text: &'a str, mut walks: &[RangeInclusive<usize>]) -> Vec<TextLine<'a>> {
    let mut sources = (1..).zip(text::lines(text).map(|(_, source)| source)).peekable();
    let mut lines: Vec<TextLine> = Vec::new();
    let mut is_after_quote = false;
    let mut blank_lines = 0;
    while let Some((number, source)) = sources.next() {
        let is_short_blank = source.len() < SHORT_LINE && source.trim_ascii().is_empty();
        blank_lines = if is_short_blank { blank_lines + 1 } else { 0 };
        if blank_lines > MOST_BLANK_LINES {
            continue;
        }

        // A lone > may be an arrow in a west gap.
        let is_in_quote = is_after_quote || sources.peek().is_some_and(|(_, next)| next.starts_with('>'));
        is_after_quote = source.starts_with('>');
        let mut start = if is_in_quote { source.len() - source.trim_start_matches('>').len() } else { 0 };

        let heading = heading(&source[start..]);
        if let Some((case, length)) = heading {
            let line = TextLine::new(number, start, &source[start..start + length]);
            lines.push(TextLine { kind: LineKind::Heading(case), ..line });
            start += length;
        }
        if let [run, rest @ ..] = walks
            && run.contains(&number)
        {
            lines.push(TextLine { kind: LineKind::Walks, ..TextLine::new(number, 0, "(walks)") });
            while sources.next_if(|(number, _)| run.contains(number)).is_some() {}
            walks = rest;
            continue;
        }
        if heading.is_some() && source[start..].trim().is_empty() {
            continue;
        }

        let part = without_markup(source, start);
        let next_walks = walks.first().map_or(usize::MAX, |run| *run.start());
        let below = sources.clone().take_while(|&(number, _)| number < next_walks);
        if let Some(rows) = long_string(number, source, part.clone(), below) {
            sources.nth(rows.len() - 2);
            lines.extend(rows);
        } else {
            push_rows(&mut lines, number, source, part);
        }
    }
    lines
}

/// The x and the length of a `Case #x:` at the start of `source`. Only a colon lets text follow it.
fn heading(source: &str) -> Option<(u32, usize)> {
    /// A heading may be decorated, but its number comes within so many bytes.
    const LONGEST_PREFIX: usize = 40;
    let first_digit = source.bytes().take(LONGEST_PREFIX).position(|byte| byte.is_ascii_digit())?;
    let (word, rest) = source.split_at(first_digit);
    let letters = word.bytes().filter(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase());
    if !letters.eq(*b"case") {
        return None;
    }
    let (number, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let case = number.parse::<i32>().ok()? as u32;
    // What follows may decorate it, unless it is the first line of a drawing.
    if !rest.contains(|c: char| c.is_alphanumeric() || "+|_".contains(c) || is_box(c)) {
        return Some((case, source.len()));
    }
    Some((case, source.len() - rest.strip_prefix(':')?.len()))
}

/// The part of `source` from `start` on that is no tag or comment sign.
fn without_markup(source: &str, start: usize) -> Range<usize> {
    const BEFORE: [&str; 5] = ["// ", "<pre>", "<code>", "<p>", "<tt>"];
    const AFTER: [&str; 6] = ["</p>", "</tt>", "</pre>", "</code>", "<br>", "<br/>"];
    let mut rest = &source[start..];
    for sign in BEFORE {
        rest = rest.trim_start().strip_prefix(sign).unwrap_or(rest);
    }
    let start = source.len() - rest.len();
    for sign in AFTER {
        rest = rest.trim_end().strip_suffix(sign).unwrap_or(rest);
    }
    start..start + rest.len()
}

/// The two or more lines of a string that opens in `part` of `source` and closes `below`.
fn long_string<'a>(
    number: usize,
    source: &'a str,
    part: Range<usize>,
    mut below: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Option<Vec<TextLine<'a>>> {
    let string = LongString::opened_by(&source[part.clone()])?;
    let all = below.clone();
    let last = below.position(|(_, line)| line.contains(string.quote) || heading(line).is_some())?;
    let inside: Vec<(usize, &str)> = all.take(last + 1).collect();
    if heading(inside[last].1).is_some() {
        return None;
    }
    let mut rows: Vec<TextLine> =
        inside.into_iter().map(|(number, line)| TextLine::new(number, 0, string.row(line))).collect();

    // The first row stands after the code, so it takes the indent of the others.
    let drawn = rows.iter().filter(|row| !row.is_blank()).map(|row| &*row.text);
    let indent =
        drawn.map(|row| &row[..row.len() - row.trim_start().len()]).min_by_key(|indent| indent.len());
    let start = part.start + string.start;
    let mut first = TextLine::new(number, length(&source[..start]), string.row(&source[start..part.end]));
    if let Some(indent) = indent.filter(|_| !first.is_blank()) {
        first.offset = first.offset.saturating_sub(indent.len());
        first.text.to_mut().insert_str(0, indent);
    }
    rows.insert(0, first);
    Some(rows)
}

/// Adds the rows in `part` of `source`: its strings, its arrays, or else all of it.
fn push_rows<'a>(lines: &mut Vec<TextLine<'a>>, number: usize, source: &'a str, part: Range<usize>) {
    let line = &source[part.clone()];
    let mut offset = length(&source[..part.start]);
    let Some(rows) = source_code::strings(line).or_else(|| source_code::arrays(line)) else {
        lines.push(TextLine::new(number, offset, line));
        return;
    };
    let mut counted = 0;
    for row in rows {
        offset += length(&line[counted..row.start]);
        counted = row.start;
        lines.push(TextLine::new(number, offset, &line[row]));
    }
}
