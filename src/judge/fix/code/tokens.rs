//! Splits a source into words, numbers, strings and symbols. Comments and white space are left out.

use std::ops::Range;

use super::syntax::{Layout, Syntax};

/// Symbols of more than one character, the longest first.
const LONG_SYMBOLS: &[&str] = &[
    "===", "!==", "<<=", ">>=", ">>>", "//=", "??=", "||=", "...", "..=", "==", "!=", "<=", ">=", "&&", "||",
    "++", "--", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", ":=", ".=", "<<", ">>", "//", "**", "->",
    "=>", "::", "??", "?.", "..",
];
/// A type with its parameters is no longer than this, in bytes.
const LONGEST_TYPE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Word,
    Number,
    /// A string with its quotes, or the part of one that lies between two interpolated values.
    Text,
    Symbol,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub bytes: Range<usize>,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Whether no token comes before it on its line.
    pub starts_line: bool,
}

pub fn tokenize(text: &str, syntax: &Syntax) -> Vec<Token> {
    let mut scanner = Scanner { text, syntax, position: 0, line: 1, is_line_new: true, tokens: Vec::new() };
    scanner.scan_until(text.len());
    scanner.tokens
}

struct Scanner<'a> {
    text: &'a str,
    syntax: &'a Syntax,
    position: usize,
    line: usize,
    is_line_new: bool,
    tokens: Vec<Token>,
}

impl Scanner<'_> {
    fn scan_until(&mut self, end: usize) {
        while self.position < end {
            let rest = &self.text[self.position..end];
            let Some(first) = rest.chars().next() else { return };
            if rest.starts_with("\\\n") {
                self.advance("\\\n".len());
            } else if first.is_whitespace() {
                self.is_line_new |= first == '\n';
                self.advance(first.len_utf8());
            } else if let Some(length) = self.comment_length(rest) {
                self.advance(length);
            } else if let Some(length) = string_length(rest) {
                self.scan_string(length);
            } else if first.is_ascii_digit() {
                self.push(TokenKind::Number, number_length(rest));
            } else if is_word_character(first) {
                let length = word_length(rest);
                let parameters =
                    if self.syntax.has_generics { type_parameters_length(&rest[length..]) } else { 0 };
                self.push(TokenKind::Word, length + parameters);
            } else {
                let long = LONG_SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol));
                self.push(TokenKind::Symbol, long.map_or(first.len_utf8(), |symbol| symbol.len()));
            }
        }
    }

    fn comment_length(&self, rest: &str) -> Option<usize> {
        // Bash and Perl write a length as `${#text}` and `$#list`.
        let is_length =
            self.text[..self.position].ends_with('$') || self.text[..self.position].ends_with("${");
        if !is_length && self.syntax.line_comments.iter().any(|start| rest.starts_with(start)) {
            return Some(rest.find('\n').unwrap_or(rest.len()));
        }
        if rest.starts_with("/*") && self.syntax.line_comments.contains(&"//") {
            return Some(rest.find("*/").map_or(rest.len(), |end| end + "*/".len()));
        }
        None
    }

    /// The values in Python's `f"{x}"` and JavaScript's `` `${x}` `` are code, and are scanned as such.
    fn scan_string(&mut self, length: usize) {
        let end = self.position + length;
        let has_f =
            self.syntax.layout == Layout::Indentation && self.text[..self.position].ends_with(['f', 'F']);
        let opening = if has_f {
            "{"
        } else if self.text[self.position..].starts_with('`') {
            "${"
        } else {
            return self.push(TokenKind::Text, length);
        };
        if has_f && self.tokens.last().is_some_and(|prefix| prefix.kind == TokenKind::Word) {
            // The prefix is no variable.
            if let Some(prefix) = self.tokens.pop_if(|prefix| prefix.bytes.len() == 1) {
                self.position = prefix.bytes.start;
                self.is_line_new = prefix.starts_line;
            }
        }
        while let Some(offset) = self.text[self.position..end].find(opening) {
            let value_start = self.position + offset + opening.len();
            let value = &self.text[value_start..end];
            let Some(length) = value.find(|character| character == '}' || (has_f && character == ':')) else {
                break;
            };
            if value[..length].contains(['{', '`']) {
                break;
            }
            self.push(TokenKind::Text, value_start - self.position);
            self.scan_until(value_start + length);
        }
        self.push(TokenKind::Text, end - self.position);
    }

    fn push(&mut self, kind: TokenKind, length: usize) {
        let bytes = self.position..self.position + length;
        self.tokens.push(Token { kind, bytes, line: self.line, starts_line: self.is_line_new });
        self.is_line_new = false;
        self.advance(length);
    }

    fn advance(&mut self, length: usize) {
        self.line += self.text[self.position..self.position + length].matches('\n').count();
        self.position += length;
    }
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

fn word_length(text: &str) -> usize {
    text.find(|character| !is_word_character(character)).unwrap_or(text.len())
}

fn number_length(text: &str) -> usize {
    let whole = word_length(text);
    match text[whole..].strip_prefix('.') {
        Some(fraction) if fraction.starts_with(|digit: char| digit.is_ascii_digit()) => {
            whole + 1 + word_length(fraction)
        }
        _ => whole,
    }
}

/// The length of the string that starts `text`. A quote that is never closed, as in Rust's lifetimes, starts none.
fn string_length(text: &str) -> Option<usize> {
    let quote = ["\"\"\"", "'''", "\"", "'", "`"].into_iter().find(|quote| text.starts_with(quote))?;
    let spans_lines = quote.len() > 1 || quote == "`";
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((index, character)) = characters.next() {
        if text[index..].starts_with(quote) {
            return Some(index + quote.len());
        } else if character == '\\' {
            characters.next();
        } else if character == '\n' && !spans_lines {
            break;
        }
    }
    None
}

/// The length of the `<int, int>` that starts `text`, or 0.
fn type_parameters_length(text: &str) -> usize {
    let trimmed = text.trim_start_matches(' ');
    if !trimmed.starts_with('<') || trimmed.starts_with("<<") {
        return 0;
    }
    let mut depth = 0;
    for (index, character) in text.char_indices().take(LONGEST_TYPE) {
        match character {
            '<' => depth += 1,
            '>' if depth == 1 => return index + 1,
            '>' => depth -= 1,
            _ if is_word_character(character) || " ,:*[].".contains(character) => {}
            _ => break,
        }
    }
    0
}
