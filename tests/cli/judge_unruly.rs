//! Solvers that hang, flood or leave children behind.

use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::common::{RECKON, Run, reckon};
use crate::folder::at_once;

const ONE_GAME: &str = "bomb --size 2x1 --start 0,0 --bomb 1,0";

fn args<'a>(options: &'a str, script: &'a str) -> Vec<&'a str> {
    ["judge"].into_iter().chain(options.split(' ')).chain(["--", "sh", "-c", script]).collect()
}

fn judge(options: &str, script: &str) -> Run {
    reckon(&args(options, script), "WW WW")
}

#[track_caller]
fn assert_says(run: &Run, code: i32, words: &str) {
    assert!(run.code == code && run.stdout.contains(words), "{run:?}");
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let naps = (0..2000).take_while(|_| !is_so()).map(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(naps.count() < 2000, "it did not happen");
}

/// A file in which a solver lists its processes.
struct Family(PathBuf);

impl Family {
    fn new(name: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{}", std::process::id()));
        std::fs::write(&path, "").unwrap();
        Self(path)
    }

    /// A script that lists itself and a child, each started by `wrapper`, and waits until they are listed.
    fn script(&self, wrapper: &str) -> String {
        let file = self.0.display();
        format!("echo $$ >>'{file}'; {wrapper} sh -c \"sleep 60 & echo \\$! >>'{file}'\"")
    }

    fn members(&self) -> Vec<String> {
        std::fs::read_to_string(&self.0).unwrap().lines().map(String::from).collect()
    }

    fn is_gone(&self) -> bool {
        let is_running = |id: &String| {
            let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
            state.trim_ascii().first().is_some_and(|&state| state != b'Z')
        };
        assert!(self.members().len() >= 2);
        !self.members().iter().any(is_running)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.0);
    }
}

#[test]
fn stdout_is_a_plain_terminal_for_a_game_and_a_pipe_for_a_file() {
    assert_says(&judge("maze --input -", "[ -p /dev/stdout ] && echo 'Case #1:' && echo 3"), 0, "Passed");
    assert_says(&judge(ONE_GAME, "cat"), 1, "first line of its input");
    let script = "[ -t 1 ] && [ ! -t 0 ] && [ $TERM = dumb ] && [ $NO_COLOR = 1 ] && printf '1 0 \\r\\n'";
    assert_says(&judge(ONE_GAME, script), 0, "Passed");
}

#[test]
fn what_follows_the_winning_jump_is_no_fault() {
    for script in ["printf '1 0'", "echo 1 0; exec yes", "echo 1 0; kill -SEGV $$", "echo 1 0; exec sleep 60"]
    {
        assert_says(&judge(ONE_GAME, script), 0, "Passed");
    }
}

#[test]
fn a_slow_start_is_allowed_for() {
    assert_says(&judge(ONE_GAME, "sleep 2.2; echo 1 0"), 0, "Passed");
}

#[test]
fn a_signal_is_named() {
    assert_says(&judge(ONE_GAME, "kill -SEGV $$"), 1, "killed by SIGSEGV");
}

#[test]
fn a_flood_is_cut_off() {
    assert_says(&judge("bomb", "yes | tr -d '\\n'"), 1, "flooded its output");
    assert_says(
        &judge("maze --input - --timeout 60", "echo 'Case #1:'; exec yes 33333333"),
        1,
        "flooded its output",
    );
}

#[test]
fn a_flood_on_stderr_neither_blocks_nor_is_kept() {
    let run =
        judge(&format!("{ONE_GAME} --timeout 60"), "yes | head -c 20000000 >&2; echo the end >&2; exit 3");
    assert_says(&run, 1, "  y\n  the end\n");
    assert!(run.stdout.len() < 2000);
}

#[test]
fn a_solver_that_never_reads_cannot_block_the_judge() {
    let input = reckon(&["maze", "generate", "--size", "40x40", "--seed", "1", "--cases", "50"], "").stdout;
    assert!(input.len() > 200_000);
    for script in ["exec sleep 60", "exec sleep 60 <&- >&- 2>&-"] {
        let run = reckon(&args("maze --input - --timeout 0.2", script), &input);
        assert_says(&run, 1, "no answer in time");
    }
}

#[test]
fn children_end_with_the_solver() {
    let wrappers = if cfg!(target_os = "linux") { &["nohup", "setsid"][..] } else { &["nohup"] };
    at_once(wrappers, |wrapper| {
        for (options, ending, code) in [
            (ONE_GAME, "echo 1 0; sleep 60", 0),
            ("maze --input -", "echo 'Case #1:'; echo 3", 0),
            ("maze --input - --timeout 1", "sleep 60", 1),
        ] {
            let family = Family::new(wrapper);
            let run = judge(options, &format!("{} >&2; {ending}", family.script(wrapper)));
            assert_eq!(run.code, code, "{run:?}");
            wait_until(|| family.is_gone());
        }
    });
}

#[test]
fn the_solver_ends_with_the_judge() {
    for (signal, wrapper) in [(1, "nohup"), (2, "nohup"), (3, "nohup"), (15, "nohup"), (9, "")] {
        // The tests themselves may run under nohup.
        if signal == 1 && Command::new("sh").args(["-c", "kill -1 $$"]).status().unwrap().success() {
            continue;
        }
        let family = Family::new("signals");
        let script = format!("{} >&2; sleep 60", family.script(wrapper));
        let mut judge = Command::new(RECKON)
            .args(args("bomb --timeout 60", &script))
            .current_dir(env!("CARGO_TARGET_TMPDIR"))
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until(|| family.members().len() == 2);
        assert!(!family.is_gone());
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", judge.id())]).status().unwrap();
        assert_eq!(judge.wait().unwrap().signal(), Some(signal));
        wait_until(|| family.is_gone());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_judge_under_nohup_outlives_a_hangup() {
    let mut judge = Command::new("nohup");
    judge.arg(RECKON).args(args(ONE_GAME, "kill -1 $PPID; sleep 0.2; echo 1 0"));
    assert!(judge.output().unwrap().status.success());
}

#[test]
fn a_solver_without_options_needs_no_dashes() {
    let args = format!("judge {ONE_GAME} echo 1 0");
    assert_says(&reckon(&args.split(' ').collect::<Vec<_>>(), ""), 0, "Passed");
}

#[test]
fn a_child_that_the_judge_inherits_is_left_alone() {
    let script = format!("(sleep 0.5; echo alive) & exec \"$0\" judge {ONE_GAME} -- echo 1 0");
    let output = Command::new("sh").args(["-c", &script, RECKON]).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("alive"));
}
