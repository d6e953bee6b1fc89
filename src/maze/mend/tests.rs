use super::imperfections::Imperfections;
use super::*;
use crate::Direction::{East, North, South, West};
use crate::maze::samples::{assert_sound, distances, is_a_tree, marked, messy, perfect};
use crate::maze::{Marks, Maze, Opening, Wall};
use crate::random::Random;
use crate::{Point, Size};

fn flipped(maze: &Maze, wall: Wall) -> Maze {
    let mut maze = maze.clone();
    maze.set_open(wall.room, wall.side, !maze.is_open(wall.room, wall.side));
    maze
}

fn changes(one: &Maze, other: &Maze) -> Vec<Wall> {
    Wall::all(one.size)
        .filter(|wall| one.is_open(wall.room, wall.side) != other.is_open(wall.room, wall.side))
        .collect()
}

/// Every way to set the inner walls.
fn all_mazes(size: Size) -> Vec<Maze> {
    Wall::all(size).fold(vec![Maze::closed(size)], |mazes, wall| {
        mazes.into_iter().flat_map(|maze| [flipped(&maze, wall), maze]).collect()
    })
}

#[test]
fn only_trees_are_perfect() {
    for size in [Size::new(1, 1), Size::new(1, 4), Size::new(3, 3), Size::new(4, 2)] {
        for maze in all_mazes(size) {
            assert_eq!(maze.is_perfect(), is_a_tree(&maze), "{}", maze.to_hex());
        }
    }
}

#[test]
fn imperfections_match_their_definitions() {
    for maze in messy(300) {
        let joined = |maze: &Maze, one, other| distances(maze, one)[maze.size.index(other)].is_some();
        let imperfections = maze.imperfections();
        let loops = maze.passages().filter(|&wall| joined(&flipped(&maze, wall), wall.room, wall.beyond()));
        assert_eq!(imperfections.loops, loops.collect::<Vec<_>>());
        let doors = Wall::all(maze.size).filter(|wall| !joined(&maze, wall.room, wall.beyond()));
        assert_eq!(imperfections.doors, doors.collect::<Vec<_>>());

        let cut_off =
            |home| maze.size.points().filter(|&room| !joined(&maze, home, room)).collect::<Vec<_>>();
        match maze.entrance {
            Some(entrance) => assert_eq!(imperfections.sealed, cut_off(entrance.room)),
            None => {
                let most_joined =
                    maze.size.points().map(|home| distances(&maze, home).iter().flatten().count()).max();
                assert_eq!(Some(maze.rooms.len() - imperfections.sealed.len()), most_joined);
            }
        }
    }
}

#[test]
fn make_perfect_changes_the_fewest_walls_and_keeps_the_newest_edits() {
    let size = Size::new(3, 3);
    let mazes = all_mazes(size);
    let trees: Vec<&Maze> = mazes.iter().filter(|maze| is_a_tree(maze)).collect();
    let mut random = Random::new(3);
    for maze in &mazes {
        let walls: Vec<Wall> = Wall::all(size).collect();
        let recent: Vec<Wall> = (0..random.below(8)).map(|_| walls[random.below(walls.len())]).collect();
        let cost = |tree: &Maze| {
            let changed = changes(maze, tree);
            (changed.len(), recent.iter().rev().map(|wall| changed.contains(wall)).collect::<Vec<_>>())
        };
        let mut mended = maze.clone();
        mended.make_perfect(&recent);
        assert!(is_a_tree(&mended));
        assert_eq!(Some(cost(&mended)), trees.iter().map(|tree| cost(tree)).min());

        let closed = changes(maze, &mended).iter().filter(|wall| maze.is_open(wall.room, wall.side)).count();
        let Imperfections { loop_count, sealed_parts, .. } = maze.imperfections();
        assert_eq!((loop_count, loop_count + sealed_parts), (closed, cost(&mended).0));
    }
}

#[test]
fn make_perfect_ignores_edits_that_lie_outside() {
    let mut maze = Maze::closed(Size::new(2, 2));
    maze.make_perfect(&[Wall::new(Point::new(0, 0), North), Wall::new(Point::new(1, 9), East)]);
    assert!(is_a_tree(&maze) && maze.gaps().count() == 0);
}

#[test]
fn a_hall_and_a_solid_block_become_mazes_and_not_combs() {
    let solid = Maze::closed(Size::new(30, 30));
    let hall = Wall::all(solid.size).fold(solid.clone(), |maze, wall| flipped(&maze, wall));
    for mut maze in [solid, hall] {
        maze.make_perfect(&[]);
        let straight = maze.rooms.iter().filter(|&&sides| sides == 3 || sides == 12).count();
        assert!(straight < 300, "{straight} of 900 rooms are straight corridors");
    }
}

#[test]
fn meeting_each_need_in_order_gives_walks() {
    let mut random = Random::new(5);
    for mut maze in messy(1000) {
        let places: Vec<Opening> = Opening::all(maze.size).collect();
        for _ in 0..random.below(3) {
            let gap = places[random.below(places.len())];
            maze.set_open(gap.room, gap.side, true);
        }
        maze.entrance = maze.entrance.filter(|_| random.below(3) > 0);
        maze.exit = maze.exit.filter(|_| random.below(3) > 0);
        let mut mark =
            || Some(Point::new(random.below(5) as i32, random.below(5) as i32)).filter(|mark| mark.x < 4);
        maze.set_marks(Marks { start: mark(), goals: mark().into_iter().collect() });

        for _ in 0..3 {
            let Some(&need) = maze.violations().first() else { break };
            assert_eq!(maze.to_walks(), Err(need.fault(&maze)));
            match need {
                RuleViolation::Openings => _ = maze.fix_openings(),
                RuleViolation::EntranceNotNorth => maze.turn_entrance_north(),
                RuleViolation::NotPerfect => _ = maze.make_perfect(&[]),
            }
            assert_sound(&maze);
        }
        assert!(maze.to_walks().is_ok() && is_a_tree(&maze));
    }
}

#[test]
fn new_openings_go_to_the_marks_at_the_border() {
    let openings = |start, goal: Option<Point>| {
        let mut maze = Maze::closed(Size::new(4, 3));
        maze.set_marks(Marks { start, goals: goal.into_iter().collect() });
        maze.fix_openings();
        [maze.entrance, maze.exit]
            .map(|opening| opening.map(|Opening { room, side }| (room.x, room.y, side)).unwrap())
    };
    let at = |x, y| Some(Point::new(x, y));
    assert_eq!(openings(None, None), [(0, 0, North), (3, 2, South)]);
    assert_eq!(openings(at(3, 0), at(0, 2)), [(3, 0, North), (0, 2, South)]);
    assert_eq!(openings(at(0, 1), at(1, 1)), [(0, 1, West), (3, 1, East)]);
    assert_eq!(openings(at(1, 1), at(1, 2)), [(2, 0, North), (1, 2, South)]);
}

#[test]
fn turning_keeps_the_walk_and_so_mirrors_nothing() {
    for mut maze in perfect(200) {
        maze.swap_openings();
        let walks = [maze.entrance, maze.exit].map(|opening| maze.walk_from(opening.unwrap()));
        maze.turn_entrance_north();
        assert_eq!(maze.to_walks(), Ok(walks));
    }
}

#[test]
fn each_need_has_its_sentence() {
    let sentences =
        |maze: &Maze| maze.violations().iter().map(|need| need.sentence(maze)).collect::<Vec<_>>();
    let mut maze = Maze::closed(Size::new(3, 2));
    for (x, y, side) in [(0, 0, East), (0, 0, South), (1, 1, North), (1, 1, West)] {
        maze.set_open(Point::new(x, y), side, true);
    }
    let imperfect = "The maze has 1 loop and 2 sealed parts: make it perfect.";
    assert_eq!(sentences(&maze), ["The maze has no entrance and no exit: add them.", imperfect]);
    maze.move_entrance(Opening { room: Point::new(0, 1), side: West });
    let turn = "The entrance is in the west wall: turn the maze to bring it north.";
    assert_eq!(sentences(&maze), ["The maze has no exit: add one.", turn, imperfect]);
}

#[test]
fn a_mark_that_moves_to_an_opening_is_told() {
    let mut maze = Maze::closed(Size::new(3, 3));
    maze.set_marks(Marks { start: Some(Point::new(0, 0)), goals: vec![Point::new(1, 1)] });
    assert_eq!(maze.fix_openings(), ["The goal has moved from room (1,1) to the exit, south of room (2,2)."]);
    assert!(maze.marks.is_empty());
}

#[test]
fn openings_among_solid_rooms_lead_to_the_floor_and_every_room_that_is_dug_is_told() {
    for mut maze in marked(400).filter(|maze| !maze.solid.is_empty()) {
        maze.close_border();
        let before = maze.clone();
        let sentences = maze.fix_openings();
        assert_sound(&maze);
        assert!(!maze.violations().contains(&RuleViolation::Openings));
        assert_eq!(maze.start_room(), before.start_room().or(maze.start_room()));
        assert!(before.marks.goals.is_empty() || maze.goal_rooms() == before.marks.goals);
        assert_eq!(sentences.is_empty(), maze.solid == before.solid, "{sentences:?}");
        for opening in [maze.entrance, maze.exit].into_iter().flatten() {
            let steps = distances(&maze, opening.room);
            assert!(
                maze.size.points().zip(steps).any(|(room, steps)| steps.is_some() && !before.is_solid(room))
            );
        }
        let had_solid_rooms = !maze.solid.is_empty();
        assert_eq!(maze.make_perfect(&[]).is_some(), had_solid_rooms);
    }
}
