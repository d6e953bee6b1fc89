//! The tab's work in workers, and what they report.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cases::{CaseList, CaseSet, Content, MAX_KEPT_BYTES};
use super::check::{self, Verdict};
use super::edit::Draft;
use super::export::{WriteJob, Written};
use super::model::{Completeness, MazeModel, OverlayChoice, Overlays};
use super::paste::{Certainty, PasteTarget};
use super::reading::{self, Imported};
use super::revision::MazeNotes;
use super::transfer::MazeFields;
use crate::app::job::JobHost;
use crate::link::MazeLink;
use crate::maze::walks::{Status, examine};
use crate::maze::{MAX_EDITED_ROOMS, Maze};
use crate::{Fault, FaultKind};

/// Work up to these sizes takes less time than a worker takes to start.
const QUICK_ROOMS: u64 = 40_000;
const QUICK_LETTERS: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub enum MazeJob {
    Build(ModelSource),
    /// Reads an upload. `target` is the box that it was pasted into.
    Import {
        content: Content,
        is_pasted: bool,
        target: Option<PasteTarget>,
    },
    /// Takes an upload as one walk, whatever it looks like.
    ImportWalk(Content),
    /// See [`reading::open_case`].
    OpenCase {
        content: Content,
        index: usize,
        link: Option<Rc<str>>,
        wants_list: bool,
    },
    Overlays(#[serde(with = "MazeFields")] Maze, OverlayChoice),
    Write(WriteJob),
    Check {
        cases: CaseSet,
        output: Rc<str>,
    },
}

#[derive(Serialize, Deserialize)]
pub enum MazeReport {
    Built(Box<BuiltModel>),
    Imported(Imported, Certainty),
    Overlays(Box<Overlays>),
    Written(Written),
    Checked(Verdict),
}

impl MazeJob {
    /// The blob that the worker must be given.
    pub fn blob(&self) -> Option<u32> {
        match self {
            Self::Import { content, .. } | Self::ImportWalk(content) | Self::OpenCase { content, .. } => {
                content.blob()
            }
            Self::Check { cases, .. } | Self::Write(WriteJob::AllOutput(cases, _)) => cases.blob(),
            Self::Build(_) | Self::Overlays(..) | Self::Write(_) => None,
        }
    }

    pub fn run(self, host: &dyn JobHost) -> Result<MazeReport, Fault> {
        Ok(match self {
            Self::Build(source) => MazeReport::Built(Box::new(source.build()?)),
            Self::Import { content, is_pasted, target } => {
                let (imported, certainty) = reading::import(content, is_pasted, target, host)?;
                MazeReport::Imported(imported, certainty)
            }
            Self::ImportWalk(content) => {
                let text = match content.text() {
                    Some(text) => text.to_string(),
                    None => host.blob_text()?,
                };
                MazeReport::Imported(Imported::Walk(text.trim().into()), Certainty::Sure)
            }
            Self::OpenCase { content, index, link, wants_list } => {
                MazeReport::Built(Box::new(reading::open_case(&content, index, link, wants_list, host)?))
            }
            Self::Overlays(maze, choice) => MazeReport::Overlays(Box::new(Overlays::new(&maze, choice))),
            Self::Write(job) => MazeReport::Written(job.run(host)?),
            Self::Check { cases, output } => MazeReport::Checked(check::run(&cases, &output, host)?),
        })
    }
}

/// What a model is built from.
#[derive(Serialize, Deserialize)]
pub enum ModelSource {
    Link(Rc<str>),
    Walks([String; 2]),
    MakePerfect(Draft),
    /// A maze past the editing limit that has been changed, so that only a link can hold it.
    LargeMaze(#[serde(with = "MazeFields")] Maze),
}

/// A model, with what else was learned in building it.
#[derive(Serialize, Deserialize)]
pub struct BuiltModel {
    pub model: MazeModel,
    /// None leaves the step with the remarks that it has.
    pub remarks: Option<MazeNotes>,
    /// The cases of its file, if they were asked for.
    pub list: Option<CaseList>,
}

impl From<MazeModel> for BuiltModel {
    fn from(model: MazeModel) -> Self {
        model.fill_caches();
        Self { model, remarks: None, list: None }
    }
}

impl ModelSource {
    /// The model, if the page itself can build it within a frame or two.
    pub fn build_quickly(&self) -> Option<Result<BuiltModel, Fault>> {
        match self {
            Self::Walks(walks) => follow_quickly(walks).map(Ok),
            Self::MakePerfect(draft) => (draft.maze.size.area() <= QUICK_ROOMS).then(|| self.build()),
            Self::LargeMaze(_) => None,
            Self::Link(link) if link.len() > MAX_KEPT_BYTES => None,
            Self::Link(link) => match MazeLink::read(link) {
                Ok(MazeLink::Walks(walks)) => follow_quickly(&walks).map(Ok),
                Ok(MazeLink::Generated { size, .. }) if size.area() > QUICK_ROOMS => None,
                Ok(MazeLink::Grid { maze, .. }) if maze.size.area() > QUICK_ROOMS => None,
                link => Some(link.and_then(MazeModel::from_link).map(BuiltModel::from)),
            },
        }
    }

    pub fn build(&self) -> Result<BuiltModel, Fault> {
        Ok(match self {
            Self::Link(link) => MazeModel::from_link(MazeLink::read(link)?)?.into(),
            Self::Walks([first, second]) => {
                MazeModel::from_walks([first, second], Completeness::MayGoOn).into()
            }
            Self::LargeMaze(maze) => {
                MazeModel::from_link(MazeLink::Grid { maze: maze.clone(), answer: None })?.into()
            }
            Self::MakePerfect(draft) => {
                let mut draft = draft.clone();
                draft.make_perfect();
                draft.into_built()
            }
        })
    }
}

/// The model of two walks, unless they are long or span a large maze.
fn follow_quickly([first, second]: &[String; 2]) -> Option<BuiltModel> {
    if first.len() + second.len() > QUICK_LETTERS {
        return None;
    }
    let typed = [first.as_str(), second];
    let examination = examine(typed, MAX_EDITED_ROOMS);
    match &examination.status {
        Status::Wrong(fault) if fault.kind == FaultKind::TooLarge => None,
        _ => Some(MazeModel::examined(typed, examination, Completeness::MayGoOn).into()),
    }
}
