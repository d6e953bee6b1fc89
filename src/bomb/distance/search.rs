//! A plan for all the windows that are left, by backtracking over the most promising jumps.
//!
//! The first choice at every step keeps the mean low. Backtracking is for the worst case: it begins
//! only where some window would be left over.

use super::endgame::{Endgame, FEW};
use super::halving;
use super::plan::{Link, Plan, PlanStep};
use crate::bomb::rows::{Bisector, Rows, SIDES};
use crate::{Point, Size};

/// The work that an attempt may spend on backtracking, for each of its jumps. A unit is a look at one window.
const BACKTRACKING: u64 = 20_000;

/// A plan that lands on every window of `rows` within so many `jumps`, or else as few more as it can.
/// There always is one: every jump that it tries rules out a window, so in the end none is taken back.
pub fn plan(size: Size, rows: &Rows, at: Point, mut jumps: u32) -> Plan<Point> {
    let mut search = Search { size, steps: Vec::new(), effort: 0 };
    loop {
        search.effort = u64::from(jumps) * (work(rows) + BACKTRACKING);
        if let Ok(first) = search.region(rows, at, jumps) {
            return Plan::new(search.steps, first);
        }
        jumps += 1;
    }
}

/// The most windows that so many jumps are likely to cope with.
fn capacity(jumps: u32) -> u64 {
    const FOR_FEW_JUMPS: [u64; 5] = [0, 1, 4, 10, 24];
    match FOR_FEW_JUMPS.get(jumps as usize) {
        Some(&windows) => windows,
        // Landings and `SAME` let a search settle about 1.7 times as many as halving alone.
        None => (17 << jumps.min(32)) / 10,
    }
}

/// The work of choosing one jump among many windows, where weighing a row costs about a dozen looks.
fn work(rows: &Rows) -> u64 {
    rows.count() + 12 * rows.rows().count() as u64
}

struct GaveUp;

type SearchResult = Result<Link, GaveUp>;

struct Search {
    size: Size,
    steps: Vec<PlanStep<Point>>,
    /// The work that is left. It is counted, not timed, so that every machine plans alike.
    effort: u64,
}

impl Search {
    /// Plans to land on each window of `rows` within so many `jumps`.
    fn region(&mut self, rows: &Rows, at: Point, jumps: u32) -> SearchResult {
        if rows.count() > capacity(jumps) {
            return Err(GaveUp);
        }
        if rows.count() <= FEW as u64 {
            return self.windows(&mut rows.windows().collect::<Vec<_>>(), at, jumps);
        }
        self.spend(work(rows))?;
        for to in halving::best_jumps(self.size, rows, at).jumps() {
            let parts = SIDES.map(|hint| {
                let mut part = rows.clone();
                part.cut(at, to, hint);
                part.remove(to);
                part
            });
            let is_warmer_larger = parts[1].count() > parts[0].count();
            let plan = |search: &mut Self, side: usize| search.region(&parts[side], to, jumps - 1);
            if let Ok(link) = self.step(to, is_warmer_larger, plan) {
                return Ok(link);
            }
        }
        Err(GaveUp)
    }

    /// Likewise for a few `windows`, which it reorders.
    fn windows(&mut self, windows: &mut [Point], at: Point, jumps: u32) -> SearchResult {
        if windows.len() as u64 > capacity(jumps) {
            return Err(GaveUp);
        }
        if windows.len() <= 2 {
            // Nothing beats landing on each in turn.
            let mut next = None;
            for &to in windows.iter() {
                next = PlanStep { to, then: [next; 3] }.add_to(&mut self.steps);
            }
            return Ok(next);
        }
        let room = capacity(jumps - 1).min(windows.len() as u64 - 1) as usize;
        for shortlist in Endgame::SHORTLISTS {
            self.spend(windows.len() as u64)?;
            let endgame = Endgame { size: self.size, windows, at, room };
            for to in shortlist(&endgame).jumps() {
                let bisector = Bisector::new(at, to);
                let (colder, rest) = partition(windows, |window| bisector.lean(window) < 0);
                let (same, rest) = partition(rest, |window| bisector.lean(window) == 0);
                let (warmer, _hit) = partition(rest, |window| window != to);
                let (is_warmer_larger, parts) = (warmer.len() > colder.len(), [colder, warmer, same]);
                let plan = |search: &mut Self, side: usize| search.windows(parts[side], to, jumps - 1);
                if let Ok(link) = self.step(to, is_warmer_larger, plan) {
                    return Ok(link);
                }
            }
        }
        Err(GaveUp)
    }

    /// Plans each side of a jump. The larger goes first, as the likelier to fail.
    fn step(
        &mut self,
        to: Point,
        is_warmer_larger: bool,
        mut plan: impl FnMut(&mut Self, usize) -> SearchResult,
    ) -> SearchResult {
        let before = self.steps.len();
        let mut then = [None; 3];
        for side in if is_warmer_larger { [1, 0, 2] } else { [0, 1, 2] } {
            then[side] = plan(self, side).inspect_err(|_| self.steps.truncate(before))?;
        }
        Ok(PlanStep { to, then }.add_to(&mut self.steps))
    }

    fn spend(&mut self, work: u64) -> Result<(), GaveUp> {
        self.effort = self.effort.saturating_sub(work);
        if self.effort > 0 { Ok(()) } else { Err(GaveUp) }
    }
}

/// Those that pass the test, and the rest.
fn partition(windows: &mut [Point], test: impl Fn(Point) -> bool) -> (&mut [Point], &mut [Point]) {
    let mut passed = 0;
    for index in 0..windows.len() {
        let passes = test(windows[index]);
        windows.swap(passed, index);
        passed += usize::from(passes);
    }
    windows.split_at_mut(passed)
}
