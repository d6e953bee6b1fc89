//! Stands in for this whole module on a system that is not Unix.

#[allow(dead_code)]
mod args;

pub use args::JudgeCommand;

use super::Failure;

pub fn run(_: JudgeCommand) -> Result<(), Failure> {
    Err(Failure::usage("The judge needs a Unix system, for its pseudo-terminals. On Windows, run it in WSL."))
}
