//! Drawings that are not Code Jam's: how they were read, and how they are shown.

use super::*;
use crate::Point;
use crate::app::maze::edit::Mark;
use crate::app::maze::event::Export;
use crate::app::maze::read_as::SettingChange;
use crate::app::playback::TransportEvent;
use crate::maze::Marks;
use crate::maze::formats::{self, Form};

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

    /// Presses the button `role` in the row of `symbol`.
    fn give_role(&mut self, symbol: &str, role: &str) {
        let symbols = self.maze_view().read_as.unwrap().symbols;
        let row = symbols.iter().find(|row| row.label == symbol).unwrap();
        self.send(row.roles.iter().find(|button| button.label == role).unwrap().event.clone());
    }

    fn role_of(&self, symbol: &str) -> String {
        let symbols = self.maze_view().read_as.unwrap().symbols;
        let row = symbols.iter().find(|row| row.label == symbol).unwrap();
        row.roles[row.role].label.clone()
    }

    fn change_setting(&mut self, change: SettingChange) {
        self.maze(MazeEvent::ChangeSetting(change));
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
fn a_maze_past_the_editing_limit_takes_a_start_too() {
    let mut window = Browser::default().open("#maze?size=501x500&algorithm=division&seed=1&v=1");
    let rooms = window.drawn_maze().rooms;
    window.key(Stage::Maze, "ArrowDown", false);
    window.key(Stage::Maze, "s", false);
    let model = window.app.maze.drawn();
    assert!(model.maze.marks.start == Some(Point::new(0, 1)) && model.maze.rooms == rooms);
    assert_eq!(model.overlays.path.as_ref().unwrap().route.pose(0).unwrap().at, Point::new(0, 1));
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

    window
        .paste("+  +--+--+\n|     |  |\n+  +--+  +\n|S       |\n+--+--+  +\n|G       |\n+--+--+--+\n", None);
    window.send(Event::Transport(TransportEvent::Seek(0)));
    window.send(Event::Transport(TransportEvent::Seek(usize::MAX)));
    assert_eq!(window.maze_view().caption, "The walker has left the maze, and has not met the goal.");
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

#[test]
fn a_guess_stays_on_show_and_a_correction_is_a_step_that_outlives_a_reload() {
    let mut window = with_tiles();
    let guessed = window.drawn_maze();
    assert_eq!(
        ["#", "space", "S", "G"].map(|symbol| window.role_of(symbol)),
        ["Wall", "Floor", "Start", "Goal"]
    );
    let text = window.maze_view().read_as.unwrap().text.unwrap();
    assert_eq!([text.form.value, text.lines, text.separator.unwrap().value], ["tiles", "1-5", "none"]);
    assert!(window.maze_view().file.is_none());

    window.give_role("G", "Start");
    window.give_role("S", "Goal");
    window.reload();
    let swapped = Marks { start: Some(guessed.marks.goals[0]), goals: vec![guessed.marks.start.unwrap()] };
    assert_eq!((window.drawn_maze().marks, window.role_of("S")), (swapped.clone(), "Goal".into()));

    // An edit keeps the card, and its settings.
    window.maze(MazeEvent::Edit(MazeEdit::AddRow));
    window.reload();
    assert_eq!(window.role_of("G"), "Start");
    window.change_setting(SettingChange::Reset);
    assert_eq!(window.drawn_maze(), guessed);
    for _ in 0..2 {
        window.send(Event::Undo);
    }
    assert_eq!(window.drawn_maze().marks, swapped);
    for _ in 0..2 {
        window.send(Event::Undo);
    }
    assert_eq!((window.drawn_maze(), window.role_of("S")), (guessed, "Start".into()));
}

#[test]
fn a_refused_text_gets_the_same_card_and_opens_once_it_is_told_how() {
    let mut window = with_sample(&Browser::default());
    window.open_file("cave.txt", b"a cave\nrock/moss/sand/rock\nfern/sand/pool/clay\nrock/dust/lake/rock\n");
    assert!(window.view().notice.is_none() && window.maze_view().file.is_none());
    assert!(!window.app.maze.drawn().is_whole() && window.maze_view().read_as.is_some());
    window.reload();
    assert!(window.maze_status().contains("say under “Read as”"), "{}", window.maze_status());
    let separators = window.maze_view().read_as.unwrap().text.unwrap().separator.unwrap().options;
    assert!(separators.iter().any(|(_, value)| value == "/"));
    window.change_setting(SettingChange::Lines("2-4".into()));
    window.change_setting(SettingChange::Form("tiles".into()));
    window.change_setting(SettingChange::Separator("/".into()));
    window.give_role("rock", "Wall");
    window.give_role("fern", "Start");
    window.give_role("clay", "Goal");
    assert!(window.maze_status().contains("A maze of 4×3."), "{}", window.maze_status());
    assert!(window.maze_status().contains("The shortest path has 4 rooms."), "{}", window.maze_status());

    // Lines that make no sense change nothing, and lines that are not there leave the card in reach.
    window.change_setting(SettingChange::Lines("4-2".into()));
    assert!(window.view().notice.is_some() && window.app.maze.drawn().is_whole());
    window.change_setting(SettingChange::Lines("20-30".into()));
    assert!(window.maze_status().contains("line") && window.maze_view().read_as.unwrap().can_reset);
}

#[test]
fn the_colour_of_a_pictures_walls_can_be_chosen() {
    let mut window = Browser::default().open("#maze");
    let maze = generated(6, 5, 1);
    window.open_file("maze.png", &formats::write(&maze, Form::Png, false).unwrap());
    let read_as = window.maze_view().read_as.unwrap();
    assert!(read_as.text.is_none() && read_as.symbols.iter().all(|symbol| symbol.colour.is_some()));
    let colour = |role| read_as.symbols.iter().find(|symbol| symbol.role == role).unwrap().label.clone();
    let (ink, paper) = (colour(0), colour(1));
    window.give_role(&ink, "Floor");
    assert_eq!(window.role_of(&paper), "Wall");
    assert_ne!(window.drawn_maze().rooms, maze.rooms);
    window.give_role(&paper, "Floor");
    assert_eq!(window.drawn_maze().rooms, maze.rooms);
}
