//! What was opened or pasted stays in the browser as a blob, until nothing needs it.

use std::collections::BTreeSet;

use super::context::Context;
use super::effect::Effect;
use super::maze::MazeTab;

/// The blobs that the browser holds.
#[derive(Default)]
pub struct Blobs(BTreeSet<u32>);

impl Blobs {
    pub fn add(&mut self, blob: u32) {
        self.0.insert(blob);
    }

    /// Only the maze tab reads a blob after the event that brought it.
    pub fn release_unused(&mut self, maze: &MazeTab, context: &mut Context) {
        if self.0.is_empty() {
            return;
        }
        let needed = maze.blobs();
        for &blob in self.0.difference(&needed) {
            context.emit(Effect::ReleaseBlob { blob });
        }
        self.0.retain(|blob| needed.contains(blob));
    }
}
