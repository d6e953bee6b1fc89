//! Wilson's algorithm: from each room, wander until the tree is met, and add the way without its
//! loops. Remembering only the last step out of each room erases the loops for free.
//!
//! A random walk needs n² steps to get n rooms along a corridor. So in a thin maze the first walk
//! is pulled from end to end, and every later one starts near it.

use super::GeneratorStep;
use crate::maze::Maze;
use crate::random::Random;
use crate::{Direction, Size};

/// A maze is thin if it is more than this many times as long as it is broad.
const THIN: u32 = 16;

pub fn wilson(maze: &mut Maze, random: &mut Random, mut log: impl FnMut(GeneratorStep)) {
    let size @ Size { width, height } = maze.size;
    let breadth = width.min(height);
    let is_thin = width.max(height) > THIN * breadth;
    let lengthwise = if width > height { Direction::East } else { Direction::South };
    let mut pull = is_thin.then_some(lengthwise);
    // Any root gives the same odds, and the centre is the soonest met.
    let root = if is_thin { maze.rooms.len() - 1 } else { (height / 2 * width + width / 2) as usize };

    let mut in_tree = vec![false; maze.rooms.len()];
    in_tree[root] = true;
    log(GeneratorStep::Root(size.point(root)));
    let mut way_out = vec![Direction::North; maze.rooms.len()];
    for start in size.points() {
        let mut at = start;
        while !in_tree[size.index(at)] {
            let side = match pull {
                Some(side) if random.below(breadth as usize + 1) == 0 => side,
                _ => Direction::ALL[random.below(4)],
            };
            if size.contains(at.step(side)) {
                way_out[size.index(at)] = side;
                log(GeneratorStep::Wander(at, side));
                at = at.step(side);
            }
        }
        pull = None;

        at = start;
        while !in_tree[size.index(at)] {
            in_tree[size.index(at)] = true;
            let side = way_out[size.index(at)];
            maze.set_open(at, side, true);
            log(GeneratorStep::Attach(at, side));
            at = at.step(side);
        }
    }
}
