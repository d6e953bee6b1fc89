//! What is kept with a game of the user's solver: which code played it, and where that stood at each jump.

use serde::{Deserialize, Serialize};

use super::code::CodeId;
use super::recording::{LineError, Recording};
use super::verdict::explain;
use crate::app::bomb::SolverNotes;
use crate::judge::bomb::Played;
use crate::judge::stderr;

/// Characters of debug output for a game, and as many of its jumps. With more, it could not be stored.
const MAX_KEPT: usize = 100_000;
/// About what JSON adds to a jump, to a variable and to a line of debug output, in characters.
const JUMP_OVERHEAD: usize = 30;
const VARIABLE_OVERHEAD: usize = 8;
const LINE_OVERHEAD: usize = 3;

/// How the user's code played a game. It is stored with that game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeTrace {
    pub code: CodeId,
    pub jumps: Vec<CodeAtJump>,
    pub error: Option<LineError>,
    /// For a lost game with distance hints, a sentence on how each jump split the possible windows.
    #[serde(default)]
    pub splits: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeAtJump {
    /// The line that printed the jump.
    pub line: Option<u32>,
    /// Each a name and a value. Only a game that an earlier release stored has any.
    pub variables: Vec<(String, String)>,
}

impl CodeTrace {
    /// About the characters that it takes to store.
    pub fn weight(&self) -> usize {
        let splits: usize = self.splits.iter().map(|sentence| sentence.len() + LINE_OVERHEAD).sum();
        splits + self.jumps.iter().map(CodeAtJump::weight).sum::<usize>()
    }
}

impl CodeAtJump {
    fn weight(&self) -> usize {
        let variables = self.variables.iter();
        JUMP_OVERHEAD
            + variables.map(|(name, value)| name.len() + value.len() + VARIABLE_OVERHEAD).sum::<usize>()
    }
}

/// What the bomb tab shows and stores beside a game that `code` played.
pub fn solver_notes(played: &Played, recording: &Recording, code: CodeId) -> SolverNotes {
    let jumps = recording.turns.iter().map(|turn| CodeAtJump { line: turn.line, variables: Vec::new() });
    let debug = recording.debug.iter().map(|text| stderr::excerpt(text));
    let debug_weight = |lines: &Vec<String>| {
        LINE_OVERHEAD + lines.iter().map(|line| line.len() + LINE_OVERHEAD).sum::<usize>()
    };
    SolverNotes {
        sentences: explain(played, recording),
        blamed_jump: played.blamed_jump(),
        debug: first_that_fit(debug, debug_weight),
        trace: Some(CodeTrace {
            code,
            jumps: first_that_fit(jumps, CodeAtJump::weight),
            error: recording.end.error(),
            splits: played.splits().iter().map(ToString::to_string).collect(),
        }),
    }
}

/// The first items whose weights add up to no more than [`MAX_KEPT`].
fn first_that_fit<T>(items: impl Iterator<Item = T>, weight: impl Fn(&T) -> usize) -> Vec<T> {
    let mut kept = Vec::new();
    let mut total = 0;
    for item in items {
        total += weight(&item);
        if total > MAX_KEPT {
            break;
        }
        kept.push(item);
    }
    kept
}
