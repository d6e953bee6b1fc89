//! A search at one snapshot: what is known, what is believed, and the way that the searcher came.

use super::building::{LIT, NIGHT};
use super::sprites::{self, SEARCHER};
use crate::Point;
use crate::app::bomb::snapshot::{Snapshot, sprite_radius};
use crate::app::colour::css;
use crate::app::viewport::area_of;
use crate::bomb::{Hint, Hints, Knowledge, Outcome, Trace};
use crate::grid::Rect;
use crate::render::Painter;
use crate::render::canvas::grown;

/// Older jumps of a long trace are left out.
const SHOWN_JUMPS: usize = 200;
/// Later jumps get no number, since three digits do not fit.
const NUMBERED_JUMPS: usize = 100;
/// No run of windows is drawn thinner than this, in pixels.
const THINNEST_RUN: f64 = 2.0;
/// The possible windows as a whole are drawn at least this thick.
const THINNEST_LIGHT: f64 = 7.0;
/// Windows that were visited show as dark once windows are this large.
const VISIBLE_WINDOW: f64 = 4.0;
/// A bisector is drawn this many windows each way, which is past every building with distance hints.
const BISECTOR_REACH: f64 = 20_000.0;
const BELIEF: &str = "#ff7ad9";
const DIM: &str = "#8f9be070";
const WON: &str = "#7dffa8";
const LOST: &str = "#ff9aa6";

/// Lights the possible windows, and dimly those that the last hint ruled out. At the end of a game, each
/// hint has a shade for the windows that it ruled out.
pub fn draw_lights(painter: &Painter, snapshot: &Snapshot) {
    for (knowledge, shade) in &snapshot.ruled_out {
        light(painter, knowledge, &css(*shade), THINNEST_RUN);
    }
    light(painter, &snapshot.known_before, DIM, THINNEST_RUN);
    if snapshot.is_found() {
        light_window(painter, snapshot.known.at);
    } else {
        light(painter, &snapshot.known, LIT, THINNEST_RUN);
    }
}

pub fn light_window(painter: &Painter, window: Point) {
    painter.canvas.colour(LIT).block(painter.outline(area_of(Rect::at(window)), THINNEST_RUN));
}

/// Lights again, over the wall, possible windows that are too thin to show through it.
pub fn draw_thin_lights(painter: &Painter, snapshot: &Snapshot) {
    let Some(bounds) = snapshot.known.bounds() else { return };
    let [left, top, right, bottom] = painter.outline(area_of(bounds), 0.0);
    if !snapshot.is_found() && (right - left).min(bottom - top) < THINNEST_LIGHT {
        light(painter, &snapshot.known, LIT, THINNEST_LIGHT);
    }
}

/// A dashed box just outside the windows in which the strategy believes the bomb to be.
pub fn draw_belief(painter: &Painter, trace: &Trace, snapshot: &Snapshot) {
    let Some(belief) = trace.steps.get(snapshot.jumps).and_then(|step| step.belief) else { return };
    // Edges that have crossed still show where the strategy will look.
    let belief = Rect::at(belief.corner()).including(Point::new(belief.right, belief.bottom));
    let outline = grown(painter.outline(area_of(belief), THINNEST_LIGHT + 4.0), 2.0);
    painter.canvas.begin().rect(outline).stroke(NIGHT, 4.0).stroke_dashed(BELIEF, 2.5, 6.0);
}

/// The line that each distance hint drew: the last one bold, and the others faint.
pub fn draw_bisectors(painter: &Painter, trace: &Trace, snapshot: &Snapshot) {
    if trace.game.hints != Hints::Distance {
        return;
    }
    let canvas = &painter.canvas;
    // The lines stick out of the building a little, so that they show where they run along a lit edge.
    canvas.context.save();
    canvas.begin().rect(grown(painter.outline(painter.whole(), 0.0), 10.0)).context.clip();
    let heard = if snapshot.hint.is_some() { snapshot.jumps } else { snapshot.jumps.saturating_sub(1) };
    for jump in heard.saturating_sub(SHOWN_JUMPS) + 1..=heard {
        let Some([from, to]) = bisector(trace.position(jump - 1), trace.position(jump)) else { continue };
        canvas.begin().line(painter.to_screen(from), painter.to_screen(to));
        if jump == snapshot.jumps {
            canvas.stroke(NIGHT, 5.0).stroke("#ffffff", 3.0);
        } else {
            canvas.stroke("#ffffff58", 1.0);
        }
    }
    canvas.context.restore();
}

/// The numbered jumps so far, and the way on to the `searcher`.
pub fn draw_trail(painter: &Painter, trace: &Trace, snapshot: &Snapshot, searcher: [f64; 2]) {
    let canvas = &painter.canvas;
    let stop = |jumps: usize| painter.middle(trace.position(jumps));
    let shown = snapshot.jumps.saturating_sub(SHOWN_JUMPS)..=snapshot.jumps;
    canvas.begin();
    for jump in shown.clone() {
        canvas.line(stop(jump), if jump == snapshot.jumps { searcher } else { stop(jump + 1) });
    }
    canvas.stroke("#11152b90", 4.5).stroke(SEARCHER, 2.0).font(10);
    let mut last_numbered = [f64::MIN; 2];
    for jump in shown {
        let at = stop(jump);
        let has_room = (at[0] - last_numbered[0]).abs().max((at[1] - last_numbered[1]).abs()) >= 18.0;
        if has_room && jump < NUMBERED_JUMPS && canvas.is_near(at, 10.0) {
            canvas.begin().circle(at, 8.5).fill(NIGHT).stroke(SEARCHER, 1.5);
            canvas.colour("#ffffff").text(&jump.to_string(), at);
            last_numbered = at;
        }
    }
}

pub fn draw_bomb(painter: &Painter, trace: &Trace, snapshot: &Snapshot) {
    let at = painter.middle(trace.bomb);
    if snapshot.is_found() {
        let radius = sprite_radius(painter) * 1.25;
        painter.canvas.begin().circle(at, radius).fill("#11152bb0").stroke(WON, 2.5);
    }
    sprites::bomb(painter, at, !snapshot.is_found());
}

/// A searcher that is out of view has its hint at the nearest edge.
pub fn draw_searcher(painter: &Painter, snapshot: &Snapshot, at: [f64; 2], flight: f64) {
    sprites::searcher(painter, at);
    let (text, colour) = match (snapshot.outcome, snapshot.hint) {
        (Some(Outcome::Found), _) => ("Found".into(), WON),
        (Some(Outcome::OutOfJumps), _) => ("Out of jumps".into(), LOST),
        (Some(Outcome::Outside), _) => ("Outside".into(), LOST),
        (None, Some(hint)) if flight < 0.5 => (hint_label(hint), "#ffffff"),
        _ => return,
    };
    if painter.canvas.is_near(at, 0.0) {
        // The label goes on the side away from the possible windows, which it would hide.
        let known = &snapshot.known;
        let are_above = known.bounds().is_some_and(|lit| lit.top + lit.bottom < 2 * known.at.y);
        // Above a single row, it would hide the numbers of the columns.
        let prefers_below = are_above || painter.world.height == 1;
        sprites::label(painter, at, prefers_below, &text, colour);
    } else {
        let at = [at[0].max(0.0).min(painter.width), at[1].max(34.0)];
        painter.canvas.tag(&format!("{text} at {}", snapshot.known.at), at, colour, NIGHT);
    }
}

fn hint_label(hint: Hint) -> String {
    const ARROWS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
    let Some((x, y)) = hint.signs() else { return hint.to_string() };
    let arrow = ARROWS[(y + 1) as usize][(x + 1) as usize];
    // The variation selector keeps phones from making an emoji of the arrow.
    format!("{hint} {arrow}\u{fe0e}")
}

/// Fills the windows that `knowledge` leaves possible, with no run of them thinner than `least` pixels.
fn light(painter: &Painter, knowledge: &Knowledge, colour: &str, least: f64) {
    let Some(bounds) = knowledge.bounds() else { return };
    let runs =
        if knowledge.rect().is_some() { vec![bounds] } else { visible_runs(painter, knowledge, bounds) };
    let canvas = painter.canvas.begin();
    for run in runs {
        canvas.rect(painter.outline(area_of(run), least));
    }
    canvas.fill(colour);
}

/// The possible windows that are in view, as runs along rows. Rows that share a pixel share a run.
fn visible_runs(painter: &Painter, knowledge: &Knowledge, bounds: Rect) -> Vec<Rect> {
    let in_view = bounds.intersection(painter.visible());
    let stride = (1.0 / painter.scale()[1]).ceil() as i32;
    let mut runs = Vec::new();
    for top in (in_view.top..=in_view.bottom).step_by(stride as usize) {
        // A thin region may miss most rows, so any row of the stride stands for it.
        let Some((left, right)) = (top..top + stride).find_map(|y| knowledge.span(y)) else { continue };
        let mut run = Rect { left, top, right, bottom: top + stride - 1 }.intersection(in_view);
        if painter.cell() >= VISIBLE_WINDOW {
            for x in run.left..=run.right {
                if !knowledge.contains(Point::new(x, top)) {
                    runs.push(Rect { right: x - 1, ..run });
                    run.left = x + 1;
                }
            }
        }
        runs.push(run);
    }
    runs.retain(|run| !run.is_empty());
    runs
}

/// Two far points of the line that is as near to one window as to the other. None if they are one window.
fn bisector(from: Point, to: Point) -> Option<[[f64; 2]; 2]> {
    if from == to {
        return None;
    }
    let middle = [f64::from(from.x + to.x + 1) / 2.0, f64::from(from.y + to.y + 1) / 2.0];
    let (dx, dy) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
    let reach = BISECTOR_REACH / dx.abs().max(dy.abs());
    Some([-reach, reach].map(|far| [middle[0] - dy * far, middle[1] + dx * far]))
}
