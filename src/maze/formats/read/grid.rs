//! A grid of wall and floor, from symbols or from pixels, and the two ways to read one: as a
//! lattice, where rooms and walls take turns, or as a tile map, where each tile is a room.

use std::ops::Range;

use super::lattice::{Lattice, Tile};
use crate::maze::Opening;
use crate::maze::formats::Spot;
use crate::{Direction, Fault, Point};

/// What happens to wall at one of a grid's [edges](TileGrid::edges).
pub const BEGINS: u8 = 1;
pub const ENDS: u8 = 2;

pub struct TileGrid {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub tiles: Vec<Tile>,
}

/// A lattice along one axis: how thick a wall is, and how far it is from one wall to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch {
    pub wall: usize,
    pub period: usize,
}

impl Pitch {
    /// The stretches of wall and room in turn, over `length` tiles.
    pub fn stretches(self, length: usize) -> Vec<Range<usize>> {
        let both = |at| [at..at + self.wall, at + self.wall..at + self.period];
        (0..length).step_by(self.period).flat_map(both).filter(|stretch| stretch.end <= length).collect()
    }
}

pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl TileGrid {
    /// All around the grid is wall.
    fn get(&self, x: usize, y: usize) -> Tile {
        if x < self.width && y < self.height { self.tiles[y * self.width + x] } else { Tile::Wall }
    }

    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.get(x, y) == Tile::Wall
    }

    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn is_on_border(&self, x: usize, y: usize) -> bool {
        x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.height
    }

    /// The floor tiles of the border.
    pub fn border_floor(&self) -> impl Iterator<Item = (usize, usize)> {
        self.places().filter(|&(x, y)| self.is_on_border(x, y) && !self.is_wall(x, y))
    }

    /// The tiles that keep it from being a lattice: floor for a post other than a corner, and wall
    /// for a room with an open side. `shift` is 1 if the north and west walls are left out, else 0.
    pub fn misfits(&self, shift: usize) -> impl Iterator<Item = (usize, usize)> {
        self.places().filter(move |&(x, y)| match Spot::at(x + shift, y + shift) {
            Spot::Post if (x == 0 || x + 1 == self.width) && (y == 0 || y + 1 == self.height) => {
                self.get(x, y) > Tile::Floor
            }
            Spot::Post => !self.is_wall(x, y),
            Spot::Room(_) if self.is_wall(x, y) => {
                let sides = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
                !sides.into_iter().all(|(x, y)| self.is_wall(x, y))
            }
            _ => false,
        })
    }

    /// Whether it is a lattice. Without its whole border, that takes two inner posts to tell.
    pub fn is_lattice(&self, shift: usize) -> bool {
        let [columns, rows] = [self.width, self.height].map(|side| (side + shift) / 2);
        let has_border = shift == 0 && self.width % 2 == 1 && self.height % 2 == 1;
        columns * rows > 0
            && (has_border || (columns - 1) * (rows - 1) >= 2)
            && self.misfits(shift).next().is_none()
    }

    pub fn to_lattice(&self, shift: usize, max_rooms: u64) -> Result<Lattice, Fault> {
        let mut lattice = Lattice::new((self.width + shift) / 2, (self.height + shift) / 2, max_rooms)?;
        self.places().for_each(|(x, y)| lattice.set(x + shift, y + shift, self.get(x, y)));
        if shift == 1 || self.width.is_multiple_of(2) || self.height.is_multiple_of(2) {
            lattice.notes.push("Where the drawing has no outer wall, a closed one was added.".into());
        }
        Ok(lattice)
    }

    /// Each tile is a room, and a wall tile a solid one. One or two floor tiles in an otherwise
    /// closed border are gaps.
    pub fn to_tile_map(&self, max_rooms: u64) -> Result<Lattice, Fault> {
        let mut lattice = Lattice::new(self.width, self.height, max_rooms)?;
        for (x, y) in self.places() {
            lattice.set(2 * x + 1, 2 * y + 1, self.get(x, y));
            for (east, south) in [(1, 0), (0, 1)] {
                if !self.is_wall(x, y) && !self.is_wall(x + east, y + south) {
                    lattice.set(2 * x + 1 + east, 2 * y + 1 + south, Tile::Floor);
                }
            }
        }
        let maze = &mut lattice.maze;
        for (x, y) in self.border_floor().take(if self.border_floor().nth(2).is_none() { 2 } else { 0 }) {
            let room = Point::new(x as i32, y as i32);
            let sides = [Direction::North, Direction::South, Direction::West, Direction::East];
            if let Some(side) =
                sides.into_iter().find(|&side| Opening::nearest(maze.size, room, side).room == room)
            {
                maze.set_open(room, side, true);
            }
        }
        Ok(lattice)
    }

    /// Whether `percent` of its floor tiles hang together.
    pub fn is_connected(&self, percent: usize) -> bool {
        let mut is_reached = vec![false; self.tiles.len()];
        let floor = self.tiles.iter().filter(|&&tile| tile != Tile::Wall).count();
        (0..self.tiles.len()).any(|index| 100 * self.flood(index, &mut is_reached) >= percent * floor)
    }

    /// Whether floor leads from the tile at one index to that at another.
    pub fn joins(&self, from: usize, to: usize) -> bool {
        let mut is_reached = vec![false; self.tiles.len()];
        self.flood(from, &mut is_reached);
        is_reached[to]
    }

    /// Reaches the floor around the tile at `index`, and counts the tiles that are new.
    fn flood(&self, index: usize, is_reached: &mut [bool]) -> usize {
        let (mut stack, mut count) = (vec![(index % self.width, index / self.width)], 0);
        while let Some((x, y)) = stack.pop() {
            if !self.is_wall(x, y) && !std::mem::replace(&mut is_reached[y * self.width + x], true) {
                stack.extend([(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]);
                count += 1;
            }
        }
        count
    }

    /// Along x and along y: for each column or row, whether wall [`BEGINS`] there or [`ENDS`] just
    /// before it. The last entry is for the far edge.
    pub fn edges(&self) -> [Vec<u8>; 2] {
        let mut edges = [vec![0; self.width + 1], vec![0; self.height + 1]];
        for (x, y) in self.places().filter(|&(x, y)| self.is_wall(x, y)) {
            edges[0][x] |= BEGINS * u8::from(x == 0 || !self.is_wall(x - 1, y));
            edges[1][y] |= BEGINS * u8::from(y == 0 || !self.is_wall(x, y - 1));
            edges[0][x + 1] |= ENDS * u8::from(x + 1 == self.width || !self.is_wall(x + 1, y));
            edges[1][y + 1] |= ENDS * u8::from(y + 1 == self.height || !self.is_wall(x, y + 1));
        }
        edges
    }

    /// One tile for each cell that the stretches cut out: a mark in it, or else its top left tile.
    pub fn resampled(&self, columns: &[Range<usize>], rows: &[Range<usize>]) -> Self {
        let cell = |xs: &Range<usize>, ys: &Range<usize>| {
            let all = ys.clone().flat_map(|y| &self.tiles[y * self.width..][xs.clone()]).copied();
            all.max().filter(|&tile| tile > Tile::Floor).unwrap_or(self.get(xs.start, ys.start))
        };
        let tiles = rows.iter().flat_map(|ys| columns.iter().map(move |xs| cell(xs, ys))).collect();
        Self { width: columns.len(), height: rows.len(), tiles }
    }
}

/// The widest pitch at which every one of an axis's [edges](TileGrid::edges) is that of a wall.
pub fn pitch(edges: &[u8]) -> Option<Pitch> {
    let places = |bit: u8| (0..edges.len()).filter(move |&at| edges[at] & bit != 0);
    let first_end = places(ENDS).next()?;
    let period = places(BEGINS).chain(places(ENDS).map(|end| end - first_end)).fold(0, gcd);
    let wall = first_end.checked_rem(period)?;
    (wall > 0 && edges[edges.len() - 1] != 0).then_some(Pitch { wall, period })
}
