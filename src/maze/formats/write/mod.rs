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
        Form::Svg => svg::draw(&Figure::new(maze, &path)).into_bytes(),
        Form::Png => png::draw(&Figure::new(maze, &path))?,
        _ => text::draw(maze, form, &path),
    })
}

/// An SVG, with the `solution` if there is one. The page draws it on its own thread, since printing
/// does not wait; it needs none of the other writers.
#[cfg(any(feature = "web", test))]
pub fn printout(maze: &Maze, solution: bool) -> String {
    let path = solution.then(|| solve(maze).ok()).flatten().unwrap_or_default();
    svg::draw(&Figure::new(maze, &path))
}

/// The shortest path, as the tiles of its rooms, and of the openings where it has no marks to end at.
fn solve(maze: &Maze) -> Result<Vec<Point>, Fault> {
    let rooms = maze.shortest_path().ok_or_else(|| {
        let why = if maze.start_room().is_none() || maze.goal_rooms().is_empty() {
            "the maze lacks an entrance or an exit"
        } else if maze.marks.is_empty() {
            "no way leads from the entrance to the exit"
        } else {
            "no way leads from the start to the goal"
        };
        Fault::new(FaultKind::Missing, format!("There is no solution to show: {why}."))
    })?;
    let entrance = maze.entrance.filter(|_| maze.marks.start.is_none()).map(gap_tile);
    let exit = maze.exit.filter(|_| maze.marks.goals.is_empty()).map(gap_tile);
    Ok(entrance.into_iter().chain(rooms.into_iter().map(room_tile)).chain(exit).collect())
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
