//! Picks the walks and the count out of any text. Titles, labels and notes are passed over.

use super::captions::Captions;
use super::word::{self, LONG, Word, WordKind};
use crate::maze::text;

/// A count is looked for in this much of the text.
const TOP_BYTES: usize = 1000;

/// A line with walks on it.
pub struct Row<'a> {
    /// The walks, or pieces of walks. There is at least one.
    pub words: Vec<Word<'a>>,
    /// Whether its one short walk may only be mentioned in a sentence.
    pub is_mention: bool,
    /// Whether no line with other words parts it from the row before it.
    pub follows_row: bool,
}

impl<'a> Row<'a> {
    pub fn lone_word(&self) -> Option<&Word<'a>> {
        self.words.first().filter(|_| self.words.len() == 1)
    }

    /// Whether it cannot be a row of a drawing whose walls are `W`.
    pub fn is_sure(&self) -> bool {
        let has_turn = |word: &Word| word.kind == WordKind::Walk && word.text.contains(['L', 'R', 'l', 'r']);
        matches!(self.words[..], [first, second] if first.text.len() == second.text.len() && second.gap.len() == 1)
            || self.words.iter().any(has_turn)
    }
}

/// The rows of `text`. On the way it gathers the `numbers` that stand alone, each with its line,
/// and the `captions`.
pub fn scan<'a>(
    text: &'a str,
    numbers: &mut Vec<(u64, usize)>,
    captions: &mut Captions,
) -> impl Iterator<Item = Row<'a>> {
    let count_line = count_line(text);
    let mut is_after_row = false;
    word::lines(text).filter(|line| !line.is_empty()).filter_map(move |whole| {
        let line = without_comment(&whole);
        let words = if whole[0].line < count_line { Vec::new() } else { walks(line) };
        captions.read(if words.is_empty() { &whole } else { line }, words.last());
        let is_mention = match words[..] {
            [walk] => walk.text.len() < LONG && line.len() > 2 && walk.gap.trim().is_empty(),
            _ => false,
        };
        let follows_row = is_after_row;
        is_after_row = !words.is_empty() && !is_mention;
        if words.is_empty() {
            numbers.extend(lone_number(line));
            return None;
        }
        Some(Row { words, is_mention, follows_row })
    })
}

/// The line of a count near the top with nothing but titles above it, or else 0.
fn count_line(text: &str) -> usize {
    let is_title = |line: &Vec<Word>| matches!(walks(line)[..], [] | [Word { kind: WordKind::Doubtful, .. }]);
    let top = text::head(text, TOP_BYTES);
    word::lines(top).take_while(is_title).find_map(|line| lone_number(&line)).map_or(0, |(_, line)| line)
}

/// A comment begins with `#` or `//`, at the start of a line or after a pair. `#1` is a label.
fn without_comment<'a, 'b>(line: &'a [Word<'b>]) -> &'a [Word<'b>] {
    let mut walks = 0;
    for (index, word) in line.iter().enumerate() {
        let is_marked = word.gap.contains("//") || (word.gap.contains('#') && word.kind != WordKind::Number);
        if is_marked && (index == 0 || walks >= 2) {
            return &line[..index];
        }
        walks += usize::from(word.kind == WordKind::Walk);
    }
    line
}

/// The words of a line that are walks, or pieces of walks.
fn walks<'a>(line: &[Word<'a>]) -> Vec<Word<'a>> {
    let is_prose = line.iter().any(|word| word.kind == WordKind::Other);
    let mut walks = Vec::with_capacity(2);
    for run in line.split(|word| matches!(word.kind, WordKind::Number | WordKind::Other)) {
        let has_sure_walk = run.iter().any(|word| word.kind == WordKind::Walk);
        let is_in_note =
            walks.len() == 2 && matches!(run, [word] if word.text.len() < LONG && !word.gap.contains(':'));
        if (has_sure_walk || are_doubtful_words_walks(run, is_prose)) && !is_in_note {
            walks.extend(run);
        }
    }
    walks
}

/// Whether a run of doubtful words bear each other out. `is_prose` if their line has ordinary words too.
fn are_doubtful_words_walks(run: &[Word], is_prose: bool) -> bool {
    let with_steps = run.iter().filter(|word| word.text.contains(['W', 'w'])).count();
    // "W, L, R" only lists the letters.
    let is_legend = run.len() > 1 && run.iter().all(|word| word.text.len() == 1);
    let needed = if is_prose || is_legend { 2 } else { 1 };
    // Two words such as FLF, alone on their line, have F for a step.
    let has_forwards = |word: &Word| word.text.len() > 1 && word.text.contains(['F', 'f']);
    with_steps >= needed || (!is_prose && run.len() == 2 && run.iter().all(has_forwards))
}

/// The number that is all that a line says, and the number of that line: `2`, `2 cases`, `T = 2`, `2,000`, `2.0`.
fn lone_number(line: &[Word]) -> Option<(u64, usize)> {
    const COUNTING: [&str; 8] = ["cases", "mazes", "count", "number", "of", "test", "n", "t"];
    // "Test 2" is a label.
    if matches!(line, [first, _] if first.is_one_of(&["test", "number"])) {
        return None;
    }
    let mut digits = String::new();
    for word in line.iter().filter(|word| !word.is_one_of(&COUNTING)) {
        match (word.kind, word.gap, word.text) {
            (WordKind::Number, ..) if digits.is_empty() => digits.extend(word.text.matches(char::is_numeric)),
            (WordKind::Number, "," | "." | " " | "\u{a0}" | "\u{202f}", group) if group.len() == 3 => {
                digits += group
            }
            (WordKind::Number, "," | ".", "0" | "00") => {}
            _ => return None,
        }
    }
    Some((digits.parse().ok()?, line[0].line))
}
