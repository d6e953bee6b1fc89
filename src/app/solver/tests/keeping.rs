//! Reloads, other windows, and the storage of each release.

use super::programs::{halving, slip, walling_corridors};
use super::{GAME, JAVASCRIPT, PYTHON, on_maze_tab};
use crate::app::Event;
use crate::app::bomb::BombEvent;
use crate::app::playback::TransportEvent;
use crate::app::solver::language::Problem;
use crate::app::solver::recording::RunNote;
use crate::app::solver::versions::MAX_VERSIONS;
use crate::app::solver::{SolverEvent, SolverView};
use crate::app::tests::browser::Browser;
use crate::bomb::Hints;
use crate::link::Puzzle;
use crate::random::Random;

#[test]
fn a_verdict_and_its_debug_output_survive_a_reload_from_the_other_tab() {
    let mut window = Browser::default().open(GAME);
    window.write_code("slip");
    window.run("Run", slip);
    // A search for a fix runs code, which a reload must not do unasked.
    let shown = (SolverView { fix: None, ..window.panel() }, window.bomb_view());
    assert_eq!(shown.1.cards[0].log[0].debug, "heard L");
    window.send(Event::SelectTab(Puzzle::Maze));
    window.reload();
    window.send(Event::SelectTab(Puzzle::Bomb));
    assert_eq!((window.panel(), window.bomb_view()), shown);
    assert_eq!(window.take_job(), None);

    let mut window = on_maze_tab(&Browser::default());
    window.run("Run this maze", walling_corridors);
    let shown = SolverView { fix: None, ..window.panel() };
    window.reload();
    assert!(shown.status.text.starts_with("Failed") && window.panel() == shown);
}

#[test]
fn the_game_of_a_solver_that_says_far_too_much_is_still_kept() {
    let mut window = Browser::default().open("#bomb?size=9x9&start=0,0&limit=200&bomb=8,8&mode=replay&v=1");
    window.run("Run this game", |task| {
        let Some(RunNote::Turn(turn)) = halving(task).into_iter().nth(1) else { unreachable!() };
        let debug = RunNote::Debug(format!("{}\n", "#".repeat(200)).repeat(40));
        let jumps = [debug, RunNote::Turn(turn)].into_iter().cycle().take(400);
        jumps.chain([RunNote::Done]).collect()
    });
    window.reload();
    assert!(!window.panel().is_foreign_replay && window.bomb_view().cards[0].log[0].debug.starts_with('#'));
}

#[test]
fn code_written_in_two_windows_can_both_be_got_back() {
    let browser = Browser::default();
    let mut first = browser.open(GAME);
    first.write_code("shared");
    first.wait(1000.0);
    let mut second = browser.open(GAME);
    assert_eq!(second.panel().code, "shared");
    first.write_code("shared, and the first's");
    second.write_code("shared, and the second's");
    first.reload();
    second.reload();
    assert_eq!(
        [first.panel().code, second.panel().code],
        ["shared, and the first's", "shared, and the second's"]
    );
    first.close();
    second.close();
    assert_eq!(browser.open(GAME).all_code(), ["shared, and the first's", "shared, and the second's"]);
}

#[test]
fn an_idle_window_does_not_put_the_code_of_another_away() {
    let browser = Browser::default();
    let (mut writer, mut idle) = (browser.open(GAME), browser.open("#maze"));
    idle.wait(1000.0);
    writer.write_code("mine");
    writer.close();
    idle.reload();
    idle.close();
    assert_eq!(browser.open(GAME).panel().code, "mine");
}

#[test]
fn what_cannot_be_stored_can_be_downloaded() {
    let mut window = Browser::default().open(GAME);
    window.write_code("mine");
    window.send(Event::SaveWork);
    assert_eq!(window.downloads, [("solver.js".into(), b"mine".into())]);
}

#[test]
fn whatever_the_order_of_edits_and_saves_each_window_keeps_its_code_and_none_is_lost() {
    for seed in 0..300 {
        let (mut random, browser) = (Random::new(seed), Browser::default());
        let mut windows = [(); 3].map(|()| browser.open(GAME));
        // Each edit adds a word, so code is lost only if no version has that word.
        let mut words = Vec::new();
        for number in 0..30 {
            let window = &mut windows[random.below(3)];
            let mut code = window.panel().code;
            match random.below(8) {
                0..=2 => {
                    words.push(format!("<{number}>"));
                    code += &words[words.len() - 1];
                    window.write_code(&code);
                }
                3 | 4 => window.wait(1000.0),
                5 => window.reload(),
                6 => {
                    std::mem::replace(window, browser.open(GAME)).close();
                    continue;
                }
                _ => {
                    let sources = window.panel().sources;
                    window.send(sources[1 + random.below(sources.len() - 1)].event.clone());
                    continue;
                }
            }
            assert_eq!(window.panel().code, code, "seed {seed}");
        }
        for window in windows {
            window.close();
        }
        let all = browser.open(GAME).all_code();
        let is_kept = |word: &String| all.iter().any(|code| code.contains(word));
        assert!(words.iter().all(is_kept) || all.len() >= MAX_VERSIONS, "seed {seed}");
    }
}

#[test]
fn past_the_limit_the_oldest_version_goes() {
    let mut window = Browser::default().open(GAME);
    let codes: Vec<_> = (10..30).map(|number| format!("{number}: a program that is long enough")).collect();
    for code in &codes {
        window.paste_code(code);
    }
    assert_eq!(window.all_code(), codes[20 - MAX_VERSIONS..]);
}

#[test]
fn code_that_was_deleted_to_make_room_can_be_got_back() {
    let old = "const old = readline(); console.log(old);";
    for new in ["const another = readline(); console.log(another);", PYTHON.example(Problem::Direction)] {
        let mut window = Browser::default().open(GAME);
        window.write_code(old);
        window.replace_in_code(old, "");
        window.paste_code(new);
        window.reload();
        assert_eq!(window.panel().code, new);
        window.solver(SolverEvent::SetLanguage(JAVASCRIPT));
        let all = window.all_code();
        assert!(all.contains(&old.into()) && !all.contains(&String::new()), "{all:?}");
    }
}

#[test]
fn empty_code_and_untouched_examples_push_no_version_out() {
    let mut window = Browser::default().open(GAME);
    let codes: Vec<_> =
        (0..MAX_VERSIONS).map(|number| format!("{number}: a program that is long enough")).collect();
    for code in &codes {
        window.paste_code(code);
        window.load_code("The example");
        window.load_code("The starter");
        window.paste_code("");
    }
    window.load_code("Yours");
    assert_eq!(window.all_code(), codes);
}

#[test]
fn a_new_window_opens_the_code_that_was_edited_last() {
    let browser = Browser::default();
    let mut first = browser.open(GAME);
    first.write_code("older");
    first.wait(1000.0);
    let mut second = browser.open(GAME);
    first.write_code("older, and newer");
    first.close();
    second.reload();
    assert_eq!(second.panel().code, "older");
    second.close();
    assert_eq!(browser.open(GAME).panel().code, "older, and newer");
}

#[test]
fn the_code_of_version_1_comes_along_for_both_kinds_of_hints() {
    let (browser, fixture) = Browser::with_fixture(include_str!("../../../../tests/fixtures/storage-1.json"));
    let mut window = browser.open(GAME);
    assert_eq!(window.panel().code, fixture["code"]);
    window.write_code("newer");
    window.close();
    let mut window = browser.open(GAME);
    assert_eq!(window.all_code(), ["newer"]);
    window.bomb(BombEvent::SetHints(Hints::Distance));
    assert_eq!(window.panel().code, fixture["code"]);
}

#[test]
fn the_storage_of_version_2_opens_whole() {
    let (browser, fixture) =
        Browser::with_fixture(include_str!("../../../../tests/fixtures/storage-solver-2.json"));
    let mut window = browser.open("");
    window.send(Event::Transport(TransportEvent::Seek(0)));
    let panel = window.panel();
    assert_eq!((&panel.language.value[..], panel.marks.focus), ("python", Some(20)));
    assert_eq!(panel.code, fixture["code"]);
    let view = format!("{:?}", (panel, window.bomb_view()));
    // The page no longer counts lost games beside each line.
    for text in fixture["shows"].as_array().unwrap().iter().filter(|&text| text != "374/590") {
        assert!(view.contains(text.as_str().unwrap()), "{text} is not in {view}");
    }
    assert_eq!(window.all_code().len(), 2);
    window.send(Event::SelectTab(Puzzle::Maze));
    window.solver(SolverEvent::SetLanguage(JAVASCRIPT));
    assert_eq!(
        (window.panel().marks.error.unwrap().line, window.panel().code),
        (2, "print(0);\nif {}".into())
    );
}
