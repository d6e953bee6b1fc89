//! What text is, when it is pasted into the box of one walk.

use crate::maze::Maze;
use crate::maze::formats::Document;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    /// Letters for that box, right or wrong.
    Walk(String),
    /// A pair of walks, a file of cases or a drawing.
    Document,
}

/// Whether `text` is the letters of one walk and nothing else, which takes no reader to tell.
pub fn is_plain_walk(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_letter)
}

fn is_letter(c: char) -> bool {
    matches!(c.to_ascii_uppercase(), 'W' | 'L' | 'R')
}

/// `good` is how many of the document's cases were read, and `other` is what the other box holds.
/// The flag says that the text could as well be of the other kind.
pub fn classify(document: &Document, good: usize, walk: usize, other: &str) -> (Pasted, bool) {
    let text = document.text().trim();
    let (words, as_walk) = (text.split_whitespace(), || Pasted::Walk(text.into()));
    let [first, second] = if walk == 0 { [text, other] } else { [other, text] };
    if !other.is_empty()
        && text.chars().all(|c| is_letter(c) || c.is_whitespace())
        && Maze::from_walks(first, second).is_ok()
    {
        return (as_walk(), false);
    }
    if text.is_empty() || 2 * good >= document.len().max(1) {
        return (Pasted::Document, false);
    }
    // One walk, perhaps with a label or quotes around it.
    if let Some([only, none]) = (document.len() == 1).then(|| document.walks(0)).flatten()
        && none.is_empty()
        && !text.starts_with(is_letter)
    {
        return (Pasted::Walk(only.into()), false);
    }
    // A walk with typos is still mostly letters in each of its pieces. A count or a drawing is not.
    let is_stray = |word: &&str| 2 * word.chars().filter(|&c| is_letter(c)).count() < word.chars().count();
    let strays: usize = words.clone().filter(is_stray).map(|word| word.chars().count()).sum();
    if strays > 1 || words.clone().next().is_some_and(|word| word.parse::<u64>().is_ok()) {
        return (Pasted::Document, false);
    }
    // Every whole walk begins and ends with a step, which the pieces of one seldom all do.
    let is_whole = |word: &str| word.len() > 1 && word.starts_with(['W', 'w']) && word.ends_with(['W', 'w']);
    match words.clone().count() {
        1 => (as_walk(), false),
        count if count % 2 == 0 && words.clone().all(is_whole) => (Pasted::Document, true),
        _ => (as_walk(), true),
    }
}
