//! `reckon maze generate` and `reckon maze convert`.

use std::path::Path;
use std::process::Command;

use crate::common::{RECKON, Run, reckon, shared};

const WALKS: &str = "1\nWLWRWRWLW WRWLWLWRW\n";

fn maze(args: &str, stdin: &str) -> Run {
    reckon(&format!("maze {args}").split(' ').collect::<Vec<_>>(), stdin)
}

#[track_caller]
fn output(args: &str, stdin: &str) -> String {
    let run = maze(args, stdin);
    assert_eq!(run.code, 0, "{run:?}");
    run.stdout
}

#[track_caller]
fn assert_refused(args: &str, stdin: &str, code: i32, expected: &str) {
    let run = maze(args, stdin);
    assert!(run.code == code && run.stdout.is_empty() && run.stderr.contains(expected), "{run:?}");
}

#[test]
fn generate_gives_each_case_the_next_seed() {
    let three = output("generate --size 4x2 --seed 5 --cases 3 --algorithm wilson", "");
    let last = output("generate --size 4x2 --seed 7 --algorithm wilson", "");
    assert_eq!(three.lines().collect::<Vec<_>>()[3..], last.lines().collect::<Vec<_>>()[1..]);
    assert!(output("solve", &three).ends_with("Case #3:\nbee5\n1194\n"));
}

#[test]
fn generate_refuses_a_bad_size_before_it_prints() {
    assert_refused("generate --size 0x3 --seed 1", "", 1, "must be at least 1");
    assert_refused("generate --size 10001x10000 --seed 1", "", 1, "the limit is 100,000,000");
    assert_refused("generate --size 3x3 --seed 1 --algorithm eller", "", 2, "backtracker");
}

#[test]
fn a_batch_comes_back_from_every_form_with_marks() {
    let walks = output("generate --size 5x4 --seed 1 --cases 30", "");
    assert_eq!(output("convert --to hex", &walks), output("solve", &walks));
    for form in ["ascii", "micromouse", "blocks"] {
        let drawn = output(&format!("convert --solution --to {form}"), &walks);
        assert_eq!(output("convert - --to walks", &drawn), walks);
    }
}

#[test]
fn the_official_answers_give_walks_that_solve_to_them() {
    let Some(path) = shared("data/codejam/large.out") else { return };
    let answers = std::fs::read_to_string(path).unwrap();
    assert_eq!(output("solve", &output("convert --to walks", &answers)), answers);
}

#[test]
fn each_need_names_its_flag_and_the_flag_meets_it() {
    for (drawing, flag) in [
        ("o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n", "--add-openings"),
        ("#####\n#   #\n# # #\nS # E\n#####\n", "--turn"),
        ("#S###\n#   #\n### #\n# # #\n#E###\n", "--make-perfect"),
    ] {
        assert_refused("convert --to walks", drawing, 1, &format!("({flag})."));
        assert_eq!(
            output(&format!("convert --to walks {flag}"), drawing),
            output("convert --to walks --mend", drawing)
        );
        assert!(output("convert --to svg", drawing).starts_with("<svg"));
    }
}

#[test]
fn a_guessed_entrance_is_told_and_can_be_swapped() {
    let run = maze("convert --to blocks", "95\n");
    assert_eq!(run.stdout, "#S#E#\n#   #\n#####\n");
    assert!(run.stderr.contains("the western one was taken") && run.stderr.contains("--swap"), "{run:?}");
    assert_eq!(output("convert --to blocks --swap", "95\n"), "#E#S#\n#   #\n#####\n");
    assert!(maze("convert --to hex --swap", WALKS).stderr.contains("hex has no marks"));
}

#[test]
fn a_bad_case_leaves_the_others_under_their_own_numbers() {
    let batch = "Case #1:\n3\nCase #2:\n96\na4\nCase #7:\n96\na5\n";
    let run = maze("convert --to hex", batch);
    assert_eq!((run.code, run.stdout.as_str()), (1, "Case #1:\n3\nCase #7:\n96\na5\n"));
    assert!(run.stderr.contains("case 2, line 5, column 2: "), "{run:?}");
    assert_eq!(output("convert --to walks --case 7", batch), WALKS);
    assert_refused("convert --to walks --case 3", batch, 1, "There is no case 3");
    assert_refused("convert --to svg", batch, 2, "--case");
}

#[test]
fn from_overrides_the_form_that_is_recognised() {
    assert_refused("convert --to hex", "2\n", 1, "no walks");
    assert_eq!(output("convert --to hex --from hex", "2\n"), "Case #1:\n2\n");
    assert_refused("convert --to hex --from ascii", WALKS, 1, "no maze in the form ascii");
    assert_refused("convert --to hex --from hex", "D3\nD6\n\n0,0\n0,1\nESW\n", 1, "school 42");
}

#[test]
fn a_solution_needs_a_way_and_a_form_that_shows_it() {
    assert_refused("convert --to hex --solution", WALKS, 2, "cannot show a solution");
    assert_refused("convert --to ascii --solution", "#S#\n# #\n###\n# #\n#E#\n", 1, "--make-perfect");
}

#[test]
fn an_svg_and_a_png_that_was_saved_as_text_are_refused_by_name() {
    assert_refused("convert --to hex", &output("convert --to svg", WALKS), 1, "an SVG picture");
    assert_refused(
        "convert --to hex",
        &output("convert --to png", WALKS),
        1,
        "damaged by being saved as text",
    );
}

#[test]
fn picking_a_case_does_not_hide_a_wrong_count() {
    let run = maze("convert --to hex --case 2", "3\nWLW WRW\nWW WW\n");
    assert_eq!((run.code, run.stdout.as_str()), (1, "Case #2:\n3\n"));
    assert!(run.stderr.contains("The count says 3"), "{run:?}");
}

#[test]
fn marks_that_are_left_out_are_told() {
    let closed = "o---o---o\n| S   G |\no---o---o\n";
    assert!(maze("convert --to bits", closed).stderr.contains("is left out"));
    assert!(!maze("convert --to bits --add-openings", closed).stderr.contains("left out"));
    assert_eq!(output("convert --to blocks", closed), "#####\n#S E#\n#####\n");
}

#[test]
fn a_goal_in_a_room_is_kept_and_solved_and_a_mend_says_where_it_went() {
    let contest = "o---o---o---o\n|           |\no   o---o   o\n|   | G     |\no   o---o---o\n| S         |\no---o---o---o\n";
    assert_eq!(output("convert --to micromouse", contest), contest);
    let solved = "#######\n#.....#\n#.###.#\n#.#E..#\n#.#####\n#S    #\n#######\n";
    assert_eq!(output("convert --to blocks --solution", contest), solved);
    let told = maze("convert --to walks --mend", contest).stderr;
    assert!(told.contains("The goal has moved from room (1,1) to the exit, "), "{told}");
    assert!(told.contains("After the turn, the exit is "), "{told}");
}

#[test]
fn a_closed_border_keeps_the_ends_as_marks() {
    let closed = "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n";
    assert_eq!(output("convert --to micromouse --close-border", WALKS), closed);
}

#[test]
fn answers_of_our_own_give_walks_that_solve_to_them() {
    for size in ["1x1", "1x9", "9x1", "13x8"] {
        let answers = output("solve", &output(&format!("generate --size {size} --seed 1 --cases 30"), ""));
        assert_eq!(output("solve", &output("convert --to walks", &answers)), answers);
    }
}

#[test]
fn a_png_comes_back_through_a_pipe() {
    let mut to_png = Command::new(RECKON);
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("picture.in");
    std::fs::write(&path, WALKS).unwrap();
    let png = to_png.args(["maze", "convert", "--to", "png"]).arg(path).output().unwrap().stdout;
    assert_eq!(reckon(&["maze", "convert", "--to", "walks"], &png).stdout, WALKS);
    assert!(reckon(&["maze", "solve"], &png).stderr.contains("reckon maze convert"));
}

#[test]
fn every_drawing_and_trap_gives_its_result() {
    let Some(folder) = shared("cases") else { return };
    let files =
        ["drawings", "traps"].into_iter().flat_map(|kind| std::fs::read_dir(folder.join(kind)).unwrap());
    let inputs: Vec<_> =
        files.map(|entry| entry.unwrap().path()).filter(|path| path.extension().unwrap() != "out").collect();
    assert!(inputs.len() >= 36);
    for path in inputs {
        let run = reckon(&["maze", "convert", path.to_str().unwrap(), "--to", "hex"], "");
        if let Ok(expected) = std::fs::read_to_string(path.with_extension("out")) {
            assert_eq!((run.code, &run.stdout), (0, &expected), "{path:?} gave {run:?}");
            continue;
        }
        let (cause, cases) = match path.file_stem().unwrap().to_str().unwrap() {
            "empty-case" => ("line 4: Case 2 has no maze", 2),
            "two-forms" => ("is in another form", 1),
            "case-with-other-letters" => ("case 2, line 2", 2),
            "collapsed-spaces" => ("padding opened the east wall", 1),
            _ => ("There is no maze", 0),
        };
        assert!(
            run.stderr.contains(cause) && run.stdout.matches("Case").count() == cases,
            "{path:?} gave {run:?}"
        );
    }
}

#[test]
fn solve_points_to_convert_for_another_form() {
    for form in ["hex", "ascii", "blocks"] {
        assert_refused("solve", &output(&format!("convert --to {form}"), WALKS), 1, "reckon maze convert");
    }
}

/// The flags of the one `Read as:` line, as a shell would split them.
#[track_caller]
fn guessed_flags(run: &Run) -> Vec<String> {
    let lines: Vec<&str> = run.stderr.lines().filter_map(|line| line.strip_prefix("Read as: ")).collect();
    assert_eq!(lines.len(), 1, "{run:?}");
    shlex::split(lines[0]).unwrap()
}

#[test]
fn a_guess_prints_the_flags_that_repeat_it() {
    for text in [
        "4 3\n####\n#SE#\n####\n",
        "0;0;0;0\n0;-1;-1;0\n0;0;0;0\n0;-1;-1;0\n",
        "🧱🌱🧱🧱\n🧱🌱🌱🧱\n🧱🧱🌱🧱\n",
        "Exit\n+  +--+\n|     |\n+--+  +\n",
    ] {
        let guessed = maze("convert --to blocks", text);
        let flags = guessed_flags(&guessed);
        let args = ["maze", "convert", "--to", "blocks"].into_iter().chain(flags.iter().map(String::as_str));
        let repeated = reckon(&args.collect::<Vec<_>>(), text);
        assert_eq!((repeated.code, &repeated.stdout), (0, &guessed.stdout), "{repeated:?}");
        assert!(!repeated.stderr.contains("Read as"), "{repeated:?}");
    }
    assert_eq!(maze("convert --to hex", WALKS).stderr, "");
    assert_refused("convert --to hex --lines 3-1", WALKS, 2, "is not a range of lines");
    assert_refused("convert --to hex --wall x", "###\n# #\n###\n", 1, "There is no symbol \"x\"");
}

#[test]
fn every_case_for_settings_gives_its_result() {
    let Some(folder) = shared("cases/settings") else { return };
    let convert = |file: &str, flags: &str| {
        maze(&format!("convert {flags}"), &std::fs::read_to_string(folder.join(file)).unwrap())
    };
    for (file, flags, rows) in [
        ("header-as-row.txt", " --lines 2-11", "0030000000 0adceecc60 0300b70030"),
        ("two-wall-kinds.csv", " --wall 1 --wall 2", "208ce6 3000b5 9cec70 003030 8c5094"),
        ("word-cells.csv", " --separator , --wall wall --start start --goal goal", "86 85"),
        ("uneven-spaces.txt", " --separator spaces --wall *", "00a4 2030 9cf6 0095"),
        ("three-symbols-lattice.csv", " --from tiles --wall 1", "00aeee4 0affd70 8dd5094"),
        ("top-row-open.txt", " --lines 1-5", "accec6 300303 300303 9ce701 009500"),
        ("open-row-splits.txt", " --lines 1-7", "00200000 08f60a60 00b70b70 8eddedf4"),
        ("wide-openings.txt", "", "0b700000000 0b70aecce60 0b70b700b70 0b70bfcef70 09dcd509f70 00000000b70"),
        ("add-openings-in-rock.txt", " --add-openings", "030000 096020 003030 08dc70 000030"),
        ("spaced-codes.txt", "", "8cc6 acc5 9cc4"),
        ("underscore-first-line-trimmed.txt", "", "86a6 a513 9cc5"),
    ] {
        let run = convert(file, &format!("--to hex{flags}"));
        assert!(run.stdout.replace('\n', " ").starts_with(&format!("Case #1: {rows} ")), "{file}: {run:?}");
    }
    // Room x, y is drawn at column 2x + 1 of row 2y + 1.
    for (file, flags, goal) in [
        ("digit-marks.txt", "--start 2 --goal 3", (4, 3)),
        ("header-coordinates.txt", "--start 1,1 --goal 4,3", (4, 3)),
        ("e-is-explorer.txt", "--start E --goal F", (6, 3)),
    ] {
        let drawn = convert(file, &format!("--to blocks {flags}")).stdout;
        let at =
            |(x, y): (usize, usize)| drawn.lines().nth(2 * y + 1).and_then(|row| row.chars().nth(2 * x + 1));
        assert_eq!([at((1, 1)), at(goal)], [Some('S'), Some('E')], "{drawn}");
    }
    for (file, flags, said) in [
        ("e-is-explorer.txt", "", "--goal E"),
        ("header-as-row.txt", "", "--lines 1-11"),
        ("header-coordinates.txt", "", "line 2 (\"start 1 1\")"),
        ("three-symbols-lattice.csv", "", "Read as: --from bits"),
        ("add-openings-in-rock.txt", " --mend", "19 solid rooms became floor"),
        ("json-points.json", "", "JSON that holds no grid"),
        ("mistyped-heading.txt", "", "line 1 (\"Ccse #1: 3\")"),
    ] {
        let run = convert(file, &format!("--to hex{flags}"));
        assert!(run.stderr.contains(said), "{file}: {run:?}");
    }
}

#[test]
fn solid_rooms_that_a_form_loses_are_told() {
    let map = "####\n#  #\n####\n";
    assert!(maze("convert --to hex", map).stderr.contains("10 solid rooms will open as sealed floor"));
    assert!(!maze("convert --to bits", map).stderr.contains("solid"));
}
