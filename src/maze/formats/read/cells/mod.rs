//! The first step of reading: text to lines, and the lines of a grid to cells. A cell keeps its real
//! characters, and nothing here says what it stands for.

pub mod characters;
pub mod line;
mod source_code;
mod split;

use std::borrow::Cow;
use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

pub use line::{LineKind, TextLine};
pub use split::split;

use super::parse::{checked_size, gcd};
use crate::maze::formats::Separator;
use crate::maze::text;
use crate::words::grouped;
use crate::{Fault, FaultKind};
use line::{expand_tabs, is_punctuation, length, words};

/// A symbol's place in [`Cells::symbols`].
pub type SymbolId = u16;

/// The symbol of a cell with nothing in it, which also pads short rows.
pub const BLANK: SymbolId = 0;

/// Padding may make a grid so many times as large as its rows are, and no more: memory stays in
/// proportion to the input.
const MOST_PADDING: usize = 16;

/// A first column that counts up over so many rows is no accident.
const LEAST_NUMBERED_ROWS: usize = 4;

/// The rows of a grid, padded to one width.
pub struct Cells<'a> {
    pub rows: Vec<&'a TextLine<'a>>,
    pub separator: Separator,
    pub width: usize,
    /// The cells that each row has before it is padded.
    pub lengths: Vec<usize>,
    /// The blank cells before the first column.
    pub indent: usize,
    pub symbols: Vec<String>,
    /// How many cells each symbol has.
    pub counts: Vec<usize>,
    /// Row by row.
    pub ids: Vec<SymbolId>,
}

impl<'a> Cells<'a> {
    /// The cells of `lines`. Each line is a row, but for those that only space the others out.
    pub fn new(lines: &[&'a TextLine<'a>], separator: Separator, max_rooms: u64) -> Result<Self, Fault> {
        let mut rows: Vec<&TextLine> = lines.iter().copied().filter(|line| !is_lone_bracket(line)).collect();
        if is_double_spaced(&rows) {
            rows.retain(|row| !row.is_blank());
        }
        let mut symbols = SymbolTable::new();
        let mut split = symbols.split(&without_row_numbers(&rows), separator)?;
        let indents = split.iter().filter_map(|row| row.iter().position(|&id| id != BLANK));
        let indent = indents.min().unwrap_or(0);
        for row in &mut split {
            row.drain(..indent.min(row.len()));
        }
        let width = split.iter().map(Vec::len).max().unwrap_or(0);

        // Where no floor is blank, an empty line cannot be a row that has lost its spaces.
        if !split.iter().any(|row| row.contains(&BLANK)) {
            let kept =
                rows.into_iter().zip(split).filter(|(line, row)| !row.is_empty() || line.text.len() >= width);
            (rows, split) = kept.unzip();
        }
        let lengths: Vec<usize> = split.iter().map(Vec::len).collect();
        check_area(&rows, width, max_rooms).map_err(|fault| fault.on_line(lines[0].number))?;

        let mut ids = Vec::with_capacity(width * rows.len());
        for row in split {
            ids.extend_from_slice(&row);
            ids.resize(ids.len() + width - row.len(), BLANK);
        }
        let mut counts = vec![0; symbols.texts.len()];
        for &id in &ids {
            counts[usize::from(id)] += 1;
        }
        Ok(Self { rows, separator, width, lengths, indent, symbols: symbols.texts, counts, ids })
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn text(&self, id: SymbolId) -> &str {
        &self.symbols[usize::from(id)]
    }

    pub fn count(&self, id: SymbolId) -> usize {
        self.counts[usize::from(id)]
    }

    /// The symbols that some cell has, in the order in which they first come.
    pub fn present(&self) -> impl Iterator<Item = SymbolId> {
        (0..self.symbols.len()).map(|id| id as SymbolId).filter(|&id| self.count(id) > 0)
    }

    /// The cells of row `y` before it was padded.
    pub fn row(&self, y: usize) -> &[SymbolId] {
        &self.ids[y * self.width..][..self.lengths[y]]
    }

    /// Whether some floor is drawn as nothing. Only then can a row have been trimmed.
    pub fn has_blank_floor(&self) -> bool {
        (0..self.height()).any(|y| self.lengths[y] == 0 || self.row(y).contains(&BLANK))
    }
}

/// A symbol that the user has typed, as a cell would spell it.
pub fn spelt_as_cell(typed: &str) -> String {
    let normalised = text::normalise(typed.into());
    match line::plain(&normalised).trim() {
        "" => " ".into(),
        symbol => without_decimals(symbol).into(),
    }
}

/// Whether every second line is blank, as after some conversions of line ends.
pub fn is_double_spaced(lines: &[&TextLine]) -> bool {
    // Two walls with a corridor between them look the same.
    lines.len() > 3 && lines.iter().enumerate().all(|(index, line)| line.text.is_empty() == (index % 2 == 1))
}

/// Whether `line` only opens or closes an array.
fn is_lone_bracket(line: &TextLine) -> bool {
    line.is_blank() && line.text.trim().len() <= 3 && line.text.contains(['[', ']', '{', '}', '(', ')'])
}

/// Refuses a grid with no cells or too many, before it is padded.
fn check_area(rows: &[&TextLine], width: usize, max_rooms: u64) -> Result<(), Fault> {
    /// Any small grid may be padded, and read even under a lower limit.
    const SMALL: usize = 1 << 16;
    if width == 0 {
        return Err(Fault::new(FaultKind::Missing, "These lines are blank."));
    }
    // No reading has fewer rooms than a lattice whose tiles are two characters wide.
    if checked_size(width / 4 + 1, rows.len() / 2 + 1, max_rooms.max(SMALL as u64)).is_err() {
        checked_size(width / 2, rows.len() / 2, max_rooms)?;
    }
    let characters: usize = rows.iter().map(|row| row.text.len() + 1).sum();
    if width.saturating_mul(rows.len()) > characters.saturating_mul(MOST_PADDING).max(SMALL) {
        let message =
            format!("These rows are too uneven for a grid: the longest has {} cells.", grouped(width as u64));
        return Err(Fault::new(FaultKind::Unreadable, message));
    }
    Ok(())
}

/// The text of each row. Numbers that count the rows at their left become spaces.
fn without_row_numbers<'a>(rows: &[&'a TextLine]) -> Vec<Cow<'a, str>> {
    let label = |row: &TextLine| {
        let text = row.text.trim_start();
        let (number, rest) = text.split_at(text.find([' ', '\t', ',', ';', ':'])?);
        let end = row.text.len() - rest.strip_prefix(':').unwrap_or(rest).len();
        Some((number.parse::<u32>().ok()?, end))
    };
    let labels: Vec<(u32, usize)> = rows.iter().map_while(|row| label(row)).collect();
    let counts_up = labels.windows(2).all(|pair| pair[0].0.checked_add(1) == Some(pair[1].0));
    if labels.len() < rows.len().max(LEAST_NUMBERED_ROWS) || !counts_up {
        return rows.iter().map(|row| Cow::Borrowed(&*row.text)).collect();
    }
    rows.iter().zip(labels).map(|(row, (_, end))| Cow::Owned(" ".repeat(end) + &row.text[end..])).collect()
}

/// `1.0` and `1.000e+00` are `1`.
fn without_decimals(cell: &str) -> Cow<'_, str> {
    match cell.contains('.').then(|| cell.parse::<f64>()) {
        Some(Ok(number)) if number.fract() == 0.0 => (number as i64).to_string().into(),
        _ => cell.into(),
    }
}

/// The distance between the columns in which `rows` have their symbols.
pub fn column_step(rows: &[Vec<SymbolId>]) -> usize {
    let mut columns = rows.iter().flat_map(|row| (0..row.len()).filter(|&x| row[x] != BLANK));
    let first = columns.next().unwrap_or(0);
    let mut step = 0;
    for x in columns {
        step = gcd(step, x.abs_diff(first));
        if step == 1 {
            break;
        }
    }
    step
}

/// Gives each symbol its number.
pub struct SymbolTable {
    texts: Vec<String>,
    ids: BTreeMap<String, SymbolId>,
    /// The same for each single byte, since a grid may have a billion of them.
    byte_ids: [Option<SymbolId>; 256],
}

impl SymbolTable {
    pub fn new() -> Self {
        Self { texts: vec![" ".into()], ids: BTreeMap::from([(" ".into(), BLANK)]), byte_ids: [None; 256] }
    }

    /// The cells of each row, without the blank ones at its end.
    pub fn split(&mut self, rows: &[Cow<str>], separator: Separator) -> Result<Vec<Vec<SymbolId>>, Fault> {
        match separator {
            Separator::None => rows.iter().map(|row| self.characters(row)).collect(),
            Separator::Character(separator) => {
                let cells = |row| str::split(row, separator).map(|cell| cell.trim_matches(is_punctuation));
                rows.iter().map(|row| self.row(cells(row))).collect()
            }
            Separator::Spaces => self.spaced(rows),
        }
    }

    /// Each word is a cell. Where single characters stand in columns, an empty column is one too.
    fn spaced(&mut self, rows: &[Cow<str>]) -> Result<Vec<Vec<SymbolId>>, Fault> {
        let by_words: Vec<_> = rows.iter().map(|row| self.row(words(row))).collect::<Result<_, _>>()?;
        let are_even = |rows: &[Vec<SymbolId>]| rows.iter().all(|row| row.len() == rows[0].len());
        let by_characters = self.split(rows, Separator::None)?;
        let step = column_step(&by_characters);
        if step < 2 || (are_even(&by_words) && !are_even(&by_characters)) {
            return Ok(by_words);
        }
        // Each row that is not blank ends in one of the columns.
        let first = by_characters.iter().find_map(|row| row.len().checked_sub(1)).unwrap_or(0) % step;
        Ok(by_characters.iter().map(|row| row.iter().skip(first).step_by(step).copied().collect()).collect())
    }

    /// Each character is a cell. Brackets and commas that stand only around the row are blank.
    fn characters(&mut self, row: &str) -> Result<Vec<SymbolId>, Fault> {
        let row = expand_tabs(row);
        let content = row.trim_matches(is_punctuation);
        let before = row.len() - row.trim_start_matches(is_punctuation).len();
        let is_wrapped = !content.is_empty() && !content.contains(|c| c != ' ' && is_punctuation(c));
        let (indent, text) = if is_wrapped { (length(&row[..before]), content) } else { (0, row.trim_end()) };

        let mut ids = vec![BLANK; indent];
        if text.is_ascii() {
            ids.reserve_exact(text.len());
            for at in 0..text.len() {
                match self.byte_ids[usize::from(text.as_bytes()[at])] {
                    Some(id) => ids.push(id),
                    None => ids.push(self.id(&text[at..=at])?),
                }
            }
        } else {
            for character in text.graphemes(true) {
                ids.push(self.id(character)?);
            }
        }
        Ok(ids)
    }

    fn row<'t>(&mut self, cells: impl Iterator<Item = &'t str>) -> Result<Vec<SymbolId>, Fault> {
        let mut ids = Vec::new();
        for cell in cells {
            ids.push(if cell.is_empty() { BLANK } else { self.id(&without_decimals(cell))? });
        }
        while ids.last() == Some(&BLANK) {
            ids.pop();
        }
        Ok(ids)
    }

    fn id(&mut self, text: &str) -> Result<SymbolId, Fault> {
        let id = match self.ids.get(text) {
            Some(&id) => id,
            None => {
                let id = SymbolId::try_from(self.texts.len()).map_err(|_| {
                    let limit = grouped(u64::from(SymbolId::MAX));
                    Fault::new(FaultKind::Unreadable, format!("This grid has more than {limit} symbols."))
                })?;
                self.texts.push(text.into());
                self.ids.insert(text.into(), id);
                id
            }
        };
        if let [byte] = *text.as_bytes() {
            self.byte_ids[usize::from(byte)] = Some(id);
        }
        Ok(id)
    }
}
