//! One press of Run: the games or mazes that it plays, job by job, until all are played.

use super::code::Code;
use super::event::RunKind;
use super::job::{Recorded, SolverJob};
use super::judging::Judging;
use super::language::Problem;
use super::recording::Recording;
use super::survey::SolverSurvey;
use super::tabs::{GivenMaze, Screen};
use super::verdict::GroupLine;
use crate::Fault;
use crate::app::context::Context;
use crate::app::job::{Job, Worker};
use crate::bomb::Hints;
use crate::judge::bomb::{BombSession, BombTrial, Played};
use crate::judge::maze::{Answered, MazeSession};
use crate::judge::{DEFAULT_SEED, Suite};

pub struct Run {
    pub code: Code,
    pub kind: RunKind,
    /// The step of the tab's history that it is about; none for the judge's own cases.
    pub step: Option<u32>,
    pub work: RunWork,
    /// Whether a worker had to be ended.
    has_hung: bool,
}

pub enum RunWork {
    Games(Box<Judging<Played>>),
    /// A worker of the app is reading the mazes that are on screen.
    ReadingMazes,
    Mazes(Box<Judging<Answered>>),
    /// The game on screen, and its recording once it is played.
    Game(BombTrial, Option<Box<Recording>>),
    Survey(Box<SolverSurvey>),
}

impl Run {
    /// The error is a sentence on what is missing from the screen.
    pub fn new(
        code: Code,
        kind: RunKind,
        screen: Screen,
        context: &mut Context,
    ) -> Result<Self, &'static str> {
        let game = screen.bomb.setup().game;
        let work = match (code.id.slot.problem, kind) {
            (_, RunKind::Judge) => return Ok(Self::judging(code)),
            (Problem::Maze, RunKind::Shown | RunKind::Whole) => {
                let cases = if kind == RunKind::Whole { screen.maze.case_set() } else { screen.shown_case() };
                let cases = cases.ok_or("There is no maze on screen to run it on.")?;
                let blob = cases.blob();
                context.start_job(Worker::SolverInput, &Job::SolverInput(cases), blob);
                RunWork::ReadingMazes
            }
            (_, RunKind::Shown) => RunWork::Game(screen.shown_game()?, None),
            (_, RunKind::Whole) => RunWork::Survey(Box::new(SolverSurvey::new(game))),
        };
        Ok(Self { code, kind, step: Some(screen.step()), work, has_hung: false })
    }

    /// A run on the judge's own cases.
    pub fn judging(code: Code) -> Self {
        let games = |hints| {
            RunWork::Games(Box::new(Judging::new(BombSession::new(hints, DEFAULT_SEED, Suite::Usual))))
        };
        let work = match code.id.slot.problem {
            Problem::Direction => games(Hints::Direction),
            Problem::Distance => games(Hints::Distance),
            Problem::Maze => {
                RunWork::Mazes(Box::new(Judging::new(MazeSession::new(DEFAULT_SEED, Suite::Usual, true))))
            }
        };
        Self { code, kind: RunKind::Judge, step: None, work, has_hung: false }
    }

    pub fn leads_to_verdict(&self) -> bool {
        matches!(self.work, RunWork::Games(_) | RunWork::ReadingMazes | RunWork::Mazes(_))
    }

    pub fn is_heat_map(&self) -> bool {
        matches!(self.work, RunWork::Survey(_))
    }

    pub fn is_reading_mazes(&self) -> bool {
        matches!(self.work, RunWork::ReadingMazes)
    }

    /// Takes the mazes that were read from the screen. There is at least one.
    pub fn take_mazes(&mut self, mazes: Vec<GivenMaze>) {
        let session = MazeSession::given(mazes.into_iter().map(|given| given.0).collect(), false);
        self.work = RunWork::Mazes(Box::new(Judging::new(session)));
    }

    pub fn next_job(&self) -> Result<SolverJob, Fault> {
        let tasks = match &self.work {
            RunWork::Games(judging) => judging.tasks()?,
            RunWork::ReadingMazes => Vec::new(),
            RunWork::Mazes(judging) => judging.tasks()?,
            RunWork::Game(trial, _) => vec![Played::task(trial)?],
            RunWork::Survey(survey) => survey.tasks()?,
        };
        Ok(SolverJob::new(self.code.language(), self.code.text.clone(), tasks, self.has_hung))
    }

    /// Takes what came of [`Self::next_job`].
    pub fn record(&mut self, recordings: Vec<Recording>, has_hung: bool) {
        self.has_hung |= has_hung;
        match &mut self.work {
            RunWork::Games(judging) => judging.record(recordings),
            RunWork::ReadingMazes => {}
            RunWork::Mazes(judging) => judging.record(recordings),
            RunWork::Game(_, recording) => {
                *recording = Some(Box::new(recordings.into_iter().next().unwrap_or_default()));
            }
            RunWork::Survey(survey) => survey.record(&recordings),
        }
    }

    pub fn is_finished(&self) -> bool {
        match &self.work {
            RunWork::Games(judging) => judging.is_finished(),
            RunWork::ReadingMazes => false,
            RunWork::Mazes(judging) => judging.is_finished(),
            RunWork::Game(_, recording) => recording.is_some(),
            RunWork::Survey(survey) => survey.is_finished(),
        }
    }

    /// From 0 to 1, where it is known.
    pub fn progress(&self) -> Option<f64> {
        match &self.work {
            RunWork::Games(judging) => Some(judging.progress()),
            RunWork::Mazes(judging) => Some(judging.progress()),
            RunWork::Survey(survey) => Some(survey.progress()),
            RunWork::ReadingMazes | RunWork::Game(..) => None,
        }
    }

    /// How its groups have gone so far; none unless it leads to a verdict.
    pub fn groups(&self) -> Option<Vec<GroupLine>> {
        let groups = match &self.work {
            RunWork::Games(judging) => &judging.session.report().groups,
            RunWork::Mazes(judging) => &judging.session.report().groups,
            RunWork::ReadingMazes | RunWork::Game(..) | RunWork::Survey(_) => return None,
        };
        Some(groups.iter().map(GroupLine::of).collect())
    }
}
