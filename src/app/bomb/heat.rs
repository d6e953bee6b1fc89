//! The heat map: each window in the colour of the jumps that a bomb there would take.

use serde::{Deserialize, Serialize};

use crate::Point;
use crate::app::colour::{Colour, rgb};
use crate::bomb::{Game, Probe};
use crate::grid::Rect;
use crate::random::Random;
use crate::words::counted;

/// The colours of par, of one jump less, and so on. Most bombs take par or one less, so the steps are counted from there.
const WITHIN: [u32; 8] = [0x3d5aa8, 0x2f86bd, 0x35aebb, 0x6fcfb2, 0xb0e5b0, 0xd9f2c2, 0xf0fadb, 0xffffff];
/// The colours for being over par by 1, by 2 or 3, by 4 to 7, and by more.
const BEYOND: [u32; 4] = [0xffc247, 0xff9440, 0xfa5f45, 0xe02d5c];
const KEPT_PATCHES: usize = 4;

/// Windows to probe: one from each block of `step` windows.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ProbeGrid {
    first: [i32; 2],
    last: [i32; 2],
    step: [i32; 2],
}

impl ProbeGrid {
    pub fn over(rect: Rect, step: [i32; 2]) -> Self {
        Self {
            first: [rect.left, rect.top],
            last: [rect.right, rect.bottom],
            step: step.map(|step| step.max(1)),
        }
    }

    pub fn is_exact(&self) -> bool {
        self.step == [1, 1]
    }

    /// The windows to probe, row by row.
    pub fn windows(&self) -> impl Iterator<Item = Point> {
        let (columns, rows) = (self.picks(0), self.picks(1));
        (0..columns.len() * rows.len())
            .map(move |index| Point::new(columns[index % columns.len()], rows[index / columns.len()]))
    }

    /// One column or row from each block. Evenly spaced ones would make a moiré with the halving, so
    /// each is picked at random.
    fn picks(&self, axis: usize) -> Vec<i32> {
        let (step, last) = (self.step[axis], self.last[axis]);
        let mut random = Random::new(axis as u64);
        let mut picks = Vec::new();
        for start in (self.first[axis]..=last).step_by(step as usize) {
            let length = step.min(last - start + 1);
            picks.push(start + random.below(length as usize) as i32);
        }
        picks
    }

    /// The index of the block that holds a column (on axis 0) or a row (on axis 1).
    pub fn block(&self, axis: usize, window: i32) -> Option<usize> {
        let is_within = (self.first[axis]..=self.last[axis]).contains(&window);
        is_within.then(|| ((window - self.first[axis]) / self.step[axis]) as usize)
    }
}

/// What one grid's probes found.
pub struct Patch {
    pub grid: ProbeGrid,
    /// As [`Probe::jumps`].
    jumps: Vec<u32>,
}

impl Patch {
    /// The jumps for each block, from the first block of the row that holds `y`.
    pub fn row(&self, y: i32) -> Option<&[u32]> {
        let columns = self.grid.block(0, self.grid.last[0])? + 1;
        self.jumps.get(self.grid.block(1, y)? * columns..)
    }
}

/// What has been probed lately. Older patches show through until the newest is done.
pub struct Heat {
    pub game: Game,
    pub patches: Vec<Patch>,
}

/// Where the colours turn from cool to warm: par, or else what halving alone would need.
pub fn pivot(game: Game) -> u32 {
    game.par().unwrap_or(game.size.area().next_power_of_two().ilog2())
}

pub fn colour(jumps: u32, pivot: u32) -> Colour {
    if jumps <= pivot {
        let under = (pivot - jumps) as usize;
        rgb(WITHIN[under.min(WITHIN.len() - 1)])
    } else {
        let doublings = (jumps - pivot).ilog2() as usize;
        rgb(BEYOND[doublings.min(BEYOND.len() - 1)])
    }
}

impl Heat {
    pub fn new(game: Game) -> Self {
        Self { game, patches: Vec::new() }
    }

    pub fn add(&mut self, grid: ProbeGrid, jumps: Vec<u32>) {
        self.patches.retain(|patch| patch.grid != grid);
        if self.patches.len() == KEPT_PATCHES {
            // The first was of the whole building, and serves wherever the view goes.
            self.patches.remove(1);
        }
        self.patches.push(Patch { grid, jumps });
    }

    /// The jumps for this very window, if it was probed.
    pub fn exactly(&self, window: Point) -> Option<u32> {
        let probed = |patch: &Patch| patch.row(window.y)?.get(patch.grid.block(0, window.x)?).copied();
        self.patches.iter().filter(|patch| patch.grid.is_exact()).filter_map(probed).find(|&jumps| jumps > 0)
    }

    pub fn describe(&self, window: Point) -> Option<String> {
        Some(match self.exactly(window)? {
            Probe::NEVER => "not found".into(),
            jumps => counted(jumps.into(), "jump"),
        })
    }
}
