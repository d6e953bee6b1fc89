//! A folder of solvers is marked in a table.

use crate::folder::{UserFolder, assert_has};
use serde_json::json;

const GAME: &str = "bomb --size 3x1 --start 0,0 --bomb 2,0";
const GOOD: &str = "echo 2 0";
const BAD: &str = "echo 1 0; echo 1 0";

/// The exit code, stdout and stderr.
fn run(folder: &UserFolder, arguments: &str) -> (i32, String, String) {
    let output = folder.judge(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn each_source_in_a_folder_gets_a_row_whatever_the_others_do() {
    let folder = UserFolder::with(&[
        ("class/ada.sh", GOOD),
        ("class/bob/hangs.sh", "sleep 600"),
        ("class/cy.sh", "if ("),
        ("class/di.sh", BAD),
        ("class/ed.SH", GOOD),
        ("class/notes.txt", ""),
        ("class/.git/hook.sh", ""),
        ("class/env/pyvenv.cfg", ""),
        ("class/env/site.py", ""),
    ]);
    let (code, stdout, _) = run(&folder, &format!("{GAME} --timeout 3 class"));
    let rows: Vec<&str> = stdout.lines().filter(|line| !line.starts_with(' ')).collect();
    assert_eq!(
        rows,
        [
            "File                Verdict                       Lost              Official games",
            "class/ada.sh        Passed                        0 of 1",
            "class/bob/hangs.sh  Failed: no answer in time     1 of 1",
            "class/cy.sh         Failed: compile error",
            "class/di.sh         Failed: out of jumps          1 of 1",
            "class/ed.SH         Passed                        0 of 1",
            "",
            "2 of 5 solvers passed.",
        ]
    );
    assert_eq!(code, 1);
    assert!(
        stdout.contains("syntax error") && stdout.contains("\n    http://127.0.0.1:8080/#bomb?"),
        "{stdout}"
    );
    assert_eq!(folder.temporary().read_dir().unwrap().count(), 0);
    assert_eq!(run(&folder, &format!("{GAME} --each class/ada.sh class/ed.SH")).0, 0);
}

#[test]
fn the_json_holds_each_report_with_its_file() {
    let solver = "exec \"$RECKON\" bomb solve --strategy";
    let folder = UserFolder::with(&[
        ("right.sh", &format!("{solver} bisect")),
        ("slip.sh", &format!("{solver} slip")),
        ("slow.sh", &format!("{solver} step")),
    ]);
    let report = folder.report("bomb --quick --each right.sh slip.sh slow.sh right.sh");
    assert_eq!(report["verdict"], "1 of 3 solvers passed.");
    let solvers = report["solvers"].as_array().unwrap();
    let columns: Vec<_> =
        solvers.iter().map(|row| [&row["file"], &row["passed"], &row["wins_official"]]).collect();
    assert_eq!(
        json!(columns),
        json!([["right.sh", true, true], ["slip.sh", false, true], ["slow.sh", false, false]])
    );
    assert_eq!(solvers[1]["failure"], folder.report("bomb --quick slip.sh")["failure"]);
    assert_has(&solvers[1]["failure"]["link"], "size=");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let names = ["=1+1.sh", "@sum.sh", "a, \"b\"\n.sh"];
    let folder = UserFolder::with(&[(names[0], GOOD), (names[1], BAD), (names[2], GOOD)]);
    let output = folder.judge(&format!("{GAME} --csv --each")).args(names).output().unwrap();
    let mut reader = csv::Reader::from_reader(&output.stdout[..]);
    assert_eq!(reader.headers().unwrap().iter().take(3).collect::<Vec<_>>(), ["file", "passed", "verdict"]);
    let rows: Vec<csv::StringRecord> = reader.records().map(Result::unwrap).collect();
    assert_eq!(
        rows.iter().map(|row| [&row[0], &row[1]]).collect::<Vec<_>>(),
        [["'=1+1.sh", "true"], ["'@sum.sh", "false"], ["a, \"b\"\u{fffd}.sh", "true"]]
    );
    let (code, one, _) = run(&folder, &format!("{GAME} --csv @sum.sh"));
    assert_eq!((code, one.lines().count()), (1, 2));
}

#[test]
fn mazes_from_stdin_are_read_once_for_all() {
    let folder = UserFolder::with(&[("a.sh", "\"$RECKON\" maze solve"), ("b.sh", "\"$RECKON\" maze solve")]);
    let script = "echo WW WW | \"$RECKON\" judge maze --input - .";
    let output = folder.command("sh").args(["-c", script]).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().ends_with("2 of 2 solvers passed.\n"));
}

#[test]
fn a_missing_compiler_is_no_failure_of_the_solver() {
    let folder =
        UserFolder::with(&[("class/a.kt", ""), ("class/b.sh", GOOD), ("bin/kotlinc", "#!/bin/sh\nexit 127")]);
    folder.make_executable("bin/kotlinc");
    let output =
        folder.judge(&format!("{GAME} class")).env("PATH", folder.path_after("bin")).output().unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    assert!(stdout.contains("a.kt  Cannot run here\n") && stdout.contains("kotlinc"), "{stdout}");
    assert!(stdout.ends_with("1 of 2 solvers passed. 1 cannot run here.\n"), "{stdout}");
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn a_second_source_is_not_taken_for_an_argument_in_silence() {
    let folder = UserFolder::with(&[("good.pl", "print qq(2 0\\n)"), ("bad.pl", ""), ("run.sh", GOOD)]);
    let (code, stdout, stderr) = run(&folder, &format!("{GAME} good.pl bad.pl"));
    assert!(code == 2 && stdout.is_empty(), "{stdout}");
    assert!(stderr.contains("bad.pl would not be judged") && stderr.contains("--each"), "{stderr}");
    for solver in ["-- good.pl bad.pl", "run.sh bad.pl"] {
        let report = folder.report(&format!("{GAME} {solver}"));
        assert_eq!(report["passed"], true);
        assert_has(&report["notes"], "bad.pl was not judged");
    }
}

#[test]
fn what_holds_no_source_is_refused() {
    let folder = UserFolder::with(&[("empty/notes.txt", ""), ("a.sh", GOOD)]);
    for (arguments, words) in
        [("empty", "no source file in empty"), ("--each a.sh b.sh", "Cannot judge b.sh")]
    {
        let (code, stdout, stderr) = run(&folder, &format!("bomb {arguments}"));
        assert!(code == 2 && stdout.is_empty() && stderr.contains(words), "{stderr}");
    }
}
