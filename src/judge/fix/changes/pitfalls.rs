//! What one language does otherwise than a learner expects, such as sorting numbers as text.

use std::ops::Range;

use super::{Changes, Cost, LIKELY, POSSIBLE, VERY_LIKELY};
use crate::judge::Language::{self, Cpp, JavaScript, Python, TypeScript};
use crate::judge::fix::code::{Code, StatementKind, TokenKind};

/// The tokens that are written, with spaces between them; what is meant; and the cost of the change.
/// `$word` stands for one word. `$A` and `$B` stand for all that comes before the next token of the pattern.
type Pitfall = (&'static str, &'static str, Cost);

const IN_JAVASCRIPT: &[Pitfall] = &[
    (". sort ( )", ".sort((a, b) => a - b)", LIKELY),
    (". toString ( )", ".toString(16)", LIKELY),
    (". map ( parseInt )", ".map(Number)", LIKELY),
    (". split ( $A )", ".split($A).map(Number)", POSSIBLE),
    ("= $word [ $A ] ;", "= Number($word[$A]);", POSSIBLE),
    (". indexOf ( $A )", ".includes($A)", POSSIBLE),
    (". slice ( $A )", ".slice($A, -1)", POSSIBLE),
    ("new Array ( $A ) . fill ( $B )", "Array.from({ length: $A }, () => $B)", POSSIBLE),
    ("Array ( $A ) . fill ( $B )", "Array.from({ length: $A }, () => $B)", POSSIBLE),
];

const IN_PYTHON: &[Pitfall] = &[
    ("[ [ $A ] * $B ] * $word", "[[$A] * $B for _ in range($word)]", LIKELY),
    ("= input ( ) . split ( )", "= map(int, input().split())", POSSIBLE),
    (": ]", ":-1]", POSSIBLE),
    ("hex ( $A )", "hex($A)[2:]", LIKELY),
    ("str ( $A )", "format($A, \"x\")", POSSIBLE),
];

const IN_CPP: &[Pitfall] = &[
    (". find ( $A )", ".find($A) != std::string::npos", VERY_LIKELY),
    ("cout <<", "cout << std::dec <<", POSSIBLE),
];

pub fn propose(found: &mut Changes) {
    let code = found.code;
    for start in (0..code.tokens.len()).filter(|&index| code.matters(index)) {
        for &(written, meant, cost) in pitfalls_of(code.language) {
            if let Some((tokens, text)) = rewritten(code, start, written, meant) {
                found.replace(cost, &tokens, text);
            }
        }
    }
    match code.language {
        Cpp => pass_by_reference(found),
        Python => assign_at_once(found),
        _ => {}
    }
}

fn pitfalls_of(language: Language) -> &'static [Pitfall] {
    match language {
        JavaScript | TypeScript => IN_JAVASCRIPT,
        Python => IN_PYTHON,
        Cpp => IN_CPP,
        _ => &[],
    }
}

/// The tokens from `start` on that match `written`, and the text that is `meant` in their place.
fn rewritten(code: &Code, start: usize, written: &str, meant: &str) -> Option<(Range<usize>, String)> {
    let statement_end = code.statement_of(start)?.tokens.end;
    let mut holes = Vec::new();
    let mut index = start;
    let mut parts = written.split(' ').peekable();
    while let Some(part) = parts.next() {
        let end = match part {
            "$A" | "$B" => code.find(index..statement_end, parts.peek()?)?,
            "$word" if code.is(index, TokenKind::Word) => index + 1,
            _ if code.at(index) == part => index + 1,
            _ => return None,
        };
        if part.starts_with('$') {
            holes.push((part, code.text_of(&(index..end))));
        }
        index = end;
    }
    let text = holes.into_iter().fold(meant.to_owned(), |text, (hole, value)| text.replace(hole, value));
    Some((start..index, text))
}

/// A function changes its own copy of a parameter that has no `&`.
fn pass_by_reference(found: &mut Changes) {
    let code = found.code;
    for function in code.statements.iter().filter(|statement| statement.kind == StatementKind::Definition) {
        let Some(bracket) = code.find(function.head.clone(), "(") else { continue };
        for parameter in code.split(code.inside(bracket), ",") {
            let Some(type_name) = parameter.clone().nth_back(1) else { continue };
            if code.is(type_name, TokenKind::Word) && code.at(parameter.start) != "const" {
                found.replace_token(LIKELY, type_name, format!("{}&", code.at(type_name)));
            }
        }
    }
}

/// The second of two assignments may need the value that the first has overwritten.
fn assign_at_once(found: &mut Changes) {
    let code = found.code;
    let is_assignment = |head: &Range<usize>| {
        head.len() > 2 && code.is_variable(head.start) && code.at(head.start + 1) == "="
    };
    for block in &code.blocks {
        for pair in block.statements.windows(2) {
            let first = &code.statements[pair[0]].head;
            let second = &code.statements[pair[1]].head;
            if !is_assignment(first) || !is_assignment(second) {
                continue;
            }
            let [first_name, second_name] = [first, second].map(|head| code.at(head.start));
            let [first_value, second_value] = [first, second].map(|head| head.start + 2..head.end);
            if second_value.clone().any(|index| code.at(index) == first_name) {
                let values = [code.text_of(&first_value), code.text_of(&second_value)].join(", ");
                found.replace(
                    POSSIBLE,
                    &(first.start..second.end),
                    format!("{first_name}, {second_name} = {values}"),
                );
            }
        }
    }
}
