//! A picture in five colours, at four bits a pixel.

use super::figure::{Figure, PAPER, SOLUTION};
use crate::grid::Rect;
use crate::maze::formats::{GOAL_COLOUR, INK, MAX_PNG_SCALE, START_COLOUR, png_wall_spread};
use crate::words::grouped;
use crate::{Fault, FaultKind, Point, Size};

/// Few programs open a picture with a longer side.
const MAX_SIDE: u32 = 32_767;
/// The pixels along the longer side, where the walls leave a choice.
const AIMED_SIDE: u32 = 2400;

const PALETTE: [[u8; 3]; 5] = [PAPER, INK, SOLUTION, START_COLOUR, GOAL_COLOUR];

pub fn draw(figure: &Figure) -> Result<Vec<u8>, Fault> {
    let page = figure.page();
    let longest = page.width.max(page.height);
    if longest > MAX_SIDE {
        let (needed, limit) = (grouped(longest.into()), grouped(MAX_SIDE.into()));
        let message = format!(
            "A PNG of this maze would be {needed} pixels long, and the limit is {limit}: write SVG instead."
        );
        return Err(Fault::new(FaultKind::TooLarge, message));
    }
    let scale = (AIMED_SIDE / longest).clamp(1, MAX_PNG_SCALE) as i32;
    let mut bitmap = Bitmap::new(Size::new(page.width * scale as u32, page.height * scale as u32));
    let pixel = |tile: Point| Point::new((tile.x + figure.margin) * scale, (tile.y + figure.margin) * scale);

    for step in figure.path.windows(2) {
        bitmap.line(pixel(step[0]), pixel(step[1]), scale / 4, SOLUTION);
    }
    let spread = png_wall_spread(scale as u32) as i32;
    figure.walls(&mut |from, to| bitmap.line(pixel(from), pixel(to), spread, INK));
    for room in figure.solid_rooms() {
        bitmap.line(pixel(room), pixel(room), scale, INK);
    }
    for (room, colour) in figure.marks() {
        let radius = scale / 2;
        for y in -radius..=radius {
            let half = if colour == START_COLOUR { (radius * radius - y * y).isqrt() } else { radius };
            bitmap.line(pixel(room) + Point::new(-half, y), pixel(room) + Point::new(half, y), 0, colour);
        }
    }
    for (gap, side, pointing, colour) in figure.arrows() {
        let length = figure.arrow * scale;
        let times = |count: i32, unit: Point| Point::new(count * unit.x, count * unit.y);
        let tip = pixel(gap) + times(length, side.offset()) + times(length / 2, pointing.offset());
        for back in 0..length {
            let middle = tip - times(back, pointing.offset());
            let half = times(back * 3 / 5, pointing.right().offset());
            bitmap.line(middle - half, middle + half, 0, colour);
        }
    }
    bitmap
        .encode()
        .map_err(|error| Fault::new(FaultKind::TooLarge, format!("The PNG cannot be written: {error}.")))
}

/// Rows of indices into the palette, two to a byte.
struct Bitmap {
    size: Size,
    stride: usize,
    bytes: Vec<u8>,
}

impl Bitmap {
    fn new(size: Size) -> Self {
        let stride = size.width.div_ceil(2) as usize;
        Self { size, stride, bytes: vec![0; stride * size.height as usize] }
    }

    /// A level or upright line, `spread` pixels wider on every side.
    fn line(&mut self, from: Point, to: Point, spread: i32, colour: [u8; 3]) {
        let index = PALETTE.iter().position(|&entry| entry == colour).unwrap_or(0) as u8;
        let Rect { left, top, right, bottom } = Rect::at(from).including(to);
        let line =
            Rect { left: left - spread, top: top - spread, right: right + spread, bottom: bottom + spread };
        for Point { x, y } in line.intersection(Rect::covering(self.size)).points() {
            let byte = &mut self.bytes[y as usize * self.stride + x as usize / 2];
            let shift = 4 - 4 * (x % 2);
            *byte = *byte & !(15 << shift) | index << shift;
        }
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.width, self.size.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::Four);
        encoder.set_palette(PALETTE.as_flattened());
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.bytes)?;
        writer.finish()?;
        Ok(file)
    }
}
