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

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    link: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    remarks: Option<Rc<SolverNotes>>,
}

fn weight(state: &BombState) -> Option<usize> {
    let debug = state.remarks.iter().flat_map(|remarks| remarks.debug.iter().flatten());
    let trace = state.remarks.as_ref().and_then(|remarks| remarks.trace.as_ref());
    Some(state.link.len() + trace.map_or(0, |trace| trace.weight()) + debug.map(String::len).sum::<usize>())
}

fn read(saved: Option<History<SavedGame>>) -> Option<History<BombState>> {
    saved?.restored(|game| Some(BombState::new(BombLink::read(&game.link).ok()?, game.remarks.clone())))
}

impl Persistent for BombTab {
    const KEY: &'static str = "bomb.2";
    type Saved = Option<History<SavedGame>>;

    fn saved(&self) -> Self::Saved {
        self.history.trimmed(BUDGET, weight, |state| SavedGame {
            link: state.link.clone(),
            remarks: state.remarks.clone(),
        })
    }

    fn restore(&mut self, saved: Self::Saved) {
        read(saved).into_iter().for_each(|history| self.history = history);
    }

    fn merge(&mut self, saved: Self::Saved) {
        read(saved).into_iter().for_each(|history| self.history.merge(history));
    }
}
