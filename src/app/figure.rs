//! The app as a figure, in a lesson or in someone's own page.

use serde::Serialize;
use tsify::Tsify;

use super::App;
use super::event::Stage;
use super::tab::Tab;
use super::widgets::Action;
use crate::link::{Mode, Puzzle};

/// What a figure shows in the place of a tab's panel.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FigureView {
    /// What can be done with it.
    pub prompt: String,
    /// What is on screen, or what has just gone wrong.
    pub sentence: String,
    pub actions: Vec<Action>,
    /// Whether the transport bar has a use.
    pub has_trace: bool,
}

impl App {
    pub(super) fn show_figure(&mut self, link: &str) {
        self.context.holds_still = !std::mem::replace(&mut self.is_figure, true);
        if !self.context.holds_still && self.short_link() == Some(link) {
            self.active().0.playback_mut().seek(0);
        }
        self.open_link(link);
        for stage in [Stage::Bomb, Stage::Versus, Stage::Maze] {
            self.tab(stage.puzzle()).0.viewport_mut(stage).fit();
        }
    }

    pub(super) fn figure_view(&self) -> Option<FigureView> {
        let view = self.is_figure.then(|| match self.puzzle {
            Puzzle::Bomb => self.bomb_figure(),
            Puzzle::Maze => self.maze.figure_view(),
        })?;
        // A notice with a button offers Undo, which a figure lacks.
        let notice = self.context.notice.as_ref().filter(|notice| notice.actions.is_empty());
        Some(FigureView { sentence: notice.map_or(view.sentence, |notice| notice.text.clone()), ..view })
    }

    fn bomb_figure(&self) -> FigureView {
        let (view, mode) = (self.bomb.view(), self.bomb.setup().mode);
        let sentence = match &view.cards[..] {
            [card] if !card.status.text.is_empty() => card.status.text.clone(),
            [_] if mode != Mode::Survey => self.bomb.narrate(),
            // Two buildings each show their own score.
            _ => String::new(),
        };
        FigureView {
            prompt: match mode {
                Mode::Watch => "Press play, or click a window to hide the bomb there.",
                Mode::Replay => "A game that a solver played.",
                _ => view.prompt,
            }
            .into(),
            sentence,
            actions: view.cards.into_iter().take(1).flat_map(|card| card.actions).collect(),
            has_trace: matches!(mode, Mode::Watch | Mode::Replay),
        }
    }
}
