//! From text with walks to a maze.
//!
//! Valid walks take a fast path, [`tour`], that can only say yes or no. After a no, [`tracker`]
//! follows them letter by letter to say why.

mod batch;
mod captions;
mod flaw;
mod floor;
mod letters;
mod mends;
mod moves;
mod pairs;
mod scan;
mod sketch;
#[cfg(test)]
mod tests;
mod tour;
mod tracker;
pub(crate) mod typo;
mod word;

use std::borrow::Cow;

pub(crate) use batch::{Batch, Case, read};
use flaw::{Cause, Flaw};
pub(crate) use mends::Mend;
pub(crate) use scan::count;
pub(crate) use sketch::Sketch;
use tour::Tour;
use tracker::Tracker;

use super::{MAX_ROOMS, Maze, check_size};
use crate::Fault;

impl Maze {
    /// Rebuilds a maze from the two walks of someone who keeps a hand on its left wall.
    ///
    /// It accepts exactly the walks of a perfect maze of up to 100,000,000 rooms. Letters may be in
    /// either case, whitespace is skipped, and an about-turn is `RR` or `LL`.
    ///
    /// ```
    /// use dead_reckoning::{FaultKind, maze::Maze};
    ///
    /// let maze = Maze::from_walks("WLWRWRWLW", "WRWLWLWRW")?;
    /// assert_eq!(maze.to_hex(), "96\na5\n");
    ///
    /// let fault = Maze::from_walks("WLWRWRWLW", "WRWLW").unwrap_err();
    /// assert_eq!(fault.kind(), FaultKind::CutShort);
    /// # Ok::<(), dead_reckoning::Fault>(())
    /// ```
    pub fn from_walks(entrance_to_exit: &str, exit_to_entrance: &str) -> Result<Self, Fault> {
        rebuild([entrance_to_exit, exit_to_entrance], MAX_ROOMS)
    }
}

/// What two walks amount to while they are being typed.
#[derive(Clone, Debug)]
pub(crate) struct Examination {
    pub status: Status,
    pub sketch: Sketch,
    pub mend: Option<Mend>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Complete(Maze),
    /// Nothing is wrong so far. The fault says what is still to come.
    Unfinished(Fault),
    /// No more letters could put this right. The fault has the first letter at fault.
    Wrong(Fault),
}

/// Examines the contents of two text boxes. A fault's letter is counted without whitespace, and
/// its room is one of the sketch's.
pub(crate) fn examine(walks: [&str; 2], max_rooms: u64) -> Examination {
    let walks = walks.map(without_whitespace);
    let walks = [&*walks[0], &*walks[1]];
    let status = match quickly(walks, max_rooms) {
        Some(Ok(maze)) => {
            let sketch = Sketch::of(&maze, walks.map(str::len));
            return Examination { status: Status::Complete(maze), sketch, mend: None };
        }
        Some(Err(fault)) => Status::Wrong(fault),
        None => {
            let (tracker, flaw) = Tracker::follow(walks, max_rooms);
            let (status, mend) = explain(walks, &tracker, flaw, max_rooms);
            return Examination { status, sketch: tracker.sketch(), mend };
        }
    };
    Examination { status, sketch: Tracker::follow(["", ""], max_rooms).0.sketch(), mend: None }
}

/// Like [`examine`] for walks that will get no more letters, in memory that follows their length.
fn rebuild(walks: [&str; 2], max_rooms: u64) -> Result<Maze, Fault> {
    if let Some(result) = quickly(walks, max_rooms) {
        return result;
    }
    let bare = walks.map(without_whitespace);
    if bare.iter().any(|walk| matches!(walk, Cow::Owned(_))) {
        return rebuild([&bare[0], &bare[1]], max_rooms);
    }
    // Valid walks have two letters or more for each room. The slack is for walks cut short.
    let plausible = (walks[0].len() as u64 + walks[1].len() as u64).max(1 << 24);
    let (tracker, mut flaw) = Tracker::follow(walks, plausible.min(max_rooms));
    if let Some(flaw @ Flaw { cause: Cause::TooLarge(_), .. }) = &mut flaw {
        *flaw = match tracker::frame(walks, max_rooms) {
            (frame, Some(letter)) => {
                Flaw::at(letter, Cause::TooLarge(frame.including(letter.pose.at).size()))
            }
            (_, None) => {
                Flaw { cause: Cause::TooFewLetters(tracker.seen.including(flaw.room).size()), ..*flaw }
            }
        };
    }
    match explain(walks, &tracker, flaw, max_rooms).0 {
        Status::Complete(maze) => Ok(maze),
        Status::Unfinished(fault) | Status::Wrong(fault) => Err(fault),
    }
}

/// The maze, or the limit that it passes; `None` for walks that need explaining.
fn quickly(walks: [&str; 2], max_rooms: u64) -> Option<Result<Maze, Fault>> {
    let tour = Tour::read(walks)?;
    match check_size(tour.size(), max_rooms) {
        Ok(()) => tour.into_maze().map(Ok),
        Err(fault) => Some(Err(fault)),
    }
}

fn valid_maze(walks: [&str; 2], max_rooms: u64) -> Option<Maze> {
    quickly(walks, max_rooms)?.ok()
}

fn explain(
    walks: [&str; 2],
    tracker: &Tracker,
    flaw: Option<Flaw>,
    max_rooms: u64,
) -> (Status, Option<Mend>) {
    let Some(flaw) = flaw else { return (Status::Complete(tracker.sketch().into_maze()), None) };
    let mut fault = flaw.to_fault(walks, tracker.seen, max_rooms);
    if flaw.is_unfinished() {
        return (Status::Unfinished(fault), None);
    }
    let (slip, mend) = mends::guess(walks, flaw, max_rooms);
    if let Some((kind, sentence)) = slip {
        (fault.kind, fault.message) = (kind, sentence.into());
    }
    (Status::Wrong(fault), mend)
}

pub(crate) fn without_whitespace(walk: &str) -> Cow<'_, str> {
    if word::leading_letters(walk.as_bytes()) < walk.len() && walk.contains(char::is_whitespace) {
        walk.split_whitespace().collect::<String>().into()
    } else {
        walk.into()
    }
}
