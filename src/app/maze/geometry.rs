//! Where walls and openings are on the screen, for drawing them and for hitting them.

use crate::app::viewport::{Viewport, between};
use crate::maze::{Opening, Wall};
use crate::{Direction, Point};

/// A room must be this many pixels wide to hold its digit.
pub const SMALLEST_ROOM_WITH_DIGIT: f64 = 16.0;
/// A drag touches a wall this near to its middle, in rooms. So it can run along a line of walls,
/// or through a line of rooms, and miss those on either side.
const WALL_REACH: f64 = 0.3;

/// A drag is tested for walls this many times in each room that it crosses.
const SAMPLES_PER_ROOM: f64 = 8.0;

/// The radius of the disc that marks a start or a goal, in pixels.
pub fn mark_radius(viewport: &Viewport) -> f64 {
    (viewport.cell() * 0.32).clamp(7.0, 15.0)
}

/// The point that is `gap` pixels past the middle of a room's side.
pub fn beyond(viewport: &Viewport, room: Point, side: Direction, gap: f64) -> [f64; 2] {
    let middle = viewport.middle(room);
    let way = [side.offset().x, side.offset().y];
    [0, 1].map(|axis| middle[axis] + f64::from(way[axis]) * (viewport.scale()[axis] / 2.0 + gap))
}

/// Where the tag of an opening is, which is also its handle.
pub fn tag_place(viewport: &Viewport, opening: Opening) -> [f64; 2] {
    // A tag is wider than it is tall.
    let gap = if matches!(opening.side, Direction::North | Direction::South) { 19.0 } else { 22.0 };
    beyond(viewport, opening.room, opening.side, gap)
}

/// The side of a room that is nearest to a point of the screen in or about the maze.
pub fn wall_near(viewport: &Viewport, at: [f64; 2]) -> Option<(Point, Direction)> {
    let [x, y] = viewport.to_grid(at);
    let [.., width, height] = viewport.whole();
    let room = Point::new(x.min(width - 1.0).max(0.0) as i32, y.min(height - 1.0).max(0.0) as i32);
    let (dx, dy) = (x - f64::from(room.x) - 0.5, y - f64::from(room.y) - 0.5);
    let side = if dx.abs() > dy.abs() {
        if dx > 0.0 { Direction::East } else { Direction::West }
    } else if dy > 0.0 {
        Direction::South
    } else {
        Direction::North
    };
    (dx.abs().max(dy.abs()) < 0.5 + WALL_REACH).then_some((room, side))
}

/// The inner walls that a drag touches, in order. A fast one leaves no gaps.
pub fn walls_along(viewport: &Viewport, from: [f64; 2], to: [f64; 2]) -> impl Iterator<Item = Wall> {
    let samples = (distance(from, to) / viewport.cell() * SAMPLES_PER_ROOM) as u32 + 1;
    (0..=samples).filter_map(move |sample| {
        let at = between(from, to, f64::from(sample) / f64::from(samples));
        let (room, side) = wall_near(viewport, at)?;
        let is_within = distance(beyond(viewport, room, side, 0.0), at) < WALL_REACH * viewport.cell();
        let wall = Wall::new(room, side);
        (is_within && wall.is_inner(viewport.world)).then_some(wall)
    })
}

/// The place in the outer wall that is nearest to a point of the screen.
pub fn opening_near(viewport: &Viewport, at: [f64; 2]) -> Opening {
    let [x, y] = viewport.to_grid(at);
    let [.., width, height] = viewport.whole();
    let depths = Direction::ALL.into_iter().zip([y, width - x, height - y, x]);
    let side =
        depths.min_by(|(_, one), (_, other)| one.total_cmp(other)).map_or(Direction::North, |(side, _)| side);
    Opening::nearest(viewport.world, Point::new(x.floor() as i32, y.floor() as i32), side)
}

/// The larger of the distances along the two axes.
pub fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs())
}
