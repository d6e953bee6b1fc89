//! Shapes and text on a canvas, in CSS pixels.
//!
//! A zoomed view puts things millions of pixels away, where canvases lose precision and dashes
//! take for ever. So boxes and lines are clipped here first.

use std::f64::consts::TAU;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::app::viewport::{Area, Viewport, between};

/// Shapes are clipped this far outside the canvas, so that no cut edge shows.
const BLEED: f64 = 20.0;

pub struct Canvas {
    pub context: CanvasRenderingContext2d,
    pub width: f64,
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    pub is_dark: bool,
}

impl Canvas {
    /// Gives `element` the viewport's size, if it has another.
    pub fn new(element: &HtmlCanvasElement, viewport: &Viewport, is_dark: bool) -> Option<Self> {
        let Viewport { width, height, ratio, .. } = *viewport;
        let pixels = [width, height].map(|length| (length * ratio).round() as u32);
        if pixels != [element.width(), element.height()] {
            element.set_width(pixels[0]);
            element.set_height(pixels[1]);
        }
        let context: CanvasRenderingContext2d = element.get_context("2d").ok()??.unchecked_into();
        context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0).ok()?;
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_text_baseline("middle");
        // In whole pixels, or the last row would keep a part of the frame before.
        let [width, height] = pixels.map(|length| f64::from(length) / ratio);
        context.clear_rect(0.0, 0.0, width, height);
        Some(Self { context, width, height, ratio, is_dark })
    }

    pub fn themed<T>(&self, light: T, dark: T) -> T {
        if self.is_dark { dark } else { light }
    }

    /// Draws with the origin moved to `at`, and one unit `unit` pixels long.
    pub fn locally(&self, at: [f64; 2], unit: f64, draw: impl FnOnce()) {
        if self.is_near(at, 4.0 * unit) {
            self.context.save();
            let _ = self.context.transform(unit, 0.0, 0.0, unit, at[0], at[1]);
            draw();
            self.context.restore();
        }
    }

    pub fn is_near(&self, [x, y]: [f64; 2], reach: f64) -> bool {
        x > -reach && y > -reach && x < self.width + reach && y < self.height + reach
    }

    pub fn begin(&self) -> &Self {
        self.context.begin_path();
        self
    }

    pub fn rect(&self, area: Area) -> &Self {
        let [left, top, right, bottom] = self.clipped(area);
        self.context.rect(left, top, right - left, bottom - top);
        self
    }

    /// Fills one box, which is quicker than a path.
    pub fn block(&self, area: Area) {
        let [left, top, right, bottom] = self.clipped(area);
        self.context.fill_rect(left, top, right - left, bottom - top);
    }

    pub fn circle(&self, [x, y]: [f64; 2], radius: f64) -> &Self {
        self.context.move_to(x + radius, y);
        let _ = self.context.arc(x, y, radius, 0.0, TAU);
        self
    }

    /// Joins the points, with no clipping.
    pub fn shape(&self, points: &[[f64; 2]]) -> &Self {
        for (index, &[x, y]) in points.iter().enumerate() {
            if index == 0 { self.context.move_to(x, y) } else { self.context.line_to(x, y) }
        }
        self
    }

    pub fn line(&self, from: [f64; 2], to: [f64; 2]) -> &Self {
        // The shares of the way at which the line enters the canvas, and leaves it.
        let mut enter = 0.0_f64;
        let mut leave = 1.0_f64;
        for (axis, length) in [self.width, self.height].into_iter().enumerate() {
            let run = to[axis] - from[axis];
            // A run of 0 gives infinities, which keep or drop the whole line as they should.
            let at_low_edge = (-BLEED - from[axis]) / run;
            let at_high_edge = (length + BLEED - from[axis]) / run;
            enter = enter.max(at_low_edge.min(at_high_edge));
            leave = leave.min(at_low_edge.max(at_high_edge));
        }
        if enter <= leave {
            self.shape(&[between(from, to, enter), between(from, to, leave)]);
        }
        self
    }

    pub fn colour(&self, colour: &str) -> &Self {
        self.context.set_fill_style_str(colour);
        self
    }

    pub fn fill(&self, colour: &str) -> &Self {
        self.colour(colour).context.fill();
        self
    }

    pub fn stroke(&self, colour: &str, width: f64) -> &Self {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width);
        self.context.stroke();
        self
    }

    pub fn stroke_dashed(&self, colour: &str, width: f64, dash: f64) -> &Self {
        let _ = self.context.set_line_dash(&js_sys::Array::of1(&JsValue::from(dash)));
        self.stroke(colour, width);
        let _ = self.context.set_line_dash(&js_sys::Array::new());
        self
    }

    pub fn font(&self, size: u32) -> &Self {
        self.context.set_font(&format!("600 {size}px Inter, system-ui, sans-serif"));
        self
    }

    pub fn text(&self, text: &str, [x, y]: [f64; 2]) {
        let _ = self.context.fill_text(text, x, y + 0.5);
    }

    /// A word on a rounded tag, kept within the canvas.
    pub fn tag(&self, text: &str, [x, y]: [f64; 2], background: &str, colour: &str) {
        let half = self.font(12).context.measure_text(text).map_or(0.0, |metrics| metrics.width() / 2.0);
        let (x, y) = (x.min(self.width - half - 12.0).max(half + 12.0), y.min(self.height - 13.0).max(13.0));
        self.begin().shape(&[[x - half + 1.0, y], [x + half - 1.0, y]]).stroke(background, 20.0);
        self.colour(colour).text(text, [x, y]);
    }

    fn clipped(&self, area: Area) -> Area {
        let limits = [self.width, self.height, self.width, self.height];
        [0, 1, 2, 3].map(|edge| area[edge].max(-BLEED).min(limits[edge] + BLEED))
    }
}

pub fn grown([left, top, right, bottom]: Area, by: f64) -> Area {
    [left - by, top - by, right + by, bottom + by]
}
