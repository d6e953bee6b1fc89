//! The `reckon` command. Results go to stdout, and everything else to stderr.

mod bomb_solve;
mod bomb_survey;
mod failure;
mod input;
#[cfg_attr(not(unix), path = "judge/unsupported.rs")]
mod judge;
#[cfg(unix)]
mod mapped;
mod maze_convert;
mod maze_generate;
mod maze_solve;
mod names;
mod progress;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use failure::Failure;

/// Solve, survey and judge two puzzles: find the bomb, and rebuild the maze
#[derive(Parser)]
#[command(name = "reckon", version, propagate_version = true)]
enum Command {
    /// Find the bomb (CodinGame's Shadows of the Knight)
    #[command(subcommand)]
    Bomb(BombCommand),
    /// Rebuild the maze (Code Jam's Always Turn Left)
    #[command(subcommand)]
    Maze(MazeCommand),
    /// Judge any program that solves one of the puzzles
    #[command(subcommand)]
    Judge(judge::JudgeCommand),
    /// Print a script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
enum BombCommand {
    Solve(bomb_solve::BombSolveArgs),
    Survey(bomb_survey::SurveyArgs),
}

#[derive(Subcommand)]
enum MazeCommand {
    Solve(maze_solve::MazeSolveArgs),
    Generate(maze_generate::GenerateArgs),
    Convert(maze_convert::ConvertArgs),
}

pub fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Bomb(BombCommand::Solve(args)) => bomb_solve::run(args),
        Command::Bomb(BombCommand::Survey(args)) => bomb_survey::run(args),
        Command::Maze(MazeCommand::Solve(args)) => maze_solve::run(args),
        Command::Maze(MazeCommand::Generate(args)) => maze_generate::run(args),
        Command::Maze(MazeCommand::Convert(args)) => maze_convert::run(args),
        Command::Judge(command) => judge::run(command),
        Command::Completions { shell } => completions(shell),
    };
    result.map_or_else(Failure::exit, |()| ExitCode::SUCCESS)
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // Through a buffer, since the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "reckon", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
