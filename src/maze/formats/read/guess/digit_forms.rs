//! Finds the mazes that are written as numbers for each room.

use std::collections::BTreeSet;
use std::ops::Range;

use super::runs::{self, beside, drawn, is_headed};
use super::{Block, Guesser};
use crate::maze::Maze;
use crate::maze::formats::Form;
use crate::maze::formats::read::cells::TextLine;
use crate::maze::formats::read::parse::digits::{self, OPEN_SIDES};
use crate::maze::formats::read::parse::{Lattice, codes, hex, room_lines, school21, school42};
use crate::{Fault, Size};

/// Fewer rooms than 3×3 may agree by chance.
const LEAST_SURE_SIDE: usize = 3;

pub fn find_school21(guesser: &Guesser, lines: &[TextLine]) -> Vec<Block> {
    let block = |start: usize| {
        let [height, width] = lines[start].numbers()?.map(usize::from);
        let is_row = |line: &TextLine| {
            line.words().all(|word| word == "0" || word == "1") && line.words().count() == width
        };
        let below = (start + 1..lines.len()).filter(|&index| !lines[index].is_blank());
        let rows: Vec<usize> =
            below.take_while(|&index| is_row(&lines[index])).take(2 * height + 1).collect();
        if rows.len() != 2 * height || width < 2 {
            return None;
        }
        let run = start..rows.last()? + 1;
        let parsed = school21::parse(&drawn(&lines[start + 1..run.end]), width, guesser.max_rooms);
        Some(guesser.block(lines, run, Form::School21, parsed))
    };
    (0..lines.len()).filter_map(block).collect()
}

pub fn find_school42(guesser: &Guesser, lines: &[TextLine]) -> Vec<Block> {
    let is_row = |index: usize| lines[index].content().bytes().all(|byte| byte.is_ascii_hexdigit());
    let block = |mut run: Range<usize>| {
        let row_lines = drawn(&lines[run.clone()]);
        let rows: Vec<Vec<u8>> = row_lines.iter().map(|line| digits::values(&line.text)).collect();
        let below: Vec<usize> =
            (run.end..lines.len()).filter(|&index| !lines[index].is_blank()).take(3).collect();
        let is_place =
            |nth: usize| below.get(nth).is_some_and(|&index| school42::place(&lines[index]).is_some());
        // Other grids have two places below them too, but digits of few kinds.
        let has_ends = is_place(0) && is_place(1) && rows.iter().flatten().any(|&digit| digit > 4);
        let mut ends = Vec::new();
        if has_ends {
            ends = vec![&lines[below[0]], &lines[below[1]]];
            let is_path = |&&index: &&usize| {
                school42::before_comment(&lines[index]).chars().all(|c| "NESW".contains(c))
            };
            run.end = below.get(2).filter(is_path).unwrap_or(&below[1]) + 1;
        }
        let is_doubtful = !has_ends && (is_headed(lines, run.start) || !counts_walls(&rows));
        // Some write this file with the bits in an order of their own.
        let is_other_order = || !digits::agree(&rows, school42::WALLS) && is_codes(&rows);
        if guesser.given.form.is_none() && (is_doubtful || is_other_order()) {
            return None;
        }
        let parsed = school42::parse(&rows, &row_lines, &ends, guesser.max_rooms);
        Some(Block { is_doubtful, ..guesser.block(lines, run, Form::School42, parsed) })
    };
    runs::runs(lines, is_row).into_iter().filter_map(block).collect()
}

/// Whether the digits make sense as walls, and either close the border or make none as Code Jam's.
fn counts_walls(rows: &[Vec<u8>]) -> bool {
    let [north, east, south, west] = school42::WALLS;
    let all_have = |row: &[u8], wall: u8| row.iter().all(|digit| digit & wall != 0);
    let is_closed = all_have(&rows[0], north)
        && all_have(&rows[rows.len() - 1], south)
        && rows.iter().all(|row| row[0] & west != 0 && row[row.len() - 1] & east != 0);
    let is_no_hex = || {
        rows.len().min(rows[0].len()) >= LEAST_SURE_SIDE
            && rows.iter().flatten().any(|&digit| digit > 1)
            && !digits::agree(rows, OPEN_SIDES)
    };
    rows.iter().all(|row| row.len() == rows[0].len())
        && digits::agree(rows, school42::WALLS)
        && (is_closed || is_no_hex())
}

pub fn find_room_lines(guesser: &Guesser, lines: &[TextLine]) -> Vec<Block> {
    /// With fewer lines, a fault is likelier to mean that this is something else.
    const LEAST_DAMAGED_ROOMS: usize = 6;
    let place = |line: &TextLine| room_lines::numbers(line).map(|[one, two, ..]| [one, two]);
    let block = |mut run: Range<usize>| {
        let rooms = drawn(&lines[run.clone()]);
        let form = if rooms[0].text.contains('(') { Form::Pyamaze } else { Form::Mms };
        let parsed = room_lines::parse(&rooms, form, guesser.max_rooms);
        // A grid of bits that is six wide has few different places.
        let places: BTreeSet<Option<[u16; 2]>> = rooms.iter().map(|line| place(line)).collect();
        let is_unlikely = rooms.len() < LEAST_DAMAGED_ROOMS || 10 * places.len() < 9 * rooms.len();
        let is_doubtful = !places.contains(&None) && (rooms.len() < 2 || (parsed.is_err() && is_unlikely));
        if run.start > 0 && lines[run.start - 1].content().ends_with("E,W,N,S") {
            run.start -= 1;
        }
        Block { is_doubtful, ..guesser.block(lines, run, form, parsed) }
    };
    let runs = runs::runs(lines, |index| place(&lines[index]).is_some() || has_quoted_place(&lines[index]));
    // Each maze begins with the same room.
    runs::join(lines, runs, |at| place(&at.above[0]) != place(&at.below[0])).into_iter().map(block).collect()
}

/// Whether it starts as pyamaze's lines do, whatever follows.
fn has_quoted_place(line: &TextLine) -> bool {
    let place = line.text.strip_prefix("\"(").and_then(|rest| rest.split_once(")\","));
    place.is_some_and(|(place, _)| place.split(", ").all(|number| number.parse::<u16>().is_ok()))
}

pub fn find_codes(guesser: &Guesser, lines: &[TextLine]) -> Vec<Block> {
    let row = |line: &TextLine| codes::row(line).filter(|row| row.len() >= LEAST_SURE_SIDE);
    let block = |run: Range<usize>| {
        let rows: Vec<Vec<u8>> = lines[run.clone()].iter().filter_map(row).collect();
        // Sizes and places may stand above and below the longest table.
        let mut longest = 0..0;
        let mut start = 0;
        for table in rows.chunk_by(|above, below| above.len() == below.len()) {
            if table.len() >= longest.len() {
                longest = start..start + table.len();
            }
            start += table.len();
        }
        let table = Some(&rows[longest.clone()]).filter(|table| table.len() >= LEAST_SURE_SIDE)?;
        let parsed = codes::parse(table, codes::order_of_bits(table)?, guesser.max_rooms);
        Some(guesser.block(lines, run.start + longest.start..run.start + longest.end, Form::Codes, parsed))
    };
    runs::runs(lines, |index| row(&lines[index]).is_some()).into_iter().filter_map(block).collect()
}

pub fn find_hex(guesser: &Guesser, lines: &[TextLine]) -> Vec<Block> {
    let is_row: Vec<bool> = lines.iter().map(hex::is_row).collect();
    let is_wanted = |index: usize| {
        let is_beside_row = (index > 0 && is_row[index - 1]) || is_row.get(index + 1) == Some(&true);
        is_row[index]
            || ((is_beside_row || is_headed(lines, index)) && is_damaged_row(lines, index))
            || (index > 0 && hex::row_before_text(&lines[index], &lines[index - 1]).is_some())
    };
    let runs = runs::runs(lines, is_wanted).into_iter().map(|run| without_counts(lines, run));
    let runs = runs::join(lines, runs.filter(|run| !run.is_empty()).collect(), |at| {
        hex::leads_on(digits::values(&at.last_above().text), digits::values(&at.below[0].text))
    });
    let block = |run: Range<usize>| {
        let mut parsed = hex::parse(&drawn(&lines[run.clone()]), guesser.max_rooms);
        if let Ok(lattice) = &mut parsed {
            lattice.notes.extend(runs::note_on_blanks(&lines[run.clone()], "passed over"));
            if lattice.notes.is_empty() {
                lattice.notes.extend(note_on_stray_rows(&lattice.maze, &lines[run.clone()]));
            }
        }
        let is_doubtful = !is_hex(lines, run.clone(), &parsed);
        let is_wanted = !is_doubtful || guesser.given.form.is_some();
        is_wanted.then(|| Block { is_doubtful, ..guesser.block(lines, run, Form::Hex, parsed) })
    };
    runs.into_iter().filter_map(block).collect()
}

/// Whether `maze` is perfect and has two gaps, as Code Jam's are.
fn is_puzzle(maze: &Maze) -> bool {
    maze.gaps().count() == 2 && maze.is_perfect()
}

/// A number above an entrance or below an exit can pass for a row that the passage leads to. It shows
/// by spoiling what would be a puzzle without it. `lines` are the rows of `maze`.
fn note_on_stray_rows(maze: &Maze, lines: &[TextLine]) -> Option<String> {
    const MOST_STRAYS: usize = 2;
    if is_puzzle(maze) {
        return None;
    }
    let width = maze.size.width as usize;
    for top in 0..=MOST_STRAYS {
        for bottom in (0..=MOST_STRAYS).filter(|bottom| (1..lines.len()).contains(&(top + bottom))) {
            let rows = top..lines.len() - bottom;
            let rooms = maze.rooms[rows.start * width..rows.end * width].to_vec();
            if is_puzzle(&Maze::from_rooms(Size::new(maze.size.width, rows.len() as u32), rooms)) {
                let (first, last) = (lines[rows.start].number, lines[rows.end - 1].number);
                return Some(format!(
                    "Lines {first} to {last} alone are a perfect maze: check that the rows beside them belong to it."
                ));
            }
        }
    }
    None
}

/// Whether the line at `index` is a row of hex with a typo, which must not be taken for a title.
fn is_damaged_row(lines: &[TextLine], index: usize) -> bool {
    let Some(width) = hex::width(&lines[index]) else { return false };
    let typos = lines[index].text.matches(hex::is_stray).count();
    let is_first = is_headed(lines, index);
    let follows_row = is_first || lines[..index].last().is_some_and(hex::is_row);
    let is_between = follows_row && lines.get(index + 1).is_some_and(hex::is_row);
    let is_like_row =
        beside(lines, index).any(|other| hex::is_row(other) && hex::width(other) == Some(width));
    (typos < width && is_between) || (typos == 1 && (is_like_row || is_first))
}

/// A count or a size is shaped unlike the rows. A first line as long as the others is one of them.
fn without_counts(lines: &[TextLine], mut run: Range<usize>) -> Range<usize> {
    const MOST_DIGITS: usize = 7;
    let is_number =
        |line: &TextLine| line.is_numbers() && hex::width(line).is_some_and(|width| width <= MOST_DIGITS);
    let shape = |line: &TextLine| (hex::width(line), line.words().count());
    while !run.is_empty() && is_number(&lines[run.start]) && !is_headed(lines, run.start) {
        let line = &lines[run.start];
        let is_unlike = |other: &TextLine| {
            other.heading().is_some() || (hex::is_row(other) && shape(other) != shape(line))
        };
        let mut below = lines[run.start + 1..].iter().filter(|line| !line.is_blank());
        let is_count = match (below.next(), below.next()) {
            (Some(next), Some(after)) if hex::is_row(next) && hex::is_row(after) => {
                is_unlike(after) && (is_unlike(next) || is_number(next))
            }
            (next, _) => next.is_some_and(is_unlike),
        };
        if !is_count {
            break;
        }
        run.start += 1;
    }
    run
}

/// Whether the digits of `run` are hex rather than a count, a word, a table or a grid of bits.
fn is_hex(lines: &[TextLine], run: Range<usize>, parsed: &Result<Lattice, Fault>) -> bool {
    let own = &lines[run.clone()];
    let symbols = || own.iter().flat_map(TextLine::words).flat_map(str::chars);
    let is_bit = |c: &char| matches!(c, '0' | '1');
    let is_bits = || 4 * symbols().filter(is_bit).count() >= 3 * symbols().count();
    if is_headed(lines, run.start) {
        return parsed.is_ok() || own.len() < LEAST_SURE_SIDE || !is_bits();
    }
    if !own.iter().any(hex::is_row) {
        return false;
    }
    let has_letter = symbols().any(|c| c.is_ascii_hexdigit() && !c.is_ascii_digit());
    match parsed {
        Ok(lattice) if own.len() == 1 => {
            let is_first = || {
                lines[..run.start].iter().all(|line| line.is_blank() || line.is_prose() || line.is_numbers())
            };
            let is_last = || {
                lines[run.end..].iter().all(|line| !line.text.contains(|c: char| c.is_ascii_alphanumeric()))
            };
            let stands_alone = lines.get(run.end).is_none_or(TextLine::is_blank);
            let maze = &lattice.maze;
            (is_puzzle(maze) && (has_letter || stands_alone) && (maze.rooms.len() > 1 || is_first()))
                || (has_letter && is_last() && is_first())
        }
        Ok(_) => !symbols().all(|c| is_bit(&c)),
        Err(_) if own.len() == 1 => {
            has_letter && lines.iter().filter(|line| !line.is_blank()).nth(1).is_none()
        }
        Err(_) => !is_bits() && is_damaged_hex(own, has_letter),
    }
}

/// Whether `lines`, which are no good hex, are near enough to it to be told so.
fn is_damaged_hex(lines: &[TextLine], has_letter: bool) -> bool {
    /// A tile map in the letters a to f has no more kinds of them than this.
    const MOST_TILE_KINDS: usize = 4;
    let rows: Vec<Vec<u8>> = lines.iter().map(|line| digits::values(&line.text)).collect();
    let rooms: usize = rows.iter().map(Vec::len).sum();
    let kinds = (0..16).filter(|digit| rows.iter().any(|row| row.contains(digit))).count();
    let mostly_agree = digits::disputes(&rows, OPEN_SIDES).count() <= 1 + rooms / 8;
    let is_packed = lines[0].words().count() == 1;
    if mostly_agree {
        return has_letter || is_packed;
    }
    has_letter && kinds > MOST_TILE_KINDS && !is_codes(&rows)
}

fn is_codes(rows: &[Vec<u8>]) -> bool {
    rows.len().min(rows[0].len()) >= LEAST_SURE_SIDE
        && rows.iter().all(|row| row.len() == rows[0].len())
        && codes::order_of_bits(rows).is_some()
}
