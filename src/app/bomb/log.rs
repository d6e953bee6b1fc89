//! A game's log: its hints and jumps, and what was said of a solver that made them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Point;
use crate::app::solver::CodeTrace;
use crate::bomb::{Hint, Trace};
use crate::judge::Attempt;
use crate::judge::bomb::{BombTrial, Referee};
use crate::link::EarlyLoss;

/// A hint, and the jump that answered it.
pub struct LogLine {
    /// From 1.
    pub number: usize,
    pub hint: Hint,
    /// The windows that are possible after the hint.
    pub possible: u64,
    pub jump: Option<Point>,
}

/// The lines for these `hints`, counted from 0, as far as the game has them.
pub fn lines(trace: &Trace, hints: RangeInclusive<usize>) -> Vec<LogLine> {
    let mut knowledge = trace.knowledge(*hints.start());
    let mut lines = Vec::new();
    for index in hints {
        let Some(hint) = trace.hint_after(index) else { break };
        let jump = trace.steps.get(index).map(|step| step.to);
        knowledge.hear(hint);
        lines.push(LogLine { number: index + 1, hint, possible: knowledge.count(), jump });
        let Some(to) = jump else { break };
        knowledge.land(to);
    }
    lines
}

/// What the judge and the solver itself said of a game of the user's solver.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SolverNotes {
    /// Why it was lost; none if it was won.
    pub sentences: Vec<String>,
    /// From 1.
    pub blamed_jump: Option<usize>,
    /// The debug output before each jump.
    pub debug: Vec<Vec<String>>,
    /// None for a game that was played elsewhere.
    pub trace: Option<CodeTrace>,
}

impl SolverNotes {
    /// A link holds a solver's jumps. If they stop short, it tells why only where there are none.
    pub fn of_link(trace: &Trace, early_loss: Option<EarlyLoss>) -> Self {
        if let Some(loss) = early_loss {
            return Self { sentences: vec![loss.sentence().into()], ..Self::default() };
        }
        if trace.outcome().is_none() {
            let mut notes = Self::default();
            if !trace.steps.is_empty() {
                notes.sentences.push("The solver made no more jumps than these.".into());
            }
            return notes;
        }
        let mut referee = Referee::new(BombTrial { game: trace.game, bomb: trace.bomb });
        for Point { x, y } in trace.steps.iter().map(|step| step.to) {
            referee.hear(&format!("{x} {y}"));
        }
        let played = referee.finish();
        Self { sentences: played.sentences(), blamed_jump: played.blamed_jump(), ..Self::default() }
    }

    /// About how many characters these notes take to store.
    pub fn weight(&self) -> usize {
        let debug: usize = self.debug.iter().flatten().map(String::len).sum();
        debug + self.trace.as_ref().map_or(0, CodeTrace::weight)
    }
}
