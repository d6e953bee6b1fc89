//! A picture that is painted pixel by pixel, so that its cost follows the screen and not the grid.

use wasm_bindgen::Clamped;
use web_sys::ImageData;

use super::canvas::Canvas;
use crate::app::colour::Colour;

pub struct Raster {
    /// Where the picture lies on the canvas, in device pixels.
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
    colours: Vec<Colour>,
}

impl Raster {
    /// The part of a box on the screen that is on the canvas, all in one `colour`.
    pub fn within(canvas: &Canvas, area: [f64; 4], colour: Colour) -> Self {
        let limits = [canvas.width, canvas.height, canvas.width, canvas.height];
        let [left, top, right, bottom] =
            [0, 1, 2, 3].map(|edge| (area[edge].max(0.0).min(limits[edge]) * canvas.ratio).round() as i32);
        let (width, height) = ((right - left).max(1), (bottom - top).max(1));
        Self { left, top, width, height, colours: [colour].repeat((width * height) as usize) }
    }

    /// Each row, with its y on the canvas.
    pub fn rows(&mut self) -> impl Iterator<Item = (i32, &mut [Colour])> {
        (self.top..).zip(self.colours.chunks_exact_mut(self.width as usize))
    }

    /// Fills a box of the canvas, less its right and bottom edges.
    #[inline]
    pub fn fill(&mut self, [left, top, right, bottom]: [i32; 4], colour: Colour) {
        let (left, right) = ((left - self.left).max(0), (right - self.left).min(self.width));
        if left < right {
            for y in (top - self.top).max(0)..(bottom - self.top).min(self.height) {
                self.colours[(y * self.width + left) as usize..(y * self.width + right) as usize]
                    .fill(colour);
            }
        }
    }

    pub fn show(&self, canvas: &Canvas) {
        if let Ok(image) =
            ImageData::new_with_u8_clamped_array(Clamped(self.colours.as_flattened()), self.width as u32)
        {
            let _ = canvas.context.put_image_data(&image, self.left.into(), self.top.into());
        }
    }
}
