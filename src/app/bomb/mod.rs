//! The bomb tab. All that it shows follows from one setup, which is also its link.

pub mod board;
pub mod heat;
pub mod histogram;
pub mod snapshot;

mod card;
mod event;
mod figure;
mod follow;
mod form;
mod games;
mod input;
mod job;
mod log;
mod options;
mod result;
mod saved;
mod state;
mod update;
mod view;

pub use event::BombEvent;
#[cfg(test)]
pub use form::Field;
pub use job::{BombJob, BombReport};
pub use log::SolverNotes;
pub use state::BombTab;
pub use view::BombView;
