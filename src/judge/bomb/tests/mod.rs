mod halving;
mod mirroring;

use std::time::Duration;

use super::*;
use crate::bomb::{Game, Hint, Hints, Strategy, Trace};
use crate::judge::{Attempt, Conditions, FailureCause, JudgeReport, Stop, Suite};
use crate::test_data::shared;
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
        let attempts: Vec<Played> = batch.into_iter().take(at_once).map(&mut play).collect();
        attempts.into_iter().all(|attempt| session.record(attempt));
    }
}

fn usual() -> BombSession {
    BombSession::new(Hints::Direction, 0, Suite::Usual)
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
        let report = judge(BombSession::new(Hints::Direction, seed, Suite::Thorough), 64, |trial| {
            played_by(strategy, trial)
        });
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
fn a_solver_that_never_answers_is_waited_for_in_two_games() {
    let mut waits = 0;
    let report = judge(usual(), 64, |trial| {
        waits += 1;
        stopped(trial, Stop::Silent)
    });
    // The first hang is played again.
    assert_eq!(waits, 2 + 1);
    assert_eq!(report.groups[1].summary(), "failed 1, and stopped after 1 of 800: no answer in time");
    assert_eq!(report.groups[2].summary(), "not played");
    assert_eq!(report.failure.unwrap().trace.game.size, Size::new(2, 1));
}

#[test]
fn distance_hints_get_a_share_for_each_building_and_no_shrinking() {
    let report = judge(BombSession::new(Hints::Distance, 0, Suite::Usual), 64, |trial| {
        let bomb = format!("{} {}", trial.bomb.x, trial.bomb.y);
        let is_lost = trial.game.size == Size::new(8000, 8000) && trial.bomb == Point::new(7999, 0);
        heard(trial, &[if is_lost { "0 0" } else { &bomb[..] }; 31])
    });
    assert_eq!(
        report.verdict(),
        "Failed: out of jumps. It wins the observed games, but loses 1 of 649 others."
    );
    assert_eq!(report.groups[8].name, "8000×8000 in 31 jumps");
    assert_eq!(report.groups[8].summary(), "failed 1 of 50 (2.0%): out of jumps");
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

#[test]
fn the_headline_names_the_commonest_cause_and_shrinking_keeps_to_it() {
    // Its one crash is in the smallest game, and any smaller one of the games that it ends is a crash too.
    let report = judge(usual(), 64, |trial| match trial.game.size {
        Size { width: 2, height: 1 } if trial.bomb.x == 0 => {
            stopped(trial, Stop::Crash("exit code 1".into()))
        }
        Size { width: 4, height: 4 } => stopped(trial, Stop::Ended),
        _ => played_by(Strategy::Bisect, trial),
    });
    assert_eq!(
        report.verdict(),
        "Failed: ended early. It wins the official games, but loses 241 of 1,246 others. \
         By cause: ended early (240), crash (1)."
    );
    assert_eq!(report.notes(), ["CodinGame would probably accept it: it wins all 7 official games."]);
    assert_eq!(report.failure.unwrap().trace.game.size, Size::new(4, 4));

    // This one crashes only in games that no group holds.
    let report = judge(usual(), 64, |trial| match trial.game.size.width {
        9999 => stopped(trial, Stop::Ended),
        5000..=9998 if trial.game.size.height == 1 && trial.game.start.x == 54 => {
            stopped(trial, Stop::Crash("exit code 1".into()))
        }
        _ => played_by(Strategy::Bisect, trial),
    });
    assert_eq!(report.verdict(), "Failed: ended early. It fails 1 of 1,253 games.");
    assert_eq!(report.notes(), ["CodinGame would probably refuse it: it loses 1 of the 7 official games."]);
}

#[test]
fn the_slowest_jump_leaves_out_the_start_and_warns_past_the_limit() {
    let report = |milliseconds: [u64; 3]| {
        judge(BombSession::only(trial((7, 1), (0, 0), (6, 0))), 1, |trial| {
            let mut referee = Referee::new(trial);
            for (line, time) in ["3 0", "5 0", "6 0"].into_iter().zip(milliseconds) {
                referee.hear_after(line, Duration::from_millis(time));
            }
            referee.hear_after("after the win", Duration::from_secs(9));
            referee.finish()
        })
    };
    let fast = report([5000, 150, 20]);
    assert_eq!(
        fast.timing().unwrap(),
        "Its slowest jump took 150 ms, which is near CodinGame's limit of 150 ms."
    );
    assert_eq!(report([5000, 75, 20]).timing(), None);
    assert!(fast.notes().is_empty());
    assert_eq!(
        report([0, 20, 151]).notes(),
        [
            "Warning: CodinGame allows 150 ms for a jump, but jump 3 took 151 ms in 7×1, from (0,0) to (6,0), N = 3."
        ]
    );
}

#[test]
fn a_failure_counts_only_if_it_comes_back() {
    let crash = || Stop::Crash("exit code 1".into());
    let game = trial((7, 1), (0, 0), (6, 0));
    let mut session = BombSession::only(game);
    assert!(!session.record_run(stopped(game, crash()), Conditions::Parallel));
    assert!(session.wants_replay() && session.report().failure.is_none());
    assert_eq!(session.next_batch(), [game]);
    session.record(played_by(Strategy::Bisect, game));
    assert_eq!(
        session.report().verdict(),
        "Passed: 1 of 1 game. 1 game was lost once, but won when it was played again."
    );
    assert!(session.report().notes()[0].contains("disturb each other"));

    let mut session = BombSession::only(game);
    session.record(stopped(game, crash()));
    session.record(stopped(game, crash()));
    assert_eq!(session.report().verdict(), "Failed: crash.");
}

#[test]
fn once_two_runs_have_differed_every_failure_is_played_again() {
    // It loses each game at the first try, and wins it at the second.
    let mut last = None;
    let report = judge(BombSession::new(Hints::Direction, 0, Suite::Quick), 1, |trial| {
        let is_replay = last.replace(trial) == Some(trial);
        if is_replay { played_by(Strategy::Bisect, trial) } else { stopped(trial, Stop::Ended) }
    });
    assert_eq!((report.cause(), report.unrepeated.len()), (None, 55));
}

#[test]
fn points_at_the_first_jump_that_could_tell_nothing() {
    let game = Game::new(Size::new(9, 1), Point::new(0, 0), Hints::Distance).unwrap().with_limit(5).unwrap();
    let played = |lines| heard(BombTrial { game, bomb: Point::new(7, 0) }, lines);
    // After the first jump, windows 5 to 7 are left.
    let wandering = played(&["8 0", "1 0", "2 0", "2 0", "2 0"]);
    assert_eq!(
        wandering.sentences()[1..3],
        [
            "Jump 2 could tell nothing: from (8,0) to (1,0), all 3 windows that were still possible give COLDER.",
            "Jump 4 could tell nothing: it stands still at (2,0), so the hint must be SAME.",
        ]
    );
    assert_eq!(wandering.blamed_jump(), Some(2));
    // Each of these rules out a window, if only its own.
    assert_eq!(played(&["1 0", "2 0", "3 0", "4 0", "5 0"]).blamed_jump(), None);
}

#[test]
fn notices_a_solver_for_the_other_hints() {
    for (given, strategy) in [(Hints::Direction, Strategy::Axis), (Hints::Distance, Strategy::Bisect)] {
        let report = judge(BombSession::new(given, 0, Suite::Quick), 64, |trial| {
            if trial.game.hints == given { heard(trial, &["0 0"; 80]) } else { played_by(strategy, trial) }
        });
        assert_eq!(report.wanted_hints(""), Some(strategy.hints()));
    }
    let hopeless = judge(usual(), 64, failing(Stop::Ended, |_| true));
    assert_eq!(hopeless.wanted_hints("if hint == 'U':"), None);
    assert_eq!(hopeless.wanted_hints("if hint == 'WARMER':"), Some(Hints::Distance));
    let near_miss = judge(usual(), 64, |trial| played_by(Strategy::Slip, trial));
    assert_eq!(near_miss.wanted_hints("// No WARMER here."), None);
}

/// The games that a solver is given if it wins them all.
fn games_of(hints: Hints, suite: Suite) -> Vec<BombTrial> {
    let mut games = Vec::new();
    judge(BombSession::new(hints, 0, suite), 64, |trial| {
        games.push(trial);
        heard(trial, &[&format!("{} {}", trial.bomb.x, trial.bomb.y)])
    });
    games
}

#[test]
fn distance_games_begin_with_the_observed_ones_and_surround_each_corner() {
    let games = games_of(Hints::Distance, Suite::Usual);
    let has =
        |x, y| games.iter().any(|trial| trial.game.size.width == 8000 && trial.bomb == Point::new(x, y));
    for away in 1..=3 {
        for (x, near_x) in [(0, away), (7999, 7999 - away)] {
            for (y, near_y) in [(0, away), (7999, 7999 - away)] {
                assert!(has(near_x, y) && has(x, near_y) && has(near_x, near_y));
            }
        }
    }
    assert!(games.iter().all(|trial| trial.game.check_bomb(trial.bomb).is_ok()));

    let Some(path) = shared("data/shadows/episode2-bombs.tsv") else { return };
    let published = std::fs::read_to_string(path).unwrap();
    let bombs: Vec<_> = published.lines().skip(1).map(|line| line.split_once('\t').unwrap().1).collect();
    assert_eq!(
        games[..8].iter().map(|trial| format!("{}\t{}", trial.bomb.x, trial.bomb.y)).collect::<Vec<_>>(),
        bombs
    );
}
