use super::*;
use crate::judge::{Attempt, FailureCause, JudgeReport, Stop, Suite};
use crate::maze::Maze;
use crate::random::Random;
use crate::{Direction, Point, Size};

const RIGHT: &str = "Case #1:\nac5\n386\n9c7\ne43\n9c5\nCase #2:\n3\nCase #3:\n3\n3\n";

fn mazes() -> Vec<Maze> {
    [("WRWWLWWLWWLWLWRRWRWWWRWWRWLW", "WWRRWLWLWWLWWLWWRWWRWWLW"), ("WW", "WW"), ("WWW", "WWW")]
        .map(|(there, back)| Maze::from_walks(there, back).unwrap())
        .into()
}

fn causes(wrongs: &[WrongCase]) -> Vec<(usize, FailureCause)> {
    wrongs.iter().map(|wrong| (wrong.case, wrong.cause)).collect()
}

fn right_output(trial: &MazeTrial) -> String {
    (1..).zip(&trial.mazes).map(|(case, maze)| format!("Case #{case}:\n{}", maze.to_hex())).collect()
}

fn judge(mut session: MazeSession, mut play: impl FnMut(MazeTrial) -> Answered) -> JudgeReport<Answered> {
    while let Some(trial) = session.next_batch().into_iter().next() {
        session.record(play(trial));
    }
    session.report().clone()
}

#[test]
fn forgives_the_ends_of_lines_and_of_the_output() {
    let outputs =
        [RIGHT.into(), RIGHT.trim_end().into(), RIGHT.replace('\n', " \t\r\n"), format!("{RIGHT}\n\n")];
    for output in outputs {
        assert_eq!(compare(&mazes(), &output), [], "{output:?}");
    }
}

#[test]
fn one_fault_spoils_one_case() {
    use FailureCause::*;
    for (from, to, case, cause, words) in [
        ("Case #1:", "3 cases\nCase #1:", 1, Unreadable, "not \"3 cases\""),
        ("Case #2:", "Case 2:", 2, Unreadable, "\"Case #2:\" must come here"),
        ("Case #1:", "Case #2:", 1, Unreadable, "not \"Case #2:\""),
        ("Case #1:", "Case #3:", 1, Unreadable, "not \"Case #3:\""),
        ("Case #2:\n", "Case #2: ", 2, Unreadable, "not \"Case #2: 3\""),
        ("Case #2:", "\nCase #2:", 1, Unreadable, "no blank line"),
        ("ac5", "AC5", 1, Unreadable, "lower case"),
        ("ac5", " ac5", 1, Unreadable, "nothing else"),
        ("3\n3\n", "3\n3\nCase #4:\n3\n", 3, Unreadable, "no more cases"),
        ("Case #2:\n3\n", "", 2, WrongAnswer, "skips case 2"),
        ("Case #2:\n3\n", "Case #2:\n", 2, WrongAnswer, "printed none"),
        ("386", "38", 1, WrongAnswer, "your row 1 has 2"),
        ("3\n3\n", "33\n", 3, WrongAnswer, "swapped"),
        ("3\n3\n", "3\n3\n1\n", 3, WrongAnswer, "exit taken for a room"),
        ("Case #3:\n3\n3\n", "", 3, EndedEarly, "ends before case 3"),
    ] {
        let wrongs = compare(&mazes(), &RIGHT.replace(from, to));
        assert_eq!(causes(&wrongs), [(case, cause)], "{to:?}");
        assert!(wrongs[0].sentence.contains(words), "{}", wrongs[0].sentence);
    }
}

#[test]
fn gives_the_rooms_that_differ() {
    let [wrong] = &compare(&mazes(), &RIGHT.replace("386", "3ae"))[..] else { panic!() };
    assert_eq!(
        wrong.sentence,
        "Room (1,1) is 8, but you printed a: its south side should be a wall. In all, 2 rooms differ."
    );
    assert_eq!(wrong.rooms, [Point::new(1, 1), Point::new(2, 1)]);
    assert_eq!(wrong.answer.as_ref().unwrap()[..6], [10, 12, 5, 3, 10, 14]);
}

#[test]
fn a_changed_output_passes_just_if_its_lines_are_the_same() {
    let (mazes, mut random) = (mazes(), Random::new(1));
    let pieces =
        ["", " ", "\n", "\r", "0", "3", "c", "é", "\0", "Case #2:\n", "Case #99999999999999999999:\n"];
    for _ in 0..20_000 {
        let mut output: Vec<&str> = RIGHT.split_inclusive(|_| true).collect();
        for _ in 0..random.between(1, 3) {
            let at = random.below(output.len());
            output.splice(at..at + random.below(2), [pieces[random.below(pieces.len())]]);
        }
        let output = output.concat();
        let is_right = output.trim_end().split('\n').map(str::trim_end).eq(RIGHT.lines());
        assert_eq!(compare(&mazes, &output).is_empty(), is_right, "{output:?}");
    }
}

#[test]
fn a_crash_loses_the_case_that_it_cuts_off_and_those_after() {
    let trial = MazeTrial { mazes: mazes().into_iter().map(Into::into).collect() };
    let crashed = |output: &str| {
        causes(&Answered::new(trial.clone(), output, Stop::Crash("exit code 1".into())).wrongs)
    };
    assert_eq!(
        crashed("Case #1:\nac5\nCase #2:\n"),
        [(1, FailureCause::WrongAnswer), (2, FailureCause::Crash), (3, FailureCause::Crash)]
    );
    assert_eq!(crashed(RIGHT), [(3, FailureCause::Crash)]);
    let late = Answered::new(trial, RIGHT, Stop::Crash("exit code 1".into()));
    assert_eq!(late.wrongs[0].printed, ["Case #3:", "3", "3"]);
}

#[test]
fn generated_files_keep_to_code_jams_limits_and_have_exits_everywhere() {
    let report = judge(MazeSession::new(3, Suite::Usual, true), |trial| {
        let input = trial.input().unwrap();
        assert!(trial.mazes.len() <= 100 && input.split_whitespace().all(|walk| walk.len() <= 10_000));
        for side in Direction::ALL {
            assert!(trial.mazes.iter().any(|maze| maze.exit.unwrap().side == side));
        }
        Answered::new(trial.clone(), &right_output(&trial), Stop::Ended)
    });
    // For each shape: its spanning trees, times its entrances, times its other openings.
    let lines: usize = (2..=6).map(|length| (length + 1) * (2 * length + 1)).sum();
    assert_eq!(report.groups[0].total, 3 + lines + 4 * 2 * 7 + 15 * (2 + 3) * 9);
    assert_eq!(report.verdict(), "Passed: 1,279 of 1,279 cases.");
}

#[test]
fn shrinks_a_crash_with_no_output_to_one_maze_at_the_edge_of_the_fault() {
    let report = judge(MazeSession::new(0, Suite::Usual, true), |trial| {
        if trial.mazes.iter().any(|maze| maze.size.width > 12 && maze.size.height > 4) {
            Answered::new(trial, "", Stop::Crash("exit code 1".into()))
        } else {
            Answered::new(trial.clone(), &right_output(&trial), Stop::Ended)
        }
    });
    let least = report.failure.unwrap();
    assert_eq!(least.trial.mazes.iter().map(|maze| maze.size).collect::<Vec<_>>(), [Size::new(13, 5)]);
    assert_eq!(least.fault(), Some(FailureCause::Crash));
}

#[test]
fn the_seeded_files_stay_as_they_are() {
    let mut hash = 0_u64;
    judge(MazeSession::new(0, Suite::Usual, true), |trial| {
        hash = trial
            .input()
            .unwrap()
            .bytes()
            .fold(hash, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        Answered::new(trial.clone(), &right_output(&trial), Stop::Ended)
    });
    assert_eq!(hash, 11_651_702_602_662_122_902);
}

#[test]
fn the_case_that_is_shown_has_the_commonest_cause() {
    let report = judge(MazeSession::given(mazes(), false), |trial| {
        Answered::new(trial, "Case #1:\n0\nCase #2:\n", Stop::Crash("exit code 1".into()))
    });
    assert_eq!(
        report.verdict(),
        "Failed: crash. It fails 3 of 3 cases. By cause: crash (2), wrong answer (1)."
    );
    assert_eq!(report.failure.unwrap().first_wrong().unwrap().0.case, 2);
}
