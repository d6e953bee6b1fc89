//! What the tab shows of the method: reasons, digits, other walkers and generators.

use super::*;
use crate::Point;
use crate::app::event::CanvasInput;
use crate::app::playback::TransportEvent;

fn caption_at(window: &mut BrowserWindow, position: usize) -> String {
    window.send(Event::Transport(TransportEvent::Seek(position)));
    window.maze_view().caption
}

#[test]
fn each_step_says_why() {
    let mut window = with_sample(&Browser::default());
    assert!(!window.maze_view().speaks_caption);
    window.maze(MazeEvent::PointAt(Some(TextPlace::Digit(9))));
    assert_eq!(caption_at(&mut window, 1), "W: in through the opening.");
    assert_eq!(caption_at(&mut window, 2), "RW: walls on the left and ahead, open on the right.");
    assert_eq!(caption_at(&mut window, 4), "W: wall on the left, open ahead.");
    assert_eq!(caption_at(&mut window, 16), "RRW: a dead end: walls on three sides.");
    assert_eq!(caption_at(&mut window, 29), "W: in through the opening.");
    assert_eq!(caption_at(&mut window, 52), "LW: open on the left.");
    assert!(window.maze_view().speaks_caption);
}

#[test]
fn a_room_its_digit_and_its_letters_light_each_other() {
    let mut window = with_sample(&Browser::default());
    let mut lit_letters = 0;
    for room in Size::new(3, 5).points() {
        let at = window.maze_place([f64::from(room.x) + 0.5, f64::from(room.y) + 0.5]);
        window.input(Stage::Maze, CanvasInput::Move { pointer: 0, at });
        let view = window.maze_view();
        let digit = view.hex.highlights[0].start;
        assert_eq!(digit, "Case #1:\n".len() + 4 * room.y as usize + room.x as usize);
        let letters = [0, 1].map(|walk| {
            let highlights = view.boxes[walk].highlights.iter();
            highlights.map(move |lit| TextPlace::Letter { walk: walk.into(), offset: lit.start })
        });
        let letters: Vec<_> = letters.into_iter().flatten().collect();
        // The walks leave a room once by each of its open sides.
        let is_step = |place: &&TextPlace| matches!(place, TextPlace::Letter { walk, offset } if WALKS[*walk].as_bytes()[*offset] == b'W');
        let open_sides = u8::from_str_radix(&HEX[digit..=digit], 16).unwrap().count_ones();
        assert_eq!(letters.iter().filter(is_step).count(), open_sides as usize);
        lit_letters += letters.len();
        for place in letters.into_iter().chain([TextPlace::Digit(digit)]) {
            window.maze(MazeEvent::PointAt(None));
            window.maze(MazeEvent::PointAt(Some(place)));
            assert_eq!(window.app.maze.scene().pointed, Some(room));
        }
    }
    // All but the two steps from outside.
    assert_eq!(lit_letters, 50);
    window.maze(MazeEvent::PointAt(Some(TextPlace::Digit(9))));
    assert_eq!(window.maze_view().caption, "Room (0,0): south 2 + east 8 = 10, digit a.");
}

#[test]
fn digits_that_are_shown_in_the_rooms_stay_in_the_hex_through_a_loop() {
    let mut window = with_sample(&Browser::default());
    window.click_maze([1.0, 1.5]);
    assert_eq!(window.hex(), "");
    window.maze(MazeEvent::SetOption(MazeOption::Digits, true));
    assert_eq!(window.hex(), HEX.replace("386", "bc6"));
}

#[test]
fn either_hand_can_be_played_and_misses_the_inside_of_a_loop() {
    let mut window = Browser::default().open("#maze");
    window.maze(new_maze(["4", "3"], "", "", NewMazeButton::Empty));
    for (source, hand, second_room) in [
        (PlaybackSource::RightHand, "right", Point::new(0, 1)),
        (PlaybackSource::LeftHand, "left", Point::new(1, 0)),
    ] {
        window.maze(MazeEvent::Play(source));
        assert!(window.maze_status().contains(&format!("A {hand} hand on the wall misses 2 rooms")));
        assert!(window.view().transport.length > 10);
        let trails = window.app.maze.drawn().trails();
        let mut rooms = (2..).map(|cursor| trails.walker(cursor).unwrap().at);
        assert_eq!(rooms.find(|&room| room != Point::new(0, 0)), Some(second_room));
    }
}

#[test]
fn a_generator_is_watched_and_ends_in_its_seeds_maze() {
    for algorithm in Algorithm::ALL {
        let mut window = Browser::default().open("#maze");
        window.maze(new_maze(["6", "5"], algorithm.name(), "9", NewMazeButton::Watch));
        let (finished, transport) =
            (Maze::generate(Size::new(6, 5), algorithm, 9).unwrap(), window.view().transport);
        assert!(transport.is_playing && transport.position == 0);
        caption_at(&mut window, transport.length / 2);
        assert_ne!(window.app.maze.scene().generator.unwrap().maze.rooms, finished.rooms);
        assert_eq!(caption_at(&mut window, transport.length), "Open an entrance and an exit.");
        assert!(window.app.maze.scene().generator.is_none());
        assert_eq!(window.app.maze.scene().model.maze, finished);
        assert_eq!(window.hex(), format!("Case #1:\n{}", finished.to_hex()));
        window.maze(MazeEvent::Edit(MazeEdit::AddRow));
        assert_eq!(window.maze_view().source.value, "leftHand");
    }
}

#[test]
fn another_seed_is_worth_solving_and_is_shown() {
    let mut window = Browser::default().open("#maze");
    for _ in 0..30 {
        window.maze(new_maze(["20", "15"], "kruskal", "1", NewMazeButton::AnotherSeed));
        let seed = window.maze_view().seed.unwrap().parse().unwrap();
        let maze = Maze::generate(Size::new(20, 15), Algorithm::Kruskal, seed).unwrap();
        assert_eq!(window.app.maze.drawn().maze, maze);
        assert!(maze.shortest_path().unwrap().len() > 8);
    }
}
