//! A board in words and figures: the bar under its canvas, and its card in the panel.

use serde::Serialize;
use tsify::Tsify;

use super::BombEvent;
use super::board::{Board, SurveyState};
use super::histogram::{Bar, SurveySummary};
use super::log::LogLine;
use super::result::GameResult;
use super::snapshot::{Snapshot, shade};
use crate::app::colour::css;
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

impl Board {
    pub fn card(&self, shows_possible: bool) -> Card {
        let mut card = match &self.summary {
            Some(summary) => self.survey_card(summary),
            None if self.setup.mode == Mode::Survey => self.survey_card(&SurveySummary::default()),
            None => self.game_card(shows_possible),
        };
        card.title = match self.setup.mode {
            Mode::Watch | Mode::Survey => self.setup.strategy.name(),
            Mode::Play | Mode::Hard => "Your game",
            Mode::Replay => "Your solver",
        };
        card.score.insert_str(0, &self.prefix());
        card
    }

    fn is_compared(&self) -> bool {
        self.setup.versus.is_some() && self.setup.mode.has_strategy()
    }

    /// The strategy's name, to put before a sentence about one of two boards.
    fn prefix(&self) -> String {
        if self.is_compared() { format!("{}: ", self.setup.strategy.name()) } else { String::new() }
    }

    fn game_card(&self, shows_possible: bool) -> Card {
        let game = self.setup.game;
        let snapshot = self.snapshot.as_ref();
        let jumps = snapshot.map_or(0, |snapshot| snapshot.jumps);
        let is_at_end = jumps == self.jumps();
        let result = if is_at_end { self.result.as_ref() } else { None };
        Card {
            score: self.score(jumps, result.map(|result| result.outcome)),
            actions: self.game_actions(result),
            figures: vec![
                ("Jumps", grouped(jumps as u64)),
                ("Limit", grouped(game.limit.into())),
                jumps_to_beat(game, result),
            ],
            status: if is_at_end { self.verdict() } else { StatusLine::default() },
            glossary: glossary(game, snapshot.and_then(|snapshot| snapshot.hint)),
            log: snapshot.map(|snapshot| self.log_rows(snapshot, shows_possible)).unwrap_or_default(),
            ..Card::default()
        }
    }

    fn game_actions(&self, result: Option<&GameResult>) -> Vec<Action> {
        let mut actions = Vec::new();
        if let Some(limit) = result.and_then(|result| result.comparison.jumps_with_no_limit) {
            actions.push(BombEvent::RaiseLimitOnce(limit).button("Raise the limit and watch"));
        }
        if self.setup.mode.is_played() {
            actions.push(BombEvent::PlayAgain.button("Again"));
        }
        if let Some(par) = self.unreachable_par() {
            actions.push(BombEvent::SetLimit(par).button(format!("Allow {par} jumps")));
        }
        actions
    }

    fn score(&self, jumps: usize, outcome: Option<Outcome>) -> String {
        let game = self.setup.game;
        let jumps = counted(jumps as u64, "jump");
        if self.is_compared() {
            return match outcome {
                None => jumps,
                Some(Outcome::Found) => format!("{jumps} · found"),
                Some(_) => format!("{jumps} · lost"),
            };
        }
        let par = game.par().map(|par| format!(" · par\u{a0}{par}")).unwrap_or_default();
        match outcome {
            None if self.setup.early_loss.is_some() => format!("Lost before its first jump{par}"),
            None => format!("{jumps}{par} · limit\u{a0}{}", grouped(game.limit.into())),
            Some(Outcome::Found) => format!("Found in {jumps}{par}"),
            Some(_) => format!("Lost after {jumps}{par}"),
        }
    }

    /// The judge's words on a solver's game if it has any, or else the plain result.
    fn verdict(&self) -> StatusLine {
        let text = match (&self.remarks, &self.result) {
            (Some(remarks), _) if !remarks.sentences.is_empty() => remarks.sentences.join("\n"),
            (_, Some(result)) => result.text.clone(),
            _ => String::new(),
        };
        let is_won = self.result.as_ref().is_some_and(|result| result.outcome == Outcome::Found);
        StatusLine::new(if is_won { Tone::Good } else { Tone::Bad }, text)
    }

    fn log_rows(&self, snapshot: &Snapshot, shows_possible: bool) -> Vec<LogRow> {
        let remarks = self.remarks.as_deref();
        let par_lost_at = self.result.as_ref().and_then(|result| result.par_lost_at);
        let blamed = remarks.and_then(|remarks| remarks.blamed_jump).or(par_lost_at);
        let is_at_end = snapshot.jumps == self.jumps();
        let is_shaded = shows_possible && snapshot.outcome.is_some();
        let row = |line: &LogLine| {
            let debug = remarks.and_then(|remarks| remarks.debug.get(line.number - 1));
            LogRow {
                cells: [
                    grouped(line.number as u64),
                    line.hint.to_string(),
                    if shows_possible { grouped(line.possible) } else { "?".into() },
                    line.jump.map_or("…".into(), |to| to.to_string()),
                ],
                is_current: line.number == snapshot.jumps + 1,
                is_blamed: is_at_end && blamed == Some(line.number),
                shade: is_shaded.then(|| css(shade(line.number - 1, snapshot.jumps))),
                debug: debug.map(|lines| lines.join("\n")).unwrap_or_default(),
            }
        };
        snapshot.log.iter().map(row).collect()
    }

    fn survey_card(&self, summary: &SurveySummary) -> Card {
        let game = self.setup.game;
        let mut card = Card {
            score: summary.score(),
            status: summary.verdict(game, self.setup.mode),
            glossary: par_explained(game).unwrap_or_default(),
            bars: summary.bars.clone(),
            ..Card::default()
        };
        card.figures.push(("Worst", grouped(summary.worst.into())));
        card.figures.push(("Mean", format!("{:.4}", summary.mean)));
        if let Some(par) = game.par() {
            card.figures.push(("Par", par.to_string()));
        }
        card.figures.push(("Over limit", grouped(summary.over_limit)));
        // This button comes first, so that it stays the same element when the other goes.
        if let Some(bomb) = summary.worst_bomb {
            card.actions.push(BombEvent::HideBomb(bomb).button("Play the worst"));
        }
        match self.survey {
            SurveyState::Idle => {}
            SurveyState::Running => {
                card.actions.push(BombEvent::PauseSurvey.button("Cancel the survey"));
                card.progress = Some(summary.progress());
            }
            SurveyState::Paused => {
                card.actions.push(BombEvent::ResumeSurvey.button("Go on"));
                card.status.text.insert_str(0, "The survey was cancelled. ");
                card.score = format!("Cancelled at {:.0}%", 100.0 * summary.progress());
            }
        }
        card
    }

    /// The last jump and what came of it, for a screen reader or a figure.
    pub fn narrate(&self, shows_possible: bool) -> String {
        let prefix = self.prefix();
        let Some((trace, snapshot)) = self.search() else {
            return format!("{prefix}Start at {}.", self.setup.game.start);
        };
        let window = trace.position(snapshot.jumps);
        let place = match snapshot.jumps {
            0 => format!("Start at {window}."),
            jump => format!("Jump {jump} to {window}."),
        };
        let result = match trace.hint_after(snapshot.jumps) {
            Some(hint) if shows_possible => {
                format!("Hint {hint}, {} possible.", grouped(snapshot.known.count()))
            }
            Some(hint) => format!("Hint {hint}."),
            None => self.verdict().text,
        };
        format!("{prefix}{place} {result}")
    }
}

/// Par, or where there is none, what `cut` takes. That tells much about the bomb, so it waits for the `result`.
fn jumps_to_beat(game: Game, result: Option<&GameResult>) -> (&'static str, String) {
    if let Some(par) = game.par() {
        return ("Par", par.to_string());
    }
    let cut_jumps = result.and_then(|result| result.comparison.cut_jumps);
    ("cut takes", cut_jumps.map_or("?".into(), |jumps| jumps.to_string()))
}

/// Why par is what it is, in the game's own numbers. None with distance hints.
pub fn par_explained(game: Game) -> Option<String> {
    let par = game.par()?;
    let meaning = format!("Par is {par}, the fewest jumps that are sure to be enough");
    if par < 2 {
        return Some(format!("{meaning}."));
    }
    let farthest = grouped(game.farthest().into());
    let fewer = counted((par - 1).into(), "jump");
    let settled = counted((1 << (par - 1)) - 1, "window");
    Some(format!(
        "{meaning}: the bomb may be {farthest} windows away, and {fewer} can settle only {settled}."
    ))
}

fn glossary(game: Game, hint: Option<Hint>) -> String {
    if let Some(par) = par_explained(game) {
        return par;
    }
    let meaning = match hint {
        Some(Hint::Warmer) => "WARMER: the bomb is nearer to this window than to the last. ",
        Some(Hint::Colder) => "COLDER: the bomb is nearer to the last window than to this. ",
        Some(Hint::Same) => "SAME: the bomb is as far from this window as from the last. ",
        Some(Hint::Unknown) => "UNKNOWN: before the first jump, there is nothing to compare with. ",
        _ => "",
    };
    format!(
        "{meaning}No par is known for these hints, so the end of the game tells what our best strategy, cut, takes."
    )
}
