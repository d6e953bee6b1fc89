//! "Your solver" as a user handles it. Rust functions stand in for the programs that workers would run.

mod editing;
mod judging;
mod keeping;
mod programs;

use super::job::{JobNews, SolverTask};
use super::recording::RunNote;
use super::{SolverEvent, SolverJob, SolverView};
use crate::app::tests::browser::{Browser, BrowserWindow};
use crate::app::{Effect, Event};

const GAME: &str = "#bomb?size=25x33&start=2,29&limit=49&bomb=24,2&mode=replay&v=1";

fn on_maze_tab(browser: &Browser) -> BrowserWindow {
    let mut window = browser.open("#maze");
    window.solver(SolverEvent::ShowOnMazeTab(true));
    window
}

impl BrowserWindow {
    fn solver(&mut self, event: SolverEvent) {
        self.send(Event::Solver(event));
    }

    fn panel(&self) -> SolverView {
        self.view().solver.unwrap()
    }

    fn verdict(&self) -> String {
        self.panel().status.text
    }

    /// As if key by key.
    fn write_code(&mut self, code: &str) {
        self.solver(SolverEvent::Edit { code: code.into(), inserted: String::new() });
    }

    /// Over all that the editor holds.
    fn paste_code(&mut self, code: &str) {
        self.solver(SolverEvent::Edit { code: code.into(), inserted: code.into() });
    }

    fn press(&mut self, label: &str) {
        let SolverView { runs, offers, .. } = self.panel();
        let button = runs.into_iter().chain(offers).find(|button| button.label == label);
        self.send(button.unwrap_or_else(|| panic!("there is no {label}")).event);
    }

    /// The job that the workers were last given, unless it was stopped.
    fn take_job(&mut self) -> Option<(u32, SolverJob)> {
        self.other_effects.drain(..).fold(None, |last, effect| match effect {
            Effect::RunSolver { id, job } => Some((id, job)),
            Effect::StopSolver => None,
            _ => last,
        })
    }

    fn tell(&mut self, news: JobNews) {
        let (job, _) = self.take_job().unwrap();
        self.solver(SolverEvent::News { job, news });
    }

    /// Presses `button`, and does every job that follows with `program`.
    fn run(&mut self, button: &str, mut program: impl FnMut(&SolverTask) -> Vec<RunNote>) {
        self.press(button);
        while let Some((id, job)) = self.take_job() {
            let notes = job.tasks.iter().flat_map(&mut program).collect();
            let news = JobNews::Ran { notes, has_hung: false, statement_lines: programs::LINES.into() };
            self.solver(SolverEvent::News { job: id, news });
        }
    }

    /// The code of every version that "Load…" offers, and the one in the editor.
    fn all_code(&mut self) -> Vec<String> {
        let SolverView { code, versions, .. } = self.panel();
        let mut all = vec![code];
        for (_, id) in versions.options.into_iter().filter(|(label, _)| label.starts_with("Yours")) {
            self.solver(SolverEvent::Load(id));
            all.push(self.panel().code);
        }
        all.sort();
        all
    }
}
