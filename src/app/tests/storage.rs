//! Storage that is damaged, nearly full, or written by two windows at once.

use serde_json::{Value, json};

use super::browser::Browser;
use crate::app::Event;
use crate::app::solver::tests::random::all_stored_code;

const BOMB_2: &str = include_str!("../../../tests/fixtures/storage-bomb-2.json");
const MAZE_2: &str = include_str!("../../../tests/fixtures/storage-maze-2.json");
const SOLVER_2: &str = include_str!("../../../tests/fixtures/storage-solver-2.json");

/// The JSON pointer of every value inside `json`.
fn pointers(json: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match json {
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
        }
        _ => Vec::new(),
    };
    let mut found = Vec::new();
    for (name, child) in children {
        found.push(format!("/{name}"));
        // The items of a long list are all alike.
        found.extend(pointers(child).into_iter().take(60).map(|rest| format!("/{name}{rest}")));
    }
    found
}

/// Calls `check` with the pointer of each field in the fixture's `key`, and a browser in which that
/// field is damaged. Whatever the damage, the page must open and leave the damaged text as it is.
fn with_each_field_damaged(fixture: &str, key: &str, check: impl Fn(&str, &Browser)) {
    let stored = Browser::with_fixture(fixture).0.local.borrow()[key].clone();
    let sound: Value = serde_json::from_str(&stored).unwrap();
    for pointer in pointers(&sound) {
        for damage in [json!([{ "x": -1.5 }]), json!(4_000_000_000_u32)] {
            let (browser, _) = Browser::with_fixture(fixture);
            let mut damaged = sound.clone();
            *damaged.pointer_mut(&pointer).unwrap() = damage;
            browser.local.borrow_mut().insert(key.into(), damaged.to_string());
            for fragment in ["", "#maze"] {
                let mut window = browser.open(fragment);
                window.send(Event::Undo);
                window.view();
                window.close();
            }
            assert_eq!(browser.local.borrow()[key], damaged.to_string(), "{pointer}");
            check(&pointer, &browser);
        }
    }
}

#[test]
fn a_damaged_field_costs_no_code_but_its_own() {
    let (_, fixture) = Browser::with_fixture(SOLVER_2);
    let stored: Value =
        serde_json::from_str(fixture["items"]["dead-reckoning.solver.2"].as_str().unwrap()).unwrap();
    let index =
        stored["codes"].as_array().unwrap().iter().position(|version| version["code"] == fixture["code"]);
    let version = format!("/codes/{}", index.unwrap());
    with_each_field_damaged(SOLVER_2, "solver.2", |pointer, browser| {
        let is_vital = ["/codes", &version, &format!("{version}/code")].contains(&pointer)
            || pointer.starts_with(&format!("{version}/slot"));
        assert_eq!(
            all_stored_code(browser).contains(fixture["code"].as_str().unwrap()),
            !is_vital,
            "{pointer}"
        );
    });
}

#[test]
fn a_damaged_field_costs_at_most_its_own_step() {
    for (fixture, key, fragment, steps) in
        [(BOMB_2, "bomb.2", "", "/steps"), (MAZE_2, "maze.2", "#maze", "/history/steps")]
    {
        let count_steps = |browser: &Browser| {
            let mut window = browser.open(fragment);
            while window.view().can_redo {
                window.send(Event::Redo);
            }
            let mut count = 1;
            while window.view().can_undo {
                window.send(Event::Undo);
                count += 1;
            }
            count
        };
        let sound_count = count_steps(&Browser::with_fixture(fixture).0);
        assert!(sound_count > 2);
        with_each_field_damaged(fixture, key, |pointer, browser| {
            assert!(steps.starts_with(pointer) || count_steps(browser) >= sound_count - 1, "{key}{pointer}");
        });
    }
}

#[test]
fn an_entry_that_has_changed_is_left_in_place_and_is_told_of_once() {
    let browser = Browser::default();
    browser.open("#maze?size=5x5&algorithm=prim&seed=1&v=1").close();
    let key = browser.local.borrow().keys().find(|key| key.starts_with("maze.3.")).unwrap().clone();
    browser.local.borrow_mut().get_mut(&key).unwrap().truncate(40);
    let damaged = browser.local.borrow()[&key].clone();

    let window = browser.open("#maze");
    assert!(window.view().notice.unwrap().text.contains("could not be read"));
    window.close();
    assert_eq!(browser.open("#maze").view().notice, None);
    assert_eq!(browser.local.borrow()[&key], damaged);
}

#[test]
fn windows_that_close_at_the_same_instant_leave_one_entry_with_the_work_of_both() {
    let browser = Browser::default();
    let first = browser.open("#maze?size=5x5&algorithm=prim&seed=1&v=1");
    first.close_with(browser.open("#maze?size=6x6&algorithm=prim&seed=1&v=1"));
    browser.open("").close();
    let local = browser.local.borrow();
    let entries: Vec<_> = local.iter().filter(|(key, _)| key.starts_with("maze.")).collect();
    assert!(matches!(entries[..], [(_, text)] if text.contains("size=5x5") && text.contains("size=6x6")));
}

#[test]
fn the_storage_of_version_2_gives_up_its_room_only_when_that_is_needed() {
    for is_tight in [false, true] {
        let (browser, _) = Browser::with_fixture(MAZE_2);
        let used: usize = browser.local.borrow().values().map(String::len).sum();
        browser.quota.set(is_tight.then_some(2 * used));
        let mut window = browser.open("#maze");
        let fragment = window.fragment().to_owned();
        window.wait(1000.0);
        window.close();
        assert_eq!(browser.local.borrow().contains_key("maze.2"), !is_tight);
        assert_eq!(browser.open("#maze").fragment(), fragment);
    }
}
