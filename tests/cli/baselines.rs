//! `fence` and `slip` make the very jumps of C programs: the published ones, and one of our own.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use dead_reckoning::bomb::{Game, Hints, Solver, Strategy};
use dead_reckoning::{Point, Size};

/// Our solver's game: the hints that it earned and the jumps that it made.
fn dialogue(strategy: Strategy, game: Game, start: Point, bomb: Point) -> (Vec<String>, Vec<String>) {
    let (mut solver, mut at) = (Solver::new(strategy, game).unwrap(), start);
    let (mut hints, mut jumps) = (Vec::new(), Vec::new());
    while at != bomb {
        let letter = |letters: [&'static str; 3], offset: i32| letters[(offset.signum() + 1) as usize];
        let hint =
            format!("{}{}", letter(["U", "", "D"], bomb.y - at.y), letter(["L", "", "R"], bomb.x - at.x));
        at = solver.jump(hint.parse().unwrap()).unwrap();
        hints.push(hint);
        jumps.push(format!("{} {}", at.x, at.y));
    }
    (hints, jumps)
}

/// The program's first `count` lines. Given our hints, it can only match if it would have earned them.
fn answers(program: &Path, input: &str, count: usize) -> Vec<String> {
    let mut child = Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let answers = lines.take(count).map(|line| line.unwrap().trim().to_owned()).collect();
    child.kill().unwrap();
    child.wait().unwrap();
    answers
}

#[test]
fn fence_and_slip_jump_as_the_c_programs_do() {
    let ours = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solvers/halving.c");
    for (strategy, name, source) in [
        (Strategy::Fence, "halving", Some(ours)),
        (Strategy::Fence, "bomb_fence", crate::common::shared("baselines/bomb_fence.c")),
        (Strategy::Slip, "bomb_rectangle", crate::common::shared("baselines/bomb_rectangle.c")),
    ] {
        let Some(source) = source else { continue };
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-jumps"));
        assert!(
            Command::new("cc")
                .args(["-O2", "-w", "-o"])
                .args([&program, &source])
                .status()
                .unwrap()
                .success()
        );

        for (width, height, x, y) in
            [(4, 8, 2, 3), (25, 33, 2, 29), (1, 80, 0, 1), (31, 1, 30, 0), (17, 12, 16, 5)]
        {
            let start = Point::new(x, y);
            let game = Game::new(Size::new(width as u32, height as u32), start, Hints::Direction).unwrap();
            let bombs = (0..width * height).map(|index| Point::new(index % width, index / width));
            for bomb in bombs.filter(|&bomb| bomb != start) {
                let (hints, jumps) = dialogue(strategy, game, start, bomb);
                let input = format!("{width} {height}\n{}\n{x} {y}\n{}\n", hints.len(), hints.join("\n"));
                assert_eq!(answers(&program, &input, jumps.len()), jumps, "{name} for {input:?}");
            }
        }
    }
}
