//! What comes of pressing Run.

use super::programs::{PRINTING_LINE, ended, halving, rebuilding, slip, walling_corridors};
use super::{C, GAME, PYTHON, on_maze_tab};
use crate::Size;
use crate::app::Event;
use crate::app::bomb::{BombEvent, Field};
use crate::app::maze::MazeEvent;
use crate::app::playback::TransportEvent;
use crate::app::solver::SolverEvent;
use crate::app::solver::job::{JobNews, SolverTask};
use crate::app::solver::recording::{Gap, GapKind, RunEndKind, RunNote, SolverTurn};
use crate::app::tests::browser::Browser;
use crate::app::widgets::Tone;
use crate::bomb::Hints;
use crate::link::BombLink;
use crate::maze::{Algorithm, Maze};

#[test]
fn a_right_solver_passes_and_then_plays_the_game_on_screen() {
    let mut window = Browser::default().open(GAME);
    assert_eq!(window.take_job(), None);
    window.run("Run", halving);
    assert_eq!(window.verdict(), "Passed: 1,253 of 1,253 games.");
    assert!(window.panel().notes.is_empty());
    assert!(window.fragment().contains("size=25x33") && window.fragment().contains("24,2&v=1"));
    assert_eq!(window.bomb_view().cards[0].log[0].debug, "heard UR");
}

#[test]
fn a_failure_blames_no_line() {
    let mut window = Browser::default().open(GAME);
    window.run("Run", slip);
    let panel = window.panel();
    assert!(panel.status.text.starts_with("Failed: out of jumps."));
    assert!(panel.notes[0].starts_with("CodinGame would probably"));
    assert_eq!((panel.marks.error, panel.marks.focus), (None, Some(PRINTING_LINE)));
}

#[test]
fn stepping_shows_each_jumps_line_and_debug_output() {
    let mut window = Browser::default().open(GAME);
    window.run("Run this game", halving);
    window.send(Event::Transport(TransportEvent::Seek(1)));
    let moment = window.panel().moment.unwrap();
    assert_eq!((&moment.title[..], window.panel().marks.current), ("Jump 2, from line 20", Some(20)));
    assert_eq!(moment.streams[0].text, "heard UR");
}

#[test]
fn a_verdict_belongs_to_its_code() {
    let mut window = Browser::default().open(GAME);
    window.write_code("right");
    window.run("Run", halving);
    let passed = window.panel();
    window.write_code("right?");
    let changed = window.panel();
    assert_eq!((&changed.status.text[..], changed.groups.len(), changed.marks.current), ("", 0, None));
    assert!(changed.moment.unwrap().title.contains("holds other code"));
    window.write_code("right");
    assert_eq!(window.panel(), passed);
    window.bomb(BombEvent::SetHints(Hints::Distance));
    window.write_code("right");
    assert_eq!(window.verdict(), "");
}

#[test]
fn code_that_is_changed_during_a_run_does_not_get_its_verdict() {
    let mut window = Browser::default().open(GAME);
    window.write_code("if {");
    window.press("Run");
    window.write_code("if (a) {}");
    window.tell(JobNews::BuildFailed { message: "SyntaxError".into(), line: Some(1), log: None });
    assert_eq!((window.verdict(), window.panel().marks.error), (String::new(), None));
}

#[test]
fn a_heat_map_is_of_the_building_and_the_code_on_screen() {
    let mut window = Browser::default().open(GAME);
    window.run("Run", slip);
    assert_eq!(window.bomb_view().fields[..2], ["2", "1"]);
    window.run("Heat map", slip);
    assert_eq!(window.bomb_view().fields[..2], ["2", "1"]);
    window.run("Back to 25×33", slip);
    window.run("Heat map", halving);
    assert!(window.bomb_view().cards[0].status.text.contains("824 bombs"));
    window.write_code("other");
    assert_eq!(window.bomb_view().cards[0].bars, []);
}

#[test]
fn the_users_own_game_comes_back_after_any_number_of_tries() {
    let mut window = Browser::default().open(GAME);
    window.run("Run", slip);
    window.write_code("if {");
    window.press("Run");
    window.tell(JobNews::BuildFailed { message: "SyntaxError".into(), line: None, log: None });
    window.write_code("mended");
    window.run("Run this game", halving);
    window.run("Run", slip);
    window.reload();
    window.run("Run", halving);
    assert_eq!(window.bomb_view().fields, ["25", "33", "49", "2", "29", "24", "2"]);
    assert_eq!(window.panel().offers, []);
}

#[test]
fn a_click_plays_only_code_that_run_was_pressed_for() {
    let mut window = Browser::default().open(GAME);
    let mut plays_after = |act: &dyn Fn(&mut super::BrowserWindow), x| {
        act(&mut window);
        window.bomb(BombEvent::HideBomb(crate::Point::new(x, 0)));
        window.take_job().is_some()
    };
    assert!(!plays_after(&|_| {}, 1));
    assert!(plays_after(&|window| window.run("Run this game", halving), 2));
    assert!(!plays_after(&|window| window.reload(), 3));
    assert!(plays_after(&|window| window.run("Run this game", halving), 4));
    assert!(!plays_after(&|window| window.write_code("other"), 5));
}

#[test]
fn a_replay_from_elsewhere_shows_no_code() {
    let mut window = Browser::default().open(GAME);
    window.run("Run", slip);
    assert!(!window.panel().is_foreign_replay);
    let mut stranger = Browser::default().open(window.fragment());
    let panel = stranger.panel();
    assert_eq!((panel.is_foreign_replay, panel.moment, panel.marks.current), (true, None, None));
    stranger.solver(SolverEvent::OpenEditor);
    assert!(!stranger.panel().is_foreign_replay && !stranger.fragment().contains("jumps="));
}

/// [`halving`], but for the runs of these numbers, in which `spoil` changes each note.
fn halving_but(
    runs: std::ops::Range<usize>,
    spoil: fn(&mut RunNote),
) -> impl FnMut(&SolverTask) -> Vec<RunNote> {
    let mut count = 0..;
    move |task| {
        let mut notes = halving(task);
        if runs.contains(&count.next().unwrap()) {
            notes.iter_mut().for_each(spoil);
        }
        notes
    }
}

#[test]
fn a_failure_or_a_slow_jump_counts_only_if_it_comes_back() {
    let slow = |note: &mut RunNote| {
        if let RunNote::Turn(turn) = note {
            turn.ms = 151.0;
        }
    };
    let mut window = Browser::default().open(GAME);
    window.run("Run", halving_but(0..1, slow));
    assert!(window.panel().notes.is_empty());
    window.run("Run", halving_but(0..2, slow));
    assert!(window.panel().notes[0].starts_with("Warning: CodinGame allows 150 ms for a jump, but"));
    window.run(
        "Run",
        halving_but(0..1, |note| {
            if let RunNote::Turn(turn) = note {
                turn.answer.clear();
            }
        }),
    );
    assert_eq!(
        window.verdict(),
        "Passed: 1,253 of 1,253 games. 1 game was lost once, but won when it was played again."
    );
}

#[test]
fn a_hang_is_blamed_on_the_game_that_hung() {
    let mut window = Browser::default().open(GAME);
    window.press("Run");
    while let Some((id, job)) = window.take_job() {
        let wins = job.tasks.iter().take_while(|task| !task.input.contains("size=9999x9999")).count();
        let has_hung = wins < job.tasks.len();
        // A worker that is ended takes the notes that it held with it.
        let heard = if has_hung && !job.is_live { 0 } else { wins };
        let notes = job.tasks[..heard].iter().flat_map(halving).collect();
        window.solver(SolverEvent::News { job: id, news: JobNews::Ran { notes, has_hung } });
    }
    assert!(window.verdict().starts_with("Failed: no answer in time."));
    assert_eq!(window.panel().groups[0].summary, "failed 1 of 7 (14.3%): no answer in time");
    assert!(window.fragment().contains("size=9999x9999"));
}

#[test]
fn a_crash_is_marked_on_its_line_and_keeps_both_ends_of_its_debug_output() {
    let mut window = Browser::default().open(GAME);
    let debug = (0..100).map(|line| RunNote::Debug(format!("line {line}\n")));
    window.run("Run", |_| debug.clone().chain(ended(RunEndKind::Crash, "KeyError: 'UR'", Some(7))).collect());
    assert!(window.verdict().contains("crashed before jump 1: KeyError: 'UR' (line 7)."));
    assert_eq!(window.panel().marks.error.unwrap().line, 7);
    let shown = window.bomb_view().cards.remove(0).log.remove(0).debug;
    assert!(
        shown.starts_with("line 0\n") && shown.contains("line 9\n…\nline 80") && shown.ends_with("line 99")
    );
}

#[test]
fn the_verdict_says_which_game_it_explains() {
    let mut window = Browser::default().open("#bomb?size=9x1&start=8,0&limit=4&bomb=0,0&mode=replay&v=1");
    window.run("Run", slip);
    assert!(window.verdict().contains("games.\nAfter 2 jumps"));
    window.press("Back to 9×1");
    assert!(window.verdict().contains("\nIn the smallest game that it loses: After 2 jumps"));
    window.run("Run this game", slip);
    assert!(window.verdict().contains("\nIn the game on screen: After 4 jumps"));
}

#[test]
fn a_solver_for_the_other_hints_is_offered_them() {
    let mut window = Browser::default().open(&GAME.replace("25x33", "26x33"));
    window.write_code("if (hint == 'WARMER') {}");
    window.run("Run", |_| ended(RunEndKind::Ended, "", None).into());
    window.press("It seems to want distance hints: switch");
    assert_eq!(
        (window.panel().hints, &window.panel().code[..]),
        (Some(Hints::Distance), "if (hint == 'WARMER') {}")
    );
    assert_eq!(window.bomb_view().fields[..2], ["26", "33"]);
    window.run("Run", halving);
    assert_eq!(window.panel().groups[0].name, "observed games");
    assert!(window.verdict().contains("could tell nothing"));
}

#[test]
fn a_build_error_is_on_a_line_of_the_code_and_what_is_lacking_names_the_terminal() {
    let mut window = on_maze_tab(&Browser::default());
    window.solver(SolverEvent::SetLanguage(PYTHON));
    window.write_code("import numpy\nprint((\n\n");
    window.press("Run");
    window.tell(JobNews::BuildFailed { message: "SyntaxError".into(), line: Some(4), log: None });
    assert_eq!(window.verdict(), "Failed: the code cannot run.\nSyntaxError (line 2).");
    window.press("Run");
    window
        .tell(JobNews::CannotRun { gap: Gap { kind: GapKind::Module, name: "numpy".into(), line: Some(1) } });
    assert!(window.verdict().contains("NumPy") && window.verdict().ends_with("reckon judge maze solver.py"));
}

#[test]
fn a_download_is_announced_and_can_be_cancelled_and_tried_again() {
    let mut window = Browser::default().open(GAME);
    window.solver(SolverEvent::Bundles(vec![("python".into(), 7e6)]));
    window.solver(SolverEvent::SetLanguage(PYTHON));
    assert!(window.panel().download.contains("7.0 MB"));
    window.press("Run");
    let (job, _) = window.take_job().unwrap();
    window.solver(SolverEvent::News { job, news: JobNews::Downloading { done: 3.5e6, total: 7e6 } });
    let activity = window.panel().activity.unwrap();
    assert_eq!((activity.progress, activity.stop), (Some(0.5), "Cancel"));
    window.solver(SolverEvent::Stop);
    window.solver(SolverEvent::News { job, news: JobNews::Running });
    assert_eq!((window.panel().activity, &window.verdict()[..]), (None, "Stopped."));
    window.press("Run");
    window.tell(JobNews::DownloadFailed { cause: "404".into() });
    assert!(window.verdict().ends_with("Press Run to try again."));
    window.run("Run", halving);
    assert!(window.verdict().starts_with("Passed"));
    window.solver(SolverEvent::SetLanguage(C));
    window.press("Run");
    assert!(
        window.verdict().starts_with("Cannot run here.\nThis single file has no C,")
            && window.take_job().is_none()
    );
}

#[test]
fn the_smallest_wrong_maze_is_marked_until_the_solver_is_right() {
    let mut window = on_maze_tab(&Browser::default());
    window.run("Run", walling_corridors);
    assert!(window.verdict().starts_with("Failed: wrong answer."));
    assert!(window.panel().log.contains("It read\n1\nW") && window.panel().log.ends_with("\ndone with 1"));
    let drawn = window.app.maze.drawn();
    assert!(drawn.maze.size.area() <= 2 && drawn.maze.to_hex().contains('c') && !drawn.answer.is_empty());
    window.run("Run", rebuilding);
    assert_eq!(window.verdict(), "Passed: 1,279 of 1,279 cases.");
    assert!(window.app.maze.drawn().answer.is_empty());
}

#[test]
fn the_users_own_maze_has_a_way_back_and_the_verdict_says_which_maze_it_means() {
    let mut window = on_maze_tab(&Browser::default());
    window.paste("#maze?size=11x7&algorithm=wilson&seed=3&v=1", None);
    let own = window.fragment().to_owned();
    for _ in 0..2 {
        window.run("Run", walling_corridors);
        window.reload();
    }
    let wrong = window.fragment().to_owned();
    assert!(window.verdict().contains("cases.\nRoom (") && window.panel().comparison.is_some());
    window.press("Back to your 11×7 maze");
    assert_eq!((window.fragment(), window.panel().comparison), (&own[..], None));
    assert!(window.verdict().contains("not the one on screen): Room ("));
    window.press("Show that maze");
    assert_eq!((window.fragment(), window.offers()), (&wrong[..], vec!["Back to your 11×7 maze".to_owned()]));
    window.send(Event::Undo);
    assert!(window.verdict().contains("not the one on screen"));
    window.send(Event::Redo);
    window.write_code("mended");
    assert!(window.panel().comparison.unwrap().contains("before your edit"));
    window.run("Run", rebuilding);
    assert_eq!((window.fragment(), window.offers()), (&own[..], vec![]));
}

#[test]
fn an_answer_of_the_wrong_size_is_shown_as_that() {
    let mut window = on_maze_tab(&Browser::default());
    window.paste("#maze?first=WW&second=WW&v=1", None);
    let output = RunNote::Output { name: String::new(), text: "Case #1:\n3\n1\n".into(), appends: true };
    window.run("Run this maze", |_| {
        [output.clone()].into_iter().chain(ended(RunEndKind::Ended, "", None)).collect()
    });
    assert_eq!(window.panel().comparison.unwrap(), "The right maze, 1×1. Printed: 1×2, wrong size.");
}

#[test]
fn a_verdict_on_a_maze_or_a_file_belongs_to_it_and_leaves_the_file_open() {
    let [there, back] =
        Maze::generate(Size::new(200, 200), Algorithm::Wilson, 1).unwrap().to_walks().unwrap();
    let mut window = on_maze_tab(&Browser::default());
    window.open_file("two.in", format!("2\nWW WW\n{there} {back}\n").as_bytes());
    window.run("Run this maze", walling_corridors);
    assert_eq!(window.verdict(), "Passed: 1 of 1 case.");
    window.send(Event::Maze(MazeEvent::ChooseCase(1)));
    assert_eq!(window.verdict(), "");
    for (button, verdict) in
        [("Run this maze", "wrong answer.\n"), ("Run this file", "It fails 1 of 2 cases.")]
    {
        window.run(button, walling_corridors);
        assert!(window.verdict().contains(verdict), "{}", window.verdict());
        assert_eq!(
            (window.app.maze.case_index(), !window.app.maze.drawn().answer.is_empty()),
            (Some(1), true)
        );
    }
    window.run("Run this file", rebuilding);
    assert_eq!(window.verdict(), "Passed: 2 of 2 cases.");
    assert_eq!((window.app.maze.case_index(), !window.app.maze.drawn().answer.is_empty()), (Some(1), false));
}

#[test]
fn a_file_with_a_bad_case_is_not_blamed_on_the_solver() {
    let mut window = on_maze_tab(&Browser::default());
    window.open_file("two.in", b"2\nWW WW\nWW WXW\n");
    window.run("Run this file", |_| unreachable!());
    assert!(window.verdict().starts_with("The solver was not run, since the input is at fault."));
}

#[test]
fn a_gap_that_shows_after_lost_games_is_no_failure() {
    let mut window = Browser::default().open(GAME);
    window.solver(SolverEvent::SetLanguage(C));
    window.press("Run");
    for _ in 0..12 {
        let (id, job) = window.take_job().unwrap();
        window.answer(id, job.tasks.iter().flat_map(slip).collect());
    }
    assert!(window.panel().groups.iter().any(|group| group.passed == Some(false)));
    window.tell(JobNews::CannotRun {
        gap: Gap { kind: GapKind::NarrowLong, name: String::new(), line: Some(9) },
    });
    window.reload();
    let panel = window.panel();
    assert!(panel.status.text.starts_with("Cannot run here.\nThe code on line 9 overflows a long"));
    assert!(panel.status.text.ends_with("In a terminal: reckon judge bomb solver.c"));
    assert_eq!((panel.status.tone, panel.groups, panel.notes), (Tone::Hint, vec![], vec![]));
}

#[test]
fn a_compile_error_in_c_names_both_compilers() {
    let mut window = Browser::default().open(GAME);
    window.solver(SolverEvent::SetLanguage(C));
    window.press("Run");
    window.tell(JobNews::BuildFailed { message: "expected ';'".into(), line: Some(3), log: None });
    assert!(window.verdict().contains("(line 3).\nThe page compiles with Clang, where CodinGame has gcc."));
}

#[test]
fn a_pass_shows_the_kind_and_the_line_of_a_fault_once() {
    let fault = serde_json::from_str(r#"{"kind": "overflow", "line": 12, "isFatal": false}"#).unwrap();
    let overflowing = |task: &SolverTask| [RunNote::Fault(fault)].into_iter().chain(halving(task)).collect();
    for (button, start) in [("Run this game", "Warning"), ("Run", "Passed: 1,253 of 1,253 games.\nWarning")] {
        let mut window = Browser::default().open(GAME);
        window.run(button, overflowing);
        assert!(window.verdict().starts_with(start), "{}", window.verdict());
        assert_eq!(window.verdict().matches("overflowed an integer on line 12").count(), 1);
    }
}

#[test]
fn typing_the_bombs_place_plays_it_as_a_click_does() {
    let mut window = Browser::default().open(GAME);
    window.run("Run this game", halving);
    window.bomb(BombEvent::Type(Field::BombX, "7".into()));
    assert!(window.take_job().unwrap().1.tasks[0].input.contains("bomb=7,2"));
}

#[test]
fn the_link_of_a_game_that_was_lost_before_its_first_jump_shows_the_loss_and_its_cause() {
    for (kind, cause) in
        [(RunEndKind::Crash, "crashed"), (RunEndKind::Ended, "ended"), (RunEndKind::Late, "no answer")]
    {
        let mut window = Browser::default().open(GAME);
        window.run("Run this game", |_| ended(kind, "", None).into());
        let mut stranger = Browser::default().open(window.fragment());
        let card = stranger.bomb_view().cards.remove(0);
        assert!(card.score.starts_with("Lost") && card.status.text.contains(cause), "{card:?}");
        stranger.solver(SolverEvent::OpenEditor);
        assert!(stranger.fragment().ends_with("bomb=24,2&v=1"));
    }
}

/// Answers every hint with the window that it started in.
fn standing_still(task: &SolverTask) -> Vec<RunNote> {
    let game = BombLink::read(&task.input).unwrap().game;
    let turn = SolverTurn { answer: format!("{} {}", game.start.x, game.start.y), ..SolverTurn::default() };
    let turns = std::iter::repeat_n(RunNote::Turn(turn), game.limit as usize);
    turns.chain(ended(RunEndKind::Ended, "", None)).collect()
}

#[test]
fn a_mistake_of_design_is_named_and_each_jump_with_distance_hints_shows_its_split() {
    let mut window = Browser::default().open(&GAME.replace("&mode", "&hints=distance&mode"));
    window.run("Run", standing_still);
    window.reload();
    let panel = window.panel();
    assert!(panel.diagnoses[0].lesson.starts_with('#'));
    assert!(panel.splits[0].starts_with("Jump 1"), "{:?}", panel.splits);
    window.write_code("other");
    assert_eq!((window.panel().diagnoses, window.panel().splits), (vec![], vec![]));
}
