//! The wrong kind of branch, and a condition that is missing, negated or has a part too many.

use std::ops::Range;

use super::names::Names;
use super::{Changes, Cost, Edit, FAR_FETCHED, LIKELY, POSSIBLE, VERY_LIKELY};
use crate::judge::fix::code::{Code, Layout, Precedence, Statement, StatementKind, TokenKind};

/// A condition is borrowed from at most this many lines away.
const FARTHEST_LINES: usize = 8;

pub fn propose(found: &mut Changes, names: &Names) {
    let code = found.code;
    for statement in code.statements.iter().filter(|statement| code.matters(statement.tokens.start)) {
        change_branch(found, statement);
        if let Some(condition) = &statement.condition {
            change_condition(found, statement, condition);
        }
        borrow_conditions(found, names, statement);
    }
    look_for_parts(found);
}

fn is_if(code: &Code, statement: &Statement) -> bool {
    let first = code.at(statement.tokens.start);
    statement.condition.is_some() && matches!(first, "if" | "else" | "elif" | "elsif" | "elseif")
}

/// `elif` for `if`, `if` for `elif`, and `if` for `while`.
fn change_branch(found: &mut Changes, statement: &Statement) {
    let code = found.code;
    let start = statement.tokens.start;
    match code.at(start) {
        "else" if code.at(start + 1) == "if" => found.replace(VERY_LIKELY + 3, &(start..start + 2), "if"),
        "elif" | "elsif" | "elseif" => found.replace_token(VERY_LIKELY + 3, start, "if"),
        "while" if !statement.continues => found.replace_token(FAR_FETCHED, start, "if"),
        "if" => {
            let mut siblings =
                code.blocks[statement.block].statements.iter().map(|&index| &code.statements[index]);
            if siblings.any(|previous| previous.tokens.end == start && is_if(code, previous)) {
                found.replace_token(LIKELY + 2, start, code.syntax.else_if);
            }
            if code.at(statement.tokens.end) != "else" && code.at(statement.tokens.end) != code.syntax.else_if
            {
                found.replace_token(FAR_FETCHED, start, "while");
            }
        }
        _ => {}
    }
    // As in `if (x < 0);`.
    if statement.kind == StatementKind::Control && !statement.continues && code.at(statement.head.end) == ";"
    {
        found.replace_token(VERY_LIKELY, statement.head.end, "");
    }
}

/// The tests that `and` and `or` join.
fn tests(code: &Code, condition: &Range<usize>) -> Vec<Range<usize>> {
    let mut tests = Vec::new();
    let mut start = condition.start;
    for index in code.outside_brackets(condition.clone()) {
        if Precedence::of(code.at(index)).is_some_and(|precedence| precedence <= Precedence::And) {
            tests.push(start..index);
            start = index + 1;
        }
    }
    tests.push(start..condition.end);
    tests.retain(|test| !test.is_empty());
    tests
}

fn change_condition(found: &mut Changes, statement: &Statement, condition: &Range<usize>) {
    let code = found.code;
    let tests = tests(code, condition);
    for pair in tests.windows(2) {
        let both = pair[0].start..pair[1].end;
        found.replace(POSSIBLE, &both, code.text_of(&pair[0]));
        found.replace(POSSIBLE, &both, code.text_of(&pair[1]));
    }
    for test in tests.iter().filter(|_| is_if(code, statement)) {
        let comparison =
            code.outside_brackets(test.clone()).find(|&index| Precedence::of(code.at(index)).is_some());
        match comparison {
            None if !matches!(code.at(test.start), "!" | "not") => {
                found.replace(POSSIBLE, test, format!("{}{}", code.syntax.not, code.text_of(test)));
            }
            Some(index) if code.at(index) == "in" && code.before(index) == "not" => {
                found.replace(POSSIBLE, &(index - 1..index + 1), "in");
            }
            Some(index) if code.at(index) == "in" => found.replace_token(POSSIBLE + 5, index, "not in"),
            _ => {}
        }
    }
}

/// Gives `statement` a test that a nearby `if` has, as one more part of its condition or as a new `if`.
fn borrow_conditions(found: &mut Changes, names: &Names, statement: &Statement) {
    let code = found.code;
    let start = statement.tokens.start;
    for donor in code.statements.iter().filter(|donor| is_if(code, donor)) {
        let distance = code.line(donor.tokens.start).abs_diff(code.line(start));
        let Some(borrowed) = donor.condition.as_ref().filter(|_| distance <= FARTHEST_LINES) else {
            continue;
        };
        if donor.tokens.contains(&start) || !names.are_visible(borrowed.clone(), start) {
            continue;
        }
        let borrowed_tests = tests(code, borrowed);
        let is_one_of_several = borrowed_tests.len() > 1;
        for test in &borrowed_tests {
            let text = code.text_of(test);
            if let Some(condition) = statement.condition.as_ref().filter(|_| is_if(code, statement)) {
                let cost = if is_one_of_several { LIKELY } else { FAR_FETCHED } + distance as Cost;
                let own = code.text_of(condition);
                if !own.contains(text) {
                    found.replace(cost, condition, format!("{own} {} {text}", code.syntax.and));
                }
            } else if statement.kind == StatementKind::Simple {
                let body = donor.body.map_or(0..0, |body| code.blocks[body].tokens.clone());
                let does_the_like = body.len() == statement.tokens.len();
                // The only statement of an `if` would rather get the test added to that `if`.
                let is_alone = code.blocks[statement.block].statements.len() == 1;
                let cost =
                    if does_the_like && !is_alone { LIKELY + 4 } else { FAR_FETCHED } + 2 * distance as Cost;
                add_guard(found, cost, statement, donor, text);
            }
        }
    }
}

/// Puts `statement` under an `if` with this `test`, laid out as `donor` is.
fn add_guard(found: &mut Changes, cost: Cost, statement: &Statement, donor: &Statement, test: &str) {
    let code = found.code;
    let own = code.text_of(&statement.tokens);
    let guarded = match code.syntax.layout {
        Layout::Lines => return,
        Layout::Indentation => {
            let inner = code.indentation((donor.head.end + 1).min(code.tokens.len() - 1));
            let step = inner.strip_prefix(code.indentation(donor.tokens.start)).unwrap_or_default();
            match step {
                "" => format!("if {test}: {own}"),
                _ => format!("if {test}:\n{}{step}{own}", code.indentation(statement.tokens.start)),
            }
        }
        _ if !code.syntax.brackets_conditions => format!("if {test} {{ {own} }}"),
        _ if code.at(donor.head.end) == "{" => format!("if ({test}) {{ {own} }}"),
        _ => format!("if ({test}) {own}"),
    };
    found.add(cost, vec![Edit::of_tokens(code, &statement.tokens, guarded)]);
}

/// Turns `hint == "U"` into a test of whether the hint holds a U.
fn look_for_parts(found: &mut Changes) {
    let code = found.code;
    let Some(template) = code.syntax.contains else { return };
    for expression in &code.expressions {
        for pair in expression.operands.windows(2) {
            let is_letter =
                code.is(pair[1].start, TokenKind::Text) && code.text_of(&pair[1]).len() == "'U'".len();
            if is_letter && matches!(code.at(pair[0].end), "==" | "===") {
                // Of `hint[0]`, the whole hint is meant.
                let whole = pair[0].start..code.find(pair[0].clone(), "[").unwrap_or(pair[0].end);
                let test =
                    template.replace("TEXT", code.text_of(&whole)).replace("PART", code.text_of(&pair[1]));
                found.replace(POSSIBLE, &(pair[0].start..pair[1].end), test);
            }
        }
    }
}
