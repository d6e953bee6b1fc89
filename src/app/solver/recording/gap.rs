//! What Linux can do and the page cannot. A solver that meets such a gap is not at fault.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Something that a solver needs, and that the page does not have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Gap {
    pub kind: GapKind,
    /// What is missing, for the kinds that name it.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub line: Option<u32>,
}

/// `docs/solver.md` lists these for users.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GapKind {
    Python2,
    /// A module or package, by its name.
    Module,
    /// A header of C or C++, by its name.
    Header,
    /// A function, or another member of a library, by its name.
    Function,
    /// A part of the language, named as in "needs top-level await".
    Syntax,
    /// A `long` overflowed that would have 64 bits on Linux.
    NarrowLong,
    /// Those of C++.
    Exceptions,
    /// Threads that run side by side, or other processes.
    Threads,
    /// The browser's own stack overflowed, which is smaller than that of Linux.
    DeepRecursion,
}

impl Gap {
    /// Why the code cannot run in the page, as a sentence that names the line.
    pub fn reason(&self) -> String {
        let subject = match self.line {
            Some(line) => format!("The code on line {line}"),
            None => "The code".to_owned(),
        };
        let name = &self.name;
        let missing = match self.kind {
            GapKind::Python2 => "Python 2".to_owned(),
            GapKind::Module if name == "numpy" => "NumPy".to_owned(),
            GapKind::Module => format!("the module \"{name}\""),
            GapKind::Header => format!("the header <{name}>"),
            GapKind::Function => format!("\"{name}\""),
            GapKind::Syntax => name.clone(),
            GapKind::Exceptions => "C++ exceptions".to_owned(),
            GapKind::Threads => "threads or processes".to_owned(),
            GapKind::NarrowLong => {
                return format!(
                    "{subject} overflows a long, which has 32 bits in the page and 64 on Linux. \
                     A long long has 64 in both."
                );
            }
            GapKind::DeepRecursion => {
                return format!("{subject} recurses deeper than the browser's stack allows.");
            }
        };
        format!("{subject} needs {missing}, which the page does not have.")
    }
}
