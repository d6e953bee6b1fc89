//! Mistakes that a runtime catches as they are made, where Linux would crash or carry on in silence.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunFault {
    pub kind: RunFaultKind,
    #[serde(default)]
    pub line: Option<u32>,
    /// Whether the run ended there, as a crash. Otherwise it went on, and this is a warning.
    pub is_fatal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RunFaultKind {
    NullPointer,
    OutOfBounds,
    EmptyContainer,
    Overflow,
    DivisionByZero,
    BadShift,
}

impl RunFaultKind {
    /// What the solver did, to follow "it".
    pub fn action(self) -> &'static str {
        match self {
            Self::NullPointer => "used a null pointer",
            Self::OutOfBounds => "used an index that is out of bounds",
            Self::EmptyContainer => "took an item from an empty container",
            Self::Overflow => "overflowed an integer",
            Self::DivisionByZero => "divided by zero",
            Self::BadShift => "shifted a number by more bits than it has, or by a negative count",
        }
    }
}

impl RunFault {
    /// The fault as a warning under a verdict.
    pub fn sentence(&self) -> String {
        let place = self.line.map(|line| format!(" on line {line}")).unwrap_or_default();
        format!(
            "The solver {}{place}. Its behaviour is then undefined, and may differ on another machine.",
            self.kind.action()
        )
    }
}
