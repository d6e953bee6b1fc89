//! A file of cases, and the user's changes to them.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::app::job::JobHost;
use crate::link::MazeLink;
use crate::maze::Maze;
use crate::maze::formats::{self, Document, Input, ReadOptions};
use crate::{Fault, Size};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Content {
    /// Small enough to be kept across reloads.
    Text(Rc<str>),
    /// The number of a blob that stays in the browser.
    Blob(u32),
}

impl Content {
    pub fn blob(&self) -> Option<u32> {
        if let Self::Blob(blob) = *self { Some(blob) } else { None }
    }

    pub fn read(&self, host: &dyn JobHost) -> Result<Document<'_>, Fault> {
        let input = match self {
            Self::Text(text) => Input::Text((**text).into()),
            Self::Blob(_) if formats::is_text(&host.blob_bytes(64)?) => Input::Text(host.blob_text()?.into()),
            Self::Blob(_) => Input::Bytes(host.blob_bytes(u32::MAX)?.into()),
        };
        Ok(formats::read(input, ReadOptions::PAGE))
    }
}

#[derive(Debug)]
pub struct MazeFile {
    /// Empty for pasted text.
    pub name: String,
    pub content: Content,
    /// After a reload, it is filled when the file is first shown.
    pub list: OnceCell<CaseList>,
}

impl PartialEq for MazeFile {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.content) == (&other.name, &other.content)
    }
}

impl Eq for MazeFile {}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseList {
    /// The number that each goes by, and how it reads.
    pub cases: Vec<(usize, CaseOutcome)>,
    /// The indices of those that have a fault.
    pub bad: Vec<usize>,
    /// Sentences about the file as a whole.
    pub faults: Vec<String>,
    pub notes: Vec<String>,
}

/// The maze's size, or a sentence.
pub type CaseOutcome = Result<Size, String>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EditedCase {
    pub link: Rc<str>,
    pub outcome: CaseOutcome,
}

impl EditedCase {
    pub fn of_link(link: Rc<str>) -> Self {
        Self { outcome: maze_of_link(&link).map(|maze| maze.size).map_err(|fault| fault.to_string()), link }
    }
}

/// By the case's index.
pub type CaseEdits = BTreeMap<usize, Rc<EditedCase>>;

/// The case of a file that is on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct ChosenCase {
    pub file: Rc<MazeFile>,
    pub index: usize,
    pub edits: Rc<CaseEdits>,
    /// Whether it is shown with a program's answer, which only its link holds.
    pub has_answer: bool,
}

impl ChosenCase {
    pub fn is_edited(&self) -> bool {
        self.edits.contains_key(&self.index)
    }

    /// The number that the case at `index` goes by.
    pub fn number_of(&self, index: usize) -> usize {
        self.file.list.get().and_then(|list| list.cases.get(index)).map_or(index + 1, |case| case.0)
    }
}

/// The mazes that a program is to solve: a file's with their edits, or the one on screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CaseSet {
    File(Content, Rc<CaseEdits>),
    /// The case at an index, where it is too large for a link.
    Case(Content, usize),
    Link(Rc<str>),
}

/// A case's number, and its maze or its fault.
type NumberedMaze = (usize, Result<Maze, Fault>);

impl CaseSet {
    /// What a job that reads it must be started with.
    pub fn blob(&self) -> Option<u32> {
        if let Self::File(content, _) | Self::Case(content, _) = self { content.blob() } else { None }
    }

    pub fn mazes(&self, host: &dyn JobHost) -> Result<Vec<NumberedMaze>, Fault> {
        let (document, edits) = match self {
            Self::File(content, edits) => (content.read(host)?, edits),
            Self::Case(content, index) => {
                return Ok(vec![(1, content.read(host)?.case(*index).map(|it| it.maze))]);
            }
            Self::Link(link) => return Ok(vec![(1, maze_of_link(link))]),
        };
        let case = |index| {
            let number = document.number(index);
            let maze = match edits.get(&index) {
                Some(edited) => maze_of_link(&edited.link).map_err(|mut fault| {
                    fault.place.case = Some(number);
                    fault
                }),
                None => document.case(index).map(|reading| reading.maze),
            };
            (number, maze)
        };
        Ok((0..document.len()).map(case).collect())
    }
}

fn maze_of_link(link: &str) -> Result<Maze, Fault> {
    match MazeLink::read(link)? {
        MazeLink::Walks([first, second]) => Maze::from_walks(&first, &second),
        MazeLink::Grid { maze, .. } => Ok(maze),
        MazeLink::Generated { size, algorithm, seed } => Maze::generate(size, algorithm, seed),
    }
}
