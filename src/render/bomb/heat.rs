//! The heat map, pixel by pixel.

use crate::app::bomb::heat::{Heat, Patch, colour, pivot};
use crate::app::colour::{Colour, mix, rgb};
use crate::bomb::Probe;
use crate::render::Painter;
use crate::render::raster::Raster;

const UNKNOWN: Colour = rgb(0x11152b);

pub fn draw(painter: &Painter, heat: &Heat) {
    let (canvas, pivot) = (&painter.canvas, pivot(heat.game));
    let mut pixels = Raster::within(canvas, painter.outline(painter.whole(), 0.0), UNKNOWN);
    let window = |axis: usize, pixel: i32| {
        let at = (f64::from(pixel) + 0.5) / canvas.ratio;
        (painter.to_grid([at, at])[axis] as i32)
            .min([painter.world.width, painter.world.height][axis] as i32 - 1)
    };
    let blocks = |patch: &Patch| {
        (pixels.left..pixels.left + pixels.width).map(|x| patch.grid.block(0, window(0, x))).collect()
    };
    let columns: Vec<Vec<Option<usize>>> = heat.patches.iter().map(blocks).collect();
    let colours: Vec<Colour> = (0..=pivot + 8).map(|jumps| colour(jumps, pivot)).collect();
    let stripe = (2.0 * canvas.ratio).round() as usize;

    let (mut jumps, mut last_row) = (vec![0; pixels.width as usize], None);
    for (y, row) in pixels.rows() {
        let window_row = window(1, y);
        if last_row.replace(window_row) != Some(window_row) {
            jumps.fill(0);
            for (patch, columns) in heat.patches.iter().zip(&columns).rev() {
                let Some(probed) = patch.row(window_row) else { continue };
                for (jumps, column) in jumps.iter_mut().zip(columns).filter(|(jumps, _)| **jumps == 0) {
                    *jumps = column.and_then(|column| probed.get(column)).copied().unwrap_or(0);
                }
            }
        }
        for (x, (pixel, &jumps)) in
            row.iter_mut().zip(&jumps).enumerate().filter(|(_, (_, jumps))| **jumps > 0)
        {
            *pixel = colours[(jumps as usize).min(colours.len() - 1)];
            if jumps > heat.game.limit && (x + y as usize) % (3 * stripe) < stripe {
                *pixel = mix(*pixel, UNKNOWN, 150);
            }
        }
    }
    pixels.show(canvas);
}

/// Writes its jumps in each window that is large enough.
pub fn draw_numbers(painter: &Painter, heat: &Heat) {
    if painter.cell() < 15.0 {
        return;
    }
    painter.canvas.font((painter.cell() * 0.45).clamp(9.0, 18.0) as u32);
    for window in painter.visible().points() {
        let Some(jumps) = heat.exactly(window) else { continue };
        let is_on_dark =
            jumps.abs_diff(pivot(heat.game)) <= 1 && jumps <= pivot(heat.game) || jumps > heat.game.limit;
        let text = if jumps == Probe::NEVER { "×".into() } else { jumps.to_string() };
        painter
            .canvas
            .colour(if is_on_dark { "#ffffff" } else { "#11152b" })
            .text(&text, painter.middle(window));
    }
}
