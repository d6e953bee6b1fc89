//! Starting a game, jumping in it, and putting it on screen.

use std::rc::Rc;

use super::board::{self, Board};
use super::event::BombEvent;
use super::form::{Field, TypedFields};
use super::log::SolverNotes;
use super::state::{BombState, BombTab};
use crate::app::context::{Change, Context};
use crate::app::event::Event;
use crate::app::tab::Tab;
use crate::app::widgets::Action;
use crate::link::{BombLink, Mode};
use crate::{Fault, Point};

impl BombTab {
    /// Starts a new game, as a step of its own.
    pub fn start_game(&mut self, setup: BombLink, context: &mut Context) -> Result<(), Fault> {
        let state = self.restarted(setup, context)?;
        self.push(state, context);
        Ok(())
    }

    /// Starts a game in which the user has just placed the bomb or the start.
    pub(super) fn place(&mut self, setup: BombLink, context: &mut Context) -> Result<(), Fault> {
        self.start_game(setup, context)?;
        context.report(Change::BombPlaced);
        Ok(())
    }

    /// Shows a game that the user's solver played.
    pub fn replay(&mut self, setup: BombLink, remarks: SolverNotes, context: &mut Context) {
        self.push(BombState::new(setup, Some(Rc::new(remarks))), context);
    }

    fn push(&mut self, state: BombState, context: &mut Context) {
        self.history.push(state, context);
        context.add_browser_entry();
        self.show(context);
    }

    pub(super) fn type_in(&mut self, field: Field, text: String, context: &mut Context) -> Result<(), Fault> {
        let setup = self.typed.type_in(field, text, &self.history.current().setup)?;
        let state = self.restarted(setup, context)?;
        self.history.push_typed(state, context);
        let typed = std::mem::take(&mut self.typed);
        self.show(context);
        self.typed = typed;
        if matches!(field, Field::BombX | Field::BombY) {
            context.report(Change::BombPlaced);
        }
        Ok(())
    }

    /// Every new game begins here, so none can inherit jumps, or a bomb that its hints have given away.
    fn restarted(&self, mut setup: BombLink, context: &mut Context) -> Result<BombState, Fault> {
        setup.jumps.clear();
        setup.check()?;
        let known = self.boards[0].trace.as_ref().map(|trace| trace.bomb);
        let secrets = std::iter::repeat_with(|| context.random.below(1_000_000) as u32);
        let mut secrets = secrets.take(64).filter(|&secret| board::hidden_bomb(setup.game, secret) != known);
        setup.secret = secrets.next().unwrap_or(setup.secret);
        if self.is_mid_game() {
            let back = Action::new("Go back to it", Event::Bomb(BombEvent::GoBack(self.history.id())));
            context.notify_with("The game that you were playing is kept.", vec![back]);
        }
        Ok(BombState::new(setup, None))
    }

    /// Whether the user has made jumps in a game that is not over.
    pub(super) fn is_mid_game(&self) -> bool {
        self.setup().mode.is_played() && !self.setup().jumps.is_empty() && !self.boards[0].is_over()
    }

    /// A jump is no step of the history: Undo would let the player take it back.
    pub(super) fn jump(&mut self, to: Point, context: &mut Context) -> Result<(), Fault> {
        let mut setup = self.setup().clone();
        if !setup.mode.is_played() || self.boards[0].trace.is_none() {
            return Ok(());
        }
        if self.boards[0].is_over() {
            context.notify("This game is over. Press Again for another.");
            return Ok(());
        }
        setup.game.check_inside("jump to", to)?;
        setup.jumps.push(to);
        *self.history.current_mut() = BombState::new(setup, None);
        context.dismiss();
        self.show(context);
        Ok(())
    }

    pub(super) fn fit(&mut self) {
        self.is_view_held = false;
        self.boards.iter_mut().for_each(|board| board.viewport.fit());
    }

    /// Puts the history's current step on screen.
    pub(super) fn show(&mut self, context: &mut Context) {
        let BombState { setup, remarks, .. } = self.history.current().clone();
        let is_new_view = setup.mode != self.boards[0].setup.mode || setup.bomb.is_none();
        let versus = setup.versus.filter(|_| matches!(setup.mode, Mode::Watch | Mode::Survey));
        self.boards[1].load(versus.map(|strategy| BombLink { strategy, ..setup.clone() }), None, context);
        let has_jumps = !setup.jumps.is_empty();
        self.boards[0].load(Some(setup), remarks, context);
        if is_new_view && !has_jumps {
            self.fit();
        }
        (self.typed, self.has_entered, self.is_view_held) = (TypedFields::default(), true, false);
        self.playback.load(0);
        self.boards.iter_mut().for_each(|board| board.probe(context));
        self.play_if_ready(context);
    }

    /// Two strategies set off together.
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
