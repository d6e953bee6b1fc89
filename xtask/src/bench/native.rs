//! `reckon maze solve` against the C++ solver, and against itself on ten times the rooms.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::inputs::Input;
use super::process::{Cost, in_turn, reading_ms, same_contents};
use super::{folder, reckon, verdict};
use crate::shell::{self, command, root, which};

const fn square(side: u64) -> Input {
    Input::Squares { side, cases: 1 }
}

/// The maze that the page is measured on too.
pub const MEDIUM: Input = square(2000);

pub fn run() -> Result<()> {
    if let Some(baseline) = baseline()? {
        against(&baseline)?;
    }
    scaling()
}

/// The C++ solver, built, if it can be.
pub fn baseline() -> Result<Option<PathBuf>> {
    let source = root().join("../shared/baselines/maze_deque.cpp");
    if !source.exists() || which("g++").is_none() {
        println!("skipped: the comparison needs g++ and ../shared/baselines/maze_deque.cpp\n");
        return Ok(None);
    }
    let program = folder()?.join("maze_deque");
    shell::run(command("g++").args(["-O2", "-o"]).args([&program, &source]))?;
    Ok(Some(program))
}

fn solve(input: &Path, output: &Path) -> Result<Cost> {
    Cost::of(command(reckon()).args(["maze", "solve"]), input, output)
}

fn against(baseline: &Path) -> Result<()> {
    let outputs = [folder()?.join("maze_deque.out"), folder()?.join("reckon.out")];
    let inputs = [MEDIUM, Input::Squares { side: 50, cases: 2000 }, square(6400)];
    let paths = inputs.iter().map(|input| input.path()).collect::<Result<Vec<_>>>()?;
    let mut costs = Vec::new();
    println!(
        "| Mazes | Input | Only reading it | `maze_deque.cpp` | `reckon maze solve` | Faster by | Target |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for ((input, path), (rounds, target)) in inputs.iter().zip(&paths).zip([(9, 15.0), (9, 30.0), (3, 15.0)])
    {
        let [theirs, ours] = in_turn(rounds, |job| match job {
            0 => Cost::of(&mut command(baseline), path, &outputs[0]),
            _ => solve(path, &outputs[1]),
        })?;
        let (name, mb, ratio) = (input.name(), path.metadata()?.len() as f64 / 1e6, theirs.ms / ours.ms);
        ensure!(same_contents(&outputs[0], &outputs[1])?, "the outputs for {name} differ");
        let times = format!("{:.1} ms | {:.0} ms | {:.1} ms", reading_ms(path)?, theirs.ms, ours.ms);
        println!("| {name} | {mb:.1} MB | {times} | {ratio:.1}× | {target}×: {} |", verdict(ratio >= target));
        costs.push([theirs, ours]);
    }
    let [theirs, ours] = costs[2].map(|cost| cost.mb);
    println!("\n| Peak memory | `maze_deque.cpp` | `reckon maze solve` | Share | Target under 50% |");
    println!("| --- | --- | --- | --- | --- |");
    let (name, share) = (inputs[2].name(), 100.0 * ours / theirs);
    println!("| {name} | {theirs:.0} MB | {ours:.0} MB | {share:.0}% | {} |\n", verdict(share < 50.0));
    Ok(())
}

fn scaling() -> Result<()> {
    let output = folder()?.join("reckon.out");
    let shapes = [
        ("Square", [2024, 6400].map(square)),
        ("Row", [4_096_000, 40_960_000].map(Input::Row)),
        ("Column", [4_096_000, 40_960_000].map(Input::Column)),
        ("Spiral", [2024, 6400].map(Input::Spiral)),
    ];
    println!("| Shape | 4.1 million rooms | 41 million rooms | Time | Memory | Target at most 13× |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (shape, [small, large]) in shapes {
        let paths = [small.path()?, large.path()?];
        let [small, large] = in_turn(7, |job| solve(&paths[job], &output))?;
        let (time, memory) = (large.ms / small.ms, large.mb / small.mb);
        let costs = [small, large].map(|Cost { ms, mb }| format!("{ms:.1} ms, {mb:.0} MB")).join(" | ");
        println!("| {shape} | {costs} | {time:.1}× | {memory:.1}× | {} |", verdict(time.max(memory) <= 13.0));
    }
    println!();
    Ok(())
}
