//! Stepping through a recording, with the picture keeping step.

use serde_json::{Value as Json, json};

use super::programs::{ended, halving};
use super::{GAME, on_maze_tab};
use crate::Point;
use crate::app::event::{Event, Stage};
use crate::app::playback::TransportEvent;
use crate::app::solver::job::JobNews;
use crate::app::solver::recording::{RunEndKind, RunNote, SolverTurn};
use crate::app::solver::steps::{PinChange, PinRole, StepMove};
use crate::app::solver::view::Stepping;
use crate::app::solver::{PrintedRoom, SolverEvent};
use crate::app::tests::browser::{Browser, BrowserWindow};

/// Four windows in a row, with the bomb in the first and the searcher in the last.
const ROW: &str = "#bomb?size=4x1&start=3,0&limit=2&bomb=0,0&mode=replay&v=1";
/// Two rooms, one above the other, with the exit below.
const SHAFT: &str = "#maze?first=WWW&second=WWW&v=1";

/// Writes a recording as `www/solver/recorder.js` does. A variable is a JSON number, string or array.
#[derive(Default)]
struct Recorder {
    values: Vec<Json>,
    frames: Vec<Json>,
    steps: Vec<usize>,
    transfers: Vec<Json>,
    turns: Vec<RunNote>,
    skipped: u64,
}

impl Recorder {
    fn store(&mut self, value: &Json) -> usize {
        let row = match value {
            Json::Array(items) => {
                let indices: Vec<_> = items.iter().map(|item| self.store(item)).collect();
                json!({"list": ["list", indices, items.len()]})
            }
            Json::String(text) => json!({"scalar": text}),
            other => json!({"scalar": other.to_string()}),
        };
        self.values.push(row);
        self.values.len() - 1
    }

    /// Each frame is a function, its line and an object of variables. The outermost comes first.
    fn step(&mut self, frames: &[(&str, u32, Json)]) {
        let mut caller = None;
        for (function, line, variables) in frames {
            let variables = variables.as_object().unwrap().iter();
            let fields: Vec<_> =
                variables.map(|(name, value)| (self.store(&json!(name)), self.store(value))).collect();
            self.values.push(json!({"struct": [function, fields]}));
            self.frames.push(json!({"caller": caller, "line": line, "scope": self.values.len() - 1}));
            caller = Some(self.frames.len() - 1);
        }
        self.steps.extend(caller);
    }

    fn read(&mut self, text: &str) {
        self.transfers.push(json!({"step": self.steps.len(), "stream": "input", "text": text}));
    }

    fn print(&mut self, line: &str) {
        let text = format!("{line}\n");
        self.transfers.push(json!({"step": self.steps.len(), "stream": {"output": ""}, "text": text}));
        self.turns.push(RunNote::Turn(SolverTurn { answer: line.into(), ..SolverTurn::default() }));
    }

    fn finish(self, kind: RunEndKind, text: &str, line: Option<u32>) -> Vec<RunNote> {
        let Self { values, frames, steps, transfers, mut turns, skipped } = self;
        let lines = json!({"values": values, "frames": frames, "steps": steps, "transfers": transfers, "skipped": skipped});
        turns.push(RunNote::Lines(lines.to_string()));
        turns.extend(ended(kind, text, line));
        turns
    }
}

/// Plays [`ROW`]. Line 2 reads a hint, line 3 calls `narrow`, whose line 8 wrongly moves the left edge and
/// whose line 9 moves the right one, and line 4 jumps.
fn crossing_bounds() -> Vec<RunNote> {
    let mut recorder = Recorder::default();
    let main = |line, edges: [i32; 2], x: i32| ("main", line, json!({"edges": edges, "x": x, "y": 0}));
    let narrow = |line| ("narrow", line, json!({"hint": "'L'"}));
    recorder.step(&[("main", 1, json!({}))]);
    recorder.read("4 1\n2\n3 0\n");
    let mut edges = [0, 3];
    for x in [3, 2] {
        recorder.step(&[main(2, edges, x)]);
        recorder.read("L\n");
        recorder.step(&[main(3, edges, x)]);
        recorder.step(&[main(3, edges, x), narrow(8)]);
        recorder.step(&[main(3, [x, edges[1]], x), narrow(9)]);
        edges = [x, x - 1];
        recorder.step(&[main(4, edges, x - 1)]);
        recorder.print(&format!("{} 0", x - 1));
    }
    recorder.finish(RunEndKind::Ended, "", None)
}

impl BrowserWindow {
    /// Makes the move that asks for a recording, and answers with `notes`.
    fn record(&mut self, first_move: StepMove, notes: Vec<RunNote>) {
        self.step(first_move);
        let (id, job) = self.take_job().unwrap();
        assert!(job.max_steps.is_some());
        self.answer(id, notes);
    }

    fn step(&mut self, step_move: StepMove) {
        self.solver(SolverEvent::Step(step_move));
    }

    fn pin(&mut self, pins: &[(PinRole, &str)]) {
        for &(role, name) in pins {
            self.solver(SolverEvent::Pin(PinChange::Variable { role, name: Some(name.into()) }));
        }
    }

    /// The table of variables, with each changed part between stars.
    fn variables(&self) -> String {
        let mut table = String::new();
        for frame in self.panel().moment.unwrap().frames {
            table += &format!("{}:", frame.title);
            for variable in frame.variables {
                table += &format!(" {}=", variable.name);
                for span in variable.value {
                    table += &if span.changed { format!("*{}*", span.text) } else { span.text };
                }
            }
            table += "\n";
        }
        table
    }

    /// The jumps on the building, its possible windows, and whether a hint is shown.
    fn building(&self) -> (usize, u64, bool) {
        let (_, snapshot) = self.app.bomb.board(Stage::Bomb).search().unwrap();
        (snapshot.jumps, snapshot.known.count(), snapshot.hint.is_some())
    }
}

#[test]
fn a_verdict_records_nothing_and_the_first_step_does() {
    let mut window = Browser::default().open(GAME);
    window.press("Run");
    assert_eq!(window.panel().stepping, Stepping::Unavailable);
    while let Some((id, job)) = window.take_job() {
        assert_eq!(job.max_steps, None);
        window.answer(id, job.tasks.iter().flat_map(halving).collect());
    }
    window.step(StepMove::NextLine);
    assert_eq!(window.panel().activity.unwrap().label, "Recording its lines…");
    window.tell(JobNews::BuildFailed { message: "SyntaxError".into(), line: None, log: None });
    assert!(window.verdict().starts_with("Failed: the code cannot run"));
    assert_eq!(window.panel().stepping, Stepping::Ready);
}

#[test]
fn each_line_shows_all_frames_and_what_has_changed() {
    let mut window = Browser::default().open(ROW);
    window.record(StepMove::NextLine, crossing_bounds());
    assert_eq!(window.panel().marks.current, Some(1));
    window.step(StepMove::ToLine(8));
    window.step(StepMove::NextLine);
    assert_eq!(
        window.variables(),
        "narrow(), at line 9: hint='L'\nmain(), at line 3: x=3 y=0 edges=[*3*, 3]\n"
    );
    let marks = window.panel().marks;
    assert_eq!((marks.previous, marks.current, marks.focus), (Some(8), Some(9), Some(9)));
    window.step(StepMove::PreviousLine);
    assert_eq!(window.panel().moment.unwrap().title, "Before line 8");
    window.step(StepMove::ToLine(1));
    assert_eq!(window.panel().moment.unwrap().notes, ["Line 1 does not run again after this."]);
    window.send(Event::Transport(TransportEvent::Seek(1)));
    assert_eq!((window.panel().marks.current, window.view().transport.length), (Some(2), 11));
    assert_eq!(window.take_job(), None);
}

#[test]
fn the_building_knows_only_the_hints_that_have_been_read() {
    let mut window = Browser::default().open(ROW);
    window.record(StepMove::ToLine(2), crossing_bounds());
    let (_, windows_at_first, shows_hint) = window.building();
    assert!(windows_at_first >= 3 && !shows_hint);
    window.step(StepMove::NextLine);
    assert_eq!(window.building(), (0, 3, true));
    window.step(StepMove::NextOutput);
    assert_eq!((window.panel().marks.current, window.building().0, window.building().2), (Some(2), 1, false));
    window.step(StepMove::NextLine);
    assert_eq!(window.building(), (1, 2, true));
    window.step(StepMove::NextOutput);
    assert_eq!(window.building().0, 2);
    assert!(window.fragment().contains("jumps=2,0_1,0"));
}

#[test]
fn pinned_edges_are_seen_to_cross_and_outlast_an_edit() {
    let mut window = Browser::default().open(ROW);
    window.record(StepMove::ToLine(9), crossing_bounds());
    window.pin(&[
        (PinRole::Left, "edges[0]"),
        (PinRole::Right, "edges[1]"),
        (PinRole::Top, "y"),
        (PinRole::Bottom, "y"),
    ]);
    let findings = |window: &BrowserWindow| window.panel().moment.unwrap().pins.unwrap().findings;
    assert!(findings(&window).is_empty());
    window.step(StepMove::NextLine);
    assert_eq!(findings(&window), ["The left edge has passed the right one."]);

    window.write_code("edited");
    assert_eq!(
        (window.panel().stepping, window.app.solver.pins_on_building().edges),
        (Stepping::Ready, None)
    );
    window.record(StepMove::ToLine(4), crossing_bounds());
    let edges = window.app.solver.pins_on_building().edges.unwrap();
    assert_eq!((edges.left, edges.right), (3, 2));
}

#[test]
fn a_crash_or_a_hang_opens_at_its_last_line_and_a_cut_recording_says_so() {
    for (kind, text, title) in [
        (RunEndKind::Crash, "KeyError", "It crashed on line 6"),
        (RunEndKind::Late, "", "The time ran out on line 6"),
    ] {
        let mut recorder = Recorder { skipped: 123_456, ..Recorder::default() };
        recorder.step(&[("", 5, json!({"grid": [[0, 0], [0, 0]]}))]);
        recorder.step(&[("", 6, json!({"grid": [[0, 0], [7, 0]]}))]);
        let mut window = Browser::default().open(ROW);
        window.record(StepMove::NextLine, recorder.finish(kind, text, Some(6)));
        let moment = window.panel().moment.unwrap();
        assert_eq!((moment.title.as_str(), window.panel().marks.error.unwrap().line), (title, 6));
        assert!(moment.notes[0].contains("10,000 lines") && moment.notes[0].contains("123,456 lines"));
        assert_eq!(window.variables(), ": grid=[[0, 0],\n [7, 0]]\n");
        window.step(StepMove::PreviousLine);
        assert_eq!(
            (window.variables().as_str(), window.panel().marks.error),
            (": grid=[[0, 0],\n [*7*, 0]]\n", None)
        );
    }
}

#[test]
fn printed_rooms_appear_as_they_are_printed_and_a_pinned_walker_leaves_the_maze() {
    let mut recorder = Recorder::default();
    for (y, printed) in ["Case #1:", "3", "1", "3"].into_iter().enumerate() {
        recorder.step(&[("", 1, json!({"x": 0, "y": y}))]);
        recorder.print(printed);
    }
    let mut window = on_maze_tab(&Browser::default());
    window.paste(SHAFT, None);
    window.record(StepMove::NextOutput, recorder.finish(RunEndKind::Ended, "", None));
    window.pin(&[(PinRole::X, "x"), (PinRole::Y, "y")]);
    let picture = |window: &BrowserWindow| {
        let comparison = window.app.solver.maze_comparison(window.app.screen()).unwrap();
        (comparison.printed_title(), comparison.rows, comparison.pins.position)
    };
    assert_eq!(picture(&window), ("Printed: no room yet".into(), vec![], Some(Point::new(0, 1))));
    assert_eq!(window.panel().moment.unwrap().streams[0].text, "1\nWWW WWW");
    window.step(StepMove::NextOutput);
    assert_eq!(picture(&window).1, [[PrintedRoom::Digit(3)]]);
    assert_eq!(
        window.panel().moment.unwrap().pins.unwrap().findings,
        ["The position is outside the maze, if your code calls the first room (0,0)."]
    );
    window.send(Event::Transport(TransportEvent::Seek(99)));
    assert_eq!(picture(&window).0, "Printed: 1×3, wrong size");
    window.solver(SolverEvent::StopStepping);
    assert_eq!(window.panel().comparison, None);
}
