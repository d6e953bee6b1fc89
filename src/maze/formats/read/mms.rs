//! The mms simulator's `.num`: a line `x y N E S W` for each room, with 1 for a wall and y upward.

use super::lattice::Lattice;
use super::lines::TextLine;
use super::parsed::{Block, Reading};
use super::runs;
use crate::maze::formats::Form;
use crate::{Direction, Fault, FaultKind, Point};

/// A room's place, and whether each of its sides is open.
type NumberedRoom = ([u16; 2], [bool; 4]);

fn room(line: &TextLine) -> Option<NumberedRoom> {
    let [x, y, walls @ ..] = line.numbers::<6>()?;
    walls.iter().all(|&wall| wall < 2).then(|| ([x, y], walls.map(|wall| wall == 0)))
}

pub fn parse(lines: &[TextLine], max_rooms: u64) -> Vec<Block> {
    let block = |run: std::ops::Range<usize>| {
        let rooms: Vec<NumberedRoom> = lines[run.clone()].iter().filter_map(room).collect();
        let result = read(&runs::drawn(&lines[run.clone()]), &rooms, max_rooms);
        // A grid of bits that is six wide has few different places.
        let mut places: Vec<[u16; 2]> = rooms.iter().map(|room| room.0).collect();
        places.sort_unstable();
        places.dedup();
        let is_doubtful =
            rooms.len() < 2 || (result.is_err() && (rooms.len() < 6 || 10 * places.len() < 9 * rooms.len()));
        Block { is_doubtful, ..Block::new(run, Form::Mms, result) }
    };
    let place = |line: &TextLine| room(line).map(|room| room.0);
    let runs = runs::runs(lines, |index| place(&lines[index]).is_some());
    runs::join(lines, runs, |above, _, below| place(&above[0]) != place(&below[0]))
        .into_iter()
        .map(block)
        .collect()
}

fn read(lines: &[&TextLine], rooms: &[NumberedRoom], max_rooms: u64) -> Result<Reading, Fault> {
    let [width, height] =
        [0, 1].map(|axis| rooms.iter().map(|room| usize::from(room.0[axis]) + 1).max().unwrap_or(0));
    if width as u64 * height as u64 != rooms.len() as u64 {
        let message =
            format!("A maze of {width}×{height} needs a line for each room, but there are {}.", rooms.len());
        return Err(lines[0].fault(message));
    }
    let mut lattice =
        Lattice::new(width, height, max_rooms).map_err(|fault| fault.on_line(lines[0].number))?;
    let (maze, mut is_told) = (&mut lattice.maze, vec![false; rooms.len()]);
    for (line, &([x, y], sides)) in lines.iter().zip(rooms) {
        let room = Point::new(x.into(), height as i32 - 1 - i32::from(y));
        if std::mem::replace(&mut is_told[maze.size.index(room)], true) {
            return Err(line.fault(format!("The room at x {x}, y {y} has a line already.")));
        }
        for (side, open) in Direction::ALL.into_iter().zip(sides) {
            let other = room.step(side);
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
