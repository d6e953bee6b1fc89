//! What a parser hands back.

use std::ops::Range;

use crate::Fault;
use crate::maze::Maze;
use crate::maze::formats::Form;

/// One maze of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub maze: Maze,
    /// From its `Case #x:` line, or else its place in the file. From 1.
    pub case: usize,
    /// Whether another gap could as well be the entrance. A note says so, and a swap is worth offering.
    pub is_entrance_guessed: bool,
    /// Sentences that tell the user what was guessed.
    pub notes: Vec<String>,
}

impl Reading {
    pub fn plain(maze: Maze, case: usize) -> Self {
        Self { maze, case, is_entrance_guessed: false, notes: Vec::new() }
    }
}

/// Lines that a parser takes for one maze, and that maze or what is wrong with it.
pub struct Block {
    pub lines: Range<usize>,
    pub form: Form,
    pub result: Result<Reading, Fault>,
    /// Whether it counts only where its form is asked for.
    pub is_doubtful: bool,
}

impl Block {
    pub fn new(lines: Range<usize>, form: Form, result: Result<Reading, Fault>) -> Self {
        Self { lines, form, result, is_doubtful: false }
    }
}
