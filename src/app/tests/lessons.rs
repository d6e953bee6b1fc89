//! What the lessons say of the two methods, beyond what their figures show.

use std::collections::HashSet;

use super::browser::Browser;
use crate::app::event::Event;
use crate::app::lesson::Lesson;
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
    assert_eq!(
        [Strategy::Step, Strategy::Bisect].map(|strategy| survey(strategy, row).unwrap().worst()),
        [15, 4]
    );
}

#[test]
fn twenty_jumps_settle_a_million_windows() {
    assert_eq!(survey(Strategy::Bisect, game(1_000_000, 1, Hints::Direction)).unwrap().worst(), 20);
}

#[test]
fn slip_wins_the_seven_official_games_and_loses_only_after_a_plain_l() {
    let games = official::games(Hints::Direction);
    assert_eq!(games.len(), 7);
    for preset in games {
        assert_eq!(
            Trace::play(Strategy::Slip, preset.game, preset.bomb).unwrap().outcome(),
            Some(Outcome::Found)
        );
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
fn par_on_the_first_screen_is_5_and_6_only_from_the_top_or_bottom_row() {
    let first = Browser::default().open("").app.bomb.setup().game;
    assert_eq!((first.size, first.start, first.par()), (Size::new(25, 33), Point::new(2, 29), Some(5)));
    for start in first.size.points() {
        let par = Game::new(first.size, start, Hints::Direction).unwrap().par();
        assert_eq!(par == Some(6), start.y == 0 || start.y == 32);
    }
}

/// The jumps that the rules of the lesson on warmer and colder make along a line of windows.
fn mirror_jumps(windows: u32, mut x: i32, bomb: i32, has_wall_rule: bool) -> Vec<i32> {
    let last = windows as i32 - 1;
    let (mut low, mut high) = (0, last);
    let mut jumps = Vec::new();
    while low < high {
        let is_at_wall = x == 0 || x == last;
        let mut target =
            if is_at_wall && has_wall_rule { (low + high) / 2 } else { (low + high - x).clamp(0, last) };
        if target == x {
            target += 1;
        }
        assert!(target <= last);
        let total = x + target;
        if (target - bomb).abs() == (x - bomb).abs() {
            low = total / 2;
            high = total / 2;
        } else if ((target - bomb).abs() < (x - bomb).abs()) == (target > x) {
            low = low.max(total / 2 + 1);
        } else {
            high = high.min((total - 1) / 2);
        }
        x = target;
        jumps.push(target);
    }
    assert_eq!(low, bomb);
    jumps
}

#[test]
fn the_rules_for_warmer_and_colder_find_every_bomb_of_the_official_buildings_in_time() {
    let worst = |windows: u32, start: i32| {
        (0..windows as i32).map(|bomb| mirror_jumps(windows, start, bomb, true).len()).max().unwrap()
    };
    for preset in official::games(Hints::Distance) {
        let Game { size, start, limit, .. } = preset.game;
        let with_landing = worst(size.width, start.x) + worst(size.height, start.y) + 1;
        assert!(with_landing <= limit as usize, "{size}: {with_landing}");
    }
    let without_wall_rule =
        mirror_jumps(8000, 3200, 0, false).len() + mirror_jumps(8000, 2100, 0, false).len();
    assert!(without_wall_rule > 31);
}

#[test]
fn the_recorded_games_of_warmer_and_colder_follow_its_rules() {
    assert_eq!(mirror_jumps(16, 4, 9, true), [11, 12, 7, 10]);
    assert_eq!(mirror_jumps(8, 1, 6, true), [6, 5, 7]);
    assert_eq!(mirror_jumps(15, 7, 11, true), [8, 14]);
    assert_eq!(mirror_jumps(32, 10, 1, false), [21, 0, 10, 0, 4, 0, 1]);
    assert_eq!(mirror_jumps(32, 10, 1, true)[..5], [21, 0, 5, 0, 1]);
}

#[test]
fn each_lesson_and_part_has_an_address_that_a_reload_keeps() {
    for (address, lesson) in [
        ("#bomb-lesson", Lesson::Bomb),
        ("#bomb-lesson/halving", Lesson::Bomb),
        ("#distance-lesson/walls", Lesson::Distance),
        ("#maze-lesson/digits", Lesson::Maze),
    ] {
        let mut window = Browser::default().open(address);
        window.reload();
        assert_eq!((window.view().lesson, window.view().link.as_deref()), (Some(lesson), Some(address)));
    }
}

#[test]
fn a_lesson_opens_its_own_task_whatever_the_tab_showed() {
    let mut window = Browser::default().open("#distance-lesson");
    for (lesson, starter) in
        [(Lesson::Distance, "WARMER, COLDER"), (Lesson::Bomb, "U, UR"), (Lesson::Maze, "Print a row")]
    {
        window.send(Event::OpenSolver(lesson));
        let view = window.view();
        assert_eq!((view.lesson, view.puzzle), (None, lesson.puzzle()));
        assert!(format!("{:?}", view.solver.unwrap()).contains(starter), "{lesson:?}");
    }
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
