//! Everything that the page asks the browser to do.

use serde::Serialize;
use tsify::Tsify;

use super::event::{Address, Event};
use super::job::Worker;
use super::solver::SolverJob;
use super::storage::Items;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Effect {
    /// `is_new_entry` if Back should lead to the address before.
    SetAddress {
        address: Address,
        is_new_entry: bool,
    },
    /// Send `save` after a pause, and at the latest when the page is left.
    SaveSoon,
    /// In the window's storage and the browser's, put `writes` in the place of `removes`. A store that
    /// refuses them keeps what it had. Answer with `stored`.
    Store {
        part: &'static str,
        removes: Vec<String>,
        writes: Items,
    },
    /// Send `event` later, in place of any that waits under this name.
    SetTimer {
        name: &'static str,
        ms: u32,
        event: Event,
    },
    ClearTimer {
        name: &'static str,
    },
    /// Ends the worker's job, if it has one. `blob` is that of an import.
    StartJob {
        worker: Worker,
        #[serde(with = "serde_bytes")]
        #[tsify(type = "Uint8Array")]
        job: Vec<u8>,
        blob: Option<u32>,
    },
    CancelJob {
        worker: Worker,
    },
    /// Frees the content of an import. No later job will ask for it.
    ReleaseBlob {
        blob: u32,
    },
    /// Cancels the previous job. Progress and results carry this `id`.
    RunSolver {
        id: u32,
        job: SolverJob,
    },
    StopSolver,
    /// Run these one after another, in place of any earlier ones, and send all their results with this `id`.
    RunFixJobs {
        id: u32,
        jobs: Vec<SolverJob>,
    },
    StopFixJobs,
    /// Put the focus in the solver's code.
    FocusEditor,
    /// A `copy` will follow once a job is done. Safari allows one only if it is told during the click.
    ExpectCopy,
    Copy {
        text: String,
    },
    Download {
        name: String,
        #[serde(with = "serde_bytes")]
        #[tsify(type = "Uint8Array")]
        bytes: Vec<u8>,
    },
    /// Opens the browser's dialog for printing.
    Print,
    /// Scroll the element with this id into view, if it is not.
    Reveal {
        id: &'static str,
    },
    Focus {
        id: &'static str,
    },
}
