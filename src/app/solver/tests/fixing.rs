//! The search for a fix, as the user meets it.

use super::programs::{halving, slip};
use super::{GAME, JobNews, SolverEvent, SolverJob};
use crate::app::Effect;
use crate::app::solver::fix::FixEvent;
use crate::app::tests::browser::{Browser, BrowserWindow};

const WRONG: &str = "let right = 9, x = 0;\nright = x;\n";
const RIGHT: &str = "let right = 9, x = 0;\nright = x - 1;\n";

impl BrowserWindow {
    /// Presses Run on the wrong code, and leaves the effects of the verdict's last event.
    fn fail(&mut self) {
        self.write_code(WRONG);
        self.press("Run");
        while self.panel().activity.is_some() {
            let (id, job) = self.take_job().unwrap();
            self.answer(id, job.tasks.iter().flat_map(slip).collect());
        }
    }

    /// The batch that the workers were last given, unless it was stopped.
    fn take_fix_jobs(&mut self) -> Option<(u32, Vec<SolverJob>)> {
        self.other_effects.drain(..).fold(None, |last, effect| match effect {
            Effect::RunFixJobs { id, jobs } => Some((id, jobs)),
            Effect::StopFixJobs => None,
            _ => last,
        })
    }

    /// Answers every batch, as if only the code `right` played well.
    fn search(&mut self, right: &str) {
        while let Some((id, jobs)) = self.take_fix_jobs() {
            let result = |job: &SolverJob| {
                let notes =
                    job.tasks.iter().flat_map(if job.code == right { halving } else { slip }).collect();
                JobNews::Ran { notes, has_hung: false }
            };
            self.solver(SolverEvent::Fix(FixEvent::Results {
                id,
                results: jobs.iter().map(result).collect(),
            }));
        }
    }

    fn press_in_fix(&mut self, label: &str) {
        let action = self.panel().fix.unwrap().actions.into_iter().find(|action| action.label == label);
        self.send(action.unwrap_or_else(|| panic!("there is no {label}")).event);
    }
}

#[test]
fn a_fix_tells_only_its_line_until_it_is_asked_for() {
    let mut window = Browser::default().open(GAME);
    window.fail();
    window.search(RIGHT);
    let fix = window.panel().fix.unwrap();
    assert!(fix.sentence.starts_with("There is a fix, on line 2."), "{}", fix.sentence);
    assert!(fix.diff.is_empty());
    window.press_in_fix("Show the fix");
    assert_eq!(window.panel().fix.unwrap().diff.last().unwrap().text, "right = x - 1;");
    window.press_in_fix("Apply");
    assert_eq!((window.panel().code.as_str(), window.panel().fix), (RIGHT, None));
}

#[test]
fn with_no_fix_it_counts_its_tries_and_marks_no_line() {
    let mut window = Browser::default().open(GAME);
    window.fail();
    window.search("no code plays well");
    let fix = window.panel().fix.unwrap();
    assert!(
        fix.sentence.starts_with("No fix was found: ") && !fix.sentence.contains(": 0 "),
        "{}",
        fix.sentence
    );
    assert!(fix.actions.is_empty() && !fix.sentence.contains("line"));
    assert_eq!(window.panel().marks.error, None);
}

#[test]
fn an_edit_ends_the_search() {
    let mut window = Browser::default().open(GAME);
    window.fail();
    window.write_code("something else");
    assert_eq!(window.take_fix_jobs(), None);
    window.write_code(WRONG);
    assert_eq!((window.take_fix_jobs(), window.panel().fix), (None, None));
}

#[test]
fn the_search_waits_for_the_users_own_run_and_then_goes_on() {
    let mut window = Browser::default().open(GAME);
    window.fail();
    window.press("Run this game");
    assert!(window.other_effects.contains(&Effect::StopFixJobs));
    let (id, job) = window.take_job().unwrap();
    window.answer(id, slip(&job.tasks[0]));
    window.search(RIGHT);
    window.press_in_fix("Show the fix");
}
