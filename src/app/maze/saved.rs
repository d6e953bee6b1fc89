//! What the tab stores: its history with the files that it refers to, its options, and a program's output.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cases::{ChosenCase, Content, Data, EditedCase, MAX_KEPT_BYTES, MazeFile};
use super::import::AmbiguousPaste;
use super::options::Options;
use super::revision::{MazeNotes, Revision};
use crate::app::history::History;
use crate::maze::formats::Settings;

/// The characters of links that are stored, of about 5,000,000 that a browser keeps. The current
/// maze comes on top.
const HISTORY_BUDGET: usize = 600_000;
const FILE_BUDGET: usize = 2 * MAX_KEPT_BYTES;
/// About the characters that it takes to refer to one edited case.
const EDIT_REFERENCE: usize = 12;

/// Version 2. Steps share files and edited cases, so they refer to them by index.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedMazes {
    history: Option<History<SavedRevision>>,
    files: Vec<SavedFile>,
    edits: Vec<Rc<EditedCase>>,
    pub output: Rc<str>,
    pub options: Options,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedRevision {
    link: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<SavedCase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remarks: Option<MazeNotes>,
    /// Only the current step keeps these two.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    recent: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ambiguous_paste: Option<Rc<AmbiguousPaste>>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedCase {
    file: usize,
    index: usize,
    /// The index of each edited case, and that of its edit.
    edits: Vec<(usize, usize)>,
    has_answer: bool,
    /// How the user has said to read the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<Settings>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedFile {
    name: String,
    content: Rc<str>,
}

impl SavedFile {
    fn holds(&self, file: &MazeFile) -> bool {
        // Most steps share their text, and then it need not be compared.
        let is_same = |text: &Rc<str>| Rc::ptr_eq(text, &self.content) || *text == self.content;
        self.name == file.name && file.content.text().is_some_and(is_same)
    }
}

impl SavedMazes {
    pub fn new(history: &History<Revision>, options: Options, output: Rc<str>) -> Self {
        let files = files_that_fit(history);
        let mut edits = Vec::new();
        let current = history.current();
        let is_current = |revision: &Revision| std::ptr::eq(revision, current);
        let budget = HISTORY_BUDGET + weight(current, &files).unwrap_or(0);
        let history = history.trimmed(
            budget,
            |revision| weight(revision, &files),
            |revision| SavedRevision {
                link: storable_link(revision).cloned(),
                case: revision.case.as_ref().and_then(|case| SavedCase::new(case, &files, &mut edits)),
                remarks: unless_default(&revision.remarks),
                recent: if is_current(revision) { revision.recent.clone() } else { Vec::new() },
                ambiguous_paste: revision
                    .ambiguous_paste
                    .clone()
                    .filter(|paste| is_current(revision) && paste.can_be_stored()),
            },
        );
        Self { history, files, edits, output, options }
    }

    pub fn from_version_1(json: &str) -> Option<Self> {
        serde_json::from_str::<MazesVersion1>(json).ok().map(Self::from)
    }

    /// The steps that can be opened again. None if there are none.
    pub fn history(&self) -> Option<History<Revision>> {
        let history = self.history.as_ref()?;
        let files = self.open_files(history);
        history.restored(|saved| {
            let case = saved.case.as_ref().and_then(|case| {
                let (_, file) = files.iter().find(|(other, _)| other.reads_like(case))?;
                Some(case.restored(file.clone(), &self.edits))
            });
            if saved.link.is_none() && case.is_none() {
                return None;
            }
            let paste = saved.ambiguous_paste.as_ref().filter(|paste| paste.can_be_stored());
            Some(Revision {
                ambiguous_paste: paste.map(|paste| Rc::new(paste.restored(case.as_ref()))),
                link: saved.link.clone(),
                case,
                remarks: saved.remarks.clone().unwrap_or_default(),
                recent: saved.recent.clone(),
            })
        })
    }

    /// Each file once for each of the settings that it was read with, beside a case that is read so.
    fn open_files<'a>(&self, history: &'a History<SavedRevision>) -> Vec<(&'a SavedCase, Rc<MazeFile>)> {
        let data: Vec<Rc<Data>> =
            self.files.iter().map(|file| Rc::new(Data::Text(file.content.clone()))).collect();
        let mut opened: Vec<(&SavedCase, Rc<MazeFile>)> = Vec::new();
        for case in history.states().filter_map(|revision| revision.case.as_ref()) {
            if case.file < self.files.len() && !opened.iter().any(|(other, _)| other.reads_like(case)) {
                let settings = case.settings.clone().unwrap_or_default();
                let content = Content { data: data[case.file].clone(), settings };
                opened.push((case, MazeFile::new(self.files[case.file].name.clone(), content)));
            }
        }
        opened
    }
}

impl SavedCase {
    /// None if its file is not among `files`. Its edits are added to `all_edits`, each only once.
    fn new(case: &ChosenCase, files: &[SavedFile], all_edits: &mut Vec<Rc<EditedCase>>) -> Option<Self> {
        let file = files.iter().position(|file| file.holds(&case.file))?;
        let mut edits = Vec::new();
        for (&index, edit) in case.edits.iter().filter(|(_, edit)| edit.link.len() <= MAX_KEPT_BYTES) {
            let known = all_edits.iter().rposition(|known| Rc::ptr_eq(known, edit));
            edits.push((index, known.unwrap_or(all_edits.len())));
            if known.is_none() {
                all_edits.push(edit.clone());
            }
        }
        let settings = unless_default(&case.file.content.settings);
        Some(Self { file, index: case.index, edits, has_answer: case.has_answer, settings })
    }

    fn reads_like(&self, other: &Self) -> bool {
        self.file == other.file && self.settings == other.settings
    }

    fn restored(&self, file: Rc<MazeFile>, all_edits: &[Rc<EditedCase>]) -> ChosenCase {
        let edits =
            self.edits.iter().filter_map(|&(index, edit)| Some((index, all_edits.get(edit)?.clone())));
        ChosenCase { file, index: self.index, edits: Rc::new(edits.collect()), has_answer: self.has_answer }
    }
}

fn unless_default<T: Clone + Default + PartialEq>(value: &T) -> Option<T> {
    (*value != T::default()).then(|| value.clone())
}

fn storable_link(revision: &Revision) -> Option<&Rc<str>> {
    revision.link.as_ref().filter(|link| link.len() <= MAX_KEPT_BYTES)
}

/// About the characters that it takes to store a step. None if it cannot be stored.
fn weight(revision: &Revision, files: &[SavedFile]) -> Option<usize> {
    let link_length = storable_link(revision).map(|link| link.len());
    match &revision.case {
        // The link of an edited case is stored a second time, as its edit.
        Some(case) if files.iter().any(|file| file.holds(&case.file)) => {
            Some(2 * link_length.unwrap_or(0) + EDIT_REFERENCE * case.edits.len())
        }
        _ => link_length,
    }
}

/// The text files that fit in their budget: the open one first, and then the latest.
fn files_that_fit(history: &History<Revision>) -> Vec<SavedFile> {
    let mut files: Vec<SavedFile> = Vec::new();
    let mut budget = FILE_BUDGET;
    let revisions = std::iter::once(history.current()).chain(history.states().rev());
    for ChosenCase { file, .. } in revisions.filter_map(|revision| revision.case.as_ref()) {
        if let Some(text) = file.content.text()
            && text.len() <= budget
            && !files.iter().any(|known| known.holds(file))
        {
            budget -= text.len();
            files.push(SavedFile { name: file.name.clone(), content: text.clone() });
        }
    }
    files
}

#[derive(Deserialize)]
struct MazesVersion1 {
    states: Vec<StateVersion1>,
    position: usize,
    file: Option<SavedFile>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct StateVersion1 {
    link: Rc<str>,
    index: Option<usize>,
    is_case: Option<bool>,
    #[serde(default)]
    recent: Vec<u32>,
}

/// Version 1 had one file, and knew of no edit but the one on screen.
impl From<MazesVersion1> for SavedMazes {
    fn from(old: MazesVersion1) -> Self {
        let mut edits = Vec::new();
        let mut revisions = Vec::new();
        for StateVersion1 { link, index, is_case, recent } in old.states {
            let has_answer = link.contains("&answer=");
            let mut case = index.map(|index| SavedCase { index, has_answer, ..SavedCase::default() });
            if let Some(case) = &mut case
                && is_case != Some(true)
                && !has_answer
            {
                case.edits.push((case.index, edits.len()));
                edits.push(Rc::new(EditedCase::of_link(link.clone())));
            }
            revisions.push(SavedRevision { link: Some(link), case, recent, ..SavedRevision::default() });
        }
        let history = History::from_states(revisions, old.position);
        Self { history, files: old.file.into_iter().collect(), edits, ..Self::default() }
    }
}
