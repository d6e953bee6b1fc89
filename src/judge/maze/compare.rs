//! A program's output against the right one.
//!
//! Whatever looks like a heading starts a case, so that one fault does not spoil the cases after it.

use std::borrow::Borrow;

use crate::judge::FailureCause;
use crate::maze::{Maze, code_jam};
use crate::words::{counted, grouped, quoted};
use crate::{Direction, Point, Size};

const MAX_LISTED_ROOMS: usize = 1000;
const MAX_KEPT_LINES: usize = 100;
const MAX_KEPT_COLUMNS: usize = 200;

/// A case that the output gets wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongCase {
    /// From 1.
    pub case: usize,
    pub cause: FailureCause,
    pub sentence: String,
    /// The first 1,000 rooms that differ.
    pub rooms: Vec<Point>,
    /// The program's digit for each room, if it gave a grid of the right size.
    pub answer: Option<Vec<u8>>,
    /// The start of what the program printed for this case.
    pub printed: Vec<String>,
}

/// The wrong cases, in order. Space at the end of a line or of the output is forgiven, and no more.
pub fn compare(expected: &[impl Borrow<Maze>], output: &str) -> Vec<WrongCase> {
    let mut rest = output.trim_ascii_end();
    let mut wrongs = Vec::new();
    for (case, maze) in (1..).zip(expected) {
        if skips_case(rest, case, expected.len()) {
            wrongs.push(WrongCase::new(
                case,
                FailureCause::WrongAnswer,
                format!("The output skips case {case}."),
            ));
            continue;
        }
        // Whatever follows the last case belongs to it.
        let length = if case == expected.len() { rest.len() } else { first_case_length(rest) };
        let text = &rest[..length];
        rest = &rest[length..];
        if let Some(wrong) = compare_case(case, maze.borrow(), text) {
            wrongs.push(wrong.with_printed(text));
        }
    }
    wrongs
}

/// Whether `output` goes on with a later case than this one. A later number is a mere slip if the
/// heading after it goes no further.
fn skips_case(output: &str, case: usize, last_case: usize) -> bool {
    let first_number = |text| lines(text).next().and_then(case_number);
    let Some(next) = first_number(output).filter(|next| (case + 1..=last_case).contains(next)) else {
        return false;
    };
    first_number(&output[first_case_length(output)..]).is_none_or(|after| after > next)
}

/// None if `text` is the right heading and the right rows.
fn compare_case(case: usize, maze: &Maze, text: &str) -> Option<WrongCase> {
    if text.is_empty() {
        return Some(WrongCase::new(
            case,
            FailureCause::EndedEarly,
            format!("The output ends before case {case}."),
        ));
    }
    let rows = match read_rows(case, text) {
        Ok(rows) => rows,
        Err(sentence) => return Some(WrongCase::new(case, FailureCause::Unreadable, sentence)),
    };
    match wrong_shape(maze, rows) {
        Some(sentence) => Some(WrongCase::new(case, FailureCause::WrongAnswer, sentence)),
        None => wrong_rooms(case, maze, rows),
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim_ascii_end)
}

fn is_heading(line: &str) -> bool {
    line.trim_start().get(..4).is_some_and(|word| word.eq_ignore_ascii_case("case"))
}

fn case_number(heading: &str) -> Option<usize> {
    heading.strip_prefix("Case #")?.strip_suffix(':')?.parse().ok()
}

/// The bytes before the second heading.
fn first_case_length(text: &str) -> usize {
    let mut has_heading = false;
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        if is_heading(line) {
            if has_heading {
                break;
            }
            has_heading = true;
        }
        length += line.len();
    }
    length
}

/// The text after the heading, if it is all rows of hex digits.
fn read_rows(case: usize, text: &str) -> Result<&str, String> {
    let (heading, rows) = text.split_once('\n').unwrap_or((text, ""));
    let heading = heading.trim_ascii_end();
    let expected = code_jam::heading(case);
    if heading != expected {
        return Err(format!("The line \"{expected}\" must come here, not {}.", quoted(heading)));
    }
    for (number, row) in (1..).zip(lines(rows)) {
        let fault = match row.chars().find(|digit| !matches!(digit, '0'..='9' | 'a'..='f')) {
            None if row.is_empty() => "there must be no blank line",
            None => continue,
            Some(_) if is_heading(row) => "the input has no more cases",
            Some('A'..='F') if row.bytes().all(|digit| digit.is_ascii_hexdigit()) => {
                "hex digits must be in lower case"
            }
            Some(_) => "a row holds one hex digit for each room, and nothing else",
        };
        return Err(format!("Line {number} after the heading is {}, but {fault}.", quoted(row)));
    }
    Ok(rows)
}

fn wrong_shape(maze: &Maze, rows: &str) -> Option<String> {
    let Size { width, height } = maze.size;
    let shape = |width: usize, height: usize| {
        format!("{} of {}", counted(height as u64, "row"), counted(width as u64, "room"))
    };
    let right = shape(width as usize, height as usize);
    let Some(first) = lines(rows).next() else {
        return Some(format!("The maze has {right}, but you printed none."));
    };
    if lines(rows).any(|row| row.len() != first.len()) {
        let (y, row) = lines(rows).enumerate().find(|(_, row)| row.len() != width as usize)?;
        return Some(format!("The maze has {right}, but your row {y} has {}.", grouped(row.len() as u64)));
    }
    let given = Size::new(first.len() as u32, lines(rows).count() as u32);
    let with_exit = maze.exit.map(|exit| match exit.side {
        Direction::North | Direction::South => Size::new(width, height + 1),
        Direction::East | Direction::West => Size::new(width + 1, height),
    });
    if given == maze.size {
        return None;
    }
    let guess = if Some(given) == with_exit {
        " Is the step out of the exit taken for a room?"
    } else if given == Size::new(height, width) {
        " Are rows and columns swapped?"
    } else {
        ""
    };
    let given = shape(given.width as usize, given.height as usize);
    Some(format!("The maze has {right}, but you printed {given}.{guess}"))
}

/// None if no room differs in `rows`, which have the right shape.
fn wrong_rooms(case: usize, maze: &Maze, rows: &str) -> Option<WrongCase> {
    let answer: Vec<u8> = rows.chars().filter_map(|digit| Some(digit.to_digit(16)? as u8)).collect();
    let differing = || (0..answer.len()).filter(|&index| answer[index] != maze.rooms[index]);
    let first = differing().next()?;
    let room = maze.size.point(first);
    let right = maze.rooms[first];
    let given = answer[first];
    let side = Direction::ALL.into_iter().find(|side| (right ^ given) & side.bit() != 0)?;
    let state = if maze.is_open(room, side) { "open" } else { "a wall" };
    let mut sentence = format!(
        "Room {room} is {right:x}, but you printed {given:x}: its {} side should be {state}.",
        side.name()
    );
    let count = differing().count() as u64;
    if count > 1 {
        sentence += &format!(" In all, {} rooms differ.", grouped(count));
    }
    let rooms = differing().take(MAX_LISTED_ROOMS).map(|index| maze.size.point(index)).collect();
    Some(WrongCase {
        rooms,
        answer: Some(answer),
        ..WrongCase::new(case, FailureCause::WrongAnswer, sentence)
    })
}

impl WrongCase {
    pub(super) fn new(case: usize, cause: FailureCause, sentence: String) -> Self {
        Self { case, cause, sentence, rooms: Vec::new(), answer: None, printed: Vec::new() }
    }

    pub(super) fn with_printed(mut self, text: &str) -> Self {
        self.printed = Self::kept_lines(text);
        self
    }

    /// As much of `text` as [`Self::printed`] would hold.
    pub fn kept_lines(text: &str) -> Vec<String> {
        let kept = |line: &str| line.chars().take(MAX_KEPT_COLUMNS).collect();
        lines(text).take(MAX_KEPT_LINES).map(kept).collect()
    }
}
