//! Upright strokes among the rooms of a maze, painted straight into pixels.
//!
//! Every room is the same whole number of device pixels. So strokes are crisp, and far quicker
//! than a canvas's paths.

use crate::app::colour::Colour;
use crate::render::Painter;
use crate::render::canvas::{Canvas, grown};
use crate::render::raster::Raster;
use crate::{Direction, Point};

/// The two ends of a stroke, in device pixels.
pub type Ends = [Point; 2];

pub struct RoomRaster {
    raster: Raster,
    origin: Point,
    /// A room's side, and a wall's thickness.
    pub cell: i32,
    pub wall: i32,
}

impl RoomRaster {
    /// None if the rooms are too small.
    pub fn new(painter: &Painter, paper: Colour) -> Option<Self> {
        let (canvas, cell) = (&painter.canvas, painter.crisp_cell()?);
        // A long maze's corner may be further off than an i32 reaches, but what is in view is not.
        let [x, y] = painter.origin().map(|along| (along * canvas.ratio).round() as i64 as i32);
        let area = grown(painter.outline(painter.whole(), 0.0), (painter.cell() * 0.4).clamp(2.0, 12.0));
        let wall = ((cell + 3) / 9).min((5.0 * canvas.ratio) as i32).max(1);
        Some(Self { raster: Raster::within(canvas, area, paper), origin: Point::new(x, y), cell, wall })
    }

    pub fn show(&self, canvas: &Canvas) {
        self.raster.show(canvas);
    }

    /// The top left corner of `room`.
    #[inline]
    fn post(&self, room: Point) -> Point {
        let along = |origin: i32, room: i32| origin.wrapping_add(room.wrapping_mul(self.cell));
        Point::new(along(self.origin.x, room.x), along(self.origin.y, room.y))
    }

    /// `reach` from the middle of `room`, towards the corner at which `side` begins, going clockwise.
    #[inline]
    pub fn corner(&self, room: Point, side: Direction, reach: i32) -> Point {
        let way = side.offset() + side.left().offset();
        self.post(room) + Point::new(self.cell / 2 + reach * way.x, self.cell / 2 + reach * way.y)
    }

    #[inline]
    pub fn side(&self, room: Point, side: Direction) -> Ends {
        let posts = [[(0, 0), (1, 0)], [(1, 0), (1, 1)], [(0, 1), (1, 1)], [(0, 0), (0, 1)]][side as usize];
        [
            self.post(room + Point::new(posts[0].0, posts[0].1)),
            self.post(room + Point::new(posts[1].0, posts[1].1)),
        ]
    }

    /// From the middle of `room` to the middle of the next.
    pub fn passage(&self, room: Point, side: Direction) -> Ends {
        [self.corner(room, side, 0), self.corner(room.step(side), side, 0)]
    }

    #[inline]
    pub fn fill(&mut self, room: Point, colour: Colour) {
        let Point { x, y } = self.post(room);
        self.raster.fill([x, y, x + self.cell, y + self.cell], colour);
    }

    pub fn hatch(&mut self, room: Point, colour: Colour) {
        let (corner, width) = (self.post(room), self.wall.min(2));
        let period = 4 * width + 1;
        for y in corner.y..corner.y + self.cell {
            for x in
                (corner.x + (-corner.x - y).rem_euclid(period)..corner.x + self.cell).step_by(period as usize)
            {
                self.raster.fill([x, y, x + width, y + 1], colour);
            }
        }
    }

    /// A small diagonal cross in the middle of `room`.
    pub fn cross(&mut self, room: Point, colour: Colour) {
        let middle = self.corner(room, Direction::North, 0);
        let reach = (self.cell / 8).clamp(1, 6);
        for along in -reach..=reach {
            for at in [middle + Point::new(along, along), middle + Point::new(along, -along)] {
                self.solid([at, at], ((self.wall + 1) / 3).max(1), colour);
            }
        }
    }

    #[inline]
    pub fn solid(&mut self, [from, to]: Ends, width: i32, colour: Colour) {
        let (left, top) = (from.x.min(to.x) - width / 2, from.y.min(to.y) - width / 2);
        self.raster.fill(
            [left, top, left + (to.x - from.x).abs() + width, top + (to.y - from.y).abs() + width],
            colour,
        );
    }

    /// The dashes keep to one grid, so that they run on evenly from stroke to stroke.
    pub fn dashed(&mut self, [from, to]: Ends, width: i32, colour: Colour) {
        let first = from.min(to);
        let length = (to.x - from.x + to.y - from.y).abs();
        let way = if from.y == to.y { Point::new(1, 0) } else { Point::new(0, 1) };
        let at = |along: i32| first + Point::new(way.x * along, way.y * along);
        let (dash, period) = (width + 1, 3 * width + 2);
        let phase = first.x.wrapping_sub(self.origin.x).wrapping_add(first.y.wrapping_sub(self.origin.y));
        for start in
            (-phase.rem_euclid(period)..=length).step_by(period as usize).filter(|start| start + dash >= 0)
        {
            self.solid([at(start.max(0)), at((start + dash).min(length))], width, colour);
        }
    }

    pub fn dotted(&mut self, [from, to]: Ends, width: i32, colour: Colour) {
        let run = to - from;
        let dots = ((run.x + run.y).abs() / (2 * width + 1)).max(2);
        for dot in 1..dots {
            let at = from + Point::new(run.x * dot / dots, run.y * dot / dots);
            self.solid([at, at], width, colour);
        }
    }
}

/// The middle half of a stroke.
pub fn middle_half([from, to]: Ends) -> Ends {
    let quarter = Point::new((to.x - from.x) / 4, (to.y - from.y) / 4);
    [from + quarter, to - quarter]
}
