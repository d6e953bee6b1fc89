//! A maze's right rows beside a solver's.

use std::ops::Range;

use crate::judge::maze::WrongCase;
use crate::maze::{Maze, code_jam};

const SHOWN_ROWS: usize = 20;
const SHOWN_COLUMNS: usize = 32;
/// The spaces between two columns.
const GAP: usize = 3;

/// The rows in two or three columns. Of a large maze, only the part around the first wrong room is shown.
pub fn side_by_side(maze: &Maze, wrong: &WrongCase) -> Vec<String> {
    let focus = wrong.rooms.first().copied().unwrap_or_default();
    let xs = around(focus.x, SHOWN_COLUMNS, maze.size.width);
    let ys = around(focus.y, SHOWN_ROWS, maze.size.height);
    let column = |heading: &str, letter_of_room: &dyn Fn(usize) -> char| {
        let mut lines = vec![heading.to_owned()];
        for y in ys.clone() {
            lines.push(xs.clone().map(|x| letter_of_room(y * maze.size.width as usize + x)).collect());
        }
        lines
    };

    let mut right = column("right", &|room| hex_digit(maze.rooms[room]));
    let mut lines = match &wrong.answer {
        Some(answer) => {
            let yours = column("yours", &|room| hex_digit(answer[room]));
            let differ = column("differ", &|room| if answer[room] == maze.rooms[room] { '.' } else { 'X' });
            beside_each_other(&[right, yours, differ])
        }
        None => {
            right.insert(1, code_jam::heading(wrong.case));
            beside_each_other(&[right, as_printed(wrong)])
        }
    };
    if xs.len() * ys.len() < maze.rooms.len() {
        let span = |range: &Range<usize>| format!("{} to {}", range.start, range.end - 1);
        lines.push(format!("(only columns {} of rows {})", span(&xs), span(&ys)));
    }
    lines
}

/// At most `shown` places of a line of `length`, with `middle` as near their middle as it can be.
fn around(middle: i32, shown: usize, length: u32) -> Range<usize> {
    let length = length as usize;
    let first = (middle as usize).saturating_sub(shown / 2).min(length.saturating_sub(shown));
    first..(first + shown).min(length)
}

fn hex_digit(room: u8) -> char {
    char::from_digit(room.into(), 16).unwrap_or('?')
}

/// The column for an answer that is no grid of the right size. It has room for a heading and a row too many.
fn as_printed(wrong: &WrongCase) -> Vec<String> {
    let mut lines = vec!["yours".to_owned()];
    for line in wrong.printed.iter().take(SHOWN_ROWS + 2) {
        lines.push(line.chars().take(2 * SHOWN_COLUMNS).collect());
    }
    if wrong.printed.is_empty() {
        lines.push("(nothing)".into());
    }
    lines
}

/// Each column gets the width of the first.
fn beside_each_other(columns: &[Vec<String>]) -> Vec<String> {
    let width = columns[0].iter().map(String::len).max().unwrap_or(0) + GAP;
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let cell =
        |column: &Vec<String>, y: usize| format!("{:width$}", column.get(y).map_or("", String::as_str));
    (0..height).map(|y| columns.iter().map(|column| cell(column, y)).collect()).collect()
}
