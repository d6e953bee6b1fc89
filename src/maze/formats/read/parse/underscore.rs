//! Drawings in `_` and `|`: a line for the north wall, then one for each row of rooms, in which
//! `_` is a room's south wall.

use super::{Lattice, gcd};
use crate::Fault;
use crate::maze::formats::Role;
use crate::maze::formats::read::cells::TextLine;
use crate::maze::formats::read::cells::line::length;

/// The width of a room with its wall, by custom, and the widest that few upright walls can show.
const USUAL_PITCH: usize = 2;
const WIDEST_PITCH: usize = 4;

/// None unless `lines` are a north wall and some upright walls below it.
pub fn parse(lines: &[&TextLine], max_rooms: u64) -> Option<Result<Lattice, Fault>> {
    let rows: Vec<Vec<char>> = lines.iter().map(|line| line.columns()).collect();
    let walls = rows.iter().flat_map(|row| (0..row.len()).filter(|&x| row[x] == '|'));
    let west = walls.clone().min()?;
    let east = walls.clone().max()?;
    if west == east || !rows[0].contains(&'_') || rows[0].contains(&'|') {
        return None;
    }
    let widest = walls.map(|x| x - west).fold(0, gcd);
    let read = |pitch| Drawing { lines, west, east, pitch }.read(&rows, max_rooms);
    Some(match read(widest) {
        Ok(lattice) if widest <= WIDEST_PITCH && widest < east - west => Ok(lattice),
        _ if widest.is_multiple_of(USUAL_PITCH) => read(USUAL_PITCH),
        result => result,
    })
}

struct Drawing<'a> {
    lines: &'a [&'a TextLine<'a>],
    /// The columns of the west and the east wall, and those from one upright wall to the next.
    west: usize,
    east: usize,
    pitch: usize,
}

impl Drawing<'_> {
    fn read(&self, rows: &[Vec<char>], max_rooms: u64) -> Result<Lattice, Fault> {
        let top = self.lines[0];
        if self.pitch < 2 {
            return Err(top.fault("The upright walls of this drawing are not evenly spaced."));
        }
        let mut lattice =
            Lattice::below(top, (self.east - self.west) / self.pitch, rows.len() - 1, max_rooms)?;
        let mut padded = Vec::new();
        for (y, (line, row)) in self.lines.iter().zip(rows).enumerate() {
            let mut row = row.clone();
            // The north wall begins with a space, which is lost when a text is trimmed.
            if y == 0 && row[0] == '_' && row.len() == self.east - self.west - 1 {
                row.splice(..0, vec![' '; self.west + 1]);
                lattice.notes.push(format!("Line {} has lost its indent, and was moved right.", line.number));
            }
            if let Some(x) = (0..row.len()).find(|&x| row[x] != ' ' && (x < self.west || x > self.east)) {
                return Err(line.fault_at(x, "This lies outside the west and east walls."));
            }
            if y > 0 && length(&line.text) <= self.east {
                padded.push(line.number);
            }
            if y == 1 && !row.contains(&'|') {
                lattice
                    .notes
                    .push(format!("Line {} was taken for the north wall, and not the next.", top.number));
            }
            row.resize(self.east + 1, ' ');
            if y == 0 {
                self.check_posts(&row)?;
            }
            self.read_row(&mut lattice, &row, y)?;
        }
        lattice.notes.truncate(1);
        lattice.note_padding(&padded);
        Ok(lattice)
    }

    /// On the top line, only a space, a dot or a part of a longer wall stands above an upright one.
    fn check_posts(&self, row: &[char]) -> Result<(), Fault> {
        for at in (self.west..=self.east).step_by(self.pitch) {
            let is_alone = at > self.west && row.get(at - 1..at + 2) == Some(&[' ', '_', ' ']);
            if is_alone || !" _.".contains(row[at]) {
                return Err(self.lines[0].fault_at(at, "This stands where a post should be."));
            }
        }
        Ok(())
    }

    fn read_row(&self, lattice: &mut Lattice, row: &[char], y: usize) -> Result<(), Fault> {
        let line = self.lines[y];
        for (x, cell) in row[self.west..].chunks(self.pitch).enumerate() {
            if y > 0 && cell[0] != '|' {
                lattice.set(2 * x, 2 * y - 1, Role::Floor);
            }
            let room = &cell[1..];
            if room.is_empty() {
                continue;
            }
            if room.contains(&'_') && room.contains(&' ') {
                let at = self.west + x * self.pitch + 1;
                return Err(line.fault_at(at, "This is neither a whole wall nor a gap."));
            }
            if y > 0 && !room.contains(&'_') && !room.contains(&' ') {
                lattice.notes.push(format!(
                    "On line {}, a symbol stands where a south wall could be: it was taken for none.",
                    line.number
                ));
            }
            if !room.contains(&'_') {
                lattice.set(2 * x + 1, 2 * y, Role::Floor);
            }
            // A label on the top line stands in a gap of the north wall.
            let label: Vec<char> = room.iter().copied().filter(|&c| c != '_' && c != ' ').collect();
            if y > 0 || !room.contains(&'_') {
                lattice.set_labelled(2 * x + 1, (2 * y).saturating_sub(1), &label);
            }
        }
        Ok(())
    }
}
