//! A generator's work, recorded so that it can be shown at any point.

use std::collections::VecDeque;

use super::Algorithm;
use crate::grid::Rect;
use crate::maze::{Maze, Wall, check_size};
use crate::{Direction, Fault, Point, Size};

/// Going back replays from the start, which at this size still fits in a frame or two.
pub const MAX_TRACED_ROOMS: u64 = 40_000;

/// One thing that a generator does. A room comes with the side by which it is left or joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GeneratorStep {
    // The backtracker.
    Begin(Point),
    Dig(Point, Direction),
    Retreat(Point, Direction),
    // Wilson's.
    Root(Point),
    Wander(Point, Direction),
    Attach(Point, Direction),
    // Kruskal's.
    Join(Wall),
    Keep(Wall),
    // Prim's. The first room joins nothing.
    Grow(Point, Option<Direction>),
    // Recursive division: a chamber, and the door in its new wall.
    Divide(Rect, Wall),
    // All of them.
    Finish,
}

/// How far a generator has got with a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomStage {
    Untouched,
    /// On the way back, on the random walk, on the frontier, or in the chamber just divided.
    Active,
    Done,
}

/// A trace and a cursor. The public fields show the work up to the cursor.
#[derive(Clone, Debug)]
pub struct GeneratorTrace {
    pub maze: Maze,
    /// Row by row.
    pub stages: Vec<RoomStage>,
    /// The backtracker's way from its first room, or Wilson's random walk without its loops.
    pub trail: VecDeque<Point>,
    /// The one or two rooms that the latest step was about.
    pub focus: Option<Rect>,
    /// What the latest step did, as a sentence.
    pub caption: &'static str,
    algorithm: Algorithm,
    steps: Vec<GeneratorStep>,
    cursor: usize,
    finished: Maze,
}

impl GeneratorTrace {
    /// The making of [`Maze::generate`]'s maze, with the cursor at 0.
    pub fn new(size: Size, algorithm: Algorithm, seed: u64) -> Result<Self, Fault> {
        check_size(size, MAX_TRACED_ROOMS)?;
        let mut steps = Vec::new();
        let finished = Maze::generate_logged(size, algorithm, seed, |step| steps.push(step));
        steps.push(GeneratorStep::Finish);
        Ok(Self::at_start(algorithm, steps, finished))
    }

    fn at_start(algorithm: Algorithm, steps: Vec<GeneratorStep>, finished: Maze) -> Self {
        let mut maze = Maze::closed(finished.size);
        let (stage, caption) = if algorithm == Algorithm::Division {
            for wall in Wall::all(maze.size) {
                maze.set_open(wall.room, wall.side, true);
            }
            (RoomStage::Done, "The maze begins as one chamber.")
        } else {
            (RoomStage::Untouched, "Every wall is standing.")
        };
        let stages = vec![stage; maze.rooms.len()];
        Self {
            maze,
            stages,
            trail: VecDeque::new(),
            focus: None,
            caption,
            algorithm,
            steps,
            cursor: 0,
            finished,
        }
    }

    /// The last cursor, at which the maze is finished.
    pub fn end(&self) -> usize {
        self.steps.len()
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn seek(&mut self, cursor: usize) {
        if cursor < self.cursor {
            *self = Self::at_start(self.algorithm, std::mem::take(&mut self.steps), self.finished.clone());
        }
        while self.cursor < cursor.min(self.end()) {
            if let Some(&GeneratorStep::Divide(chamber, _)) = self.steps[..self.cursor].last() {
                for room in chamber.points() {
                    self.set(room, RoomStage::Done);
                }
            }
            let (focus, caption) = self.apply(self.steps[self.cursor]);
            self.focus = focus;
            self.caption = caption;
            self.cursor += 1;
        }
    }

    /// Does `step`, and gives its focus and caption.
    fn apply(&mut self, step: GeneratorStep) -> (Option<Rect>, &'static str) {
        let one = |room| Some(Rect::at(room));
        let both = |wall: Wall| Some(Rect::at(wall.room).including(wall.beyond()));
        match step {
            GeneratorStep::Begin(room) => {
                self.extend_trail(room);
                (one(room), "Start in a random room.")
            }
            GeneratorStep::Dig(room, side) => {
                self.maze.set_open(room, side, true);
                self.extend_trail(room.step(side));
                (one(room.step(side)), "Open a wall to a room that is new.")
            }
            GeneratorStep::Retreat(room, side) => {
                self.trail.pop_back();
                self.set(room, RoomStage::Done);
                (one(room.step(side)), "No new room is next to this one: step back.")
            }
            GeneratorStep::Root(room) => {
                self.set(room, RoomStage::Done);
                (one(room), "The maze begins as one room.")
            }
            GeneratorStep::Wander(room, side) => (one(room.step(side)), self.wander(room, room.step(side))),
            GeneratorStep::Attach(room, side) => {
                self.maze.set_open(room, side, true);
                self.set(room, RoomStage::Done);
                self.trail.pop_front();
                // The trail's last room was in the maze already.
                if self.trail.len() == 1 {
                    self.trail.clear();
                }
                (one(room), "Add the walk to the maze, room by room.")
            }
            GeneratorStep::Join(wall) => {
                self.maze.set_open(wall.room, wall.side, true);
                self.set(wall.room, RoomStage::Done);
                self.set(wall.beyond(), RoomStage::Done);
                (both(wall), "No way joins these two rooms yet: open their wall.")
            }
            GeneratorStep::Keep(wall) => {
                (both(wall), "A way already joins these two rooms: keep their wall.")
            }
            GeneratorStep::Grow(room, side) => (one(room), self.grow(room, side)),
            GeneratorStep::Divide(chamber, door) => {
                for room in chamber.points() {
                    self.set(room, RoomStage::Active);
                    let is_in_line = if door.side == Direction::East {
                        room.x == door.room.x
                    } else {
                        room.y == door.room.y
                    };
                    if is_in_line && room != door.room {
                        self.maze.set_open(room, door.side, false);
                    }
                }
                (both(door), "Build a wall across a chamber, and leave one door.")
            }
            GeneratorStep::Finish => {
                self.maze = self.finished.clone();
                self.stages.fill(RoomStage::Done);
                self.trail.clear();
                (None, "Open an entrance and an exit.")
            }
        }
    }

    fn wander(&mut self, from: Point, to: Point) -> &'static str {
        if self.trail.is_empty() {
            self.extend_trail(from);
        }
        match self.stage(to) {
            RoomStage::Untouched => {
                self.extend_trail(to);
                "Walk at random, until the maze is met."
            }
            RoomStage::Active => {
                while let Some(&room) = self.trail.back().filter(|&&room| room != to) {
                    self.trail.pop_back();
                    self.set(room, RoomStage::Untouched);
                }
                "The walk has met itself: erase the loop."
            }
            RoomStage::Done => {
                self.trail.push_back(to);
                "The walk has met the maze."
            }
        }
    }

    fn grow(&mut self, room: Point, side: Option<Direction>) -> &'static str {
        self.set(room, RoomStage::Done);
        for next in Direction::ALL.map(|side| room.step(side)) {
            if self.maze.size.contains(next) && self.stage(next) == RoomStage::Untouched {
                self.set(next, RoomStage::Active);
            }
        }
        let Some(side) = side else { return "Start in a random room. Its neighbours are the frontier." };
        self.maze.set_open(room, side, true);
        "Join a random room of the frontier to the maze."
    }

    fn extend_trail(&mut self, room: Point) {
        self.trail.push_back(room);
        self.set(room, RoomStage::Active);
    }

    fn stage(&self, room: Point) -> RoomStage {
        self.stages[self.maze.size.index(room)]
    }

    fn set(&mut self, room: Point, stage: RoomStage) {
        self.stages[self.maze.size.index(room)] = stage;
    }
}
