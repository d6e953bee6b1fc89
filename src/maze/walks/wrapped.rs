//! Walks that were wrapped over lines, or spaced out.
//!
//! A valid pair shows its own end, by sums that take one pass. Follow both walks as one, without the
//! about-turn between them, which mirrors the second through the exit. At the end the turns have
//! cancelled, and the walker is at (X,Y), twice as far as the exit. The true tour takes each passage
//! both ways and so encloses no area; by the shoelace formula, the sum of x·dy is then X·Y/2.
//!
//! A bad pair has no such end. It reaches to the next valid one, or as far as the layout suggests.

use super::letters::{START, quarter_turns};
use super::pairs::{ByteRange, Pairs, joined};
use super::rows::Row;
use super::valid_maze;
use super::word::is_skipped;
use crate::Point;
use crate::maze::{MAX_ROOMS, Pose};

/// Nobody wraps lines narrower than this.
const LEAST_WIDTH: usize = 16;
/// How many times over the text may be read by the searches that the layout bounds, and by the others.
const BOUNDED_PASSES: usize = 16;
const UNBOUNDED_PASSES: usize = 8;
/// How many times over one search may read its letters in trying splits, before it tries no further
/// end; and before it tries no further split of the end that it is at.
const PASSES_FOR_ENDS: usize = 16;
const PASSES_FOR_SPLITS: usize = 32;

#[derive(Clone, Copy)]
struct Piece {
    span: ByteRange,
    ends_line: bool,
    /// Whether the layout has a walk end here: on a short line, or at a line's only gap.
    ends_walk: bool,
    /// Whether punctuation parts it from the piece before it on its line.
    follows_punctuation: bool,
}

/// The cases of `rows`, if they prove to be in pieces.
pub fn join<'a>(text: &str, rows: impl Iterator<Item = Row<'a>>) -> Option<Pairs> {
    let Layout { pieces, mut is_wrapped } = layout(rows);
    // Each search is charged by the letter, which keeps the time linear. Unbounded ones use `spare`.
    let mut budget = BOUNDED_PASSES * text.len();
    let mut spare = UNBOUNDED_PASSES * text.len();
    let mut rest = &pieces[..];
    let mut pairs = Pairs::default();
    while !rest.is_empty() {
        let valid = leading_pair(text, rest, 2, &mut budget)
            .or_else(|| leading_pair(text, rest, usize::MAX, &mut spare));
        is_wrapped |= valid.is_some_and(|(_, end)| end > 2);
        let (split, end) = valid.unwrap_or_else(|| {
            let end_after = |from: usize, is_end: fn(&Piece) -> bool| {
                rest[from..].iter().position(is_end).map_or(rest.len(), |at| from + at + 1)
            };
            let split = end_after(0, |piece| piece.ends_walk);
            let end = end_after(split, |piece| piece.ends_walk && piece.ends_line);
            budget = budget.saturating_sub(end);
            // A stretch of the first walk may by chance begin a valid pair.
            let may_start = |&at: &usize| rest[at - 1].ends_line && (rest[at - 1].ends_walk || at > split);
            let next_valid = (1..end).filter(may_start).find(|&at| {
                let allowance = if rest[at - 1].ends_walk { &mut budget } else { &mut spare };
                leading_pair(text, &rest[at..], 2, allowance).is_some()
            });
            next_valid.map_or((split, end), |end| (split.min(end), end))
        });
        if budget == 0 {
            return None;
        }
        pairs.push([spans(&rest[..split]), spans(&rest[split..end])]);
        rest = &rest[end..];
    }
    is_wrapped.then_some(pairs)
}

fn spans(pieces: &[Piece]) -> impl Iterator<Item = ByteRange> {
    pieces.iter().map(|piece| piece.span)
}

struct Layout {
    pieces: Vec<Piece>,
    /// Whether most lines end in one column, some of them in mid-walk.
    is_wrapped: bool,
}

fn layout<'a>(rows: impl Iterator<Item = Row<'a>>) -> Layout {
    let mut pieces = Vec::new();
    let mut widths = Vec::new();
    let mut broken_lines = 0;
    for Row { words, .. } in rows.filter(|row| !row.is_mention) {
        pieces.extend(words.iter().enumerate().map(|(nth, word)| Piece {
            span: ByteRange::over(word, word),
            ends_line: nth + 1 == words.len(),
            ends_walk: words.len() == 2,
            follows_punctuation: nth > 0 && !word.gap.chars().all(is_skipped),
        }));
        let last = words[words.len() - 1];
        widths.push(last.column + last.text.len() - 1);
        broken_lines += usize::from(words.len() == 1 && !last.is_whole());
    }
    let mut sorted = widths.clone();
    sorted.sort_unstable();
    let commonest =
        sorted.chunk_by(usize::eq).filter(|run| run[0] >= LEAST_WIDTH).max_by_key(|run| run.len());
    let full = commonest.filter(|run| run.len() > 1).unwrap_or_default();
    for (piece, width) in pieces.iter_mut().filter(|piece| piece.ends_line).zip(&widths) {
        piece.ends_walk = full.first() != Some(width);
    }
    Layout { pieces, is_wrapped: broken_lines > 0 && 2 * full.len() > widths.len() }
}

/// The sums by which a valid pair shows its end.
struct Sums {
    pose: Pose,
    previous: u8,
    turns: i64,
    /// The sum of x·dy.
    area: i64,
}

impl Sums {
    fn add(&mut self, letter: u8) {
        let next = self.pose.after(letter);
        self.turns += i64::from(quarter_turns(self.previous, letter));
        self.area = self.area.wrapping_add(i64::from(self.pose.at.x) * i64::from(next.at.y - self.pose.at.y));
        self.pose = next;
        self.previous = letter;
    }
}

/// Where the two walks of a valid pair at the start of `pieces` end. The search stops once the
/// layout has ended `max_walks`, or when the `budget` is spent.
fn leading_pair(
    text: &str,
    pieces: &[Piece],
    max_walks: usize,
    budget: &mut usize,
) -> Option<(usize, usize)> {
    let mut sums = Sums { pose: START, previous: 0, turns: 0, area: 0 };
    // Where the walker is after each piece.
    let mut places = Vec::new();
    let mut walks = 0;
    let mut letters = 0;
    let mut checked = 0;
    for (end, piece) in (1..).zip(pieces) {
        let word = piece.span.of(text);
        if walks == max_walks || *budget == 0 || (end == 1 && !word.starts_with(['W', 'w'])) {
            break;
        }
        for letter in word.bytes().filter(u8::is_ascii).map(|byte| byte.to_ascii_uppercase()) {
            sums.add(letter);
        }
        let Point { x, y } = sums.pose.at - START.at;
        places.push(Point::new(x, y));
        walks += usize::from(piece.ends_walk);
        letters += word.len();
        *budget = budget.saturating_sub(word.len());
        let is_closed = sums.turns == 0 && sums.area == i64::from(x) * i64::from(y) / 2;
        if !piece.ends_line || !is_closed || checked > PASSES_FOR_ENDS * letters {
            continue;
        }
        checked += end;
        for split in (1..end).filter(|&split| places[split - 1] == Point::new(x / 2, y / 2)) {
            let pair = [&pieces[..split], &pieces[split..end]];
            checked += letters;
            if checked <= PASSES_FOR_SPLITS * letters
                && pair.into_iter().all(is_one_walk)
                && is_valid(text, pair)
            {
                // A line that is a case in itself is no piece of another.
                let is_a_case = |line: &[Piece]| line.len() == 2 && is_valid(text, [&line[..1], &line[1..]]);
                let mut lines = pieces[..end].split_inclusive(|piece| piece.ends_line);
                return (end == 2 || !lines.any(is_a_case)).then_some((split, end));
            }
        }
    }
    None
}

fn is_valid(text: &str, pair: [&[Piece]; 2]) -> bool {
    let [first, second] = pair.map(|pieces| joined(text, spans(pieces)));
    valid_maze([&first, &second], MAX_ROOMS).is_some()
}

/// Punctuation inside a walk is a typo, unless it stands between single letters.
fn is_one_walk(pieces: &[Piece]) -> bool {
    pieces.iter().all(|piece| piece.span.end - piece.span.start == 1)
        || !pieces[1..].iter().any(|piece| piece.follows_punctuation)
}
