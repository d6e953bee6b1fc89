//! For each line, how many of the games that ran it were lost.
//!
//! The suspects are chosen by spectrum-based fault localisation, with the Ochiai coefficient: a
//! statement scores high if most lost games ran it, and most games that ran it were lost.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::words::{counted, grouped};

#[derive(Default)]
pub struct Coverage {
    /// For each statement: its line, the games that ran it, and those of them that were lost.
    statements: Vec<(u32, u32, u32)>,
    games: u32,
    lost: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LineLosses {
    pub line: u32,
    pub label: String,
    pub title: String,
    /// From 0 to 1. It is 0 for a line that every game runs, which tells nothing.
    pub share: f32,
    pub is_suspect: bool,
}

impl Coverage {
    /// `ran` indexes `lines`, which has the line of each statement.
    pub fn record(&mut self, lines: &[u32], ran: &[usize], is_lost: bool) {
        if self.statements.is_empty() {
            self.statements = lines.iter().map(|&line| (line, 0, 0)).collect();
        }
        (self.games, self.lost) = (self.games + 1, self.lost + u32::from(is_lost));
        for &statement in ran {
            if let Some((_, games, lost)) = self.statements.get_mut(statement) {
                (*games, *lost) = (*games + 1, *lost + u32::from(is_lost));
            }
        }
    }

    /// Nothing unless some games were won and some lost. A line with branches, as in `if (a) b;`, counts
    /// as the most suspect of them.
    pub fn by_line(&self) -> Vec<LineLosses> {
        if self.lost == 0 || self.lost == self.games {
            return Vec::new();
        }
        // In the same order as Ochiai's lost / √(games · all lost).
        let score = |(games, lost): (u32, u32)| f64::from(lost).powi(2) / f64::from(games.max(1));
        let mut statements: BTreeMap<u32, Vec<_>> = BTreeMap::new();
        for &(line, games, lost) in &self.statements {
            statements.entry(line).or_default().push((games, lost));
        }
        let choose = |(line, all): (u32, Vec<(u32, u32)>)| {
            let most = all.iter().copied().max()?;
            let branches = all.into_iter().filter(|&counts| counts != most);
            Some((line, branches.max_by(|&one, &other| score(one).total_cmp(&score(other))).unwrap_or(most)))
        };
        let lines: BTreeMap<_, _> = statements.into_iter().filter_map(choose).collect();
        let highest = lines.values().copied().map(score).fold(0.0, f64::max);
        // What every game runs tells nothing.
        let stands_out = highest > score((self.games, self.lost));
        let describe = |(line, (games, lost)): (u32, (u32, u32))| LineLosses {
            line,
            label: format!("{lost}/{games}"),
            title: format!(
                "{} of the {} that ran it lost",
                grouped(lost.into()),
                counted(games.into(), "game")
            ),
            share: if games == self.games { 0.0 } else { lost as f32 / games.max(1) as f32 },
            is_suspect: stands_out && score((games, lost)) == highest,
        };
        lines.into_iter().map(describe).collect()
    }
}
