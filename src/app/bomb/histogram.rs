//! A survey as the panel shows it. The histogram is also the heat map's legend.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::heat::{colour, pivot};
use crate::Point;
use crate::app::colour::css;
use crate::app::widgets::{StatusLine, Tone};
use crate::bomb::{Game, Probe, Survey};
use crate::words::{counted, grouped};

#[derive(Default, Serialize, Deserialize)]
pub struct SurveySummary {
    bombs: u64,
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

    /// The user's own solver is stopped at the limit, so nothing is known of what it would find later.
    pub fn verdict(&self, game: Game, is_own_solver: bool) -> StatusLine {
        let sample = if self.is_sample { "a sample of " } else { "" };
        let so_far =
            if self.is_done() { String::new() } else { format!(" so far, of {}", grouped(self.total)) };
        let scope = format!("{sample}{}{so_far}", counted(self.bombs, "bomb"));
        if self.bombs == 0 {
            return StatusLine::default();
        }
        if self.over_limit == 0 {
            let text =
                format!("It finds each of {scope}, within the limit of {}.", grouped(game.limit.into()));
            return StatusLine::new(if self.is_done() { Tone::Good } else { Tone::Plain }, text);
        }
        let mut text = format!("It loses {} of {scope}; losses are hatched.", grouped(self.over_limit));
        if self.never_found > 0 && !is_own_solver {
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
    let (mut bars, mut first): (Vec<Bar>, _) = (Vec::new(), 0);
    for (jumps, &bombs) in (0..).zip(&survey.histogram).filter(|&(_, &bombs)| bombs > 0) {
        let next = bar(jumps, bombs, jumps.to_string());
        match bars
            .last_mut()
            .filter(|last| last.colour == next.colour && last.is_over_limit == next.is_over_limit)
        {
            Some(last) => (last.bombs, last.label) = (last.bombs + next.bombs, format!("{first}–{jumps}")),
            None => {
                first = jumps;
                bars.push(next);
            }
        }
    }
    bars.extend((survey.never_found > 0).then(|| bar(Probe::NEVER, survey.never_found, "not found".into())));
    bars
}
