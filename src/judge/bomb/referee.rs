//! One game, line by line.

use std::time::Duration;

use super::BombTrial;
use crate::Point;
use crate::bomb::{Game, Hint, Outcome, Trace};
use crate::judge::diagnoses::{self, Diagnosis};
use crate::judge::{Attempt, FailureCause, JumpTime, Stop};
use crate::link::{self, BombLink, EarlyLoss};

/// A coordinate past this is recorded as this. It is far outside any building, and safe to square.
const FARTHEST: i32 = 1_000_000_000;

pub struct Referee {
    /// The game so far.
    played: Played,
}

/// A game that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub trace: Trace,
    /// None if the bomb was found.
    pub fault: Option<FailureCause>,
    /// The last line that was heard.
    pub(super) line: String,
    pub(super) stop: Option<Stop>,
    /// The longest wait for a jump but the first, and that jump.
    slowest: Option<(Duration, usize)>,
}

impl Referee {
    pub fn new(trial: BombTrial) -> Self {
        let trace = Trace { game: trial.game, bomb: trial.bomb, steps: Vec::new() };
        Self { played: Played { trace, fault: None, line: String::new(), stop: None, slowest: None } }
    }

    /// The first four lines of the solver's input, each with its newline. The last is the first hint.
    pub fn opening(&self) -> String {
        let BombTrial { game, bomb } = self.played.trial();
        let hint = game.hints.give(None, game.start, bomb).unwrap_or(Hint::Unknown);
        let Game { size, start, limit, .. } = game;
        format!("{} {}\n{limit}\n{} {}\n{hint}\n", size.width, size.height, start.x, start.y)
    }

    /// Takes a line of the solver's output, and gives the next hint; none once the game is over.
    pub fn hear(&mut self, line: &str) -> Option<Hint> {
        self.awaited()?;
        let played = &mut self.played;
        line.trim_ascii_end().clone_into(&mut played.line);
        played.fault = match read_jump(&played.line) {
            None => Some(FailureCause::Unreadable),
            Some(window) => {
                played.trace.jump(window);
                match played.trace.outcome() {
                    None | Some(Outcome::Found) => None,
                    Some(Outcome::OutOfJumps) => Some(FailureCause::OutOfJumps),
                    Some(Outcome::Outside) => Some(FailureCause::Outside),
                }
            }
        };
        self.awaited()
    }

    /// As [`Self::hear`], for a line that came `time` after its hint.
    pub fn hear_after(&mut self, line: &str, time: Duration) -> Option<Hint> {
        let jump = self.played.trace.steps.len() + 1;
        if jump > 1 && self.awaited().is_some() {
            self.played.slowest = self.played.slowest.max(Some((time, jump)));
        }
        self.hear(line)
    }

    /// Ends the game against the solver, unless it is over already.
    pub fn stop(&mut self, stop: Stop) {
        if self.awaited().is_some() {
            self.played.fault = Some(stop.cause());
            self.played.stop = Some(stop);
        }
    }

    /// A game that is not over counts as one that the solver ended.
    pub fn finish(mut self) -> Played {
        self.stop(Stop::Ended);
        self.played
    }

    /// The hint that the solver has yet to answer.
    fn awaited(&self) -> Option<Hint> {
        self.played.trace.next_hint().filter(|_| self.played.fault.is_none())
    }
}

/// Two whole numbers with one space between them, and nothing else.
fn read_jump(line: &str) -> Option<Point> {
    let (x, y) = line.split_once(' ')?;
    Some(Point::new(read_coordinate(x)?, read_coordinate(y)?))
}

fn read_coordinate(word: &str) -> Option<i32> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let distance = digits.parse().unwrap_or(FARTHEST).min(FARTHEST);
    Some(if word.starts_with('-') { -distance } else { distance })
}

impl Played {
    /// The link that shows this game.
    pub fn replay(&self) -> BombLink {
        let early_loss = self.fault.filter(|_| self.trace.steps.is_empty()).map(|cause| match cause {
            FailureCause::Crash => EarlyLoss::Crash,
            FailureCause::EndedEarly => EarlyLoss::Ended,
            FailureCause::NoAnswer => EarlyLoss::Silent,
            _ => EarlyLoss::Unreadable,
        });
        BombLink { early_loss, ..BombLink::replaying(&self.trace) }
    }

    pub fn trial(&self) -> BombTrial {
        BombTrial { game: self.trace.game, bomb: self.trace.bomb }
    }

    /// Each hint and the line that answered it, if one did.
    pub fn dialogue(&self) -> Vec<(Hint, Option<String>)> {
        let mut turns = Vec::new();
        for step in &self.trace.steps {
            turns.push((step.hint, Some(format!("{} {}", step.to.x, step.to.y))));
        }
        if let Some(hint) = self.trace.next_hint() {
            turns.push((hint, None));
        }
        // The last line may be no jump, or one too far for a number, so it is given as it was written.
        if self.stop.is_none()
            && let Some((_, answer)) = turns.last_mut()
        {
            *answer = Some(self.line.clone());
        }
        turns
    }
}

impl Attempt for Played {
    type Trial = BombTrial;
    const RUN: &str = "game";
    const CASE: &str = "game";

    fn cases(_: &BombTrial) -> usize {
        1
    }

    fn fault(&self) -> Option<FailureCause> {
        self.fault
    }

    fn losses(&self) -> Vec<FailureCause> {
        self.fault.into_iter().collect()
    }

    fn example_of(&self, cause: FailureCause) -> Option<Self> {
        (self.fault == Some(cause)).then(|| self.clone())
    }

    fn diagnoses(all: &[Self]) -> Vec<Diagnosis> {
        diagnoses::of_games(all)
    }

    fn sentences(&self) -> Vec<String> {
        self.explain()
    }

    fn link(&self) -> Option<String> {
        Some(self.replay().write()).filter(|fragment| fragment.len() <= link::MAX_LENGTH)
    }

    fn slowest_jump(&self) -> Option<JumpTime> {
        self.slowest.map(|(time, jump)| JumpTime { time, jump, game: self.trial().to_string() })
    }

    fn is_costly(&self) -> bool {
        self.stop.as_ref().is_some_and(Stop::is_costly)
    }

    fn never_began(&self) -> bool {
        self.trace.steps.is_empty() && matches!(self.stop, Some(Stop::Crash(_) | Stop::Ended))
    }

    fn weight(&self) -> u64 {
        self.trace.game.size.area()
    }

    fn smaller(&self) -> Vec<BombTrial> {
        self.trial().smaller()
    }
}
