//! Keeps a runtime running from game to game, since starting one takes far longer than a game does.
//!
//! A host is a small program in the solver's language, from `support`. It has the streams that a solver
//! would have, plays one game at a time on them, and gives each a clean state. After its own arguments
//! it gets the paths of two pipes, for requests and for replies, and then the solver's arguments.
//!
//! | Line | From | Means |
//! | --- | --- | --- |
//! | `FOLDER`, and `NAME=VALUE` after each tab | The judge | Play the build in this folder, with these variables |
//! | `started`, or `started PID` | The host | The game has begun, in the host or in that process group |
//! | `exited CODE`, `killed SIGNAL` | The host | Nothing of the game runs any more |
//! | `declined` | The host | This solver needs a process of its own |
//!
//! The judge ends a game by killing its process group. If it has none, the judge writes a zero byte to
//! stdin, at which the host unwinds the solver. A host whose game does not end cleanly is replaced.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rustix::process::{Signal, kill_process_group};

use super::control::Control;
use super::folders::RunFolder;
use super::process::Process;
use super::streams::StdoutKind;
use super::supervisor::Supervisor;
use crate::cli::Failure;
use crate::judge::limits;

const END_OF_GAME: &str = "\0";
const TIME_TO_END: Duration = Duration::from_secs(1);

/// The hosts of one solver and of its altered copies. There is one for each game that runs at once.
#[derive(Default)]
pub struct HostPool {
    idle: Mutex<Vec<Host>>,
}

/// What came of asking a host for a game.
pub enum HostedGame<T> {
    Played {
        result: T,
        stderr: String,
        /// True if the game left the host unfit for another, as by `System.exit` or a file that it wrote.
        /// A solver that hangs does not count, since the wait for it costs more than a new host.
        spoiled_host: bool,
    },
    /// The solver needs a process of its own.
    Declined,
}

struct Host {
    process: Process,
    /// The working directory, which is empty at the start of each game.
    folder: RunFolder,
}

/// How to start a host, should none be idle.
pub struct HostCommand<'a> {
    pub command: Command,
    pub solver_arguments: Vec<PathBuf>,
    pub supervisor: &'a Arc<Supervisor>,
}

impl HostPool {
    /// Asks a host for the game of `request`, and lets `talk` play it.
    pub fn play<T>(
        &self,
        command: HostCommand,
        request: &str,
        talk: impl FnOnce(&mut Process) -> T,
    ) -> Result<HostedGame<T>, Failure> {
        let supervisor = command.supervisor;
        let idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let mut host = match idle {
            Some(host) => host,
            None => Host::start(command)?,
        };
        host.control().ask_for_game(request);
        if !host.process.wait_for_game(limits::FIRST_JUMP, |game| game.has_started) {
            return Ok(HostedGame::Declined);
        }

        let group = host.control().game.group;
        if let Some(group) = group {
            supervisor.add_group(group);
        }
        let result = talk(&mut host.process);
        let is_declined = host.control().game.is_declined;
        let is_hung = std::mem::take(&mut host.process.is_overdue) && group.is_none();
        match group {
            Some(group) => {
                let _ = kill_process_group(group, Signal::KILL);
                supervisor.remove_group(group);
            }
            None => host.process.streams.send(END_OF_GAME),
        }
        if is_declined {
            return Ok(HostedGame::Declined);
        }

        let is_clean = !is_hung && host.clean_up();
        let stderr = host.process.streams.take_stderr();
        if is_clean {
            self.idle.lock().unwrap_or_else(PoisonError::into_inner).push(host);
        }
        Ok(HostedGame::Played { result, stderr, spoiled_host: !is_clean && !is_hung })
    }
}

impl Host {
    fn start(
        HostCommand { mut command, solver_arguments, supervisor }: HostCommand,
    ) -> Result<Self, Failure> {
        let folder = RunFolder::new(0)?;
        let control = Control::attach_to(&mut command)?;
        command.args(solver_arguments).current_dir(&folder.path);
        let mut process = Process::start(command, StdoutKind::Terminal, supervisor)?;
        process.control = Some(control);
        Ok(Self { process, folder })
    }

    fn control(&mut self) -> &mut Control {
        self.process.control.as_mut().expect("a host is started with its pipes")
    }

    /// Waits for the end of a game that was told to end, and says whether the host is as good as new.
    fn clean_up(&mut self) -> bool {
        let has_ended = self.control().game.end.is_some()
            || self.process.wait_for_game(TIME_TO_END, |game| game.end.is_some());
        has_ended
            && !self.control().game.is_declined
            && self.process.streams.clear().is_ok()
            && self.folder.is_empty()
    }
}
