//! Pinned variables: four as the edges of a box, and two as a position.

use crate::app::solver::PinnedShapes;
use crate::app::viewport::{Area, area_of};
use crate::grid::Rect;
use crate::render::Painter;
use crate::render::canvas::Canvas;

/// In pixels. A box is never drawn thinner, so that both of its edges can be seen.
const THINNEST_BOX: f64 = 10.0;
/// From an edge to the middle of its tag, in pixels.
const TAG_GAP_ACROSS: f64 = 30.0;
const TAG_GAP_DOWN: f64 = 16.0;
/// In a box that is lower than this, tags beside the edges would cover the searcher and its hint. They then
/// stand clear of the box by [`TAG_CLEARANCE`]. Both are in pixels.
const LOW_BOX: f64 = 100.0;
const TAG_CLEARANCE: f64 = 28.0;
/// A position that is out of view is drawn this far from the canvas's edge, in pixels.
const MARKER_INSET: f64 = 14.0;

pub struct PinColours<'a> {
    pub pin: &'a str,
    /// For edges that have passed each other.
    pub crossed: &'a str,
    /// Sets the lines off from the picture, and colours the text of the tags.
    pub background: &'a str,
}

pub fn draw_pins_on_building(painter: &Painter, pins: PinnedShapes) {
    // The building stands at night in both themes.
    let colours = PinColours { pin: "#ff7ad9", crossed: "#ff6b6b", background: "#11152b" };
    draw_pins(&painter.canvas, pins, &colours, true, |place| painter.to_screen(place));
}

/// `to_screen` takes a place in windows or rooms. With `has_numbers`, the tags give each pin's column or row.
pub fn draw_pins(
    canvas: &Canvas,
    pins: PinnedShapes,
    colours: &PinColours,
    has_numbers: bool,
    to_screen: impl Fn([f64; 2]) -> [f64; 2],
) {
    if let Some(position) = pins.position {
        let [x, y] = to_screen([f64::from(position.x) + 0.5, f64::from(position.y) + 0.5]);
        let x = x.min(canvas.width - MARKER_INSET).max(MARKER_INSET);
        let y = y.min(canvas.height - MARKER_INSET).max(MARKER_INSET);
        canvas.begin().circle([x, y], 11.0).stroke(colours.background, 6.0).stroke(colours.pin, 3.5);
    }
    if let Some(edges) = pins.edges {
        let [left, top, right, bottom] = area_of(edges);
        let [left, top] = to_screen([left, top]);
        let [right, bottom] = to_screen([right, bottom]);
        draw_box(canvas, edges, [left, top, right, bottom], colours, has_numbers);
    }
}

fn draw_box(canvas: &Canvas, edges: Rect, outline: Area, colours: &PinColours, has_numbers: bool) {
    let columns_cross = edges.left > edges.right;
    let rows_cross = edges.top > edges.bottom;
    let [left, right] = apart(outline[0], outline[2], columns_cross);
    let [top, bottom] = apart(outline[1], outline[3], rows_cross);
    let middle_x = (left + right) / 2.0;
    // A tag lies on the side of its edge that is away from the opposite one.
    let across = if columns_cross { -TAG_GAP_ACROSS } else { TAG_GAP_ACROSS };
    let down = if rows_cross { -TAG_GAP_DOWN } else { TAG_GAP_DOWN };
    let mut side_tags_y = (top + bottom) / 2.0;
    let mut bottom_tag_y = bottom + down;
    if (bottom - top).abs() < LOW_BOX {
        side_tags_y = (top.min(bottom) - TAG_GAP_DOWN - TAG_CLEARANCE).max(MARKER_INSET);
        bottom_tag_y = (bottom_tag_y + TAG_CLEARANCE.copysign(down)).min(canvas.height - MARKER_INSET);
    }
    let side_top = top.min(side_tags_y);
    for (name, number, has_crossed, from, to, tag) in [
        ("left", edges.left, columns_cross, [left, side_top], [left, bottom], [left - across, side_tags_y]),
        (
            "right",
            edges.right,
            columns_cross,
            [right, side_top],
            [right, bottom],
            [right + across, side_tags_y],
        ),
        ("top", edges.top, rows_cross, [left, top], [right, top], [middle_x, top - down]),
        ("bottom", edges.bottom, rows_cross, [left, bottom], [right, bottom], [middle_x, bottom_tag_y]),
    ] {
        let colour = if has_crossed { colours.crossed } else { colours.pin };
        canvas.begin().line(from, to).stroke(colours.background, 6.0).stroke(colour, 3.0);
        let text = if has_numbers { format!("{name} {number}") } else { name.into() };
        canvas.tag(&text, tag, colour, colours.background);
    }
}

/// Two opposite edges on the screen, at least [`THINNEST_BOX`] apart. Crossed ones lie the wrong way round.
fn apart(first: f64, last: f64, have_crossed: bool) -> [f64; 2] {
    let middle = (first + last) / 2.0;
    let half = (last - first).abs().max(THINNEST_BOX) / 2.0;
    if have_crossed { [middle + half, middle - half] } else { [middle - half, middle + half] }
}
