//! The judge's ends of a solver's stdin, stdout and stderr.
//!
//! Nothing here blocks on the solver: one `poll` waits for all three, and each is then fed or drained.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::process::Command;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{ioctl_fionbio, ioctl_fionread};
use rustix::termios;

use crate::cli::Failure;
use crate::judge::stderr;

const CHUNK: usize = 1 << 13;
/// This many chunks fill a pipe.
const PIPE_CHUNKS: usize = 8;
/// A full terminal is empty after this many reads, although it gives less than a chunk at a time.
const MAX_LEFTOVER_READS: usize = 128;
const STDERR_HEAD: usize = 1 << 13;
/// This is enough for Java's longest stack trace, of 1,024 frames.
const STDERR_TAIL: usize = 1 << 17;
const NAP: Timespec = Timespec { tv_sec: 0, tv_nsec: 10_000_000 };
/// A solver whose stdout is closed is most likely about to exit.
const NAP_BEFORE_EXIT: Timespec = Timespec { tv_sec: 0, tv_nsec: 1_000_000 };

/// What a solver's stdout is.
#[derive(Clone, Copy, PartialEq)]
pub enum StdoutKind {
    /// For a dialogue: C and its like send each line to a terminal without being flushed. It is not
    /// the solver's controlling terminal, which would hang up on its children when it exits.
    Terminal,
    Pipe,
    /// The same pipe as its stderr, for a solver whose answer goes to a file.
    Stderr,
}

pub struct Streams {
    stdout_kind: StdoutKind,
    /// None once all input is sent.
    stdin: Option<PipeWriter>,
    /// The solver's end of its stdin, which shows what it has left unread.
    unread: PipeReader,
    /// None once the solver has closed it.
    stdout: Option<File>,
    /// None once the solver has closed it.
    stderr: Option<PipeReader>,
    input: Vec<u8>,
    /// How much of `input` is in the pipe, or has been read from it.
    sent: usize,
    is_input_complete: bool,
    /// What has come on stdout, and has not been taken yet.
    pub output: Vec<u8>,
    /// The start and the end of what has come on stderr.
    log: Vec<u8>,
}

impl Streams {
    /// Opens the streams, and gives `command` the other end of each.
    pub fn attach_to(command: &mut Command, stdout_kind: StdoutKind) -> Result<Self, Failure> {
        let (unread, stdin) = io::pipe()?;
        let (stderr, solver_stderr) = io::pipe()?;
        let stdout = match stdout_kind {
            StdoutKind::Terminal => {
                let (ours, solver_stdout) = open_terminal()
                    .map_err(|error| Failure::Usage(format!("Cannot open a pseudo-terminal: {error}.")))?;
                command.stdout(solver_stdout);
                Some(File::from(ours))
            }
            StdoutKind::Pipe => {
                let (ours, solver_stdout) = io::pipe()?;
                command.stdout(solver_stdout);
                Some(File::from(OwnedFd::from(ours)))
            }
            StdoutKind::Stderr => {
                command.stdout(solver_stderr.try_clone()?);
                None
            }
        };
        command.stdin(unread.try_clone()?).stderr(solver_stderr);
        never_block(&stdin)?;
        never_block(&stderr)?;
        if let Some(stdout) = &stdout {
            never_block(stdout)?;
        }
        Ok(Self {
            stdout_kind,
            stdin: Some(stdin),
            unread,
            stdout,
            stderr: Some(stderr),
            input: Vec::new(),
            sent: 0,
            is_input_complete: false,
            output: Vec::new(),
            log: Vec::new(),
        })
    }

    pub fn send(&mut self, text: &str) {
        self.input.extend(text.as_bytes());
    }

    /// Closes stdin once all that was sent is written.
    pub fn end_input(&mut self) {
        self.is_input_complete = true;
    }

    /// Whether the solver has taken none of what was sent.
    pub fn has_read_nothing(&self) -> bool {
        ioctl_fionread(&self.unread) == Ok(self.sent as u64)
    }

    /// Whether the solver, or a child of it, still holds its stdout.
    pub fn is_stdout_open(&self) -> bool {
        match self.stdout_kind {
            StdoutKind::Stderr => self.stderr.is_some(),
            _ => self.stdout.is_some(),
        }
    }

    /// Writes what stdin will take. Then sleeps until a stream or `other` is ready, or until it is time
    /// to look at the solver and the clock again.
    pub fn feed_and_sleep(&mut self, other: Option<BorrowedFd>) {
        self.write_stdin();
        let stdin = self.stdin.as_ref().filter(|_| self.sent < self.input.len());
        let watched = [
            stdin.map(|stdin| PollFd::new(stdin, PollFlags::OUT)),
            self.stdout.as_ref().map(|stdout| PollFd::new(stdout, PollFlags::IN)),
            self.stderr.as_ref().map(|stderr| PollFd::new(stderr, PollFlags::IN)),
            other.as_ref().map(|other| PollFd::new(other, PollFlags::IN)),
        ];
        let mut watched: Vec<PollFd> = watched.into_iter().flatten().collect();
        let nap = if self.stdout.is_some() { NAP } else { NAP_BEFORE_EXIT };
        let _ = poll(&mut watched, Some(&nap));
    }

    /// Reads a chunk of stdout, and says whether there was any.
    pub fn read_stdout(&mut self) -> bool {
        read_some(&mut self.stdout, &mut self.output)
    }

    /// Reads a chunk of stderr, and says whether there was any.
    pub fn read_stderr(&mut self) -> bool {
        let was_ready = read_some(&mut self.stderr, &mut self.log);
        if self.log.len() > STDERR_HEAD + 2 * STDERR_TAIL {
            let middle = STDERR_HEAD..self.log.len() - STDERR_TAIL;
            self.log.splice(middle, format!("\n{}\n", stderr::GAP).into_bytes());
        }
        was_ready
    }

    /// The start and the end of the stderr of a solver that has stopped.
    pub fn take_stderr(&mut self) -> String {
        for _ in 0..PIPE_CHUNKS {
            if !self.read_stderr() {
                break;
            }
        }
        String::from_utf8_lossy(&std::mem::take(&mut self.log)).into_owned()
    }

    /// Empties stdin and stdout of what a game has left in them, so that the next one can use them.
    pub fn clear(&mut self) -> io::Result<()> {
        let mut left_unread = vec![0; ioctl_fionread(&self.unread)? as usize];
        self.unread.read_exact(&mut left_unread)?;
        self.input.clear();
        self.sent = 0;
        for _ in 0..MAX_LEFTOVER_READS {
            self.output.clear();
            if !self.read_stdout() {
                return Ok(());
            }
        }
        Err(io::Error::other("something still writes to stdout"))
    }

    /// On some systems a process cannot exit while its terminal holds unread output.
    pub fn close_stdout(&mut self) {
        self.stdout = None;
    }

    fn write_stdin(&mut self) {
        let Some(stdin) = &mut self.stdin else { return };
        if self.sent < self.input.len() {
            self.sent += stdin.write(&self.input[self.sent..]).unwrap_or(0);
        }
        if self.is_input_complete && self.sent == self.input.len() {
            self.stdin = None;
        }
    }
}

fn never_block(stream: impl AsFd) -> io::Result<()> {
    Ok(ioctl_fionbio(stream, true)?)
}

/// The judge's end of a new terminal, and the solver's end, which passes bytes as they are.
fn open_terminal() -> io::Result<(OwnedFd, OwnedFd)> {
    let terminal = rustix_openpty::openpty(None, None)?;
    let mut settings = termios::tcgetattr(&terminal.user)?;
    settings.make_raw();
    termios::tcsetattr(&terminal.user, termios::OptionalActions::Now, &settings)?;
    Ok((terminal.controller, terminal.user))
}

/// Appends what `stream` has ready, and says whether there was any. Drops a stream that has ended.
pub fn read_some(stream: &mut Option<impl Read>, bytes: &mut Vec<u8>) -> bool {
    let Some(reader) = stream else { return false };
    let mut chunk = [0; CHUNK];
    match reader.read(&mut chunk) {
        Ok(length @ 1..) => {
            bytes.extend(&chunk[..length]);
            true
        }
        Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted) => false,
        _ => {
            *stream = None;
            false
        }
    }
}
