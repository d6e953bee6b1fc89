//! All that the renderer needs to draw the tab's canvas.

use super::model::MazeModel;
use crate::maze::GeneratorTrace;
use crate::{Direction, Point};

pub struct Scene<'a> {
    pub model: &'a MazeModel,
    /// A generator that is under way. It is drawn in place of the model.
    pub generator: Option<&'a GeneratorTrace>,
    /// How many letters of the walks are done. A fraction is a letter under way.
    pub cursor: f64,
    pub shows_walks: bool,
    pub shows_digits: bool,
    /// Whether loops, sealed rooms and the rooms that a wall follower misses are marked.
    pub shows_obstacles: bool,
    /// The room that is lit, with its digit and its letters.
    pub pointed: Option<Point>,
    /// The wall that a click would draw or erase.
    pub hovered_wall: Option<(Point, Direction)>,
    /// The room that the keys act on, or in which a click would place a mark.
    pub outlined_room: Option<Point>,
}

impl Scene<'_> {
    /// Whether the walks are done.
    pub fn is_at_end(&self) -> bool {
        self.cursor as usize >= self.model.trails().length()
    }
}
