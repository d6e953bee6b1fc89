//! One step of the tab's history.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cases::ChosenCase;

pub const EXAMPLE: &str = "#maze?size=11x7&algorithm=kruskal&seed=24&v=1";

/// It is opened from its case if the file has that as it is, and else from its link.
#[derive(Clone, Debug, Default)]
pub struct Revision {
    /// None only for a file's case past the editing limit.
    pub link: Option<Rc<str>>,
    pub case: Option<ChosenCase>,
    pub remarks: MazeNotes,
    /// See [`Draft::recent`](super::edit::Draft::recent).
    pub recent: Vec<u32>,
}

/// What was guessed or moved on the way to a maze, which its link does not say.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MazeNotes {
    pub notes: Vec<String>,
    /// Whether the exit could as well be the entrance.
    pub can_swap: bool,
}

impl Revision {
    pub fn of_link(link: &str) -> Self {
        Self { link: Some(link.into()), ..Self::default() }
    }

    pub fn is_example(&self) -> bool {
        self.link.as_deref() == Some(EXAMPLE)
    }
}

/// Two steps are the same work if they show the same maze of the same file.
impl PartialEq for Revision {
    fn eq(&self, other: &Self) -> bool {
        (&self.link, &self.case) == (&other.link, &other.case)
    }
}
