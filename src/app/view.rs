//! All that the page shows outside its canvases.

use serde::Serialize;
use tsify::Tsify;

use super::App;
use super::bomb::BombView;
use super::figure::FigureView;
use super::lesson::Lesson;
use super::maze::MazeView;
use super::playback::TransportView;
use super::solver::SolverView;
use super::widgets::Notice;
use crate::link::Puzzle;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub puzzle: Puzzle,
    /// The lesson that stands in the place of the tabs, if one does. `link` is then its address.
    pub lesson: Option<Lesson>,
    pub figure: Option<FigureView>,
    /// Only the tab that is on screen has a view.
    pub bomb: Option<BombView>,
    pub maze: Option<MazeView>,
    pub solver: Option<SolverView>,
    pub transport: TransportView,
    /// Whether a press on a canvas has taken hold of something, so that its drag must not scroll the page.
    pub holds_pointer: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// None if what is on screen does not fit in one.
    pub link: Option<String>,
    pub notice: Option<Notice>,
    /// Whether the browser is refusing to store the user's work.
    pub is_unsaved: bool,
    pub announcement: String,
}

impl App {
    pub fn view(&self) -> View {
        let (tab, context) = (self.shown(), &self.context);
        View {
            puzzle: self.puzzle,
            lesson: self.lesson(),
            figure: self.figure_view(),
            bomb: (self.puzzle == Puzzle::Bomb).then(|| self.bomb.view()),
            maze: (self.puzzle == Puzzle::Maze && !self.is_lesson).then(|| self.maze.view()),
            solver: self.solver.view(self.screen()),
            transport: self.solver.playback().unwrap_or(tab.playback()).view(),
            holds_pointer: self.gestures.holds_pointer(),
            can_undo: tab.can_step_history(-1),
            can_redo: tab.can_step_history(1),
            link: self.short_link().map(String::from),
            notice: context.notice.clone(),
            is_unsaved: self.storage.is_failing(),
            announcement: context.announcement.clone(),
        }
    }
}
