//! A picture's symbols are its colours.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::decode::Pixels;

pub type Colour = [u8; 3];

/// Colours that differ by no more than this in each sample pass for one.
const LIKENESS: u8 = 24;

/// A kind of colour that walls are drawn in, the likeliest first. To the first three, a solution in
/// colour is floor.
#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ink {
    Dark,
    Light,
    Grey,
    NotLight,
    NotDark,
}

impl Ink {
    pub fn has(self, colour: Colour) -> bool {
        const MIDDLE: u8 = 128;
        const PALEST_GREY: u8 = 208;
        match self {
            Self::Dark => colour.iter().all(|&sample| sample < MIDDLE),
            Self::Light => colour.iter().all(|&sample| sample >= MIDDLE),
            Self::Grey => colour.iter().all(|&sample| sample < PALEST_GREY),
            Self::NotLight => !Self::Light.has(colour),
            Self::NotDark => !Self::Dark.has(colour),
        }
    }
}

/// As `#rrggbb`.
pub fn name([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The inverse of [`name`]. The `#` may be left out.
pub fn named(name: &str) -> Option<Colour> {
    let digits = name.strip_prefix('#').unwrap_or(name);
    let [_, red, green, blue] =
        u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6)?.to_be_bytes();
    Some([red, green, blue])
}

/// The greatest difference in a sample.
pub fn distance(one: Colour, other: Colour) -> u8 {
    one.into_iter().zip(other).map(|(one, other)| one.abs_diff(other)).max().unwrap_or(0)
}

pub fn are_alike(one: Colour, other: Colour) -> bool {
    distance(one, other) <= LIKENESS
}

/// How many pixels each colour has.
pub struct Palette(BTreeMap<Colour, usize>);

impl Palette {
    /// Of a photograph, only the colours that come first are counted.
    pub fn of(pixels: &Pixels) -> Self {
        const MOST_COUNTED: usize = 4096;
        let mut counts = BTreeMap::new();
        let mut colours = pixels.colours().peekable();
        while let Some(colour) = colours.next() {
            let mut run = 1;
            while colours.next_if_eq(&colour).is_some() {
                run += 1;
            }
            if counts.len() < MOST_COUNTED || counts.contains_key(&colour) {
                *counts.entry(colour).or_default() += run;
            }
        }
        Self(counts)
    }

    pub fn has_exactly(&self, colour: Colour) -> bool {
        self.0.contains_key(&colour)
    }

    /// The pixels that pass for `colour`.
    pub fn count(&self, colour: Colour) -> usize {
        self.0.iter().filter(|&(&other, _)| are_alike(colour, other)).map(|(_, count)| count).sum()
    }

    /// Whether it has as few colours as a picture of tiles would.
    pub fn is_small(&self) -> bool {
        self.0.len() <= 16
    }

    /// The colours to choose from: those that are `named`, and then the commonest that are unlike them
    /// and each other.
    pub fn main_colours(&self, mut named: Vec<Colour>) -> Vec<Colour> {
        const MOST_LISTED: usize = 8;
        let mut commonest: Vec<Colour> = self.0.keys().copied().collect();
        commonest.sort_by_key(|colour| Reverse(self.0[colour]));
        for colour in commonest {
            if named.len() < MOST_LISTED && !named.iter().any(|&other| are_alike(colour, other)) {
                named.push(colour);
            }
        }
        named
    }
}
