//! Loops and sealed rooms are each other's duals: a sealed part is an island of rooms, and a loop
//! runs round an island of walls. So one union-find over the rooms and one over the posts find both.

use crate::maze::union_find::UnionFind;
use crate::maze::{Maze, Wall};
use crate::random::Random;
use crate::words::counted;
use crate::{Direction, Point, Size};

/// Why a maze is not perfect. The lists run row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imperfections {
    /// The passages that lie on a loop: closing any one of them breaks a loop.
    pub loops: Vec<Wall>,
    /// The rooms cut off from the entrance, or from the largest part if there is no entrance.
    pub sealed: Vec<Point>,
    /// The walls between two parts: opening any one of them joins those.
    pub doors: Vec<Wall>,
    /// How many passages must be closed.
    pub loop_count: usize,
    /// How many walls must be opened.
    pub sealed_parts: usize,
}

impl Maze {
    pub(crate) fn imperfections(&self) -> Imperfections {
        let mut rooms = UnionFind::within(self);
        let mut posts = self.joined_posts();
        let (loop_count, sealed_parts) = self.imperfection_counts(&rooms);
        let home = self.entrance.map_or_else(|| rooms.largest(), |entrance| entrance.room);
        Imperfections {
            loops: self
                .passages()
                .filter(|&wall| !posts.are_joined(first_post(wall), last_post(wall)))
                .collect(),
            sealed: self.size.points().filter(|&room| !rooms.are_joined(room, home)).collect(),
            doors: Wall::all(self.size).filter(|wall| !rooms.are_joined(wall.room, wall.beyond())).collect(),
            loop_count,
            sealed_parts,
        }
    }

    /// The independent loops and the sealed parts.
    pub(super) fn imperfection_counts(&self, rooms: &UnionFind) -> (usize, usize) {
        let parts = rooms.count();
        (self.passages().count() + parts - self.rooms.len(), parts - 1)
    }

    /// The rooms' corners, as walls join them. The outer wall counts as whole.
    fn joined_posts(&self) -> UnionFind {
        let size = Size::new(self.size.width + 1, self.size.height + 1);
        let mut posts = UnionFind::new(size);
        for post in size.points() {
            // The two walls that start at a post are on the north and the west of its room.
            for wall in [Direction::North, Direction::West].map(|side| Wall::new(post, side)) {
                if size.contains(last_post(wall)) && !self.has_passage(wall.room, wall.side) {
                    posts.join(post, last_post(wall));
                }
            }
        }
        posts
    }

    /// Closes one passage for each loop and opens one wall for each sealed part; nothing less will
    /// do. The walls in `recent` (newest last) stay as they are where they can, the newest first.
    ///
    /// A perfect maze has no solid room. If there were any, a sentence says that they were opened.
    pub(crate) fn make_perfect(&mut self, recent: &[Wall]) -> Option<String> {
        let size = self.size;
        let solid_rooms = self.solid_rooms().count() as u64;
        self.solid = Vec::new();
        let mut is_recent = vec![false; 2 * self.rooms.len()];
        let mut newest_first = Vec::new();
        for &wall in recent.iter().rev() {
            if wall.is_inner(size) && !is_recent[wall.number(size)] {
                is_recent[wall.number(size)] = true;
                newest_first.push(wall);
            }
        }
        // Shuffled, since reading order would turn an open hall into a comb.
        let others =
            || Wall::shuffled(size, &mut Random::new(0)).filter(|wall| !is_recent[wall.number(size)]);

        // Kruskal's algorithm, over the passages and then over the walls.
        let mut parts = UnionFind::new(size);
        for wall in newest_first.iter().copied().chain(others()) {
            if self.is_open(wall.room, wall.side) && !parts.join(wall.room, wall.beyond()) {
                self.set_open(wall.room, wall.side, false);
            }
        }
        for wall in others().chain(newest_first.into_iter().rev()) {
            if parts.join(wall.room, wall.beyond()) {
                self.set_open(wall.room, wall.side, true);
            }
        }
        (solid_rooms > 0).then(|| {
            let rooms = counted(solid_rooms, "solid room");
            format!("Every room of a perfect maze can be reached, so {rooms} became floor.")
        })
    }
}

/// A post has the place of the room to its south-east.
fn first_post(wall: Wall) -> Point {
    wall.beyond()
}

fn last_post(wall: Wall) -> Point {
    wall.room + Point::new(1, 1)
}
