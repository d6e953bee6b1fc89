//! What the bomb tab stores: its history, as links.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::log::SolverNotes;
use super::state::{BombState, BombTab};
use crate::app::history::History;
use crate::app::storage::Persistent;
use crate::link::BombLink;

/// Characters of links and debug output, of about 5 million that a browser keeps.
const BUDGET: usize = 400_000;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGame {
    link: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    remarks: Option<Rc<SolverNotes>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    raised_from: Option<u32>,
}

impl SavedGame {
    fn of(state: &BombState) -> Self {
        Self { link: state.link.clone(), remarks: state.remarks.clone(), raised_from: state.raised_from }
    }

    /// None if its link cannot be read.
    fn state(&self) -> Option<BombState> {
        let setup = BombLink::read(&self.link).ok()?;
        Some(BombState {
            remarks: self.remarks.clone(),
            raised_from: self.raised_from,
            ..BombState::new(setup)
        })
    }
}

/// About how many characters a step takes to store.
fn weight(state: &BombState) -> Option<usize> {
    let remarks = state.remarks.as_ref().map_or(0, |remarks| remarks.weight());
    Some(state.link.len() + remarks)
}

impl Persistent for BombTab {
    const NAME: &'static str = "bomb";
    type Saved = Option<History<SavedGame>>;

    fn saved(&self) -> Self::Saved {
        self.history.trimmed(BUDGET, weight, SavedGame::of)
    }

    fn restore(&mut self, saved: Self::Saved) {
        if let Some(history) = saved.and_then(|saved| saved.restored(SavedGame::state)) {
            self.history = history;
        }
    }

    fn merge(&mut self, saved: Self::Saved) {
        if let Some(history) = saved.and_then(|saved| saved.restored(SavedGame::state)) {
            self.history.merge(history);
        }
    }
}
