//! Which language a source file is in, by its name or by words that only one language has.

use super::language::PageLanguage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detected {
    Runs(PageLanguage),
    /// A language that only `reckon judge` runs, and a name for its file.
    TerminalOnly {
        name: &'static str,
        file: &'static str,
    },
}

/// Each with its file, and how only its lines begin.
const TERMINAL_ONLY: [(&str, &str, &[&str]); 8] = [
    ("C#", "Solver.cs", &["using System", "static void Main(", "public static void Main("]),
    ("Java", "Main.java", &["import java.", "public static void main("]),
    ("Rust", "solver.rs", &["fn main()", "use std::"]),
    ("Go", "solver.go", &["func main()"]),
    ("PHP", "solver.php", &["<?php"]),
    ("Ruby", "solver.rb", &["STDOUT.sync", "loop do\n"]),
    ("Perl", "solver.pl", &["use strict;", "#!/usr/bin/perl"]),
    ("Bash", "solver.sh", &["#!/bin/bash", "read -r "]),
];

const CPP: [&str; 9] = [
    "std::",
    "using namespace",
    "<iostream>",
    "<bits/",
    "<cstdio>",
    "<vector>",
    "template<",
    "template <",
    "public:",
];
const PYTHON: [&str; 9] =
    ["input(", "def ", "elif ", "import sys", "while True:", " in range(", "sys.std", "self.", "__name__"];
const JAVASCRIPT: [&str; 8] =
    ["readline(", "console.", "const ", "let ", "=>", "require(", "function ", "process.std"];
const TYPESCRIPT: [&str; 7] =
    [": number", ": string", ": boolean", ": void", "\ninterface ", "\nenum ", "\ndeclare "];

pub fn by_name(file: &str) -> Option<Detected> {
    let extension = file.rsplit_once('.')?.1.to_ascii_lowercase();
    let runs = PageLanguage::ALL.into_iter().find(|it| it.info().extensions.contains(&extension.as_str()));
    let other = TERMINAL_ONLY.iter().find(|it| it.1.ends_with(&format!(".{extension}")));
    runs.map(Detected::Runs).or(other.map(|&(name, file, _)| Detected::TerminalOnly { name, file }))
}

pub fn by_content(code: &str) -> Option<Detected> {
    let begins = |words: &[&str]| {
        code.split_inclusive('\n').any(|line| words.iter().any(|it| line.trim_start().starts_with(it)))
    };
    if begins(&["#include <", "#include<", "#include \"", "#include\"", "# include <"]) {
        let is_cpp = CPP.iter().any(|word| code.contains(word));
        return Some(Detected::Runs(if is_cpp { PageLanguage::Cpp } else { PageLanguage::C }));
    }
    if let Some(&(name, file, _)) = TERMINAL_ONLY.iter().find(|it| begins(it.2)) {
        return Some(Detected::TerminalOnly { name, file });
    }
    // Comments are prose, and may hold any word.
    let is_comment =
        |line: &&str| ["#", "//", "/*", "*"].iter().any(|mark| line.trim_start().starts_with(mark));
    let code: String = code.lines().filter(|line| !is_comment(line)).flat_map(|line| ["\n", line]).collect();
    let count = |words: &[&str]| words.iter().filter(|&word| code.contains(word)).count();
    let language = match count(&PYTHON).cmp(&count(&JAVASCRIPT)) {
        std::cmp::Ordering::Greater => PageLanguage::Python,
        std::cmp::Ordering::Equal => return None,
        std::cmp::Ordering::Less if count(&TYPESCRIPT) > 0 => PageLanguage::TypeScript,
        std::cmp::Ordering::Less => PageLanguage::JavaScript,
    };
    Some(Detected::Runs(language))
}
