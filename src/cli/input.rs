//! A command's `FILE`: a path, or stdin where it is missing or `-`.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Deref;
use std::path::Path;

use encoding_rs::UTF_8;

use super::Failure;
use crate::maze::formats::{self, Document, Form, Input, LONG_INPUT, ReadOptions, Settings};
use crate::{Fault, FaultKind};

pub const MAX_BYTES: u64 = 2_000_000_000;
pub const CUT_SHORT: &str = "The file was cut short while it was being read.";

pub fn read(file: Option<&Path>) -> Result<Vec<u8>, Failure> {
    let Some(path) = named(file) else {
        let left = |mut file: File| file.metadata().ok()?.len().checked_sub(file.stream_position().ok()?);
        return read_all(io::stdin().lock(), stdin_file().and_then(left).unwrap_or(0));
    };
    let cannot_read = |error| Failure::Usage(format!("Cannot read {}: {error}.", path.display()));
    let file = File::open(path).map_err(cannot_read)?;
    match read_all(&file, file.metadata().map_or(0, |metadata| metadata.len())) {
        Err(Failure::Io(error)) => Err(cannot_read(error)),
        result => result,
    }
}

/// Like [`read`], but a large file is mapped where that can be done.
pub fn map_or_read(file: Option<&Path>) -> Result<Box<dyn Deref<Target = [u8]>>, Failure> {
    // Opening a named pipe twice would lose its writer.
    #[cfg(unix)]
    if let Some(file) =
        named(file).map_or_else(stdin_file, |path| path.is_file().then(|| File::open(path).ok())?)
        && let Some(mapped) = super::mapped::map(file)
    {
        return Ok(Box::new(mapped));
    }
    Ok(Box::new(read(file)?))
}

fn named(file: Option<&Path>) -> Option<&Path> {
    file.filter(|&path| path != Path::new("-"))
}

/// The mazes in `bytes`, in `form` if one is given.
pub fn document(bytes: &[u8], form: Option<Form>) -> Document<'_> {
    document_with(bytes, &Settings { form, ..Settings::default() })
}

/// The mazes in `bytes`, read as far as possible in the way that is `given`.
pub fn document_with<'a>(bytes: &'a [u8], given: &Settings) -> Document<'a> {
    let input = if formats::is_text(bytes) { Input::Text(decode(bytes)) } else { Input::Bytes(bytes.into()) };
    formats::read_with(input, ReadOptions::TERMINAL, given)
}

/// A hint for `bytes` that gave no good case when they were read as `tried`.
pub fn other_form(bytes: &[u8], tried: &Document) -> Option<Form> {
    let other = document(bytes, None);
    other.form().filter(|&form| Some(form) != tried.form() && !other.is_empty() && other.case(0).is_ok())
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// `expected` is the length that a file had when it was opened, and 0 for a pipe or a device.
fn read_all(reader: impl Read, expected: u64) -> Result<Vec<u8>, Failure> {
    let too_long = || Fault::new(FaultKind::TooLarge, "The input is longer than the limit of 2 GB.");
    if expected > MAX_BYTES {
        return Err(too_long().into());
    }
    let mut reader = reader.take(MAX_BYTES + 1);
    let mut bytes = Vec::with_capacity(expected as usize);
    // A pipe may never end, so its start is checked before the rest is read.
    if expected == 0 {
        reader.by_ref().take(LONG_INPUT as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > LONG_INPUT && formats::is_text(&bytes) {
            formats::check_start(&decode(&bytes[..LONG_INPUT / 4]))?;
        }
    }
    reader.read_to_end(&mut bytes)?;
    match bytes.len() as u64 {
        length if length > MAX_BYTES => Err(too_long().into()),
        length if length < expected => Err(Fault::new(FaultKind::Missing, CUT_SHORT).into()),
        _ => Ok(bytes),
    }
}

#[cfg(unix)]
fn stdin_file() -> Option<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
fn stdin_file() -> Option<File> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(reader: impl Read, expected: u64) -> String {
        match read_all(reader, expected) {
            Err(Failure::Input(fault)) => fault.to_string(),
            _ => panic!("it was not refused"),
        }
    }

    #[test]
    fn a_file_that_shrinks_or_is_too_long_gets_a_sentence() {
        assert!(refusal(&b"WW WW\n"[..], 12).contains("cut short"));
        assert!(refusal(io::empty(), MAX_BYTES + 1).contains("limit of 2 GB"));
    }

    #[test]
    fn an_endless_input_is_refused() {
        for byte in [0, b'\n'] {
            assert!(refusal(io::repeat(byte), 0).contains("no maze in the first 1 MB"));
        }
    }

    #[test]
    fn the_invisible_bytes_of_windows_1252_spoil_no_walk() {
        for bytes in [&b"WLWR\xadWRWLW WRWLWLWRW"[..], b"WLWRWRWLW\xa0WRWLW\xa0LWRW"] {
            assert_eq!(document(bytes, None).case(0).unwrap().maze.to_hex(), "96\na5\n");
        }
    }

    #[test]
    fn blocks_in_an_unmarked_wide_encoding_are_refused() {
        let text = "█ ███\n█   █\n███ █\n█   █\n█ ███\n";
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(document(&bytes, None).case(0).unwrap_err().to_string().contains("save the file as UTF-8"));
    }

    #[test]
    fn wide_encodings_read_with_or_without_a_mark() {
        for text in ["WW WW", "1\r\nWW WW", "迷路 🧭\nWW WW\n", "+ +\r\n| |\r\n+ +\r\n"] {
            for saved in [text.to_owned(), format!("\u{feff}{text}")] {
                let encodings: [Vec<u8>; 4] = [
                    saved.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                    saved.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                    saved.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
                    saved.chars().flat_map(|c| u32::from(c).to_be_bytes()).collect(),
                ];
                for bytes in encodings {
                    let document = document(&bytes, None);
                    assert_eq!((document.len(), &document.faults[..]), (1, &[][..]), "{bytes:x?}");
                    assert_eq!(document.case(0).unwrap().maze.to_hex(), "3\n");
                }
            }
        }
    }
}
