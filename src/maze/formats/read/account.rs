//! Accounts for every line: it is part of a maze, or plainly something else, or it gets a sentence.

use super::Reading;
use super::cells::line::length;
use super::cells::{LineKind, TextLine};
use super::guess::{Block, Claim};
use crate::maze::formats::{Form, ReadAs};
use crate::words::{grouped, quoted};
use crate::{Fault, FaultKind};

/// Past so many notes on whole mazes, the others are only counted.
const MOST_NOTES: usize = 10;

/// So many lines above the first maze may be its header.
const HEADER_LINES: usize = 4;

/// A maze of a file, or what is wrong with it.
#[derive(Clone, Debug)]
pub struct Case {
    pub result: Result<Reading, Fault>,
    /// None for a heading with no maze in the file's form.
    pub read_as: Option<ReadAs>,
}

#[derive(Clone, Debug, Default)]
pub struct Account {
    /// The blocks that were read, and the headings with no maze, under their numbers.
    pub cases: Vec<Case>,
    pub notes: Vec<String>,
    pub faults: Vec<Fault>,
}

/// What has become of a line.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Unread,
    Read,
    /// It is a part of a maze in another form, which has a sentence.
    Reported,
}

/// `claims` are in order and do not overlap. Those of `finder` are read; in a file of walks, none is.
pub fn settle(lines: &[TextLine], claims: Vec<Claim>, finder: Option<usize>) -> Account {
    let is_walks = finder.is_none();
    let heads_walks = |pair: &[TextLine]| pair[0].heading().is_some() && pair[1].kind == LineKind::Walks;
    let mut ledger = Ledger {
        lines,
        is_walks,
        has_headings: lines.iter().any(|line| line.heading().is_some()),
        headings_need_mazes: !is_walks || lines.windows(2).any(heads_walks),
        fates: vec![Fate::Unread; lines.len()],
        heading: None,
        last_number: 0,
        account: Account::default(),
    };
    let mut claims = claims.into_iter().peekable();
    for (index, line) in lines.iter().enumerate() {
        if line.heading().is_some() {
            ledger.report_empty_heading();
            ledger.heading = Some(line);
        } else if line.kind == LineKind::Walks {
            ledger.fates[index] = Fate::Read;
            ledger.heading = None;
        }
        match claims.next_if(|claim| claim.block.lines.start == index) {
            Some(claim) if Some(claim.finder) == finder => ledger.add_case(claim.block),
            Some(claim) => ledger.report_other_form(&claim.block),
            None => {}
        }
    }
    ledger.report_empty_heading();
    ledger.close()
}

struct Ledger<'a> {
    lines: &'a [TextLine<'a>],
    is_walks: bool,
    has_headings: bool,
    /// Where no walks have a heading, one that stands alone is a part of the prose around them.
    headings_need_mazes: bool,
    fates: Vec<Fate>,
    /// The heading that still waits for its maze.
    heading: Option<&'a TextLine<'a>>,
    last_number: usize,
    account: Account,
}

impl Ledger<'_> {
    fn add_case(&mut self, Block { lines: run, form, mut result, read_as, .. }: Block) {
        let own = &self.lines[run.clone()];
        let number = self.heading.take().and_then(TextLine::heading);
        if self.has_headings && number.is_none() {
            self.account.notes.push(format!("The maze on line {} has no heading.", own[0].number));
        }
        if form == Form::Tiles
            && let Some(line) = own.iter().find(|line| line.kind == LineKind::Garbled)
        {
            result = Err(line.fault("This line has bytes that are not UTF-8: save the file as UTF-8."));
        }
        self.fates[run].fill(Fate::Read);
        self.push_case(number.unwrap_or(self.last_number + 1), result, Some(read_as));
    }

    fn push_case(&mut self, number: usize, mut result: Result<Reading, Fault>, read_as: Option<ReadAs>) {
        match &mut result {
            Ok(reading) => reading.case = number,
            Err(fault) => fault.place.case = Some(number),
        }
        self.last_number = number;
        self.account.cases.push(Case { result, read_as });
    }

    fn report_other_form(&mut self, block: &Block) {
        // Sizes and places can pass for hex, and a banner for a tile map.
        let is_a_maze = |reading: &Reading| match block.form {
            Form::Tiles => false,
            Form::Hex => block.lines.len() > 1 && reading.maze.is_perfect() && reading.notes.is_empty(),
            _ => block.lines.len() > 1,
        };
        if self.heading.is_none() && !block.result.as_ref().is_ok_and(is_a_maze) {
            return;
        }
        self.fates[block.lines.clone()].fill(Fate::Reported);
        let line = &self.lines[block.lines.start];
        let form = block.form.name();
        let fault = line.fault(format!(
            "This maze is in another form, {form}, and was not read: give it a file of its own."
        ));
        match self.heading.take().and_then(TextLine::heading) {
            Some(number) if !self.is_walks => self.push_case(number, Err(fault), None),
            Some(number) if block.form != Form::Hex => {
                let message = format!("Case {number} is in another form, {form}, and was not read.");
                self.account.faults.push(line.fault(message));
            }
            // Walks often come with their answer, or with a drawing to explain them.
            _ if self.is_walks => self.account.notes.push(fault.to_string()),
            _ => self.account.faults.push(fault),
        }
    }

    fn report_empty_heading(&mut self) {
        let Some(line) = self.heading.take() else { return };
        let number = line.heading().unwrap_or_default();
        let fault =
            Fault::new(FaultKind::Missing, format!("Case {number} has no maze.")).on_line(line.number);
        if !self.headings_need_mazes {
            self.account.notes.push(fault.to_string());
        } else if self.is_walks {
            // Walks are numbered by their place, so among them this is a fault of the file.
            self.account.faults.push(fault);
        } else {
            self.push_case(number, Err(fault), None);
        }
    }

    /// Adds the notes on lines that no block has accounted for.
    fn close(mut self) -> Account {
        let mut notes = std::mem::take(&mut self.account.notes);
        if notes.len() > MOST_NOTES {
            let more = grouped((notes.len() - MOST_NOTES) as u64);
            notes.truncate(MOST_NOTES);
            notes.push(format!("The like is true of {more} more."));
        }
        let first_read = self.fates.iter().position(|&fate| fate == Fate::Read).unwrap_or(0);
        let unread = (0..self.lines.len()).filter(|&index| self.needs_warning(index, first_read));
        notes.extend(passed_over(unread.map(|index| &self.lines[index])));
        let mut read = self.lines.iter().zip(&self.fates).filter(|&(_, &fate)| fate == Fate::Read);
        if let Some((line, _)) = read.find(|(line, _)| line.kind == LineKind::Garbled) {
            notes
                .push(format!("From line {} on, bytes that are not UTF-8 were read as spaces.", line.number));
        }
        Account { notes, ..self.account }
    }

    /// Whether the line at `index` was not read, and may have been meant to be.
    fn needs_warning(&self, index: usize, first_read: usize) -> bool {
        let line = &self.lines[index];
        if self.fates[index] != Fate::Unread || line.is_blank() || line.heading().is_some() || is_fence(line)
        {
            return false;
        }
        let mut beside =
            [index.wrapping_sub(1), index + 1].into_iter().filter(|&other| other < self.lines.len());
        let touches_maze = beside.clone().any(|other| self.fates[other] == Fate::Read);
        if self.is_walks {
            return is_like_moves(line) || (touches_maze && index > first_read && !is_label(line));
        }
        // A header may say where the start is.
        let is_header = index < first_read && first_read - index <= HEADER_LINES && ends_in_place(line);
        touches_maze
            || is_header
            || !line.is_prose()
            || is_like_heading(line)
            || beside.any(|other| is_like_row(line, &self.lines[other]))
    }
}

/// Whether it is a count, a label, a comment or a rule of a table.
fn is_label(line: &TextLine) -> bool {
    line.text.contains(|c: char| c.is_ascii_digit() || c == ':' || c == '#')
        || !line.text.contains(char::is_alphabetic)
}

/// Whether it opens or closes a block of Markdown, with at most the name of a language.
fn is_fence(line: &TextLine) -> bool {
    let is_language = |name: &str| line.is_prose() && name.chars().all(|c| c.is_ascii_alphabetic());
    line.content().strip_prefix("```").is_some_and(|name| name.is_empty() || is_language(name))
}

/// Whether it ends in two numbers, as `start 3 7` does.
fn ends_in_place(line: &TextLine) -> bool {
    let words: Vec<&str> = line.words().collect();
    words.last_chunk::<2>().is_some_and(|last| last.iter().all(|word| word.parse::<u32>().is_ok()))
}

/// Whether it is a heading with a typo: one word, and a number after `#` or before a colon.
fn is_like_heading(line: &TextLine) -> bool {
    let before_colon = line.text.split(':').next().unwrap_or_default();
    before_colon.split_whitespace().count() <= 2
        && before_colon.contains(|c: char| c.is_ascii_digit())
        && line.text.contains(['#', ':'])
}

/// Whether it ends in a walk, or in two words that are spelt with few letters, such as `NNESW SSWNE`.
fn is_like_moves(line: &TextLine) -> bool {
    const MOST_KINDS_OF_MOVES: usize = 4;
    let words: Vec<&str> = line.words().collect();
    let [.., one, other] = words[..] else { return false };
    let is_walk = other.len() > 1
        && other.starts_with('W')
        && other.ends_with('W')
        && other.chars().all(|c| "WLR".contains(c));
    let is_word = |word: &str| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic());
    let is_used = |letter: &char| one.chars().chain(other.chars()).any(|c| c.eq_ignore_ascii_case(letter));
    is_walk || (is_word(one) && is_word(other) && ('a'..='z').filter(is_used).count() <= MOST_KINDS_OF_MOVES)
}

/// Whether two lines are one word each, of the same length, as the rows of a grid of letters are.
fn is_like_row(line: &TextLine, other: &TextLine) -> bool {
    line.words().count() == 1
        && other.words().count() == 1
        && length(line.content()) == length(other.content())
}

fn passed_over<'a>(mut lines: impl Iterator<Item = &'a TextLine<'a>>) -> Option<String> {
    const LISTED: usize = 3;
    let name = |line: &TextLine| format!("line {} ({})", line.number, quoted(line.text.trim()));
    let listed: Vec<String> = lines.by_ref().take(LISTED).map(name).collect();
    let more = match lines.count() {
        0 => String::new(),
        more => format!(" and {} more", grouped(more as u64)),
    };
    (!listed.is_empty()).then(|| format!("Passed over, as no part of a maze: {}{more}.", listed.join(", ")))
}
