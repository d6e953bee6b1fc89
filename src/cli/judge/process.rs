//! One run of a solver.
//!
//! Nothing here blocks on the solver: one `poll` feeds its stdin and drains its stdout and stderr.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{ioctl_fionbio, ioctl_fionread};
use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use rustix::termios;

use super::shell::cannot_start;
use super::supervisor::Supervisor;
use crate::cli::Failure;
use crate::judge::{Stop, stderr};

const CHUNK: usize = 1 << 13;
/// The chunks that fill a pipe.
const PIPE_CHUNKS: usize = 8;
const STDERR_HEAD: usize = 1 << 13;
/// Enough for Java's longest stack trace, of 1,024 frames.
const STDERR_TAIL: usize = 1 << 17;
const LONGEST_LINE: usize = 4096;

/// What a solver's stdout is.
#[derive(Clone, Copy, PartialEq)]
pub enum StdoutKind {
    /// For a dialogue: C and its like send each line to a terminal without being flushed. It is not
    /// the solver's controlling terminal, which would hang up on its children when it exits.
    Terminal,
    Pipe,
    /// One with its stderr, where the answer goes elsewhere.
    Stderr,
}

/// A running solver. Dropping it ends it, with its whole process group.
pub struct Process<'a> {
    child: Child,
    stdout_kind: StdoutKind,
    /// Dropped once all input is sent.
    stdin: Option<PipeWriter>,
    /// The solver's end, to see what it has left unread.
    unread: PipeReader,
    /// Each of these two is dropped once it is closed at the other end.
    stdout: Option<File>,
    stderr: Option<PipeReader>,
    input: Vec<u8>,
    sent: usize,
    is_input_complete: bool,
    output: Vec<u8>,
    /// The start and the end of its stderr.
    log: Vec<u8>,
    supervisor: &'a Supervisor,
    is_abandoned: &'a dyn Fn() -> bool,
}

impl<'a> Process<'a> {
    /// Once `is_abandoned` says so, or the judge is interrupted, all waiting ends as if the time had run out.
    pub fn start(
        mut command: Command,
        stdout_kind: StdoutKind,
        supervisor: &'a Supervisor,
        is_abandoned: &'a dyn Fn() -> bool,
    ) -> Result<Self, Failure> {
        let ((unread, stdin), (stderr, its_stderr)) = (io::pipe()?, io::pipe()?);
        let (stdout, its_stdout): (Option<OwnedFd>, OwnedFd) = match stdout_kind {
            StdoutKind::Terminal => open_terminal()
                .map(|(ours, its)| (Some(ours), its))
                .map_err(|error| Failure::Usage(format!("Cannot open a pseudo-terminal: {error}.")))?,
            StdoutKind::Pipe => io::pipe().map(|(ours, its)| (Some(ours.into()), its.into()))?,
            StdoutKind::Stderr => (None, its_stderr.try_clone()?.into()),
        };
        (ioctl_fionbio(&stdin, true).and(ioctl_fionbio(&stderr, true)))
            .and(stdout.as_ref().map_or(Ok(()), |stdout| ioctl_fionbio(stdout, true)))
            .map_err(io::Error::from)?;
        command.stdin(unread.try_clone()?).stdout(its_stdout).stderr(its_stderr);
        let child = spawn(&mut command)
            .map_err(|error| cannot_start(&command.get_program().to_string_lossy(), &error))?;
        supervisor.set_running(Pid::from_child(&child), true);
        Ok(Self {
            child,
            stdout_kind,
            stdin: Some(stdin),
            unread,
            stdout: stdout.map(File::from),
            stderr: Some(stderr),
            input: Vec::new(),
            sent: 0,
            is_input_complete: false,
            output: Vec::new(),
            log: Vec::new(),
            supervisor,
            is_abandoned,
        })
    }

    pub fn send(&mut self, text: &str) {
        self.input.extend(text.as_bytes());
    }

    /// Whether it has taken none of what was sent.
    pub fn has_read_nothing(&self) -> bool {
        ioctl_fionread(&self.unread) == Ok(self.sent as u64)
    }

    /// The next line of output, if it comes within `time`.
    pub fn line(&mut self, time: Duration) -> Result<String, Stop> {
        let line_end = |output: &[u8]| output.iter().take(LONGEST_LINE).position(|&byte| byte == b'\n');
        let stop =
            self.wait(time, |output| line_end(output).is_some() || output.len() >= LONGEST_LINE, |_| false);
        let end = line_end(&self.output);
        let text = self.output.drain(..end.map_or(self.output.len(), |end| end + 1));
        let text = String::from_utf8_lossy(text.as_slice()).into_owned();
        match stop {
            _ if end.is_some() => Ok(text),
            None => Err(Stop::Flood),
            Some(Stop::Ended) if !text.is_empty() => Ok(text),
            Some(Stop::Silent) if !text.is_empty() => Err(Stop::Unfinished(text)),
            Some(stop) => Err(stop),
        }
    }

    /// Ends the input after what was sent, and takes all output, up to about `most` bytes. Once the
    /// solver has exited, its children are not waited for if the output `looks_whole`.
    pub fn run_to_end(
        &mut self,
        time: Duration,
        most: usize,
        looks_whole: impl Fn(&[u8]) -> bool,
    ) -> (String, Stop) {
        self.is_input_complete = true;
        let stop = self.wait(time, |output| output.len() > most, looks_whole).unwrap_or(Stop::Flood);
        (String::from_utf8_lossy(&std::mem::take(&mut self.output)).into_owned(), stop)
    }

    /// Ends it, and gives the start and the end of its stderr.
    pub fn finish(mut self) -> String {
        self.kill();
        for _ in 0..PIPE_CHUNKS {
            self.read_stderr();
        }
        String::from_utf8_lossy(&self.log).into_owned()
    }

    /// Until the output `is_enough`, or else the solver stops. After a clean exit a child may still be
    /// passing on its output, as in `> >(tee log)`.
    fn wait(
        &mut self,
        time: Duration,
        is_enough: impl Fn(&[u8]) -> bool,
        looks_whole: impl Fn(&[u8]) -> bool,
    ) -> Option<Stop> {
        let deadline = Instant::now() + time;
        while !is_enough(&self.output) {
            self.write_stdin();
            self.sleep();
            // Asked before reading, so that all that it wrote until then is read.
            let exit = self.exit();
            let is_late =
                Instant::now() > deadline || (self.is_abandoned)() || self.supervisor.is_interrupted();
            self.read_stderr();
            while !is_enough(&self.output) && read_some(&mut self.stdout, &mut self.output) {}
            let is_open =
                self.stdout.is_some() || (self.stdout_kind == StdoutKind::Stderr && self.stderr.is_some());
            match exit {
                _ if is_enough(&self.output) => {}
                Some(Stop::Ended) if is_open && !is_late && !looks_whole(&self.output) => {}
                None if !is_late => {}
                _ => return exit.or(Some(Stop::Silent)),
            }
        }
        None
    }

    /// Until a stream is ready, or it is time to look at the solver and the clock again.
    fn sleep(&self) {
        let stdin = self.stdin.as_ref().filter(|_| self.sent < self.input.len());
        let streams = [
            stdin.map(|stdin| PollFd::new(stdin, PollFlags::OUT)),
            self.stdout.as_ref().map(|stdout| PollFd::new(stdout, PollFlags::IN)),
            self.stderr.as_ref().map(|stderr| PollFd::new(stderr, PollFlags::IN)),
        ];
        // With its stdout closed, it is most likely about to exit.
        let milliseconds = if self.stdout.is_some() { 10 } else { 1 };
        let nap = Timespec { tv_sec: 0, tv_nsec: milliseconds * 1_000_000 };
        let _ = poll(&mut streams.into_iter().flatten().collect::<Vec<_>>(), Some(&nap));
    }

    fn write_stdin(&mut self) {
        let Some(stdin) = &mut self.stdin else { return };
        self.sent += stdin.write(&self.input[self.sent..]).unwrap_or(0);
        if self.is_input_complete && self.sent == self.input.len() {
            self.stdin = None;
        }
    }

    fn read_stderr(&mut self) {
        read_some(&mut self.stderr, &mut self.log);
        if self.log.len() > STDERR_HEAD + 2 * STDERR_TAIL {
            self.log.splice(
                STDERR_HEAD..self.log.len() - STDERR_TAIL,
                format!("\n{}\n", stderr::GAP).into_bytes(),
            );
        }
    }

    /// How it ended, if it has.
    fn exit(&mut self) -> Option<Stop> {
        let status = self.child.try_wait().ok()??;
        Some(match (status.code(), status.signal().unwrap_or_default()) {
            (Some(0), _) => Stop::Ended,
            (Some(code), _) => Stop::Crash(format!("exit code {code}")),
            (None, signal) => Stop::Crash(match signal_hook::low_level::signal_name(signal) {
                Some(name) => format!("killed by {name}"),
                None => format!("killed by signal {signal}"),
            }),
        })
    }

    fn kill(&self) {
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.kill();
        self.supervisor.set_running(Pid::from_child(&self.child), false);
        // On some systems a process cannot exit while its terminal holds unread output.
        self.stdout = None;
        let _ = self.child.wait();
    }
}

/// Our end, and the solver's, which passes bytes as they are.
fn open_terminal() -> io::Result<(OwnedFd, OwnedFd)> {
    let terminal = rustix_openpty::openpty(None, None)?;
    let mut settings = termios::tcgetattr(&terminal.user)?;
    settings.make_raw();
    termios::tcsetattr(&terminal.user, termios::OptionalActions::Now, &settings)?;
    Ok((terminal.controller, terminal.user))
}

fn spawn(command: &mut Command) -> io::Result<Child> {
    // On a terminal, Node and others would colour the numbers that they print.
    command.env("TERM", "dumb").env("NO_COLOR", "1").env_remove("FORCE_COLOR");
    let detach = || {
        process::setsid()?;
        // A solver that crashes in a thousand games must not dump its core each time.
        Ok(process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?)
    };
    // SAFETY: `detach` makes two system calls, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(detach) }.spawn()
}

/// Appends what `stream` has ready, and says whether there was any. Drops a stream that has ended.
fn read_some(stream: &mut Option<impl Read>, bytes: &mut Vec<u8>) -> bool {
    let mut chunk = [0; CHUNK];
    match stream.as_mut().map(|stream| stream.read(&mut chunk)) {
        Some(Ok(length @ 1..)) => {
            bytes.extend(&chunk[..length]);
            return true;
        }
        Some(Err(error)) if is_passing(&error) => {}
        _ => *stream = None,
    }
    false
}

fn is_passing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted)
}
