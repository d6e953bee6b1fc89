//! What the solver's panel stores: the code, and the verdicts on it.

use serde::{Deserialize, Serialize};

use super::code::CodeStore;
use super::language::{PageLanguage, Problem};
use super::state::SolverPanel;
use super::trace::CodeId;
use super::verdict::Verdict;
use crate::app::storage::{Items, Persistent};
use crate::link::BombLink;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedSolver {
    language: PageLanguage,
    codes: CodeStore,
    verdicts: Vec<(CodeId, Verdict)>,
    /// As links.
    replaced_game: Option<[String; 2]>,
    hides_losses: bool,
    is_on_maze_tab: bool,
    was_shown: bool,
}

impl Persistent for SolverPanel {
    const KEY: &'static str = "solver.2";
    type Saved = SavedSolver;

    /// Version 1 had one JavaScript solver for both kinds of hints.
    fn migrate(items: &Items) -> Option<SavedSolver> {
        let (code, mut saved) = (items.get("solver.1")?, SavedSolver::default());
        for problem in [Problem::Direction, Problem::Distance] {
            let slot = (problem, PageLanguage::JavaScript);
            saved.codes.add(slot, code.into(), CodeId::of(slot, code).number());
        }
        Some(saved)
    }

    fn saved(&self) -> SavedSolver {
        let (codes, verdicts) = (self.codes.clone(), self.verdicts.clone());
        let (hides_losses, is_on_maze_tab) = (!self.shows_losses, self.is_on_maze_tab);
        let replaced_game = self.replaced_game.as_ref().map(|games| games.each_ref().map(BombLink::write));
        SavedSolver {
            language: self.language,
            codes,
            verdicts,
            replaced_game,
            hides_losses,
            is_on_maze_tab,
            was_shown: self.was_shown,
        }
    }

    fn restore(&mut self, saved: SavedSolver) {
        (self.language, self.codes, self.verdicts) = (saved.language, saved.codes, saved.verdicts);
        (self.shows_losses, self.is_on_maze_tab) = (!saved.hides_losses, saved.is_on_maze_tab);
        self.was_shown = saved.was_shown;
        self.replaced_game = saved
            .replaced_game
            .and_then(|[lost, own]| Some([BombLink::read(&lost).ok()?, BombLink::read(&own).ok()?]));
    }

    fn merge(&mut self, saved: SavedSolver) {
        self.codes.merge(saved.codes, self.was_shown.then(|| self.slot()));
        for (id, verdict) in saved.verdicts {
            if self.verdicts.iter().all(|(known, _)| known.slot != id.slot) {
                self.verdicts.push((id, verdict));
            }
        }
    }
}
