//! Speed, memory and size, against their targets. It prints Markdown tables.

mod inputs;
mod native;
mod process;

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use crate::node::Node;
use crate::shell::{self, command, target};
use crate::{browsers, compilers, site};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// `reckon maze solve` against the C++ solver
    Maze,
    /// The wasm, the page's longest tasks and its size
    Page,
    /// A verdict in the page, in each language
    Solver,
    /// The first step through a solver in the page, in each language
    Steps,
    /// From a failed verdict to its fix in the page, in each language
    Fix,
    /// The survey against playing every bomb
    Survey,
    /// How long a verdict takes
    Judge,
    /// Every bomb of the official buildings with distance hints; takes minutes
    Distance,
}

pub fn run(parts: &[Part]) -> Result<()> {
    let wants = |part| parts.is_empty() || parts.contains(&part);
    shell::run(command("cargo").args(["build", "--release", "--locked", "--quiet"]))?;
    if wants(Part::Maze) {
        native::run()?;
    }
    if wants(Part::Page) {
        page()?;
    }
    if wants(Part::Solver) {
        in_page("benches/solver.js")?;
    }
    if wants(Part::Fix) {
        in_page("benches/fix.js")?;
    }
    if wants(Part::Steps) {
        in_page("benches/steps.js")?;
    }
    for (part, name) in [(Part::Survey, "survey"), (Part::Judge, "judge"), (Part::Distance, "distance")] {
        if wants(part) {
            let mut bench = command("cargo");
            if part == Part::Judge {
                bench.env("PATH", compilers::install()?);
            }
            shell::run(bench.args(["bench", "--locked", "--quiet", "--bench", name]))?;
            println!();
        }
    }
    Ok(())
}

fn page() -> Result<()> {
    site::dist()?;
    let node = Node::ready()?;
    let mut script = node.command("node");
    script
        .arg("benches/page.js")
        .arg(native::MEDIUM.path()?)
        .args(native::baseline()?)
        .env("RECKON", reckon());
    shell::run(browsers::equip(&node, &mut script)?)
}

fn in_page(script: &str) -> Result<()> {
    site::dist()?;
    let node = Node::ready()?;
    shell::run(browsers::equip(&node, node.command("node").arg(script))?)
}

/// Where the inputs, the outputs and the baseline are kept.
fn folder() -> Result<PathBuf> {
    let folder = target().join("bench");
    std::fs::create_dir_all(&folder)?;
    Ok(folder)
}

fn reckon() -> PathBuf {
    target().join(format!("release/reckon{EXE_SUFFIX}"))
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "**missed**" }
}
