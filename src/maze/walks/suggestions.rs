//! Slips that people make with a whole walk. A suggestion is a guess, offered only if it gives a valid maze.

use super::tracker::Tracker;
use super::{WalkError, valid_maze};
use crate::FaultKind::{self, RepeatedWalk, RightHand};

/// Other walks to put in the place of wrong ones. They give a valid maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub struct Suggestion {
    pub label: String,
    pub walks: [String; 2],
    /// The walk and the index of the letter that the label names, if it mends a typo.
    pub letter: Option<(usize, usize)>,
}

/// A cause that explains the walks better than their first wrong letter does.
pub type Slip = (FaultKind, &'static str);

type Undo = fn([&str; 2]) -> [String; 2];

const RIGHT_HAND: &str = "These are right-hand walks: the walker must keep to the left wall.";
const AGAIN: &str =
    "The second walk is the first one again: it must lead from the exit back to the entrance.";
const RETRACED: &str = "The second walk is the first one backwards: it must keep to its own left wall.";

const GUESSES: [(&str, Undo, Option<Slip>); 4] = [
    (
        "Change to left-hand walks",
        |[first, second]| [backwards(second), backwards(first)],
        Some((RightHand, RIGHT_HAND)),
    ),
    ("Add the steps in and out", |walks| walks.map(|walk| format!("W{walk}W")), None),
    (
        "Remove the turns outside the maze",
        |walks| walks.map(|walk| walk.trim_matches(['L', 'R', 'l', 'r']).into()),
        None,
    ),
    ("Change F to W", |walks| walks.map(|walk| walk.replace(['F', 'f'], "W")), None),
];

/// The slip behind wrong walks whose first error is `error`, and its suggestion, as far as either is known.
pub fn guess(walks: [&str; 2], error: WalkError, max_rooms: u64) -> (Option<Slip>, Option<Suggestion>) {
    let suggestion = |label: &str, walks: [String; 2]| {
        valid_maze([&walks[0], &walks[1]], max_rooms).map(|_| Suggestion {
            label: label.into(),
            walks,
            letter: None,
        })
    };
    if error.walk == 1
        && let Some(sentence) = repetition(walks)
    {
        let walks = way_back(walks[0], max_rooms).map(|second| [walks[0].into(), second]);
        return (
            Some((RepeatedWalk, sentence)),
            walks.and_then(|walks| suggestion("Work out the second walk", walks)),
        );
    }
    for (label, undo, slip) in GUESSES {
        if let Some(suggestion) = suggestion(label, undo(walks)) {
            return (slip, Some(suggestion));
        }
    }
    (None, None)
}

fn repetition([first, second]: [&str; 2]) -> Option<&'static str> {
    if first.eq_ignore_ascii_case(second) {
        return Some(AGAIN);
    }
    (first.len() == second.len() && backwards(first) == second.to_ascii_uppercase().replace("LL", "RR"))
        .then_some(RETRACED)
}

/// The same way walked from its other end, and so with the other hand on the wall.
fn backwards(walk: &str) -> String {
    let mirror = |letter: char| match letter.to_ascii_uppercase() {
        'L' => 'R',
        'R' => 'L',
        other => other,
    };
    walk.chars().rev().map(mirror).collect::<String>().replace("LL", "RR")
}

/// The second walk in a maze that has only the passages of the first.
fn way_back(first: &str, max_rooms: u64) -> Option<String> {
    let maze = Tracker::follow([first, "W"], max_rooms).0.partial().into_maze();
    Some(maze.walk_from(maze.exit?))
}
