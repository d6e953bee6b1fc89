//! Several sources that are dropped together are marked in a table.

use super::programs::{halving, rebuilding, slip, walling_corridors};
use super::{GAME, on_maze_tab};
use crate::app::Event;
use crate::app::event::Import;
use crate::app::solver::SolverEvent;
use crate::app::solver::class::{ClassEvent, ClassView};
use crate::app::solver::job::{JobNews, SolverTask};
use crate::app::solver::recording::RunNote;
use crate::app::tests::browser::{Browser, BrowserWindow};
use crate::bomb::Hints;

impl BrowserWindow {
    fn drop_files(&mut self, files: &[(&str, &str)]) {
        let import = |&(name, text): &(&str, &str)| Import {
            name: Some(name.into()),
            size: text.len() as f64,
            blob: 0,
            text: Some(text.into()),
            target: None,
            is_code: false,
        };
        self.send(Event::ImportSeveral(files.iter().map(import).collect()));
    }

    fn class(&self) -> ClassView {
        self.panel().class.unwrap()
    }

    fn class_verdicts(&self) -> Vec<String> {
        self.class().rows.into_iter().map(|row| format!("{}: {}", row.file, row.verdict)).collect()
    }

    /// Does jobs for as long as the class has the workers. Each source's text names what it does.
    fn mark_class(&mut self) {
        while self.class().activity.is_some() {
            let (id, job) = self.take_job().unwrap();
            let program: fn(&SolverTask) -> Vec<RunNote> = match job.code.trim() {
                "halving" => halving,
                "slip" => slip,
                "rebuilding" => rebuilding,
                "walling" => walling_corridors,
                _ => {
                    let news =
                        JobNews::BuildFailed { message: "SyntaxError".into(), line: Some(1), log: None };
                    self.solver(SolverEvent::News { job: id, news });
                    continue;
                }
            };
            self.answer(id, job.tasks.iter().flat_map(program).collect());
        }
    }
}

#[test]
fn each_source_gets_a_row_which_opens_its_code_and_its_loss() {
    let mut window = Browser::default().open(GAME);
    window.drop_files(&[
        ("di.js", "\u{feff}slip\r\n"),
        ("ada.py", "halving"),
        ("notes.txt", ""),
        ("cy.js", "if {"),
        ("Ab.java", "class Player {}"),
    ]);
    assert_eq!(window.class().summary, "1 of 4 solvers marked. Left out, as no source: 1 file.");
    window.mark_class();
    assert_eq!(
        window.class_verdicts(),
        [
            "Ab.java: Cannot run here",
            "ada.py: Passed",
            "cy.js: Failed: compile error",
            "di.js: Failed: out of jumps"
        ]
    );
    let class = window.class();
    assert!(class.summary.starts_with("1 of 4 solvers passed. 1 cannot run here."));
    assert!(class.rows[0].mistake.ends_with("reckon judge bomb Ab.java"));
    assert_eq!((&class.rows[1].lost[..], class.rows[1].official_games), ("0 of 1,253", "wins all"));
    assert!(window.fragment().contains("size=25x33"));

    window.solver(SolverEvent::Class(ClassEvent::Open(3)));
    assert_eq!(window.panel().code, "slip\n");
    assert!(window.verdict().starts_with("Failed: out of jumps."));
    assert!(window.fragment().contains("size=2x1") && window.class().rows[3].is_open);
    window.solver(SolverEvent::Class(ClassEvent::Open(2)));
    assert_eq!(window.panel().marks.error.unwrap().line, 1);
    window.solver(SolverEvent::Class(ClassEvent::Open(0)));
    assert!(window.verdict().starts_with("Cannot run here"));
}

#[test]
fn looking_through_a_class_keeps_the_users_own_code() {
    let mut window = Browser::default().open(GAME);
    window.write_code("mine");
    let names: Vec<String> = (0..40).map(|number| format!("{number:02}.js")).collect();
    window.drop_files(&names.iter().map(|name| (&name[..], &name[..])).collect::<Vec<_>>());
    for index in 0..names.len() {
        window.solver(SolverEvent::Class(ClassEvent::Open(index)));
        if index == 5 {
            window.write_code("05.js, mended");
        }
    }
    assert_eq!(window.all_code(), ["05.js, mended", "39.js", "mine"]);
}

#[test]
fn the_users_own_run_goes_first_and_the_marking_then_goes_on() {
    let mut window = Browser::default().open(GAME);
    window.write_code("mine");
    window.drop_files(&[("a.js", "halving"), ("b.js", "slip")]);
    let (stale, _) = window.take_job().unwrap();
    window.press("Run this game");
    let (id, job) = window.take_job().unwrap();
    assert_eq!(job.code, "mine");
    window.answer(stale, Vec::new());
    window.answer(id, job.tasks.iter().flat_map(halving).collect());

    window.solver(SolverEvent::Class(ClassEvent::Pause));
    assert_eq!(window.take_job(), None);
    window.solver(SolverEvent::Class(ClassEvent::Resume));
    window.mark_class();
    assert_eq!(window.class_verdicts(), ["a.js: Passed", "b.js: Failed: out of jumps"]);

    window.solver(SolverEvent::SetHints(Hints::Distance));
    assert_eq!(window.class_verdicts(), ["a.js: Judging…", "b.js: Waiting"]);
    window.solver(SolverEvent::Class(ClassEvent::Close));
    assert_eq!((window.panel().class, window.take_job()), (None, None));
}

#[test]
fn a_row_of_a_maze_solver_opens_its_wrong_maze() {
    let mut window = on_maze_tab(&Browser::default());
    window.drop_files(&[("a.py", "rebuilding"), ("b.py", "walling")]);
    window.mark_class();
    assert_eq!(window.class_verdicts(), ["a.py: Passed", "b.py: Failed: wrong answer"]);
    window.solver(SolverEvent::Class(ClassEvent::Open(1)));
    assert!(!window.app.maze.drawn().answer.is_empty() && window.panel().comparison.is_some());
}

#[test]
fn one_source_among_other_files_is_opened_by_itself() {
    let mut window = Browser::default().open(GAME);
    window.drop_files(&[("a.py", "halving"), ("notes.txt", "")]);
    assert_eq!((window.panel().class, &window.panel().code[..]), (None, "halving"));
}
