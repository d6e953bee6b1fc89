//! What text is, when it is pasted into the box of one walk: that walk, or a document to be opened.
//!
//! The rules of [`classify`] are tried in order, from those that a valid maze proves to those that
//! go by the layout. Where they only guess, the user is offered the other reading.

use serde::{Deserialize, Serialize};

use super::event::Walk;
use crate::maze::formats::Document;
use crate::maze::walks::{Status, can_be_mended, examine};
use crate::maze::{MAX_EDITED_ROOMS, Maze};

/// The box that was pasted into, and what the other one holds.
#[derive(Serialize, Deserialize)]
pub struct PasteTarget {
    pub walk: Walk,
    pub other: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    /// Letters for that box, right or wrong.
    Walk(String),
    /// A pair of walks, a file of cases or a drawing.
    Document,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Certainty {
    Sure,
    /// The text could as well be of the other kind.
    Ambiguous,
}

/// Whether `text` is the letters of one walk and nothing else, which takes no reader to tell.
pub fn is_plain_walk(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_letter)
}

/// `good_cases` is how many of the document's cases were read without a fault.
pub fn classify(document: &Document, good_cases: usize, target: &PasteTarget) -> (Pasted, Certainty) {
    let text = document.text().trim();
    let one_walk = || Pasted::Walk(text.into());
    let [first, second] = target.walk.pair(text, &target.other);
    let is_all_letters = text.split_whitespace().all(is_plain_walk);

    if !target.other.is_empty() && is_all_letters && Maze::from_walks(first, second).is_ok() {
        return (one_walk(), Certainty::Sure);
    }
    let is_mostly_read = 2 * good_cases >= document.len().max(1);
    if text.is_empty() || is_mostly_read {
        return (Pasted::Document, Certainty::Sure);
    }
    if let Some(walk) = labelled_walk(document) {
        return (Pasted::Walk(walk), Certainty::Sure);
    }
    if holds_more_than_walks(text) {
        return (Pasted::Document, Certainty::Sure);
    }
    if !text.contains(char::is_whitespace) {
        return (one_walk(), Certainty::Sure);
    }

    let is_one_walk = if has_two_paragraphs(text) || is_nearly_valid_pair(document) {
        false
    } else if is_wrapped_sound_walk(text) || is_nearly_valid([first, second]) {
        true
    } else {
        !is_whole_walks_in_pairs(text)
    };
    (if is_one_walk { one_walk() } else { Pasted::Document }, Certainty::Ambiguous)
}

fn is_letter(character: char) -> bool {
    matches!(character.to_ascii_uppercase(), 'W' | 'L' | 'R')
}

/// The two walks of a document that has just one case.
fn only_pair(document: &Document) -> Option<[String; 2]> {
    if document.len() != 1 {
        return None;
    }
    Some(document.walks(0)?.map(String::from))
}

/// The document's only walk, if a label or a quote stands before it.
fn labelled_walk(document: &Document) -> Option<String> {
    let [first, second] = only_pair(document)?;
    let has_label = !document.text().trim_start().starts_with(is_letter);
    (has_label && second.is_empty()).then_some(first)
}

/// Whether `text` has a count or a drawing in it. A walk with typos is still mostly letters in each
/// of its pieces, unless one typo is a piece by itself.
fn holds_more_than_walks(text: &str) -> bool {
    let mut stray_characters = 0;
    for word in text.split_whitespace() {
        let length = word.chars().count();
        if 2 * word.matches(is_letter).count() < length {
            stray_characters += length;
        }
    }
    let begins_with_count = text.split_whitespace().next().is_some_and(|word| word.parse::<u64>().is_ok());
    stray_characters > 1 || begins_with_count
}

/// Whether blank lines part `text` in just two.
fn has_two_paragraphs(text: &str) -> bool {
    let mut breaks = 0;
    let mut was_blank = false;
    for line in text.lines() {
        let is_blank = line.trim().is_empty();
        if is_blank && !was_blank {
            breaks += 1;
        }
        was_blank = is_blank;
    }
    breaks == 1
}

fn is_nearly_valid_pair(document: &Document) -> bool {
    only_pair(document).is_some_and(|[first, second]| is_nearly_valid([&first, &second]))
}

/// Whether a mend is known that makes two wrong walks valid.
fn is_nearly_valid(walks: [&str; 2]) -> bool {
    walks.iter().all(|walk| !walk.is_empty()) && can_be_mended(walks, MAX_EDITED_ROOMS)
}

/// Whether the lines of `text`, which have no gaps, join into a walk with no fault in it. Seen from
/// the exit, a second walk is a first walk too.
fn is_wrapped_sound_walk(text: &str) -> bool {
    text.lines().all(|line| !line.trim().contains(char::is_whitespace))
        && matches!(examine([text, ""], MAX_EDITED_ROOMS).status, Status::Unfinished(_))
}

/// Every whole walk begins and ends with a step, which the pieces of one seldom all do.
fn is_whole_walks_in_pairs(text: &str) -> bool {
    let is_whole = |word: &str| word.len() > 1 && word.starts_with(['W', 'w']) && word.ends_with(['W', 'w']);
    text.split_whitespace().count().is_multiple_of(2) && text.split_whitespace().all(is_whole)
}
