//! Solvers, as the notes that a worker would send of them.

use crate::app::solver::job::SolverTask;
use crate::app::solver::recording::{RunEnd, RunEndKind, RunNote, SolverTurn};
use crate::judge::bomb::{BombTrial, Referee};
use crate::link::BombLink;
use crate::maze::Maze;

pub const PRINTING_LINE: u32 = 20;

pub fn ended(kind: RunEndKind, text: &str, line: Option<u32>) -> [RunNote; 2] {
    [RunNote::End(RunEnd { kind, text: text.into(), line }), RunNote::Done]
}

pub fn halving(task: &SolverTask) -> Vec<RunNote> {
    play(task, 1)
}

/// After `L`, it forgets to rule out the column that it stands in.
pub fn slip(task: &SolverTask) -> Vec<RunNote> {
    play(task, 0)
}

fn play(task: &SolverTask, past_left: i32) -> Vec<RunNote> {
    let BombLink { game, bomb, .. } = BombLink::read(&task.input).unwrap();
    let mut referee = Referee::new(BombTrial { game, bomb: bomb.unwrap() });
    let (mut at, mut low) = ([game.start.x, game.start.y], [0, 0]);
    let mut high = [game.size.width, game.size.height].map(|side| side as i32 - 1);
    let mut notes = Vec::new();
    let mut next = referee.opening().lines().last().map(String::from);
    while let Some(hint) = next {
        for (axis, [less, more]) in [['L', 'R'], ['U', 'D']].into_iter().enumerate() {
            if hint.contains(less) {
                high[axis] = at[axis] - [past_left, 1][axis];
            } else if hint.contains(more) {
                low[axis] = at[axis] + 1;
            } else {
                (low[axis], high[axis]) = (at[axis], at[axis]);
            }
            at[axis] = (low[axis] + high[axis] + 1) / 2;
        }
        let answer = format!("{} {}", at[0], at[1]);
        next = referee.hear(&answer).map(|hint| hint.to_string());
        notes.push(RunNote::Debug(format!("heard {hint}\n")));
        notes.push(RunNote::Turn(SolverTurn { answer, ms: 0.1, line: Some(PRINTING_LINE) }));
    }
    notes.extend(ended(RunEndKind::Ended, "", None));
    notes
}

/// It writes its answer to a file, and chatters on stdout.
pub fn rebuilding(task: &SolverTask) -> Vec<RunNote> {
    rebuild(task, |hex| hex)
}

/// It closes the east side of each room that is open only to the east and the west.
pub fn walling_corridors(task: &SolverTask) -> Vec<RunNote> {
    rebuild(task, |hex| hex.replace('c', "4"))
}

fn rebuild(task: &SolverTask, spoil: fn(String) -> String) -> Vec<RunNote> {
    let write = |name: &str, text, appends| RunNote::Output { name: name.into(), text, appends };
    let mut notes =
        vec![write("b.out", "Case of an earlier draft\n".into(), true), write("b.out", "".into(), false)];
    for (number, line) in task.input.lines().enumerate().skip(1) {
        let (there, back) = line.split_once(' ').unwrap();
        let hex = spoil(Maze::from_walks(there, back).unwrap().to_hex());
        notes.push(write("b.out", format!("Case #{number}:\n{}\n", hex.trim_end()), true));
        notes.push(write("", format!("done with {number}\n"), true));
    }
    notes.extend(ended(RunEndKind::Ended, "", None));
    notes
}
