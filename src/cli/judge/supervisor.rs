//! Sees to it that no solver outlives the judge.
//!
//! A solver's process group is ended with it. A child that has left the group is an orphan by then,
//! and on Linux the judge can adopt orphans: so while no solver runs, its new children are strays.
//! If the judge is killed outright, a watchdog ends the groups.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};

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
    /// With the groups that it was last told of.
    watchdog: Mutex<(Child, Vec<Pid>)>,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let (signal, is_idle) = (Arc::<AtomicUsize>::default(), Arc::new(AtomicBool::new(true)));
        let hangup = (!ignores_hangups()).then_some(SIGHUP);
        for number in [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup) {
            signal_hook::flag::register_usize(number, signal.clone(), number as usize)?;
            signal_hook::flag::register_conditional_default(number, is_idle.clone())?;
        }
        // Where this is refused, process groups are all that there is.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let mut watchdog = Command::new("/bin/sh");
        watchdog.args(["-c", WATCHDOG]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let watchdog = Mutex::new((watchdog.process_group(0).spawn()?, Vec::new()));
        Ok(Self { signal, is_idle, inherited: children(), watchdog })
    }

    /// Tells the watchdog that a solver's process `group` has begun or ended.
    pub fn set_running(&self, group: Pid, is_running: bool) {
        let (watchdog, groups) = &mut *self.watchdog.lock().unwrap_or_else(PoisonError::into_inner);
        groups.retain(|&other| other != group);
        groups.extend(is_running.then_some(group));
        let words: Vec<String> = groups.iter().map(|group| format!("-{}", group.as_raw_nonzero())).collect();
        let _ = watchdog.stdin.as_mut().map(|stdin| stdin.write_all((words.join(" ") + "\n").as_bytes()));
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
        let mut strays = children();
        strays.retain(|&child| {
            let is_ours =
                self.inherited.contains(&child) || process::getpgid(Some(child)) == Ok(process::getpgrp());
            !is_ours && process::kill_process(child, Signal::KILL).is_ok()
        });
        for &stray in &strays {
            let _ = process::waitpid(Some(stray), WaitOptions::empty());
        }
        !strays.is_empty()
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.watchdog.get_mut().map(|(watchdog, _)| watchdog.wait());
    }
}

/// Whether the judge runs under `nohup`, which a handler would undo. Only Linux's `/proc` tells.
fn ignores_hangups() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask & (1 << (SIGHUP - 1)) != 0)
}

/// None where there is no Linux `/proc`.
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
