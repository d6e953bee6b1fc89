//! A mipmap of a maze, to draw it when its rooms are smaller than two pixels.
//!
//! Each room is one tone, darker for more walls. That leaves out the regular grid of posts, which
//! would make moiré. Each level averages four blocks of the one below.

use serde::{Deserialize, Serialize};

use super::route::Route;
use crate::Size;

/// A room's tone, by the number of its open sides.
const TONES: [u8; 5] = [230, 150, 76, 28, 0];
/// [`FirstVisits`] takes the finest level that has no more blocks than this.
const MAX_VISIT_BLOCKS: u64 = 1 << 20;

/// The tones of blocks of 1, 2, 4… rooms a side, one level after the other.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mipmap(#[serde(with = "serde_bytes")] Vec<u8>);

pub fn level_size(size: Size, level: u32) -> Size {
    Size::new(size.width.div_ceil(1 << level), size.height.div_ceil(1 << level))
}

/// The level at which the whole maze is one block.
pub fn top_level(size: Size) -> u32 {
    size.width.max(size.height).next_power_of_two().ilog2()
}

impl Mipmap {
    /// `open` has each room's sides that are not drawn as walls.
    pub fn new(size: Size, mut open: Vec<u8>) -> Self {
        let tones: [u8; 16] = std::array::from_fn(|open| TONES[open.count_ones() as usize]);
        for room in &mut open {
            *room = tones[*room as usize & 15];
        }
        let mut levels = open;
        for level in 0..top_level(size) {
            let fine = level_size(size, level);
            let coarse = level_size(size, level + 1);
            let start = levels.len() - fine.area() as usize;
            let width = fine.width as usize;
            let mut next = vec![0; coarse.area() as usize];
            for (row, pair) in next.chunks_mut(coarse.width as usize).zip(levels[start..].chunks(2 * width)) {
                // An odd last row or column counts twice.
                let (upper, lower) = (&pair[..width], &pair[pair.len() - width..]);
                for (x, tone) in row.iter_mut().enumerate() {
                    let (left, right) = (2 * x, 2 * x + usize::from(2 * x + 1 < width));
                    let sum =
                        upper[left] as u32 + upper[right] as u32 + lower[left] as u32 + lower[right] as u32;
                    *tone = ((sum + 2) / 4) as u8;
                }
            }
            levels.append(&mut next);
        }
        Self(levels)
    }

    /// The tones of one level, row by row, with the coarser levels after them.
    pub fn level(&self, size: Size, level: u32) -> &[u8] {
        &self.0[(0..level).map(|finer| level_size(size, finer).area() as usize).sum()..]
    }
}

/// For each block of rooms, the letter at which a walker first entered it.
#[derive(Clone, Serialize, Deserialize)]
pub struct FirstVisits {
    pub level: u32,
    /// Four bytes a block, little-endian, so that they leave a worker in one copy.
    #[serde(with = "serde_bytes")]
    letters: Vec<u8>,
}

impl FirstVisits {
    pub fn new(size: Size, routes: &[Route; 2]) -> Self {
        let level = (0..).find(|&level| level_size(size, level).area() <= MAX_VISIT_BLOCKS).unwrap_or(0);
        let blocks = level_size(size, level);
        let mut letters = vec![u32::MAX; blocks.area() as usize];
        for (route, before) in routes.iter().zip([0, routes[0].playable]) {
            let letters = &mut letters[..];
            route.visit(|index, x, y| {
                if (x as u32) < size.width && (y as u32) < size.height {
                    let first =
                        &mut letters[((y as u32 >> level) * blocks.width + (x as u32 >> level)) as usize];
                    *first = (*first).min((before + index) as u32);
                }
            });
        }
        let letters: Vec<[u8; 4]> = letters.into_iter().map(u32::to_le_bytes).collect();
        Self { level, letters: letters.into_flattened() }
    }

    /// The letter at which `block` was first entered, or `u32::MAX` if it never was.
    #[inline(always)]
    pub fn letter(&self, block: usize) -> u32 {
        u32::from_le_bytes(self.letters.as_chunks().0[block])
    }
}
