use std::collections::{HashMap, HashSet};

use super::*;
use crate::FaultKind;
use crate::maze::samples::is_a_tree;

fn generate(width: u32, height: u32, algorithm: Algorithm, seed: u64) -> Maze {
    Maze::generate(Size::new(width, height), algorithm, seed).unwrap()
}

#[test]
fn every_maze_is_perfect_with_two_openings() {
    let small = Size::new(7, 7).points().map(|point| (point.x as u32 + 1, point.y as u32 + 1));
    for (seed, (width, height)) in small.chain([(40, 31), (1, 300), (300, 2), (3, 200)]).enumerate() {
        for algorithm in Algorithm::ALL {
            let maze = generate(width, height, algorithm, seed as u64);
            assert!(is_a_tree(&maze), "{algorithm:?} made\n{}", maze.to_hex());
            assert_eq!(maze.violations(), []);
        }
    }
}

#[test]
fn exits_lie_on_every_side() {
    for algorithm in Algorithm::ALL {
        let sides: HashSet<_> =
            (0..40).map(|seed| generate(3, 4, algorithm, seed).exit.unwrap().side).collect();
        assert_eq!(sides.len(), 4);
    }
}

/// These values are a promise. If this test fails, the change is wrong.
#[test]
fn a_seed_gives_the_same_maze_for_ever() {
    let fingerprint = |algorithm| {
        let shapes = [(1, 1, 0), (6, 5, 1), (64, 48, u64::MAX), (2, 32, 2), (2, 33, 3), (400, 3, 1 << 40)];
        let walks = shapes.map(|(width, height, seed)| {
            generate(width, height, algorithm, seed).to_walks().unwrap().join(" ")
        });
        // FNV-1a.
        walks
            .join("\n")
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    };
    assert_eq!(Algorithm::ALL.map(fingerprint), [2774368019, 636276597, 791345971, 2181192469, 2680105625]);
}

#[test]
fn wilson_picks_fairly_among_all_perfect_mazes() {
    let mut counts = HashMap::new();
    for seed in 0..19_200 {
        let maze = generate(3, 3, Algorithm::Wilson, seed);
        let passages = |room| Direction::ALL.map(|side| maze.has_passage(room, side));
        *counts.entry(maze.size.points().map(passages).collect::<Vec<_>>()).or_insert(0.0) += 1.0;
    }
    // A 3×3 grid has 192 spanning trees. A fair pick passes 257 once in a thousand tries.
    assert_eq!(counts.len(), 192);
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum();
    assert!(chi_squared < 257.0, "{chi_squared}");
}

#[test]
fn long_thin_mazes_need_no_deep_stack() {
    for algorithm in Algorithm::ALL {
        assert!(generate(1, 200_000, algorithm, 1).is_perfect());
        assert!(generate(100_000, 2, algorithm, 1).is_perfect());
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let kind =
        |width, height| Maze::generate(Size::new(width, height), Algorithm::Prim, 0).unwrap_err().kind();
    assert_eq!(kind(0, 5), FaultKind::OutOfRange);
    assert_eq!(kind(10_001, 10_000), FaultKind::TooLarge);
    assert_eq!(kind(u32::MAX, u32::MAX), FaultKind::TooLarge);
}

#[test]
fn a_trace_builds_the_seeds_maze_step_by_step() {
    for (seed, (width, height)) in (0..).zip([(1, 1), (1, 6), (2, 2), (9, 7), (40, 2), (12, 12)]) {
        for algorithm in Algorithm::ALL {
            let maze = generate(width, height, algorithm, seed);
            let mut trace = GeneratorTrace::new(maze.size, algorithm, seed).unwrap();
            for cursor in 0..trace.end() {
                trace.seek(cursor);
                // Division only builds walls, and the others only open them.
                let (fewer, more) = if algorithm == Algorithm::Division {
                    (&maze, &trace.maze)
                } else {
                    (&trace.maze, &maze)
                };
                assert!(fewer.passages().all(|wall| more.is_open(wall.room, wall.side)));
                let trail = Vec::from(trace.trail.clone());
                assert!(trail.windows(2).all(|step| step[0].squared_distance(step[1]) == 1));
                assert_eq!(trail.iter().collect::<HashSet<_>>().len(), trail.len());
            }
            // The last step adds nothing but the openings.
            assert!(trace.maze.passages().eq(maze.passages()), "{algorithm:?}");
            assert!(maze.rooms.len() == 1 || !trace.stages.contains(&RoomStage::Untouched));
            trace.seek(usize::MAX);
            assert_eq!((&trace.maze, trace.cursor()), (&maze, trace.end()));
        }
    }
}

#[test]
fn a_trace_is_the_same_at_a_cursor_however_it_got_there() {
    for algorithm in Algorithm::ALL {
        let new = || GeneratorTrace::new(Size::new(6, 5), algorithm, 3).unwrap();
        let (mut trace, mut random) = (new(), Random::new(1));
        for _ in 0..50 {
            let (cursor, mut fresh) = (random.below(trace.end() + 1), new());
            trace.seek(cursor);
            fresh.seek(cursor);
            assert_eq!(format!("{trace:?}"), format!("{fresh:?}"));
        }
    }
    let too_large = GeneratorTrace::new(Size::new(201, 200), Algorithm::Prim, 0);
    assert_eq!(too_large.unwrap_err().kind(), FaultKind::TooLarge);
}

#[test]
fn another_seed_has_a_long_solution() {
    for algorithm in Algorithm::ALL {
        let mut seed = u64::MAX - 5;
        for _ in 0..40 {
            let next = algorithm.seed_worth_solving(Size::new(20, 15), seed);
            assert_ne!(next, seed);
            seed = next;
            let rooms = generate(20, 15, algorithm, seed).shortest_path().unwrap().len();
            assert!(rooms >= 30, "{algorithm:?}, seed {seed}: {rooms} rooms");
        }
        for (width, height) in [(0, 0), (1, 1), (10_000, 10_000)] {
            assert_eq!(algorithm.seed_worth_solving(Size::new(width, height), 7), 8);
        }
    }
}
