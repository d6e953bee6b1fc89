//! The maze tab.

mod files;
mod keeping;
mod pasting;
mod printing;
mod reading;
mod teaching;

use super::browser::{Browser, BrowserWindow};
use crate::Size;
use crate::app::event::{Event, Stage, TextBox};
use crate::app::maze::edit::{Mark, MazeEdit};
use crate::app::maze::event::{MazeOption, NewMaze, NewMazeButton, PlaybackSource, TextPlace};
use crate::app::maze::{MazeEvent, MazeView};
use crate::maze::{Algorithm, Maze};
use crate::random::Random;

/// The example in Code Jam's statement.
const WALKS: [&str; 2] = ["WRWWLWWLWWLWLWRRWRWWWRWWRWLW", "WWRRWLWLWWLWWLWWRWWRWWLW"];
const HEX: &str = "Case #1:\nac5\n386\n9c7\ne43\n9c5\n";

/// A window of `browser` into which that example has been pasted.
fn with_sample(browser: &Browser) -> BrowserWindow {
    let mut window = browser.open("#maze");
    window.paste(&WALKS.join(" "), None);
    window
}

fn generated(width: u32, height: u32, seed: u64) -> Maze {
    Maze::generate(Size::new(width, height), Algorithm::Wilson, seed).unwrap()
}

impl BrowserWindow {
    fn maze(&mut self, event: MazeEvent) {
        self.send(Event::Maze(event));
    }

    fn maze_view(&self) -> MazeView {
        self.view().maze.unwrap()
    }

    fn hex(&self) -> String {
        self.maze_view().hex.text
    }

    fn walk_boxes(&self) -> [String; 2] {
        [0, 1].map(|walk| self.maze_view().boxes.remove(walk).text)
    }

    /// All the sentences of the status box.
    fn maze_status(&self) -> String {
        let status = self.maze_view().status;
        format!("{} {}", status.line.text, status.notes.join(" "))
    }

    /// Over all that the box holds.
    fn paste_into(&mut self, walk: usize, text: &str) {
        self.paste(text, Some(TextBox { walk, selection: [0, usize::MAX] }));
    }

    fn type_at_end(&mut self, walk: usize, keys: &str) {
        for key in keys.chars() {
            let text = format!("{}{key}", self.walk_boxes()[walk]);
            self.maze(MazeEvent::Type { walk: walk.into(), text, inserted: key.into() });
        }
    }

    /// Where a point of the maze, in rooms, is on the canvas.
    fn maze_place(&self, place: [f64; 2]) -> [f64; 2] {
        self.app.maze.viewport.to_screen(place)
    }

    fn click_maze(&mut self, place: [f64; 2]) {
        self.drag(Stage::Maze, &[self.maze_place(place)]);
    }

    fn take_offer(&mut self, label: &str) {
        let status = self.maze_view().status;
        let offers = [status.offers, status.extras].concat();
        let offer = offers.iter().find(|offer| offer.label.starts_with(label));
        self.send(offer.unwrap_or_else(|| panic!("no {label} among {offers:?}")).event.clone());
    }

    fn last_download(&self) -> (&str, &str) {
        let (name, bytes) = self.downloads.last().unwrap();
        (name, str::from_utf8(bytes).unwrap())
    }
}

fn new_maze(size: [&str; 2], algorithm: &str, seed: &str, button: NewMazeButton) -> MazeEvent {
    let [width, height] = size.map(String::from);
    MazeEvent::Generate(NewMaze { width, height, algorithm: algorithm.into(), seed: seed.into() }, button)
}

/// One thing that a user might do in this tab.
pub fn random_maze_action(window: &mut BrowserWindow, random: &mut Random) {
    fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
        choices[random.below(choices.len())]
    }
    use {MazeEdit::*, MazeOption::*, NewMazeButton::*};
    let (walk, index, view) = (random.below(2), random.below(4), window.maze_view());
    let [first, second] =
        generated(random.between(1, 5), random.between(1, 5), random.next_u64()).to_walks().unwrap();
    let texts = [
        &format!("{first} {second}"),
        &format!("3\n{first} {second}\nWW WXW\nWLW WRW\n"),
        &first,
        "WRW WWRRWRW",
        "WL\nW 🧭R",
        "+  +--+  +\n|        |\n+--+--+--+\n",
        "o---o---o\n| S     |\no   o   o\n|     G |\no---o---o\n",
        "Hello",
    ];
    let (text, [width, height]) =
        (pick(random, &texts), [(); 2].map(|()| pick(random, &["1", "3", "6", "0", ""])));
    let places = [(); 3].map(|()| [200.0 + random.below(400) as f64, 100.0 + random.below(400) as f64]);
    let event = match random.below(22) {
        0 => return window.paste(text, None),
        1 => return window.paste(text, Some(TextBox { walk, selection: [index, index + random.below(40)] })),
        2 => return window.open_file(pick(random, &["a.in", "b.txt"]), text.as_bytes()),
        3 => return window.type_at_end(walk, pick(random, &["W", "L", "rw", " ", "x"])),
        4..=6 => return window.drag(Stage::Maze, &places[..1 + random.below(3)]),
        7 | 8 => {
            let keys =
                ["ArrowRight", "ArrowDown", "ArrowUp", "i", "o", "p", "r", "c", "s", "g", " ", "+", "0"];
            return window.key(Stage::Maze, pick(random, &keys), walk == 1);
        }
        9 | 10 => {
            let mut buttons =
                view.status.offers.into_iter().chain(view.check.mismatches).chain(view.status.extras);
            let Some(button) = buttons.nth(walk) else { return };
            return window.send(button.event);
        }
        11 => MazeEvent::Edit(pick(random, &[AddRow, RemoveRow, AddColumn, RemoveColumn, Swap, Turn])),
        12 => new_maze([width, height], "prim", "7", pick(random, &[Generate, Watch, AnotherSeed, Empty])),
        13 | 14 => MazeEvent::ChooseCase(index),
        15 => [MazeEvent::ResetCase, MazeEvent::CloseFile, MazeEvent::Clear, MazeEvent::RereadPaste][index]
            .clone(),
        16 => MazeEvent::SetOption(pick(random, &[Walks, Path, Digits]), walk == 1),
        17 => MazeEvent::Play(pick(
            random,
            &[PlaybackSource::LeftHand, PlaybackSource::RightHand, PlaybackSource::Generator],
        )),
        18 => MazeEvent::SetOutput(pick(random, &["", "Case #1:\n3\nCase #2:\n3", HEX]).into()),
        19 => MazeEvent::ChooseMark(pick(random, &[Mark::Start, Mark::Goal])),
        20 => {
            let symbols = view.read_as.map(|read_as| read_as.symbols).unwrap_or_default();
            let Some(symbol) = symbols.get(walk) else { return };
            return window.send(symbol.roles[index].event.clone());
        }
        _ => {
            let offset = random.below(30);
            MazeEvent::PointAt(Some(pick(
                random,
                &[TextPlace::Digit(offset), TextPlace::Letter { walk: walk.into(), offset }],
            )))
        }
    };
    window.maze(event);
}
