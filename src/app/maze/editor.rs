//! From the pointer and the keys on the canvas to changes in the maze.

use super::edit::{Door, Draft, Mark, MazeEdit};
use super::geometry::{opening_near, walls_along};
use super::model::MazeModel;
use super::revision::NewStep;
use super::surface::{Handle, Surface};
use crate::app::event::Key;
use crate::maze::{Maze, Opening};
use crate::{Direction, Fault, FaultKind, Point, Size};

#[derive(Default)]
pub struct Editor {
    mode: Mode,
    /// Where the pointer is on the screen, while it is over the canvas with no button down.
    hover: Option<[f64; 2]>,
    /// The room that the keys act on.
    key_room: Point,
    /// Whether the keys were used last, so that their room is outlined.
    uses_keys: bool,
    /// The room that is lit, with its digit and its letters.
    pub pointed: Option<Point>,
}

#[derive(Default)]
enum Mode {
    #[default]
    Idle,
    /// The next click puts this mark in a room.
    Placing(Mark),
    Dragging(Box<Stroke>),
}

/// A drag that edits. The maze on screen changes only when it ends.
struct Stroke {
    handle: Handle,
    /// Whether a drag over walls erases them. The first wall that it touches decides.
    erases: Option<bool>,
    /// Where the pointer was on the screen.
    last: [f64; 2],
    draft: Draft,
    /// What is drawn meanwhile, once the draft differs.
    preview: Option<MazeModel>,
}

/// What a key asks for.
pub enum Command {
    Move(Direction),
    ToggleWall(Direction),
    Edit(MazeEdit),
    PlaceMark(Mark),
}

impl Command {
    pub fn of(key: &Key) -> Option<Self> {
        if let Some(side) = key.arrow() {
            return Some(if key.shift { Self::ToggleWall(side) } else { Self::Move(side) });
        }
        Some(match (key.name.to_ascii_lowercase().as_str(), key.shift) {
            ("i", false) => Self::Edit(MazeEdit::PlaceEntrance),
            ("o", false) => Self::Edit(MazeEdit::PlaceExit),
            ("s", false) => Self::PlaceMark(Mark::Start),
            ("g", false) => Self::PlaceMark(Mark::Goal),
            ("p", false) => Self::Edit(MazeEdit::MakePerfect),
            ("r", false) => Self::Edit(MazeEdit::AddRow),
            ("r", true) => Self::Edit(MazeEdit::RemoveRow),
            ("c", false) => Self::Edit(MazeEdit::AddColumn),
            ("c", true) => Self::Edit(MazeEdit::RemoveColumn),
            _ => return None,
        })
    }
}

impl Editor {
    /// Lets go of all that belonged to the maze before.
    pub fn maze_arrived(&mut self) {
        self.mode = Mode::Idle;
        self.pointed = None;
    }

    /// What a stroke has made of the maze so far.
    pub fn preview(&self) -> Option<&MazeModel> {
        match &self.mode {
            Mode::Dragging(stroke) => stroke.preview.as_ref(),
            _ => None,
        }
    }

    pub fn is_dragging(&self) -> bool {
        matches!(self.mode, Mode::Dragging(_))
    }

    /// The mark that the next click places.
    pub fn placing(&self) -> Option<Mark> {
        match self.mode {
            Mode::Placing(mark) => Some(mark),
            _ => None,
        }
    }

    pub fn choose_mark(&mut self, mark: Mark) {
        self.mode = if self.placing() == Some(mark) { Mode::Idle } else { Mode::Placing(mark) };
    }

    /// What a drag from a point of the screen would hold.
    pub fn handle_at(&self, at: [f64; 2], surface: &Surface) -> Option<Handle> {
        if self.placing().is_some() { None } else { surface.handle_at(at) }
    }

    pub fn hovered_wall(&self, surface: &Surface) -> Option<(Point, Direction)> {
        if self.placing().is_some() { None } else { surface.wall_at(self.hover?) }
    }

    pub fn outlined_room(&self, surface: &Surface) -> Option<Point> {
        if self.uses_keys {
            Some(self.key_room(surface.maze().size))
        } else if self.placing().is_some() {
            surface.viewport.cell_at(self.hover?)
        } else {
            None
        }
    }

    /// The pointer's shape, as in CSS.
    pub fn pointer_shape(&self, surface: &Surface) -> &'static str {
        if self.placing().is_some() {
            return "cell";
        }
        match self.hover.and_then(|at| surface.handle_at(at)) {
            Some(Handle::Door(_) | Handle::Mark(_)) => "move",
            Some(Handle::Walls) => "crosshair",
            None => "grab",
        }
    }

    /// `at` is none once the pointer has left.
    pub fn hover(&mut self, at: Option<[f64; 2]>, surface: &Surface) {
        // A finger that lifts leaves too, without having hovered. The room that it tapped stays lit.
        if at.is_some() || self.hover.is_some() {
            self.pointed = at.and_then(|at| surface.viewport.cell_at(at));
        }
        self.hover = at;
    }

    pub fn click(&mut self, at: [f64; 2], surface: &Surface) -> Result<Option<NewStep>, Fault> {
        self.uses_keys = false;
        let room = surface.viewport.cell_at(at);
        if let Some(mark) = self.placing() {
            let step = match room {
                Some(room) => surface.place_mark(mark, room)?,
                None => None,
            };
            self.mode = Mode::Idle;
            return Ok(step);
        }
        let hint =
            || Fault::new(FaultKind::OutOfRange, "To move an opening, drag its tag along the outer wall.");
        if let Some((room, side)) = surface.wall_at(at) {
            // Only the outer wall can refuse a click.
            return surface.toggle(room, side).map(Some).ok_or_else(hint);
        }
        self.pointed = room;
        match surface.handle_at(at) {
            Some(Handle::Door(_)) => Err(hint()),
            _ => Ok(None),
        }
    }

    pub fn start_drag(&mut self, at: [f64; 2], surface: &Surface) {
        self.hover = None;
        self.pointed = None;
        self.uses_keys = false;
        if let (Some(handle), Some(draft)) = (surface.handle_at(at), surface.draft()) {
            self.mode =
                Mode::Dragging(Box::new(Stroke { handle, erases: None, last: at, draft, preview: None }));
        }
    }

    pub fn drag(&mut self, to: [f64; 2], surface: &Surface) {
        if let Mode::Dragging(stroke) = &mut self.mode {
            stroke.extend(to, surface);
        }
    }

    /// Ends the stroke, and returns what it has made.
    pub fn end_drag(&mut self) -> Option<Draft> {
        match std::mem::take(&mut self.mode) {
            Mode::Dragging(stroke) => Some(stroke.draft),
            _ => None,
        }
    }

    /// The room that the keys act on, in a maze that may have shrunk since they were used.
    pub fn key_room(&self, size: Size) -> Point {
        let last = last_room(size);
        Point::new(self.key_room.x.min(last.x), self.key_room.y.min(last.y))
    }

    /// Has the keys act on `room`, or on the nearest one in a maze of `size`, and returns that.
    pub fn use_keys_at(&mut self, room: Point, size: Size) -> Point {
        self.key_room = room;
        self.uses_keys = true;
        self.pointed = Some(self.key_room(size));
        self.key_room(size)
    }

    pub fn blur(&mut self) {
        self.uses_keys = false;
        self.pointed = None;
    }
}

impl Stroke {
    fn extend(&mut self, to: [f64; 2], surface: &Surface) {
        match self.handle {
            Handle::Door(door) => self.draft.drag_door(door, opening_near(surface.viewport, to)),
            Handle::Mark(mark) => {
                if let Some(room) = surface.viewport.cell_at(to) {
                    // Over a solid room, the mark waits in the last one that could hold it.
                    self.draft.place_mark(mark, room).ok();
                }
            }
            Handle::Walls => {
                for wall in walls_along(surface.viewport, self.last, to) {
                    let is_standing = !self.draft.maze.is_open(wall.room, wall.side);
                    if *self.erases.get_or_insert(is_standing) == is_standing {
                        self.draft.toggle(wall.room, wall.side);
                    }
                }
            }
        }
        self.last = to;
        let drawn = self.preview.as_ref().map_or(surface.maze(), |preview| &preview.maze);
        if self.draft.maze != *drawn {
            self.preview = Some(surface.preview(&self.draft.maze));
        }
    }
}

/// The bottom right room.
pub fn last_room(size: Size) -> Point {
    Point::new(size.width as i32 - 1, size.height as i32 - 1)
}

/// A room and its open sides, for a screen reader.
pub fn describe(maze: &Maze, room: Point) -> String {
    if maze.is_solid(room) {
        return format!("Room {room}, solid.");
    }
    let mark = if maze.marks.start == Some(room) {
        " (the start)"
    } else if maze.marks.goals.contains(&room) {
        " (a goal)"
    } else {
        ""
    };
    let mut open_sides = Vec::new();
    for side in Direction::ALL.into_iter().filter(|&side| maze.is_open(room, side)) {
        let door = match Door::at(maze, Opening { room, side }) {
            Some(Door::Entrance) => " (the entrance)",
            Some(Door::Exit) => " (the exit)",
            None => "",
        };
        open_sides.push(format!("{}{door}", side.name()));
    }
    if open_sides.is_empty() {
        format!("Room {room}{mark}, walled in.")
    } else {
        format!("Room {room}{mark}, open to the {}.", open_sides.join(", "))
    }
}
