//! The choice of a jump once few windows are left.
//!
//! Shape matters little now, and single windows matter much: a cut that passes through some of
//! them, or a landing on one, is worth more than an even cut that does neither.

use std::sync::LazyLock;

use super::aim::{self, Aim, STRAIGHT, Vector};
use super::shortlist::Shortlist;
use crate::bomb::rows::Bisector;
use crate::{Point, Size};

/// Up to this many windows are few.
pub const FEW: usize = 64;

/// The searcher is near n windows within a distance of √(NEAR·n).
const NEAR: i64 = 64;
/// Up to this many windows are worth a landing from any distance.
const LAST_FEW: usize = 4;
/// How many of the windows get jumps aimed exactly at them.
const PIVOTS: usize = 16;
/// The jumps that a landing saves each other window, since later jumps can then land too.
const LANDING_BONUS: f64 = 0.12;

/// At index n, about how many jumps it takes to find each of n windows, summed.
static TOTAL_JUMPS: LazyLock<[f64; FEW + 1]> = LazyLock::new(|| {
    std::array::from_fn(|n| {
        let windows = n as f64;
        if n < 2 { windows } else { windows * (0.85 * libm::log2(windows) + 0.6) }
    })
});

pub struct Endgame<'a> {
    pub size: Size,
    /// At least one.
    pub windows: &'a [Point],
    pub at: Point,
    /// The most windows that a jump may leave on one side.
    pub room: usize,
}

impl Endgame<'_> {
    /// The kinds of jumps, in the order in which they are worth trying.
    pub const SHORTLISTS: [fn(&Endgame) -> Shortlist; 3] =
        [|game| game.likely_jumps(), |game| game.exact_jumps(), |game| game.oblique_jumps()];

    /// Straight cuts near the centre, and landings. One of these nearly always serves.
    fn likely_jumps(&self) -> Shortlist {
        let centre = self.centre();
        let mut best = Shortlist::new();
        for direction in STRAIGHT {
            let aim = Aim { size: self.size, from: self.at, direction };
            let length = aim.through(centre);
            for nudge in [0.0, -1.0, 1.0] {
                self.offer(&mut best, aim.jump(length + nudge));
            }
        }
        // From afar every landing is simply warmer, so only the last few windows are worth one.
        let count = self.windows.len();
        if count <= LAST_FEW || self.windows[0].squared_distance(self.at) <= NEAR * count as i64 {
            for &window in self.windows {
                self.offer(&mut best, window);
            }
        }
        best
    }

    /// Oblique cuts through the centre.
    fn oblique_jumps(&self) -> Shortlist {
        let centre = self.centre();
        let mut best = Shortlist::new();
        for direction in aim::oblique() {
            let aim = Aim { size: self.size, from: self.at, direction };
            self.offer(&mut best, aim.jump(aim.through(centre)));
        }
        best
    }

    /// Landings, and cuts through a window: a jump that mirrors or turns about one keeps its distance.
    /// They rescue a sliver by a wall, which leaves no room for the straight cuts through its centre.
    fn exact_jumps(&self) -> Shortlist {
        let mut best = Shortlist::new();
        for &window in self.windows.iter().take(PIVOTS) {
            let Point { x, y } = self.at - window;
            for (x, y) in [(0, 0), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)] {
                let to = window + Point::new(x, y);
                if self.size.contains(to) {
                    self.offer(&mut best, to);
                }
            }
        }
        best
    }

    fn centre(&self) -> Vector {
        let sum = self.windows.iter().fold(Point::default(), |sum, &window| sum + window);
        let count = self.windows.len() as f64;
        (f64::from(sum.x) / count, f64::from(sum.y) / count)
    }

    fn offer(&self, best: &mut Shortlist, to: Point) {
        let (bisector, count) = (Bisector::new(self.at, to), self.windows.len() as u32);
        let (mut colder, mut warmer, mut hit) = (0, 0, 0);
        for &window in self.windows {
            let lean = bisector.lean(window);
            colder += u32::from(lean < 0);
            warmer += u32::from(lean > 0);
            hit += u32::from(window == to);
        }
        let parts = [colder, warmer - hit, count - colder - warmer].map(|part| part as usize);
        if parts.iter().all(|&part| part <= self.room) {
            let total: f64 = parts.iter().map(|&part| TOTAL_JUMPS[part]).sum();
            best.offer(total - LANDING_BONUS * f64::from(hit * count), to);
        }
    }
}
