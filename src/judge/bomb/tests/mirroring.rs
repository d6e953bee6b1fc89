//! The family of solvers by which the quick games with distance hints were chosen.
//!
//! Each finds the column and then the row, by jumping to its mirror image in the middle of what is left.
//! They differ in what they do near a wall, and have any mix of slips on one axis or on both.

use std::cmp::Ordering;

use super::games_of;
use crate::bomb::Hints;
use crate::judge::Suite;
use crate::judge::bomb::BombTrial;
use crate::judge::bomb::trials::Projection;

/// What a solver does about the walls, where its mirror image may lie outside the building.
#[derive(Clone, Copy, Debug)]
enum AtWall {
    StopsThere,
    StopsAtBounds,
    GoesToMiddle,
    /// From a wall, it cuts off the nearer quarter of what is left, and not a half.
    CutsAQuarter,
    /// From a wall, it goes half as far.
    GoesHalfway,
    /// From a wall, it cuts off the nearer third.
    CutsAThird,
}

/// What a solver does when it is its own mirror image.
#[derive(Clone, Copy, Debug)]
enum InMiddle {
    StepsUp,
    StepsDown,
    StandsStill,
}

#[derive(Clone, Copy, Debug)]
enum NewBound {
    Exact,
    /// The window that is as far from both places stays possible.
    KeepsMiddle,
    /// One window too many is ruled out if there is no such window.
    CutsTooMuch,
}

/// The search along one axis.
#[derive(Clone, Copy, Debug)]
struct Search {
    at_wall: AtWall,
    in_middle: InMiddle,
    low: NewBound,
    high: NewBound,
    lets_bounds_widen: bool,
    ignores_same: bool,
    starts_past_wall: bool,
}

#[derive(Clone, Copy, Debug)]
struct Mirroring {
    across: Search,
    down: Search,
    /// Whether it jumps into the bomb's column before it seeks the row.
    enters_column: bool,
}

impl Search {
    fn without_slips(at_wall: AtWall, in_middle: InMiddle) -> Self {
        Self {
            at_wall,
            in_middle,
            low: NewBound::Exact,
            high: NewBound::Exact,
            lets_bounds_widen: false,
            ignores_same: false,
            starts_past_wall: false,
        }
    }

    /// This search with each mix of slips, and with none.
    fn with_slips(self) -> Vec<Self> {
        let bounds = [NewBound::Exact, NewBound::KeepsMiddle, NewBound::CutsTooMuch];
        let mut all = vec![self, Self { in_middle: InMiddle::StandsStill, ..self }];
        all = all.into_iter().flat_map(|search| bounds.map(|low| Self { low, ..search })).collect();
        all = all.into_iter().flat_map(|search| bounds.map(|high| Self { high, ..search })).collect();
        all =
            all.into_iter().flat_map(|search| [search, Self { lets_bounds_widen: true, ..search }]).collect();
        all = all.into_iter().flat_map(|search| [search, Self { ignores_same: true, ..search }]).collect();
        all.into_iter().flat_map(|search| [search, Self { starts_past_wall: true, ..search }]).collect()
    }

    fn jump(self, at: i32, low: i32, high: i32, last: i32) -> i32 {
        let mirror = low + high - at;
        let is_at_wall = (at == 0 || at == last) && high - low < last;
        let (near, far) = if at == 0 { (low, high) } else { (high, low) };
        let to = match self.at_wall {
            AtWall::StopsAtBounds if !(0..=last).contains(&mirror) => mirror.clamp(low, high),
            AtWall::GoesToMiddle if !(0..=last).contains(&mirror) => (low + high) / 2,
            AtWall::CutsAQuarter if is_at_wall => (3 * near + far) / 2 - at,
            AtWall::CutsAThird if is_at_wall => 2 * (2 * near + far) / 3 - at,
            AtWall::GoesHalfway if is_at_wall => (mirror.clamp(0, last) + at) / 2,
            _ => mirror,
        };
        let to = to.clamp(0, last);
        match self.in_middle {
            _ if to != at => to,
            // Only the true middle is forgotten by the slip. At a wall, every solver steps away from it.
            _ if at == 0 => 1,
            _ if at == last => last - 1,
            InMiddle::StepsUp => at + 1,
            InMiddle::StepsDown => at - 1,
            InMiddle::StandsStill => at,
        }
    }

    /// Its first jumps, up to `limit`, and the place that it takes for the bomb's.
    fn run(self, axis: Projection, limit: usize) -> (Vec<i32>, i32) {
        let last = axis.length as i32 - 1;
        let mut low = 0;
        let mut high = last + i32::from(self.starts_past_wall && last > 0);
        let mut at = axis.start;
        let mut jumps = Vec::new();
        while low < high && jumps.len() < limit {
            let to = self.jump(at, low, high, last);
            let sum = at + to;
            // The hint tells on which side of the middle between the two places the bomb is.
            let side = if to == at { Ordering::Equal } else { (2 * axis.bomb).cmp(&sum) };
            match side {
                Ordering::Equal if self.ignores_same => {}
                Ordering::Equal => {
                    low = sum / 2;
                    high = low;
                }
                Ordering::Less => {
                    let bound = match self.high {
                        NewBound::Exact => (sum - 1) / 2,
                        NewBound::KeepsMiddle => sum / 2,
                        NewBound::CutsTooMuch => sum / 2 - 1,
                    };
                    high = if self.lets_bounds_widen { bound } else { high.min(bound) };
                }
                Ordering::Greater => {
                    let bound = match self.low {
                        NewBound::Exact => sum / 2 + 1,
                        NewBound::KeepsMiddle => (sum + 1) / 2,
                        NewBound::CutsTooMuch => (sum + 1) / 2 + 1,
                    };
                    low = if self.lets_bounds_widen { bound } else { low.max(bound) };
                }
            }
            at = to;
            jumps.push(to);
        }
        (jumps, low)
    }
}

impl Mirroring {
    fn all() -> Vec<Self> {
        use AtWall::*;
        let mut family = Vec::new();
        for at_wall in [StopsThere, StopsAtBounds, GoesToMiddle, CutsAQuarter, GoesHalfway, CutsAThird] {
            for in_middle in [InMiddle::StepsUp, InMiddle::StepsDown] {
                let right = Search::without_slips(at_wall, in_middle);
                for wrong in right.with_slips() {
                    for (across, down) in [(wrong, right), (right, wrong), (wrong, wrong)] {
                        family.extend([false, true].map(|enters_column| Self {
                            across,
                            down,
                            enters_column,
                        }));
                    }
                }
            }
        }
        family
    }

    fn wins(self, trial: &BombTrial) -> bool {
        let limit = trial.game.limit as usize;
        let [across, down] = trial.axes();
        let (mut xs, column) = self.across.run(across, limit);
        let mut x = xs.last().copied().unwrap_or(across.start);
        if self.enters_column && x != column {
            x = column;
            xs.push(x);
        }
        let (ys, row) = self.down.run(down, limit);
        let jumps =
            xs.iter().map(|&x| (x, down.start)).chain(ys.iter().map(|&y| (x, y))).chain([(column, row)]);
        jumps.take(limit).any(|jump| jump == (across.bomb, down.bomb))
    }
}

#[test]
fn the_quick_games_catch_each_way_of_mirroring_that_the_usual_ones_do() {
    let [quick, usual] = [Suite::Quick, Suite::Usual].map(|suite| games_of(Hints::Distance, suite));
    assert!(quick.iter().all(|trial| usual.contains(trial)));
    let mut sound = 0;
    for solver in Mirroring::all() {
        if quick.iter().all(|trial| solver.wins(trial)) {
            assert_eq!(usual.iter().find(|trial| !solver.wins(trial)), None, "{solver:?}");
            sound += 1;
        }
    }
    assert!(sound > 0);
}
