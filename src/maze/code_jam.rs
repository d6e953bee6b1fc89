//! Code Jam's output: `Case #n:`, then a row of hex digits for each row of rooms.

use std::io::{self, Write};

use super::Maze;

/// The line that starts case `number`, without its newline.
pub fn heading(number: usize) -> String {
    format!("Case #{number}:")
}

/// Writes one case, without a copy of all its rows.
pub fn write_case(out: &mut dyn Write, number: usize, maze: &Maze) -> io::Result<()> {
    writeln!(out, "{}", heading(number))?;
    write_rows(out, maze)
}

/// The output for mazes, each under its own number.
pub fn output<'a>(cases: impl IntoIterator<Item = (usize, &'a Maze)>) -> String {
    in_memory(|out| cases.into_iter().try_for_each(|(number, maze)| write_case(out, number, maze)))
}

impl Maze {
    /// Code Jam's rows of hex digits, each with its newline.
    pub fn to_hex(&self) -> String {
        in_memory(|out| write_rows(out, self))
    }
}

fn write_rows(out: &mut dyn Write, maze: &Maze) -> io::Result<()> {
    let width = maze.size.width as usize;
    maze.rooms.chunks((1_usize << 16).next_multiple_of(width)).try_for_each(|rows| {
        let mut block = vec![b'\n'; rows.len() + rows.len() / width];
        for (line, row) in block.chunks_mut(width + 1).zip(rows.chunks(width)) {
            for (digit, &sides) in line.iter_mut().zip(row) {
                *digit = sides + if sides < 10 { b'0' } else { b'a' - 10 };
            }
        }
        out.write_all(&block)
    })
}

fn in_memory(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("a vector takes every write");
    String::from_utf8(bytes).expect("the output is ASCII")
}
