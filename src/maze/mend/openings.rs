//! Gives a maze the two openings that Code Jam's rules ask for.

use crate::maze::union_find::UnionFind;
use crate::maze::{Maze, Opening};
use crate::words::counted;
use crate::{Direction, Point};

/// A straight way from the outer wall to the first room that is not solid.
struct Tunnel {
    opening: Opening,
    /// The solid rooms that it passes.
    depth: i32,
    end: Point,
}

impl Maze {
    /// Leaves the outer wall with an entrance, an exit and no other gap, and says in sentences what
    /// else has changed.
    ///
    /// Where there are solid rooms, as in a tile map, the openings lead to the floor and the marks
    /// stay. In any other maze the openings take the place of the marks.
    pub(crate) fn fix_openings(&mut self) -> Vec<String> {
        let [entrance, exit] = self.wanted_openings();
        if self.solid.contains(&true) && self.solid.contains(&false) {
            return self.dig_openings(entrance, exit);
        }
        let marks = std::mem::take(&mut self.marks);
        let mut sentences = Vec::new();
        if let Some(start) = marks.start.filter(|&start| start != entrance.room) {
            sentences.push(format!("The start has moved from room {start} to the entrance, {entrance}."));
        }
        if let Some(goal) = marks.goals.first().filter(|_| !marks.goals.contains(&exit.room)) {
            sentences.push(format!("The goal has moved from room {goal} to the exit, {exit}."));
        }
        self.set_openings(entrance, exit);
        sentences
    }

    /// The entrance and the exit. A missing one goes to its mark if that is at the border, else to a
    /// spare gap, else across from the other one.
    fn wanted_openings(&self) -> [Opening; 2] {
        let at_goal = |&goal: &Point| self.opening_of(goal, Direction::South, self.entrance);
        let exit = self.exit.or_else(|| self.marks.goals.iter().find_map(at_goal));
        let entrance = self
            .entrance
            .or_else(|| self.opening_of(self.marks.start?, Direction::North, exit))
            .or_else(|| self.gaps().find(|&gap| Some(gap) != exit))
            .unwrap_or_else(|| {
                let wanted = exit.map_or(Point::default(), |exit| self.across_from(exit).room);
                self.free_opening(Opening::nearest(self.size, wanted, Direction::North), exit)
            });
        let exit = exit
            .or_else(|| self.gaps().filter(|&gap| gap != entrance).last())
            .unwrap_or_else(|| self.across_from(entrance));
        [entrance, exit]
    }

    fn set_openings(&mut self, entrance: Opening, exit: Opening) {
        for place in Opening::all(self.size) {
            self.set_open(place.room, place.side, place == entrance || place == exit);
        }
        self.entrance = Some(entrance);
        self.exit = Some(exit);
    }

    /// Opens the outer wall as wanted, or else where a short tunnel leads to the floor.
    fn dig_openings(&mut self, entrance: Opening, exit: Opening) -> Vec<String> {
        let mut parts = UnionFind::within(self);
        let goal = self.goal_rooms().first().copied();
        let home = self.start_room().or(goal).unwrap_or_else(|| parts.largest());
        let mut best_tunnel = |wanted: Opening, mark: Option<Point>, taken: Option<Opening>| {
            let places = Opening::all(self.size).filter(|&place| Some(place) != taken);
            places.filter_map(|place| self.tunnel(place)).min_by_key(|tunnel| {
                let is_wanted = tunnel.opening == wanted && tunnel.depth == 0;
                let is_there =
                    is_wanted && (mark == Some(wanted.room) || self.is_open(wanted.room, wanted.side));
                let is_cut_off = !is_there && !parts.are_joined(tunnel.end, mark.unwrap_or(home));
                let length = tunnel.depth + mark.map_or(0, |mark| steps_between(tunnel.end, mark));
                let is_on_other_side = tunnel.opening.side != wanted.side;
                (!is_there, is_cut_off, length, is_on_other_side, steps_between(tunnel.end, wanted.room))
            })
        };
        let way_in = best_tunnel(entrance, self.marks.start, self.exit);
        let way_out = best_tunnel(exit, goal, way_in.as_ref().map(|tunnel| tunnel.opening));
        // A room that is not solid can be reached from all four sides, so there are tunnels.
        let (Some(way_in), Some(way_out)) = (way_in, way_out) else { return Vec::new() };

        let mut sentences = Vec::new();
        for (tunnel, name) in [(&way_in, "entrance"), (&way_out, "exit")] {
            let mut room = tunnel.opening.room;
            let inwards = tunnel.opening.side.opposite();
            while room != tunnel.end {
                self.set_open(room, inwards, true);
                room = room.step(inwards);
            }
            if tunnel.depth > 0 {
                let rooms = counted(tunnel.depth as u64, "solid room");
                let opening = tunnel.opening;
                sentences.push(format!("The {name}, {opening}, was dug through {rooms} to the floor."));
            }
        }
        self.set_openings(way_in.opening, way_out.opening);
        self.set_marks(self.marks.clone());
        sentences
    }

    /// None if the whole row or column behind `opening` is solid.
    fn tunnel(&self, opening: Opening) -> Option<Tunnel> {
        let mut tunnel = Tunnel { opening, depth: 0, end: opening.room };
        while self.is_solid(tunnel.end) {
            tunnel.depth += 1;
            tunnel.end = tunnel.end.step(opening.side.opposite());
        }
        self.size.contains(tunnel.end).then_some(tunnel)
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

/// The steps from one room to another if there were no walls.
fn steps_between(one: Point, other: Point) -> i32 {
    (one.x - other.x).abs() + (one.y - other.y).abs()
}
