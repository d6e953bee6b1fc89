//! The static site: `index.html`, and `www/` with the wasm built into `www/pkg`.

use std::fs;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::node::Node;
use crate::shell::{root, run, target};
use crate::toolchain::{WASM, wasm_cargo};

const PAGE_MODULE: &str = "www/pkg/dead_reckoning_bg.wasm";
const WORKER_MODULE: &str = "www/pkg/worker_bg.wasm";

/// Cargo's flags for the library as wasm, but for the names of its features.
pub const WEB: [&str; 5] = ["--lib", "--target", WASM, "--no-default-features", "--features"];

/// The wasm, and then the editor and the runtimes if Node can be had.
pub fn build() -> Result<()> {
    build_wasm(false)?;
    match Node::ready() {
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

/// Only the page's module `keeps_names`, for `wasm-opt` to sort its functions by.
fn build_wasm(keeps_names: bool) -> Result<()> {
    for (name, feature, profile) in
        [("dead_reckoning", "web-page", "web"), ("worker", "web-worker", "worker")]
    {
        let flags = ["rustc", "--locked", "--profile", profile, "--crate-type", "cdylib"];
        run(wasm_cargo()?.args(flags).args(WEB).arg(feature))?;
        Bindgen::new()
            .input_path(target().join("wasm").join(WASM).join(profile).join("dead_reckoning.wasm"))
            .out_name(name)
            .web(true)?
            .typescript(true)
            .remove_name_section(!keeps_names || name == "worker")
            .remove_producers_section(true)
            .generate(root().join("www/pkg"))?;
    }
    Ok(())
}

pub fn dist() -> Result<()> {
    build_wasm(true)?;
    let dist = root().join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    fs::create_dir_all(dist.join("www/pkg"))?;
    let node = Node::ready()?;
    bundle(&node)?;
    // Both are for gzip: it finds less in a function that was inlined, and more in one beside its kin.
    let for_gzip = ["--one-caller-inline-max-function-size=0", "--reorder-functions-by-name"];
    let flags = ["-Oz", "--enable-bulk-memory"].into_iter().chain(for_gzip);
    run(node.tool("wasm-opt").args(flags).args([PAGE_MODULE, "--output"]).arg(dist.join(PAGE_MODULE)))?;
    fs::copy(root().join(WORKER_MODULE), dist.join(WORKER_MODULE))?;
    run(node.command("node").arg("xtask/dist.js"))?;
    eprintln!("Wrote the site to {}", dist.display());
    Ok(())
}
