//! The files that a maze solver opens by name, in place of its stdin and stdout.

use std::path::{Component, Path, PathBuf};

use super::args::FileNames;
use super::source::SourceFile;
use crate::cli::Failure;

const QUOTES: [char; 3] = ['"', '\'', '`'];

impl FileNames {
    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.reads.iter().chain(&self.writes).map(String::as_str)
    }

    pub fn are_used(&self) -> bool {
        self.all().next().is_some()
    }

    /// How deep a working directory must lie in a run's folder, so that no `..` leads out of it.
    pub fn depth(&self) -> usize {
        let steps_up =
            |name: &str| Path::new(name).components().filter(|&step| step == Component::ParentDir).count();
        self.all().map(steps_up).max().unwrap_or(0)
    }

    /// Where the solver finds the file `name` when it works in `folder`.
    pub fn path(name: &str, folder: &Path) -> PathBuf {
        folder.join(name.trim_start_matches('/'))
    }

    /// Keeps a source from reaching the user's files. An absolute path is made relative in its text, and
    /// no link to a neighbour takes the name of one of its files.
    pub fn confine_source(&self, source: &mut SourceFile) -> Result<(), Failure> {
        for name in self.absolute() {
            let paths = QUOTES.map(|quote| format!("{quote}{name}{quote}"));
            if !paths.iter().any(|path| source.text.contains(path)) {
                return Err(cannot_confine(name));
            }
        }
        for name in self.absolute() {
            let relative = name.trim_start_matches('/');
            for quote in QUOTES {
                let [from, to] = [name, relative].map(|path| format!("{quote}{path}{quote}"));
                source.text = source.text.replace(&from, &to);
            }
        }
        let is_named = |path: &Path| self.all().any(|name| Path::new(name).file_name() == path.file_name());
        source.neighbours.retain(|path| !is_named(path));
        Ok(())
    }

    /// A command has no text in which an absolute path could be changed.
    pub fn check_for_command(&self) -> Result<(), Failure> {
        match self.absolute().next() {
            Some(name) => Err(cannot_confine(name)),
            None => Ok(()),
        }
    }

    fn absolute(&self) -> impl Iterator<Item = &str> {
        self.all().filter(|name| name.starts_with('/'))
    }
}

fn cannot_confine(name: &str) -> Failure {
    Failure::Usage(format!(
        "Cannot give each run its own {name}. An absolute path works only for a source file that \
         has it whole, in quotes. Give the solver a relative one."
    ))
}
