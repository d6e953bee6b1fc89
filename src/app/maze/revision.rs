//! One step of the tab's history, and the request for a new one.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cases::{CaseSet, ChosenCase, EditedCase};
use super::event::Walk;
use super::import::AmbiguousPaste;
use super::jobs::{BuiltModel, ModelSource};
use super::model::MazeModel;
use crate::Size;
use crate::link::MazeLink;
use crate::maze::Algorithm;

pub const EXAMPLE: &str = "#maze?size=11x7&algorithm=kruskal&seed=24&v=1";

/// No link of a generated maze is longer, so a longer one need not be read to find its recipe.
const LONGEST_RECIPE: usize = 100;

/// What it takes to put a maze on screen again.
#[derive(Clone, Debug, Default)]
pub struct Revision {
    /// None only for a file's case past the editing limit.
    pub link: Option<Rc<str>>,
    pub case: Option<ChosenCase>,
    pub remarks: MazeNotes,
    /// See [`Draft::recent`](super::edit::Draft::recent).
    pub recent: Vec<u32>,
    /// The paste that led to this step, if it could be read in another way too.
    pub ambiguous_paste: Option<Rc<AmbiguousPaste>>,
}

/// What was guessed or moved on the way to a maze, which its link does not say.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MazeNotes {
    pub notes: Vec<String>,
    /// Whether the exit could as well be the entrance.
    pub can_swap: bool,
}

/// What a maze was generated from.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: Size,
    pub algorithm: Algorithm,
    pub seed: u64,
}

impl Revision {
    pub fn of_link(link: &str) -> Self {
        Self { link: Some(link.into()), ..Self::default() }
    }

    /// A case of a file, with any changes that the user has made to it.
    pub fn of_case(case: ChosenCase) -> Self {
        let link = case.edits.get(&case.index).map(|edited| edited.link.clone());
        Self { link, case: Some(ChosenCase { has_answer: false, ..case }), ..Self::default() }
    }

    pub fn is_example(&self) -> bool {
        self.link.as_deref() == Some(EXAMPLE)
    }

    /// The link, unless the maze is a case just as its file has it, and so is read from there.
    pub fn link_to_open(&self) -> Option<Rc<str>> {
        match &self.case {
            Some(case) if !case.is_edited() && !case.has_answer => None,
            _ => self.link.clone(),
        }
    }

    /// None unless the maze was generated, and is unchanged.
    pub fn recipe(&self) -> Option<Recipe> {
        let link = self.link.as_deref().filter(|link| link.len() <= LONGEST_RECIPE)?;
        match MazeLink::read(link) {
            Ok(MazeLink::Generated { size, algorithm, seed }) => Some(Recipe { size, algorithm, seed }),
            _ => None,
        }
    }

    /// The case, if the page lists its file. It does not where the file is kept only so that it can
    /// be read in another way: for one pasted maze, and for a file that gave none.
    pub fn listed_case(&self) -> Option<&ChosenCase> {
        let case = self.case.as_ref()?;
        let Some(list) = case.file.list.get() else { return Some(case) };
        let is_pasted_maze = case.file.name.is_empty() && list.is_single() && self.link.is_some();
        (!is_pasted_maze && !list.cases.is_empty()).then_some(case)
    }

    /// The number that the maze has in Code Jam's output.
    pub fn case_number(&self) -> usize {
        self.case.as_ref().map_or(1, |case| case.number_of(case.index))
    }

    /// The mazes that a program is to solve: the file's, or else this one if `model` has walks.
    pub fn case_set(&self, model: &MazeModel) -> Option<CaseSet> {
        match self.listed_case() {
            Some(case) => Some(CaseSet::File(case.file.content.clone(), case.edits.clone())),
            None if model.is_perfect() => self.link.clone().map(CaseSet::Link),
            None => None,
        }
    }

    /// Records `model` as the user's version of the case, if this step shows one.
    pub fn record_edit(&mut self, model: &MazeModel) {
        let (Some(case), Some(link)) = (&mut self.case, &self.link) else { return };
        let outcome = if model.is_whole() { Ok(model.maze.size) } else { Err(model.sentence()) };
        let edited = EditedCase { link: link.clone(), outcome };
        Rc::make_mut(&mut case.edits).insert(case.index, Rc::new(edited));
        case.has_answer = false;
    }

    /// The blobs that the browser must hold for as long as this step can be shown.
    pub fn blobs(&self) -> impl Iterator<Item = u32> {
        let file = self.case.as_ref().and_then(|case| case.file.content.blob());
        let paste = self.ambiguous_paste.iter().flat_map(|paste| paste.upload.blobs());
        file.into_iter().chain(paste)
    }
}

/// Two steps are the same work if they show the same maze of the same file.
impl PartialEq for Revision {
    fn eq(&self, other: &Self) -> bool {
        self.link == other.link && self.case == other.case
    }
}

/// How a maze came to be on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// Undo, Redo, Back, Forward or a reload.
    Revisited,
    Opened,
    /// Its file was read again with other settings.
    Reread,
    Linked,
    /// It was generated, and its generator is to be played.
    Watched,
    Edited,
    Typed,
    /// Letters were pasted into the box of `walk`. They end at `caret`, in UTF-16 units.
    Pasted {
        walk: Walk,
        caret: usize,
    },
}

impl Cause {
    /// Whether the maze is a changed version of the one before.
    pub fn is_edit(self) -> bool {
        matches!(self, Self::Edited | Self::Typed | Self::Pasted { .. })
    }

    /// Whether the maze has nothing to do with the one before.
    pub fn is_new_maze(self) -> bool {
        matches!(self, Self::Opened | Self::Reread | Self::Linked | Self::Watched)
    }
}

/// A request for a new step of the history. The step gets its link from its model, once that is built.
pub struct NewStep {
    pub revision: Revision,
    pub origin: Origin,
    pub cause: Cause,
}

/// Where the model of a new step comes from.
pub enum Origin {
    /// The link or the case that its revision names.
    Revision,
    Source(ModelSource),
    Built(Box<BuiltModel>),
}

impl NewStep {
    pub fn open(revision: Revision, cause: Cause) -> Self {
        Self { revision, origin: Origin::Revision, cause }
    }

    /// Puts `walks` in the boxes, in place of the maze of `case` if there is one.
    pub fn of_walks(walks: [String; 2], case: Option<ChosenCase>, cause: Cause) -> Self {
        let revision = Revision { case, ..Revision::default() };
        Self { revision, origin: Origin::Source(ModelSource::Walks(walks)), cause }
    }

    /// Closes the file of `revision`, and keeps its maze if a link holds that.
    pub fn without_file(revision: &Revision) -> Self {
        match revision.link {
            Some(_) => Self::open(Revision { case: None, ..revision.clone() }, Cause::Opened),
            None => Self::cleared(),
        }
    }

    /// Empties both boxes.
    pub fn cleared() -> Self {
        Self::of_walks(Default::default(), None, Cause::Opened)
    }
}
