//! Thousands of random events in two windows, with reloads, Back and Forward among them.

use std::collections::{BTreeMap, BTreeSet};

use super::bomb::random_bomb_action;
use super::browser::{Browser, BrowserWindow};
use super::maze::random_maze_action;
use crate::app::event::{Event, Stage};
use crate::app::playback::TransportEvent;
use crate::link::Puzzle;
use crate::random::Random;

const RUNS: u64 = 24;
/// Few enough that no run reaches the history's limit.
const ACTIONS: usize = 250;

fn random_action(window: &mut BrowserWindow, random: &mut Random, links: &[String]) {
    let puzzle = window.view().puzzle;
    match random.below(24) {
        0 | 1 => window.send(Event::Undo),
        2 => window.send(Event::Redo),
        3 => window.send(Event::SelectTab([Puzzle::Bomb, Puzzle::Maze][random.below(2)])),
        4 => window.reload(),
        5 => window.go([-1, 1][random.below(2)]),
        6 | 7 => window.wait(random.below(3000) as f64),
        8 if !links.is_empty() => window.paste(&format!("See {}.", links[random.below(links.len())]), None),
        9 => window.send(Event::Transport(TransportEvent::Seek(random.below(9)))),
        _ if puzzle == Puzzle::Bomb => random_bomb_action(window, random),
        _ => random_maze_action(window, random),
    }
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
        let (random, browser) = (&mut Random::new(seed), Browser::default());
        let mut windows = [browser.open(""), browser.open("#maze")];
        // A step's last link: a run of keys, or of jumps, is one step.
        let (mut made, mut links, mut index) = (BTreeMap::new(), Vec::new(), 0);
        for _ in 0..ACTIONS {
            index = if random.below(10) == 0 { 1 - index } else { index };
            if random.below(60) == 0 {
                let fragment = windows[index].fragment().to_owned();
                std::mem::replace(&mut windows[index], browser.open(&fragment)).close();
            }
            let window = &mut windows[index];
            random_action(window, random, &links);
            check_link(window);
            if random.below(8) == 0 {
                check_inverses(window);
            }
            made.insert((window.number, window.app.shown().step()), link_of(window));
            links.push(link_of(window));
        }
        windows.into_iter().for_each(BrowserWindow::close);
        let found = reachable(browser.open(""));
        assert!(made.len() > 30, "seed {seed}");
        for link in made.values() {
            assert!(found.iter().any(|found| is_reached_by(link, found)), "seed {seed} lost {link}");
        }
    }
}
