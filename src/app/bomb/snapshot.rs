//! A search at one position of the cursor.

use super::log::{self, LogLine};
use crate::app::colour::{Colour, mix, rgb};
use crate::app::viewport::{Viewport, between};
use crate::bomb::pseudocode::{self, Listing};
use crate::bomb::{Hint, Knowledge, Outcome, Strategy, Trace};

/// The log goes back this many jumps.
const SHOWN_LINES: usize = 100;
/// A long game shades its hints in this many runs.
const MAX_SHADES: usize = 32;
/// The darkest and the lightest shade of each of two hues. Hints take the hues in turn, since a long
/// game leaves little difference in lightness between neighbours.
const SHADES: [[u32; 2]; 2] = [[0x5b5fa8, 0xc9b8ff], [0x3f7fa8, 0x9adcf5]];
/// The share of a jump's time for which the searcher waits, so that its hint can be read.
const PAUSE: f64 = 0.35;
/// How far the searcher stands from a bomb that it has found, in radii, so that both are seen.
const ASIDE: [f64; 2] = [-1.9, -0.2];

pub struct Snapshot {
    pub jumps: usize,
    /// The hint where the searcher stands, if it is owed one.
    pub hint: Option<Hint>,
    /// Whether this is the moment before that hint is heard. There is then no `hint`.
    pub is_hint_unread: bool,
    /// None until the last jump.
    pub outcome: Option<Outcome>,
    /// What is known before that hint.
    pub known_before: Knowledge,
    /// What is known after that hint. These are the lit windows.
    pub known: Knowledge,
    /// What will be known after the next jump and its hint.
    pub known_next: Knowledge,
    /// Once the game is over: what was possible before each hint, and that hint's shade.
    pub ruled_out: Vec<(Knowledge, Colour)>,
    pub log: Vec<LogLine>,
    pub listing: Option<Listing>,
}

impl Snapshot {
    /// `strategy` is the one that played, if any did.
    pub fn of(trace: &Trace, jumps: usize, strategy: Option<Strategy>) -> Self {
        let hint = trace.hint_after(jumps);
        let known_before = trace.knowledge(jumps);
        let mut known = known_before.clone();
        if let Some(hint) = hint {
            known.hear(hint);
        }
        let mut known_next = known.clone();
        if let Some(step) = trace.steps.get(jumps) {
            known_next.land(step.to);
            if let Some(next_hint) = trace.hint_after(jumps + 1) {
                known_next.hear(next_hint);
            }
        }
        let outcome = if jumps == trace.steps.len() { trace.outcome() } else { None };
        Self {
            jumps,
            hint,
            is_hint_unread: false,
            outcome,
            known_before,
            known,
            known_next,
            ruled_out: if outcome.is_some() { ruled_out(trace) } else { Vec::new() },
            log: log::lines(trace, jumps.saturating_sub(SHOWN_LINES)..=jumps),
            listing: strategy.map(|strategy| pseudocode::listing(strategy, trace, jumps)),
        }
    }

    /// The moment at which the searcher has landed, but has not heard its hint.
    pub fn before_hint(self) -> Self {
        Self { hint: None, is_hint_unread: true, known: self.known_before.clone(), ..self }
    }

    pub fn is_found(&self) -> bool {
        self.outcome == Some(Outcome::Found)
    }

    /// Where the searcher is on the screen, `flight` of the way through the next jump.
    pub fn searcher_place(&self, trace: &Trace, viewport: &Viewport, flight: f64) -> [f64; 2] {
        let stop = |jumps: usize| viewport.middle(trace.position(jumps.min(trace.steps.len())));
        let [x, y] = between(stop(self.jumps), stop(self.jumps + 1), eased(flight));
        if !self.is_found() {
            return [x, y];
        }
        let radius = sprite_radius(viewport);
        [x + ASIDE[0] * radius, y + ASIDE[1] * radius]
    }
}

/// Half the height of the searcher or the bomb: it fills a window, but never gets too small to see.
pub fn sprite_radius(viewport: &Viewport) -> f64 {
    (viewport.cell() * 0.42).clamp(11.0, 30.0)
}

/// How many hints in a row share a shade, in a game of so many `hints`.
fn hints_per_shade(hints: usize) -> usize {
    hints.div_ceil(MAX_SHADES).max(1)
}

/// The colour of the windows that hint `index` ruled out: the later it came, the lighter.
pub fn shade(index: usize, hints: usize) -> Colour {
    let run = index / hints_per_shade(hints);
    let runs = hints.div_ceil(hints_per_shade(hints)).max(1);
    let [darkest, lightest] = SHADES[run % 2].map(rgb);
    mix(darkest, lightest, (256 * run / runs) as u32)
}

fn ruled_out(trace: &Trace) -> Vec<(Knowledge, Colour)> {
    let hints = trace.steps.len();
    let mut knowledge = Knowledge::new(&trace.game);
    let mut layers = Vec::new();
    for (index, step) in trace.steps.iter().enumerate() {
        if index % hints_per_shade(hints) == 0 {
            layers.push((knowledge.clone(), shade(index, hints)));
        }
        knowledge.hear(step.hint);
        knowledge.land(step.to);
    }
    layers
}

/// How far a jump has got after a share of its time: a pause, and then a smooth start and stop.
pub fn eased(flight: f64) -> f64 {
    let share = ((flight - PAUSE) / (1.0 - PAUSE)).max(0.0);
    share * share * (3.0 - 2.0 * share)
}
