//! Starting a game, jumping in it, and putting it on screen.

use std::rc::Rc;

use super::board::{self, Board};
use super::event::BombEvent;
use super::form::{self, Field, TypedFields};
use super::log::SolverNotes;
use super::state::{BombState, BombTab};
use crate::app::context::{Change, Context};
use crate::app::tab::Tab;
use crate::bomb::Game;
use crate::link::{BombLink, Mode};
use crate::{Fault, Point};

/// A secret has at most six digits, to keep a link short.
const SECRETS: usize = 1_000_000;
/// How many secrets are tried for one that hides the bomb somewhere new. A tiny building may have none.
const SECRET_TRIES: usize = 64;

impl BombTab {
    /// Starts a new game, as a step of its own.
    pub fn start_game(&mut self, setup: BombLink, context: &mut Context) -> Result<(), Fault> {
        let state = self.new_game(setup, context)?;
        self.push(state, context);
        Ok(())
    }

    /// Shows a game that the user's solver played.
    pub fn replay(&mut self, setup: BombLink, remarks: SolverNotes, context: &mut Context) {
        self.push(BombState { remarks: Some(Rc::new(remarks)), ..BombState::new(setup) }, context);
    }

    pub(super) fn hide_bomb(&mut self, bomb: Point, context: &mut Context) -> Result<(), Fault> {
        let setup = self.history.current().own_setup();
        let mode = if setup.mode == Mode::Replay { Mode::Replay } else { Mode::Watch };
        self.start_game(BombLink { bomb: Some(bomb), mode, ..setup }, context)?;
        context.report(Change::BombPlaced);
        Ok(())
    }

    pub(super) fn move_start(&mut self, start: Point, context: &mut Context) -> Result<(), Fault> {
        let mut setup = self.history.current().own_setup();
        setup.game = Game::new(setup.game.size, start, setup.game.hints)?.with_limit(setup.game.limit)?;
        if setup.bomb == Some(start) {
            setup.bomb = None;
            if setup.mode.shows_bomb() {
                context.notify(form::removal_note(setup.game, start));
            }
        }
        self.start_game(setup, context)?;
        context.report(Change::BombPlaced);
        Ok(())
    }

    pub(super) fn raise_limit_once(&mut self, limit: u32, context: &mut Context) -> Result<(), Fault> {
        let setup = self.history.current().own_setup();
        let raised_from = Some(setup.game.limit);
        let state = self.new_game(BombLink { game: setup.game.with_limit(limit)?, ..setup }, context)?;
        self.push(BombState { raised_from, ..state }, context);
        Ok(())
    }

    pub(super) fn type_in(&mut self, field: Field, text: String, context: &mut Context) -> Result<(), Fault> {
        let setup = self.typed.type_in(field, text, &self.history.current().own_setup())?;
        let state = self.new_game(setup, context)?;
        self.history.push_typed(state, context);
        // Showing a game puts its numbers in the fields, but these must stay as they are being typed.
        let typed = std::mem::take(&mut self.typed);
        self.show(context);
        self.typed = typed;
        if matches!(field, Field::BombX | Field::BombY | Field::StartX | Field::StartY) {
            context.report(Change::BombPlaced);
        }
        Ok(())
    }

    fn push(&mut self, state: BombState, context: &mut Context) {
        self.history.push(state, context);
        context.add_browser_entry();
        self.show(context);
    }

    /// Every new game begins here, so none can inherit jumps, or a bomb that its hints have given away.
    fn new_game(&self, mut setup: BombLink, context: &mut Context) -> Result<BombState, Fault> {
        setup.jumps.clear();
        setup.early_loss = None;
        setup.check()?;
        let last_bomb = self.boards[0].trace.as_ref().map(|trace| trace.bomb);
        for _ in 0..SECRET_TRIES {
            setup.secret = context.random.below(SECRETS) as u32;
            if board::hidden_bomb(setup.game, setup.secret) != last_bomb {
                break;
            }
        }
        if self.is_mid_game() {
            let back = BombEvent::GoBack(self.history.id()).button("Go back to it");
            context.notify_with("The game that you were playing is kept.", vec![back]);
        }
        Ok(BombState::new(setup))
    }

    /// Whether the user has made jumps in a game that is not over.
    pub(super) fn is_mid_game(&self) -> bool {
        self.setup().mode.is_played() && !self.setup().jumps.is_empty() && !self.boards[0].is_over()
    }

    /// Makes the player's jump. It is no step of the history, or Undo would take it back.
    pub(super) fn jump(&mut self, to: Point, context: &mut Context) -> Result<(), Fault> {
        let mut setup = self.setup().clone();
        if !setup.mode.is_played() || self.boards[0].trace.is_none() {
            return Ok(());
        }
        if self.boards[0].is_over() {
            context.notify("This game is over. Press Again for another.");
            return Ok(());
        }
        if to == self.player_window() {
            context.notify(format!("The searcher is already at {to}. Choose another window."));
            return Ok(());
        }
        setup.game.check_inside("jump to", to)?;
        setup.jumps.push(to);
        *self.history.current_mut() = BombState::new(setup);
        context.dismiss();
        self.show(context);
        Ok(())
    }

    /// Where the player's last jump ended.
    pub(super) fn player_window(&self) -> Point {
        let setup = self.setup();
        setup.jumps.last().copied().unwrap_or(setup.game.start)
    }

    pub(super) fn fit(&mut self) {
        self.is_view_held = false;
        for board in &mut self.boards {
            board.viewport.fit();
        }
    }

    /// Works out the heat maps for what is in view, if a survey is on screen.
    pub(super) fn probe(&mut self, context: &mut Context) {
        for board in &mut self.boards {
            board.probe(context);
        }
    }

    /// Puts the history's current step on screen.
    pub(super) fn show(&mut self, context: &mut Context) {
        let BombState { setup, remarks, .. } = self.history.current().clone();
        let is_new_view = setup.mode != self.boards[0].setup.mode || setup.bomb.is_none();
        let must_fit = is_new_view && setup.jumps.is_empty();
        match setup.versus {
            Some(strategy) if setup.mode.has_strategy() => {
                self.boards[1].load(BombLink { strategy, ..setup.clone() }, None, context);
            }
            _ => self.boards[1].put_away(context),
        }
        self.boards[0].load(setup, remarks, context);
        if must_fit {
            self.fit();
        }
        self.typed = TypedFields::default();
        self.has_entered = true;
        self.is_view_held = false;
        self.playback.load(0);
        self.probe(context);
        self.play_if_ready(context);
    }

    /// Plays the game once every board has its jumps, so that two strategies set off together.
    pub(super) fn play_if_ready(&mut self, context: &mut Context) {
        if self.boards.iter().any(|board| board.is_awaiting_jumps) || self.setup().mode == Mode::Survey {
            return;
        }
        self.playback.load(self.boards.iter().map(Board::jumps).max().unwrap_or(0));
        self.settle(context);
        context.announce(self.narrate());
        if !self.setup().mode.is_played() {
            self.playback.autoplay(context);
        }
    }
}
