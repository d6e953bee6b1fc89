//! A file, or pasted text, with any number of mazes in any form that we read.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::report::Report;
use super::scene::MazeScene;
use super::sheet::Sheet;
use crate::Fault;
use crate::judge::maze::compare;
use crate::link::maze_answer;
use crate::maze::formats::{self, Form, Reading};
use crate::maze::walks::{self, Status, examine};
use crate::maze::{MAX_EDITED_ROOMS, MAX_PAGE_ROOMS, Maze, text};
use crate::web::{Js, send, send_all};

#[wasm_bindgen]
pub struct MazeFile {
    text: String,
    form: Form,
}

#[derive(Serialize, Tsify)]
pub struct Listing {
    cases: Vec<CaseLine>,
    /// What is wrong with the file as a whole.
    faults: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct CaseLine {
    number: usize,
    size: String,
    fault: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct WrongCase {
    /// From 0.
    index: usize,
    sentence: String,
    /// To the maze with the wrong walls marked.
    link: Option<String>,
}

#[wasm_bindgen]
impl MazeFile {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Js<MazeFile> {
        let text = text::decode(bytes).into_owned();
        let form = formats::recognise(&text)?;
        Ok(Self { text, form })
    }

    pub fn text(&self) -> String {
        self.text.clone()
    }

    pub fn list(&self) -> Js<Ts<Listing>> {
        let mut listing = Listing { cases: Vec::new(), faults: Vec::new() };
        for reading in self.readings() {
            match reading {
                Ok(it) => listing.cases.push(CaseLine {
                    number: it.case,
                    size: it.maze.size.to_string(),
                    fault: None,
                }),
                Err(fault) => match fault.place.case {
                    Some(number) => listing.cases.push(CaseLine {
                        number,
                        size: String::new(),
                        fault: Some(fault.to_string()),
                    }),
                    None => listing.faults.push(fault.to_string()),
                },
            }
        }
        send(&listing)
    }

    /// The case at `index` of the listing. A pair of walks that `is_loose` may still be typed on.
    pub fn open(&self, index: usize, is_loose: bool) -> Js<MazeScene> {
        let missing = || JsError::new("The file has no such case.");
        if self.form == Form::Walks {
            let batch = walks::read(&self.text);
            let case = batch.cases.get(index).ok_or_else(missing)?;
            let walks = [&*case.walks[0], &*case.walks[1]];
            return MazeScene::examined(walks, examine(walks, MAX_PAGE_ROOMS), !is_loose);
        }
        let reading = self.readings().into_iter().nth(index).ok_or_else(missing)??;
        let sheet = Sheet::of(reading.maze);
        let mut report = Report::of_maze(&sheet);
        report.notes.extend(reading.notes);
        report.can_swap = reading.is_entrance_guessed;
        Ok(MazeScene::new(sheet, send(&report)?))
    }

    /// Code Jam's output for the good cases, under their own numbers.
    pub fn output(&self) -> Vec<u8> {
        let cases = self
            .readings()
            .into_iter()
            .flatten()
            .map(|it| crate::maze::code_jam::output([(it.case, &it.maze)]));
        cases.collect::<String>().into_bytes()
    }

    /// The cases that a program's `output` gets wrong.
    pub fn check(&self, output: &[u8]) -> Js<Vec<Ts<WrongCase>>> {
        let cases = self
            .readings()
            .into_iter()
            .filter(|it| it.as_ref().err().is_none_or(|fault| fault.place.case.is_some()));
        let mazes: Vec<Maze> =
            cases.map(|reading| Ok(reading?.maze)).collect::<Result<_, Fault>>().map_err(|fault| {
                JsError::new(&format!("No output can be right while the input has a bad case: {fault}"))
            })?;
        send_all(compare(&mazes, &text::decode(output)).into_iter().map(|wrong| {
            let maze = Some(&mazes[wrong.case - 1]).filter(|maze| maze.size.area() <= MAX_EDITED_ROOMS);
            let link = maze.map(|maze| maze_answer(maze, wrong.answer.as_deref()));
            WrongCase { index: wrong.case - 1, sentence: wrong.sentence, link }
        }))
    }

    fn readings(&self) -> Vec<Result<Reading, Fault>> {
        formats::read_as(&self.text, self.form, MAX_PAGE_ROOMS)
    }
}

/// What to put in box number `walk` for `text` pasted there; none if it holds more than that one walk.
#[wasm_bindgen(js_name = oneWalk)]
pub fn one_walk(text: &str, walk: usize, other: &str) -> Option<String> {
    if formats::recognise(text) != Ok(Form::Walks) {
        return None;
    }
    match &walks::read(text).cases[..] {
        [] => Some(text.into()),
        [case] if case.walks[1].is_empty() => Some(case.walks[0].to_string()),
        _ => {
            // A long walk that a mail program has wrapped looks like several.
            let walks = if walk == 0 { [text, other] } else { [other, text] };
            let is_wrapped =
                !other.is_empty() && matches!(examine(walks, MAX_EDITED_ROOMS).status, Status::Complete(_));
            is_wrapped.then(|| text.into())
        }
    }
}
