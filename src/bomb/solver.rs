//! Plays any strategy: checks each hint, and keeps what the hints prove.

use super::strategy::StrategyState;
use super::{Game, Hint, Knowledge, Strategy, linear};
use crate::grid::Rect;
use crate::{Fault, FaultKind, Point, Size};

/// A strategy that rules out no window in this many jumps running is going round in circles.
const PATIENCE: u8 = 100;

/// A strategy in the middle of a game: give it each hint, and it says where to jump.
#[derive(Clone, Debug)]
pub struct Solver {
    size: Size,
    pub(crate) knowledge: Knowledge,
    state: StrategyState,
    idle_jumps: u8,
}

/// A solver's state apart from where in the building it is. Equal shapes have equal futures.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape {
    /// The width and the height of the possible rectangle. Places below are measured from its corner.
    possible: [u32; 2],
    /// The left, top, right and bottom of the strategy's belief.
    belief: [i32; 4],
    searcher: [i32; 2],
    idle_jumps: u8,
}

impl Solver {
    /// A solver at the start of `game`.
    ///
    /// # Errors
    ///
    /// If the strategy is for the other kind of hints.
    pub fn new(strategy: Strategy, game: Game) -> Result<Self, Fault> {
        Self::check(strategy, game)?;
        let state = StrategyState::new(strategy, &game);
        Ok(Self { size: game.size, knowledge: Knowledge::new(&game), state, idle_jumps: 0 })
    }

    /// Whether `strategy` can play `game`.
    pub(crate) fn check(strategy: Strategy, game: Game) -> Result<(), Fault> {
        if strategy.hints() != game.hints {
            let (name, reads, given) = (strategy.name(), strategy.hints().name(), game.hints.name());
            let message =
                format!("The strategy {name} reads {reads} hints, but this game gives {given} hints.");
            return Err(Fault::new(FaultKind::Contradiction, message));
        }
        Ok(())
    }

    #[cfg(test)]
    pub(super) fn with_edges(game: Game, edges: super::rectangles::Edges) -> Self {
        Self {
            size: game.size,
            knowledge: Knowledge::new(&game),
            state: StrategyState::Edges(edges),
            idle_jumps: 0,
        }
    }

    /// Takes the next hint and jumps.
    ///
    /// # Errors
    ///
    /// If the hint cannot come at this point, or leaves no window for the bomb. The solver is then
    /// as it was.
    pub fn jump(&mut self, hint: Hint) -> Result<Point, Fault> {
        let choices = self.knowledge.choices();
        if !choices.contains(&hint) {
            let choices: Vec<String> = choices.iter().map(Hint::to_string).collect();
            let message = format!("The hint {hint} cannot come here, only {}.", choices.join(", "));
            return Err(Fault::new(FaultKind::OutOfRange, message));
        }
        let mut after = self.knowledge.clone();
        after.hear(hint);
        if after.count() == 0 {
            let against =
                if after.previous.is_some() { "contradicts the earlier ones" } else { "cannot be true" };
            let message =
                format!("The hint {hint} at {} {against}: it leaves no window for the bomb.", after.at);
            return Err(Fault::new(FaultKind::Contradiction, message));
        }
        *self = self.after(hint, after);
        Ok(self.knowledge.at)
    }

    /// The solver one jump on, given a true `hint` and what is known after it.
    pub(super) fn after(&self, hint: Hint, mut knowledge: Knowledge) -> Self {
        let mut state = self.state.clone();
        let window = state.jump(&knowledge, hint);
        let is_idle = knowledge.count() == self.knowledge.count();
        let idle_jumps = if is_idle { self.idle_jumps.saturating_add(1) } else { 0 };
        knowledge.land(window);
        Self { size: self.size, knowledge, state, idle_jumps }
    }

    /// Plays on, with no limit, until it lands on `bomb`. None if it never does.
    pub(crate) fn jumps_to_find(&self, bomb: Point) -> Option<u32> {
        if self.is_linear() {
            return Some(linear::jumps(self.knowledge.at, bomb));
        }
        let mut solver = self.clone();
        let mut jumps = 0;
        while let Some(hint) = solver.knowledge.hint_for(bomb) {
            if solver.jump(hint).is_err() || solver.is_lost() {
                return None;
            }
            jumps += 1;
        }
        Some(jumps)
    }

    /// Whether it is `step`, whose games are too long to play and are counted by formula.
    pub(super) fn is_linear(&self) -> bool {
        matches!(self.state, StrategyState::Step)
    }

    /// Whether it has left the building, or stopped making progress.
    pub(crate) fn is_lost(&self) -> bool {
        self.idle_jumps >= PATIENCE || !self.size.contains(self.knowledge.at)
    }

    /// See [`StrategyState::belief`].
    pub(crate) fn belief(&self) -> Option<Rect> {
        self.state.belief()
    }

    /// None with distance hints, where the way on depends on how far off the walls are.
    pub(super) fn shape(&self) -> Option<Shape> {
        let possible = self.knowledge.rect()?;
        let belief = self.belief()?.relative_to(possible.corner());
        let searcher = self.knowledge.at - possible.corner();
        Some(Shape {
            possible: [possible.size().width, possible.size().height],
            belief: [belief.left, belief.top, belief.right, belief.bottom],
            searcher: [searcher.x, searcher.y],
            idle_jumps: self.idle_jumps,
        })
    }
}
