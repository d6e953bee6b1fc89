//! Java's names: CodinGame's class is `Player`, whatever its file is called.

use std::fs;
use std::path::{Path, PathBuf};

/// What `javac` wants a file with this `text` to be called, if not `stem`.java.
pub fn file_name(text: &str, stem: &str) -> Option<String> {
    let code: String =
        text.lines().flat_map(|line| [line.split("//").next().unwrap_or_default(), "\n"]).collect();
    let outside_comments = code.split("*/").map(|part| part.split("/*").next().unwrap_or_default());
    let mut depth = 0;
    let top_level: String = (outside_comments.flat_map(str::chars))
        .map(|c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            if depth == 0 { c } else { ' ' }
        })
        .collect();
    let words: Vec<&str> = (top_level.split(|c: char| !(c.is_alphanumeric() || "_$".contains(c))))
        .filter(|word| !["", "final", "abstract"].contains(word))
        .collect();
    let class = words.windows(3).find(|it| it[..2] == ["public", "class"])?[2];
    (class != stem).then(|| format!("{class}.java"))
}

/// The full name of the class to run, among those in `folder` that were compiled from `text`.
pub fn main_class(folder: &Path, text: &str) -> Option<String> {
    let rank = |path: &PathBuf| {
        let (bytes, name) =
            (fs::read(path).unwrap_or_default(), path.file_stem().unwrap_or_default().to_string_lossy());
        // A constant in a class file is its tag, its length in two bytes, and its text.
        let has_main = bytes.windows(7).any(|constant| constant == b"\x01\x00\x04main");
        (has_main, text.contains(&format!("class {name}")), ["Player", "Solution", "Main"].contains(&&*name))
    };
    let files =
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(|file| file.into_path());
    let class = files.filter(|path| path.extension().is_some_and(|it| it == "class")).max_by_key(rank)?;
    Some(class.strip_prefix(folder).ok()?.with_extension("").to_str()?.replace('/', "."))
}
