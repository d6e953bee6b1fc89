//! Both paths accept exactly the walks of perfect mazes, as a slow oracle judges them.

use super::{borrowed, random_maze};
use crate::maze::walks::tracker::Tracker;
use crate::maze::walks::{Status, examine, valid_maze};
use crate::maze::{Algorithm, MAX_ROOMS, Maze, Opening, Pose, Wall, samples};
use crate::random::Random;
use crate::{Direction, FaultKind, Point, Size};

/// Opens every wall that the walks cross. That maze must be perfect, and have just these walks.
fn oracle(walks: [&str; 2]) -> Option<Maze> {
    let mut pose = Pose { at: Point::new(0, -1), facing: Direction::South };
    let [first, second] = walks.map(|walk| {
        let mut steps = Vec::new();
        for letter in walk.bytes() {
            steps.extend((letter == b'W').then_some(pose));
            pose = pose.after(letter);
        }
        pose.facing = pose.facing.opposite();
        steps
    });
    let inside = || first.iter().skip(1).chain(second.iter().skip(1));
    let left = inside().map(|step| step.at.x).min()?;
    let far = Point::new(inside().map(|step| step.at.x).max()?, inside().map(|step| step.at.y).max()?.max(0));
    let mut maze = Maze::closed(Size::new((far.x - left + 1) as u32, far.y as u32 + 1));
    let opening = |step: &Pose| Opening { room: step.at - Point::new(left, 0), side: step.facing };
    inside().map(opening).for_each(|Opening { room, side }| maze.set_open(room, side, true));
    let ends = [Opening { room: Point::new(-left, 0), side: Direction::North }, opening(first.last()?)];
    [maze.entrance, maze.exit] = ends.map(Some);
    let gaps: Vec<Opening> = maze.gaps().collect();
    let is_valid = ends[0] != ends[1]
        && gaps.len() == 2
        && ends.iter().all(|end| gaps.contains(end))
        && ends.map(|end| maze.walk_from(end)) == walks.map(|walk| walk.replace("LL", "RR"))
        && samples::is_a_tree(&maze);
    is_valid.then_some(maze)
}

/// Whether the walks are valid. All three judges must agree.
fn judge(walks: [&str; 2]) -> bool {
    let expected = oracle(walks);
    assert_eq!(valid_maze(walks, MAX_ROOMS), expected, "the fast path on {walks:?}");
    let (tracker, error) = Tracker::follow(walks, MAX_ROOMS);
    assert_eq!(error.is_none().then(|| tracker.partial().into_maze()), expected, "the tracker on {walks:?}");
    expected.is_some()
}

/// Every perfect maze of `size`, with every entrance in the north wall and every exit.
fn every_maze(size: Size) -> Vec<Maze> {
    let walls: Vec<Wall> = Wall::all(size).collect();
    let trees = (0..1_u32 << walls.len()).map(|choice| {
        let mut maze = Maze::closed(size);
        (0..).zip(&walls).for_each(|(nth, wall)| maze.set_open(wall.room, wall.side, choice >> nth & 1 == 1));
        maze
    });
    let mut mazes = Vec::new();
    for tree in trees.filter(samples::is_a_tree) {
        for entrance in Opening::all(size).filter(|opening| opening.side == Direction::North) {
            for exit in Opening::all(size).filter(|&exit| exit != entrance) {
                let mut maze = Maze { entrance: Some(entrance), exit: Some(exit), ..tree.clone() };
                for end in [entrance, exit] {
                    maze.set_open(end.room, end.side, true);
                }
                mazes.push(maze);
            }
        }
    }
    mazes
}

/// The walks with one letter changed, dropped or added, and the place of that letter.
fn mutations(walks: &[String; 2]) -> impl Iterator<Item = ([String; 2], (usize, usize))> {
    let edits = [(1, ""), (1, "W"), (1, "L"), (1, "R"), (0, "W"), (0, "L"), (0, "R")];
    let places = (0..2).flat_map(|walk| (0..=walks[walk].len()).map(move |index| (walk, index)));
    places.flat_map(move |(walk, index)| {
        edits.into_iter().filter_map(move |(removed, added)| {
            let mut changed = walks.clone();
            (walks[walk].get(index..index + removed)? != added).then(|| {
                changed[walk].replace_range(index..index + removed, added);
                (changed, (walk, index))
            })
        })
    })
}

/// The letters up to a place.
fn before(walks: &[String; 2], (walk, index): (usize, usize)) -> [&str; 2] {
    if walk == 0 { [&walks[0][..index], ""] } else { [&walks[0], &walks[1][..index]] }
}

#[test]
fn every_maze_up_to_3x3_is_rebuilt_and_each_slip_is_judged_rightly() {
    let mazes: Vec<Maze> = Size::new(3, 3)
        .points()
        .flat_map(|far| every_maze(Size::new(far.x as u32 + 1, far.y as u32 + 1)))
        .collect();
    assert_eq!(mazes.iter().filter(|maze| maze.rooms.len() == 9).count(), 192 * 3 * 11);
    for maze in mazes {
        let walks = maze.to_walks().unwrap();
        assert_eq!(Maze::from_walks(&walks[0], &walks[1]), Ok(maze));
        for (changed, _) in mutations(&walks) {
            judge(borrowed(&changed));
        }
    }
}

#[test]
fn each_slip_in_larger_mazes_is_judged_rightly() {
    let mut random = Random::new(1);
    for _ in 0..30 {
        let walks = random_maze(&mut random, 10).to_walks().unwrap();
        for walks in [walks.clone().map(|walk| walk.replace("RR", "LL")), walks] {
            assert!(judge(borrowed(&walks)));
            for (changed, _) in mutations(&walks) {
                judge(borrowed(&changed));
            }
        }
    }
}

#[test]
fn every_short_pair_is_judged_rightly() {
    let mut valid = 0;
    for (len, code) in (2..=10).flat_map(|len| (0..3_usize.pow(len - 2)).map(move |code| (len, code))) {
        let middle: String = (0..len - 2).map(|nth| ['W', 'L', 'R'][code / 3_usize.pow(nth) % 3]).collect();
        let letters = format!("W{middle}W");
        for (first, second) in (0..=letters.len()).map(|split| letters.split_at(split)) {
            valid += usize::from(judge([first, second]) && !first.contains("LL") && !second.contains("LL"));
        }
    }
    let sizes = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (4, 1), (2, 2)];
    let mazes = sizes.into_iter().flat_map(|(width, height)| every_maze(Size::new(width, height)));
    assert_eq!(valid, mazes.filter(|maze| maze.to_walks().unwrap().concat().len() <= 10).count());
}

/// One slip nearly always breaks the tour's sums. These keep them, so only the last checks can tell.
#[test]
fn closed_tours_of_imperfect_mazes_and_swapped_letters_are_judged_rightly() {
    let (mut random, mut refused) = (Random::new(2), 0);
    for maze in samples::messy(6000) {
        if let (Some(entrance), Some(exit)) = (maze.entrance, maze.exit) {
            refused += usize::from(!judge([&maze.walk_from(entrance), &maze.walk_from(exit)]));
        }
    }
    for _ in 0..20_000 {
        let mut walks = random_maze(&mut random, 4).to_walks().unwrap().map(String::into_bytes);
        let walk = &mut walks[random.below(2)];
        let (start, len) = (random.below(walk.len()), random.below(12));
        let end = walk.len().min(start + len);
        random.shuffle(&mut walk[start..end]);
        refused += usize::from(!judge(borrowed(&walks.map(|walk| String::from_utf8(walk).unwrap()))));
    }
    assert!(refused > 10_000);
}

#[test]
fn mazes_held_in_bands_are_judged_rightly() {
    let mut random = Random::new(11);
    for height in 62..=73 {
        let size = Size::new(random.between(64, 80), height);
        let mut maze = Maze::generate(size, Algorithm::Prim, random.next_u64()).unwrap();
        let walks = maze.to_walks().unwrap();
        assert!(judge(borrowed(&walks)));
        for _ in 0..40 {
            let mut letters = walks.clone().map(String::into_bytes);
            let walk = &mut letters[random.below(2)];
            let (one, other) = (random.below(walk.len()), random.below(walk.len()));
            walk[one.min(other)..one.max(other)].reverse();
            judge(borrowed(&letters.map(|walk| String::from_utf8(walk).unwrap())));
        }
        let Wall { room, side } = Wall::shuffled(size, &mut random).next().unwrap();
        maze.set_open(room, side, !maze.is_open(room, side));
        assert!(!judge(borrowed(&[maze.entrance, maze.exit].map(|end| maze.walk_from(end.unwrap())))));
    }
}

#[test]
fn three_turns_are_refused_wherever_they_stand() {
    let walks = Maze::generate(Size::new(12, 12), Algorithm::Prim, 3).unwrap().to_walks().unwrap();
    for (walk, (index, _)) in (0..2).flat_map(|walk| walks[walk].match_indices('W').map(move |at| (walk, at)))
    {
        for (turn, spelling) in [("WLW", "WRRRW"), ("WRW", "WLLLW"), ("WLW", "WLLLW"), ("WRW", "WRRRW")] {
            let mut changed = walks.clone();
            if changed[walk][index..].starts_with(turn) {
                changed[walk].replace_range(index..index + 3, spelling);
                assert!(!judge(borrowed(&changed)));
            }
        }
    }
}

#[test]
fn random_mazes_are_rebuilt_in_either_case() {
    let mut random = Random::new(3);
    for _ in 0..200 {
        let maze = random_maze(&mut random, 70);
        let [first, second] = maze.to_walks().unwrap();
        assert_eq!(valid_maze([&first.to_lowercase(), &second], MAX_ROOMS), Some(maze));
    }
}

#[test]
fn valid_walks_are_never_wrong_while_typed_and_their_partial_maze_is_true() {
    let mut random = Random::new(4);
    for _ in 0..150 {
        let maze = random_maze(&mut random, 7);
        let walks = maze.to_walks().unwrap();
        for place in (0..2).flat_map(|walk| (0..walks[walk].len()).map(move |index| (walk, index))) {
            let typed = before(&walks, place);
            let examination = examine(typed, MAX_ROOMS);
            assert!(
                matches!(examination.status, Status::Unfinished(_)),
                "{typed:?}: {:?}",
                examination.status
            );
            let partial = examination.partial;
            assert_eq!(partial.letters, typed.map(str::len));
            let shift = Pose::outside(maze.entrance.unwrap()).at - partial.starts[0].unwrap().at;
            for (index, room) in partial.size.points().enumerate() {
                assert!(maze.size.contains(room + shift));
                let open = maze.rooms[maze.size.index(room + shift)];
                assert_eq!((partial.open[index] & !open, partial.walls[index] & open), (0, 0), "{typed:?}");
            }
        }
    }
}

#[test]
fn the_letter_marked_is_the_first_at_fault() {
    let (mut random, mut marked) = (Random::new(5), 0);
    for _ in 0..40 {
        for (walks, slip) in mutations(&random_maze(&mut random, 5).to_walks().unwrap()) {
            let examination = examine(borrowed(&walks), MAX_ROOMS);
            let Status::Wrong(fault) = examination.status else { continue };
            let (walk, index) = fault.place.letter.unwrap();
            assert!(examination.partial.size.contains(fault.place.room.unwrap()));
            let is_wrong =
                |end| matches!(examine(before(&walks, (walk, end)), MAX_ROOMS).status, Status::Wrong(_));
            assert!(!is_wrong(index), "{walks:?}: {fault}");
            // These two depend on where a walk ends, which only later letters show.
            if !matches!(fault.kind, FaultKind::UnenteredRoom | FaultKind::ExitInside) {
                assert!((walk, index) >= slip && is_wrong(index + 1), "{walks:?}: {fault}");
                marked += 1;
            }
        }
    }
    assert!(marked > 1000);
}
