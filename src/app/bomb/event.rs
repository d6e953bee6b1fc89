//! What the user can do in the bomb tab, off its canvases.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::form::Field;
use crate::Point;
use crate::bomb::Hints;
use crate::link::Mode;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BombEvent {
    SetMode(Mode),
    SetHints(Hints),
    /// These two take names, as in a link.
    SetStrategy(String),
    SetVersus(String),
    ChoosePreset(String),
    Type(Field, String),
    /// From the fields for a jump.
    JumpTo(String, String),
    HideBomb(#[tsify(type = "{x: number, y: number}")] Point),
    SetLimit(u32),
    PlayAgain,
    /// To a step of the history, however many have come since.
    GoBack(u32),
    Follow(bool),
    ShowPossible(bool),
    PauseSurvey,
    ResumeSurvey,
    /// The view has come to rest, so its heat map can be worked out.
    ViewSettled,
}
