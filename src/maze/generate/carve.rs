//! Four ways to open a spanning tree in a closed maze. None of them recurses.

use super::GeneratorStep;
use crate::grid::Rect;
use crate::maze::union_find::UnionFind;
use crate::maze::{Maze, Wall};
use crate::random::Random;
use crate::{Direction, Point, Size};

/// Walks into rooms that it has not seen, and steps back when there is none.
pub fn backtracker(maze: &mut Maze, random: &mut Random, mut log: impl FnMut(GeneratorStep)) {
    let size = maze.size;
    let mut at = size.point(random.below(maze.rooms.len()));
    let mut way_back = Vec::new();
    log(GeneratorStep::Begin(at));
    loop {
        if let Some(side) = random_side(size, at, random, |next| maze.rooms[next] == 0) {
            maze.set_open(at, side, true);
            log(GeneratorStep::Dig(at, side));
            way_back.push(side.opposite());
            at = at.step(side);
        } else if let Some(side) = way_back.pop() {
            log(GeneratorStep::Retreat(at, side));
            at = at.step(side);
        } else {
            return;
        }
    }
}

/// Tries the walls in random order, and opens each one that joins two parts.
pub fn kruskal(maze: &mut Maze, random: &mut Random, mut log: impl FnMut(GeneratorStep)) {
    let mut parts = UnionFind::new(maze.size);
    for wall in Wall::shuffled(maze.size, random) {
        if parts.join(wall.room, wall.beyond()) {
            maze.set_open(wall.room, wall.side, true);
            log(GeneratorStep::Join(wall));
        } else {
            log(GeneratorStep::Keep(wall));
        }
    }
}

/// Grows from one room, each time by a random room of its frontier.
pub fn prim(maze: &mut Maze, random: &mut Random, mut log: impl FnMut(GeneratorStep)) {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        Far,
        Frontier,
        Joined,
    }

    let size = maze.size;
    let mut states = vec![State::Far; maze.rooms.len()];
    let mut frontier = vec![size.point(random.below(states.len()))];
    while !frontier.is_empty() {
        let room = frontier.swap_remove(random.below(frontier.len()));
        let side = random_side(size, room, random, |next| states[next] == State::Joined);
        if let Some(side) = side {
            maze.set_open(room, side, true);
        }
        log(GeneratorStep::Grow(room, side));
        states[size.index(room)] = State::Joined;
        for next in Direction::ALL.map(|side| room.step(side)) {
            if size.contains(next) && states[size.index(next)] == State::Far {
                states[size.index(next)] = State::Frontier;
                frontier.push(next);
            }
        }
    }
}

/// Cuts each chamber across its longer side and leaves one door in the cut, down to single rooms.
pub fn division(maze: &mut Maze, random: &mut Random, mut log: impl FnMut(GeneratorStep)) {
    let mut chambers = vec![Rect::covering(maze.size)];
    while let Some(chamber) = chambers.pop() {
        let Size { width, height } = chamber.size();
        if width == 1 && height == 1 {
            continue;
        }
        let is_upright = width > height || (width == height && random.below(2) == 0);
        let x = chamber.left + random.below(width as usize - usize::from(is_upright)) as i32;
        let y = chamber.top + random.below(height as usize - usize::from(!is_upright)) as i32;
        let (side, halves) = if is_upright {
            (Direction::East, [Rect { right: x, ..chamber }, Rect { left: x + 1, ..chamber }])
        } else {
            (Direction::South, [Rect { bottom: y, ..chamber }, Rect { top: y + 1, ..chamber }])
        };
        maze.set_open(Point::new(x, y), side, true);
        log(GeneratorStep::Divide(chamber, Wall { room: Point::new(x, y), side }));
        chambers.extend(halves);
    }
}

/// A side of `room` with a neighbour whose index is `wanted`.
fn random_side(
    size: Size,
    room: Point,
    random: &mut Random,
    wanted: impl Fn(usize) -> bool,
) -> Option<Direction> {
    // Each side is written, and kept only by counting it: a branch here could not be predicted.
    let mut sides = Direction::ALL;
    let mut count = 0;
    for side in Direction::ALL {
        let next = room.step(side);
        sides[count] = side;
        count += usize::from(size.contains(next) && wanted(size.index(next)));
    }
    (count > 0).then(|| sides[random.below(count)])
}
