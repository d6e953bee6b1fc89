//! Code Jam's output as it stands on the page, and the link between a room and its digit.

use serde::Serialize;
use tsify::Tsify;

use super::highlight::{Highlight, HighlightKind};
use super::model::MazeModel;
use crate::maze::{Maze, code_jam};
use crate::words::counted;
use crate::{Direction, Point, Size};

/// Any of Code Jam's cases is shown whole.
const MAX_SHOWN_DIGITS: u64 = 12_000;
/// The top left corner that is shown of a larger maze.
const SHOWN_COLUMNS: u32 = 100;
const SHOWN_ROWS: u32 = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct HexView {
    /// Empty until the walks are complete.
    pub text: String,
    pub highlights: Vec<Highlight>,
    pub note: String,
}

/// The digits that are shown of a maze.
pub struct Hex<'a> {
    pub model: &'a MazeModel,
    pub case_number: usize,
    /// Digits that are shown in the rooms are shown here too, even while an edit leaves a loop.
    pub has_digits_in_rooms: bool,
}

impl Hex<'_> {
    /// The size of the corner whose digits are shown. None if the maze has no digits yet.
    fn shown_size(&self) -> Option<Size> {
        let has_digits = self.model.is_perfect() || (self.model.is_whole() && self.has_digits_in_rooms);
        let size = self.model.maze.size;
        if !has_digits {
            None
        } else if size.area() <= MAX_SHOWN_DIGITS {
            Some(size)
        } else {
            Some(Size::new(size.width.min(SHOWN_COLUMNS), size.height.min(SHOWN_ROWS)))
        }
    }

    /// The offset of the first digit, which follows the heading and its line break.
    fn first_offset(&self) -> usize {
        code_jam::heading(self.case_number).len() + 1
    }

    pub fn view(&self, pointed: Option<Point>) -> HexView {
        let Some(size) = self.shown_size() else {
            let note = if self.model.is_whole() {
                "It comes once walks describe the maze."
            } else {
                "It comes once both walks are complete."
            };
            return HexView { note: note.into(), ..HexView::default() };
        };
        let maze = &self.model.maze;
        let digits = size.points().map(|room| maze.rooms[maze.size.index(room)]).collect();
        let text = code_jam::output([(self.case_number, &Maze::from_rooms(size, digits))]);

        let mut highlights = Vec::new();
        if let Some(room) = pointed.filter(|&room| size.contains(room)) {
            let line_breaks = room.y as usize;
            let start = self.first_offset() + size.index(room) + line_breaks;
            highlights.push(Highlight { start, end: start + 1, kind: HighlightKind::Pointed });
        }
        let note = if size == maze.size {
            "A room's digit is the sum of its open sides: north 1, south 2, west 4, east 8.".into()
        } else {
            let rows = counted(size.height.into(), "row");
            let columns = counted(size.width.into(), "column");
            format!("The first {rows} and {columns}. Copy gives them all.")
        };
        HexView { text, highlights, note }
    }

    /// The room whose digit is at `offset` of the text.
    pub fn room_at(&self, offset: usize) -> Option<Point> {
        let size = self.shown_size()?;
        let index = offset.checked_sub(self.first_offset())?;
        let line_length = size.width as usize + 1;
        let room = Point::new((index % line_length) as i32, (index / line_length) as i32);
        size.contains(room).then_some(room)
    }
}

/// How a room comes to its digit.
pub fn digit_sentence(model: &MazeModel, room: Point) -> String {
    if model.unknown_sides(room) != 0 {
        return format!("Room {room} has a side that is not known yet.");
    }
    let digit = model.maze.rooms[model.maze.size.index(room)];
    let terms: Vec<String> = [Direction::North, Direction::South, Direction::West, Direction::East]
        .into_iter()
        .filter(|side| digit & side.bit() != 0)
        .map(|side| format!("{} {}", side.name(), side.bit()))
        .collect();
    let sum = terms.join(" + ");
    match digit {
        0 => format!("Room {room} has no open side: digit 0."),
        1..10 => format!("Room {room}: {sum} = digit {digit}."),
        _ => format!("Room {room}: {sum} = {digit}, digit {digit:x}."),
    }
}
