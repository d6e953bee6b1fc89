//! A running solver, compiler or warm host, and the waiting for its output.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use super::control::{Control, GameState};
use super::shell::cannot_start;
use super::streams::{StdoutKind, Streams};
use super::supervisor::Supervisor;
use crate::cli::Failure;
use crate::judge::Stop;
use crate::judge::limits::LONGEST_LINE;

/// Dropping a process ends it, with its whole process group.
pub struct Process {
    child: Child,
    pub streams: Streams,
    /// Only a warm host has one. The end of its game then counts as the end of the solver.
    pub control: Option<Control>,
    /// True once a wait has run out of patience.
    pub is_overdue: bool,
    supervisor: Arc<Supervisor>,
}

/// How long to wait. An interrupt ends any wait as if the time had run out.
#[derive(Clone, Copy)]
pub struct Patience<'a> {
    pub time: Duration,
    /// Says whether the run's result is no longer needed.
    pub is_abandoned: &'a dyn Fn() -> bool,
}

impl Patience<'_> {
    pub fn of(time: Duration) -> Self {
        Self { time, is_abandoned: &|| false }
    }
}

impl Process {
    pub fn start(
        mut command: Command,
        stdout_kind: StdoutKind,
        supervisor: &Arc<Supervisor>,
    ) -> Result<Self, Failure> {
        let streams = Streams::attach_to(&mut command, stdout_kind)?;
        let child = spawn(&mut command)
            .map_err(|error| cannot_start(&command.get_program().to_string_lossy(), &error))?;
        supervisor.add_group(Pid::from_child(&child));
        Ok(Self { child, streams, control: None, is_overdue: false, supervisor: supervisor.clone() })
    }

    /// The next line of output, if it comes in time.
    pub fn line(&mut self, patience: Patience) -> Result<String, Stop> {
        let line_end = |output: &[u8]| output.iter().take(LONGEST_LINE).position(|&byte| byte == b'\n');
        let is_enough = |output: &[u8]| line_end(output).is_some() || output.len() >= LONGEST_LINE;
        let stop = self.wait(patience, is_enough, |_| false);

        let output = &mut self.streams.output;
        let end = line_end(output);
        let length = end.map_or(output.len(), |end| end + 1);
        let text = String::from_utf8_lossy(output.drain(..length).as_slice()).into_owned();
        if end.is_some() {
            return Ok(text);
        }
        match stop {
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
        patience: Patience,
        most: usize,
        looks_whole: impl Fn(&[u8]) -> bool,
    ) -> (String, Stop) {
        self.streams.end_input();
        let stop = self.wait(patience, |output| output.len() > most, looks_whole).unwrap_or(Stop::Flood);
        let output = std::mem::take(&mut self.streams.output);
        (String::from_utf8_lossy(&output).into_owned(), stop)
    }

    /// Ends the process, and gives the start and the end of its stderr.
    pub fn finish(mut self) -> String {
        self.kill();
        self.streams.take_stderr()
    }

    /// Waits until a warm host has said that its game `is_so`, and says whether it did in time.
    pub fn wait_for_game(&mut self, time: Duration, is_so: impl Fn(&GameState) -> bool) -> bool {
        let deadline = Instant::now() + time;
        loop {
            self.streams.feed_and_sleep(self.control.as_ref().and_then(Control::replies));
            let has_stopped = self.stop().is_some();
            if self.control.as_ref().is_some_and(|control| is_so(&control.game)) {
                return true;
            }
            if has_stopped || Instant::now() > deadline || self.supervisor.is_interrupted() {
                return false;
            }
            self.streams.read_stderr();
            self.streams.read_stdout();
        }
    }

    /// Waits until the output `is_enough`, and then gives none; or else until the solver stops.
    fn wait(
        &mut self,
        patience: Patience,
        is_enough: impl Fn(&[u8]) -> bool,
        looks_whole: impl Fn(&[u8]) -> bool,
    ) -> Option<Stop> {
        let deadline = Instant::now() + patience.time;
        while !is_enough(&self.streams.output) {
            self.streams.feed_and_sleep(self.control.as_ref().and_then(Control::replies));
            // These two are asked before reading, so that all that the solver wrote until then is read.
            let stop = self.stop();
            let is_late =
                Instant::now() > deadline || (patience.is_abandoned)() || self.supervisor.is_interrupted();
            self.streams.read_stderr();
            while self.streams.read_stdout() {
                if is_enough(&self.streams.output) {
                    return None;
                }
            }
            // After a clean exit a child may still be passing on the output, as in `> >(tee log)`.
            // A warm host holds the output open itself.
            let may_print_more = self.control.is_none() && self.streams.is_stdout_open();
            match stop {
                Some(Stop::Ended) if may_print_more && !is_late && !looks_whole(&self.streams.output) => {}
                Some(stop) => return Some(stop),
                None if is_late => {
                    self.is_overdue = true;
                    return Some(Stop::Silent);
                }
                None => {}
            }
        }
        None
    }

    /// How the solver ended, if it has.
    fn stop(&mut self) -> Option<Stop> {
        // A host's exit is asked for first, so that its last reply is not missed.
        let status = self.child.try_wait().ok().flatten();
        if let Some(control) = &mut self.control {
            control.read_replies();
            if control.game.end.is_some() {
                return control.game.end.clone();
            }
        }
        let status = status?;
        Some(status.code().map_or_else(|| killed(status.signal().unwrap_or_default()), exited))
    }

    fn kill(&self) {
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        self.supervisor.remove_group(Pid::from_child(&self.child));
        self.streams.close_stdout();
        let _ = self.child.wait();
    }
}

pub fn exited(code: i32) -> Stop {
    if code == 0 { Stop::Ended } else { Stop::Crash(format!("exit code {code}")) }
}

pub fn killed(signal: i32) -> Stop {
    match signal_hook::low_level::signal_name(signal) {
        Some(name) => Stop::Crash(format!("killed by {name}")),
        None => Stop::Crash(format!("killed by signal {signal}")),
    }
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
