//! Judges a rebuilder of mazes, over Code Jam's files.

mod answered;
mod compare;
mod trials;

#[cfg(test)]
mod tests;

pub use answered::Answered;
pub use compare::{WrongCase, compare};
pub use trials::MazeTrial;

use super::Suite;
use crate::maze::Maze;

pub type MazeSession = super::Session<Answered>;

impl MazeSession {
    pub fn new(seed: u64, suite: Suite, shrinks: bool) -> Self {
        Self::of(trials::groups(seed, suite), suite, shrinks)
    }

    /// The user's own `mazes`, at least one, in one file.
    pub fn given(mazes: Vec<Maze>, shrinks: bool) -> Self {
        Self::of(vec![trials::in_files("the given input".into(), mazes, usize::MAX)], Suite::Usual, shrinks)
    }
}
