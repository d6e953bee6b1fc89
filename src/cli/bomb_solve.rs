//! `reckon bomb solve`: one of our own strategies, as a solver on stdin and stdout.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};

use encoding_rs::{Decoder, UTF_8};

use super::{Failure, names};
use crate::bomb::{Game, Hint, Hints, Solver, Strategy};
use crate::maze::text::is_invisible;
use crate::words::{counted, grouped, quoted};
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

    let mut next = Some(first);
    let mut jumps = 0;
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

fn is_separator(c: char) -> bool {
    c.is_whitespace() || [',', ';', char::REPLACEMENT_CHARACTER].contains(&c)
}

/// The words of a dialogue. It reads no further than it must, since the rest waits for our answer.
struct Words<R> {
    reader: R,
    decoder: Decoder,
    /// Decoded, and not yet used.
    ahead: VecDeque<char>,
    /// The line of the last word.
    line: usize,
    newlines: usize,
}

impl<R: BufRead> Words<R> {
    /// A longer word is cut here. It is no number and no hint either way.
    const LONGEST: usize = 64;
    /// The characters that may come before a word's end, so that an endless input is refused.
    const FURTHEST: usize = 100_000;

    fn new(reader: R) -> Self {
        Self { reader, decoder: UTF_8.new_decoder(), ahead: VecDeque::new(), line: 1, newlines: 0 }
    }

    fn next_char(&mut self) -> io::Result<Option<char>> {
        while self.ahead.is_empty() {
            let bytes = self.reader.fill_buf()?;
            if bytes.is_empty() {
                break;
            }
            let mut text = String::with_capacity(3 * bytes.len() + 16);
            let (_, length, _) = self.decoder.decode_to_string(bytes, &mut text, false);
            self.reader.consume(length);
            self.ahead.extend(text.chars());
        }
        Ok(self.ahead.pop_front())
    }

    fn next(&mut self) -> Result<Option<String>, Failure> {
        let mut word = String::new();
        for _ in 0..Self::FURTHEST {
            let next = self.next_char()?;
            self.newlines += usize::from(next == Some('\n'));
            match next {
                None => return Ok(Some(word).filter(|word| !word.is_empty())),
                Some(c) if c == '\0' || is_invisible(c) => {}
                Some(c) if is_separator(c) || word.len() >= Self::LONGEST => {
                    if !word.is_empty() {
                        return Ok(Some(word));
                    }
                }
                Some(c) => {
                    self.line = self.newlines + 1;
                    word.push(c);
                }
            }
        }
        let message = format!(
            "No word comes within {} characters, which is the limit.",
            grouped(Self::FURTHEST as u64)
        );
        Err(Fault::new(FaultKind::TooLarge, message).on_line(self.line).into())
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
