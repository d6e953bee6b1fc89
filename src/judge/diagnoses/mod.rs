//! Names a mistake of design from a solver's outputs alone, and so in any language.
//!
//! Each row of the table has a test over all that was played. A mistake is named only if nothing
//! that was played contradicts it, and several losses show it.

mod games;
mod mazes;
mod table;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::table::{Mistake, Test};
use super::bomb::Played;
use super::maze::Answered;
use crate::bomb::Hints;

/// One or two losses can fit a mistake by chance.
const MIN_EXAMPLES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Diagnosis {
    /// The name that scripts rely on, such as `one-at-a-time`.
    pub kind: String,
    /// What the runs have shown.
    pub sentence: String,
    /// What to do next.
    pub advice: String,
    /// The part of a lesson that explains it, from its `#` on.
    pub lesson: String,
}

pub fn of_games(games: &[Played]) -> Vec<Diagnosis> {
    let Some(hints) = games.first().map(|played| played.trace.game.hints) else { return Vec::new() };
    diagnoses(|mistake| match mistake.test {
        Test::Direction(holds) if hints == Hints::Direction => holds(games),
        Test::Distance(holds) if hints == Hints::Distance => holds(games),
        _ => false,
    })
}

pub fn of_mazes(files: &[Answered]) -> Vec<Diagnosis> {
    diagnoses(|mistake| match mistake.test {
        Test::Maze(variants) => variants.iter().any(|&variant| mazes::is_always_printed(files, variant)),
        _ => false,
    })
}

fn diagnoses(holds: impl Fn(&Mistake) -> bool) -> Vec<Diagnosis> {
    let diagnosis = |mistake: &Mistake| Diagnosis {
        kind: mistake.kind.into(),
        sentence: mistake.sentence.into(),
        advice: mistake.advice.into(),
        lesson: mistake.lesson.into(),
    };
    table::MISTAKES.iter().filter(|mistake| holds(mistake)).map(diagnosis).collect()
}
