//! The family of solvers by which the quick games with direction hints were chosen.

use super::games_of;
use crate::Point;
use crate::bomb::{Game, Hints};
use crate::judge::Suite;
use crate::judge::bomb::BombTrial;

/// Halving along one axis, with the choices that people make in writing it.
#[derive(Clone, Copy, Debug)]
struct HalvingVariant {
    /// Whether the bounds start one past the walls: low, high.
    starts_outside: [bool; 2],
    /// Whether a bound moves past the searcher, or only up to it.
    moves_past: [bool; 2],
    /// After a hint towards less, and towards more.
    rounds_up: [bool; 2],
    /// What it does with no hint along this axis: 0 stays, 1 halves again, 2 takes it for "less".
    when_level: usize,
}

impl HalvingVariant {
    fn all() -> impl Iterator<Item = Self> {
        (0..3 << 6).map(|bits: usize| {
            let pair = |shift: usize| [bits >> shift & 1 == 1, bits >> shift & 2 == 2];
            Self { starts_outside: pair(0), moves_past: pair(2), rounds_up: pair(4), when_level: bits >> 6 }
        })
    }

    /// Where it is after each jump.
    fn jumps(self, side: u32, mut at: i32, bomb: i32) -> impl Iterator<Item = i32> {
        let mut low = -i32::from(self.starts_outside[0]);
        let mut high = side as i32 - 1 + i32::from(self.starts_outside[1]);
        std::iter::repeat_with(move || {
            match ((bomb - at).signum(), self.when_level) {
                (0, 0) => return at,
                (0, 1) => {}
                (1, _) => low = at + i32::from(self.moves_past[1]),
                _ => high = at - i32::from(self.moves_past[0]),
            }
            at = (low + high + i32::from(self.rounds_up[usize::from(bomb > at)])).div_euclid(2);
            at
        })
    }
}

#[test]
fn the_quick_games_catch_each_way_of_halving_that_the_usual_ones_do() {
    let [quick, usual] = [Suite::Quick, Suite::Usual].map(|suite| games_of(Hints::Direction, suite));
    assert!(quick.len() <= 56 && games_of(Hints::Distance, Suite::Quick).len() <= 56);
    let (mut sound, mut missed) = (0, Vec::new());
    for across in HalvingVariant::all() {
        for down in HalvingVariant::all() {
            let wins = |&BombTrial { game: Game { size, start, limit, .. }, bomb }: &BombTrial| {
                let jumps =
                    across.jumps(size.width, start.x, bomb.x).zip(down.jumps(size.height, start.y, bomb.y));
                let jumps = jumps.take(limit as usize).map(|(x, y)| Point::new(x, y));
                jumps.take_while(|&to| size.contains(to)).any(|to| to == bomb)
            };
            if quick.iter().all(wins) {
                if usual.iter().all(wins) {
                    sound += 1
                } else {
                    missed.push((across, down, *usual.iter().find(|trial| !wins(trial)).unwrap()))
                }
            }
        }
    }
    assert!(sound > 0 && missed.is_empty(), "{} missed: {:?}", missed.len(), missed.first());
}
