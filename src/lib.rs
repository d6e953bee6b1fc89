//! Two puzzles about finding what you cannot see.
//!
//! - [`bomb`]: find a bomb in a building from hints (CodinGame's *Shadows of the Knight*).
//! - [`maze`]: rebuild a maze from two wall-following walks (Code Jam's *Always Turn Left*).
//!
//! Bad input never panics: it gives a [`Fault`] that names the cause and the place.

#![warn(missing_docs)]
// Each front end uses only part of the core, so code is dead only if a build of all says so.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

pub mod bomb;
pub mod maze;

mod fault;
mod grid;
#[doc(hidden)]
mod judge;
#[doc(hidden)]
mod link;
mod random;
mod words;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(any(feature = "web", test))]
#[doc(hidden)]
mod app;
#[cfg(feature = "web")]
mod render;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

#[cfg(test)]
mod test_data;

pub use fault::{Fault, FaultKind};
pub use grid::{Direction, Point, Size};
