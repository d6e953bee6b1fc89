//! Java's names: CodinGame's class is `Player`, whatever its file is called.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

const USUAL_MAIN_CLASSES: [&str; 3] = ["Player", "Solution", "Main"];
/// The name `main` as a class file holds it: the tag of a text, its length in two bytes, and the text.
const MAIN_CONSTANT: &[u8] = b"\x01\x00\x04main";
/// The package of the judge's own `Host.java`.
const HOST_PACKAGE: &str = "reckon";

/// The public class that `text` declares. `javac` wants the file to have its name.
pub fn public_class(text: &str) -> Option<String> {
    let declarations = outside_braces(&without_comments(text));
    let words: Vec<&str> = declarations
        .split(|letter: char| !(letter.is_alphanumeric() || "_$".contains(letter)))
        .filter(|word| !["", "final", "abstract"].contains(word))
        .collect();
    let declaration = words.windows(3).find(|words| words[..2] == ["public", "class"])?;
    Some(declaration[2].into())
}

fn without_comments(text: &str) -> String {
    let before = |text: &'_ str, mark: &str| text.split(mark).next().unwrap_or_default().to_owned();
    let lines: Vec<String> = text.lines().map(|line| before(line, "//")).collect();
    lines.join("\n").split("*/").map(|part| before(part, "/*")).collect()
}

/// `code` with all that stands between braces turned into spaces.
fn outside_braces(code: &str) -> String {
    let mut depth = 0;
    let mut outside = String::new();
    for letter in code.chars() {
        match letter {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        outside.push(if depth == 0 { letter } else { ' ' });
    }
    outside
}

/// The full name of the class to run, among those in `folder` that were compiled from `text`.
pub fn main_class(folder: &Path, text: &str) -> Option<String> {
    let rank = |path: &PathBuf| {
        let bytes = fs::read(path).unwrap_or_default();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let has_main = bytes.windows(MAIN_CONSTANT.len()).any(|constant| constant == MAIN_CONSTANT);
        let is_in_source = text.contains(&format!("class {name}"));
        (has_main, is_in_source, USUAL_MAIN_CLASSES.contains(&name.as_ref()))
    };
    let is_solver_class = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension == "class")
            && !path.starts_with(folder.join(HOST_PACKAGE))
    };
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(|file| file.into_path());
    let class = files.filter(is_solver_class).max_by_key(rank)?;
    Some(class.strip_prefix(folder).ok()?.with_extension("").to_str()?.replace('/', "."))
}
