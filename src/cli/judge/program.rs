//! The solver, ready to be started: a command as it was typed, or a source file that was built.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::{env, fs};

use super::args::FileNames;
use super::compile::{CompileError, Compiled, compile};
use super::folders::{RunFolder, without_folder};
use super::process::Process;
use super::puzzle::{RunOptions, Start};
use super::source::{self, SourceFile};
use super::streams::StdoutKind;
use super::supervisor::Supervisor;
use super::warm::{HostCommand, HostPool, HostedGame};
use crate::cli::Failure;

/// A solver is no longer kept warm once it has spoiled this many hosts, and one in every few games.
const MAX_SPOILED_HOSTS: usize = 3;
const GAMES_FOR_A_SPOILED_HOST: usize = 10;

pub struct SolverProgram {
    /// The command or the source file, and then its arguments.
    words: Vec<String>,
    files: FileNames,
    hosts: Arc<HostPool>,
    /// An altered copy shares its original, whose folder its hosts are started from.
    original: Option<Arc<Compiled>>,
    compiled: Option<Arc<Compiled>>,
    warmth: Warmth,
    supervisor: Arc<Supervisor>,
}

/// How well a solver has done in warm hosts.
#[derive(Default)]
struct Warmth {
    games: AtomicUsize,
    spoiled_hosts: AtomicUsize,
    is_given_up: AtomicBool,
}

/// What came of a dialogue with the solver.
pub struct Dialogue<T> {
    pub result: T,
    pub stderr: String,
    pub start: Start,
}

impl SolverProgram {
    /// Builds the first of `words`, if it names a source file.
    pub fn prepare(
        words: &[String],
        files: &FileNames,
        supervisor: &Arc<Supervisor>,
    ) -> Result<Result<Self, CompileError>, Failure> {
        let word = &words[0];
        match source::language_of(word) {
            Some(language) if !source::is_run_as_it_is(word, files.are_used()) => {
                Self::build(SourceFile::open(word, language)?, words, files, supervisor)
            }
            _ => {
                files.check_for_command()?;
                Ok(Ok(Self::new(words, files, None, supervisor)))
            }
        }
    }

    /// Builds `source`, which the first of `words` names.
    pub fn build(
        mut source: SourceFile,
        words: &[String],
        files: &FileNames,
        supervisor: &Arc<Supervisor>,
    ) -> Result<Result<Self, CompileError>, Failure> {
        files.confine_source(&mut source)?;
        let outcome = compile(source, supervisor)?;
        Ok(outcome.map(|compiled| Self::new(words, files, Some(Arc::new(compiled)), supervisor)))
    }

    fn new(
        words: &[String],
        files: &FileNames,
        compiled: Option<Arc<Compiled>>,
        supervisor: &Arc<Supervisor>,
    ) -> Self {
        Self {
            words: words.to_vec(),
            files: files.clone(),
            hosts: Arc::default(),
            original: compiled.clone(),
            compiled,
            warmth: Warmth::default(),
            supervisor: supervisor.clone(),
        }
    }

    /// This solver with another source `text`, in a folder of its own; or else what the compiler said.
    /// It plays in the same warm hosts.
    pub fn altered(&self, text: &str) -> Result<Result<Self, String>, Failure> {
        let Some(compiled) = &self.compiled else {
            return Err(Failure::usage("Only a source file can be altered."));
        };
        let altered = compiled.altered(text, &self.supervisor)?;
        Ok(altered.map(|altered| Self {
            hosts: self.hosts.clone(),
            original: self.original.clone(),
            warmth: Warmth { is_given_up: self.warmth.is_given_up.load(SeqCst).into(), ..Warmth::default() },
            ..Self::new(&self.words, &self.files, Some(Arc::new(altered)), &self.supervisor)
        }))
    }

    /// None for a command.
    pub fn source(&self) -> Option<&SourceFile> {
        Some(&self.compiled.as_ref()?.source)
    }

    /// What the user should know of how the source was built.
    pub fn build_note(&self) -> Option<&'static str> {
        self.compiled.as_ref()?.recipe.note
    }

    pub fn supervisor(&self) -> &Arc<Supervisor> {
        &self.supervisor
    }

    /// From now on, each game gets a process of its own.
    pub fn give_up_warm_hosts(&self) {
        self.warmth.is_given_up.store(true, SeqCst);
    }

    /// Starts the solver on a terminal, and lets `talk` play a game with it. If a warm host declines
    /// the solver halfway, `talk` is called again with a fresh process.
    pub fn converse<T>(
        &self,
        options: &RunOptions,
        talk: impl Fn(&mut Process) -> T,
    ) -> Result<Dialogue<T>, Failure> {
        if options.start == Start::Warm
            && let Some(dialogue) = self.converse_warm(options, &talk)?
        {
            return Ok(dialogue);
        }
        let folder = self.new_run_folder()?;
        let mut process = self.start(folder.as_ref(), StdoutKind::Terminal, options)?;
        let result = talk(&mut process);
        Ok(Dialogue { result, stderr: self.tidy(process.finish(), folder.as_ref()), start: Start::Fresh })
    }

    /// None if the solver cannot be kept warm.
    fn converse_warm<T>(
        &self,
        options: &RunOptions,
        talk: impl FnOnce(&mut Process) -> T,
    ) -> Result<Option<Dialogue<T>>, Failure> {
        let (Some(original), Some(compiled)) = (&self.original, &self.compiled) else { return Ok(None) };
        let Some(command) = original.host_command() else { return Ok(None) };
        if self.warmth.is_given_up.load(SeqCst) {
            return Ok(None);
        }
        let mut request = compiled.root().to_string_lossy().into_owned();
        for (name, value) in options.env {
            request += &format!("\t{name}={value}");
        }
        let command =
            HostCommand { command, solver_arguments: self.arguments(), supervisor: &self.supervisor };
        let HostedGame::Played { result, stderr, spoiled_host } = self.hosts.play(command, &request, talk)?
        else {
            self.give_up_warm_hosts();
            return Ok(None);
        };
        let games = self.warmth.games.fetch_add(1, SeqCst) + 1;
        if spoiled_host {
            let spoiled = self.warmth.spoiled_hosts.fetch_add(1, SeqCst) + 1;
            if spoiled >= MAX_SPOILED_HOSTS && spoiled * GAMES_FOR_A_SPOILED_HOST > games {
                self.give_up_warm_hosts();
            }
        }
        Ok(Some(Dialogue { result, stderr: self.tidy(stderr, None), start: Start::Warm }))
    }

    /// The folder for one run to work in. A plain command that names no files stays in the user's.
    pub fn new_run_folder(&self) -> Result<Option<RunFolder>, Failure> {
        if self.compiled.is_none() && !self.files.are_used() {
            return Ok(None);
        }
        let folder = RunFolder::new(self.files.depth())?;
        if self.files.are_used()
            && let Some(source) = self.source()
        {
            // A script may look for its files beside itself.
            source.copy_into(&folder.path)?;
        }
        for name in self.files.all() {
            fs::create_dir_all(FileNames::path(name, &folder.path).with_file_name(""))?;
        }
        Ok(Some(folder))
    }

    /// Starts a fresh process in a `folder` from [`Self::new_run_folder`].
    pub fn start(
        &self,
        folder: Option<&RunFolder>,
        stdout: StdoutKind,
        options: &RunOptions,
    ) -> Result<Process, Failure> {
        let mut command = match folder {
            Some(folder) => self.command_in(&folder.path)?,
            None => {
                let mut command = Command::new(&self.words[0]);
                command.args(&self.words[1..]);
                command
            }
        };
        command.envs(options.env.iter().cloned());
        Process::start(command, stdout, &self.supervisor)
    }

    /// `stderr` without the temporary folders in its paths.
    pub fn tidy(&self, mut stderr: String, folder: Option<&RunFolder>) -> String {
        if let Some(sources) = self.compiled.as_ref().and_then(|compiled| compiled.copy().parent()) {
            stderr = without_folder(&stderr, sources);
        }
        if let Some(folder) = folder {
            stderr = without_folder(&stderr, &folder.path);
        }
        stderr
    }

    /// The command for a run in another `folder` than the user's.
    fn command_in(&self, folder: &Path) -> Result<Command, Failure> {
        let mut command = match &self.compiled {
            Some(compiled) if self.files.are_used() => compiled.command(&folder.join(&compiled.source.name)),
            Some(compiled) => compiled.command(compiled.copy()),
            None => {
                let program = &self.words[0];
                let mut command =
                    Command::new(if program.contains('/') { self.anchored(program) } else { program.into() });
                // Java looks for its classes in the working directory, unless it is told otherwise.
                command.env("CLASSPATH", env::var_os("CLASSPATH").unwrap_or(env::current_dir()?.into()));
                command
            }
        };
        command.args(self.arguments()).current_dir(folder);
        Ok(command)
    }

    /// The solver's arguments, for a run in another folder than the user's.
    fn arguments(&self) -> Vec<PathBuf> {
        self.words[1..].iter().map(|word| self.anchored(word)).collect()
    }

    /// `word`, made absolute if it names something of the user's other than the solver's two files.
    fn anchored(&self, word: &str) -> PathBuf {
        let path = Path::new(word);
        let is_run_file = self.files.all().any(|name| Path::new(".").join(name) == Path::new(".").join(path));
        match std::path::absolute(path) {
            Ok(absolute) if path.exists() && !is_run_file => absolute,
            _ => path.into(),
        }
    }
}
