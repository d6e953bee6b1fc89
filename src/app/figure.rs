//! The app as a figure, in a lesson or in someone's own page.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::App;
use super::bomb::BombEvent;
use super::event::{CanvasInput, Event, Stage};
use super::playback::TransportEvent;
use super::widgets::Action;
use crate::link::{Mode, Puzzle};

/// What a figure is to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FigureRequest {
    pub link: String,
    /// A lesson's own prompt. The figure shows it for as long as it applies.
    pub caption: Option<String>,
    pub shows_par: bool,
    pub shows_limit: bool,
}

pub struct Figure {
    request: FigureRequest,
    /// The bomb tab's mode when the figure opened. A click on a survey leads to another.
    first_mode: Mode,
}

/// What a figure shows in the place of a tab's panel.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FigureView {
    /// What can be done with it.
    pub prompt: String,
    /// What is on screen, after what has just gone wrong if anything has.
    pub sentence: String,
    /// The game's par or its limit.
    pub note: String,
    pub actions: Vec<Action>,
    /// Whether the transport bar has a use.
    pub has_trace: bool,
}

impl App {
    /// Shows the figure as it is at first, whatever has been done to it since.
    pub(super) fn show_figure(&mut self, request: FigureRequest) {
        self.context.holds_still = true;
        self.open_link(&request.link);
        // A link that was on screen already is not loaded again, so its cursor is put back here.
        let first_mode = self.bomb.setup().mode;
        let waits_at_start = self.puzzle == Puzzle::Bomb && !first_mode.is_played();
        self.active().0.playback_mut().seek(if waits_at_start { 0 } else { usize::MAX });
        for stage in [Stage::Bomb, Stage::Versus, Stage::Maze] {
            self.tab(stage.puzzle()).0.viewport_mut(stage).fit();
        }
        self.bomb.pointer = Default::default();
        self.bomb.is_read_only = first_mode == Mode::Replay;
        self.figure = Some(Figure { request, first_mode });
    }

    /// Once the reader does something to a figure, it may play by itself, and its last notice is out of date.
    pub(super) fn wake_figure(&mut self, event: &Event) {
        let is_by_reader = match event {
            Event::Canvas { input, .. } => matches!(input, CanvasInput::Down { .. } | CanvasInput::Key(_)),
            Event::Transport(event) => *event != TransportEvent::Frame,
            Event::Bomb(event) => *event != BombEvent::ViewSettled,
            _ => false,
        };
        if self.figure.is_some() && is_by_reader {
            self.context.holds_still = false;
            self.context.dismiss();
        }
    }

    pub(super) fn figure_view(&self) -> Option<FigureView> {
        let Figure { request, first_mode } = self.figure.as_ref()?;
        let mut view = match self.puzzle {
            Puzzle::Bomb => self.bomb.figure_view(request, *first_mode),
            Puzzle::Maze => {
                let view = self.maze.figure_view();
                FigureView { prompt: request.caption.clone().unwrap_or(view.prompt), ..view }
            }
        };
        // A notice with a button offers Undo, which a figure lacks.
        if let Some(notice) = &self.context.notice
            && notice.actions.is_empty()
        {
            view.sentence = format!("{}\n{}", notice.text, view.sentence).trim_end().into();
        }
        Some(view)
    }
}
