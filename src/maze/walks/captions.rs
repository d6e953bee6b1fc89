//! "Exit to entrance" and "entrance to exit", where they tell the order of a case's walks.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::word::{Word, WordKind};

/// What a caption may hold. Any other word makes a sentence of it.
const WORDING: [&str; 11] =
    ["entrance", "exit", "to", "the", "from", "walk", "path", "route", "moves", "case", "id"];

/// An end of the maze. A caption is known by the end at which its walk starts.
#[derive(Clone, Copy, Default, PartialEq)]
enum End {
    #[default]
    Entrance,
    Exit,
}

impl End {
    fn named_by(word: &Word) -> Option<Self> {
        if word.is_one_of(&["entrance"]) {
            Some(Self::Entrance)
        } else if word.is_one_of(&["exit"]) {
            Some(Self::Exit)
        } else {
            None
        }
    }
}

#[derive(Default)]
pub struct Captions {
    found: VecDeque<Caption>,
    /// Where a case's first walk starts, by the last header that was passed.
    by_header: End,
    /// The one caption of the line above, if that line has no walk.
    above: Option<End>,
}

struct Caption {
    /// Where the first and the last word start on the line of its walk, or of the header.
    line: RangeInclusive<usize>,
    from: End,
    /// Whether it is the first of a header's two, and so holds for the cases below.
    is_header: bool,
}

/// What the words of one line say of the walks' directions.
#[derive(Default)]
struct NamedWays {
    /// The end at which each way starts.
    starts: Vec<End>,
    /// Whether a sentence after the line's last walk names an end. One that leads up to a walk does
    /// describe that walk, and so does not count.
    is_prose: bool,
}

impl Captions {
    /// Takes the next line that has words, and the last of its walks.
    pub fn read(&mut self, words: &[Word], last_walk: Option<&Word>) {
        let NamedWays { starts, is_prose } = ways_named(words, last_walk.map_or(0, |walk| walk.start));
        let above = self.above.take();
        let caption =
            |from| Caption { line: words[0].start..=words[words.len() - 1].start, from, is_header: false };
        match (last_walk, &starts[..]) {
            (None, &[from]) => self.above = Some(from),
            (Some(_), []) => self.found.extend(above.map(caption)),
            (_, [_, _, ..]) if is_prose => {}
            (Some(_), _) => self.found.extend(starts.into_iter().map(caption)),
            (None, &[first, second, ..]) if first != second => {
                self.found.push_back(Caption { is_header: true, ..caption(first) });
            }
            (None, _) => {}
        }
    }

    /// Whether the next case, whose first and last words start at these offsets, has the walk from
    /// the exit first. Its own two captions outrank a header.
    pub fn are_reversed(&mut self, first: usize, last: usize) -> bool {
        let mut own = Vec::new();
        while own.len() < 2
            && self.found.front().is_some_and(|caption| *caption.line.start() <= last)
            && let Some(caption) = self.found.pop_front()
        {
            if caption.is_header {
                self.by_header = caption.from;
            } else if *caption.line.end() >= first {
                own.push(caption.from);
            }
        }
        match own[..] {
            [first, second] if first != second => first == End::Exit,
            _ => self.by_header == End::Exit,
        }
    }
}

/// `exitToEntrance` as three words.
fn camel_case_parts<'a>(word: &Word<'a>) -> impl Iterator<Item = Word<'a>> {
    let parts =
        word.text.as_bytes().chunk_by(|one, next| !(one.is_ascii_lowercase() && next.is_ascii_uppercase()));
    parts.map(|part| Word { text: str::from_utf8(part).unwrap_or_default(), ..*word })
}

/// `last_walk` is the offset of the line's last walk, or 0 if it has none.
fn ways_named(line: &[Word], last_walk: usize) -> NamedWays {
    let mut ways = NamedWays::default();
    let mut last_end = None;
    for phrase in line.chunk_by(|_, next| next.gap == " ") {
        let mut has_end = false;
        let mut has_other = false;
        let parts = phrase.iter().filter(|word| word.kind == WordKind::Other).flat_map(camel_case_parts);
        for word in parts.filter(|word| !word.is_one_of(&["to", "the"])) {
            let end = End::named_by(&word);
            last_end = match (last_end, end) {
                (Some(from), Some(to)) if from != to => {
                    ways.starts.push(from);
                    None
                }
                _ => end,
            };
            has_end |= end.is_some() && word.start >= last_walk;
            has_other |= !word.is_one_of(&WORDING);
        }
        ways.is_prose |= has_end && has_other;
    }
    ways
}
