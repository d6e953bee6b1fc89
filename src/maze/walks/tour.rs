//! The fast path. Together the two walks are one closed tour, and a few sums show it to be valid.
//!
//! A tour that enters all N rooms of its box, and takes each of its passages both ways, needs 2N
//! moves from room to room or out; it has exactly that many only if the passages are a tree and it
//! takes none twice the same way. Its hand then passes each room's four corners a whole number of
//! times, and just once where it keeps to the left wall. A move passes two corners, plus one for
//! each quarter turn to the right. So it keeps left everywhere if and only if its turns cancel out.

use super::banded_grid::BandedGrid;
use super::moves::Moves;
use crate::Direction::{self, North, South, West};
use crate::maze::{Maze, Opening};
use crate::{Point, Size};

/// Two walks that may be valid: well spelled, with turns that cancel and a length that fits their
/// width.
pub struct Tour {
    walks: [Moves; 2],
    size: Size,
    entrance_x: i32,
}

impl Tour {
    pub fn read(walks: [&str; 2]) -> Option<Self> {
        let first = Moves::read(walks[0].as_bytes(), South)?;
        let second = Moves::read(walks[1].as_bytes(), first.last.opposite())?;
        if second.last != North || first.turns + second.turns != 0 {
            return None;
        }
        let mut x = 0;
        let mut left = 0;
        let mut right = 0;
        for walk in [&first, &second] {
            for groups in walk.groups() {
                let [least, most, shift] = span(groups).map(i64::from);
                left = left.min(x + least);
                right = right.max(x + most);
                x += shift;
            }
            for side in walk.rest() {
                x += i64::from(side.offset().x);
                left = left.min(x);
                right = right.max(x);
            }
        }
        let moves = (first.inside + second.inside + 2) as i64;
        let width = right - left + 1;
        if x != 0 || moves % (2 * width) != 0 {
            return None;
        }
        let size = Size::new(width.try_into().ok()?, (moves / (2 * width)).try_into().ok()?);
        Some(Self { walks: [first, second], size, entrance_x: -left as i32 })
    }

    /// The size of the maze, if the walks are valid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The maze, if the walks are valid. Its size must have passed `check_size`.
    pub fn into_maze(self) -> Option<Maze> {
        let size = self.size;
        let mut grid = BandedGrid::new(size);
        let entrance = Opening { room: Point::new(self.entrance_x, 0), side: North };
        let exit = Opening { room: grid.trace(&self.walks[0], entrance.room)?, side: self.walks[0].last };
        let end = grid.trace(&self.walks[1], exit.room)?;
        let mut rooms = grid.into_rows()?;
        let openings_fit =
            end == entrance.room && exit != entrance && !size.contains(exit.room.step(exit.side));
        if !openings_fit || !neighbours_agree(&rooms, size.width as usize) {
            return None;
        }
        for Opening { room, side } in [entrance, exit] {
            rooms[size.index(room)] |= side.bit();
        }
        let all_entered = !rooms.contains(&0);
        all_entered.then_some(Maze {
            entrance: Some(entrance),
            exit: Some(exit),
            ..Maze::from_rooms(size, rooms)
        })
    }
}

/// How far west and east some moves get, and where they end.
#[inline(never)]
fn span(groups: &[u8]) -> [i32; 3] {
    let mut x = 0;
    let mut left = 0;
    let mut right = 0;
    for &group in groups {
        let [least, most, shift] = SPANS[usize::from(group)];
        left = left.min(x + least);
        right = right.max(x + most);
        x += shift;
    }
    [left, right, x]
}

/// Whether each passage was taken both ways. No move crosses the outer wall, so rows may run on.
fn neighbours_agree(rooms: &[u8], width: usize) -> bool {
    // East's bit is one above west's, and south's is one above north's.
    [(1, West), (width, North)].into_iter().all(|(stride, back)| {
        let (these, these_left) = rooms[..rooms.len() - stride].as_chunks();
        let (next, next_left) = rooms[stride..].as_chunks();
        let eights = these.iter().zip(next).map(|(&a, &b)| (u64::from_le_bytes(a), u64::from_le_bytes(b)));
        let ones = these_left.iter().zip(next_left).map(|(&a, &b)| (a.into(), b.into()));
        let differences = eights.chain(ones).fold(0, |any, (room, next)| any | (room >> 1 ^ next));
        differences & u64::from_le_bytes([back.bit(); 8]) == 0
    })
}

/// For each group of four moves: how far west and east it gets, and where it ends.
static SPANS: [[i32; 3]; 256] = {
    let mut spans = [[0; 3]; 256];
    let mut index = 0;
    while index < 256 * 4 {
        let [least, most, x] = &mut spans[index / 4];
        *x += Direction::ALL[(index / 4) >> (index % 4 * 2) & 3].offset().x;
        if *x < *least {
            *least = *x;
        } else if *x > *most {
            *most = *x;
        }
        index += 1;
    }
    spans
};
