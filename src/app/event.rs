//! Everything that can happen to the page.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::bomb::BombEvent;
use super::figure::FigureRequest;
use super::job::Worker;
use super::lesson::Lesson;
use super::maze::MazeEvent;
use super::playback::TransportEvent;
use super::solver::SolverEvent;
use super::storage::Items;
use crate::link::Puzzle;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    /// The first event, with what the browser has stored for this window and for all of them.
    Start {
        session: Items,
        local: Items,
        address: Address,
        is_reload: bool,
    },
    /// Makes the app a figure. It takes the place of `start`, and may come again.
    ShowFigure(FigureRequest),
    /// Back, Forward, or an address that was typed.
    Navigate(Address),
    Preferences {
        is_dark: bool,
        reduces_motion: bool,
    },
    SelectTab(Puzzle),
    /// Opens "Your solver" on the task that ends this lesson.
    OpenSolver(Lesson),
    /// Any text that holds a link.
    OpenLink(String),
    Import(Import),
    /// Files that were dropped or chosen together.
    ImportSeveral(Vec<Import>),
    Undo,
    Redo,
    /// The game or the maze on screen.
    SaveAsFile,
    /// The same, or the code if that is on screen.
    SaveWork,
    /// What came of an effect, for a notice that goes away by itself.
    Notify(String),
    /// The same, for one that stays.
    Warn(String),
    Dismiss,
    /// The answer to `saveSoon`, with what other windows may have stored meanwhile.
    Save {
        local: Items,
    },
    /// The answer to `store`.
    Stored {
        part: String,
        is_kept: bool,
    },
    Transport(TransportEvent),
    Canvas {
        stage: Stage,
        input: CanvasInput,
    },
    JobReported {
        worker: Worker,
        #[serde(with = "serde_bytes")]
        #[tsify(type = "Uint8Array")]
        report: Vec<u8>,
    },
    JobFailed {
        worker: Worker,
        sentence: String,
    },
    Bomb(BombEvent),
    Maze(MazeEvent),
    Solver(SolverEvent),
}

impl Event {
    pub fn may_change_work(&self) -> bool {
        use CanvasInput::{Leave, Move};
        !matches!(
            self,
            Self::Save { .. }
                | Self::Stored { .. }
                | Self::Transport(_)
                | Self::Canvas { input: Leave | Move { .. }, .. }
        )
    }
}

/// An entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Address {
    pub fragment: String,
    /// The step of the tab's own history, by which Back finds what no link can hold.
    pub step: Option<u32>,
}

/// A file that was opened or dropped, or text that was pasted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Import {
    /// None for pasted text.
    pub name: Option<String>,
    /// In bytes.
    pub size: f64,
    /// The number by which a job asks for its content, which stays in the browser.
    pub blob: u32,
    /// Its content, unless that is large.
    pub text: Option<String>,
    /// The box that it was pasted into.
    pub target: Option<TextBox>,
    /// Whether it was opened as a solver, whatever its name.
    pub is_code: bool,
}

/// A walk's box, and its selection in UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct TextBox {
    pub walk: usize,
    pub selection: [usize; 2],
}

/// A canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Bomb,
    /// The building of the second strategy.
    Versus,
    Maze,
}

impl Stage {
    /// The canvas that `worker` works for.
    pub fn of(worker: Worker) -> Self {
        match worker {
            Worker::Game | Worker::Heat => Self::Bomb,
            Worker::VersusGame | Worker::VersusHeat => Self::Versus,
            _ => Self::Maze,
        }
    }

    pub fn puzzle(self) -> Puzzle {
        if self == Self::Maze { Puzzle::Maze } else { Puzzle::Bomb }
    }
}

/// Places are in CSS pixels from the canvas's corner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum CanvasInput {
    /// `ratio` is device pixels to a CSS pixel.
    Resize {
        width: f64,
        height: f64,
        ratio: f64,
    },
    Down {
        pointer: i32,
        at: [f64; 2],
        is_touch: bool,
        only_pans: bool,
    },
    /// Whether or not it is down.
    Move {
        pointer: i32,
        at: [f64; 2],
    },
    Up {
        pointer: i32,
    },
    /// The browser took the pointer, as for scrolling.
    Cancel {
        pointer: i32,
    },
    Leave,
    Zoom {
        factor: f64,
        at: [f64; 2],
    },
    /// These two go one step, about the middle.
    ZoomIn,
    ZoomOut,
    Fit,
    Key(Key),
    Blur,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Key {
    /// As `KeyboardEvent.key`.
    pub name: String,
    pub shift: bool,
    pub alt: bool,
}

impl Key {
    pub fn arrow(&self) -> Option<crate::Direction> {
        let index =
            ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].iter().position(|&it| it == self.name);
        index.map(|index| crate::Direction::ALL[index])
    }
}
