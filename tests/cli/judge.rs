//! The judge's verdicts on real child processes.

use std::process::Command;
use std::sync::LazyLock;

use crate::common::{RECKON, reckon, shared};
use crate::folder::at_once;
use serde_json::{Value, json};

static SOLVER: LazyLock<String> = LazyLock::new(|| {
    crate::build::build(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solvers/solver.rs").as_ref()).unwrap()
});
/// Built once, since two tests that built it together would write one file.
static RECTANGLE: LazyLock<Option<String>> = LazyLock::new(|| baseline("bomb_rectangle.c"));

const SAMPLE: &str = "2\nWRWWLWWLWWLWLWRRWRWWWRWWRWLW WWRRWLWLWWLWWLWWRWWRWWLW\nWW WW\n";

fn judge_with_input(options: &str, command: &[&str], stdin: &str) -> Value {
    let args: Vec<&str> = (["judge"].into_iter().chain(options.split(' ')).chain(["--json", "--"]))
        .chain(command.iter().copied())
        .collect();
    let run = reckon(&args, stdin);
    let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!((run.code, &run.stderr[..]), (i32::from(report["passed"] == false), ""));
    report
}

fn judge(options: &str, command: &[&str]) -> Value {
    judge_with_input(options, command, "")
}

fn baseline(name: &str) -> Option<String> {
    crate::build::build(&shared(&format!("baselines/{name}"))?)
}

/// Checks the cause and some words of the explanation, and that the printed command fails alike.
#[track_caller]
fn assert_caught(report: &Value, cause: &str, words: &str) {
    let failure = &report["failure"];
    assert_eq!(report["cause"], cause, "{report:#}");
    assert!(failure["sentences"].to_string().contains(words), "{report:#}");

    let rerun = failure["rerun"].as_str().unwrap().replacen(" -- ", " --json -- ", 1);
    let again: Value =
        serde_json::from_slice(&Command::new("sh").args(["-c", &rerun]).output().unwrap().stdout).unwrap();
    for key in ["link", "dialogue", "input", "printed"] {
        assert_eq!(again["failure"][key], failure[key], "{rerun}");
    }
    assert_eq!(again["cause"], cause);
    assert!(again["groups"][0]["played"].as_u64() <= Some(2) && again["groups"][1].is_null());
}

#[test]
fn passes_our_own_solvers() {
    assert_eq!(judge("bomb", &[RECKON, "bomb", "solve"])["verdict"], "Passed: 1,253 of 1,253 games.");
    assert_eq!(judge("maze", &[RECKON, "maze", "solve"])["verdict"], "Passed: 1,279 of 1,279 cases.");
    for strategy in ["axis", "cut"] {
        let game = "bomb --hints distance --size 50x50 --start 17,29 --bomb 49,0 --limit 16";
        assert_eq!(judge(game, &[RECKON, "bomb", "solve", "--strategy", strategy])["passed"], true);
    }
}

#[test]
fn passes_sound_solvers_in_c_that_never_flush() {
    let ours = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solvers/halving.c");
    assert_eq!(judge("bomb --quick", &[ours])["passed"], true);
    for (puzzle, name) in [("bomb", "bomb_fence.c"), ("maze", "maze_deque.cpp")] {
        let Some(program) = baseline(name) else { return };
        assert_eq!(judge(puzzle, &[&program])["passed"], true);
    }
}

#[test]
fn the_quick_games_catch_every_slip_in_a_search() {
    assert_eq!(judge("bomb --quick", &[&SOLVER, "bomb", "none"])["passed"], true);
    assert_eq!(judge("bomb --quick", &[RECKON, "bomb", "solve", "--strategy", "slip"])["passed"], false);
    if let Some(program) = RECTANGLE.as_deref() {
        assert_eq!(judge("bomb --quick", &[program])["passed"], false);
    }
    let slips = "rounds-fences-up has-a-small-array never-flushes misses-the-last-column swaps-width-and-height \
                 prints-y-first prints-floats debugs-on-stdout stops-a-jump-early forgets-the-newline waits-for-a-line-more";
    at_once(slips.split(' '), |slip| {
        let hangs = ["never-flushes", "forgets-the-newline", "waits-for-a-line-more"].contains(&slip);
        let options = if hangs { "bomb --quick --timeout 1" } else { "bomb --quick" };
        assert_eq!(judge(options, &[&SOLVER, "bomb", slip])["passed"], false, "{slip}");
    });
}

#[test]
fn fails_the_slip_that_wins_the_official_games() {
    // The published program, or else our model of it.
    let command =
        RECTANGLE.as_deref().map_or(vec![RECKON, "bomb", "solve", "--strategy", "slip"], |path| vec![path]);
    let report = judge("bomb", &command);
    assert!(report["verdict"].as_str().unwrap().contains("wins the official games, but"));
    let game = ["size", "start", "bomb", "limit"].map(|key| &report["failure"][key]);
    assert_eq!(json!(game), json!([[5, 1], [4, 0], [0, 0], 3]));
    assert_caught(&report, "out of jumps", "After jump 2, N = 3 could no longer be guaranteed");
}

#[test]
fn catches_each_slip_in_a_search() {
    let slips = [
        ("bomb --quick", "rounds-fences-up", "out of jumps", "had ruled out", [2, 1]),
        ("bomb", "has-a-small-array", "crash", "exit code 101", [1, 101]),
        ("bomb --timeout 1", "never-flushes", "no answer in time", "may need flushing", [2, 1]),
    ];
    at_once(slips, |(options, slip, cause, words, size)| {
        let report = judge(options, &[&SOLVER, "bomb", slip]);
        assert_eq!(report["failure"]["size"], json!(size), "{slip}");
        assert_caught(&report, cause, words);
    });
}

#[test]
fn names_the_cause_of_each_slip_in_one_game() {
    let game = "bomb --size 7x3 --start 0,0 --bomb 6,2";
    assert_eq!(judge(game, &[&SOLVER, "bomb", "none"])["passed"], true);
    let slips = [
        ("misses-the-last-column", "out of jumps", "After jump 2, N = 3"),
        ("swaps-width-and-height", "outside the building", "Jump 1"),
        ("prints-y-first", "outside the building", "y from 0 to 2"),
        ("prints-floats", "unreadable output", "3.0 1.0"),
        ("debugs-on-stdout", "unreadable output", "belongs on stderr"),
        ("stops-a-jump-early", "ended early", "before jump 3"),
        ("forgets-the-newline", "no answer in time", "needs a newline"),
        ("waits-for-a-line-more", "no answer in time", "waiting for more input"),
    ];
    at_once(slips, |(slip, cause, words)| {
        // Only a solver that hangs waits out its limit.
        let timeout = if cause == "no answer in time" { 3 } else { 600 };
        assert_caught(&judge(&format!("{game} --timeout {timeout}"), &[&SOLVER, "bomb", slip]), cause, words)
    });
}

#[test]
fn catches_each_slip_in_a_maze() {
    assert_eq!(judge("maze", &[&SOLVER, "maze", "none"])["passed"], true);
    for (slip, cause, words, rooms) in [
        ("ignores-the-second-walk", "wrong answer", "The maze has", 2),
        ("takes-the-exit-for-a-room", "wrong answer", "exit taken for a room", 1),
        ("starts-at-the-entrance", "wrong answer", "of 1 room", 2),
        ("keeps-the-last-maze", "wrong answer", "kept from one case to the next", 1),
        ("counts-from-zero", "unreadable output", "Case #0:", 1),
        ("prints-capitals", "unreadable output", "lower case", 2),
    ] {
        let report = judge("maze", &[&SOLVER, "maze", slip]);
        assert_eq!(
            report["failure"]["expected"]
                .as_array()
                .unwrap()
                .iter()
                .map(|row| row.as_str().unwrap().len())
                .sum::<usize>(),
            rooms,
            "{slip}"
        );
        assert_caught(&report, cause, words);
    }
}

#[test]
fn shrinks_a_crash_and_shows_its_stderr_whatever_the_jobs() {
    let [report, other] = ["1", "5"]
        .map(|jobs| judge(&format!("maze --jobs {jobs}"), &[&SOLVER, "maze", "has-a-short-buffer"]));
    assert_eq!(
        (&report["groups"], &report["failure"]["input"]),
        (&other["groups"], &other["failure"]["input"])
    );
    assert!(report["failure"]["input"].as_str().unwrap().len() < 200);
    assert!(report["failure"]["stderr"].to_string().contains("the walk does not fit"));
    assert_caught(&report, "crash", "exit code 101");
}

#[test]
fn distance_hints_give_the_share_lost_in_each_building() {
    let report = judge("bomb --hints distance", &["sh", "-c", "while :; do echo 0 0; done"]);
    let failed: Vec<&Value> =
        report["groups"].as_array().unwrap().iter().map(|group| &group["failed"]).collect();
    assert_eq!(failed[1..9], [49; 8]);
    assert_eq!([failed[0], failed[9]], [8, 249]);
    assert_eq!(report["failure"]["size"], json!([5, 16]));
    assert_caught(&report, "out of jumps", "still left");
}

#[test]
fn an_untidy_input_reaches_the_solver_clean() {
    let untidy =
        format!("\u{feff}{}", SAMPLE[2..].to_lowercase().replace('\n', "\r\n\r\n").replace(' ', "\t"));
    let report = judge_with_input("maze --input - --no-shrink", &["sh", "-c", "cat >&2"], &untidy);
    assert_eq!(report["failure"]["stderr"], json!(SAMPLE.lines().collect::<Vec<_>>()));
    assert_eq!(report["failure"]["failed_cases"], json!([1, 2]));
}

#[test]
fn a_long_input_is_saved_for_the_rerun() {
    let input = reckon(&["maze", "generate", "--size", "200x200", "--seed", "1"], "").stdout;
    let report =
        judge_with_input("maze --input - --no-shrink", &[&SOLVER, "maze", "prints-capitals"], &input);
    let saved = report["failure"]["input_file"].as_str().unwrap();
    assert_eq!((std::fs::read_to_string(saved).unwrap(), &report["failure"]["link"]), (input, &Value::Null));
    assert_caught(&report, "unreadable output", "lower case");
    std::fs::remove_file(saved).unwrap();
}

#[test]
fn a_failure_reads_well() {
    let script = "printf 'it'\\''s \\033[2J\\n' >&2; echo 3 0; echo 3 0; echo 2 0";
    let options = "judge bomb --size 5x1 --start 4,0 --bomb 0,0 --page https://example.org/dr/#maze -- sh -c";
    let run = reckon(&options.split(' ').chain([script]).collect::<Vec<_>>(), "");
    let (text, rest) = run.stdout.split_once("\nRun it again:\n").unwrap();
    let expected = "\
FAIL  the given game  failed 1 of 1 (100.0%): out of jumps

Failed: out of jumps.

The game:
  5×1, from (4,0) to (0,0), N = 3

  jump  it read      it wrote
        5 1
        3
        4 0
     1  L            3 0
     2  L            3 0        <- here
     3  L            2 0

What went wrong:
  After 3 jumps the searcher is at (2,0), and the bomb is at (0,0).
  Jump 2 goes to a window that the hints had ruled out: after L the bomb is in columns 0 to 2, \
but you jumped to column 3.
  After jump 2, N = 3 could no longer be guaranteed: the hint L there leaves 3 windows, \
which can take 2 more jumps.

The end of its stderr:
  it's \u{fffd}[2J
";
    assert_eq!(text, expected);
    assert!(rest.contains("\n  https://example.org/dr/#bomb"), "{rest}");
}

#[test]
fn a_repeated_turn_is_one_row() {
    let options = "judge bomb --size 5x1 --start 4,0 --bomb 0,0 --limit 25 -- sh -c";
    let run = reckon(&options.split(' ').chain(["echo 2 0; yes 1 0 | head -24"]).collect::<Vec<_>>(), "");
    let rows = "     1  L            2 0\n     2  L            1 0        24 times, up to jump 25  <- here, at jump 3\n\n";
    assert!(run.stdout.contains(rows), "{run:?}");

    let report = judge("bomb --size 5x1 --start 4,0 --bomb 0,0 --limit 25", &["yes", "1 0"]);
    assert_eq!(report["failure"]["dialogue"].as_array().unwrap().len(), 25);
}

#[test]
fn bad_usage_and_bad_input_run_no_solver() {
    for (args, stdin, code, words) in [
        ("judge bomb -- ./no-such-solver", "", 2, "Cannot start ./no-such-solver"),
        ("judge maze -- ./Cargo.toml", "", 2, "Make it executable"),
        ("judge maze -- Cargo.toml", "", 2, "write ./Cargo.toml"),
        ("judge bomb", "", 2, "<CMD>"),
        ("judge bomb --timeout 0 -- true", "", 2, "number of seconds"),
        ("judge bomb --size 4x4 -- true", "", 2, "--start"),
        ("judge bomb --size 4x4 --start 1,1 --bomb 1,1 -- true", "", 1, "starts there"),
        ("judge maze --input no-such-file -- true", "", 2, "Cannot read no-such-file"),
        ("judge maze --input - -- true", "", 1, "was not run"),
        ("judge maze --input - -- true", "2\nWW WW\nWFW WW\n", 1, "case 2, line 3"),
    ] {
        let run = reckon(&args.split(' ').collect::<Vec<_>>(), stdin);
        assert!(run.code == code && run.stdout.is_empty() && run.stderr.contains(words), "{args}: {run:?}");
    }
}
