//! The second step of reading: a guess at each setting that was not given.
//!
//! Every guess is made by one of the [`RULES`]. Its result is a value of [`Settings`], which is
//! handed to the strict parser and shown to the user.

mod digit_forms;
mod doubts;
mod drawings;
mod extent;
mod grid;
mod marks;
mod rules;
mod runs;
mod separator;
mod walls;

use std::cmp::Reverse;
use std::ops::Range;

pub use rules::{RULES, Rule};

use super::Reading;
use super::cells::TextLine;
use super::parse::Lattice;
use crate::Fault;
use crate::maze::formats::{Form, Lines, ReadAs, Settings};
use marks::MarkSymbols;
use rules::Step;

/// Lines that are taken for one maze, and that maze or what is wrong with it.
pub struct Block {
    pub lines: Range<usize>,
    pub form: Form,
    pub result: Result<Reading, Fault>,
    pub read_as: ReadAs,
    /// Whether it counts only where the user asks for its form or its lines.
    is_doubtful: bool,
}

/// A block that no better one overlaps.
pub struct Claim {
    pub block: Block,
    /// The place among the rules of the one that found it.
    pub finder: usize,
    /// The bytes that it explains.
    pub length: usize,
}

#[derive(Clone, Copy)]
pub struct Guesser<'a> {
    pub rules: &'a [Rule],
    pub given: &'a Settings,
    pub max_rooms: u64,
}

impl Guesser<'_> {
    /// The form that the given settings call for. Only a grid has walls and a separator.
    pub fn asked_form(&self) -> Option<Form> {
        let asks_for_grid = !self.given.walls.is_empty() || self.given.separator.is_some();
        self.given.form.or(asks_for_grid.then_some(Form::Blocks))
    }

    /// The mazes in `lines`, in order. Where two forms want the same lines, the one that explains more
    /// of them has them.
    pub fn claims(&self, lines: &[TextLine]) -> Vec<Claim> {
        let asked = self.asked_form();
        let mut claims = Vec::new();
        for (finder, rule) in self.rules.iter().enumerate() {
            let Step::Find(forms, find) = rule.step else { continue };
            if asked.is_none_or(|asked| forms.contains(&asked)) {
                claims.extend(find(self, lines).into_iter().map(|block| {
                    let length = lines[block.lines.clone()].iter().map(|line| line.content().len()).sum();
                    Claim { block, finder, length }
                }));
            }
        }
        let is_told = asked.is_some() || self.given.lines.is_some();
        if !is_told || claims.iter().any(|claim| !claim.block.is_doubtful) {
            claims.retain(|claim| !claim.block.is_doubtful);
        } else if asked.is_none() {
            claims.retain(|claim| claim.block.result.is_ok());
        }
        // Almost anything is a grid of some symbols, so what a grid explains counts for half.
        claims.sort_by_key(|claim| {
            Reverse(if claim.block.form.is_grid() { claim.length } else { 2 * claim.length })
        });

        let mut is_taken = vec![false; lines.len()];
        claims.retain(|claim| {
            let taken = &mut is_taken[claim.block.lines.clone()];
            let is_free = !taken.contains(&true);
            if is_free {
                taken.fill(true);
            }
            is_free
        });
        claims.sort_by_key(|claim| claim.block.lines.start);
        claims
    }

    fn steps(&self) -> impl Iterator<Item = Step> {
        self.rules.iter().map(|rule| rule.step)
    }

    /// The block of a `form` that is no grid of symbols, from what its parser made of `run`.
    fn block(
        &self,
        lines: &[TextLine],
        run: Range<usize>,
        form: Form,
        mut parsed: Result<Lattice, Fault>,
    ) -> Block {
        let mut settings = Settings {
            form: Some(form),
            lines: Some(Lines::of(lines[run.start].number..=lines[run.end - 1].number)),
            ..Settings::default()
        };
        let labels = parsed.iter().flat_map(|lattice| &lattice.labels);
        let counts: Vec<(&str, usize)> = labels.map(|(label, places)| (&**label, places.len())).collect();
        let note = self.guess_marks(&MarkSymbols { counts: counts.clone(), wall: None }, &mut settings);
        let symbols = settings.symbols(counts);
        if let Ok(lattice) = &mut parsed {
            lattice.drop_own_marks(self.given);
            lattice.notes.extend(note);
        }
        self.finish(lines, run, form, ReadAs { settings, symbols, is_guess: true }, parsed)
    }

    /// Completes a block with its marks.
    fn finish(
        &self,
        lines: &[TextLine],
        mut run: Range<usize>,
        form: Form,
        mut read_as: ReadAs,
        parsed: Result<Lattice, Fault>,
    ) -> Block {
        let top = lines[run.start].number;
        let result = parsed.and_then(|lattice| {
            for step in self.steps() {
                if let Step::MarksAround(add_marks) = step {
                    add_marks(lines, &mut run, &lattice, &mut read_as.settings);
                }
            }
            lattice.finish(&read_as.settings)
        });
        let result =
            result.map_err(|fault| if fault.place.line.is_some() { fault } else { fault.on_line(top) });
        // Hex tells each wall twice and has no marks, so a maze that it gives leaves nothing in doubt.
        read_as.is_guess = read_as.settings.adds_to(self.given) && (form != Form::Hex || result.is_err());
        Block { lines: run, form, result, read_as, is_doubtful: false }
    }
}
