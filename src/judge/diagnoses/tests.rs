//! Solvers with known mistakes get those named and no others, and sound ones get none.

use crate::bomb::{Hint, Hints, Solver, Strategy};
use crate::judge::bomb::{BombSession, BombTrial, Played, Referee};
use crate::judge::maze::{Answered, MazeSession};
use crate::judge::{Stop, Suite};
use crate::maze::Maze;
use crate::{Point, Size};

/// A solver in the middle of a game: it takes a hint, and gives the lines that it prints.
type Player = Box<dyn FnMut(Hint) -> Vec<String>>;

fn play(trial: BombTrial, mut player: Player) -> Played {
    let mut referee = Referee::new(trial);
    let mut hint = trial.game.hints.give(None, trial.game.start, trial.bomb);
    let mut lines = std::collections::VecDeque::new();
    while let Some(heard) = hint {
        lines.extend(player(heard));
        hint = referee.hear(&lines.pop_front().unwrap());
    }
    referee.finish()
}

fn kinds(hints: Hints, suite: Suite, new_player: impl Fn(BombTrial) -> Player) -> Vec<String> {
    let trials = BombSession::new(hints, 0, suite).trials();
    let games: Vec<_> = trials.into_iter().map(|trial| play(trial, new_player(trial))).collect();
    super::of_games(&games).into_iter().map(|diagnosis| diagnosis.kind).collect()
}

fn line(window: Point) -> String {
    format!("{} {}", window.x, window.y)
}

/// One axis of a halving search.
#[derive(Clone, Copy)]
struct Range {
    low: i32,
    high: i32,
    at: i32,
}

impl Range {
    fn halve(&mut self, sign: i32) -> i32 {
        match sign {
            1 => self.low = self.at + 1,
            -1 => self.high = self.at - 1,
            _ => return self.at,
        }
        self.at = (self.low + self.high) / 2;
        self.at
    }
}

/// The kinds named for a solver whose `turn` gets its two ranges and the signs of the hint.
fn direction_kinds(suite: Suite, turn: fn(&mut [Range; 2], (i32, i32)) -> Vec<String>) -> Vec<String> {
    kinds(Hints::Direction, suite, |BombTrial { game, .. }| {
        let range = |side: u32, at| Range { low: 0, high: side as i32 - 1, at };
        let mut ranges = [range(game.size.width, game.start.x), range(game.size.height, game.start.y)];
        Box::new(move |hint| turn(&mut ranges, hint.signs().unwrap()))
    })
}

fn halve(ranges: &mut [Range; 2], (x_sign, y_sign): (i32, i32)) -> Point {
    Point::new(ranges[0].halve(x_sign), ranges[1].halve(y_sign))
}

#[test]
fn mistakes_with_direction_hints_are_named_in_both_suites() {
    type Turn = fn(&mut [Range; 2], (i32, i32)) -> Vec<String>;
    let solvers: [(&[&str], Turn); 11] = [
        (&[], |ranges, signs| vec![line(halve(ranges, signs))]),
        (&["extra-output"], |ranges, signs| vec![line(halve(ranges, signs)); 2]),
        (&["extra-output"], |ranges, signs| vec![line(halve(ranges, signs)), "debug".into()]),
        (&["axes-swapped"], |ranges, signs| {
            let window = halve(ranges, signs);
            vec![line(Point::new(window.y, window.x))]
        }),
        (&["up-down-swapped"], |ranges, (x, y)| vec![line(halve(ranges, (x, -y)))]),
        (&["left-right-swapped"], |ranges, (x, y)| vec![line(halve(ranges, (-x, y)))]),
        (&["same-column"], |ranges, (_, y)| vec![line(halve(ranges, (0, y)))]),
        (&["same-row"], |ranges, (x, _)| vec![line(halve(ranges, (x, 0)))]),
        (&["one-at-a-time"], |[x, y], signs| {
            x.at += signs.0;
            y.at += signs.1;
            vec![line(Point::new(x.at, y.at))]
        }),
        (&["forgets-hints"], |ranges, signs| {
            let window = halve(&mut ranges.clone(), signs);
            ranges[0].at = window.x;
            ranges[1].at = window.y;
            vec![line(window)]
        }),
        (&["forgets-hints", "forgets-position"], |ranges, signs| {
            vec![line(halve(&mut ranges.clone(), signs))]
        }),
    ];
    for suite in [Suite::Quick, Suite::Usual] {
        for (index, (expected, turn)) in solvers.into_iter().enumerate() {
            assert_eq!(direction_kinds(suite, turn), expected, "solver {index}, {suite:?}");
        }
    }
}

#[test]
fn a_second_line_that_differs_is_told_from_a_late_answer() {
    let prints_each_axis = direction_kinds(Suite::Usual, |ranges, (x, y)| {
        vec![line(halve(ranges, (x, 0))), line(halve(ranges, (0, y)))]
    });
    assert_eq!(prints_each_axis, ["extra-output"]);
    let prints_before_it_moves = direction_kinds(Suite::Usual, |ranges, signs| {
        let before = halve(ranges, (0, 0));
        halve(ranges, signs);
        vec![line(before)]
    });
    assert!(!prints_before_it_moves.contains(&"extra-output".into()));
}

#[test]
fn a_solver_with_one_small_slip_is_given_no_mistake_of_design() {
    let named = kinds(Hints::Direction, Suite::Usual, |trial| {
        let mut solver = Solver::new(Strategy::Slip, trial.game).unwrap();
        Box::new(move |hint| vec![line(solver.jump(hint).unwrap())])
    });
    assert_eq!(named, [""; 0]);
}

/// Jumps to the mirror image of the start, and stays there.
fn mirrors_once(BombTrial { game, .. }: BombTrial) -> Player {
    let Size { width, height } = game.size;
    let mirror = Point::new(width as i32 - 1 - game.start.x, height as i32 - 1 - game.start.y);
    Box::new(move |_| vec![line(mirror)])
}

#[test]
fn standing_still_is_named_with_distance_hints() {
    assert_eq!(kinds(Hints::Distance, Suite::Quick, mirrors_once), ["stands-still"]);
}

#[test]
fn splits_agree_with_asking_each_window() {
    let trials = BombSession::new(Hints::Distance, 0, Suite::Quick).trials();
    let mut better_jumps = 0;
    for trial in trials.into_iter().filter(|trial| trial.game.size.area() <= 600) {
        let played = play(trial, mirrors_once(trial));
        let hint = |from, to, bomb| Hints::Distance.give(Some(from), to, bomb);
        let size = trial.game.size;
        let mut possible: Vec<Point> = (0..size.area() as usize).map(|index| size.point(index)).collect();
        possible.retain(|&window| window != trial.game.start);
        for split in played.splits().into_iter().take(3) {
            assert_eq!(split.possible, possible.len() as u64);
            for shown in [split.made].into_iter().chain(split.better) {
                let count = |wanted| {
                    possible.iter().filter(|&&bomb| hint(split.from, shown.to, bomb) == Some(wanted)).count()
                        as u64
                };
                let counts = [Hint::Warmer, Hint::Colder, Hint::Same].map(count);
                assert_eq!([shown.warmer, shown.colder, shown.same], counts, "{trial}");
                assert!(size.contains(shown.to));
            }
            better_jumps +=
                usize::from(split.better.is_some_and(|better| better.largest() < split.made.largest()));
            let heard = hint(split.from, split.made.to, trial.bomb);
            possible.retain(|&bomb| hint(split.from, split.made.to, bomb) == heard);
        }
    }
    assert!(better_jumps > 20, "{better_jumps}");
}

/// The sentences for a solver that passes the right rows of each maze through `change`.
fn maze_sentences(change: impl Fn(&Maze, Vec<String>) -> Vec<String>) -> Vec<String> {
    let answer = |maze: &Maze| {
        let digits: String = maze.rooms.iter().map(|digit| format!("{digit:x}")).collect();
        let rows = digits.as_bytes().chunks(maze.size.width as usize);
        change(maze, rows.map(|row| String::from_utf8_lossy(row).into()).collect()).join("\n")
    };
    let mut files = Vec::new();
    for trial in MazeSession::new(0, Suite::Quick, false).trials() {
        let cases = (1..).zip(&trial.mazes).map(|(case, maze)| format!("Case #{case}:\n{}\n", answer(maze)));
        files.push(Answered::new(trial.clone(), &cases.collect::<String>(), Stop::Ended));
    }
    super::of_mazes(&files).into_iter().map(|diagnosis| diagnosis.sentence).collect()
}

/// `table` has the digit to print for each of 0 to f.
fn translated(rows: Vec<String>, table: &str) -> Vec<String> {
    let translate = |digit: char| table.as_bytes()[digit.to_digit(16).unwrap() as usize] as char;
    rows.iter().map(|row| row.chars().map(translate).collect()).collect()
}

#[test]
fn mistakes_in_mazes_are_named() {
    let tables = [
        ("012389ab4567cdef", "East and west are swapped in every room."),
        ("021346578a9bcedf", "North and south are swapped in every room."),
        ("014589cd2367abef", "The sides count 1, 2, 4 and 8 in clockwise order, in every room."),
        ("fedcba9876543210", "These are the walls, not the openings."),
    ];
    for (table, sentence) in tables {
        assert_eq!(maze_sentences(|_, rows| translated(rows, table)), [sentence]);
    }
    let reversed = |rows: Vec<String>| rows.iter().map(|row| row.chars().rev().collect()).collect();
    let mirrored = maze_sentences(|_, rows| translated(reversed(rows), "012389ab4567cdef"));
    assert_eq!(mirrored, ["The maze is mirrored, left to right."]);
    let upside_down = maze_sentences(|_, rows| rows.into_iter().rev().collect());
    assert_eq!(upside_down, ["The maze is mirrored, top to bottom."]);
    let transposed = maze_sentences(|_, rows| {
        (0..rows[0].len()).map(|x| rows.iter().map(|row| &row[x..=x]).collect()).collect()
    });
    assert_eq!(transposed, ["Rows and columns are swapped."]);
    let no_entrance = maze_sentences(|maze, mut rows| {
        let x = maze.entrance.unwrap().room.x as usize;
        rows[0].replace_range(x..=x, &format!("{:x}", maze.rooms[x] - 1));
        rows
    });
    assert!(matches!(&no_entrance[..], [sentence] if sentence.starts_with("Only the openings")));
}

#[test]
fn a_mistake_that_spares_some_mazes_is_not_named() {
    assert_eq!(maze_sentences(|_, rows| rows), [""; 0]);
    let wrong_but_in_one_size = maze_sentences(|maze, rows| {
        if maze.size == Size::new(2, 2) { rows } else { translated(rows, "fedcba9876543210") }
    });
    assert_eq!(wrong_but_in_one_size, [""; 0]);
}
