//! How long each verdict takes, on the published solvers and on our own.

#[path = "../tests/solvers/build.rs"]
mod build;
#[path = "../src/test_data.rs"]
mod test_data;

use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

const RECKON: &str = env!("CARGO_BIN_EXE_reckon");
const TARGET: Duration = Duration::from_secs(10);
const WARM_SPEED_UP: u32 = 5;
const QUICK_SPEED_UP: u32 = 10;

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
    all_met &= warm_against_fresh();
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Whole verdicts on a source, whose runtime is kept warm, against a command that is started for each game.
/// The first includes the build. For Java, `--quick` is measured against that command too.
fn warm_against_fresh() -> bool {
    let solvers = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solvers");
    let classes = env!("CARGO_TARGET_TMPDIR");
    let java = format!("{solvers}/Halving.java");
    let python = format!("{solvers}/halving.py");
    let javac = Command::new("javac").args(["-d", classes, &java]).status();
    assert!(javac.expect("this needs javac").success());
    // A version manager's shim would make each fresh start slower than it need be.
    let interpreter = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let interpreter = String::from_utf8(interpreter.expect("this needs python3").stdout).unwrap();

    println!("\n| `reckon judge bomb` | Verdict | Time | Speed-up |\n| --- | --- | --- | --- |");
    let fresh_python = timed_row("-- python3 halving.py", "bomb", &[interpreter.trim(), &python], None);
    let warm_python = timed_row("halving.py", "bomb", &[&python], Some(fresh_python));
    let fresh_java = timed_row("-- java Player", "bomb", &["java", "-cp", classes, "Player"], None);
    let warm_java = timed_row("Halving.java", "bomb", &[&java], Some(fresh_java));
    let quick_java = timed_row("--quick Halving.java", "bomb --quick", &[&java], Some(fresh_java));
    fresh_python >= WARM_SPEED_UP * warm_python
        && fresh_java >= WARM_SPEED_UP * warm_java
        && fresh_java >= QUICK_SPEED_UP * quick_java
}

/// Prints a row for a solver that must pass, with its speed-up over the `baseline`, and gives its time.
fn timed_row(name: &str, options: &str, command: &[&str], baseline: Option<Duration>) -> Duration {
    let (report, time) = judge(options, command);
    assert_eq!(report["passed"], true, "{report:#}");
    let verdict = report["verdict"].as_str().unwrap();
    let speed_up = baseline.unwrap_or(time).div_duration_f64(time);
    println!("| `{name}` | {verdict} | {:.1} s | {speed_up:.1}× |", time.as_secs_f64());
    time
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
    let outcome = if report["passed"] != passes {
        "WRONG VERDICT"
    } else if time >= TARGET {
        "MISSED"
    } else {
        "yes"
    };
    let verdict = report["cause"].as_str().unwrap_or("passed");
    println!("| `{puzzle}` | `{name}` | {verdict} | {:.2} s | {outcome} |", time.as_secs_f64());
    outcome == "yes"
}
