//! `reckon judge`: runs someone's program for the core's sessions, and prints what they find.

mod args;
mod bomb;
mod class;
mod compile;
mod control;
mod dialogue;
mod driver;
mod files;
mod fix;
mod folders;
mod java;
mod maze;
mod neighbours;
mod output;
mod process;
mod program;
mod puzzle;
mod recipes;
mod rows;
mod shell;
mod source;
mod streams;
mod supervisor;
mod table;
mod warm;

use std::sync::Arc;

use indicatif::ProgressBar;

pub use args::JudgeCommand;
use driver::FirstFailure;
use output::Judgement;
use program::SolverProgram;
use puzzle::Puzzle;
use supervisor::Supervisor;

use super::{Failure, progress};
use crate::judge::{Attempt, Language, Session};

pub fn run(command: JudgeCommand) -> Result<(), Failure> {
    match command {
        JudgeCommand::Bomb(args) => judge(&bomb::BombPuzzle::new(args)?),
        JudgeCommand::Maze(args) => judge(&maze::MazePuzzle::new(args)?),
    }
}

fn judge(puzzle: &impl Puzzle) -> Result<(), Failure> {
    let args = puzzle.common();
    if class::is_asked_for(args) {
        if args.fix {
            return Err(Failure::usage("--fix takes one source file, and no folder."));
        }
        return class::mark(puzzle);
    }
    let second_source = note_on_second_source(&args.command)?;
    let supervisor = Arc::new(Supervisor::new()?);
    let judgement = supervisor.watch(|| judge_one(puzzle, second_source, &supervisor))??;
    let written = if args.json {
        output::print_json(&judgement.json)
    } else if args.csv {
        table::print_csv(std::slice::from_ref(&judgement.row), args)
    } else {
        output::print_text(&judgement.text)
    };
    Failure::after(written, judgement.row.has_passed())
}

/// Builds the command line's solver if it needs that, and plays a whole session with it.
fn judge_one(
    puzzle: &impl Puzzle,
    note: Option<String>,
    supervisor: &Arc<Supervisor>,
) -> Result<Judgement, Failure> {
    let args = puzzle.common();
    let mut session = puzzle.session();
    let bar = progress_bar(&session, "building");
    let program = match SolverProgram::prepare(&args.command, &puzzle.files(), supervisor)? {
        Ok(program) => program,
        Err(error) => return Ok(Judgement::of_compile_error(&error, &args.command[0], args)),
    };
    let mut facts = driver::drive(&mut session, puzzle, &program, &bar, FirstFailure::Announced)?;
    facts.notes.extend(note);
    bar.finish_and_clear();
    let mut judgement = Judgement::of(puzzle, session.report(), facts, &args.command)?;
    if args.fix
        && let Some(failure) = &session.report().failure
    {
        fix::add_to(&mut judgement, puzzle, &program, failure)?;
    }
    Ok(judgement)
}

fn progress_bar<A: Attempt>(session: &Session<A>, message: &str) -> ProgressBar {
    let bar = progress::bar(session.progress().total as u64, A::CASE).with_message(message.to_owned());
    bar.tick();
    bar
}

/// Two source files in a row are most likely two solvers, and a verdict on the first alone would mislead.
/// So that is refused, unless `--` or a shell script shows that the second is meant as an argument.
fn note_on_second_source(words: &[String]) -> Result<Option<String>, Failure> {
    let Some(language) = source::language_of(&words[0]) else { return Ok(None) };
    let Some(second) = words[1..].iter().find(|word| source::language_of(word).is_some()) else {
        return Ok(None);
    };
    let [first, second] = [&words[0], second].map(|word| shell::quote(word));
    if language == Language::Bash || std::env::args_os().any(|word| word == "--") {
        return Ok(Some(format!(
            "{second} was not judged: it was taken for an argument of {first}. To judge both, give --each."
        )));
    }
    Err(Failure::Usage(format!(
        "{second} would not be judged, but taken for an argument of {first}. To judge each file, give --each. \
         If it is an argument, put -- before {first}."
    )))
}
