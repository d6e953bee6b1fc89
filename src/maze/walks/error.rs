//! What can be wrong with two walks, and the sentence for each.

use super::letters::{Letter, letters};
use crate::grid::Rect;
use crate::words::{counted, grouped, quoted};
use crate::{Direction, Fault, FaultKind, Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkErrorKind {
    NoFirstWalk,
    NoSecondWalk,
    CutShort,
    Stray,
    BeginsWithTurn,
    NeedlessTurn,
    PassesOpening { side: Direction, left: bool },
    ThroughWall(Direction),
    Loop,
    CutsOff,
    NorthOfTheMaze,
    NoExit,
    ExitInside,
    PastTheExitsWall(Direction),
    MissesTheEntrance,
    PastTheEntrance,
    TooLarge(Size),
    TooFewLetters(Size),
}

/// A cause and its letter. `room` is measured from the entrance's.
#[derive(Clone, Copy, Debug)]
pub struct WalkError {
    pub kind: WalkErrorKind,
    pub walk: usize,
    pub index: usize,
    pub room: Point,
}

const ORDINALS: [&str; 2] = ["first", "second"];

/// `6 of the first walk`.
fn numbered(walk: usize, index: usize) -> String {
    format!("{} of the {} walk", grouped(index as u64 + 1), ORDINALS[walk])
}

impl WalkError {
    pub fn at(letter: Letter, kind: WalkErrorKind) -> Self {
        Self { kind, walk: letter.walk, index: letter.index, room: letter.pose.at }
    }

    /// Whether nothing is wrong but that letters are still to come.
    pub fn is_unfinished(self) -> bool {
        matches!(
            self.kind,
            WalkErrorKind::NoFirstWalk | WalkErrorKind::NoSecondWalk | WalkErrorKind::CutShort
        )
    }

    /// The fault as users see it, with its room measured in `seen`.
    pub fn to_fault(self, walks: [&str; 2], seen: Rect, max_rooms: u64) -> Fault {
        // A walker who is outside is shown in the room that it has just left, or is about to enter.
        let room = Point::new(self.room.x.clamp(seen.left, seen.right), self.room.y.clamp(0, seen.bottom));
        let room = room - seen.corner();
        let (kind, sentence) = self.describe(walks, room, max_rooms);
        let mut fault = Fault::new(kind, sentence);
        fault.place.letter = Some((self.walk, self.index));
        fault.place.room = Some(room);
        fault
    }

    fn describe(self, walks: [&str; 2], room: Point, max_rooms: u64) -> (FaultKind, String) {
        use FaultKind as Kind;
        let ordinal = ORDINALS[self.walk];
        let letter = |kind, deed: &str| (kind, format!("Letter {} {deed}.", numbered(self.walk, self.index)));
        let witness = |side| {
            let found = letters(walks).find(|earlier| earlier.shows(self.room, side));
            found.map_or_else(String::new, |found| numbered(found.walk, found.index))
        };
        // Every letter before this one is ASCII, so `index` counts bytes too.
        let character = || walks[self.walk][self.index..].chars().next().unwrap_or_default();
        match self.kind {
            WalkErrorKind::NoFirstWalk => {
                (Kind::Missing, "The first walk is missing: it leads from the entrance to the exit.".into())
            }
            WalkErrorKind::NoSecondWalk => (
                Kind::Missing,
                "The second walk is missing: it leads from the exit back to the entrance.".into(),
            ),
            WalkErrorKind::CutShort => {
                let at = grouped(self.index as u64 + 1);
                let goal = ["exit", "entrance"][self.walk];
                let rest = format!("the way to the {goal} is still to come");
                (Kind::CutShort, format!("The {ordinal} walk stops inside the maze at letter {at}: {rest}."))
            }
            WalkErrorKind::Stray => {
                letter(Kind::StrayLetter, &format!("is {}, not W, L or R", named(character())))
            }
            WalkErrorKind::BeginsWithTurn => {
                let turn = character();
                let opening = ["entrance", "exit"][self.walk];
                let reason = format!("it starts just outside the {opening}, facing in");
                (Kind::NeedlessTurn, format!("The {ordinal} walk begins with {turn}, not W: {reason}."))
            }
            WalkErrorKind::NeedlessTurn => letter(
                Kind::NeedlessTurn,
                "is a turn too many: between two steps comes L, R or RR, or no turn",
            ),
            WalkErrorKind::PassesOpening { side, left } => {
                let opening = if left { "an opening on the left" } else { "an opening" };
                let deed = format!(
                    "passes by {opening}, to the {}, that letter {} went through",
                    side.name(),
                    witness(side)
                );
                letter(Kind::PassesOpening, &deed)
            }
            WalkErrorKind::ThroughWall(side) => letter(
                Kind::ThroughWall,
                &format!("goes through a wall that letter {} showed", witness(side)),
            ),
            WalkErrorKind::Loop => {
                letter(Kind::Loop, "reaches a known room by a new way, so the passages form a loop")
            }
            WalkErrorKind::CutsOff => {
                letter(Kind::UnenteredRoom, &format!("walls off room {room}, so that room is never entered"))
            }
            WalkErrorKind::NorthOfTheMaze => {
                letter(Kind::LeavesMaze, "goes on north of the north wall, which the entrance is in")
            }
            WalkErrorKind::NoExit => {
                letter(Kind::LeavesMaze, "goes back out by the entrance, not by an exit")
            }
            WalkErrorKind::ExitInside => letter(
                Kind::ExitInside,
                "is its last, but stays inside the maze: the walk is cut short, or the exit is inside",
            ),
            WalkErrorKind::PastTheExitsWall(side) => {
                let deed =
                    format!("goes further {} than the exit, so the exit is inside the maze", side.name());
                letter(Kind::ExitInside, &deed)
            }
            WalkErrorKind::MissesTheEntrance => {
                letter(Kind::LeavesMaze, "leaves the maze through the north wall, but not by the entrance")
            }
            WalkErrorKind::PastTheEntrance => {
                letter(Kind::LeavesMaze, "goes on after the walk has left by the entrance")
            }
            WalkErrorKind::TooLarge(size) => {
                let deed = format!(
                    "makes the maze at least {size}, and the limit is {}",
                    counted(max_rooms, "room")
                );
                letter(Kind::TooLarge, &deed)
            }
            WalkErrorKind::TooFewLetters(size) => {
                let all = counted((walks[0].len() + walks[1].len()) as u64, "letter");
                letter(
                    Kind::UnenteredRoom,
                    &format!("makes the maze at least {size}, but {all} cannot enter so many rooms"),
                )
            }
        }
    }
}

/// A character in quotes. One that may be invisible, or pass for another, also has its number.
fn named(character: char) -> String {
    let shown = quoted(&character.to_string());
    let number = u32::from(character);
    match character {
        '!'..='~' => shown,
        _ if character.is_alphanumeric() => format!("{shown} (U+{number:04X})"),
        _ => format!("U+{number:04X}"),
    }
}
