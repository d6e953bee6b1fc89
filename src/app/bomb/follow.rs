//! Where the view looks while it follows a search.
//!
//! It frames the possible windows. If they are a thin strip, as when `axis` seeks the column, then a
//! frame that shows all of its length would hide its width. So the view is stretched across the strip.

use super::snapshot::{Snapshot, eased};
use crate::app::viewport::{Area, Viewport, area_of, between};
use crate::bomb::Knowledge;
use crate::grid::Rect;

/// With windows this large, in pixels, the whole building is plain enough not to follow the search.
const CLEAR_WINDOW: f64 = 5.0;
/// The same, for a player who must also hit them.
const CLICKABLE_WINDOW: f64 = 11.0;
/// The view zooms in until a window is about this large.
const CLOSEST_WINDOW: f64 = 34.0;
/// A frame is this many times as long as what it holds.
const MARGIN: f64 = 1.5;
/// The searcher is left out of the frame if it would make the windows more than this many times smaller.
const MOST_SHRINKING: f64 = 2.5;
/// Possible windows are a thin strip if they are this many times as long as they are wide,
const STRIP_RATIO: f64 = 6.0;
/// and would be drawn no wider than this many pixels.
const STRIP_PIXELS: f64 = 60.0;

#[derive(Clone, Copy)]
struct Frame {
    area: Area,
    /// From 0 for square windows, to 1 for an area that fills the view both ways.
    stretch: f64,
}

/// Points `viewport` at the search, `flight` of the way through the jump after `snapshot`.
pub fn follow(viewport: &mut Viewport, snapshot: &Snapshot, flight: f64, needs_clicks: bool) {
    let large_enough = if needs_clicks { CLICKABLE_WINDOW } else { CLEAR_WINDOW };
    if viewport.zoom_for(viewport.whole()) >= large_enough {
        return viewport.fit();
    }
    let from = Frame::around(&snapshot.known, viewport);
    let to = Frame::around(&snapshot.known_next, viewport);
    let share = eased(flight);
    viewport.frame_stretched(
        between(from.area, to.area, share),
        from.stretch + (to.stretch - from.stretch) * share,
    );
}

impl Frame {
    /// The possible windows with a margin, and the searcher too unless that would shrink them much.
    fn around(knowledge: &Knowledge, viewport: &Viewport) -> Self {
        let has_jumped = knowledge.previous.is_some();
        let Some(possible) = knowledge.bounds().filter(|_| has_jumped) else {
            return Self { area: viewport.whole(), stretch: 0.0 };
        };
        let area = with_margin(possible, viewport);
        let stretch = if is_thin_strip(possible, area, viewport) { 1.0 } else { 0.0 };
        let alone = Self { area, stretch };
        if !viewport.world.contains(knowledge.at) {
            return alone;
        }
        let both = Self { area: with_margin(possible.including(knowledge.at), viewport), stretch };
        let scale_alone = viewport.scale_for(alone.area, stretch);
        let scale_both = viewport.scale_for(both.area, stretch);
        let shrinks_much = (0..2).any(|axis| scale_both[axis] * MOST_SHRINKING < scale_alone[axis]);
        if shrinks_much { alone } else { both }
    }
}

/// Whether the `possible` windows, in this `frame`, are too thin to be made out.
fn is_thin_strip(possible: Rect, frame: Area, viewport: &Viewport) -> bool {
    let sides = [possible.size().width, possible.size().height].map(f64::from);
    let thin_axis = usize::from(sides[1] < sides[0]);
    let (width, length) = (sides[thin_axis], sides[1 - thin_axis]);
    // A building that is thin itself is stretched by the viewport already.
    let is_part_of_building = width < viewport.whole()[thin_axis + 2];
    is_part_of_building && width * STRIP_RATIO < length && width * viewport.zoom_for(frame) < STRIP_PIXELS
}

/// An area around `windows` that stays within the building.
fn with_margin(windows: Rect, viewport: &Viewport) -> Area {
    let (area, whole) = (area_of(windows), viewport.whole());
    let mut frame = whole;
    for (axis, pixels) in [viewport.width, viewport.height].into_iter().enumerate() {
        let (start, end, side) = (area[axis], area[axis + 2], whole[axis + 2]);
        let length = ((end - start) * MARGIN).max(pixels / CLOSEST_WINDOW).min(side);
        frame[axis] = ((start + end - length) / 2.0).min(side - length).max(0.0);
        frame[axis + 2] = frame[axis] + length;
    }
    frame
}
