//! The way there and the way back, as one trace that a cursor runs through letter by letter.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::event::Walk;
use super::mipmap::FirstVisits;
use super::model::Letter;
use super::route::Route;
use super::transfer;
use crate::maze::{Hand, Maze, Pose};
use crate::words::{counted, grouped};
use crate::{Direction, Size};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Trails {
    pub routes: [Route; 2],
    pub hand: Hand,
    /// Row by row, 1 for each room that neither walk enters. Empty if there is none.
    #[serde(with = "serde_bytes")]
    pub missed: Vec<u8>,
    pub missed_count: usize,
    /// How the search for a goal ends. None in a maze without marks, which is walked there and back.
    pub ending: Option<Ending>,
    #[serde(with = "transfer::cache")]
    first_visits: OnceCell<FirstVisits>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Arrives {
        steps: usize,
    },
    /// The walker goes out by an opening before it meets a goal.
    Leaves,
    /// The walker comes back to where it began.
    Circles,
}

impl Trails {
    /// Code Jam's two left-hand walks.
    pub fn given(routes: [Route; 2]) -> Self {
        Self { routes, ..Self::default() }
    }

    /// A wall follower from the start until it meets a goal. In a maze without marks it goes from
    /// the entrance until it is outside, and another goes from the exit.
    pub fn follow(maze: &Maze, hand: Hand) -> Self {
        let has_marks = !maze.marks.is_empty();
        let start = follower_start(maze, hand);
        let way_back = if has_marks { None } else { maze.exit.map(Pose::outside) };
        let starts = [start, way_back];
        let mut walks =
            starts.map(|start| start.map(|start| maze.follow_wall(start, hand)).unwrap_or_default());
        let ending = match start {
            Some(start) if has_marks => stop_at_goal(maze, start, &mut walks[0]),
            _ => None,
        };

        let mut missed = missed_rooms(maze, starts, &walks);
        let missed_count = missed.iter().filter(|&&room| room == 1).count();
        if missed_count == 0 {
            missed = Vec::new();
        }
        let [there, back] = walks;
        let routes = [Route::whole(there, start), Route::whole(back, way_back)];
        Self { routes, hand, missed, missed_count, ending, first_visits: OnceCell::new() }
    }

    pub fn hand_name(&self) -> &'static str {
        match self.hand {
            Hand::Left => "left",
            Hand::Right => "right",
        }
    }

    /// The letters of both walks that can be played.
    pub fn length(&self) -> usize {
        self.routes[0].playable + self.routes[1].playable
    }

    /// How many letters of each walk are done after `cursor` letters of both.
    pub fn split(&self, cursor: usize) -> [usize; 2] {
        let first = self.routes[0].playable;
        [cursor.min(first), cursor.min(self.length()).saturating_sub(first)]
    }

    /// The last letter that is done at `cursor`.
    pub fn letter_before(&self, cursor: usize) -> Option<Letter> {
        match self.split(cursor) {
            [first, 0] => Some(Letter { walk: Walk::First, index: first.checked_sub(1)? }),
            [_, second] => Some(Letter { walk: Walk::Second, index: second - 1 }),
        }
    }

    pub fn walker(&self, cursor: usize) -> Option<Pose> {
        match self.split(cursor) {
            [first, 0] => self.routes[0].pose(first),
            [_, second] => self.routes[1].pose(second),
        }
    }

    pub fn first_visits(&self, size: Size) -> &FirstVisits {
        self.first_visits.get_or_init(|| FirstVisits::new(size, &self.routes))
    }

    /// Where the last letter before `cursor` left the walker.
    pub fn narrate(&self, cursor: usize, size: Size) -> String {
        let (Some(Letter { walk, index }), Some(pose)) = (self.letter_before(cursor), self.walker(cursor))
        else {
            let is_inside = self.walker(0).is_some_and(|pose| size.contains(pose.at));
            return if is_inside { "At the start." } else { "Outside the entrance." }.into();
        };
        let name = ["First", "Second"][walk];
        let number = grouped(index as u64 + 1);
        let letter = self.routes[walk].slice(index, index + 1);
        let place = if size.contains(pose.at) { format!("in room {}", pose.at) } else { "outside".into() };
        format!("{name} walk, letter {number}, {letter}: {place}, facing {}.", pose.facing.name())
    }

    /// Why the walker made the move that the last letter before `cursor` is part of; or how its
    /// search has ended.
    pub fn reason(&self, cursor: usize, size: Size) -> String {
        match self.ending.filter(|_| cursor >= self.length()) {
            Some(Ending::Arrives { steps }) => {
                return format!(
                    "The walker has arrived at the goal, after {}.",
                    counted(steps as u64, "step")
                );
            }
            Some(Ending::Leaves) => return "The walker has left the maze, and has not met the goal.".into(),
            Some(Ending::Circles) => {
                return "The walker is back where it began, and would go round for ever.".into();
            }
            None => {}
        }
        let Some(Letter { walk, index }) = self.letter_before(cursor) else {
            return format!("The walker keeps its {} hand on the wall.", self.hand_name());
        };
        let route = &self.routes[walk];
        let letters = route.letters[route.move_around(index)].to_ascii_uppercase();
        // Each move but the one from outside comes after a step.
        let is_inside = route.pose(index).is_some_and(|pose| size.contains(pose.at));
        let why = self.hand.reason(format!("W{letters}").as_bytes(), usize::from(is_inside));
        format!("{letters}: {why}.")
    }
}

/// In the start's room with its hand on a wall, if the room has one; or else outside the entrance.
/// With its hand in the air, a walker could circle a free post for ever.
fn follower_start(maze: &Maze, hand: Hand) -> Option<Pose> {
    let Some(at) = maze.marks.start else { return maze.entrance.map(Pose::outside) };
    let has_wall_at_hand = |&facing: &Direction| !maze.is_open(at, hand.tries(facing)[0]);
    let facing = Direction::ALL.into_iter().find(has_wall_at_hand).unwrap_or(Direction::South);
    Some(Pose { at, facing })
}

/// Cuts `walk` short where it first enters the room of a goal. None if the maze has no goal.
fn stop_at_goal(maze: &Maze, start: Pose, walk: &mut String) -> Option<Ending> {
    let goals = maze.goal_rooms();
    if goals.is_empty() {
        return None;
    }
    let Some(letters) = start.along(walk).position(|pose| goals.contains(&pose.at)) else {
        let has_left = start.along(walk).last().is_some_and(|pose| !maze.size.contains(pose.at));
        return Some(if has_left { Ending::Leaves } else { Ending::Circles });
    };
    walk.truncate(letters);
    Some(Ending::Arrives { steps: walk.matches('W').count() })
}

/// Row by row, 1 for each room that no walk enters, unless it is solid. Empty if there is no walker.
fn missed_rooms(maze: &Maze, starts: [Option<Pose>; 2], walks: &[String; 2]) -> Vec<u8> {
    if starts == [None, None] {
        return Vec::new();
    }
    let walked = starts.into_iter().zip(walks).filter_map(|(start, walk)| Some((start?, walk.as_str())));
    let rooms = maze.size.points().zip(maze.missed_rooms(walked));
    rooms.map(|(room, is_missed)| u8::from(is_missed && !maze.is_solid(room))).collect()
}
