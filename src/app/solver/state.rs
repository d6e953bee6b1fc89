//! The state of the solver's panel.

use super::code::{CodeStore, Slot};
use super::language::{PageLanguage, Problem};
use super::run::ActiveRun;
use super::trace::CodeId;
use super::verdict::Verdict;
use crate::app::widgets::StatusLine;
use crate::link::{BombLink, Puzzle};

pub struct SolverPanel {
    pub(super) is_shown: bool,
    /// Whether this window has ever shown it. If so, its code must not change under the user.
    pub(super) was_shown: bool,
    /// The tab that was on screen after the last event.
    pub(super) puzzle: Option<Puzzle>,
    /// The mode of the maze tab. That of the bomb tab is in its link.
    pub(super) is_on_maze_tab: bool,
    pub(super) problem: Problem,
    pub(super) language: PageLanguage,
    /// Whether the user chose the language. If so, C is not taken for C++, nor the reverse.
    pub(super) is_language_chosen: bool,
    pub(super) codes: CodeStore,
    /// The last for each slot.
    pub(super) verdicts: Vec<(CodeId, Verdict)>,
    /// Whether the last verdict is about a maze that is still on its way to the screen.
    pub(super) awaits_maze: bool,
    /// The game that the judge put on screen, and the user's own that it took the place of.
    pub(super) replaced_game: Option<[BombLink; 2]>,
    pub(super) shows_losses: bool,
    /// Stands in the verdict's place while its code, and its step if it has one, are on screen.
    pub(super) message: Option<(CodeId, Option<u32>, StatusLine)>,
    pub(super) run: Option<ActiveRun>,
    pub(super) jobs: u32,
    /// The code that Run was last pressed for. No other runs unasked.
    pub(super) has_run: Option<CodeId>,
    /// The code that the heat map is of.
    pub(super) mapped: Option<CodeId>,
    /// The step of the bomb tab when it was last looked at.
    pub(super) step: u32,
    pub(super) bundles: Option<Vec<(String, f64)>>,
}

impl SolverPanel {
    pub fn new() -> Self {
        Self {
            is_shown: false,
            was_shown: false,
            puzzle: None,
            is_on_maze_tab: false,
            problem: Problem::Direction,
            language: PageLanguage::default(),
            is_language_chosen: false,
            codes: CodeStore::default(),
            verdicts: Vec::new(),
            awaits_maze: false,
            replaced_game: None,
            shows_losses: true,
            message: None,
            run: None,
            jobs: 0,
            has_run: None,
            mapped: None,
            step: 0,
            bundles: None,
        }
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub(super) fn slot(&self) -> Slot {
        (self.problem, self.language)
    }

    pub(super) fn code(&self) -> &str {
        self.codes.code(self.slot())
    }

    pub(super) fn code_id(&self) -> CodeId {
        CodeId::of(self.slot(), self.code())
    }
}
