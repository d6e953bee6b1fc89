//! What "Your solver" adds to the canvases.

mod comparison;
mod pins;

pub use comparison::draw_comparison;
pub use pins::draw_pins_on_building;
