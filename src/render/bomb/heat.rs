//! The heat map, pixel by pixel.

use crate::app::bomb::heat::{Heat, Patch, colour, pivot};
use crate::app::colour::{Colour, mix, rgb};
use crate::bomb::Probe;
use crate::render::Painter;
use crate::render::raster::Raster;

const UNKNOWN: Colour = rgb(0x11152b);
/// Windows of at least this many pixels have their jumps written in them.
const NUMBERED_WINDOW: f64 = 15.0;
/// Every number of jumps that is this far over the pivot, or more, has the same colour.
const HOTTEST: u32 = 8;
/// How much a stripe of hatching darkens a colour, out of 256.
const HATCH_DARKNESS: u32 = 150;

pub fn draw(painter: &Painter, heat: &Heat) {
    let canvas = &painter.canvas;
    let pivot = pivot(heat.game);
    let colours: Vec<Colour> = (0..=pivot + HOTTEST).map(|jumps| colour(jumps, pivot)).collect();
    let stripe = (2.0 * canvas.ratio).round() as usize;
    let mut pixels = Raster::within(canvas, painter.outline(painter.whole(), 0.0), UNKNOWN);
    let columns: Vec<i32> =
        (pixels.left..pixels.left + pixels.width).map(|x| window_at(painter, 0, x)).collect();
    let patches: Vec<PlacedPatch> =
        heat.patches.iter().map(|patch| PlacedPatch::new(patch, &columns)).collect();

    // Rows of pixels in one row of windows have the same jumps.
    let mut jumps = vec![0; columns.len()];
    let mut jumps_are_for = None;
    for (y, row) in pixels.rows() {
        let window_row = window_at(painter, 1, y);
        if jumps_are_for != Some(window_row) {
            jumps_are_for = Some(window_row);
            jumps.fill(0);
            for patch in patches.iter().rev() {
                patch.fill_unknown(window_row, &mut jumps);
            }
        }
        for (x, (pixel, &jumps)) in row.iter_mut().zip(&jumps).enumerate() {
            if jumps == 0 {
                continue;
            }
            *pixel = colours[(jumps as usize).min(colours.len() - 1)];
            if jumps > heat.game.limit && (x + y as usize) % (3 * stripe) < stripe {
                *pixel = mix(*pixel, UNKNOWN, HATCH_DARKNESS);
            }
        }
    }
    pixels.show(canvas);
}

/// The column (on axis 0) or the row (on axis 1) of windows under a device pixel.
fn window_at(painter: &Painter, axis: usize, pixel: i32) -> i32 {
    let at = (f64::from(pixel) + 0.5) / painter.canvas.ratio;
    let windows = [painter.world.width, painter.world.height][axis] as i32;
    (painter.to_grid([at, at])[axis] as i32).min(windows - 1)
}

/// A patch, and which of its blocks lies under each column of pixels.
struct PlacedPatch<'a> {
    patch: &'a Patch,
    blocks: Vec<Option<usize>>,
}

impl<'a> PlacedPatch<'a> {
    /// `columns` has the column of windows under each column of pixels.
    fn new(patch: &'a Patch, columns: &[i32]) -> Self {
        Self { patch, blocks: columns.iter().map(|&column| patch.grid.block(0, column)).collect() }
    }

    /// Gives the pixels whose `jumps` are still 0 what this patch knows of their row of windows.
    fn fill_unknown(&self, window_row: i32, jumps: &mut [u32]) {
        let Some(probed) = self.patch.row(window_row) else { return };
        for (jumps, block) in jumps.iter_mut().zip(&self.blocks) {
            if *jumps == 0 {
                *jumps = block.and_then(|block| probed.get(block)).copied().unwrap_or(0);
            }
        }
    }
}

/// Writes its jumps in each window, if windows are large enough.
pub fn draw_numbers(painter: &Painter, heat: &Heat) {
    if painter.cell() < NUMBERED_WINDOW {
        return;
    }
    let canvas = painter.canvas.font((painter.cell() * 0.45).clamp(9.0, 18.0) as u32);
    let pivot = pivot(heat.game);
    for window in painter.visible().points() {
        let Some(jumps) = heat.exactly(window) else { continue };
        let is_dark_blue = (pivot.saturating_sub(1)..=pivot).contains(&jumps);
        let is_hatched = jumps > heat.game.limit;
        let text = if jumps == Probe::NEVER { "×".into() } else { jumps.to_string() };
        canvas.colour(if is_dark_blue || is_hatched { "#ffffff" } else { "#11152b" });
        canvas.text(&text, painter.middle(window));
    }
}
