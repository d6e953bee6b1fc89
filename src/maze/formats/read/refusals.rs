//! Sentences for input that holds no maze.

use super::lines::TextLine;
use crate::maze::formats::Form;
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
    .find_map(|(is_it, kind)| is_it.then_some(kind))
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

/// Why `lines`, which no parser wants, hold no maze.
pub fn no_maze(lines: &[TextLine]) -> Fault {
    let mut table = lines.iter().filter(|line| line.is_numbers() && line.words().count() > 2);
    let (first, kind, what) = match (table.next(), table.next()) {
        (first, Some(_)) => {
            (first, FaultKind::UnsupportedForm, "this table of numbers is no grid of wall and floor")
        }
        _ => (
            lines.iter().find(|line| !line.is_blank()),
            FaultKind::Missing,
            "no walks (such as \"WW WW\"), no hex and no drawing",
        ),
    };
    let mut fault = Fault::new(kind, format!("There is no maze here: {what}."));
    fault.place.line = first.map(|line| line.number);
    fault
}
