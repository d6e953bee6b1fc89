//! The tab's work in workers: reading, rebuilding, writing and checking.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cases::{CaseList, CaseSet, Content};
use super::edit::{Draft, MazeEdit};
use super::model::{MazeModel, Overlays};
use super::paste::{Pasted, classify};
use super::revision::MazeNotes;
use super::transfer::MazeFields;
use crate::app::job::JobHost;
use crate::judge::maze::compare;
use crate::link::{MazeLink, maze_answer};
use crate::maze::formats::{self, Document, Reading};
use crate::maze::walks::{Status, examine, without_whitespace};
use crate::maze::{Hand, MAX_EDITED_ROOMS, Maze, code_jam};
use crate::{Fault, FaultKind, Point};

/// A file is kept across reloads up to this many bytes, and so is a link.
pub const MAX_KEPT_BYTES: usize = 1_000_000;
pub const MAX_LISTED: usize = 500;
/// Work up to these sizes takes less time than a worker takes to start.
const QUICK_ROOMS: u64 = 40_000;
const QUICK_LETTERS: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub enum MazeJob {
    Build(ModelSource),
    /// Reads a blob. `target` is the walk whose box it was pasted into, and what the other box holds.
    Import {
        blob: u32,
        is_pasted: bool,
        target: Option<(usize, String)>,
    },
    /// Takes a blob as one walk, whatever it looks like.
    ImportWalk,
    /// `link` stands in for the case as the file has it.
    OpenCase {
        content: Content,
        index: usize,
        link: Option<Rc<str>>,
        wants_list: bool,
    },
    Overlays {
        #[serde(with = "MazeFields")]
        maze: Maze,
        has_path: bool,
        follower: Option<Hand>,
    },
    Write {
        #[serde(with = "MazeFields")]
        maze: Maze,
        form: String,
        solution: bool,
        to: Destination,
    },
    /// Code Jam's output for one maze, under this number, for the clipboard.
    CopyHex(#[serde(with = "MazeFields")] Maze, usize),
    SolveAll(CaseSet, Destination),
    Check {
        cases: CaseSet,
        output: Rc<str>,
    },
}

/// What a model is built from.
#[derive(Serialize, Deserialize)]
pub enum ModelSource {
    Link(Rc<str>),
    Walks([String; 2]),
    MakePerfect(Draft),
}

#[derive(Serialize, Deserialize)]
pub enum Destination {
    Clipboard,
    File(String),
}

#[derive(Serialize, Deserialize)]
pub enum MazeReport {
    Built(Box<BuiltModel>),
    /// `file` is none for a lone maze that was pasted, and that a link can hold.
    Imported {
        built: Box<BuiltModel>,
        file: Option<Content>,
        is_ambiguous: bool,
    },
    Walk {
        letters: String,
        is_ambiguous: bool,
    },
    Overlays(Box<Overlays>),
    /// `left_out` counts the bad cases.
    Written {
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
        to: Destination,
        left_out: usize,
    },
    /// Only the first [`MAX_LISTED`] of the wrong cases are `listed`.
    Checked {
        cases: usize,
        wrong: usize,
        listed: Vec<Mismatch>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct BuiltModel {
    pub model: MazeModel,
    /// From the file, if the model is.
    pub remarks: Option<MazeNotes>,
    pub list: Option<CaseList>,
}

/// A case that a program's output gets wrong.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mismatch {
    pub index: usize,
    pub sentence: String,
    /// To the maze with the wrong walls marked.
    pub link: Option<String>,
}

impl From<MazeModel> for BuiltModel {
    fn from(model: MazeModel) -> Self {
        Self { model: model.prepared(), remarks: None, list: None }
    }
}

impl ModelSource {
    /// The model, if the page itself can build it within a frame or two.
    pub fn build_quickly(&self) -> Option<Result<MazeModel, Fault>> {
        let examined = |[first, second]: &[String; 2]| {
            let typed = [first.as_str(), second];
            let found =
                (first.len() + second.len() <= QUICK_LETTERS).then(|| examine(typed, MAX_EDITED_ROOMS))?;
            let is_too_large =
                matches!(&found.status, Status::Wrong(fault) if fault.kind == FaultKind::TooLarge);
            (!is_too_large).then(|| Ok(MazeModel::examined(typed, found, false)))
        };
        match self {
            Self::Walks(walks) => examined(walks),
            Self::MakePerfect(draft) => (draft.maze.size.area() <= QUICK_ROOMS).then(|| self.build()),
            Self::Link(link) if link.len() > MAX_KEPT_BYTES => None,
            Self::Link(link) => match MazeLink::read(link) {
                Ok(MazeLink::Walks(walks)) => examined(&walks),
                Ok(MazeLink::Generated { size, .. } | MazeLink::Grid { maze: Maze { size, .. }, .. })
                    if size.area() > QUICK_ROOMS =>
                {
                    None
                }
                link => Some(link.and_then(MazeModel::from_link)),
            },
        }
    }

    fn build(&self) -> Result<MazeModel, Fault> {
        match self {
            Self::Link(link) => MazeModel::from_link(MazeLink::read(link)?),
            Self::Walks([first, second]) => Ok(MazeModel::from_walks([first, second], false)),
            Self::MakePerfect(draft) => {
                let mut draft = draft.clone();
                draft.apply(MazeEdit::MakePerfect, Point::default()).map_err(refusal)?;
                Ok(MazeModel::from_maze(draft.maze))
            }
        }
    }
}

impl MazeJob {
    pub fn run(self, host: &dyn JobHost) -> Result<MazeReport, Fault> {
        let written = |bytes, to| MazeReport::Written { bytes, to, left_out: 0 };
        Ok(match self {
            Self::Build(source) => MazeReport::Built(Box::new(source.build()?.into())),
            Self::Import { blob, is_pasted, target } => {
                import(&Content::Blob(blob), is_pasted, target, host)?
            }
            Self::ImportWalk => {
                MazeReport::Walk { letters: host.blob_text()?.trim().into(), is_ambiguous: false }
            }
            Self::OpenCase { content, index, link, wants_list } => {
                let document = content.read(host)?;
                let built = match link {
                    Some(link) => ModelSource::Link(link).build()?.into(),
                    None if index < document.len() => open_case(&document, index, document.case(index), true),
                    None => return Err(refusal("The file has no such case.")),
                };
                MazeReport::Built(Box::new(BuiltModel {
                    list: wants_list.then(|| list(&document).0),
                    ..built
                }))
            }
            Self::Overlays { maze, has_path, follower } => {
                MazeReport::Overlays(Box::new(Overlays::new(&maze, has_path, follower)))
            }
            Self::Write { maze, form, solution, to } => {
                written(formats::write(&maze, form.parse()?, solution)?, to)
            }
            Self::CopyHex(maze, number) => {
                written(code_jam::output([(number, &maze)]).into(), Destination::Clipboard)
            }
            Self::SolveAll(cases, to) => {
                let mazes = cases.mazes(host)?;
                let good = || mazes.iter().filter_map(|(number, maze)| Some((*number, maze.as_ref().ok()?)));
                MazeReport::Written {
                    bytes: code_jam::output(good()).into(),
                    to,
                    left_out: mazes.len() - good().count(),
                }
            }
            Self::Check { cases, output } => check(&cases, &output, host)?,
        })
    }
}

fn refusal(sentence: impl Into<String>) -> Fault {
    Fault::new(FaultKind::Unreadable, sentence)
}

fn import(
    content: &Content,
    is_pasted: bool,
    target: Option<(usize, String)>,
    host: &dyn JobHost,
) -> Result<MazeReport, Fault> {
    let document = content.read(host)?;
    let (list, first) = list(&document);
    let good = list.cases.len() - list.bad.len();
    let is_ambiguous = match target.map(|(walk, other)| classify(&document, good, walk, &other)) {
        Some((Pasted::Walk(letters), is_ambiguous)) => return Ok(MazeReport::Walk { letters, is_ambiguous }),
        kind => kind.is_some_and(|(_, is_ambiguous)| is_ambiguous),
    };
    let first = first.ok_or_else(|| refusal(list.faults.join(" ")))?;
    let is_lone = is_pasted && list.cases.len() == 1 && list.faults.is_empty();
    let mut built = open_case(&document, 0, first, !is_lone);
    if is_lone && built.model.link.is_some() {
        built.remarks.get_or_insert_default().notes.extend(list.notes);
        return Ok(MazeReport::Imported { built: Box::new(built), file: None, is_ambiguous });
    }
    let text = Some(document.text()).filter(|text| (1..=MAX_KEPT_BYTES).contains(&text.len()));
    let file = Some(text.map_or_else(|| content.clone(), |text| Content::Text(text.into())));
    Ok(MazeReport::Imported { built: Box::new(BuiltModel { list: Some(list), ..built }), file, is_ambiguous })
}

/// Also gives the first case, so that a file of one large maze is rebuilt only once.
fn list(document: &Document) -> (CaseList, Option<Result<Reading, Fault>>) {
    let faults = document.faults.iter().map(Fault::to_string).collect();
    let mut list = CaseList { cases: Vec::new(), bad: Vec::new(), faults, notes: document.notes.clone() };
    let mut first = None;
    for index in 0..document.len() {
        let case = document.case(index);
        let outcome = case.as_ref().map(|reading| reading.maze.size).map_err(|fault| {
            let mut fault = fault.clone();
            fault.place.case = None;
            fault.to_string()
        });
        list.bad.extend(outcome.is_err().then_some(index));
        list.cases.push((document.number(index), outcome));
        first.get_or_insert(case);
    }
    (list, first)
}

fn open_case(document: &Document, index: usize, case: Result<Reading, Fault>, are_final: bool) -> BuiltModel {
    let remarks =
        case.as_ref().ok().map(|it| MazeNotes { notes: it.notes.clone(), can_swap: it.is_entrance_guessed });
    let model = match (case, document.walks(index)) {
        (Ok(reading), Some([first, second])) => MazeModel::walked(
            reading.maze,
            [&first, &second].map(|walk| without_whitespace(walk).into_owned()),
        ),
        (Ok(reading), None) => MazeModel::from_maze(reading.maze),
        (Err(_), Some([first, second])) => MazeModel::from_walks([&first, &second], are_final),
        (Err(fault), None) => MazeModel::unreadable(&fault),
    };
    BuiltModel { remarks: Some(remarks.unwrap_or_default()), ..model.into() }
}

fn check(cases: &CaseSet, output: &str, host: &dyn JobHost) -> Result<MazeReport, Fault> {
    let mazes: Vec<Maze> =
        cases.mazes(host)?.into_iter().map(|(_, maze)| maze).collect::<Result<_, _>>().map_err(|fault| {
            refusal(format!("No output can be right while the input has a bad case: {fault}"))
        })?;
    let wrong = compare(&mazes, output);
    let listed = wrong.iter().take(MAX_LISTED).map(|wrong| {
        let maze = Some(&mazes[wrong.case - 1]).filter(|maze| maze.size.area() <= MAX_EDITED_ROOMS);
        let link = maze.map(|maze| maze_answer(maze, wrong.answer.as_deref()));
        Mismatch { index: wrong.case - 1, sentence: wrong.sentence.clone(), link }
    });
    Ok(MazeReport::Checked { cases: mazes.len(), wrong: wrong.len(), listed: listed.collect() })
}
