//! With distance hints: how each jump of a game split the windows that were still possible, and a
//! jump from the same place that would have split them better.

use std::fmt;

use super::Played;
use crate::Point;
use crate::bomb::{Hint, Hints, Knowledge, halving_jumps};
use crate::words::{counted, grouped};

/// CodinGame's longest game has this many jumps. Finding a better jump takes time, so no more are told.
const MAX_JUMPS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JumpSplit {
    /// From 1.
    pub jump: usize,
    pub from: Point,
    /// The windows that were possible before the jump.
    pub possible: u64,
    pub made: Split,
    /// None unless a jump was found whose largest part is at least a tenth smaller.
    pub better: Option<Split>,
}

/// How many of the possible windows give each hint after a jump. The window landed on gives none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub to: Point,
    pub warmer: u64,
    pub colder: u64,
    pub same: u64,
}

impl Played {
    /// None for a game that was won, or had direction hints. A jump that only repeats the last one is left out.
    pub fn splits(&self) -> Vec<JumpSplit> {
        let game = &self.trace.game;
        let mut splits: Vec<JumpSplit> = Vec::new();
        if game.hints != Hints::Distance || self.fault.is_none() {
            return splits;
        }
        let mut knowledge = Knowledge::new(game);
        let steps = self.trace.steps.iter().take_while(|step| game.size.contains(step.to));
        for (jump, step) in (1..=MAX_JUMPS).zip(steps) {
            knowledge.hear(step.hint);
            let made = Split::of(&knowledge, step.to);
            let others = halving_jumps(game.size, &knowledge).into_iter().chain(knowledge.any_window());
            let best = others.map(|to| Split::of(&knowledge, to)).min_by_key(Split::largest);
            let better = best.filter(|best| best.is_better_than(&made));
            let split = JumpSplit { jump, from: knowledge.at, possible: knowledge.count(), made, better };
            if splits.last().is_none_or(|last| *last != JumpSplit { jump: last.jump, ..split }) {
                splits.push(split);
            }
            knowledge.land(step.to);
        }
        splits
    }
}

impl Split {
    fn of(knowledge: &Knowledge, to: Point) -> Self {
        let count = |hint| {
            let mut after = knowledge.clone();
            after.land(to);
            after.hear(hint);
            after.count()
        };
        Self { to, warmer: count(Hint::Warmer), colder: count(Hint::Colder), same: count(Hint::Same) }
    }

    /// The windows that are left after the least helpful hint.
    pub fn largest(&self) -> u64 {
        self.warmer.max(self.colder).max(self.same)
    }

    fn is_better_than(&self, other: &Self) -> bool {
        self.largest() < other.largest() && 10 * self.largest() <= 9 * other.largest()
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [warmer, colder, same] = [self.warmer, self.colder, self.same].map(grouped);
        write!(f, "{warmer} warmer, {colder} colder, {same} same")
    }
}

impl fmt::Display for JumpSplit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { jump, from, made, .. } = self;
        let possible = counted(self.possible, "window");
        let may_win = made.warmer + made.colder + made.same < self.possible;
        let win = if may_win { ", and the 1 that it lands on" } else { "" };
        write!(f, "Jump {jump}, from {from} to {}, splits {possible}: {made}{win}.", made.to)?;
        if made.largest() == self.possible {
            write!(f, " So its hint tells nothing.")?;
        }
        match self.better {
            Some(better) if better.largest() == 0 => write!(f, " A jump to {} would win.", better.to),
            Some(better) => write!(f, " A jump to {} would give {better}.", better.to),
            None => Ok(()),
        }
    }
}
