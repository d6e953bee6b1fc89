//! What the user can do in the bomb tab, off its canvases.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::form::Field;
use crate::Point;
use crate::app::event::Event;
use crate::app::widgets::Action;
use crate::bomb::{Hints, Strategy};
use crate::link::Mode;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BombEvent {
    SetMode(Mode),
    SetHints(Hints),
    SetStrategy(Strategy),
    SetVersus(Option<Strategy>),
    /// Chooses one of CodinGame's games by its name.
    ChoosePreset(String),
    Type(Field, String),
    /// The texts of the fields for a jump's x and y.
    JumpTo(String, String),
    HideBomb(#[tsify(type = "{x: number, y: number}")] Point),
    SetLimit(u32),
    /// Plays the game on screen with a higher limit. The next game has the old limit again.
    RaiseLimitOnce(u32),
    PlayAgain,
    /// Returns to the step of the history with this id, however many have come since.
    GoBack(u32),
    Follow(bool),
    ShowPossible(bool),
    PauseSurvey,
    ResumeSurvey,
    /// The view has come to rest, so its heat map can be worked out.
    ViewSettled,
}

impl BombEvent {
    /// A button that sends this event.
    pub fn button(self, label: impl Into<String>) -> Action {
        Action::new(label, Event::Bomb(self))
    }
}
