//! What the search needs to know of each puzzle: which trials tell the most, and how badly one was lost.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::bomb::Hints;
use crate::judge::bomb::{BombSession, BombTrial, Played};
use crate::judge::maze::{Answered, MazeSession, MazeTrial};
use crate::judge::{Attempt, DEFAULT_SEED, FailureCause, Suite};

/// With distance hints, the sample has this many bombs away from the walls in each building.
const INNER_BOMBS: usize = 4;
/// And one in this many of the quick suite's bombs, which lie near the corners.
const CORNER_BOMB_STEP: usize = 5;
const MAZES_IN_A_FILE: usize = 8;
const MAZE_FILES: usize = 6;
const MAX_SAMPLE_ROOMS: usize = 40;

/// A failure from which a search can start.
pub trait Fixable: Attempt {
    /// The trials of a verdict on the same puzzle.
    fn suite(&self, seed: u64, suite: Suite) -> Vec<Self::Trial>;
    /// The trial that was played.
    fn own_trial(&self) -> Self::Trial;
    /// Quick trials that few wrong solvers all win, this one among them. A search aims at the first one that
    /// is lost, so they start with those that one right change is likeliest to win.
    fn sample(&self) -> Vec<Self::Trial>;
    /// Whether a solver without a slip may still lose some trials, so that a mere gain is worth offering.
    fn allows_partial_fix(&self) -> bool;
    fn score(&self) -> Score;
}

/// How one trial went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// 0 for a win. It is larger the further the answer is from the right one.
    pub shortfall: u32,
    /// A hash of what the program did, which tells whether a change had any effect.
    pub behaviour: u64,
    /// Whether the program hung or flooded.
    pub is_costly: bool,
}

/// The scores of one program, by the trial's place in the sample.
pub type Scores = BTreeMap<usize, Score>;

impl Score {
    pub fn is_win(&self) -> bool {
        self.shortfall == 0
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Fixable for Played {
    fn suite(&self, seed: u64, suite: Suite) -> Vec<BombTrial> {
        BombSession::new(self.trace.game.hints, seed, suite).trials()
    }

    fn own_trial(&self) -> BombTrial {
        self.trial()
    }

    fn sample(&self) -> Vec<BombTrial> {
        let mut quick = self.suite(DEFAULT_SEED, Suite::Quick);
        quick.retain(|&trial| trial != self.trial());
        let area = |trial: &BombTrial| trial.game.size.area();
        if self.trace.game.hints == Hints::Direction {
            // The smaller a game is, the fewer slips take part in losing it.
            quick.insert(0, self.trial());
            quick.sort_by_key(area);
            return quick;
        }
        quick.sort_by_key(area);
        let mut sample: Vec<BombTrial> = Vec::new();
        for trial in self.suite(DEFAULT_SEED, Suite::Usual).into_iter().filter(is_away_from_walls) {
            if sample.iter().filter(|other| other.game == trial.game).count() < INNER_BOMBS {
                sample.push(trial);
            }
        }
        sample.push(self.trial());
        sample.extend(quick.into_iter().step_by(CORNER_BOMB_STEP));
        sample
    }

    fn allows_partial_fix(&self) -> bool {
        self.trace.game.hints == Hints::Distance
    }

    fn score(&self) -> Score {
        let shortfall = match self.fault {
            None => 0,
            Some(FailureCause::OutOfJumps | FailureCause::Outside) => 3,
            Some(_) if self.trace.steps.is_empty() => 5,
            Some(_) => 4,
        };
        let jumps: Vec<_> = self.trace.steps.iter().map(|step| step.to).collect();
        Score {
            shortfall,
            behaviour: hash((jumps, self.fault.map(FailureCause::name))),
            is_costly: self.is_costly(),
        }
    }
}

/// Whether the bomb is in the middle three fifths of both sides.
fn is_away_from_walls(trial: &BombTrial) -> bool {
    let is_inner = |place: i32, side: u32| (side / 5..side - side / 5).contains(&(place as u32));
    is_inner(trial.bomb.x, trial.game.size.width) && is_inner(trial.bomb.y, trial.game.size.height)
}

impl Fixable for Answered {
    fn suite(&self, seed: u64, suite: Suite) -> Vec<MazeTrial> {
        MazeSession::new(seed, suite, false).trials()
    }

    fn own_trial(&self) -> MazeTrial {
        self.trial.clone()
    }

    /// Each file has mazes of all the small sizes.
    fn sample(&self) -> Vec<MazeTrial> {
        let mut mazes: Vec<_> =
            self.suite(DEFAULT_SEED, Suite::Quick).into_iter().flat_map(|file| file.mazes).collect();
        mazes.retain(|maze| maze.rooms.len() <= MAX_SAMPLE_ROOMS);
        // There are far more tiny mazes than others, and they tell less.
        let (tiny, small): (Vec<_>, Vec<_>) = mazes.into_iter().partition(|maze| maze.rooms.len() <= 4);
        let mut sample = vec![self.trial.clone()];
        for file in 0..MAZE_FILES {
            let mut mazes = Vec::new();
            for kind in [&tiny, &small] {
                let step = (2 * kind.len() / MAZES_IN_A_FILE).max(MAZE_FILES);
                mazes.extend(kind.iter().skip(file).step_by(step).cloned());
            }
            sample.push(MazeTrial { mazes });
        }
        sample
    }

    fn allows_partial_fix(&self) -> bool {
        false
    }

    /// Each lost case counts, and counts less the nearer it is to the right maze. So of two slips that each
    /// spoil every maze, one can be mended at a time.
    fn score(&self) -> Score {
        const LOST: u32 = 100;
        const ALL_SIDES_WRONG: usize = 60;
        const WRONG_SHAPE: u32 = 70;
        const UNREADABLE: u32 = 80;
        const NO_ANSWER: u32 = 90;
        let mut shortfall = 0;
        for wrong in &self.wrongs {
            let rooms = &self.trial.mazes[wrong.case - 1].rooms;
            shortfall += LOST;
            shortfall += match (&wrong.answer, wrong.cause) {
                (Some(answer), _) => {
                    let sides: u32 =
                        answer.iter().zip(rooms).map(|(given, right)| (given ^ right).count_ones()).sum();
                    (ALL_SIDES_WRONG * sides as usize / (4 * rooms.len())) as u32
                }
                (None, FailureCause::WrongAnswer) => WRONG_SHAPE,
                (None, FailureCause::Unreadable) => UNREADABLE,
                (None, _) => NO_ANSWER,
            };
        }
        let printed: Vec<_> =
            self.wrongs.iter().map(|wrong| (wrong.case, wrong.cause.name(), &wrong.printed)).collect();
        Score { shortfall, behaviour: hash(printed), is_costly: self.is_costly() }
    }
}
