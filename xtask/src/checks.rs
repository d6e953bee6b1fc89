//! Everything that must hold before a change lands.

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

pub fn run(parts: &[Part]) -> Result<()> {
    for &part in if parts.is_empty() { Part::value_variants() } else { parts } {
        eprintln!("\n== {part:?} ==");
        match part {
            Part::Lint => lint()?,
            Part::Rust => {
                let path = compilers::install()?;
                shell::run(command("cargo").args(["test", "--locked", "--workspace"]).env("PATH", path))?;
            }
            Part::Browser => browser()?,
        }
    }
    Ok(())
}

fn lint() -> Result<()> {
    const STRICT: [&str; 3] = ["--", "--deny", "warnings"];
    shell::run(command("cargo").args(["fmt", "--all", "--check"]))?;
    shell::run(
        command("cargo")
            .args(["clippy", "--locked", "--workspace", "--all-targets", "--all-features"])
            .args(STRICT),
    )?;
    shell::run(
        wasm_cargo()?.args(["clippy", "--locked"]).args(site::WEB).arg("web-page,web-worker").args(STRICT),
    )?;
    shell::run(command("cargo").args(["doc", "--no-deps", "--lib"]).env("RUSTDOCFLAGS", "--deny warnings"))?;
    // tsc reads the types that the build writes.
    site::build()?;
    let node = Node::ready()?;
    shell::run(node.tool("biome").args(["ci", "--error-on-warnings"]))?;
    shell::run(&mut node.tool("tsc"))
}

fn browser() -> Result<()> {
    site::dist()?;
    // The page must agree with the terminal.
    shell::run(command("cargo").args(["build", "--locked", "--workspace", "--bin", "reckon"]))?;
    let node = Node::ready()?;
    browsers::install_webkit();
    let mut playwright = node.tool("playwright");
    shell::run(browsers::equip(&node, playwright.arg("test").env("RECKON", target().join("debug/reckon")))?)
}
