//! A source as tokens, statements and expressions, read alike for every language.
//!
//! Places are indexes of tokens, unless they are called bytes.

mod expressions;
mod outline;
mod syntax;
mod tokens;

use std::ops::Range;

pub use expressions::Expression;
pub use outline::{Block, BlockKind, Statement, StatementKind};
pub use syntax::{ASSIGNMENTS, BEFORE_A_VALUE, Layout, Precedence, RESERVED, Syntax};
pub use tokens::{Token, TokenKind, tokenize};

use crate::judge::Language;

/// A statement with one of these words writes to stderr.
const DEBUG_WORDS: &[&str] =
    &["stderr", "STDERR", "Stderr", "cerr", "clog", "printErr", "eprintln", "error_log"];
/// So does one with one of these members, as in `System.err` and `console.error`.
const DEBUG_MEMBERS: &[&str] = &["err", "error", "Error", "warn"];

pub struct Code<'a> {
    pub text: &'a str,
    pub language: Language,
    pub syntax: Syntax,
    pub tokens: Vec<Token>,
    /// A statement comes after those in its body.
    pub statements: Vec<Statement>,
    /// The first is the whole file.
    pub blocks: Vec<Block>,
    /// Only those that can bear on the answer.
    pub expressions: Vec<Expression>,
    /// For each bracket, the one that matches it. Any other token is its own partner.
    partners: Vec<usize>,
    /// For each token, the innermost statement that holds it.
    owners: Vec<Option<usize>>,
    /// For each statement, whether it can bear on the answer.
    matters: Vec<bool>,
}

impl<'a> Code<'a> {
    pub fn read(text: &'a str, language: Language) -> Self {
        let syntax = Syntax::of(language);
        let tokens = tokenize(text, &syntax);
        let mut code = Self {
            text,
            language,
            syntax,
            partners: match_brackets(text, &tokens),
            owners: vec![None; tokens.len()],
            tokens,
            statements: Vec::new(),
            blocks: Vec::new(),
            expressions: Vec::new(),
            matters: Vec::new(),
        };
        code.outline();
        for (index, statement) in code.statements.iter().enumerate().rev() {
            code.owners[statement.tokens.clone()].fill(Some(index));
        }
        code.matters = (0..code.statements.len()).map(|index| code.bears_on_answer(index)).collect();
        let mut expressions = code.find_expressions();
        expressions.retain(|expression| code.matters(expression.tokens().start));
        code.expressions = expressions;
        code
    }

    fn bears_on_answer(&self, statement: usize) -> bool {
        let Statement { kind, head, .. } = &self.statements[statement];
        let is_debug = |index: usize| {
            let word = self.at(index);
            self.owners[index] == Some(statement)
                && (DEBUG_WORDS.contains(&word) || (self.is_member(index) && DEBUG_MEMBERS.contains(&word)))
        };
        let is_docstring = head.len() == 1 && self.is(head.start, TokenKind::Text);
        !matches!(kind, StatementKind::Import | StatementKind::Definition)
            && !is_docstring
            && !head.clone().any(is_debug)
    }

    /// Whether the token is outside imports, the headers of functions, and debug output.
    pub fn matters(&self, index: usize) -> bool {
        self.owners.get(index).copied().flatten().is_some_and(|statement| self.matters[statement])
    }

    /// The tokens of this kind that can bear on the answer.
    pub fn all(&self, kind: TokenKind) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(move |&index| self.is(index, kind) && self.matters(index))
    }

    /// The innermost statement that holds the token.
    pub fn statement_of(&self, index: usize) -> Option<&Statement> {
        Some(&self.statements[(*self.owners.get(index)?)?])
    }

    /// The token's text, which is empty past the end.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| &self.text[token.bytes.clone()])
    }

    /// The text of the token before this one.
    pub fn before(&self, index: usize) -> &'a str {
        index.checked_sub(1).map_or("", |previous| self.at(previous))
    }

    pub fn is(&self, index: usize, kind: TokenKind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == kind)
    }

    /// Whether the token names a variable, a constant or a field.
    pub fn is_variable(&self, index: usize) -> bool {
        self.is(index, TokenKind::Word) && !RESERVED.contains(&self.at(index)) && self.at(index + 1) != "("
    }

    pub fn line(&self, index: usize) -> usize {
        self.tokens[index].line
    }

    pub fn has_braces(&self) -> bool {
        matches!(self.syntax.layout, Layout::Semicolons | Layout::LinesAndBraces)
    }

    /// The bytes from the first of these tokens to the last. There is at least one.
    pub fn bytes(&self, tokens: &Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].bytes.start..self.tokens[tokens.end - 1].bytes.end
    }

    pub fn text_of(&self, tokens: &Range<usize>) -> &'a str {
        if tokens.is_empty() { "" } else { &self.text[self.bytes(tokens)] }
    }

    /// The next token; or, after an opening bracket, the one after its closing bracket.
    pub fn after(&self, index: usize) -> usize {
        self.partners.get(index).map_or(index, |&partner| partner.max(index)) + 1
    }

    /// What lies between an opening bracket and its closing bracket.
    pub fn inside(&self, bracket: usize) -> Range<usize> {
        bracket + 1..self.partners[bracket].max(bracket + 1)
    }

    /// Those of `tokens` that no bracket among them encloses. Closing brackets are left out.
    pub fn outside_brackets(&self, tokens: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(tokens.start), |&index| Some(self.after(index)))
            .take_while(move |&index| index < tokens.end)
    }

    /// The first `symbol` that no bracket among `tokens` encloses.
    pub fn find(&self, tokens: Range<usize>, symbol: &str) -> Option<usize> {
        self.outside_brackets(tokens).find(|&index| self.at(index) == symbol)
    }

    /// The parts of `tokens` between the separators that no bracket encloses.
    pub fn split(&self, tokens: Range<usize>, separator: &str) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let mut start = tokens.start;
        while let Some(end) = self.find(start..tokens.end, separator) {
            parts.push(start..end);
            start = end + 1;
        }
        parts.push(start..tokens.end.max(start));
        parts
    }

    /// The first byte of the token's line.
    pub fn line_start(&self, index: usize) -> usize {
        self.text[..self.tokens[index].bytes.start].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// The white space at the start of the token's line.
    pub fn indentation(&self, index: usize) -> &'a str {
        let line = &self.text[self.line_start(index)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// The bytes of the whole lines that hold `tokens`, if those lines hold no other token.
    pub fn own_lines(&self, tokens: &Range<usize>) -> Option<Range<usize>> {
        let ends_line = self.tokens.get(tokens.end).is_none_or(|next| next.starts_line);
        if !self.tokens[tokens.start].starts_line || !ends_line {
            return None;
        }
        let last = self.bytes(tokens).end;
        let end = self.text[last..].find('\n').map_or(self.text.len(), |offset| last + offset + 1);
        Some(self.line_start(tokens.start)..end)
    }

    /// The statements of a block, each together with those that continue it.
    pub fn chains(&self, block: &Block) -> Vec<Chain<'_>> {
        let groups = block.statements.chunk_by(|_, &next| self.statements[next].continues);
        let chain = |group: &[usize]| {
            let first = &self.statements[group[0]];
            let last = &self.statements[group[group.len() - 1]];
            Chain { first, tokens: first.tokens.start..last.tokens.end }
        };
        groups.map(chain).collect()
    }
}

/// A whole statement, such as an `if` with all its branches.
pub struct Chain<'a> {
    pub first: &'a Statement,
    pub tokens: Range<usize>,
}

fn match_brackets(text: &str, tokens: &[Token]) -> Vec<usize> {
    let mut partners: Vec<usize> = (0..tokens.len()).collect();
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match &text[token.bytes.clone()] {
            "(" | "[" | "{" => open.push(index),
            ")" | "]" | "}" => {
                if let Some(opening) = open.pop() {
                    partners.swap(opening, index);
                }
            }
            _ => {}
        }
    }
    partners
}
