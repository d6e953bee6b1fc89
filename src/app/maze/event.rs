//! What the user can do in the maze tab, off its canvas.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::edit::MazeEdit;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum MazeEvent {
    /// A box now holds `text`. `inserted` is what the key added, if anything.
    Type {
        walk: usize,
        text: String,
        inserted: String,
    },
    ClearWalk(usize),
    Clear,
    /// Moves the window on a long walk by so many pages.
    TurnPage {
        walk: usize,
        pages: isize,
    },
    /// Takes the walks that the panel offers in place of wrong ones.
    AcceptSuggestion,
    /// Reads the text that was last pasted the other way: as one walk, or not.
    RereadPaste,
    Edit(MazeEdit),
    Generate(NewMaze, NewMazeButton),
    ChooseCase(usize),
    /// Drops the user's changes to the case on screen.
    ResetCase,
    CloseFile,
    /// A program's output, to be checked.
    SetOutput(String),
    /// By its place in the list of wrong cases.
    ShowMismatch(usize),
    SetOption(MazeOption, bool),
    /// What the transport bar plays.
    Play(PlaybackSource),
    /// None once the pointer has left the text.
    PointAt(Option<TextPlace>),
    SetForm(String),
    Export(Export),
    /// Whether the browser is laying out the page for paper.
    Printing(bool),
    /// The maze is taking long enough to say so.
    Slow,
    Cancel,
}

/// The generator's form, as it is filled in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct NewMaze {
    pub width: String,
    pub height: String,
    pub algorithm: String,
    pub seed: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NewMazeButton {
    Generate,
    Watch,
    AnotherSeed,
    Empty,
}

/// A check box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MazeOption {
    Walks,
    Path,
    Digits,
    /// A finger's drag draws, where it would otherwise scroll.
    TouchDraws,
    /// For what is saved or printed.
    Solution,
    ClosedBorder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PlaybackSource {
    LeftHand,
    RightHand,
    Generator,
}

/// A character on the page, by its offset in UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TextPlace {
    Letter { walk: usize, offset: usize },
    Digit(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Export {
    /// In the chosen form.
    Download,
    Copy,
    CopyHex,
    AllOutput,
    CopyWalk(usize),
    SaveWalk(usize),
}
