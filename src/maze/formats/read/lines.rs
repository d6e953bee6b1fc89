//! A text as lines of one byte a character, freed from what wraps a maze in mail, code or HTML.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use crate::maze::text::{self, is_invisible};
use crate::words::quoted;
use crate::{Direction, Fault, FaultKind};

pub struct TextLine<'a> {
    /// From 1. The parts of one line of the file share it.
    pub number: usize,
    /// The bytes of the file's line that come before `source`.
    offset: usize,
    pub source: &'a str,
    /// A byte for each character, without the spaces at its end.
    pub bytes: Cow<'a, [u8]>,
    /// The x of `Case #x:`.
    pub heading: Option<usize>,
}

/// Stands for a run of lines with walks, of which there may be millions.
pub const WALKS: &str = "(walks)";

/// The lines of `text`, with one of [`WALKS`] for each run in `folded`. A heading is a line of its
/// own, and so is each row of an array.
pub fn split<'a>(text: &'a str, mut folded: &[RangeInclusive<usize>]) -> Vec<TextLine<'a>> {
    let mut sources = (1..).zip(text::lines(text).map(|(_, source)| source)).peekable();
    let (mut lines, mut is_after_quote) = (Vec::new(), false);
    while let Some((number, source)) = sources.next() {
        // A lone > may be an arrow in a west gap.
        let is_in_quote = is_after_quote || sources.peek().is_some_and(|(_, next)| next.starts_with('>'));
        is_after_quote = source.starts_with('>');
        let mut start = source.bytes().take_while(|&byte| is_in_quote && byte == b'>').count();
        let mut push =
            |part: &'a str, offset, heading| lines.push(TextLine::new(number, offset, part, heading));
        if let Some((case, length)) = heading(&source[start..]) {
            push(&source[start..start + length], start, Some(case));
            start += length;
        }
        if let [run, rest @ ..] = folded
            && run.contains(&number)
        {
            push(WALKS, 0, None);
            while sources.next_if(|(number, _)| run.contains(number)).is_some() {}
            folded = rest;
        } else if start == 0
            || !lines.last().is_some_and(|line| line.number == number && source[start..].trim().is_empty())
        {
            let rows = rows(source, without_markup(source, start));
            lines.extend(rows.into_iter().map(|row| TextLine::new(number, row.start, &source[row], None)));
        }
    }
    lines
}

/// The x and the length of a `Case #x:` at the start of `source`. Only a colon lets text follow it.
fn heading(source: &str) -> Option<(usize, usize)> {
    let (word, rest) = source.split_at(source.bytes().take(40).position(|byte| byte.is_ascii_digit())?);
    let (number, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let letters = word.bytes().filter(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase());
    let case = number.parse::<i32>().ok().filter(|_| letters.eq(*b"case"))? as usize;
    match rest.strip_prefix(':') {
        // What follows may decorate it, unless it is the first line of a drawing.
        _ if !rest.contains(|c: char| {
            c.is_alphanumeric() || "+|_".contains(c) || to_byte(c).is_some_and(is_box)
        }) =>
        {
            Some((case, source.len()))
        }
        rest => Some((case, source.len() - rest?.len())),
    }
}

/// The part of `source` from `start` on that is no tag, comment sign or start of a long string.
fn without_markup(source: &str, start: usize) -> Range<usize> {
    const BEFORE: [&str; 5] = ["// ", "<pre>", "<code>", "<p>", "<tt>"];
    const AFTER: [&str; 8] = ["</p>", "</tt>", "</pre>", "</code>", "<br>", "<br/>", "\"\"\"", "'''"];
    let mut rest = &source[start..];
    for sign in BEFORE {
        rest = rest.trim_start().strip_prefix(sign).unwrap_or(rest);
    }
    if let Some((_, value)) = rest.split_once('=') {
        let value = value.trim_start();
        rest = value.strip_prefix("\"\"\"").or(value.strip_prefix("'''")).unwrap_or(rest);
    }
    let start = source.len() - rest.len();
    for sign in AFTER {
        rest = rest.trim_end().strip_suffix(sign).unwrap_or(rest);
    }
    start..start + rest.len()
}

/// The rows in `part` of a line: its strings, its arrays, or else all of it.
fn rows(source: &str, part: Range<usize>) -> Vec<Range<usize>> {
    if let Some(strings) = strings(source, part.clone()) {
        return strings;
    }
    let (bytes, mut start, mut rows) = (&source.as_bytes()[..part.end], part.start, Vec::new());
    if bytes.iter().rev().take(4).any(|byte| b"]}".contains(byte)) {
        for at in part.clone() {
            match bytes[at..] {
                // What comes before is the array's name.
                [b'[', b'[', ..] | [b'{', b'{', ..] => start = at,
                [b']' | b'}', b',', b'[' | b'{', ..] | [b']' | b'}', b',', b' ', b'[' | b'{', ..] => {
                    rows.push(start..at + 1);
                    start = at + 2;
                }
                _ => {}
            }
        }
    }
    rows.push(start..part.end);
    rows
}

/// The insides of a line's strings, if they are of one length and only code stands around them.
fn strings(source: &str, part: Range<usize>) -> Option<Vec<Range<usize>>> {
    let line = &source[part.clone()];
    let quote = line.as_bytes()[memchr::memchr2(b'"', b'\'', line.as_bytes())?];
    let pieces: Vec<&str> = line.split(char::from(quote)).collect();
    let is_code = |piece: &&str| piece.bytes().all(|byte| is_punctuation(byte) || byte == b'+');
    let is_row = |piece: &&str| {
        piece.len() == pieces[1].len() && piece.len() > 2 && *piece != "1.0" && *piece != "0.0"
    };
    let fits = pieces.len() % 2 == 1
        && (is_code(&pieces[0]) || pieces[0].trim_end().ends_with(['=', '(', '[', '{']))
        && pieces.iter().skip(2).step_by(2).all(is_code)
        && pieces.iter().skip(1).step_by(2).all(is_row);
    let mut next = part.start;
    let ranges = pieces.iter().map(|piece| {
        next += piece.len() + 1;
        next - piece.len() - 1..next - 1
    });
    fits.then(|| ranges.skip(1).step_by(2).collect())
}

impl<'a> TextLine<'a> {
    fn new(number: usize, offset: usize, source: &'a str, heading: Option<usize>) -> Self {
        let bytes = if source.is_ascii() {
            source.as_bytes().trim_ascii_end().into()
        } else {
            source.chars().filter_map(to_byte).collect::<Vec<_>>().trim_ascii_end().to_vec().into()
        };
        Self { number, offset, source, bytes, heading }
    }

    /// A spreadsheet's empty row is blank too, and so is a lone bracket.
    pub fn is_blank(&self) -> bool {
        self.bytes.iter().all(|&byte| is_punctuation(byte))
    }

    /// Whether it has a word: three different letters in a row.
    pub fn is_prose(&self) -> bool {
        let mut last = [' '; 2];
        self.source.chars().any(|c| {
            let [one, two] = std::mem::replace(&mut last, [' '; 2]);
            if !c.is_alphabetic() {
                return false;
            }
            last = if c == two { [one, two] } else { [two, c] };
            one != ' ' && c != one && c != two
        })
    }

    /// Whether it has digits, and nothing else but punctuation.
    pub fn is_numbers(&self) -> bool {
        !self.is_blank() && self.bytes.iter().all(|&byte| byte.is_ascii_digit() || is_punctuation(byte))
    }

    /// Without the punctuation at either end.
    pub fn content(&self) -> &[u8] {
        let is_content = |&byte: &u8| !is_punctuation(byte);
        let end = self.bytes.iter().rposition(is_content).map_or(0, |last| last + 1);
        &self.bytes[self.bytes[..end].iter().position(is_content).unwrap_or(0)..end]
    }

    pub fn words(&self) -> impl Iterator<Item = &[u8]> {
        self.bytes.split(|&byte| is_punctuation(byte)).filter(|word| !word.is_empty())
    }

    /// Its words, if they are just so many small numbers.
    pub fn numbers<const N: usize>(&self) -> Option<[u16; N]> {
        let (mut words, mut numbers) = (self.words(), [0; N]);
        for number in &mut numbers {
            *number = str::from_utf8(words.next()?).ok()?.parse().ok()?;
        }
        words.next().is_none().then_some(numbers)
    }

    /// With its tabs as an editor shows them.
    pub fn expanded(&self) -> Cow<'_, [u8]> {
        if !self.bytes.contains(&b'\t') {
            return Cow::Borrowed(&self.bytes);
        }
        let mut bytes = Vec::new();
        for &byte in self.bytes.iter() {
            match byte {
                b'\t' => bytes.resize(bytes.len() / 8 * 8 + 8, b' '),
                _ => bytes.push(byte),
            }
        }
        bytes.into()
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(FaultKind::Unreadable, message).on_line(self.number)
    }

    pub fn fault_at(&self, index: usize, message: impl Into<String>) -> Fault {
        let mut fault = self.fault(message);
        fault.place.column = Some(self.offset + index + 1);
        fault
    }

    /// The first character whose byte is `wanted`, in quotes, and its index.
    pub fn find(&self, wanted: impl Fn(u8) -> bool) -> Option<(usize, String)> {
        self.bytes.iter().find(|&&byte| wanted(byte))?;
        let (index, c) = self.source.chars().enumerate().find(|&(_, c)| to_byte(c).is_some_and(&wanted))?;
        Some((index, quoted(c.encode_utf8(&mut [0; 4]))))
    }

    /// Names the first character that is `stray`, if there is one.
    pub fn refuse(&self, stray: impl Fn(u8) -> bool, expected: &str) -> Result<(), Fault> {
        self.find(stray)
            .map_or(Ok(()), |(index, c)| Err(self.fault_at(index, format!("{c} is not {expected}."))))
    }
}

/// A box-drawing character's byte is this, plus Code Jam's digit for the sides that it reaches.
const BOX: u8 = 0x80;

/// That digit for each character from U+2500 on.
const ARMS: &[u8; 128] = b"cc33cc33cc33aaaa666699995555bbbbbbbb77777777eeeeeeeeddddddddffffffffffffffffcc33\
                           c3aaa666999555bbb777eeedddfffa65900041824182c3c3";

/// Whether `byte` is a box-drawing character with a line to `side`.
pub fn has_arm(byte: u8, side: Direction) -> bool {
    is_box(byte) && byte & side.bit() != 0
}

pub fn is_box(byte: u8) -> bool {
    byte & 0xf0 == BOX
}

/// What a character stands for after a word processor or a web page; nothing if it takes no room.
fn to_byte(c: char) -> Option<u8> {
    Some(match c {
        _ if c.is_ascii() => c as u8,
        _ if is_invisible(c) => return None,
        _ if c.is_whitespace() || c == char::REPLACEMENT_CHARACTER => b' ',
        '█' | '▓' | '■' | '⬛' => b'#',
        '·' | '•' | '░' | '□' | '⬜' => b'.',
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '‘' | '’' | '“' | '”' => b'"',
        '\u{2500}'..='\u{257f}' => BOX + char::from(ARMS[c as usize - 0x2500]).to_digit(16)? as u8,
        // Any other symbol need only differ from the few beside it.
        _ => 0x90 + (c as u32 % 109) as u8,
    })
}

/// What stands between the cells of a spreadsheet or an array, or around them.
pub fn is_punctuation(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | b'\'' | b'[' | b']' | b'{' | b'}' | b'(' | b')' | 0x1a)
}
