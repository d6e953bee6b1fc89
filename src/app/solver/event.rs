//! What the user can do in the solver's panel, and what its workers report.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::class::ClassEvent;
use super::editor::{CodeEdit, CodeSource};
use super::fix::FixEvent;
use super::job::JobNews;
use super::language::PageLanguage;
use super::steps::{PinChange, StepMove};
use crate::bomb::Hints;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SolverEvent {
    Edit(CodeEdit),
    SetLanguage(PageLanguage),
    SetHints(Hints),
    Load(CodeSource),
    /// Takes the code along to the language that it seems to be in.
    MoveToLanguage(PageLanguage),
    /// Takes the code along to the hints that it seems to be written for.
    MoveToHints(Hints),
    /// Takes the last paste out of the code, and opens it by itself in its own language.
    OpenPasteAlone,
    Run(RunKind),
    /// Ends a run, or the recording of one.
    Stop,
    /// Leaves the judge's game or maze for the user's own.
    BackToOwn,
    /// Puts the maze that the verdict speaks of back on screen.
    ShowWrongMaze,
    /// Moves through the run on screen line by line. The first move records it.
    Step(StepMove),
    StopStepping,
    Fix(FixEvent),
    Pin(PinChange),
    Class(ClassEvent),
    /// Shows the editor beside a replay that it has no part in.
    OpenEditor,
    /// The user comes from a lesson, to write a solver from the start.
    BeginTask,
    ShowOnMazeTab(bool),
    /// The runtimes that the site has, each with the bytes that are yet to be downloaded.
    Bundles(Vec<(String, f64)>),
    News {
        job: u32,
        news: JobNews,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RunKind {
    /// On the judge's own cases.
    Judge,
    /// On the game or the maze on screen.
    Shown,
    /// On every bomb of the building, or every case of the file.
    Whole,
}
