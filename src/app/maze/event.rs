//! What the user can do in the maze tab, off its canvas.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};
use tsify::Tsify;

use super::edit::{Mark, MazeEdit};
use super::read_as::SettingChange;
use super::transfer::form_by_name;
use crate::maze::formats::Form;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum MazeEvent {
    /// A box now holds `text`. `inserted` is what the key added, if anything.
    Type {
        #[tsify(type = "number")]
        walk: Walk,
        text: String,
        inserted: String,
    },
    /// A keyboard that composes words, as a phone's does, is about to write in a box.
    StartComposing,
    ClearWalk(#[tsify(type = "number")] Walk),
    Clear,
    /// Moves the window on a long walk by so many pages.
    TurnPage {
        #[tsify(type = "number")]
        walk: Walk,
        pages: isize,
    },
    /// Takes the walks that the panel offers in place of wrong ones.
    AcceptSuggestion,
    /// Reads an ambiguous paste the other way: as one walk, or as both.
    RereadPaste,
    Edit(MazeEdit),
    /// Makes the next click on the canvas place this mark. A second press takes that back.
    ChooseMark(Mark),
    Generate(NewMaze, NewMazeButton),
    ChooseCase(usize),
    /// Drops the user's changes to the case on screen.
    ResetCase,
    CloseFile,
    /// Reads the open file again, in another way.
    ChangeSetting(SettingChange),
    /// A program's output, to be checked.
    SetOutput(String),
    /// Shows the wrong case that has this place in the check's list.
    ShowMismatch(usize),
    SetOption(MazeOption, bool),
    /// Chooses what the transport bar plays.
    Play(PlaybackSource),
    /// The character under the pointer; none once the pointer has left the text.
    PointAt(Option<TextPlace>),
    SetForm(
        #[serde(with = "form_by_name")]
        #[tsify(type = "string")]
        Form,
    ),
    Export(Export),
    PrintMaze,
    PrintWorksheet(WorksheetForm),
    /// The browser is about to lay out the page for paper, as it does for its own Print command too.
    PrintingStarted,
    PrintingEnded,
    /// The worker has taken long enough for the page to say that it is working.
    Slow,
    Cancel,
}

/// One of the two walks, and so one of the two boxes. JavaScript knows them as 0 and 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "usize", into = "usize")]
pub enum Walk {
    /// From the entrance to the exit.
    #[default]
    First,
    Second,
}

impl Walk {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Both walks in their order, given this one and the other.
    pub fn pair<T>(self, own: T, other: T) -> [T; 2] {
        match self {
            Self::First => [own, other],
            Self::Second => [other, own],
        }
    }
}

impl From<usize> for Walk {
    fn from(index: usize) -> Self {
        if index == 0 { Self::First } else { Self::Second }
    }
}

impl From<Walk> for usize {
    fn from(walk: Walk) -> Self {
        walk as Self
    }
}

impl<T> Index<Walk> for [T; 2] {
    type Output = T;

    fn index(&self, walk: Walk) -> &T {
        &self[usize::from(walk)]
    }
}

impl<T> IndexMut<Walk> for [T; 2] {
    fn index_mut(&mut self, walk: Walk) -> &mut T {
        &mut self[usize::from(walk)]
    }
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

/// The worksheet's form, as it is filled in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct WorksheetForm {
    pub count: String,
    pub width: String,
    pub height: String,
    /// The number that picks the mazes.
    pub set: String,
}

/// A choice that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MazeOption {
    Walks,
    Path,
    Digits,
    /// The loops, sealed rooms and missing openings that keep a maze from having two walks.
    Obstacles,
    /// A finger's drag draws, where it would otherwise scroll.
    TouchDraws,
    /// What is saved or printed shows the solution.
    Solution,
    /// What is saved or printed has marks in place of its openings.
    ClosedBorder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum PlaybackSource {
    LeftHand,
    RightHand,
    Generator,
}

/// A character on the page, by its offset in UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TextPlace {
    Letter {
        #[tsify(type = "number")]
        walk: Walk,
        offset: usize,
    },
    Digit(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Export {
    /// The maze as a file, in the chosen form.
    Download,
    /// The maze as text, in the chosen form.
    Copy,
    CopyHex,
    /// Code Jam's output for all the cases of the open file.
    AllOutput,
    CopyWalk(#[tsify(type = "number")] Walk),
    SaveWalk(#[tsify(type = "number")] Walk),
}
