//! Code Jam's hex: a digit for each room, the sum of its open sides. Each inner wall is told
//! twice, which is what tells it from other grids of digits.

use std::ops::Range;

use super::digits::{self, OPEN_SIDES, disputes};
use super::lattice::Lattice;
use super::lines::{TextLine, is_punctuation};
use super::parsed::{Block, Reading};
use super::runs::{self, is_headed};
use crate::maze::formats::Form;
use crate::words::{counted, grouped};
use crate::{Direction, Fault};

/// The number of rooms, if `line` is one word, or words of one character each.
fn width(line: &TextLine) -> Option<usize> {
    let (count, length) = line.words().fold((0, 0), |(count, length), word| (count + 1, length + word.len()));
    (count == 1 || (count == length && count > 0)).then_some(length)
}

fn typos(line: &TextLine) -> usize {
    line.words().flatten().filter(|byte| !byte.is_ascii_hexdigit()).count()
}

fn is_row(line: &TextLine) -> bool {
    line.bytes.iter().all(|&byte| byte.is_ascii_hexdigit() || is_punctuation(byte)) && width(line).is_some()
}

/// The row at the start of `line`, if other text follows it and it goes on from the row `above`.
fn row_before_text(line: &TextLine, above: &TextLine) -> Option<Vec<u8>> {
    let length = line.content().iter().take_while(|byte| byte.is_ascii_hexdigit()).count();
    if length == 0 || is_row(line) {
        return None;
    }
    let leading = |line: &TextLine| {
        digits::of(line.content().split(|byte| !byte.is_ascii_hexdigit()).next().unwrap_or_default())
    };
    let rows = [leading(above), leading(line)];
    let goes_on = leads_on(&rows);
    let [_, row] = rows;
    goes_on.then_some(row)
}

/// Whether a passage leads from one row to the other, and they agree.
fn leads_on(rows: &[Vec<u8>; 2]) -> bool {
    rows[0].len() == rows[1].len()
        && rows[0].iter().any(|sides| sides & Direction::South.bit() != 0)
        && disputes(rows, OPEN_SIDES).next().is_none()
}

pub fn parse(lines: &[TextLine], max_rooms: u64) -> Vec<Block> {
    let is_a_row: Vec<bool> = lines.iter().map(is_row).collect();
    let is_wanted = |index: usize| {
        let [above, below] =
            [index.wrapping_sub(1), index + 1].map(|at| lines.get(at).filter(|_| is_a_row[at]));
        let line = &lines[index];
        // A row with a typo must not be taken for a title.
        let is_damaged = || {
            let (is_first, typos) = (is_headed(lines, index), typos(line));
            let is_alike = [above, below].iter().flatten().any(|row| width(row) == width(line));
            let is_between = (above.is_some() || is_first) && below.is_some();
            width(line).is_some_and(|width| typos < width && is_between)
                || (typos == 1 && width(line).is_some() && (is_alike || is_first))
        };
        is_a_row[index]
            || ((above.is_some() || below.is_some() || is_headed(lines, index)) && is_damaged())
            || (index > 0 && row_before_text(line, &lines[index - 1]).is_some())
    };
    let runs = runs::runs(lines, is_wanted).into_iter().map(|run| without_numbers(lines, run));
    let runs = runs::join(lines, runs.filter(|run| !run.is_empty()).collect(), |above, _, below| {
        leads_on(&[&above[above.len() - 1], &below[0]].map(|line| digits::of(&line.bytes)))
    });
    let block = |run: Range<usize>| {
        let mut result = read(&runs::drawn(&lines[run.clone()]), max_rooms);
        if let Ok(reading) = &mut result {
            reading.notes.extend(runs::note_on_blanks(&lines[run.clone()], "passed over"));
        }
        Block { is_doubtful: !is_plausible(lines, &run, &result), ..Block::new(run, Form::Hex, result) }
    };
    runs.into_iter().map(block).collect()
}

/// A count or a size is shaped unlike the rows. A first line as long as the others is one of them.
fn without_numbers(lines: &[TextLine], mut run: Range<usize>) -> Range<usize> {
    let is_number = |line: &TextLine| line.is_numbers() && width(line).is_some_and(|width| width < 8);
    let shape = |line: &TextLine| (width(line), line.words().count());
    while !run.is_empty() && is_number(&lines[run.start]) && !is_headed(lines, run.start) {
        let line = &lines[run.start];
        let mut below = lines[run.start + 1..].iter().filter(|line| !line.is_blank());
        let is_unlike =
            |other: &TextLine| other.heading.is_some() || (is_row(other) && shape(other) != shape(line));
        let is_note = match (below.next(), below.next()) {
            (Some(next), Some(after)) if is_row(next) && is_row(after) => {
                is_unlike(after) && (is_unlike(next) || is_number(next))
            }
            (next, _) => next.is_some_and(is_unlike),
        };
        if !is_note {
            break;
        }
        run.start += 1;
    }
    run
}

/// Whether the digits are hex rather than a count, a word, a table or a grid of bits.
fn is_plausible(lines: &[TextLine], run: &Range<usize>, result: &Result<Reading, Fault>) -> bool {
    let symbols = || lines[run.clone()].iter().flat_map(TextLine::words).flatten();
    let has_letter = symbols().any(|byte| byte.is_ascii_hexdigit() && !byte.is_ascii_digit());
    let is_bits = || 4 * symbols().filter(|byte| b"01".contains(byte)).count() >= 3 * symbols().count();
    match result {
        _ if is_headed(lines, run.start) => result.is_ok() || run.len() < 3 || !is_bits(),
        _ if !lines[run.clone()].iter().any(is_row) => false,
        Ok(Reading { maze, .. }) if run.len() == 1 => {
            let is_last =
                || lines[run.end..].iter().all(|line| !line.bytes.iter().any(u8::is_ascii_alphanumeric));
            let is_first = || {
                lines[..run.start].iter().all(|line| line.is_blank() || line.is_prose() || line.is_numbers())
            };
            let stands_alone = lines.get(run.end).is_none_or(TextLine::is_blank);
            let is_a_puzzle = maze.is_perfect() && maze.gaps().count() == 2;
            (is_a_puzzle && (has_letter || stands_alone) && (maze.rooms.len() > 1 || is_first()))
                || (has_letter && is_last() && is_first())
        }
        Ok(_) => symbols().any(|byte| !b"01".contains(byte)),
        Err(_) if run.len() == 1 => {
            has_letter && lines.iter().filter(|line| !line.is_blank()).nth(1).is_none()
        }
        Err(_) => {
            let rows: Vec<Vec<u8>> = lines[run.clone()].iter().map(|line| digits::of(&line.bytes)).collect();
            let kinds = (0..16).filter(|digit| rows.iter().any(|row| row.contains(digit))).count();
            let mostly_agree = disputes(&rows, OPEN_SIDES).count() <= 1 + symbols().count() / 8;
            let is_packed = lines[run.start].words().count() == 1;
            !is_bits() && ((has_letter && kinds > 4) || (mostly_agree && (has_letter || is_packed)))
        }
    }
}

fn read(lines: &[&TextLine], max_rooms: u64) -> Result<Reading, Fault> {
    let width = width(lines[0]).unwrap_or(1);
    let mut lattice =
        Lattice::new(width, lines.len(), max_rooms).map_err(|fault| fault.on_line(lines[0].number))?;
    let mut rows = Vec::new();
    for (y, line) in lines.iter().enumerate() {
        let row = match lines[..y].last().and_then(|above| row_before_text(line, above)) {
            Some(row) => {
                lattice
                    .notes
                    .push(format!("The text after the row on line {} was passed over.", line.number));
                row
            }
            None => {
                line.refuse(|byte| !byte.is_ascii_hexdigit() && !is_punctuation(byte), "a hex digit")?;
                digits::of(&line.bytes)
            }
        };
        if row.len() != width {
            let (found, width) = (counted(row.len() as u64, "digit"), grouped(width as u64));
            return Err(line.fault(format!("This row has {found}, and the first has {width}.")));
        }
        rows.push(row);
    }
    let rule = "A digit sums a room's open sides: north 1, south 2, west 4, east 8.";
    digits::check(&rows, lines, OPEN_SIDES, rule)?;
    // Any short word of hex digits may pass for a row, but seldom for one that joins the next.
    let is_cut_off = |y: usize| rows[y].iter().all(|sides| sides & Direction::South.bit() == 0);
    if let Some(y) = (0..rows.len() - 1).find(|&y| is_cut_off(y)) {
        let (above, below) = (lines[y].number, lines[y + 1].number);
        lattice
            .notes
            .push(format!("No passage joins lines {above} and {below}, which were read as one maze."));
    }
    lattice.maze.rooms = rows.concat();
    Ok(lattice.finish())
}
