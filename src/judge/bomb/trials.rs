//! The games that a solver must win.

use std::fmt;

use super::BombSession;
use crate::bomb::official::{self, Official};
use crate::bomb::{Game, Hints};
use crate::judge::Group;
use crate::judge::report::OFFICIAL;
use crate::judge::session::shorter;
use crate::random::Random;
use crate::{Point, Size};

/// CodinGame's limit, which solvers may rely on.
const LONGEST_SIDE: u32 = 10_000;

/// A game and its bomb, which is inside the building and not at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BombTrial {
    pub game: Game,
    pub bomb: Point,
}

impl BombSession {
    pub fn new(hints: Hints, seed: u64, thorough: bool) -> Self {
        let random = &mut Random::new(seed);
        let seeded = if thorough { 500 } else { 50 };
        match hints {
            Hints::Direction => Self::of(direction_groups(random, seeded, thorough), true),
            Hints::Distance => {
                let buildings = official::games(hints).into_iter();
                Self::of(buildings.map(|building| bombs_in(building, random, seeded)).collect(), false)
            }
        }
    }

    /// One game, with no shrinking.
    pub fn only(trial: BombTrial) -> Self {
        Self::of(vec![Group { name: "the given game".into(), trials: vec![trial] }], false)
    }
}

fn direction_groups(random: &mut Random, seeded: usize, thorough: bool) -> Vec<Group<BombTrial>> {
    let (side, line) = if thorough { (6, 16) } else { (4, 8) };
    let official = official::games(Hints::Direction)
        .into_iter()
        .map(|Official { game, bomb, .. }| BombTrial { game, bomb });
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
        (OFFICIAL.into(), official.collect()),
        (format!("every game up to {}", Size::new(side, side)), small),
        (format!("rows and columns up to {line}"), lines),
        ("large buildings".into(), draw(large)),
        ("thin buildings".into(), draw(thin)),
        ("corner to corner".into(), draw(cornered)),
    ];
    groups.into_iter().map(|(name, trials)| Group { name, trials }).collect()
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

impl BombTrial {
    /// With direction hints and the usual limit, if there is such a game.
    fn new(size: Size, start: Point, bomb: Point) -> Option<Self> {
        let game = Game::new(size, start, Hints::Direction).ok()?;
        (bomb != start).then_some(Self { game, bomb })
    }

    /// Like games with one side shorter: at first by all that it can lose, at last by one window.
    pub(super) fn smaller(self) -> Vec<Self> {
        let (size, start, bomb) = (self.game.size, self.game.start, self.bomb);
        let across = Projection { length: size.width, start: start.x, bomb: bomb.x };
        let down = Projection { length: size.height, start: start.y, bomb: bomb.y };
        let (narrower, lower) = (across.shortened(), down.shortened());
        let mut trials = Vec::new();
        for index in 0..narrower.len().max(lower.len()) {
            for axes in [(narrower.get(index), Some(&down)), (Some(&across), lower.get(index))] {
                let (Some(x), Some(y)) = axes else { continue };
                let (start, bomb) = (Point::new(x.start, y.start), Point::new(x.bomb, y.bomb));
                trials.extend(Self::new(Size::new(x.length, y.length), start, bomb));
            }
        }
        trials
    }
}

/// A game as seen along one axis.
struct Projection {
    length: u32,
    start: i32,
    bomb: i32,
}

impl Projection {
    /// Each shorter length four times: cut from either end, to scale, and with the places at the ends.
    fn shortened(&self) -> Vec<Self> {
        let mut axes = Vec::new();
        for length in (self.length > 1).then_some(1).into_iter().chain(shorter(self.length)) {
            let (last, old_last) = (length as i32 - 1, self.length as i32 - 1);
            let moved =
                |at: i32, end| [at.min(last), (at + last - old_last).max(0), at * last / old_last, end];
            let start_end = if self.start < self.bomb { 0 } else { last };
            for (&start, &bomb) in
                moved(self.start, start_end).iter().zip(&moved(self.bomb, last - start_end))
            {
                axes.push(Self { length, start, bomb });
            }
        }
        axes
    }
}

impl fmt::Display for BombTrial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Game { size, start, limit, .. } = self.game;
        write!(f, "{size}, from {start} to {}, N = {limit}", self.bomb)
    }
}
