//! The tab's state.

use std::rc::Rc;

use super::board::Board;
use super::form::{self, TypedFields};
use super::input::Pointer;
use super::log::SolverNotes;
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
    /// Of a game that the user's solver played here.
    pub remarks: Option<Rc<SolverNotes>>,
}

impl BombState {
    pub fn new(setup: BombLink, remarks: Option<Rc<SolverNotes>>) -> Self {
        Self { link: setup.write(), setup, remarks }
    }
}

/// What a link leaves out, such as the strategy during Play, makes no other state.
impl PartialEq for BombState {
    fn eq(&self, other: &Self) -> bool {
        self.link == other.link && self.remarks == other.remarks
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
    pub(super) follows: bool,
    pub(super) shows_possible: bool,
    /// Whether the user has taken the view from the search, until the cursor is next moved by hand.
    pub(super) is_view_held: bool,
    /// The cursor when the view was last placed.
    pub(super) framed_at: f64,
    pub(super) has_entered: bool,
}

impl BombTab {
    pub fn new(context: &mut Context) -> Self {
        let setup = form::example(Hints::Direction);
        Self {
            boards: [Stage::Bomb, Stage::Versus].map(|stage| Board::new(stage, setup.clone())),
            history: History::new(BombState::new(setup, None), context),
            playback: Playback::new(JUMPS_A_SECOND),
            typed: TypedFields::default(),
            pointer: Pointer::default(),
            follows: true,
            shows_possible: true,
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

    pub fn shows_possible(&self) -> bool {
        self.shows_possible || !self.setup().mode.is_played()
    }
}
