//! The compilers and interpreters with which the judge's tests and benchmark build their solvers.

use std::ffi::OsString;

use anyhow::{Context, Result};

use crate::node;
use crate::shell::{apt_install, cache, conda_install, path_after, root, which};

/// A program, and its package in Debian and in conda-forge. Rust brings `rustc`, and needs `cc` itself.
const TOOLS: [(&str, &str, &str); 3] = [
    ("python3", "python3", "python"),
    ("javac", "default-jdk-headless", "openjdk"),
    ("c++", "g++", "cxx-compiler"),
];

/// Installs those that are missing, and gives a `PATH` that has them all. The judge needs Unix.
pub fn install() -> Result<OsString> {
    if !cfg!(unix) {
        return Ok(path_after([]));
    }
    let mut folders = Vec::new();
    for (program, debian, conda) in TOOLS.into_iter().filter(|(program, ..)| which(program).is_none()) {
        let prefix = cache().join(conda);
        if !prefix.exists() && apt_install(&[debian]).is_err() {
            conda_install(&prefix, &[conda])
                .with_context(|| format!("this needs {program}; install it, then try again"))?;
        }
        folders.push(prefix.join("bin"));
    }
    let node = node::find_or_install()?;
    if which("node").is_none_or(|found| found.parent() != Some(&node)) {
        folders.push(node);
    }
    // For TypeScript, which `esbuild` builds.
    folders.push(root().join("node_modules/.bin"));
    Ok(path_after(folders))
}
