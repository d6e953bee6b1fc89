//! `reckon bomb solve` and `reckon bomb survey`, and what all commands share.

use crate::common::reckon;

#[test]
fn solve_answers_each_hint() {
    let run = reckon(&["bomb", "solve"], "4 8\n40\n2 3\nDR\nD\nD\n");
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, "3 5\n3 6\n3 7\n", ""));
}

#[test]
fn solve_takes_a_dialogue_however_it_was_saved() {
    let clean = "4 8\n40\n2 3\nDR\nD\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = ["\u{feff}4\t8\r\n\r\n40\r\n2, 3\r\ndr\r\nd", "4\u{a0}8\n40\n2 3 \nDR\nD\n\n"];
    for input in [utf16.as_slice(), typed[0].as_bytes(), typed[1].as_bytes()] {
        assert_eq!(reckon(&["bomb", "solve"], input).stdout, "3 5\n3 6\n");
    }
}

#[test]
fn solve_names_the_cause_and_the_line_of_bad_input() {
    for (input, expected) in [
        ("", "line 1: The input ends before the width"),
        ("0 8\n40\n2 3\nU\n", "line 1: The width is 0"),
        ("4 1000001\n40\n2 3\nU\n", "line 1: The height is 1,000,001"),
        ("4 10001\n40\n2 3\nUNKNOWN\n", "line 1: The height is 10,001: with distance hints"),
        ("4 eight\n", "line 1: \"eight\" cannot be the height"),
        ("4 8\n40\n4 3\nU\n", "line 3: The start (4,3) is outside the 4×8 building"),
        ("4 8\n40\n2 3\nU\nUP\n", "line 5: \"UP\" is not a hint"),
        ("4 8\n40\n2 3\nU\nWARMER\n", "line 5: The hint WARMER cannot come here"),
        ("4 8\n40\n2 3\nU\nL\n", "line 5: The hint L at (2,1) contradicts the earlier ones"),
        ("4 8\n40\n0 3\nL\n", "line 4: The hint L at (0,3) cannot be true"),
    ] {
        let run = reckon(&["bomb", "solve"], input);
        assert!(run.code == 1 && run.stderr.contains(expected), "{input:?} gave {run:?}");
    }
}

#[test]
fn survey_prints_json() {
    let run =
        reckon(&["bomb", "survey", "--size", "5x1", "--start", "4,0", "--strategy", "slip", "--json"], "");
    let json: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    // The hint is always L, and slip steps one window at a time.
    assert_eq!(json["histogram"], serde_json::json!([0, 1, 1, 1, 1]));
    assert_eq!((&json["worst"], &json["mean"], &json["over_limit"]), (&4.into(), &2.5.into(), &1.into()));
}

#[test]
fn survey_calls_a_sample_one() {
    let header = |size| reckon(&["bomb", "survey", "--size", size, "--start", "0,0"], "").stdout;
    assert!(header("10000x10000").contains("over all 99,999,999 bombs"));
    assert!(header("10000x10001").contains("over a sample of"));
}

#[test]
fn exit_codes_tell_bad_input_from_bad_usage() {
    let code = |args: &str| reckon(&args.split(' ').collect::<Vec<_>>(), "").code;
    assert_eq!(code("bomb survey --size 0x4 --start 0,0"), 1);
    assert_eq!(code("bomb survey --size 4x4 --start -1,0"), 1);
    assert_eq!(code("bomb survey --size 4x4"), 2);
    assert_eq!(code("bomb survey --size 4x4 --start 0,0 --strategy slip --hints distance"), 2);
    assert_eq!(code("bomb solve --help"), 0);
}

#[test]
fn version_and_completions() {
    assert_eq!(reckon(&["--version"], "").stdout, format!("reckon {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish"] {
        assert!(reckon(&["completions", shell], "").stdout.contains("survey"));
    }
}

#[test]
fn solve_refuses_distance_hints_that_contradict_each_other() {
    for strategy in ["axis", "cut"] {
        // Neither jump from the start of this row is colder for a window that is left.
        let input = "3 1\n9\n0 0\nUNKNOWN\nCOLDER\n";
        let run = reckon(&["bomb", "solve", "--strategy", strategy], input);
        assert!(run.code == 1 && run.stderr.contains("contradicts the earlier ones"), "{run:?}");
        assert!(run.stderr.contains("line 5: The hint COLDER at ("), "{run:?}");
    }
}
