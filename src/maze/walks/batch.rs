//! A file of cases in walks.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::captions::Captions;
use super::pairs::{self, ByteRange, Pairs};
use super::rows::{self, Row};
use super::word::{Word, is_skipped};
use super::wrapped;
use crate::maze::{Maze, text};
use crate::words::{counted, grouped};
use crate::{Fault, FaultKind};

/// Where the cases are in a text, which each method is given again.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pairs: Pairs,
    /// The runs of lines that have walks on them.
    pub lines: Vec<RangeInclusive<usize>>,
    /// The letters on those lines, and those of them that can be nothing but walks.
    pub letters: usize,
    pub sure_letters: usize,
    /// A count that disagrees with the file, or that there are no walks.
    pub fault: Option<Fault>,
    /// Only faults need these: where each line starts, and whether a byte is a column.
    line_starts: OnceLock<(Vec<u32>, bool)>,
}

impl Batch {
    /// Finds the cases in Code Jam's input, or in whatever people have made of it. `text` is
    /// normalised, and shorter than 4 GB. The search may stop once it has more than `max_cases`.
    pub fn find(text: &str, max_cases: usize) -> Self {
        let mut batch = Self::default();
        let mut numbers = Vec::new();
        let mut captions = Captions::default();
        // A plain row has just two words. While all are plain, each is a case, and they can be counted.
        let mut plain_rows = 0;
        let mut all_plain = true;
        let mut all_whole = true;
        let rows = rows::scan(text, &mut numbers, &mut captions).take_while(|row| {
            batch.tally(row);
            all_plain &= row.words.len() == 2;
            all_whole &= row.words.iter().all(Word::is_whole);
            plain_rows += usize::from(all_plain);
            plain_rows <= max_cases.saturating_add(1)
        });
        batch.pairs = pairs::by_lines(rows);
        if !all_plain
            && (!all_whole || batch.check_count(&numbers).is_err())
            && let Some(pairs) =
                wrapped::join(text, rows::scan(text, &mut Vec::new(), &mut Captions::default()))
        {
            batch.pairs = pairs;
        }
        batch.fault = batch.check_count(&numbers).err();
        for index in 0..batch.len() {
            if let [[first, ..], [.., last]] = batch.pairs.get(index)
                && captions.are_reversed(first.start as usize, last.start as usize)
            {
                batch.pairs.swap(index);
            }
        }
        batch.pairs.shrink_to_fit();
        batch
    }

    fn tally(&mut self, row: &Row) {
        if row.is_mention {
            return;
        }
        let line = row.words[0].line;
        match self.lines.last_mut() {
            Some(run) if run.end() + 1 == line || row.follows_row => *run = *run.start()..=line,
            _ => self.lines.push(line..=line),
        }
        let letters: usize = row.words.iter().map(|word| word.text.len()).sum();
        self.letters += letters;
        if row.is_sure() {
            self.sure_letters += letters;
        }
    }

    /// `numbers` are those that stand alone, with their lines.
    fn check_count(&self, numbers: &[(u64, usize)]) -> Result<(), Fault> {
        if self.len() == 0 {
            let sentence = "There are no walks here: a case is two words of W, L and R, such as \"WW WW\".";
            return Err(Fault::new(FaultKind::Missing, sentence));
        }
        let first = self.lines.first().map_or(0, |run| *run.start());
        let last = self.lines.last().map_or(0, |run| *run.start());
        let held = self.len() as u64;
        let mut numbers = &numbers[..numbers.partition_point(|&(_, line)| line < last)];
        // 1, 2, 3 above the cases are labels.
        let (others, labels) = numbers.split_at(numbers.len().saturating_sub(self.len()));
        if labels.iter().map(|&(number, _)| number).eq(1..=held) && (held > 1 || !others.is_empty()) {
            numbers = others;
        }
        let (above, between) = numbers.split_at(numbers.partition_point(|&(_, line)| line < first));
        let Some(&(count, line)) = above.last() else { return Ok(()) };
        // Files that were joined have a count each.
        if count == held || between.iter().fold(count, |sum, &(more, _)| sum.saturating_add(more)) == held {
            return Ok(());
        }
        let sentence =
            format!("The count says {}, but the file holds {}.", grouped(count), counted(held, "case"));
        Err(Fault::new(FaultKind::Contradiction, sentence).on_line(line))
    }

    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// The walks of a case as they were written, typos and all, less whitespace. A missing one is empty.
    pub fn walks<'a>(&self, text: &'a str, index: usize) -> [Cow<'a, str>; 2] {
        self.pairs.get(index).map(|pieces| match pieces {
            [piece] if super::word::leading_letters(piece.of(text).as_bytes()) == piece.of(text).len() => {
                piece.of(text).into()
            }
            _ => pairs::joined(text, pieces.iter().copied()).into(),
        })
    }

    /// The maze of a case, or a fault with its case, line and column.
    pub fn rebuild(&self, text: &str, index: usize, max_rooms: u64) -> Result<Maze, Fault> {
        let pieces = self.pairs.get(index);
        if let [[first], [second]] = pieces
            && let Some(maze) = super::valid_maze([first.of(text), second.of(text)], max_rooms)
        {
            return Ok(maze);
        }
        let [first, second] = self.walks(text, index);
        super::rebuild([&first, &second], max_rooms).map_err(|mut fault| {
            let (walk, letter) = fault.place.letter.unwrap_or_default();
            let mut offsets = pieces[walk].iter().flat_map(|piece| {
                let letters = piece.of(text).char_indices().filter(|&(_, c)| !is_skipped(c));
                letters.map(|(at, _)| piece.start as usize + at)
            });
            // A missing walk is placed just after the first.
            let after_first = pieces[0].last().map_or(0, |&ByteRange { end, .. }| end as usize);
            let (line, column) = self.locate(text, offsets.nth(letter).unwrap_or(after_first));
            fault.place.case = Some(index + 1);
            fault.place.column = Some(column);
            fault.on_line(line)
        })
    }

    /// The line on which a case starts.
    pub fn line(&self, text: &str, index: usize) -> usize {
        self.locate(text, self.pairs.get(index)[0][0].start as usize).0
    }

    /// The line and the column of a byte, both from 1.
    fn locate(&self, text: &str, offset: usize) -> (usize, usize) {
        let (starts, is_ascii) = (self.line_starts)
            .get_or_init(|| (text::lines(text).map(|(start, _)| start as u32).collect(), text.is_ascii()));
        let line = starts.partition_point(|&start| start as usize <= offset);
        let before = &text[starts[line - 1] as usize..offset];
        (line, 1 + if *is_ascii { before.len() } else { before.chars().count() })
    }
}
