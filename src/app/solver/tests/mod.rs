//! "Your solver" as a user handles it. Rust functions stand in for the programs that workers would run.

mod class;
mod editing;
mod fixing;
mod judging;
mod keeping;
mod programs;
pub mod random;
mod stepping;

use super::editor::CodeEdit;
use super::job::{JobNews, SolverTask};
use super::language::PageLanguage;
use super::recording::RunNote;
use super::{SolverEvent, SolverJob, SolverView};
use crate::app::tests::browser::{Browser, BrowserWindow};
use crate::app::{Effect, Event};
use crate::judge::Language;

const PYTHON: PageLanguage = PageLanguage::known(Language::Python);
const JAVASCRIPT: PageLanguage = PageLanguage::JAVASCRIPT;
const C: PageLanguage = PageLanguage::known(Language::C);
const CPP: PageLanguage = PageLanguage::known(Language::Cpp);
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
        self.solver(SolverEvent::Edit(CodeEdit { code: code.into(), pasted: String::new(), removed: 0 }));
    }

    /// Over all that the editor holds.
    fn paste_code(&mut self, code: &str) {
        self.replace_in_code(&self.panel().code, code);
    }

    /// Selects the first `old` in the code, and pastes `new` over it. An empty `new` deletes it.
    fn replace_in_code(&mut self, old: &str, new: &str) {
        let code = self.panel().code.replacen(old, new, 1);
        self.solver(SolverEvent::Edit(CodeEdit { code, pasted: new.into(), removed: old.chars().count() }));
    }

    /// Chooses from "Load…" by the start of a label.
    fn load_code(&mut self, label: &str) {
        let source = self.panel().sources.into_iter().find(|source| source.label.starts_with(label));
        self.send(source.unwrap_or_else(|| panic!("there is no {label}")).event);
    }

    fn offers(&self) -> Vec<String> {
        self.panel().offers.into_iter().map(|offer| offer.label).collect()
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
            self.answer(id, job.tasks.iter().flat_map(&mut program).collect());
        }
    }

    /// Ends a job with what its runs did.
    fn answer(&mut self, job: u32, notes: Vec<RunNote>) {
        let news = JobNews::Ran { notes, has_hung: false };
        self.solver(SolverEvent::News { job, news });
    }

    /// The code of every version that "Load…" offers, and the one in the editor.
    fn all_code(&mut self) -> Vec<String> {
        let SolverView { code, sources, .. } = self.panel();
        let mut all = vec![code];
        for source in sources.into_iter().filter(|source| source.label.starts_with("Yours")) {
            self.send(source.event);
            all.push(self.panel().code);
        }
        all.sort();
        all
    }
}
