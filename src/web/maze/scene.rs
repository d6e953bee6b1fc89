//! The maze on screen, from typed walks, a link or a file.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::editor::{Stroke, wall_near};
use super::ink::Ink;
use super::marks;
use super::palette::Palette;
use super::report::Report;
use super::sheet::Sheet;
use crate::link::MazeLink;
use crate::maze::walks::{Examination, Status, examine, without_whitespace};
use crate::maze::{MAX_EDITED_ROOMS, MAX_PAGE_ROOMS, Maze, Wall, formats};
use crate::web::pixels::css;
use crate::web::view::View;
use crate::web::{Js, send};
use crate::{FaultKind, Point, Size};

/// Typed walks that are not yet a maze are kept as a link up to this many letters.
const MAX_KEPT_LETTERS: usize = 1_000_000;

#[wasm_bindgen]
pub struct MazeScene {
    pub(super) sheet: Sheet,
    pub(super) report: Ts<Report>,
    /// The walls that the user changed, newest last.
    pub(super) recent: Vec<Wall>,
    pub(super) stroke: Option<Stroke>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MazeOverlay {
    /// In letters of both walks. A fraction is a letter under way.
    cursor: f64,
    follows: bool,
    shows_walks: bool,
    shows_path: bool,
    /// Where on the screen a click would edit.
    #[tsify(type = "number[] | undefined")]
    pointer: Option<[f64; 2]>,
    /// The room that the keys act on.
    #[tsify(type = "number[] | undefined")]
    room: Option<[f64; 2]>,
}

impl MazeScene {
    pub(super) fn new(sheet: Sheet, report: Ts<Report>) -> Self {
        Self { sheet, report, recent: Vec::new(), stroke: None }
    }

    /// Walks that stop short are neutral while they are typed, and wrong if they are `all_there_is`.
    pub(super) fn examined(typed: [&str; 2], found: Examination, all_there_is: bool) -> Js<Self> {
        let walks = typed.map(|walk| without_whitespace(walk).into_owned());
        let (fault, is_wrong) = match found.status {
            Status::Complete(maze) => {
                let sheet = Sheet::walked(maze, walks);
                let report = send(&Report::of_maze(&sheet))?;
                return Ok(Self::new(sheet, report));
            }
            Status::Unfinished(fault) => (fault, all_there_is),
            Status::Wrong(fault) => (fault, true),
        };
        let sheet = Sheet::sketched(found.partial, walks, fault.place.room.filter(|_| is_wrong));
        let mut report = if is_wrong {
            Report::wrong(&sheet, fault, found.suggestion)
        } else {
            Report::unfinished(&sheet, fault)
        };
        let is_kept = typed[0].len() + typed[1].len() <= MAX_KEPT_LETTERS;
        report.link = is_kept.then(|| MazeLink::Walks(typed.map(String::from)).write());
        Ok(Self::new(sheet, send(&report)?))
    }

    /// The whole maze, if the walks have given one.
    fn maze(&self) -> Js<&Maze> {
        let is_whole = self.sheet.unknown.is_empty();
        is_whole.then_some(&self.sheet.maze).ok_or_else(|| JsError::new("The walks do not give a maze yet."))
    }
}

#[wasm_bindgen]
impl MazeScene {
    /// None if the walks range too far to be quick. `fromWalks` takes any.
    #[wasm_bindgen(js_name = fromKeys)]
    pub fn from_keys(first: &str, second: &str) -> Js<Option<MazeScene>> {
        let found = examine([first, second], MAX_EDITED_ROOMS);
        let is_too_large = matches!(&found.status, Status::Wrong(fault) if fault.kind == FaultKind::TooLarge);
        (!is_too_large).then(|| Self::examined([first, second], found, false)).transpose()
    }

    #[wasm_bindgen(js_name = fromWalks)]
    pub fn from_walks(first: &str, second: &str) -> Js<MazeScene> {
        Self::examined([first, second], examine([first, second], MAX_PAGE_ROOMS), false)
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(link: &str) -> Js<MazeScene> {
        let (sheet, recipe) = match MazeLink::read(link)? {
            MazeLink::Walks([first, second]) => return Self::from_walks(&first, &second),
            MazeLink::Grid { maze, answer } => {
                (Sheet { answer: answer.unwrap_or_default(), ..Sheet::of(maze) }, None)
            }
            recipe @ MazeLink::Generated { size, algorithm, seed } => {
                (Sheet::of(Maze::generate(size, algorithm, seed)?), Some(recipe.write()))
            }
        };
        let mut report = Report::of_maze(&sheet);
        report.link = recipe.or(report.link);
        Ok(Self::new(sheet, send(&report)?))
    }

    pub fn report(&self) -> Ts<Report> {
        self.report.clone()
    }

    /// Letters `first` up to `end` of a walk.
    pub fn letters(&self, walk: usize, first: usize, end: usize) -> String {
        self.sheet.walks[walk].slice(first, end).into()
    }

    /// The top left corner of Code Jam's digits.
    pub fn hex(&self, columns: u32, rows: u32) -> Js<String> {
        let maze = self.maze()?;
        let size = Size::new(maze.size.width.min(columns), maze.size.height.min(rows));
        let rooms = size.points().map(|room| maze.rooms[maze.size.index(room)]).collect();
        Ok(Maze::from_rooms(size, rooms).to_hex())
    }

    pub fn write(&self, form: &str, solution: bool) -> Js<Vec<u8>> {
        Ok(formats::write(self.maze()?, form.parse()?, solution)?)
    }

    /// The rooms on the shortest path; 0 if there is none.
    #[wasm_bindgen(js_name = pathLength)]
    pub fn path_length(&self) -> usize {
        self.sheet.path().letters.bytes().filter(|&letter| letter == b'W').count().saturating_sub(1)
    }

    /// What the last letter before `cursor` did, for a screen reader.
    pub fn narrate(&self, cursor: usize) -> String {
        let (walk, done) = match self.sheet.split(cursor) {
            [first, 0] => (0, first),
            [_, second] => (1, second),
        };
        let Some(pose) = self.sheet.walker(cursor).filter(|_| done > 0) else {
            return "Outside the entrance.".into();
        };
        let (name, letter) = (["First", "Second"][walk], self.sheet.walks[walk].slice(done - 1, done));
        let place = if self.sheet.maze.size.contains(pose.at) {
            format!("in room {}", pose.at)
        } else {
            "outside".into()
        };
        format!("{name} walk, letter {done}, {letter}: {place}, facing {}.", pose.facing.name())
    }

    pub fn draw(&self, view: &mut View, overlay: &Ts<MazeOverlay>) -> Js<()> {
        let (overlay, sheet) = (overlay.to_rust()?, &self.sheet);
        let cursor = overlay.cursor.min(sheet.length() as f64);
        view.show(sheet.maze.size);
        if let Some(pose) = sheet.walker(cursor as usize).filter(|_| overlay.follows) {
            view.reveal(pose.at);
        }
        let (pen, palette) = (&view.pen, &Palette::of(&view.pen));
        pen.colour(&css(palette.paper)).block([0.0, 0.0, pen.width, pen.height]);
        match Ink::new(view, sheet, palette) {
            Some(ink) => ink.draw(pen, cursor as usize, overlay.shows_walks, overlay.shows_path),
            None => {
                sheet.overview().draw(
                    view,
                    sheet,
                    if overlay.shows_walks { cursor as usize } else { 0 },
                    palette,
                );
                if overlay.shows_path {
                    marks::draw_distant_path(view, sheet.path(), palette);
                }
            }
        }
        if let Some((room, side)) =
            overlay.pointer.filter(|_| self.can_edit(view)).and_then(|[x, y]| wall_near(view, x, y))
        {
            marks::draw_pointed_wall(view, room, side, palette);
        }
        if let Some([x, y]) = overlay.room {
            marks::draw_cursor(view, Point::new(x as i32, y as i32), palette);
        }
        marks::draw_openings(view, sheet, palette);
        match sheet.fault_room.filter(|_| cursor as usize == sheet.length()) {
            Some(room) => marks::draw_fault(view, room, palette),
            None if (cursor as usize) < sheet.length() || !sheet.unknown.is_empty() => {
                marks::draw_walker(view, sheet, cursor, palette);
            }
            None => {}
        }
        Ok(())
    }
}
