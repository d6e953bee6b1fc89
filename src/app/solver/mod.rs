//! "Your solver", on both tabs: the user's code, and the runs that judge it.
//!
//! The code itself runs in the page's workers, which are handed a [`SolverJob`] at a time and send
//! back recordings. The judge replays those here, so a solver that hangs takes nothing with it.

mod code;
mod coverage;
mod detect;
mod event;
mod job;
mod judging;
mod language;
mod recording;
mod run;
mod saved;
mod state;
mod survey;
mod tabs;
mod trace;
mod update;
mod verdict;
mod view;

#[cfg(test)]
mod tests;

pub use event::SolverEvent;
pub use job::SolverJob;
pub use state::SolverPanel;
pub use tabs::{GivenMaze, Tabs, read_mazes};
pub use trace::CodeTrace;
pub use view::SolverView;
