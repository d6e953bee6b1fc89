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
/// The map is drawn anew after each job of this many games.
const GAMES_IN_A_JOB: usize = 200;

pub struct SolverSurvey {
    game: Game,
    grid: ProbeGrid,
    /// One for each window of the grid. That of the start is skipped.
    trials: Vec<BombTrial>,
    /// The jumps that each trial took, as far as they have been played.
    jumps: Vec<u32>,
    survey: Survey,
    /// A sentence on the first game that was lost.
    first_loss: Option<String>,
    /// The game in which the solver hung. That ends the survey.
    hang: Option<BombTrial>,
}

impl SolverSurvey {
    pub fn new(game: Game) -> Self {
        let games_at = |spacing: u32| {
            u64::from(game.size.width.div_ceil(spacing)) * u64::from(game.size.height.div_ceil(spacing))
        };
        let mut spacing = 1;
        while games_at(spacing) > MAX_GAMES {
            spacing += 1;
        }
        let grid = ProbeGrid::over(Rect::covering(game.size), [spacing as i32; 2]);
        Self {
            game,
            grid,
            trials: grid.windows().map(|bomb| BombTrial { game, bomb }).collect(),
            jumps: Vec::new(),
            survey: Survey { is_sample: spacing > 1, ..Survey::default() },
            first_loss: None,
            hang: None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.hang.is_some() || self.waiting().next().is_none()
    }

    /// The next games to play.
    pub fn tasks(&self) -> Result<Vec<SolverTask>, Fault> {
        self.waiting().take(GAMES_IN_A_JOB).map(|(_, trial)| Played::task(&trial)).collect()
    }

    pub fn record(&mut self, recordings: &[Recording]) {
        for recording in recordings {
            let Some((index, trial)) = self.waiting().next() else { return };
            let played = Played::judge(trial, recording);
            let jumps = played.fault.is_none().then_some(played.trace.steps.len() as u32);
            self.survey.record(trial.bomb, jumps, 1);
            self.jumps.resize(index, 0);
            self.jumps.push(jumps.unwrap_or(Probe::NEVER));
            if self.first_loss.is_none()
                && let Some(cause) = played.sentences().first()
            {
                self.first_loss = Some(format!("The first loss has the bomb at {}. {cause}", trial.bomb));
            }
            if played.is_costly() {
                self.hang = Some(trial);
            }
        }
    }

    /// What went wrong; none if every game was won.
    pub fn sentences(&self) -> Vec<String> {
        let hang = self
            .hang
            .map(|trial| format!("The map stops here: with the bomb at {}, the solver hung.", trial.bomb));
        self.first_loss.iter().cloned().chain(hang).collect()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.jumps.len() as f64 / self.trials.len() as f64
    }

    pub fn show_on(&self, board: &mut Board) {
        let total = self.survey.bombs() + self.waiting().count() as u64;
        board.summary = Some(SurveySummary::of(&self.survey, self.game, total));
        board.add_heat(self.grid, self.jumps.clone());
    }

    /// The trials that are still to be played, each with its index.
    fn waiting(&self) -> impl Iterator<Item = (usize, BombTrial)> {
        let trials = self.trials.iter().copied().enumerate().skip(self.jumps.len());
        trials.filter(|(_, trial)| trial.bomb != trial.game.start)
    }
}
