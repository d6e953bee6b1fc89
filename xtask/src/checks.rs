//! Everything that must hold before a change lands.

use std::process::Command;

use anyhow::Result;
use clap::ValueEnum;

use crate::node::Node;
use crate::shell::{self, command, side_by_side, target};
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

/// Each is built by itself. With `--workspace`, features would be merged and the dependencies built again.
const PACKAGES: [&str; 2] = ["dead-reckoning", "xtask"];
const STRICT: [&str; 3] = ["--", "--deny", "warnings"];

/// The long builds and the lints come first, so that a lint fails early. Then the Rust tests run beside the
/// browser tests.
pub fn run(parts: &[Part]) -> Result<()> {
    let wants = |part| parts.is_empty() || parts.contains(&part);

    let install = || {
        let node = Node::ready()?;
        if wants(Part::Rust) || wants(Part::Browser) {
            compilers::install()?;
        }
        if wants(Part::Browser) {
            browsers::install_webkit();
            browsers::equip(&node, &mut node.tool("playwright"))?;
        }
        Ok(())
    };
    let native = || {
        if wants(Part::Lint) {
            lint_native()?;
        }
        if wants(Part::Rust) {
            shell::run(cargo_test().arg("--no-run"))?;
        } else if wants(Part::Browser) {
            // The browser tests compare the page with the `reckon` that this builds.
            shell::run(cargo_test().args(["--test", "cli", "--no-run"]))?;
        }
        Ok(())
    };
    let web = || {
        if wants(Part::Browser) {
            site::dist()?;
        } else if wants(Part::Lint) {
            // tsc reads the types that a build writes.
            site::build()?;
        }
        if wants(Part::Lint) { lint_web() } else { Ok(()) }
    };
    side_by_side(&[&install, &native, &web])?;

    let in_rust = || if wants(Part::Rust) { test_rust() } else { Ok(()) };
    let in_browsers = || if wants(Part::Browser) { test_in_browsers() } else { Ok(()) };
    side_by_side(&[&in_rust, &in_browsers])
}

fn cargo_test() -> Command {
    let mut cargo = command("cargo");
    cargo.args(["test", "--locked"]);
    cargo
}

fn test_rust() -> Result<()> {
    for package in PACKAGES {
        shell::run(cargo_test().args(["--package", package]).env("PATH", compilers::install()?))?;
    }
    Ok(())
}

fn lint_native() -> Result<()> {
    shell::run(command("cargo").args(["fmt", "--all", "--check"]))?;
    for package in PACKAGES {
        let everything = ["--locked", "--package", package, "--all-targets", "--all-features"];
        shell::run(command("cargo").arg("clippy").args(everything).args(STRICT))?;
    }
    // With all features, the dependencies are the ones that clippy has just checked.
    let docs = ["doc", "--locked", "--no-deps", "--lib", "--all-features"];
    shell::run(command("cargo").args(docs).env("RUSTDOCFLAGS", "--deny warnings"))
}

fn lint_web() -> Result<()> {
    shell::run(wasm_cargo()?.arg("clippy").args(site::WEB).args(STRICT))?;
    let node = Node::ready()?;
    shell::run(node.tool("biome").args(["ci", "--error-on-warnings"]))?;
    shell::run(&mut node.tool("tsc"))
}

fn test_in_browsers() -> Result<()> {
    let node = Node::ready()?;
    let mut playwright = node.tool("playwright");
    playwright.arg("test").env("RECKON", target().join("debug/reckon")).env("PATH", compilers::install()?);
    shell::run(browsers::equip(&node, &mut playwright)?)
}
