//! The one table of the languages that a solver can be written in, and how each is recognised.
//!
//! A file is known by its extension. A bare text is known in two steps. A line that only one language
//! has decides at once, and otherwise the language with the most typical words wins. Then a dialect,
//! such as C++ of C, takes over if the text has one of its words.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Where a text has lines of two languages, the earlier one is taken: Kotlin imports from Java too.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(any(feature = "web", test), derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    Python,
    JavaScript,
    TypeScript,
    C,
    Cpp,
    CSharp,
    Kotlin,
    Java,
    Rust,
    Go,
    Php,
    Ruby,
    Perl,
    Bash,
}

struct Row {
    name: &'static str,
    /// The usual one comes first.
    extensions: &'static [&'static str],
    runs_in_page: bool,
    signs: Signs,
}

/// What gives a text's language away.
enum Signs {
    /// Only in this language does a line start with one of these.
    LineStarts(&'static [&'static str]),
    /// These are typical of it, but one alone proves nothing.
    Words(&'static [&'static str]),
    /// The text looks like the language `of`, and has one of these `words`, which that one lacks.
    Dialect { of: Language, words: &'static [&'static str] },
}

impl Language {
    fn row(self) -> Row {
        match self {
            Self::Python => Row {
                name: "Python",
                extensions: &["py", "py3"],
                runs_in_page: true,
                signs: Signs::Words(&[
                    "input(",
                    "def ",
                    "elif ",
                    "import sys",
                    "while True:",
                    " in range(",
                    "sys.std",
                    "self.",
                    "__name__",
                ]),
            },
            Self::JavaScript => Row {
                name: "JavaScript",
                extensions: &["js", "cjs", "mjs"],
                runs_in_page: true,
                signs: Signs::Words(&[
                    "readline(",
                    "console.",
                    "const ",
                    "let ",
                    "=>",
                    "require(",
                    "function ",
                    "process.std",
                ]),
            },
            Self::TypeScript => Row {
                name: "TypeScript",
                extensions: &["ts"],
                runs_in_page: true,
                signs: Signs::Dialect {
                    of: Self::JavaScript,
                    words: &[
                        ": number",
                        ": string",
                        ": boolean",
                        ": void",
                        "\ninterface ",
                        "\nenum ",
                        "\ndeclare ",
                    ],
                },
            },
            Self::C => Row {
                name: "C",
                extensions: &["c"],
                runs_in_page: true,
                signs: Signs::LineStarts(&[
                    "#include <",
                    "#include<",
                    "#include \"",
                    "#include\"",
                    "# include <",
                ]),
            },
            Self::Cpp => Row {
                name: "C++",
                extensions: &["cpp", "cc", "cxx", "c++"],
                runs_in_page: true,
                signs: Signs::Dialect {
                    of: Self::C,
                    words: &[
                        "std::",
                        "using namespace",
                        "<iostream>",
                        "<bits/",
                        "<cstdio>",
                        "<vector>",
                        "template<",
                        "template <",
                        "public:",
                    ],
                },
            },
            Self::CSharp => Row {
                name: "C#",
                extensions: &["cs"],
                runs_in_page: false,
                signs: Signs::LineStarts(&["using System", "static void Main(", "public static void Main("]),
            },
            Self::Kotlin => Row {
                name: "Kotlin",
                extensions: &["kt"],
                runs_in_page: false,
                signs: Signs::LineStarts(&["fun main(", "fun main (", "import kotlin."]),
            },
            Self::Java => Row {
                name: "Java",
                extensions: &["java"],
                runs_in_page: false,
                signs: Signs::LineStarts(&["import java.", "public static void main("]),
            },
            Self::Rust => Row {
                name: "Rust",
                extensions: &["rs"],
                runs_in_page: false,
                signs: Signs::LineStarts(&["fn main()", "use std::"]),
            },
            Self::Go => Row {
                name: "Go",
                extensions: &["go"],
                runs_in_page: false,
                signs: Signs::LineStarts(&["func main()"]),
            },
            Self::Php => Row {
                name: "PHP",
                extensions: &["php"],
                runs_in_page: false,
                signs: Signs::LineStarts(&["<?php"]),
            },
            Self::Ruby => Row {
                name: "Ruby",
                extensions: &["rb"],
                runs_in_page: false,
                signs: Signs::LineStarts(&["STDOUT.sync", "loop do\n"]),
            },
            Self::Perl => Row {
                name: "Perl",
                extensions: &["pl"],
                runs_in_page: false,
                signs: Signs::LineStarts(&["use strict;", "#!/usr/bin/perl"]),
            },
            Self::Bash => Row {
                name: "Bash",
                extensions: &["sh"],
                runs_in_page: false,
                signs: Signs::LineStarts(&["#!/bin/bash", "read -r "]),
            },
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The lower-case word by which storage knows the language. Its file in `www/runtimes` has that name.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The usual extension comes first.
    pub fn extensions(self) -> &'static [&'static str] {
        self.row().extensions
    }

    pub fn runs_in_page(self) -> bool {
        self.row().runs_in_page
    }

    /// What to call a solver that has no name yet, as in a command that is shown to the user.
    pub fn file_name(self) -> String {
        let stem = match self {
            Self::Java => "Main",
            Self::CSharp => "Solver",
            _ => "solver",
        };
        format!("{stem}.{}", self.extensions()[0])
    }

    /// C for C++, JavaScript for TypeScript, and otherwise the language itself.
    pub fn family(self) -> Self {
        match self.row().signs {
            Signs::Dialect { of, .. } => of,
            _ => self,
        }
    }

    /// The language of the file `name`, by its extension in either case.
    pub fn of_file(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        // To a compiler, a capital C means C++.
        if extension == "C" {
            return Some(Self::Cpp);
        }
        let extension = extension.to_ascii_lowercase();
        Self::all().find(|language| language.extensions().contains(&extension.as_str()))
    }

    /// The language that `code` looks like, if it looks more like one than like any other.
    pub fn of_code(code: &str) -> Option<Self> {
        let statements = without_comment_lines(code);
        let family = Self::by_line_starts(code).or_else(|| Self::by_words(&statements))?;
        let dialect = Self::all().find(|language| match language.row().signs {
            Signs::Dialect { of, words } => of == family && count_found(words, &statements) > 0,
            _ => false,
        });
        Some(dialect.unwrap_or(family))
    }

    fn by_line_starts(code: &str) -> Option<Self> {
        let lines: Vec<&str> = code.split_inclusive('\n').map(str::trim_start).collect();
        Self::all().find(|language| match language.row().signs {
            Signs::LineStarts(starts) => {
                lines.iter().any(|line| starts.iter().any(|start| line.starts_with(start)))
            }
            _ => false,
        })
    }

    fn by_words(statements: &str) -> Option<Self> {
        let mut scores = Vec::new();
        for language in Self::all() {
            if let Signs::Words(words) = language.row().signs {
                scores.push((count_found(words, statements), language));
            }
        }
        scores.sort();
        match scores[..] {
            [.., (second, _), (best, language)] if best > second => Some(language),
            _ => None,
        }
    }
}

fn count_found(words: &[&str], text: &str) -> usize {
    words.iter().filter(|&word| text.contains(word)).count()
}

/// Comments are prose, and may hold any word. Each line that is kept follows a newline.
fn without_comment_lines(code: &str) -> String {
    let mut kept = String::new();
    for line in code.lines() {
        let start = line.trim_start();
        let is_include = start.starts_with("#include") || start.starts_with("# include <");
        let is_comment = ["#", "//", "/*", "*"].iter().any(|mark| start.starts_with(mark));
        if is_include || !is_comment {
            kept.push('\n');
            kept.push_str(line);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_extension_belongs_to_one_language() {
        for language in Language::all() {
            assert_eq!(Language::of_file(&language.file_name()), Some(language));
            for extension in language.extensions() {
                assert_eq!(Language::of_file(&format!("my.solver.{extension}")), Some(language));
            }
        }
        assert_eq!(Language::of_file("SOLVE.PY"), Some(Language::Python));
        assert_eq!(Language::of_file("solve.C"), Some(Language::Cpp));
        assert_eq!(Language::of_file("notes.txt"), None);
        assert_eq!(Language::of_file("py"), None);
    }

    #[test]
    fn a_text_is_known_by_its_signs() {
        for (code, language) in [
            ("import java.util.*\n\nfun main(args: Array<String>) {\n}", Some(Language::Kotlin)),
            ("import java.util.*;\n\nclass Player {\n}", Some(Language::Java)),
            ("#include <stdio.h>\n// No std::vector here.\nint main() {}", Some(Language::C)),
            ("#include <bits/stdc++.h>\nint main() {}", Some(Language::Cpp)),
            ("# let const => function \nw, h = input().split()", Some(Language::Python)),
            ("const size = readline();", Some(Language::JavaScript)),
            ("enum Side { Left }\nconst size = readline();", Some(Language::TypeScript)),
            ("x = 1", None),
        ] {
            assert_eq!(Language::of_code(code), language, "{code}");
        }
    }
}
