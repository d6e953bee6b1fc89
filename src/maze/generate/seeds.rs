//! Choosing a seed. The openings are placed at random, so some seeds put the exit beside the entrance.

use super::Algorithm;
use crate::Size;
use crate::maze::Maze;

const MAX_TRIES: u64 = 40;
/// The rooms that one choice may generate in all.
const MAX_WORK: u64 = 200_000;

impl Algorithm {
    /// The first seed after `seed` whose solution has as many rooms as the maze's width and height
    /// together, less one. If a few tries find none, it is the one with the longest solution.
    pub(crate) fn seed_worth_solving(self, size: Size, seed: u64) -> u64 {
        let enough = (size.width as usize + size.height as usize).saturating_sub(1);
        let tries = MAX_TRIES.min(MAX_WORK / size.area().max(1));
        let mut best = seed.wrapping_add(1);
        let mut longest = 0;
        for seed in (1..=tries).map(|nth| seed.wrapping_add(nth)) {
            let solution = Maze::generate(size, self, seed).ok().and_then(|maze| maze.shortest_path());
            let rooms = solution.map_or(0, |rooms| rooms.len());
            if rooms >= enough {
                return seed;
            }
            if rooms > longest {
                best = seed;
                longest = rooms;
            }
        }
        best
    }
}
