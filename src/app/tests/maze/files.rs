//! Files that are opened, changed and saved.

use super::*;
use crate::app::maze::event::Export;
use crate::{Point, maze::Marks};

const FOUR: &[u8] = b"4\nWW WW\nWLW WRW\nWRW WWRRWRW\nWRW WLW\n";

fn all_output(window: &mut BrowserWindow) -> String {
    window.maze(MazeEvent::Export(Export::AllOutput));
    window.last_download().1.into()
}

#[test]
fn a_mended_case_stays_mended_says_so_and_can_be_reset() {
    let mut window = Browser::default().open("#maze");
    window.open_file("four.in", FOUR);
    let unmended = "Case #1:\n3\nCase #2:\n9\nCase #4:\n5\n";
    assert_eq!(all_output(&mut window), unmended);
    assert_eq!(window.view().notice.unwrap().text, "The output leaves out 1 bad case.");

    window.maze(MazeEvent::ChooseCase(2));
    window.take_offer("Change to left-hand walks");
    for _ in 0..2 {
        assert_eq!(all_output(&mut window), "Case #1:\n3\nCase #2:\n9\nCase #3:\nd4\nCase #4:\n5\n");
        window.maze(MazeEvent::ChooseCase(1));
        assert!(!window.maze_view().file.unwrap().is_case_edited);
        window.maze(MazeEvent::ChooseCase(2));
        let file = window.maze_view().file.unwrap();
        assert_eq!(window.hex(), "Case #3:\nd4\n");
        assert_eq!(file.cases.options[2].0, "Case #3 (edited): 2×1");
        assert_eq!((file.status.text.as_str(), file.is_case_edited), ("4 cases, all read; 1 edited.", true));
        window.reload();
    }
    window.maze(MazeEvent::ResetCase);
    assert_eq!((window.hex().as_str(), all_output(&mut window).as_str()), ("", unmended));
    window.send(Event::Undo);
    assert_eq!(window.hex(), "Case #3:\nd4\n");
}

/// Six cases, of which the fourth and then the sixth have been given another row.
fn with_two_edited_cases() -> BrowserWindow {
    let mut window = Browser::default().open("#maze");
    window.open_file("six.in", "WW WW\n".repeat(6).as_bytes());
    for index in [3, 5] {
        window.maze(MazeEvent::ChooseCase(index));
        window.maze(MazeEvent::Edit(MazeEdit::AddRow));
    }
    window
}

fn edited_cases(window: &BrowserWindow) -> Vec<String> {
    let options = window.maze_view().file.unwrap().cases.options;
    options.into_iter().filter(|(label, _)| label.contains("edited")).map(|(label, _)| label).collect()
}

#[test]
fn back_and_forward_choose_a_case_and_take_back_no_edit() {
    let both = ["Case #4 (edited): 1×2", "Case #6 (edited): 1×2"];
    // The last of these leaves the file, and comes back to it after a reload.
    for moves in [&[-1][..], &[-1, -1], &[-1, -1, 1], &[-1, -1, -1, 0, 1]] {
        let mut window = with_two_edited_cases();
        let edited = window.hex();
        for &steps in moves {
            if steps == 0 { window.reload() } else { window.go(steps) }
        }
        assert_ne!(window.hex(), edited, "{moves:?}");
        window.maze(MazeEvent::ChooseCase(5));
        assert_eq!(
            (window.hex(), edited_cases(&window)),
            (edited, both.map(String::from).into()),
            "{moves:?}"
        );
    }
}

#[test]
fn an_edit_that_was_undone_does_not_come_back_with_back() {
    let mut window = with_two_edited_cases();
    window.send(Event::Undo);
    window.go(-1);
    assert_eq!(edited_cases(&window), ["Case #4 (edited): 1×2"]);
}

#[test]
fn an_unrelated_maze_is_no_case_of_the_file() {
    let arrivals: [fn(&mut BrowserWindow); 3] = [
        |window| window.paste_into(0, &WALKS.join(" ")),
        |window| window.maze(new_maze(["3", "3"], "prim", "1", NewMazeButton::Generate)),
        |window| {
            window.maze(MazeEvent::Clear);
            window.type_at_end(0, "WW");
            window.type_at_end(1, "WW");
        },
    ];
    for arrive in arrivals {
        let mut window = Browser::default().open("#maze");
        window.open_file("four.in", FOUR);
        window.maze(MazeEvent::ChooseCase(3));
        assert_eq!(window.hex(), "Case #4:\n5\n");
        arrive(&mut window);
        assert!(window.hex().starts_with("Case #1:") && window.maze_view().file.is_none());
    }
}

#[test]
fn output_is_checked_against_the_cases_as_edited() {
    let mut window = Browser::default().open("#maze");
    window.open_file("four.in", FOUR);
    window.maze(MazeEvent::SetOutput("Case #1:\n3\nCase #2:\n9\nCase #3:\nd4\nCase #4:\n5\n".into()));
    assert!(window.maze_view().check.verdict.text.contains("bad case"));
    window.maze(MazeEvent::ChooseCase(2));
    window.take_offer("Change");
    assert_eq!(window.maze_view().check.verdict.text, "Right: 4 cases checked.");
}

#[test]
fn the_list_holds_the_chosen_case_and_its_neighbours_up_to_a_stated_limit() {
    let mut window = with_sample(&Browser::default());
    window.open_file("many.in", "WW WW\n".repeat(100_001).as_bytes());
    assert!(window.view().notice.unwrap().text.contains("100,000"));
    assert_eq!(window.hex(), HEX);
    window.open_file("many.in", "WW WW\n".repeat(1200).as_bytes());
    for index in [1, 249, 374, 375, 499, 500, 874, 1198] {
        window.maze(MazeEvent::ChooseCase(index));
        let options = window.maze_view().file.unwrap().cases.options;
        assert!([index - 1, index + 1].iter().all(|near| options.iter().any(|it| it.1 == near.to_string())));
    }
}

#[test]
fn a_start_and_a_goal_are_kept_through_edits_and_a_moved_goal_is_told() {
    let mut window = Browser::default().open("#maze");
    let drawing = "o---o---o---o\n| S         |\no   o---o   o\n|     G |   |\no   o---o   o\n|           |\no---o---o---o\n";
    window.paste(drawing, None);
    assert!(window.maze_status().contains("The shortest path has 3 rooms."));
    window.click_maze([2.5, 2.0]);
    window.maze(MazeEvent::Edit(MazeEdit::AddRow));
    window.reload();
    let marks = Marks { start: Some(Point::new(0, 0)), goals: vec![Point::new(1, 1)] };
    assert_eq!(window.app.maze.drawn().maze.marks, marks);
    window.take_offer("Why has it no walks?");
    window.take_offer("Fix the openings");
    assert!(window.maze_status().contains("The goal has moved from room (1,1)"));
}

#[test]
fn a_puzzle_and_its_solution_have_different_names() {
    let mut window = Browser::default().open("#maze?size=6x4&algorithm=prim&seed=7&v=1");
    let saved = |window: &mut BrowserWindow, form: &str, solution| {
        window.maze(MazeEvent::SetForm(form.parse().unwrap()));
        window.maze(MazeEvent::SetOption(MazeOption::Solution, solution));
        window.maze(MazeEvent::Export(Export::Download));
        window.last_download().0.to_owned()
    };
    assert_eq!(saved(&mut window, "svg", false), "maze-6x4-prim-7.svg");
    assert_eq!(saved(&mut window, "svg", true), "maze-6x4-prim-7-solution.svg");
    assert_eq!(saved(&mut window, "hex", true), "maze-6x4-prim-7.out");
    window.open_file("four.in", FOUR);
    window.maze(MazeEvent::ChooseCase(1));
    window.maze(MazeEvent::SetOption(MazeOption::ClosedBorder, true));
    assert_eq!(saved(&mut window, "micromouse", false), "four-case-2-micromouse-closed.txt");
    assert!(window.last_download().1.starts_with("o---o\n|"));
}
