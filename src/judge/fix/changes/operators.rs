//! The wrong operator, comparison, keyword or library function.

use super::{Changes, Cost, FAR_FETCHED, LIKELY, POSSIBLE, UNLIKELY, VERY_LIKELY};
use crate::judge::Language;
use crate::judge::fix::code::{StatementKind, TokenKind};

/// Binary operators, either of which is written for the other.
const CONFUSED_OPERATORS: &[(&str, &str, Cost)] = &[
    ("<", "<=", VERY_LIKELY),
    (">", ">=", VERY_LIKELY),
    ("<", ">", LIKELY),
    ("<=", ">=", LIKELY),
    ("<", ">=", UNLIKELY),
    (">", "<=", UNLIKELY),
    ("==", "!=", LIKELY),
    ("===", "!==", LIKELY),
    ("==", "<=", UNLIKELY),
    ("==", ">=", UNLIKELY),
    ("!=", "<", UNLIKELY),
    ("!=", ">", UNLIKELY),
    ("==", "<", FAR_FETCHED),
    ("==", ">", FAR_FETCHED),
    ("eq", "ne", LIKELY),
    ("+", "-", VERY_LIKELY + 1),
    ("+", "*", UNLIKELY),
    ("/", "*", UNLIKELY),
    ("/", "%", UNLIKELY),
    ("&&", "||", LIKELY),
    ("and", "or", LIKELY),
    ("&", "|", LIKELY),
    ("^", "|", LIKELY),
];

/// Other symbols and words, either of which is written for the other.
const CONFUSED_TOKENS: &[(&str, &str, Cost)] = &[
    ("+=", "-=", VERY_LIKELY + 5),
    ("++", "--", LIKELY),
    ("..", "..=", VERY_LIKELY),
    ("min", "max", VERY_LIKELY + 5),
    ("Min", "Max", VERY_LIKELY + 5),
    ("floor", "ceil", LIKELY),
    ("floor", "round", LIKELY),
    ("Floor", "Ceiling", LIKELY),
    ("break", "continue", LIKELY),
    ("true", "false", POSSIBLE),
    ("True", "False", POSSIBLE),
    ("any", "all", POSSIBLE),
    ("front", "back", LIKELY),
    ("push_front", "push_back", LIKELY),
    ("append", "appendleft", UNLIKELY),
    ("push", "unshift", POSSIBLE),
    ("pop", "shift", POSSIBLE),
    ("startswith", "endswith", LIKELY),
    ("startsWith", "endsWith", LIKELY),
    ("upper", "lower", LIKELY),
    ("toUpperCase", "toLowerCase", LIKELY),
    ("Write", "WriteLine", POSSIBLE),
    ("lt", "le", VERY_LIKELY),
    ("gt", "ge", VERY_LIKELY),
    ("lt", "gt", LIKELY),
];

/// The first is written for the second, but hardly ever the other way round.
const MISTAKEN_TOKENS: &[(&str, &str, Cost)] = &[
    ("+=", "|=", LIKELY - 2),
    ("^=", "|=", VERY_LIKELY),
    ("&=", "|=", VERY_LIKELY),
    ("+=", "=", POSSIBLE),
    ("-=", "=", UNLIKELY),
    ("|=", "=", UNLIKELY),
    ("equals", "contains", LIKELY),
    ("startsWith", "contains", POSSIBLE),
    ("startsWith", "includes", POSSIBLE),
    ("endsWith", "contains", POSSIBLE),
    ("endsWith", "includes", POSSIBLE),
    ("println", "print", POSSIBLE),
    ("dec", "hex", POSSIBLE),
    ("round", "int", LIKELY),
];

pub fn propose(found: &mut Changes) {
    let code = found.code;
    for expression in &code.expressions {
        let is_stream = expression.operators().count() > 1
            || matches!(code.before(expression.operands[0].end), "cin" | "cout");
        for operator in expression.operators() {
            swap_confused(found, operator, CONFUSED_OPERATORS);
            match code.at(operator) {
                "/" if code.language == Language::Python => found.replace_token(VERY_LIKELY, operator, "//"),
                "//" => found.replace_token(UNLIKELY, operator, "%"),
                "%" if code.language == Language::Python => found.replace_token(UNLIKELY, operator, "//"),
                "+" => found.replace_token(UNLIKELY, operator, "|"),
                "<<" if !is_stream => found.replace_token(POSSIBLE, operator, ">>"),
                ">>" if !is_stream => found.replace_token(POSSIBLE, operator, "<<"),
                "is" => found.replace_token(LIKELY, operator, "=="),
                _ => {}
            }
        }
        for operand in &expression.operands {
            let without_sign = code.text_of(&(operand.start + 1..operand.end));
            if matches!(code.at(operand.start), "-" | "!" | "not") {
                found.replace(LIKELY, operand, without_sign);
            }
        }
    }
    for index in code.all(TokenKind::Symbol).chain(code.all(TokenKind::Word)) {
        // The user's own `min` or `front` is a name like any other.
        if code.is_variable(index) && !code.is_member(index) && code.before(index) != "-" {
            continue;
        }
        swap_confused(found, index, CONFUSED_TOKENS);
        for &(written, meant, cost) in MISTAKEN_TOKENS {
            if code.at(index) == written {
                found.replace_token(cost, index, meant);
            }
        }
        if code.at(index) == "print" && code.is_member(index) {
            found.replace_token(POSSIBLE, index, "println");
        }
    }
    mend_assignments(found);
}

fn swap_confused(found: &mut Changes, index: usize, pairs: &[(&str, &str, Cost)]) {
    let written = found.code.at(index);
    for &(one, other, cost) in pairs {
        if written == one {
            found.replace_token(cost, index, other);
        } else if written == other {
            found.replace_token(cost, index, one);
        }
    }
}

/// An `=` that should add or compare, and an `==` that should assign.
fn mend_assignments(found: &mut Changes) {
    let code = found.code;
    for statement in code.statements.iter().filter(|statement| code.matters(statement.tokens.start)) {
        if let Some(condition) = &statement.condition {
            for index in condition.clone().filter(|&index| code.at(index) == "=") {
                found.replace_token(VERY_LIKELY, index, "==");
            }
        }
        if statement.kind != StatementKind::Simple {
            continue;
        }
        if let Some(sign) = code.find(statement.head.clone(), "=") {
            let is_element = code.before(sign) == "]";
            found.replace_token(if is_element { LIKELY - 2 } else { UNLIKELY }, sign, "|=");
            found.replace_token(POSSIBLE + 5, sign, "+=");
            found.replace_token(UNLIKELY + 5, sign, "-=");
            // As in `x =- 1`.
            let next = sign + 1;
            if matches!(code.at(next), "+" | "-")
                && code.tokens[sign].bytes.end == code.tokens[next].bytes.start
            {
                found.replace(VERY_LIKELY, &(sign..next + 1), format!("{}=", code.at(next)));
            }
        } else if let Some(sign) = code.find(statement.head.clone(), "==") {
            found.replace_token(VERY_LIKELY, sign, "=");
        }
    }
}
