//! The small changes that undo the slips which people make. Each file has the rules for one kind of slip.

mod arithmetic;
mod conditions;
mod names;
mod operators;
mod order;
mod pitfalls;
mod statements;
mod strings;
mod twins;

use std::collections::BTreeSet;
use std::ops::Range;

use super::code::Code;

/// How unlikely a change is to be the fix, and how odd it would look as one. The cheapest is tried first.
pub type Cost = u32;

const VERY_LIKELY: Cost = 10;
const LIKELY: Cost = 20;
const POSSIBLE: Cost = 30;
const UNLIKELY: Cost = 45;
const FAR_FETCHED: Cost = 60;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edit {
    pub start: usize,
    pub end: usize,
    /// What takes the place of the bytes from `start` to `end`.
    pub text: String,
}

/// What undoes one slip.
#[derive(Clone, Debug)]
pub struct Change {
    /// In order, and none overlaps another.
    pub edits: Vec<Edit>,
    pub cost: Cost,
    /// The line of the first edit.
    pub line: usize,
}

/// Every change to `code`, the cheapest first.
pub fn all(code: &Code) -> Vec<Change> {
    let mut found = Changes { code, list: Vec::new() };
    let phrases = twins::phrases(code);
    let names = names::Names::of(code);
    operators::propose(&mut found);
    arithmetic::propose(&mut found, &names);
    names::propose(&mut found, &names, &phrases);
    strings::propose(&mut found);
    pitfalls::propose(&mut found);
    order::propose(&mut found, &names, &phrases);
    conditions::propose(&mut found, &names);
    statements::propose(&mut found, &names);
    twins::rewrite_as_twins(&mut found, &phrases);
    found.list.retain(|change| !change.edits.iter().any(|edit| names.brings_in_invisible(edit)));
    found.keep_cheapest();
    twins::repeat_on_twins(&mut found, &phrases);
    found.keep_cheapest();
    found.list
}

/// The `bytes` of `text`, with `edits` made. They all lie within those bytes.
pub fn edited(text: &str, bytes: Range<usize>, edits: &[Edit]) -> String {
    let mut result = String::new();
    let mut copied = bytes.start;
    for edit in edits {
        result.push_str(&text[copied..edit.start]);
        result.push_str(&edit.text);
        copied = edit.end;
    }
    result.push_str(&text[copied..bytes.end]);
    result
}

impl Change {
    pub fn apply(&self, text: &str) -> String {
        edited(text, 0..text.len(), &self.edits)
    }
}

impl Edit {
    fn of_bytes(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self { start: bytes.start, end: bytes.end, text: text.into() }
    }

    fn of_tokens(code: &Code, tokens: &Range<usize>, text: impl Into<String>) -> Self {
        Self::of_bytes(code.bytes(tokens), text)
    }

    fn of_token(code: &Code, index: usize, text: impl Into<String>) -> Self {
        Self::of_tokens(code, &(index..index + 1), text)
    }

    /// The same edit of `source`, without the text that it leaves as it is at either end.
    fn trimmed(self, source: &str) -> Self {
        let old = &source[self.start..self.end];
        let prefix = common_length(old.chars(), self.text.chars());
        let suffix = common_length(old[prefix..].chars().rev(), self.text[prefix..].chars().rev());
        Self::of_bytes(self.start + prefix..self.end - suffix, &self.text[prefix..self.text.len() - suffix])
    }
}

/// The bytes with which two texts start alike.
fn common_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(left, right)| left == right).map(|(character, _)| character.len_utf8()).sum()
}

/// The changes that the rules have proposed so far.
struct Changes<'a> {
    code: &'a Code<'a>,
    list: Vec<Change>,
}

impl Changes<'_> {
    /// Adds the change, unless its edits overlap or change nothing.
    fn add(&mut self, cost: Cost, mut edits: Vec<Edit>) {
        edits.retain(|edit| self.code.text[edit.start..edit.end] != edit.text);
        edits.sort();
        let overlaps = edits.windows(2).any(|pair| pair[0].end > pair[1].start);
        let Some(first) = edits.first().filter(|_| !overlaps) else { return };
        let tokens = &self.code.tokens;
        let token = tokens.partition_point(|token| token.bytes.end <= first.start).min(tokens.len() - 1);
        self.list.push(Change { line: tokens[token].line, edits, cost });
    }

    fn replace(&mut self, cost: Cost, tokens: &Range<usize>, text: impl Into<String>) {
        self.add(cost, vec![Edit::of_tokens(self.code, tokens, text)]);
    }

    fn replace_token(&mut self, cost: Cost, index: usize, text: impl Into<String>) {
        self.replace(cost, &(index..index + 1), text);
    }

    fn exchange(&mut self, cost: Cost, one: &Range<usize>, other: &Range<usize>) {
        let code = self.code;
        self.add(
            cost,
            vec![
                Edit::of_tokens(code, one, code.text_of(other)),
                Edit::of_tokens(code, other, code.text_of(one)),
            ],
        );
    }

    /// Sorts the changes by cost. Of those that give the same source, only the first stays.
    fn keep_cheapest(&mut self) {
        let text = self.code.text;
        let mut seen = BTreeSet::new();
        self.list.sort_by_key(|change| change.cost);
        self.list.retain(|change| {
            seen.insert(Vec::from_iter(change.edits.iter().map(|edit| edit.clone().trimmed(text))))
        });
    }
}
