//! The files that a maze solver opens by name, in place of its stdin and stdout.

use std::path::{Component, Path, PathBuf};

use super::args::FileNames;
use super::source::SourceFile;
use crate::cli::Failure;

impl FileNames {
    pub fn are_used(&self) -> bool {
        self.all().next().is_some()
    }

    /// How deep a working directory must lie in a run's folder, so that no `..` leads out of it.
    pub fn depth(&self) -> usize {
        let steps_up =
            |name: &str| Path::new(name).components().filter(|&it| it == Component::ParentDir).count();
        self.all().map(steps_up).max().unwrap_or(0)
    }

    /// Where the solver finds the file `name` when it works in `folder`.
    pub fn path(name: &str, folder: &Path) -> PathBuf {
        folder.join(name.trim_start_matches('/'))
    }

    /// Keeps a solver from reaching the user's files. An absolute path is made relative in the copy of
    /// the source, and no link takes the name of one of its files.
    pub fn confine(&self, source: Option<&mut SourceFile>) -> Result<(), Failure> {
        let quoted = |name: &str| ['"', '\'', '`'].map(|quote| format!("{quote}{name}{quote}"));
        let absolute = || self.all().filter(|name| name.starts_with('/'));
        let text = source.as_ref().map_or("", |source| &source.text);
        if let Some(name) = absolute().find(|name| !quoted(name).iter().any(|it| text.contains(it))) {
            return Err(Failure::Usage(format!(
                "Cannot give each run its own {name}. An absolute path works only for a source file that \
                 has it whole, in quotes. Give the solver a relative one."
            )));
        }
        let Some(source) = source.filter(|_| self.are_used()) else { return Ok(()) };
        for name in absolute() {
            for (path, relative) in quoted(name).iter().zip(quoted(name.trim_start_matches('/'))) {
                source.text = source.text.replace(path, &relative);
            }
        }
        let is_named = |path: &Path| self.all().any(|name| Path::new(name).file_name() == path.file_name());
        source.neighbours.retain(|path| !is_named(path));
        Ok(())
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.reads.iter().chain(&self.writes).map(String::as_str)
    }
}
