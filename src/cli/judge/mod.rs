//! `reckon judge`: runs someone's program for the core's sessions, and prints what they find.

#![cfg_attr(not(unix), allow(dead_code))]

mod args;
#[cfg(unix)]
mod bomb;
#[cfg(unix)]
mod compile;
#[cfg(unix)]
mod driver;
#[cfg(unix)]
mod files;
#[cfg(unix)]
mod java;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod maze;
#[cfg(unix)]
mod output;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod program;
#[cfg(unix)]
mod rows;
#[cfg(unix)]
mod shell;
#[cfg(unix)]
mod source;
#[cfg(unix)]
mod supervisor;

pub use args::JudgeCommand;

use super::Failure;

#[cfg(unix)]
pub fn run(command: JudgeCommand) -> Result<(), Failure> {
    match command {
        JudgeCommand::Bomb(args) => bomb::run(&args),
        JudgeCommand::Maze(args) => maze::run(&args),
    }
}

#[cfg(not(unix))]
pub fn run(_: JudgeCommand) -> Result<(), Failure> {
    Err(Failure::usage("The judge needs a Unix system, for its pseudo-terminals. On Windows, run it in WSL."))
}
