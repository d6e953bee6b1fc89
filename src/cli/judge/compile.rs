//! Builds a source file, once, in a temporary folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::java;
use super::languages::SUPPORT_FILES;
use super::process::{Process, StdoutKind};
use super::source::SourceFile;
use super::supervisor::Supervisor;
use crate::cli::Failure;
use crate::judge::Stop;

const BUILD_TIME: Duration = Duration::from_secs(300);
const MAX_OUTPUT: usize = 1 << 20;
/// What a shell or a version manager's shim exits with if there is no such program.
const NOT_FOUND: &str = "exit code 127";

pub struct Compiled {
    pub source: SourceFile,
    pub note: Option<&'static str>,
    /// The copy that was built.
    pub copy: PathBuf,
    /// The recipe's words, of which only `{source}` is still to be filled in.
    run: Vec<String>,
    _folder: TempDir,
}

pub struct CompileError {
    pub language: &'static str,
    /// What the first compiler that was tried said.
    pub messages: String,
    /// The language's other tools, which might have taken it but are not installed.
    pub missing: Vec<&'static str>,
}

/// Tries the language's recipes in turn. It is bad usage if none has its tools.
pub fn compile(
    source: SourceFile,
    supervisor: &Supervisor,
) -> Result<Result<Compiled, CompileError>, Failure> {
    let folder = temporary_folder()?;
    let [sources, out] = ["src", "out"].map(|name| folder.path().join(name));
    fs::create_dir(&sources)?;
    fs::create_dir(&out)?;
    for (name, text) in SUPPORT_FILES {
        fs::write(out.join(name), text)?;
    }
    let copy = source.copy_into(&sources)?;
    let words =
        |line: &'static str| line.split(' ').map(|word| word.replace("{out}", &out.to_string_lossy()));
    let (language, mut first_error, mut missing) = (source.language, None, Vec::new());
    for recipe in language.recipes {
        if let Some(tool) = recipe.tools.split(' ').find(|tool| which::which(tool).is_err()) {
            missing.push(tool);
            continue;
        }
        let mut command = command_for(words(recipe.build), &copy);
        command.current_dir(&sources);
        let mut process = Process::start(command, StdoutKind::Pipe, supervisor, &|| false)?;
        let (printed, stop) = process.run_to_end(BUILD_TIME, MAX_OUTPUT, |_| true);
        let messages = without_folder(&(process.finish() + &printed), &sources);
        match stop {
            Stop::Ended => {
                let class = java::main_class(&out, &source.text).unwrap_or("Player".into());
                let fill =
                    |word: String| word.replace("{class}", &class).replace("{printed}", printed.trim_end());
                let run = words(recipe.run).map(fill).collect();
                return Ok(Ok(Compiled { source, note: recipe.note, copy, run, _folder: folder }));
            }
            Stop::Crash(how) if how == NOT_FOUND => missing.push(recipe.tools),
            Stop::Crash(how) if messages.trim().is_empty() => {
                first_error.get_or_insert(format!("The compiler said nothing: {how}."));
            }
            Stop::Silent => {
                let (tools, seconds) = (recipe.tools, BUILD_TIME.as_secs());
                return Err(Failure::Usage(format!(
                    "The build with {tools} did not end within {seconds} s."
                )));
            }
            _ => drop(first_error.get_or_insert(messages)),
        }
    }
    let messages = first_error.ok_or_else(|| {
        Failure::Usage(format!(
            "Cannot start a solver in {}. It needs, on the PATH: {}.",
            language.name, language.needs
        ))
    })?;
    // A tool that all recipes share is there, though it may be too old for one of them.
    missing.retain(|tool| !language.recipes.iter().all(|recipe| recipe.tools.contains(tool)));
    Ok(Err(CompileError { language: language.name, messages, missing }))
}

impl Compiled {
    /// Runs it. An interpreter is given the source at `copy`.
    pub fn command(&self, copy: &Path) -> Command {
        command_for(self.run.iter().cloned(), copy)
    }
}

/// With no link in its path, so that it reads the same in any program's messages.
pub fn temporary_folder() -> Result<TempDir, Failure> {
    let parent = std::env::temp_dir();
    let folder = parent
        .canonicalize()
        .and_then(|parent| tempfile::Builder::new().prefix("reckon-").tempdir_in(parent));
    folder.map_err(|error| Failure::Usage(format!("Cannot make a folder in {}: {error}.", parent.display())))
}

/// `messages` with the files of a temporary `folder` called by their bare names.
pub fn without_folder(messages: &str, folder: &Path) -> String {
    messages.replace(&format!("{}/", folder.display()), "")
}

fn command_for(words: impl Iterator<Item = String>, source: &Path) -> Command {
    let mut words = words.map(|word| word.replace("{source}", &source.to_string_lossy()));
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}
