//! Plays a game of "Find the bomb" with a solver, and presents one that it lost.

use std::time::Instant;

use serde_json::{Value, json};

use super::args::{BombArgs, Common, FileNames, OneGame};
use super::output::FailureDetails;
use super::process::Process;
use super::program::{Dialogue, SolverProgram};
use super::puzzle::{Puzzle, RunOptions, SolverRun};
use super::{dialogue, shell};
use crate::bomb::{Game, Hints};
use crate::cli::Failure;
use crate::judge::bomb::{BombSession, BombTrial, JumpSplit, Played, Referee, Split};
use crate::judge::{Attempt, JudgeReport, limits};
use crate::{Fault, Point};

const ECHO: &str = "That is the first line of its input. Its stdout is a terminal here, and some libraries \
                    echo to one: give Node's readline no output, for example.";

pub struct BombPuzzle {
    args: BombArgs,
    /// The one game that the command line asks for, if it does.
    given: Option<BombTrial>,
}

impl BombPuzzle {
    pub fn new(args: BombArgs) -> Result<Self, Fault> {
        Ok(Self { given: given_trial(&args.game, args.hints)?, args })
    }

    fn talk(&self, process: &mut Process, trial: BombTrial, options: &RunOptions) -> Played {
        let mut referee = Referee::new(trial);
        let mut next_input = Some(referee.opening());
        let mut limit = limits::FIRST_JUMP;
        while let Some(input) = next_input.take() {
            let asked = Instant::now();
            process.streams.send(&input);
            match process.line(options.patience(self.args.timeout.unwrap_or(limit))) {
                Ok(line) => {
                    next_input = referee.hear_after(&line, asked.elapsed()).map(|hint| format!("{hint}\n"))
                }
                Err(stop) => referee.stop(stop),
            }
            limit = limits::LATER_JUMP;
        }
        referee.finish()
    }
}

impl Puzzle for BombPuzzle {
    type Attempt = Played;

    fn common(&self) -> &Common {
        &self.args.common
    }

    fn files(&self) -> FileNames {
        FileNames::default()
    }

    fn session(&self) -> BombSession {
        match self.given {
            Some(trial) => BombSession::only(trial),
            None => BombSession::new(self.args.hints, self.common().seed, self.common().suite()),
        }
    }

    fn play(
        &self,
        program: &SolverProgram,
        trial: &BombTrial,
        options: &RunOptions,
    ) -> Result<SolverRun<Played>, Failure> {
        let Dialogue { result: attempt, stderr, start } =
            program.converse(options, |process| self.talk(process, *trial, options))?;
        let advice = if is_echo(&attempt) { vec![ECHO.into()] } else { Vec::new() };
        Ok(SolverRun { attempt, stderr, advice, start })
    }

    fn details(
        &self,
        report: &JudgeReport<Played>,
        solver: &[String],
    ) -> Result<Option<FailureDetails>, Failure> {
        let Some(played) = &report.failure else { return Ok(None) };
        let trial = played.trial();
        let heading = match trial.game.hints {
            _ if self.given.is_some() => "The game",
            Hints::Direction => "The smallest game that it was seen to lose",
            Hints::Distance => "A game that it loses",
        };
        let mut game = vec![trial.to_string()];
        if let Some(larger) = &report.shrunk_from {
            game.push(format!("(shrunk from {})", larger.trial()));
        }
        game.push(String::new());
        game.extend(dialogue::table(played));
        let splits = played.splits();
        let mut json = game_json(played);
        json["splits"] = splits.iter().map(split_json).collect();
        Ok(Some(FailureDetails {
            sections: vec![
                (heading.into(), game),
                (
                    "How its jumps split the possible windows".into(),
                    splits.iter().map(JumpSplit::to_string).collect(),
                ),
            ],
            sentences: played.sentences(),
            json,
            rerun: shell::rerun(&options_for(trial), self.args.timeout, self.common(), solver),
        }))
    }

    fn suggestion(&self, report: &JudgeReport<Played>, text: &str) -> Option<String> {
        let hints = report.wanted_hints(text)?.name();
        Some(format!("It seems to be written for {hints} hints: try --hints {hints}."))
    }
}

fn given_trial(args: &OneGame, hints: Hints) -> Result<Option<BombTrial>, Fault> {
    let (Some(size), Some(start), Some(bomb)) = (args.size, args.start, args.bomb) else { return Ok(None) };
    let game = Game::new(size, start, hints)?;
    game.check_bomb(bomb)?;
    Ok(Some(BombTrial { game: game.with_limit(args.limit.unwrap_or(game.limit))?, bomb }))
}

/// Whether the solver's first jump is the first line of its input: the building's width and height.
fn is_echo(played: &Played) -> bool {
    let size = played.trace.game.size;
    played
        .trace
        .steps
        .first()
        .is_some_and(|step| step.to == Point::new(size.width as i32, size.height as i32))
}

/// The words of the command line that play just this game.
fn options_for(BombTrial { game, bomb }: BombTrial) -> String {
    let Game { size, start, hints, limit } = game;
    let mut options = format!(
        "bomb --size {}x{} --start {},{} --bomb {},{} --limit {limit}",
        size.width, size.height, start.x, start.y, bomb.x, bomb.y
    );
    if hints != Hints::Direction {
        options += &format!(" --hints {}", hints.name());
    }
    options
}

fn game_json(played: &Played) -> Value {
    let BombTrial { game, bomb } = played.trial();
    let turn = |(hint, answer)| json!({ "hint": format!("{hint}"), "answer": answer });
    json!({
        "hints": game.hints.name(),
        "size": [game.size.width, game.size.height],
        "start": [game.start.x, game.start.y],
        "bomb": [bomb.x, bomb.y],
        "limit": game.limit,
        "dialogue": played.dialogue().into_iter().map(turn).collect::<Value>(),
    })
}

fn split_json(split: &JumpSplit) -> Value {
    let parts = |Split { to, warmer, colder, same }| json!({ "to": [to.x, to.y], "warmer": warmer, "colder": colder, "same": same });
    json!({
        "jump": split.jump,
        "possible": split.possible,
        "made": parts(split.made),
        "better": split.better.map(parts),
    })
}
