//! Finding and running other programs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, thread};

use anyhow::{Context, Result, ensure};

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the checkout")
}

/// Where cargo puts what it builds.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Where this user's installed tools are kept, for every checkout.
pub fn cache() -> PathBuf {
    let home = || env::home_dir().map_or_else(target, |home| home.join(".cache"));
    env::var_os("XDG_CACHE_HOME").map_or_else(home, PathBuf::from).join("dead-reckoning")
}

/// A command that runs at the top of the checkout.
pub fn command(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command.current_dir(root());
    command
}

/// A command that finds `program`, and what that runs, in `bin` before anywhere else.
pub fn command_from(bin: &Path, program: &str) -> Command {
    let mut command = command(which::which_in(program, Some(bin), root()).unwrap_or(program.into()));
    command.env("PATH", path_after([bin.to_owned()]));
    command
}

/// The `PATH`, with `folders` put first.
pub fn path_after(folders: impl IntoIterator<Item = PathBuf>) -> OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    env::join_paths(folders.into_iter().chain(env::split_paths(&path))).unwrap_or(path)
}

pub fn which(program: &str) -> Option<PathBuf> {
    which::which(program).ok()
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {}", spelled(command)))?;
    ensure!(status.success(), "{} failed ({status})", spelled(command));
    Ok(())
}

/// Runs a command for its stdout.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot start {}", spelled(command)))?;
    ensure!(output.status.success(), "{} failed ({})", spelled(command), output.status);
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// A piece of work that can run beside others.
type Job<'a> = &'a (dyn Fn() -> Result<()> + Sync);

/// Runs every job to its end, and returns the first error.
pub fn side_by_side(jobs: &[Job]) -> Result<()> {
    thread::scope(|scope| {
        let threads: Vec<_> = jobs.iter().map(|job| scope.spawn(job)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("a job only returns errors"))
    })
}

/// Installs conda-forge's `packages` into `prefix`, which is left whole or not at all.
pub fn conda_install(prefix: &Path, packages: &[&str]) -> Result<()> {
    eprintln!("Installing {} from conda-forge into {}", packages.join(" and "), prefix.display());
    let mut create = command("micromamba");
    create
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args(packages);
    run(&mut create).inspect_err(|_| drop(std::fs::remove_dir_all(prefix)))
}

/// Installs Debian's `packages`, where we are root and there is apt.
pub fn apt_install(packages: &[&str]) -> Result<()> {
    ensure!(which("apt-get").is_some() && output(command("id").arg("-u"))? == "0", "apt needs root");
    eprintln!("Installing {} with apt", packages.join(", "));
    static IS_UPDATED: AtomicBool = AtomicBool::new(false);
    if !IS_UPDATED.swap(true, Ordering::Relaxed) {
        run(command("apt-get").args(["update", "-qq"]))?;
    }
    run(command("apt-get")
        .args(["install", "-qq", "--yes", "--no-install-recommends"])
        .args(packages)
        .env("DEBIAN_FRONTEND", "noninteractive"))
}

fn spelled(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
    format!("`{}`", shlex::try_join(words.iter().map(|word| &**word)).unwrap_or_default())
}
