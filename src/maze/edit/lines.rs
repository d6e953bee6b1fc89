//! Rows come and go without changing which of the other rooms are joined, as far as the
//! neighbouring rows allow. A column is a row of the maze's mirror image.

use strum::IntoStaticStr;

use crate::Direction::{East, North, South, West};
use crate::maze::union_find::UnionFind;
use crate::maze::{MAX_EDITED_ROOMS, Maze, Opening, Wall, check_size};
use crate::random::Random;
use crate::words::counted;
use crate::{Fault, FaultKind, Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GridLine {
    Row,
    Column,
}

impl GridLine {
    fn name(self) -> &'static str {
        self.into()
    }

    fn count(self, size: Size) -> u32 {
        match self {
            Self::Row => size.height,
            Self::Column => size.width,
        }
    }

    fn missing(self, index: u32, size: Size) -> Fault {
        let lines = counted(self.count(size).into(), self.name());
        Fault::new(
            FaultKind::OutOfRange,
            format!("There is no {} {index}: the maze has {lines}, counted from 0.", self.name()),
        )
    }
}

impl Maze {
    /// Adds a line that will have the number `index`, from 0 to the number of lines so far.
    pub(crate) fn insert_line(&mut self, line: GridLine, index: u32) -> Result<(), Fault> {
        let Size { width, height } = self.size;
        if index > line.count(self.size) {
            return Err(line.missing(index, self.size));
        }
        let larger =
            if line == GridLine::Row { Size::new(width, height + 1) } else { Size::new(width + 1, height) };
        check_size(larger, MAX_EDITED_ROOMS)?;
        self.change_line(line, index, Self::with_row);
        Ok(())
    }

    pub(crate) fn remove_line(&mut self, line: GridLine, index: u32) -> Result<(), Fault> {
        if index >= line.count(self.size) {
            return Err(line.missing(index, self.size));
        }
        if line.count(self.size) == 1 {
            return Err(Fault::new(
                FaultKind::OutOfRange,
                format!("A maze needs at least one {}.", line.name()),
            ));
        }
        self.change_line(line, index, Self::without_row);
        Ok(())
    }

    fn change_line(&mut self, line: GridLine, index: u32, change_row: fn(&Self, i32) -> Self) {
        let mirrored =
            |maze: &Self| maze.on_its_side(|room| Point::new(room.y, room.x), [West, South, East, North]);
        *self = match line {
            GridLine::Row => change_row(self, index as i32),
            GridLine::Column => mirrored(&change_row(&mirrored(self), index as i32)),
        };
    }

    /// Whatever crosses the new row is stretched through it. Its other rooms are dead ends,
    /// or solid where they touch a solid room.
    fn with_row(&self, y: i32) -> Self {
        let Size { width, height } = self.size;
        let start = self.size.index(Point::new(0, y));
        let rooms = [&self.rooms[..start], &vec![0; width as usize], &self.rooms[start..]].concat();
        let mut maze = Self::from_rooms(Size::new(width, height + 1), rooms);
        let place = |room: Point| Point::new(room.x, room.y + i32::from(room.y >= y));
        let moved = |Opening { room, side }| Opening::nearest(maze.size, place(room), side);
        maze.entrance = self.entrance.map(moved);
        maze.exit = self.exit.map(moved);
        maze.carry_over(self, place, |_| true);

        let mut random = Random::new(self.size.area() + y as u64);
        for room in row(self.size, y) {
            if self.is_open(room, North) || self.is_open(room.step(North), South) {
                maze.set_open(room, North, true);
                maze.set_open(room, South, true);
            } else if self.is_solid(room) || self.is_solid(room.step(North)) {
                maze.set_solid(room, true);
            } else {
                // Never east, so that no two new rooms lean on each other.
                let mut sides = [North, South, West];
                random.shuffle(&mut sides);
                let is_free = |room| maze.size.contains(room) && !maze.is_solid(room);
                let side = sides.into_iter().find(|&side| is_free(room.step(side)));
                maze.set_open(room, side.unwrap_or(South), true);
            }
        }
        maze
    }

    /// Whatever ran straight through the row stays open, and rooms that it joined in other ways
    /// get a door at the seam.
    fn without_row(&self, y: i32) -> Self {
        let Size { width, height } = self.size;
        let start = self.size.index(Point::new(0, y));
        let rooms = [&self.rooms[..start], &self.rooms[start + width as usize..]].concat();
        let mut maze = Self::from_rooms(Size::new(width, height - 1), rooms);
        for room in row(self.size, y) {
            maze.set_open(room, North, self.is_open(room, North) && self.is_open(room, South));
        }

        let mut before = UnionFind::within(self);
        let mut now = UnionFind::within(&maze);
        let old = |room: Point| Point::new(room.x, room.y + i32::from(room.y >= y));
        for (y, side) in [(y - 1, South), (y - 1, East), (y, East)] {
            for wall in row(self.size, y).map(|room| Wall { room, side }) {
                if wall.is_inner(maze.size)
                    && before.are_joined(old(wall.room), old(wall.beyond()))
                    && now.join(wall.room, wall.beyond())
                {
                    maze.set_open(wall.room, side, true);
                }
            }
        }

        let size = maze.size;
        let place = |room: Point| Point::new(room.x, (room.y - i32::from(room.y > y)).min(height as i32 - 2));
        let moved = |Opening { room, side }| Opening::nearest(size, place(room), side);
        if let Some(entrance) = self.entrance {
            maze.move_entrance(moved(entrance));
        }
        if let Some(exit) = self.exit {
            maze.move_exit(maze.free_opening(moved(exit), maze.entrance));
        }
        maze.carry_over(self, place, |room| room.y != y);
        maze
    }
}

fn row(size: Size, y: i32) -> impl Iterator<Item = Point> {
    (0..size.width as i32).map(move |x| Point::new(x, y))
}
