//! Looks for a small change to a solver that makes it pass, without ever running it.
//!
//! A [`Search`] hands out changed programs with trials for them, and is told how each went. It offers a
//! [`Fix`] only after that very source has won all of the judge's trials, and new ones too.
//!
//! | Module | Its job |
//! | --- | --- |
//! | `code` | Reads a source of any language as tokens, statements and expressions |
//! | `changes` | Lists the changes that undo common slips, each with a cost |
//! | `draft` | Puts hundreds of changes into one source, so that they share one compile |
//! | `untried` | Chooses which changes to a source are tried next |
//! | `cases` | Chooses each puzzle's trials, and says how badly one was lost |
//! | `sample` | Orders the quick trials on which programs are compared |
//! | `search` | Plays changed programs until they fall behind, and builds on those that do better |
//! | `check` | Puts a likely fix to the whole judge |

mod cases;
mod changes;
mod check;
mod code;
mod draft;
mod offer;
mod sample;
mod search;
mod untried;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use cases::Fixable;
pub use offer::{Fix, Proof, no_fix_sentence};
pub use search::Search;

/// The environment variable from which a draft reads its switches. In Java it may be a system property.
pub const SWITCHES_VARIABLE: &str = "RECKON_SWITCHES";
/// A longer source is not searched, since a search could try only a small part of its changes.
pub const MAX_SOURCE_BYTES: usize = 50_000;

/// A source to be built and run.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub text: Arc<str>,
    /// Set if the text is a draft: many changes in one source, which is best built without optimising.
    /// This is then the value of [`SWITCHES_VARIABLE`], which turns one of the changes on.
    pub switches: Option<String>,
}

/// A program, and the trials that it is to play.
#[derive(Clone, Debug)]
pub struct Try<T> {
    pub program: Program,
    pub trials: Vec<T>,
    pub patience: Patience,
}

/// How long a program is waited for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Patience {
    /// A few times as long as a small trial takes, since many changes make a program hang.
    Short,
    /// As long as in a verdict.
    Usual,
}

#[derive(Clone, Debug)]
pub enum TryResult<A> {
    /// With all that the compiler said.
    NotBuilt { log: String },
    /// An attempt for each of the first few trials. Those that are left out are asked for again if they
    /// are needed. With no attempt at all, the program is given up.
    Played(Vec<A>),
}

impl Program {
    fn plain(text: Arc<str>) -> Self {
        Self { text, switches: None }
    }
}
