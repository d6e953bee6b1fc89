//! The maze tab.
//!
//! Its history is a list of revisions, each a link and perhaps a case of a file. The one on screen
//! is unfolded into a model, from which the picture, the boxes, the hex and the panel all follow.

pub mod edit;
pub mod event;
pub mod geometry;
pub mod mipmap;
pub mod model;
pub mod route;
pub mod texts;
pub mod trails;

mod cases;
mod check;
mod editor;
mod export;
mod figure;
mod generator;
mod jobs;
mod loading;
mod paste;
mod revision;
mod saved;
mod state;
mod transfer;
mod typing;
mod update;
mod view;

pub use cases::CaseSet;
pub use event::{MazeEvent, MazeOption};
pub use jobs::{MazeJob, MazeReport};
pub use state::MazeTab;
pub use transfer::MazeFields;
pub use view::MazeView;
