//! The two walks and the hex as they stand on the page, and the links between a room, its digit and
//! its letters.

use serde::Serialize;
use tsify::Tsify;

use super::event::{MazeOption, TextPlace};
use super::model::Diagnosis;
use super::state::MazeTab;
use crate::grid::Rect;
use crate::maze::{Maze, code_jam};
use crate::sort::sort_by_number;
use crate::words::{counted, grouped};
use crate::{Direction, Point, Size};

/// The letters that a box shows of a long walk.
const WINDOW: usize = 100;
/// Any of Code Jam's cases is shown whole.
const MAX_SHOWN_DIGITS: u64 = 12_000;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WalkBoxView {
    pub text: String,
    pub highlights: Vec<Highlight>,
    pub placeholder: &'static str,
    pub is_invalid: bool,
    /// Empty unless `text` is a window on a long walk.
    pub window: String,
    /// Where the caret goes if the text is new.
    pub caret: Option<usize>,
    /// Whether the box must not scroll while it has the focus.
    pub is_typing: bool,
}

/// One character, in UTF-16 units. It is empty where a letter is missing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Highlight {
    pub start: usize,
    pub end: usize,
    pub kind: HighlightKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HighlightKind {
    Fault,
    Playing,
    Pointed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct HexView {
    /// Empty until the walks are complete.
    pub text: String,
    pub highlights: Vec<Highlight>,
    pub note: String,
}

impl MazeTab {
    /// Whether what is played is what the boxes hold.
    fn plays_boxes(&self) -> bool {
        self.generator.is_none() && self.model.overlays.follower.is_none()
    }

    /// The letter under way; at the end, the one at fault.
    fn marked_letter(&self) -> Option<((usize, usize), HighlightKind)> {
        match self.model.diagnosis {
            _ if !self.plays_boxes() || self.is_opening() => None,
            Diagnosis::Wrong { letter, .. } if self.playback.is_at_end() => {
                Some((letter?, HighlightKind::Fault))
            }
            _ if self.playback.is_at_end() => None,
            _ => Some((
                self.model.walks.letter_before(self.playback.cursor().ceil() as usize)?,
                HighlightKind::Playing,
            )),
        }
    }

    pub(super) fn follow_marked_letter(&mut self) {
        let marked = self.marked_letter().map(|(letter, _)| letter);
        if let Some((walk, index)) = marked.filter(|_| marked != self.boxes.followed) {
            // A missing letter is marked just after the last one.
            let index = index.min(self.model.walks.routes[walk].letters.len().saturating_sub(1));
            self.boxes.windows[walk] = index - index % WINDOW;
        }
        self.boxes.followed = marked;
    }

    pub(super) fn turn_page(&mut self, walk: usize, pages: isize) {
        let first = self.boxes.windows[walk].checked_add_signed(pages.saturating_mul(WINDOW as isize));
        if let Some(first) = first.filter(|&first| first < self.model.walks.routes[walk].letter_count()) {
            self.boxes.windows[walk] = first;
        }
    }

    /// What a box shows, and the index of its first letter.
    fn shown_letters(&self, walk: usize) -> (&str, usize) {
        let first = self.boxes.windows[walk];
        match self.is_long(walk) {
            true => (self.model.walks.routes[walk].slice(first, first + WINDOW), first),
            false => (self.box_text(walk), 0),
        }
    }

    pub(super) fn box_view(&self, walk: usize) -> WalkBoxView {
        let (route, (text, first)) = (&self.model.walks.routes[walk], self.shown_letters(walk));
        let marked = self
            .marked_letter()
            .filter(|(letter, _)| letter.0 == walk)
            .map(|(letter, kind)| (letter.1, kind));
        let pointed = self.pointed.filter(|_| !self.is_opening()).into_iter().flat_map(|room| {
            let leaving =
                route.steps_near(Rect::at(room), route.playable).filter(move |step| step.from == room);
            leaving
                .flat_map(|step| route.move_around(step.letter))
                .map(|index| (index, HighlightKind::Pointed))
        });
        let mut letters: Vec<_> =
            marked.into_iter().chain(pointed).filter(|&(index, _)| index >= first).collect();
        sort_by_number(&mut letters, |letter| letter.0 as u64);
        letters.dedup_by_key(|letter| letter.0);
        let highlight = |(index, kind)| {
            let end = || [text.trim_end().encode_utf16().count(); 2];
            let is_missing = || kind == HighlightKind::Fault && index == route.letter_count();
            let [start, end] = letter_spans(text).nth(index - first).or_else(|| is_missing().then(end))?;
            Some(Highlight { start, end, kind })
        };
        let window = self.is_long(walk).then(|| {
            let [from, to, all] =
                [first + 1, first + text.chars().count(), route.letter_count()].map(|it| grouped(it as u64));
            format!("Letters {from} to {to} of {all}: too many to type in.")
        });
        WalkBoxView {
            text: text.into(),
            highlights: letters.into_iter().filter_map(highlight).collect(),
            placeholder: match self.model.diagnosis {
                Diagnosis::Unwalkable(_) => "No walks describe this maze yet.",
                _ => ["W, L and R; or paste a whole file", "W, L and R"][walk],
            },
            is_invalid: matches!(self.model.diagnosis, Diagnosis::Wrong { letter: Some(letter), .. } if letter.0 == walk),
            window: window.unwrap_or_default(),
            caret: self.boxes.caret.filter(|caret| caret.0 == walk).map(|caret| caret.1),
            is_typing: self.boxes.is_typing,
        }
    }

    /// The top left corner of the maze whose digits are shown, and the offset of the first.
    fn hex_layout(&self) -> Option<(Size, usize)> {
        let size = self.model.maze.size;
        let corner = if size.area() <= MAX_SHOWN_DIGITS {
            size
        } else {
            Size::new(size.width.min(100), size.height.min(40))
        };
        // Digits that are shown in the rooms are shown here too, even while an edit leaves a loop.
        let has_digits = self.model.is_perfect() || self.model.is_whole() && self.is_on(MazeOption::Digits);
        has_digits.then(|| (corner, code_jam::heading(self.case_number()).len() + 1))
    }

    pub(super) fn hex_view(&self) -> HexView {
        let Some((corner, first)) = self.hex_layout() else {
            let note = match self.model.is_whole() {
                true => "It comes once walks describe the maze.",
                false => "It comes once both walks are complete.",
            };
            return HexView { note: note.into(), ..HexView::default() };
        };
        let (maze, width) = (&self.model.maze, corner.width as usize);
        let rows = maze.rooms.chunks(maze.size.width as usize).take(corner.height as usize);
        let shown = Maze::from_rooms(corner, rows.map(|row| &row[..width]).collect::<Vec<_>>().concat());
        let start = self
            .pointed
            .filter(|&room| corner.contains(room))
            .map(|room| first + corner.index(room) + room.y as usize);
        let [rows, columns] = [(corner.height, "row"), (corner.width, "column")]
            .map(|(count, noun)| counted(count.into(), noun));
        HexView {
            text: code_jam::output([(self.case_number(), &shown)]),
            highlights: start
                .map(|start| Highlight { start, end: start + 1, kind: HighlightKind::Pointed })
                .into_iter()
                .collect(),
            note: match corner == maze.size {
                true => {
                    "A room's digit is the sum of its open sides: north 1, south 2, west 4, east 8.".into()
                }
                false => format!("The first {rows} and {columns}. Copy gives them all."),
            },
        }
    }

    /// The room of a digit, or the one in which the walker obeys a letter.
    pub(super) fn room_at(&self, place: TextPlace) -> Option<Point> {
        match place {
            TextPlace::Digit(offset) => {
                let (corner, first) = self.hex_layout()?;
                let (index, line) = (offset.checked_sub(first)?, corner.width as usize + 1);
                Some(Point::new((index % line) as i32, (index / line) as i32))
                    .filter(|&room| corner.contains(room))
            }
            TextPlace::Letter { walk, offset } => {
                let (route, (text, first)) = (self.model.walks.routes.get(walk)?, self.shown_letters(walk));
                let index =
                    first + letter_spans(text).position(|[start, end]| (start..end).contains(&offset))?;
                let pose = route.pose(index).filter(|_| index < route.playable)?;
                Some(pose.at).filter(|&room| self.model.maze.size.contains(room))
            }
        }
    }

    /// How a room comes to its digit.
    pub(super) fn digit_sentence(&self, room: Point) -> String {
        let digit = self.model.maze.rooms[self.model.maze.size.index(room)];
        let sides = [Direction::North, Direction::South, Direction::West, Direction::East].into_iter();
        let terms: Vec<_> = sides
            .filter(|side| digit & side.bit() != 0)
            .map(|side| format!("{} {}", side.name(), side.bit()))
            .collect();
        match digit {
            _ if self.model.unknown_sides(room) != 0 => {
                format!("Room {room} has a side that is not known yet.")
            }
            0 => format!("Room {room} has no open side: digit 0."),
            1..10 => format!("Room {room}: {} = digit {digit}.", terms.join(" + ")),
            _ => format!("Room {room}: {} = {digit}, digit {digit:x}.", terms.join(" + ")),
        }
    }
}

/// Where each letter is in a text box. A walk is counted in characters without whitespace, and a
/// box in all of UTF-16's units.
fn letter_spans(text: &str) -> impl Iterator<Item = [usize; 2]> {
    let mut offset = 0;
    text.chars().filter_map(move |c| {
        offset += c.len_utf16();
        (!c.is_whitespace()).then_some([offset - c.len_utf16(), offset])
    })
}
