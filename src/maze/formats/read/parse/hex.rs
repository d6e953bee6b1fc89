//! Code Jam's hex: a digit for each room, the sum of its open sides. Each inner wall is told
//! twice, which is what tells it from other grids of digits.

use super::Lattice;
use super::digits::{self, OPEN_SIDES};
use crate::maze::formats::read::cells::TextLine;
use crate::maze::formats::read::cells::line::{is_punctuation, length};
use crate::words::{counted, grouped};
use crate::{Direction, Fault};

/// The number of rooms, if `line` is one word, or words of one character each.
pub fn width(line: &TextLine) -> Option<usize> {
    let mut words = line.words();
    let first = length(words.next()?);
    let mut width = first;
    for word in words {
        if first > 1 || length(word) > 1 {
            return None;
        }
        width += 1;
    }
    Some(width)
}

pub fn is_stray(c: char) -> bool {
    !c.is_ascii_hexdigit() && !is_punctuation(c)
}

pub fn is_row(line: &TextLine) -> bool {
    !line.text.contains(is_stray) && width(line).is_some()
}

/// The row at the start of `line`, if other text follows it and it goes on from the row `above`.
pub fn row_before_text(line: &TextLine, above: &TextLine) -> Option<Vec<u8>> {
    let leading = |line: &TextLine| {
        let content = line.content();
        digits::values(&content[..content.bytes().take_while(u8::is_ascii_hexdigit).count()])
    };
    if !line.content().starts_with(|c: char| c.is_ascii_hexdigit()) || is_row(line) {
        return None;
    }
    leads_on(leading(above), leading(line)).then(|| leading(line))
}

/// Whether a passage leads from one row to the next, and they agree.
pub fn leads_on(above: Vec<u8>, below: Vec<u8>) -> bool {
    above.len() == below.len() && has_way_south(&above) && digits::agree(&[above, below], OPEN_SIDES)
}

fn has_way_south(row: &[u8]) -> bool {
    row.iter().any(|sides| sides & Direction::South.bit() != 0)
}

pub fn parse(lines: &[&TextLine], max_rooms: u64) -> Result<Lattice, Fault> {
    let width = width(lines[0]).unwrap_or(1);
    let mut notes = Vec::new();
    let mut rows = Vec::new();
    for (y, line) in lines.iter().enumerate() {
        let row = if let Some(row) = lines[..y].last().and_then(|above| row_before_text(line, above)) {
            notes.push(format!("The text after the row on line {} was passed over.", line.number));
            row
        } else if let Some(stray) = line.text.matches(is_stray).next() {
            return Err(line.fault_at_stray(stray, "a hex digit"));
        } else {
            digits::values(&line.text)
        };
        if row.len() != width {
            let found = counted(row.len() as u64, "digit");
            return Err(
                line.fault(format!("This row has {found}, and the first has {}.", grouped(width as u64)))
            );
        }
        rows.push(row);
    }
    let mut lattice = Lattice::below(lines[0], width, lines.len(), max_rooms)?;
    let rule = "A digit sums a room's open sides: north 1, south 2, west 4, east 8.";
    digits::check(&rows, lines, OPEN_SIDES, rule)?;
    // Any short word of hex digits may pass for a row, but seldom for one that joins the next.
    if let Some(y) = (0..rows.len() - 1).find(|&y| !has_way_south(&rows[y])) {
        let (above, below) = (lines[y].number, lines[y + 1].number);
        notes.push(format!("No passage joins lines {above} and {below}, which were read as one maze."));
    }
    lattice.maze.rooms = rows.concat();
    lattice.notes = notes;
    Ok(lattice)
}
