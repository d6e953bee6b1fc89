//! The temporary folders in which solvers are built and run.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::cli::Failure;

/// The working directory of one run. Dropping it deletes it.
pub struct RunFolder {
    pub path: PathBuf,
    _root: TempDir,
}

impl RunFolder {
    /// The folder lies `depth` levels down in a temporary one, so that as many `..` stay inside that.
    pub fn new(depth: usize) -> Result<Self, Failure> {
        let root = temporary_folder()?;
        let mut path = root.path().to_owned();
        for _ in 0..depth {
            path.push("work");
        }
        fs::create_dir_all(&path)?;
        Ok(Self { path, _root: root })
    }

    pub fn is_empty(&self) -> bool {
        fs::read_dir(&self.path).is_ok_and(|mut entries| entries.next().is_none())
    }

    /// The files that the folder holds, by their paths from it.
    pub fn files(&self) -> Vec<String> {
        let mut names = Vec::new();
        for entry in WalkDir::new(&self.path).sort_by_file_name().into_iter().flatten() {
            if entry.file_type().is_file()
                && let Ok(name) = entry.path().strip_prefix(&self.path)
            {
                names.push(name.to_string_lossy().into_owned());
            }
        }
        names
    }
}

/// A new folder with no link in its path, so that it reads the same in any program's messages.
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
