//! A maze's right rows beside a solver's.

use std::ops::Range;

use crate::judge::maze::WrongCase;
use crate::maze::{Maze, code_jam};

const SHOWN_ROWS: usize = 20;
const SHOWN_COLUMNS: usize = 32;

/// Of a large maze, it shows the part around the first room that differs.
pub fn side_by_side(maze: &Maze, wrong: &WrongCase) -> Vec<String> {
    let around = |at: i32, shown: usize, length: u32| {
        let first = (at as usize).saturating_sub(shown / 2).min((length as usize).saturating_sub(shown));
        first..(first + shown).min(length as usize)
    };
    let focus = wrong.rooms.first().copied().unwrap_or_default();
    let (xs, ys) =
        (around(focus.x, SHOWN_COLUMNS, maze.size.width), around(focus.y, SHOWN_ROWS, maze.size.height));
    let column = |heading: &str, show: &dyn Fn(usize) -> char| {
        let row = |y: usize| xs.clone().map(|x| show(y * maze.size.width as usize + x)).collect();
        [heading.to_owned()].into_iter().chain(ys.clone().map(row)).collect::<Vec<String>>()
    };
    let hex = |digit: u8| char::from_digit(digit.into(), 16).unwrap_or('?');

    let mut columns = vec![column("right", &|room| hex(maze.rooms[room]))];
    if let Some(answer) = &wrong.answer {
        columns.push(column("yours", &|room| hex(answer[room])));
        columns.push(column("differ", &|room| if answer[room] == maze.rooms[room] { '.' } else { 'X' }));
    } else {
        columns[0].insert(1, code_jam::heading(wrong.case));
        let printed = wrong
            .printed
            .iter()
            .take(SHOWN_ROWS + 2)
            .map(|line| line.chars().take(2 * SHOWN_COLUMNS).collect());
        let nothing = wrong.printed.is_empty().then(|| "(nothing)".into());
        columns.push(["yours".into()].into_iter().chain(printed).chain(nothing).collect());
    }
    let width = columns[0].iter().map(String::len).max().unwrap_or(0) + 3;
    let line = |y: usize| {
        columns.iter().map(|column| format!("{:width$}", column.get(y).map_or("", |cell| cell))).collect()
    };
    let mut lines: Vec<String> = (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect();
    if xs.len() * ys.len() < maze.rooms.len() {
        let span = |range: &Range<usize>| format!("{} to {}", range.start, range.end - 1);
        lines.push(format!("(only columns {} of rows {})", span(&xs), span(&ys)));
    }
    lines
}
