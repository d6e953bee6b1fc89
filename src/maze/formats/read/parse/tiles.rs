//! A grid of wall and floor, from symbols or from pixels, and the two ways to read one: as a
//! lattice, where rooms and walls take turns, or as a tile map, where each tile is a room.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::Range;

use super::{Lattice, gcd};
use crate::maze::Opening;
use crate::maze::formats::{Role, Spot};
use crate::{Direction, Fault, Point, Size};

#[derive(Clone)]
pub struct TileGrid {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub tiles: Vec<Role>,
}

/// What the first row and the first column of a lattice are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    OuterWall,
    /// The north and the west wall are left out.
    Rooms,
}

impl Origin {
    /// The lattice's tiles that come before the grid's.
    fn shift(self) -> usize {
        usize::from(self == Self::Rooms)
    }
}

/// What happens to wall between one column or row and the next.
#[derive(Clone, Copy, Default)]
pub struct Edge {
    pub begins: bool,
    pub ends: bool,
}

/// A lattice along one axis: how thick a wall is, and how far it is from one wall to the next.
#[derive(Clone, Copy)]
pub struct Pitch {
    pub wall: usize,
    pub period: usize,
}

impl Pitch {
    /// The widest pitch at which each of an axis's `edges` is that of a wall.
    fn of(edges: &[Edge]) -> Option<Self> {
        let beginnings = (0..edges.len()).filter(|&at| edges[at].begins);
        let ends = (0..edges.len()).filter(|&at| edges[at].ends);
        let first_end = ends.clone().next()?;
        let period = beginnings.chain(ends.map(|end| end - first_end)).fold(0, gcd);
        let wall = first_end.checked_rem(period)?;
        (wall > 0 && edges[edges.len() - 1].ends).then_some(Self { wall, period })
    }

    /// The pitch at which rooms are as wide as walls, if that fits too.
    fn even(self) -> Option<Self> {
        self.period.is_multiple_of(2 * self.wall).then_some(Self { period: 2 * self.wall, ..self })
    }

    /// The stretches of wall and room in turn, over `length` tiles.
    pub fn stretches(self, length: usize) -> Vec<Range<usize>> {
        let both = |at| [at..at + self.wall, at + self.wall..at + self.period];
        (0..length).step_by(self.period).flat_map(both).filter(|stretch| stretch.end <= length).collect()
    }
}

/// The four tiles beside one. Those before the first row or column wrap round to lie outside.
fn neighbours(x: usize, y: usize) -> [(usize, usize); 4] {
    [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
}

impl TileGrid {
    /// All around the grid is wall.
    pub fn get(&self, x: usize, y: usize) -> Role {
        if x < self.width && y < self.height { self.tiles[y * self.width + x] } else { Role::Wall }
    }

    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.get(x, y) == Role::Wall
    }

    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// The number of tiles that are no wall.
    pub fn floor(&self) -> usize {
        self.tiles.iter().filter(|&&tile| tile != Role::Wall).count()
    }

    fn is_corner(&self, x: usize, y: usize) -> bool {
        (x == 0 || x + 1 == self.width) && (y == 0 || y + 1 == self.height)
    }

    /// The floor tiles of the border, row by row.
    pub fn border_floor(&self) -> impl Iterator<Item = (usize, usize)> {
        let in_row = move |y: usize| {
            let step = if y == 0 || y + 1 == self.height { 1 } else { self.width.max(2) - 1 };
            (0..self.width).step_by(step).map(move |x| (x, y))
        };
        (0..self.height).flat_map(in_row).filter(|&(x, y)| !self.is_wall(x, y))
    }

    /// The tiles that keep it from being a lattice: floor for a post other than a corner, and wall
    /// for a room with an open side.
    pub fn misfits(&self, origin: Origin) -> impl Iterator<Item = (usize, usize)> {
        self.places().filter(move |&(x, y)| match Spot::at(x + origin.shift(), y + origin.shift()) {
            Spot::Post if self.is_corner(x, y) => self.get(x, y) > Role::Floor,
            Spot::Post => !self.is_wall(x, y),
            Spot::Room(_) => self.is_wall(x, y) && neighbours(x, y).iter().any(|&(x, y)| !self.is_wall(x, y)),
            Spot::Side(..) => false,
        })
    }

    fn has_whole_border(&self, origin: Origin) -> bool {
        origin == Origin::OuterWall && self.width % 2 == 1 && self.height % 2 == 1
    }

    /// Whether it is a lattice. Without its whole border, that takes two inner posts to tell.
    pub fn is_lattice(&self, origin: Origin) -> bool {
        let columns = (self.width + origin.shift()) / 2;
        let rows = (self.height + origin.shift()) / 2;
        columns * rows > 0
            && (self.has_whole_border(origin) || (columns - 1) * (rows - 1) >= 2)
            && self.misfits(origin).next().is_none()
    }

    /// How it is a lattice as it stands, if it is one.
    pub fn lattice_origin(&self) -> Option<Origin> {
        [Origin::OuterWall, Origin::Rooms].into_iter().find(|&origin| self.is_lattice(origin))
    }

    /// The lattice that it is, as it stands or with tiles or rooms several characters wide.
    pub fn as_lattice(&self) -> Option<(Cow<'_, Self>, Origin)> {
        if self.width % 2 == 1 && self.is_lattice(Origin::OuterWall) {
            return Some((Cow::Borrowed(self), Origin::OuterWall));
        }
        match self.narrowed() {
            Some(narrow) => Some((Cow::Owned(narrow), Origin::OuterWall)),
            None => Some((Cow::Borrowed(self), self.lattice_origin()?)),
        }
    }

    /// A lattice with one tile for each of its wide walls and rooms.
    fn narrowed(&self) -> Option<Self> {
        /// One room shows tiles that are all alike. Rooms wider than walls take 3×2 to be no accident.
        const LEAST_EVEN_TILES: usize = 3 * 3;
        const LEAST_UNEVEN_TILES: usize = 7 * 5;
        let [across, down] = self.edges().map(|edges| Pitch::of(&edges));
        let (across, down) = (across?, down?);
        let narrow = |across: Pitch, down: Pitch, least_tiles: usize| {
            let narrow = self.resampled(&across.stretches(self.width), &down.stretches(self.height));
            (narrow.tiles.len() >= least_tiles && narrow.is_lattice(Origin::OuterWall)).then_some(narrow)
        };
        let even = across.even().zip(down.even());
        even.and_then(|(across, down)| narrow(across, down, LEAST_EVEN_TILES))
            .or_else(|| narrow(across, down, LEAST_UNEVEN_TILES))
    }

    pub fn to_lattice(&self, origin: Origin, max_rooms: u64) -> Result<Lattice, Fault> {
        let shift = origin.shift();
        let mut lattice = Lattice::new((self.width + shift) / 2, (self.height + shift) / 2, max_rooms)?;
        for (x, y) in self.places() {
            lattice.set(x + shift, y + shift, self.get(x, y));
        }
        if !self.has_whole_border(origin) {
            lattice.notes.push("Where the drawing has no outer wall, a closed one was added.".into());
        }
        Ok(lattice)
    }

    /// Each tile is a room, and a wall tile a solid one.
    pub fn to_tile_map(&self, max_rooms: u64) -> Result<Lattice, Fault> {
        let mut lattice = Lattice::new(self.width, self.height, max_rooms)?;
        for (x, y) in self.places() {
            lattice.set(2 * x + 1, 2 * y + 1, self.get(x, y));
            for (east, south) in [(1, 0), (0, 1)] {
                if !self.is_wall(x, y) && !self.is_wall(x + east, y + south) {
                    lattice.set(2 * x + 1 + east, 2 * y + 1 + south, Role::Floor);
                }
            }
        }
        for gap in self.gaps(lattice.maze.size) {
            lattice.maze.set_open(gap.room, gap.side, true);
        }
        Ok(lattice)
    }

    /// The ways out of a tile map whose border is wall but for two tiles, or for two wide doors. A map
    /// with more floor at its border has no outer wall, and so no gaps in it.
    fn gaps(&self, size: Size) -> Vec<Opening> {
        /// A wider stretch of floor is an open side.
        const WIDEST_DOOR: usize = 4;
        let floor: Vec<(usize, usize)> = self.border_floor().take(2 * WIDEST_DOOR + 1).collect();
        let has = |x: usize, y: usize| floor.contains(&(x, y));
        let doors = floor.iter().filter(|&&(x, y)| !has(x.wrapping_sub(1), y) && !has(x, y.wrapping_sub(1)));
        let is_in_wide_door = |&(x, y): &(usize, usize)| {
            !self.is_corner(x, y) && neighbours(x, y).iter().any(|&(x, y)| has(x, y))
        };
        let is_two_doors =
            floor.len() <= 2 * WIDEST_DOOR && doors.count() == 2 && floor.iter().all(is_in_wide_door);
        if floor.len() > 2 && !is_two_doors {
            return Vec::new();
        }
        let gap = |&(x, y): &(usize, usize)| {
            let room = Point::new(x as i32, y as i32);
            let sides = [Direction::North, Direction::South, Direction::West, Direction::East];
            sides.into_iter().find(|&side| !size.contains(room.step(side))).map(|side| Opening { room, side })
        };
        floor.iter().filter_map(gap).collect()
    }

    /// Whether `percent` of its floor tiles hang together.
    pub fn is_connected(&self, percent: usize) -> bool {
        let mut is_reached = vec![false; self.tiles.len()];
        let floor = self.floor() as u64;
        (0..self.tiles.len()).any(|index| 100 * self.flood(index, &mut is_reached) >= percent as u64 * floor)
    }

    /// Whether floor leads from the tile at one index to that at another.
    pub fn joins(&self, from: usize, to: usize) -> bool {
        let mut is_reached = vec![false; self.tiles.len()];
        self.flood(from, &mut is_reached);
        is_reached[to]
    }

    /// Reaches the floor around the tile at `index`, and counts the tiles that are new.
    fn flood(&self, index: usize, is_reached: &mut [bool]) -> u64 {
        if is_reached[index] || self.tiles[index] == Role::Wall {
            return 0;
        }
        // Breadth first, since its front is short even in an open hall.
        let mut queue = VecDeque::from([index]);
        is_reached[index] = true;
        let mut count = 0;
        while let Some(index) = queue.pop_front() {
            count += 1;
            for (x, y) in neighbours(index % self.width, index / self.width) {
                if !self.is_wall(x, y) && !is_reached[y * self.width + x] {
                    is_reached[y * self.width + x] = true;
                    queue.push_back(y * self.width + x);
                }
            }
        }
        count
    }

    /// Along x and along y: the edge before each column or row, and then the far one.
    pub fn edges(&self) -> [Vec<Edge>; 2] {
        let mut across = vec![Edge::default(); self.width + 1];
        let mut down = vec![Edge::default(); self.height + 1];
        for (x, y) in self.places().filter(|&(x, y)| self.is_wall(x, y)) {
            across[x].begins |= x == 0 || !self.is_wall(x - 1, y);
            across[x + 1].ends |= x + 1 == self.width || !self.is_wall(x + 1, y);
            down[y].begins |= y == 0 || !self.is_wall(x, y - 1);
            down[y + 1].ends |= y + 1 == self.height || !self.is_wall(x, y + 1);
        }
        [across, down]
    }

    /// One tile for each cell that the stretches cut out: a mark in it, or else its top left tile.
    pub fn resampled(&self, columns: &[Range<usize>], rows: &[Range<usize>]) -> Self {
        let cell = |xs: &Range<usize>, ys: &Range<usize>| {
            let all = ys.clone().flat_map(|y| &self.tiles[y * self.width..][xs.clone()]).copied();
            all.max().filter(|&tile| tile > Role::Floor).unwrap_or(self.get(xs.start, ys.start))
        };
        let tiles = rows.iter().flat_map(|ys| columns.iter().map(move |xs| cell(xs, ys))).collect();
        Self { width: columns.len(), height: rows.len(), tiles }
    }
}
