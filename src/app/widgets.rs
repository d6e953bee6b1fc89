//! The parts that every view is made of.

use serde::Serialize;
use tsify::Tsify;

use super::event::Event;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Notice {
    pub text: String,
    pub actions: Vec<Action>,
}

/// A button.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Action {
    pub label: String,
    pub event: Event,
}

impl Action {
    pub fn new(label: impl Into<String>, event: Event) -> Self {
        Self { label: label.into(), event }
    }
}

/// A sentence in a coloured box, which is hidden while the sentence is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct StatusLine {
    pub tone: Tone,
    pub text: String,
}

impl StatusLine {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    Hint,
}

/// A `<select>`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Select {
    /// Each a label and a value.
    pub options: Vec<(String, String)>,
    pub value: String,
}
