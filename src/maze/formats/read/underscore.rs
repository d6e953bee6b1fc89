//! Drawings in `_` and `|`: a line for the north wall, then one for each row of rooms, in which
//! `_` is a room's south wall.

use std::ops::Range;

use super::grid::gcd;
use super::lattice::{Lattice, Tile};
use super::lines::TextLine;
use super::parsed::{Block, Reading};
use super::runs;
use crate::Fault;
use crate::maze::formats::Form;

pub fn parse(lines: &[TextLine], max_rooms: u64) -> Vec<Block> {
    let is_drawn = |index: usize| {
        let (line, is_stroke) = (&lines[index], |byte: &u8| b"_|".contains(byte));
        let others = line.bytes.iter().filter(|byte| !b"_|. ".contains(byte));
        !line.bytes.iter().any(|byte| b"-#+".contains(byte))
            && line.bytes.iter().any(is_stroke)
            && 2 * others.count() < line.bytes.len()
            && !line.is_prose()
    };
    let block = |run: Range<usize>| {
        let drawn = runs::drawn(&lines[run.clone()]);
        let rows: Vec<_> = drawn.iter().map(|line| line.expanded()).collect();
        let walls = rows.iter().flat_map(|row| (0..row.len()).filter(|&x| row[x] == b'|'));
        let (left, right) = (walls.clone().min()?, walls.clone().max()?);
        let is_drawing =
            rows.len() > 1 && left < right && rows[0].contains(&b'_') && !rows[0].contains(&b'|');
        if !is_drawing {
            return None;
        }
        // Few upright walls may not show the width of a room, which is 2 by custom.
        let widest = walls.map(|x| x - left).fold(0, gcd);
        let read = |pitch| read(&drawn, left..right, pitch, max_rooms);
        let mut result = match read(widest) {
            Ok(reading) if widest <= 4 && widest < right - left => Ok(reading),
            _ if widest % 2 == 0 => read(2),
            result => result,
        };
        if let Ok(reading) = &mut result {
            reading.notes.extend(runs::note_on_blanks(&lines[run.clone()], "passed over"));
        }
        Some(Block::new(run, Form::Underscore, result))
    };
    // A drawing's first line has no upright wall.
    let runs = runs::join(lines, runs::runs(lines, is_drawn), |_, _, below| below[0].bytes.contains(&b'|'));
    runs.into_iter().filter_map(block).collect()
}

/// `span` runs from the column of the west wall to that of the east wall.
fn read(lines: &[&TextLine], span: Range<usize>, pitch: usize, max_rooms: u64) -> Result<Reading, Fault> {
    if pitch < 2 {
        return Err(lines[0].fault("The upright walls of this drawing are not evenly spaced."));
    }
    let lattice = Lattice::new(span.len() / pitch, lines.len() - 1, max_rooms);
    let (mut lattice, mut padded) = (lattice.map_err(|fault| fault.on_line(lines[0].number))?, Vec::new());
    for (y, line) in lines.iter().enumerate() {
        let mut row = line.expanded().into_owned();
        if let Some(x) = (0..row.len()).find(|&x| row[x] != b' ' && !(span.start..=span.end).contains(&x)) {
            return Err(line.fault_at(x, "This lies outside the west and east walls."));
        }
        padded.extend((y > 0 && line.source.chars().count() <= span.end).then_some(line.number));
        if y == 1 && !row.contains(&b'|') {
            lattice
                .notes
                .push(format!("Line {} was taken for the north wall, and not the next.", lines[0].number));
        }
        row.resize(span.end + 1, b' ');
        for (x, cell) in row[span.start..].chunks(pitch).enumerate() {
            let is_alone = cell[0] == b'_'
                && x > 0
                && row[span.start + x * pitch - 1] == b' '
                && cell.get(1) == Some(&b' ');
            if y == 0 && (is_alone || !b" _.".contains(&cell[0])) {
                return Err(line.fault_at(span.start + x * pitch, "This stands where a post should be."));
            }
            if y > 0 {
                lattice.set(2 * x, 2 * y - 1, if cell[0] == b'|' { Tile::Wall } else { Tile::Floor });
            }
            if let [_, room @ ..] = cell
                && !room.is_empty()
            {
                if room.contains(&b'_') && room.contains(&b' ') {
                    return Err(
                        line.fault_at(span.start + x * pitch + 1, "This is neither a whole wall nor a gap.")
                    );
                }
                let mark = Tile::mark_in(room).unwrap_or(Tile::Floor);
                if room.iter().all(|byte| !b"_ ".contains(byte)) && y > 0 {
                    lattice.notes.push(format!(
                        "On line {}, a symbol stands where a south wall could be: it was taken for none.",
                        line.number
                    ));
                }
                lattice.set(2 * x + 1, 2 * y, if room.contains(&b'_') { Tile::Wall } else { Tile::Floor });
                lattice.set(
                    2 * x + 1,
                    (2 * y).saturating_sub(1),
                    if y > 0 || mark != Tile::Floor { mark } else { Tile::Wall },
                );
            }
        }
    }
    lattice.notes.truncate(1);
    lattice.note_padding(&padded);
    Ok(lattice.finish())
}
