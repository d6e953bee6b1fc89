//! What the solver's panel takes from the tabs, and hands back.

use serde::{Deserialize, Serialize};

use super::event::RunKind;
use super::language::Problem;
use crate::Fault;
use crate::app::bomb::BombTab;
use crate::app::context::Context;
use crate::app::job::JobHost;
use crate::app::maze::{CaseSet, MazeFields, MazeTab};
use crate::app::tab::Tab;
use crate::judge::maze::Answered;
use crate::link::{self, Puzzle};
use crate::maze::Maze;

pub struct Tabs<'a> {
    /// None during a lesson.
    pub puzzle: Option<Puzzle>,
    pub bomb: &'a mut BombTab,
    pub maze: &'a mut MazeTab,
}

impl Tabs<'_> {
    pub fn problem(&self) -> Problem {
        if self.puzzle == Some(Puzzle::Maze) { Problem::Maze } else { self.bomb.setup().game.hints.into() }
    }

    /// Of the history of the tab on screen.
    pub fn step(&self) -> u32 {
        if self.puzzle == Some(Puzzle::Maze) { self.maze.step() } else { self.bomb.step() }
    }

    /// The maze on screen, or all of its file.
    pub fn cases(&self, whole_file: bool) -> Option<CaseSet> {
        match (self.maze.link(), self.maze.case_set(), self.maze.case_index()) {
            (Some(link), ..) if !whole_file => Some(CaseSet::Link(link.into())),
            (_, Some(CaseSet::File(content, _)), Some(index)) if !whole_file => {
                Some(CaseSet::Case(content, index))
            }
            (_, all, _) => all,
        }
    }

    /// Draws the maze with the wrong walls marked.
    pub fn show_wrong_maze(&mut self, answered: &Answered, kind: RunKind, context: &mut Context) {
        let Some((wrong, maze)) = answered.first_wrong() else { return };
        let link = link::maze_answer(maze, wrong.answer.as_deref());
        match kind {
            RunKind::Whole => self.maze.show_mismatch(wrong.case - 1, Some(&link), context),
            RunKind::Shown => {
                self.maze.show_mismatch(self.maze.case_index().unwrap_or(0), Some(&link), context)
            }
            RunKind::Judge => match self.maze.enter(Some(&link), None, context) {
                // Its notice would speak of a link.
                Ok(()) => context.dismiss(),
                Err(fault) => context.warn(fault.to_string()),
            },
        }
    }

    /// Takes an earlier answer's wrong walls off the maze.
    pub fn unmark_maze(&mut self, context: &mut Context) {
        let (model, index) = (self.maze.drawn(), self.maze.case_index());
        if !model.answer.is_empty() {
            let link = index.is_none().then(|| link::maze_answer(&model.maze, None));
            self.maze.show_mismatch(index.unwrap_or(0), link.as_deref(), context);
        }
    }
}

/// A maze for the user's solver, on its way from a worker.
#[derive(Serialize, Deserialize)]
pub struct GivenMaze(#[serde(with = "MazeFields")] pub Maze);

/// All of the mazes, or none: a verdict on only some of them would mislead.
pub fn read_mazes(cases: &CaseSet, host: &dyn JobHost) -> Result<Vec<GivenMaze>, Fault> {
    let given = |(_, maze): (usize, Result<Maze, Fault>)| {
        let maze = maze?;
        maze.to_walks()?;
        Ok(GivenMaze(maze))
    };
    cases.mazes(host)?.into_iter().map(given).collect()
}
