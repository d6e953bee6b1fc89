//! Which lines make up a grid.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Guesser;
use super::rules::Step;
use super::runs::{self, Break, beside};
use crate::maze::formats::Settings;
use crate::maze::formats::read::cells::TextLine;
use crate::maze::formats::read::cells::characters::is_filled;
use crate::maze::formats::read::cells::line::{has_word, is_punctuation, length};

impl Guesser<'_> {
    /// The runs that may be grids, among the lines that `may_be_row`.
    pub(super) fn grid_runs(&self, lines: &[TextLine], mut may_be_row: Vec<bool>) -> Vec<Range<usize>> {
        for step in self.steps() {
            if let Step::NoRows(clear) = step {
                clear(lines, self.given, &mut may_be_row);
            }
        }
        let runs = runs::runs(lines, |index| may_be_row[index]);
        let runs = runs.into_iter().map(|run| self.trim(lines, run)).collect();
        runs::join(lines, runs, continues_grid).into_iter().map(|run| self.trim(lines, run)).collect()
    }

    /// Takes from both ends of `run` the lines that are unlike its middle: sizes, places and rulers.
    fn trim(&self, lines: &[TextLine], run: Range<usize>) -> Range<usize> {
        let rows: Vec<usize> = run.clone().filter(|&index| !lines[index].is_blank()).collect();
        if rows.len() <= super::grid::LEAST_SIDE {
            return run;
        }
        let middle = Middle::of(lines, &rows);
        let is_row = |&&index: &&usize| {
            let answer = self.steps().find_map(|step| match step {
                Step::EndRow(is_row) => is_row(&lines[index], &middle),
                _ => None,
            });
            answer.unwrap_or_else(|| has_wall_word(&lines[index], self.given))
        };
        match (rows.iter().find(is_row), rows.iter().rfind(is_row)) {
            (Some(&first), Some(&last)) => first..last + 1,
            _ => run,
        }
    }
}

/// Two lattices have an odd number of lines each, so the blank line between them is a part of one
/// only as a corridor, or if all lines are spaced out. Other runs belong together if equally wide.
fn continues_grid(at: &Break) -> bool {
    if at.above.len() % 2 == 1 && at.below.len() % 2 == 1 {
        let is_spaced_out = at.blank.len() == 1
            && at.below.len() == 1
            && at.above.iter().rev().nth(1).is_none_or(TextLine::is_blank);
        return is_spaced_out || at.is_corridor();
    }
    at.below.iter().take(2).any(|line| length(line.content()) == length(at.above[0].content()))
}

/// Whether `line` has a cell that is a whole word, and that the user has said to be wall.
fn has_wall_word(line: &TextLine, given: &Settings) -> bool {
    given.walls.iter().any(|wall| has_word(wall) && line.words().any(|word| word == wall))
}

/// Grids whose size stands above them: `15 20`, `15`, or two lines with a number each. Such grids
/// often follow one another with nothing else between.
pub fn below_their_size(lines: &[TextLine]) -> Vec<Range<usize>> {
    let mut grids = Vec::new();
    let mut start = 1;
    while start < lines.len() {
        if let Some(grid) = sizes_above(lines, start).into_iter().find_map(|size| grid_at(lines, start, size))
        {
            start = grid.end;
            grids.push(grid);
        }
        start += 1;
    }
    grids
}

/// The numbers of a line that has a few and nothing else.
fn few_numbers(line: &TextLine) -> Vec<usize> {
    /// A size may come with the places of the start and the goal.
    const MOST_NUMBERS: usize = 6;
    let numbers: Result<Vec<usize>, _> = line.words().take(MOST_NUMBERS + 1).map(str::parse).collect();
    numbers.ok().filter(|numbers| numbers.len() <= MOST_NUMBERS).unwrap_or_default()
}

/// The widths and heights that the lines above `start` may state.
fn sizes_above(lines: &[TextLine], start: usize) -> Vec<[usize; 2]> {
    let mut sizes = match few_numbers(&lines[start - 1])[..] {
        [] => Vec::new(),
        [side] => match lines[..start - 1].last().map(few_numbers).as_deref() {
            Some(&[other]) => vec![[side, other], [other, side], [side, side]],
            _ => vec![[side, side]],
        },
        [one, two, ..] => vec![[one, two], [two, one]],
    };
    sizes.retain(|size| size.iter().all(|&side| side >= super::grid::LEAST_SIDE));
    sizes
}

/// The grid of just that size, if the lines above and below it are no rows of it.
fn grid_at(lines: &[TextLine], start: usize, [width, height]: [usize; 2]) -> Option<Range<usize>> {
    let grid = start..start.checked_add(height)?;
    let rows = lines.get(grid.clone())?;
    let is_spaced = rows[0].words().count() == width;
    let cells = |line: &TextLine| if is_spaced { line.words().count() } else { length(line.trimmed()) };
    let is_row = |line: &TextLine| {
        let numbers = few_numbers(line).len();
        if numbers > 0 {
            cells(line) == width && (is_spaced || numbers == 1)
        } else if line.is_blank() {
            line.text.len() == width
        } else {
            // Spaces at the end of a row may have been lost.
            cells(line) == width || (cells(line) < width && !is_spaced && !line.is_prose())
        }
    };
    let fits = !is_row(&lines[start - 1])
        && !lines.get(grid.end).is_some_and(is_row)
        && rows.iter().all(|row| is_row(row) && row.heading().is_none())
        && rows.iter().any(|row| cells(row) == width);
    fits.then_some(grid)
}

/// Marks and labels can make a word in a row, which is still mostly like a row beside it.
pub fn clear_prose(lines: &[TextLine], given: &Settings, may_be_row: &mut [bool]) {
    /// So many characters of a row show which symbols it has.
    const SAMPLED: usize = 200;
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.is_prose()) {
        let text = line.trimmed();
        let is_like = |other: &TextLine| {
            let symbols: BTreeSet<char> = other.trimmed().chars().take(SAMPLED).collect();
            !other.is_prose() && 2 * text.matches(|c| symbols.contains(&c)).count() > length(text)
        };
        let has_given_wall = given.walls.iter().any(|wall| text.contains(wall));
        let mut as_long = beside(lines, index).filter(|other| length(other.trimmed()) == length(text));
        may_be_row[index] &=
            has_wall_word(line, given) || as_long.any(|other| has_given_wall || is_like(other));
    }
}

pub fn clear_banners(lines: &[TextLine], _: &Settings, may_be_row: &mut [bool]) {
    let mut top = None;
    let mut has_title = false;
    for (index, line) in lines.iter().enumerate() {
        let mut inside = line.content().chars();
        let ends = (inside.next(), inside.next_back());
        let frame = ends.0.filter(|&c| ends.0 == ends.1 && (is_filled(c) || c == '%' || c == '*'));
        match frame {
            None => top = None,
            Some(frame) if inside.clone().all(|c| c == frame) => {
                match top.filter(|_| has_title) {
                    Some(first) => {
                        may_be_row[first..=index].fill(false);
                        top = None;
                    }
                    None => top = Some(index),
                }
                has_title = false;
            }
            Some(_) if line.is_prose() => has_title = true,
            // Walls within the frame make it a maze.
            Some(frame) if inside.as_str().contains(frame) => top = None,
            Some(_) => {}
        }
    }
}

/// A divider is an inner line of one symbol, such as `=`, that no other line of its run has.
pub fn clear_dividers(lines: &[TextLine], _: &Settings, may_be_row: &mut [bool]) {
    for run in runs::runs(lines, |index| may_be_row[index]) {
        for symbol in ['-', '=', '~', '_'] {
            let is_divider = |line: &TextLine| line.content().chars().all(|c| c == symbol);
            let rows = &lines[run.clone()];
            if !is_divider(&rows[0]) && rows.iter().all(|row| is_divider(row) || !row.text.contains(symbol)) {
                for index in run.clone().filter(|&index| is_divider(&lines[index])) {
                    may_be_row[index] = false;
                }
            }
        }
    }
}

/// What the rows in the middle of a run are like.
pub struct Middle {
    symbols: BTreeSet<char>,
    /// Of the widest row, without the punctuation at its ends.
    width: usize,
    /// The lengths of the rows, with their indents.
    lengths: BTreeSet<usize>,
    /// Of the very middle row.
    words: usize,
}

impl Middle {
    /// `rows` are the indices of the run's lines that are not blank.
    fn of(lines: &[TextLine], rows: &[usize]) -> Self {
        /// So many rows show what the others are like.
        const SAMPLED: usize = 100;
        let half = &rows[rows.len() / 4..rows.len() - rows.len() / 4];
        let words = lines[rows[rows.len() / 2]].words().count();
        let mut middle = Self { symbols: BTreeSet::new(), width: 0, lengths: BTreeSet::new(), words };
        for line in half.iter().take(SAMPLED).map(|&index| &lines[index]) {
            middle.symbols.extend(line.content().chars());
            middle.width = middle.width.max(length(line.content()));
            middle.lengths.insert(length(line.trimmed()));
        }
        middle
    }

    /// How many of the symbols on `line` the middle has too.
    fn known(&self, line: &TextLine) -> usize {
        line.text.matches(|c| !is_punctuation(c) && self.symbols.contains(&c)).count()
    }

    fn unknown(&self, line: &TextLine) -> usize {
        line.text.matches(|c| !is_punctuation(c) && !self.symbols.contains(&c)).count()
    }

    /// Either corner may be missing, or have a mark beside it.
    fn is_about_as_wide(&self, line: &TextLine) -> bool {
        length(line.content()).abs_diff(self.width) <= 2
    }
}

pub fn is_no_ruler(line: &TextLine, _: &Middle) -> Option<bool> {
    const LEAST_NUMBERS: usize = 4;
    let numbers: Vec<u64> =
        line.words().map(|word| word.parse::<u32>().ok().map(u64::from)).collect::<Option<_>>()?;
    let counts_up = numbers.len() >= LEAST_NUMBERS && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    counts_up.then_some(false)
}

/// A row with one number too few stays, so that it is refused and not lost.
pub fn has_as_many_numbers(line: &TextLine, middle: &Middle) -> Option<bool> {
    if !line.is_numbers() || middle.symbols.iter().filter(|c| c.is_ascii_digit()).count() < 2 {
        return None;
    }
    let words = line.words().count();
    let width = line.content().len();
    Some(if middle.words > 2 {
        words > 2 && (words == middle.words || words + 1 == middle.words)
    } else {
        words == 1 && width > 2 && width.abs_diff(middle.width) <= 1
    })
}

pub fn has_only_known_symbols(line: &TextLine, middle: &Middle) -> Option<bool> {
    let is_long_enough = length(line.content()) > 2 && (middle.is_about_as_wide(line) || !line.is_numbers());
    (middle.unknown(line) == 0).then_some(is_long_enough)
}

pub fn is_solid_wall(line: &TextLine, middle: &Middle) -> Option<bool> {
    (middle.is_about_as_wide(line) && line.content().chars().all(is_filled)).then_some(true)
}

pub fn is_as_wide(line: &TextLine, middle: &Middle) -> Option<bool> {
    let is_exactly =
        length(line.content()) == middle.width || middle.lengths.contains(&length(line.trimmed()));
    let is_mostly_known = middle.is_about_as_wide(line) && middle.known(line) > middle.unknown(line);
    (is_mostly_known || (is_exactly && middle.known(line) > 0 && !line.is_numbers())).then_some(true)
}

pub fn has_one_mark(line: &TextLine, middle: &Middle) -> Option<bool> {
    let stands_apart = |word: &str| length(word) == 1 || word.chars().all(|c| middle.symbols.contains(&c));
    let has_mark = middle.unknown(line) == 1 && line.words().all(stands_apart);
    let fits = length(line.trimmed()) <= middle.width + 2;
    (has_mark && fits && middle.known(line) > 0 && !line.is_numbers()).then_some(true)
}
