//! From the pointer and the keys to changes in the maze.

use super::edit::{Draft, MazeEdit, openings};
use super::event::MazeOption;
use super::geometry::{distance, opening_near, tag_place, wall_near, walls_along};
use super::jobs::ModelSource;
use super::model::{MazeModel, Overlays};
use super::revision::{MazeNotes, Revision};
use super::state::{DragTarget, MazeTab, Pending, RevisionCause, Stroke};
use crate::app::context::Context;
use crate::app::event::Key;
use crate::app::tab::Gesture;
use crate::maze::Opening;
use crate::{Direction, Point};

/// With smaller rooms, in pixels, nobody could hit a wall, so a drag pans.
const SMALLEST_EDITED_ROOM: f64 = 7.0;
const TAG_REACH: f64 = 20.0;
/// Within this of a room's middle, in rooms, a click is on its digit and not on a wall.
const DIGIT_REACH: f64 = 0.22;
/// Up to this size, the walks and the imperfections follow a stroke while it is under way.
const MAX_LIVE_ROOMS: u64 = 10_000;

impl MazeTab {
    /// What a drag from a point of the screen would hold.
    pub(super) fn drag_target_at(&self, at: [f64; 2]) -> Option<DragTarget> {
        let tags = openings(&self.model.maze)
            .into_iter()
            .enumerate()
            .filter_map(|(index, opening)| Some((index, distance(tag_place(&self.viewport, opening?), at))));
        let tag = tags.filter(|tag| tag.1 < TAG_REACH).min_by(|a, b| a.1.total_cmp(&b.1));
        let is_whole = self.generator.is_none() || self.playback.is_at_end();
        match tag.filter(|_| self.viewport.cell_at(at).is_none()) {
            _ if !self.can_edit() || !is_whole => None,
            Some((index, _)) => Some(DragTarget::Opening(index)),
            None if self.viewport.cell() < SMALLEST_EDITED_ROOM => None,
            None => wall_near(&self.viewport, at).map(|_| DragTarget::Walls(None)),
        }
    }

    /// The wall that a click at a point of the screen would draw or erase.
    fn wall_at(&self, at: [f64; 2]) -> Option<(Point, Direction)> {
        let (room, side) = wall_near(&self.viewport, at)?;
        let is_on_digit = self.is_on(MazeOption::Digits)
            && distance(self.viewport.middle(room), at) < DIGIT_REACH * self.viewport.cell();
        (matches!(self.drag_target_at(at), Some(DragTarget::Walls(_))) && !is_on_digit)
            .then_some((room, side))
    }

    pub fn hovered_wall(&self) -> Option<(Point, Direction)> {
        self.wall_at(self.hover?)
    }

    /// The room that the keys act on, while they are in use.
    pub fn outlined_room(&self) -> Option<Point> {
        self.uses_keys.then(|| self.keyed_room())
    }

    fn keyed_room(&self) -> Point {
        let last = self.last_room();
        Point::new(self.key_room.x.min(last.x), self.key_room.y.min(last.y))
    }

    pub(super) fn last_room(&self) -> Point {
        self.model.maze.size.point(self.model.maze.rooms.len() - 1)
    }

    /// The pointer's shape, as in CSS.
    pub(super) fn pointer_shape(&self) -> &'static str {
        match self.hover.and_then(|at| self.drag_target_at(at)) {
            Some(DragTarget::Opening(_)) => "move",
            Some(DragTarget::Walls(_)) => "crosshair",
            None => "grab",
        }
    }

    pub(super) fn handle_gesture(&mut self, gesture: Gesture, context: &mut Context) {
        match gesture {
            Gesture::Hover(at) => {
                // A finger that lifts leaves too, and the room that it tapped stays lit.
                if at.or(self.hover).is_some() {
                    self.pointed = at.and_then(|at| self.viewport.cell_at(at));
                }
                self.hover = at;
            }
            Gesture::Click { at, .. } => self.click(at, context),
            Gesture::DragFrom(at) => {
                (self.hover, self.pointed, self.uses_keys) = (None, None, false);
                let draft = self.draft();
                self.stroke =
                    self.drag_target_at(at).map(|target| Stroke { target, last: at, draft, preview: None });
            }
            Gesture::DragTo(at) => self.drag(at),
            Gesture::Drop => {
                if let Some(stroke) = self.stroke.take() {
                    self.commit(stroke.draft, context);
                }
            }
            Gesture::CancelDrag => self.stroke = None,
            Gesture::ViewMoved => self.is_view_held = true,
            Gesture::Resized => {}
            Gesture::Key(key) => self.key(&key, context),
            Gesture::Blur => (self.uses_keys, self.pointed) = (false, None),
        }
    }

    fn click(&mut self, at: [f64; 2], context: &mut Context) {
        self.uses_keys = false;
        let is_on_outer_wall = match self.wall_at(at) {
            Some((room, side)) => !self.toggle(room, side, context),
            None => {
                self.pointed = self.viewport.cell_at(at);
                matches!(self.drag_target_at(at), Some(DragTarget::Opening(_)))
            }
        };
        if is_on_outer_wall {
            context.notify("To move an opening, drag its tag along the outer wall.");
        }
    }

    fn drag(&mut self, to: [f64; 2]) {
        let Some(mut stroke) = self.stroke.take() else { return };
        let Stroke { target, draft, last, .. } = &mut stroke;
        match target {
            DragTarget::Opening(index) => draft.drag_opening(*index, opening_near(&self.viewport, to)),
            DragTarget::Walls(opens) => {
                for wall in walls_along(&self.viewport, *last, to) {
                    let is_open = draft.maze.is_open(wall.room, wall.side);
                    if *opens.get_or_insert(!is_open) != is_open {
                        draft.toggle(wall.room, wall.side);
                    }
                }
            }
        }
        let maze = &stroke.draft.maze;
        if *maze != stroke.preview.as_ref().unwrap_or(&self.model).maze {
            let is_live = maze.size.area() <= MAX_LIVE_ROOMS;
            let mut model = if is_live { MazeModel::from_maze } else { MazeModel::walls_only }(maze.clone());
            if is_live {
                let (has_path, follower) = self.wanted_overlays(&model);
                model.overlays = Overlays::new(maze, has_path, follower);
            }
            stroke.preview = Some(model);
        }
        self.stroke = Some(Stroke { last: to, ..stroke });
    }

    fn key(&mut self, key: &Key, context: &mut Context) {
        let (room, step) = (self.keyed_room(), self.history.id());
        let edit = match (key.name.to_ascii_lowercase().as_str(), key.shift) {
            ("i", false) => Some(MazeEdit::PlaceEntrance),
            ("o", false) => Some(MazeEdit::PlaceExit),
            ("p", false) => Some(MazeEdit::MakePerfect),
            ("r", false) => Some(MazeEdit::AddRow),
            ("r", true) => Some(MazeEdit::RemoveRow),
            ("c", false) => Some(MazeEdit::AddColumn),
            ("c", true) => Some(MazeEdit::RemoveColumn),
            _ => None,
        };
        match (edit, key.arrow()) {
            (Some(edit), _) => self.edit(edit, room, context),
            (_, Some(side)) if key.shift => _ = self.toggle(room, side, context),
            (_, Some(way)) => self.key_room = self.viewport.step(room, way, key.alt),
            _ => return,
        }
        (self.uses_keys, self.pointed) = (true, Some(self.keyed_room()));
        let news =
            if self.history.id() == step { String::new() } else { format!(" {}", self.model.sentence()) };
        context.announce(self.describe(self.keyed_room()) + &news);
    }

    /// A room and its open sides, for a screen reader.
    fn describe(&self, room: Point) -> String {
        let maze = &self.model.maze;
        let name = |side: Direction| match openings(maze)
            .iter()
            .position(|&it| it == Some(Opening { room, side }))
        {
            Some(index) => format!("{} (the {})", side.name(), ["entrance", "exit"][index]),
            None => side.name().into(),
        };
        let open: Vec<String> =
            Direction::ALL.into_iter().filter(|&side| maze.is_open(room, side)).map(name).collect();
        let mark = match () {
            () if maze.marks.start == Some(room) => " (the start)",
            () if maze.marks.goals.contains(&room) => " (a goal)",
            () => "",
        };
        match &open[..] {
            [] if maze.is_solid(room) => format!("Room {room}, solid."),
            [] => format!("Room {room}{mark}, walled in."),
            _ => format!("Room {room}{mark}, open to the {}.", open.join(", ")),
        }
    }

    /// Returns whether that changed the maze.
    fn toggle(&mut self, room: Point, side: Direction, context: &mut Context) -> bool {
        self.can_edit() && {
            let mut draft = self.draft();
            draft.toggle(room, side);
            self.commit(draft, context)
        }
    }

    pub(super) fn edit(&mut self, edit: MazeEdit, room: Point, context: &mut Context) {
        if !self.can_edit() || edit == MazeEdit::MakePerfect && self.model.maze.is_perfect() {
            return;
        }
        let mut draft = self.draft();
        let result = if edit == MazeEdit::MakePerfect {
            let pending = self.edited(&draft);
            self.build(ModelSource::MakePerfect(draft), pending, context).map_err(|fault| fault.to_string())
        } else {
            draft.apply(edit, room).map(|()| _ = self.commit(draft, context))
        };
        if let Err(sentence) = result {
            context.notify(sentence);
        }
    }

    fn draft(&self) -> Draft {
        Draft { maze: self.model.maze.clone(), recent: self.revision().recent.clone(), notes: Vec::new() }
    }

    /// Makes `draft` the next step, if it differs. Returns whether it does.
    fn commit(&mut self, draft: Draft, context: &mut Context) -> bool {
        let differs = draft.maze != self.model.maze;
        if differs {
            context.dismiss();
            let pending = self.edited(&draft);
            self.arrive(MazeModel::from_maze(draft.maze).into(), pending, context);
        }
        differs
    }

    fn edited(&self, draft: &Draft) -> Pending {
        let remarks = MazeNotes { notes: draft.notes.clone(), can_swap: false };
        let revision = Revision {
            link: None,
            case: self.revision().case.clone(),
            remarks,
            recent: draft.recent.clone(),
        };
        Pending::Push(revision, RevisionCause::Edited, None)
    }
}
