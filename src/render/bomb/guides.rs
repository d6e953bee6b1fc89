//! What tells the user where the view is: the rulers and the minimap.

use super::building::{NIGHT, border};
use crate::Point;
use crate::app::viewport::{Area, area_of};
use crate::grid::Rect;
use crate::render::Painter;
use crate::render::canvas::grown;

const PALE: &str = "#aab2dd";
/// The width of a digit on a ruler, in pixels.
const DIGIT: f64 = 7.0;
/// The minimap keeps this far from the canvas's left, top, right and bottom, to be clear of the rulers.
const MINIMAP_INSETS: Area = [52.0, 30.0, 14.0, 14.0];
/// Half the width and half the height of the searcher together with its hint.
const SEARCHER_REACH: [f64; 2] = [80.0, 60.0];

/// The numbers along one side of the building. Lengths are in pixels.
struct Ruler {
    /// 0 for the columns, and 1 for the rows.
    axis: usize,
    first: i32,
    last: i32,
    /// The least room between two numbers.
    spacing: f64,
    /// How far from the canvas's edge the numbers are when they stand beside the building.
    beside_building: f64,
    /// The thickness of the strip that holds them once the building's edge is out of view.
    strip: f64,
    /// No number stands before this, where the other ruler is.
    start: f64,
}

pub fn draw_rulers(painter: &Painter) {
    let visible = painter.visible();
    let [left, top, ..] = grown(painter.outline(painter.whole(), 0.0), border(painter));
    let digits = |number: i32| number.max(0).to_string().len() as f64;
    let gutter = 8.0 + DIGIT * digits(visible.bottom);
    let columns = Ruler {
        axis: 0,
        first: visible.left,
        last: visible.right,
        spacing: 14.0 + (DIGIT + 1.0) * digits(visible.right),
        beside_building: top - 14.0,
        strip: 18.0,
        start: gutter + 10.0,
    };
    let rows = Ruler {
        axis: 1,
        first: visible.top,
        last: visible.bottom,
        spacing: 26.0,
        beside_building: left - gutter / 2.0 - 2.0,
        strip: gutter,
        start: 24.0,
    };
    columns.draw(painter);
    rows.draw(painter);
}

impl Ruler {
    fn draw(&self, painter: &Painter) {
        let canvas = &painter.canvas;
        let is_on_strip = self.beside_building < self.strip / 2.0;
        if is_on_strip {
            let [width, height] =
                if self.axis == 0 { [canvas.width, self.strip] } else { [self.strip, canvas.height] };
            canvas.colour("#11152bd8").block([0.0, 0.0, width, height]);
        }
        canvas.font(11).colour(if is_on_strip || canvas.is_dark { PALE } else { "#2b3057" });
        let Some(step) = self.step(painter.scale()[self.axis]) else { return };
        let first = (self.first + step - 1) / step * step;
        for number in (first..=self.last).step_by(step as usize) {
            let mut at = painter.middle(Point::new(number, number));
            at[1 - self.axis] = self.beside_building.max(self.strip / 2.0);
            if at[self.axis] > self.start {
                canvas.text(&number.to_string(), at);
            }
        }
    }

    /// The smallest of 1, 2, 5, 10, 20 and so on that leaves room between numbers, with windows of this size.
    fn step(&self, window: f64) -> Option<i32> {
        let mut steps = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
        steps.find(|&step| f64::from(step) * window >= self.spacing)
    }
}

/// Shows which part of the building is in view, once that is under half of it.
///
/// It takes a corner in which it covers neither the `lit` windows nor the searcher, and is left out if there is none.
pub fn draw_minimap(painter: &Painter, searcher: [f64; 2], lit: Option<Rect>) {
    let (canvas, visible) = (&painter.canvas, painter.visible());
    if visible.is_empty() || visible.size().area() * 2 > painter.world.area() {
        return;
    }
    // The hint of a searcher that is out of view stands at the nearest edge.
    let x = searcher[0].clamp(0.0, canvas.width);
    let y = searcher[1].clamp(0.0, canvas.height);
    let mut taken =
        vec![[x - SEARCHER_REACH[0], y - SEARCHER_REACH[1], x + SEARCHER_REACH[0], y + SEARCHER_REACH[1]]];
    if let Some(lit) = lit {
        taken.push(painter.outline(area_of(lit), 0.0));
    }
    let is_free = |map: &Area| taken.iter().all(|&area| !overlap(grown(*map, 6.0), area));
    let Some(map) = minimap_places(painter).into_iter().find(is_free) else { return };

    let whole = painter.whole();
    let mut seen = area_of(visible);
    for (edge, place) in seen.iter_mut().enumerate() {
        let axis = edge % 2;
        *place = map[axis] + *place / whole[axis + 2] * (map[axis + 2] - map[axis]);
    }
    canvas.begin().rect(grown(map, 3.0)).fill(NIGHT).stroke(PALE, 1.0);
    canvas.begin().rect(grown(seen, 1.0)).fill("#ffffff40").stroke("#ffffff", 1.5);
}

/// The minimap in each corner of the canvas, the best first.
fn minimap_places(painter: &Painter) -> [Area; 4] {
    let canvas = &painter.canvas;
    let [.., columns, rows] = painter.whole();
    let longest = (canvas.height / 7.0).min(canvas.width / 6.0);
    let [width, height] = [columns, rows].map(|side| (side / columns.max(rows) * longest).max(8.0));
    let [left, top, ..] = MINIMAP_INSETS;
    let right = canvas.width - MINIMAP_INSETS[2] - width;
    let bottom = canvas.height - MINIMAP_INSETS[3] - height;
    [[right, top], [left, top], [right, bottom], [left, bottom]].map(|[x, y]| [x, y, x + width, y + height])
}

fn overlap(one: Area, other: Area) -> bool {
    (0..2).all(|axis| one[axis] < other[axis + 2] && other[axis] < one[axis + 2])
}
