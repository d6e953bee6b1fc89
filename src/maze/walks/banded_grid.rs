//! The grid on which a tour leaves its marks.
//!
//! Row by row, each move north or south in a large maze would miss the cache. So such a maze is
//! held in bands of eight rows, each column by column: a cache line is then a square of rooms.

use super::moves::Moves;
use crate::{Direction, Point, Size};

const BAND: usize = 8;
/// A maze with a shorter side than this is held row by row.
const SHORTEST_BANDED_SIDE: u32 = 64;

pub struct BandedGrid {
    size: Size,
    /// The rows in a band: 1 or [`BAND`].
    band: usize,
    rooms: Vec<u8>,
    /// By the row within its band, and then by the four bits of two moves.
    pairs: [TwoMoves; BAND * 16],
}

#[derive(Clone, Copy, Default)]
struct TwoMoves {
    bits: [u8; 2],
    /// How far along `rooms` the walker is after each.
    reach: [i32; 2],
    down: i32,
}

impl BandedGrid {
    /// `size` has passed `check_size`.
    pub fn new(size: Size) -> Self {
        let band = if size.width.min(size.height) >= SHORTEST_BANDED_SIDE { BAND } else { 1 };
        let rooms = vec![0; size.width as usize * (size.height as usize).next_multiple_of(band)];
        let mut grid = Self { size, band, rooms, pairs: [TwoMoves::default(); BAND * 16] };
        for index in 0..band * 16 {
            let sides = [index & 3, index >> 2 & 3].map(|side| Direction::ALL[side]);
            let start = Point::new(0, index as i32 / 16);
            let stops = [start.step(sides[0]), start.step(sides[0]).step(sides[1])];
            grid.pairs[index] = TwoMoves {
                bits: sides.map(Direction::bit),
                reach: stops.map(|stop| grid.index(stop).wrapping_sub(grid.index(start)) as i32),
                down: stops[1].y - start.y,
            };
        }
        grid
    }

    /// North of the maze, this wraps round to a place far past the end of `rooms`.
    fn index(&self, room: Point) -> usize {
        let band = self.band as isize;
        let row = room.y as isize & (band - 1);
        ((room.y as isize - row) * self.size.width as isize + room.x as isize * band + row) as usize
    }

    fn room(&self, index: usize) -> Point {
        let Point { x, y } = self.size.point(index / self.band);
        Point::new(x, y * self.band as i32 + (index % self.band) as i32)
    }

    /// Opens the side by which the walker leaves each room, and gives its last room. The walk must
    /// keep between the west and east walls.
    pub fn trace(&mut self, walk: &Moves, start: Point) -> Option<Point> {
        let mut at = self.index(start);
        for groups in walk.groups() {
            at = match self.band {
                BAND => self.trace_groups::<BAND>(groups, at)?,
                _ => self.trace_groups::<1>(groups, at)?,
            };
        }
        let mut room = (at < self.rooms.len()).then(|| self.room(at))?;
        for side in walk.rest() {
            let at = self.index(room);
            *self.rooms.get_mut(at)? |= side.bit();
            room = room.step(side);
        }
        self.size.contains(room).then_some(room)
    }

    #[inline(never)]
    fn trace_groups<const ROWS: usize>(&mut self, groups: &[u8], mut at: usize) -> Option<usize> {
        let (rooms, pairs) = (&mut self.rooms[..], &self.pairs);
        let mut row = at;
        let mut look_up = |moves: u8| {
            let pair = pairs[row % ROWS * 16 + usize::from(moves)];
            row = row.wrapping_add(pairs[usize::from(moves)].down as usize);
            pair
        };
        for &group in groups {
            // All is looked up before anything is written, so that no look-up waits for a write.
            let (one, two) = (look_up(group & 15), look_up(group >> 4));
            let middle = at.wrapping_add(one.reach[1] as usize);
            *rooms.get_mut(at)? |= one.bits[0];
            *rooms.get_mut(at.wrapping_add(one.reach[0] as usize))? |= one.bits[1];
            *rooms.get_mut(middle)? |= two.bits[0];
            *rooms.get_mut(middle.wrapping_add(two.reach[0] as usize))? |= two.bits[1];
            at = middle.wrapping_add(two.reach[1] as usize);
        }
        Some(at)
    }

    /// The rooms row by row, unless the walker went south of the last row.
    pub fn into_rows(mut self) -> Option<Vec<u8>> {
        if self.band == BAND {
            let mut columns = vec![[0; BAND]; self.size.width as usize];
            for band in self.rooms.chunks_mut(BAND * columns.len()) {
                columns.as_flattened_mut().copy_from_slice(band);
                transpose(&columns, band);
            }
        }
        let stayed_inside = self.rooms.drain(self.size.area() as usize..).all(|sides| sides == 0);
        stayed_inside.then_some(self.rooms)
    }
}

#[inline(never)]
fn transpose(columns: &[[u8; BAND]], rows: &mut [u8]) {
    for (nth, row) in rows.chunks_mut(columns.len()).enumerate() {
        for (room, &column) in row.iter_mut().zip(columns) {
            *room = (u64::from_le_bytes(column) >> (8 * nth)) as u8;
        }
    }
}
