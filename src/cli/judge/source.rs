//! A solver's source file. Only copies of it are built and run.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::java;
use super::languages::{LANGUAGES, SourceLanguage};
use crate::cli::Failure;

const MAX_BYTES: u64 = 10 << 20;
const HEADER_EXTENSIONS: [&str; 3] = ["h", "hpp", "hh"];
/// How a compiled program begins: ELF, and two kinds of Mach-O.
const BINARY_MAGIC: [&[u8]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
/// The source may lie in a home folder, which must not be searched through.
const MAX_NESTED_ENTRIES: usize = 10_000;

pub struct SourceFile {
    pub language: &'static SourceLanguage,
    pub text: String,
    /// What a copy is called.
    pub name: String,
    /// The user's own folder.
    folder: PathBuf,
    /// What may be imported from there, by relative paths. No folder is linked but Node's packages, since
    /// the solver could write to it.
    pub neighbours: Vec<PathBuf>,
}

impl SourceFile {
    /// The source file that `word` names; none if it is to be run as a command. A script that `opens_files`
    /// may look for them beside itself, so it is copied even if it can be executed.
    pub fn open(word: &str, opens_files: bool) -> Result<Option<Self>, Failure> {
        let path = Path::new(word);
        let Some((language, extension)) = language_of(path) else { return Ok(None) };
        let Some(size) = path.metadata().ok().filter(|it| it.is_file()).map(|it| it.len()) else {
            return Ok(None);
        };
        let cannot_read = |error| Failure::Usage(format!("Cannot read {word}: {error}."));
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes))
            .map_err(cannot_read)?;
        // Some disks mark every file as executable, so its start must bear that out.
        let is_script = bytes.starts_with(b"#!") || extension == "sh";
        let runs = (is_script && !opens_files) || BINARY_MAGIC.iter().any(|magic| bytes.starts_with(magic));
        if which::which(word).is_ok_and(|found| runs || found.canonicalize().ok() != path.canonicalize().ok())
        {
            return Ok(None);
        }
        if size > MAX_BYTES {
            return Err(Failure::Usage(format!("{word} is too large: a source file can be at most 10 MB.")));
        }
        let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = (extension == "java").then(|| java::file_name(&text, &stem)).flatten();
        let name = name.unwrap_or_else(|| format!("{stem}.{extension}"));
        let folder = path.canonicalize()?.with_file_name("");
        let mut neighbours = importable(&folder, language);
        neighbours.retain(|other| other != Path::new(&name) && Some(other.as_os_str()) != path.file_name());
        Ok(Some(Self { language, text, name, folder, neighbours }))
    }

    /// Writes a copy into the empty `folder`, with links to its neighbours, and gives its path.
    pub fn copy_into(&self, folder: &Path) -> io::Result<PathBuf> {
        let copy = folder.join(&self.name);
        fs::write(&copy, &self.text)?;
        for neighbour in &self.neighbours {
            fs::create_dir_all(folder.join(neighbour).with_file_name(""))?;
            symlink(self.folder.join(neighbour), folder.join(neighbour))?;
        }
        Ok(copy)
    }
}

fn importable(folder: &Path, language: &SourceLanguage) -> Vec<PathBuf> {
    let is_packages = |path: &Path| path.ends_with("node_modules");
    let is_code = |path: &Path| {
        let extension = path.extension().and_then(|it| it.to_str()).unwrap_or_default();
        path.is_file() && (language.extensions.contains(&extension) || HEADER_EXTENSIONS.contains(&extension))
    };
    let beside = WalkDir::new(folder).min_depth(1).max_depth(1).into_iter().flatten();
    let is_searched = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !(is_packages(entry.path()) || entry.file_name().as_encoded_bytes()[0] == b'.')
    };
    let nested = WalkDir::new(folder).max_depth(5).into_iter().filter_entry(is_searched).flatten();
    let entries = beside.chain(nested.take(MAX_NESTED_ENTRIES).filter(|entry| entry.depth() > 1));
    let wanted = entries.filter(|entry| is_packages(entry.path()) || is_code(entry.path()));
    wanted.filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.to_owned())).collect()
}

fn language_of(path: &Path) -> Option<(&'static SourceLanguage, &'static str)> {
    // To a compiler, a capital C means C++.
    let given = path.extension().map(|it| if it == "C" { "cpp".as_ref() } else { it })?;
    LANGUAGES.iter().find_map(|language| {
        Some((language, *language.extensions.iter().find(|known| given.eq_ignore_ascii_case(known))?))
    })
}
