//! The words of a line, and which of them look like walks.
//!
//! Nothing here lists separators. A word is letters and digits, and all else lies between words.

use crate::maze::text::{self, is_invisible};

/// A stretch of one line.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    /// What lies between it and the word before it, or the start of its line.
    pub gap: &'a str,
    /// Its offset in the whole text.
    pub start: usize,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    pub kind: WordKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordKind {
    Walk,
    /// A short walk with a typo, or a piece of a walk, if the words beside it bear that out.
    Doubtful,
    Number,
    Other,
}

/// No English word of this many letters looks like a walk.
pub const LONG: usize = 6;
/// A word is judged by this many of its first letters.
const TELLING_LETTERS: usize = 32;
/// A long word is still a walk with this share of other letters in it.
const MAX_STRAY_PERCENT: usize = 30;

impl Word<'_> {
    /// Whether it begins and ends as a walk does.
    pub fn is_whole(&self) -> bool {
        is_whole(self.text)
    }

    pub fn is_one_of(&self, words: &[&str]) -> bool {
        is_one_of(self.text, words)
    }
}

fn is_whole(word: &str) -> bool {
    matches!(word.trim_matches(is_invisible).as_bytes(), [b'W' | b'w', .., b'W' | b'w'])
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}

pub fn is_skipped(c: char) -> bool {
    // Bytes that are not UTF-8 are mostly Windows-1252's hard spaces and soft hyphens.
    c.is_whitespace() || is_invisible(c) || c == char::REPLACEMENT_CHARACTER
}

/// How many ASCII letters `bytes` begins with.
pub fn leading_letters(bytes: &[u8]) -> usize {
    // Eight at a time. In lower case, `a` carries into the top bit of its byte, and `z` just does not.
    const EACH: u64 = 0x0101_0101_0101_0101;
    let others = |eight: &[u8; 8]| {
        let lower = u64::from_le_bytes(*eight) | (0x20 * EACH);
        (lower | !lower.wrapping_add(0x1f * EACH) | lower.wrapping_add(0x05 * EACH)) & (0x80 * EACH)
    };
    let blocks = bytes.as_chunks::<8>().0.as_chunks::<8>().0.iter();
    let whole =
        64 * blocks.take_while(|block| block.iter().fold(0, |any, eight| any | others(eight)) == 0).count();
    whole + bytes[whole..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count()
}

/// The words of each line.
pub fn lines(text: &str) -> impl Iterator<Item = Vec<Word<'_>>> {
    (1..).zip(text::lines(text)).map(|(number, (start, line))| words(line, start, number))
}

fn words(mut rest: &str, mut start: usize, line: usize) -> Vec<Word<'_>> {
    // Chinese, Japanese and Korean may touch a walk, so their characters make words of their own.
    let is_cjk = |c: char| c >= '\u{2e80}';
    let mut words = Vec::new();
    let mut column = 1;
    while let Some((at, first)) = rest.char_indices().find(|(_, c)| c.is_alphanumeric()) {
        let (gap, tail) = rest.split_at(at);
        let plain = leading_letters(tail.as_bytes());
        let ends_word = |c: char| !is_invisible(c) && (!c.is_alphanumeric() || is_cjk(c) != is_cjk(first));
        let odd = tail[plain..].split(ends_word).next().unwrap_or_default();
        let (text, after) = tail.split_at(plain + odd.len());
        rest = after;
        start += gap.len();
        column += gap.chars().count();
        words.push(Word { text, gap, start, line, column, kind: kind(text, rest) });
        start += text.len();
        column += plain + odd.chars().count();
    }
    excuse_english(&mut words);
    words
}

/// Some English words look like walks with a typo. They are taken for that only where a case would
/// stand: alone on a line, or after its label.
fn excuse_english(line: &mut [Word]) {
    const ENGLISH: [&str; 12] =
        ["we", "wow", "wall", "well", "will", "row", "low", "law", "raw", "war", "few", "flow"];
    let may_be_walk = |word: &Word| matches!(word.kind, WordKind::Walk | WordKind::Doubtful);
    let ends_label =
        |word: &Word, gap| word.kind == WordKind::Number || (word.kind == WordKind::Other && gap != " ");
    let prose = match &*line {
        // The others would do as titles.
        [word] if word.is_one_of(&ENGLISH[..2]) => 0,
        [label @ .., first, second]
            if may_be_walk(first)
                && may_be_walk(second)
                && label.last().is_none_or(|word| ends_label(word, first.gap)) =>
        {
            label.len()
        }
        _ => line.len(),
    };
    for word in &mut line[..prose] {
        if word.is_one_of(&ENGLISH) {
            word.kind = WordKind::Other;
        }
    }
}

fn kind(word: &str, after: &str) -> WordKind {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_number(word.trim_end_matches(is_invisible)) {
        return WordKind::Number;
    }
    let is_host = is_one_of(word, &["www"])
        && after.strip_prefix('.').is_some_and(|name| name.starts_with(char::is_alphanumeric));
    if is_host {
        return WordKind::Other;
    }
    // F, for forward, is wrong but a sign of a walk.
    let mut steps = 0;
    let mut turns = 0;
    let mut forwards = 0;
    let mut len = 0;
    for c in word.chars().filter(|&c| !is_invisible(c)).take(TELLING_LETTERS).map(|c| c.to_ascii_uppercase())
    {
        // No branch, since which letter comes next cannot be predicted.
        steps += usize::from(c == 'W');
        turns += usize::from(c == 'L') + usize::from(c == 'R');
        forwards += usize::from(c == 'F');
        len += 1;
    }
    let strays = len - steps - turns - forwards;
    let is_label = after.starts_with([':', '=']) || word.strip_prefix(['W', 'w']).is_some_and(is_number);
    let is_name = strays > 0
        && matches!(word.as_bytes(), [b'A'..=b'Z', rest @ ..] if rest.len() > 1 && rest.iter().all(u8::is_ascii_lowercase));
    let is_long_walk = len >= LONG && steps + turns > 0 && 100 * strays <= MAX_STRAY_PERCENT * len;
    if is_long_walk || (strays == 0 && is_whole(word)) {
        WordKind::Walk
    } else if !is_label && !is_name && (turns + forwards == len || (steps > 0 && strays <= 1)) {
        WordKind::Doubtful
    } else {
        WordKind::Other
    }
}
