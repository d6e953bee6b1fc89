use super::*;
use crate::FaultKind;
use crate::maze::samples::{assert_sound, is_a_tree, marked, messy, perfect};

fn lines(maze: &Maze, extra: u32) -> Vec<(GridLine, u32)> {
    let rows = (0..maze.size.height + extra).map(|index| (GridLine::Row, index));
    rows.chain((0..maze.size.width + extra).map(|index| (GridLine::Column, index))).collect()
}

#[test]
fn a_moved_opening_leaves_no_gap_and_swaps_with_the_other() {
    for maze in perfect(60) {
        for to in Opening::all(maze.size) {
            let (mut one, mut other) = (maze.clone(), maze.clone());
            one.move_entrance(to);
            other.move_exit(to);
            let unless_taken =
                |stays: Option<Opening>, swapped| if stays == Some(to) { swapped } else { stays };
            assert_eq!((one.entrance, one.exit), (Some(to), unless_taken(maze.exit, maze.entrance)));
            assert_eq!((other.exit, other.entrance), (Some(to), unless_taken(maze.entrance, maze.exit)));
            for moved in [one, other] {
                assert_sound(&moved);
                assert_eq!(moved.gaps().count(), 2);
            }
        }
    }
}

#[test]
fn a_new_line_adds_no_imperfection_and_removing_it_undoes_it() {
    for maze in perfect(100).chain(messy(200)) {
        for (line, index) in lines(&maze, 1) {
            let mut changed = maze.clone();
            changed.insert_line(line, index).unwrap();
            assert_sound(&changed);
            let counts = |maze: &Maze| {
                (maze.imperfections().loop_count, maze.imperfections().sealed_parts, maze.gaps().count())
            };
            assert_eq!(counts(&changed), counts(&maze));
            changed.remove_line(line, index).unwrap();
            assert_eq!(changed, maze);
        }
    }
}

#[test]
fn removing_a_line_keeps_the_openings_and_a_perfect_maze_perfect() {
    for maze in perfect(500).chain(messy(500)) {
        for (line, index) in lines(&maze, 0) {
            let mut changed = maze.clone();
            if changed.remove_line(line, index).is_ok() {
                assert_sound(&changed);
                assert!(changed.rooms.len() < maze.rooms.len());
                assert_eq!(changed.gaps().count(), maze.gaps().count());
                assert!(is_a_tree(&changed) || !is_a_tree(&maze));
                assert!(changed.violations().is_empty() || !maze.violations().is_empty());
            }
        }
    }
}

#[test]
fn impossible_lines_are_refused() {
    let mut maze = Maze::closed(Size::new(250_000, 1));
    assert_eq!(maze.insert_line(GridLine::Column, 0).unwrap_err().kind(), FaultKind::TooLarge);
    assert_eq!(maze.insert_line(GridLine::Row, 2).unwrap_err().kind(), FaultKind::OutOfRange);
    assert_eq!(maze.remove_line(GridLine::Column, 250_000).unwrap_err().kind(), FaultKind::OutOfRange);
    assert_eq!(maze.remove_line(GridLine::Row, 0).unwrap_err().to_string(), "A maze needs at least one row.");
    assert_eq!(maze, Maze::closed(Size::new(250_000, 1)));
}

#[test]
fn marks_and_solid_rooms_survive_edits() {
    for maze in marked(300) {
        for (line, index) in lines(&maze, 1) {
            let mut changed = maze.clone();
            changed.insert_line(line, index).unwrap();
            assert_sound(&changed);
            changed.remove_line(line, index).unwrap();
            assert_eq!((&changed.marks, &changed.solid), (&maze.marks, &maze.solid));
            if changed.remove_line(line, index).is_ok() {
                assert_sound(&changed);
                assert!(changed.start_room().is_some() && !changed.goal_rooms().is_empty());
            }
        }
        let mut turned = maze.clone();
        turned.turn_entrance_north();
        assert_sound(&turned);
        let facts = |maze: &Maze| (maze.shortest_path().map(|path| path.len()), maze.solid_rooms().count());
        assert_eq!(facts(&turned), facts(&maze));
    }
}
