//! A solver's source file. Only copies of it are built and run.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use super::{java, neighbours};
use crate::cli::Failure;
use crate::judge::Language;

const MAX_BYTES: u64 = 10 << 20;
/// How a compiled program begins: ELF, and two kinds of Mach-O.
const BINARY_MAGIC: [&[u8]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

pub struct SourceFile {
    pub language: Language,
    pub text: String,
    /// What a copy is called.
    pub name: String,
    /// The user's own folder.
    folder: PathBuf,
    /// What may be imported from there, by relative paths.
    pub neighbours: Vec<PathBuf>,
}

/// The language of the file that `word` names, if there is such a file and it has a source's extension.
pub fn language_of(word: &str) -> Option<Language> {
    Language::of_file(word).filter(|_| Path::new(word).is_file())
}

/// Whether `word` is to be run as a command, although it names a file with a source's extension.
/// A script that `opens_files` may look for them beside itself, so it is copied even if it can be executed.
pub fn is_run_as_it_is(word: &str, opens_files: bool) -> bool {
    let Ok(executable) = which::which(word) else { return false };
    if executable.canonicalize().ok() != Path::new(word).canonicalize().ok() {
        // A shell would take the word for a program on the `PATH`.
        return true;
    }
    // Some disks mark every file as executable, so its start must bear that out.
    let start = read_start(word, 4).unwrap_or_default();
    let is_script = start.starts_with(b"#!") || Language::of_file(word) == Some(Language::Bash);
    (is_script && !opens_files) || BINARY_MAGIC.contains(&start.as_slice())
}

impl SourceFile {
    pub fn open(word: &str, language: Language) -> Result<Self, Failure> {
        let bytes = read_start(word, MAX_BYTES + 1)
            .map_err(|error| Failure::Usage(format!("Cannot read {word}: {error}.")))?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Failure::Usage(format!("{word} is too large: a source file can be at most 10 MB.")));
        }
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        let text = text.replace("\r\n", "\n");
        let path = Path::new(word);
        let name = name_for_copy(path, language, &text);
        let folder = path.canonicalize()?.with_file_name("");
        let mut neighbours = neighbours::find(&folder, &text, language);
        neighbours.retain(|other| other != Path::new(&name) && Some(other.as_os_str()) != path.file_name());
        Ok(Self { language, text, name, folder, neighbours })
    }

    pub fn with_text(&self, text: &str) -> Self {
        Self {
            language: self.language,
            text: text.into(),
            name: self.name.clone(),
            folder: self.folder.clone(),
            neighbours: self.neighbours.clone(),
        }
    }

    /// Writes a copy into the empty `folder`, with links to its neighbours, and gives its path.
    pub fn copy_into(&self, folder: &Path) -> io::Result<PathBuf> {
        let copy = folder.join(&self.name);
        fs::write(&copy, &self.text)?;
        for neighbour in &self.neighbours {
            let link = folder.join(neighbour);
            fs::create_dir_all(link.with_file_name(""))?;
            symlink(self.folder.join(neighbour), link)?;
        }
        Ok(copy)
    }
}

/// A name that the language's tools take: its extension is in lower case, and Java's is its public class.
fn name_for_copy(path: &Path, language: Language, text: &str) -> String {
    if language == Language::Java
        && let Some(class) = java::public_class(text)
    {
        return format!("{class}.java");
    }
    let given = path.extension().unwrap_or_default();
    let extensions = language.extensions();
    let extension =
        extensions.iter().find(|known| given.eq_ignore_ascii_case(known)).unwrap_or(&extensions[0]);
    format!("{}.{extension}", path.file_stem().unwrap_or_default().to_string_lossy())
}

fn read_start(path: &str, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
