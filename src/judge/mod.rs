//! Judges someone else's solver, without ever running it.
//!
//! A [`Session`] hands out trials and is told how each went. Whoever drives it, with processes in a
//! terminal or a worker on the page, gets the same verdict in the same words.

pub mod bomb;
pub mod diagnoses;
pub mod fix;
pub mod limits;
pub mod marking;
pub mod maze;
pub mod stderr;

mod attempt;
mod cause;
mod language;
mod notes;
mod replay;
mod report;
mod session;
mod tally;

pub use attempt::{Attempt, JumpTime};
pub use cause::{FailureCause, Stop};
pub use language::Language;
pub use notes::Unrepeated;
pub use replay::Conditions;
pub use report::{JudgeReport, Suite};
pub use session::{Group, Session};
pub use tally::GroupTally;

/// Picks the seeded trials, so that the terminal and the page play the same ones.
pub const DEFAULT_SEED: u64 = 0;
