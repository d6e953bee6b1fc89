//! Which rooms are joined so far: a union-find forest.

use super::Maze;
use crate::{Point, Size};

pub struct UnionFind {
    size: Size,
    /// A room's parent, or at a root minus the number of rooms in its part.
    links: Vec<i32>,
}

impl UnionFind {
    /// Each room on its own.
    pub fn new(size: Size) -> Self {
        Self { size, links: vec![-1; size.area() as usize] }
    }

    /// The rooms of `maze`, as its passages join them.
    pub fn within(maze: &Maze) -> Self {
        let mut parts = Self::new(maze.size);
        for passage in maze.passages() {
            parts.join(passage.room, passage.beyond());
        }
        parts
    }

    /// The number of parts.
    pub fn count(&self) -> usize {
        self.links.iter().filter(|&&link| link < 0).count()
    }

    /// A room of the largest part.
    pub fn largest(&self) -> Point {
        self.size.point((0..self.links.len()).min_by_key(|&at| self.links[at]).unwrap_or(0))
    }

    pub fn are_joined(&mut self, one: Point, other: Point) -> bool {
        self.root(one) == self.root(other)
    }

    fn root(&mut self, room: Point) -> usize {
        let mut at = self.size.index(room);
        while let Ok(parent) = usize::try_from(self.links[at]) {
            if self.links[parent] >= 0 {
                self.links[at] = self.links[parent];
            }
            at = self.links[at] as usize;
        }
        at
    }

    /// Joins the parts of two rooms, and says whether they were apart.
    pub fn join(&mut self, one: Point, other: Point) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one != other {
            let (large, small) =
                if self.links[one] <= self.links[other] { (one, other) } else { (other, one) };
            self.links[large] += self.links[small];
            self.links[small] = large as i32;
        }
        one != other
    }
}
