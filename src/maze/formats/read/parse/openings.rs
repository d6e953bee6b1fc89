//! Which gap is the entrance, and which the exit. Marks decide; else the north wall does.

use crate::maze::formats::read::Reading;
use crate::maze::{Marks, Maze, Opening};
use crate::{Direction, Point, Size};

/// Where a start or a goal is drawn.
#[derive(Clone, Copy)]
pub struct Mark {
    room: Point,
    /// The gap in the outer wall, if it stands there and not in the room.
    gap: Option<Opening>,
}

impl Mark {
    pub fn in_room(room: Point) -> Self {
        Self { room, gap: None }
    }

    pub fn in_gap(gap: Opening) -> Self {
        Self { room: gap.room, gap: Some(gap) }
    }
}

/// The start or the goal, while its opening is looked for.
struct End {
    mark_name: &'static str,
    opening_name: &'static str,
    room: Option<Point>,
    opening: Option<Opening>,
}

impl End {
    /// Follows the one of `marks` that is nearest to being an opening.
    fn new(marks: &[Mark], size: Size, mark_name: &'static str, opening_name: &'static str) -> Self {
        let is_at_border = |room: Point| Direction::ALL.iter().any(|&side| !size.contains(room.step(side)));
        let mark = marks.iter().min_by_key(|mark| (mark.gap.is_none(), !is_at_border(mark.room)));
        Self {
            mark_name,
            opening_name,
            room: mark.map(|mark| mark.room),
            opening: mark.and_then(|mark| mark.gap),
        }
    }

    /// Takes the nearest of the `free` gaps, if it has a mark and no opening yet. `reach` is a squared
    /// distance. Returns whether it took one.
    fn take_gap(&mut self, free: &mut Vec<Opening>, reach: i64) -> bool {
        let (None, Some(room)) = (self.opening, self.room) else { return false };
        let nearest = free.iter().map(|gap| gap.room.squared_distance(room)).zip(0..).min();
        self.opening =
            nearest.filter(|&(distance, _)| distance <= reach).map(|(_, index)| free.remove(index));
        self.opening.is_some()
    }
}

/// Gives `maze` its entrance, its exit and its marks.
pub fn choose(mut maze: Maze, starts: &[Mark], goals: &[Mark]) -> Reading {
    let mut notes = Vec::new();
    let in_rooms = |marks: &[Mark]| -> Vec<Point> {
        marks.iter().filter(|mark| mark.gap.is_none()).map(|mark| mark.room).collect()
    };
    let mut start = End::new(starts, maze.size, "start", "entrance");
    let mut goal = End::new(goals, maze.size, "goal", "exit");

    // One start in a gap and one in a room are the entrance and the start.
    let start_rooms = in_rooms(starts);
    let start_room = if start.opening.is_some() { start_rooms.first().copied() } else { start.room };
    let has_too_many = start_rooms.len() > 1 || starts.len() - start_rooms.len() > 1;
    if let Some(room) = start_room.or(start.room).filter(|_| has_too_many) {
        notes.push(format!("Of {} start marks, the one at room {room} was taken.", starts.len()));
    }

    if goal.opening == start.opening {
        goal.opening = None;
    }
    let mut free: Vec<Opening> =
        maze.gaps().filter(|&gap| Some(gap) != start.opening && Some(gap) != goal.opening).collect();
    start.take_gap(&mut free, 0);
    goal.take_gap(&mut free, 0);
    // A lone gap is left for the other end: this may be a maze to escape from.
    if maze.gaps().nth(1).is_some() {
        for end in [&mut start, &mut goal] {
            if let Some(room) = end.room
                && end.take_gap(&mut free, i64::MAX)
            {
                let End { mark_name, opening_name, .. } = end;
                notes.push(format!(
                    "The {mark_name} mark in room {room} is at no gap, so the nearest gap is the {opening_name}."
                ));
            }
        }
    }

    let [unmarked_entrance, unmarked_exit] = match (start.room, goal.room) {
        (None, None) => unmarked_openings(&free),
        (None, Some(_)) => [free.first().copied(), None],
        (Some(_), None) => [None, free.last().copied()],
        (Some(_), Some(_)) => [None, None],
    };
    maze.entrance = start.opening.or(unmarked_entrance);
    maze.exit = goal.opening.or(unmarked_exit);
    maze.set_marks(Marks { start: start_room, goals: in_rooms(goals) });
    let doubt = unmarked_entrance.and_then(|entrance| note_on_entrance(entrance, &free));
    let is_entrance_guessed = doubt.is_some();
    notes.extend(doubt);
    Reading { maze, case: 1, is_entrance_guessed, notes }
}

/// A sentence, if another of the `gaps` could as well be the entrance.
fn note_on_entrance(Opening { room, side }: Opening, gaps: &[Opening]) -> Option<String> {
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
