//! Finds the runs of operands and binary operators in a source.

use std::ops::Range;

use super::syntax::{BEFORE_A_VALUE, Precedence};
use super::tokens::TokenKind;
use super::{Code, StatementKind};

const PREFIXES: &[&str] = &["-", "!", "~", "not", "++", "--", "&", "*"];
const TYPES: &[&str] = &["auto", "char", "int", "string", "void"];
const MEMBER_ACCESS: &[&str] = &[".", "->", "::", "?."];

/// Operands with one binary operator between each two. What lies in brackets is an expression of its own.
#[derive(Clone, Debug)]
pub struct Expression {
    /// There is at least one.
    pub operands: Vec<Range<usize>>,
}

impl Expression {
    pub fn tokens(&self) -> Range<usize> {
        self.operands[0].start..self.operands[self.operands.len() - 1].end
    }

    /// The token of each operator.
    pub fn operators(&self) -> impl Iterator<Item = usize> {
        self.operands[1..].iter().map(|operand| operand.start - 1)
    }

    /// Its longest parts whose operators all bind at least as tightly as `loosest`.
    pub fn parts(&self, code: &Code, loosest: Precedence) -> Vec<Self> {
        let holds_together =
            |left: &Range<usize>, _: &Range<usize>| Precedence::of(code.at(left.end)) >= Some(loosest);
        self.operands.chunk_by(holds_together).map(|operands| Self { operands: operands.to_vec() }).collect()
    }
}

impl Code<'_> {
    pub(super) fn find_expressions(&self) -> Vec<Expression> {
        let mut is_boundary = vec![false; self.tokens.len() + 1];
        for statement in &self.statements {
            is_boundary[statement.tokens.start] = true;
            is_boundary[statement.head.end] = true;
        }
        let mut is_taken = vec![false; self.tokens.len()];
        let mut expressions = Vec::new();
        for start in 0..self.tokens.len() {
            let mut operands = Vec::new();
            let mut next = start;
            while !is_taken[start]
                && let Some(end) = self.operand_end(next, &is_boundary)
            {
                operands.push(next..end);
                if is_boundary[end] || Precedence::of(self.at(end)).is_none() || self.is_type_before(end) {
                    break;
                }
                next = end + 1;
            }
            if !operands.is_empty() {
                let expression = Expression { operands };
                for index in self.outside_brackets(expression.tokens()) {
                    is_taken[index] = true;
                }
                expressions.push(expression);
            }
        }
        expressions
    }

    /// Whether the token is the `&` or `*` of a declaration, as in `const string &walk`.
    fn is_type_before(&self, index: usize) -> bool {
        let starts_declaration = self.statement_of(index).is_some_and(|statement| {
            statement.kind == StatementKind::Declaration
                && self.find(statement.head.start..index, "=").is_none()
        });
        let follows_type = TYPES.contains(&self.before(index))
            || self.before(index).ends_with('>')
            || self.before(index - 1) == "const";
        matches!(self.at(index), "&" | "*") && (starts_declaration || follows_type)
    }

    /// The end of the operand at `start`: its signs, its value, and then its members, calls and indexes.
    fn operand_end(&self, start: usize, is_boundary: &[bool]) -> Option<usize> {
        let mut next = start;
        while PREFIXES.contains(&self.at(next)) {
            next += 1;
        }
        let is_symbol = self.tokens.get(next)?.kind == TokenKind::Symbol;
        if BEFORE_A_VALUE.contains(&self.at(next)) || (is_symbol && !matches!(self.at(next), "(" | "[")) {
            return None;
        }
        next = self.after(next);
        while !is_boundary[next] {
            if matches!(self.at(next), "(" | "[" | "++" | "--") {
                next = self.after(next);
            } else if MEMBER_ACCESS.contains(&self.at(next)) && next + 1 < self.tokens.len() {
                next += 2;
            } else {
                break;
            }
        }
        Some(next)
    }

    /// Whether the token is the name of a member, as `x` is in `point.x`.
    pub fn is_member(&self, index: usize) -> bool {
        MEMBER_ACCESS.contains(&self.before(index))
    }
}
