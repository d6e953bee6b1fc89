//! Mazes for tests, and slow, obvious answers about them.

use super::{Algorithm, Marks, Maze, Opening, Wall};
use crate::random::Random;
use crate::{Direction, Point, Size};

/// Generated mazes from 1×1 to 7×7, by every algorithm in turn.
pub fn perfect(count: u64) -> impl Iterator<Item = Maze> {
    (0..count).map(|seed| {
        let size = Size::new(seed as u32 % 7 + 1, seed as u32 / 7 % 7 + 1);
        Maze::generate(size, Algorithm::ALL[seed as usize % 5], seed).unwrap()
    })
}

/// Mazes with loops and sealed rooms, and with openings in any wall or none.
pub fn messy(count: u64) -> impl Iterator<Item = Maze> {
    let mut random = Random::new(count);
    perfect(count).map(move |mut maze| {
        let flips = random.below(2 + maze.rooms.len());
        for Wall { room, side } in Wall::shuffled(maze.size, &mut random).take(flips) {
            maze.set_open(room, side, !maze.is_open(room, side));
        }
        let places: Vec<Opening> = Opening::all(maze.size).collect();
        maze.move_entrance(places[random.below(places.len())]);
        if random.below(4) == 0 {
            for place in &places {
                maze.set_open(place.room, place.side, false);
            }
            (maze.entrance, maze.exit) = (None, None);
        }
        maze
    })
}

/// Messy mazes with a start and goals in rooms, and with solid rooms.
pub fn marked(count: u64) -> impl Iterator<Item = Maze> {
    let mut random = Random::new(count + 1);
    messy(count).map(move |mut maze| {
        let mut rooms: Vec<Point> = maze.size.points().collect();
        random.shuffle(&mut rooms);
        let (start, goals) = (rooms.pop(), (0..=random.below(3)).filter_map(|_| rooms.pop()).collect());
        rooms.retain(|&room| maze.gaps().all(|gap| gap.room != room) && random.below(5) == 0);
        for room in rooms {
            for side in Direction::ALL {
                maze.set_open(room, side, false);
            }
            maze.set_solid(room, true);
        }
        maze.set_marks(Marks { start, goals });
        maze
    })
}

/// The steps from `from` to each room, found by relaxing every passage until nothing changes.
pub fn distances(maze: &Maze, from: Point) -> Vec<Option<usize>> {
    let mut steps = vec![None; maze.rooms.len()];
    steps[maze.size.index(from)] = Some(0);
    loop {
        let before = steps.clone();
        for (room, side) in maze.size.points().flat_map(|room| Direction::ALL.map(|side| (room, side))) {
            if let Some(here) = steps[maze.size.index(room)].filter(|_| maze.has_passage(room, side)) {
                let there = &mut steps[maze.size.index(room.step(side))];
                *there = Some(there.map_or(here + 1, |known| known.min(here + 1)));
            }
        }
        if steps == before {
            return steps;
        }
    }
}

pub fn is_a_tree(maze: &Maze) -> bool {
    maze.passages().count() + 1 == maze.rooms.len() && !distances(maze, Point::default()).contains(&None)
}

/// Checks what every `Maze` promises.
pub fn assert_sound(maze: &Maze) {
    assert_eq!(maze.rooms.len() as u64, maze.size.area());
    for wall in Wall::all(maze.size) {
        assert_eq!(maze.is_open(wall.room, wall.side), maze.is_open(wall.beyond(), wall.side.opposite()));
    }
    for opening in [maze.entrance, maze.exit].into_iter().flatten() {
        assert!(maze.gaps().any(|gap| gap == opening), "{maze:?}");
    }
    assert!(maze.entrance.is_none() || maze.entrance != maze.exit);
    assert!(maze.solid.is_empty() || (maze.solid.len() == maze.rooms.len() && maze.solid.contains(&true)));
    assert!(maze.solid_rooms().all(|room| maze.rooms[maze.size.index(room)] == 0), "{maze:?}");
    let mut marked_again = maze.clone();
    marked_again.set_marks(maze.marks.clone());
    assert_eq!(&marked_again, maze);
}
