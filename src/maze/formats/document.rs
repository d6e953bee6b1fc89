//! The one way from a file or pasted text to its cases, for the terminal and the page alike.

use std::borrow::Cow;

use super::read::{self, Account, Contents, picture, refusals};
use super::{Form, ReadAs, Reading, Settings};
use crate::maze::walks::Batch;
use crate::maze::{MAX_PAGE_ROOMS, MAX_ROOMS, text};
use crate::words::grouped;
use crate::{Fault, FaultKind};

/// An input longer than this must begin a maze within its [`START`], so that an endless one is
/// refused at once.
pub const LONG_INPUT: usize = 16_000_000;
const START: usize = 1_000_000;

/// What is to be read.
pub enum Input<'a> {
    /// Text that the front end has decoded, of less than 4 GB.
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
    max_rooms: u64,
    /// The cases, if they are walks. There may be millions, so each is rebuilt when it is asked for.
    walks: Option<Batch>,
    /// The cases in any other form.
    cases: Vec<Result<Reading, Fault>>,
    /// Sentences about lines that belong to no case.
    pub notes: Vec<String>,
    /// What is wrong with the file as a whole.
    pub faults: Vec<Fault>,
}

/// Whether a file that begins with `head`, its first 32 bytes or more, is to be decoded as text.
pub fn is_text(head: &[u8]) -> bool {
    refusals::binary_kind(head).is_none()
}

/// Refuses a [long input](LONG_INPUT) that begins with `text`, unless a maze begins there.
pub fn check_start(text: &str) -> Result<(), Fault> {
    let start = text::normalise(text::head(text, START).into());
    // The first rows of a very wide maze are too few to tell.
    let is_wide = start.len() > START / 8 && text::lines(&start).nth(10).is_none();
    if is_wide || read::read(&start, None, MAX_ROOMS, 100).form.is_some() {
        return Ok(());
    }
    let message = "There is no maze in the first 1 MB, which is the limit for an input of more than 16 MB.";
    Err(Fault::new(FaultKind::TooLarge, message))
}

/// Reads with some settings `given`. So far only the form is heeded.
pub fn read_with<'a>(input: Input<'a>, options: ReadOptions, given: &Settings) -> Document<'a> {
    read(input, ReadOptions { form: given.form, ..options })
}

pub fn read(input: Input<'_>, options: ReadOptions) -> Document<'_> {
    let (text, contents) = match input {
        Input::Bytes(bytes) => (Cow::Borrowed(""), read_picture(&bytes, options)),
        Input::Text(text) => {
            let text = text::normalise(text);
            let contents = read_text(&text, options);
            (text, contents)
        }
    };
    let Contents { form, walks, account: Account { cases, notes, faults } } =
        contents.unwrap_or_else(read::nothing);
    Document { text, form, max_rooms: options.max_rooms, walks, cases, notes, faults }
}

fn read_picture(
    bytes: &[u8],
    ReadOptions { form: asked, max_rooms, .. }: ReadOptions,
) -> Result<Contents, Fault> {
    let form = refusals::binary_kind(bytes).unwrap_or(Err("no picture")).map_err(refusals::not_read)?;
    if let Some(asked) = asked.filter(|&asked| asked != form) {
        let message = format!("This is a picture, and not the form {}.", asked.name());
        return Err(Fault::new(FaultKind::UnsupportedForm, message));
    }
    let account = Account { cases: vec![Ok(picture::read(bytes, form, max_rooms)?)], ..Account::default() };
    Ok(Contents { form: Some(form), walks: None, account })
}

fn read_text(text: &str, ReadOptions { form, max_rooms, max_cases }: ReadOptions) -> Result<Contents, Fault> {
    if text.len() > LONG_INPUT {
        check_start(text)?;
    }
    let contents = read::read(text, form, max_rooms, max_cases);
    let has_case = |walks: &Batch| walks.len() > 0 && walks.rebuild(text, 0, max_rooms).is_ok();
    if refusals::is_svg(text) && !contents.walks.as_ref().is_some_and(has_case) {
        return Err(refusals::not_read("an SVG picture"));
    }
    if contents.walks.as_ref().map_or(contents.account.cases.len(), Batch::len) > max_cases {
        let message = format!("The file has more cases than the limit of {}.", grouped(max_cases as u64));
        return Err(Fault::new(FaultKind::TooLarge, message));
    }
    Ok(contents)
}

impl Document<'_> {
    /// The form of its first case, or the one that was asked for. None if it holds no maze.
    pub fn form(&self) -> Option<Form> {
        self.form
    }

    /// How the case at `index` was read. None for walks. So far only the form is told.
    pub fn read_as(&self, _index: usize) -> Option<ReadAs> {
        let settings = Settings { form: self.form, ..Settings::default() };
        self.walks.is_none().then(|| ReadAs { settings, ..ReadAs::default() })
    }

    /// The number of lines in the text.
    pub fn line_count(&self) -> usize {
        text::lines(&self.text).count()
    }

    /// Empty for a picture.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The number of cases, good and bad.
    pub fn len(&self) -> usize {
        self.walks.as_ref().map_or(self.cases.len(), Batch::len)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number that the case at `index` goes by: its heading's, or its place from 1.
    pub fn number(&self, index: usize) -> usize {
        match self.cases.get(index) {
            Some(Ok(reading)) => reading.case,
            Some(Err(fault)) => fault.place.case.unwrap_or(0),
            None => index + 1,
        }
    }

    /// The case at `index`, which is below [`Document::len`]. Walks are rebuilt at each call.
    pub fn case(&self, index: usize) -> Result<Reading, Fault> {
        match &self.walks {
            Some(batch) => Ok(Reading::plain(batch.rebuild(&self.text, index, self.max_rooms)?, index + 1)),
            None => self.cases[index].clone(),
        }
    }

    /// The two walks of the case at `index` as they were written, if it is in that form. A missing
    /// walk is empty.
    pub fn walks(&self, index: usize) -> Option<[Cow<'_, str>; 2]> {
        Some(self.walks.as_ref()?.walks(&self.text, index))
    }
}
