//! A maze too dense to draw wall by wall: a bilinear sample of its mipmap, tinted where it is walked.

use super::palette::Palette;
use crate::app::colour::{css, mix};
use crate::app::maze::mipmap::{level_size, top_level};
use crate::app::maze::model::MazeModel;
use crate::app::maze::route::Route;
use crate::render::Painter;
use crate::render::raster::Raster;

/// Where a pixel lies among the blocks, along one axis.
#[derive(Clone, Copy)]
struct Sample {
    /// The blocks on either side of it, and the second one's share of its tone, out of 256.
    blocks: [usize; 2],
    share: u32,
    /// Its block among the first visits, which have a level of their own.
    visit_block: usize,
}

/// Draws the maze, and the first `cursor` letters of its walks.
pub fn draw(painter: &Painter, model: &MazeModel, cursor: usize, palette: &Palette) {
    let size = model.maze.size;
    let canvas = &painter.canvas;
    let trails = model.trails();
    let mut raster = Raster::within(canvas, painter.outline(painter.whole(), 0.0), palette.paper);
    // The finest level whose blocks are no smaller than a pixel.
    let level = ((1.0 / (painter.cell() * canvas.ratio)).ceil() as u32)
        .next_power_of_two()
        .ilog2()
        .min(top_level(size));
    let tones = model.mipmap().level(size, level);
    let blocks = level_size(size, level);
    let visits = trails.first_visits(size);

    let sample = |axis: usize, pixel: i32| {
        let at = (f64::from(pixel) + 0.5) / canvas.ratio;
        let room =
            painter.to_grid([at, at])[axis].min(f64::from([size.width, size.height][axis]) - 0.01).max(0.0);
        let block = (room / f64::from(1 << level) - 0.5).max(0.0);
        let last = [blocks.width, blocks.height][axis] as usize - 1;
        Sample {
            blocks: [block as usize, (block as usize + 1).min(last)],
            share: (block.fract() * 256.0) as u32,
            visit_block: room as usize >> visits.level,
        }
    };
    let columns: Vec<_> = (raster.left..raster.left + raster.width).map(|x| sample(0, x)).collect();
    let shades = [palette.paper, palette.tints[0], palette.tints[1]]
        .map(|ground| std::array::from_fn::<_, 256, _>(|tone| mix(ground, palette.ink, tone as u32)));
    let [first_done, all_done] = [trails.split(cursor)[0], cursor].map(|letters| letters as u32);

    for (y, row) in raster.rows() {
        let Sample { blocks: rows, share: lower_share, visit_block: visit_row } = sample(1, y);
        let [above, below] = rows.map(|row| &tones[row * blocks.width as usize..]);
        let first_block = visit_row * level_size(size, visits.level).width as usize;
        for (pixel, &Sample { blocks: [left, right], share, visit_block }) in row.iter_mut().zip(&columns) {
            let across = |row: &[u8]| u32::from(row[left]) * (256 - share) + u32::from(row[right]) * share;
            let tone = (across(above) * (256 - lower_share) + across(below) * lower_share) >> 16;
            let visit = visits.letter(first_block + visit_block);
            // 0 is unvisited, 1 the first walk and 2 the second. A branch here could not be predicted.
            let ground = usize::from(visit < all_done) * (1 + usize::from(visit >= first_done));
            *pixel = shades[ground][tone as usize & 255];
        }
    }
    raster.show(canvas);
    if let Some(path) = &model.overlays.path {
        draw_path(painter, &path.route, palette);
    }
}

fn draw_path(painter: &Painter, path: &Route, palette: &Palette) {
    let canvas = painter.canvas.begin();
    let mut last: Option<[f64; 2]> = None;
    for stop in path.waypoints().map(|room| painter.middle(room)) {
        let from = *last.get_or_insert(stop);
        if (stop[0] - from[0]).abs() + (stop[1] - from[1]).abs() >= 2.0 {
            canvas.line(from, stop);
            last = Some(stop);
        }
    }
    canvas.stroke(&css(palette.path), 2.0);
}
