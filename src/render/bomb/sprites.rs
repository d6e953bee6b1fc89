//! The searcher, the bomb and the pointer.

use super::building::NIGHT;
use crate::Point;
use crate::app::bomb::snapshot::sprite_radius;
use crate::app::viewport::area_of;
use crate::grid::Rect;
use crate::render::Painter;
use crate::render::canvas::grown;

pub const SEARCHER: &str = "#4fe0d2";

/// A little drone with a rotor and two eyes.
pub fn searcher(painter: &Painter, at: [f64; 2]) {
    let canvas = &painter.canvas;
    canvas.locally(at, sprite_radius(painter), || {
        // The glow, the rotor and the legs.
        canvas.begin().circle([0.0, 0.0], 1.35).fill("#4fe0d230");
        canvas.begin().shape(&[[0.0, -0.5], [0.0, -0.95]]).shape(&[[-0.65, -0.95], [0.65, -0.95]]);
        canvas.shape(&[[-0.35, 0.6], [-0.55, 0.95]]).shape(&[[0.35, 0.6], [0.55, 0.95]]);
        canvas.stroke(NIGHT, 0.36).stroke("#eafffc", 0.15);
        // The body, the visor and the eyes.
        canvas.begin().circle([0.0, 0.05], 0.75).fill(SEARCHER).stroke(NIGHT, 0.13);
        canvas.begin().shape(&[[-0.24, 0.0], [0.24, 0.0]]).stroke(NIGHT, 0.56);
        canvas.begin().circle([-0.22, 0.0], 0.12).circle([0.22, 0.0], 0.12).fill("#ffffff");
    });
}

/// A round bomb. Its fuse burns until it is found.
pub fn bomb(painter: &Painter, at: [f64; 2], is_live: bool) {
    let canvas = &painter.canvas;
    canvas.locally(at, sprite_radius(painter), || {
        let fuse = [[0.3, -0.3], [0.55, -0.7], [0.85, -0.8]];
        canvas.begin().shape(&fuse).stroke("#ffffff", 0.36).stroke(NIGHT, 0.16);
        let body = if is_live { "#e5384f" } else { "#59618f" };
        canvas.begin().circle([0.0, 0.1], 0.7).fill(body).stroke("#ffffff", 0.13);
        let gleam = [[-0.38, 0.02], [-0.3, -0.16], [-0.14, -0.27]];
        canvas.begin().shape(&gleam).stroke("#ffffffc0", 0.12);
        if is_live {
            let spark = [0.92, -0.84];
            canvas.begin().circle(spark, 0.26).fill("#ff8a3c");
            canvas.begin().circle(spark, 0.12).fill("#fff6dc");
        }
    });
}

/// A word above a sprite or below it, unless the canvas leaves room only on the other side.
pub fn label(painter: &Painter, at: [f64; 2], prefers_below: bool, text: &str, colour: &str) {
    let lift = sprite_radius(painter) + 17.0;
    let is_below = if prefers_below { at[1] + lift + 12.0 < painter.height } else { at[1] < lift + 30.0 };
    let y = if is_below { at[1] + lift } else { at[1] - lift };
    painter.canvas.tag(text, [at[0], y], colour, NIGHT);
}

pub fn pointer(painter: &Painter, window: Point, name: &str) {
    let outline = grown(painter.outline(area_of(Rect::at(window)), 7.0), 1.0);
    painter.canvas.begin().rect(outline).stroke(NIGHT, 4.0).stroke("#ffffff", 2.0);
    painter.canvas.tag(name, [(outline[0] + outline[2]) / 2.0, outline[3] + 22.0], "#11152bee", "#ffffff");
}
