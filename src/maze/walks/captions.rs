//! "Exit to entrance" and "entrance to exit", where they tell the order of a case's walks.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::word::{Word, WordKind};

/// What a caption may hold. Any other word makes a sentence of it.
const WORDING: [&str; 11] =
    ["entrance", "exit", "to", "the", "from", "walk", "path", "route", "moves", "case", "id"];

#[derive(Default)]
pub struct Captions {
    found: VecDeque<Caption>,
    /// Whether the last header that was passed puts the walk from the exit first.
    by_header: bool,
    /// The one caption of the line above, if that line has no walk.
    above: Option<bool>,
}

struct Caption {
    /// Where the first and the last word start on the line of its walk, or of the header.
    line: RangeInclusive<usize>,
    is_from_exit: bool,
    /// Whether it is the first of a header's two, and so holds for the cases below.
    is_header: bool,
}

impl Captions {
    /// Takes the next line that has words, and the last of its walks.
    pub fn read(&mut self, words: &[Word], last_walk: Option<&Word>) {
        let (ways, is_prose) = ways_named(words, last_walk.map_or(0, |walk| walk.start));
        let above = self.above.take();
        let mut keep = |is_from_exit, is_header| {
            self.found.push_back(Caption {
                line: words[0].start..=words[words.len() - 1].start,
                is_from_exit,
                is_header,
            })
        };
        match (last_walk, &ways[..]) {
            (None, &[way]) => self.above = Some(way),
            (Some(_), []) => above.into_iter().for_each(|way| keep(way, false)),
            (_, [_, _, ..]) if is_prose => {}
            (Some(_), _) => ways.iter().for_each(|&way| keep(way, false)),
            (None, &[first, second, ..]) if first != second => keep(first, true),
            (None, _) => {}
        }
    }

    /// Whether the next case, whose first and last words start at these offsets, has the walk from
    /// the exit first. Its own two captions outrank a header.
    pub fn are_reversed(&mut self, first: usize, last: usize) -> bool {
        let mut own = [None; 2];
        while own[0].is_none()
            && self.found.front().is_some_and(|caption| *caption.line.start() <= last)
            && let Some(caption) = self.found.pop_front()
        {
            if caption.is_header {
                self.by_header = caption.is_from_exit;
            } else if *caption.line.end() >= first {
                own = [own[1], Some(caption.is_from_exit)];
            }
        }
        match own {
            [Some(first), Some(second)] if first != second => first,
            _ => self.by_header,
        }
    }
}

/// `exitToEntrance` as three words.
fn camel_case_parts<'a>(word: &Word<'a>) -> impl Iterator<Item = Word<'a>> {
    let parts =
        word.text.as_bytes().chunk_by(|one, next| !(one.is_ascii_lowercase() && next.is_ascii_uppercase()));
    parts.map(|part| Word { text: str::from_utf8(part).unwrap_or_default(), ..*word })
}

/// Whether each way that is named starts from the exit, and whether a sentence after offset `start`
/// names one. A sentence that leads up to a walk does describe it.
fn ways_named(line: &[Word], start: usize) -> (Vec<bool>, bool) {
    let (mut ways, mut is_prose, mut from) = (Vec::new(), false, None);
    for phrase in line.chunk_by(|_, next| next.gap == " ") {
        let (mut has_end, mut has_other) = (false, false);
        let parts = phrase.iter().filter(|word| word.kind == WordKind::Other).flat_map(camel_case_parts);
        for word in parts.filter(|word| !word.is_one_of(&["to", "the"])) {
            let end = word.is_one_of(&["entrance", "exit"]).then(|| word.is_one_of(&["exit"]));
            from = match (from, end) {
                (Some(from), Some(to)) if from != to => {
                    ways.push(from);
                    None
                }
                _ => end,
            };
            has_end |= end.is_some() && word.start >= start;
            has_other |= !word.is_one_of(&WORDING);
        }
        is_prose |= has_end && has_other;
    }
    (ways, is_prose)
}
