//! One line of a file, and the questions that readers ask of it.

use std::borrow::Cow;

use crate::maze::text::is_invisible;
use crate::words::quoted;
use crate::{Fault, FaultKind};

/// The columns from one tab stop to the next, as most editors show them.
const TAB_WIDTH: usize = 8;

/// Joins several emoji into one.
const JOINER: char = '\u{200d}';
/// Emoji begin here, after the box-drawing characters and the blocks.
const FIRST_EMOJI: char = '\u{2600}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Text,
    /// Text with bytes that are not UTF-8, which have become spaces.
    Garbled,
    /// `Case #x:`, with its x.
    Heading(u32),
    /// Stands for a run of lines with walks, of which there may be millions.
    Walks,
}

pub struct TextLine<'a> {
    /// From 1. The parts of one line of the file share it.
    pub number: usize,
    /// The characters of the file's line that come before `text`.
    pub offset: usize,
    /// As [`plain`] leaves it, with any spaces at its end.
    pub text: Cow<'a, str>,
    pub kind: LineKind,
}

impl<'a> TextLine<'a> {
    pub fn new(number: usize, offset: usize, source: &'a str) -> Self {
        let text = plain(source);
        let is_garbled = matches!(text, Cow::Owned(_)) && source.contains(char::REPLACEMENT_CHARACTER);
        Self { number, offset, text, kind: if is_garbled { LineKind::Garbled } else { LineKind::Text } }
    }

    /// The x of `Case #x:`.
    pub fn heading(&self) -> Option<usize> {
        match self.kind {
            LineKind::Heading(case) => Some(case as usize),
            _ => None,
        }
    }

    /// Without the spaces at its end.
    pub fn trimmed(&self) -> &str {
        self.text.trim_ascii_end()
    }

    /// Without the punctuation at either end.
    pub fn content(&self) -> &str {
        self.text.trim_matches(is_punctuation)
    }

    /// A spreadsheet's empty row is blank too, and so is a lone bracket.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_punctuation)
    }

    pub fn is_prose(&self) -> bool {
        has_word(&self.text)
    }

    /// Whether it has digits, and nothing else but punctuation.
    pub fn is_numbers(&self) -> bool {
        !self.is_blank() && self.text.chars().all(|c| c.is_ascii_digit() || is_punctuation(c))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        words(&self.text)
    }

    /// Its words, if they are just so many small numbers.
    pub fn numbers<const N: usize>(&self) -> Option<[u16; N]> {
        let mut words = self.words();
        let mut numbers = [0; N];
        for number in &mut numbers {
            *number = words.next()?.parse().ok()?;
        }
        words.next().is_none().then_some(numbers)
    }

    /// The character in each column, as an editor shows them, without the spaces at the end.
    pub fn columns(&self) -> Vec<char> {
        expand_tabs(self.trimmed()).chars().collect()
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(FaultKind::Unreadable, message).on_line(self.number)
    }

    /// A fault at the character with this `index`.
    pub fn fault_at(&self, index: usize, message: impl Into<String>) -> Fault {
        let mut fault = self.fault(message);
        fault.place.column = Some(self.offset + index + 1);
        fault
    }

    /// Says that the first `stray` on the line is not what was `expected`.
    pub fn fault_at_stray(&self, stray: &str, expected: &str) -> Fault {
        let index = self.text.find(stray).map_or(0, |at| length(&self.text[..at]));
        self.fault_at(index, format!("{} is not {expected}.", quoted(stray)))
    }
}

/// Undoes what word processors and web pages do to spaces, dashes and quotes. Every other character
/// that can be seen stays what it is.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            _ if c.is_ascii() => plain.push(c),
            JOINER if plain.ends_with(|last| last >= FIRST_EMOJI) => plain.push(c),
            _ if is_invisible(c) => {}
            _ if c.is_whitespace() || c == char::REPLACEMENT_CHARACTER => plain.push(' '),
            '\u{2010}'..='\u{2015}' | '−' => plain.push('-'),
            '‘' | '’' | '“' | '”' => plain.push('"'),
            _ => plain.push(c),
        }
    }
    plain.into()
}

pub fn expand_tabs(text: &str) -> Cow<'_, str> {
    if !text.contains('\t') {
        return text.into();
    }
    let mut expanded = String::new();
    let mut column = 0;
    for c in text.chars() {
        if c == '\t' {
            let spaces = TAB_WIDTH - column % TAB_WIDTH;
            expanded.extend(std::iter::repeat_n(' ', spaces));
            column += spaces;
        } else {
            expanded.push(c);
            column += 1;
        }
    }
    expanded.into()
}

/// The number of characters.
pub fn length(text: &str) -> usize {
    text.chars().count()
}

/// What punctuation leaves of `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_punctuation).filter(|word| !word.is_empty())
}

/// Whether `text` has three different letters in a row, which a row of a grid seldom has.
pub fn has_word(text: &str) -> bool {
    let mut older = None;
    let mut newer = None;
    for c in text.chars() {
        if !c.is_alphabetic() {
            older = None;
            newer = None;
        } else if Some(c) != newer {
            if older.is_some_and(|older| older != c) {
                return true;
            }
            older = newer;
            newer = Some(c);
        }
    }
    false
}

/// What stands between the cells of a spreadsheet or an array, or around them. DOS ends a file
/// with `\x1a`.
pub fn is_punctuation(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')' | '\x1a')
}
