//! Colours, for the canvas and for the legends beside it.

/// Red, green, blue and alpha.
pub type Colour = [u8; 4];

pub const fn rgb(hex: u32) -> Colour {
    (hex << 8 | 0xff).to_be_bytes()
}

pub fn css([red, green, blue, _]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// `share` runs from 0, all `from`, to 256, all `to`.
pub fn mix(from: Colour, to: Colour, share: u32) -> Colour {
    let channel =
        |index: usize| ((u32::from(from[index]) * (256 - share) + u32::from(to[index]) * share) >> 8) as u8;
    [channel(0), channel(1), channel(2), 255]
}
