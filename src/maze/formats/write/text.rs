//! The four drawings in text: one lattice of tiles, spelt in four ways.

use super::{gap_tile, has_wall, room_tile};
use crate::maze::formats::{Form, Spot};
use crate::maze::{Maze, Opening};
use crate::{Direction, Point};

pub fn draw(maze: &Maze, form: Form, path: &[Point]) -> Vec<u8> {
    // A post, a level wall, an upright wall and floor, and how many characters wide a room is.
    let (&[post, level, upright, floor], room_width) = match form {
        Form::Ascii => (b"+-| ", 2),
        Form::Micromouse => (b"o-| ", 3),
        Form::Bits => (b"1110", 1),
        _ => (b"### ", 1),
    };
    let (columns, rows) = (2 * maze.size.width as usize + 1, 2 * maze.size.height as usize + 1);
    let line_length = columns / 2 * (room_width + 1) + 2;
    let mut text = Vec::with_capacity(line_length * rows);
    for y in 0..rows {
        for x in 0..columns {
            let symbol = match Spot::at(x, y) {
                Spot::Post => post,
                Spot::Side(room, Direction::North) if has_wall(maze, room, Direction::North) => level,
                Spot::Side(room, side) if has_wall(maze, room, side) => upright,
                Spot::Room(room) if maze.is_solid(room) => {
                    if form == Form::Bits {
                        b'1'
                    } else {
                        b'#'
                    }
                }
                _ => floor,
            };
            text.extend(std::iter::repeat_n(symbol, if x % 2 == 0 { 1 } else { room_width }));
        }
        text.push(b'\n');
    }

    let mut put = |tile: Point, symbol: u8| {
        let (x, y) = (tile.x as usize, tile.y as usize);
        text[y * line_length + x / 2 * (room_width + 1) + x % 2 * room_width.div_ceil(2)] = symbol;
    };
    for step in path.windows(2) {
        let middle = Point::new((step[0].x + step[1].x) / 2, (step[0].y + step[1].y) / 2);
        for tile in [step[0], middle, step[1]] {
            put(tile, b'.');
        }
    }
    let goal = if form == Form::Micromouse { b'G' } else { b'E' };
    for (opening, mark) in [(maze.entrance, b'S'), (maze.exit, goal)] {
        let Some(opening) = opening else { continue };
        match form {
            Form::Bits => {}
            Form::Ascii if maze.marks.is_empty() && is_plain(maze) => {}
            // A mark in a room stands for that room's gap, if it has only one.
            Form::Micromouse
                if maze.marks.is_empty()
                    && maze.gaps().filter(|gap| gap.room == opening.room).count() == 1 =>
            {
                put(room_tile(opening.room), mark);
            }
            _ => put(gap_tile(opening), mark),
        }
    }
    if form != Form::Bits {
        for &room in &maze.marks.goals {
            put(room_tile(room), goal);
        }
        if let Some(room) = maze.marks.start {
            put(room_tile(room), b'S');
        }
    }
    text
}

/// Whether it needs no marks: it has two gaps, and only the entrance is in the north wall.
fn is_plain(maze: &Maze) -> bool {
    let is_north = |opening: Option<Opening>| opening.map(|opening| opening.side == Direction::North);
    (is_north(maze.entrance), is_north(maze.exit)) == (Some(true), Some(false)) && maze.gaps().count() == 2
}
