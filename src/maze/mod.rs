//! Rebuild the maze: from two walks along its left wall to its rooms, and back.

pub(crate) mod code_jam;
mod edit;
pub(crate) mod formats;
mod generate;
mod marks;
mod mend;
mod model;
mod passages;
mod path;
#[cfg(test)]
pub(crate) mod samples;
pub(crate) mod text;
mod union_find;
mod walker;
pub(crate) mod walks;
mod wall;

pub(crate) use edit::GridLine;
pub use generate::Algorithm;
pub(crate) use generate::{GeneratorTrace, MAX_TRACED_ROOMS, RoomStage};
pub(crate) use marks::Marks;
pub(crate) use mend::RuleViolation;
pub use model::Maze;
pub(crate) use model::{MAX_EDITED_ROOMS, MAX_PAGE_ROOMS, MAX_ROOMS, Opening, check_size};
pub(crate) use walker::{Hand, Pose};
pub(crate) use wall::Wall;
