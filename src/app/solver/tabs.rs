//! What the solver's panel takes from the tabs, and hands back.

use serde::{Deserialize, Serialize};

use super::code::CodeId;
use super::event::RunKind;
use super::language::Problem;
use super::recording::Recording;
use super::trace::{self, CodeTrace};
use crate::Fault;
use crate::app::bomb::BombTab;
use crate::app::context::Context;
use crate::app::event::Stage;
use crate::app::job::JobHost;
use crate::app::maze::{CaseSet, MazeFields, MazeTab};
use crate::app::tab::Tab;
use crate::judge::bomb::{BombTrial, Played};
use crate::judge::maze::Answered;
use crate::link::{self, BombLink, Puzzle};
use crate::maze::Maze;

/// The tabs, to be read.
#[derive(Clone, Copy)]
pub struct Screen<'a> {
    /// The tab that is on screen; none during a lesson.
    pub puzzle: Option<Puzzle>,
    pub bomb: &'a BombTab,
    pub maze: &'a MazeTab,
}

/// The tabs, to be changed.
pub struct Tabs<'a> {
    pub puzzle: Option<Puzzle>,
    pub bomb: &'a mut BombTab,
    pub maze: &'a mut MazeTab,
}

impl<'a> Screen<'a> {
    pub fn is_maze(self) -> bool {
        self.puzzle == Some(Puzzle::Maze)
    }

    pub fn problem(self) -> Problem {
        if self.is_maze() { Problem::Maze } else { self.bomb.setup().game.hints.into() }
    }

    /// The current step of the history of the tab that is on screen.
    pub fn step(self) -> u32 {
        if self.is_maze() { self.maze.step() } else { self.bomb.step() }
    }

    /// The error is a sentence for the user.
    pub fn shown_game(self) -> Result<BombTrial, &'static str> {
        let setup = self.bomb.setup();
        let bomb = setup.bomb.ok_or("Click a window to hide the bomb first.")?;
        Ok(BombTrial { game: setup.game, bomb })
    }

    /// The maze on screen, without the rest of its file.
    pub fn shown_case(self) -> Option<CaseSet> {
        if let Some(link) = self.maze.link() {
            return Some(CaseSet::Link(link.into()));
        }
        match (self.maze.case_set(), self.maze.case_index()) {
            (Some(CaseSet::File(content, _)), Some(index)) => Some(CaseSet::Case(content, index)),
            (cases, _) => cases,
        }
    }

    /// How some code of the user's played the game on screen, if it did.
    pub fn code_trace(self) -> Option<&'a CodeTrace> {
        if self.is_maze() {
            return None;
        }
        self.bomb.board(Stage::Bomb).remarks.as_ref()?.trace.as_ref()
    }

    /// Whether the jumps on screen were made by a program that ran elsewhere.
    pub fn is_foreign_replay(self) -> bool {
        !self.is_maze() && self.bomb.setup().was_played() && self.code_trace().is_none()
    }
}

impl Tabs<'_> {
    pub fn screen(&self) -> Screen<'_> {
        Screen { puzzle: self.puzzle, bomb: self.bomb, maze: self.maze }
    }

    pub fn problem(&self) -> Problem {
        self.screen().problem()
    }

    /// Shows a game that `code` played.
    pub fn replay(&mut self, played: &Played, recording: &Recording, code: CodeId, context: &mut Context) {
        let notes = trace::solver_notes(played, recording, code);
        self.bomb.replay(played.replay(), notes, context);
    }

    /// Shows a game that has been on screen before, and so is sure to be a valid one.
    pub fn restart_game(&mut self, setup: BombLink, context: &mut Context) {
        if let Err(fault) = self.bomb.start_game(setup, context) {
            context.warn(fault.to_string());
        }
    }

    pub fn clear_heat_map(&mut self) {
        let board = self.bomb.board_mut(Stage::Bomb);
        board.heat = None;
        board.summary = None;
    }

    /// Shows the maze of `link`, which is the first that was `answered` wrongly, with the answer's walls marked.
    pub fn show_wrong_maze(&mut self, link: &str, answered: &Answered, kind: RunKind, context: &mut Context) {
        let Some((wrong, _)) = answered.first_wrong() else { return };
        match kind {
            RunKind::Judge => self.open_maze(link, context),
            RunKind::Shown => {
                self.maze.show_mismatch(self.maze.case_index().unwrap_or(0), Some(link), context)
            }
            RunKind::Whole => self.maze.show_mismatch(wrong.case - 1, Some(link), context),
        }
    }

    pub fn open_maze(&mut self, link: &str, context: &mut Context) {
        match self.maze.enter(Some(link), None, context) {
            // The tab's own notice would speak of a link.
            Ok(()) => context.dismiss(),
            Err(fault) => context.warn(fault.to_string()),
        }
    }

    /// Takes an earlier answer's wrong walls off the maze.
    pub fn unmark_maze(&mut self, context: &mut Context) {
        let model = self.maze.drawn();
        if model.answer.is_empty() {
            return;
        }
        match self.maze.case_index() {
            Some(index) => self.maze.show_mismatch(index, None, context),
            None => self.maze.show_mismatch(0, Some(&link::maze_answer(&model.maze, None)), context),
        }
    }
}

/// A maze for the user's solver, on its way from a worker.
#[derive(Serialize, Deserialize)]
pub struct GivenMaze(#[serde(with = "MazeFields")] pub Maze);

/// All of the mazes, or none: a verdict on only some of them would mislead.
pub fn read_mazes(cases: &CaseSet, host: &dyn JobHost) -> Result<Vec<GivenMaze>, Fault> {
    let mut given = Vec::new();
    for (_, maze) in cases.mazes(host)? {
        let maze = maze?;
        maze.to_walks()?;
        given.push(GivenMaze(maze));
    }
    Ok(given)
}
