//! Files with a line for each room: its place, and then 0 or 1 for each of its sides.
//!
//! The mms simulator writes `x y N E S W` from 0, with y upward and 1 for a wall. pyamaze writes
//! `"(row, column)",E,W,N,S` from 1, with 0 for a wall.

use super::Lattice;
use crate::Direction::{self, East, North, South, West};
use crate::maze::formats::Form;
use crate::maze::formats::read::cells::TextLine;
use crate::{Fault, FaultKind, Point};

/// The six numbers of a room's line.
pub fn numbers(line: &TextLine) -> Option<[u16; 6]> {
    line.numbers().filter(|_| line.words().skip(2).all(|side| side == "0" || side == "1"))
}

/// What a line says of its room.
struct Room {
    /// From 0, with y as the file has it.
    place: Point,
    is_open: [(Direction, bool); 4],
}

impl Room {
    fn on(line: &TextLine, form: Form) -> Result<Self, Fault> {
        let Some([first, second, a, b, c, d]) = numbers(line).map(|numbers| numbers.map(i32::from)) else {
            return Err(line.fault("A room's place must be followed by 0 or 1 for each of E, W, N and S."));
        };
        Ok(if form == Form::Mms {
            let is_open = [(North, a == 0), (East, b == 0), (South, c == 0), (West, d == 0)];
            Self { place: Point::new(first, second), is_open }
        } else {
            let is_open = [(East, a == 1), (West, b == 1), (North, c == 1), (South, d == 1)];
            Self { place: Point::new((second - 1).max(0), (first - 1).max(0)), is_open }
        })
    }
}

pub fn parse(lines: &[&TextLine], form: Form, max_rooms: u64) -> Result<Lattice, Fault> {
    let rooms: Vec<Room> = lines.iter().map(|line| Room::on(line, form)).collect::<Result<_, _>>()?;
    let width = rooms.iter().map(|room| room.place.x + 1).max().unwrap_or(0);
    let height = rooms.iter().map(|room| room.place.y + 1).max().unwrap_or(0);
    if width as u64 * height as u64 != rooms.len() as u64 {
        let message =
            format!("A maze of {width}×{height} needs a line for each room, but there are {}.", rooms.len());
        return Err(lines[0].fault(message));
    }
    let mut lattice = Lattice::below(lines[0], width as usize, height as usize, max_rooms)?;
    let maze = &mut lattice.maze;
    let mut has_line = vec![false; rooms.len()];
    for (line, Room { place, is_open }) in lines.iter().zip(rooms) {
        let room = if form == Form::Mms { Point::new(place.x, height - 1 - place.y) } else { place };
        if has_line[maze.size.index(room)] {
            return Err(line.fault("This room has a line already."));
        }
        has_line[maze.size.index(room)] = true;
        for (side, is_open) in is_open {
            let other = room.step(side);
            let is_known = maze.size.contains(other) && has_line[maze.size.index(other)];
            if is_known && maze.is_open(room, side) != is_open {
                let side = side.name();
                let message =
                    format!("This room and the one to its {side} disagree about the wall between them.");
                return Err(Fault { kind: FaultKind::Contradiction, ..line.fault(message) });
            }
            maze.set_open(room, side, is_open);
        }
    }
    Ok(lattice)
}
