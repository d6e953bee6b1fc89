//! A board in words and figures: the bar under its canvas, and its card in the panel.

use serde::Serialize;
use tsify::Tsify;

use super::BombEvent;
use super::board::{Board, SurveyState};
use super::histogram::{Bar, SurveySummary};
use super::snapshot::{Snapshot, shade};
use crate::app::colour::css;
use crate::app::event::Event;
use crate::app::widgets::{Action, StatusLine, Tone};
use crate::bomb::{Game, Hint, Outcome};
use crate::link::Mode;
use crate::words::{counted, grouped};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub title: &'static str,
    /// The score in a few words, for beside the canvas: the card itself may be out of view.
    pub score: String,
    pub actions: Vec<Action>,
    /// From 0 to 1, while a survey is unfinished.
    pub progress: Option<f64>,
    /// Each a name and a value.
    pub figures: Vec<(&'static str, String)>,
    pub status: StatusLine,
    /// What the words on the card mean.
    pub glossary: String,
    pub log: Vec<LogRow>,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LogRow {
    /// The jump's number, its hint, the windows still possible, and where it went.
    pub cells: [String; 4],
    pub is_current: bool,
    pub is_blamed: bool,
    /// The colour of the windows that the hint ruled out, once the game is over.
    pub shade: Option<String>,
    pub debug: String,
}

fn action(label: &str, event: BombEvent) -> Action {
    Action::new(label, Event::Bomb(event))
}

impl Board {
    pub fn card(&self, shows_possible: bool) -> Card {
        let title = match self.setup.mode {
            Mode::Watch | Mode::Survey => self.setup.strategy.name(),
            Mode::Play | Mode::Hard => "Your game",
            Mode::Replay => "Your solver",
        };
        let mut card = match (&self.summary, self.setup.mode) {
            (None, Mode::Survey) => self.survey_card(&SurveySummary::default()),
            (Some(summary), _) => self.survey_card(summary),
            (None, _) => self.game_card(shows_possible),
        };
        card.score = [self.name(), card.score].concat();
        Card { title, ..card }
    }

    fn is_compared(&self) -> bool {
        self.setup.versus.is_some() && matches!(self.setup.mode, Mode::Watch | Mode::Survey)
    }

    /// Set while it is one of two.
    fn name(&self) -> String {
        if self.is_compared() { format!("{}: ", self.setup.strategy.name()) } else { String::new() }
    }

    fn game_card(&self, shows_possible: bool) -> Card {
        let (game, jumps) = (self.setup.game, self.snapshot.as_ref().map_or(0, |snapshot| snapshot.jumps));
        let result = self.result.as_ref().filter(|_| jumps == self.jumps());
        // How long cut takes tells much about where the bomb is, so it waits for the end.
        let cut_jumps =
            result.and_then(|result| result.cut_jumps).map_or("?".into(), |cut_jumps| cut_jumps.to_string());
        let standard = game.par().map_or(("cut takes", cut_jumps), |par| ("Par", par.to_string()));
        let needed = result.and_then(|result| result.needed);
        let raise = needed.map(|limit| action("Raise the limit and watch", BombEvent::SetLimit(limit)));
        let again = self.setup.mode.is_played().then(|| action("Again", BombEvent::PlayAgain));
        let hint = self.snapshot.as_ref().and_then(|snapshot| snapshot.hint);
        Card {
            score: self.score(jumps, result.map(|result| result.outcome)),
            actions: raise.into_iter().chain(again).collect(),
            figures: vec![("Jumps", grouped(jumps as u64)), ("Limit", grouped(game.limit.into())), standard],
            status: if jumps == self.jumps() { self.verdict() } else { StatusLine::default() },
            glossary: glossary(game, hint),
            log: self
                .snapshot
                .as_ref()
                .map(|snapshot| self.log_rows(snapshot, shows_possible))
                .unwrap_or_default(),
            ..Card::default()
        }
    }

    fn score(&self, jumps: usize, outcome: Option<Outcome>) -> String {
        let (game, jumps) = (self.setup.game, counted(jumps as u64, "jump"));
        let par = game.par().map(|par| format!(" · par\u{a0}{par}")).unwrap_or_default();
        match (outcome, self.is_compared()) {
            (None, true) => jumps,
            (Some(Outcome::Found), true) => format!("{jumps} · found"),
            (Some(_), true) => format!("{jumps} · lost"),
            (None, false) => format!("{jumps}{par} · limit\u{a0}{}", grouped(game.limit.into())),
            (Some(Outcome::Found), false) => format!("Found in {jumps}{par}"),
            (Some(_), false) => format!("Lost after {jumps}{par}"),
        }
    }

    fn verdict(&self) -> StatusLine {
        let judged = self.remarks.as_ref().map(|it| it.sentences.join("\n")).filter(|text| !text.is_empty());
        let is_won = self.result.as_ref().is_some_and(|result| result.outcome == Outcome::Found);
        let text = judged.or_else(|| Some(self.result.as_ref()?.text.clone())).unwrap_or_default();
        StatusLine::new(if is_won { Tone::Good } else { Tone::Bad }, text)
    }

    fn log_rows(&self, snapshot: &Snapshot, shows_possible: bool) -> Vec<LogRow> {
        let remarks = self.remarks.as_deref();
        let blamed =
            remarks.and_then(|it| it.blamed_jump).or(self.result.as_ref().and_then(|it| it.par_lost_at));
        let is_shaded = shows_possible && snapshot.outcome.is_some();
        let rows = snapshot.log.iter().map(|line| LogRow {
            cells: [
                grouped(line.number as u64),
                line.hint.to_string(),
                if shows_possible { grouped(line.possible) } else { "?".into() },
                line.jump.map_or("…".into(), |to| to.to_string()),
            ],
            is_current: line.number == snapshot.jumps + 1,
            is_blamed: Some(line.number) == blamed && snapshot.jumps == self.jumps(),
            shade: is_shaded.then(|| css(shade(line.number - 1, snapshot.jumps))),
            debug: remarks
                .and_then(|it| it.debug.get(line.number - 1))
                .map(|it| it.join("\n"))
                .unwrap_or_default(),
        });
        rows.collect()
    }

    fn survey_card(&self, summary: &SurveySummary) -> Card {
        let game = self.setup.game;
        let mut status = summary.verdict(game, self.setup.mode == Mode::Replay);
        let mut score = match summary.worst {
            0 => "None found".into(),
            worst => format!("Worst\u{a0}{} · mean\u{a0}{:.2}", grouped(worst.into()), summary.mean),
        };
        if summary.over_limit > 0 {
            score += &format!(" · {}\u{a0}lost", grouped(summary.over_limit));
        }
        // This button comes first, so that it stays the same one when the other goes.
        let mut actions =
            Vec::from_iter(summary.worst_bomb.map(|it| action("Play the worst", BombEvent::HideBomb(it))));
        match self.survey {
            SurveyState::Idle => {}
            SurveyState::Running => actions.push(action("Cancel the survey", BombEvent::PauseSurvey)),
            SurveyState::Paused => {
                actions.push(action("Go on", BombEvent::ResumeSurvey));
                status.text.insert_str(0, "The survey was cancelled. ");
                score = format!("Cancelled at {:.0}%", 100.0 * summary.progress());
            }
        }
        let figures = [
            Some(("Worst", grouped(summary.worst.into()))),
            Some(("Mean", format!("{:.4}", summary.mean))),
            game.par().map(|par| ("Par", par.to_string())),
            Some(("Over limit", grouped(summary.over_limit))),
        ];
        Card {
            score,
            actions,
            progress: (self.survey == SurveyState::Running).then(|| summary.progress()),
            figures: figures.into_iter().flatten().collect(),
            status,
            glossary: par_explained(game).unwrap_or_default(),
            bars: summary.bars.clone(),
            ..Card::default()
        }
    }

    /// The last jump and what came of it, for a screen reader.
    pub fn narrate(&self, shows_possible: bool) -> Option<String> {
        self.is_shown.then_some(())?;
        let Some((trace, snapshot)) = self.search() else {
            return Some(format!("{}Start at {}.", self.name(), self.setup.game.start));
        };
        let (jumps, window) = (snapshot.jumps, trace.position(snapshot.jumps));
        let place =
            if jumps == 0 { format!("Start at {window}.") } else { format!("Jump {jumps} to {window}.") };
        let news = match snapshot.log.last().filter(|line| line.number > jumps) {
            Some(next) if shows_possible => {
                format!("Hint {}, {} possible.", next.hint, grouped(next.possible))
            }
            Some(next) => format!("Hint {}.", next.hint),
            None => self.verdict().text,
        };
        Some(format!("{}{place} {news}", self.name()))
    }
}

fn par_explained(game: Game) -> Option<String> {
    let par = game.par()?;
    let meaning = format!("Par is {par}, the fewest jumps that are sure to be enough");
    if par < 2 {
        return Some(format!("{meaning}."));
    }
    let (farthest, reach) = (grouped(game.farthest().into()), counted((1 << (par - 1)) - 1, "window"));
    let fewer = counted((par - 1).into(), "jump");
    Some(format!("{meaning}: the bomb may be {farthest} windows away, and {fewer} can settle only {reach}."))
}

fn glossary(game: Game, hint: Option<Hint>) -> String {
    par_explained(game).unwrap_or_else(|| {
        let meaning = match hint {
            Some(Hint::Warmer) => "WARMER: the bomb is nearer to this window than to the last. ",
            Some(Hint::Colder) => "COLDER: the bomb is nearer to the last window than to this. ",
            Some(Hint::Same) => "SAME: the bomb is as far from this window as from the last. ",
            _ => "UNKNOWN: before the first jump, there is nothing to compare with. ",
        };
        format!("{meaning}No par is known for these hints, so the end of the game tells what our best strategy, cut, takes.")
    })
}
