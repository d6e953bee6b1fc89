//! The pixels of a PNG or a BMP.

use std::io::Cursor;

use image::ImageDecoder;
use image::codecs::bmp::BmpDecoder;

use crate::maze::formats::Form;
use crate::words::grouped;
use crate::{Fault, FaultKind, Size};

pub struct Pixels {
    pub size: Size,
    /// One to four for each pixel.
    samples: Vec<u8>,
}

impl Pixels {
    pub fn decode(bytes: &[u8], form: Form, max_pixels: u64) -> Result<Self, Fault> {
        if form == Form::Png { png(bytes, max_pixels) } else { bmp(bytes, max_pixels) }
    }

    /// Row by row, as they look on white paper.
    pub fn colours(&self) -> impl Iterator<Item = [u8; 3]> {
        self.samples.chunks(self.samples.len() / self.size.area() as usize).map(|samples| match *samples {
            [grey] | [grey, 64..=255] => [grey; 3],
            [red, green, blue] | [red, green, blue, 64..=255] => [red, green, blue],
            _ => [255; 3],
        })
    }
}

fn damaged(error: impl std::fmt::Display) -> Fault {
    Fault::new(
        FaultKind::Unreadable,
        format!("This picture is damaged: {}.", error.to_string().trim_end_matches('.')),
    )
}

fn check_pixels(size: Size, max_pixels: u64) -> Result<Size, Fault> {
    if !(1..=max_pixels).contains(&size.area()) {
        let message =
            format!("This picture has {size} pixels, and the limit is {} in all.", grouped(max_pixels));
        return Err(Fault::new(FaultKind::TooLarge, message));
    }
    Ok(size)
}

fn png(bytes: &[u8], max_pixels: u64) -> Result<Pixels, Fault> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    check_pixels(Size::new(reader.info().width, reader.info().height), max_pixels)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    samples.truncate(frame.buffer_size());
    Ok(Pixels { size: check_pixels(Size::new(frame.width, frame.height), max_pixels)?, samples })
}

fn bmp(bytes: &[u8], max_pixels: u64) -> Result<Pixels, Fault> {
    let decoder = BmpDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let size = check_pixels(Size::new(decoder.dimensions().0, decoder.dimensions().1), max_pixels)?;
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples).map_err(damaged)?;
    Ok(Pixels { size, samples })
}
