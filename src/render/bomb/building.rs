//! A building at night.
//!
//! The windows are one sheet of glass, lit from behind, with the wall laid over it in bars. So a
//! frame costs its rows plus its columns. Where windows are too small to see, one pane stands for
//! a square block of them.

use crate::Point;
use crate::app::viewport::area_of;
use crate::random::Random;
use crate::render::Painter;
use crate::render::canvas::grown;

pub const LIT: &str = "#ffd277";
pub const NIGHT: &str = "#11152b";
const SMALLEST_PANE: f64 = 6.0;
/// The share of a cell that is wall, on each side.
const FRAME: [f64; 2] = [0.17, 0.13];

fn wall(painter: &Painter) -> &'static str {
    painter.canvas.themed("#39406b", "#232848")
}

/// A fixed number in `0..1` for a pair of numbers.
fn chance(a: i32, b: i32) -> f64 {
    Random::new(u64::from(a as u32) << 32 | u64::from(b as u32)).below(1000) as f64 / 1000.0
}

/// The sky, the street, and the building with its windows dark.
pub fn draw_background(painter: &Painter) {
    let canvas = &painter.canvas;
    let glass = painter.outline(painter.whole(), 0.0);
    let border = (painter.cell() * 0.2).clamp(4.0, 12.0);
    let [left, top, right, street] = grown(glass, border);
    draw_sky(painter, [left, top], street.min(canvas.height + 300.0));

    canvas.colour(canvas.themed("#2b3057", "#0b0d1c")).block([
        0.0,
        street,
        canvas.width,
        canvas.height.max(street),
    ]);
    canvas.colour(wall(painter)).block([left, top, right, street]);
    canvas.colour(canvas.themed("#535c91", "#3a4172")).block([left - 3.0, top - 4.0, right + 3.0, top]);
    canvas.block([0.0, street, canvas.width, street + 2.0]);
    canvas.colour(canvas.themed("#222748", NIGHT)).block(glass);
}

fn draw_sky(painter: &Painter, corner: [f64; 2], street: f64) {
    let canvas = &painter.canvas;
    let sky = canvas.context.create_linear_gradient(0.0, 0.0, 0.0, canvas.height);
    let colours = canvas.themed(["#93a9e6", "#c9c3ec", "#fbdcc6"], ["#070a1a", "#111736", "#2c2554"]);
    for (stop, colour) in [0.0, 0.55, 1.0].into_iter().zip(colours) {
        let _ = sky.add_color_stop(stop, colour);
    }
    canvas.context.set_fill_style_canvas_gradient(&sky);
    canvas.block([0.0, 0.0, canvas.width, canvas.height]);

    canvas.begin();
    for star in 0..canvas.themed(30, 90) {
        let height = chance(star, 2) * canvas.themed(0.35, 0.75);
        canvas.circle([chance(star, 1) * canvas.width, height * canvas.height], 0.4 + chance(star, 3) * 0.8);
    }
    canvas.fill("#ffffffb0");
    // The numbers along the building could not be read against the moon.
    let moon = [64.0, 60.0];
    if corner[0] > moon[0] + 70.0 || corner[1] > moon[1] + 50.0 {
        canvas.begin().circle(moon, 24.0).fill("#fff6dc18").begin().circle(moon, 14.0).fill("#fff6dc");
    }

    for (row, colour) in [(0, canvas.themed("#b4abd6", "#1c1d42")), (1, canvas.themed("#8f8cc0", "#141633"))]
    {
        let mut x = -20.0;
        while x < canvas.width {
            let width = 26.0 + 44.0 * chance(x as i32, row);
            let height = (0.25 + chance(x as i32, row + 2)) * canvas.height * [0.2, 0.11][row as usize];
            canvas.colour(colour).block([x, street - height, x + width + 0.5, street]);
            x += width;
        }
    }
}

pub fn light_all(painter: &Painter) {
    painter.canvas.colour(LIT).block(painter.outline(painter.whole(), 0.0));
}

/// The wall between the windows. A heat map is left `!in_full`.
pub fn draw_front(painter: &Painter, in_full: bool) {
    let (canvas, glass, visible) =
        (&painter.canvas, painter.outline(painter.whole(), 0.0), painter.visible());
    let block = painter.scale().map(|cell| ((SMALLEST_PANE / cell).ceil() as u32).next_power_of_two() as i32);
    let pane = [0, 1].map(|axis| painter.scale()[axis] * f64::from(block[axis]));
    let columns = visible.left / block[0]..=visible.right / block[0] + 1;
    let rows = visible.top / block[1]..=visible.bottom / block[1] + 1;
    let snap = |length: f64| (length * canvas.ratio).round() / canvas.ratio;

    if in_full && block == [1, 1] && pane[0] >= 9.0 {
        draw_curtains(painter);
    }
    if in_full || (block == [1, 1] && pane[0] >= 9.0) {
        let [across, down] = [0, 1].map(|axis| match (in_full, block[axis]) {
            (true, 1) => FRAME[axis] * pane[axis],
            (true, _) => 0.1 * pane[axis],
            (false, _) => 0.03 * pane[axis],
        });
        let bar = |middle: f64, half: f64| {
            [snap(middle - half), snap(middle - half) + snap(2.0 * half).max(1.0 / canvas.ratio)]
        };
        canvas.colour(wall(painter));
        for column in columns {
            let [left, right] = bar((glass[0] + f64::from(column) * pane[0]).min(glass[2]), across);
            canvas.block([left.max(glass[0] - 1.0), glass[1], right.min(glass[2] + 1.0), glass[3]]);
        }
        for row in rows {
            let [top, bottom] = bar((glass[1] + f64::from(row) * pane[1]).min(glass[3]), down);
            canvas.block([glass[0], top.max(glass[1] - 1.0), glass[2], bottom.min(glass[3] + 1.0)]);
        }
    }
}

/// No two rooms are lit quite alike.
fn draw_curtains(painter: &Painter) {
    let (canvas, cell) = (&painter.canvas, painter.cell());
    canvas.colour("#3a170026");
    for window in painter.visible().points() {
        let ([x, y], drawn) =
            (painter.to_screen([window.x.into(), window.y.into()]), chance(window.x, window.y));
        if drawn < 0.35 {
            canvas.block([x, y, x + cell, y + cell * (0.3 + 2.0 * drawn)]);
        }
    }
    if cell >= 26.0 {
        let (visible, glass) = (painter.visible(), painter.outline(painter.whole(), 0.0));
        canvas.colour(wall(painter));
        for column in visible.left..=visible.right {
            let x = painter.to_screen([f64::from(column) + 0.5, 0.0])[0];
            canvas.block([x - cell * 0.015, glass[1], x + cell * 0.015, glass[3]]);
        }
        for row in visible.top..=visible.bottom {
            let y = painter.to_screen([0.0, f64::from(row) + 0.4])[1];
            canvas.block([glass[0], y - cell * 0.015, glass[2], y + cell * 0.015]);
        }
    }
}

/// The numbers of the columns and the rows.
pub fn draw_rulers(painter: &Painter) {
    let (canvas, glass, visible) =
        (&painter.canvas, painter.outline(painter.whole(), 0.0), painter.visible());
    let digits = |last: i32| last.max(0).to_string().len() as f64;
    let (gutter, border) = (8.0 + 7.0 * digits(visible.bottom), (painter.cell() * 0.2).clamp(4.0, 12.0));
    let rulers = [
        (visible.left..=visible.right, 14.0 + 8.0 * digits(visible.right), glass[1] - border - 14.0, 9.0),
        (visible.top..=visible.bottom, 26.0, glass[0] - border - gutter / 2.0 - 2.0, gutter / 2.0),
    ];
    for (axis, (cells, spacing, beside, edge)) in rulers.into_iter().enumerate() {
        // Once the building's edge is out of view, the numbers stay on a strip of their own.
        let is_pinned = beside < edge;
        if is_pinned {
            let strip = [[0.0, 0.0, canvas.width, 2.0 * edge], [0.0, 0.0, 2.0 * edge, canvas.height]][axis];
            canvas.colour("#11152bd8").block(strip);
        }
        canvas.font(11).colour(if is_pinned || canvas.is_dark { "#aab2dd" } else { "#2b3057" });
        let mut steps = (0..7).flat_map(|power| [1, 2, 5].map(|first| first * 10_i32.pow(power)));
        let step = steps.find(|&step| f64::from(step) * painter.scale()[axis] >= spacing).unwrap_or(i32::MAX);
        for multiple in (cells.start() + step - 1) / step..=cells.end() / step {
            let mut at = painter.middle(Point::new(multiple * step, multiple * step));
            at[1 - axis] = beside.max(edge);
            if at[axis] > [gutter + 10.0, 24.0][axis] {
                canvas.text(&(multiple * step).to_string(), at);
            }
        }
    }
}

/// A minimap that says which part of the building is in view, once that is not plain.
pub fn draw_minimap(painter: &Painter, searcher: [f64; 2]) {
    let (canvas, visible) = (&painter.canvas, painter.visible());
    if visible.is_empty() || visible.size().area() * 2 > painter.world.area() {
        return;
    }
    let ([.., width, height], longest) = (painter.whole(), (canvas.height / 7.0).min(canvas.width / 6.0));
    let size = [width, height].map(|side| (side / width.max(height) * longest).max(8.0));
    // Place it on the side away from the searcher, whose hint it would hide.
    let corner = [if searcher[0] > canvas.width / 2.0 { 52.0 } else { canvas.width - 14.0 - size[0] }, 30.0];
    let map = [corner[0], corner[1], corner[0] + size[0], corner[1] + size[1]];
    let seen = area_of(visible);
    let seen =
        [0, 1, 2, 3].map(|edge| corner[edge % 2] + seen[edge] / [width, height][edge % 2] * size[edge % 2]);
    canvas.begin().rect(grown(map, 3.0)).fill(NIGHT).stroke("#aab2dd", 1.0);
    canvas.begin().rect(grown(seen, 1.0)).fill("#ffffff40").stroke("#ffffff", 1.5);
}
