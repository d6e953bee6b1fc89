//! From text to mazes, in three steps.
//!
//! 1. [`cells`] splits the text into lines and cells, which keep their real characters.
//! 2. [`guess`] fills in the settings that were not given, by one list of rules.
//! 3. [`parse`] reads the lines strictly, as the settings say.
//!
//! Then [`account`] sees that no other line is lost in silence. Walks have a reader of their own,
//! which streams.

mod account;
pub mod cells;
pub mod guess;
mod parse;
pub mod picture;
pub mod refusals;

use std::cell::LazyCell;
use std::collections::BTreeMap;

pub use account::{Account, Case};
pub use parse::unmarked_openings;

use super::{Form, Lines, ReadAs};
use crate::maze::Maze;
use crate::maze::walks::Batch;
use crate::{Fault, FaultKind};
use cells::TextLine;
use guess::{Claim, Guesser};

/// One maze of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub maze: Maze,
    /// From its `Case #x:` line, or else its place in the file. From 1.
    pub case: usize,
    /// Whether another gap could as well be the entrance. A note says so, and a swap is worth offering.
    pub is_entrance_guessed: bool,
    /// Sentences that tell the user what was guessed.
    pub notes: Vec<String>,
}

impl Reading {
    pub fn plain(maze: Maze, case: usize) -> Self {
        Self { maze, case, is_entrance_guessed: false, notes: Vec::new() }
    }
}

/// What a file holds.
#[derive(Clone, Debug, Default)]
pub struct Contents {
    /// None if it has no maze.
    pub form: Option<Form>,
    /// Its cases, if they are walks. There may be millions, so each is rebuilt when it is asked for.
    pub walks: Option<Batch>,
    pub account: Account,
    /// How it was tried, if it has no maze.
    pub attempt: Option<ReadAs>,
}

impl Contents {
    pub fn refused(fault: Fault, attempt: Option<ReadAs>) -> Self {
        Self { account: Account { faults: vec![fault], ..Account::default() }, attempt, ..Self::default() }
    }
}

/// Reads normalised `text` in the form that is asked for, or else in the one that explains most.
/// `given_text` is the same with nothing on the lines that the settings leave out.
pub fn read(text: &str, given_text: &str, guesser: Guesser, max_cases: usize) -> Contents {
    let asked = guesser.asked_form();
    let batch = asked.is_none_or(|form| form == Form::Walks).then(|| Batch::find(given_text, max_cases));
    let is_plainly_walks =
        |batch: &Batch| asked.is_some() || 2 * batch.sure_letters > text.len() || batch.len() > max_cases;
    let batch = match batch {
        Some(batch) if is_plainly_walks(&batch) => return read_walks(given_text, batch, guesser, max_cases),
        batch => batch,
    };

    let mut lines = cells::split(text, &[]);
    if let Some(given) = &guesser.given.lines {
        keep_only(&mut lines, given);
    }
    let claims = guesser.claims(&lines);
    let mut lengths: BTreeMap<usize, usize> = BTreeMap::new();
    for claim in &claims {
        *lengths.entry(claim.finder).or_default() += claim.length;
    }
    // Of two finders that explain as much, the earlier wins.
    let best = lengths.into_iter().rev().max_by_key(|&(_, length)| length);
    let explained = best.map_or(0, |(_, length)| length);
    if let Some(batch) = batch
        && are_walks(given_text, &batch, &lines, &claims, explained, guesser.max_rooms)
    {
        drop((lines, claims));
        return read_walks(given_text, batch, guesser, max_cases);
    }
    let Some((finder, _)) = best else {
        let fault = match guesser.given.form {
            Some(form) => {
                Fault::new(FaultKind::Missing, format!("There is no maze in the form {} here.", form.name()))
            }
            None => refusals::no_maze(text, &lines),
        };
        return Contents::refused(fault, Some(guesser.attempt(&lines)));
    };
    let form = claims.iter().find(|claim| claim.finder == finder).map(|claim| claim.block.form);
    Contents { form, account: account::settle(&lines, claims, Some(finder)), ..Contents::default() }
}

/// Keeps the `given` lines, and the heading above them so that their case keeps its number.
fn keep_only(lines: &mut Vec<TextLine>, given: &Lines) {
    let above = lines.iter().filter(|line| line.number <= given.first() && line.heading().is_some());
    let heading = above.map(|line| line.number).next_back();
    lines.retain(|line| {
        given.contains(line.number) || (line.heading().is_some() && Some(line.number) == heading)
    });
}

/// Walks that are valid are no accident, unless they lie in a drawing. Others win if they are longer
/// than what the best other form has `explained`.
fn are_walks(
    text: &str,
    batch: &Batch,
    lines: &[TextLine],
    claims: &[Claim],
    explained: usize,
    max_rooms: u64,
) -> bool {
    /// So many cases show what the others are like.
    const SAMPLED: usize = 100;
    let cases = 0..batch.len().min(SAMPLED);
    let claim_on = |index: usize| {
        let line = batch.line(text, index);
        let after = claims.partition_point(|claim| lines[claim.block.lines.end - 1].number < line);
        claims.get(after).filter(|claim| lines[claim.block.lines.start].number <= line)
    };
    let is_valid = |index: usize| batch.rebuild(text, index, max_rooms).is_ok();
    // A line of nothing but W is as likely to be a tile map's wall as a straight corridor's walk.
    let has_turn = |index: usize| {
        let own = lines.binary_search_by_key(&batch.line(text, index), |line| line.number);
        own.is_ok_and(|own| lines[own].content().contains(['L', 'R', 'l', 'r']))
    };
    let are_all_valid = LazyCell::new(|| cases.clone().all(is_valid));
    cases.clone().any(|index| match claim_on(index).map(|claim| &claim.block) {
        None if batch.letters > explained => true,
        Some(block) if block.result.is_ok() => {
            ((block.form == Form::Tiles && has_turn(index)) || 2 * batch.letters > explained)
                && *are_all_valid
        }
        _ => is_valid(index),
    })
}

fn read_walks(text: &str, batch: Batch, guesser: Guesser, max_cases: usize) -> Contents {
    let mut account = Account::default();
    if (1..=max_cases).contains(&batch.len()) {
        // Mazes in any other form get a sentence, whatever was given for the walks.
        let lines = cells::split(text, &batch.lines);
        let claims = Guesser { given: &Default::default(), ..guesser }.claims(&lines);
        account = account::settle(&lines, claims, None);
    }
    account.faults.extend(batch.fault.clone());
    Contents { form: Some(Form::Walks), walks: Some(batch), account, attempt: None }
}
