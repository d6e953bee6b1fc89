//! One building, with its game or its heat map. Comparing two strategies shows two.

use std::rc::Rc;

use super::follow;
use super::heat::{Heat, ProbeGrid};
use super::histogram::SurveySummary;
use super::job::{self, BombJob, BombReport};
use super::log::SolverNotes;
use super::result::{Comparison, GameResult};
use super::snapshot::Snapshot;
use crate::Point;
use crate::app::context::Context;
use crate::app::event::Stage;
use crate::app::job::{Job, Worker};
use crate::app::viewport::Viewport;
use crate::bomb::{Game, Hints, Outcome, Trace};
use crate::link::{BombLink, Mode};
use crate::random::Random;

/// The passes of a heat map, from coarse to fine: the pixels between two probed windows in each.
const DIRECTION_PASSES: &[f64] = &[8.0, 1.0];
/// A probe costs far more with distance hints, so the first pass is coarser.
const DISTANCE_PASSES: &[f64] = &[24.0, 8.0, 3.0, 1.0];

pub struct Board {
    stage: Stage,
    pub viewport: Viewport,
    pub is_shown: bool,
    pub setup: BombLink,
    pub trace: Option<Trace>,
    /// True while a worker plays the strategy.
    pub is_awaiting_jumps: bool,
    /// What was said of the game, if a solver played it.
    pub remarks: Option<Rc<SolverNotes>>,
    /// None until the game is over.
    pub result: Option<GameResult>,
    /// The game at the cursor.
    pub snapshot: Option<Snapshot>,
    /// Set while the user steps through a solver that has not yet read the hint at the cursor.
    pub is_hint_unread: bool,
    pub heat: Option<Heat>,
    pub summary: Option<SurveySummary>,
    pub survey: SurveyState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SurveyState {
    Idle,
    Running,
    Paused,
}

/// Where a `secret` hides the bomb; nowhere if the building has only the start's window.
pub fn hidden_bomb(game: Game, secret: u32) -> Option<Point> {
    game.random_bomb(&mut Random::new(secret.into()))
}

/// The game with the jumps that its link holds.
fn trace_of(setup: &BombLink) -> Option<Trace> {
    let (game, mode) = (setup.game, setup.mode);
    let mut trace = match mode {
        Mode::Watch => return Trace::new(game, setup.bomb?).ok(),
        Mode::Survey => return None,
        Mode::Replay => Trace::new(game, setup.bomb?).ok()?,
        Mode::Play => Trace::new(game, hidden_bomb(game, setup.secret)?).ok()?,
        Mode::Hard => Trace::dodging(game)?,
    };
    for &to in &setup.jumps {
        if trace.outcome().is_some() {
            break;
        }
        trace.jump(to);
        if mode == Mode::Hard && game.size.contains(to) {
            trace.dodge();
        }
    }
    Some(trace)
}

impl Board {
    pub fn new(stage: Stage, setup: BombLink) -> Self {
        Self {
            stage,
            viewport: Viewport::new(false),
            is_shown: false,
            setup,
            trace: None,
            is_awaiting_jumps: false,
            remarks: None,
            result: None,
            snapshot: None,
            is_hint_unread: false,
            heat: None,
            summary: None,
            survey: SurveyState::Idle,
        }
    }

    /// Hides the board and ends its jobs. It keeps only its view.
    pub fn put_away(&mut self, context: &mut Context) {
        context.cancel_job(self.game_worker());
        context.cancel_job(self.heat_worker());
        *self = Self { viewport: self.viewport.clone(), ..Self::new(self.stage, self.setup.clone()) };
    }

    pub fn load(&mut self, setup: BombLink, remarks: Option<Rc<SolverNotes>>, context: &mut Context) {
        self.put_away(context);
        self.is_shown = true;
        self.viewport.show(setup.game.size);
        self.trace = trace_of(&setup);
        self.remarks = remarks;
        self.setup = setup;
        if self.setup.mode == Mode::Survey {
            self.survey = SurveyState::Running;
            return self.continue_survey(context);
        }
        let Some(trace) = &self.trace else { return };
        let bomb = trace.bomb;
        if self.setup.mode == Mode::Replay && self.remarks.is_none() {
            self.remarks = Some(Rc::new(SolverNotes::of_link(trace, self.setup.early_loss)));
        }
        self.update_result(Comparison::default());
        self.is_awaiting_jumps = self.setup.mode == Mode::Watch;
        let needs_comparison = self.is_over() && self.setup.game.hints == Hints::Distance;
        if self.is_awaiting_jumps || needs_comparison {
            self.play_strategy(bomb, context);
        }
    }

    fn play_strategy(&mut self, bomb: Point, context: &mut Context) {
        if let Some(report) = job::play_quickly(&self.setup, bomb) {
            self.job_reported(report, context);
        } else {
            let job = BombJob::Play { link: self.setup.write(), bomb };
            context.start_job(self.game_worker(), &Job::Bomb(job), None);
        }
    }

    /// The worker that plays its game or runs its survey.
    fn game_worker(&self) -> Worker {
        if self.stage == Stage::Versus { Worker::VersusGame } else { Worker::Game }
    }

    fn heat_worker(&self) -> Worker {
        if self.stage == Stage::Versus { Worker::VersusHeat } else { Worker::Heat }
    }

    /// Call it whenever the trace has changed.
    fn update_result(&mut self, comparison: Comparison) {
        self.result = self.trace.as_ref().and_then(|trace| GameResult::of(trace, &self.setup, comparison));
        self.snapshot = None;
    }

    /// Par, if a player has fewer jumps than that, and has not won by luck.
    pub fn unreachable_par(&self) -> Option<u32> {
        let par = self.setup.game.par()?;
        let is_won = self.result.as_ref().is_some_and(|result| result.outcome == Outcome::Found);
        (self.setup.mode.is_played() && par > self.setup.game.limit && !is_won).then_some(par)
    }

    pub fn jumps(&self) -> usize {
        self.trace.as_ref().map_or(0, |trace| trace.steps.len())
    }

    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    /// The game, unless a heat map stands in its place.
    pub fn search(&self) -> Option<(&Trace, &Snapshot)> {
        if self.heat.is_some() {
            return None;
        }
        self.trace.as_ref().zip(self.snapshot.as_ref())
    }

    /// How far the next jump has got, from 0 to 1.
    pub fn flight(&self, cursor: f64) -> f64 {
        cursor.min(self.jumps() as f64).fract()
    }

    /// Brings the snapshot to the cursor.
    pub fn seek(&mut self, cursor: f64) {
        let Some(trace) = &self.trace else { return };
        let jumps = (cursor as usize).min(trace.steps.len());
        if let Some(snapshot) = &self.snapshot
            && snapshot.jumps == jumps
            && snapshot.is_hint_unread == self.is_hint_unread
        {
            return;
        }
        let strategy = (self.setup.mode == Mode::Watch).then_some(self.setup.strategy);
        let snapshot = Snapshot::of(trace, jumps, strategy);
        self.snapshot = Some(if self.is_hint_unread { snapshot.before_hint() } else { snapshot });
    }

    /// Points the view at the windows that are possible at the cursor.
    pub fn follow(&mut self, cursor: f64) {
        let flight = self.flight(cursor);
        if let Some(snapshot) = &self.snapshot
            && self.heat.is_none()
        {
            let needs_clicks = self.setup.mode.is_played() && snapshot.outcome.is_none();
            follow::follow(&mut self.viewport, snapshot, flight, needs_clicks);
        }
    }

    /// Where the searcher is drawn.
    pub fn searcher_place(&self, cursor: f64) -> [f64; 2] {
        match self.search() {
            Some((trace, snapshot)) => snapshot.searcher_place(trace, &self.viewport, self.flight(cursor)),
            None => self.viewport.middle(self.setup.game.start),
        }
    }

    /// A window's name, and what the heat map knows of it.
    pub fn describe(&self, window: Point) -> String {
        let note = self.heat.as_ref().and_then(|heat| heat.describe(window));
        note.map_or(window.to_string(), |note| format!("{window}: {note}"))
    }

    pub fn job_reported(&mut self, report: BombReport, context: &mut Context) {
        match report {
            BombReport::Played { steps, comparison } => {
                if let Some(trace) = &mut self.trace {
                    for (to, belief) in steps {
                        trace.jump(to);
                        if let Some(step) = trace.steps.last_mut() {
                            step.belief = belief;
                        }
                    }
                }
                self.is_awaiting_jumps = false;
                self.update_result(comparison);
            }
            BombReport::Surveyed(summary) => {
                if summary.is_done() {
                    self.survey = SurveyState::Idle;
                    let verdict = summary.verdict(self.setup.game, Mode::Survey).text;
                    context.announce(format!("{}: {verdict}", self.setup.strategy.name()));
                }
                self.summary = Some(summary);
                self.continue_survey(context);
            }
            BombReport::Probed(grid, jumps) => self.add_heat(grid, jumps),
        }
    }

    pub fn add_heat(&mut self, grid: ProbeGrid, jumps: Vec<u32>) {
        self.heat.get_or_insert_with(|| Heat::new(self.setup.game)).add(grid, jumps);
    }

    /// A survey goes slice by slice, so to pause it is only to ask for no more.
    fn continue_survey(&self, context: &mut Context) {
        if self.survey == SurveyState::Running {
            let job = BombJob::Survey { link: self.setup.write(), is_continued: self.summary.is_some() };
            context.start_job(self.game_worker(), &Job::Bomb(job), None);
        }
    }

    pub fn pause_survey(&mut self, context: &mut Context) {
        if self.survey == SurveyState::Running {
            self.survey = SurveyState::Paused;
            context.cancel_job(self.heat_worker());
        }
    }

    pub fn resume_survey(&mut self, context: &mut Context) {
        if self.survey == SurveyState::Paused {
            self.survey = SurveyState::Running;
            self.continue_survey(context);
            self.probe(context);
        }
    }

    /// Works out the heat map for what is in view, from coarse to fine.
    pub fn probe(&mut self, context: &mut Context) {
        if !self.is_shown || self.setup.mode != Mode::Survey || self.survey == SurveyState::Paused {
            return;
        }
        let passes = match self.setup.game.hints {
            Hints::Direction => DIRECTION_PASSES,
            Hints::Distance => DISTANCE_PASSES,
        };
        let mut grids = Vec::new();
        for pixels in passes {
            let step = self.viewport.scale().map(|cell| (pixels / cell) as i32);
            grids.push(ProbeGrid::over(self.viewport.visible(), step));
        }
        // With large windows, every pass would probe them all.
        grids.dedup();
        let job = BombJob::Probe { link: self.setup.write(), grids };
        context.start_job(self.heat_worker(), &Job::Bomb(job), None);
    }
}
