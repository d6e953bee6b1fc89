//! Each way to be wrong has its sentence, its letter and its room.

use super::{borrowed, random_maze};
use crate::FaultKind::*;
use crate::maze::walks::{Status, examine};
use crate::maze::{MAX_ROOMS, Maze, Opening, Pose};
use crate::random::Random;
use crate::{Direction, Fault, Point, Size};

fn wrong(walks: [&str; 2]) -> Fault {
    match examine(walks, MAX_ROOMS).status {
        Status::Wrong(fault) => fault,
        status => panic!("{walks:?} gave {status:?}"),
    }
}

#[test]
fn each_cause_is_named() {
    for (walks, kind, letter, room, words) in [
        (["WW", "WxW"], StrayLetter, (1, 1), (0, 0), "Letter 2 of the second walk is \"x\", not W, L or R."),
        (["W\u{200b}W", ""], StrayLetter, (0, 1), (0, 0), "is U+200B, not"),
        (["W\x1b[2J", ""], StrayLetter, (0, 1), (0, 0), "is U+001B, not"),
        (["WW", "RRWW"], NeedlessTurn, (1, 0), (0, 0), "The second walk begins with R, not W"),
        (["WLRW", ""], NeedlessTurn, (0, 2), (0, 0), "Letter 3 of the first walk is a turn too many"),
        (["WWRRRW", ""], NeedlessTurn, (0, 4), (0, 1), "a turn too many"),
        (["WWW", "WR"], PassesOpening, (1, 1), (0, 1), "passes by an opening, to the north"),
        (
            ["WWRW", "WWW"],
            PassesOpening,
            (1, 1),
            (0, 1),
            "on the left, to the north, that letter 2 of the first",
        ),
        (["WLWRWRWLW", "WRWLWLWLW"], ThroughWall, (1, 8), (0, 0), "that letter 2 of the second walk showed"),
        (
            ["WLWRWRWRW", ""],
            Loop,
            (0, 8),
            (0, 1),
            "Letter 9 of the first walk reaches a known room by a new way",
        ),
        (
            ["WWLWW", "WWRWW"],
            UnenteredRoom,
            (0, 4),
            (1, 0),
            "Letter 5 of the first walk walls off room (1,0)",
        ),
        (["WWLWWLWW", ""], UnenteredRoom, (0, 7), (1, 0), "walls off room (1,0)"),
        (["WLWRWRW", "W"], ExitInside, (0, 6), (1, 1), "is its last, but stays inside the maze"),
        (["WW", "WLWLW"], ExitInside, (1, 4), (0, 0), "goes further south than the exit"),
        (["WLWLWW", ""], LeavesMaze, (0, 5), (1, 0), "goes on north of the north wall"),
        (["WRRW", ""], LeavesMaze, (0, 3), (0, 0), "goes back out by the entrance"),
        (["WW", "WLWRW"], LeavesMaze, (1, 4), (0, 0), "through the north wall, but not by the entrance"),
        (["WW", "WWW"], LeavesMaze, (1, 2), (0, 0), "goes on after the walk has left by the entrance"),
    ] {
        let fault = wrong(walks);
        let expected = (kind, Some(letter), Some(Point::new(room.0, room.1)));
        assert_eq!((fault.kind, fault.place.letter, fault.place.room), expected, "{walks:?}: {fault}");
        assert!(fault.message.contains(words), "{walks:?}: {fault}");
        assert_eq!(Maze::from_walks(walks[0], walks[1]), Err(fault));
    }
}

#[test]
fn unfinished_walks_say_what_is_to_come() {
    for (walks, words) in [
        (["", ""], "The first walk is missing"),
        ([" \n", "WW"], "The first walk is missing"),
        (["W", ""], "The first walk stops inside the maze at letter 1"),
        (["WWL", "WRW"], "The first walk stops inside the maze at letter 3"),
        (["WW", ""], "The second walk is missing"),
        (["WWW", "w w"], "The second walk stops inside the maze at letter 2"),
    ] {
        let examination = examine(walks, MAX_ROOMS);
        let Status::Unfinished(fault) = &examination.status else { panic!("{walks:?}: {examination:?}") };
        assert!(fault.message.starts_with(words) && examination.suggestion.is_none(), "{walks:?}: {fault}");
        assert_eq!(Maze::from_walks(walks[0], walks[1]).as_ref(), Err(fault));
    }
}

#[test]
fn a_last_step_is_a_room_only_once_a_letter_follows() {
    let partial = |first, second| examine([first, second], MAX_ROOMS).partial;
    let (undecided, room, exit) = (partial("WRW", ""), partial("WRWL", ""), partial("WRW", "W"));
    assert_eq!((undecided.open, undecided.walls, undecided.starts[1]), (vec![1 | 4], vec![2 | 8], None));
    assert_eq!((room.open, room.walls), (vec![8, 1 | 4], vec![0, 2 | 8]));
    assert_eq!(room.starts[0], Some(Pose { at: Point::new(1, -1), facing: Direction::South }));
    assert_eq!(exit.starts[1], Some(Pose { at: Point::new(-1, 0), facing: Direction::East }));
}

#[test]
fn whitespace_is_skipped_and_not_counted() {
    assert!(matches!(examine([" w\u{a0}L\nw", "W R W\t"], MAX_ROOMS).status, Status::Complete(_)));
    assert_eq!(wrong(["W \n W\u{a0}é", ""]).place.letter, Some((0, 2)));
    assert_eq!(examine(["W W", "W ?W"], MAX_ROOMS).partial.letters, [2, 1]);
}

fn right_hand_walk(maze: &Maze, from: Opening) -> String {
    let (mut walk, mut pose) = (String::from("W"), Pose::outside(from).after(b'W'));
    while maze.size.contains(pose.at) {
        let turned = |turn: &str| turn.bytes().fold(pose, Pose::after);
        let turn =
            ["R", "", "L", "RR"].into_iter().find(|turn| maze.is_open(pose.at, turned(turn).facing)).unwrap();
        pose = turned(turn).after(b'W');
        walk += &format!("{turn}W");
    }
    walk
}

#[test]
fn known_slips_are_mended_to_the_maze_that_was_meant() {
    let (mut random, mut mended) = (Random::new(6), [0; 4]);
    for _ in 0..100 {
        let maze = random_maze(&mut random, 6);
        let walks = maze.to_walks().unwrap();
        let right_hand = [maze.entrance, maze.exit].map(|from| right_hand_walk(&maze, from.unwrap()));
        let slips = [
            (right_hand, Some(RightHand)),
            ([walks[0].clone(), format!("RR{}", walks[1])], Some(NeedlessTurn)),
            (walks.clone().map(|walk| walk[1..walk.len() - 1].into()), None),
            (walks.clone().map(|walk| walk.replace('W', "F")), Some(StrayLetter)),
        ];
        for ((slip, kind), mended) in slips.into_iter().zip(&mut mended) {
            let examination = examine(borrowed(&slip), MAX_ROOMS);
            // A maze with no forks has the same walks for either hand.
            let Status::Wrong(fault) = examination.status else { continue };
            if fault.kind == RepeatedWalk && slip[0] == slip[1] {
                continue;
            }
            assert_eq!(fault.kind, kind.unwrap_or(fault.kind), "{slip:?}");
            assert_eq!(
                examination.suggestion.map(|suggestion| suggestion.walks).as_ref(),
                Some(&walks),
                "{slip:?}"
            );
            *mended += 1;
        }
    }
    assert!(mended.iter().all(|&count| count > 50), "{mended:?}");
}

#[test]
fn a_repeated_walk_is_mended_only_if_it_enters_every_room() {
    let suggestion = |walks| examine(walks, MAX_ROOMS).suggestion.map(|suggestion| suggestion.walks);
    assert_eq!(wrong(["WLWRWRWLW", "wlwrwrwlw"]).kind, RepeatedWalk);
    assert_eq!(suggestion(["WLWRWRWLW"; 2]), Some(["WLWRWRWLW".into(), "WRWLWLWRW".into()]));
    assert_eq!((wrong(["WLWRWW"; 2]).kind, suggestion(["WLWRWW"; 2])), (RepeatedWalk, None));
    let retraced = ["WLWRRWW", "WWRRWRW"];
    assert!(wrong(retraced).message.contains("first one backwards"));
    assert_eq!(suggestion(retraced), Some(["WLWRRWW".into(), "WLW".into()]));
}

#[test]
fn limits_are_named_and_bound_the_partial_maze() {
    let corner = |side: usize| format!("{0}L{0}", "W".repeat(side));
    let examination = examine([&corner(50), ""], 1000);
    assert_eq!(examination.partial.size, Size::new(20, 50));
    let Status::Wrong(fault) = examination.status else { panic!() };
    assert!(
        fault.message.ends_with("makes the maze at least 21×50, and the limit is 1,000 rooms."),
        "{fault}"
    );

    let column = "W".repeat(12);
    assert!(matches!(examine([&column; 2].map(String::as_str), 11).status, Status::Complete(_)));
    let Status::Wrong(fault) = examine([&column; 2].map(String::as_str), 10).status else { panic!() };
    assert_eq!(fault.message, "A maze of 1×11 has 11 rooms, and the limit is 10.");

    assert_eq!(Maze::from_walks(&corner(20_000), "WW").unwrap_err().kind, TooLarge);
    assert_eq!(Maze::from_walks(&corner(9000), "WW").unwrap_err().kind, UnenteredRoom);
}
