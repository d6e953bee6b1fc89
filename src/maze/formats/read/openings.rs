//! Which gap is the entrance, and which the exit. Marks decide; else the north wall does.

use super::parsed::Reading;
use crate::maze::{Marks, Maze, Opening};
use crate::{Direction, Point, Size};

/// A room with a mark, and the gap in the outer wall if the mark stands there.
pub type Mark = (Point, Option<Opening>);

/// The name of a mark, and of its opening.
const ROLES: [[&str; 2]; 2] = [["start", "entrance"], ["goal", "exit"]];

/// `marks` holds every start mark and every goal mark.
pub fn choose(mut maze: Maze, marks: [&[Mark]; 2]) -> Reading {
    let mut notes = Vec::new();
    let in_rooms = marks
        .map(|marks| marks.iter().filter(|mark| mark.1.is_none()).map(|mark| mark.0).collect::<Vec<_>>());
    let chosen = marks.map(|marks| {
        marks.iter().min_by_key(|&&(room, gap)| (gap.is_none(), !is_at_border(maze.size, room)))
    });
    let rooms = chosen.map(|mark| Some(mark?.0));
    let start =
        if chosen[0].is_some_and(|mark| mark.1.is_some()) { in_rooms[0].first().copied() } else { rooms[0] };
    // One start in a gap and one in a room are the entrance and the start.
    if let Some(room) =
        start.or(rooms[0]).filter(|_| in_rooms[0].len().max(marks[0].len() - in_rooms[0].len()) > 1)
    {
        notes.push(format!("Of {} start marks, the one at room {room} was taken.", marks[0].len()));
    }

    let mut openings = chosen.map(|mark| mark?.1);
    openings[1] = openings[1].filter(|&gap| Some(gap) != openings[0]);
    let mut free: Vec<Opening> = maze.gaps().filter(|&gap| !openings.contains(&Some(gap))).collect();
    for (opening, room) in openings.iter_mut().zip(rooms) {
        *opening = opening.or_else(|| take_nearest(&mut free, room?, 0));
    }
    // A lone gap is left for the other end: this may be a maze to escape from.
    let reach = if maze.gaps().nth(1).is_some() { i64::MAX } else { 0 };
    for ((opening, room), [mark, name]) in openings.iter_mut().zip(rooms).zip(ROLES) {
        let (None, Some(room)) = (*opening, room) else { continue };
        *opening = take_nearest(&mut free, room, reach);
        if opening.is_some() {
            notes.push(format!(
                "The {mark} mark in room {room} is at no gap, so the nearest gap is the {name}."
            ));
        }
    }

    let guessed = match rooms {
        [None, None] => unmarked_openings(&free),
        [None, _] => [free.first().copied(), None],
        [_, None] => [None, free.last().copied()],
        _ => [None, None],
    };
    (maze.entrance, maze.exit) = (openings[0].or(guessed[0]), openings[1].or(guessed[1]));
    let guess = guessed[0].and_then(|entrance| note_on_guess(entrance, &free));
    let is_entrance_guessed = guess.is_some();
    notes.extend(guess);
    let [_, goals] = in_rooms;
    maze.set_marks(Marks { start, goals });
    Reading { maze, case: 1, is_entrance_guessed, notes }
}

fn is_at_border(size: Size, room: Point) -> bool {
    Direction::ALL.iter().any(|&side| !size.contains(room.step(side)))
}

/// `reach` is a squared distance.
fn take_nearest(gaps: &mut Vec<Opening>, room: Point, reach: i64) -> Option<Opening> {
    let (distance, index) = gaps.iter().map(|gap| gap.room.squared_distance(room)).zip(0..).min()?;
    (distance <= reach).then(|| gaps.remove(index))
}

fn note_on_guess(Opening { room, side }: Opening, gaps: &[Opening]) -> Option<String> {
    let which = match gaps.iter().filter(|gap| gap.side == Direction::North).count() {
        0 if gaps.len() >= 2 => {
            format!("No opening is in the north wall, so the one {} of room {room}", side.name())
        }
        0 | 1 => return None,
        2 => "Of the two openings in the north wall, the western one".into(),
        _ => "Of the openings in the north wall, the westernmost".into(),
    };
    Some(format!("{which} was taken as the entrance."))
}

/// The entrance and the exit among `gaps` in the order of [`Opening::all`]: the first and the last.
/// A lone gap in the east or the south is a way out.
pub fn unmarked_openings(gaps: &[Opening]) -> [Option<Opening>; 2] {
    match *gaps {
        [] => [None, None],
        [gap] if matches!(gap.side, Direction::East | Direction::South) => [None, Some(gap)],
        [gap] => [Some(gap), None],
        [first, .., last] => [Some(first), Some(last)],
    }
}
