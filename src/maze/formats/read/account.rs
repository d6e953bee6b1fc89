//! Accounts for every line: it is part of a maze, or plainly something else, or it gets a sentence.

use super::lines::{TextLine, WALKS};
use super::parsed::{Block, Reading};
use crate::maze::formats::Form;
use crate::words::{grouped, quoted};
use crate::{Fault, FaultKind};

#[derive(Default)]
pub struct Account {
    /// The blocks that were read, and the headings with no maze, under their numbers.
    pub cases: Vec<Result<Reading, Fault>>,
    pub notes: Vec<String>,
    pub faults: Vec<Fault>,
}

/// `blocks` are in order and do not overlap. Each comes with whether it is in the form that is read.
/// In a file of walks, none is.
pub fn settle(lines: &[TextLine], blocks: Vec<(Block, bool)>, is_walks: bool) -> Account {
    let mut account = Account::default();
    let mut is_read: Vec<bool> = lines.iter().map(|line| is_walks && line.source == WALKS).collect();
    let mut is_told = vec![false; lines.len()];
    let has_headings = lines.iter().any(|line| line.heading.is_some());
    // Where no walks have a heading, one that stands alone is a part of the prose around them.
    let heads_walks = |pair: &[TextLine]| pair[0].heading.is_some() && pair[1].source == WALKS;
    let expects_mazes = !is_walks || lines.windows(2).any(heads_walks);
    let (mut blocks, mut heading, mut case) = (blocks.into_iter().peekable(), None::<&TextLine>, 0);
    for (index, line) in lines.iter().enumerate() {
        if line.heading.is_some() {
            account.add_empty(heading.replace(line), is_walks, expects_mazes);
        } else if is_read[index] {
            heading = None;
        }
        let Some((Block { lines: run, form, result, .. }, is_wanted)) =
            blocks.next_if(|(block, _)| block.lines.start == index)
        else {
            continue;
        };
        // Sizes and places can pass for hex, and a banner for a tile map.
        let is_a_maze = |reading: &Reading| {
            run.len() > 1
                && form != Form::Tiles
                && (form != Form::Hex || (reading.maze.is_perfect() && reading.notes.is_empty()))
        };
        if !is_wanted && heading.is_none() && !result.as_ref().is_ok_and(is_a_maze) {
            continue;
        }
        let number = heading.take().and_then(|line| line.heading);
        case = number.unwrap_or(case + usize::from(is_wanted));
        if is_wanted {
            let result = match lines[run.clone()].iter().find(|line| is_garbled(line)) {
                Some(line) if form == Form::Tiles => {
                    Err(line.fault("This line has bytes that are not UTF-8: save the file as UTF-8."))
                }
                _ => result,
            };
            if has_headings && number.is_none() {
                account.notes.push(format!("The maze on line {} has no heading.", line.number));
            }
            is_read[run].fill(true);
            account.cases.push(
                result.map(|reading| Reading { case, ..reading }).map_err(|fault| in_case(fault, case)),
            );
            continue;
        }
        is_told[run].fill(true);
        let fault = line.fault(format!(
            "This maze is in another form, {}, and was not read: give it a file of its own.",
            form.name()
        ));
        match number {
            // Walks often come with their answer, or with a drawing to explain them.
            _ if is_walks && (number.is_none() || form == Form::Hex) => account.notes.push(fault.to_string()),
            Some(number) if is_walks => account.faults.push(Fault {
                message: format!("Case {number} is in another form, {}, and was not read.", form.name()),
                ..fault
            }),
            Some(number) => account.cases.push(Err(in_case(fault, number))),
            None => account.faults.push(fault),
        }
    }
    account.add_empty(heading, is_walks, expects_mazes);
    account.notes.truncate(1);

    let first = is_read.iter().position(|&is_read| is_read).unwrap_or(0);
    let beside = |index: usize| [index.wrapping_sub(1), index + 1].into_iter().filter_map(|at| lines.get(at));
    let needs_a_word = |&(index, line): &(usize, &TextLine)| {
        let touches =
            [index.wrapping_sub(1), index + 1].iter().any(|&other| is_read.get(other) == Some(&true));
        match is_read[index] || is_told[index] || line.is_blank() || line.heading.is_some() || is_fence(line)
        {
            true => false,
            false if is_walks => is_like_moves(line) || (touches && index > first && !is_label(line)),
            false => touches || !line.is_prose() || beside(index).any(|other| is_like_row(line, other)),
        }
    };
    account.notes.extend(passed_over(lines.iter().enumerate().filter(needs_a_word).map(|(_, line)| line)));
    let mut garbled = lines.iter().zip(is_read).filter(|(line, is_read)| *is_read && is_garbled(line));
    if let Some((line, _)) = garbled.next() {
        account
            .notes
            .push(format!("From line {} on, bytes that are not UTF-8 were read as spaces.", line.number));
    }
    account
}

impl Account {
    /// Walks are numbered by their place, so among them this is a fault of the file.
    fn add_empty(&mut self, heading: Option<&TextLine>, is_walks: bool, expects_mazes: bool) {
        let Some((line, number)) = heading.and_then(|line| Some((line, line.heading?))) else { return };
        let fault =
            Fault::new(FaultKind::Missing, format!("Case {number} has no maze.")).on_line(line.number);
        match (expects_mazes, is_walks) {
            (false, _) => self.notes.push(fault.to_string()),
            (true, true) => self.faults.push(fault),
            (true, false) => self.cases.push(Err(in_case(fault, number))),
        }
    }
}

fn in_case(mut fault: Fault, case: usize) -> Fault {
    fault.place.case = Some(case);
    fault
}

/// Whether it is a count, a label, a comment or a rule of a table.
fn is_label(line: &TextLine) -> bool {
    line.bytes.iter().any(|byte| byte.is_ascii_digit() || b":#".contains(byte))
        || !line.source.contains(char::is_alphabetic)
}

/// Whether it opens or closes a block of Markdown, with at most the name of a language.
fn is_fence(line: &TextLine) -> bool {
    line.content()
        .strip_prefix(b"```")
        .is_some_and(|name| name.is_empty() || (line.is_prose() && name.iter().all(u8::is_ascii_alphabetic)))
}

fn is_garbled(line: &TextLine) -> bool {
    line.source.contains(char::REPLACEMENT_CHARACTER)
}

/// Whether it ends in a walk, or in two words that are spelt with few letters, such as `NNESW SSWNE`.
fn is_like_moves(line: &TextLine) -> bool {
    let words: Vec<&[u8]> = line.words().collect();
    let is_word = |word: &[u8]| word.len() > 1 && word.iter().all(u8::is_ascii_alphabetic);
    match words[..] {
        [_, .., last @ [b'W', .., b'W']] if last.iter().all(|letter| b"WLR".contains(letter)) => true,
        [.., one, other] if is_word(one) && is_word(other) => {
            let is_used = |letter: &u8| one.iter().chain(other).any(|byte| byte.eq_ignore_ascii_case(letter));
            (b'a'..=b'z').filter(is_used).count() <= 4
        }
        _ => false,
    }
}

/// Whether two lines are one word each, of the same length, as the rows of a grid of letters are.
fn is_like_row(line: &TextLine, other: &TextLine) -> bool {
    [line, other].iter().all(|it| it.words().count() == 1) && line.content().len() == other.content().len()
}

fn passed_over<'a>(mut lines: impl Iterator<Item = &'a TextLine<'a>>) -> Option<String> {
    const LISTED: usize = 3;
    let listed: Vec<String> = lines
        .by_ref()
        .take(LISTED)
        .map(|line| format!("line {} ({})", line.number, quoted(line.source.trim())))
        .collect();
    let more = match lines.count() {
        0 => String::new(),
        more => format!(" and {} more", grouped(more as u64)),
    };
    (!listed.is_empty()).then(|| format!("Passed over, as no part of a maze: {}{more}.", listed.join(", ")))
}
