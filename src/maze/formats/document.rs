//! The one way from a file or pasted text to its cases, for the terminal and the page alike.

use std::borrow::Cow;

use super::read::guess::{Guesser, RULES};
use super::read::{self, Case, Contents, picture, refusals};
use super::{Form, Lines, ReadAs, Reading, Settings, Which};
use crate::maze::walks::Batch;
use crate::maze::{MAX_PAGE_ROOMS, MAX_ROOMS, Marks, Maze, text};
use crate::words::{counted, grouped};
use crate::{Fault, FaultKind, Point};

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

/// The limits of a front end.
#[derive(Clone, Copy, Debug)]
pub struct ReadOptions {
    pub max_rooms: u64,
    pub max_cases: usize,
}

impl ReadOptions {
    pub const TERMINAL: Self = Self { max_rooms: MAX_ROOMS, max_cases: usize::MAX };
    pub const PAGE: Self = Self { max_rooms: MAX_PAGE_ROOMS, max_cases: 100_000 };
}

/// The cases of a file. It has a case or a fault.
#[derive(Clone, Debug)]
pub struct Document<'a> {
    text: Cow<'a, str>,
    /// Where lines are given: the text with nothing on the others.
    given_text: Option<String>,
    given: Settings,
    form: Option<Form>,
    max_rooms: u64,
    walks: Option<Batch>,
    /// The cases in any other form.
    cases: Vec<Case>,
    attempt: Option<ReadAs>,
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
    /// So many lines, or cases, are enough to tell.
    const ENOUGH_LINES: usize = 10;
    const ENOUGH_CASES: usize = 100;
    let start = text::normalise(text::head(text, START).into());
    // The first rows of a very wide maze are too few to tell.
    let is_wide = start.len() > START / 8 && text::lines(&start).nth(ENOUGH_LINES).is_none();
    let guesser = Guesser { rules: RULES, given: &Settings::default(), max_rooms: MAX_ROOMS };
    if is_wide || read::read(&start, &start, guesser, ENOUGH_CASES).form.is_some() {
        return Ok(());
    }
    let message = "There is no maze in the first 1 MB, which is the limit for an input of more than 16 MB.";
    Err(Fault::new(FaultKind::TooLarge, message))
}

/// Reads with the settings that are `given`, and a guess at the others.
pub fn read_with<'a>(input: Input<'a>, options: ReadOptions, given: &Settings) -> Document<'a> {
    let given = given.spelt_as_cells();
    let (text, given_text, contents) = match input {
        Input::Bytes(bytes) => (Cow::Borrowed(""), None, read_picture(&bytes, &given, options)),
        Input::Text(text) => {
            let text = text::normalise(text);
            let given_text = given.lines.as_ref().map(|lines| only(lines, &text));
            let contents = read_text(&text, given_text.as_deref().unwrap_or(&text), &given, options);
            (text, given_text, contents)
        }
    };
    let Contents { form, walks, account, attempt } =
        contents.unwrap_or_else(|fault| Contents::refused(fault, None));
    Document {
        text,
        given_text,
        given,
        form,
        max_rooms: options.max_rooms,
        walks,
        cases: account.cases,
        attempt,
        notes: account.notes,
        faults: account.faults,
    }
}

/// `text` with nothing on any line but these.
fn only(lines: &Lines, text: &str) -> String {
    let numbered = (1..=lines.last()).zip(text::lines(text));
    numbered.flat_map(|(number, (_, line))| [if lines.contains(number) { line } else { "" }, "\n"]).collect()
}

fn read_picture(bytes: &[u8], given: &Settings, options: ReadOptions) -> Result<Contents, Fault> {
    let form = refusals::binary_kind(bytes).unwrap_or(Err("no picture")).map_err(refusals::not_read)?;
    if let Some(asked) = given.form.filter(|&asked| asked != form) {
        let message = format!("This is a picture, and not the form {}.", asked.name());
        return Err(Fault::new(FaultKind::UnsupportedForm, message));
    }
    if given.lines.is_some() || given.separator.is_some() {
        return Err(Fault::new(
            FaultKind::Missing,
            "This is a picture, which has no lines and no separator.",
        ));
    }
    picture::read(bytes, form, given, options.max_rooms)
}

fn read_text(
    text: &str,
    given_text: &str,
    given: &Settings,
    options: ReadOptions,
) -> Result<Contents, Fault> {
    let ReadOptions { max_rooms, max_cases } = options;
    if text.len() > LONG_INPUT {
        check_start(text)?;
    }
    if let Some(lines) = &given.lines
        && let count = text::lines(text).take(lines.last()).count()
        && count < lines.last()
    {
        let message =
            format!("There is no line {}: the text has {}.", lines.last(), counted(count as u64, "line"));
        let attempt = ReadAs { settings: given.clone(), ..ReadAs::default() };
        return Ok(Contents::refused(Fault::new(FaultKind::Missing, message), Some(attempt)));
    }
    let mut contents = read::read(text, given_text, Guesser { rules: RULES, given, max_rooms }, max_cases);
    let has_case = |walks: &Batch| walks.len() > 0 && walks.rebuild(given_text, 0, max_rooms).is_ok();
    if refusals::is_svg(text) && !contents.walks.as_ref().is_some_and(has_case) {
        return Err(refusals::not_read("an SVG picture"));
    }
    if contents.walks.as_ref().map_or(contents.account.cases.len(), Batch::len) > max_cases {
        let message = format!("The file has more cases than the limit of {}.", grouped(max_cases as u64));
        return Err(Fault::new(FaultKind::TooLarge, message));
    }
    let Some(form) = contents.form else { return Ok(contents) };

    let mut given = given.clone();
    if !form.is_grid() && (!given.walls.is_empty() || given.separator.is_some()) {
        let name = form.name();
        let note =
            format!("The form {name} has no wall symbol and no separator, so those settings were not used.");
        contents.account.notes.push(note);
        given.walls.clear();
    }
    Ok(refuse_missing_symbol(&contents, &given).unwrap_or(contents))
}

/// The refusal, if `given` names a symbol that none of the mazes has.
fn refuse_missing_symbol(contents: &Contents, given: &Settings) -> Option<Contents> {
    let cases = &contents.account.cases;
    // A drawing that could not be read has shown no symbols, and its fault comes first.
    let has_symbols = |case: &Case| case.read_as.as_ref().is_some_and(|read_as| !read_as.symbols.is_empty());
    if cases.iter().any(|case| case.result.is_err() && !has_symbols(case)) {
        return None;
    }
    let mut read_as = cases.iter().filter_map(|case| case.read_as.as_ref());
    let is_there =
        |symbol: &str| read_as.clone().flat_map(|read_as| &read_as.symbols).any(|other| other.text == symbol);
    let missing = given.named_symbols().find(|symbol| !is_there(symbol))?;
    let first = read_as.next().cloned().unwrap_or_default();
    Some(Contents::refused(refusals::no_such_symbol(missing, &first.symbols), Some(first)))
}

impl Document<'_> {
    /// The form of its first case. None if it holds no maze.
    pub fn form(&self) -> Option<Form> {
        self.form
    }

    /// How the case at `index` was read, good or bad; or how a file with no case was tried. None for
    /// walks, and where there is nothing to choose.
    pub fn read_as(&self, index: usize) -> Option<ReadAs> {
        self.cases.get(index).map_or(&self.attempt, |case| &case.read_as).clone()
    }

    /// The number of lines in the text.
    pub fn line_count(&self) -> usize {
        text::lines(&self.text).count()
    }

    /// Empty for a picture.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn given_text(&self) -> &str {
        self.given_text.as_deref().unwrap_or(&self.text)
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
        match self.cases.get(index).map(|case| &case.result) {
            Some(Ok(reading)) => reading.case,
            Some(Err(fault)) => fault.place.case.unwrap_or(0),
            None => index + 1,
        }
    }

    /// The case at `index`, which is below [`Document::len`]. Walks are rebuilt at each call.
    pub fn case(&self, index: usize) -> Result<Reading, Fault> {
        let Some(batch) = &self.walks else { return self.cases[index].result.clone() };
        let mut maze = batch.rebuild(self.given_text(), index, self.max_rooms)?;
        if !self.given.starts.is_empty() || !self.given.goals.is_empty() {
            self.mark_given_rooms(&mut maze).map_err(|mut fault| {
                fault.place.case = Some(index + 1);
                fault
            })?;
        }
        Ok(Reading::plain(maze, index + 1))
    }

    /// Walks say which gap is the entrance, so a room that is given only adds a mark.
    fn mark_given_rooms(&self, maze: &mut Maze) -> Result<(), Fault> {
        let rooms = |marks: &[Which], name: &str| -> Result<Vec<Point>, Fault> {
            marks
                .iter()
                .filter_map(Which::room)
                .map(|room| maze.check_floor(room, name).map(|()| room))
                .collect()
        };
        let start = rooms(&self.given.starts, "start")?.first().copied();
        let goals = rooms(&self.given.goals, "goal")?;
        maze.set_marks(Marks { start, goals });
        Ok(())
    }

    /// The two walks of the case at `index` as they were written, if it is in that form. A missing
    /// walk is empty.
    pub fn walks(&self, index: usize) -> Option<[Cow<'_, str>; 2]> {
        Some(self.walks.as_ref()?.walks(self.given_text(), index))
    }
}
