//! What the user can do in the solver's panel, and what its workers report.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::job::JobNews;
use super::language::PageLanguage;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SolverEvent {
    /// The editor's new text, and what the user has just put into it.
    Edit {
        code: String,
        inserted: String,
    },
    SetLanguage(PageLanguage),
    /// By their name, as in a link.
    SetHints(String),
    /// "starter", "example" or a version's id.
    Load(String),
    /// Takes the code along to the language that it seems to be in.
    MoveToLanguage(PageLanguage),
    MoveToOtherHints,
    Run(RunKind),
    Stop,
    BackToOwnGame,
    /// Shows the editor beside a replay that it has no part in.
    OpenEditor,
    ShowLosses(bool),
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
