//! A game in words: its log, and its end.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Point;
use crate::app::solver::CodeTrace;
use crate::bomb::{Hint, Outcome, Strategy, Trace};
use crate::judge::Attempt;
use crate::judge::bomb::{BombTrial, Referee};
use crate::link::{BombLink, Mode};
use crate::words::{counted, grouped};

/// A hint, and the jump that answered it.
pub struct LogLine {
    /// From 1.
    pub number: usize,
    pub hint: Hint,
    /// The windows that are possible after the hint.
    pub possible: u64,
    pub jump: Option<Point>,
}

pub fn lines(trace: &Trace, hints: Range<usize>) -> Vec<LogLine> {
    let turns = trace.steps[hints.start..].iter().map(|step| (step.hint, Some(step.to)));
    let turns = turns.chain(trace.next_hint().map(|hint| (hint, None)));
    let mut knowledge = trace.knowledge(hints.start);
    let line = |(index, (hint, jump)): (usize, (_, Option<Point>))| {
        knowledge.hear(hint);
        let possible = knowledge.count();
        jump.into_iter().for_each(|to| knowledge.land(to));
        LogLine { number: index + 1, hint, possible, jump }
    };
    hints.zip(turns).map(line).collect()
}

/// What the judge and the solver itself said of a game of the user's solver.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    /// A link holds only a solver's jumps. If they stop short, it cannot tell why.
    pub fn of_link(trace: &Trace) -> Self {
        if trace.outcome().is_none() {
            let sentence =
                (!trace.steps.is_empty()).then(|| "The solver made no more jumps than these.".into());
            return Self { sentences: sentence.into_iter().collect(), ..Self::default() };
        }
        let mut referee = Referee::new(BombTrial { game: trace.game, bomb: trace.bomb });
        for Point { x, y } in trace.steps.iter().map(|step| step.to) {
            referee.hear(&format!("{x} {y}"));
        }
        let played = referee.finish();
        Self { sentences: played.sentences(), blamed_jump: played.blamed_jump(), ..Self::default() }
    }
}

pub struct GameResult {
    pub outcome: Outcome,
    pub text: String,
    /// The jump (from 1) that gave up par.
    pub par_lost_at: Option<usize>,
    /// The jumps that `cut` takes, where there is no par.
    pub cut_jumps: Option<u32>,
    /// Those that a strategy that lost would take with no limit.
    pub needed: Option<u32>,
}

impl GameResult {
    pub fn of(trace: &Trace, setup: &BombLink, cut_jumps: Option<u32>, needed: Option<u32>) -> Option<Self> {
        let (outcome, par, jumps) = (trace.outcome()?, trace.game.par(), trace.steps.len());
        let used = counted(jumps as u64, "jump");
        let mut text = match (outcome, par.map(|par| par as usize)) {
            (Outcome::Found, Some(par)) if jumps == par => format!("Found in {used}, exactly par."),
            (Outcome::Found, Some(par)) => {
                let side = if jumps < par { "under" } else { "over" };
                format!("Found in {used}, {} {side} par.", grouped(jumps.abs_diff(par) as u64))
            }
            (Outcome::Found, None) => format!("Found in {used}."),
            (Outcome::OutOfJumps, _) => {
                format!("Out of jumps: {used} did not reach the bomb at {}.", trace.bomb)
            }
            (Outcome::Outside, _) => {
                format!("Jump {jumps} left the building, for {}.", trace.position(jumps))
            }
        };
        if let Some(needed) = needed {
            text += &format!(" It would take {}.", grouped(needed.into()));
        }
        if let Some(cut_jumps) =
            cut_jumps.filter(|_| setup.mode != Mode::Watch || setup.strategy != Strategy::Cut)
        {
            text += &format!(" The strategy cut takes {cut_jumps}.");
        }
        let par = par.filter(|_| setup.mode.is_played());
        let par_lost_at = par.and_then(|par| trace.first_gamble(par));
        match par_lost_at.map(|jump| (jump, trace.position(jump))) {
            Some((jump, window)) if window == trace.bomb => {
                text +=
                    &format!(" Jump {jump} was lucky: had it missed, par could not have been guaranteed.");
            }
            Some((jump, window)) => {
                text += &format!(" After jump {jump}, to {window}, par could no longer be guaranteed.");
            }
            None if par.is_some() && outcome == Outcome::Found => text += " Every jump kept par guaranteed.",
            None => {}
        }
        Some(Self { outcome, text, par_lost_at, cut_jumps, needed })
    }
}
