//! Node and the JavaScript tools. Both puzzles are built and served without them.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result};

use crate::shell::{cache, command, command_from, conda_install, output, root, run, which};

const OLDEST: u32 = 20;

pub struct Node {
    bin: PathBuf,
}

impl Node {
    /// Node, with the packages of the lock file installed.
    pub fn ready() -> Result<Self> {
        // Jobs that run side by side must not install at the same time.
        static INSTALLING: Mutex<()> = Mutex::new(());
        let _turn = INSTALLING.lock();
        let node = Self { bin: find_or_install()? };
        let lock = fs::read(root().join("package-lock.json"))?;
        let installed = root().join("node_modules/.installed");
        if fs::read(&installed).ok().as_ref() != Some(&lock) {
            eprintln!("Installing the JavaScript tools into node_modules");
            run(node.command("npm").args(["ci", "--no-audit", "--no-fund", "--loglevel=error"]))?;
            fs::write(installed, lock)?;
        }
        Ok(node)
    }

    /// `node`, `npm` or `npx`.
    pub fn command(&self, program: &str) -> Command {
        command_from(&self.bin, program)
    }

    /// A tool from the lock file.
    pub fn tool(&self, name: &str) -> Command {
        let mut npx = self.command("npx");
        npx.args(["--no", "--", name]);
        npx
    }
}

/// The folder of a recent `node`.
pub fn find_or_install() -> Result<PathBuf> {
    let is_recent = |node: &PathBuf| {
        let major = output(command(node).args(["-p", "parseInt(process.versions.node)"]));
        major.is_ok_and(|major| major.parse().is_ok_and(|major: u32| major >= OLDEST))
    };
    if let Some(bin) = which("node").filter(is_recent).as_deref().and_then(|node| node.parent()) {
        return Ok(bin.to_owned());
    }
    let prefix = cache().join("node");
    if !prefix.join("bin/node").exists() {
        conda_install(&prefix, &[&format!("nodejs>={OLDEST}")])
            .with_context(|| format!("this needs Node.js {OLDEST} or later; install it, then try again"))?;
    }
    Ok(prefix.join("bin"))
}
