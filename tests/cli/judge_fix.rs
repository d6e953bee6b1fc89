//! `--fix` with real programs. The search itself is tested without processes, beside its code.

use std::fs;

use serde_json::{Value, json};

use crate::common::shared;
use crate::folder::{UserFolder, assert_has};

/// Enough for any machine, so that no test races the clock.
const AMPLE_TIME: &str = "--quick --fix --fix-time 1000";

/// The page's own maze example in a language.
fn maze_example(programs: &str) -> &str {
    programs.split("=== maze example\n").nth(1).unwrap()
}

/// The lines of a diff that are removed or added, without their indentation.
fn changed_lines(report: &Value) -> Vec<String> {
    let diff = report["fix"]["diff"].as_str().unwrap_or_else(|| panic!("{report:#}"));
    let changed = diff.lines().skip(2).filter(|line| line.starts_with(['-', '+']));
    changed.map(|line| format!("{}{}", &line[..1], line[1..].trim())).collect()
}

#[test]
fn the_rectangle_baseline_is_mended_at_its_line_43() {
    let Some(path) = shared("baselines/bomb_rectangle.c") else { return };
    let source = fs::read_to_string(path).unwrap();
    let Some(folder) = UserFolder::for_tool("cc", &[("a.c", &source)]) else { return };
    let report = folder.report(&format!("bomb a.c {AMPLE_TIME}"));
    assert_eq!(report["fix"]["lines"], json!([43]));
    assert_eq!(changed_lines(&report), ["-top_left_coner_x = X0;", "+top_left_coner_y = Y0;"]);
}

#[test]
fn a_fix_is_printed_as_a_diff_and_no_file_is_changed_or_left() {
    let source = maze_example(include_str!("../../src/app/solver/programs/c.txt"));
    let Some(folder) = UserFolder::for_tool("cc", &[("a.c", source)]) else { return };
    let before = folder.contents();
    let output = folder.judge(&format!("maze a.c {AMPLE_TIME}")).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(text.contains("There is a fix, on line 22."), "{text}");
    assert!(text.contains("--- a.c\n+++ a.c\n@@ -19,7 +19,7 @@\n"), "{text}");
    assert!(text.contains("\n+            if (x < left && letter[1]) left = x;\n"), "{text}");
    assert_eq!(folder.contents(), before);
    assert_eq!(fs::read_dir(folder.temporary()).unwrap().count(), 0);
}

#[test]
fn java_is_mended_from_a_draft() {
    let source = r#"import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int right = in.nextInt() - 1, bottom = in.nextInt() - 1, left = 0, top = 0;
        in.nextInt();
        int x = in.nextInt(), y = in.nextInt();
        while (true) {
            String hint = in.next();
            if (hint.contains("U")) bottom = y - 1;
            else if (hint.contains("D")) top = y + 1;
            if (hint.contains("L")) right = x + 1;
            else if (hint.contains("R")) left = x + 1;
            x = (left + right) / 2;
            y = (top + bottom) / 2;
            System.out.println(x + " " + y);
        }
    }
}
"#;
    let Some(folder) = UserFolder::for_tool("javac", &[("Player.java", source)]) else { return };
    let report = folder.report(&format!("bomb Player.java {AMPLE_TIME}"));
    assert_eq!(changed_lines(&report)[1], r#"+if (hint.contains("L")) right = x - 1;"#);
}

#[test]
fn changes_that_hang_or_flood_are_cut_short_and_counted() {
    let source = "count = 1\nwhile count < 1:\n    print(count)\nwhile count > 1:\n    pass\n";
    let Some(folder) = UserFolder::for_tool("python3", &[("a.py", source)]) else { return };
    let report = folder.report("bomb a.py --quick --fix --fix-time 2");
    assert_eq!(report["fix"], Value::Null);
    assert_has(&report["notes"], &format!("No fix was found: {} small change", report["changes_tried"]));
}

#[test]
fn a_fix_needs_one_source_file() {
    let folder = UserFolder::with(&[("class/a.py", "")]);
    let report = folder.report("bomb --quick --fix true");
    assert_eq!(report.get("fix"), Some(&Value::Null));
    assert_has(&report["notes"], "--fix needs its source file");
    for arguments in ["bomb class --fix", "bomb --each class/a.py --fix", "bomb class/a.py --fix-time 5"] {
        assert_eq!(folder.judge(arguments).output().unwrap().status.code(), Some(2), "{arguments}");
    }
    let help = folder.judge("bomb --help").output().unwrap().stdout;
    assert!(String::from_utf8(help).unwrap().contains("altered copies"));
}
