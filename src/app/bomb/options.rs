//! The tab's check boxes that are not part of a link. A reload keeps them.

use serde::{Deserialize, Serialize};

use crate::app::storage::Persistent;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Whether the view zooms in on the possible windows.
    pub follows: bool,
    /// Whether the possible windows are lit for someone who plays.
    pub shows_possible: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { follows: true, shows_possible: true }
    }
}

impl Persistent for Options {
    const NAME: &'static str = "bomb-options";
    type Saved = Self;

    fn saved(&self) -> Self {
        *self
    }

    fn restore(&mut self, saved: Self) {
        *self = saved;
    }

    /// Each window keeps its own options.
    fn merge(&mut self, _saved: Self) {}
}
