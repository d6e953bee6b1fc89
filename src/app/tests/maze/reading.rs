//! Drawings that are not Code Jam's: how they were read, and how they are shown.

use super::*;
use crate::Point;
use crate::app::maze::edit::Mark;
use crate::app::maze::event::Export;
use crate::app::playback::TransportEvent;
use crate::maze::Marks;
use crate::maze::formats::Form;

/// Its floor runs round two solid rooms.
const TILES: &str = "######\n#S   #\n# ## #\n#  G #\n######\n";

fn with_tiles() -> BrowserWindow {
    let mut window = Browser::default().open("#maze");
    window.paste(TILES, None);
    window
}

impl BrowserWindow {
    fn drawn_maze(&self) -> Maze {
        self.app.maze.drawn().maze.clone()
    }

    fn click_room(&mut self, room: Point) {
        self.click_maze(middle(room));
    }
}

fn middle(room: Point) -> [f64; 2] {
    [f64::from(room.x) + 0.5, f64::from(room.y) + 0.5]
}

#[test]
fn a_tile_map_is_drawn_cleanly_with_its_path_and_its_obstacles_come_on_request() {
    let mut window = with_tiles();
    let scene = window.app.maze.scene();
    assert!(!scene.shows_obstacles && !scene.shows_walks && scene.model.overlays.path.is_some());
    let (status, view) = (window.maze_status(), window.maze_view());
    assert!(status.contains("The shortest path has 5 rooms."), "{status}");
    assert!(!format!("{status} {}", view.caption).to_lowercase().contains("perfect"), "{status}");
    assert!(view.status.offers.is_empty());

    window.take_offer("Why has it no walks?");
    assert!(window.app.maze.scene().shows_obstacles);
    let told = format!("{} {}", window.maze_status(), window.maze_view().caption);
    assert_eq!(told.matches("make it perfect").count(), 1);
    window.paste(&TILES.replace("G ", " G"), None);
    assert!(!window.app.maze.scene().shows_obstacles);

    // A maze of Code Jam's kind keeps its own layers.
    window.paste(&WALKS.join(" "), None);
    let scene = window.app.maze.scene();
    assert!(scene.shows_walks && scene.model.overlays.path.is_none());
}

#[test]
fn the_start_and_the_goal_go_in_any_room_by_click_key_or_drag() {
    let mut window = with_sample(&Browser::default());
    window.maze(MazeEvent::ChooseMark(Mark::Start));
    window.click_room(Point::new(1, 1));
    window.key(Stage::Maze, "ArrowDown", false);
    window.key(Stage::Maze, "g", false);
    let marks = |start, goal| Marks { start: Some(start), goals: vec![goal] };
    assert_eq!(window.drawn_maze().marks, marks(Point::new(1, 1), Point::new(0, 1)));
    // By the statement's digits: (1,1), (2,1), (2,2), (1,2), (0,2), (0,1).
    assert!(window.maze_status().contains("The shortest path has 6 rooms."), "{}", window.maze_status());

    let path = [Point::new(1, 1), Point::new(2, 3)].map(|room| window.maze_place(middle(room)));
    window.drag(Stage::Maze, &path);
    window.reload();
    assert_eq!(window.drawn_maze().marks, marks(Point::new(2, 3), Point::new(0, 1)));
    assert_eq!(window.hex(), HEX);
    window.send(Event::Undo);
    assert_eq!(window.drawn_maze().marks.start, Some(Point::new(1, 1)));
}

#[test]
fn a_mark_is_refused_in_a_solid_room() {
    let mut window = with_tiles();
    let before = window.drawn_maze();
    window.maze(MazeEvent::ChooseMark(Mark::Goal));
    window.click_room(before.solid_rooms().next().unwrap());
    assert_eq!(window.drawn_maze(), before);
    assert!(window.view().notice.is_some() && window.maze_view().placing == Some(Mark::Goal));
}

#[test]
fn the_wall_follower_keeps_to_a_wall_and_says_when_it_has_arrived() {
    // The start has only its north wall, and there is a free post south-east of it.
    let drawing = "o---o---o---o\n|     S     |\no   o   o   o\n|           |\no   o   o   o\n|         G |\no---o---o---o\n";
    for (source, steps) in [(PlaybackSource::LeftHand, 3), (PlaybackSource::RightHand, 5)] {
        let mut window = Browser::default().open("#maze");
        window.paste(drawing, None);
        window.maze(MazeEvent::Play(source));
        window.send(Event::Transport(TransportEvent::Seek(0)));
        window.send(Event::Transport(TransportEvent::Seek(usize::MAX)));
        assert_eq!(
            window.maze_view().caption,
            format!("The walker has arrived at the goal, after {steps} steps.")
        );
        assert!(!window.maze_status().contains("misses"));
    }

    let mut window = Browser::default().open("#maze");
    window.paste(&drawing.replace('G', " ").replacen("|           |", "|     G     |", 1), None);
    window.send(Event::Transport(TransportEvent::Seek(1)));
    assert!(window.maze_status().contains("never reaches the goal"));
}

#[test]
fn what_a_save_loses_is_said_before_it_and_after_it() {
    let mut window = with_tiles();
    window.maze(MazeEvent::SetForm(Form::Hex));
    let losses = window.maze_view().losses;
    assert!(losses.contains("start") && losses.contains("solid"), "{losses}");
    window.maze(MazeEvent::Export(Export::Download));
    assert_eq!(window.view().notice.unwrap().text, losses);

    window.paste(&WALKS.join(" "), None);
    window.maze(MazeEvent::SetForm(Form::Walks));
    window.maze(MazeEvent::Export(Export::Download));
    assert!(window.maze_view().losses.is_empty() && window.view().notice.is_none());
}
