//! The way there and the way back, as one trace that a cursor runs through letter by letter.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::mipmap::FirstVisits;
use super::route::Route;
use super::transfer;
use crate::maze::{Hand, Maze, Pose};
use crate::words::grouped;
use crate::{Direction, Size};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Trails {
    pub routes: [Route; 2],
    pub hand: Hand,
    /// Row by row, 1 for each room that neither walk enters. Empty if there is none.
    #[serde(with = "serde_bytes")]
    pub missed: Vec<u8>,
    pub missed_count: usize,
    /// Whether the maze marks goals, and the walker meets none.
    pub misses_goal: bool,
    #[serde(with = "transfer::cache")]
    first_visits: OnceCell<FirstVisits>,
}

impl Trails {
    /// Code Jam's two left-hand walks.
    pub fn given(routes: [Route; 2]) -> Self {
        Self { routes, ..Self::default() }
    }

    /// A wall follower from the start until it meets a goal, and another from the exit.
    pub fn follow(maze: &Maze, hand: Hand) -> Self {
        let in_room = maze.marks.start.map(|at| Pose { at, facing: Direction::South });
        let is_marked = !maze.marks.is_empty();
        let starts = [
            in_room.or(maze.entrance.map(Pose::outside)),
            maze.exit.filter(|_| !is_marked).map(Pose::outside),
        ];
        let walks = starts.map(|start| {
            let mut walk = start.map(|start| maze.follow_wall(start, hand)).unwrap_or_default();
            let is_goal = |pose: Pose| maze.marks.goals.contains(&pose.at);
            if let Some(letters) = start.and_then(|start| start.along(&walk).position(is_goal)) {
                walk.truncate(letters);
            }
            (start, walk)
        });
        let walked = walks.iter().filter_map(|(start, walk)| Some(((*start)?, walk.as_str())));
        let is_missed = maze.missed_rooms(walked).into_iter().zip(maze.size.points());
        let has_walker = starts != [None; 2];
        let missed: Vec<u8> =
            is_missed.map(|(missed, room)| u8::from(has_walker && missed && !maze.is_solid(room))).collect();
        let missed_count = missed.iter().filter(|&&room| room == 1).count();
        let goals = &maze.marks.goals;
        let misses_goal = !goals.is_empty() && goals.iter().all(|&goal| missed[maze.size.index(goal)] == 1);
        Self {
            routes: walks.map(|(start, walk)| Route::whole(walk, start)),
            hand,
            missed: if missed_count > 0 { missed } else { Vec::new() },
            missed_count,
            misses_goal,
            first_visits: OnceCell::new(),
        }
    }

    /// The letters of both walks that can be played.
    pub fn length(&self) -> usize {
        self.routes[0].playable + self.routes[1].playable
    }

    /// How many letters of each walk are done after so many of both.
    pub fn split(&self, cursor: usize) -> [usize; 2] {
        let first = self.routes[0].playable;
        [cursor.min(first), cursor.min(self.length()).saturating_sub(first)]
    }

    /// The walk and the index of the last letter before `cursor`.
    pub fn letter_before(&self, cursor: usize) -> Option<(usize, usize)> {
        match self.split(cursor) {
            [first, 0] => Some((0, first.checked_sub(1)?)),
            [_, second] => Some((1, second - 1)),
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
        let Some(((walk, index), pose)) = self.letter_before(cursor).zip(self.walker(cursor)) else {
            let is_inside = self.walker(0).is_some_and(|pose| size.contains(pose.at));
            return if is_inside { "At the start." } else { "Outside the entrance." }.into();
        };
        let (name, letter) = (["First", "Second"][walk], self.routes[walk].slice(index, index + 1));
        let place = if size.contains(pose.at) { format!("in room {}", pose.at) } else { "outside".into() };
        let number = grouped(index as u64 + 1);
        format!("{name} walk, letter {number}, {letter}: {place}, facing {}.", pose.facing.name())
    }

    /// Why the walker made the move that the last letter before `cursor` is part of.
    pub fn reason(&self, cursor: usize, size: Size) -> String {
        let Some((walk, index)) = self.letter_before(cursor) else {
            let hand = if self.hand == Hand::Left { "left" } else { "right" };
            return format!("The walker keeps its {hand} hand on the wall.");
        };
        let route = &self.routes[walk];
        let letters = route.letters[route.move_around(index)].to_ascii_uppercase();
        // Each move but the one from outside comes after a step.
        let is_inside = route.pose(index).is_some_and(|pose| size.contains(pose.at));
        let why = self.hand.reason(format!("W{letters}").as_bytes(), usize::from(is_inside));
        format!("{letters}: {why}.")
    }
}
