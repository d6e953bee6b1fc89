//! From the pointer and the keys to changes in the maze.

use wasm_bindgen::prelude::*;

use super::marks::handle;
use super::report::Report;
use super::scene::MazeScene;
use super::sheet::Sheet;
use crate::maze::{GridLine, Maze, Opening, Wall};
use crate::web::pen::between;
use crate::web::view::View;
use crate::web::{Js, send};
use crate::{Direction, Fault, Point};

/// With smaller rooms, nobody could hit a wall, so a drag pans.
const SMALLEST_EDITED_ROOM: f64 = 7.0;
const HANDLE_REACH: f64 = 20.0;
/// A drag touches a wall this near to its middle, in rooms. So it can run along a line of walls,
/// or through a line of rooms, and miss those on either side.
const WALL_REACH: f64 = 0.3;
/// Up to this size, the walks and the flaws follow a stroke while it is under way.
const MAX_LIVE_ROOMS: u64 = 10_000;
const MAX_RECENT: usize = 5000;

pub struct Stroke {
    grip: Grip,
    /// On the screen.
    last: [f64; 2],
    has_changed: bool,
}

enum Grip {
    /// The entrance (0) or the exit (1).
    Opening(usize),
    /// Whether it opens or closes them. The first wall touched decides.
    Walls(Option<bool>),
}

/// The side of a room that is nearest to a point of the screen in or about the maze.
pub fn wall_near(view: &View, x: f64, y: f64) -> Option<(Point, Direction)> {
    let [x, y] = view.to_grid(x, y);
    let [.., width, height] = view.whole();
    let room = Point::new(x.min(width - 1.0).max(0.0) as i32, y.min(height - 1.0).max(0.0) as i32);
    let (dx, dy) = (x - f64::from(room.x) - 0.5, y - f64::from(room.y) - 0.5);
    let side = match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
        (true, true, _) => Direction::East,
        (true, false, _) => Direction::West,
        (false, _, true) => Direction::South,
        (false, _, false) => Direction::North,
    };
    (dx.abs().max(dy.abs()) < 0.5 + WALL_REACH).then_some((room, side))
}

/// The inner wall whose middle is within reach of a point of the screen.
fn wall_touched(view: &View, at: [f64; 2]) -> Option<Wall> {
    let (room, side) = wall_near(view, at[0], at[1])?;
    let middle = between(view.middle(room), view.middle(room.step(side)), 0.5);
    let is_within = (middle[0] - at[0]).abs().max((middle[1] - at[1]).abs()) < WALL_REACH * view.cell();
    Some(Wall::new(room, side)).filter(|wall| is_within && wall.is_inner(view.world))
}

/// The place in the outer wall that is nearest to a point of the screen.
fn opening_near(view: &View, [x, y]: [f64; 2]) -> Opening {
    let ([x, y], [.., width, height]) = (view.to_grid(x, y), view.whole());
    let depths = Direction::ALL.into_iter().zip([y, width - x, height - y, x]);
    let side = depths.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Direction::North, |(side, _)| side);
    Opening::nearest(view.world, Point::new(x.floor() as i32, y.floor() as i32), side)
}

#[wasm_bindgen]
impl MazeScene {
    #[wasm_bindgen(js_name = canEdit)]
    pub fn can_edit(&self, view: &View) -> bool {
        self.sheet.is_editable() && view.cell() >= SMALLEST_EDITED_ROOM
    }

    /// Whether the entrance (0) or the exit (1) can be dragged from a point of the screen.
    #[wasm_bindgen(js_name = handleAt)]
    pub fn handle_at(&self, view: &View, x: f64, y: f64) -> Option<usize> {
        let is_outside = view.cell_at(x, y).is_none();
        let distances = self.openings().into_iter().enumerate().filter_map(|(index, opening)| {
            let at = handle(view, opening?);
            Some((index, (at[0] - x).abs().max((at[1] - y).abs())))
        });
        let (index, distance) = distances.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (self.sheet.is_editable() && is_outside && distance < HANDLE_REACH).then_some(index)
    }

    /// Begins a stroke, if there is anything to edit there. Nothing changes until it moves or ends.
    pub fn press(&mut self, view: &View, x: f64, y: f64) -> bool {
        let walls = || wall_near(view, x, y).filter(|_| self.can_edit(view)).map(|_| Grip::Walls(None));
        let grip = self.handle_at(view, x, y).map(Grip::Opening).or_else(walls);
        self.stroke = grip.map(|grip| Stroke { grip, last: [x, y], has_changed: false });
        self.stroke.is_some()
    }

    pub fn drag(&mut self, view: &View, x: f64, y: f64) -> Js<()> {
        let Some(mut stroke) = self.stroke.take() else { return Ok(()) };
        let mut has_changed = false;
        match &mut stroke.grip {
            Grip::Opening(index) => has_changed = self.move_opening(*index, opening_near(view, [x, y])),
            Grip::Walls(opens) => {
                // A fast stroke leaves no gaps.
                let samples = ((x - stroke.last[0]).abs().max((y - stroke.last[1]).abs()) / view.cell() * 8.0)
                    as u32
                    + 1;
                let points = (0..=samples)
                    .map(|sample| between(stroke.last, [x, y], f64::from(sample) / f64::from(samples)));
                for wall in points.filter_map(|at| wall_touched(view, at)) {
                    let is_open = self.sheet.maze.is_open(wall.room, wall.side);
                    if *opens.get_or_insert(!is_open) != is_open {
                        has_changed |= self.toggle(wall.room, wall.side);
                    }
                }
            }
        }
        if has_changed {
            self.redraw(self.sheet.maze.size.area() <= MAX_LIVE_ROOMS)?;
        }
        self.stroke = Some(Stroke { last: [x, y], has_changed: stroke.has_changed || has_changed, ..stroke });
        Ok(())
    }

    /// Ends the stroke, and says whether it changed the maze. One that `is_click` takes the nearest wall.
    pub fn release(&mut self, view: &View, is_click: bool) -> Js<bool> {
        let Some(Stroke { grip, last: [x, y], mut has_changed }) = self.stroke.take() else {
            return Ok(false);
        };
        if let (Grip::Walls(None), Some((room, side)), true) = (grip, wall_near(view, x, y), is_click) {
            has_changed = self.toggle(room, side);
        }
        if has_changed {
            self.redraw(true)?;
        }
        Ok(has_changed)
    }

    /// Does one of the panel's or the keyboard's actions at a room, and says whether it changed the maze.
    pub fn edit(&mut self, action: &str, x: i32, y: i32) -> Js<bool> {
        if !self.sheet.is_editable() {
            return Ok(false);
        }
        let (room, before) = (Point::new(x, y), self.sheet.maze.clone());
        let maze = &mut self.sheet.maze;
        let too_large = |fault: Fault| JsError::new(&format!("That would be too large to edit. {fault}"));
        match action {
            "perfect" => maze.make_perfect(&self.recent),
            "openings" => _ = maze.fix_openings(),
            "turn" => maze.turn_entrance_north(),
            "swap" => maze.swap_openings(),
            "add-row" => maze.insert_line(GridLine::Row, y as u32 + 1).map_err(too_large)?,
            "add-column" => maze.insert_line(GridLine::Column, x as u32 + 1).map_err(too_large)?,
            "remove-row" => maze.remove_line(GridLine::Row, y as u32)?,
            "remove-column" => maze.remove_line(GridLine::Column, x as u32)?,
            "entrance" => self.open_at(0, room)?,
            "exit" => self.open_at(1, room)?,
            side => Direction::ALL
                .into_iter()
                .filter(|it| it.name() == side)
                .for_each(|side| _ = self.toggle(room, side)),
        }
        if action == "turn" || self.sheet.maze.size != before.size {
            self.recent = Vec::new();
        }
        let has_changed = self.sheet.maze != before;
        if has_changed {
            self.redraw(true)?;
        }
        Ok(has_changed)
    }

    /// A room and its open sides, for a screen reader.
    pub fn describe(&self, x: i32, y: i32) -> String {
        let room = Point::new(x, y);
        let name =
            |side: Direction| match self.openings().iter().position(|&it| it == Some(Opening { room, side }))
            {
                Some(index) => format!("{} (the {})", side.name(), ["entrance", "exit"][index]),
                None => side.name().into(),
            };
        let open: Vec<String> = Direction::ALL
            .into_iter()
            .filter(|&side| self.sheet.maze.is_open(room, side))
            .map(name)
            .collect();
        format!(
            "Room {room}, {}.",
            if open.is_empty() { "walled in".into() } else { format!("open to the {}", open.join(", ")) }
        )
    }

    /// The user's latest edits, to keep with the maze.
    #[wasm_bindgen(getter)]
    pub fn recent(&self) -> Vec<u32> {
        let newest = &self.recent[self.recent.len().saturating_sub(MAX_RECENT)..];
        newest.iter().map(|wall| wall.number(self.sheet.maze.size) as u32).collect()
    }

    #[wasm_bindgen(setter)]
    pub fn set_recent(&mut self, numbers: Vec<u32>) {
        self.recent =
            numbers.into_iter().filter_map(|number| Wall::numbered(self.sheet.maze.size, number)).collect();
    }
}

impl MazeScene {
    fn openings(&self) -> [Option<Opening>; 2] {
        [self.sheet.maze.entrance, self.sheet.maze.exit]
    }

    /// In the outer wall, this closes a spare gap or places a missing opening.
    fn toggle(&mut self, room: Point, side: Direction) -> bool {
        let (wall, is_open) = (Wall::new(room, side), self.sheet.maze.is_open(room, side));
        if wall.is_inner(self.sheet.maze.size) {
            self.recent.push(wall);
        } else if self.openings().contains(&Some(Opening { room, side })) {
            return false;
        } else if !is_open {
            let missing = self.openings().iter().position(Option::is_none);
            return missing.is_some_and(|index| self.move_opening(index, Opening { room, side }));
        }
        self.sheet.maze.set_open(room, side, !is_open);
        true
    }

    /// A dragged opening passes over the other one.
    fn move_opening(&mut self, index: usize, to: Opening) -> bool {
        let is_free = !self.openings().contains(&Some(to));
        if is_free {
            [Maze::move_entrance, Maze::move_exit][index](&mut self.sheet.maze, to);
        }
        is_free
    }

    /// Puts an opening in an outer wall of `room`; in a corner, in the next one each time.
    fn open_at(&mut self, index: usize, room: Point) -> Js<()> {
        let after = self.openings()[index].filter(|it| it.room == room).map_or(Direction::West, |it| it.side);
        let mut sides = [after.right(), after.opposite(), after.left(), after].into_iter();
        let side = sides.find(|&side| !self.sheet.maze.size.contains(room.step(side)));
        let side = side.ok_or_else(|| {
            JsError::new("An opening is in the outer wall: go to a room at the edge first.")
        })?;
        [Maze::move_entrance, Maze::move_exit][index](&mut self.sheet.maze, Opening { room, side });
        Ok(())
    }

    /// After a change: everything that follows from the walls, or just the walls.
    fn redraw(&mut self, in_full: bool) -> Js<()> {
        let maze = self.sheet.maze.clone();
        self.sheet = if in_full { Sheet::of(maze) } else { Sheet::bare(maze) };
        if in_full {
            self.report = send(&Report::of_maze(&self.sheet))?;
        }
        Ok(())
    }
}
