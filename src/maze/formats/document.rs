//! The one way from a file or pasted text to its cases, for the terminal and the page alike.

use std::borrow::Cow;

use super::{Form, Reading, read_as, recognise};
use crate::maze::{MAX_PAGE_ROOMS, MAX_ROOMS, text, walks};
use crate::words::grouped;
use crate::{Fault, FaultKind};

/// What is to be read.
pub enum Input<'a> {
    /// Text that the front end has decoded.
    Text(Cow<'a, str>),
    /// A file for which [`is_text`] says no: a picture, or a kind that is refused by name.
    Bytes(Cow<'a, [u8]>),
}

#[derive(Clone, Copy, Debug)]
pub struct ReadOptions {
    /// The form to read, in place of the one that explains most of the input.
    pub form: Option<Form>,
    pub max_rooms: u64,
    pub max_cases: usize,
}

impl ReadOptions {
    pub const TERMINAL: Self = Self { form: None, max_rooms: MAX_ROOMS, max_cases: usize::MAX };
    pub const PAGE: Self = Self { form: None, max_rooms: MAX_PAGE_ROOMS, max_cases: 100_000 };
}

/// The cases of a file. It has a case or a fault.
#[derive(Clone, Debug)]
pub struct Document<'a> {
    text: Cow<'a, str>,
    form: Option<Form>,
    cases: Vec<Result<Reading, Fault>>,
    /// Sentences about lines that belong to no case.
    pub notes: Vec<String>,
    /// What is wrong with the file as a whole.
    pub faults: Vec<Fault>,
}

/// Whether a file that begins with `head`, its first 32 bytes or more, is to be decoded as text.
pub fn is_text(head: &[u8]) -> bool {
    !head.starts_with(b"\x89PNG") && !matches!(head, [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..])
}

pub fn read(input: Input<'_>, options: ReadOptions) -> Document<'_> {
    let text = match input {
        Input::Text(text) => text,
        Input::Bytes(bytes) => text::decode(&bytes).into_owned().into(),
    };
    let form = options.form.map_or_else(|| recognise(&text), Ok);
    let results =
        form.clone().map_or_else(|fault| vec![Err(fault)], |form| read_as(&text, form, options.max_rooms));
    let (mut cases, faults): (Vec<_>, Vec<_>) =
        results.into_iter().partition(|it| it.as_ref().err().is_none_or(|fault| fault.place.case.is_some()));
    let mut faults: Vec<Fault> = faults.into_iter().filter_map(Result::err).collect();
    if cases.len() > options.max_cases {
        cases.clear();
        let message =
            format!("The file has more cases than the limit of {}.", grouped(options.max_cases as u64));
        faults = vec![Fault::new(FaultKind::TooLarge, message)];
    }
    Document { text, form: form.ok(), cases, notes: Vec::new(), faults }
}

impl Document<'_> {
    /// The form of its first case, or the one that was tried.
    pub fn form(&self) -> Option<Form> {
        self.form
    }

    /// Empty for a picture.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The number of cases, good and bad.
    pub fn len(&self) -> usize {
        self.cases.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number that the case at `index` goes by: its heading's, or its place from 1.
    pub fn number(&self, index: usize) -> usize {
        self.cases[index].as_ref().map_or_else(|fault| fault.place.case.unwrap_or(0), |it| it.case)
    }

    /// The case at `index`, which is below [`Document::len`]. Walks are rebuilt at each call.
    pub fn case(&self, index: usize) -> Result<Reading, Fault> {
        self.cases[index].clone()
    }

    /// The two walks of the case at `index` as they were written, if it is in that form. A missing
    /// walk is empty.
    pub fn walks(&self, index: usize) -> Option<[Cow<'_, str>; 2]> {
        (self.form == Some(Form::Walks)).then(|| walks::read(&self.text).cases.swap_remove(index).walks)
    }
}
