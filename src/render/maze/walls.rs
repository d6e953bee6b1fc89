//! A maze wall by wall, with all that lies on its floor.

use super::palette::Palette;
use super::room_raster::{RoomRaster, middle_half};
use crate::app::colour::Colour;
use crate::app::maze::event::Walk;
use crate::app::maze::model::{DOOR, LOOP, SEALED};
use crate::app::maze::route::{Route, WalkStep};
use crate::app::maze::scene::Scene;
use crate::app::maze::trails::Trails;
use crate::grid::Rect;
use crate::maze::{GeneratorTrace, Hand, Maze, RoomStage};
use crate::render::Painter;
use crate::render::canvas::Canvas;
use crate::{Direction, Point, Size};

/// With smaller rooms, in device pixels, a walk tints them and draws no line.
const SMALLEST_TRAIL: i32 = 12;
/// A smaller room, in device pixels, has no space for a cross.
const SMALLEST_CROSSED_ROOM: i32 = 5;
/// This many gaps in loops are never too many to stress, however few rooms are in view.
const FEW_GAPS: u64 = 12;

pub struct WallRenderer<'a> {
    raster: RoomRaster,
    palette: &'a Palette,
    size: Size,
    visible: Rect,
}

impl<'a> WallRenderer<'a> {
    /// None if the rooms are too small.
    pub fn new(painter: &Painter, palette: &'a Palette) -> Option<Self> {
        let raster = RoomRaster::new(painter, palette.paper)?;
        Some(Self { raster, palette, size: painter.world, visible: painter.visible() })
    }

    /// Draws from the floor upwards.
    pub fn draw_scene(mut self, scene: &Scene, canvas: &Canvas) {
        let (model, palette) = (scene.model, self.palette);
        let imperfections: &[u8] = if scene.shows_obstacles { &model.imperfections } else { &[] };
        self.light_room(model.fault_room(), palette.pale(palette.fault, 70));
        self.light_room(scene.pointed, palette.highlight);
        self.draw_imperfect_rooms(imperfections);
        self.draw_walks_and_path(scene);
        if scene.is_at_end() {
            if scene.shows_walks && scene.shows_obstacles {
                self.draw_missed_rooms(&model.trails().missed);
            }
            self.draw_walls(&model.maze, &model.unknown, palette.ink);
        } else {
            // While it plays, a wall is dark only once the walker's hand has passed over it.
            self.draw_walls(&model.maze, &model.unknown, palette.pale(palette.ink, 40));
            self.draw_passed_walls(model.trails(), scene.cursor as usize);
        }
        self.draw_repairs(imperfections);
        self.draw_wrong_walls(&model.maze, &model.answer);
        self.raster.show(canvas);
    }

    fn light_room(&mut self, room: Option<Point>, colour: Colour) {
        if let Some(room) = room.filter(|&room| self.visible.contains(room)) {
            self.raster.fill(room, colour);
        }
    }

    /// The path lies under walks that are lines, and over walks that tint whole rooms.
    fn draw_walks_and_path(&mut self, scene: &Scene) {
        let (palette, cell) = (self.palette, self.raster.cell);
        let path = scene.model.overlays.path.as_ref().map(|path| &path.route);
        let has_lines = cell >= SMALLEST_TRAIL;
        if let Some(path) = path.filter(|_| has_lines) {
            self.draw_path(path, cell * 3 / 5, palette.pale(palette.path, 96));
        }
        if scene.shows_walks {
            let trails = scene.model.trails();
            let letters = trails.split(scene.cursor as usize);
            // The first walk goes on top, as in the overview.
            for walk in [Walk::Second, Walk::First] {
                for step in trails.routes[walk].steps_near(self.visible, letters[walk]) {
                    if has_lines {
                        self.draw_trail(&step, trails.hand, walk);
                    } else if self.visible.contains(step.from) && Some(step.from) != scene.pointed {
                        self.raster.fill(step.from, palette.tints[walk]);
                    }
                }
            }
        }
        if let Some(path) = path.filter(|_| !has_lines) {
            self.draw_path(path, cell, palette.path);
        }
    }

    fn draw_missed_rooms(&mut self, missed: &[u8]) {
        if self.raster.cell < SMALLEST_CROSSED_ROOM {
            return;
        }
        for (room, is_missed) in self.rooms_with(missed) {
            if is_missed == 1 {
                self.raster.cross(room, self.palette.pale(self.palette.ink, 170));
            }
        }
    }

    /// The walls that the walker's hand has passed over in its first `cursor` letters.
    fn draw_passed_walls(&mut self, trails: &Trails, cursor: usize) {
        let (visible, raster) = (self.visible, &mut self.raster);
        for (route, letters) in trails.routes.iter().zip(trails.split(cursor)) {
            for step in route.steps_near(visible, letters).filter(|step| visible.contains(step.from)) {
                for side in walls_passed(&step, trails.hand) {
                    raster.solid(raster.side(step.from, side), raster.wall, self.palette.ink);
                }
            }
        }
    }

    pub fn draw_generator(mut self, trace: &GeneratorTrace, canvas: &Canvas) {
        let (palette, raster) = (self.palette, &mut self.raster);
        for room in self.visible.points() {
            match trace.stages[self.size.index(room)] {
                RoomStage::Untouched => raster.fill(room, palette.pale(palette.ink, 56)),
                RoomStage::Active => raster.fill(room, palette.tints[0]),
                RoomStage::Done => {}
            }
        }
        self.draw_walls(&trace.maze, &[], palette.ink);
        let raster = &mut self.raster;
        for (&from, &to) in trace.trail.iter().zip(trace.trail.iter().skip(1)) {
            let ends = [from, to].map(|room| raster.corner(room, Direction::North, 0));
            raster.solid(ends, (raster.cell / 8).max(1), palette.walks[0]);
        }
        self.raster.show(canvas);
    }

    fn draw_walls(&mut self, maze: &Maze, unknown: &[u8], colour: Colour) {
        let (visible, raster) = (self.visible, &mut self.raster);
        let faint = self.palette.pale(self.palette.ink, 110);
        for y in visible.top..=visible.bottom {
            for room in (visible.left..=visible.right).map(|x| Point::new(x, y)) {
                let index = maze.size.index(room);
                let open = maze.rooms[index];
                let unknown = unknown.get(index).copied().unwrap_or(0);
                if open == 0 && maze.is_solid(room) {
                    raster.fill(room, colour);
                }
                // A room draws its east and south; the first row and column draw their other side too.
                let is_mine = [y == visible.top, true, true, room.x == visible.left];
                for side in Direction::ALL {
                    if !is_mine[side as usize] || open & side.bit() != 0 {
                        continue;
                    }
                    if unknown & side.bit() == 0 {
                        raster.solid(raster.side(room, side), raster.wall, colour);
                    } else {
                        raster.dotted(raster.side(room, side), (raster.wall + 1) / 2, faint);
                    }
                }
            }
        }
    }

    /// Whether loops are everywhere, as in an empty grid. To stress each would then hide the walls.
    fn is_mostly_open(&self, imperfections: &[u8]) -> bool {
        let gaps = self.rooms_with(imperfections).map(|(_, bits)| (bits & (LOOP[0] | LOOP[1])).count_ones());
        u64::from(gaps.sum::<u32>()) > self.visible.size().area().max(FEW_GAPS)
    }

    /// Hatches the sealed rooms, and runs a band round each loop.
    fn draw_imperfect_rooms(&mut self, imperfections: &[u8]) {
        let has_bands = !self.is_mostly_open(imperfections);
        let palette = self.palette;
        for (room, bits) in self.rooms_with(imperfections) {
            let raster = &mut self.raster;
            if bits & SEALED != 0 {
                raster.hatch(room, palette.pale(palette.ink, 44));
            }
            for (bit, side) in LOOP.into_iter().zip([Direction::East, Direction::South]) {
                if has_bands && bits & bit != 0 {
                    raster.solid(
                        raster.passage(room, side),
                        raster.cell / 3 + 1,
                        palette.pale(palette.hint, 48),
                    );
                }
            }
        }
    }

    /// The walls that would break a loop, or open a sealed part.
    fn draw_repairs(&mut self, imperfections: &[u8]) {
        let gap =
            self.palette.pale(self.palette.hint, if self.is_mostly_open(imperfections) { 110 } else { 256 });
        let hint = self.palette.hint;
        for (room, bits) in self.rooms_with(imperfections) {
            let raster = &mut self.raster;
            for (index, side) in [Direction::East, Direction::South].into_iter().enumerate() {
                if bits & LOOP[index] != 0 {
                    raster.dotted(raster.side(room, side), (raster.wall + 1) / 2, gap);
                }
                if bits & DOOR[index] != 0 {
                    raster.solid(middle_half(raster.side(room, side)), raster.wall + raster.cell / 12, hint);
                }
            }
        }
    }

    /// Where a program's `answer` differs from the maze.
    fn draw_wrong_walls(&mut self, maze: &Maze, answer: &[u8]) {
        let red = self.palette.fault;
        for (room, digit) in self.rooms_with(answer) {
            let raster = &mut self.raster;
            let wrong = digit ^ maze.rooms[maze.size.index(room)];
            for side in Direction::ALL.into_iter().filter(|side| wrong & side.bit() != 0) {
                // Just inside the room, since its neighbour's digit may be right.
                let ends = [side, side.right()]
                    .map(|next| raster.corner(room, next, raster.cell / 2 - raster.wall * 3 / 2));
                match digit & side.bit() {
                    0 => raster.solid(ends, raster.wall, red),
                    _ => raster.dotted(ends, raster.wall, red),
                }
            }
        }
    }

    /// A line along the wall that the walker's hand is on.
    fn draw_trail(&mut self, step: &WalkStep, hand: Hand, walk: Walk) {
        let colour = self.palette.walks[walk];
        let raster = &mut self.raster;
        let reach = raster.cell / 6;
        let width = ((raster.cell + 8) / 20).clamp(1, (raster.wall * 2 / 5).max(1));
        // The corner behind the hand on entering a room, and the far corner of a wall that it passes.
        let behind = |facing: Direction| if hand == Hand::Left { facing.left() } else { facing.opposite() };
        let far = |side: Direction| if hand == Hand::Left { side.right() } else { side };
        let corners = walls_passed(step, hand).map(|side| (step.from, far(side)));
        let mut from = raster.corner(step.from, behind(step.came), reach);
        for (room, side) in corners.chain([(step.from.step(step.went), behind(step.went))]) {
            let to = raster.corner(room, side, reach);
            match walk {
                Walk::First => raster.solid([from, to], width, colour),
                Walk::Second => raster.dashed([from, to], width, colour),
            }
            from = to;
        }
    }

    fn draw_path(&mut self, path: &Route, width: i32, colour: Colour) {
        for step in path.steps_near(self.visible, path.playable) {
            self.raster.solid(self.raster.passage(step.from, step.went), width, colour);
        }
    }

    /// Each room in view with its byte of `bytes`, unless that is empty.
    fn rooms_with<'b>(&self, bytes: &'b [u8]) -> impl Iterator<Item = (Point, u8)> + use<'b> {
        let size = self.size;
        self.visible.points().map_while(move |room| Some((room, *bytes.get(size.index(room))?)))
    }
}

/// The sides that the walker's hand passes over before it leaves the room.
fn walls_passed(step: &WalkStep, hand: Hand) -> impl Iterator<Item = Direction> + use<> {
    let went = step.went;
    hand.tries(step.came).into_iter().take_while(move |&side| side != went)
}
