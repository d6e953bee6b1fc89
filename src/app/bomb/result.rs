//! How a game ended, in words.

use crate::bomb::{Outcome, Strategy, Trace};
use crate::link::{BombLink, Mode};
use crate::words::{counted, grouped};

pub struct GameResult {
    pub outcome: Outcome,
    /// The outcome alone, for a reader who does not know of par or of the strategies.
    pub summary: String,
    /// The outcome, and how it compares with par or with `cut`.
    pub text: String,
    /// The jump (from 1) by which a player gave up par.
    pub par_lost_at: Option<usize>,
    pub comparison: Comparison,
}

/// What other games on the same bomb take. A worker may have to play them.
#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub struct Comparison {
    /// The jumps that `cut` takes, where there is no par.
    pub cut_jumps: Option<u32>,
    /// The jumps that a strategy that lost would take with no limit.
    pub jumps_with_no_limit: Option<u32>,
}

impl GameResult {
    /// None while the game goes on.
    pub fn of(trace: &Trace, setup: &BombLink, comparison: Comparison) -> Option<Self> {
        let outcome = trace.outcome()?;
        let summary = summary(trace, outcome);
        let par = trace.game.par();
        let mut sentences = match par {
            Some(par) if outcome == Outcome::Found => vec![against_par(trace.steps.len(), par as usize)],
            _ => vec![summary.clone()],
        };
        if let Some(jumps) = comparison.jumps_with_no_limit {
            sentences.push(format!("It would take {}.", grouped(jumps.into())));
        }
        let is_played_by_cut = setup.mode == Mode::Watch && setup.strategy == Strategy::Cut;
        if let Some(jumps) = comparison.cut_jumps
            && !is_played_by_cut
        {
            sentences.push(format!("The strategy cut takes {jumps}."));
        }
        let mut par_lost_at = None;
        if let Some(par) = par
            && setup.mode.is_played()
        {
            par_lost_at = trace.first_gamble(par);
            if let Some(jump) = par_lost_at {
                sentences.push(gamble(trace, jump));
            } else if outcome == Outcome::Found {
                sentences.push("Every jump kept par guaranteed.".into());
            }
        }
        Some(Self { outcome, summary, text: sentences.join(" "), par_lost_at, comparison })
    }
}

fn summary(trace: &Trace, outcome: Outcome) -> String {
    let jumps = trace.steps.len();
    let used = counted(jumps as u64, "jump");
    match outcome {
        Outcome::Found => format!("Found in {used}."),
        Outcome::OutOfJumps => format!("Out of jumps: {used} did not reach the bomb at {}.", trace.bomb),
        Outcome::Outside => format!("Jump {jumps} left the building, for {}.", trace.position(jumps)),
    }
}

fn against_par(jumps: usize, par: usize) -> String {
    let used = counted(jumps as u64, "jump");
    if jumps == par {
        return format!("Found in {used}, exactly par.");
    }
    let side = if jumps < par { "under" } else { "over" };
    format!("Found in {used}, {} {side} par.", grouped(jumps.abs_diff(par) as u64))
}

/// Describes the first `jump` that was not sure to keep par.
fn gamble(trace: &Trace, jump: usize) -> String {
    let window = trace.position(jump);
    if window == trace.bomb {
        format!("Jump {jump} was lucky: had it missed, par could not have been guaranteed.")
    } else {
        format!("After jump {jump}, to {window}, par could no longer be guaranteed.")
    }
}
