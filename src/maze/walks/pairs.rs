//! Which words make up which case, as far as the lines tell.

use std::collections::VecDeque;
use std::ops::Range;

use super::rows::Row;
use super::word::{Word, is_skipped};

/// A stretch of the text, in bytes.
#[derive(Clone, Copy, Debug)]
pub struct ByteRange {
    pub start: u32,
    pub end: u32,
}

impl ByteRange {
    /// From the start of one word to the end of another.
    pub fn over(first: &Word, last: &Word) -> Self {
        Self { start: first.start as u32, end: (last.start + last.text.len()) as u32 }
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }
}

/// The letters of a walk's pieces.
pub fn joined(text: &str, pieces: impl Iterator<Item = ByteRange>) -> String {
    let mut walk = String::new();
    for piece in pieces.map(|piece| piece.of(text)) {
        // Unlike `all`, a fold has no early exit, and so tests many bytes at a time.
        let is_plain = piece.bytes().fold(true, |all, byte| all & byte.is_ascii_graphic());
        if is_plain {
            walk += piece;
        } else {
            walk.extend(piece.split(is_skipped));
        }
    }
    walk
}

/// The pieces of every case's two walks, in two flat lists, since a file may have millions.
#[derive(Clone, Debug, Default)]
pub struct Pairs {
    pieces: Vec<ByteRange>,
    /// For each case, where the pieces of its two walks end. The first walk has at least one.
    ends: Vec<[u32; 2]>,
}

impl Pairs {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn push(&mut self, walks: [impl IntoIterator<Item = ByteRange>; 2]) {
        let ends = walks.map(|pieces| {
            self.pieces.extend(pieces);
            self.pieces.len() as u32
        });
        self.ends.push(ends);
    }

    pub fn get(&self, index: usize) -> [&[ByteRange]; 2] {
        self.ranges(index).map(|range| &self.pieces[range])
    }

    /// Exchanges the two walks of a case.
    pub fn swap(&mut self, index: usize) {
        let [first, second] = self.ranges(index);
        self.pieces[first.start..second.end].rotate_left(first.len());
        self.ends[index][0] = (first.start + second.len()) as u32;
    }

    pub fn shrink_to_fit(&mut self) {
        self.pieces.shrink_to_fit();
        self.ends.shrink_to_fit();
    }

    fn ranges(&self, index: usize) -> [Range<usize>; 2] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before][1] as usize);
        let [middle, end] = self.ends[index].map(|end| end as usize);
        [start..middle, middle..end]
    }
}

/// Takes a line for a case, or for several, and two lines of one walk each for one.
pub fn by_lines<'a>(mut rows: impl Iterator<Item = Row<'a>>) -> Pairs {
    let span = |word: &Word| Some(ByteRange::over(word, word));
    let mut pairs = Pairs::default();
    let mut ahead = VecDeque::new();
    loop {
        ahead.extend(rows.by_ref().take(3 - ahead.len()));
        let Some(row) = ahead.pop_front() else { return pairs };
        let next = ahead.front().and_then(Row::lone_word);
        let after = ahead.get(1).and_then(Row::lone_word);
        let touch = |above: &Word, below: &Word| above.line + 1 == below.line;
        // Where blank lines or labels part the cases, a missing walk must not shift all that follow.
        if let (Some(first), Some(second)) = (row.lone_word(), next)
            && (touch(first, second) || !after.is_some_and(|after| touch(second, after)))
        {
            pairs.push([span(first), span(second)]);
            ahead.pop_front();
            continue;
        }
        match row.words.as_chunks() {
            ([], _) if row.is_mention => {}
            ([], _) => pairs.push([span(&row.words[0]), None]),
            (whole, []) if row.words.iter().all(Word::is_whole) => {
                for [first, second] in whole {
                    pairs.push([span(first), span(second)]);
                }
            }
            _ => pairs.push(split_in_two(&row.words).map(Some)),
        }
    }
}

/// Splits a line at its likeliest gap. The other gaps stay in the walks, to be named as faults.
fn split_in_two(words: &[Word]) -> [ByteRange; 2] {
    let likelihood = |&index: &usize| {
        let (before, word) = (words[index - 1], words[index]);
        let between_steps = before.text.ends_with(['W', 'w']) && word.text.starts_with(['W', 'w']);
        (word.gap.contains([' ', '\t', ',', ';']), between_steps, word.gap.len())
    };
    let (first, second) = words.split_at((1..words.len()).rev().max_by_key(likelihood).unwrap_or(1));
    [first, second].map(|words| ByteRange::over(&words[0], &words[words.len() - 1]))
}
