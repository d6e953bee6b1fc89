//! Runs the real `reckon` for the command line's tests.

use std::io::Write;
use std::process::{Command, Stdio};

#[path = "../../src/test_data.rs"]
mod test_data;

pub use test_data::shared;

pub const RECKON: &str = env!("CARGO_BIN_EXE_reckon");

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn reckon(args: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    let mut child = Command::new(RECKON)
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, bytes) = (child.stdin.take().unwrap(), stdin.as_ref().to_vec());
    // It may refuse the input before it has read it all.
    let writer = std::thread::spawn(move || drop(pipe.write_all(&bytes)));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { code: output.status.code().unwrap(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}
