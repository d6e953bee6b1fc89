//! Files with a line for each room: its place, and then 0 or 1 for each of its sides.

use std::ops::Range;

use super::lattice::Lattice;
use super::lines::TextLine;
use super::parsed::{Block, Reading};
use super::runs;
use crate::Direction::{self, East, North, South, West};
use crate::maze::formats::Form;
use crate::{Fault, FaultKind, Point};

type Numbers = [u16; 6];

struct Layout {
    form: Form,
    /// From the first two numbers to x and y, which may point upward.
    place: fn(u16, u16) -> [u16; 2],
    is_y_upward: bool,
    sides: [Direction; 4],
    open: u16,
}

/// `x y N E S W` from 0, with 1 for a wall.
const MMS: Layout =
    Layout { form: Form::Mms, place: |x, y| [x, y], is_y_upward: true, sides: Direction::ALL, open: 0 };

/// `"(row, column)",E,W,N,S` from 1, with 0 for a wall.
const PYAMAZE: Layout = Layout {
    form: Form::Pyamaze,
    place: |row, column| [column, row].map(|number| number.saturating_sub(1)),
    is_y_upward: false,
    sides: [East, West, North, South],
    open: 1,
};

fn numbers(line: &TextLine) -> Option<Numbers> {
    line.numbers().filter(|_| line.words().skip(2).all(|side| side == b"0" || side == b"1"))
}

/// Whether it starts as pyamaze's lines do, whatever follows.
fn has_quoted_place(line: &TextLine) -> bool {
    let place = line.source.strip_prefix("\"(").and_then(|rest| rest.split_once(")\","));
    place.is_some_and(|(place, _)| place.split(", ").all(|number| number.parse::<u16>().is_ok()))
}

pub fn parse(lines: &[TextLine], max_rooms: u64) -> Vec<Block> {
    let block = |run: Range<usize>| {
        let rooms: Vec<Numbers> = lines[run.clone()].iter().filter_map(numbers).collect();
        let layout = if lines[run.start].source.contains('(') { PYAMAZE } else { MMS };
        if let Some(line) = lines[run.clone()].iter().find(|line| !line.is_blank() && numbers(line).is_none())
        {
            let fault = line.fault("A room's place must be followed by 0 or 1 for each of E, W, N and S.");
            return Block::new(run, Form::Pyamaze, Err(fault));
        }
        let result = read(&runs::drawn(&lines[run.clone()]), &rooms, &layout, max_rooms);
        // A grid of bits that is six wide has few different places.
        let mut places: Vec<&[u16]> = rooms.iter().map(|room| &room[..2]).collect();
        places.sort_unstable();
        places.dedup();
        let is_doubtful =
            rooms.len() < 2 || (result.is_err() && (rooms.len() < 6 || 10 * places.len() < 9 * rooms.len()));
        let has_header = run.start > 0 && lines[run.start - 1].content().ends_with(b"E,W,N,S");
        Block { is_doubtful, ..Block::new(run.start - usize::from(has_header)..run.end, layout.form, result) }
    };
    let place = |line: &TextLine| numbers(line).map(|[one, two, ..]| [one, two]);
    let runs = runs::runs(lines, |index| place(&lines[index]).is_some() || has_quoted_place(&lines[index]));
    runs::join(lines, runs, |above, _, below| place(&above[0]) != place(&below[0]))
        .into_iter()
        .map(block)
        .collect()
}

fn read(lines: &[&TextLine], rooms: &[Numbers], layout: &Layout, max_rooms: u64) -> Result<Reading, Fault> {
    let place = |room: &Numbers| (layout.place)(room[0], room[1]);
    let [width, height] =
        [0, 1].map(|axis| rooms.iter().map(|room| usize::from(place(room)[axis]) + 1).max().unwrap_or(0));
    if width as u64 * height as u64 != rooms.len() as u64 {
        let message =
            format!("A maze of {width}×{height} needs a line for each room, but there are {}.", rooms.len());
        return Err(lines[0].fault(message));
    }
    let mut lattice =
        Lattice::new(width, height, max_rooms).map_err(|fault| fault.on_line(lines[0].number))?;
    let (maze, mut is_told) = (&mut lattice.maze, vec![false; rooms.len()]);
    for (line, numbers) in lines.iter().zip(rooms) {
        let [x, y] = place(numbers).map(i32::from);
        let room = Point::new(x, if layout.is_y_upward { height as i32 - 1 - y } else { y });
        if std::mem::replace(&mut is_told[maze.size.index(room)], true) {
            return Err(line.fault("This room has a line already."));
        }
        for (side, &flag) in layout.sides.into_iter().zip(&numbers[2..]) {
            let (other, open) = (room.step(side), flag == layout.open);
            if maze.size.contains(other)
                && is_told[maze.size.index(other)]
                && maze.is_open(room, side) != open
            {
                let message = format!(
                    "This room and the one to its {} disagree about the wall between them.",
                    side.name()
                );
                return Err(Fault { kind: FaultKind::Contradiction, ..line.fault(message) });
            }
            maze.set_open(room, side, open);
        }
    }
    Ok(lattice.finish())
}
