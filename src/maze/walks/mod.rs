//! From text with walks to a maze.
//!
//! Valid walks take a fast path, [`tour`], that can only say yes or no. After a no, [`tracker`]
//! follows them letter by letter to say why.

mod banded_grid;
mod batch;
mod captions;
mod error;
mod letters;
mod moves;
mod pairs;
mod partial;
mod rows;
mod suggestions;
#[cfg(test)]
mod tests;
mod tour;
mod tracker;
mod typo;
mod word;
mod wrapped;

use std::borrow::Cow;

pub(crate) use batch::Batch;
use error::{WalkError, WalkErrorKind};
pub(crate) use partial::PartialMaze;
pub(crate) use suggestions::Suggestion;
use tour::Tour;
use tracker::Tracker;
pub(crate) use typo::caveat;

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
    pub partial: PartialMaze,
    pub suggestion: Option<Suggestion>,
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
/// its room is one of the partial maze's.
pub(crate) fn examine(walks: [&str; 2], max_rooms: u64) -> Examination {
    let walks = walks.map(without_whitespace);
    let walks = [&*walks[0], &*walks[1]];
    let status = match quickly(walks, max_rooms) {
        Some(Ok(maze)) => {
            let partial = PartialMaze::of(&maze, walks.map(str::len));
            return Examination { status: Status::Complete(maze), partial, suggestion: None };
        }
        Some(Err(fault)) => Status::Wrong(fault),
        None => {
            let (tracker, error) = Tracker::follow(walks, max_rooms);
            let (status, suggestion) = explain(walks, &tracker, error, max_rooms);
            let suggestion = suggestion.or_else(|| {
                let Status::Wrong(fault) = &status else { return None };
                typo::nearest_edit(walks, fault.place.letter?, max_rooms)
            });
            return Examination { status, partial: tracker.partial(), suggestion };
        }
    };
    Examination { status, partial: Tracker::follow(["", ""], max_rooms).0.partial(), suggestion: None }
}

/// Whether one letter more, fewer or changed makes two faulty walks valid, or another known mend does.
pub(crate) fn can_be_mended(walks: [&str; 2], max_rooms: u64) -> bool {
    let examination = examine(walks, max_rooms);
    // Walks that are only unfinished get no suggestion, though a dropped letter can leave them so.
    let [first, second] = walks.map(without_whitespace);
    examination.suggestion.is_some()
        || (matches!(examination.status, Status::Unfinished(_))
            && typo::nearest_edit([&first, &second], (0, 0), max_rooms).is_some())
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
    let (tracker, mut error) = Tracker::follow(walks, plausible.min(max_rooms));
    if let Some(error @ WalkError { kind: WalkErrorKind::TooLarge(_), .. }) = &mut error {
        *error = match tracker::frame(walks, max_rooms) {
            (frame, Some(letter)) => {
                WalkError::at(letter, WalkErrorKind::TooLarge(frame.including(letter.pose.at).size()))
            }
            (_, None) => WalkError {
                kind: WalkErrorKind::TooFewLetters(tracker.seen.including(error.room).size()),
                ..*error
            },
        };
    }
    match explain(walks, &tracker, error, max_rooms).0 {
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
    error: Option<WalkError>,
    max_rooms: u64,
) -> (Status, Option<Suggestion>) {
    let Some(error) = error else { return (Status::Complete(tracker.partial().into_maze()), None) };
    let mut fault = error.to_fault(walks, tracker.seen, max_rooms);
    if error.is_unfinished() {
        return (Status::Unfinished(fault), None);
    }
    let (slip, suggestion) = suggestions::guess(walks, error, max_rooms);
    if let Some((kind, sentence)) = slip {
        fault.kind = kind;
        fault.message = sentence.into();
    }
    (Status::Wrong(fault), suggestion)
}

pub(crate) fn without_whitespace(walk: &str) -> Cow<'_, str> {
    if word::leading_letters(walk.as_bytes()) < walk.len() && walk.contains(char::is_whitespace) {
        walk.split_whitespace().collect::<String>().into()
    } else {
        walk.into()
    }
}
