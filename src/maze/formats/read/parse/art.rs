//! Drawings in `+--+` or `o---o`. The top line gives the columns of the posts, and whatever stands
//! to their left or right (an indent, a comment sign, a label) is no part of the maze, though it may
//! mark a gap.

use super::Lattice;
use super::lattice::PostColumns;
use crate::Fault;
use crate::maze::formats::Role;
use crate::maze::formats::read::cells::TextLine;
use crate::maze::formats::read::cells::characters::{is_filled, is_usual_floor};
use crate::maze::formats::read::cells::line::length;

/// In lines.
const MAX_ROOM_HEIGHT: usize = 32;

const POSTS: [char; 4] = ['+', 'o', 'O', '|'];

pub fn is_dash(c: char) -> bool {
    c == '-' || c == '='
}

pub fn is_upright(c: char) -> bool {
    matches!(c, '|' | ':' | '!')
}

/// Whether `c` is usual where a wall could be and is not. Solutions are drawn in `#` too.
pub fn is_gap(c: char) -> bool {
    is_usual_floor(c) || is_filled(c)
}

/// The stretch of a line that runs from a post to the last one like it.
#[derive(Clone, Copy)]
pub struct Posts {
    pub symbol: char,
    pub left: usize,
    pub right: usize,
}

impl Posts {
    pub fn on(line: &TextLine) -> Option<Self> {
        if !POSTS.iter().any(|&post| line.text.contains(post)) {
            return None;
        }
        let columns = line.columns();
        let left = columns.iter().position(|c| POSTS.contains(c))?;
        let symbol = columns[left];
        let drawn = columns[left..].iter().take_while(|&&c| is_dash(c) || is_gap(c)).count();
        let right = left + columns[left..left + drawn].iter().rposition(|&c| c == symbol)?;
        let is_letter = |at: usize| columns.get(at).is_some_and(char::is_ascii_alphabetic);
        let is_in_a_word = symbol != '+' && (is_letter(left.wrapping_sub(1)) || is_letter(right + 1));
        (right >= left + 2 && columns[left + 1] != symbol && !is_in_a_word).then_some(Self {
            symbol,
            left,
            right,
        })
    }

    /// The least distance between two posts, if there are more than two.
    fn pitch(self, line: &TextLine) -> Option<usize> {
        let columns = line.columns();
        let stretch =
            columns.get(self.left + 1..self.right).filter(|stretch| stretch.contains(&self.symbol))?;
        stretch.split(|&c| c == self.symbol).map(|cell| cell.len() + 1).min()
    }

    /// Whether `line` is a line of posts. A solution in `+` may start one of rooms in the same way.
    fn are_on(self, line: &TextLine) -> bool {
        let columns = line.columns();
        let stretch = columns.get(self.left..).unwrap_or_default();
        stretch.windows(2).any(|pair| pair[0] == self.symbol && is_dash(pair[1]))
            || (stretch.first() == Some(&self.symbol) && !stretch.contains(&'|'))
    }
}

pub fn parse(lines: &[TextLine], max_rooms: u64) -> Result<Lattice, Fault> {
    let top = &lines[0];
    let bottom = &lines[lines.len() - 1];
    let Some(posts) = Posts::on(top).filter(|posts| posts.are_on(top)) else {
        return Err(top.fault("The drawing does not start with its north wall."));
    };
    if !posts.are_on(bottom) {
        return Err(bottom.fault("The drawing ends before its south wall."));
    }
    let post_lines: Vec<usize> = (0..lines.len()).filter(|&index| posts.are_on(&lines[index])).collect();
    let span = posts.right - posts.left;
    let pitch = post_lines.iter().find_map(|&index| posts.pitch(&lines[index])).unwrap_or(span);
    if pitch < 2 || !span.is_multiple_of(pitch) {
        return Err(top.fault("The posts are not evenly spaced."));
    }
    let mut lattice = Lattice::below(top, span / pitch, post_lines.len() - 1, max_rooms)?;
    lattice.post_columns = Some(PostColumns { first: posts.left, pitch });
    let mut drawing = Drawing { posts, pitch, lattice, room_height: None, padded: Vec::new(), margin: None };

    drawing.read_posts(top, 0)?;
    for (row, pair) in post_lines.windows(2).enumerate() {
        let below = &lines[pair[1]];
        if pair[0] + 1 == pair[1] {
            return Err(below.fault("A line of rooms is missing above this line of posts."));
        }
        drawing.read_row(&lines[pair[0] + 1..pair[1]], 2 * row + 1)?;
        drawing.read_posts(below, 2 * row + 2)?;
    }
    let Drawing { mut lattice, padded, margin, .. } = drawing;
    lattice.note_padding(&padded);
    if let Some(line) = margin {
        lattice.notes.push(format!("Text beside the drawing, from line {line} on, was passed over."));
    }
    Ok(lattice)
}

struct Drawing {
    posts: Posts,
    pitch: usize,
    lattice: Lattice,
    /// The lines that each row of rooms takes.
    room_height: Option<usize>,
    /// The lines of rooms that end before the east wall.
    padded: Vec<usize>,
    /// The first line with words beside the drawing.
    margin: Option<usize>,
}

/// A line, cut at the first post's column and after the last one's.
struct Parts {
    before: Vec<char>,
    within: Vec<char>,
    after: Vec<char>,
}

impl Drawing {
    fn cut(&mut self, line: &TextLine) -> Result<Parts, Fault> {
        let Posts { symbol, left, right } = self.posts;
        let mut before = line.columns();
        before.resize(before.len().max(right + 1), ' ');
        let after = before.split_off(right + 1);
        let within = before.split_off(left);

        let is_drawn = |at: usize| after[at] == '|' || (after[at] == symbol && (symbol == '+' || at == 0));
        let beyond = (0..after.len()).find(|&at| is_drawn(at)).map(|at| right + 1 + at);
        if let Some(at) = beyond.or_else(|| before.iter().position(|&c| c == '|')) {
            return Err(line.fault_at(at, "This wall lies outside the posts of the top line."));
        }
        if before.iter().chain(&after).any(char::is_ascii_alphanumeric) {
            self.margin.get_or_insert(line.number);
        }
        Ok(Parts { before, within, after })
    }

    fn read_posts(&mut self, line: &TextLine, y: usize) -> Result<(), Fault> {
        let within = self.cut(line)?.within;
        for (x, at) in (0..within.len()).step_by(self.pitch).enumerate() {
            let column = self.posts.left + at;
            // Some leave out a post that no wall meets.
            let is_left_out = at > 0 && within.get(at - 1..at + 2) == Some(&[' '; 3]);
            if within[at] != self.posts.symbol && !"+|-".contains(within[at]) && !is_left_out {
                let message = "A post is missing here: each one stands below a post of the top line.";
                return Err(line.fault_at(column, message));
            }
            let Some(side) = within.get(at + 1..at + self.pitch) else { break };
            if !side.iter().all(|&c| is_dash(c)) && !self.open(2 * x + 1, y, side, line) {
                return Err(line.fault_at(column + 1, "This is neither a whole wall nor a gap."));
            }
        }
        Ok(())
    }

    /// Reads one row of rooms. Rooms may be several lines high, if all of them are, and blank lines
    /// may have crept in.
    fn read_row(&mut self, lines: &[TextLine], y: usize) -> Result<(), Fault> {
        let drawn: Vec<&TextLine> = lines.iter().filter(|line| !line.is_blank()).collect();
        let first = drawn.first().copied().unwrap_or(&lines[0]);
        let walls = self.read_rooms(first, y)?;
        let is_uneven = !drawn.is_empty() && *self.room_height.get_or_insert(drawn.len()) != drawn.len();
        if is_uneven || drawn.len() > MAX_ROOM_HEIGHT {
            let message = "The rows of rooms are not equally high: a line is missing, or one too many.";
            return Err(first.fault(message));
        }
        for line in drawn.iter().skip(1) {
            if self.read_rooms(line, y)? != walls {
                return Err(line.fault("The walls differ from the line above: a line of posts is missing."));
            }
        }
        Ok(())
    }

    /// Says which of the upright walls stand.
    fn read_rooms(&mut self, line: &TextLine, y: usize) -> Result<Vec<bool>, Fault> {
        let Parts { before, within, after } = self.cut(line)?;
        let mut walls = Vec::new();
        for (x, cell) in within.chunks(self.pitch).enumerate() {
            let column = self.posts.left + x * self.pitch;
            let (side, room) = cell.split_at(1);
            walls.push(is_upright(side[0]));
            if !is_upright(side[0]) && !self.open(2 * x, y, side, line) {
                return Err(line.fault_at(column, "This is neither a wall (|) nor a gap."));
            }
            if let Some(at) = room.iter().position(|&c| c == '|') {
                return Err(line.fault_at(column + 1 + at, "This wall is not in line with the posts."));
            }
            if !room.is_empty() && room.iter().all(|&c| is_filled(c)) {
                self.lattice.set(2 * x + 1, y, Role::Wall);
            } else if !room.is_empty() {
                self.lattice.set_labelled(2 * x + 1, y, room);
            }
        }
        if length(&line.text) <= self.posts.right && line.columns().len() <= self.posts.right {
            self.padded.push(line.number);
        }
        // One word beside a gap labels it. Beside a wall, a letter may be the name of its row.
        for (x, margin) in [(0, before), (walls.len() - 1, after)] {
            let mut words = margin.split(|c| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            if let (false, Some(word), None) = (walls[x], words.next(), words.next()) {
                self.lattice.set_labelled(2 * x, y, word);
            }
        }
        Ok(walls)
    }

    /// Opens the wall at a tile, if what is drawn there can stand on the floor of a gap.
    fn open(&mut self, x: usize, y: usize, drawn: &[char], line: &TextLine) -> bool {
        let is_item = |c: char| c.is_ascii_alphabetic() || !c.is_ascii();
        // A usual mark opens a wall even between dashes, as in `+-S-+`.
        let mut letters = drawn.iter().filter(|c| c.is_alphanumeric());
        let is_mark = letters.next().is_some_and(|&c| "SsEeGgF".contains(c)) && letters.next().is_none();
        if !is_mark && !drawn.iter().all(|&c| is_gap(c) || is_item(c)) {
            return false;
        }
        if !is_mark && !drawn.iter().all(|&c| is_gap(c)) && self.lattice.notes.is_empty() {
            let line = line.number;
            let note = format!("From line {line} on, letters in the place of a wall were taken for floor.");
            self.lattice.notes.push(note);
        }
        self.lattice.set_labelled(x, y, drawn);
        true
    }
}
