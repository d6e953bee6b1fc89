//! A maze wall by wall, with all that lies on its floor.

use super::palette::Palette;
use super::room_raster::{RoomRaster, middle_half};
use crate::app::colour::Colour;
use crate::app::maze::model::{DOOR, LOOP, MazeModel, SEALED};
use crate::app::maze::route::{Route, WalkStep};
use crate::grid::Rect;
use crate::maze::{GeneratorTrace, Hand, Maze, RoomStage};
use crate::render::Painter;
use crate::render::canvas::Canvas;
use crate::{Direction, Point, Size};

/// With smaller rooms, in device pixels, a walk tints them and draws no line.
const SMALLEST_TRAIL: i32 = 12;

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

    pub fn draw_model(
        mut self,
        model: &MazeModel,
        cursor: usize,
        shows_walks: bool,
        pointed: Option<Point>,
        canvas: &Canvas,
    ) {
        let (trails, palette, cell, visible) = (model.trails(), self.palette, self.raster.cell, self.visible);
        let walks = || trails.routes.iter().zip(trails.split(cursor)).enumerate();
        let (is_playing, has_lines) = (cursor < trails.length(), cell >= SMALLEST_TRAIL);
        let path = model.overlays.path.as_ref().map(|(route, _)| route);
        for (room, colour) in
            [(model.fault_room(), palette.pale(palette.fault, 70)), (pointed, palette.highlight)]
        {
            room.filter(|&room| visible.contains(room))
                .into_iter()
                .for_each(|room| self.raster.fill(room, colour));
        }
        self.draw_imperfect_rooms(&model.imperfections);
        if let Some(path) = path.filter(|_| has_lines) {
            self.draw_path(path, cell * 3 / 5, palette.pale(palette.path, 96));
        }
        // The first walk goes on top, as in the overview.
        for (index, (walk, letters)) in walks().rev().filter(|_| shows_walks) {
            for step in walk.steps_near(visible, letters) {
                if has_lines {
                    self.draw_trail(&step, trails.hand, palette.walks[index], index == 1);
                } else if visible.contains(step.from) && Some(step.from) != pointed {
                    self.raster.fill(step.from, palette.tints[index]);
                }
            }
        }
        if let Some(path) = path.filter(|_| !has_lines) {
            self.draw_path(path, cell, palette.path);
        }
        if shows_walks && !is_playing && cell >= 5 {
            for (room, _) in self.rooms_with(&trails.missed).filter(|&(_, is_missed)| is_missed == 1) {
                self.raster.cross(room, palette.pale(palette.ink, 170));
            }
        }
        // While it plays, a wall is dark only once the walker's hand has passed over it.
        let colour = if is_playing { palette.pale(palette.ink, 40) } else { palette.ink };
        self.draw_walls(&model.maze, &model.unknown, colour);
        let raster = &mut self.raster;
        for (_, (walk, letters)) in walks().filter(|_| is_playing) {
            for step in walk.steps_near(visible, letters).filter(|step| visible.contains(step.from)) {
                for side in walls_passed(&step, trails.hand) {
                    raster.solid(raster.side(step.from, side), raster.wall, palette.ink);
                }
            }
        }
        self.draw_repairs(&model.imperfections);
        self.draw_wrong_walls(&model.maze, &model.answer);
        self.raster.show(canvas);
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
                let (open, unknown) = (maze.rooms[index], unknown.get(index).copied().unwrap_or(0));
                if open == 0 && maze.is_solid(room) {
                    raster.fill(room, colour);
                }
                // A room draws its east and south; the first row and column draw their other side too.
                let is_mine = [y == visible.top, true, true, room.x == visible.left];
                for side in Direction::ALL {
                    match (is_mine[side as usize] && open & side.bit() == 0, unknown & side.bit()) {
                        (true, 0) => raster.solid(raster.side(room, side), raster.wall, colour),
                        (true, _) => raster.dotted(raster.side(room, side), (raster.wall + 1) / 2, faint),
                        (false, _) => {}
                    }
                }
            }
        }
    }

    /// Whether loops are everywhere, as in an empty grid. To stress each would then hide the walls.
    fn is_mostly_open(&self, imperfections: &[u8]) -> bool {
        let gaps = self.rooms_with(imperfections).map(|(_, bits)| (bits & (LOOP[0] | LOOP[1])).count_ones());
        u64::from(gaps.sum::<u32>()) > self.visible.size().area().max(12)
    }

    /// Hatches the sealed rooms, and runs a band round each loop.
    fn draw_imperfect_rooms(&mut self, imperfections: &[u8]) {
        let has_bands = !self.is_mostly_open(imperfections);
        let (palette, rooms, raster) = (self.palette, self.rooms_with(imperfections), &mut self.raster);
        for (room, bits) in rooms {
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
        let (hint, rooms, raster) = (self.palette.hint, self.rooms_with(imperfections), &mut self.raster);
        for (room, bits) in rooms {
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
        let (red, rooms, raster) = (self.palette.fault, self.rooms_with(answer), &mut self.raster);
        for (room, digit) in rooms {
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
    fn draw_trail(&mut self, step: &WalkStep, hand: Hand, colour: Colour, is_dashed: bool) {
        let raster = &mut self.raster;
        let (reach, width) =
            (raster.cell / 6, ((raster.cell + 8) / 20).clamp(1, (raster.wall * 2 / 5).max(1)));
        // The corner behind the hand on entering a room, and the far corner of a wall that it passes.
        let behind = |facing: Direction| if hand == Hand::Left { facing.left() } else { facing.opposite() };
        let far = |side: Direction| if hand == Hand::Left { side.right() } else { side };
        let corners = walls_passed(step, hand).map(|side| (step.from, far(side)));
        let mut from = raster.corner(step.from, behind(step.came), reach);
        for (room, side) in corners.chain([(step.from.step(step.went), behind(step.went))]) {
            let to = raster.corner(room, side, reach);
            if is_dashed {
                raster.dashed([from, to], width, colour)
            } else {
                raster.solid([from, to], width, colour)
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
