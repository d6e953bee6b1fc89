//! The games that a solver must win.

use super::{BombTrial, Played};
use crate::bomb::Hints;
use crate::bomb::official::{self, Official};
use crate::judge::report::{OBSERVED, OFFICIAL};
use crate::judge::{Group, Session, Suite};
use crate::random::Random;
use crate::{Point, Size};

/// CodinGame's limit, which solvers may rely on.
const LONGEST_SIDE: u32 = 10_000;

impl Session<Played> {
    pub fn new(hints: Hints, seed: u64, suite: Suite) -> Self {
        let (random, thorough) = (&mut Random::new(seed), suite == Suite::Thorough);
        let seeded = if thorough { 500 } else { 50 };
        let (name, other_hints) = match hints {
            Hints::Direction => (OFFICIAL, Hints::Distance),
            Hints::Distance => (OBSERVED, Hints::Direction),
        };
        let mut groups = vec![Group { name: name.into(), trials: official_trials(hints) }];
        groups.extend(match (hints, suite) {
            (Hints::Direction, Suite::Quick) => quick_direction_groups(),
            (Hints::Direction, _) => direction_groups(random, seeded, thorough),
            (Hints::Distance, Suite::Quick) => vec![by_corners("at and near the corners", quick_offsets)],
            (Hints::Distance, _) => distance_groups(random, seeded, thorough),
        });
        // The second official game has jumps to spare, but too few to find the bomb without the hints.
        Self::of(groups, suite, hints == Hints::Direction).with_probe(official_trials(other_hints)[1])
    }

    /// One game, with no shrinking.
    pub fn only(trial: BombTrial) -> Self {
        Self::of(vec![Group { name: "the given game".into(), trials: vec![trial] }], Suite::Usual, false)
    }
}

fn official_trials(hints: Hints) -> Vec<BombTrial> {
    official::games(hints).into_iter().map(|Official { game, bomb, .. }| BombTrial { game, bomb }).collect()
}

/// A search goes wrong by one, at a wall or in a rounding, and often in one direction only. So each
/// game comes mirrored and turned every way. The longer side is mostly one less than a power of two,
/// where a wasted window costs a jump that is not there to spare.
fn quick_direction_groups() -> Vec<Group<BombTrial>> {
    // For each axis: the side, the start and the bomb.
    let kinds: [(&str, &[[[i32; 3]; 2]]); 4] = [
        ("the smallest buildings", &[[[2, 0, 1], [1, 0, 0]], [[3, 0, 2], [3, 0, 2]]]),
        ("wall to wall", &[[[7, 0, 6], [7, 3, 3]], [[15, 0, 14], [2, 0, 1]], [[8191, 0, 8190], [1, 0, 0]]]),
        ("bomb beside the start", &[[[15, 0, 1], [15, 0, 1]], [[127, 0, 1], [1, 0, 0]]]),
        // A third of the way, each jump overshoots. In the middle, one axis is done long before the other.
        (
            "bomb inside",
            &[[[15, 0, 5], [15, 0, 5]], [[15, 0, 5], [15, 0, 8]], [[1023, 0, 341], [1023, 0, 341]]],
        ),
    ];
    let group = |(name, games): (&str, &[_])| Group {
        name: name.into(),
        trials: games.iter().flat_map(every_way).collect(),
    };
    kinds.map(group).into()
}

/// The game with these axes under the eight symmetries of a square, each once.
fn every_way(&[one, other]: &[[i32; 3]; 2]) -> Vec<BombTrial> {
    let both_ways = |axis @ [side, start, bomb]: [i32; 3]| [axis, [side, side - 1 - start, side - 1 - bomb]];
    let mut trials = Vec::new();
    for (across, down) in [(one, other), (other, one)] {
        for [width, x, bomb_x] in both_ways(across) {
            for [height, y, bomb_y] in both_ways(down) {
                let size = Size::new(width as u32, height as u32);
                let trial = BombTrial::new(size, Point::new(x, y), Point::new(bomb_x, bomb_y));
                trials.extend(trial.filter(|trial| !trials.contains(trial)));
            }
        }
    }
    trials
}

fn direction_groups(random: &mut Random, seeded: usize, thorough: bool) -> Vec<Group<BombTrial>> {
    let (side, line) = if thorough { (6, 16) } else { (4, 8) };
    let (mut small, mut lines) = (Vec::new(), Vec::new());
    for area in 2..=side * side {
        for width in (1..=side).rev().filter(|width| area % width == 0 && area / width <= side) {
            add_every_game(Size::new(width, area / width), &mut small);
        }
    }
    for length in side + 1..=line {
        add_every_game(Size::new(length, 1), &mut lines);
        add_every_game(Size::new(1, length), &mut lines);
    }
    let mut draw = |make: fn(&mut Random) -> Option<BombTrial>| {
        std::iter::repeat_with(|| make(random)).flatten().take(seeded).collect()
    };
    let groups = [
        (format!("every game up to {}", Size::new(side, side)), small),
        (format!("rows and columns up to {line}"), lines),
        ("large buildings".into(), draw(large)),
        ("thin buildings".into(), draw(thin)),
        ("corner to corner".into(), draw(cornered)),
    ];
    groups.into_iter().map(|(name, trials)| Group { name, trials }).collect()
}

fn distance_groups(random: &mut Random, seeded: usize, thorough: bool) -> Vec<Group<BombTrial>> {
    let buildings = official::games(Hints::Distance).into_iter();
    let near =
        Size::new(4, 4).points().skip(1).filter(|at| thorough || at.x == 0 || at.y == 0 || at.x == at.y);
    let near: Vec<Point> = near.collect();
    let near_corners = by_corners("near the corners", |_| near.clone());
    buildings.map(|building| bombs_in(building, random, seeded)).chain([near_corners]).collect()
}

/// Six bombs in a building: one near each corner, each at another offset, and two opposite corners.
fn quick_offsets(corner: usize) -> Vec<Point> {
    let offsets: [&[_]; 4] = [&[(0, 0), (0, 1)], &[(1, 1)], &[(2, 0)], &[(0, 0), (3, 3)]];
    offsets[corner].iter().map(|&(x, y)| Point::new(x, y)).collect()
}

/// In each official building, the bombs at these `offsets` inwards from each of its [`corners`]. They
/// are the hard ones, since the jump that would halve the windows there lies outside the building.
fn by_corners(name: &str, offsets: impl Fn(usize) -> Vec<Point>) -> Group<BombTrial> {
    let mut trials = Vec::new();
    for Official { game, .. } in official::games(Hints::Distance) {
        for (index, corner) in corners(game.size).into_iter().enumerate() {
            let inwards = |at: i32, offset: i32| if at == 0 { offset } else { at - offset };
            for Point { x, y } in offsets(index) {
                let trial = BombTrial { game, bomb: Point::new(inwards(corner.x, x), inwards(corner.y, y)) };
                if game.check_bomb(trial.bomb).is_ok() && !trials.contains(&trial) {
                    trials.push(trial);
                }
            }
        }
    }
    Group { name: name.into(), trials }
}

fn add_every_game(size: Size, trials: &mut Vec<BombTrial>) {
    for start in size.points() {
        for bomb in size.points() {
            trials.extend(BombTrial::new(size, start, bomb));
        }
    }
}

fn large(random: &mut Random) -> Option<BombTrial> {
    anywhere_in(Size::new(long_side(random), long_side(random)), random)
}

fn thin(random: &mut Random) -> Option<BombTrial> {
    let (long, short) = (long_side(random), random.between(1, 3));
    anywhere_in([Size::new(long, short), Size::new(short, long)][random.below(2)], random)
}

fn cornered(random: &mut Random) -> Option<BombTrial> {
    let size = Size::new(long_side(random), long_side(random));
    BombTrial::new(size, corners(size)[random.below(4)], corners(size)[random.below(4)])
}

/// Short ones are as likely as long ones. Half are just below a power of two, where no jump is to spare.
fn long_side(random: &mut Random) -> u32 {
    let top = ((1 << random.between(4, 14)) - 1).min(LONGEST_SIDE);
    [top, random.between(top / 2 + 1, top)][random.below(2)]
}

fn anywhere_in(size: Size, random: &mut Random) -> Option<BombTrial> {
    let mut window = || size.point(random.below(size.area() as usize));
    BombTrial::new(size, window(), window())
}

fn corners(size: Size) -> [Point; 4] {
    let (right, bottom) = (size.width as i32 - 1, size.height as i32 - 1);
    [Point::new(0, 0), Point::new(right, 0), Point::new(0, bottom), Point::new(right, bottom)]
}

/// The corners, and seeded bombs up to `count` in all. No bomb comes twice.
fn bombs_in(Official { game, .. }: Official, random: &mut Random, count: usize) -> Group<BombTrial> {
    let count = count.min(game.size.area() as usize - 1);
    let mut bombs = corners(game.size).into_iter().chain(std::iter::from_fn(|| game.random_bomb(random)));
    let mut trials = Vec::new();
    while let Some(bomb) = bombs.next().filter(|_| trials.len() < count) {
        if bomb != game.start && !trials.contains(&BombTrial { game, bomb }) {
            trials.push(BombTrial { game, bomb });
        }
    }
    Group { name: format!("{} in {} jumps", game.size, game.limit), trials }
}
