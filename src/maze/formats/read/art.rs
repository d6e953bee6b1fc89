//! Drawings in `+--+` or `o---o`. The top line gives the columns of the posts, and whatever stands
//! to their left or right (an indent, a comment sign, a label) is no part of the maze,
//! though it may mark a gap.

use std::ops::Range;

use super::lattice::{Lattice, Tile};
use super::lines::TextLine;
use super::parsed::{Block, Reading};
use super::runs;
use crate::maze::formats::Form;
use crate::{Direction, Fault};

const MAX_ROOM_HEIGHT: usize = 32;

fn is_dash(byte: u8) -> bool {
    byte == b'-' || byte == b'='
}

fn is_upright(byte: u8) -> bool {
    matches!(byte, b'|' | b':' | b'!')
}

/// The stretch of a line that runs from a post to the last one like it.
#[derive(Clone, Copy)]
struct Posts {
    symbol: u8,
    left: usize,
    right: usize,
}

impl Posts {
    fn on(line: &[u8]) -> Option<Self> {
        let left = line.iter().position(|byte| b"+oO|".contains(byte))?;
        let (symbol, rest) = (line[left], &line[left..]);
        let drawn = rest.iter().take_while(|&&byte| is_dash(byte) || Tile::floor(byte).is_some()).count();
        let length = rest[..drawn].iter().rposition(|&byte| byte == symbol)?;
        let is_in_a_word = symbol != b'+'
            && [left.wrapping_sub(1), left + length + 1]
                .iter()
                .any(|&at| line.get(at).is_some_and(u8::is_ascii_alphabetic));
        (length >= 2 && rest[1] != symbol && !is_in_a_word).then_some(Self {
            symbol,
            left,
            right: left + length,
        })
    }

    /// The least distance between two posts, if there are more than two.
    fn pitch(self, line: &[u8]) -> Option<usize> {
        let stretch = line.get(self.left + 1..self.right).filter(|stretch| stretch.contains(&self.symbol))?;
        stretch.split(|&byte| byte == self.symbol).map(|cell| cell.len() + 1).min()
    }

    /// Whether `line` is a line of posts. A solution in `+` may start one of rooms in the same way.
    fn are_on(self, line: &[u8]) -> bool {
        let stretch = line.get(self.left..).unwrap_or_default();
        stretch.windows(2).any(|pair| pair[0] == self.symbol && is_dash(pair[1]))
            || (stretch.first() == Some(&self.symbol) && !stretch.contains(&b'|'))
    }
}

fn has_posts(line: &TextLine) -> bool {
    Posts::on(&line.bytes).is_some()
}

/// Whether a line has posts or walls. So has one with a typo, or a corridor with a gap at each end,
/// by the lines beside it.
fn is_drawn(lines: &[TextLine], index: usize) -> bool {
    let line = &lines[index];
    let is_within = || {
        let is_foreign = |&&byte: &&u8| Tile::floor(byte).is_none() && !is_dash(byte) && byte != b'\t';
        let beside = [index.wrapping_sub(1), index + 1].map(|other| lines.get(other));
        line.content().iter().filter(is_foreign).count() <= 1
            && (beside.iter().all(|other| other.is_some_and(has_posts))
                || beside.iter().flatten().any(|other| other.bytes.contains(&b'|')))
    };
    let has_wall = || line.bytes.windows(3).any(|three| matches!(three, b"+--" | b"--+" | b"+-+" | b"o--"));
    let has_upright =
        line.bytes.contains(&b'|') || line.content().first().is_some_and(|&byte| is_upright(byte));
    has_upright || has_wall() || has_posts(line) || is_within()
}

pub fn parse(lines: &[TextLine], max_rooms: u64) -> Vec<Block> {
    let block = |mut run: Range<usize>| {
        // Pills and trails in a grid of # can pass for posts, but they have no walls between them.
        let walls = lines[run.clone()].iter().filter(|line| line.bytes.iter().any(|&byte| is_dash(byte)));
        let symbol = walls.filter_map(|line| Posts::on(&line.bytes)).map(|posts| posts.symbol).next();
        let symbol = symbol.or_else(|| {
            Some(Posts::on(&lines[run.start].bytes)?.symbol)
                .filter(|_| lines[run.start + 1].content().starts_with(b"|"))
        })?;
        lines[run.clone()].iter().filter(|line| has_posts(line)).nth(1)?;
        let result = read(lines, &mut run, max_rooms);
        let is_doubtful = match &result {
            Ok(reading) => reading.maze.rooms.len() == 1 && run.len() > 5,
            Err(_) => is_free_form(&lines[run.clone()], symbol),
        };
        let form = if symbol == b'+' { Form::Ascii } else { Form::Micromouse };
        Some(Block { is_doubtful, ..Block::new(run, form, result) })
    };
    find(lines).into_iter().filter_map(block).collect()
}

/// Whether it is no damaged lattice but a plan, whose lines of posts have few of them in common.
fn is_free_form(lines: &[TextLine], post: u8) -> bool {
    let posts = |line: &TextLine| line.bytes.iter().filter(|&&byte| byte == post).count();
    let mut counts: Vec<usize> = lines.iter().map(posts).filter(|&count| count > 0).collect();
    counts.sort_unstable();
    let is_usual = |alike: &[usize]| alike[0] > 2 && 3 * alike.len() >= 2 * counts.len();
    lines.len() > 7 && !counts.chunk_by(usize::eq).any(is_usual)
}

fn find(lines: &[TextLine]) -> Vec<Range<usize>> {
    let runs = runs::runs(lines, |index| is_drawn(lines, index));
    let mut drawings = runs::join(lines, runs, |above, blank, below| {
        let is_whole = has_posts(&above[above.len() - 1]) && has_posts(&below[0]);
        !is_whole || runs::is_corridor(above, blank, below)
    });
    drawings.retain_mut(|drawing| {
        let Some(posts) = lines[drawing.clone()].iter().find_map(|line| Posts::on(&line.expanded())) else {
            return false;
        };
        // A title or a note may have a | in it, but not where an outer wall is.
        let is_prose = |index: &usize| {
            let bytes = lines[*index].expanded();
            let is_wall =
                |at: usize| bytes.get(at).is_some_and(|&byte| is_upright(byte) || byte == posts.symbol);
            !is_wall(posts.left) && !is_wall(posts.right) && !has_posts(&lines[*index])
        };
        drawing.start += drawing.clone().take_while(is_prose).count();
        drawing.end -= drawing.clone().rev().take_while(is_prose).count();
        drawing.len() > 1
    });
    drawings
}

fn read(all: &[TextLine], run: &mut Range<usize>, max_rooms: u64) -> Result<Reading, Fault> {
    let lines = &all[run.clone()];
    let (top, bottom) = (&lines[0], &lines[lines.len() - 1]);
    let posts = Posts::on(&top.expanded()).filter(|posts| posts.are_on(&top.expanded()));
    let posts = posts.ok_or_else(|| top.fault("The drawing does not start with its north wall."))?;
    let has_posts = |line: &&TextLine| posts.are_on(&line.expanded());
    if !has_posts(&bottom) {
        return Err(bottom.fault("The drawing ends before its south wall."));
    }
    let span = posts.right - posts.left;
    let pitch = lines.iter().filter(has_posts).find_map(|line| posts.pitch(&line.expanded())).unwrap_or(span);
    if pitch < 2 || span % pitch != 0 {
        return Err(top.fault("The posts are not evenly spaced."));
    }
    let lattice = Lattice::new(span / pitch, lines.iter().filter(has_posts).count() - 1, max_rooms);
    let mut drawing = ArtDrawing {
        posts,
        pitch,
        padded: Vec::new(),
        margin: None,
        lattice: lattice.map_err(|fault| fault.on_line(top.number))?,
    };

    // Rooms may be several lines high, if all of them are. Blank lines may have crept in.
    let (mut y, mut room_height) = (0, None);
    drawing.read_posts(top, 0)?;
    for band in lines[1..].split_inclusive(|line| has_posts(&line)) {
        let (posts, between) = (&band[band.len() - 1], &band[..band.len() - 1]);
        let drawn: Vec<&TextLine> = between.iter().filter(|line| !line.is_blank()).collect();
        let Some(first) = drawn.first().copied().or(between.first()) else {
            return Err(posts.fault("A line of rooms is missing above this line of posts."));
        };
        let walls = drawing.read_rooms(first, y + 1)?;
        let is_uneven = !drawn.is_empty() && *room_height.get_or_insert(drawn.len()) != drawn.len();
        if is_uneven || drawn.len() > MAX_ROOM_HEIGHT {
            return Err(
                first.fault("The rows of rooms are not equally high: a line is missing, or one too many.")
            );
        }
        for line in drawn.iter().skip(1) {
            if drawing.read_rooms(line, y + 1)? != walls {
                return Err(line.fault("The walls differ from the line above: a line of posts is missing."));
            }
        }
        y += 2;
        drawing.read_posts(posts, y)?;
    }
    let ArtDrawing { mut lattice, padded, margin, .. } = drawing;
    lattice.unmark_labels(lines);
    lattice.mark_around(all, run, &|at| Some(at.checked_sub(posts.left + 1)? / pitch));
    lattice.note_padding(&padded);
    lattice
        .notes
        .extend(margin.map(|line| format!("Text beside the drawing, from line {line} on, was passed over.")));
    Ok(lattice.finish())
}

struct ArtDrawing {
    posts: Posts,
    pitch: usize,
    lattice: Lattice,
    /// The lines of rooms that end before the east wall.
    padded: Vec<usize>,
    /// The first line with words beside the drawing.
    margin: Option<usize>,
}

impl ArtDrawing {
    /// The line from the first post's column to the last one's.
    fn stretch(&mut self, line: &TextLine) -> Result<Vec<u8>, Fault> {
        let Posts { symbol, left, right } = self.posts;
        let mut bytes = line.expanded().into_owned();
        let is_drawn = |&byte: &u8| byte == b'|' || (byte == b'+' && symbol == b'+');
        let beyond = bytes.iter().skip(right + 1).position(is_drawn).map(|at| right + 1 + at);
        let beyond = beyond.or(bytes.get(right + 1).filter(|&&byte| byte == symbol).map(|_| right + 1));
        if let Some(at) = beyond.or_else(|| bytes.iter().take(left).position(|&byte| byte == b'|')) {
            return Err(line.fault_at(at, "This wall lies outside the posts of the top line."));
        }
        if bytes.iter().take(left).chain(bytes.iter().skip(right + 1)).any(u8::is_ascii_alphanumeric) {
            self.margin.get_or_insert(line.number);
        }
        bytes.resize(right + 1, b' ');
        Ok(bytes.split_off(left))
    }

    fn read_posts(&mut self, line: &TextLine, y: usize) -> Result<(), Fault> {
        let bytes = self.stretch(line)?;
        for (x, at) in (0..bytes.len()).step_by(self.pitch).enumerate() {
            let fault = |at, message| Err(line.fault_at(self.posts.left + at, message));
            // Some leave out a post that no wall meets.
            let is_left_out = at > 0 && bytes.get(at - 1..at + 2) == Some(b"   ");
            if bytes[at] != self.posts.symbol && !b"+|-".contains(&bytes[at]) && !is_left_out {
                return fault(at, "A post is missing here: each one stands below a post of the top line.");
            }
            let Some(cell) = bytes.get(at + 1..at + self.pitch) else { break };
            let dashes = cell.iter().filter(|&&byte| is_dash(byte)).count();
            let tile = match Tile::mark_in(cell) {
                _ if dashes == cell.len() => Tile::Wall,
                Some(mark) => mark,
                None if cell.iter().all(|&byte| Tile::floor(byte).is_some()) => Tile::Floor,
                None => match item(cell, line, &mut self.lattice.notes) {
                    Some(floor) => floor,
                    None => return fault(at + 1, "This is neither a whole wall nor a gap."),
                },
            };
            self.lattice.set(2 * x + 1, y, tile);
        }
        Ok(())
    }

    /// Says which of the upright walls stand.
    fn read_rooms(&mut self, line: &TextLine, y: usize) -> Result<Vec<bool>, Fault> {
        let bytes = self.stretch(line)?;
        let mut walls = Vec::new();
        for (x, cell) in bytes.chunks(self.pitch).enumerate() {
            let fault = |at, message| line.fault_at(self.posts.left + x * self.pitch + at, message);
            let side = if is_upright(cell[0]) { Some(Tile::Wall) } else { Tile::floor(cell[0]) };
            let side = side.or_else(|| item(&cell[..1], line, &mut self.lattice.notes));
            self.lattice.set(
                2 * x,
                y,
                side.ok_or_else(|| fault(0, "This is neither a wall (|) nor a gap."))?,
            );
            walls.push(side == Some(Tile::Wall));
            if let Some(at) = cell[1..].iter().position(|&byte| byte == b'|') {
                return Err(fault(at + 1, "This wall is not in line with the posts."));
            }
            if let Some(mark) = Tile::mark_in(&cell[1..]) {
                self.lattice.set(2 * x + 1, y, mark);
            } else if cell.len() > 1 && cell[1..].iter().all(|&byte| byte == b'#') {
                self.lattice.set(2 * x + 1, y, Tile::Wall);
            }
        }
        // Beside a wall, a letter may be the name of its row.
        let whole = line.expanded();
        if whole.len() <= self.posts.right && line.source.len() <= self.posts.right {
            self.padded.push(line.number);
        }
        let margins = [
            (walls[0], whole.get(..self.posts.left.min(whole.len())), Direction::West),
            (walls[walls.len() - 1], whole.get(self.posts.right + 1..), Direction::East),
        ];
        for (is_wall, margin, side) in margins {
            self.lattice.mark_outside(margin.unwrap_or_default(), side, &|_| (!is_wall).then_some(y / 2));
        }
        Ok(walls)
    }
}

/// Letters in a gap are an item or a trail on its floor.
fn item(gap: &[u8], line: &TextLine, notes: &mut Vec<String>) -> Option<Tile> {
    gap.iter().all(|byte| byte.is_ascii_alphabetic() || *byte == b' ').then_some(())?;
    if notes.is_empty() {
        notes.push(format!(
            "From line {} on, letters in the place of a wall were taken for floor.",
            line.number
        ));
    }
    Some(Tile::Floor)
}
