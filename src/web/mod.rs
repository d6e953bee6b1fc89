//! What the two wasm modules need of the library. Not a stable interface.
//!
//! The modules are the programs `page.rs` and `worker.rs` beside this file. The library is optimised
//! once and linked into both, so the first screen does not wait for code that only a worker runs.

pub use crate::app::{App, Effect, Event, JobHost, Stage, View, run_job};
pub use crate::judge::bomb::{BombTrial, Referee};
pub use crate::link::BombLink;
pub use crate::render::draw;
use crate::{Fault, FaultKind};

/// The fault of a file that the browser was given, but can no longer read.
pub fn unreadable_file() -> Fault {
    Fault::new(
        FaultKind::Unreadable,
        "The browser could not read the file. It may have changed: open it again.",
    )
}
