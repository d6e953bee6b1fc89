//! `step`: linear search, one window at a time.
//!
//! A game can take a million jumps, so surveys count them by formula: a diagonal step closes both
//! gaps at once, which makes the jumps the Chebyshev distance to the bomb.

use super::{Game, Hint};
use crate::Point;
use crate::grid::Rect;

pub fn jump(at: Point, hint: Hint) -> Point {
    let (x, y) = hint.signs().unwrap_or_default();
    at + Point::new(x, y)
}

pub fn jumps(from: Point, bomb: Point) -> u32 {
    from.x.abs_diff(bomb.x).max(from.y.abs_diff(bomb.y))
}

/// For each square ring around the start: the jumps to it, its number of windows, and one of them.
pub fn rings(game: Game) -> impl Iterator<Item = (u32, u64, Point)> {
    let Point { x, y } = game.start;
    let within = move |reach: i32| {
        Rect { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }
            .intersection(Rect::covering(game.size))
    };
    (1..).map_while(move |reach| {
        let square = within(reach);
        let corners = [square.corner(), Point::new(square.right, square.bottom)];
        let example = corners.into_iter().find(|&corner| jumps(game.start, corner) == reach as u32)?;
        Some((reach as u32, square.size().area() - within(reach - 1).size().area(), example))
    })
}
