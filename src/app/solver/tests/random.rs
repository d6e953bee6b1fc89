//! The solver's share of the page's property test.

use super::programs::{halving, slip, walling_corridors};
use super::{GAME, JAVASCRIPT, PYTHON, PageLanguage};
use crate::app::Event;
use crate::app::bomb::BombEvent;
use crate::app::solver::SolverEvent;
use crate::app::solver::event::RunKind;
use crate::app::tests::browser::{Browser, BrowserWindow};
use crate::bomb::Hints;
use crate::link::{Mode, Puzzle};
use crate::random::Random;

/// So few that no slot reaches its limit on versions.
const MAX_WORDS: usize = 9;
const LANGUAGES: [PageLanguage; 2] = [JAVASCRIPT, PYTHON];

/// Each edit adds a new word to `words`, so code is lost exactly if no version has one of them.
pub fn random_solver_action(window: &mut BrowserWindow, random: &mut Random, words: &mut Vec<String>) {
    let Some(panel) = window.view().solver else { return open_panel(window) };
    let word = format!("word_{}_", words.len());
    match random.below(10) {
        0..3 if words.len() < MAX_WORDS => {
            window.write_code(&format!("{}\n{word}", panel.code));
            words.push(word);
        }
        3 if words.len() < MAX_WORDS => {
            window.replace_in_code(&panel.code, "");
            window.paste_code(&format!("another solver, which has the {word} in it"));
            words.push(word);
        }
        4 => window.send(panel.sources[random.below(panel.sources.len())].event.clone()),
        5 => window.solver(SolverEvent::SetLanguage(LANGUAGES[random.below(LANGUAGES.len())])),
        6 | 7 => {
            window.solver(SolverEvent::Run([RunKind::Judge, RunKind::Shown][random.below(2)]));
            answer_some_jobs(window, random);
        }
        _ => answer_some_jobs(window, random),
    }
}

fn open_panel(window: &mut BrowserWindow) {
    match window.view().puzzle {
        Puzzle::Bomb => window.send(Event::Bomb(BombEvent::SetMode(Mode::Replay))),
        Puzzle::Maze => window.solver(SolverEvent::ShowOnMazeTab(true)),
    }
}

/// A run may be left half done, for other events to fall into it.
fn answer_some_jobs(window: &mut BrowserWindow, random: &mut Random) {
    let player = [halving, slip][random.below(2)];
    for _ in 0..random.below(40) {
        let Some((id, job)) = window.take_job() else { return };
        let notes = job
            .tasks
            .iter()
            .flat_map(|task| if task.is_game { player(task) } else { walling_corridors(task) });
        window.answer(id, notes.collect());
    }
}

/// All versions that a new window offers, for every problem and language.
pub fn all_stored_code(browser: &Browser) -> String {
    let mut window = browser.open(GAME);
    let mut code = String::new();
    let problems = [
        Event::Solver(SolverEvent::SetHints(Hints::Direction)),
        Event::Solver(SolverEvent::SetHints(Hints::Distance)),
        Event::SelectTab(Puzzle::Maze),
    ];
    for problem in problems {
        window.send(problem);
        open_panel(&mut window);
        for language in LANGUAGES {
            window.solver(SolverEvent::SetLanguage(language));
            code.extend(window.all_code());
        }
    }
    code
}
