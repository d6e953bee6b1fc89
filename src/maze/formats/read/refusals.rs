//! Sentences for input that holds no maze.

use serde::de::IgnoredAny;

use super::cells::TextLine;
use crate::maze::formats::{Form, Symbol};
use crate::words::quoted;
use crate::{Fault, FaultKind};

/// A picture's form, or the name of a kind of file that is not read. None for text.
pub fn binary_kind(head: &[u8]) -> Option<Result<Form, &'static str>> {
    let has = |at: usize, signature: &[u8]| head.get(at..).is_some_and(|rest| rest.starts_with(signature));
    [
        (has(0, b"\x89PNG"), Ok(Form::Png)),
        (has(0, b"BM") && has(15, b"\0\0\0"), Ok(Form::Bmp)),
        (has(0, "\u{fffd}PNG".as_bytes()), Err("a PNG image that was damaged by being saved as text")),
        (has(0, b"\xff\xd8\xff"), Err("a JPEG image")),
        (has(0, b"GIF87a") || has(0, b"GIF89a"), Err("a GIF image")),
        (has(0, b"RIFF") && has(8, b"WEBP"), Err("a WebP image")),
        (has(0, b"%PDF"), Err("a PDF document")),
        (has(0, b"PK\x03\x04"), Err("a zip archive or an office document")),
    ]
    .into_iter()
    .find_map(|(has_signature, kind)| has_signature.then_some(kind))
}

pub fn is_svg(text: &str) -> bool {
    let text = text.trim_start().as_bytes();
    text.starts_with(b"<") && text[..text.len().min(1000)].windows(4).any(|four| four == b"<svg")
}

pub fn not_read(kind: &str) -> Fault {
    let message = format!(
        "This is {kind}. That is not read; these are: Code Jam's walks and hex, drawings and tile maps in \
         text, a number or a line for each room, and PNG and BMP pictures."
    );
    Fault::new(FaultKind::UnsupportedForm, message)
}

/// Why the `lines` of `text`, which no rule wants, hold no maze.
pub fn no_maze(text: &str, lines: &[TextLine]) -> Fault {
    let is_json = text.trim_start().starts_with(['{', '['])
        && text.contains("\":")
        && serde_json::from_str::<IgnoredAny>(text).is_ok();
    if is_json {
        return Fault::new(
            FaultKind::UnsupportedForm,
            "There is no maze here: this is JSON that holds no grid.",
        );
    }
    let mut table = lines.iter().filter(|line| line.is_numbers() && line.words().count() > 2);
    if let (Some(first), Some(_)) = (table.next(), table.next()) {
        let message = "There is no maze here: this table of numbers is no grid of wall and floor.";
        return Fault::new(FaultKind::UnsupportedForm, message).on_line(first.number);
    }
    let message = "There is no maze here: no walks (such as \"WW WW\"), no hex and no drawing.";
    let mut fault = Fault::new(FaultKind::Missing, message);
    fault.place.line = lines.iter().find(|line| !line.is_blank()).map(|line| line.number);
    fault
}

/// Says that no cell has the `symbol` that a setting names, and which `symbols` there are.
pub fn no_such_symbol(symbol: &str, symbols: &[Symbol]) -> Fault {
    let there = match symbols {
        [] => "this maze has no symbols to name, but a room can be given as X,Y".into(),
        _ => format!("there are {}", listed(symbols.iter().map(|symbol| &*symbol.text))),
    };
    Fault::new(FaultKind::Missing, format!("There is no symbol {} here: {there}.", quoted(symbol)))
}

/// The first few `symbols`, each in quotes.
pub fn listed<'a>(mut symbols: impl Iterator<Item = &'a str>) -> String {
    const MOST_NAMED: usize = 10;
    let mut names: Vec<String> = symbols.by_ref().take(MOST_NAMED).map(quoted).collect();
    if symbols.next().is_some() {
        names.push("and others".into());
    }
    names.join(", ")
}
