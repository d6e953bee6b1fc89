//! Judges a search for the bomb, over CodinGame's protocol.

mod explain;
mod quick;
mod referee;
mod splits;
mod suites;
mod trials;
mod wanted_hints;

#[cfg(test)]
mod tests;

pub use referee::{Played, Referee};
pub use splits::{JumpSplit, Split};
pub use trials::BombTrial;

pub type BombSession = super::Session<Played>;
