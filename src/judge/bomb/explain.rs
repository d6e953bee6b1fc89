//! Why a game was lost: how it ended, and the earlier jump where it went wrong.

use super::Played;
use crate::bomb::{Hint, Hints, Knowledge, Step};
use crate::judge::FailureCause;
use crate::words::{counted, quoted};

impl Played {
    /// Whole sentences; none if the game was won.
    pub(super) fn explain(&self) -> Vec<String> {
        let Some(cause) = self.fault else { return Vec::new() };
        let mut sentences = vec![self.ending(cause)];
        if matches!(cause, FailureCause::OutOfJumps | FailureCause::Outside) {
            sentences.extend(self.mistakes().into_iter().map(|(_, sentence)| sentence));
        }
        if self.trace.game.hints == Hints::Distance && cause == FailureCause::OutOfJumps {
            sentences.push(self.windows_left());
        }
        sentences
    }

    /// The first jump (from 1) that the sentences blame.
    pub fn blamed_jump(&self) -> Option<usize> {
        let jumps = self.trace.steps.len();
        let last = match self.fault? {
            FailureCause::OutOfJumps => None,
            FailureCause::Outside => Some(jumps),
            _ => return Some(jumps + 1),
        };
        self.mistakes().into_iter().map(|(jump, _)| jump).chain(last).min()
    }

    /// The jumps that led to the loss, each with its sentence.
    fn mistakes(&self) -> Vec<(usize, String)> {
        match self.trace.game.hints {
            Hints::Direction => self.stray_jump().into_iter().chain(self.gamble()).collect(),
            Hints::Distance if self.fault == Some(FailureCause::OutOfJumps) => self.wasted_jumps(),
            Hints::Distance => Vec::new(),
        }
    }

    fn ending(&self, cause: FailureCause) -> String {
        let game = self.trace.game;
        let jumps = self.trace.steps.len();
        let line = quoted(&self.line);
        if let Some(stop) = &self.stop {
            return stop.sentence(&format!("jump {}", jumps + 1));
        }
        match cause {
            FailureCause::OutOfJumps => format!(
                "After {} the searcher is at {}, and the bomb is at {}.",
                counted(jumps as u64, "jump"),
                self.trace.position(jumps),
                self.trace.bomb
            ),
            FailureCause::Outside => format!(
                "Jump {jumps}, {line}, is outside the building, where x runs from 0 to {} and y from 0 to {}.",
                game.size.width - 1,
                game.size.height - 1
            ),
            _ => format!(
                "Jump {} is {line}, but a jump is two whole numbers with one space between, as in \"3 7\". \
                 Anything else belongs on stderr.",
                jumps + 1
            ),
        }
    }

    /// The first jump to a window that the direction hints had ruled out.
    fn stray_jump(&self) -> Option<(usize, String)> {
        let mut knowledge = Knowledge::new(&self.trace.game);
        for (jump, &Step { hint, to, .. }) in (1..).zip(&self.trace.steps) {
            knowledge.hear(hint);
            if !self.trace.game.size.contains(to) {
                return None;
            }
            let rect = knowledge.rect()?;
            let axes = [("row", rect.top, rect.bottom, to.y), ("column", rect.left, rect.right, to.x)];
            for (line, first, last, at) in axes {
                if (first..=last).contains(&at) {
                    continue;
                }
                let possible = if first == last {
                    format!("{line} {first}")
                } else {
                    format!("{line}s {first} to {last}")
                };
                let sentence = format!(
                    "Jump {jump} goes to a window that the hints had ruled out: \
                     after {hint} the bomb is in {possible}, but you jumped to {line} {at}."
                );
                return Some((jump, sentence));
            }
            knowledge.land(to);
        }
        None
    }

    /// The first jump after which the limit could no longer be guaranteed.
    fn gamble(&self) -> Option<(usize, String)> {
        let limit = self.trace.game.limit;
        let par = self.trace.game.par()?;
        let jump = self.trace.first_gamble(limit).filter(|&jump| jump < limit as usize)?;
        if par > limit {
            let sentence = format!(
                "No solver can guarantee N = {limit} from this start, where par is {par}: \
                 only some ways to halve find this bomb in time, so try rounding the other way."
            );
            return Some((jump, sentence));
        }
        let (hint, after) = self.trace.knowledge(jump).hardest_outcome()?;
        let sentence = format!(
            "After jump {jump}, N = {limit} could no longer be guaranteed: the hint {hint} there leaves {}, \
             which can take {}.",
            counted(after.count(), "window"),
            counted(after.jumps_needed()?.into(), "more jump")
        );
        Some((jump, sentence))
    }

    /// The first jump that could tell nothing. Sound solvers make a few to get away from a wall, so
    /// the first that stands still is named too.
    fn wasted_jumps(&self) -> Vec<(usize, String)> {
        let mut knowledge = Knowledge::new(&self.trace.game);
        let mut wasted = Vec::new();
        let steps = &self.trace.steps;
        knowledge.hear(Hint::Unknown);
        for (jump, (step, next)) in (1..).zip(steps.iter().zip(steps.iter().skip(1))) {
            let from = knowledge.at;
            let windows = knowledge.count();
            if windows == 1 {
                break;
            }
            if step.to == from {
                let sentence = format!(
                    "Jump {jump} could tell nothing: it stands still at {from}, so the hint must be SAME."
                );
                wasted.push((jump, sentence));
                break;
            }
            knowledge.land(step.to);
            knowledge.hear(next.hint);
            if wasted.is_empty() && knowledge.count() == windows {
                let sentence = format!(
                    "Jump {jump} could tell nothing: from {from} to {}, all {} that were still possible give {}.",
                    step.to,
                    counted(windows, "window"),
                    next.hint
                );
                wasted.push((jump, sentence));
            }
        }
        wasted
    }

    fn windows_left(&self) -> String {
        let mut knowledge = Knowledge::new(&self.trace.game);
        for (jump, step) in (1..).zip(&self.trace.steps) {
            knowledge.hear(step.hint);
            if knowledge.count() == 1 {
                return format!(
                    "Before jump {jump} the hints had left only the bomb's window, but you jumped to {}.",
                    step.to
                );
            }
            knowledge.land(step.to);
        }
        format!("Before the last jump the hints still left {}.", counted(knowledge.count(), "window"))
    }
}
