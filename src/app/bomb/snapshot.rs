//! A search at one position of the cursor: what is known, and where to look.

use super::log::{self, LogLine};
use crate::app::colour::{Colour, mix, rgb};
use crate::app::viewport::{Area, Viewport, area_of, between};
use crate::bomb::pseudocode::{self, Listing};
use crate::bomb::{Hint, Knowledge, Outcome, Strategy, Trace};

/// With windows this large, in pixels, the whole building is plain enough not to follow the search.
const CLEAR_WINDOW: f64 = 5.0;
/// The same, for a player who must also hit them.
const CLICKABLE_WINDOW: f64 = 11.0;
const CLOSEST_WINDOW: f64 = 34.0;
const SHOWN_LINES: usize = 100;
/// A long game shades its hints in this many runs.
const MAX_SHADES: usize = 32;

pub struct Snapshot {
    pub jumps: usize,
    /// The hint where the searcher stands, if it is owed one.
    pub hint: Option<Hint>,
    /// Whether this is the moment before that hint is heard. There is then no `hint`.
    pub is_hint_unread: bool,
    /// None until the last jump.
    pub outcome: Option<Outcome>,
    /// What is known before that hint, after it, and after the next.
    pub known: [Knowledge; 3],
    /// Once the game is over: what was possible before each hint, and that hint's shade.
    pub ruled_out: Vec<(Knowledge, Colour)>,
    pub log: Vec<LogLine>,
    pub listing: Option<Listing>,
}

impl Snapshot {
    /// `strategy` is the one that played, if any did.
    pub fn of(trace: &Trace, jumps: usize, strategy: Option<Strategy>) -> Self {
        let before = trace.knowledge(jumps);
        let hint_after = |jumps: usize| trace.steps.get(jumps).map(|step| step.hint).or(trace.next_hint());
        let heard = |mut knowledge: Knowledge, jumps: usize| {
            hint_after(jumps).into_iter().for_each(|hint| knowledge.hear(hint));
            knowledge
        };
        let now = heard(before.clone(), jumps);
        let mut next = now.clone();
        if let Some(step) = trace.steps.get(jumps) {
            next.land(step.to);
            next = heard(next, jumps + 1);
        }
        let outcome = trace.outcome().filter(|_| jumps == trace.steps.len());
        Self {
            jumps,
            hint: hint_after(jumps),
            is_hint_unread: false,
            outcome,
            known: [before, now, next],
            ruled_out: outcome.map(|_| ruled_out(trace)).unwrap_or_default(),
            log: log::lines(trace, jumps.saturating_sub(SHOWN_LINES)..jumps + 1),
            listing: strategy.map(|it| pseudocode::listing(it, trace, (jumps + 1).min(trace.steps.len()))),
        }
    }

    /// The moment at which the searcher has landed, but has not heard its hint.
    pub fn before_hint(mut self) -> Self {
        self.known[1] = self.known[0].clone();
        Self { hint: None, is_hint_unread: true, ..self }
    }

    /// What a view that follows the search shows, `flight` of the way through the next jump.
    pub fn frame(&self, viewport: &Viewport, flight: f64, is_played: bool) -> Area {
        let [_, now, next] = &self.known;
        let needs_clicks = is_played && self.outcome.is_none();
        match viewport.zoom_for(viewport.whole())
            >= if needs_clicks { CLICKABLE_WINDOW } else { CLEAR_WINDOW }
        {
            true => viewport.whole(),
            false => between(frame_around(now, viewport), frame_around(next, viewport), eased(flight)),
        }
    }

    /// Where the searcher is on its way.
    pub fn searcher_place(&self, trace: &Trace, viewport: &Viewport, flight: f64) -> [f64; 2] {
        let stop = |jumps: usize| viewport.middle(trace.position(jumps.min(trace.steps.len())));
        let [x, y] = between(stop(self.jumps), stop(self.jumps + 1), eased(flight));
        // It stands aside from a bomb that it has found, so that both are seen.
        let aside = if self.outcome == Some(Outcome::Found) { sprite_radius(viewport) } else { 0.0 };
        [x - 1.9 * aside, y - 0.2 * aside]
    }
}

/// Half the height of the searcher or the bomb: it fills a window, but never gets too small to see.
pub fn sprite_radius(viewport: &Viewport) -> f64 {
    (viewport.cell() * 0.42).clamp(11.0, 30.0)
}

/// The colour of the windows that hint `index` ruled out: lighter, the later it came.
pub fn shade(index: usize, hints: usize) -> Colour {
    let run = hints.div_ceil(MAX_SHADES).max(1);
    let (index, runs) = (index / run, hints.div_ceil(run));
    // Neighbours differ in hue too, since a long game leaves little difference in lightness.
    let [first, last] = [[0x5b5fa8, 0xc9b8ff], [0x3f7fa8, 0x9adcf5]][index % 2].map(rgb);
    mix(first, last, (256 * index / runs.max(1)) as u32)
}

fn ruled_out(trace: &Trace) -> Vec<(Knowledge, Colour)> {
    let (hints, mut knowledge, mut layers) = (trace.steps.len(), Knowledge::new(&trace.game), Vec::new());
    for (index, step) in trace.steps.iter().enumerate() {
        if index % hints.div_ceil(MAX_SHADES) == 0 {
            layers.push((knowledge.clone(), shade(index, hints)));
        }
        knowledge.hear(step.hint);
        knowledge.land(step.to);
    }
    layers
}

/// The possible windows with a margin, and the searcher too unless that would shrink them much.
fn frame_around(knowledge: &Knowledge, viewport: &Viewport) -> Area {
    let whole = viewport.whole();
    let Some(bounds) = knowledge.bounds().filter(|_| knowledge.previous.is_some()) else { return whole };
    let with_margin = |area: Area| {
        let mut frame = whole;
        for (axis, screen) in [viewport.width, viewport.height].into_iter().enumerate() {
            let length =
                ((area[axis + 2] - area[axis]) * 1.5).max(screen / CLOSEST_WINDOW).min(whole[axis + 2]);
            frame[axis] =
                ((area[axis] + area[axis + 2] - length) / 2.0).min(whole[axis + 2] - length).max(0.0);
            frame[axis + 2] = frame[axis] + length;
        }
        frame
    };
    let alone = with_margin(area_of(bounds));
    let both =
        viewport.world.contains(knowledge.at).then(|| with_margin(area_of(bounds.including(knowledge.at))));
    both.filter(|&both| viewport.zoom_for(both) * 2.5 >= viewport.zoom_for(alone)).unwrap_or(alone)
}

/// A pause to take in the hint, and then the jump.
fn eased(flight: f64) -> f64 {
    let share = ((flight - 0.35) / 0.65).max(0.0);
    share * share * (3.0 - 2.0 * share)
}
