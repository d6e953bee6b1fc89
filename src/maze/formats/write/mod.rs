mod figure;
mod png;
mod svg;
mod text;

use super::Form;
use crate::maze::{Maze, Opening, code_jam};
use crate::{Direction, Fault, FaultKind, Point};
use figure::Figure;

/// A whole file that holds `maze`. A form that cannot show the `solution` leaves it out.
pub fn write(maze: &Maze, form: Form, solution: bool) -> Result<Vec<u8>, Fault> {
    let mut bytes = match form {
        Form::Walks => b"1\n".to_vec(),
        Form::Hex => return Ok(code_jam::output([(1, maze)]).into_bytes()),
        _ => Vec::new(),
    };
    bytes.append(&mut write_case(maze, form, solution)?);
    Ok(bytes)
}

/// Like [`write`], without a count or a `Case #x:` line.
pub fn write_case(maze: &Maze, form: Form, solution: bool) -> Result<Vec<u8>, Fault> {
    let path = if solution && form.shows_solution() { solve(maze)? } else { Vec::new() };
    Ok(match form {
        Form::Walks => {
            let [there, back] = maze.to_walks()?;
            (there + " " + &back + "\n").into_bytes()
        }
        Form::Hex => maze.to_hex().into_bytes(),
        Form::Ascii | Form::Micromouse | Form::Blocks | Form::Bits => text::draw(maze, form, &path),
        Form::Svg => svg::draw(&Figure::new(maze, &path)).into_bytes(),
        Form::Png => png::draw(&Figure::new(maze, &path))?,
    })
}

/// The shortest path, as the tiles of the entrance, of each room and of the exit.
fn solve(maze: &Maze) -> Result<Vec<Point>, Fault> {
    let fault = |why| Fault::new(FaultKind::Missing, format!("There is no solution to show: {why}."));
    let (entrance, exit) =
        maze.entrance.zip(maze.exit).ok_or_else(|| fault("the maze lacks an entrance or an exit"))?;
    let rooms = maze.shortest_path().ok_or_else(|| fault("no way leads from the entrance to the exit"))?;
    Ok([gap_tile(entrance)]
        .into_iter()
        .chain(rooms.into_iter().map(room_tile))
        .chain([gap_tile(exit)])
        .collect())
}

fn room_tile(room: Point) -> Point {
    Point::new(2 * room.x + 1, 2 * room.y + 1)
}

fn gap_tile(gap: Opening) -> Point {
    room_tile(gap.room).step(gap.side)
}

/// Whether there is a wall on `side` of `room`, which may lie just outside.
fn has_wall(maze: &Maze, room: Point, side: Direction) -> bool {
    !maze.is_open(room, side) && !maze.is_open(room.step(side), side.opposite())
}
