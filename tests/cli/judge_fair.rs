//! The judge blames no solver for how it was run, and tells what it knows as soon as it can.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use crate::folder::{UserFolder, assert_has};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

const GAME: &str = "bomb --size 3x1 --start 0,0 --bomb 2,0";

/// The report on a shell script that is run as a command, in a new folder.
fn judge(options: &str, script: &str) -> Value {
    UserFolder::with(&[("solver", script)]).report(&format!("{options} -- bash solver"))
}

/// Gives each run its `$number`, and a way to wait for another. The first two runs of a session are
/// alone, and the third and the fourth are started together.
const NUMBERED: &str = "number=1; until mkdir run$number 2>/dev/null; do number=$((number + 1)); done
    wait_for() { until [ -e $1 ]; do sleep 0.01; done; }";

#[test]
fn runs_that_share_a_file_are_played_alone() {
    // The fourth run overwrites the file between the third one's writing and its reading.
    let script = format!(
        "{NUMBERED}
        [ $number = 4 ] && wait_for written3
        cat >shared; touch written$number
        [ $number = 3 ] && wait_for written4
        \"$RECKON\" maze solve shared"
    );
    let report = judge("maze --jobs 4 --timeout 600", &script);
    assert_has(&report["verdict"], "Passed: 1,279 of 1,279 cases. ");
    assert_has(&report["verdict"], "lost once, but won when");
    assert_has(&report["notes"], "sharing a file name");
}

#[test]
fn a_run_that_others_held_up_is_played_alone() {
    // As on a machine too small for its jobs, the fourth run finds the third at work and never gets its turn.
    let script = format!(
        "{NUMBERED}
        [ $number = 3 ] && wait_for run4
        [ $number = 4 ] && exec sleep 600
        \"$RECKON\" maze solve"
    );
    let report = judge("maze --jobs 64 --timeout 3", &script);
    assert_eq!(report["passed"], true, "{report:#}");
    assert_eq!(report["unrepeated"][0]["cause"], "no answer in time");
    assert_has(&report["notes"], "too busy");
}

#[test]
fn a_failure_by_chance_is_reported_as_that_and_hides_no_real_one() {
    let once = "mkdir seen && exit 3; exec \"$RECKON\" bomb solve";
    let report = judge(GAME, once);
    assert_eq!(
        report["verdict"],
        "Passed: 1 of 1 game. 1 game was lost once, but won when it was played again."
    );
    assert_has(&report["notes"], "(crash, in 3×1, from (0,0) to (2,0), N = 2) did not come back");
    assert_has(&report["notes"], "depends on chance");

    let report = judge("bomb --quick", &format!("{once} --strategy slip"));
    assert_eq!(
        (&report["cause"], &report["unrepeated"][0]["cause"]),
        (&json!("out of jumps"), &json!("crash"))
    );
}

#[test]
fn output_is_read_after_the_parent_has_exited() {
    for (options, script) in [
        ("maze", "\"$RECKON\" maze solve > >(tee /dev/null)"),
        ("maze --quick", "\"$RECKON\" maze solve > >(sleep 0.3; cat)"),
        ("maze --quick --writes out", "\"$RECKON\" maze solve > >(sleep 0.3; cat >out)"),
        (GAME, "echo 2 0 > >(sleep 0.3; cat)"),
        // A child that merely holds the output open is not waited for.
        ("maze --quick --timeout 600", "sleep 600 & printf %s \"$(\"$RECKON\" maze solve)\""),
    ] {
        let report = judge(options, script);
        assert_eq!((&report["passed"], &report["unrepeated"]), (&json!(true), &json!([])), "{script}");
    }
}

#[test]
fn a_slow_jump_is_a_warning_and_a_slow_start_is_none() {
    // It sleeps only once it has its second hint, so the judge's clock is running by then.
    let slow = "echo 1 0; for line in 1 2 3 4 5; do read; done; sleep 0.2; echo 2 0";
    let report = judge(GAME, slow);
    let slowest = &report["slowest_jump"];
    assert_eq!(
        [&report["passed"], &slowest["over_limit"], &slowest["jump"]],
        [&json!(true), &json!(true), &json!(2)]
    );
    assert!(slowest["ms"].as_f64() > Some(150.0));
    assert_has(&report["notes"], "CodinGame allows 150 ms");
    assert_eq!(judge(GAME, "sleep 0.4; echo 2 0")["slowest_jump"], Value::Null);
    // Slow only the first time, as on a machine that was busy.
    let report = judge(GAME, &format!("if mkdir seen; then {slow}; else echo $'1 0\\n2 0' | cat; fi"));
    assert_eq!(report["slowest_jump"]["over_limit"], false);
}

#[test]
fn a_quick_verdict_takes_at_most_64_runs() {
    for (options, solver, passes) in [
        ("bomb", "\"$RECKON\" bomb solve", true),
        ("bomb --hints distance", "\"$RECKON\" bomb solve --strategy axis", true),
        ("bomb --hints distance", "yes 0 0", false),
        ("maze --no-shrink", "echo", false),
    ] {
        let folder = UserFolder::with(&[("solver", &format!("echo >>runs; exec {solver}"))]);
        let report = folder.report(&format!("{options} --quick -- sh solver"));
        assert_eq!([&report["passed"], &report["quick"]], [passes, true]);
        assert!((5..=64).contains(&folder.path("runs").metadata().unwrap().len()), "{options}");
    }
}

#[test]
fn a_command_that_wins_with_distance_hints_is_told_of_them() {
    let report = judge("bomb --quick", "exec \"$RECKON\" bomb solve --strategy axis");
    assert_has(&report["notes"], "try --hints distance");
}

#[test]
fn a_terminal_sees_the_first_failure_at_once_and_an_interrupt_leaves_nothing() {
    // It loses the first game, twice, and hangs in the second.
    let folder = UserFolder::with(&[("a.sh", "read size; [ \"$size\" = '4 8' ] || sleep 600; echo 9 9")]);
    let terminal = rustix_openpty::openpty(None, None).unwrap();
    let mut judge =
        folder.judge("bomb --timeout 600 a.sh").stdout(Stdio::null()).stderr(terminal.user).spawn().unwrap();
    let mut lines = BufReader::new(File::from(terminal.controller)).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("The first failure: outside the building, in 4×8, from (2,3) to (3,7)")));
    assert_eq!(judge.try_wait().unwrap(), None);
    assert!(folder.temporary().read_dir().unwrap().count() > 0);

    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    assert_eq!(judge.wait().unwrap().signal(), Some(2));
    assert_eq!(folder.temporary().read_dir().unwrap().count(), 0);
}
