//! The heat map of the user's solver, filled in one game at a time.

use super::job::{Recorded, SolverTask};
use super::recording::Recording;
use crate::Fault;
use crate::app::bomb::board::Board;
use crate::app::bomb::heat::ProbeGrid;
use crate::app::bomb::histogram::SurveySummary;
use crate::bomb::{Game, Probe, Survey};
use crate::grid::Rect;
use crate::judge::Attempt;
use crate::judge::bomb::{BombTrial, Played};

/// A larger building is sampled.
const MAX_GAMES: u64 = 10_000;
const BATCH: usize = 200;

pub struct SolverSurvey {
    game: Game,
    grid: ProbeGrid,
    /// With the start's window among them, which is skipped.
    trials: Vec<BombTrial>,
    jumps: Vec<u32>,
    survey: Survey,
    /// Of the first loss, and of a hang, which ends the survey.
    pub sentences: Vec<String>,
    has_hung: bool,
}

impl SolverSurvey {
    pub fn new(game: Game) -> Self {
        let blocks = |step: u32| {
            u64::from(game.size.width.div_ceil(step)) * u64::from(game.size.height.div_ceil(step))
        };
        let step = (1..).find(|&step| blocks(step) <= MAX_GAMES).unwrap_or(1);
        let grid = ProbeGrid::over(Rect::covering(game.size), [step as i32; 2]);
        Self {
            game,
            grid,
            trials: grid.windows().map(|bomb| BombTrial { game, bomb }).collect(),
            jumps: Vec::new(),
            survey: Survey { is_sample: step > 1, ..Survey::default() },
            sentences: Vec::new(),
            has_hung: false,
        }
    }

    pub fn tasks(&self) -> Result<Vec<SolverTask>, Fault> {
        self.waiting()
            .take(if self.has_hung { 0 } else { BATCH })
            .map(|(_, trial)| Played::task(&trial))
            .collect()
    }

    pub fn record(&mut self, recordings: &[Recording]) {
        for recording in recordings {
            let Some((index, trial)) = self.waiting().next() else { return };
            let played = Played::judge(trial, recording);
            let jumps = played.fault.is_none().then_some(played.trace.steps.len() as u32);
            self.survey.record(trial.bomb, jumps, 1);
            self.jumps.resize(index, 0);
            self.jumps.push(jumps.unwrap_or(Probe::NEVER));
            if let Some(cause) = played.sentences().first().filter(|_| self.sentences.is_empty()) {
                self.sentences.push(format!("The first loss has the bomb at {}. {cause}", trial.bomb));
            }
            if played.is_costly() {
                self.has_hung = true;
                self.sentences
                    .push(format!("The map stops here: with the bomb at {}, the solver hung.", trial.bomb));
            }
        }
    }

    pub fn progress(&self) -> f64 {
        self.jumps.len() as f64 / self.trials.len() as f64
    }

    pub fn show_on(&self, board: &mut Board) {
        let total = self.survey.bombs() + self.waiting().count() as u64;
        board.summary = Some(SurveySummary::of(&self.survey, self.game, total));
        board.add_heat(self.grid, self.jumps.clone());
    }

    fn waiting(&self) -> impl Iterator<Item = (usize, BombTrial)> {
        let trials = self.trials.iter().copied().enumerate().skip(self.jumps.len());
        trials.filter(|(_, trial)| trial.bomb != trial.game.start)
    }
}
