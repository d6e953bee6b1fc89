//! Thousands of random events in two windows: with reloads, Back and Forward, jobs that take their
//! time, code that is edited and run, storage that fills up, and windows that close together or crash.

use std::collections::{BTreeMap, BTreeSet};

use super::bomb::random_bomb_action;
use super::browser::{Browser, BrowserWindow};
use super::maze::random_maze_action;
use crate::app::event::{Event, Stage};
use crate::app::playback::TransportEvent;
use crate::app::solver::tests::random::{all_stored_code, random_solver_action};
use crate::link::Puzzle;
use crate::random::Random;

const RUNS: u64 = 24;
/// Few enough that no run reaches the history's limit.
const ACTIONS: usize = 250;
/// Longer than the page waits before it saves.
const SAVE_MS: f64 = 5000.0;

/// A user at two windows, and all the work that they have made.
struct User {
    random: Random,
    browser: Browser,
    windows: [BrowserWindow; 2],
    /// Which window is in front.
    front: usize,
    /// The last link of each step of each window. A run of keys, or of jumps, is one step.
    made: BTreeMap<(u32, u32), String>,
    /// Each was typed into some code once.
    words: Vec<String>,
}

impl User {
    fn new(seed: u64) -> Self {
        let browser = Browser::default();
        let windows = [browser.open(""), browser.open("#maze")];
        Self {
            random: Random::new(seed),
            browser,
            windows,
            front: 0,
            made: BTreeMap::new(),
            words: Vec::new(),
        }
    }

    fn act(&mut self) {
        let Self { random, windows, .. } = self;
        let window = &mut windows[self.front];
        let puzzle = window.view().puzzle;
        match random.below(64) {
            0..4 => window.send(Event::Undo),
            4..6 => window.send(Event::Redo),
            6..8 => window.send(Event::SelectTab([Puzzle::Bomb, Puzzle::Maze][random.below(2)])),
            8..10 => window.go([-1, 1][random.below(2)]),
            10..14 => window.wait(random.below(3000) as f64),
            14..16 if !self.made.is_empty() => {
                let link = self.made.values().nth(random.below(self.made.len())).unwrap();
                window.paste(&format!("See {link}."), None);
            }
            16..18 => window.send(Event::Transport(TransportEvent::Seek(random.below(9)))),
            18..20 => window.holds_jobs = true,
            20..22 => drop(window.run_job()),
            22..27 => finish_jobs(window),
            27..35 => random_solver_action(window, random, &mut self.words),
            35..38 => {
                finish_jobs(window);
                self.front = 1 - self.front;
            }
            38 => self.browser.is_storage_full.set(true),
            39..43 => self.leave_page(),
            _ if puzzle == Puzzle::Bomb => random_bomb_action(window, random),
            _ => random_maze_action(window, random),
        }
    }

    fn leave_page(&mut self) {
        self.make_room();
        let front = self.front;
        let fragment = self.windows[front].fragment().to_owned();
        match self.random.below(6) {
            0 => self.replace(front, &fragment).close(),
            1 => {
                let first = self.replace(0, "");
                first.close_with(self.replace(1, "#maze"));
            }
            2 => {
                // A crash saves nothing, so only the app's own requests to be saved can keep the work.
                self.windows[front].wait(SAVE_MS);
                drop(self.replace(front, &fragment));
            }
            _ => {
                finish_jobs(&mut self.windows[front]);
                let before = shown_work(&self.windows[front]);
                self.windows[front].reload();
                assert_eq!(shown_work(&self.windows[front]), before);
            }
        }
    }

    /// Opens a new window in the place of one, and returns the old one.
    fn replace(&mut self, index: usize, fragment: &str) -> BrowserWindow {
        std::mem::replace(&mut self.windows[index], self.browser.open(fragment))
    }

    /// Work that the browser refuses must be warned of, and be saved once there is room.
    fn make_room(&mut self) {
        if !self.browser.is_storage_full.get() {
            return;
        }
        for window in &mut self.windows {
            window.wait(SAVE_MS);
        }
        let warnings = self.windows.each_ref().map(|window| window.view().is_unsaved);
        self.browser.is_storage_full.set(false);
        for (window, has_warned) in self.windows.iter_mut().zip(warnings) {
            let stored = self.browser.local.borrow().clone();
            window.send(Event::Dismiss);
            window.wait(SAVE_MS);
            assert!(has_warned || *self.browser.local.borrow() == stored);
            assert!(!window.view().is_unsaved);
        }
    }

    fn check(&mut self) {
        let window = &mut self.windows[self.front];
        if window.has_jobs() {
            return;
        }
        let holds_jobs = std::mem::take(&mut window.holds_jobs);
        check_link(window);
        if self.random.below(8) == 0 {
            check_inverses(window);
        }
        window.holds_jobs = holds_jobs;
        self.made.insert((window.number, window.app.shown().step()), link_of(window));
    }
}

fn finish_jobs(window: &mut BrowserWindow) {
    window.holds_jobs = false;
    while window.run_job() {}
}

fn shown_work(window: &BrowserWindow) -> (String, String, Option<String>) {
    (link_of(window), picture(window), window.view().solver.map(|panel| panel.code))
}

fn link_of(window: &BrowserWindow) -> String {
    window.app.shown().link().unwrap().into()
}

/// What is drawn, whatever the cursor and the viewport.
fn picture(window: &BrowserWindow) -> String {
    let boards = [Stage::Bomb, Stage::Versus].map(|stage| window.app.bomb.board(stage));
    let boards = boards.iter().filter(|board| board.is_shown);
    let games = boards.map(|it| (it.setup.game, &it.trace, it.summary.as_ref().map(|summary| &summary.bars)));
    let model = window.app.maze.drawn();
    match window.view().puzzle {
        Puzzle::Bomb => format!("{:?}", games.collect::<Vec<_>>()),
        Puzzle::Maze => format!("{:?}", (&model.maze, &model.unknown, &model.answer)),
    }
}

fn check_link(window: &BrowserWindow) {
    let link = link_of(window);
    assert_eq!(window.fragment(), window.view().link.as_deref().unwrap_or(window.view().puzzle.fragment()));
    assert_eq!(picture(&Browser::default().open(&link)), picture(window), "{link}");
}

fn check_inverses(window: &mut BrowserWindow) {
    let (before, view) = ((link_of(window), picture(window)), window.view());
    for (can, there, back) in
        [(view.can_undo, Event::Undo, Event::Redo), (view.can_redo, Event::Redo, Event::Undo)]
    {
        if can {
            window.send(there);
            window.send(back);
            assert_eq!((link_of(window), picture(window)), before);
        }
    }
}

/// Every link that Undo and Redo lead to, in both tabs.
fn reachable(mut window: BrowserWindow) -> BTreeSet<String> {
    let mut links = BTreeSet::new();
    for puzzle in [Puzzle::Bomb, Puzzle::Maze] {
        window.send(Event::SelectTab(puzzle));
        while window.view().can_redo {
            window.send(Event::Redo);
        }
        links.insert(link_of(&window));
        while window.view().can_undo {
            window.send(Event::Undo);
            links.insert(link_of(&window));
        }
    }
    links
}

/// A game is also reached by scrubbing back in one that went on from it.
fn is_reached_by(made: &str, found: &str) -> bool {
    let rest = found.strip_prefix(made.trim_end_matches("&v=1"));
    made == found || rest.is_some_and(|rest| rest.starts_with('_') || rest.starts_with("&jumps="))
}

#[test]
fn the_screen_matches_its_link_and_no_work_is_lost() {
    for seed in 0..RUNS {
        let mut user = User::new(seed);
        for _ in 0..ACTIONS {
            user.act();
            user.check();
        }
        user.make_room();
        let User { browser, windows: [first, second], made, words, .. } = user;
        first.close_with(second);
        assert!(made.len() > 20 && words.len() > 2, "seed {seed}");

        let found = reachable(browser.open(""));
        for link in made.values() {
            assert!(found.iter().any(|found| is_reached_by(link, found)), "seed {seed} lost {link}");
        }
        let code = all_stored_code(&browser);
        for word in words {
            assert!(code.contains(&word), "seed {seed} lost the code {word}");
        }
    }
}
