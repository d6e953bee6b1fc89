//! What the lessons say of the two methods, beyond what their figures show.

use std::collections::HashSet;

use crate::bomb::{Game, Hint, Hints, Outcome, Strategy, Trace, official, survey};
use crate::maze::{Algorithm, Maze, Pose};
use crate::{Point, Size};

fn game(width: u32, height: u32, hints: Hints) -> Game {
    Game::new(Size::new(width, height), Point::new(0, 0), hints).unwrap().with_limit(99).unwrap()
}

#[test]
fn step_beats_bisect_only_within_three_windows_of_the_start() {
    let row = game(16, 1, Hints::Direction);
    let jumps = |strategy, x| Trace::play(strategy, row, Point::new(x, 0)).unwrap().steps.len();
    let wins: Vec<_> = (1..16).filter(|&x| jumps(Strategy::Step, x) < jumps(Strategy::Bisect, x)).collect();
    assert_eq!(wins, [1, 2, 3]);
    assert_eq!([Strategy::Step, Strategy::Bisect].map(|it| survey(it, row).unwrap().worst()), [15, 4]);
}

#[test]
fn twenty_jumps_settle_a_million_windows() {
    assert_eq!(survey(Strategy::Bisect, game(1_000_000, 1, Hints::Direction)).unwrap().worst(), 20);
}

#[test]
fn slip_wins_the_seven_official_games_and_loses_only_after_a_plain_l() {
    let games = official::games(Hints::Direction);
    assert_eq!(games.len(), 7);
    for it in games {
        assert_eq!(Trace::play(Strategy::Slip, it.game, it.bomb).unwrap().outcome(), Some(Outcome::Found));
    }
    let building = game(50, 50, Hints::Direction);
    let traces =
        building.size.points().skip(1).map(|bomb| Trace::play(Strategy::Slip, building, bomb).unwrap());
    let losses: Vec<_> = traces.filter(|trace| trace.steps.len() > 6).collect();
    assert_eq!(losses.len(), 240);
    for trace in losses {
        let first = trace.steps.iter().position(|step| step.hint == Hint::Left).unwrap();
        assert!(
            (first..trace.steps.len()).all(|jump| trace.position(jump).x - trace.position(jump + 1).x <= 1)
        );
    }
}

#[test]
fn warmer_and_colder_take_about_twice_the_jumps() {
    let mean = |strategy: Strategy| survey(strategy, game(64, 64, strategy.hints())).unwrap().mean();
    let ratio = mean(Strategy::Cut) / mean(Strategy::Bisect);
    assert!((1.7..2.3).contains(&ratio), "{ratio}");
}

#[test]
fn two_walks_pass_each_passage_and_opening_once_each_way() {
    for (seed, algorithm) in (0..).zip(Algorithm::ALL) {
        let maze = Maze::generate(Size::new(6, 4), algorithm, seed).unwrap();
        let mut steps = Vec::new();
        for (walk, opening) in maze.to_walks().unwrap().iter().zip([maze.entrance, maze.exit]) {
            let mut pose = Pose::outside(opening.unwrap());
            for letter in walk.bytes() {
                let from = pose.at;
                pose = pose.after(letter);
                steps.extend((letter == b'W').then_some((from, pose.at)));
            }
        }
        let distinct: HashSet<_> = steps.iter().copied().collect();
        assert_eq!([steps.len(), distinct.len()], [2 * 24 + 2; 2]);
        assert!(steps.iter().all(|&(from, to)| distinct.contains(&(to, from))));
    }
}
