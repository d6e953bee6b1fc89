//! How long each verdict takes, on the published solvers and on our own.

#[path = "../tests/solvers/build.rs"]
mod build;
#[path = "../src/test_data.rs"]
mod test_data;

use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

const RECKON: &str = env!("CARGO_BIN_EXE_reckon");
const TARGET: Duration = Duration::from_secs(10);
const QUICK_SPEED_UP: f64 = 10.0;

fn main() -> ExitCode {
    println!("| `reckon judge` | Solver | Verdict | Time | Under {} s |", TARGET.as_secs());
    println!("| --- | --- | --- | --- | --- |");
    let mut all_met = true;
    for (puzzle, file, passes) in [
        ("bomb", "bomb_fence.c", true),
        ("bomb", "bomb_rectangle.c", false),
        ("maze", "maze_deque.cpp", true),
    ] {
        if let Some(program) =
            test_data::shared(&format!("baselines/{file}")).and_then(|path| build::build(&path))
        {
            all_met &= measure(puzzle, file, &[&program], passes);
        }
    }
    for (puzzle, ours) in [
        ("bomb", "bomb solve"),
        ("maze", "maze solve"),
        ("bomb --hints distance", "bomb solve --strategy axis"),
        ("bomb --hints distance", "bomb solve --strategy cut"),
    ] {
        let command: Vec<&str> = [RECKON].into_iter().chain(ours.split(' ')).collect();
        all_met &= measure(puzzle, &format!("reckon {ours}"), &command, true);
    }
    all_met &= quick_against_full();
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A Java solver: `--quick` from its source, against the full run of a class that is already compiled.
fn quick_against_full() -> bool {
    let (source, classes) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solvers/Halving.java"), env!("CARGO_TARGET_TMPDIR"));
    assert!(
        Command::new("javac").args(["-d", classes, source]).status().expect("this needs javac").success()
    );
    let (full, full_time) = judge("bomb", &["java", "-cp", classes, "Player"]);
    let (quick, quick_time) = judge("bomb --quick", &[source]);
    let speed_up = full_time.div_duration_f64(quick_time);
    println!("\n| `reckon judge bomb` | Verdict | Time | Speed-up |\n| --- | --- | --- | --- |");
    for (name, report, time) in
        [("-- java Player", &full, full_time), ("--quick Halving.java", &quick, quick_time)]
    {
        let (verdict, ratio) = (report["verdict"].as_str().unwrap(), full_time.div_duration_f64(time));
        println!("| `{name}` | {verdict} | {:.1} s | {ratio:.1}× |", time.as_secs_f64());
    }
    full["passed"] == true && quick["passed"] == true && speed_up >= QUICK_SPEED_UP
}

fn judge(options: &str, command: &[&str]) -> (serde_json::Value, Duration) {
    let began = Instant::now();
    let judge = Command::new(RECKON)
        .arg("judge")
        .args(options.split(' '))
        .args(["--json", "--"])
        .args(command)
        .output();
    (serde_json::from_slice(&judge.unwrap().stdout).unwrap(), began.elapsed())
}

/// Prints a row, and says whether the verdict was the right one, in time.
fn measure(puzzle: &str, name: &str, command: &[&str], passes: bool) -> bool {
    let (report, time) = judge(puzzle, command);
    let outcome = match () {
        () if report["passed"] != passes => "WRONG VERDICT",
        () if time >= TARGET => "MISSED",
        () => "yes",
    };
    let verdict = report["cause"].as_str().unwrap_or("passed");
    println!("| `{puzzle}` | `{name}` | {verdict} | {:.2} s | {outcome} |", time.as_secs_f64());
    outcome == "yes"
}
