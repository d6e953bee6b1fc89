//! One building, with its game or its heat map. Comparing two strategies shows two.

use std::rc::Rc;

use super::heat::{Heat, ProbeGrid};
use super::histogram::SurveySummary;
use super::job::{self, BombJob, BombReport};
use super::log::{GameResult, SolverNotes};
use super::snapshot::Snapshot;
use crate::Point;
use crate::app::context::Context;
use crate::app::event::Stage;
use crate::app::job::{Job, Worker};
use crate::app::viewport::Viewport;
use crate::bomb::{Game, Hints, Trace};
use crate::link::{BombLink, Mode};
use crate::random::Random;

pub struct Board {
    stage: Stage,
    pub viewport: Viewport,
    pub is_shown: bool,
    pub setup: BombLink,
    pub trace: Option<Trace>,
    /// While a worker plays the strategy.
    pub is_awaiting_jumps: bool,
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
        if trace.outcome().is_none() {
            trace.jump(to);
            if mode == Mode::Hard && game.size.contains(to) {
                trace.dodge();
            }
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

    /// With no `setup`, the board is put away.
    pub fn load(&mut self, setup: Option<BombLink>, remarks: Option<Rc<SolverNotes>>, context: &mut Context) {
        self.workers().into_iter().for_each(|worker| context.cancel_job(worker));
        let is_shown = setup.is_some();
        let setup = setup.unwrap_or_else(|| self.setup.clone());
        *self = Self { viewport: self.viewport.clone(), is_shown, ..Self::new(self.stage, setup) };
        if !is_shown {
            return;
        }
        self.viewport.show(self.setup.game.size);
        self.trace = trace_of(&self.setup);
        let is_replay = self.setup.mode == Mode::Replay;
        self.remarks = remarks
            .or_else(|| self.trace.as_ref().filter(|_| is_replay).map(SolverNotes::of_link).map(Rc::new));
        self.end(None, None);
        self.is_awaiting_jumps = self.setup.mode == Mode::Watch && self.trace.is_some();
        let needs_cut = self.is_over() && self.setup.game.hints == Hints::Distance;
        if self.setup.mode == Mode::Survey {
            self.survey = SurveyState::Running;
            self.continue_survey(context);
        } else if let Some(trace) = self.trace.as_ref().filter(|_| self.is_awaiting_jumps || needs_cut) {
            match job::play_quickly(&self.setup, trace.bomb) {
                Some(report) => self.job_reported(report, context),
                None => {
                    let job = BombJob::Play { link: self.setup.write(), bomb: trace.bomb };
                    context.start_job(self.workers()[0], &Job::Bomb(job), None);
                }
            }
        }
    }

    /// For its game or survey, and for its heat map.
    fn workers(&self) -> [Worker; 2] {
        match self.stage {
            Stage::Versus => [Worker::VersusGame, Worker::VersusHeat],
            _ => [Worker::Game, Worker::Heat],
        }
    }

    fn end(&mut self, cut_jumps: Option<u32>, needed: Option<u32>) {
        self.result =
            self.trace.as_ref().and_then(|trace| GameResult::of(trace, &self.setup, cut_jumps, needed));
        self.snapshot = None;
    }

    pub fn jumps(&self) -> usize {
        self.trace.as_ref().map_or(0, |trace| trace.steps.len())
    }

    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    /// The game, unless a heat map stands in its place.
    pub fn search(&self) -> Option<(&Trace, &Snapshot)> {
        self.trace.as_ref().zip(self.snapshot.as_ref()).filter(|_| self.heat.is_none())
    }

    /// How far the next jump has got, from 0 to 1.
    pub fn flight(&self, cursor: f64) -> f64 {
        cursor.min(self.jumps() as f64).fract()
    }

    pub fn seek(&mut self, cursor: f64, follows: bool) {
        let jumps = (cursor as usize).min(self.jumps());
        let is_current =
            |snapshot: &Snapshot| snapshot.jumps == jumps && snapshot.is_hint_unread == self.is_hint_unread;
        if !self.snapshot.as_ref().is_some_and(is_current) {
            let strategy = (self.setup.mode == Mode::Watch).then_some(self.setup.strategy);
            self.snapshot = self.trace.as_ref().map(|trace| Snapshot::of(trace, jumps, strategy));
            if self.is_hint_unread {
                self.snapshot = self.snapshot.take().map(Snapshot::before_hint);
            }
        }
        if let Some((_, snapshot)) = self.search().filter(|_| follows) {
            let frame = snapshot.frame(&self.viewport, self.flight(cursor), self.setup.mode.is_played());
            self.viewport.frame(frame);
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
            BombReport::Played { steps, cut_jumps, needed } => {
                if let Some(trace) = &mut self.trace {
                    for (to, belief) in steps {
                        trace.jump(to);
                        trace.steps.last_mut().into_iter().for_each(|step| step.belief = belief);
                    }
                }
                self.is_awaiting_jumps = false;
                self.end(cut_jumps, needed);
            }
            BombReport::Surveyed(summary) => {
                if summary.is_done() {
                    self.survey = SurveyState::Idle;
                    let verdict = summary.verdict(self.setup.game, false).text;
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
            context.start_job(self.workers()[0], &Job::Bomb(job), None);
        }
    }

    pub fn pause_survey(&mut self, context: &mut Context) {
        if self.survey == SurveyState::Running {
            self.survey = SurveyState::Paused;
            context.cancel_job(self.workers()[1]);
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
        let spacings: &[f64] = match self.setup.game.hints {
            Hints::Direction => &[8.0, 1.0],
            Hints::Distance => &[24.0, 8.0, 3.0, 1.0],
        };
        let grid = |pixels: &f64| {
            ProbeGrid::over(self.viewport.visible(), self.viewport.scale().map(|cell| (pixels / cell) as i32))
        };
        let mut grids: Vec<_> = spacings.iter().map(grid).collect();
        // With large windows, every pass would probe them all.
        grids.dedup();
        context.start_job(
            self.workers()[1],
            &Job::Bomb(BombJob::Probe { link: self.setup.write(), grids }),
            None,
        );
    }
}
