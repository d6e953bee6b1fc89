//! From a line to a symbol for each tile.

use crate::Fault;
use crate::maze::formats::read::lines::{TextLine, is_punctuation};
use crate::words::quoted;

/// How the tiles of a row are set apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// Each is a number.
    Numbers,
    /// Each is a spreadsheet's cell, and an empty one is floor.
    Cells(u8),
    Characters,
}

impl Spacing {
    pub fn of(rows: &[&TextLine]) -> Self {
        let sample = || rows.iter().take(50).flat_map(|row| row.words());
        let numbers = || sample().filter(|word| word.len() < 24 && word.iter().any(u8::is_ascii_digit));
        let counts = || rows.iter().take(50).map(|row| row.words().count());
        let (least, most) = (counts().min().unwrap_or(0), counts().max().unwrap_or(0));
        let has_two_digits = || numbers().any(|word| Some(word[0]) != numbers().next().map(|first| first[0]));
        let is_short = |word: &&[u8]| word.len() <= 2 || word.contains(&b'.');
        if least >= 2
            && most >= 3
            && 2 * numbers().filter(is_short).count() > sample().count()
            && most - least <= 1 + most / 8
            && has_two_digits()
        {
            return Self::Numbers;
        }
        let parts = |separator: &u8| {
            rows.iter()
                .take(if *separator == b'\t' { 1 } else { 3 })
                .any(|row| row.content().contains(separator))
        };
        b",;\t".iter().copied().find(parts).map_or(Self::Characters, Self::Cells)
    }

    /// A symbol for each tile of `row`, without the spaces at its end.
    pub fn split(self, row: &TextLine) -> Result<Vec<u8>, Fault> {
        let symbol = |cell: &[u8]| cell.iter().copied().find(|&byte| !is_punctuation(byte)).unwrap_or(b' ');
        let mut symbols: Vec<u8> = match self {
            Self::Numbers => row.words().map(|word| number(word, row)).collect::<Result<_, _>>()?,
            Self::Cells(separator) => row.bytes.split(|&byte| byte == separator).map(symbol).collect(),
            Self::Characters => row.expanded().chunks(1).map(symbol).collect(),
        };
        symbols.truncate(symbols.trim_ascii_end().len());
        Ok(symbols)
    }

    /// How `row` spells `symbol`, in quotes.
    pub fn name(self, row: &TextLine, symbol: u8) -> Option<String> {
        if self != Self::Numbers {
            return Some(row.find(|byte| byte == symbol)?.1);
        }
        let word = row.words().find(|word| number(word, row).is_ok_and(|it| it == symbol))?;
        str::from_utf8(word).ok().map(quoted)
    }
}

/// The symbol for a word among numbers. `1.0` and `1.000e+00` are `1`.
fn number(word: &[u8], row: &TextLine) -> Result<u8, Fault> {
    if let [symbol] = word {
        return Ok(*symbol);
    }
    let text = str::from_utf8(word).unwrap_or_default();
    let text = text.strip_suffix("e+00").or(text.strip_suffix("E+00")).unwrap_or(text);
    let whole = text.split_once('.').filter(|(_, decimals)| decimals.bytes().all(|digit| digit == b'0'));
    match whole.map_or(text, |(whole, _)| whole).parse::<i64>() {
        Ok(digit @ 0..=9) => Ok(b'0' + digit as u8),
        Ok(other) => Ok(0x90 + other.rem_euclid(109) as u8),
        Err(_) => {
            let stray = word.iter().find(|byte| !byte.is_ascii_digit()).unwrap_or(&word[0]);
            row.refuse(|byte| byte == *stray, "0, 1 or a mark (S, E, G)").map(|()| *stray)
        }
    }
}
