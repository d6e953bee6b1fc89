//! Source files, built with real compilers, and solvers that open files.
//!
//! These need `python3`, `javac`, `cc`, `c++` and `node`, which `cargo xtask test` installs.

use std::io::Write;

use crate::folder::{UserFolder, assert_has};
use serde_json::{Value, json};

/// It takes three jumps.
const GAME: &str = "bomb --size 7x3 --start 0,0 --bomb 6,2";
pub const JAVA: &str = include_str!("../solvers/Halving.java");
const C: &str = include_str!("../solvers/halving.c");
pub const PYTHON: &str = include_str!("../solvers/halving.py");
/// With undeclared variables, which a module refuses.
pub const JAVASCRIPT: &str = "
[right, bottom] = readline().split(' ').map(Number); readline();
[x, y] = readline().split(' ').map(Number); left = top = 0;
for (;;) {
  hint = readline(); printErr('%s!', hint);
  if (/L/.test(hint)) right = x; if (/R/.test(hint)) left = x;
  if (/U/.test(hint)) bottom = y; if (/D/.test(hint)) top = y;
  print(x = left + right >> 1, y = top + bottom >> 1);
}";
const RUST: &str = include_str!("../solvers/bomb.rs");
/// Copies its input to `reckon maze solve`, and that one's answer to its own.
const MAZE_PYTHON: &str = "\
import os, subprocess
subprocess.run([os.environ['RECKON'], 'maze', 'solve'], stdin=open(INPUT), stdout=open(OUTPUT, 'w'))
";

/// The report, once it is seen that the judge changed nothing of the user's and left nothing behind.
fn tidy_report(folder: &UserFolder, arguments: &str) -> Value {
    let before = folder.contents();
    let report = folder.report(arguments);
    assert_eq!(folder.contents(), before);
    let left: Vec<_> =
        folder.temporary().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert!(left.iter().all(|name| !name.to_string_lossy().starts_with("reckon-")), "{left:?}");
    report
}

#[track_caller]
fn assert_passes(folder: &UserFolder, arguments: &str) -> Value {
    let report = tidy_report(folder, arguments);
    assert_eq!(report["passed"], true, "{report:#}");
    report
}

/// Spoils the source `text` in the file `name`, and gives the compiler's lines.
fn assert_compile_error_is_shown(folder: &UserFolder, name: &str, text: &str) -> Value {
    folder.write(name, format!("{text}\nnot a program (\n"));
    let mut report = tidy_report(folder, &format!("bomb '{name}'"));
    assert_eq!(report["cause"], "compile error", "{report:#}");
    assert_has(&report["failure"]["stderr"], name);
    assert!(!report["failure"]["stderr"].to_string().contains("reckon-"), "{report:#}");
    assert!(!report["notes"].to_string().contains("node"), "{report:#}");
    report["failure"]["stderr"].take()
}

#[test]
fn each_language_passes_from_its_source_and_shows_its_compile_error() {
    let rust = format!("{RUST}fn main() {{ play(\"none\") }}\n");
    for (tool, name, text) in [
        ("python3", "my solver.py", PYTHON),
        ("javac", "episode-1.java", JAVA),
        ("cc", "solver.c", C),
        ("c++", "Heat Detector.cpp", C),
        ("node", "solver.js", JAVASCRIPT),
        ("rustc", "episode 1.rs", &rust),
    ] {
        let Some(folder) =
            UserFolder::for_tool(tool, &[(name, text), ("package.json", r#"{"type":"module"}"#)])
        else {
            continue;
        };
        assert_passes(&folder, &format!("{GAME} '{name}'"));
        assert_has(&assert_compile_error_is_shown(&folder, name, text), "not a program");
    }
}

#[test]
fn a_source_is_built_once_and_a_quick_verdict_says_what_it_is() {
    let cc =
        format!("#!/bin/sh\necho >>\"$0.runs\"; exec '{}' \"$@\"", which::which("cc").unwrap().display());
    let folder = UserFolder::with(&[("a.c", C), ("bin/cc", &cc)]);
    folder.make_executable("bin/cc");
    let path = folder.path_after("bin");
    let output = folder.judge("bomb a.c --quick").env("PATH", path).output().unwrap();
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains("Passed: 55 of 55 games. This is a quick verdict.")
    );
    assert_eq!(std::fs::read_to_string(folder.path("bin/cc.runs")).unwrap(), "\n");
}

/// Where their tools are installed, which `cargo xtask test` does not see to.
#[test]
fn the_other_languages_pass_and_show_their_compile_errors() {
    let go =
        "package main\nimport \"fmt\"\nfunc main() { var w, h int; fmt.Scan(&w, &h); fmt.Println(w-1, h-1) }";
    let csharp = "class Player { static unsafe void Main() { var size = System.Console.ReadLine().Split(' ');
        System.Console.WriteLine($\"{int.Parse(size[0]) - 1} {int.Parse(size[1]) - 1}\"); } }";
    // Each jumps to the last window, and none flushes.
    for (tool, name, text) in [
        (
            "esbuild",
            "a.ts",
            "const [w, h]: number[] = readline().split(' '); console.log(w - 1, h - 1); for (;;) readline();",
        ),
        (if which::which("dotnet").is_ok() { "dotnet" } else { "mcs" }, "a.cs", csharp),
        ("go", "a.go", go),
        (
            "kotlinc",
            "a.kt",
            "fun main() { println(readln().split(' ').joinToString(\" \") { \"${it.toInt() - 1}\" }) }",
        ),
        (
            "php",
            "a.php",
            "<?php fscanf(STDIN, '%d %d', $w, $h); echo $w - 1, ' ', $h - 1, PHP_EOL; sleep(60);",
        ),
        ("ruby", "a.rb", "puts gets.split.map { |side| side.to_i - 1 }.join(' '); sleep 60"),
        ("perl", "a.pl", "print join(' ', map { $_ - 1 } split(' ', <STDIN>)), qq(\\n); sleep 60;"),
        ("bash", "a.sh", "read w h; echo $((w - 1)) $((h - 1))"),
    ] {
        let Some(folder) = UserFolder::for_tool(tool, &[(name, text)]) else { continue };
        assert_passes(&folder, &format!("{GAME} {name}"));
        assert_compile_error_is_shown(&folder, name, text);
    }
}

#[test]
fn python_2_is_told_from_python_3() {
    let for_both = "try: input = raw_input\nexcept NameError: pass\ninput(); print('6 2')";
    let defines_it = "import sys\ndef raw_input(): return sys.stdin.readline()\nraw_input(); print('6 2')";
    let files = [("both.py", for_both), ("own.py", defines_it), ("old.py", "raw_input(); print('6 2')")];
    let Some(folder) = UserFolder::for_tool("python3", &files) else { return };
    for name in ["both.py", "own.py"] {
        assert_eq!(assert_passes(&folder, &format!("{GAME} {name}"))["notes"], json!([]));
    }

    let with_python_2 = |script: &str| -> Value {
        folder.write("bin/python2", script);
        folder.make_executable("bin/python2");
        let path = folder.path_after("bin");
        let output = folder.judge(&format!("{GAME} --json old.py")).env("PATH", path).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    };
    let report = with_python_2("#!/bin/sh\nexit 127");
    assert_has(&report["failure"]["stderr"], "raw_input(), which only Python 2 has");
    assert_eq!(report["notes"], json!(["It was not tried with python2, which is missing here."]));
    // A stand-in, which gives its own path when it is asked to check, and else the jump.
    let report = with_python_2("#!/bin/sh\nif [ \"$1\" = -B ]; then echo 6 2; else echo \"$0\"; fi");
    assert_eq!([&report["passed"], &report["notes"]], [&json!(true), &json!(["It was run as Python 2."])]);
}

#[test]
fn a_missing_tool_is_named() {
    let folder =
        UserFolder::with(&[("Main.java", JAVA), ("a.ts", ""), ("a.py", ""), ("shims/python3", "exit 127")]);
    folder.make_executable("shims/python3");
    for (file, tool) in [("Main.java", "javac"), ("a.ts", "esbuild or tsc"), ("a.py", "python3")] {
        let output =
            folder.judge(&format!("bomb {file}")).env("PATH", folder.path("shims")).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && output.stdout.is_empty() && stderr.contains(tool),
            "{stderr}"
        );
    }
}

#[test]
fn java_may_have_any_file_name_package_and_encoding() {
    let helper = "class Helper { public static void main(String[] a) {} static int one = 1; }";
    let Some(folder) = UserFolder::for_tool("javac", &[("Helper.java", helper)]) else { return };
    let public = JAVA.replace(
        "class Player",
        concat!(
            "// public class Old, déjà vu\n/* public class Older */\n",
            "class Util { public class Pair {} }\npublic final class Finder"
        ),
    );
    let utf16: Vec<u8> =
        format!("\u{feff}package a.b;\r\n{public}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> = public.replace("x - 1", "x - Helper.one").chars().map(|c| c as u8).collect();
    for bytes in [utf16, latin1] {
        folder.write("Main.java", bytes);
        assert_passes(&folder, &format!("{GAME} Main.java"));
    }
}

#[test]
fn javas_exception_is_shown_above_its_long_stack() {
    let source = "class Player { public static void main(String[] a) {
        for (int i = 0; i < 50; i++) System.err.println(\"debug \" + i);
        down(); } static void down() { down(); } }";
    let Some(folder) = UserFolder::for_tool("javac", &[("Deep.java", source)]) else { return };
    let stderr = &tidy_report(&folder, &format!("{GAME} Deep.java"))["failure"]["stderr"];
    assert_eq!(stderr[0], "debug 0");
    assert_has(stderr, "java.lang.StackOverflowError");
    assert!(stderr.as_array().unwrap().len() < 40);
}

#[test]
fn forgotten_headers_are_added_only_where_they_are_needed() {
    let forgets = C.replace("(left + right) / 2", "floor((left + right) / 2.0)");
    let shadows = format!("int y0, y1;\n{C}");
    let Some(folder) = UserFolder::for_tool("c++", &[("forgets.cpp", &forgets), ("shadows.cpp", &shadows)])
    else {
        return;
    };
    assert_has(&assert_passes(&folder, &format!("{GAME} forgets.cpp"))["notes"], "standard headers");
    assert!(
        !assert_passes(&folder, &format!("{GAME} shadows.cpp"))["notes"].to_string().contains("compiles")
    );
}

#[test]
fn a_function_that_returns_nothing_is_not_optimised_away() {
    let Some(folder) = UserFolder::for_tool("c++", &[("a.cpp", &format!("int unused() {{}}\n{C}"))]) else {
        return;
    };
    assert_has(&assert_passes(&folder, &format!("{GAME} a.cpp"))["notes"], "not optimised");
}

#[test]
fn javascript_may_also_read_as_node_does() {
    let lines =
        "const lines = require('readline').createInterface({ input: process.stdin, output: process.stdout });
        lines.once('line', () => process.stdout.write(require('./bomb.js') + '\\n'));";
    let touches_stdin = "process.stdin; for (let line = 0; line < 4; line++) readline();
        print('1 1'); readline(); print('6 2');";
    let maze = "let text = ''; for (let line; (line = readline()) !== null; ) text += line + '\\n';
        print(require('child_process').execFileSync(process.env.RECKON, ['maze', 'solve'], { input: text, encoding: 'utf8' }));";
    let files = [
        ("lines.js", lines),
        ("bomb.js", "module.exports = '6 2';"),
        ("stdin.js", touches_stdin),
        ("maze.js", maze),
    ];
    let Some(folder) = UserFolder::for_tool("node", &files) else { return };
    assert_passes(&folder, &format!("{GAME} lines.js"));
    assert_passes(&folder, &format!("{GAME} stdin.js"));
    assert_passes(&folder, "maze --quick maze.js");
}

#[test]
fn a_source_finds_its_modules_and_its_arguments() {
    let files = [
        ("a/main.py", "import sys, x, lib.y\nprint(x.X, lib.y.Y + int(sys.argv[1]))"),
        ("a/x.py", "X = 6"),
        ("a/lib/y.py", "Y = 1"),
    ];
    let Some(folder) = UserFolder::for_tool("python3", &files) else { return };
    assert_passes(&folder, &format!("{GAME} a/main.py 1"));
}

#[test]
fn what_lies_beside_a_source_is_linked_only_if_it_is_named() {
    // It jumps to the bomb only if it finds nothing but its own modules beside it.
    let solver = "import os, lib.u
here = os.path.dirname(__file__)
print(lib.u.X, 2 if len(os.listdir(here)) == 3 else 0)";
    let files = [
        ("solve.py", solver),
        ("lib/__init__.py", "from .deep import er"),
        ("lib/deep/er.py", ""),
        ("lib/u.py", "from far import X"),
        ("far.py", "X = 6"),
        ("other.py", ""),
    ];
    let Some(folder) = UserFolder::for_tool("python3", &files) else { return };
    folder.write("env/0.py", "");
    for number in 1..11_000 {
        std::fs::hard_link(folder.path("env/0.py"), folder.path(&format!("env/{number}.py"))).unwrap();
    }
    assert_eq!(folder.report(&format!("{GAME} solve.py"))["passed"], true);
}

#[test]
fn a_crate_that_only_codingame_has_is_named() {
    let source = "use itertools::Itertools;\nfn main() { let _ = rand::random::<u8>(); }";
    let folder = UserFolder::with(&[("a.rs", source), ("typo.rs", "use nothing::Here;\nfn main() {}")]);
    let verdict = &tidy_report(&folder, "bomb a.rs")["verdict"];
    assert_has(verdict, "Cannot run here. It needs the crates itertools and rand, which CodinGame has");
    assert_has(&tidy_report(&folder, "bomb typo.rs")["verdict"], "Failed: compile error");
}

/// This needs Node 22.13 to 25, which can transform TypeScript by itself.
#[test]
fn an_enum_runs_with_node_alone() {
    let source = "enum Bomb { X = 6, Y = 2 }\nnamespace Jump { export const to = [Bomb.X, Bomb.Y]; }\nprint(...Jump.to);";
    let Some(folder) = UserFolder::for_tool("node", &[("a.ts", source)]) else { return };
    let probe =
        "require('module').stripTypeScriptTypes('', { mode: 'transform' }); console.log(process.execPath)";
    let node = folder.command("node").args(["-e", probe]).output().unwrap();
    if !node.status.success() {
        let _ = writeln!(std::io::stderr(), "skipped: this Node cannot transform TypeScript");
        return;
    }
    std::fs::create_dir(folder.path("bin")).unwrap();
    std::os::unix::fs::symlink(String::from_utf8(node.stdout).unwrap().trim(), folder.path("bin/node"))
        .unwrap();
    let output = folder.judge(&format!("{GAME} a.ts")).env("PATH", folder.path("bin")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_file_that_can_be_executed_is_run_as_it_is() {
    let folder = UserFolder::with(&[
        ("wrapper.py", "#!/bin/sh\ncat jump"),
        ("plain.sh", "cat jump"),
        ("jump", "6 2\n"),
        ("a.c", C),
        ("large.sh", &format!("#!/bin/sh\nexec cat jump\n{}", "#".repeat(11 << 20))),
    ]);
    for name in ["wrapper.py", "plain.sh", "a.c", "large.sh"] {
        folder.make_executable(name);
        assert_passes(&folder, &format!("{GAME} ./{name}"));
    }
}

#[test]
fn a_source_that_names_distance_hints_is_told_of_them() {
    let folder = UserFolder::with(&[("a.sh", "read size # WARMER\nexit 1")]);
    assert_has(&tidy_report(&folder, "bomb --quick a.sh")["notes"], "try --hints distance");
}

#[test]
fn a_solver_that_opens_files_never_touches_the_users() {
    let Some(folder) =
        UserFolder::for_tool("python3", &[("in.txt", "mine"), ("out.txt", "mine"), ("data/out.txt", "mine")])
    else {
        return;
    };
    let absolute = folder.path("out.txt").display().to_string();
    let beside = |name| format!("os.path.dirname(os.path.abspath(__file__)) + '/{name}'");
    for (input, output, flags) in [
        ("'in.txt'".into(), "'out.txt'".into(), "--reads in.txt --writes out.txt".into()),
        ("'in.txt'".into(), "1".into(), "--reads in.txt".into()),
        ("0".into(), "'out.txt'".into(), "--writes out.txt".into()),
        (beside("in.txt"), beside("data/out.txt"), "--reads in.txt --writes data/out.txt".into()),
        (
            "'../../in.txt'".into(),
            format!("'{absolute}'"),
            format!("--reads ../../in.txt --writes '{absolute}'"),
        ),
    ] {
        let (input, output, flags): (String, String, String) = (input, output, flags);
        folder.write("solve.py", MAZE_PYTHON.replace("INPUT", &input).replace("OUTPUT", &output));
        assert_eq!(
            assert_passes(&folder, &format!("maze --quick {flags} solve.py"))["unrepeated"],
            json!([])
        );
    }

    let writes_beside = MAZE_PYTHON.replace("INPUT", "0").replace("OUTPUT", &beside("data/out.txt"));
    folder.write("solve.py", format!("#!/usr/bin/env python3\n{writes_beside}"));
    assert_eq!(tidy_report(&folder, "maze --quick solve.py")["passed"], false);
    folder.make_executable("solve.py");
    assert_passes(&folder, "maze --quick --writes data/out.txt ./solve.py");
}

#[test]
fn a_command_that_opens_files_finds_its_own_program() {
    let script = "echo chatter; \"$RECKON\" maze solve \"$1\" >out.txt";
    let folder = UserFolder::with(&[("bin/solve.sh", script), ("in.txt", "mine"), ("out.txt", "mine")]);
    folder.make_executable("bin/solve.sh");
    for command in ["bin/solve.sh in.txt", "sh bin/solve.sh ./in.txt"] {
        assert_passes(&folder, &format!("maze --jobs 4 --reads in.txt --writes out.txt -- {command}"));
    }
}

#[test]
fn a_solver_is_told_which_flag_it_lacks() {
    let script = "[ -f in.txt ] || exit 1; echo debug; \"$RECKON\" maze solve in.txt | tr a-f A-F >out.txt";
    let folder = UserFolder::with(&[
        ("a.sh", script),
        ("quiet.sh", &script.replace("echo debug;", "")),
        ("walks", "WLW WRW"),
    ]);
    for (arguments, words) in [
        ("a.sh", "never read its stdin. If it opens files, name them: --reads NAME"),
        ("--reads in.txt quiet.sh", "give --writes out.txt"),
        ("--reads in.txt --writes answer a.sh", "nothing to answer, but it made out.txt"),
        ("--writes answer -- cat", "made no file named answer"),
        ("-- sh -c 'cat >/dev/null'", "give --writes NAME"),
    ] {
        assert_has(
            &tidy_report(&folder, &format!("maze --input walks {arguments}"))["failure"]["sentences"],
            words,
        );
    }
    let failure = &tidy_report(&folder, "maze --quick --reads in.txt --writes out.txt a.sh")["failure"];
    assert_eq!(failure["stderr"], json!(["debug"]));
    assert!(!failure["sentences"].to_string().contains("--"), "{failure:#}");
    let again = folder.command("sh").args(["-c", failure["rerun"].as_str().unwrap()]).output().unwrap();
    assert!(String::from_utf8(again.stdout).unwrap().contains("not \"CAsE #1:\""));
}

#[test]
fn a_name_that_cannot_be_kept_apart_is_refused() {
    let folder = UserFolder::with(&[("a.sh", "cat /tmp/$name")]);
    for (arguments, words) in [
        ("--reads /tmp/in.txt -- cat", "absolute path"),
        ("--reads /tmp/in.txt a.sh", "absolute path"),
        ("--writes data/ a.sh", "name of a file"),
        ("--reads .. a.sh", "name of a file"),
    ] {
        let output = folder.judge(&format!("maze {arguments}")).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && stderr.contains(words), "{arguments}: {stderr}");
    }
}
