//! The tab's state.

use std::rc::Rc;

use super::board::Board;
use super::form::{self, TypedFields};
use super::input::Pointer;
use super::log::SolverNotes;
use super::options::Options;
use crate::app::context::Context;
use crate::app::event::Stage;
use crate::app::history::History;
use crate::app::playback::Playback;
use crate::bomb::Hints;
use crate::link::BombLink;

const JUMPS_A_SECOND: f64 = 1.25;

/// A step of the history.
#[derive(Clone, Debug)]
pub struct BombState {
    pub setup: BombLink,
    pub link: String,
    /// Set if the user's solver played this game here.
    pub remarks: Option<Rc<SolverNotes>>,
    /// The user's own limit, if it was raised for this game alone.
    pub raised_from: Option<u32>,
}

impl BombState {
    pub fn new(setup: BombLink) -> Self {
        Self { link: setup.write(), setup, remarks: None, raised_from: None }
    }

    /// The setup from which the next game is made.
    pub fn own_setup(&self) -> BombLink {
        let mut setup = self.setup.clone();
        if let Some(game) = self.raised_from.and_then(|limit| setup.game.with_limit(limit).ok()) {
            setup.game = game;
        }
        setup
    }
}

/// Setups are compared by their links, so what a link leaves out, such as the strategy during Play, does not count.
impl PartialEq for BombState {
    fn eq(&self, other: &Self) -> bool {
        self.link == other.link && self.remarks == other.remarks && self.raised_from == other.raised_from
    }
}

pub struct BombTab {
    pub(super) history: History<BombState>,
    /// The second is shown while two strategies are compared.
    pub(super) boards: [Board; 2],
    pub(super) playback: Playback,
    /// What is in the fields, while that is not simply the setup.
    pub(super) typed: TypedFields,
    pub pointer: Pointer,
    pub options: Options,
    /// True in a figure of a recorded game, where no solver could play another bomb or start.
    pub is_read_only: bool,
    /// True from when the user pans or zooms until they next move the cursor by hand.
    pub(super) is_view_held: bool,
    /// The cursor when the view was last placed.
    pub(super) framed_at: f64,
    /// False until the tab is first shown. No game is played before that.
    pub(super) has_entered: bool,
}

impl BombTab {
    pub fn new(context: &mut Context) -> Self {
        let setup = form::example(Hints::Direction);
        Self {
            boards: [Stage::Bomb, Stage::Versus].map(|stage| Board::new(stage, setup.clone())),
            history: History::new(BombState::new(setup), context),
            playback: Playback::new(JUMPS_A_SECOND),
            typed: TypedFields::default(),
            pointer: Pointer::default(),
            options: Options::default(),
            is_read_only: false,
            is_view_held: false,
            framed_at: 0.0,
            has_entered: false,
        }
    }

    pub fn setup(&self) -> &BombLink {
        &self.history.current().setup
    }

    pub fn board(&self, stage: Stage) -> &Board {
        &self.boards[usize::from(stage == Stage::Versus)]
    }

    pub fn board_mut(&mut self, stage: Stage) -> &mut Board {
        &mut self.boards[usize::from(stage == Stage::Versus)]
    }

    pub fn cursor(&self) -> f64 {
        self.playback.cursor()
    }

    /// Only someone who plays can turn the lights off.
    pub fn shows_possible(&self) -> bool {
        self.options.shows_possible || !self.setup().mode.is_played()
    }

    /// Whether the game is over, and the cursor is at its end.
    pub(super) fn has_ended(&self) -> bool {
        self.boards[0].is_over() && self.playback.is_at_end()
    }
}
