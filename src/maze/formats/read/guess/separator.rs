//! What parts the cells of a grid.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::Guesser;
use super::rules::Step;
use crate::maze::formats::Separator;
use crate::maze::formats::read::cells::line::{has_word, words};
use crate::maze::formats::read::cells::{BLANK, SymbolTable, TextLine, column_step};

/// So many rows show what the others are like.
const SAMPLED_ROWS: usize = 50;

const OF_SPREADSHEETS: [char; 3] = [',', ';', '\t'];

impl Guesser<'_> {
    pub(super) fn separator(&self, rows: &[&TextLine]) -> Separator {
        let sample: Vec<&TextLine> =
            rows.iter().copied().filter(|row| !row.is_blank()).take(SAMPLED_ROWS).collect();
        let guess = || {
            self.steps().find_map(|step| match step {
                Step::Separator(guess) if !sample.is_empty() => guess(&sample),
                _ => None,
            })
        };
        // A wall that is a word cannot be one character.
        let has_word_cells = self.given.walls.iter().any(|wall| has_word(wall));
        self.given.separator.or_else(guess).unwrap_or(if has_word_cells {
            Separator::Spaces
        } else {
            Separator::None
        })
    }
}

pub fn between_numbers(rows: &[&TextLine]) -> Option<Separator> {
    let counts: Vec<usize> = rows.iter().map(|row| row.words().count()).collect();
    let least = *counts.iter().min()?;
    let most = *counts.iter().max()?;
    let is_table = least >= 2 && most >= 3 && most - least <= 1 + most / 8;

    let numbers =
        || rows.iter().flat_map(|row| row.words()).filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    // A longer one is likelier a stretch of wall that is drawn in a digit.
    let short = numbers().filter(|number| number.len() <= 2 || number.contains('.')).count();
    let kinds: BTreeSet<Option<char>> = numbers().map(|number| number.chars().next()).collect();
    if !is_table || 2 * short <= counts.iter().sum() || kinds.len() < 2 {
        return None;
    }
    // Spaces would do for all, but the user looks for the separator that the file has.
    let parts_all = |&separator: &char| {
        rows.iter().all(|row| row.content().split(separator).all(|cell| words(cell).count() <= 1))
    };
    Some(OF_SPREADSHEETS.into_iter().find(parts_all).map_or(Separator::Spaces, Separator::Character))
}

pub fn as_in_spreadsheets(rows: &[&TextLine]) -> Option<Separator> {
    // One comma only ends a row, and tabs at its start only indent it.
    let parts = |row: &TextLine, separator: char| row.text.trim_start().matches(separator).count() >= 2;
    let parts_most = |&separator: &char| {
        let parted = rows.iter().filter(|row| parts(row, separator)).count();
        2 * parted > rows.len() && (separator != '\t' || parts(rows[0], separator))
    };
    OF_SPREADSHEETS.into_iter().find(parts_most).map(Separator::Character)
}

pub fn between_columns(rows: &[&TextLine]) -> Option<Separator> {
    let texts: Vec<Cow<str>> = rows.iter().map(|row| Cow::Borrowed(&*row.text)).collect();
    let cells = SymbolTable::new().split(&texts, Separator::None).ok()?;
    let step = column_step(&cells);
    let indent = cells.iter().filter_map(|row| row.iter().position(|&id| id != BLANK)).min()?;
    let has_three_columns = cells.iter().any(|row| row.len() > indent + 2 * step);
    // Rows that are all alike are the posts and walls of a lattice with straight corridors.
    let are_alike = cells.iter().all(|row| *row == cells[0]);
    (step > 1 && has_three_columns && !are_alike).then_some(Separator::Spaces)
}
