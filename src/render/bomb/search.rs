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
/// Possible windows that are thinner than this, in pixels, are widened to it.
const THINNEST_LIGHT: f64 = 7.0;
const BELIEF: &str = "#ff7ad9";

/// Lights the possible windows, and dimly those that the last hint ruled out; at the end, that each did.
pub fn draw_lights(painter: &Painter, snapshot: &Snapshot) {
    for (knowledge, shade) in &snapshot.ruled_out {
        light(painter, knowledge, &css(*shade), 2.0);
    }
    light(painter, &snapshot.known[0], "#8f9be070", 2.0);
    light(painter, &snapshot.known[1], LIT, 2.0);
}

/// Lights again, over the wall and the lines, possible windows that are too thin to show through them.
pub fn draw_thin_lights(painter: &Painter, snapshot: &Snapshot) {
    let Some(bounds) = snapshot.known[1].bounds() else { return };
    let [left, top, right, bottom] = painter.outline(area_of(bounds), 0.0);
    if (right - left).min(bottom - top) < THINNEST_LIGHT {
        light(painter, &snapshot.known[1], LIT, THINNEST_LIGHT);
    }
}

/// The strategy's own belief, and the line that each distance hint drew.
pub fn draw_reasoning(painter: &Painter, trace: &Trace, snapshot: &Snapshot) {
    let canvas = &painter.canvas;
    if trace.game.hints == Hints::Distance {
        canvas.context.save();
        canvas.begin().rect(painter.outline(painter.whole(), 0.0)).context.clip();
        let heard = snapshot.jumps.saturating_sub(usize::from(snapshot.hint.is_none()));
        for jump in heard.saturating_sub(SHOWN_JUMPS) + 1..=heard {
            let Some([from, to]) = bisector(trace.position(jump - 1), trace.position(jump)) else { continue };
            canvas.begin().line(painter.to_screen(from), painter.to_screen(to));
            match jump == snapshot.jumps {
                true => canvas.stroke(NIGHT, 4.0).stroke("#ffffff", 2.0),
                false => canvas.stroke("#ffffff58", 1.0),
            };
        }
        canvas.context.restore();
    }
    if let Some(Rect { left, top, right, bottom }) =
        trace.steps.get(snapshot.jumps).and_then(|step| step.belief)
    {
        // Edges that have crossed still show where the strategy will look.
        let belief = Rect::at(Point::new(left, top)).including(Point::new(right, bottom));
        // It lies wholly outside the windows that it holds.
        let outline = grown(painter.outline(area_of(belief), THINNEST_LIGHT + 4.0), 2.0);
        canvas.begin().rect(outline).stroke(NIGHT, 4.0).stroke_dashed(BELIEF, 2.5, 6.0);
    }
}

/// The numbered jumps so far, and the way on to the `searcher`.
pub fn draw_trail(painter: &Painter, trace: &Trace, snapshot: &Snapshot, searcher: [f64; 2]) {
    let (canvas, stop) = (&painter.canvas, |jumps: usize| painter.middle(trace.position(jumps)));
    let shown = snapshot.jumps.saturating_sub(SHOWN_JUMPS)..=snapshot.jumps;
    canvas.begin();
    for jump in shown.clone() {
        canvas.line(stop(jump), if jump == snapshot.jumps { searcher } else { stop(jump + 1) });
    }
    canvas.stroke("#11152b90", 4.5).stroke(SEARCHER, 2.0).font(10);
    let mut last_numbered = [f64::MIN; 2];
    for (jump, at) in shown.map(|jump| (jump, stop(jump))).filter(|&(_, at)| canvas.is_near(at, 10.0)) {
        let has_room = (at[0] - last_numbered[0]).abs().max((at[1] - last_numbered[1]).abs()) >= 18.0;
        if has_room && jump < 100 {
            canvas.begin().circle(at, 8.5).fill(NIGHT).stroke(SEARCHER, 1.5);
            canvas.colour("#ffffff").text(&jump.to_string(), at);
            last_numbered = at;
        }
    }
}

pub fn draw_bomb(painter: &Painter, trace: &Trace, snapshot: &Snapshot) {
    let (at, is_found) = (painter.middle(trace.bomb), snapshot.outcome == Some(Outcome::Found));
    if is_found {
        painter
            .canvas
            .begin()
            .circle(at, sprite_radius(painter) * 1.25)
            .fill("#11152bb0")
            .stroke("#7dffa8", 2.5);
    }
    sprites::bomb(painter, at, !is_found);
}

/// A searcher that is out of view has its hint at the nearest edge.
pub fn draw_searcher(painter: &Painter, snapshot: &Snapshot, at: [f64; 2], flight: f64) {
    sprites::searcher(painter, at);
    let (text, colour) = match (snapshot.outcome, snapshot.hint) {
        (Some(Outcome::Found), _) => ("Found".into(), "#7dffa8"),
        (Some(Outcome::OutOfJumps), _) => ("Out of jumps".into(), "#ff9aa6"),
        (Some(Outcome::Outside), _) => ("Outside".into(), "#ff9aa6"),
        (None, Some(hint)) if flight < 0.5 => (hint_label(hint), "#ffffff"),
        _ => return,
    };
    if painter.canvas.is_near(at, 0.0) {
        // The label goes on the side away from the possible windows, which it would hide.
        let [_, known, _] = &snapshot.known;
        let are_above = known.bounds().is_some_and(|lit| lit.top + lit.bottom < 2 * known.at.y);
        sprites::label(painter, at, are_above, &text, colour);
    } else {
        let at = [at[0].max(0.0).min(painter.width), at[1].max(34.0)];
        painter.canvas.tag(&format!("{text} at {}", snapshot.known[1].at), at, colour, NIGHT);
    }
}

fn hint_label(hint: Hint) -> String {
    let arrows = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
    // The selector keeps phones from making an emoji of the arrow.
    hint.signs().map_or(hint.to_string(), |(x, y)| {
        format!("{hint} {}\u{fe0e}", arrows[(y + 1) as usize][(x + 1) as usize])
    })
}

/// No run of windows is drawn thinner than `least` pixels.
fn light(painter: &Painter, knowledge: &Knowledge, colour: &str, least: f64) {
    let (canvas, Some(bounds)) = (&painter.canvas, knowledge.bounds()) else { return };
    canvas.begin();
    if knowledge.rect().is_some() {
        canvas.rect(painter.outline(area_of(bounds), least)).fill(colour);
        return;
    }
    let rows = bounds.intersection(painter.visible());
    let stride = (1.0 / painter.scale()[1]).ceil() as usize;
    let is_close = painter.cell() >= 4.0;
    for y in (rows.top..=rows.bottom).step_by(stride) {
        // A thin region may miss most rows, so any row of the stride stands for it.
        let Some((left, right)) = (y..y + stride as i32).find_map(|y| knowledge.span(y)) else { continue };
        let bottom = (y + stride as i32 - 1).min(rows.bottom);
        let mut run = Rect { left: left.max(rows.left), top: y, right: right.min(rows.right), bottom };
        let visited = (run.left..=run.right)
            .take_while(|_| is_close)
            .filter(|&x| !knowledge.contains(Point::new(x, y)));
        for end in visited.chain([run.right + 1]) {
            if end > run.left {
                canvas.rect(painter.outline(area_of(Rect { right: end - 1, ..run }), least));
            }
            run.left = end + 1;
        }
    }
    canvas.fill(colour);
}

/// Two far points of the line that is as near to one window as to the other.
fn bisector(from: Point, to: Point) -> Option<[[f64; 2]; 2]> {
    let middle = [f64::from(from.x + to.x + 1) / 2.0, f64::from(from.y + to.y + 1) / 2.0];
    let (dx, dy) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
    let reach = 20_000.0 / dx.abs().max(dy.abs());
    (from != to).then(|| [-reach, reach].map(|far| [middle[0] - dy * far, middle[1] + dx * far]))
}
