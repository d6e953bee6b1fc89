//! `reckon judge`: runs someone's program for the core's sessions, and prints what they find.

mod args;
mod bomb;
mod compile;
mod driver;
mod files;
mod java;
mod languages;
mod maze;
mod output;
mod process;
mod program;
mod rows;
mod shell;
mod source;
mod supervisor;

pub use args::JudgeCommand;

use super::Failure;

pub fn run(command: JudgeCommand) -> Result<(), Failure> {
    match command {
        JudgeCommand::Bomb(args) => bomb::run(&args),
        JudgeCommand::Maze(args) => maze::run(&args),
    }
}
