//! "Your solver", on both tabs: the user's code, and the runs that judge it.
//!
//! The code itself runs in the page's workers, which are handed a [`SolverJob`] at a time and send
//! back recordings. The judge replays those here, so a solver that hangs takes nothing with it.
//!
//! [`SolverPanel`] leads each event to one of its parts, and each part owns its state:
//!
//! | Part       | Owns                                                               |
//! | ---------- | ------------------------------------------------------------------ |
//! | `editor`   | The code in all its versions, and its language                     |
//! | `workers`  | The one job that is under way, and the runtimes that the site has  |
//! | `run`      | The games or mazes of a press of Run, until all are played         |
//! | `verdict`  | What came of each run                                              |
//! | `fix`      | The search for a fix after a failed verdict, and what it found     |
//! | `way_back` | The user's own game or maze, while the judge's stands in its place |
//! | `steps`    | A run that was recorded line by line, and the cursor in it         |
//! | `class`    | Several sources that were dropped together, and their marks        |

mod class;
mod code;
mod editor;
mod event;
mod fix;
mod job;
mod judging;
mod language;
mod panel;
mod picture;
mod recording;
mod run;
mod running;
mod saved;
mod steps;
mod survey;
mod tabs;
mod trace;
mod verdict;
mod versions;
mod view;
mod way_back;
mod workers;

#[cfg(test)]
pub mod tests;

pub use event::SolverEvent;
pub use job::SolverJob;
pub use panel::SolverPanel;
pub use picture::{MazeComparison, PrintedRoom};
pub use steps::PinnedShapes;
pub use tabs::{GivenMaze, Screen, Tabs, read_mazes};
pub use trace::CodeTrace;
pub use view::SolverView;
