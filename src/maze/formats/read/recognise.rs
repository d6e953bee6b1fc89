//! Which form a text is in, judged by its top left corner.

use super::art::{self, Posts};
use super::lines::{self, Line, Passage, is_punctuation};
use super::{blocks, hex, not_read};
use crate::Fault;
use crate::maze::formats::Form;
use crate::maze::walks;

const SAMPLE_LINES: usize = 500;
const SAMPLE_WIDTH: usize = 400;

/// Text that is not clearly anything else counts as walks, whose reader best explains a typo.
pub fn recognise(text: &str) -> Result<Form, Fault> {
    if let Some(kind) = file_kind(text) {
        return Err(not_read(kind));
    }
    let lines = &lines::split(text, SAMPLE_LINES, SAMPLE_WIDTH)[..];
    let walks: usize = lines.iter().map(|line| walks::count(line.source)).sum();

    // The path in 42's footer can look like a walk.
    if hex::has_footer_of_42(lines) {
        return Err(not_read(hex::SCHOOL_42));
    }
    // One alone may be a word in the title of a drawing.
    if walks > 1 {
        return Ok(Form::Walks);
    }
    let drawings = art::find(lines);
    let drawn = drawings.iter().flat_map(|drawing| &lines[drawing.clone()]);
    let mut posts = drawn.filter_map(|line| Posts::on(&line.bytes));
    if let Some(posts) = posts.nth(1) {
        return Ok(if posts.symbol == b'+' { Form::Ascii } else { Form::Micromouse });
    }

    let table = hex::find(lines)
        .into_iter()
        .max_by_key(ExactSizeIterator::len)
        .filter(|table| is_clearly_hex(lines, table));
    // Hex can be all 0 and 1 too, but only hex agrees with itself.
    let hex_rows = table
        .clone()
        .filter(|table| hex::is_consistent(&lines[table.clone()]))
        .map_or(0, |table| table.len());
    for grid in blocks::find(lines).into_iter().filter(|grid| grid.len() > hex_rows) {
        let count = |symbols: &[u8]| {
            lines[grid.clone()]
                .iter()
                .flat_map(|line| line.bytes.iter())
                .filter(|byte| symbols.contains(byte))
                .count()
        };
        let (bits, others) = (count(b"01"), count(b"23456789abcdfABCDF"));
        if count(b"#%X*@") > bits.max(others).max(3) {
            return Ok(Form::Blocks);
        }
        if bits > (3 * others).max(6) {
            return Ok(Form::Bits);
        }
    }
    match table {
        Some(_) => Ok(Form::Hex),
        None if walks > 0 => Ok(Form::Walks),
        None => other_drawing(lines).map_or(Ok(Form::Walks), |name| Err(not_read(name))),
    }
}

fn file_kind(text: &str) -> Option<&'static str> {
    let text = text.trim_start();
    let head = &text[..text.char_indices().nth(1000).map_or(text.len(), |(at, _)| at)];
    let has_at = |skipped: usize, signature: &str| {
        head.chars().skip(skipped).take(signature.len()).eq(signature.chars())
    };
    [
        (has_at(1, "PNG\r\n"), "a PNG image"),
        (has_at(6, "JFIF\0") || has_at(6, "Exif\0"), "a JPEG image"),
        (has_at(0, "GIF87a") || has_at(0, "GIF89a"), "a GIF image"),
        (has_at(0, "BM") && head.contains("\0\0\0\0"), "a BMP image"),
        (has_at(0, "RIFF") && head.contains("WEBP"), "a WebP image"),
        (has_at(0, "%PDF"), "a PDF document"),
        (has_at(0, "PK\u{3}\u{4}"), "a zip archive or an office document"),
        (has_at(0, "<") && head.contains("<svg"), "an SVG picture"),
    ]
    .into_iter()
    .find_map(|(is_it, kind)| is_it.then_some(kind))
}

/// A lone line of digits may as well be the count of a file whose walks are missing or mistyped,
/// and rows of just 0 and 1 are likelier a damaged grid of bits.
fn is_clearly_hex(lines: &[Line], table: &Passage) -> bool {
    let (start, line) = (table.start, &lines[table.start]);
    let has = |digits: &[u8]| {
        lines[table.clone()].iter().any(|line| line.bytes.iter().any(|byte| digits.contains(byte)))
    };
    let is_a_maze = || {
        hex::read(std::slice::from_ref(line), u64::MAX)
            .is_ok_and(|reading| reading.maze.violations().len() < 2 && reading.maze.gaps().count() == 2)
    };
    let is_last = || lines[start + 1..].iter().all(|line| !line.bytes.iter().any(u8::is_ascii_alphanumeric));
    let has_letter = has(b"abcdefABCDEF");
    lines::heading_above(lines, start).is_some()
        || match table.len() {
            1 => is_last() && (has_letter || is_a_maze()),
            _ => has_letter || has(b"23456789"),
        }
}

fn other_drawing(lines: &[Line]) -> Option<&'static str> {
    let several = |is_like: &dyn Fn(&Line) -> bool| lines.iter().filter(|line| is_like(line)).count() >= 2;
    let is_made_of = |line: &Line, symbols: &[u8]| {
        line.trimmed().len() >= 3
            && line.bytes.iter().all(|byte| symbols.contains(byte) || is_punctuation(*byte))
    };
    if several(&|line| line.source.chars().filter(|c| ('\u{2500}'..='\u{259f}').contains(c)).count() >= 2) {
        Some("a maze in box-drawing characters")
    } else if several(&|line| is_made_of(line, b"_|.SEG") && line.bytes.contains(&b'_')) {
        Some("a maze drawn in _ and |")
    } else if several(&|line| {
        is_made_of(line, b"0123456789") && line.trimmed().iter().any(|&byte| is_punctuation(byte))
    }) {
        Some("a table of numbers")
    } else if several(&|line| line.trimmed().starts_with(b"##") || line.bytes.ends_with(b"##")) {
        Some("a free tile map")
    } else {
        None
    }
}
