use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::args::{BombArgs, Common, FileNames, OneGame};
use super::driver::{SolverRun, TrialRunner, drive};
use super::output::{self, FailureDetails};
use super::process::{Process, StdoutKind};
use super::program::RunFolder;
use super::shell;
use crate::bomb::{Game, Hints};
use crate::cli::Failure;
use crate::judge::Attempt;
use crate::judge::bomb::{BombSession, BombTrial, Played, Referee};
use crate::words::{counted, quoted};
use crate::{Fault, Point, link};

const FIRST_JUMP: Duration = Duration::from_secs(6);
const LATER_JUMP: Duration = Duration::from_secs(2);
const ECHO: &str = "That is the first line of its input. Its stdout is a terminal here, and some libraries \
                    echo to one: give Node's readline no output, for example.";
/// The turns shown at each end of a long dialogue.
const SHOWN_TURNS: usize = 50;

pub fn run(args: &BombArgs) -> Result<(), Failure> {
    let mut session = match given_trial(&args.game, args.hints)? {
        Some(trial) => BombSession::only(trial),
        None => BombSession::new(args.hints, args.common.seed, args.common.suite()),
    };
    let mut facts = drive(&mut session, args)?;
    let report = session.report();
    facts.notes.extend(
        report
            .wanted_hints(&format!("{}{}", facts.source, facts.stderr))
            .map(|hints| format!("It seems to be written for {0} hints: try --hints {0}.", hints.name())),
    );
    let details = report.failure.as_ref().map(|played| details(played, report.shrunk_from.as_ref(), args));
    output::finish(report, details, &facts, &args.common)
}

fn given_trial(args: &OneGame, hints: Hints) -> Result<Option<BombTrial>, Fault> {
    let (Some(size), Some(start), Some(bomb)) = (args.size, args.start, args.bomb) else { return Ok(None) };
    let game = Game::new(size, start, hints)?;
    game.check_bomb(bomb)?;
    Ok(Some(BombTrial { game: game.with_limit(args.limit.unwrap_or(game.limit))?, bomb }))
}

impl TrialRunner for BombArgs {
    type Attempt = Played;

    fn common(&self) -> &Common {
        &self.common
    }

    fn files(&self) -> &FileNames {
        &FileNames { reads: None, writes: None }
    }

    fn stdout(&self) -> StdoutKind {
        StdoutKind::Terminal
    }

    fn play<'a>(
        &self,
        &trial: &BombTrial,
        _: Option<&RunFolder>,
        start: impl FnOnce() -> Result<Process<'a>, Failure>,
    ) -> Result<SolverRun<Played>, Failure> {
        let (mut process, mut referee) = (start()?, Referee::new(trial));
        let (mut next, mut time) = (Some(referee.opening()), FIRST_JUMP);
        while let Some(text) = next.take() {
            let asked = Instant::now();
            process.send(&text);
            match process.line(self.timeout.unwrap_or(time)) {
                Ok(line) => next = referee.hear_after(&line, asked.elapsed()).map(|hint| format!("{hint}\n")),
                Err(stop) => referee.stop(stop),
            }
            time = LATER_JUMP;
        }
        let (attempt, size) = (referee.finish(), trial.game.size);
        let is_echo = attempt
            .trace
            .steps
            .first()
            .is_some_and(|step| step.to == Point::new(size.width as i32, size.height as i32));
        Ok(SolverRun {
            attempt,
            stderr: process.finish(),
            advice: is_echo.then(|| ECHO.into()).into_iter().collect(),
        })
    }
}

fn details(played: &Played, shrunk_from: Option<&Played>, args: &BombArgs) -> FailureDetails {
    let trial @ BombTrial { game: Game { size, start, hints, limit }, bomb } = played.trial();
    let heading = match hints {
        _ if args.game.size.is_some() => "The game",
        Hints::Direction => "The smallest game that it was seen to lose",
        Hints::Distance => "A game that it loses",
    };
    let mut game = vec![trial.to_string()];
    game.extend(shrunk_from.map(|larger| format!("(shrunk from {})", larger.trial())));
    game.push(String::new());
    game.extend(dialogue(played));

    let mut options = format!(
        "bomb --size {}x{} --start {},{} --bomb {},{} --limit {limit}",
        size.width, size.height, start.x, start.y, bomb.x, bomb.y
    );
    if hints != Hints::Direction {
        options += &format!(" --hints {}", hints.name());
    }
    let pair = |point: Point| [point.x, point.y];
    let turn = |(hint, answer)| json!({ "hint": format!("{hint}"), "answer": answer });
    FailureDetails {
        sections: vec![(heading.into(), game)],
        sentences: played.sentences(),
        json: json!({
            "hints": hints.name(),
            "size": [size.width, size.height],
            "start": pair(start),
            "bomb": pair(bomb),
            "limit": limit,
            "dialogue": played.dialogue().into_iter().map(turn).collect::<Value>(),
        }),
        rerun: shell::rerun(&options, args.timeout, &args.common),
        fragment: Some(link::bomb_replay(&played.trace)),
    }
}

/// What the solver read, beside what it wrote.
fn dialogue(played: &Played) -> Vec<String> {
    let row = |jump: &str, read: &str, wrote: &str| format!("{jump:>4}  {read:<11}  {wrote}");
    let mut rows = vec![row("jump", "it read", "it wrote")];
    rows.extend(Referee::new(played.trial()).opening().lines().take(3).map(|line| row("", line, "")));
    let (turns, blamed) = (played.dialogue(), played.blamed_jump());
    let hidden = SHOWN_TURNS + 1..turns.len().saturating_sub(SHOWN_TURNS);
    for (jump, (hint, answer)) in (1..).zip(turns) {
        let wrote = match answer {
            None => "(nothing)".into(),
            Some(line) if played.trace.steps.len() < jump => quoted(&line),
            Some(line) => line,
        };
        let mark = if Some(jump) == blamed { "<- here" } else { "" };
        if !hidden.contains(&jump) {
            rows.push(row(&jump.to_string(), &hint.to_string(), &format!("{wrote:<9}  {mark}")));
        } else if jump == hidden.start {
            rows.push(format!("      ({} left out)", counted(hidden.len() as u64, "jump")));
        }
    }
    rows
}
