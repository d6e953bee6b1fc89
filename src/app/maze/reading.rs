//! The worker's half of opening a file or pasted text: from its content to its cases and a model.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cases::{CaseList, Content, Data, ListedCase, MAX_KEPT_BYTES};
use super::jobs::{BuiltModel, ModelSource};
use super::model::{Completeness, MazeModel};
use super::paste::{Certainty, PasteTarget, Pasted, classify};
use super::revision::MazeNotes;
use crate::app::job::JobHost;
use crate::maze::formats::{Document, Reading, Settings};
use crate::maze::walks::without_whitespace;
use crate::{Fault, FaultKind};

/// What an upload has turned out to be.
#[derive(Serialize, Deserialize)]
pub enum Imported {
    /// Letters for the box that it was pasted into.
    Walk(String),
    File(Box<OpenedFile>),
}

#[derive(Serialize, Deserialize)]
pub struct OpenedFile {
    /// Its first case.
    pub built: BuiltModel,
    /// None for a pasted maze that a link can hold, and that was read without a guess.
    pub content: Option<Content>,
}

pub fn import(
    content: Content,
    is_pasted: bool,
    target: Option<PasteTarget>,
    host: &dyn JobHost,
) -> Result<(Imported, Certainty), Fault> {
    let document = content.read(host)?;
    let (list, first_case) = list_cases(&document);
    let (pasted, certainty) = match target {
        Some(target) => classify(&document, list.cases.len() - list.bad.len(), &target),
        None => (Pasted::Document, Certainty::Sure),
    };
    if let Pasted::Walk(letters) = pasted {
        return Ok((Imported::Walk(letters), certainty));
    }

    let is_pasted_maze = is_pasted && list.is_single();
    let mut built = match first_case {
        // The user may go on typing where a pasted pair of walks stops short.
        Some(case) if is_pasted_maze => build_case(&document, 0, case, Completeness::MayGoOn),
        Some(case) => build_case(&document, 0, case, Completeness::Final),
        None if can_settings_help(&document) => MazeModel::unreadable(refusal(&document, &content)).into(),
        None => return Err(Fault::new(FaultKind::Unreadable, list.faults.join(" "))),
    };
    let is_guess = list.read_as.get(&0).is_some_and(|read_as| read_as.is_guess || !list.bad.is_empty());
    let content = if is_pasted_maze && built.model.link.is_some() && !is_guess {
        built.remarks.get_or_insert_default().notes.extend(list.notes);
        None
    } else {
        built.list = Some(list);
        Some(kept_content(&document, &content))
    };
    Ok((Imported::File(Box::new(OpenedFile { built, content })), certainty))
}

/// The case at `index` of a file that is open. `link` stands in for the case as the file has it.
pub fn open_case(
    content: &Content,
    index: usize,
    link: Option<Rc<str>>,
    wants_list: bool,
    host: &dyn JobHost,
) -> Result<BuiltModel, Fault> {
    let document = content.read(host)?;
    let mut built = if let Some(link) = link {
        ModelSource::Link(link).build()?
    } else if index < document.len() {
        build_case(&document, index, document.case(index), Completeness::Final)
    } else if document.is_empty() {
        MazeModel::unreadable(refusal(&document, content)).into()
    } else {
        MazeModel::unreadable("The file has no such case.".into()).into()
    };
    if wants_list {
        built.list = Some(list_cases(&document).0);
    }
    Ok(built)
}

/// Whether a document with no case might give one if the user said how to read it.
fn can_settings_help(document: &Document) -> bool {
    let is_past_limit = document.faults.iter().any(|fault| fault.kind == FaultKind::TooLarge);
    !is_past_limit && document.read_as(0).is_some()
}

/// Why a document has no case. A text in which no form was recognised is not called empty of mazes,
/// since the user may know better.
fn refusal(document: &Document, content: &Content) -> String {
    let is_unrecognised = document.read_as(0).is_some_and(|attempt| attempt.settings.form.is_none());
    if is_unrecognised && content.settings == Settings::default() {
        return "No walks, hex or drawing were recognised. If it is a maze, say under “Read as” how to read it.".into();
    }
    fault_sentences(document).join(" ")
}

/// The document's text if that can be stored, and else the blob that it was read from.
fn kept_content(document: &Document, blob: &Content) -> Content {
    let text = document.text();
    if text.is_empty() || text.len() > MAX_KEPT_BYTES {
        blob.clone()
    } else {
        Content::new(Data::Text(text.into()))
    }
}

fn fault_sentences(document: &Document) -> Vec<String> {
    document.faults.iter().map(Fault::to_string).collect()
}

/// Also gives the first case, so that a file of one large maze is rebuilt only once.
fn list_cases(document: &Document) -> (CaseList, Option<Result<Reading, Fault>>) {
    let mut list =
        CaseList { faults: fault_sentences(document), notes: document.notes.clone(), ..CaseList::default() };
    let mut first_case = None;
    for index in 0..document.len() {
        let case = document.case(index);
        let outcome = match &case {
            Ok(reading) => Ok(reading.maze.size),
            Err(fault) => {
                list.bad.push(index);
                Err(without_case_number(fault))
            }
        };
        list.cases.push(ListedCase { number: document.number(index), outcome });
        first_case.get_or_insert(case);
    }
    for index in 0..document.len().max(1) {
        if let Some(read_as) = document.read_as(index) {
            list.read_as.insert(index, read_as);
        }
    }
    (list, first_case)
}

fn without_case_number(fault: &Fault) -> String {
    let mut fault = fault.clone();
    fault.place.case = None;
    fault.to_string()
}

fn build_case(
    document: &Document,
    index: usize,
    case: Result<Reading, Fault>,
    completeness: Completeness,
) -> BuiltModel {
    let remarks = match &case {
        Ok(reading) => MazeNotes { notes: reading.notes.clone(), can_swap: reading.is_entrance_guessed },
        Err(_) => MazeNotes::default(),
    };
    let model = match (case, document.walks(index)) {
        (Ok(reading), Some(walks)) => {
            MazeModel::walked(reading.maze, walks.map(|walk| without_whitespace(&walk).into_owned()))
        }
        (Ok(reading), None) => MazeModel::from_maze(reading.maze),
        (Err(_), Some([first, second])) => MazeModel::from_walks([&first, &second], completeness),
        (Err(fault), None) => MazeModel::unreadable(fault.to_string()),
    };
    BuiltModel { remarks: Some(remarks), ..model.into() }
}
