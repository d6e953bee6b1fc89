//! Drawings in box-drawing characters, or in `-` and `|` without posts. The columns with an
//! upright stroke and the lines with a level one show where the posts are.

use super::{Lattice, gcd};
use crate::Direction::{self, East, South};
use crate::Fault;
use crate::maze::formats::read::cells::TextLine;
use crate::maze::formats::read::cells::characters::{has_arm, is_box};
use crate::maze::formats::read::cells::line::length;

/// Whether `c` has a line that runs to `side`.
pub fn reaches(c: char, side: Direction) -> bool {
    has_arm(c, side) || c == if side == East || side == East.opposite() { '-' } else { '|' }
}

pub fn is_stroke(c: char) -> bool {
    is_box(c) || c == '-' || c == '|'
}

/// Whether `c` is a stroke that does not just run through towards `side`, and so stands at a post.
fn stops(c: char, side: Direction) -> bool {
    let runs_through = reaches(c, side) && reaches(c, side.opposite());
    let branches = reaches(c, side.left()) || reaches(c, side.right());
    is_stroke(c) && (branches || !runs_through)
}

/// None if the strokes are on no lattice.
pub fn parse(lines: &[TextLine], max_rooms: u64) -> Option<Result<Lattice, Fault>> {
    let drawing = Drawing { lines, rows: lines.iter().map(TextLine::columns).collect() };
    let result = drawing.read(None, max_rooms)?;
    // Where few walls meet, only the free ends of walls may show the posts.
    Some(result.or_else(|fault| {
        [0, 1].into_iter().find_map(|gap| drawing.read(Some(gap), max_rooms)?.ok()).ok_or(fault)
    }))
}

/// Where the posts stand along one axis.
#[derive(Clone, Copy)]
struct Posts {
    first: usize,
    pitch: usize,
    rooms: usize,
}

impl Posts {
    /// The widest spacing that has a post at each of `places`.
    fn through(places: impl Iterator<Item = usize> + Clone) -> Option<Self> {
        let first = places.clone().min()?;
        let last = places.clone().max()?;
        let pitch = places.map(|place| place - first).fold(0, gcd);
        (pitch > 0).then(|| Self { first, pitch, rooms: (last - first) / pitch })
    }

    fn place(self, post: usize) -> usize {
        self.first + post * self.pitch
    }

    fn span(self, place: usize) -> bool {
        (self.first..=self.place(self.rooms)).contains(&place)
    }

    fn stand_at(self, place: usize) -> bool {
        self.span(place) && (place - self.first).is_multiple_of(self.pitch)
    }
}

struct Drawing<'a> {
    lines: &'a [TextLine<'a>],
    rows: Vec<Vec<char>>,
}

impl Drawing<'_> {
    fn at(&self, x: usize, y: usize) -> char {
        self.rows[y].get(x).copied().unwrap_or(' ')
    }

    /// Each character with its column and its row.
    fn characters(&self) -> impl Iterator<Item = (usize, usize, char)> + Clone {
        self.rows.iter().enumerate().flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &c)| (x, y, c)))
    }

    /// The columns of the posts at the free ends of level walls, which stand `gap` beyond the last stroke.
    fn wall_ends(&self, gap: usize) -> Vec<usize> {
        let mut ends = Vec::new();
        for (x, y, _) in self.characters().filter(|&(_, _, c)| reaches(c, East) && !stops(c, East)) {
            if x >= gap && (x == 0 || self.at(x - 1, y) == ' ') {
                ends.push(x - gap);
            }
            if self.at(x + 1, y) == ' ' {
                ends.push(x + gap);
            }
        }
        ends
    }

    /// With an `end_gap`, the [free ends of walls](Self::wall_ends) show posts too.
    fn read(&self, end_gap: Option<usize>, max_rooms: u64) -> Option<Result<Lattice, Fault>> {
        let down = Posts::through(self.characters().filter(|&(_, _, c)| stops(c, South)).map(|(_, y, _)| y))?;
        let joints = self.characters().filter(|&(_, _, c)| stops(c, East)).map(|(x, _, _)| x);
        let across =
            Posts::through(joints.chain(end_gap.map(|gap| self.wall_ends(gap)).unwrap_or_default()))?;

        let has_box = self.characters().any(|(_, _, c)| is_box(c));
        let corner = self.at(across.first, down.first);
        let is_stray = |(x, y, c): (usize, usize, char)| {
            if is_stroke(c) {
                let is_lone_dash = has_box && c == '-' && !is_stroke(self.at(x + 1, y));
                is_lone_dash || !across.span(x) || !down.span(y)
            } else {
                c != ' ' && c != corner && across.stand_at(x) && down.stand_at(y)
            }
        };
        // With no space between the posts, plain strokes are the tiles of a map.
        let is_cramped = if has_box {
            end_gap.is_some() && across.pitch == 1
        } else {
            across.pitch == 1 || down.pitch == 1 || across.rooms * down.rooms < 2
        };
        // Rows that are mostly missing would make a maze far larger than its text.
        let is_sparse =
            across.rooms.saturating_mul(down.rooms) > 16 * self.rows.iter().map(Vec::len).sum::<usize>();
        if is_cramped || is_sparse || self.characters().any(is_stray) {
            return None;
        }
        Some(self.build(across, down, max_rooms).map(|mut lattice| {
            let is_short = |line: &&TextLine| has_box && length(&line.text) <= across.place(across.rooms);
            let short: Vec<usize> = self.lines.iter().filter(is_short).map(|line| line.number).collect();
            lattice.note_padding(&short);
            lattice
        }))
    }

    fn build(&self, across: Posts, down: Posts, max_rooms: u64) -> Result<Lattice, Fault> {
        let mut lattice = Lattice::below(&self.lines[0], across.rooms, down.rooms, max_rooms)?;
        for row in 0..=down.rooms {
            for column in 0..=across.rooms {
                let (x, y) = (across.place(column), down.place(row));
                if column < across.rooms {
                    let side: Vec<char> = (x..=x + across.pitch).map(|x| self.at(x, y)).collect();
                    if !self.is_wall(&side, East, (x + 1, y), &mut lattice.notes)? {
                        lattice.set_labelled(2 * column + 1, 2 * row, &side[1..across.pitch]);
                    }
                }
                if row < down.rooms {
                    let side: Vec<char> = (y..=y + down.pitch).map(|y| self.at(x, y)).collect();
                    if !self.is_wall(&side, South, (x, y + 1), &mut lattice.notes)? {
                        lattice.set_labelled(2 * column, 2 * row + 1, &side[1..down.pitch]);
                    }
                }
                if column < across.rooms && row < down.rooms {
                    for y in y + 1..y + down.pitch {
                        let label: Vec<char> = (x + 1..x + across.pitch).map(|x| self.at(x, y)).collect();
                        lattice.set_labelled(2 * column + 1, 2 * row + 1, &label);
                    }
                }
            }
        }
        Ok(lattice)
    }

    /// Whether a wall runs along `side`, the characters from one post to the next. The second of them
    /// is at `place`.
    fn is_wall(
        &self,
        side: &[char],
        along: Direction,
        place: (usize, usize),
        notes: &mut Vec<String>,
    ) -> Result<bool, Fault> {
        let (x, y) = place;
        if let [from, to] = *side {
            let halves = [reaches(from, along), reaches(to, along.opposite())];
            if halves[0] != halves[1] && notes.is_empty() {
                let line = self.lines[y].number;
                notes.push(format!("From line {line} on, half a wall was taken for a whole one."));
            }
            return Ok(halves.contains(&true));
        }
        let between = &side[1..side.len() - 1];
        match between.iter().filter(|&&c| reaches(c, along)).count() {
            0 => Ok(false),
            strokes if strokes == between.len() => Ok(true),
            _ => Err(self.lines[y].fault_at(x, "This is neither a whole wall nor a gap.")),
        }
    }
}
