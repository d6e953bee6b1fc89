//! What holds in both tabs: links, the history and storage.

use super::browser::Browser;
use crate::app::bomb::BombEvent;
use crate::app::context::Context;
use crate::app::event::Event;
use crate::app::history::{History, MAX_STEPS};

const GAME: &str = "#bomb?size=8x8&start=1,1&limit=4&bomb=7,6&strategy=bisect&v=1";

#[test]
fn a_link_opens_from_a_sentence_or_a_long_report() {
    for text in [
        format!("Open http://localhost/{GAME} and tell me why"),
        format!("{}\n{GAME}\n3 more", "log\n".repeat(5000)),
    ] {
        let mut window = Browser::default().open("#maze");
        window.paste(&text, None);
        assert_eq!((window.fragment(), window.view().notice), (GAME, None));
    }
}

#[test]
fn the_warning_stays_for_as_long_as_work_is_not_saved() {
    let browser = Browser::default();
    let mut window = browser.open(GAME);
    browser.is_storage_full.set(true);
    for limit in 5..8 {
        window.bomb(BombEvent::SetLimit(limit));
        window.wait(10_000.0);
        window.send(Event::Dismiss);
        assert!(window.view().is_unsaved);
    }
    browser.is_storage_full.set(false);
    window.wait(1000.0);
    assert!(!window.view().is_unsaved);
    window.close();
    assert!(browser.open("").fragment().contains("limit=7"));
}

#[test]
fn a_reload_with_storage_full_still_shows_the_address() {
    let browser = Browser::default();
    let mut window = browser.open(GAME);
    window.wait(1000.0);
    browser.is_storage_full.set(true);
    window.bomb(BombEvent::SetMode(crate::link::Mode::Hard));
    window.bomb(BombEvent::JumpTo("4".into(), "4".into()));
    let fragment = window.fragment().to_owned();
    window.reload();
    assert_eq!(window.fragment(), fragment);
}

#[test]
fn storage_that_holds_nonsense_is_passed_over() {
    for text in [
        "",
        "null",
        "[]",
        r#"{"steps":[],"position":0,"merged":0}"#,
        r##"{"steps":[[1,{"link":"#bomb?"}]],"position":7,"merged":9}"##,
    ] {
        let browser = Browser::default();
        for key in ["bomb.2", "maze.2", "maze.1", "solver.2"] {
            browser.local.borrow_mut().insert(key.into(), text.into());
        }
        assert!(browser.open("").fragment().starts_with("#bomb?size=25x33"));
        assert!(browser.open("#maze").fragment().starts_with("#maze?size=11x7"));
    }
}

#[test]
fn a_change_after_undo_keeps_the_steps_that_could_be_redone() {
    let context = &mut Context::new(0);
    let mut history = History::new(0, context);
    (1..=3).for_each(|state| history.push(state, context));
    history.step(-2);
    history.push(4, context);
    assert!(history.states().eq(&[0, 1, 2, 3, 1, 4]));
}

#[test]
fn a_full_history_has_room_for_another_windows_work() {
    let context = &mut Context::new(0);
    let mut history = History::new(0, context);
    history.merge(History::new(usize::MAX, context));
    (1..2 * MAX_STEPS).for_each(|state| history.push(state, context));
    assert!(history.states().copied().eq([usize::MAX].into_iter().chain(MAX_STEPS..2 * MAX_STEPS)));
    let stored = history.trimmed(3, |_| Some(1), |&state| state).unwrap();
    assert!(stored.states().eq(&[usize::MAX, 2 * MAX_STEPS - 2, 2 * MAX_STEPS - 1]));
    assert_eq!(stored.current(), history.current());
}
