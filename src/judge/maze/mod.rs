//! Judges a rebuilder of mazes, over Code Jam's files.

mod answered;
mod compare;
mod trials;

#[cfg(test)]
mod tests;

pub use answered::Answered;
pub use compare::{WrongCase, compare};
pub use trials::MazeTrial;

pub type MazeSession = super::Session<Answered>;
