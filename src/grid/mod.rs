//! The words that both puzzles share. (0,0) is the top left, and y grows downwards.
//!
//! The wasm is built for size, which inlines almost nothing, so the hottest helpers are marked
//! `#[inline(always)]`.

mod direction;
mod point;
mod rect;
mod size;

pub use direction::Direction;
pub use point::Point;
pub use rect::Rect;
pub use size::Size;
