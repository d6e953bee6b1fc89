use std::io::{self, BufRead, Write};

use super::{Failure, names};
use crate::bomb::{Game, Hint, Hints, Solver, Strategy};
use crate::words::{counted, quoted};
use crate::{Fault, FaultKind, Point, Size};

/// Play CodinGame's protocol on stdin and stdout
///
/// Reads "W H", "N" and "X0 Y0", then answers each hint with a jump "X Y" until the input ends.
/// A first hint of UNKNOWN means distance hints.
#[derive(clap::Args)]
pub struct BombSolveArgs {
    /// [default: bisect for direction hints, cut for distance hints]
    #[arg(long, value_parser = names::strategy())]
    strategy: Option<Strategy>,
}

pub fn run(args: BombSolveArgs) -> Result<(), Failure> {
    let mut input = Words::new(io::stdin().lock());
    let size = Size::new(input.number("the width")?, input.number("the height")?);
    let size_line = input.line;
    Game::new(size, Point::default(), Hints::Direction).map_err(|fault| fault.on_line(size_line))?;
    let limit: u32 = input.number("the number of jumps")?;
    let start = Point::new(input.number("the start's x")?, input.number("the start's y")?);
    Game::new(size, start, Hints::Direction).map_err(|fault| fault.on_line(input.line))?;

    let Some(first) = input.hint()? else { return Ok(()) };
    let game = Game::new(size, start, first.kind()).map_err(|fault| fault.on_line(size_line))?;
    let strategy = args.strategy.unwrap_or(Strategy::best_for(game.hints));
    let mut solver = Solver::new(strategy, game).map_err(|fault| fault.on_line(input.line))?;

    let (mut next, mut jumps) = (Some(first), 0);
    while let Some(hint) = next {
        let Point { x, y } = solver.jump(hint).map_err(|fault| fault.on_line(input.line))?;
        // Stdout is flushed at each newline.
        writeln!(io::stdout(), "{x} {y}")?;
        jumps += 1;
        if jumps == u64::from(limit) + 1 {
            super::failure::tell(format!("Playing on past the limit of {}.", counted(limit.into(), "jump")));
        }
        next = input.hint()?;
    }
    Ok(())
}

/// The words of a dialogue. It reads no further than it must, since the rest waits for our answer.
struct Words<R> {
    bytes: io::Bytes<R>,
    /// The line of the last word.
    line: usize,
    newlines: usize,
}

impl<R: BufRead> Words<R> {
    const LONGEST: usize = 64;

    fn new(reader: R) -> Self {
        Self { bytes: reader.bytes(), line: 1, newlines: 0 }
    }

    fn next(&mut self) -> io::Result<Option<String>> {
        let mut word = Vec::new();
        for byte in &mut self.bytes {
            match byte? {
                // The protocol is ASCII, so these are UTF-16's padding and byte order marks.
                0 | 0xfe | 0xff => {}
                byte @ (b' ' | b'\t' | b'\r' | b'\n' | b',' | b';') => {
                    self.newlines += usize::from(byte == b'\n');
                    if !word.is_empty() {
                        break;
                    }
                }
                _ if word.len() == Self::LONGEST => break,
                byte => {
                    self.line = self.newlines + 1;
                    word.push(byte);
                    if word == "\u{feff}".as_bytes() || word == "\u{a0}".as_bytes() {
                        word.clear();
                    } else if let Some(rest) = word.strip_suffix("\u{a0}".as_bytes()) {
                        word.truncate(rest.len());
                        break;
                    }
                }
            }
        }
        Ok((!word.is_empty()).then(|| String::from_utf8_lossy(&word).into_owned()))
    }

    fn number<T: std::str::FromStr>(&mut self, what: &str) -> Result<T, Failure> {
        let fault = match self.next()? {
            None => Fault::new(FaultKind::Missing, format!("The input ends before {what}.")),
            Some(word) => match word.parse() {
                Ok(number) => return Ok(number),
                Err(_) => {
                    let message = format!(
                        "{} cannot be {what}, which must be a whole number within the limits.",
                        quoted(&word)
                    );
                    Fault::new(FaultKind::Unreadable, message)
                }
            },
        };
        Err(fault.on_line(self.line).into())
    }

    fn hint(&mut self) -> Result<Option<Hint>, Failure> {
        let hint = self.next()?.map(|word| word.parse()).transpose();
        Ok(hint.map_err(|fault: Fault| fault.on_line(self.line))?)
    }
}
