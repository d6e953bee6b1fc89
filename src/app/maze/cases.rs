//! A file of cases, and the user's changes to them.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::app::job::JobHost;
use crate::link::MazeLink;
use crate::maze::Maze;
use crate::maze::formats::{self, Document, Input, ReadAs, ReadOptions, Settings};
use crate::{Fault, Size};

/// A file is kept across reloads up to this many bytes, and so are a link and a program's output.
pub const MAX_KEPT_BYTES: usize = 1_000_000;
/// A longer list of cases is slow to lay out.
pub const MAX_LISTED: usize = 500;
/// This much of a file tells text from a picture.
const HEAD_BYTES: u32 = 64;

/// What a file holds, and how the user has said to read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Content {
    /// The same file under other settings shares this.
    pub data: Rc<Data>,
    pub settings: Settings,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Data {
    /// Small enough to be kept across reloads.
    Text(Rc<str>),
    /// It stays in the browser, under this number.
    Blob { blob: u32, bytes: usize },
}

impl Content {
    /// With every setting left to be guessed.
    pub fn new(data: Data) -> Self {
        Self { data: Rc::new(data), settings: Settings::default() }
    }

    pub fn text(&self) -> Option<&Rc<str>> {
        match &*self.data {
            Data::Text(text) => Some(text),
            Data::Blob { .. } => None,
        }
    }

    pub fn blob(&self) -> Option<u32> {
        match *self.data {
            Data::Text(_) => None,
            Data::Blob { blob, .. } => Some(blob),
        }
    }

    pub fn bytes(&self) -> usize {
        match &*self.data {
            Data::Text(text) => text.len(),
            Data::Blob { bytes, .. } => *bytes,
        }
    }

    pub fn read(&self, host: &dyn JobHost) -> Result<Document<'_>, Fault> {
        let input = match self.text() {
            Some(text) => Input::Text((**text).into()),
            None if formats::is_text(&host.blob_bytes(HEAD_BYTES)?) => Input::Text(host.blob_text()?.into()),
            None => Input::Bytes(host.blob_bytes(u32::MAX)?.into()),
        };
        Ok(formats::read_with(input, ReadOptions::PAGE, &self.settings))
    }
}

#[derive(Debug)]
pub struct MazeFile {
    /// Empty for pasted text.
    pub name: String,
    pub content: Content,
    /// It is filled when the file is first shown.
    pub list: OnceCell<CaseList>,
}

impl MazeFile {
    pub fn new(name: String, content: Content) -> Rc<Self> {
        Rc::new(Self { name, content, list: OnceCell::new() })
    }

    /// What the page calls it.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { "Pasted text" } else { &self.name }
    }
}

impl PartialEq for MazeFile {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.content == other.content
    }
}

impl Eq for MazeFile {}

/// What the reader found in a file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CaseList {
    pub cases: Vec<ListedCase>,
    /// The indices of the cases that have a fault.
    pub bad: Vec<usize>,
    /// How each drawing was read, by the index of its case. A refused text has this at index 0.
    pub read_as: BTreeMap<usize, ReadAs>,
    /// Sentences about the file as a whole.
    pub faults: Vec<String>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListedCase {
    /// The number that it goes by in the file.
    pub number: usize,
    pub outcome: CaseOutcome,
}

impl CaseList {
    pub fn has_faults(&self) -> bool {
        !self.bad.is_empty() || !self.faults.is_empty()
    }

    /// Whether the file holds one maze and nothing else.
    pub fn is_single(&self) -> bool {
        self.cases.len() == 1 && self.faults.is_empty()
    }
}

/// The maze's size, or a sentence that says why it has none.
pub type CaseOutcome = Result<Size, String>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EditedCase {
    pub link: Rc<str>,
    pub outcome: CaseOutcome,
}

impl EditedCase {
    pub fn of_link(link: Rc<str>) -> Self {
        let outcome = maze_of_link(&link).map(|maze| maze.size).map_err(|fault| fault.to_string());
        Self { link, outcome }
    }
}

/// The user's version of each edited case, by its index.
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
    pub fn first_of(file: Rc<MazeFile>) -> Self {
        Self { file, index: 0, edits: Rc::default(), has_answer: false }
    }

    pub fn is_edited(&self) -> bool {
        self.edits.contains_key(&self.index)
    }

    pub fn without_its_edit(mut self) -> Self {
        Rc::make_mut(&mut self.edits).remove(&self.index);
        self
    }

    /// The number that the case at `index` goes by.
    pub fn number_of(&self, index: usize) -> usize {
        let listed = self.file.list.get().and_then(|list| list.cases.get(index));
        listed.map_or(index.saturating_add(1), |case| case.number)
    }

    /// How it was read, if it is a drawing or was tried as one.
    pub fn read_as(&self) -> Option<&ReadAs> {
        self.file.list.get()?.read_as.get(&self.index)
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
    /// The blob that a job must be started with to read it.
    pub fn blob(&self) -> Option<u32> {
        match self {
            Self::File(content, _) | Self::Case(content, _) => content.blob(),
            Self::Link(_) => None,
        }
    }

    pub fn mazes(&self, host: &dyn JobHost) -> Result<Vec<NumberedMaze>, Fault> {
        Ok(match self {
            Self::File(content, edits) => edited_mazes(&content.read(host)?, edits),
            Self::Case(content, index) => {
                vec![(1, content.read(host)?.case(*index).map(|reading| reading.maze))]
            }
            Self::Link(link) => vec![(1, maze_of_link(link))],
        })
    }
}

fn edited_mazes(document: &Document, edits: &CaseEdits) -> Vec<NumberedMaze> {
    let mut mazes = Vec::new();
    for index in 0..document.len() {
        let number = document.number(index);
        let maze = match edits.get(&index) {
            Some(edited) => maze_of_link(&edited.link).map_err(|mut fault| {
                fault.place.case = Some(number);
                fault
            }),
            None => document.case(index).map(|reading| reading.maze),
        };
        mazes.push((number, maze));
    }
    mazes
}

fn maze_of_link(link: &str) -> Result<Maze, Fault> {
    match MazeLink::read(link)? {
        MazeLink::Walks([first, second]) => Maze::from_walks(&first, &second),
        MazeLink::Grid { maze, .. } => Ok(maze),
        MazeLink::Generated { size, algorithm, seed } => Maze::generate(size, algorithm, seed),
    }
}
