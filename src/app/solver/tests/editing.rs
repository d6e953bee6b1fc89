//! Getting code into the editor.

use super::{C, CPP, GAME, JAVASCRIPT, PYTHON, on_maze_tab};
use crate::app::bomb::BombEvent;
use crate::app::solver::SolverEvent;
use crate::app::solver::editor::MAX_CODE_LENGTH;
use crate::app::solver::language::{PageLanguage, Problem};
use crate::app::tests::browser::Browser;

const JAVA: &str = include_str!("../../../../tests/solvers/Halving.java");

#[test]
fn each_starter_and_example_is_known_by_its_language() {
    for language in PageLanguage::all() {
        for problem in [Problem::Direction, Problem::Distance, Problem::Maze] {
            for code in [&language.starter(problem), language.example(problem)] {
                assert_eq!(PageLanguage::of_code(code), Some(language), "{code}");
            }
        }
    }
}

#[test]
fn prose_in_a_program_does_not_change_its_language() {
    for prose in
        ["# include the edges", "#include both ends", "\"\"\"\nloop down the rows\n\"\"\"", "# let x => y"]
    {
        let code = format!("{prose}\nwhile True:\n    print(input())\n");
        assert_eq!(PageLanguage::of_code(&code), Some(PYTHON), "{code}");
    }
}

#[test]
fn a_pasted_program_picks_its_language_and_takes_no_code_away() {
    let mut window = Browser::default().open(GAME);
    window.write_code("mine");
    for language in [PYTHON, CPP, C, JAVASCRIPT] {
        let code = language.starter(Problem::Direction);
        window.paste_code(&code);
        assert_eq!((&window.panel().language.value[..], window.panel().code), (language.id(), code));
    }
    assert!(window.all_code().contains(&"mine".into()));
    assert_eq!(window.take_job(), None);
}

#[test]
fn a_chosen_language_stays_for_its_kin_and_for_a_piece_of_code() {
    let mut window = Browser::default().open(GAME);
    window.solver(SolverEvent::SetLanguage(CPP));
    window.paste_code(&C.starter(Problem::Direction));
    window.write_code("int a;\n@");
    window.replace_in_code("@", "const int rows = 3, columns = 4;");
    assert_eq!((&window.panel().language.value[..], window.panel().code.lines().count()), ("cpp", 2));
}

#[test]
fn a_source_file_opens_in_the_editor_from_any_mode() {
    for fragment in ["#bomb", "#maze"] {
        let mut window = Browser::default().open(fragment);
        window.open_file("Mine.PY", "\u{feff}import sys\r\nprint(input())\r\n".as_bytes());
        assert_eq!(window.panel().language.value, "python");
        assert_eq!(window.panel().code, "import sys\nprint(input())\n");
        assert!(window.fragment().starts_with(fragment));
    }
}

#[test]
fn a_language_of_the_terminal_gets_its_command() {
    let mut window = on_maze_tab(&Browser::default());
    window.write_code("mine");
    window.open_file("Player.java", JAVA.as_bytes());
    assert_eq!(
        window.verdict(),
        "Cannot run here.\nJava cannot run in the page. In a terminal: reckon judge maze Player.java"
    );
    window.paste_code("using System;\nclass Player { static void Main() {} }");
    assert_eq!(
        window.verdict(),
        "Cannot run here.\nC# cannot run in the page. In a terminal: reckon judge maze Solver.cs"
    );
    window.paste_code("import java.util.*\n\nfun main(args: Array<String>) {\n}");
    assert!(window.verdict().contains("Kotlin cannot run") && window.verdict().ends_with("solver.kt"));
    window.paste_code(JAVA);
    window.press("Run");
    assert!(window.verdict().starts_with("Cannot run here.\nJava") && window.take_job().is_none());
    assert!(window.all_code().contains(&"mine".into()));
}

#[test]
fn code_is_kept_for_each_puzzle_kind_of_hints_and_language() {
    let mut window = Browser::default().open(GAME);
    for is_written in [false, true] {
        for place in ["direction", "distance", "maze"] {
            window.paste(if place == "maze" { "#maze?first=WW&second=WW&v=1" } else { GAME }, None);
            match place {
                "maze" => window.solver(SolverEvent::ShowOnMazeTab(true)),
                hints => window.bomb(BombEvent::SetHints(hints.parse().unwrap())),
            }
            for language in PageLanguage::all() {
                window.solver(SolverEvent::SetLanguage(language));
                let code = format!("{place} {language:?}");
                assert_eq!(window.panel().code == code, is_written);
                window.write_code(&code);
            }
        }
        window.reload();
    }
}

#[test]
fn code_past_the_limit_is_refused_and_the_old_code_stays() {
    let mut window = Browser::default().open(GAME);
    let longest = "é".repeat(MAX_CODE_LENGTH);
    window.write_code(&longest);
    window.paste_code(&format!("{longest}!"));
    assert!(window.verdict().contains("200,000 characters") && window.panel().code == longest);
    window.write_code("mine");
    window.open_file("long.js", format!("{longest}!").as_bytes());
    assert!(window.verdict().contains("200,000 characters") && window.panel().code == "mine");
}

#[test]
fn lines_that_are_cut_and_pasted_back_change_nothing() {
    let constants: String = (0..10).map(|index| format!("const int n{index} = {index};\n")).collect();
    let code = format!("#include <iostream>\n{constants}int main() {{ std::cout << n0; }}\n");
    let mut window = Browser::default().open(GAME);
    window.paste_code(&code);
    let slot = window.panel().slot;
    window.replace_in_code(&constants, "");
    window.write_code(&code.replace(&constants, "@"));
    window.replace_in_code("@", &constants);
    // The editor's Undo goes on for as long as its slot stays the same.
    assert_eq!((window.panel().slot, window.panel().code), (slot, code.clone()));
    assert_eq!(window.all_code(), [code]);
}

#[test]
fn a_program_that_is_pasted_into_other_code_is_offered_its_language() {
    let mut window = Browser::default().open(GAME);
    let program = PYTHON.example(Problem::Direction);
    window.write_code("mine @");
    window.replace_in_code("@", program);
    assert_eq!(
        (&window.panel().language.value[..], window.panel().code),
        ("javascript", format!("mine {program}"))
    );
    window.press("Open the paste by itself, as Python");
    assert_eq!((&window.panel().language.value[..], &window.panel().code[..]), ("python", program));
    window.solver(SolverEvent::SetLanguage(JAVASCRIPT));
    assert_eq!((&window.panel().code[..], window.offers()), ("mine @", vec![]));
}
