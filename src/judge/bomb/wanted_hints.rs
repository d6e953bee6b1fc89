//! Notices a solver that was written for the other episode.

use super::Played;
use crate::bomb::Hints;
use crate::judge::JudgeReport;

impl JudgeReport<Played> {
    /// The hints that the solver seems to want, if they are not those that it was given: it wins a game
    /// with them, or its `text` names them. That is its source or its stderr, where they are known.
    pub fn wanted_hints(&self, text: &str) -> Option<Hints> {
        let given = self.failure.as_ref()?.trace.game.hints;
        if let Some(probe) = &self.won_probe {
            return Some(probe.trace.game.hints);
        }
        let names_distance = text.contains("WARMER") || text.contains("COLDER");
        let wants_distance = given == Hints::Direction && names_distance && self.loses_most_of_first_group();
        wants_distance.then_some(Hints::Distance)
    }
}
