//! All that is drawn of a maze, laid out so that a frame reads only the rooms in view.

use std::cell::OnceCell;

use super::overview::Overview;
use super::route::Route;
use crate::maze::walks::PartialMaze;
use crate::maze::{MAX_EDITED_ROOMS, Maze, Pose};
use crate::{Direction, Point};

pub struct Sheet {
    pub maze: Maze,
    /// For each room, the sides that the walks have not settled. Empty for a whole maze.
    pub unknown: Vec<u8>,
    /// For each room, its `LOOP`, `DOOR` and `SEALED` bits. Empty if there are none to show.
    pub flaws: Vec<u8>,
    /// For each room, the digit that someone's program gave. Empty if none did.
    pub answer: Vec<u8>,
    pub walks: [Route; 2],
    pub fault_room: Option<Point>,
    pub path: OnceCell<Route>,
    pub overview: OnceCell<Overview>,
}

/// For the east side and for the south side.
pub const LOOP: [u8; 2] = [1, 2];
pub const DOOR: [u8; 2] = [4, 8];
pub const SEALED: u8 = 16;

impl Sheet {
    /// Just the walls.
    pub fn bare(maze: Maze) -> Self {
        Self {
            maze,
            unknown: Vec::new(),
            flaws: Vec::new(),
            answer: Vec::new(),
            walks: Default::default(),
            fault_room: None,
            path: OnceCell::new(),
            overview: OnceCell::new(),
        }
    }

    /// With its walks if it has them, and its flaws if not.
    pub fn of(maze: Maze) -> Self {
        match maze.to_walks() {
            Ok(walks) => Self::walked(maze, walks),
            Err(_) => Self { flaws: flaw_bits(&maze), ..Self::bare(maze) },
        }
    }

    pub fn walked(maze: Maze, walks: [String; 2]) -> Self {
        let starts = [maze.entrance, maze.exit].map(|opening| opening.map(Pose::outside));
        let sound = [walks[0].len(), walks[1].len()];
        Self { walks: routes(walks, sound, starts), ..Self::bare(maze) }
    }

    pub fn sketched(sketch: PartialMaze, walks: [String; 2], fault_room: Option<Point>) -> Self {
        let unknown =
            sketch.open.iter().zip(&sketch.walls).map(|(open, walls)| !(open | walls) & 15).collect();
        let walks = routes(walks, sketch.letters, sketch.starts);
        Self { unknown, walks, fault_room, ..Self::bare(sketch.into_maze()) }
    }

    pub fn is_editable(&self) -> bool {
        self.unknown.is_empty() && self.maze.size.area() <= MAX_EDITED_ROOMS
    }

    /// The letters of both walks that can be played.
    pub fn length(&self) -> usize {
        self.walks[0].sound + self.walks[1].sound
    }

    /// How many letters of each walk are done after so many of both.
    pub fn split(&self, cursor: usize) -> [usize; 2] {
        [cursor.min(self.walks[0].sound), cursor.saturating_sub(self.walks[0].sound)]
    }

    pub fn walker(&self, cursor: usize) -> Option<Pose> {
        match self.split(cursor) {
            [first, 0] => self.walks[0].pose(first),
            [_, second] => self.walks[1].pose(second),
        }
    }

    /// The shortest way through; empty if there is none.
    pub fn path(&self) -> &Route {
        let find = || {
            let (entrance, exit) =
                self.maze.entrance.zip(self.maze.exit).filter(|_| self.unknown.is_empty())?;
            let rooms = self.maze.shortest_path()?.into_iter().chain([Pose::outside(exit).at]);
            Some(Route::through(Pose::outside(entrance), rooms))
        };
        self.path.get_or_init(|| find().unwrap_or_default())
    }

    pub fn overview(&self) -> &Overview {
        self.overview.get_or_init(|| Overview::of(self))
    }
}

fn routes([first, second]: [String; 2], sound: [usize; 2], starts: [Option<Pose>; 2]) -> [Route; 2] {
    [Route::new(first, sound[0], starts[0]), Route::new(second, sound[1], starts[1])]
}

fn flaw_bits(maze: &Maze) -> Vec<u8> {
    if maze.size.area() > MAX_EDITED_ROOMS {
        return Vec::new();
    }
    let (flaws, mut bits) = (maze.imperfections(), vec![0; maze.rooms.len()]);
    for (walls, bit) in [(flaws.loops, LOOP), (flaws.doors, DOOR)] {
        for wall in walls {
            bits[maze.size.index(wall.room)] |= bit[usize::from(wall.side == Direction::South)];
        }
    }
    for room in flaws.sealed {
        bits[maze.size.index(room)] |= SEALED;
    }
    bits
}
