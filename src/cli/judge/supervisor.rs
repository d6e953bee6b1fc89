//! Sees to it that no solver outlives the judge.
//!
//! A solver's process group is ended with it. A child that has left the group is an orphan by then,
//! and on Linux the judge can adopt orphans: so while no solver runs, its new children are strays, but for
//! the warm hosts.
//! If the judge is killed outright, a watchdog ends the groups.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustix::process::{self, Pid, Signal, WaitOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// Each line of its input lists the process groups that are running. The input ends with the judge.
const WATCHDOG: &str = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";

pub struct Supervisor {
    /// The signal that asked the judge to end, or 0.
    signal: Arc<AtomicUsize>,
    /// While there is nothing to clean up, a signal ends the judge at once.
    is_idle: Arc<AtomicBool>,
    /// The watchdog, and children that a shell left to this process, as for `> >(tee log)`.
    inherited: Vec<Pid>,
    watchdog: Mutex<Watchdog>,
}

struct Watchdog {
    shell: Child,
    /// The process groups that are running.
    groups: Vec<Pid>,
}

impl Watchdog {
    fn start() -> io::Result<Self> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", WATCHDOG]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self { shell: command.process_group(0).spawn()?, groups: Vec::new() })
    }

    fn send_groups(&mut self) {
        let words: Vec<String> =
            self.groups.iter().map(|group| format!("-{}", group.as_raw_nonzero())).collect();
        if let Some(stdin) = &mut self.shell.stdin {
            let _ = stdin.write_all((words.join(" ") + "\n").as_bytes());
        }
    }
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        let is_idle = Arc::new(AtomicBool::new(true));
        let mut signals = vec![SIGINT, SIGQUIT, SIGTERM];
        if !ignores_hangups() {
            signals.push(SIGHUP);
        }
        for number in signals {
            signal_hook::flag::register_usize(number, signal.clone(), number as usize)?;
            signal_hook::flag::register_conditional_default(number, is_idle.clone())?;
        }
        // Where this is refused, process groups are all that there is.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let watchdog = Mutex::new(Watchdog::start()?);
        Ok(Self { signal, is_idle, inherited: children(), watchdog })
    }

    /// Tells the watchdog that a solver's process `group` has begun.
    pub fn add_group(&self, group: Pid) {
        let mut watchdog = self.watchdog();
        watchdog.groups.push(group);
        watchdog.send_groups();
    }

    pub fn remove_group(&self, group: Pid) {
        let mut watchdog = self.watchdog();
        watchdog.groups.retain(|&other| other != group);
        watchdog.send_groups();
    }

    fn watchdog(&self) -> MutexGuard<'_, Watchdog> {
        self.watchdog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For when no solver runs: ends their strays, and is an error if the judge is to end.
    pub fn after_runs(&self) -> io::Result<()> {
        while self.end_strays() {}
        if self.is_interrupted() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    }

    pub fn is_interrupted(&self) -> bool {
        self.signal.load(SeqCst) != 0
    }

    /// Does `work`, which ends the solvers that it starts and deletes its folders. Then ends their
    /// strays, and after a signal the judge too.
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> io::Result<T> {
        self.is_idle.store(false, SeqCst);
        let result = work();
        while self.end_strays() {}
        self.is_idle.store(true, SeqCst);
        if self.is_interrupted() {
            signal_hook::low_level::emulate_default_handler(self.signal.load(SeqCst) as i32)?;
        }
        Ok(result)
    }

    /// Says whether there were any. If so, their own children are strays now.
    fn end_strays(&self) -> bool {
        let running = self.watchdog().groups.clone();
        let mut strays = Vec::new();
        for child in children() {
            let is_wanted = self.inherited.contains(&child)
                || running.contains(&child)
                || process::getpgid(Some(child)) == Ok(process::getpgrp());
            if !is_wanted && process::kill_process(child, Signal::KILL).is_ok() {
                strays.push(child);
            }
        }
        for &stray in &strays {
            let _ = process::waitpid(Some(stray), WaitOptions::empty());
        }
        !strays.is_empty()
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // Waiting closes the watchdog's input first.
        let _ = self.watchdog().shell.wait();
    }
}

/// Whether the judge runs under `nohup`, which a handler would undo. Only Linux's `/proc` tells.
fn ignores_hangups() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask & (1 << (SIGHUP - 1)) != 0)
}

/// The judge's children; none where there is no Linux `/proc`.
fn children() -> Vec<Pid> {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists: Vec<String> =
        threads.flat_map(|thread| std::fs::read_to_string(thread.path().join("children"))).collect();
    lists
        .iter()
        .flat_map(|list| list.split_whitespace())
        .filter_map(|id| Pid::from_raw(id.parse().ok()?))
        .collect()
}
