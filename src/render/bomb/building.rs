//! A building at night.
//!
//! The windows are one sheet of glass, lit from behind, with the wall laid over it in bars. So a
//! frame costs its rows plus its columns. Where windows are too small to see, one pane stands for
//! a square block of them.

use crate::random::Random;
use crate::render::Painter;
use crate::render::canvas::grown;

pub const LIT: &str = "#ffd277";
pub const NIGHT: &str = "#11152b";
/// Sizes of a pane, in pixels: the smallest, the smallest with a curtain or a grid, and the smallest with glazing bars.
const SMALLEST_PANE: f64 = 6.0;
const DETAILED_PANE: f64 = 9.0;
const BARRED_PANE: f64 = 26.0;
/// The share of the windows that have a curtain.
const CURTAINED: f64 = 0.35;
/// The share of a cell that is wall, on each side.
const FRAME: [f64; 2] = [0.17, 0.13];
/// The same, for a pane that stands for several windows, and for a heat map.
const BLOCK_FRAME: f64 = 0.1;
const GRID_FRAME: f64 = 0.03;

fn wall(painter: &Painter) -> &'static str {
    painter.canvas.themed("#39406b", "#232848")
}

/// A fixed number in `0..1` for a pair of numbers.
fn chance(a: i32, b: i32) -> f64 {
    Random::new(u64::from(a as u32) << 32 | u64::from(b as u32)).below(1000) as f64 / 1000.0
}

/// The thickness of the outer wall.
pub fn border(painter: &Painter) -> f64 {
    (painter.cell() * 0.2).clamp(4.0, 12.0)
}

/// The sky, the street, and the building with its windows dark.
pub fn draw_background(painter: &Painter) {
    let canvas = &painter.canvas;
    let glass = painter.outline(painter.whole(), 0.0);
    let [left, top, right, street] = grown(glass, border(painter));
    draw_sky(painter, [left, top]);
    draw_skyline(painter, street);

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

/// `corner` is the building's top left one.
fn draw_sky(painter: &Painter, corner: [f64; 2]) {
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
    // The moon is left out where the building's numbers would stand on it.
    let moon = [64.0, 60.0];
    if corner[0] > moon[0] + 70.0 || corner[1] > moon[1] + 50.0 {
        canvas.begin().circle(moon, 24.0).fill("#fff6dc18").begin().circle(moon, 14.0).fill("#fff6dc");
    }
}

/// Two rows of distant houses, the paler one behind.
fn draw_skyline(painter: &Painter, street: f64) {
    let canvas = &painter.canvas;
    let rows =
        [(0, canvas.themed("#b4abd6", "#1c1d42"), 0.2), (1, canvas.themed("#8f8cc0", "#141633"), 0.11)];
    for (row, colour, share_of_height) in rows {
        let mut x = -20.0;
        while x < canvas.width {
            let width = 26.0 + 44.0 * chance(x as i32, row);
            let height = (0.25 + chance(x as i32, row + 2)) * canvas.height * share_of_height;
            canvas.colour(colour).block([x, street - height, x + width + 0.5, street]);
            x += width;
        }
    }
}

pub fn light_all(painter: &Painter) {
    painter.canvas.colour(LIT).block(painter.outline(painter.whole(), 0.0));
}

/// How many windows a pane stands for, across and down.
fn windows_per_pane(painter: &Painter) -> [i32; 2] {
    painter.scale().map(|window| ((SMALLEST_PANE / window).ceil() as u32).next_power_of_two() as i32)
}

/// The curtains, and the wall between the windows.
pub fn draw_front(painter: &Painter) {
    if painter.cell() >= DETAILED_PANE {
        draw_curtains(painter);
    }
    if painter.cell() >= BARRED_PANE {
        draw_glazing_bars(painter);
    }
    let windows = windows_per_pane(painter);
    draw_wall(painter, [0, 1].map(|axis| if windows[axis] == 1 { FRAME[axis] } else { BLOCK_FRAME }));
}

/// Thin lines between the windows of a heat map, if they are large enough.
pub fn draw_grid(painter: &Painter) {
    if painter.cell() >= DETAILED_PANE {
        draw_wall(painter, [GRID_FRAME; 2]);
    }
}

/// `frame` is the share of a pane that is wall on each side, across and down.
fn draw_wall(painter: &Painter, frame: [f64; 2]) {
    let canvas = &painter.canvas;
    let glass = painter.outline(painter.whole(), 0.0);
    let visible = painter.visible();
    let snap = |length: f64| (length * canvas.ratio).round() / canvas.ratio;
    canvas.colour(wall(painter));
    for (axis, (first, last)) in
        [(visible.left, visible.right), (visible.top, visible.bottom)].into_iter().enumerate()
    {
        let windows = windows_per_pane(painter)[axis];
        let pane = painter.scale()[axis] * f64::from(windows);
        let half = frame[axis] * pane;
        let thickness = snap(2.0 * half).max(1.0 / canvas.ratio);
        for index in first / windows..=last / windows + 1 {
            let middle = (glass[axis] + f64::from(index) * pane).min(glass[axis + 2]);
            let start = snap(middle - half);
            let mut bar = glass;
            bar[axis] = start.max(glass[axis] - 1.0);
            bar[axis + 2] = (start + thickness).min(glass[axis + 2] + 1.0);
            canvas.block(bar);
        }
    }
}

/// Curtains of different lengths, so that no two rooms are lit quite alike.
fn draw_curtains(painter: &Painter) {
    let canvas = &painter.canvas;
    let [width, height] = painter.scale();
    canvas.colour("#3a170026");
    for window in painter.visible().points() {
        let luck = chance(window.x, window.y);
        if luck < CURTAINED {
            let [x, y] = painter.to_screen([window.x.into(), window.y.into()]);
            canvas.block([x, y, x + width, y + height * (0.3 + 2.0 * luck)]);
        }
    }
}

/// A cross in each window.
fn draw_glazing_bars(painter: &Painter) {
    let canvas = &painter.canvas;
    let (visible, glass) = (painter.visible(), painter.outline(painter.whole(), 0.0));
    let half = painter.cell() * 0.015;
    canvas.colour(wall(painter));
    for column in visible.left..=visible.right {
        let x = painter.to_screen([f64::from(column) + 0.5, 0.0])[0];
        canvas.block([x - half, glass[1], x + half, glass[3]]);
    }
    for row in visible.top..=visible.bottom {
        let y = painter.to_screen([0.0, f64::from(row) + 0.4])[1];
        canvas.block([glass[0], y - half, glass[2], y + half]);
    }
}
