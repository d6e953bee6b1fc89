//! Judges someone else's solver, without ever running it.
//!
//! A [`Session`] hands out trials and is told how each went. Whoever drives it, with processes in a
//! terminal or a worker on the page, gets the same verdict in the same words.

pub mod bomb;
pub mod maze;

mod cause;
mod report;
mod session;

pub use cause::{FailureCause, Stop};
pub use report::{GroupTally, JudgeReport};
pub use session::{Attempt, Group, Progress, Session};

/// Picks the seeded trials, so that the terminal and the page play the same ones.
pub const DEFAULT_SEED: u64 = 0;
