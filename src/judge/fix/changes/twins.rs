//! Twin lines: what is done for x is done for y too. So one twin shows how the other should read, and a
//! slip in one is often in both.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Changes, Cost, Edit, LIKELY, POSSIBLE, edited};
use crate::judge::fix::code::{Code, RESERVED, StatementKind, Syntax, TokenKind, tokenize};

/// A twin is among this many phrases before or after.
const FARTHEST_TWIN: usize = 12;
/// A phrase of more tokens is a table, and has no twin.
const LONGEST_PHRASE: usize = 60;
/// What it costs to make a change on all twins, and on just two of them.
const ON_ALL_TWINS: Cost = 6;
const ON_TWO_TWINS: Cost = 18;
/// With more twins than this, not every two are tried.
const MAX_PAIRED_TWINS: usize = 4;
const MAX_TWINS: usize = 12;

/// A condition, a `for` header, or a statement that has no body.
pub struct Phrase {
    pub tokens: Range<usize>,
    /// Its tokens, with all names, numbers and strings made alike.
    pub shape: Vec<String>,
    kind: StatementKind,
}

pub fn phrases(code: &Code) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    for statement in code.statements.iter().filter(|statement| code.matters(statement.tokens.start)) {
        let is_for = code.at(statement.tokens.start) == "for";
        let tokens = match &statement.condition {
            Some(condition) if !is_for => condition.clone(),
            None if statement.kind == StatementKind::Control && !is_for => continue,
            _ => statement.head.clone(),
        };
        let has_no_value =
            statement.kind == StatementKind::Declaration && code.find(tokens.clone(), "=").is_none();
        if (1..=LONGEST_PHRASE).contains(&tokens.len()) && !has_no_value {
            let shape = shape(code.text_of(&tokens), &code.syntax, Numbers::Alike);
            phrases.push(Phrase { tokens, shape, kind: statement.kind });
        }
    }
    phrases.sort_by_key(|phrase| phrase.tokens.start);
    phrases
}

impl Phrase {
    /// The pairs of phrases of one kind that are near each other, the earlier one first.
    pub fn neighbours(phrases: &[Self]) -> impl Iterator<Item = (&Self, &Self)> {
        phrases.iter().enumerate().flat_map(|(position, one)| {
            let later = phrases[position + 1..].iter().take(FARTHEST_TWIN);
            later.filter(move |other| other.kind == one.kind).map(move |other| (one, other))
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    Alike,
    Distinct,
}

fn shape(text: &str, syntax: &Syntax, numbers: Numbers) -> Vec<String> {
    let mut shape = Vec::new();
    for token in tokenize(text, syntax) {
        let written = &text[token.bytes.clone()];
        let is_called = text[token.bytes.end..].starts_with('(');
        shape.push(String::from(match token.kind {
            TokenKind::Word if !is_called && !RESERVED.contains(&written) => "name",
            TokenKind::Number if numbers == Numbers::Alike => "0",
            TokenKind::Text => "''",
            _ => written,
        }));
    }
    shape
}

/// Rewrites each phrase in the form of a neighbour, keeping its own names and strings.
pub fn rewrite_as_twins(found: &mut Changes, phrases: &[Phrase]) {
    let code = found.code;
    for (one, other) in Phrase::neighbours(phrases) {
        for (phrase, model) in [(one, other), (other, one)] {
            let difference = difference(&phrase.shape, &model.shape);
            let distance = code.line(phrase.tokens.start).abs_diff(code.line(model.tokens.start)) as Cost;
            let is_akin = difference <= phrase.shape.len().max(model.shape.len()) * 2 / 3;
            if let Some(text) = in_form_of(code, &phrase.tokens, &model.tokens).filter(|_| is_akin) {
                found.replace(POSSIBLE + difference as Cost + distance, &phrase.tokens, text);
            }
            if difference == 0 && phrase.kind == StatementKind::Simple {
                found.replace(POSSIBLE + LIKELY + distance, &phrase.tokens, code.text_of(&model.tokens));
            }
        }
    }
}

/// The number of tokens that only one of two shapes has.
fn difference(one: &[String], other: &[String]) -> usize {
    let mut surplus: BTreeMap<&str, isize> = BTreeMap::new();
    for token in one {
        *surplus.entry(token).or_default() += 1;
    }
    for token in other {
        *surplus.entry(token).or_default() -= 1;
    }
    surplus.values().map(|count| count.unsigned_abs()).sum()
}

/// The text of `model`, in which the names and strings that only it has give way, in order, to those that only
/// `phrase` has. There is none if their numbers differ.
fn in_form_of(code: &Code, phrase: &Range<usize>, model: &Range<usize>) -> Option<String> {
    let is_string = |index: usize| code.is(index, TokenKind::Text);
    let is_variable = |index: usize| code.is_variable(index);
    let mut edits = Vec::new();
    for is_leaf in [&is_string as &dyn Fn(usize) -> bool, &is_variable] {
        let only_in = |tokens: &Range<usize>, other: &Range<usize>| {
            let mut leaves = Vec::new();
            for leaf in tokens.clone().filter(|&index| is_leaf(index)).map(|index| code.at(index)) {
                if !leaves.contains(&leaf) && !other.clone().any(|index| code.at(index) == leaf) {
                    leaves.push(leaf);
                }
            }
            leaves
        };
        let (own, models) = (only_in(phrase, model), only_in(model, phrase));
        if own.len() != models.len() {
            return None;
        }
        for index in model.clone() {
            if let Some(position) = models.iter().position(|&leaf| leaf == code.at(index)) {
                edits.push(Edit::of_token(code, index, own[position]));
            }
        }
    }
    edits.sort();
    Some(edited(code.text, code.bytes(model), &edits))
}

/// For each phrase, by its first token, the cheapest change of some kind that it has.
type Twins = BTreeMap<usize, (Cost, Vec<Edit>)>;

/// Joins the changes that do the same to phrases of the same shape. The changes are in order of cost.
pub fn repeat_on_twins(found: &mut Changes, phrases: &[Phrase]) {
    let code = found.code;
    let mut same_shape: BTreeMap<[Vec<String>; 2], Twins> = BTreeMap::new();
    let mut same_text: BTreeMap<[String; 2], Twins> = BTreeMap::new();
    for change in found.list.iter().take_while(|change| change.cost <= POSSIBLE) {
        let holds_change = |phrase: &&Phrase| {
            let bytes = code.bytes(&phrase.tokens);
            change.edits.iter().all(|edit| bytes.start <= edit.start && edit.end <= bytes.end)
        };
        let first = &change.edits[0];
        let (place, texts) = match phrases.iter().rfind(holds_change) {
            Some(phrase) => {
                let after = edited(code.text, code.bytes(&phrase.tokens), &change.edits);
                (code.bytes(&phrase.tokens).start, [code.text_of(&phrase.tokens).to_owned(), after])
            }
            // Such as `elif` for `if`.
            None if change.edits.len() == 1 => {
                (first.start, [code.text[first.start..first.end].to_owned(), first.text.clone()])
            }
            None => continue,
        };
        let shapes = texts.each_ref().map(|text| shape(text, &code.syntax, Numbers::Distinct));
        let member = (change.cost, change.edits.clone());
        if shapes[0] != shapes[1] && !shapes[1].is_empty() {
            same_shape.entry(shapes).or_default().entry(place).or_insert(member.clone());
        }
        same_text.entry(texts).or_default().entry(place).or_insert(member);
    }
    for twins in same_text.into_values().chain(same_shape.into_values()) {
        let twins: Vec<(Cost, Vec<Edit>)> = twins.into_values().collect();
        if (2..=MAX_TWINS).contains(&twins.len()) {
            join(found, ON_ALL_TWINS, &twins);
        }
        for (position, one) in twins.iter().enumerate().filter(|_| twins.len() <= MAX_TWINS) {
            let partners = if twins.len() <= MAX_PAIRED_TWINS { MAX_PAIRED_TWINS } else { 1 };
            for other in twins[position + 1..].iter().take(partners) {
                join(found, ON_TWO_TWINS, &[one.clone(), other.clone()]);
            }
        }
    }
}

fn join(found: &mut Changes, extra_cost: Cost, twins: &[(Cost, Vec<Edit>)]) {
    let cost = twins.iter().map(|(cost, _)| *cost).max().unwrap_or_default();
    found.add(cost + extra_cost, twins.iter().flat_map(|(_, edits)| edits.clone()).collect());
}
