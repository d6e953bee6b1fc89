//! What a picture of a maze shows, measured in tiles: posts are two apart.

use super::{gap_tile, has_wall, room_tile};
use crate::maze::Maze;
use crate::maze::formats::{GOAL_COLOUR, START_COLOUR};
use crate::{Direction, Point, Size};

pub const PAPER: [u8; 3] = [0xff, 0xff, 0xff];
pub const SOLUTION: [u8; 3] = [0xe0, 0x5a, 0x1e];

pub struct Figure<'a> {
    maze: &'a Maze,
    /// Neighbouring points are in one row or one column.
    pub path: &'a [Point],
    /// From the first post to the last.
    pub size: Size,
    /// An arrow's length. It grows with the maze, so that it can still be found.
    pub arrow: i32,
    /// The paper on each side.
    pub margin: i32,
}

impl<'a> Figure<'a> {
    pub fn new(maze: &'a Maze, path: &'a [Point]) -> Self {
        let size = Size::new(2 * maze.size.width, 2 * maze.size.height);
        let arrow = (size.width.max(size.height) / 50).min(size.width.min(size.height) / 2).max(1) as i32;
        Self { maze, path, size, arrow, margin: 2 * arrow }
    }

    /// With the margins.
    pub fn page(&self) -> Size {
        Size::new(self.size.width + 2 * self.margin as u32, self.size.height + 2 * self.margin as u32)
    }

    /// Calls `draw` with the two ends of each straight run of wall. A post that stands alone is a
    /// run of no length.
    pub fn walls(&self, draw: &mut dyn FnMut(Point, Point)) {
        let Size { width, height } = self.maze.size;
        let has_wall = |room: Point, side| {
            room.x >= 0 && room.y >= 0 && {
                let is_within = self.maze.size.contains(room) || self.maze.size.contains(room.step(side));
                is_within && has_wall(self.maze, room, side)
            }
        };
        // A post has the place of the room to its south-east.
        for post in Size::new(width + 1, height + 1).points() {
            let mut is_alone = true;
            for (side, along) in [(Direction::North, Direction::East), (Direction::West, Direction::South)] {
                let (arrives, leaves) = (has_wall(post.step(along.opposite()), side), has_wall(post, side));
                is_alone &= !arrives && !leaves;
                if leaves && !arrives {
                    let mut end = post;
                    while has_wall(end, side) {
                        end = end.step(along);
                    }
                    draw(post + post, end + end);
                }
            }
            if is_alone {
                draw(post + post, post + post);
            }
        }
    }

    /// For the entrance and the exit: the gap's tile, its side, the way that its arrow points, and
    /// the arrow's colour.
    pub fn arrows(&self) -> impl Iterator<Item = (Point, Direction, Direction, [u8; 3])> {
        let entrance =
            self.maze.entrance.map(|gap| (gap_tile(gap), gap.side, gap.side.opposite(), START_COLOUR));
        entrance.into_iter().chain(self.maze.exit.map(|gap| (gap_tile(gap), gap.side, gap.side, GOAL_COLOUR)))
    }

    /// The tile and the colour of each goal and of the start. The start is round, and a goal square.
    pub fn marks(&self) -> impl Iterator<Item = (Point, [u8; 3])> {
        let goals = self.maze.marks.goals.iter().map(|&room| (room_tile(room), GOAL_COLOUR));
        goals.chain(self.maze.marks.start.map(|room| (room_tile(room), START_COLOUR)))
    }

    /// The tile in the middle of each solid room.
    pub fn solid_rooms(&self) -> impl Iterator<Item = Point> {
        self.maze.solid_rooms().map(room_tile)
    }
}
