//! Python, Java and Node are kept running from game to game, and no game can tell.

use crate::folder::{UserFolder, assert_has};
use crate::judge_sources::{JAVA, JAVASCRIPT, PYTHON};
use serde_json::{Value, json};

/// The quick report on the source `name`, and how often its runtime was started, for the build too.
fn judge(folder: &UserFolder, name: &str) -> (Value, usize) {
    let starts = folder.path("starts");
    folder.write("starts", "");
    // The judge goes past any wrapper of Python, so Python counts its own starts.
    folder.write("site/sitecustomize.py", format!("open({starts:?}, 'a').write('.')"));
    for tool in ["java", "node"] {
        let Ok(real) = which::which(tool) else { continue };
        folder
            .write(&format!("bin/{tool}"), format!("#!/bin/sh\nprintf . >>{starts:?}; exec {real:?} \"$@\""));
        folder.make_executable(&format!("bin/{tool}"));
    }
    let mut judge = folder.judge(&format!("bomb --quick --jobs 1 --timeout 600 --json {name}"));
    let output =
        judge.env("PATH", folder.path_after("bin")).env("PYTHONPATH", folder.path("site")).output().unwrap();
    let report = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(folder.temporary().read_dir().unwrap().count(), 0);
    (report, starts.metadata().unwrap().len() as usize)
}

/// A few starts are for the build, the first game, the host, and any jump that a busy machine held up.
/// A start for each quick game would be twice as many.
const FEW_STARTS: usize = 24;

#[track_caller]
fn assert_passes_at_once(report: &Value) {
    assert_eq!([&report["passed"], &report["unrepeated"]], [&json!(true), &json!([])], "{report:#}");
}

#[test]
fn each_game_starts_clean_in_a_runtime_that_is_started_once() {
    let python = "import math, os, sys
assert __name__ == '__main__' and sys.argv == [__file__]
assert not hasattr(math, 'seen') and 'SEEN' not in os.environ
math.seen = os.environ['SEEN'] = 'yes'
";
    let javascript = "if ([].seen || globalThis.seen || print.seen) throw 'not clean';
        Array.prototype.seen = globalThis.seen = print.seen = true;";
    let java = JAVA.replace(
        "class Player {",
        "class Player { static int games; static {
            if (games++ > 0 || System.setProperty(\"seen\", \"\") != null) throw new Error(\"not clean\");
            System.err.close(); }",
    );
    assert_ne!(java, JAVA);
    for (tool, name, text) in [
        ("python3", "a.py", format!("{python}{PYTHON}")),
        ("node", "a.js", format!("{javascript}{JAVASCRIPT}")),
        ("javac", "A.java", java),
    ] {
        let Some(folder) = UserFolder::for_tool(tool, &[(name, &text)]) else { continue };
        let (report, starts) = judge(&folder, name);
        assert_passes_at_once(&report);
        assert!((2..FEW_STARTS).contains(&starts), "{name} was started {starts} times");
    }
}

#[test]
fn what_a_game_leaves_behind_reaches_no_other() {
    let writes = "import os\nassert os.listdir() == []\nopen('notes', 'w').close()\n";
    let Some(folder) = UserFolder::for_tool("python3", &[("writes.py", &format!("{writes}{PYTHON}"))]) else {
        return;
    };
    assert_passes_at_once(&judge(&folder, "writes.py").0);

    // This one never reads, and writes for ever. Each game must be lost by its own first lines.
    folder.write("floods.py", "print('0 0')\nwhile True: print('-1 -1')");
    let (report, starts) = judge(&folder, "floods.py");
    let warm = report["groups"].clone();
    let cold = folder.report("bomb --quick -- sh -c 'echo 0 0; exec yes -- \"-1 -1\"'");
    assert_eq!((&warm, &report["unrepeated"]), (&cold["groups"], &json!([])));
    assert!(starts < FEW_STARTS, "{starts}");
}

#[test]
fn a_failure_is_shown_from_a_fresh_process() {
    let crashes = PYTHON.replace("left = top = 0", "left = top = 0\nassert right != 15, 'fifteen'");
    let Some(folder) = UserFolder::for_tool("python3", &[("a.py", &crashes)]) else { return };
    let (report, _) = judge(&folder, "a.py");
    assert_eq!(report["cause"], "crash");
    assert_has(&report["failure"]["stderr"], "AssertionError: fifteen");
    assert!(!report["failure"]["stderr"].to_string().contains("host.py"), "{report:#}");
}

#[test]
fn a_solver_that_fails_only_when_warm_passes() {
    let picky = format!("import sys\nassert sys._getframe().f_back is None\n{PYTHON}");
    let Some(folder) = UserFolder::for_tool("python3", &[("a.py", &picky)]) else { return };
    let (report, _) = judge(&folder, "a.py");
    assert_eq!(report["passed"], true);
    assert_eq!(report["unrepeated"].as_array().unwrap().len(), 1);
    assert_has(&report["notes"], "a process of its own");
}

#[test]
fn a_solver_that_needs_node_itself_gets_it() {
    // It needs Node only in the buildings of one size, so the host declines it halfway through a game.
    let needs_node =
        JAVASCRIPT.replace("left = top = 0;", "left = top = 0; if (right === 1023) require('os');");
    assert_ne!(needs_node, JAVASCRIPT);
    let Some(folder) = UserFolder::for_tool("node", &[("a.js", &needs_node)]) else { return };
    let (report, starts) = judge(&folder, "a.js");
    assert_passes_at_once(&report);
    assert!(starts > 4, "{starts}");
}

#[test]
fn java_may_exit_and_may_play_in_a_thread() {
    let source = JAVA.replace(
        "class Player {",
        "class Main { public static void main(String[] a) { new Thread(() -> Halving.play(a)).start(); } }
        class Halving {",
    );
    let source = source.replace("public static void main(String[] args)", "static void play(String[] args)");
    let source = source
        .replace("in.nextInt();\n        int x", "if (in.nextInt() == 49) System.exit(3);\n        int x");
    let Some(folder) = UserFolder::for_tool("javac", &[("Main.java", &source)]) else { return };
    let (report, _) = judge(&folder, "Main.java");
    // Only one official game has that limit.
    assert_has(&report["verdict"], "Failed: crash. It fails 1 of 55 games. This is");
    assert_has(&report["failure"]["sentences"], "exit code 3");
}
