//! Finds the files beside a source that it may import.
//!
//! The search follows names and not the disk, so that it costs the same in a home folder or beside a
//! `venv`. A file of code or a folder is taken if its name occurs in the source, or in a file that has
//! been taken. In such a folder all code is taken, since files like `__init__.py` are never named.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::judge::Language;

const HEADER_EXTENSIONS: [&str; 3] = ["h", "hpp", "hh"];
/// This is the one folder that is linked whole. A solver could write to any other through its link.
const NODE_PACKAGES: &str = "node_modules";
const MAX_DEPTH: usize = 5;
/// Names are looked for in this many bytes at the start of a neighbour.
const MAX_SEARCHED_BYTES: u64 = 1 << 20;

/// The paths, from `folder`, of what a source there with this `text` may import.
pub fn find(folder: &Path, text: &str, language: Language) -> Vec<PathBuf> {
    let mut search = Search { root: folder, language, words: BTreeSet::new(), found: Vec::new() };
    search.learn_words(text);
    let mut unnamed = search.entries(Path::new(""));
    loop {
        let (named, rest): (Vec<_>, Vec<_>) = unnamed.into_iter().partition(|path| search.is_named(path));
        if named.is_empty() {
            return search.found;
        }
        unnamed = rest;
        for path in named {
            unnamed.extend(search.take(path));
        }
    }
}

struct Search<'a> {
    root: &'a Path,
    language: Language,
    /// The words of the source, and of each file that has been found.
    words: BTreeSet<String>,
    found: Vec<PathBuf>,
}

impl Search<'_> {
    /// What lies in `folder`, by paths from the root. Hidden entries are left out.
    fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name());
        names
            .filter(|name| !name.as_encoded_bytes().starts_with(b"."))
            .map(|name| folder.join(name))
            .collect()
    }

    fn is_named(&self, path: &Path) -> bool {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        path.ends_with(NODE_PACKAGES) || words_of(&stem).all(|word| self.words.contains(word))
    }

    /// Takes a file or a folder, and gives those entries of a folder that have yet to be named.
    fn take(&mut self, path: PathBuf) -> Vec<PathBuf> {
        if path.ends_with(NODE_PACKAGES) {
            self.found.push(path);
        } else if self.is_code(&path) {
            self.take_code(path);
        } else if path.components().count() < MAX_DEPTH {
            let (code, others): (Vec<_>, _) =
                self.entries(&path).into_iter().partition(|path| self.is_code(path));
            for file in code {
                self.take_code(file);
            }
            return others;
        }
        Vec::new()
    }

    fn take_code(&mut self, path: PathBuf) {
        let mut bytes = Vec::new();
        if let Ok(file) = File::open(self.root.join(&path)) {
            let _ = file.take(MAX_SEARCHED_BYTES).read_to_end(&mut bytes);
        }
        self.learn_words(&String::from_utf8_lossy(&bytes));
        self.found.push(path);
    }

    fn is_code(&self, path: &Path) -> bool {
        let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
        let is_known =
            self.language.extensions().contains(&extension) || HEADER_EXTENSIONS.contains(&extension);
        is_known && self.root.join(path).is_file()
    }

    fn learn_words(&mut self, text: &str) {
        self.words.extend(words_of(text).map(String::from));
    }
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}
