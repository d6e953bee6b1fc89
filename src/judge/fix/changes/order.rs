//! Two things that have changed places.

use std::ops::Range;

use super::names::{self, Names};
use super::twins::Phrase;
use super::{Changes, Edit, LIKELY, POSSIBLE, UNLIKELY, VERY_LIKELY};
use crate::judge::fix::code::{Code, Precedence, StatementKind, TokenKind};

/// Items that are further apart than this in a list are not exchanged.
const FARTHEST_ITEMS: usize = 4;
/// Nor are the variables of a phrase that has more than this many.
const MAX_VARIABLES: usize = 8;

pub fn propose(found: &mut Changes, names: &Names, phrases: &[Phrase]) {
    let code = found.code;
    for list in lists(code) {
        exchange_items(found, &list);
    }
    for expression in &code.expressions {
        for pair in expression.operands.windows(2) {
            if matches!(code.at(pair[0].end), "-" | "in") && !code.is(pair[1].start, TokenKind::Number) {
                found.exchange(POSSIBLE, &pair[0], &pair[1]);
            }
        }
        // As in `cout << x << " " << y` and `x + " " + y`.
        for three in expression.operands.windows(3).filter(|three| code.is(three[1].start, TokenKind::Text)) {
            if Precedence::of(code.at(three[0].end)) >= Some(Precedence::Shift)
                && !code.text_of(&three[0]).ends_with("cout")
            {
                found.exchange(LIKELY, &three[0], &three[2]);
            }
        }
    }
    for bracket in code.all(TokenKind::Symbol) {
        let next = code.after(bracket);
        if code.at(bracket) == "["
            && code.at(next) == "["
            && !code.inside(bracket).is_empty()
            && !code.inside(next).is_empty()
        {
            found.exchange(LIKELY, &code.inside(bracket), &code.inside(next));
        } else if code.at(bracket) == "?" {
            exchange_alternatives(found, bracket);
        }
    }
    for phrase in phrases {
        exchange_variables(found, names, phrase);
    }
    for (one, other) in Phrase::neighbours(phrases).filter(|(one, other)| one.shape == other.shape) {
        exchange_parts(found, &one.tokens, &other.tokens);
    }
}

/// The items of each list in brackets, and of each side of an assignment of several values.
fn lists(code: &Code) -> Vec<Vec<Range<usize>>> {
    let mut contents = Vec::new();
    for bracket in code.all(TokenKind::Symbol).filter(|&index| matches!(code.at(index), "(" | "[" | "{")) {
        let inside = code.inside(bracket);
        if !code.blocks.iter().any(|block| block.tokens == inside) {
            contents.push(inside);
        }
    }
    for statement in code.statements.iter().filter(|statement| code.matters(statement.tokens.start)) {
        let head = statement.head.clone();
        let starts_with_keyword = matches!(code.at(head.start), "return" | "for");
        if statement.kind == StatementKind::Declaration {
            // The first declarator starts with its name, as the others do.
            let name = code.find(head.clone(), "=").map_or(head.start, |sign| sign.saturating_sub(1));
            contents.push(name.max(head.start)..head.end);
        } else if starts_with_keyword {
            contents.push(head.start + 1..code.find(head.clone(), "in").unwrap_or(head.end));
        } else if statement.kind == StatementKind::Simple {
            contents.extend(code.split(head, "="));
        }
    }
    let items = |content: Range<usize>| {
        code.split(content, ",").into_iter().filter(|item| !item.is_empty()).collect()
    };
    contents.into_iter().map(items).collect()
}

fn exchange_items(found: &mut Changes, items: &[Range<usize>]) {
    let code = found.code;
    // In `"N": 1` and `NORTH = 1`, the order of the items is of no account, but their values may be swapped.
    let value_of = |item: &Range<usize>| {
        let sign =
            code.outside_brackets(item.clone()).find(|&index| matches!(code.at(index), ":" | "=" | "=>"));
        sign.map_or(item.clone(), |sign| sign + 1..item.end)
    };
    for (position, one) in items.iter().enumerate() {
        for (distance, other) in (0..).zip(items[position + 1..].iter().take(FARTHEST_ITEMS)) {
            let (one, other) = (value_of(one), value_of(other));
            let is_text = |item: &Range<usize>| item.is_empty() || code.is(item.start, TokenKind::Text);
            if one.is_empty() || other.is_empty() || is_text(&one) != is_text(&other) {
                continue;
            }
            found.exchange(VERY_LIKELY + 7 + 3 * distance, &one, &other);
        }
    }
}

/// Exchanges the two values of `test ? one : other`.
fn exchange_alternatives(found: &mut Changes, question_mark: usize) {
    let code = found.code;
    let Some(statement) = code.statement_of(question_mark) else { return };
    let Some(colon) = code.find(question_mark..statement.head.end, ":") else { return };
    let ends_value = |index: &usize| matches!(code.at(*index), "," | ")" | "]" | "}" | ";");
    let end = code.outside_brackets(colon..statement.head.end).find(ends_value).unwrap_or(statement.head.end);
    if question_mark + 1 < colon && colon + 1 < end {
        found.exchange(LIKELY, &(question_mark + 1..colon), &(colon + 1..end));
    }
}

/// Exchanges two variables wherever they stand in the phrase.
fn exchange_variables(found: &mut Changes, names: &Names, phrase: &Phrase) {
    let code = found.code;
    let places: Vec<usize> = phrase
        .tokens
        .clone()
        .filter(|&index| code.is_variable(index) && !names::is_declared(code, index))
        .collect();
    let mut variables: Vec<&str> = places.iter().map(|&index| code.at(index)).collect();
    variables.sort();
    variables.dedup();
    let is_declared_here = |name: &str| {
        phrase.tokens.clone().any(|index| code.at(index) == name && names::is_declared(code, index))
    };
    variables.retain(|name| !is_declared_here(name));
    let containers = &names.containers;
    for (position, &one) in variables.iter().enumerate().filter(|_| variables.len() <= MAX_VARIABLES) {
        for &other in variables[position + 1..]
            .iter()
            .filter(|&other| containers.contains(other) == containers.contains(one))
        {
            let mut edits = Vec::new();
            for &index in &places {
                if code.at(index) == one {
                    edits.push(Edit::of_token(code, index, other));
                } else if code.at(index) == other {
                    edits.push(Edit::of_token(code, index, one));
                }
            }
            found.add(if one.len() == other.len() { POSSIBLE + 5 } else { UNLIKELY }, edits);
        }
    }
}

/// Exchanges what two phrases of the same shape have in one place, and then the whole phrases.
fn exchange_parts(found: &mut Changes, one: &Range<usize>, other: &Range<usize>) {
    let code = found.code;
    let is_far = code.line(other.start).abs_diff(code.line(one.start)) > FARTHEST_ITEMS;
    for (left, right) in one.clone().zip(other.clone()).filter(|&(left, _)| !names::is_declared(code, left)) {
        let cost = if code.is_variable(left) { POSSIBLE + 5 } else { LIKELY + 2 };
        found.exchange(if is_far { cost + LIKELY } else { cost }, &(left..left + 1), &(right..right + 1));
    }
    let block = |phrase: &Range<usize>| code.statement_of(phrase.start).map(|statement| statement.block);
    if block(one) != block(other) {
        found.exchange(if is_far { UNLIKELY } else { LIKELY + 4 }, one, other);
    }
}
