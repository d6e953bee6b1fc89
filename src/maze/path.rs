use std::collections::VecDeque;

use super::Maze;
use crate::{Direction, Point};

impl Maze {
    /// The rooms of a shortest way from [the start](Maze::start_room) to
    /// [a goal](Maze::goal_rooms), if there is one. A breadth-first search runs backwards from the
    /// goals, and keeps one byte a room.
    pub(crate) fn shortest_path(&self) -> Option<Vec<Point>> {
        let start = self.start_room()?;
        // For each room that is reached: the side that leads on, or none in a goal.
        let mut way_out: Vec<Option<Option<Direction>>> = vec![None; self.rooms.len()];
        let mut queue = VecDeque::from(self.goal_rooms());
        for &goal in &queue {
            way_out[self.size.index(goal)] = Some(None);
        }
        while way_out[self.size.index(start)].is_none() {
            let room = queue.pop_front()?;
            for side in Direction::ALL {
                let next = room.step(side);
                if self.has_passage(room, side) && way_out[self.size.index(next)].is_none() {
                    way_out[self.size.index(next)] = Some(Some(side.opposite()));
                    queue.push_back(next);
                }
            }
        }
        let onwards = |&room: &Point| Some(room.step(way_out[self.size.index(room)]??));
        Some(std::iter::successors(Some(start), onwards).collect())
    }
}

#[cfg(test)]
mod tests {
    use crate::maze::samples::{distances, marked, messy};

    #[test]
    fn the_path_leads_from_the_start_to_the_nearest_goal() {
        for maze in marked(500) {
            let (start, goals) = (maze.start_room().unwrap(), maze.goal_rooms());
            let steps = goals.iter().filter_map(|&goal| distances(&maze, start)[maze.size.index(goal)]).min();
            let path = maze.shortest_path();
            assert_eq!(path.as_ref().map(|path| path.len() - 1), steps);
            assert!(path.is_none_or(|path| path[0] == start && goals.contains(&path[path.len() - 1])));
        }
    }

    #[test]
    fn the_path_is_as_short_as_can_be_and_passes_no_wall() {
        let mut solved = 0;
        for maze in messy(500) {
            let ends = maze.entrance.zip(maze.exit).map(|(entrance, exit)| (entrance.room, exit.room));
            let steps = ends.and_then(|(from, to)| distances(&maze, from)[maze.size.index(to)]);
            let path = maze.shortest_path();
            assert_eq!(path.as_ref().map(|path| path.len() - 1), steps);
            let Some(path) = path else { continue };
            assert_eq!(Some((path[0], path[path.len() - 1])), ends);
            assert!(
                path.windows(2).all(|step| distances(&maze, step[0])[maze.size.index(step[1])] == Some(1))
            );
            solved += 1;
        }
        assert!(solved > 100);
    }
}
