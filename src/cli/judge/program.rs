//! The solver, ready to be started: a command as it was typed, or a source file that was built.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use super::args::FileNames;
use super::compile::{CompileError, Compiled, compile, temporary_folder, without_folder};
use super::source::SourceFile;
use super::supervisor::Supervisor;
use crate::cli::Failure;

pub struct SolverProgram<'a> {
    words: &'a [String],
    files: &'a FileNames,
    pub compiled: Option<Compiled>,
}

/// The working directory of one run. Dropping it deletes it.
pub struct RunFolder {
    pub path: PathBuf,
    _root: TempDir,
}

impl RunFolder {
    /// The files that it holds, by their paths from it.
    pub fn files(&self) -> Vec<String> {
        let entries = walkdir::WalkDir::new(&self.path).sort_by_file_name().into_iter().flatten();
        let name =
            |file: walkdir::DirEntry| Some(file.path().strip_prefix(&self.path).ok()?.to_str()?.into());
        entries.filter(|entry| entry.file_type().is_file()).filter_map(name).collect()
    }
}

impl<'a> SolverProgram<'a> {
    pub fn prepare(
        words: &'a [String],
        files: &'a FileNames,
        supervisor: &Supervisor,
    ) -> Result<Result<Self, CompileError>, Failure> {
        let mut source = SourceFile::open(&words[0], files.are_used())?;
        files.confine(source.as_mut())?;
        let compiled = source.map(|source| compile(source, supervisor)).transpose()?.transpose();
        Ok(compiled.map(|compiled| Self { words, files, compiled }))
    }

    /// The command for one run, and the folder that it works in. A plain command that names no files
    /// stays in the user's folder.
    pub fn command(&self) -> Result<(Command, Option<RunFolder>), Failure> {
        if self.compiled.is_none() && !self.files.are_used() {
            let mut command = Command::new(&self.words[0]);
            command.args(&self.words[1..]);
            return Ok((command, None));
        }
        let root = temporary_folder()?;
        let path = root.path().join("work/".repeat(self.files.depth())).components().collect::<PathBuf>();
        fs::create_dir_all(&path)?;
        let mut command = match &self.compiled {
            // A script may look for its files beside itself.
            Some(compiled) if self.files.are_used() => compiled.command(&compiled.source.copy_into(&path)?),
            Some(compiled) => compiled.command(&compiled.copy),
            None => self.command_in_run_folder()?,
        };
        command.args(self.words[1..].iter().map(|word| self.anchored(word))).current_dir(&path);
        for name in self.files.all() {
            fs::create_dir_all(FileNames::path(name, &path).with_file_name(""))?;
        }
        Ok((command, Some(RunFolder { path, _root: root })))
    }

    /// `stderr` without the temporary folders in its paths.
    pub fn tidy(&self, stderr: String, folder: Option<&RunFolder>) -> String {
        let built = self.compiled.as_ref().and_then(|compiled| compiled.copy.parent());
        let folders = built.into_iter().chain(folder.map(|folder| &*folder.path));
        folders.fold(stderr, |text, folder| without_folder(&text, folder))
    }

    /// The typed program, to be started in another folder than the user's.
    fn command_in_run_folder(&self) -> Result<Command, Failure> {
        let program = &self.words[0];
        let mut command =
            Command::new(if program.contains('/') { self.anchored(program) } else { program.into() });
        // Java looks for its classes in the working directory, unless it is told otherwise.
        command.env("CLASSPATH", env::var_os("CLASSPATH").unwrap_or(env::current_dir()?.into()));
        Ok(command)
    }

    /// `word`, made absolute if it names something of the user's other than the solver's two files.
    fn anchored(&self, word: &str) -> PathBuf {
        let path = Path::new(word);
        let is_users = path.exists()
            && !self.files.all().any(|name| Path::new(".").join(name) == Path::new(".").join(path));
        std::path::absolute(path).ok().filter(|_| is_users).unwrap_or(path.into())
    }
}
