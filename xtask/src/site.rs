//! The static site: `index.html`, and `www/` with the wasm built into `www/pkg`.

use std::{fs, thread};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::node::Node;
use crate::shell::{root, run, side_by_side, target};
use crate::toolchain::{WASM, wasm_cargo};

/// Cargo's flags for the wasm modules.
pub const WEB: [&str; 8] =
    ["--locked", "--profile", "web", "--target", WASM, "--no-default-features", "--features", "web"];

/// The wasm, and then the editor and the runtimes if Node can be had.
pub fn build() -> Result<()> {
    // Installing the npm packages mostly waits for the network, so it goes beside the build.
    let (wasm, node) = thread::scope(|scope| {
        let node = scope.spawn(Node::ready);
        (build_wasm(), node.join().expect("installing only returns errors"))
    });
    wasm?;
    match node {
        Ok(node) => bundle(&node),
        Err(error) => {
            eprintln!(
                "warning: both puzzles work, but \"Your solver\" needs Node.js for its editor and languages: \
                 {error:#}"
            );
            Ok(())
        }
    }
}

fn bundle(node: &Node) -> Result<()> {
    run(node.command("node").arg("xtask/bundles.js"))
}

fn build_wasm() -> Result<()> {
    run(wasm_cargo()?.arg("build").args(WEB))?;
    let page = || bind("page", "dead_reckoning");
    let worker = || bind("worker", "worker");
    side_by_side(&[&page, &worker])
}

/// Writes the module of the crate's `program` to `www/pkg` as `name`, with its JavaScript and types.
fn bind(program: &str, name: &str) -> Result<()> {
    Bindgen::new()
        .input_path(target().join("wasm").join(WASM).join(format!("web/{program}.wasm")))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(root().join("www/pkg"))
}

pub fn dist() -> Result<()> {
    build_wasm()?;
    let dist = root().join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    let node = Node::ready()?;
    bundle(&node)?;
    run(node.command("node").arg("xtask/dist.js"))?;
    eprintln!("Wrote the site to {}", dist.display());
    Ok(())
}
