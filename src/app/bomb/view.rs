//! What the bomb tab shows outside its canvases.

use serde::Serialize;
use tsify::Tsify;

use super::board::Board;
use super::card::Card;
use super::{BombTab, form};
use crate::app::widgets::{Select, StatusLine, Tone};
use crate::bomb::pseudocode::{self, Listing};
use crate::bomb::{Hints, Strategy, official};
use crate::link::Mode;
use crate::words::grouped;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BombView {
    pub mode: Mode,
    pub hints: Hints,
    /// The first line of the tab: what a click does, and what the hints tell.
    pub rule: String,
    /// What else can be done now.
    pub prompt: String,
    /// In the order of `Field`.
    pub fields: [String; 7],
    pub field_status: StatusLine,
    pub preset: Select,
    pub strategy: Select,
    pub versus: Select,
    pub follows: bool,
    pub shows_possible: bool,
    /// The pointer's shape, as in CSS.
    pub cursor: &'static str,
    /// One for each building.
    pub cards: Vec<Card>,
    /// One for each strategy that is watched or surveyed.
    pub methods: Vec<Method>,
}

/// How a strategy works.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Method {
    pub name: &'static str,
    pub summary: String,
    pub listing: Listing,
    /// What the listing's marked lines stand for, if it has any.
    pub caption: String,
}

impl BombTab {
    pub fn view(&self) -> BombView {
        let setup = self.setup();
        let boards: Vec<&Board> = self.boards.iter().filter(|board| board.is_shown).collect();
        let mut versus = strategy_menu(setup.game.hints, setup.versus);
        versus.options.insert(0, ("nothing".into(), String::new()));
        let has_methods = setup.mode.has_strategy();
        BombView {
            mode: setup.mode,
            hints: setup.game.hints,
            rule: rule(setup.mode, setup.game.hints),
            prompt: self.prompt(),
            fields: self.typed.texts(setup),
            field_status: self.field_status(),
            preset: self.preset_menu(),
            strategy: strategy_menu(setup.game.hints, Some(setup.strategy)),
            versus,
            follows: self.options.follows,
            shows_possible: self.options.shows_possible,
            cursor: self.pointer_shape(),
            cards: boards.iter().map(|board| board.card(self.shows_possible())).collect(),
            methods: if has_methods { boards.into_iter().map(method).collect() } else { Vec::new() },
        }
    }

    fn field_status(&self) -> StatusLine {
        if !self.typed.error.is_empty() {
            return StatusLine::new(Tone::Bad, &self.typed.error);
        }
        StatusLine::new(Tone::Hint, self.raised_limit_note().unwrap_or_else(|| self.typed.note.clone()))
    }

    pub(super) fn raised_limit_note(&self) -> Option<String> {
        let own = grouped(self.history.current().raised_from?.into());
        let raised = grouped(self.setup().game.limit.into());
        Some(format!("The limit is raised from {own} to {raised} for this game only."))
    }

    fn pointer_shape(&self) -> &'static str {
        if self.pointer.is_dragging {
            "grabbing"
        } else if self.pointer.is_on_searcher {
            "grab"
        } else if self.pointer.window.is_some() && !self.is_read_only {
            "pointer"
        } else {
            ""
        }
    }

    fn preset_menu(&self) -> Select {
        let game = self.setup().game;
        let mut menu = Select::default();
        for preset in official::games(game.hints) {
            menu.options.push((format!("{} ({})", preset.name, preset.game.size), preset.name.into()));
        }
        match form::preset_name(game) {
            Some(name) => menu.value = name.into(),
            None => menu.options.push(("A game of your own".into(), String::new())),
        }
        menu
    }

    pub(super) fn prompt(&self) -> String {
        let setup = self.setup();
        if setup.game.size.area() == 1 {
            return "One window leaves no place for a bomb.".into();
        }
        if let Some(par) = self.boards[0].unreachable_par() {
            let chance = if setup.mode == Mode::Hard {
                "This game cannot be won"
            } else {
                "Only luck can win this game"
            };
            return format!("{chance}: par is {par}, but the limit is {}.", setup.game.limit);
        }
        let prompt = match setup.mode {
            Mode::Watch if self.has_ended() => {
                "Shades show what each hint ruled out. Click to try another bomb."
            }
            Mode::Watch => "Lit windows are still possible. Drag the searcher to move its start.",
            Mode::Survey => "Colours count the jumps to each window. Click one to watch.",
            Mode::Play | Mode::Hard if self.has_ended() => "The game is over. Press Again for a new bomb.",
            Mode::Play => "The bomb is hidden. Click a window to jump there.",
            Mode::Hard => "The bomb dodges, but no hint lies. Click to jump.",
            Mode::Replay if self.boards[0].heat.is_some() => {
                "Colours count its jumps to each window. Click one to watch."
            }
            Mode::Replay if !setup.jumps.is_empty() => "Step through the solver's game with the bar below.",
            Mode::Replay => "Paste a solver and press Run; then click any window.",
        };
        prompt.into()
    }
}

fn rule(mode: Mode, hints: Hints) -> String {
    let action = match mode {
        Mode::Watch => "Click a window to hide the bomb.",
        Mode::Survey => "The bomb is tried behind every window.",
        Mode::Play | Mode::Hard => "Jump to the window that hides the bomb.",
        Mode::Replay => "Your program must jump onto the bomb.",
    };
    let hint = match hints {
        Hints::Direction => "The searcher is told its direction.",
        Hints::Distance => "The searcher is told warmer or colder.",
    };
    format!("{action} {hint}")
}

fn strategy_menu(hints: Hints, chosen: Option<Strategy>) -> Select {
    let strategies = Strategy::ALL.into_iter().filter(|strategy| strategy.hints() == hints);
    Select {
        options: strategies.map(|strategy| (strategy.name().into(), strategy.name().into())).collect(),
        value: chosen.map_or("", Strategy::name).into(),
    }
}

fn method(board: &Board) -> Method {
    let strategy = board.setup.strategy;
    let mut method = Method {
        name: strategy.name(),
        summary: strategy.summary().into(),
        listing: pseudocode::unmarked(strategy),
        caption: String::new(),
    };
    let Some((trace, snapshot)) = board.search() else { return method };
    if let Some(listing) = &snapshot.listing {
        method.listing = listing.clone();
    }
    if trace.steps.iter().any(|step| step.belief.is_some()) {
        method.summary += " While it searches, a dashed box shows where it believes the bomb to be.";
    }
    if let Some(step) = trace.steps.get(snapshot.jumps) {
        let (hint, jump) = (step.hint, snapshot.jumps + 1);
        method.caption =
            format!("The marked lines turn the hint {hint} into jump\u{a0}{jump}, to {}.", step.to);
    }
    method
}
