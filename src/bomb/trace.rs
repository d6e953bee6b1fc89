//! The record of one game, whoever made the jumps: a strategy, a person or someone's program.

use super::{Game, Hint, Knowledge, Solver, Strategy};
use crate::grid::Rect;
use crate::{Fault, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub game: Game,
    pub bomb: Point,
    pub steps: Vec<Step>,
}

/// A hint, and the jump that answered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub hint: Hint,
    pub to: Point,
    /// See [`Solver::belief`].
    pub belief: Option<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found,
    OutOfJumps,
    Outside,
}

impl Trace {
    pub fn new(game: Game, bomb: Point) -> Result<Self, Fault> {
        game.check_bomb(bomb)?;
        Ok(Self { game, bomb, steps: Vec::new() })
    }

    /// A whole game as `strategy` plays it.
    pub fn play(strategy: Strategy, game: Game, bomb: Point) -> Result<Self, Fault> {
        let (mut trace, mut solver) = (Self::new(game, bomb)?, Solver::new(strategy, game)?);
        while let Some(hint) = trace.next_hint() {
            let to = solver.jump(hint)?;
            trace.steps.push(Step { hint, to, belief: solver.belief() });
        }
        Ok(trace)
    }

    /// The start of a game in which the bomb will [`Trace::dodge`]; none if there is no room for one.
    pub fn dodging(game: Game) -> Option<Self> {
        let mut trace = Self { game, bomb: game.start, steps: Vec::new() };
        trace.dodge();
        (trace.bomb != game.start).then_some(trace)
    }

    /// Moves the bomb to where the next hint is the hardest, keeping every earlier hint true.
    pub fn dodge(&mut self) {
        let hardest = self.knowledge(self.steps.len()).hardest_outcome();
        self.bomb = hardest.and_then(|(_, after)| after.any_window()).unwrap_or(self.bomb);
    }

    /// Where the searcher is after so many `jumps`.
    pub fn position(&self, jumps: usize) -> Point {
        jumps.checked_sub(1).map_or(self.game.start, |last| self.steps[last].to)
    }

    /// None while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let at = self.position(self.steps.len());
        if at == self.bomb {
            Some(Outcome::Found)
        } else if !self.game.size.contains(at) {
            Some(Outcome::Outside)
        } else {
            (self.steps.len() >= self.game.limit as usize).then_some(Outcome::OutOfJumps)
        }
    }

    /// None once the game is over.
    pub fn next_hint(&self) -> Option<Hint> {
        if self.outcome().is_some() {
            return None;
        }
        let jumps = self.steps.len();
        let previous = jumps.checked_sub(1).map(|before| self.position(before));
        self.game.hints.give(previous, self.position(jumps), self.bomb)
    }

    /// The hint that the searcher gets after so many `jumps`; none at the end of the game.
    pub fn hint_after(&self, jumps: usize) -> Option<Hint> {
        match self.steps.get(jumps) {
            Some(step) => Some(step.hint),
            None => self.next_hint(),
        }
    }

    /// Does nothing once the game is over.
    pub fn jump(&mut self, to: Point) {
        if let Some(hint) = self.next_hint() {
            self.steps.push(Step { hint, to, belief: None });
        }
    }

    /// What is known on landing after so many `jumps`, before the hint there.
    pub fn knowledge(&self, jumps: usize) -> Knowledge {
        let mut knowledge = Knowledge::new(&self.game);
        for step in &self.steps[..jumps] {
            knowledge.hear(step.hint);
            knowledge.land(step.to);
        }
        knowledge
    }

    /// With direction hints: the first jump (from 1) after which some bomb that was still possible
    /// could no longer be found within `budget` jumps in all. A jump that hit by luck is one too.
    pub fn first_gamble(&self, budget: u32) -> Option<usize> {
        let mut knowledge = Knowledge::new(&self.game);
        for (jump, step) in (1..).zip(&self.steps) {
            if !self.game.size.contains(step.to) {
                break;
            }
            knowledge.hear(step.hint);
            knowledge.land(step.to);
            let (_, hardest) = knowledge.hardest_outcome()?;
            if jump + hardest.jumps_needed()? as usize > budget as usize {
                return Some(jump);
            }
        }
        None
    }
}
