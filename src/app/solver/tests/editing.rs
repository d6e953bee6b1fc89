//! Getting code into the editor.

use super::{GAME, on_maze_tab};
use crate::app::bomb::BombEvent;
use crate::app::solver::SolverEvent;
use crate::app::solver::detect::{Detected, by_content};
use crate::app::solver::language::{PageLanguage, Problem};
use crate::app::solver::update::MAX_CODE_LENGTH;
use crate::app::tests::browser::Browser;

const JAVA: &str = include_str!("../../../../tests/solvers/Halving.java");

#[test]
fn each_starter_and_example_is_known_by_its_language() {
    for language in PageLanguage::ALL {
        for problem in [Problem::Direction, Problem::Distance, Problem::Maze] {
            for code in [&language.starter(problem), language.example(problem)] {
                assert_eq!(by_content(code), Some(Detected::Runs(language)), "{code}");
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
        assert_eq!(by_content(&code), Some(Detected::Runs(PageLanguage::Python)), "{code}");
    }
}

#[test]
fn a_pasted_program_picks_its_language_and_takes_no_code_away() {
    let mut window = Browser::default().open(GAME);
    window.write_code("mine");
    for language in [PageLanguage::Python, PageLanguage::Cpp, PageLanguage::C, PageLanguage::JavaScript] {
        let code = language.starter(Problem::Direction);
        window.paste_code(&code);
        assert_eq!((&window.panel().language.value[..], window.panel().code), (language.info().id, code));
    }
    assert!(window.all_code().contains(&"mine".into()));
    assert_eq!(window.take_job(), None);
}

#[test]
fn a_chosen_language_stays_for_its_kin_and_for_a_piece_of_code() {
    let mut window = Browser::default().open(GAME);
    window.solver(SolverEvent::SetLanguage(PageLanguage::Cpp));
    window.paste_code(&PageLanguage::C.starter(Problem::Direction));
    let inserted = String::from("const int rows = 3, columns = 4;");
    window.solver(SolverEvent::Edit { code: format!("int a;\n{inserted}"), inserted });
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
    assert_eq!(window.verdict(), "Java cannot run in the page. In a terminal: reckon judge maze Player.java");
    window.paste_code("using System;\nclass Player { static void Main() {} }");
    assert_eq!(window.verdict(), "C# cannot run in the page. In a terminal: reckon judge maze Solver.cs");
    window.paste_code(JAVA);
    window.press("Run");
    assert!(window.verdict().starts_with("Java cannot run") && window.take_job().is_none());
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
                hints => window.bomb(BombEvent::SetHints(hints.into())),
            }
            for language in PageLanguage::ALL {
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
