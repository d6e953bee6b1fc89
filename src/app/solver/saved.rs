//! What the solver's panel stores: the code, and the verdicts on it.

use serde::{Deserialize, Serialize};

use super::code::{CodeId, Slot};
use super::editor::{LanguageChange, SavedEditor};
use super::language::{PageLanguage, Problem};
use super::panel::SolverPanel;
use super::verdict::Verdict;
use super::versions::Versions;
use super::way_back::{ReplacedMaze, SavedWayBack, WayBack};
use crate::app::storage::{Items, Persistent};

/// The fields of all parts stand side by side, so that one that is damaged costs no other.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedSolver {
    language: PageLanguage,
    language_change: Option<LanguageChange>,
    codes: Versions,
    last_shown: Option<Problem>,
    verdicts: Vec<(CodeId, Verdict)>,
    replaced_game: Option<[String; 2]>,
    replaced_maze: Option<ReplacedMaze>,
    is_on_maze_tab: bool,
}

impl SavedSolver {
    fn take_editor(&mut self) -> SavedEditor {
        SavedEditor {
            language: self.language,
            last_change: self.language_change,
            codes: std::mem::take(&mut self.codes),
            last_shown: self.last_shown,
        }
    }
}

impl Persistent for SolverPanel {
    const NAME: &'static str = "solver";
    type Saved = SavedSolver;

    /// Version 1 had one JavaScript solver for both kinds of hints.
    fn migrate(items: &Items) -> Option<SavedSolver> {
        let code = items.get("solver.1")?;
        let mut saved = SavedSolver::default();
        for problem in [Problem::Direction, Problem::Distance] {
            let slot = Slot { problem, language: PageLanguage::JAVASCRIPT };
            saved.codes.add(slot, code.into(), CodeId::of(slot, code).number(), 0.0);
        }
        Some(saved)
    }

    fn saved(&self) -> SavedSolver {
        let SavedEditor { language, last_change, codes, last_shown } = self.editor.saved();
        let SavedWayBack { replaced_game, replaced_maze } = self.way_back.saved();
        SavedSolver {
            language,
            language_change: last_change,
            codes,
            last_shown,
            verdicts: self.verdicts.saved(),
            replaced_game,
            replaced_maze,
            is_on_maze_tab: self.is_on_maze_tab,
        }
    }

    fn restore(&mut self, mut saved: SavedSolver) {
        self.editor.restore(saved.take_editor());
        self.verdicts.merge(saved.verdicts);
        self.way_back = WayBack::restored(SavedWayBack {
            replaced_game: saved.replaced_game,
            replaced_maze: saved.replaced_maze,
        });
        self.is_on_maze_tab = saved.is_on_maze_tab;
    }

    fn merge(&mut self, mut saved: SavedSolver) {
        self.editor.merge(saved.take_editor());
        self.verdicts.merge(saved.verdicts);
    }
}
