//! The judge, for a solver that the user pasted.
//!
//! A worker runs the solver against a [`Dialogue`] and sends back what it printed. The page may
//! have to kill that worker, so the [`Judge`] stays on the page and hears each game again.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::heat::Grid;
use super::histogram::Summary;
use super::setup::Setup;
use crate::Point;
use crate::bomb::{Probe, Survey};
use crate::grid::Rect;
use crate::judge::bomb::{BombSession, BombTrial, Played, Referee};
use crate::judge::{DEFAULT_SEED, Stop, Suite};
use crate::link::{BombLink, Mode};
use crate::web::{Js, send, send_all};

/// The heat map of someone's own solver plays about this many games at most.
const MAX_HEAT_GAMES: u64 = 10_000;

fn trial(setup: &Ts<Setup>) -> Js<BombTrial> {
    let link = Setup::read(setup)?;
    Ok(BombTrial { game: link.game, bomb: link.bomb.ok_or_else(|| JsError::new("Hide the bomb first."))? })
}

#[wasm_bindgen]
pub struct Dialogue(Referee);

#[wasm_bindgen]
impl Dialogue {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Ts<Setup>) -> Js<Dialogue> {
        Ok(Self(Referee::new(trial(setup)?)))
    }

    pub fn opening(&self) -> String {
        self.0.opening()
    }

    /// The next hint; none once the game is over.
    pub fn hear(&mut self, line: &str) -> Option<String> {
        self.0.hear(line).map(|hint| hint.to_string())
    }
}

/// All that a solver did in one game.
#[derive(Deserialize, Tsify)]
pub struct Transcript {
    lines: Vec<String>,
    #[tsify(type = "'ended' | 'crash' | 'silent'")]
    end: String,
    /// What it crashed with.
    error: String,
}

fn replay(trial: BombTrial, transcript: &Ts<Transcript>) -> Js<Played> {
    let (transcript, mut referee) = (transcript.to_rust()?, Referee::new(trial));
    for line in &transcript.lines {
        referee.hear(line);
    }
    referee.stop(match &transcript.end[..] {
        "crash" => Stop::Crash(transcript.error),
        "silent" => Stop::Silent,
        _ => Stop::Ended,
    });
    Ok(referee.finish())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Ruling {
    /// Replays the game.
    setup: Setup,
    /// Why it was lost; none if it was won.
    sentences: Vec<String>,
    blamed_jump: Option<usize>,
}

impl Ruling {
    fn of(played: &Played) -> Self {
        let setup = Setup::of(&BombLink::replaying(&played.trace));
        Self { setup, sentences: played.sentences(), blamed_jump: played.blamed_jump() }
    }
}

#[wasm_bindgen]
pub fn rule(setup: &Ts<Setup>, transcript: &Ts<Transcript>) -> Js<Ts<Ruling>> {
    send(&Ruling::of(&replay(trial(setup)?, transcript)?))
}

/// A link holds only a solver's jumps. If they stop short, it cannot tell why.
#[wasm_bindgen(js_name = explainReplay)]
pub fn explain_replay(setup: &Ts<Setup>) -> Js<Ts<Ruling>> {
    let mut referee = Referee::new(trial(setup)?);
    for Point { x, y } in Setup::read(setup)?.jumps {
        referee.hear(&format!("{x} {y}"));
    }
    let played = referee.finish();
    let mut ruling = Ruling::of(&played);
    if played.trace.outcome().is_none() {
        let has_jumped = !played.trace.steps.is_empty();
        ruling.sentences =
            has_jumped.then(|| "The solver made no more jumps than these.".into()).into_iter().collect();
    }
    send(&ruling)
}

#[derive(Serialize, Tsify)]
pub struct Verdict {
    sentence: String,
    groups: Vec<GroupLine>,
    failure: Option<Ruling>,
    /// From 0 to 1.
    progress: f64,
}

#[derive(Serialize, Tsify)]
pub struct GroupLine {
    name: String,
    summary: String,
    #[tsify(type = "'passed' | 'failed' | 'open'")]
    state: &'static str,
}

#[wasm_bindgen]
pub struct Judge(BombSession);

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new(hints: &str) -> Js<Judge> {
        Ok(Self(BombSession::new(hints.parse()?, DEFAULT_SEED, Suite::Usual)))
    }

    /// The games to play next; none once the verdict is final.
    pub fn batch(&self) -> Js<Vec<Ts<Setup>>> {
        let trials = self.0.next_batch().into_iter();
        send_all(trials.map(|trial| Setup::of(&BombLink::new(trial.game, Mode::Replay, trial.bomb))))
    }

    /// Takes the transcripts of the batch, or of its first few games.
    pub fn record(&mut self, transcripts: Vec<Ts<Transcript>>) -> Js<()> {
        let games = self.0.next_batch().into_iter().zip(&transcripts);
        self.0.record(games.map(|(trial, transcript)| replay(trial, transcript)).collect::<Js<_>>()?);
        Ok(())
    }

    pub fn verdict(&self) -> Js<Ts<Verdict>> {
        let (report, progress) = (self.0.report(), self.0.progress());
        let groups = report.groups.iter().map(|group| GroupLine {
            name: group.name.clone(),
            summary: group.summary(),
            state: match group.lost() {
                0 if group.played == group.total => "passed",
                0 => "open",
                _ => "failed",
            },
        });
        send(&Verdict {
            sentence: report.verdict(),
            groups: groups.collect(),
            failure: report.failure.as_ref().map(Ruling::of),
            progress: progress.done as f64 / progress.total as f64,
        })
    }
}

/// The heat map of someone's own solver, filled in one game at a time.
#[wasm_bindgen]
pub struct SolverSurvey {
    /// With the start's window among them, which is skipped.
    trials: Vec<BombTrial>,
    grid: Grid,
    jumps: Vec<u32>,
    survey: Survey,
}

#[wasm_bindgen]
impl SolverSurvey {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Ts<Setup>) -> Js<SolverSurvey> {
        let game = Setup::read(setup)?.game;
        let blocks = |step: u32| {
            u64::from(game.size.width.div_ceil(step)) * u64::from(game.size.height.div_ceil(step))
        };
        let step = (1..).find(|&step| blocks(step) <= MAX_HEAT_GAMES).unwrap_or(1);
        let grid = Grid::over(Rect::covering(game.size), [step as i32; 2]);
        let trials = grid.windows().map(|bomb| BombTrial { game, bomb }).collect();
        Ok(Self {
            trials,
            grid,
            jumps: Vec::new(),
            survey: Survey { is_sample: step > 1, ..Survey::default() },
        })
    }

    /// The next few games to play.
    pub fn batch(&self) -> Js<Vec<Ts<Setup>>> {
        let trials = self.waiting().take(200);
        send_all(trials.map(|(_, trial)| Setup::of(&BombLink::new(trial.game, Mode::Replay, trial.bomb))))
    }

    pub fn record(&mut self, transcripts: Vec<Ts<Transcript>>) -> Js<()> {
        for transcript in &transcripts {
            let Some((index, trial)) = self.waiting().next() else { break };
            let played = replay(trial, transcript)?;
            let jumps = played.fault.is_none().then_some(played.trace.steps.len() as u32);
            self.survey.record(trial.bomb, jumps, 1);
            self.jumps.resize(index, 0);
            self.jumps.push(jumps.unwrap_or(Probe::NEVER));
        }
        Ok(())
    }

    pub fn grid(&self) -> Js<Ts<Grid>> {
        send(&self.grid)
    }

    pub fn jumps(&self) -> Vec<u32> {
        self.jumps.clone()
    }

    pub fn summary(&self) -> Js<Ts<Summary>> {
        send(&Summary::of(
            &self.survey,
            self.trials[0].game,
            self.survey.bombs() + self.waiting().count() as u64,
        ))
    }

    fn waiting(&self) -> impl Iterator<Item = (usize, BombTrial)> {
        let trials = self.trials.iter().copied().enumerate().skip(self.jumps.len());
        trials.filter(|(_, trial)| trial.bomb != trial.game.start)
    }
}
