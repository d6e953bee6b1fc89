//! The maze as it stands on the canvas: what is at a point of the screen, and the steps that change it.

use super::edit::{Door, Draft, Mark, MazeEdit};
use super::event::MazeOption;
use super::geometry::{distance, mark_radius, tag_place, wall_near};
use super::jobs::ModelSource;
use super::model::{MazeModel, Overlays};
use super::options::Options;
use super::player::Player;
use super::revision::{Cause, NewStep, Origin, Revision};
use super::timeline::Timeline;
use crate::app::viewport::Viewport;
use crate::maze::Maze;
use crate::{Direction, Fault, Point};

/// With smaller rooms, in pixels, nobody could hit a wall, so a drag pans.
const SMALLEST_EDITED_ROOM: f64 = 7.0;
/// A press within this many pixels of an opening's tag takes hold of it.
const TAG_REACH: f64 = 20.0;
/// Within this of a room's middle, in rooms, a click is on its digit and not on a wall.
const DIGIT_REACH: f64 = 0.22;
/// Up to this size, the walks and the imperfections follow a stroke while it is under way.
const MAX_LIVE_ROOMS: u64 = 10_000;

/// The parts that decide what the canvas shows, borrowed for reading.
pub struct Surface<'a> {
    pub timeline: &'a Timeline,
    pub options: &'a Options,
    pub player: &'a Player,
    pub viewport: &'a Viewport,
}

/// What a drag can take hold of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handle {
    Door(Door),
    Mark(Mark),
    Walls,
}

impl Surface<'_> {
    pub fn maze(&self) -> &Maze {
        &self.timeline.model().maze
    }

    /// Whether the trails of `model` are drawn. A foreign maze shows them once they are played.
    pub fn shows_walks(&self, model: &MazeModel) -> bool {
        let is_wanted =
            self.options.is_on(MazeOption::Walks, model) || (model.is_foreign() && self.player.has_played());
        is_wanted && self.player.generator().is_none()
    }

    /// What a drag from a point of the screen would hold. None if it would pan.
    pub fn handle_at(&self, at: [f64; 2]) -> Option<Handle> {
        if !self.timeline.can_edit() || self.player.is_generating() {
            None
        } else if let Some(door) = self.door_at(at) {
            Some(Handle::Door(door))
        } else if let Some(mark) = self.mark_at(at) {
            Some(Handle::Mark(mark))
        } else if self.viewport.cell() >= SMALLEST_EDITED_ROOM {
            wall_near(self.viewport, at).map(|_| Handle::Walls)
        } else {
            None
        }
    }

    /// The opening whose tag is nearest, if that is within reach from outside the maze.
    fn door_at(&self, at: [f64; 2]) -> Option<Door> {
        if self.viewport.cell_at(at).is_some() {
            return None;
        }
        let mut nearest = None;
        let mut reach = TAG_REACH;
        for door in Door::BOTH {
            let Some(opening) = door.of(self.maze()) else { continue };
            let away = distance(tag_place(self.viewport, opening), at);
            if away < reach {
                nearest = Some(door);
                reach = away;
            }
        }
        nearest
    }

    fn mark_at(&self, at: [f64; 2]) -> Option<Mark> {
        let marks = &self.maze().marks;
        let is_hit = |&room: &Point| distance(self.viewport.middle(room), at) < mark_radius(self.viewport);
        if marks.start.iter().any(is_hit) {
            Some(Mark::Start)
        } else if marks.goals.iter().any(is_hit) {
            Some(Mark::Goal)
        } else {
            None
        }
    }

    /// The wall that a click at a point of the screen would draw or erase.
    pub fn wall_at(&self, at: [f64; 2]) -> Option<(Point, Direction)> {
        if self.handle_at(at)? != Handle::Walls {
            return None;
        }
        let (room, side) = wall_near(self.viewport, at)?;
        let is_on_digit = self.options.is_on(MazeOption::Digits, self.timeline.model())
            && distance(self.viewport.middle(room), at) < DIGIT_REACH * self.viewport.cell();
        (!is_on_digit).then_some((room, side))
    }

    /// What to draw while a stroke has made `maze`.
    pub fn preview(&self, maze: &Maze) -> MazeModel {
        if maze.size.area() > MAX_LIVE_ROOMS {
            return MazeModel::walls_only(maze.clone());
        }
        let mut model = MazeModel::from_maze(maze.clone());
        model.overlays = Overlays::new(maze, self.options.overlays_for(&model));
        model
    }

    /// A copy of the maze to be changed. None if it cannot be edited now.
    pub fn draft(&self) -> Option<Draft> {
        let recent = &self.timeline.revision().recent;
        self.timeline.can_edit().then(|| Draft {
            maze: self.maze().clone(),
            recent: recent.clone(),
            notes: Vec::new(),
        })
    }

    /// The step to `draft`, unless that is the maze on screen.
    pub fn commit(&self, draft: Draft) -> Option<NewStep> {
        if draft.maze == *self.maze() || !self.timeline.can_edit() {
            return None;
        }
        let revision = self.edited_revision(&draft);
        Some(NewStep { revision, origin: Origin::Built(Box::new(draft.into_built())), cause: Cause::Edited })
    }

    fn edited_revision(&self, draft: &Draft) -> Revision {
        let case = self.timeline.revision().case.clone();
        Revision { case, recent: draft.recent.clone(), ..Revision::default() }
    }

    /// The step that draws or erases a wall, if that changes anything.
    pub fn toggle(&self, room: Point, side: Direction) -> Option<NewStep> {
        let mut draft = self.draft()?;
        draft.toggle(room, side);
        self.commit(draft)
    }

    /// The step that makes `edit` at `room`, if that changes anything.
    pub fn edit(&self, edit: MazeEdit, room: Point) -> Result<Option<NewStep>, Fault> {
        let Some(mut draft) = self.draft() else { return Ok(None) };
        if edit != MazeEdit::MakePerfect {
            draft.apply(edit, room)?;
            return Ok(self.commit(draft));
        }
        if draft.maze.is_perfect() {
            return Ok(None);
        }
        // This edit alone is slow enough to need a worker in a large maze.
        let revision = self.edited_revision(&draft);
        Ok(Some(NewStep {
            revision,
            origin: Origin::Source(ModelSource::MakePerfect(draft)),
            cause: Cause::Edited,
        }))
    }

    /// The step that puts the start or the goal in `room`, if that changes anything.
    pub fn place_mark(&self, mark: Mark, room: Point) -> Result<Option<NewStep>, Fault> {
        if let Some(mut draft) = self.draft() {
            draft.place_mark(mark, room)?;
            return Ok(self.commit(draft));
        }
        if !self.timeline.model().is_whole() || self.timeline.is_opening() {
            return Ok(None);
        }
        // This is the one change that a maze past the editing limit takes. A worker rebuilds its model.
        let mut draft = Draft { maze: self.maze().clone(), recent: Vec::new(), notes: Vec::new() };
        draft.place_mark(mark, room)?;
        let revision = self.edited_revision(&draft);
        let origin = Origin::Source(ModelSource::LargeMaze(draft.maze));
        Ok(Some(NewStep { revision, origin, cause: Cause::Edited }))
    }
}
