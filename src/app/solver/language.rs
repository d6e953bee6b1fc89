//! The languages that run in the page, and the programs that each starts with.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::bomb::Hints;

/// Each is named as its file in `www/runtimes`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PageLanguage {
    Python,
    #[default]
    JavaScript,
    TypeScript,
    C,
    Cpp,
}

/// What a solver is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Problem {
    Direction,
    Distance,
    Maze,
}

pub struct LanguageInfo {
    pub id: &'static str,
    pub name: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// Its starters and examples, each under a line such as `=== maze starter`.
    programs: &'static str,
}

impl PageLanguage {
    pub const ALL: [Self; 5] = [Self::Python, Self::JavaScript, Self::TypeScript, Self::C, Self::Cpp];

    pub fn info(self) -> LanguageInfo {
        let (id, name, extensions, programs): (_, _, &[_], _) = match self {
            Self::Python => ("python", "Python", &["py", "py3"], include_str!("programs/python.txt")),
            Self::JavaScript => {
                ("javascript", "JavaScript", &["js", "cjs", "mjs"], include_str!("programs/javascript.txt"))
            }
            Self::TypeScript => {
                ("typescript", "TypeScript", &["ts"], include_str!("programs/typescript.txt"))
            }
            Self::C => ("c", "C", &["c"], include_str!("programs/c.txt")),
            Self::Cpp => ("cpp", "C++", &["cpp", "cc", "cxx", "c++"], include_str!("programs/cpp.txt")),
        };
        LanguageInfo { id, name, extensions, programs }
    }

    /// As a terminal would know a solver.
    pub fn file_name(self) -> String {
        format!("solver.{}", self.info().extensions[0])
    }

    /// Whether a piece of one may well be pasted into the other.
    pub fn is_akin(self, other: Self) -> bool {
        let family = |language| match language {
            Self::TypeScript => Self::JavaScript,
            Self::Cpp => Self::C,
            _ => language,
        };
        family(self) == family(other)
    }

    /// Reads the input, and no more.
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

    /// Has one bug.
    pub fn example(self, problem: Problem) -> &'static str {
        self.program(["direction example", "distance example", "maze example"][problem as usize])
    }

    fn program(self, title: &str) -> &'static str {
        let (_, text) =
            self.info().programs.split_once(&format!("=== {title}\n")).expect("each file has all");
        text.find("\n=== ").map_or(text, |end| &text[..=end])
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
    /// The command that judges `solver` in a terminal.
    pub fn command(self, solver: &str) -> String {
        let puzzle = ["bomb", "bomb --hints distance", "maze"][self as usize];
        format!("reckon judge {puzzle} {solver}")
    }
}
