//! The command's allocator: the system's, with a sentence in place of an abort when memory ends.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

#[cfg(target_os = "linux")]
const PAGE_BYTES: usize = 4096;
#[cfg(target_os = "linux")]
const HUGE_PAGE_BYTES: usize = 2 << 20;

pub struct Allocator;

// SAFETY: Every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn checked(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        // Neither of these allocates.
        let megabytes = size.div_ceil(1_000_000);
        let _ = writeln!(
            std::io::stderr(),
            "reckon: There is not enough memory for this input: {megabytes} MB more were needed."
        );
        std::process::exit(1);
    }
    #[cfg(target_os = "linux")]
    if size >= HUGE_PAGE_BYTES {
        ask_for_huge_pages(block, size);
    }
    block
}

/// Touching fresh memory in pages of 4 KB takes a fifth of the time for a large maze.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(block: *mut u8, size: usize) {
    let skew = block.addr() % PAGE_BYTES;
    // SAFETY: This advice changes no contents, and a refusal does no harm.
    let _ = unsafe {
        rustix::mm::madvise(block.wrapping_sub(skew).cast(), size + skew, rustix::mm::Advice::LinuxHugepage)
    };
}
