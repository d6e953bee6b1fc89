//! Links: a game or a maze as the fragment of an address. The page also stores mazes this way.
//!
//! A link is `#bomb?` or `#maze?`, then `key=value` fields joined by `&`. The version comes last,
//! so that a link that was cut short is always noticed. Every later release must open these.

mod bomb;
mod fields;
mod find;
mod maze;

#[cfg(test)]
mod tests;

pub use bomb::{BombLink, EarlyLoss, Mode};
pub use find::{Puzzle, find};
pub use maze::{MazeLink, maze_answer};

/// Longer links break in chat tools.
pub const MAX_LENGTH: usize = 2000;
