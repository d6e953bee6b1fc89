//! What the tab stores: its history with the files that it refers to, and a program's output.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cases::{ChosenCase, Content, EditedCase, MazeFile};
use super::jobs::MAX_KEPT_BYTES;
use super::revision::{MazeNotes, Revision};
use super::state::MazeTab;
use crate::app::history::History;
use crate::app::storage::{Items, Persistent};

/// Of about 5,000,000 characters that a browser keeps. The current maze comes on top.
const HISTORY_BUDGET: usize = 600_000;
const FILE_BUDGET: usize = 2 * MAX_KEPT_BYTES;

/// Version 2. Steps share files and edited cases, so they refer to them by index.
#[derive(Serialize, Deserialize)]
pub struct SavedMazes {
    history: Option<History<SavedRevision>>,
    files: Vec<SavedFile>,
    edits: Vec<Rc<EditedCase>>,
    output: Rc<str>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedRevision {
    link: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<SavedCase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remarks: Option<MazeNotes>,
    /// Only the current step keeps these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    recent: Vec<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SavedCase {
    file: usize,
    index: usize,
    /// The index of each edited case, and that of its edit.
    edits: Vec<(usize, usize)>,
    has_answer: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedFile {
    name: String,
    content: Rc<str>,
}

impl Persistent for MazeTab {
    const KEY: &'static str = "maze.2";
    type Saved = SavedMazes;

    fn migrate(items: &Items) -> Option<SavedMazes> {
        serde_json::from_str::<MazesVersion1>(items.get("maze.1")?).ok().map(SavedMazes::from)
    }

    fn saved(&self) -> SavedMazes {
        let (current, files) = (self.history.current(), self.kept_files());
        let file_of = |case: &ChosenCase| files.iter().position(|(file, _)| **file == case.file);
        let link_of = |revision: &Revision| revision.link.clone().filter(|link| link.len() <= MAX_KEPT_BYTES);
        let weigh = |revision: &Revision| {
            let case = revision.case.as_ref().filter(|case| file_of(case).is_some());
            let length = link_of(revision).map(|link| link.len()).or(case.map(|_| 0))?;
            Some(length + case.map_or(0, |case| length + 12 * case.edits.len()))
        };
        let mut edits: Vec<Rc<EditedCase>> = Vec::new();
        let mut intern = |edit: &Rc<EditedCase>| {
            edits.iter().rposition(|known| Rc::ptr_eq(known, edit)).unwrap_or_else(|| {
                edits.push(edit.clone());
                edits.len() - 1
            })
        };
        let budget = HISTORY_BUDGET + weigh(current).unwrap_or(0);
        let history = self.history.trimmed(budget, weigh, |revision| SavedRevision {
            link: link_of(revision),
            case: revision.case.as_ref().and_then(|case| {
                let file = file_of(case)?;
                let kept = case.edits.iter().filter(|(_, edit)| edit.link.len() <= MAX_KEPT_BYTES);
                let edits = kept.map(|(&index, edit)| (index, intern(edit))).collect();
                Some(SavedCase { file, index: case.index, edits, has_answer: case.has_answer })
            }),
            remarks: Some(revision.remarks.clone()).filter(|remarks| *remarks != MazeNotes::default()),
            recent: if revision == current { revision.recent.clone() } else { Vec::new() },
        });
        let files =
            files.iter().map(|&(file, text)| SavedFile { name: file.name.clone(), content: text.clone() });
        let outputs = [&self.check.output, &self.check.shared_output];
        let output = outputs.into_iter().find(|output| (1..=MAX_KEPT_BYTES).contains(&output.len())).cloned();
        SavedMazes { history, files: files.collect(), edits, output: output.unwrap_or_default() }
    }

    fn restore(&mut self, saved: SavedMazes) {
        if let Some(history) = saved.revisions() {
            self.history = history;
        }
        self.check.output = saved.output;
    }

    fn merge(&mut self, saved: SavedMazes) {
        if let Some(history) = saved.revisions() {
            self.history.merge(history);
        }
        if saved.output != self.check.output {
            self.check.shared_output = saved.output;
        }
    }
}

impl MazeTab {
    /// Says what of the work on screen is too large to be stored.
    pub(super) fn unkept(&self) -> Option<&'static str> {
        let Revision { link, case, .. } = self.revision();
        match case.as_ref().map(|case| &case.file.content) {
            Some(Content::Text(_)) => None,
            _ if link.as_ref().is_none_or(|link| link.len() > MAX_KEPT_BYTES) => {
                Some("This maze is too large to be kept across a reload.")
            }
            Some(_) => Some("A reload keeps this maze, but not its file."),
            None => None,
        }
        .or((self.check.output.len() > MAX_KEPT_BYTES)
            .then_some("The output is too large to be kept across a reload."))
    }

    /// The files that fit, with their text: the open one first, and then the latest.
    fn kept_files(&self) -> Vec<(&Rc<MazeFile>, &Rc<str>)> {
        let (mut files, mut budget) = (Vec::new(), FILE_BUDGET);
        let revisions = [self.history.current()].into_iter().chain(self.history.states().rev());
        for ChosenCase { file, .. } in revisions.filter_map(|revision| revision.case.as_ref()) {
            if let Content::Text(text) = &file.content
                && text.len() <= budget
                && !files.contains(&(file, text))
            {
                budget -= text.len();
                files.push((file, text));
            }
        }
        files
    }
}

impl SavedMazes {
    fn revisions(&self) -> Option<History<Revision>> {
        let open = |SavedFile { name, content }: &SavedFile| {
            Rc::new(MazeFile {
                name: name.clone(),
                content: Content::Text(content.clone()),
                list: Default::default(),
            })
        };
        let files: Vec<_> = self.files.iter().map(open).collect();
        self.history.as_ref()?.restored(|saved| {
            let case = saved.case.as_ref().and_then(|case| {
                let edits = case
                    .edits
                    .iter()
                    .filter_map(|&(index, edit)| Some((index, self.edits.get(edit)?.clone())));
                let (file, edits) = (files.get(case.file)?.clone(), Rc::new(edits.collect()));
                Some(ChosenCase { file, index: case.index, edits, has_answer: case.has_answer })
            });
            (saved.link.is_some() || case.is_some()).then(|| Revision {
                link: saved.link.clone(),
                case,
                remarks: saved.remarks.clone().unwrap_or_default(),
                recent: saved.recent.clone(),
            })
        })
    }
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

/// Version 1 knew of no edit but the one on screen.
impl From<MazesVersion1> for SavedMazes {
    fn from(MazesVersion1 { states, position, file }: MazesVersion1) -> Self {
        let mut edits = Vec::new();
        let convert = |StateVersion1 { link, index, is_case, recent }| {
            let case = index.map(|index| {
                let has_answer = link.contains("&answer=");
                let edit = (is_case != Some(true) && !has_answer).then(|| {
                    edits.push(Rc::new(EditedCase::of_link(link.clone())));
                    (index, edits.len() - 1)
                });
                SavedCase { file: 0, index, edits: edit.into_iter().collect(), has_answer }
            });
            SavedRevision { link: Some(link), case, remarks: None, recent }
        };
        let history = History::from_states(states.into_iter().map(convert).collect(), position);
        Self { history, files: file.into_iter().collect(), edits, output: Rc::default() }
    }
}
