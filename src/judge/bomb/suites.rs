//! The games that a solver must win.

use super::quick::{self, NEAR_CORNER};
use super::{BombTrial, Played};
use crate::bomb::official::{self, Official};
use crate::bomb::{Game, Hints};
use crate::judge::report::{OBSERVED, OFFICIAL};
use crate::judge::{Group, Session, Suite};
use crate::random::Random;
use crate::{Point, Size};

/// CodinGame's limit, which solvers may rely on.
const LONGEST_SIDE: u32 = 10_000;
/// The index of the official game that is the probe. It has jumps to spare, but too few to find the
/// bomb without the hints.
const PROBE: usize = 1;

/// How many games a suite other than the quick one has.
struct Extent {
    /// The games in each seeded group.
    seeded: usize,
    /// Every game is played in each building with no longer side than this.
    small_side: u32,
    /// Every game is played in each single row and column up to this length.
    line_length: u32,
    /// False if only the windows along the walls and the diagonal are tried near a corner.
    has_whole_corners: bool,
}

const USUAL: Extent = Extent { seeded: 50, small_side: 4, line_length: 8, has_whole_corners: false };
const THOROUGH: Extent = Extent { seeded: 500, small_side: 6, line_length: 16, has_whole_corners: true };

impl Session<Played> {
    pub fn new(hints: Hints, seed: u64, suite: Suite) -> Self {
        let random = &mut Random::new(seed);
        let extent = if suite == Suite::Thorough { THOROUGH } else { USUAL };
        let (name, other_hints) = match hints {
            Hints::Direction => (OFFICIAL, Hints::Distance),
            Hints::Distance => (OBSERVED, Hints::Direction),
        };
        let mut groups = vec![Group { name: name.into(), trials: official_trials(hints) }];
        groups.extend(match (hints, suite) {
            (Hints::Direction, Suite::Quick) => quick::direction_groups(),
            (Hints::Direction, _) => direction_groups(random, &extent),
            (Hints::Distance, Suite::Quick) => quick::distance_groups(),
            (Hints::Distance, _) => distance_groups(random, &extent),
        });
        Self::of(groups, suite, hints == Hints::Direction).with_probe(official_trials(other_hints)[PROBE])
    }

    /// One game, with no shrinking.
    pub fn only(trial: BombTrial) -> Self {
        Self::of(vec![Group { name: "the given game".into(), trials: vec![trial] }], Suite::Usual, false)
    }
}

fn official_trials(hints: Hints) -> Vec<BombTrial> {
    official::games(hints).into_iter().map(|Official { game, bomb, .. }| BombTrial { game, bomb }).collect()
}

fn direction_groups(random: &mut Random, extent: &Extent) -> Vec<Group<BombTrial>> {
    let Extent { seeded, small_side, line_length, .. } = *extent;
    let mut small = Vec::new();
    for area in 2..=small_side * small_side {
        for width in (1..=small_side).rev() {
            if area % width == 0 && area / width <= small_side {
                small.extend(every_game(Size::new(width, area / width)));
            }
        }
    }
    let mut lines = Vec::new();
    for length in small_side + 1..=line_length {
        lines.extend(every_game(Size::new(length, 1)));
        lines.extend(every_game(Size::new(1, length)));
    }
    let mut draw = |make: fn(&mut Random) -> Option<BombTrial>| {
        std::iter::repeat_with(|| make(random)).flatten().take(seeded).collect()
    };
    vec![
        Group { name: format!("every game up to {}", Size::new(small_side, small_side)), trials: small },
        Group { name: format!("rows and columns up to {line_length}"), trials: lines },
        Group { name: "large buildings".into(), trials: draw(large) },
        Group { name: "thin buildings".into(), trials: draw(thin) },
        Group { name: "corner to corner".into(), trials: draw(corner_to_corner) },
    ]
}

fn distance_groups(random: &mut Random, extent: &Extent) -> Vec<Group<BombTrial>> {
    let mut groups = Vec::new();
    let mut near_corners = Vec::new();
    for Official { game, .. } in official::games(Hints::Distance) {
        groups.push(bombs_in(game, random, extent.seeded));
        for bomb in windows_near_corners(game.size, extent) {
            let trial = BombTrial { game, bomb };
            if game.check_bomb(bomb).is_ok() && !near_corners.contains(&trial) {
                near_corners.push(trial);
            }
        }
    }
    groups.push(Group { name: "near the corners".into(), trials: near_corners });
    groups
}

/// These are the hard ones, since the jump that would halve the windows there lies outside the building.
/// In a thin building some lie outside it too.
fn windows_near_corners(size: Size, extent: &Extent) -> Vec<Point> {
    let side = NEAR_CORNER as u32 + 1;
    let inwards = |wall: i32, offset: i32| if wall == 0 { offset } else { wall - offset };
    let mut windows = Vec::new();
    for corner in corners(size) {
        for Point { x, y } in Size::new(side, side).points().skip(1) {
            if extent.has_whole_corners || x == 0 || y == 0 || x == y {
                windows.push(Point::new(inwards(corner.x, x), inwards(corner.y, y)));
            }
        }
    }
    windows
}

fn every_game(size: Size) -> impl Iterator<Item = BombTrial> {
    size.points()
        .flat_map(move |start| size.points().filter_map(move |bomb| BombTrial::new(size, start, bomb)))
}

fn large(random: &mut Random) -> Option<BombTrial> {
    anywhere_in(Size::new(long_side(random), long_side(random)), random)
}

fn thin(random: &mut Random) -> Option<BombTrial> {
    let long = long_side(random);
    let short = random.between(1, 3);
    anywhere_in(one_of([Size::new(long, short), Size::new(short, long)], random), random)
}

fn corner_to_corner(random: &mut Random) -> Option<BombTrial> {
    let size = Size::new(long_side(random), long_side(random));
    BombTrial::new(size, one_of(corners(size), random), one_of(corners(size), random))
}

/// Each number of bits is as likely as any other. Half of the sides are just below a power of two,
/// where no jump is to spare.
fn long_side(random: &mut Random) -> u32 {
    let bits = random.between(4, 14);
    let longest = ((1 << bits) - 1).min(LONGEST_SIDE);
    let any = random.between(longest / 2 + 1, longest);
    one_of([longest, any], random)
}

fn one_of<T: Copy, const N: usize>(choices: [T; N], random: &mut Random) -> T {
    choices[random.below(N)]
}

fn anywhere_in(size: Size, random: &mut Random) -> Option<BombTrial> {
    let mut window = || size.point(random.below(size.area() as usize));
    BombTrial::new(size, window(), window())
}

fn corners(size: Size) -> [Point; 4] {
    let right = size.width as i32 - 1;
    let bottom = size.height as i32 - 1;
    [Point::new(0, 0), Point::new(right, 0), Point::new(0, bottom), Point::new(right, bottom)]
}

/// The corners, and seeded bombs up to `count` in all. No bomb comes twice.
fn bombs_in(game: Game, random: &mut Random, count: usize) -> Group<BombTrial> {
    let count = count.min(game.size.area() as usize - 1);
    let mut trials = Vec::new();
    for bomb in corners(game.size).into_iter().chain(std::iter::from_fn(|| game.random_bomb(random))) {
        if trials.len() == count {
            break;
        }
        let trial = BombTrial { game, bomb };
        if bomb != game.start && !trials.contains(&trial) {
            trials.push(trial);
        }
    }
    Group { name: format!("{} in {} jumps", game.size, game.limit), trials }
}
