use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use super::failure::tell;
use super::{Failure, cores, input};
use crate::Fault;
use crate::maze::code_jam;
use crate::maze::formats::{Document, Form};

/// Rebuild mazes from their walks: Code Jam's input to Code Jam's output
///
/// Each case is two walks of W, L and R: entrance to exit, and exit to entrance. A bad case is
/// reported on stderr, and the others are still solved.
#[derive(clap::Args)]
pub struct MazeSolveArgs {
    /// The cases [default: stdin]
    file: Option<PathBuf>,
}

/// About how much of the input a thread takes at a time, in bytes.
const CHUNK: usize = 1 << 19;
/// How many solved chunks a thread may keep until they are written.
const CHUNKS_AHEAD: usize = 4;

pub fn run(args: MazeSolveArgs) -> Result<(), Failure> {
    let bytes = input::map_or_read(args.file.as_deref())?;
    let document = input::document(&bytes, Some(Form::Walks));
    let mut bad_cases = 0;
    let written = solve(&document, &mut bad_cases);
    for note in &document.notes {
        tell(note);
    }
    for fault in &document.faults {
        tell(fault);
    }
    if bad_cases == document.len()
        && let Some(form) = input::other_form(&bytes, &document)
    {
        tell(format!(
            "This looks like a maze in the form {}: \"reckon maze convert\" reads it.",
            form.name()
        ));
    }
    Failure::after(written, bad_cases == 0 && document.faults.is_empty())
}

/// Writes the cases in order. The threads take chunks of them in turn, and stay just ahead.
fn solve(document: &Document, bad_cases: &mut usize) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut report = |out: &mut dyn Write, fault: Fault| {
        *bad_cases += 1;
        let flushed = out.flush();
        tell(fault);
        flushed
    };
    let bytes_per_case = (document.text().len() / document.len().max(1)).max(1);
    let step = (CHUNK / bytes_per_case).max(1);
    let chunks = || (0..document.len()).step_by(step).map(|start| start..document.len().min(start + step));
    let threads = cores().min(chunks().count());
    thread::scope(|scope| {
        let spawn = |nth: usize| {
            let (sender, receiver) = mpsc::sync_channel(CHUNKS_AHEAD);
            let mut own_chunks = chunks().skip(nth).step_by(threads);
            let work = move || own_chunks.try_for_each(|chunk| sender.send(solve_chunk(document, chunk)));
            thread::Builder::new().spawn_scoped(scope, work).ok().map(|_| receiver)
        };
        // This thread writes. It solves only what is too little to share, or has no thread.
        let receivers: Vec<_> = (0..threads).map(|nth| if threads > 1 { spawn(nth) } else { None }).collect();
        for (chunk, receiver) in chunks().zip(receivers.iter().cycle()) {
            if let Some(parts) = receiver.as_ref().and_then(|receiver| receiver.recv().ok()) {
                for part in parts {
                    match part {
                        Ok(text) => out.write_all(&text)?,
                        Err(fault) => report(&mut out, fault)?,
                    }
                }
                continue;
            }
            for index in chunk {
                match document.case(index) {
                    Ok(reading) => code_jam::write_case(&mut out, reading.case, &reading.maze)?,
                    Err(fault) => report(&mut out, fault)?,
                }
            }
        }
        out.flush()
    })
}

/// The output for runs of good cases, and the faults between them.
fn solve_chunk(document: &Document, chunk: Range<usize>) -> Vec<Result<Vec<u8>, Fault>> {
    let mut parts = Vec::new();
    let mut text = Vec::new();
    for index in chunk {
        match document.case(index) {
            Ok(reading) => drop(code_jam::write_case(&mut text, reading.case, &reading.maze)),
            Err(fault) => parts.extend([Ok(std::mem::take(&mut text)), Err(fault)]),
        }
    }
    parts.push(Ok(text));
    parts
}
