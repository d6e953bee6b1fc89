//! The browsers that the tests drive. They learn of them through `CHROMIUM` and `FIREFOX`.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::node::Node;
use crate::shell::{apt_install, run, which};

/// Tells `script` where the browsers are.
pub fn equip<'a>(node: &Node, script: &'a mut Command) -> Result<&'a mut Command> {
    let browsers: [(_, _, &[_]); 2] = [
        // The headless shell runs the tests in half the time.
        (
            "CHROMIUM",
            "chromium",
            &["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
        ),
        ("FIREFOX", "firefox", &["firefox-esr", "firefox"]),
    ];
    for (setting, name, programs) in browsers {
        match find_or_apt(setting, programs) {
            Some(path) => drop(script.env(setting, path)),
            None => run(node.tool("playwright").args(["install", name]))?,
        }
    }
    Ok(script)
}

/// WebKitGTK's driver, and a display for it. The tests find them on the `PATH`, or say that they
/// were skipped.
pub fn install_webkit() {
    let packages = [("WebKitWebDriver", "webkit2gtk-driver"), ("xvfb-run", "xvfb"), ("xauth", "xauth")];
    let missing: Vec<_> = packages
        .iter()
        .filter(|(program, _)| which(program).is_none())
        .map(|&(_, package)| package)
        .collect();
    if !missing.is_empty()
        && let Err(error) = apt_install(&missing)
    {
        eprintln!("WebKit will be skipped: it needs Debian's {} ({error:#})", missing.join(", "));
    }
}

/// The first of `programs` is also the name of Debian's package.
fn find_or_apt(setting: &str, programs: &[&str]) -> Option<PathBuf> {
    let preferred = || which(programs[0]);
    env::var_os(setting)
        .map(PathBuf::from)
        .or_else(preferred)
        .or_else(|| apt_install(&programs[..1]).ok().and_then(|()| preferred()))
        .or_else(|| programs.iter().find_map(|program| which(program)))
}
