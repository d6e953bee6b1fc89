//! Tests for mistakes in the search for the bomb. Each looks at all the games that were played.

use std::collections::HashMap;
use std::hash::Hash;

use super::MIN_EXAMPLES;
use crate::Point;
use crate::bomb::{Hint, Knowledge, Step};
use crate::judge::FailureCause;
use crate::judge::bomb::Played;

#[derive(Clone, Copy)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    fn of(self, point: Point) -> i32 {
        match self {
            Self::X => point.x,
            Self::Y => point.y,
        }
    }
}

#[derive(Clone, Copy)]
struct Jump {
    from: Point,
    hint: Hint,
    to: Point,
}

impl Jump {
    /// 1 if the jump goes along `axis` the way that its hint points, -1 if it goes the other way, and
    /// 0 if it does not move or the hint does not point.
    fn agreement(self, axis: Axis) -> i32 {
        let (x_sign, y_sign) = self.hint.signs().unwrap_or_default();
        axis.of(Point::new(x_sign, y_sign)) * (axis.of(self.to) - axis.of(self.from)).signum()
    }

    fn goes_against_hint(self) -> bool {
        self.agreement(Axis::X) < 0 || self.agreement(Axis::Y) < 0
    }
}

fn jumps(played: &Played) -> impl Iterator<Item = Jump> {
    let steps = played.trace.steps.iter().enumerate();
    steps.map(|(index, step)| Jump { from: played.trace.position(index), hint: step.hint, to: step.to })
}

/// Only a game's first jump is sure to be made from where the solver believes that it is.
fn first_jumps(games: &[Played]) -> impl Iterator<Item = Jump> {
    games.iter().filter_map(|played| jumps(played).next())
}

fn lost(games: &[Played]) -> impl Iterator<Item = &Played> {
    games.iter().filter(|played| played.fault.is_some())
}

fn several<T>(examples: impl Iterator<Item = T>) -> bool {
    examples.count() >= MIN_EXAMPLES
}

/// Whether equal keys always come with equal values.
fn is_function<K: Eq + Hash, V: Copy + PartialEq>(mut pairs: impl Iterator<Item = (K, V)>) -> bool {
    let mut seen = HashMap::new();
    pairs.all(|(key, value)| *seen.entry(key).or_insert(value) == value)
}

fn swapped(point: Point) -> Point {
    Point::new(point.y, point.x)
}

pub fn moves_one_at_a_time(games: &[Played]) -> bool {
    let length = |jump: Jump| jump.from.x.abs_diff(jump.to.x).max(jump.from.y.abs_diff(jump.to.y));
    let takes_steps = |played: &&Played| jumps(played).filter(|&jump| length(jump) == 1).count() > 1;
    games.iter().flat_map(jumps).all(|jump| length(jump) <= 1) && several(lost(games).filter(takes_steps))
}

pub fn never_moves_along(games: &[Played], axis: Axis) -> bool {
    let had_to_move = |played: &&Played| {
        !played.trace.steps.is_empty() && axis.of(played.trace.bomb) != axis.of(played.trace.game.start)
    };
    games.iter().flat_map(jumps).all(|jump| axis.of(jump.from) == axis.of(jump.to))
        && several(lost(games).filter(had_to_move))
}

/// A solver that repeats its jumps by printing twice has another mistake, which is named in its place.
pub fn stands_still(games: &[Played]) -> bool {
    lost(games).all(|played| jumps(played).any(|jump| jump.from == jump.to))
        && several(lost(games))
        && !repeats_each_jump(games)
}

pub fn reverses(games: &[Played], axis: Axis) -> bool {
    first_jumps(games).all(|jump| jump.agreement(axis) <= 0)
        && several(first_jumps(games).filter(|jump| jump.agreement(axis) < 0))
}

/// First jumps go against their hints, but never do so once x and y are swapped: either in the
/// numbers that were printed, or in the move from the start.
pub fn swaps_axes(games: &[Played]) -> bool {
    let numbers_swapped = |jump: Jump| Jump { to: swapped(jump.to), ..jump };
    let move_swapped = |jump: Jump| Jump { from: swapped(jump.from), to: swapped(jump.to), hint: jump.hint };
    let is_mended_by =
        |swap: &dyn Fn(Jump) -> Jump| !first_jumps(games).map(swap).any(Jump::goes_against_hint);
    several(first_jumps(games).filter(|jump| jump.goes_against_hint()))
        && (is_mended_by(&numbers_swapped) || is_mended_by(&move_swapped))
}

/// Its jumps do not depend on earlier hints, and some go where only those hints rule out.
pub fn forgets_hints(games: &[Played]) -> bool {
    (ignores_history(games) || forgets_position(games))
        && several(lost(games).filter(|played| goes_against_earlier_hint(played)))
}

/// In one building, the same window and hint always lead to the same jump, even where the earlier
/// hints had left other windows possible.
fn ignores_history(games: &[Played]) -> bool {
    let mut first_seen = HashMap::new();
    let mut other_histories = 0;
    for played in games {
        let mut knowledge = Knowledge::new(&played.trace.game);
        for jump in jumps(played) {
            knowledge.hear(jump.hint);
            let situation = (played.trace.game.size, jump.from, jump.hint);
            let (to, possible) = *first_seen.entry(situation).or_insert((jump.to, knowledge.rect()));
            if to != jump.to {
                return false;
            }
            if possible != knowledge.rect() {
                other_histories += 1;
            }
            knowledge.land(jump.to);
        }
    }
    other_histories >= MIN_EXAMPLES
}

fn goes_against_earlier_hint(played: &Played) -> bool {
    let game = &played.trace.game;
    let mut all_hints = Knowledge::new(game);
    for jump in jumps(played) {
        let mut last_hint = Knowledge::new(game);
        last_hint.land(jump.from);
        last_hint.hear(jump.hint);
        all_hints.hear(jump.hint);
        if last_hint.contains(jump.to) && !all_hints.contains(jump.to) {
            return true;
        }
        all_hints.land(jump.to);
    }
    false
}

pub fn forgets_position(games: &[Played]) -> bool {
    let hears_a_hint_twice = |played: &&Played| {
        let steps = &played.trace.steps;
        (1..steps.len()).any(|index| steps[..index].iter().any(|step| step.hint == steps[index].hint))
    };
    games.iter().all(|played| is_function(jumps(played).map(|jump| (jump.hint, jump.to))))
        && several(lost(games).filter(hears_a_hint_twice))
}

/// The judge takes a second line for the answer to the next hint. It shows as a repeated jump, as
/// a second line that is no jump, or as answers that fall further and further behind the hints.
pub fn prints_two_lines(games: &[Played]) -> bool {
    repeats_each_jump(games) || second_line_is_no_jump(games) || answers_at_half_speed(games)
}

/// Jump 2 is jump 1 again, jump 4 is jump 3 again, and so on; but jump 3 can be a new one.
pub fn repeats_each_jump(games: &[Played]) -> bool {
    let is_in_pairs = |steps: &[Step]| steps.chunks_exact(2).all(|pair| pair[0].to == pair[1].to);
    let moves_on =
        |played: &&Played| matches!(&played.trace.steps[..], [first, _, third, ..] if first.to != third.to);
    games.iter().all(|played| is_in_pairs(&played.trace.steps)) && several(lost(games).filter(moves_on))
}

fn second_line_is_no_jump(games: &[Played]) -> bool {
    let is_unreadable = |played: &&Played| played.fault == Some(FailureCause::Unreadable);
    games.iter().all(|played| played.trace.steps.len() <= 1)
        && games.iter().filter(is_unreadable).all(|played| played.trace.steps.len() == 1)
        && several(games.iter().filter(is_unreadable))
}

/// Jump 4 follows from the first two hints alone, and the second of those matters. A solver that is
/// merely one hint late would have used the third.
fn answers_at_half_speed(games: &[Played]) -> bool {
    let follows_from = |jump: usize, hint_count: usize| {
        is_function(games.iter().filter_map(|played| {
            let steps = played.trace.steps.get(..jump)?;
            let hints: Vec<Hint> = steps[..hint_count].iter().map(|step| step.hint).collect();
            Some(((played.trace.game, hints), steps[jump - 1].to))
        }))
    };
    // Without games that differ at the third hint, jump 4 would follow from two hints in any solver.
    let third_hint_varies = !is_function(games.iter().filter_map(|played| {
        let [first, second, third, _, ..] = &played.trace.steps[..] else { return None };
        Some(((played.trace.game, first.hint, second.hint), third.hint))
    }));
    follows_from(2, 1)
        && !follows_from(3, 1)
        && follows_from(4, 2)
        && third_hint_varies
        && several(lost(games))
}
