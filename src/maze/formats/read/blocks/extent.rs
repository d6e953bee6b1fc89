//! Which lines make up a grid.

use std::ops::Range;

use crate::maze::formats::read::lines::{TextLine, is_punctuation};
use crate::maze::formats::read::runs;

pub fn find(lines: &[TextLine], is_free: &[bool]) -> Vec<Range<usize>> {
    let is_prose: Vec<bool> = lines.iter().map(TextLine::is_prose).collect();
    let in_banner = banners(lines, &is_prose);
    let is_row = |index: usize| {
        // Marks and labels can make a word in a row, which is still mostly like one beside it.
        let bytes = &lines[index].bytes;
        let is_like = |other: usize| {
            lines.get(other).filter(|_| !is_prose[other]).is_some_and(|other| {
                let has = |symbol: &&u8| other.bytes[..other.bytes.len().min(200)].contains(symbol);
                other.bytes.len() == bytes.len() && 2 * bytes.iter().filter(has).count() > bytes.len()
            })
        };
        is_free[index]
            && !in_banner[index]
            && (!is_prose[index] || is_like(index.wrapping_sub(1)) || is_like(index + 1))
    };
    let runs = runs::runs(lines, is_row).into_iter().flat_map(|run| between_rules(lines, run));
    let runs = runs.map(|run| trim(lines, run)).collect();
    let joined = runs::join(lines, runs, |above, blank, below| {
        let is_double_spaced = below.len() == 1 && above.iter().rev().nth(1).is_none_or(TextLine::is_blank);
        match (above.len() % 2, below.len() % 2) {
            (1, 1) => (is_double_spaced && blank.len() == 1) || runs::is_corridor(above, blank, below),
            _ => below.iter().take(2).any(|line| line.content().len() == above[0].content().len()),
        }
    });
    joined.into_iter().map(|run| trim(lines, run)).collect()
}

/// How many rows of nothing but floor follow `run`: lines of spaces as wide as a grid with no south wall.
pub fn open_rows_below(lines: &[TextLine], run: &Range<usize>) -> usize {
    let width = lines[run.clone()].iter().map(|line| line.bytes.len()).max().unwrap_or(0);
    let is_open = lines[run.end - 1].source.contains("  ");
    let is_floor = |line: &&TextLine| line.bytes.is_empty() && line.source.len() >= width;
    lines[run.end..].iter().take_while(|line| is_open && is_floor(line)).count()
}

/// The parts of `run` between its rules: inner lines of one symbol, such as `=`, that no grid uses.
fn between_rules(lines: &[TextLine], run: Range<usize>) -> Vec<Range<usize>> {
    let rows = &lines[run.clone()];
    let is_all = |line: &TextLine, symbol: u8| line.content().iter().all(|&other| other == symbol);
    let is_foreign = |&symbol: &u8| {
        !is_all(&rows[0], symbol)
            && rows.iter().all(|row| is_all(row, symbol) || !row.bytes.contains(&symbol))
    };
    let rules: Vec<u8> = b"-=~_".iter().copied().filter(is_foreign).collect();
    let parts = runs::runs(rows, |index| !rules.iter().any(|&symbol| is_all(&rows[index], symbol)));
    parts.into_iter().map(|part| run.start + part.start..run.start + part.end).collect()
}

/// Which lines belong to a title in a frame.
fn banners(lines: &[TextLine], is_prose: &[bool]) -> Vec<bool> {
    let mut banners = vec![false; lines.len()];
    let (mut top, mut has_title) = (None, false);
    for (index, line) in lines.iter().enumerate() {
        match line.content() {
            [first, inside @ .., last] if first == last && b"#%*".contains(first) => {
                if inside.iter().all(|byte| byte == first) {
                    if let Some(top) = top.filter(|_| has_title) {
                        banners[top..=index].fill(true);
                    }
                    (top, has_title) = ((!banners[index]).then_some(index), false);
                } else if is_prose[index] {
                    has_title = true;
                } else if inside.contains(first) {
                    top = None;
                }
            }
            _ => top = None,
        }
    }
    banners
}

/// Takes from both ends of `run` the lines that are unlike its middle: sizes, places and rulers.
fn trim(lines: &[TextLine], run: Range<usize>) -> Range<usize> {
    let rows: Vec<usize> = run.clone().filter(|&index| !lines[index].is_blank()).collect();
    if rows.len() <= 3 {
        return run;
    }
    let middle = || rows[rows.len() / 4..rows.len() - rows.len() / 4].iter().map(|&index| &lines[index]);
    let mut is_known = [false; 256];
    middle().flat_map(TextLine::content).for_each(|&symbol| is_known[usize::from(symbol)] = true);
    let width = middle().map(|line| line.content().len()).max().unwrap_or(0);
    let (words, has_digits) = (
        lines[rows[rows.len() / 2]].words().count(),
        (b'0'..=b'9').filter(|&it| is_known[usize::from(it)]).count(),
    );
    let fits = |&index: &usize| {
        let (line, content) = (&lines[index], lines[index].content());
        let symbols = content.iter().filter(|&&symbol| !is_punctuation(symbol));
        let (known, all) =
            (symbols.clone().filter(|&&it| is_known[usize::from(it)]).count(), symbols.count());
        let is_as_wide = content.len().abs_diff(width) <= 2;
        match line.words().count() {
            count if line.is_numbers() && has_digits > 1 && words > 2 => {
                count > 2 && (words - 1..=words).contains(&count)
            }
            count if line.is_numbers() && has_digits > 1 => {
                count == 1 && content.len() > 2 && content.len().abs_diff(width) <= 1
            }
            _ if known == all => content.len() > 2 && (is_as_wide || !line.is_numbers()),
            _ if is_as_wide && content.iter().all(|&symbol| symbol == b'#') => true,
            _ => {
                let fills_row =
                    content.len() == width || middle().any(|row| row.bytes.len() == line.bytes.len());
                // One new symbol in a row of known ones is a mark.
                let has_mark = all == known + 1
                    && line.bytes.len() <= width + 2
                    && line
                        .words()
                        .all(|word| word.len() == 1 || word.iter().all(|&it| is_known[usize::from(it)]));
                (is_as_wide && 2 * known > all)
                    || ((fills_row || has_mark) && known > 0 && !line.is_numbers())
            }
        }
    };
    match (rows.iter().find(|index| fits(index)), rows.iter().rfind(|index| fits(index))) {
        (Some(&first), Some(&last)) => first..last + 1,
        _ => run,
    }
}
