//! The strategies for distance hints.
//!
//! A jump cuts the possible windows along the bisector of its two ends. Without walls every jump
//! could halve them; all the difficulty is that the jump which would often lies outside.
//!
//! A game must replay alike everywhere, so floats meet only exactly rounded operations and `libm`.

mod aim;
mod axis;
mod cut;
mod endgame;
mod halving;
mod moments;
mod plan;
mod search;
mod shortlist;

#[cfg(test)]
mod tests;

pub use axis::Axis;
pub use cut::{Cut, halving_jumps, is_planned};
