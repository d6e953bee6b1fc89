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
use crate::maze::MAX_ROOMS;

/// Nobody wraps lines narrower than this.
const LEAST_WIDTH: usize = 16;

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
    let (pieces, mut is_wrapped) = pieces(rows);
    // Each search is charged by the letter, which keeps the time linear. Unbounded ones use `spare`.
    let (mut budget, mut spare) = (16 * text.len(), 8 * text.len());
    let (mut rest, mut pairs) = (&pieces[..], Pairs::default());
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

/// The words of `rows`, and whether most lines end in one column, some of them in mid-walk.
fn pieces<'a>(rows: impl Iterator<Item = Row<'a>>) -> (Vec<Piece>, bool) {
    let (mut pieces, mut widths, mut broken_lines) = (Vec::new(), Vec::new(), 0);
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
    (pieces, broken_lines > 0 && 2 * full.len() > widths.len())
}

/// Where the two walks of a valid pair at the start of `pieces` end. The search stops once the
/// layout has ended `max_walks`, or when the `budget` is spent.
fn leading_pair(
    text: &str,
    pieces: &[Piece],
    max_walks: usize,
    budget: &mut usize,
) -> Option<(usize, usize)> {
    let (mut pose, mut previous, mut turns, mut area) = (START, 0, 0_i64, 0_i64);
    let (mut places, mut walks, mut letters, mut checked) = (Vec::new(), 0, 0, 0);
    for (end, piece) in (1..).zip(pieces) {
        let word = piece.span.of(text);
        if walks == max_walks || *budget == 0 || (end == 1 && !word.starts_with(['W', 'w'])) {
            break;
        }
        for letter in word.bytes().filter(u8::is_ascii).map(|byte| byte.to_ascii_uppercase()) {
            let next = pose.after(letter);
            turns += i64::from(quarter_turns(previous, letter));
            area = area.wrapping_add(i64::from(pose.at.x) * i64::from(next.at.y - pose.at.y));
            (pose, previous) = (next, letter);
        }
        let Point { x, y } = pose.at - START.at;
        places.push(Point::new(x, y));
        (walks, letters) = (walks + usize::from(piece.ends_walk), letters + word.len());
        *budget = budget.saturating_sub(word.len());
        if !piece.ends_line || turns != 0 || area != i64::from(x) * i64::from(y) / 2 || checked > 16 * letters
        {
            continue;
        }
        checked += end;
        for split in (1..end).filter(|&split| places[split - 1] == Point::new(x / 2, y / 2)) {
            let pair = [&pieces[..split], &pieces[split..end]];
            checked += letters;
            if checked <= 32 * letters && pair.into_iter().all(is_one_walk) && is_valid(text, pair) {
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
