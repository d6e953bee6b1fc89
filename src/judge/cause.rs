//! The ways in which a solver fails.

use strum::IntoStaticStr;

use crate::words::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
pub enum FailureCause {
    #[strum(serialize = "wrong answer")]
    WrongAnswer,
    #[strum(serialize = "out of jumps")]
    OutOfJumps,
    #[strum(serialize = "outside the building")]
    Outside,
    #[strum(serialize = "unreadable output")]
    Unreadable,
    #[strum(serialize = "crash")]
    Crash,
    #[strum(serialize = "ended early")]
    EndedEarly,
    #[strum(serialize = "no answer in time")]
    NoAnswer,
}

/// Why no more will be heard from a solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It died of this: an exit code, a signal or an exception.
    Crash(String),
    /// It came to its own end, with no error.
    Ended,
    /// Its time ran out.
    Silent,
    /// Its time ran out in the loop on this line of its source. Only the page can see this.
    Looping(u32),
    /// Its time ran out in the middle of this line.
    Unfinished(String),
    /// It asked for more input while an answer was due. Only the page can see this.
    ReadAgain,
    /// It wrote far more than any answer holds.
    Flood,
}

impl FailureCause {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Stop {
    pub fn cause(&self) -> FailureCause {
        match self {
            Self::Crash(_) => FailureCause::Crash,
            Self::Ended => FailureCause::EndedEarly,
            Self::Silent | Self::Looping(_) | Self::Unfinished(_) | Self::ReadAgain => FailureCause::NoAnswer,
            Self::Flood => FailureCause::Unreadable,
        }
    }

    /// Whether the solver had to be waited for, so that the next such trial would be slow too.
    pub fn is_costly(&self) -> bool {
        !matches!(self, Self::Crash(_) | Self::Ended | Self::ReadAgain)
    }

    /// Names the loop in which the time ran out.
    pub(crate) fn loop_sentence(line: u32) -> String {
        format!("The loop on line {line} was still running.")
    }

    /// `awaited` is what did not come, such as "jump 3".
    pub(super) fn sentence(&self, awaited: &str) -> String {
        match self {
            Self::Crash(how) => {
                format!("The solver crashed before {awaited}: {}.", how.trim_end_matches('.'))
            }
            Self::Ended => format!("The solver ended before {awaited}."),
            Self::Silent => format!(
                "The time ran out before {awaited}. The solver may be in an endless loop, \
                 or waiting for more input, or its output may need flushing."
            ),
            Self::Looping(line) => {
                format!("The time ran out before {awaited}. {}", Self::loop_sentence(*line))
            }
            Self::Unfinished(line) => format!(
                "The time ran out before {awaited}. The solver wrote {}, \
                 which still needs a newline, and may need flushing.",
                quoted(line)
            ),
            Self::ReadAgain => format!(
                "The solver read again before {awaited}. Each hint needs its answer first, \
                 with a newline, and the output may need flushing."
            ),
            Self::Flood => format!("The solver flooded its output, and was stopped before {awaited}."),
        }
    }
}
