//! A large file, mapped instead of copied. For one large maze, the copy would take as long as the rest.

use std::fs::File;
use std::io::Seek;
use std::sync::Once;

use memmap2::{Mmap, MmapOptions};

use super::input::{CUT_SHORT, MAX_BYTES};

const LARGE: u64 = 1 << 20;

/// What is left of `file`, if it is large and can be mapped.
pub fn map(mut file: File) -> Option<Mmap> {
    let start = file.stream_position().ok()?;
    let length = file.metadata().ok()?.len().saturating_sub(start);
    if !(LARGE..=MAX_BYTES).contains(&length) {
        return None;
    }
    // SAFETY: The handler only writes and exits.
    unsafe { libc::signal(libc::SIGBUS, exit_with_a_sentence as *const () as libc::sighandler_t) };
    // SAFETY: The map is only read. As with any tool that maps its input, no other program may
    // write into the file meanwhile.
    unsafe { MmapOptions::new().offset(start).populate().map(&file).ok() }
}

/// Reading a part of the map that the file no longer has raises SIGBUS, perhaps in several threads.
extern "C" fn exit_with_a_sentence(_signal: libc::c_int) {
    static SAID: Once = Once::new();
    SAID.call_once(|| {
        for part in ["reckon: ", CUT_SHORT, "\n"] {
            let _ = rustix::io::write(rustix::stdio::stderr(), part.as_bytes());
        }
    });
    signal_hook::low_level::exit(1)
}
