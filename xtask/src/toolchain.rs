//! A Rust that builds wasm.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Result, bail};

use crate::shell::{cache, command, command_from, conda_install, output, target, which};

pub const WASM: &str = "wasm32-unknown-unknown";
const CONDA_VERSION: &str = "1.96.0";

/// A `cargo` that can build for [`WASM`], installed first if there is none.
pub fn wasm_cargo() -> Result<Command> {
    let prefix = cache().join(format!("rust-{CONDA_VERSION}"));
    let is_cached = prefix.join("bin/cargo").exists() && prefix.join("lib/rustlib").join(WASM).exists();
    let has_micromamba = which("micromamba").is_some();

    let mut cargo = if has_target() || (!is_cached && rustup_adds_target(has_micromamba)) {
        command("cargo")
    } else {
        let packages = [&*format!("rust={CONDA_VERSION}"), &*format!("rust-std-{WASM}={CONDA_VERSION}")];
        let is_ready = is_cached || (has_micromamba && conda_install(&prefix, &packages).is_ok());
        if !is_ready {
            bail!("this Rust cannot build wasm. Run this, then try again:\n\n    rustup target add {WASM}");
        }
        let mut cargo = command_from(&prefix.join("bin"), "cargo");
        // These would lead back to the Rust that runs this task.
        cargo.env_remove("CARGO").env_remove("RUSTC").env_remove("LD_LIBRARY_PATH");
        cargo
    };
    // Two compilers in one folder would keep rebuilding each other's work.
    cargo.env("CARGO_TARGET_DIR", target().join("wasm"));
    // Panic messages would otherwise publish the builder's own paths.
    let default_home = || Some(env::home_dir()?.join(".cargo"));
    if let Some(home) = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(default_home) {
        let sources = fs::read_dir(home.join("registry/src")).into_iter().flatten().flatten();
        let flags: Vec<_> =
            sources.map(|source| format!("--remap-path-prefix={}=", source.path().display())).collect();
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    }
    Ok(cargo)
}

fn has_target() -> bool {
    output(command("rustc").args(["--print", "target-libdir", "--target", WASM]))
        .is_ok_and(|lib| Path::new(&lib).exists())
}

/// Behind some proxies rustup hangs, so it gets 20 s where there is another way.
fn rustup_adds_target(has_fallback: bool) -> bool {
    let Ok(mut rustup) = command("rustup").args(["target", "add", WASM]).spawn() else { return false };
    eprintln!("Adding {WASM} to your toolchain with rustup");
    let started = Instant::now();
    while let Ok(None) = rustup.try_wait() {
        if has_fallback && started.elapsed() > Duration::from_secs(20) {
            let _ = rustup.kill();
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    has_target()
}
