//! Find the bomb: land on one hidden window of a building, guided by a hint after each jump.
//!
//! ```
//! use dead_reckoning::bomb::{Game, Hint, Hints, Solver, Strategy};
//! use dead_reckoning::{Point, Size};
//!
//! let game = Game::new(Size::new(4, 8), Point::new(2, 3), Hints::Direction)?;
//! let mut solver = Solver::new(Strategy::Bisect, game)?;
//! assert_eq!(solver.jump(Hint::DownRight)?, Point::new(3, 5));
//! assert_eq!(solver.jump(Hint::Down)?, Point::new(3, 6));
//! # Ok::<(), dead_reckoning::Fault>(())
//! ```

mod distance;
mod game;
mod hint;
mod knowledge;
mod linear;
pub(crate) mod official;
mod probe;
pub(crate) mod pseudocode;
mod rectangles;
mod rows;
mod solver;
mod strategy;
mod survey;
mod trace;

#[cfg(test)]
mod tests;

pub(crate) use distance::halving_jumps;
pub use game::Game;
pub(crate) use game::bit_length;
pub use hint::{Hint, Hints};
pub(crate) use knowledge::Knowledge;
pub(crate) use probe::Probe;
pub use solver::Solver;
pub use strategy::Strategy;
pub(crate) use survey::Surveyor;
pub use survey::{Survey, survey};
pub(crate) use trace::{Outcome, Step, Trace};
