//! The languages that run in the page, and the programs that each starts with.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::bomb::Hints;
use crate::judge::Language;

/// A language that has a runtime in `www/runtimes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(try_from = "Language", into = "Language")]
pub struct PageLanguage(Language);

/// What a solver is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Problem {
    Direction,
    Distance,
    Maze,
}

impl TryFrom<Language> for PageLanguage {
    type Error = &'static str;

    fn try_from(language: Language) -> Result<Self, Self::Error> {
        Self::new(language).ok_or("this language runs only in a terminal")
    }
}

impl From<PageLanguage> for Language {
    fn from(language: PageLanguage) -> Self {
        language.0
    }
}

impl Default for PageLanguage {
    fn default() -> Self {
        Self::JAVASCRIPT
    }
}

impl PageLanguage {
    pub const JAVASCRIPT: Self = Self(Language::JavaScript);

    pub fn new(language: Language) -> Option<Self> {
        language.runs_in_page().then_some(Self(language))
    }

    #[cfg(test)]
    pub const fn known(language: Language) -> Self {
        Self(language)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Language::all().filter_map(Self::new)
    }

    /// The language that `code` looks like, if that is one of the page's.
    pub fn of_code(code: &str) -> Option<Self> {
        Self::new(Language::of_code(code)?)
    }

    pub fn id(self) -> &'static str {
        self.0.id()
    }

    pub fn name(self) -> &'static str {
        self.0.name()
    }

    pub fn file_name(self) -> String {
        self.0.file_name()
    }

    /// Whether a piece of one may well be pasted into the other.
    pub fn is_akin(self, other: Self) -> bool {
        self.0.family() == other.0.family()
    }

    pub fn is_compiled_by_clang(self) -> bool {
        self.0.family() == Language::C
    }

    /// A program that reads the input, and does no more.
    pub fn starter(self, problem: Problem) -> String {
        match problem {
            Problem::Direction => {
                self.program("bomb starter").replace("HINTS", "U, UR, R, DR, D, DL, L or UL")
            }
            Problem::Distance => {
                self.program("bomb starter").replace("HINTS", "UNKNOWN, WARMER, COLDER or SAME")
            }
            Problem::Maze => self.program("maze starter").into(),
        }
    }

    /// A solver with one bug.
    pub fn example(self, problem: Problem) -> &'static str {
        self.program(match problem {
            Problem::Direction => "direction example",
            Problem::Distance => "distance example",
            Problem::Maze => "maze example",
        })
    }

    /// A language's programs share a file, each under a line such as `=== maze starter`.
    fn program(self, title: &str) -> &'static str {
        let programs = match self.0 {
            Language::Python => include_str!("programs/python.txt"),
            Language::JavaScript => include_str!("programs/javascript.txt"),
            Language::TypeScript => include_str!("programs/typescript.txt"),
            Language::C => include_str!("programs/c.txt"),
            Language::Cpp => include_str!("programs/cpp.txt"),
            _ => "",
        };
        let Some((_, rest)) = programs.split_once(&format!("=== {title}\n")) else { return "" };
        rest.find("\n=== ").map_or(rest, |end| &rest[..=end])
    }
}

impl From<Hints> for Problem {
    fn from(hints: Hints) -> Self {
        match hints {
            Hints::Direction => Self::Direction,
            Hints::Distance => Self::Distance,
        }
    }
}

impl Problem {
    /// The command that judges the file `solver` in a terminal.
    pub fn command(self, solver: &str) -> String {
        let puzzle = match self {
            Self::Direction => "bomb",
            Self::Distance => "bomb --hints distance",
            Self::Maze => "maze",
        };
        format!("reckon judge {puzzle} {solver}")
    }
}
