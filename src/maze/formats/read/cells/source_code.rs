//! The rows of a grid that stands in source code: in strings, or in arrays.
//!
//! Every range here is one of bytes in a line.

use std::ops::Range;

use super::line::{has_word, is_punctuation};

/// A string that is opened on one line and goes on below it.
#[derive(Clone, Copy)]
pub struct LongString {
    /// Where its text begins on the first line.
    pub start: usize,
    pub quote: char,
    /// Whether it is C++'s `R"(…)"`.
    has_parentheses: bool,
}

impl LongString {
    /// The string that `line` opens and does not close.
    pub fn opened_by(line: &str) -> Option<Self> {
        let at = memchr::memchr3(b'"', b'\'', b'`', line.as_bytes())?;
        let (code, rest) = line.split_at(at);
        let quote = rest.chars().next()?;
        let text = rest.trim_start_matches(quote);
        let is_triple = rest.len() - text.len() == 3 && quote != '`';
        let is_single = rest.len() - text.len() == 1 && quote != '\'';
        // Languages put letters before the quote: `r#"`, `R"`, `f"`, `@"`.
        let before = code.strip_suffix("r#").or(code.strip_suffix(['r', 'R', 'f', 'b', '@'])).unwrap_or(code);
        let is_value = before.trim_end().ends_with(['=', '(', ':']) || before.trim() == "return";
        let opens = if is_triple { is_value || before.trim().is_empty() } else { is_single && is_value };
        if !opens || text.contains(quote) {
            return None;
        }
        let has_parentheses = code.ends_with('R') && text.starts_with('(');
        Some(Self { start: line.len() - text.len() + usize::from(has_parentheses), quote, has_parentheses })
    }

    /// What a `line` of the string holds, without the closing quote or an escape at its end.
    pub fn row(self, line: &str) -> &str {
        let mut row = line;
        if let Some((inside, _)) = line.split_once(self.quote) {
            row = inside.strip_suffix(')').filter(|_| self.has_parentheses).unwrap_or(inside);
        }
        row = row.strip_suffix('\\').unwrap_or(row);
        row.strip_suffix("\\n").unwrap_or(row)
    }
}

/// The rows in the strings of `line`, if they are of one length and only code stands around them.
pub fn strings(line: &str) -> Option<Vec<Range<usize>>> {
    let quote = char::from(line.as_bytes()[memchr::memchr2(b'"', b'\'', line.as_bytes())?]);
    let quotes: Vec<usize> = line.match_indices(quote).map(|(at, _)| at).collect();
    let mut strings: Vec<Range<usize>> = quotes.chunks_exact(2).map(|pair| pair[0] + 1..pair[1]).collect();
    // A string before a colon is the name of what follows.
    strings.retain(|string| !line[string.end + 1..].trim_start().starts_with(':'));
    let first = strings.first()?.clone();
    let last = strings.last()?.clone();

    let is_row = |string: &Range<usize>| {
        let text = &line[string.clone()];
        // Words and decimals in quotes are the cells of one row.
        let is_cell = has_word(text) || (text.contains('.') && text.parse::<f64>().is_ok());
        text.chars().count() > 2
            && text.chars().count() == line[first.clone()].chars().count()
            && (strings.len() == 1 || !is_cell)
    };
    let fits = quotes.len().is_multiple_of(2)
        && is_code_before(&line[..first.start - 1])
        && strings.windows(2).all(|pair| line[pair[0].end..pair[1].start].chars().all(is_between_values))
        && is_code_after(&line[last.end..])
        && strings.iter().all(is_row);
    fits.then(|| strings.iter().flat_map(|string| between_line_breaks(line, string.clone())).collect())
}

/// The parts of `string` between each `\n` and the next.
fn between_line_breaks(line: &str, string: Range<usize>) -> Vec<Range<usize>> {
    const BREAK: &str = "\\n";
    let mut rows = Vec::new();
    let mut start = string.start;
    for row in line[string].split_terminator(BREAK) {
        rows.push(start..start + row.len());
        start += row.len() + BREAK.len();
    }
    rows
}

/// The insides of the innermost arrays of `line`, if only code stands around them.
pub fn arrays(line: &str) -> Option<Vec<Range<usize>>> {
    memchr::memchr2(b']', b'}', line.as_bytes())?;
    let mut arrays: Vec<Range<usize>> = Vec::new();
    let mut start = None;
    for (at, c) in line.char_indices() {
        match c {
            '[' | '{' => start = Some(at + 1),
            ']' | '}' => {
                if let Some(start) = start.take().filter(|&start| is_list(&line[start..at])) {
                    arrays.push(start..at);
                }
            }
            _ => {}
        }
    }
    // Beside a table, a lone array is something else, such as the place of the start.
    let are_neighbours =
        |one: &Range<usize>, other: &Range<usize>| line[one.end..other.start].chars().all(is_punctuation);
    let tables: Vec<Range<usize>> =
        arrays.chunk_by(are_neighbours).filter(|table| table.len() > 1).flatten().cloned().collect();
    if !tables.is_empty() {
        arrays = tables;
    }
    let before = &line[..arrays.first()?.start - 1];
    let after = &line[arrays.last()?.end..];
    (is_code_before(before) && (arrays.len() > 1 || is_code_after(after))).then_some(arrays)
}

/// Whether the inside of a pair of brackets is a list of values, and no index or record.
fn is_list(inside: &str) -> bool {
    let is_spaced_numbers =
        || inside.split_whitespace().filter(|word| word.parse::<f64>().is_ok()).count() > 2;
    !inside.contains("\":") && (inside.contains(',') || is_spaced_numbers())
}

fn is_between_values(c: char) -> bool {
    is_punctuation(c) || c == '+'
}

/// Whether a value can follow `code`: a name with its `=`, a call, a label or a comment.
fn is_code_before(code: &str) -> bool {
    code.chars().all(is_between_values)
        || ["=", "(", "[", "{", ":", "[]", "<<", "*/"].iter().any(|end| code.trim_end().ends_with(end))
}

/// Whether `code` can follow a value: punctuation, and then perhaps a call or a comment.
fn is_code_after(code: &str) -> bool {
    let rest = code.trim_start_matches(is_between_values);
    let is_call = rest.strip_prefix('.').is_some_and(|name| name.starts_with(char::is_alphabetic));
    rest.is_empty() || is_call || ["//", "/*", "#", "<<", "\\"].iter().any(|start| rest.starts_with(start))
}
