//! Off by one, the wrong number, missing brackets, and the wrong rounding.

use std::collections::BTreeSet;
use std::ops::Range;

use super::names::{self, Names};
use super::{Changes, Cost, FAR_FETCHED, LIKELY, POSSIBLE, UNLIKELY, VERY_LIKELY};
use crate::judge::fix::code::{ASSIGNMENTS, Code, Expression, Precedence, TokenKind};

/// Brackets are tried in no longer an expression than this, in operands.
const LONGEST_BRACKETED: usize = 10;
/// Numbers up to this are counts, indexes and bits, which are mistaken for each other.
const LARGEST_SMALL_NUMBER: u64 = 16;

pub fn propose(found: &mut Changes, names: &Names) {
    let code = found.code;
    change_numbers(found);
    for expression in &code.expressions {
        add_brackets(found, expression);
        remove_brackets(found, expression);
        for sum in expression.parts(code, Precedence::Sum) {
            if is_number_valued(code, &sum, &names.containers) {
                shift_by_one(found, &sum);
                drop_terms(found, &sum);
                change_rounding(found, &sum);
                keep_remainder_positive(found, &sum);
            }
        }
    }
}

fn number(code: &Code, tokens: &Range<usize>) -> Option<u64> {
    code.text_of(tokens).parse::<u32>().ok().map(u64::from)
}

fn change_numbers(found: &mut Changes) {
    let code = found.code;
    let value_at = |index: usize| number(code, &(index..index + 1));
    let mut small: BTreeSet<u64> = code.all(TokenKind::Number).filter_map(value_at).collect();
    let operators: BTreeSet<usize> = code.expressions.iter().flat_map(Expression::operators).collect();
    small.retain(|&value| value <= LARGEST_SMALL_NUMBER);
    for index in code.all(TokenKind::Number) {
        let Some(value) = value_at(index) else { continue };
        let has_sign = matches!(code.before(index), "+" | "-");
        let is_term = has_sign && operators.contains(&(index - 1));
        let mut write = |cost: Cost, new: u64| match new {
            // Nobody writes `x + 0`: the rule on terms drops the term.
            0 if is_term => {}
            0 if has_sign => found.replace(cost, &(index - 1..index + 1), "0"),
            _ => found.replace_token(cost, index, new.to_string()),
        };
        let step = if value > LARGEST_SMALL_NUMBER { POSSIBLE } else { LIKELY };
        write(step + 2, value + 1);
        write(step, value.saturating_sub(1));
        if value > LARGEST_SMALL_NUMBER {
            // An array may be too small, or a bound too low.
            write(POSSIBLE, value * 10);
            write(POSSIBLE + 2, value * 2);
            write(UNLIKELY, value * 100);
            write(UNLIKELY, value / 2);
        } else {
            for &other in &small {
                write(UNLIKELY + value.abs_diff(other) as Cost, other);
            }
            write(POSSIBLE + 8, value * 2);
            write(POSSIBLE + 8, value + 2);
            write(POSSIBLE + 8, value.saturating_sub(2));
            write(FAR_FETCHED, if value == 10 { 16 } else { value / 2 });
        }
        if !has_sign && value <= 1 {
            found.replace_token(LIKELY + 6, index, "-1");
        }
    }
}

/// Whether `sum` may be a number that is read, and is not a string, a list or what is assigned to.
fn is_number_valued(code: &Code, sum: &Expression, containers: &BTreeSet<&str>) -> bool {
    let tokens = sum.tokens();
    let Some(statement) = code.statement_of(tokens.start) else { return false };
    let is_other_value = |operand: &Range<usize>| {
        let is_lone_word = operand.len() == 1 && code.is(operand.start, TokenKind::Word);
        code.is(operand.start, TokenKind::Text)
            || matches!(code.at(operand.start), "&" | "!" | "not" | "[" | "++" | "--")
            || matches!(code.before(operand.end), "++" | "--")
            || (is_lone_word
                && (!code.is_variable(operand.start) || containers.contains(code.at(operand.start))))
    };
    let is_truth = |word: &str| Precedence::of(word).is_some_and(|precedence| precedence <= Precedence::And);
    let is_whole_test = statement
        .condition
        .as_ref()
        .is_some_and(|condition| tokens.start <= condition.start && condition.end <= tokens.end);
    let is_test = is_whole_test
        || (is_truth(code.before(tokens.start)) && Precedence::of(code.at(tokens.end)).is_none());
    let is_for_header = matches!(code.before(tokens.start), "for" | "foreach" | "in" | "of");
    tokens.start != statement.tokens.start
        && !is_test
        && !is_for_header
        && !sum.operands.iter().any(is_other_value)
        && !ASSIGNMENTS.contains(&code.at(tokens.end))
        && !names::is_declared(code, tokens.start)
        && !names::is_assigned(code, tokens.start)
}

/// The sum's last term with its sign, if that is a plain number.
fn constant_term(code: &Code, sum: &Expression) -> Option<Range<usize>> {
    let last = sum.operands[1..].last()?;
    let is_constant = number(code, last).is_some() && matches!(code.before(last.start), "+" | "-");
    is_constant.then_some(last.start - 1..last.end)
}

/// ` + 1` or `+1`, as the author writes operators in this statement.
fn spaced(code: &Code, near: usize, operator: &str, value: &str) -> String {
    let head = code.statement_of(near).map_or(0..0, |statement| statement.head.clone());
    let is_tight = |index: &usize| code.tokens[*index].bytes.start == code.tokens[index - 1].bytes.end;
    let mut signs = head.skip(1).filter(|&index| matches!(code.at(index), "=" | "+" | "/" | "//" | "<"));
    if signs.next().as_ref().is_some_and(is_tight) {
        format!("{operator}{value}")
    } else {
        format!(" {operator} {value}")
    }
}

fn shift_by_one(found: &mut Changes, sum: &Expression) {
    let code = found.code;
    let tokens = sum.tokens();
    let is_literal = sum.operands.len() == 1 && code.is(tokens.end - 1, TokenKind::Number);
    if is_literal || constant_term(code, sum).is_some() {
        return;
    }
    let is_compared = |word: &str| Precedence::of(word) == Some(Precedence::Comparison);
    let is_assigned_name = code.before(tokens.start) == "=" && !code.text_of(&tokens).contains('(');
    let cost = if is_compared(code.at(tokens.end)) {
        UNLIKELY + 5
    } else if is_assigned_name && sum.operands.len() == 1 {
        VERY_LIKELY + 2
    } else if code.text_of(&tokens).contains("input()") || code.text_of(&tokens).contains("readline()") {
        FAR_FETCHED
    } else {
        POSSIBLE - 2
    };
    for operator in ["+", "-"] {
        found.replace(
            cost,
            &tokens,
            format!("{}{}", code.text_of(&tokens), spaced(code, tokens.start, operator, "1")),
        );
    }
    if sum.operands.len() == 1 {
        found.replace(FAR_FETCHED, &tokens, format!("-{}", code.text_of(&tokens)));
    }
}

fn drop_terms(found: &mut Changes, sum: &Expression) {
    let code = found.code;
    for pair in sum.operands.windows(2) {
        let cost = if number(code, &pair[1]) == Some(1) { VERY_LIKELY + 2 } else { UNLIKELY };
        let both = pair[0].start..pair[1].end;
        // What is left of `x = (a >> 1) + 1` needs no brackets.
        let is_whole_value = code.before(both.start) == "=" && Precedence::of(code.at(both.end)).is_none();
        let rest = bracketed(code, &pair[0]).filter(|_| is_whole_value).unwrap_or(pair[0].clone());
        found.replace(cost, &both, code.text_of(&rest));
    }
    if let [first, second, ..] = &sum.operands[..] {
        let cost = if number(code, first) == Some(1) { LIKELY } else { UNLIKELY + 5 };
        found.replace(cost, &(first.start..second.end), code.text_of(second));
    }
}

/// What is between an operand's brackets, if it is nothing but brackets and their content.
fn bracketed(code: &Code, operand: &Range<usize>) -> Option<Range<usize>> {
    (code.at(operand.start) == "(" && operand.len() > 2 && code.after(operand.start) == operand.end)
        .then(|| code.inside(operand.start))
}

/// Moves a constant into a division or out of it, and rounds the division another way.
fn change_rounding(found: &mut Changes, sum: &Expression) {
    let code = found.code;
    let tokens = sum.tokens();
    let unbracketed = |operand: &Range<usize>| bracketed(code, operand).unwrap_or(operand.clone());
    if sum.operators().any(|operator| code.at(operator) == "/")
        && let Some(floor) = code.syntax.floor
        && !code.text[..code.bytes(&tokens).start].ends_with(&format!("{floor}("))
    {
        found.replace(VERY_LIKELY + 5, &tokens, format!("{floor}({})", code.text_of(&tokens)));
    }
    let constant = constant_term(code, sum);
    let mut quotient = tokens.start..constant.as_ref().map_or(tokens.end, |constant| constant.start);
    // The division may stand in brackets, or in a call that rounds it.
    let mut wrapper = None;
    if let Some(bracket) =
        code.find(quotient.clone(), "(").filter(|&bracket| code.after(bracket) == quotient.end)
    {
        wrapper = Some(quotient.start..bracket);
        quotient = code.inside(bracket);
    }
    let is_division = |index: &usize| matches!(code.at(*index), "/" | "//" | ">>");
    let Some(division) = code.outside_brackets(quotient.clone()).find(is_division) else { return };
    let dividend = quotient.start..division;
    let is_one_operand =
        code.outside_brackets(dividend.clone()).all(|index| Precedence::of(code.at(index)).is_none());
    if dividend.is_empty() || !is_one_operand {
        return;
    }
    let divisor = &code.text[code.bytes(&dividend).end..code.bytes(&quotient).end];
    let with_term = |term: &str| {
        let divided = format!("({}{term}){divisor}", code.text_of(&unbracketed(&dividend)));
        match wrapper.as_ref().filter(|function| !function.is_empty()) {
            Some(function) => format!("{}({divided})", code.text_of(function)),
            None => divided,
        }
    };
    if let Some(constant) = constant {
        let term = spaced(code, tokens.start, code.at(constant.start), code.at(constant.start + 1));
        found.replace(LIKELY, &tokens, with_term(&term));
    } else if wrapper.is_none() && bracketed(code, &dividend).is_none() {
        for operator in ["+", "-"] {
            found.replace(POSSIBLE, &tokens, with_term(&spaced(code, tokens.start, operator, "1")));
        }
    }
}

/// Turns `(heading - 1) % 4`, which may be negative, into `(heading + 3) % 4`. Adds a `% 4` that is missing.
fn keep_remainder_positive(found: &mut Changes, sum: &Expression) {
    const DIRECTIONS: u64 = 4;
    let code = found.code;
    let tokens = sum.tokens();
    let Some(constant) = constant_term(code, sum) else { return };
    let Some(mut step) = number(code, &(constant.start + 1..constant.end)) else { return };
    let has_modulus = code.at(tokens.end) == ")" && code.at(tokens.end + 1) == "%";
    let modulus = code.at(tokens.end + 2).parse().ok().filter(|_| has_modulus).unwrap_or(DIRECTIONS);
    if step >= modulus {
        return;
    }
    if code.at(constant.start) == "-" {
        step = modulus - step;
    }
    let rest = code.text_of(&(tokens.start..constant.start));
    let positive = format!("{rest}{}", spaced(code, tokens.start, "+", &step.to_string()));
    if has_modulus {
        found.replace(VERY_LIKELY, &tokens, positive);
    } else if code.before(tokens.start) == "=" {
        found.replace(UNLIKELY, &tokens, format!("({positive}){}", spaced(code, tokens.start, "%", "4")));
    }
}

/// Brackets each run of operands in which that changes what is computed first.
fn add_brackets(found: &mut Changes, expression: &Expression) {
    let code = found.code;
    let operands = &expression.operands;
    if operands.len() > LONGEST_BRACKETED {
        return;
    }
    let operator_before = |operand: usize| code.before(operands[operand].start);
    for first in 0..operands.len() {
        for last in first + 1..operands.len() {
            let loosest =
                (first + 1..=last).filter_map(|operand| Precedence::of(operator_before(operand))).min();
            let before = if first > 0 { Precedence::of(operator_before(first)) } else { None };
            let after =
                if last + 1 < operands.len() { Precedence::of(operator_before(last + 1)) } else { None };
            let is_subtracted = before == loosest && matches!(operator_before(first), "-" | "/" | "//" | "%");
            // Brackets around `a || b` in `x < a || b` would compare with a truth value.
            let splits_a_value = loosest <= Some(Precedence::Comparison)
                && before.max(after) > Some(Precedence::Comparison)
                || loosest <= Some(Precedence::And) && before.max(after) > Some(Precedence::And);
            // Languages disagree on whether `&` binds more tightly than a comparison.
            let is_disputed =
                loosest == Some(Precedence::Bits) && before.max(after) == Some(Precedence::Comparison);
            if (before.max(after) > loosest || is_subtracted || is_disputed) && !splits_a_value {
                let tokens = operands[first].start..operands[last].end;
                found.replace(VERY_LIKELY + 5, &tokens, format!("({})", code.text_of(&tokens)));
            }
        }
    }
}

fn remove_brackets(found: &mut Changes, expression: &Expression) {
    let code = found.code;
    for operand in expression.operands.iter().filter(|_| expression.operands.len() > 1) {
        if let Some(inside) =
            bracketed(code, operand).filter(|inside| code.find(inside.clone(), ",").is_none())
        {
            found.replace(UNLIKELY, operand, code.text_of(&inside));
        }
    }
}
