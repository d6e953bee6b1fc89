//! A user's folder, in which the judge is run.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub struct UserFolder(TempDir);

impl UserFolder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir(folder.temporary()).unwrap();
        fs::create_dir(folder.path("")).unwrap();
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    /// A folder with these `files`; none if `tool` is not installed.
    pub fn for_tool(tool: &str, files: &[(&str, &str)]) -> Option<Self> {
        if which::which(tool).is_err() {
            // The test harness swallows `eprintln!`, but not a direct write.
            let _ = writeln!(std::io::stderr(), "skipped: {tool} is not installed");
            return None;
        }
        Some(Self::with(files))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("my solvers").join(name)
    }

    /// The judge's `TMPDIR`.
    pub fn temporary(&self) -> PathBuf {
        self.0.path().join("tmp")
    }

    /// A `PATH` that begins with the folder `name`.
    pub fn path_after(&self, name: &str) -> String {
        format!("{}:{}", self.path(name).display(), std::env::var("PATH").unwrap())
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn make_executable(&self, name: &str) {
        fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// Each file's path and bytes.
    pub fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries =
            walkdir::WalkDir::new(self.path("")).into_iter().map(|entry| entry.unwrap().into_path());
        entries.map(|path| (path.clone(), fs::read(path).unwrap_or_default())).collect()
    }

    /// `program`, to be run here, with `$RECKON` set.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path(""))
            .env("TMPDIR", self.temporary())
            .env("RECKON", env!("CARGO_BIN_EXE_reckon"));
        command
    }

    /// `reckon judge` with these `arguments`, as a shell splits them.
    pub fn judge(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_reckon"));
        command.arg("judge").args(shlex::split(arguments).unwrap());
        command
    }

    /// The JSON report, checked against the exit code.
    pub fn report(&self, arguments: &str) -> Value {
        let output: Output = self.judge(&arguments.replacen(' ', " --json ", 1)).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        assert_eq!(output.status.code(), Some(i32::from(report["passed"] == false)), "{report:#}");
        report
    }
}

#[track_caller]
pub fn assert_has(value: &Value, words: &str) {
    assert!(value.to_string().contains(words), "no {words:?} in {value:#}");
}

/// Checks all `cases` at the same time, so that those which wait for a timeout wait together.
pub fn at_once<T: Send>(cases: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| check(case));
        }
    });
}
