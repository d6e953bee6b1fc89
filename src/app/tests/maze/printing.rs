//! The worksheet.

use std::collections::BTreeSet;

use super::*;
use crate::app::Effect;
use crate::app::maze::event::WorksheetForm;

fn print(window: &mut BrowserWindow, fields: [&str; 4]) -> serde_json::Value {
    let [count, width, height, set] = fields.map(String::from);
    window.maze(MazeEvent::PrintWorksheet(WorksheetForm { count, width, height, set }));
    // The browser says this too, once it is asked to print.
    if window.other_effects.drain(..).any(|effect| effect == Effect::Print) {
        window.maze(MazeEvent::PrintingStarted);
    }
    let printout = serde_json::to_value(window.maze_view().printout).unwrap();
    window.maze(MazeEvent::PrintingEnded);
    printout["worksheet"].clone()
}

#[test]
fn each_answer_is_the_maze_of_its_walks_and_a_set_gives_the_same_sheet_again() {
    let mut window = with_sample(&Browser::default());
    let worksheet = print(&mut window, ["6", "3", "2", "7"]);
    let mut different = BTreeSet::new();
    for exercise in worksheet["exercises"].as_array().unwrap() {
        let [first, second] = [0, 1].map(|walk| exercise["walks"][walk].as_str().unwrap());
        let maze = Maze::from_walks(first, second).unwrap();
        assert_eq!((maze.size, maze.to_hex().as_str()), (Size::new(3, 2), exercise["hex"].as_str().unwrap()));
        assert_eq!(exercise["entranceColumn"], maze.entrance.unwrap().room.x);
        different.insert(format!("{first} {second}"));
    }
    assert_eq!(different.len(), 6);
    assert_eq!(print(&mut window, ["6", "3", "2", "7"]), worksheet);
    assert_ne!(print(&mut window, ["6", "3", "2", "8"])["exercises"], worksheet["exercises"]);
    assert_eq!((window.hex().as_str(), window.maze_view().printout), (HEX, None));
}

#[test]
fn a_field_that_is_out_of_range_is_named_and_nothing_is_printed() {
    let mut window = Browser::default().open("#maze");
    for (fields, name) in [
        (["25", "4", "4", "1"], "number of mazes"),
        (["4", "", "4", "1"], "number of columns"),
        (["4", "4", "11", "1"], "number of rows"),
        (["4", "4", "4", "-1"], "set number"),
    ] {
        assert!(print(&mut window, fields).is_null());
        assert!(window.maze_view().worksheet_error.contains(name));
    }
}
