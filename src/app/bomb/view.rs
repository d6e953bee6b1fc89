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

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BombView {
    pub mode: &'static str,
    pub hints: &'static str,
    pub rule: &'static str,
    pub prompt: &'static str,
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
        let (setup, pointer) = (self.setup(), &self.pointer);
        let hints = setup.game.hints;
        let shown = || self.boards.iter().filter(|board| board.is_shown);
        let strategies = Strategy::ALL.into_iter().filter(|it| it.hints() == hints);
        let strategies = strategies.map(|it| (it.name().into(), it.name().into()));
        BombView {
            mode: setup.mode.name(),
            hints: hints.name(),
            rule: match hints {
                Hints::Direction => {
                    "Jump to the window that hides the bomb. Each stop tells you its direction, so binary search \
                     finds it quickly."
                }
                Hints::Distance => {
                    "Jump to the window that hides the bomb. Each stop tells you only if it is warmer or colder \
                     than the last."
                }
            },
            prompt: self.prompt(),
            fields: self.typed.texts(setup),
            field_status: match self.typed.error.is_empty() {
                true => StatusLine::new(Tone::Hint, &self.typed.note),
                false => StatusLine::new(Tone::Bad, &self.typed.error),
            },
            preset: self.presets(),
            strategy: Select { options: strategies.clone().collect(), value: setup.strategy.name().into() },
            versus: Select {
                options: [("nothing".into(), String::new())].into_iter().chain(strategies).collect(),
                value: setup.versus.map_or("", Strategy::name).into(),
            },
            follows: self.follows,
            shows_possible: self.shows_possible,
            cursor: match (pointer.is_dragging, pointer.is_on_searcher, pointer.window) {
                (true, ..) => "grabbing",
                (_, true, _) => "grab",
                (.., Some(_)) => "pointer",
                _ => "",
            },
            cards: shown().map(|board| board.card(self.shows_possible())).collect(),
            methods: shown().filter_map(method).collect(),
        }
    }

    fn presets(&self) -> Select {
        let game = self.setup().game;
        let chosen = form::preset_name(game);
        let games = official::games(game.hints).into_iter();
        let games = games.map(|it| (format!("{} ({})", it.name, it.game.size), it.name.into()));
        let own = chosen.is_none().then(|| ("A game of your own".into(), String::new()));
        Select { options: games.chain(own).collect(), value: chosen.unwrap_or_default().into() }
    }

    fn prompt(&self) -> &'static str {
        let has_ended = self.boards[0].is_over() && self.playback.is_at_end();
        match self.setup().mode {
            _ if self.setup().game.size.area() == 1 => "One window leaves no place for a bomb.",
            Mode::Watch if has_ended => "Shades show what each hint ruled out. Click to try another bomb.",
            Mode::Watch => "Click a window to hide the bomb, or drag the searcher.",
            Mode::Survey => "Colours count the jumps to each window. Click one to watch.",
            Mode::Play | Mode::Hard if has_ended => "The game is over. Press Again for a new bomb.",
            Mode::Play => "The bomb is hidden. Click a window to jump there.",
            Mode::Hard => "The bomb dodges, but no hint lies. Click to jump.",
            Mode::Replay if self.boards[0].heat.is_some() => {
                "Colours count its jumps to each window. Click one to watch."
            }
            Mode::Replay if !self.setup().jumps.is_empty() => {
                "Step through the solver's game with the bar below."
            }
            Mode::Replay => "Paste a solver and press Run; then click any window.",
        }
    }
}

fn method(board: &Board) -> Option<Method> {
    let (mode, strategy) = (board.setup.mode, board.setup.strategy);
    let has_belief =
        board.trace.iter().flat_map(|trace| trace.steps.first()).any(|step| step.belief.is_some());
    let legend =
        if has_belief { " The dashed box is its belief; the lit windows are truly possible." } else { "" };
    let caption = board.search().and_then(|(trace, snapshot)| {
        let jump = (snapshot.jumps + 1).min(trace.steps.len());
        Some(format!(
            "The marked lines turn the hint {} into jump\u{a0}{jump}.",
            trace.steps[..jump].last()?.hint
        ))
    });
    let listing = board.snapshot.as_ref().and_then(|snapshot| snapshot.listing.clone());
    matches!(mode, Mode::Watch | Mode::Survey).then(|| Method {
        name: strategy.name(),
        summary: [strategy.summary(), legend].concat(),
        listing: listing.unwrap_or_else(|| pseudocode::unmarked(strategy)),
        caption: caption.unwrap_or_default(),
    })
}
