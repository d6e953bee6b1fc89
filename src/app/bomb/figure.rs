//! The bomb tab in a few sentences, for a figure.

use super::{BombEvent, BombTab, card};
use crate::app::figure::{FigureRequest, FigureView};
use crate::link::Mode;
use crate::words::counted;

impl BombTab {
    /// `first_mode` is the one that the figure opened in, and that its caption was written for.
    pub fn figure_view(&self, request: &FigureRequest, first_mode: Mode) -> FigureView {
        let mode = self.setup().mode;
        let mut actions = self.boards[0].card(self.shows_possible()).actions;
        if first_mode == Mode::Survey && mode != Mode::Survey {
            actions.push(BombEvent::SetMode(Mode::Survey).button("Back to every bomb"));
        }
        let is_caption_current = mode == first_mode && !(mode.is_played() && self.has_ended());
        let prompt = match &request.caption {
            Some(caption) if is_caption_current => caption.clone(),
            _ => self.figure_prompt(),
        };
        FigureView {
            prompt,
            sentence: self.figure_sentence(request),
            note: self.figure_note(request),
            actions,
            has_trace: mode.shows_bomb(),
        }
    }

    fn figure_prompt(&self) -> String {
        match self.setup().mode {
            Mode::Watch => "Press play, or click a window to hide the bomb there.".into(),
            Mode::Replay => "A game that a solver played.".into(),
            Mode::Survey | Mode::Play | Mode::Hard => self.prompt(),
        }
    }

    /// A lesson brings in par and the limit one at a time, so its figures speak of them only on request.
    fn figure_sentence(&self, request: &FigureRequest) -> String {
        let board = &self.boards[0];
        if self.boards[1].is_shown {
            // Two buildings each show their own score.
            return String::new();
        }
        if self.setup().mode == Mode::Survey {
            let Some(summary) = &board.summary else { return String::new() };
            if request.shows_limit || !summary.is_done() {
                return summary.verdict(board.setup.game, Mode::Survey).text;
            }
            let (windows, worst) = (counted(summary.bombs, "window"), counted(summary.worst.into(), "jump"));
            return format!(
                "With {windows} to search, {} takes at most {worst}.",
                board.setup.strategy.name()
            );
        }
        let status = board.card(self.shows_possible()).status.text;
        match &board.result {
            _ if status.is_empty() => board.narrate(self.shows_possible()),
            Some(result) if request.caption.is_some() && !request.shows_par => result.summary.clone(),
            _ => status,
        }
    }

    fn figure_note(&self, request: &FigureRequest) -> String {
        let game = self.setup().game;
        let mut sentences = Vec::new();
        if request.shows_par
            && let Some(par) = card::par_explained(game)
        {
            sentences.push(par);
        }
        if request.shows_limit {
            let limit = format!("The limit is {}.", counted(game.limit.into(), "jump"));
            sentences.push(self.raised_limit_note().unwrap_or(limit));
        }
        sentences.join(" ")
    }
}
