//! The jumps that a strategy needs, over every bomb.
//!
//! Bombs that have earned the same hints so far share one branch of the decision tree. With
//! direction hints, branches of the same shape share all their work too, wherever they lie: so
//! `bisect` surveys a hundred million windows in a few hundred steps.

use std::collections::BTreeMap;

use super::solver::Shape;
use super::{Game, Solver, Strategy, linear};
use crate::random::Random;
use crate::{Fault, Point};

/// A building with more windows than this is sampled.
const MAX_EXACT: u64 = 100_000_000;
const SAMPLE: u64 = 200_000;

/// How many jumps each bomb takes. The start's own window holds no bomb, and there is no limit on jumps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// At index k, the number of bombs that are found in k jumps.
    pub histogram: Vec<u64>,
    /// The number of bombs that are never found.
    pub never_found: u64,
    /// A bomb that is never found, or else one that takes the most jumps.
    pub worst_bomb: Option<Point>,
    /// Whether this counts only a sample of the bombs.
    pub is_sample: bool,
}

/// Surveys every bomb of a building of up to 100,000,000 windows, and a fixed sample of a larger one.
/// [`Strategy::Step`] is never sampled.
///
/// ```
/// use dead_reckoning::bomb::{Game, Hints, Strategy, survey};
/// use dead_reckoning::{Point, Size};
///
/// let game = Game::new(Size::new(50, 50), Point::new(0, 0), Hints::Direction)?;
/// assert_eq!(Some(survey(Strategy::Bisect, game)?.worst()), game.par());
/// assert_eq!(survey(Strategy::Slip, game)?.worst(), 29);
/// # Ok::<(), dead_reckoning::Fault>(())
/// ```
///
/// # Errors
///
/// If the strategy is for the other kind of hints.
pub fn survey(strategy: Strategy, game: Game) -> Result<Survey, Fault> {
    let mut surveyor = Surveyor::new(Solver::new(strategy, game)?, game);
    while surveyor.advance() {}
    Ok(surveyor.survey)
}

impl Survey {
    /// The most jumps that a bomb that is found takes.
    pub fn worst(&self) -> u32 {
        self.histogram.len().saturating_sub(1) as u32
    }

    /// The mean jumps over the bombs that are found, or 0 if there are none.
    pub fn mean(&self) -> f64 {
        let jumps: u64 = (0..).zip(&self.histogram).map(|(jumps, bombs)| jumps * bombs).sum();
        jumps as f64 / self.histogram.iter().sum::<u64>().max(1) as f64
    }

    pub(crate) fn bombs(&self) -> u64 {
        self.histogram.iter().sum::<u64>() + self.never_found
    }

    /// The number of bombs that `limit` jumps do not find.
    pub(crate) fn over(&self, limit: u32) -> u64 {
        self.histogram.iter().skip(limit as usize + 1).sum::<u64>() + self.never_found
    }

    /// Counts `bombs` like `example`, found in so many `jumps` or never.
    pub(crate) fn record(&mut self, example: Point, jumps: Option<u32>, bombs: u64) {
        let is_worst = self.never_found == 0 && jumps.is_none_or(|jumps| jumps > self.worst());
        if is_worst {
            self.worst_bomb = Some(example);
        }
        match jumps {
            Some(jumps) => {
                self.histogram.resize(self.histogram.len().max(jumps as usize + 1), 0);
                self.histogram[jumps as usize] += bombs;
            }
            None => self.never_found += bombs,
        }
    }
}

/// A survey under way, one small step at a time.
pub struct Surveyor {
    pub survey: Survey,
    /// The number of bombs that the finished survey will have counted.
    pub total: u64,
    work: Work,
}

enum Work {
    Exact(Frontier),
    Sample { root: Solver, game: Game, random: Random },
}

impl Surveyor {
    /// `root` is a solver at the start of `game`.
    pub fn new(root: Solver, game: Game) -> Self {
        if root.is_linear() {
            let mut survey = Survey::default();
            for (jumps, bombs, example) in linear::rings(game) {
                survey.record(example, Some(jumps), bombs);
            }
            return Self { survey, total: game.size.area() - 1, work: Work::Exact(Frontier::default()) };
        }
        if game.size.area() > MAX_EXACT {
            let survey = Survey { is_sample: true, ..Survey::default() };
            return Self { survey, total: SAMPLE, work: Work::Sample { root, game, random: Random::new(0) } };
        }
        let mut frontier = Frontier::default();
        frontier.push(Branch { solver: root, jumps: 0, copies: 1 });
        Self { survey: Survey::default(), total: game.size.area() - 1, work: Work::Exact(frontier) }
    }

    /// Takes a step, and says whether there was one to take.
    pub fn advance(&mut self) -> bool {
        match &mut self.work {
            Work::Exact(frontier) => {
                let Some(branch) = frontier.pop() else { return false };
                branch.grow(&mut self.survey, frontier);
            }
            Work::Sample { .. } if self.survey.bombs() == self.total => return false,
            Work::Sample { root, game, random } => {
                let bomb = game.random_bomb(random).unwrap_or_default();
                self.survey.record(bomb, root.jumps_to_find(bomb), 1);
            }
        }
        true
    }
}

/// A solver that has just landed, standing for `copies` of the same shape.
struct Branch {
    solver: Solver,
    jumps: u32,
    copies: u64,
}

impl Branch {
    fn grow(self, survey: &mut Survey, frontier: &mut Frontier) {
        let jumps = self.jumps + 1;
        for (hint, knowledge) in self.solver.knowledge.outcomes() {
            let solver = self.solver.after(hint, knowledge);
            let knowledge = &solver.knowledge;
            if solver.is_lost() {
                survey.record(
                    knowledge.any_window().unwrap_or_default(),
                    None,
                    self.copies * knowledge.count(),
                );
                continue;
            }
            let is_hit = knowledge.contains(knowledge.at);
            if is_hit {
                survey.record(knowledge.at, Some(jumps), self.copies);
            }
            if knowledge.count() > u64::from(is_hit) {
                frontier.push(Branch { solver, jumps, copies: self.copies });
            }
        }
    }
}

/// The branches yet to grow.
#[derive(Default)]
struct Frontier {
    /// Taken level by level, so that equal shapes meet.
    shaped: BTreeMap<(u32, Shape), Branch>,
    /// Taken depth first, so that there are never many.
    unique: Vec<Branch>,
}

impl Frontier {
    fn push(&mut self, branch: Branch) {
        let Some(shape) = branch.solver.shape() else {
            self.unique.push(branch);
            return;
        };
        let copies = branch.copies;
        self.shaped.entry((branch.jumps, shape)).and_modify(|twin| twin.copies += copies).or_insert(branch);
    }

    fn pop(&mut self) -> Option<Branch> {
        self.unique.pop().or_else(|| Some(self.shaped.pop_first()?.1))
    }
}
