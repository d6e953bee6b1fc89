//! A solver's source file. Only copies of it are built and run.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::java;
use super::languages::{LANGUAGES, SourceLanguage};
use crate::cli::Failure;

const MAX_BYTES: u64 = 10 << 20;
const HEADER_EXTENSIONS: [&str; 3] = ["h", "hpp", "hh"];

pub struct SourceFile {
    pub language: &'static SourceLanguage,
    pub text: String,
    /// What a copy is called.
    pub name: String,
    /// What lies beside it and may be imported: files of its language, and folders.
    pub neighbours: Vec<PathBuf>,
}

impl SourceFile {
    /// The source file that `word` names; none if it is to be run as a command.
    pub fn open(word: &str) -> Result<Option<Self>, Failure> {
        let path = Path::new(word);
        let Some((language, extension)) = language_of(path) else { return Ok(None) };
        let Some(size) = path.metadata().ok().filter(|it| it.is_file()).map(|it| it.len()) else {
            return Ok(None);
        };
        if size > MAX_BYTES {
            return Err(Failure::Usage(format!("{word} is too large: a source file can be at most 10 MB.")));
        }
        let bytes =
            fs::read(path).map_err(|error| Failure::Usage(format!("Cannot read {word}: {error}.")))?;
        // Some disks mark every file as executable. With no `#!`, only a shell script truly is.
        let is_script = bytes.starts_with(b"#!") || extension == "sh";
        if which::which(word)
            .is_ok_and(|found| is_script || found.canonicalize().ok() != path.canonicalize().ok())
        {
            return Ok(None);
        }
        let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = (extension == "java").then(|| java::file_name(&text, &stem)).flatten();
        let name = name.unwrap_or_else(|| format!("{stem}.{extension}"));

        let is_importable = |other: &PathBuf| {
            let extension = other.extension().and_then(|it| it.to_str()).unwrap_or_default();
            let is_itself =
                other.file_name().is_some_and(|other| other == &*name || Some(other) == path.file_name());
            !is_itself
                && (other.is_dir()
                    || language.extensions.contains(&extension)
                    || HEADER_EXTENSIONS.contains(&extension))
        };
        let folder = fs::read_dir(path.canonicalize()?.with_file_name(""));
        let neighbours =
            folder.into_iter().flatten().flatten().map(|it| it.path()).filter(is_importable).collect();
        Ok(Some(Self { language, text, name, neighbours }))
    }

    /// Writes a copy into the empty `folder`, with links to its neighbours, and gives its path.
    pub fn copy_into(&self, folder: &Path) -> io::Result<PathBuf> {
        let copy = folder.join(&self.name);
        fs::write(&copy, &self.text)?;
        for neighbour in &self.neighbours {
            symlink(neighbour, folder.join(neighbour.file_name().unwrap_or_default()))?;
        }
        Ok(copy)
    }
}

fn language_of(path: &Path) -> Option<(&'static SourceLanguage, &'static str)> {
    // To a compiler, a capital C means C++.
    let given = path.extension().map(|it| if it == "C" { "cpp".as_ref() } else { it })?;
    LANGUAGES.iter().find_map(|language| {
        Some((language, *language.extensions.iter().find(|known| given.eq_ignore_ascii_case(known))?))
    })
}
