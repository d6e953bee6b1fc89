//! A fault in the input is data: a kind, a place and a sentence. The page and the terminal show
//! the same ones.

use std::fmt;

use crate::Point;

/// Why some input was refused. It displays as its place, if it has one, and a sentence.
///
/// ```
/// use dead_reckoning::{FaultKind, Size};
///
/// let fault = "4 by 8".parse::<Size>().unwrap_err();
/// assert_eq!(fault.kind(), FaultKind::Unreadable);
/// assert_eq!(fault.to_string(), "\"4 by 8\" is not a size: write width and height as in 20x10.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) kind: FaultKind,
    pub(crate) place: Box<Place>,
    pub(crate) message: String,
}

/// The cause of a [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// Text that is not what was expected there.
    Unreadable,
    /// Something that must be there is not.
    Missing,
    /// A value that the rules forbid, such as a width of 0.
    OutOfRange,
    /// Input past one of the stated limits.
    TooLarge,
    /// Two parts of the input cannot both be true.
    Contradiction,
    /// No walks describe this maze: it is not perfect, or its openings break the rules.
    NoWalks,
    /// A maze in a form that is not read, such as a JPEG.
    UnsupportedForm,
    /// A walk has a letter that is not `W`, `L` or `R`.
    StrayLetter,
    /// A walk turns before its first step, or more than it need between two steps.
    NeedlessTurn,
    /// A walk stops inside the maze.
    CutShort,
    /// A walk passes by an opening that a left-hand walker would take.
    PassesOpening,
    /// A walk goes through a wall that an earlier letter showed.
    ThroughWall,
    /// The passages form a loop.
    Loop,
    /// A room of the rectangle is never entered.
    UnenteredRoom,
    /// The first walk does not end at the outer wall.
    ExitInside,
    /// A walk leaves the maze by the wrong way, or goes on outside it.
    LeavesMaze,
    /// A walk follows the right wall.
    RightHand,
    /// The second walk is the first one again, forwards or backwards.
    RepeatedWalk,
}

/// Where a fault is, as far as that is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// From 1.
    pub case: Option<usize>,
    /// From 1.
    pub line: Option<usize>,
    /// From 1, in characters.
    pub column: Option<usize>,
    /// Which walk (0 or 1) and which of its letters (from 0).
    pub letter: Option<(usize, usize)>,
    pub room: Option<Point>,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, message: impl Into<String>) -> Self {
        Self { kind, place: Box::default(), message: message.into() }
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.place.line = Some(line);
        self
    }

    /// The cause.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { case, line, column, .. } = *self.place;
        let parts: Vec<String> = [("case", case), ("line", line), ("column", column)]
            .into_iter()
            .filter_map(|(name, number)| Some(format!("{name} {}", number?)))
            .collect();
        if !parts.is_empty() {
            write!(f, "{}: ", parts.join(", "))?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}
