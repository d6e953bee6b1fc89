//! The two pipes on which the judge talks to a warm host. [`super::warm`] has the protocol.

use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::io::{FdFlags, fcntl_setfd, ioctl_fionbio};
use rustix::process::Pid;

use super::streams::read_some;
use crate::judge::Stop;

pub struct Control {
    requests: PipeWriter,
    /// None once the host has closed its end.
    replies: Option<PipeReader>,
    /// The start of a reply that has no newline yet.
    unread: Vec<u8>,
    pub game: GameState,
}

/// What the host has said of the game that it was last asked for.
#[derive(Default)]
pub struct GameState {
    pub has_started: bool,
    /// The game's process group, if it has one of its own.
    pub group: Option<Pid>,
    pub end: Option<Stop>,
    pub is_declined: bool,
}

impl Control {
    /// Opens the pipes, and adds the paths of the host's ends to the arguments of `command`.
    pub fn attach_to(command: &mut Command) -> io::Result<Self> {
        let (host_requests, requests) = io::pipe()?;
        let (replies, host_replies) = io::pipe()?;
        ioctl_fionbio(&replies, true)?;
        for descriptor in [host_requests.as_raw_fd(), host_replies.as_raw_fd()] {
            command.arg(format!("/dev/fd/{descriptor}"));
        }
        let keep_open = move || {
            fcntl_setfd(&host_requests, FdFlags::empty())?;
            fcntl_setfd(&host_replies, FdFlags::empty())?;
            Ok(())
        };
        // SAFETY: `keep_open` makes two system calls, and neither allocates nor takes a lock.
        unsafe { command.pre_exec(keep_open) };
        Ok(Self { requests, replies: Some(replies), unread: Vec::new(), game: GameState::default() })
    }

    /// A host that is gone never answers, which is how the caller learns of it.
    pub fn ask_for_game(&mut self, request: &str) {
        self.game = GameState::default();
        let _ = self.requests.write_all(format!("{request}\n").as_bytes());
    }

    /// This is ready to be read when the host has said something.
    pub fn replies(&self) -> Option<BorrowedFd<'_>> {
        self.replies.as_ref().map(AsFd::as_fd)
    }

    /// Brings [`Self::game`] up to date, without waiting.
    pub fn read_replies(&mut self) {
        read_some(&mut self.replies, &mut self.unread);
        while let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
            let line: Vec<u8> = self.unread.drain(..=end).collect();
            self.game.hear(String::from_utf8_lossy(&line).trim_end());
        }
    }
}

impl GameState {
    fn hear(&mut self, reply: &str) {
        let (word, number) = reply.split_once(' ').unwrap_or((reply, ""));
        match (word, number.parse::<i32>().ok()) {
            ("started", group) => {
                self.has_started = true;
                self.group = group.filter(|&id| id > 1).and_then(Pid::from_raw);
            }
            ("exited", Some(code)) => self.end = Some(super::process::exited(code)),
            ("killed", Some(signal)) => self.end = Some(super::process::killed(signal)),
            _ => {
                self.is_declined = true;
                self.end = Some(Stop::Ended);
            }
        }
    }
}
