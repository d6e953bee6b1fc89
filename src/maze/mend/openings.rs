use crate::maze::{Maze, Opening};
use crate::{Direction, Point};

impl Maze {
    /// Leaves the outer wall with an entrance, an exit and no other gap. A missing opening goes to
    /// its mark if that is at the border, else to a spare gap, else across from the other one.
    /// The openings take the place of the marks, and a sentence tells of each mark that has moved.
    pub(crate) fn fix_openings(&mut self) -> Vec<String> {
        let marks = std::mem::take(&mut self.marks);
        let at_goal = |&goal: &Point| self.opening_of(goal, Direction::South, self.entrance);
        let exit = self.exit.or_else(|| marks.goals.iter().find_map(at_goal));
        let entrance = (self.entrance)
            .or_else(|| self.opening_of(marks.start?, Direction::North, exit))
            .or_else(|| self.gaps().find(|&gap| Some(gap) != exit))
            .unwrap_or_else(|| {
                let wanted = exit.map_or(Point::default(), |exit| self.across_from(exit).room);
                self.free_opening(Opening::nearest(self.size, wanted, Direction::North), exit)
            });
        let exit = exit
            .or_else(|| self.gaps().filter(|&gap| gap != entrance).last())
            .unwrap_or_else(|| self.across_from(entrance));

        for place in Opening::all(self.size) {
            self.set_open(place.room, place.side, place == entrance || place == exit);
        }
        (self.entrance, self.exit) = (Some(entrance), Some(exit));

        [("start", marks.start.as_slice(), "entrance", entrance), ("goal", &marks.goals, "exit", exit)]
            .into_iter()
            .filter(|(_, rooms, _, opening)| !rooms.is_empty() && !rooms.contains(&opening.room))
            .map(|(mark, rooms, name, opening)| {
                format!("The {mark} has moved from room {} to the {name}, {opening}.", rooms[0])
            })
            .collect()
    }

    /// A side of `room` in the outer wall, other than `taken`: `best` if it is one.
    fn opening_of(&self, room: Point, best: Direction, taken: Option<Opening>) -> Option<Opening> {
        [best, best.left(), best.right(), best.opposite()]
            .into_iter()
            .map(|side| Opening { room, side })
            .find(|&place| place == Opening::nearest(self.size, room, place.side) && Some(place) != taken)
    }

    fn across_from(&self, opening: Opening) -> Opening {
        let far_corner = self.size.point(self.rooms.len() - 1);
        Opening { room: far_corner - opening.room, side: opening.side.opposite() }
    }

    /// `wanted`, or if that is `taken`, a place next to it.
    pub(crate) fn free_opening(&self, wanted: Opening, taken: Option<Opening>) -> Opening {
        let Opening { room, side } = wanted;
        [room, room.step(side.left()), room.step(side.right())]
            .into_iter()
            .map(|room| Opening::nearest(self.size, room, side))
            .find(|&place| Some(place) != taken)
            // The wall is one room long, so this room is in a corner.
            .unwrap_or(Opening { room, side: side.left() })
    }

    /// Turns the whole maze until its entrance, if it has one, is in the north wall.
    pub(crate) fn turn_entrance_north(&mut self) {
        while self.entrance.is_some_and(|entrance| entrance.side != Direction::North) {
            let bottom = self.size.height as i32 - 1;
            *self = self.on_its_side(
                |room| Point::new(bottom - room.y, room.x),
                Direction::ALL.map(Direction::right),
            );
        }
    }
}
