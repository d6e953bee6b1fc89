//! Rebuild the maze: from two walks along its left wall to its rooms, and back.

mod edit;
pub(crate) mod formats;
mod generate;
mod mend;
mod model;
mod parts;
mod passages;
mod path;
#[cfg(test)]
mod samples;
pub(crate) mod text;
mod walker;
pub(crate) mod walks;
mod wall;

pub(crate) use edit::Line;
pub use generate::Algorithm;
pub(crate) use generate::{GeneratorTrace, MAX_TRACED_ROOMS, RoomStage};
pub(crate) use mend::{Marks, Need};
pub use model::Maze;
pub(crate) use model::{MAX_EDITED_ROOMS, MAX_PAGE_ROOMS, MAX_ROOMS, Opening, check_size};
pub(crate) use walker::{Hand, Pose};
pub(crate) use wall::Wall;
