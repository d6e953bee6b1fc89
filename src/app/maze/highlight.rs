//! A character that is lit in a walk's box or in the hex.

use serde::Serialize;
use tsify::Tsify;

/// One character, in UTF-16 units. It is empty where a letter is missing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Highlight {
    pub start: usize,
    pub end: usize,
    pub kind: HighlightKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HighlightKind {
    /// The first letter that cannot be true.
    Fault,
    /// The letter that the offered mend names.
    Mend,
    Playing,
    Pointed,
}
