//! As much of a maze as the letters so far have shown.

use crate::Size;
use crate::maze::{Maze, Opening, Pose};

/// The bounding box of the rooms entered. A side in neither `open` nor `walls` is unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartialMaze {
    pub size: Size,
    /// Row by row, the sides known to be open, as Code Jam's digit. Neighbours agree.
    pub open: Vec<u8>,
    /// Likewise, the sides known to be walls.
    pub walls: Vec<u8>,
    /// Where each walk starts: just outside its opening, facing in.
    pub starts: [Option<Pose>; 2],
    /// How many letters of each walk can be drawn. The last of them may step out of the box.
    pub letters: [usize; 2],
}

impl PartialMaze {
    pub(super) fn of(maze: &Maze, letters: [usize; 2]) -> Self {
        Self {
            size: maze.size,
            open: maze.rooms.clone(),
            walls: maze.rooms.iter().map(|open| open ^ 15).collect(),
            starts: [maze.entrance, maze.exit].map(|opening| opening.map(Pose::outside)),
            letters,
        }
    }

    /// The maze in which every unknown side is a wall.
    pub fn into_maze(self) -> Maze {
        let inside = |pose: Pose| Opening { room: pose.at.step(pose.facing), side: pose.facing.opposite() };
        let [entrance, exit] = self.starts.map(|start| start.map(inside));
        Maze { entrance, exit, ..Maze::from_rooms(self.size, self.open) }
    }
}
