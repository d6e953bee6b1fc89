//! From text to mazes.
//!
//! Each form has a parser, which takes the lines that look like its own and reads them strictly.
//! Where two want the same lines, the one that explains more of them has them. The form that then
//! explains most of the text is read, errors and all, and [`account`] sees that no other line is
//! lost in silence.

mod account;
mod art;
mod blocks;
mod boxes;
mod codes;
mod digits;
mod grid;
mod hex;
mod lattice;
mod lines;
mod openings;
mod parsed;
pub mod picture;
pub mod refusals;
mod room_lines;
mod runs;
mod school21;
mod school42;
mod underscore;

pub use account::Account;
pub use openings::unmarked_openings;
pub use parsed::Reading;

use std::cell::LazyCell;

use super::Form;
use crate::maze::walks::Batch;
use crate::{Fault, FaultKind};
use lines::TextLine;
use parsed::Block;

struct Parser {
    forms: &'static [Form],
    parse: fn(&[TextLine], max_rooms: u64) -> Vec<Block>,
    /// What a character that it explains counts for. Almost anything is a grid of some symbols.
    weight: usize,
}

/// Of two that explain as much, the earlier wins. Walks have a reader of their own, which streams.
const PARSERS: [Parser; 9] = [
    Parser { forms: &[Form::School21], parse: school21::parse, weight: 2 },
    Parser { forms: &[Form::School42], parse: school42::parse, weight: 2 },
    Parser { forms: &[Form::Mms, Form::Pyamaze], parse: room_lines::parse, weight: 2 },
    Parser { forms: &[Form::Hex], parse: hex::parse, weight: 2 },
    Parser { forms: &[Form::Codes], parse: codes::parse, weight: 2 },
    Parser { forms: &[Form::Ascii, Form::Micromouse], parse: art::parse, weight: 2 },
    Parser { forms: &[Form::Box], parse: boxes::parse, weight: 2 },
    Parser { forms: &[Form::Underscore], parse: underscore::parse, weight: 2 },
    Parser { forms: &[Form::Blocks, Form::Bits, Form::Tiles], parse: blocks::parse, weight: 1 },
];

/// What a text holds.
pub struct Contents {
    /// None if it has no maze.
    pub form: Option<Form>,
    /// Its cases, if they are walks.
    pub walks: Option<Batch>,
    pub account: Account,
}

/// Reads normalised `text` in the form that is `asked` for, or else in the one that explains most.
pub fn read(text: &str, asked: Option<Form>, max_rooms: u64, max_cases: usize) -> Contents {
    if let Some(form) = asked.filter(|&form| form != Form::Walks) {
        return read_as(text, form, max_rooms);
    }
    let batch = Batch::find(text, max_cases);
    if asked.is_none() && 2 * batch.sure_letters <= text.len() && batch.len() <= max_cases {
        let lines = lines::split(text, &[]);
        let claims = claims(&lines, max_rooms);
        let explained =
            |parser: usize| claims.iter().filter(|it| it.parser == parser).map(|it| it.length).sum::<usize>();
        let best = (0..PARSERS.len()).rev().max_by_key(|&parser| explained(parser)).unwrap_or(0);
        let claim_on = |index: usize| {
            let line = batch.line(text, index);
            let after = claims.partition_point(|claim| lines[claim.block.lines.end - 1].number < line);
            claims.get(after).filter(|claim| lines[claim.block.lines.start].number <= line)
        };
        // Walks that are valid are no accident, unless they lie in a drawing. Others win by their length.
        let cases = || 0..batch.len().min(100);
        let is_valid = |index| batch.rebuild(text, index, max_rooms).is_ok();
        let are_all_valid = LazyCell::new(|| cases().all(is_valid));
        let is_walks = cases().any(|index| match claim_on(index).map(|claim| &claim.block) {
            None if batch.letters > explained(best) => true,
            Some(block) if block.result.is_ok() => {
                (block.form == Form::Tiles || 2 * batch.letters > explained(best)) && *are_all_valid
            }
            _ => is_valid(index),
        });
        if !is_walks {
            let Some(form) = claims.iter().find(|claim| claim.parser == best).map(|claim| claim.block.form)
            else {
                return nothing(refusals::no_maze(&lines));
            };
            let blocks = claims.into_iter().map(|claim| (claim.block, claim.parser == best)).collect();
            return Contents {
                form: Some(form),
                walks: None,
                account: account::settle(&lines, blocks, false),
            };
        }
    }
    let mut account = Account::default();
    if (1..=max_cases).contains(&batch.len()) {
        let lines = lines::split(text, &batch.lines);
        let blocks = claims(&lines, max_rooms).into_iter().map(|claim| (claim.block, false)).collect();
        account = account::settle(&lines, blocks, true);
    }
    account.faults.extend(batch.fault.clone());
    Contents { form: Some(Form::Walks), walks: Some(batch), account }
}

fn read_as(text: &str, form: Form, max_rooms: u64) -> Contents {
    let lines = lines::split(text, &[]);
    let mut blocks = match PARSERS.iter().find(|parser| parser.forms.contains(&form)) {
        _ if form == Form::Tiles => blocks::parse_tiles(&lines, max_rooms),
        Some(parser) => (parser.parse)(&lines, max_rooms),
        None => Vec::new(),
    };
    if blocks.iter().any(|block| !block.is_doubtful) {
        blocks.retain(|block| !block.is_doubtful);
    }
    if blocks.is_empty() {
        return nothing(Fault::new(
            FaultKind::Missing,
            format!("There is no maze in the form {} here.", form.name()),
        ));
    }
    let blocks = without_overlaps(
        &lines,
        blocks.into_iter().map(|block| Claim { block, parser: 0, length: 0 }).collect(),
    );
    let account =
        account::settle(&lines, blocks.into_iter().map(|claim| (claim.block, true)).collect(), false);
    Contents { form: Some(form), walks: None, account }
}

pub fn nothing(fault: Fault) -> Contents {
    Contents { form: None, walks: None, account: Account { faults: vec![fault], ..Account::default() } }
}

/// A block, its parser's place in the table, and the characters that it explains.
struct Claim {
    block: Block,
    parser: usize,
    length: usize,
}

/// The blocks of every parser that no better one overlaps, in the order of their lines.
fn claims(lines: &[TextLine], max_rooms: u64) -> Vec<Claim> {
    let mut claims = Vec::new();
    for (parser, Parser { parse, .. }) in PARSERS.iter().enumerate() {
        claims.extend(parse(lines, max_rooms).into_iter().filter(|block| !block.is_doubtful).map(|block| {
            let length = lines[block.lines.clone()].iter().map(|line| line.content().len()).sum();
            Claim { block, parser, length }
        }));
    }
    claims.sort_by_key(|claim| std::cmp::Reverse(claim.length * PARSERS[claim.parser].weight));
    without_overlaps(lines, claims)
}

/// Earlier claims go first.
fn without_overlaps(lines: &[TextLine], mut claims: Vec<Claim>) -> Vec<Claim> {
    let mut is_taken = vec![false; lines.len()];
    claims.retain(|claim| {
        let taken = &mut is_taken[claim.block.lines.clone()];
        let is_free = !taken.contains(&true);
        taken.iter_mut().for_each(|line| *line |= is_free);
        is_free
    });
    claims.sort_by_key(|claim| claim.block.lines.start);
    claims
}
