//! The few games of a quick verdict. They are chosen to catch each solver of a family of wrong ones that
//! the usual games catch: `tests/halving.rs` and `tests/mirroring.rs` have the families.

use super::BombTrial;
use super::trials::Projection;
use crate::Point;
use crate::bomb::{Hints, official};
use crate::judge::Group;

/// For each official building, in their order: the bombs to be found in it. Each is among the usual
/// games of the default seed. Fourteen are corners. The others were picked one by one, each for catching
/// the most solvers of the family that the earlier ones caught seldom or never.
const DISTANCE_BOMBS: [&[(i32, i32)]; 8] = [
    &[(0, 0), (2, 7), (4, 15)],
    &[(6, 18), (12, 7), (15, 7)],
    &[(0, 0), (0, 23), (0, 51), (0, 99)],
    &[(2, 10), (4, 5), (8, 7)],
    &[(0, 0), (0, 23), (3, 5), (6, 3), (6, 6), (20, 3), (23, 0), (23, 5), (23, 6), (23, 23)],
    &[(3, 37), (9, 36), (15, 10), (21, 15), (32, 17), (33, 30)],
    &[(0, 0), (305, 16), (798, 60), (999, 999)],
    &[
        (0, 0),
        (0, 1),
        (0, 7999),
        (1, 0),
        (1, 1),
        (1, 7998),
        (2, 0),
        (2, 2),
        (3, 3),
        (5208, 831),
        (5555, 770),
        (5884, 6963),
        (7998, 1),
        (7999, 0),
        (7999, 7999),
    ],
];
/// A bomb within this many windows of two walls is near a corner.
pub(super) const NEAR_CORNER: i32 = 3;

/// A search goes wrong by one, at a wall or in a rounding, and often in one direction only. So each
/// game comes mirrored and turned every way. The longer side is mostly one less than a power of two,
/// where a wasted window costs a jump that is not there to spare.
pub(super) fn direction_groups() -> Vec<Group<BombTrial>> {
    let axis = |length, start, bomb| Projection { length, start, bomb };
    let thin = axis(1, 0, 0);
    let group = |name: &str, games: &[(Projection, Projection)]| Group {
        name: name.into(),
        trials: games.iter().flat_map(|&(one, other)| every_way(one, other)).collect(),
    };
    vec![
        group("the smallest buildings", &[(axis(2, 0, 1), thin), (axis(3, 0, 2), axis(3, 0, 2))]),
        group(
            "wall to wall",
            &[(axis(7, 0, 6), axis(7, 3, 3)), (axis(15, 0, 14), axis(2, 0, 1)), (axis(8191, 0, 8190), thin)],
        ),
        group("bomb beside the start", &[(axis(15, 0, 1), axis(15, 0, 1)), (axis(127, 0, 1), thin)]),
        // A third of the way, each jump overshoots. In the middle, one axis is done long before the other.
        group(
            "bomb inside",
            &[
                (axis(15, 0, 5), axis(15, 0, 5)),
                (axis(15, 0, 5), axis(15, 0, 8)),
                (axis(1023, 0, 341), axis(1023, 0, 341)),
            ],
        ),
    ]
}

/// The game with these axes under the eight symmetries of a square, each once.
fn every_way(one: Projection, other: Projection) -> Vec<BombTrial> {
    let mut trials = Vec::new();
    for (across, down) in [(one, other), (other, one)] {
        for across in [across, across.mirrored()] {
            for down in [down, down.mirrored()] {
                if let Some(trial) = BombTrial::of_axes(across, down)
                    && !trials.contains(&trial)
                {
                    trials.push(trial);
                }
            }
        }
    }
    trials
}

/// Near a corner, the jump that would halve the windows lies outside the building. Further in, the
/// searcher may already stand where it would jump to.
pub(super) fn distance_groups() -> Vec<Group<BombTrial>> {
    let mut trials = Vec::new();
    for (building, bombs) in official::games(Hints::Distance).into_iter().zip(DISTANCE_BOMBS) {
        trials.extend(bombs.iter().map(|&(x, y)| BombTrial { game: building.game, bomb: Point::new(x, y) }));
    }
    let (near_corners, inside) = trials.into_iter().partition(is_near_a_corner);
    vec![
        Group { name: "at and near the corners".into(), trials: near_corners },
        Group { name: "bomb inside".into(), trials: inside },
    ]
}

fn is_near_a_corner(trial: &BombTrial) -> bool {
    trial.axes().iter().all(|axis| axis.bomb.min(axis.mirrored().bomb) <= NEAR_CORNER)
}
