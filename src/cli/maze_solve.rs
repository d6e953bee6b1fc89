use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::failure::tell;
use super::{Failure, input};
use crate::maze::formats::{self, Form};
use crate::maze::{MAX_ROOMS, code_jam, text, walks};

/// Rebuild mazes from their walks: Code Jam's input to Code Jam's output
///
/// Each case is two walks of W, L and R: entrance to exit, and exit to entrance. A bad case is
/// reported on stderr, and the others are still solved.
#[derive(clap::Args)]
pub struct MazeSolveArgs {
    /// The cases [default: stdin]
    file: Option<PathBuf>,
}

pub fn run(args: MazeSolveArgs) -> Result<(), Failure> {
    let bytes = input::map(args.file.as_deref())?;
    let text = text::decode(&bytes);
    let batch = walks::read(&text);
    let mut bad_cases = 0;
    let written = solve(&batch.cases, &mut bad_cases);
    batch.faults.iter().for_each(tell);
    if bad_cases == batch.cases.len()
        && let Ok(form) = formats::recognise(&text)
        && form != Form::Walks
    {
        tell(format!(
            "This looks like a maze in the form {}: \"reckon maze convert\" reads it.",
            form.name()
        ));
    }
    Failure::after(written, bad_cases == 0 && batch.faults.is_empty())
}

fn solve(cases: &[walks::Case], bad_cases: &mut usize) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for case in cases {
        match case.rebuild(MAX_ROOMS) {
            Ok(maze) => code_jam::write_case(&mut out, case.number, &maze)?,
            Err(fault) => {
                out.flush()?;
                tell(fault);
                *bad_cases += 1;
            }
        }
    }
    out.flush()
}
