//! Everything that must hold before a change lands.

use std::process::Command;
use std::thread;

use anyhow::Result;
use clap::ValueEnum;

use crate::node::Node;
use crate::shell::{self, command, target};
use crate::toolchain::wasm_cargo;
use crate::{browsers, compilers, site};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Part {
    /// rustfmt, clippy for native and wasm, rustdoc, Biome and tsc
    Lint,
    /// The Rust tests
    Rust,
    /// The page, in Chromium, Firefox and WebKit
    Browser,
}

const STRICT: [&str; 3] = ["--", "--deny", "warnings"];

pub fn run(parts: &[Part]) -> Result<()> {
    let parts = if parts.is_empty() { Part::value_variants() } else { parts };
    build_and_lint(parts)?;
    if parts.contains(&Part::Rust) {
        rust()?;
    }
    if parts.contains(&Part::Browser) {
        browser()?;
    }
    Ok(())
}

fn cargo_test() -> Command {
    let mut cargo = command("cargo");
    cargo.args(["test", "--locked"]);
    cargo
}

fn rust() -> Result<()> {
    shell::run(cargo_test().env("PATH", compilers::install()?))?;
    // With `--workspace`, features would be merged and this task's dependencies built again.
    shell::run(cargo_test().args(["--package", "xtask"]))
}

/// The page and the native code go side by side, since each leaves cores idle.
fn build_and_lint(parts: &[Part]) -> Result<()> {
    let [lints, tests, browses] = [Part::Lint, Part::Rust, Part::Browser].map(|part| parts.contains(&part));
    let node = Node::ready()?;
    let install = || {
        if tests {
            compilers::install()?;
        }
        if browses {
            browsers::install_webkit();
            browsers::equip(&node, &mut node.tool("playwright"))?;
        }
        Ok(())
    };
    let page = || {
        // tsc reads the types that a build writes.
        match (browses, lints) {
            (true, _) => site::dist()?,
            (_, true) => site::build()?,
            _ => {}
        }
        if lints { lint_page(&node) } else { Ok(()) }
    };
    let native = || {
        // The browser tests compare the page with the `reckon` that this builds.
        if tests || browses {
            shell::run(cargo_test().arg("--no-run"))?;
        }
        if lints { lint_native() } else { Ok(()) }
    };
    thread::scope(|scope| {
        let jobs = [scope.spawn(install), scope.spawn(page), scope.spawn(native)];
        jobs.into_iter().try_for_each(|job| job.join().expect("a job only returns errors"))
    })
}

fn lint_native() -> Result<()> {
    shell::run(command("cargo").args(["fmt", "--all", "--check"]))?;
    shell::run(
        command("cargo")
            .args(["clippy", "--locked", "--workspace", "--all-targets", "--all-features"])
            .args(STRICT),
    )?;
    shell::run(command("cargo").args(["doc", "--no-deps", "--lib"]).env("RUSTDOCFLAGS", "--deny warnings"))
}

fn lint_page(node: &Node) -> Result<()> {
    shell::run(wasm_cargo()?.args(["clippy", "--locked", "--profile", "web"]).args(site::WEB).args(STRICT))?;
    shell::run(node.tool("biome").args(["ci", "--error-on-warnings"]))?;
    shell::run(&mut node.tool("tsc"))
}

fn browser() -> Result<()> {
    let node = Node::ready()?;
    let mut playwright = node.tool("playwright");
    shell::run(browsers::equip(&node, playwright.arg("test").env("RECKON", target().join("debug/reckon")))?)
}
