//! The maze tab.
//!
//! [`MazeTab`] leads each event to one of these parts. A part may read another, but changes only itself:
//!
//! | Part       | Owns                                                                  |
//! | ---------- | --------------------------------------------------------------------- |
//! | `timeline` | The history, the maze on screen, and the one that a worker is making  |
//! | `options`  | The check boxes and menus, which a reload keeps                       |
//! | `player`   | The cursor in the walks, or in a generator's steps                    |
//! | `editor`   | The pointer and the keys on the canvas                                |
//! | `boxes`    | What the two text boxes show of the walks                             |
//! | `check`    | A program's output, and the verdict on it                             |
//! | `export`   | Saving, copying and printing                                          |
//!
//! A part that wants another maze on screen returns a `NewStep`, and the timeline takes it from there.

pub mod edit;
pub mod event;
pub mod geometry;
pub mod highlight;
pub mod mipmap;
pub mod model;
pub mod read_as;
pub mod route;
pub mod scene;
pub mod trails;

mod boxes;
mod cases;
mod check;
mod editor;
mod export;
mod figure;
mod file_view;
mod generator;
mod hex;
mod import;
mod jobs;
mod options;
mod paste;
mod player;
mod reading;
mod revision;
mod saved;
mod status;
mod surface;
mod tab;
mod timeline;
mod transfer;
mod view;
mod worksheet;

pub use cases::CaseSet;
pub use event::MazeEvent;
pub use jobs::{MazeJob, MazeReport};
pub use tab::MazeTab;
pub use transfer::MazeFields;
pub use view::MazeView;
