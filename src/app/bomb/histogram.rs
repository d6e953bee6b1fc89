//! A survey as the panel shows it. The histogram is also the heat map's legend.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::heat::{colour, pivot};
use crate::Point;
use crate::app::colour::css;
use crate::app::widgets::{StatusLine, Tone};
use crate::bomb::{Game, Probe, Survey};
use crate::link::Mode;
use crate::words::{counted, grouped};

#[derive(Default, Serialize, Deserialize)]
pub struct SurveySummary {
    /// The bombs that it has counted so far.
    pub bombs: u64,
    /// The bombs that it will have counted once it is done.
    total: u64,
    is_sample: bool,
    pub worst: u32,
    pub worst_bomb: Option<Point>,
    pub mean: f64,
    pub over_limit: u64,
    never_found: u64,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Bar {
    label: String,
    bombs: f64,
    colour: String,
    is_over_limit: bool,
}

impl SurveySummary {
    pub fn of(survey: &Survey, game: Game, total: u64) -> Self {
        Self {
            bombs: survey.bombs(),
            total,
            is_sample: survey.is_sample,
            worst: survey.worst(),
            worst_bomb: survey.worst_bomb,
            mean: survey.mean(),
            over_limit: survey.over(game.limit),
            never_found: survey.never_found,
            bars: bars(survey, game),
        }
    }

    pub fn is_done(&self) -> bool {
        self.bombs >= self.total
    }

    pub fn progress(&self) -> f64 {
        self.bombs as f64 / self.total.max(1) as f64
    }

    /// Its main figures in a few words.
    pub fn score(&self) -> String {
        let mut score = match self.worst {
            0 => "None found".into(),
            worst => format!("Worst\u{a0}{} · mean\u{a0}{:.2}", grouped(worst.into()), self.mean),
        };
        if self.over_limit > 0 {
            score += &format!(" · {}\u{a0}lost", grouped(self.over_limit));
        }
        score
    }

    pub fn verdict(&self, game: Game, mode: Mode) -> StatusLine {
        if self.bombs == 0 {
            return StatusLine::default();
        }
        let mut scope = counted(self.bombs, "bomb");
        if self.is_sample {
            scope.insert_str(0, "a sample of ");
        }
        if !self.is_done() {
            scope += &format!(" so far, of {}", grouped(self.total));
        }
        if self.over_limit == 0 {
            let text =
                format!("It finds each of {scope}, within the limit of {}.", grouped(game.limit.into()));
            return StatusLine::new(if self.is_done() { Tone::Good } else { Tone::Plain }, text);
        }
        let mut text = format!("It loses {} of {scope}; losses are hatched.", grouped(self.over_limit));
        // The user's own solver is stopped at the limit, so nothing is known of what it would find later.
        if self.never_found > 0 && mode != Mode::Replay {
            text += &format!(" It never finds {} of them.", grouped(self.never_found));
        }
        StatusLine::new(Tone::Bad, text)
    }
}

/// One bar for each colour of the map, split where the limit falls.
fn bars(survey: &Survey, game: Game) -> Vec<Bar> {
    let bar = |jumps: u32, bombs: u64, label: String| Bar {
        label,
        bombs: bombs as f64,
        colour: css(colour(jumps, pivot(game))),
        is_over_limit: jumps > game.limit,
    };
    let mut bars: Vec<Bar> = Vec::new();
    // The fewest jumps that the last bar counts.
    let mut first = 0;
    for (jumps, &bombs) in (0..).zip(&survey.histogram) {
        if bombs == 0 {
            continue;
        }
        let next = bar(jumps, bombs, jumps.to_string());
        if let Some(last) = bars.last_mut()
            && last.colour == next.colour
            && last.is_over_limit == next.is_over_limit
        {
            last.bombs += next.bombs;
            last.label = format!("{first}–{jumps}");
        } else {
            first = jumps;
            bars.push(next);
        }
    }
    if survey.never_found > 0 {
        bars.push(bar(Probe::NEVER, survey.never_found, "not found".into()));
    }
    bars
}
