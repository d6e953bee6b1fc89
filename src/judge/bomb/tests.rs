use super::*;
use crate::bomb::{Game, Hint, Hints, Strategy, Trace};
use crate::judge::JudgeReport;
use crate::judge::{FailureCause, Stop};
use crate::{Point, Size};

fn trial(size: (u32, u32), start: (i32, i32), bomb: (i32, i32)) -> BombTrial {
    let game = Game::new(Size::new(size.0, size.1), Point::new(start.0, start.1), Hints::Direction).unwrap();
    BombTrial { game, bomb: Point::new(bomb.0, bomb.1) }
}

fn heard(trial: BombTrial, lines: &[&str]) -> Played {
    let mut referee = Referee::new(trial);
    for line in lines {
        referee.hear(line);
    }
    referee.finish()
}

fn played_by(strategy: Strategy, trial: BombTrial) -> Played {
    let mut referee = Referee::new(trial);
    for step in Trace::play(strategy, trial.game, trial.bomb).unwrap().steps {
        referee.hear(&format!("{} {}", step.to.x, step.to.y));
    }
    referee.finish()
}

fn stopped(trial: BombTrial, stop: Stop) -> Played {
    let mut referee = Referee::new(trial);
    referee.stop(stop);
    referee.finish()
}

/// Runs at most `at_once` trials of each batch.
fn judge(
    mut session: BombSession,
    at_once: usize,
    mut play: impl FnMut(BombTrial) -> Played,
) -> JudgeReport<Played> {
    loop {
        let batch = session.next_batch();
        if batch.is_empty() {
            return session.report().clone();
        }
        session.record(batch.into_iter().take(at_once).map(&mut play).collect());
    }
}

fn usual() -> BombSession {
    BombSession::new(Hints::Direction, 0, false)
}

/// A sound solver that stops like this in the games that `fails` picks.
fn failing(stop: Stop, fails: impl Fn(BombTrial) -> bool) -> impl Fn(BombTrial) -> Played {
    move |trial| if fails(trial) { stopped(trial, stop.clone()) } else { played_by(Strategy::Bisect, trial) }
}

#[test]
fn speaks_codingames_protocol() {
    let mut referee = Referee::new(trial((4, 8), (2, 3), (3, 7)));
    assert_eq!(referee.opening(), "4 8\n4\n2 3\nDR\n");
    assert_eq!(referee.hear("3 5"), Some(Hint::Down));
    assert_eq!(referee.hear("3 7"), None);
    assert_eq!(referee.hear("what follows a win"), None);
    referee.stop(Stop::Crash("exit code 1".into()));
    assert_eq!(referee.finish().fault, None);
}

#[test]
fn forgives_the_end_of_a_line_and_no_more() {
    let fault = |line| heard(trial((4, 8), (2, 3), (3, 7)), &[line]).fault;
    for line in ["3 7", "3 7 ", "3 7\r", "3 7 \t\r\n"] {
        assert_eq!(fault(line), None, "{line:?}");
    }
    for line in ["", "3", " 3 7", "3  7", "3\t7", "3,7", "3.0 7.0", "+3 7", "3 7 boom", "- 7", "３ ７"] {
        assert_eq!(fault(line), Some(FailureCause::Unreadable), "{line:?}");
    }
    for line in ["4 7", "3 8", "-1 7", "3 4294967303", "-99999999999999999999 7"] {
        assert_eq!(fault(line), Some(FailureCause::Outside), "{line:?}");
    }
}

#[test]
fn names_the_stray_jump_and_the_gamble() {
    let played = heard(trial((7, 5), (6, 3), (0, 3)), &["3 1", "2 3", "1 3"]);
    assert_eq!(
        played.sentences(),
        [
            "After 3 jumps the searcher is at (1,3), and the bomb is at (0,3).",
            "Jump 1 goes to a window that the hints had ruled out: \
             after L the bomb is in row 3, but you jumped to row 1.",
            "After jump 2, N = 3 could no longer be guaranteed: \
             the hint L there leaves 2 windows, which can take 2 more jumps.",
        ]
    );
    assert_eq!(played.blamed_jump(), Some(1));
}

#[test]
fn the_dialogue_holds_the_line_that_ended_it() {
    let game = trial((4, 8), (2, 3), (3, 7));
    let last = |lines| heard(game, lines).dialogue().pop().unwrap();
    assert_eq!(last(&["3 5", "oops"]), (Hint::Down, Some("oops".into())));
    assert_eq!(last(&["3 5", "3 4294967295"]), (Hint::Down, Some("3 4294967295".into())));
    assert_eq!(last(&["3 5"]), (Hint::Down, None));
}

#[test]
fn passes_sound_strategies_under_any_seed() {
    for (strategy, seed) in [(Strategy::Bisect, 1), (Strategy::Fence, 2), (Strategy::Fence, 3)] {
        let report =
            judge(BombSession::new(Hints::Direction, seed, true), 64, |trial| played_by(strategy, trial));
        assert_eq!(report.verdict(), "Passed: 11,927 of 11,927 games.");
    }
}

#[test]
fn fails_slip_with_its_smallest_game() {
    let report = judge(usual(), 64, |trial| played_by(Strategy::Slip, trial));
    assert!(report.verdict().starts_with("Failed: out of jumps. It wins the official games, but loses "));
    let totals: Vec<usize> = report.groups.iter().map(|group| group.total).collect();
    assert_eq!(totals, [7, 800, 296, 50, 50, 50]);
    assert_eq!(report.failure.unwrap().trial().to_string(), "5×1, from (4,0) to (0,0), N = 3");
}

#[test]
fn shrinks_to_the_edge_of_a_fault() {
    let crash = || Stop::Crash("overflow".into());
    let size = |report: JudgeReport<Played>| report.failure.unwrap().trace.game.size;
    assert_eq!(size(judge(usual(), 64, failing(crash(), |trial| trial.bomb.x > 255))), Size::new(257, 1));
    let is_tall = |trial: BombTrial| trial.game.size.height > 1000 && trial.game.size.width > 1;
    assert_eq!(size(judge(usual(), 64, failing(crash(), is_tall))), Size::new(2, 1001));
}

#[test]
fn the_verdict_does_not_depend_on_how_many_games_run_at_once() {
    for stop in [Stop::Silent, Stop::Ended] {
        let play = failing(stop, |trial| trial.bomb.x % 7 == 6 && trial.bomb.y > 20);
        let [one, three, all] = [1, 3, 64].map(|at_once| judge(usual(), at_once, &play));
        assert!(one.shrunk_from.is_some());
        for other in [three, all] {
            assert_eq!((&one.groups, &one.failure), (&other.groups, &other.failure));
        }
    }
}

#[test]
fn a_solver_that_never_answers_is_waited_for_twice() {
    let mut waits = 0;
    let report = judge(usual(), 64, |trial| {
        waits += 1;
        stopped(trial, Stop::Silent)
    });
    assert_eq!(waits, 2);
    assert_eq!(report.groups[1].summary(), "failed 1, and stopped after 1 of 800: no answer in time");
    assert_eq!(report.groups[2].summary(), "not played");
    assert_eq!(report.failure.unwrap().trace.game.size, Size::new(2, 1));
}

#[test]
fn distance_hints_get_a_share_for_each_building_and_no_shrinking() {
    let report = judge(BombSession::new(Hints::Distance, 0, false), 64, |trial| {
        let bomb = format!("{} {}", trial.bomb.x, trial.bomb.y);
        let is_lost = trial.game.size == Size::new(8000, 8000) && trial.bomb == Point::new(7999, 0);
        heard(trial, &[if is_lost { "0 0" } else { &bomb[..] }; 31])
    });
    assert_eq!(report.verdict(), "Failed: out of jumps. It fails 1 of 400 games.");
    assert_eq!(report.groups[7].name, "8000×8000 in 31 jumps");
    assert_eq!(report.groups[7].summary(), "failed 1 of 50 (2.0%): out of jumps");
    assert_eq!(
        report.failure.unwrap().trial().to_string(),
        "8000×8000, from (3200,2100) to (7999,0), N = 31"
    );
}

#[test]
fn a_solver_that_never_jumps_plays_only_the_first_group() {
    for stop in [Stop::Ended, Stop::Crash("exit code 2".into())] {
        let report = judge(usual(), 64, failing(stop, |_| true));
        assert_eq!(report.groups.iter().map(|group| group.played).sum::<usize>(), 7);
    }
}
