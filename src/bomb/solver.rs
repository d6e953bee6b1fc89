use super::distance::{Axis, Cut};
use super::rectangles::Edges;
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

/// What a strategy keeps for itself.
#[derive(Clone, Debug)]
enum StrategyState {
    Edges(Edges),
    Step,
    Axis(Axis),
    Cut(Cut),
}

/// A solver's state apart from where in the building it is. Equal shapes have equal futures.
///
/// It holds the width and height of the possible rectangle; from that one's corner, the four edges
/// of the strategy's belief and the searcher's x and y; and the idle jumps.
pub(super) type Shape = [i32; 9];

impl Solver {
    /// A solver at the start of `game`.
    ///
    /// # Errors
    ///
    /// If the strategy is for the other kind of hints.
    pub fn new(strategy: Strategy, game: Game) -> Result<Self, Fault> {
        Self::check(strategy, game)?;
        let state = match strategy {
            Strategy::Bisect => StrategyState::Edges(Edges::bisect(game.size)),
            Strategy::Fence => StrategyState::Edges(Edges::fence(game.size)),
            Strategy::Slip => StrategyState::Edges(Edges::slip(game.size)),
            Strategy::Step => StrategyState::Step,
            Strategy::Axis => StrategyState::Axis(Axis::new(&game)),
            Strategy::Cut => StrategyState::Cut(Cut::new(&game)),
        };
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
    pub(super) fn with_edges(game: Game, edges: Edges) -> Self {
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
        let window = match &mut state {
            StrategyState::Edges(edges) => edges.jump(knowledge.at, hint),
            StrategyState::Step => linear::jump(knowledge.at, hint),
            StrategyState::Axis(axis) => axis.jump(hint),
            StrategyState::Cut(cut) => cut.jump(&knowledge, hint),
        };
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
        let (mut solver, mut jumps) = (self.clone(), 0);
        while let Some(hint) = solver.knowledge.hint_for(bomb) {
            solver.jump(hint).ok().filter(|_| !solver.is_lost())?;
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

    /// Where the strategy itself takes the bomb to be, if that is a rectangle. Edges may have crossed.
    pub(crate) fn belief(&self) -> Option<Rect> {
        match &self.state {
            StrategyState::Edges(edges) => Some(edges.rect),
            StrategyState::Axis(axis) => Some(axis.belief()),
            StrategyState::Step | StrategyState::Cut(_) => None,
        }
    }

    /// None with distance hints, where the way on depends on how far off the walls are.
    pub(super) fn shape(&self) -> Option<Shape> {
        let possible = self.knowledge.rect()?;
        let (belief, at) =
            (self.belief()?.relative_to(possible.corner()), self.knowledge.at - possible.corner());
        let Size { width, height } = possible.size();
        let idle = self.idle_jumps.into();
        Some([
            width as i32,
            height as i32,
            belief.left,
            belief.top,
            belief.right,
            belief.bottom,
            at.x,
            at.y,
            idle,
        ])
    }
}
