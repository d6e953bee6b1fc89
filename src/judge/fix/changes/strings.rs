//! The wrong letter or word in a string, and slips in the format of the output.

use std::collections::BTreeSet;

use super::{Changes, Cost, LIKELY, POSSIBLE, UNLIKELY, VERY_LIKELY};
use crate::judge::fix::code::TokenKind;

/// The words of the two puzzles and of a compass. One is written for another of its row.
const VOCABULARIES: &[&[&str]] = &[
    &["U", "D", "L", "R"],
    &["UL", "UR", "DL", "DR"],
    &["W", "L", "R"],
    &["N", "S", "E", "W"],
    &["WARMER", "COLDER", "SAME", "UNKNOWN"],
];

/// What a format has, and what it should have in its place.
const FORMAT_SLIPS: &[(&str, &str, Cost)] = &[
    ("%X", "%x", VERY_LIKELY),
    (":X", ":x", VERY_LIKELY),
    ("%d", "%x", POSSIBLE),
    (":d", ":x", POSSIBLE),
    (", ", " ", POSSIBLE),
    (",", " ", POSSIBLE),
    ("Case ", "Case #", POSSIBLE),
    ("case", "Case", VERY_LIKELY),
    ("# ", "#", LIKELY),
    (" :", ":", LIKELY),
    ("\\n", ":\\n", UNLIKELY),
    ("\\n", "", UNLIKELY),
    (" ", "", UNLIKELY),
];
/// A string of up to this many letters and digits may be a table, such as "NESW".
const LONGEST_TABLE: usize = 16;

pub fn propose(found: &mut Changes) {
    let code = found.code;
    let words: BTreeSet<&str> =
        code.all(TokenKind::Text).filter_map(|index| word_in(code.at(index))).collect();
    for index in code.all(TokenKind::Text) {
        let text = code.at(index);
        match word_in(text) {
            Some(word) => {
                for (cost, other) in other_words(word, &words) {
                    found.replace_token(cost, index, text.replacen(word, &other, 1));
                }
            }
            None => change_format(found, index),
        }
    }
}

/// The content of a string that is one short word.
fn word_in(text: &str) -> Option<&str> {
    let content = text.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
    let is_word = (1..=LONGEST_TABLE).contains(&content.len())
        && content.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_word.then_some(content)
}

fn other_words(word: &str, used: &BTreeSet<&str>) -> Vec<(Cost, String)> {
    let mut others = Vec::new();
    for vocabulary in VOCABULARIES.iter().filter(|vocabulary| vocabulary.contains(&word)) {
        let used_count = vocabulary.iter().filter(|other| used.contains(*other)).count();
        for &other in vocabulary.iter().filter(|_| used_count > 1) {
            // A word that the source lacks altogether is the likeliest to be meant.
            others.push((if used.contains(other) { POSSIBLE - 2 } else { LIKELY }, other.to_owned()));
        }
    }
    for &other in used.iter().filter(|other| (other.len() == 1) == (word.len() == 1)).take(LONGEST_TABLE) {
        others.push((UNLIKELY + 5, other.to_owned()));
    }
    let upper = word.to_uppercase();
    for &known in VOCABULARIES.iter().copied().flatten() {
        if known == upper || (word.len() > 2 && known.starts_with(&upper[..3])) {
            others.push((VERY_LIKELY, known.to_owned()));
        }
    }
    let is_hex = word.bytes().all(|byte| byte.is_ascii_hexdigit()) || word == "X";
    others.push((if is_hex { LIKELY } else { UNLIKELY + LIKELY }, word.to_lowercase()));
    for first in 0..word.len() - 1 {
        let mut letters: Vec<char> = word.chars().collect();
        letters.swap(first, first + 1);
        others.push((POSSIBLE, letters.into_iter().collect()));
    }
    if word.len() == VOCABULARIES[0].len() {
        for (one, other) in [(0, 2), (1, 3), (0, 3)] {
            let mut letters: Vec<char> = word.chars().collect();
            letters.swap(one, other);
            others.push((POSSIBLE, letters.into_iter().collect()));
        }
    }
    others
}

fn change_format(found: &mut Changes, index: usize) {
    let text = found.code.at(index);
    for &(written, meant, cost) in FORMAT_SLIPS {
        if let Some(offset) = text.rfind(written) {
            found.replace_token(
                cost,
                index,
                [&text[..offset], meant, &text[offset + written.len()..]].concat(),
            );
        }
    }
    if let Some(open) = text.strip_suffix(['"', '\'', '`']) {
        let quote = &text[open.len()..];
        for ending in ["\\n", ":", " "] {
            found.replace_token(UNLIKELY, index, [open, ending, quote].concat());
        }
    }
}
