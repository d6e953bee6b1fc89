//! Builds a source file, once, in a temporary folder.
//!
//! That folder holds `src`, with a copy of the source, and `out`, for what is built.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use super::folders::{temporary_folder, without_folder};
use super::java;
use super::process::{Patience, Process, exited};
use super::recipes::{CODINGAME_CRATES, Recipe, SUPPORT_FILES, toolchain};
use super::source::SourceFile;
use super::streams::StdoutKind;
use super::supervisor::Supervisor;
use crate::cli::Failure;
use crate::judge::{Language, Stop};

const BUILD_TIME: Duration = Duration::from_secs(300);
const MAX_OUTPUT: usize = 1 << 20;
/// What a shell or a version manager's shim exits with if there is no such program.
const NOT_FOUND: i32 = 127;
/// rustc's codes for an import, a path or an `extern crate` that leads nowhere.
const UNRESOLVED_IN_RUST: [&str; 3] = ["error[E0432]", "error[E0433]", "error[E0463]"];

pub struct Compiled {
    pub source: SourceFile,
    pub recipe: Recipe,
    folder: BuildFolder,
}

pub struct CompileError {
    pub language: Language,
    /// What the first compiler that was tried said.
    pub messages: String,
    /// The language's other tools, which might have taken the source but are not installed.
    pub missing_tools: Vec<&'static str>,
    /// The crates that the source uses, which CodinGame has and the judge does not.
    pub missing_crates: Vec<&'static str>,
}

/// A folder to build in, with the values that a recipe's commands need.
struct BuildFolder {
    root: TempDir,
    /// The copy of the source.
    copy: PathBuf,
    /// What the build printed.
    printed: String,
    /// Java's main class.
    class: String,
}

enum BuildOutcome {
    Built { printed: String },
    ToolIsMissing,
    Refused { messages: String },
}

/// Tries the language's recipes in turn. It is bad usage if none has its tools.
pub fn compile(
    source: SourceFile,
    supervisor: &Arc<Supervisor>,
) -> Result<Result<Compiled, CompileError>, Failure> {
    let language = source.language;
    let toolchain = toolchain(language);
    let mut folder = BuildFolder::new(&source)?;
    let mut first_messages = None;
    let mut missing_tools = Vec::new();
    for &recipe in &toolchain.recipes {
        if let Some(tool) = recipe.tools.split(' ').find(|tool| which::which(tool).is_err()) {
            missing_tools.push(tool);
            continue;
        }
        match folder.build(&recipe, supervisor)? {
            BuildOutcome::Built { printed } => {
                folder.printed = printed.trim_end().into();
                folder.class = java::main_class(&folder.out(), &source.text).unwrap_or("Player".into());
                return Ok(Ok(Compiled { source, recipe, folder }));
            }
            BuildOutcome::ToolIsMissing => missing_tools.push(recipe.tools),
            BuildOutcome::Refused { messages } => first_messages = first_messages.or(Some(messages)),
        }
    }
    let Some(messages) = first_messages else {
        return Err(Failure::Usage(format!(
            "Cannot start a solver in {}. It needs, on the PATH: {}.",
            language.name(),
            toolchain.needs
        )));
    };
    // A tool that all recipes share is there, though it may be too old for one of them.
    missing_tools.retain(|tool| !toolchain.recipes.iter().all(|recipe| recipe.tools.contains(tool)));
    let missing_crates = missing_crates(&source, &messages);
    Ok(Err(CompileError { language, messages, missing_tools, missing_crates }))
}

fn missing_crates(source: &SourceFile, messages: &str) -> Vec<&'static str> {
    if source.language != Language::Rust {
        return Vec::new();
    }
    let is_unresolved = |line: &&str| UNRESOLVED_IN_RUST.iter().any(|code| line.starts_with(code));
    let errors: String = messages.lines().filter(is_unresolved).collect();
    // The compiler has private copies of some of these crates, and has other errors for those.
    let is_missing = |name: &&str| {
        errors.contains(&format!("`{name}`"))
            || errors.contains(&format!("`{name}::"))
            || source.text.contains(&format!("extern crate {name};"))
    };
    CODINGAME_CRATES.into_iter().filter(is_missing).collect()
}

impl Compiled {
    /// The same solver with another `text`, built by the same recipe in a folder of its own; or else what
    /// the compiler said. An interpreter is not asked to check the syntax.
    pub fn altered(&self, text: &str, supervisor: &Arc<Supervisor>) -> Result<Result<Self, String>, Failure> {
        let source = self.source.with_text(text);
        let mut folder = BuildFolder::new(&source)?;
        folder.printed.clone_from(&self.folder.printed);
        folder.class.clone_from(&self.folder.class);
        if !self.recipe.is_interpreted {
            match folder.build(&self.recipe, supervisor)? {
                BuildOutcome::Built { .. } => {}
                BuildOutcome::ToolIsMissing => return Ok(Err(String::new())),
                BuildOutcome::Refused { messages } => return Ok(Err(messages)),
            }
        }
        Ok(Ok(Self { source, recipe: self.recipe, folder }))
    }

    /// The folder that holds `src` and `out`.
    pub fn root(&self) -> &Path {
        self.folder.root.path()
    }

    /// The copy of the source that was built.
    pub fn copy(&self) -> &Path {
        &self.folder.copy
    }

    /// The command that runs the solver. An interpreter is given the source at `copy`.
    pub fn command(&self, copy: &Path) -> Command {
        self.folder.command(self.recipe.run, copy)
    }

    /// The command that starts a warm host, if the recipe has one.
    pub fn host_command(&self) -> Option<Command> {
        Some(self.folder.command(self.recipe.host?, self.copy()))
    }
}

impl BuildFolder {
    fn new(source: &SourceFile) -> Result<Self, Failure> {
        let root = temporary_folder()?;
        let sources = root.path().join("src");
        fs::create_dir(&sources)?;
        let copy = source.copy_into(&sources)?;
        let folder = Self { root, copy, printed: String::new(), class: String::new() };
        fs::create_dir(folder.out())?;
        for (name, text) in SUPPORT_FILES {
            fs::write(folder.out().join(name), text)?;
        }
        Ok(folder)
    }

    fn out(&self) -> PathBuf {
        self.root.path().join("out")
    }

    fn build(&self, recipe: &Recipe, supervisor: &Arc<Supervisor>) -> Result<BuildOutcome, Failure> {
        let sources = self.root.path().join("src");
        let mut command = self.command(recipe.build, &self.copy);
        command.current_dir(&sources);
        let mut process = Process::start(command, StdoutKind::Pipe, supervisor)?;
        let (printed, stop) = process.run_to_end(Patience::of(BUILD_TIME), MAX_OUTPUT, |_| true);
        let messages = without_folder(&(process.finish() + &printed), &sources);
        match stop {
            Stop::Ended => Ok(BuildOutcome::Built { printed }),
            Stop::Silent => Err(Failure::Usage(format!(
                "The build with {} did not end within {} s.",
                recipe.tools,
                BUILD_TIME.as_secs()
            ))),
            _ if stop == exited(NOT_FOUND) => Ok(BuildOutcome::ToolIsMissing),
            Stop::Crash(how) if messages.trim().is_empty() => {
                Ok(BuildOutcome::Refused { messages: format!("The compiler said nothing: {how}.") })
            }
            _ => Ok(BuildOutcome::Refused { messages }),
        }
    }

    /// A recipe's `line` as a command. What the user has named is filled in last, so that it stays text.
    fn command(&self, line: &str, source: &Path) -> Command {
        let fill = |word: &str| {
            let word = word
                .replace("{out}", &self.out().to_string_lossy())
                .replace("{printed}", &self.printed)
                .replace("{class}", &self.class);
            if word.contains("{name}") {
                word.replace("{name}", &source.file_name().unwrap_or_default().to_string_lossy())
            } else {
                word.replace("{source}", &source.to_string_lossy())
            }
        };
        let mut words = line.split(' ').map(fill);
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words);
        command
    }
}
