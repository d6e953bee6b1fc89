//! No work is lost: to links, reloads, other windows or stray fingers.

use super::*;
use crate::app::Effect;
use crate::app::event::{CanvasInput, Import};
use crate::app::playback::TransportEvent;
use crate::maze::formats::Form;

const SMALL: &str = "#maze?size=7x7&algorithm=prim&seed=1&v=1";

/// The link at each step, from here back to the first.
fn links_by_undoing(window: &mut BrowserWindow) -> Vec<String> {
    let mut links = vec![window.fragment().to_owned()];
    while window.view().can_undo {
        window.send(Event::Undo);
        links.push(window.fragment().into());
    }
    links
}

#[test]
fn redo_steps_outlive_a_link() {
    let mut window = with_sample(&Browser::default());
    let edits = [1.5, 2.5, 3.5].map(|y| {
        window.click_maze([1.0, y]);
        window.fragment().to_owned()
    });
    assert!(edits[0] != edits[1] && edits[1] != edits[2]);
    window.send(Event::Undo);
    window.send(Event::Undo);
    window.send(Event::OpenLink(SMALL.into()));
    let links = links_by_undoing(&mut window);
    assert_eq!(links[..2], [SMALL, &edits[0]]);
    assert!(edits.iter().all(|edit| links.contains(edit)));
}

#[test]
fn undo_brings_back_a_file_from_a_window_that_was_closed() {
    let browser = Browser::default();
    let mut window = browser.open("#maze");
    window.open_file("two.in", format!("2\n{}\nWW WW\n", WALKS.join(" ")).as_bytes());
    window.close();
    let mut window = browser.open(SMALL);
    window.reload();
    assert!(window.maze_view().file.is_none());
    window.send(Event::Undo);
    assert_eq!((window.hex().as_str(), window.maze_view().file.unwrap().name.as_str()), (HEX, "two.in"));
    window.maze(MazeEvent::ChooseCase(1));
    assert_eq!(window.hex(), "Case #2:\n3\n");
}

#[test]
fn the_edits_of_two_windows_can_both_be_got_back() {
    let browser = Browser::default();
    let [mut one, mut other] = [(); 2].map(|()| with_sample(&browser));
    one.maze(MazeEvent::Edit(MazeEdit::AddRow));
    other.maze(MazeEvent::Edit(MazeEdit::AddColumn));
    let edits = [one.fragment().to_owned(), other.fragment().to_owned()];
    one.close();
    other.close();
    let links = links_by_undoing(&mut browser.open("#maze"));
    assert!(edits[0] != edits[1] && edits.iter().all(|edit| links.contains(edit)));
}

#[test]
fn a_link_opens_its_own_maze_whatever_was_left_on_screen() {
    let browser = Browser::default();
    let mut window = browser.open("#maze?size=510x500&algorithm=division&seed=1&v=1");
    window.send(Event::OpenLink(SMALL.into()));
    window.holds_jobs = true;
    window.send(Event::Undo);
    window.close();
    let mut window = browser.open(SMALL);
    assert!(window.maze_status().contains("7×7"));
    window.send(Event::Undo);
    assert!(window.maze_status().contains("510×500"));
}

#[test]
fn a_programs_output_and_its_verdict_outlive_a_reload() {
    let mut window = with_sample(&Browser::default());
    let output = HEX.replace("386", "306");
    window.maze(MazeEvent::SetOutput(output.clone()));
    window.reload();
    let check = window.maze_view().check;
    assert_eq!(check.output, output);
    assert!(check.verdict.text.starts_with("Wrong in 1 of 1"));

    // The verdict holds for the maze that shows it, and for no other.
    window.send(check.mismatches[0].event.clone());
    assert!(window.maze_status().contains("Red marks"));
    assert_eq!(window.maze_view().check, check);
    window.maze(MazeEvent::Clear);
    assert!(window.maze_view().check.mismatches.is_empty());
}

#[test]
fn a_pinch_changes_the_view_and_nothing_else() {
    let mut window = Browser::default().open("#maze");
    window.paste("+  +--+  +\n|        |\n+--+--+--+\n", None);
    window.maze(MazeEvent::SetOption(MazeOption::TouchDraws, true));
    window.send(Event::Transport(TransportEvent::Toggle));
    let (before, cell) = (window.view(), window.app.maze.viewport.cell());
    assert!(before.transport.is_playing && window.maze_view().status.offers[0].label.starts_with("Swap"));

    let (wall, far) = (window.maze_place([1.0, 0.5]), window.maze_place([2.5, 0.5]));
    window.input(Stage::Maze, CanvasInput::Down { pointer: 0, at: wall, is_touch: true, only_pans: false });
    window.input(Stage::Maze, CanvasInput::Move { pointer: 0, at: [wall[0], wall[1] + 15.0] });
    assert!(!window.app.maze.drawn().is_perfect());
    window.input(Stage::Maze, CanvasInput::Down { pointer: 1, at: far, is_touch: true, only_pans: false });
    window.input(Stage::Maze, CanvasInput::Move { pointer: 1, at: [far[0] + 60.0, far[1]] });
    window.input(Stage::Maze, CanvasInput::Up { pointer: 0 });
    window.input(Stage::Maze, CanvasInput::Up { pointer: 1 });
    assert_eq!(window.view(), before);
    assert!(window.app.maze.drawn().is_perfect() && window.app.maze.viewport.cell() > cell);
}

#[test]
fn a_swipe_draws_only_when_asked_to() {
    let mut window = with_sample(&Browser::default());
    for draws in [false, true] {
        window.maze(MazeEvent::SetOption(MazeOption::TouchDraws, draws));
        window.input(Stage::Maze, CanvasInput::Fit);
        assert_eq!(window.maze_view().finger_scrolls, !draws);
        let [at, to] = [[0.5, 4.5], [0.5, 0.5]].map(|place| window.maze_place(place));
        window.input(Stage::Maze, CanvasInput::Down { pointer: 0, at, is_touch: true, only_pans: false });
        window.input(Stage::Maze, CanvasInput::Move { pointer: 0, at: to });
        window.input(Stage::Maze, CanvasInput::Up { pointer: 0 });
        assert_eq!(window.hex() == HEX, !draws);
    }
}

#[test]
fn slow_work_can_be_cancelled_and_edits_wait_for_it() {
    let mut window = Browser::default().open("#maze?size=300x300&algorithm=prim&seed=1&v=1");
    window.send(Event::OpenLink(SMALL.into()));
    let before = window.maze_view();
    window.holds_jobs = true;
    window.send(Event::Undo);
    window.maze(MazeEvent::Edit(MazeEdit::AddRow));
    window.wait(500.0);
    assert_eq!(window.maze_view().status.line.text, "Working…");
    window.send(window.maze_view().status.extras[0].event.clone());
    assert!(!window.run_job());
    assert_eq!((window.maze_view(), window.fragment()), (before, SMALL));
    assert!(window.view().can_undo && !window.view().can_redo);
}

#[test]
fn each_undo_counts_while_a_slow_step_is_loading() {
    let mut window = Browser::default().open(SMALL);
    window.send(Event::OpenLink("#maze?size=201x200&algorithm=division&seed=1&v=1".into()));
    window.paste(&WALKS.join(" "), None);
    window.holds_jobs = true;
    window.send(Event::Undo);
    assert_eq!(window.hex(), HEX);
    window.send(Event::Undo);
    assert_eq!(window.fragment(), SMALL);
    assert!(!window.run_job() && !window.view().can_undo);
}

#[test]
fn every_option_outlives_a_reload_and_a_closed_window() {
    use MazeOption::*;
    let browser = Browser::default();
    let mut window = with_sample(&browser);
    window.maze(MazeEvent::SetOption(Walks, false));
    for option in [Path, Digits, TouchDraws, Solution, ClosedBorder] {
        window.maze(MazeEvent::SetOption(option, true));
    }
    window.maze(MazeEvent::SetForm(Form::Svg));
    window.maze(MazeEvent::Play(PlaybackSource::RightHand));
    let before = window.maze_view();
    assert!(window.maze_status().contains("The shortest path has"));
    assert_eq!((before.form.value.as_str(), before.source.value.as_str()), ("svg", "rightHand"));
    window.reload();
    assert_eq!(window.maze_view(), before);
    window.close();
    assert_eq!(browser.open("#maze").maze_view(), before);
}

#[test]
fn fifty_large_pastes_keep_only_what_fits_the_budget_of_undo() {
    let mut window = with_sample(&Browser::default());
    // A picture stays a blob, as a large text does. Each claims 9 MB, which spares the test reading that.
    let mut released = Vec::new();
    for seed in 0..50 {
        let picture = crate::maze::formats::write(&generated(4, 4, seed), Form::Png, false).unwrap();
        window.holds_jobs = true;
        window.open_file("maze.png", &picture);
        let blob = seed as u32 + 1;
        window.holds_jobs = false;
        let name = Some("maze.png".into());
        window.send(Event::Import(Import {
            name,
            size: 9e6,
            blob,
            text: None,
            target: None,
            is_code: false,
        }));
    }
    for effect in &window.other_effects {
        if let Effect::ReleaseBlob { blob } = effect {
            released.push(*blob);
        }
    }
    // The one on screen stays, and five more fit in 50 MB. The sample's own blob was never needed.
    assert_eq!(released, (0..45).collect::<Vec<u32>>());
    for seed in (44..49).rev() {
        window.send(Event::Undo);
        assert_eq!(window.app.maze.drawn().maze, generated(4, 4, seed));
    }
    window.send(Event::Undo);
    assert_eq!(window.hex(), HEX);
}

#[test]
fn another_window_does_not_wipe_pasted_output() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open(SMALL), browser.open("#maze"));
    first.maze(MazeEvent::SetOutput("Case #1:\n3\n".into()));
    first.close();
    second.paste_into(0, "WW WW");
    second.close();
    assert_eq!(&*browser.open("#maze").maze_view().check.output, "Case #1:\n3\n");
}

#[test]
fn a_maze_too_large_to_keep_says_so() {
    let mut window = Browser::default().open("#maze");
    window.open_file("large.in", generated(700, 700, 1).to_walks().unwrap().join(" ").as_bytes());
    assert!(window.maze_view().status.notes.iter().any(|note| note.contains("too large to be kept")));
}

#[test]
fn released_storage_opens_whole() {
    for fixture in [
        include_str!("../../../../tests/fixtures/storage-1.json"),
        include_str!("../../../../tests/fixtures/storage-maze-2.json"),
    ] {
        let (browser, fixture) = Browser::with_fixture(fixture);
        let mut window = browser.open("#maze");
        window.reload();
        for shows in fixture["showsAfterEachUndo"].as_array().unwrap() {
            let view = format!("{:?}", window.maze_view()).replace("\\n", "\n");
            for text in shows.as_array().unwrap() {
                assert!(view.contains(text.as_str().unwrap()), "{text} is not in {view}");
            }
            window.send(Event::Undo);
        }
    }
}

#[test]
fn random_actions_leave_the_maze_that_its_link_opens() {
    for seed in 0..12 {
        let (mut random, mut window) = (Random::new(seed), Browser::default().open("#maze"));
        for _ in 0..150 {
            random_maze_action(&mut window, &mut random);
            let stranger = Browser::default().open(window.fragment());
            assert_eq!(stranger.app.maze.drawn().maze, window.app.maze.drawn().maze, "seed {seed}");
            if random.below(10) == 0 {
                let (file, hex) = (window.maze_view().file, window.hex());
                window.reload();
                assert_eq!((window.maze_view().file, window.hex()), (file, hex), "seed {seed}");
            }
        }
    }
}
