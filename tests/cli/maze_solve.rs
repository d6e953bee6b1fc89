//! `reckon maze solve`.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::common::{RECKON, Run, reckon, shared};
use dead_reckoning::Size;
use dead_reckoning::maze::{Algorithm, Maze};

const SAMPLE: &str = "2\nWLWRWRWLW WRWLWLWRW\nWW WW\n";
const SOLVED: &str = "Case #1:\n96\na5\nCase #2:\n3\n";

fn solve(input: impl AsRef<[u8]>) -> Run {
    reckon(&["maze", "solve"], input)
}

fn saved(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, contents).unwrap();
    path
}

#[test]
fn both_code_jam_sets_come_out_byte_for_byte() {
    let Some(folder) = shared("data/codejam") else { return };
    for set in ["small", "large"] {
        let run = reckon(&["maze", "solve", folder.join(format!("{set}.in")).to_str().unwrap()], "");
        let expected = fs::read_to_string(folder.join(format!("{set}.out"))).unwrap();
        assert_eq!((run.code, run.stdout, run.stderr.as_str()), (0, expected, ""));
    }
}

#[test]
fn every_good_case_gives_the_clean_result() {
    let Some(folder) = shared("cases/good") else { return };
    let expected = fs::read_to_string(folder.join("expected.out")).unwrap();
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files.filter(|path| path.extension().is_some_and(|ending| ending == "in")).collect();
    assert!(inputs.len() >= 10);
    for path in inputs {
        let run = solve(fs::read(&path).unwrap());
        assert_eq!((run.code, &run.stdout, run.stderr.as_str()), (0, &expected, ""), "{path:?}");
    }
}

#[test]
fn every_bad_case_has_its_cause_named() {
    let folder = shared("cases/bad");
    for (name, input, cause) in [
        ("empty", "", "There are no walks"),
        ("count-too-high", "3\nWW WW\nWLW WRW\n", "line 1: The count says 3, but the file holds 2 cases"),
        ("one-walk", "1\nWLWWRWRWWLWLWWWRW\n", "case 1, line 2, column 18: The second walk is missing"),
        (
            "stray-letter",
            "1\nWLWRWFWLW WRWLWLWRW\n",
            "case 1, line 2, column 6: Letter 6 of the first walk is \"F\"",
        ),
        ("starts-with-turn", "1\nLWW WW\n", "case 1, line 2, column 1: The first walk begins with L, not W"),
        ("cut-short", "WLWRWRWLW WRWLW", "The second walk stops inside the maze"),
        ("same-walk-twice", "WLWRWW WLWRWW", "The second walk is the first one again"),
        ("right-hand", "WRW WWRRWRW", "These are right-hand walks"),
        ("loop", "WLWRWRWRWW WW", "the passages form a loop"),
        ("not-a-rectangle", "WWLWW WWRWW", "room (1,0), so that room is never entered"),
        ("above-the-entrance", "WLWLWW WWRWRW", "Letter 6 of the first walk goes on north of the north wall"),
    ] {
        let real = folder.iter().map(|folder| fs::read(folder.join(format!("{name}.in"))).unwrap());
        for run in real.chain([input.into()]).map(solve) {
            assert!(run.code == 1 && run.stderr.contains(cause), "{name} gave {run:?}");
            assert_eq!(run.stdout.matches("Case").count(), if name == "count-too-high" { 2 } else { 0 });
        }
    }
}

#[test]
fn every_way_to_type_a_file_gives_the_clean_result() {
    for input in [
        SAMPLE.to_lowercase(),
        SAMPLE[2..].into(),
        SAMPLE.replace(' ', "\n"),
        SAMPLE.replace(' ', "\t").replace('\n', "\n\n"),
        format!("Week 1: left wall\n{SAMPLE}"),
        "\"WLWRWRWLW\", \"WRWLWLWRW\"\n\"WW\", \"WW\"\n".into(),
    ] {
        let run = solve(&input);
        assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, SOLVED, ""), "{input}");
    }
    assert_eq!(solve("WLWLLWW WLW").stdout, solve("WLWRRWW WLW").stdout);
}

#[test]
fn many_cases_come_out_in_order_from_all_threads() {
    let generate = |seed| Maze::generate(Size::new(20, 15), Algorithm::Kruskal, seed).unwrap();
    let (mut input, mut expected) = (String::new(), String::new());
    for (case, maze) in (1..=1000).map(|case| (case, generate(case))) {
        input += &(maze.to_walks().unwrap().join(if case % 100 == 0 { "X " } else { " " }) + "\n");
        if case % 100 != 0 {
            expected += &format!("Case #{case}:\n{}", maze.to_hex());
        }
    }
    let run = solve(input);
    assert!(run.code == 1 && run.stdout == expected);
    let bad: Vec<_> =
        run.stderr.lines().map(|line| line.split([' ', ',']).nth(2).unwrap().to_owned()).collect();
    assert_eq!(bad, (1..=10).map(|nth| (100 * nth).to_string()).collect::<Vec<_>>());
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_and_too_little_memory_get_a_sentence() {
    let column = saved("too-long.in", format!("{0} {0}\n", "W".repeat(15_000_000)));
    for (script, cause) in [
        ("yes | \"$0\" maze solve", "no maze in the first 1 MB"),
        ("\"$0\" bomb solve < /dev/zero", "which is the limit"),
        ("ulimit -v 56000 && exec \"$0\" maze solve \"$1\"", "not enough memory"),
    ] {
        let output = Command::new("sh").args(["-c", script, RECKON]).arg(&column).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && stderr.contains(cause), "{script}: {stderr}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn three_million_cases_are_solved_in_256_mb() {
    let path = saved("many.in", "WW WW\n".repeat(3_000_000));
    let script = "ulimit -v 262144 && \"$0\" maze solve \"$1\" | tail -n 2";
    let output = Command::new("sh").args(["-c", script, RECKON]).arg(path).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "Case #3000000:\n3\n", "{output:?}");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_cut_while_it_is_read_gets_a_sentence() {
    let path = saved("cut.in", format!("{0} {0}\n", "W".repeat(1000)).repeat(10_000));
    let mut command = Command::new(RECKON);
    command.args(["maze", "solve"]).arg(&path).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // Once the pipe is full it waits, with most cases still to solve.
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    fs::write(&path, "").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
        (Some(1), "reckon: The file was cut short while it was being read.\n")
    );
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let utf16 = SAMPLE.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let windows = b"Caf\xe9\r\n\x93wlwrwrwlw\x94\xa0\x93wrwlwlwrw\x94\r\nWW\x96WW".to_vec();
    for input in [SAMPLE.into(), format!("\u{feff}{SAMPLE}").into_bytes(), utf16, windows] {
        let run = reckon(&["maze", "solve", "-"], input);
        assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, SOLVED, ""));
    }
}

#[test]
fn good_cases_keep_their_numbers_beside_a_bad_one() {
    let run = solve("4\nWW WW\nWLW WLW\nWRW WLW\n");
    assert_eq!((run.code, run.stdout.as_str()), (1, "Case #1:\n3\nCase #3:\n5\n"));
    let lines: Vec<_> = run.stderr.lines().collect();
    assert!(lines[0].starts_with("reckon: case 2, line 3, column "), "{lines:?}");
    assert_eq!(lines[1..], ["reckon: line 1: The count says 4, but the file holds 3 cases."]);
}

#[test]
fn a_missing_file_is_bad_usage() {
    let run = reckon(&["maze", "solve", "no such file"], "");
    assert!(run.code == 2 && run.stderr.contains("Cannot read no such file"), "{run:?}");
}

#[test]
fn a_large_file_reads_alike_by_name_redirected_and_piped() {
    let rooms = 600_000;
    let input = format!("1\n{0} {0}\n", "W".repeat(rooms + 1));
    let expected = format!("Case #1:\n{}", "3\n".repeat(rooms));
    let path = saved("column.in", &input);
    let redirected = || {
        let mut command = Command::new(RECKON);
        command.args(["maze", "solve"]).stdin(fs::File::open(&path).unwrap());
        command
    };
    assert!(reckon(&["maze", "solve", path.to_str().unwrap()], "").stdout == expected);
    assert!(redirected().output().unwrap().stdout == expected.as_bytes());
    assert!(solve(input).stdout == expected);

    let mut unread = redirected().stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(unread.stdout.take());
    let output = unread.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "a closed pipe ends it quietly");
}

#[test]
fn a_closed_pipe_does_not_hide_a_fault() {
    let long = format!("{0} {0}\n", "W".repeat(600_000));
    for (name, head) in [("bad-case.in", "WLW WLW\n"), ("bad-count.in", "2\n")] {
        let path = saved(name, format!("{head}{long}"));
        for command in [&["solve"][..], &["convert", "--to", "hex"]] {
            let mut reckon = Command::new(RECKON);
            reckon.arg("maze").args(command).arg(&path).stdout(Stdio::piped()).stderr(Stdio::piped());
            let mut unread = reckon.spawn().unwrap();
            drop(unread.stdout.take());
            let output = unread.wait_with_output().unwrap();
            assert!(output.status.code() == Some(1) && !output.stderr.is_empty(), "{name}: {output:?}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_short_input_with_a_huge_box_is_refused_in_little_memory() {
    for (side, cause) in [(100_000, "the limit is 100,000,000 rooms"), (9999, "cannot enter so many rooms")] {
        let path = saved("corner.in", format!("1\n{0}L{0} {0}R{0}\n", "W".repeat(side)));
        let script = "ulimit -v 65536 && exec \"$0\" maze solve \"$1\"";
        let output = Command::new("sh").args(["-c", script, RECKON]).arg(path).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && stderr.contains(cause), "{stderr}");
    }
}
