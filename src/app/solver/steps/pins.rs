//! Variables that the user has pinned to the picture: four as the edges of a box, and two as a position.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

use super::{SteppedCase, Viewer, values};
use crate::app::solver::code::Slot;
use crate::app::widgets::Select;
use crate::grid::Rect;
use crate::{Point, Size};

/// A pinned number past this is drawn as this. It is far outside any picture, and safe to add to.
const FARTHEST: i64 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum PinRole {
    Left,
    Right,
    Top,
    Bottom,
    X,
    Y,
}

/// How a maze solver numbers the rooms. It cannot know the maze's corner while it walks, so each has its own way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoomNumbering {
    /// What it calls the room behind the entrance.
    pub first_x: i32,
    pub first_y: i32,
    pub counts_upwards: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PinChange {
    /// With no name, the pin is taken out.
    Variable {
        role: PinRole,
        name: Option<String>,
    },
    Numbering(RoomNumbering),
}

/// The pins at the cursor, in windows or rooms of the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PinnedShapes {
    /// The first and last column and row. They may have crossed.
    pub edges: Option<Rect>,
    pub position: Option<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PinsView {
    /// For each role, the variables that it can have.
    pub choices: Vec<(PinRole, Select)>,
    /// None for a building, whose windows have their numbers already.
    pub numbering: Option<RoomNumbering>,
    /// What the pins show that is amiss, in words.
    pub findings: Vec<String>,
}

#[derive(Default)]
struct SlotPins {
    names: BTreeMap<PinRole, String>,
    numbering: RoomNumbering,
}

/// Pins outlast a recording, so that they are still there after an edit.
#[derive(Default)]
pub struct Pins(BTreeMap<Slot, SlotPins>);

impl Pins {
    pub fn change(&mut self, slot: Slot, change: PinChange) {
        let pins = self.0.entry(slot).or_default();
        match change {
            PinChange::Variable { role, name: Some(name) } => {
                pins.names.insert(role, name);
            }
            PinChange::Variable { role, name: None } => {
                pins.names.remove(&role);
            }
            PinChange::Numbering(numbering) => pins.numbering = numbering,
        }
    }

    /// A shape is there once each of its variables is pinned and has a value.
    pub fn shapes(&self, viewer: &Viewer) -> PinnedShapes {
        let Some(pins) = self.0.get(&viewer.code.slot) else { return PinnedShapes::default() };
        let numbers = values::numbers(&viewer.frames_at(viewer.position()));
        let value = |role| numbers.get(pins.names.get(&role)?).copied();
        let place =
            |x_role, y_role| Some(in_picture(value(x_role)?, value(y_role)?, &viewer.case, pins.numbering));
        let corners = place(PinRole::Left, PinRole::Top).zip(place(PinRole::Right, PinRole::Bottom));
        PinnedShapes {
            edges: corners.map(|(first, last)| Rect {
                left: first.x,
                top: first.y,
                right: last.x,
                bottom: last.y,
            }),
            position: place(PinRole::X, PinRole::Y),
        }
    }

    pub fn view(&self, viewer: &Viewer) -> PinsView {
        let none = SlotPins::default();
        let pins = self.0.get(&viewer.code.slot).unwrap_or(&none);
        let mut names = viewer.numbers.clone();
        names.extend(values::numbers(&viewer.frames_at(viewer.position())).into_keys());
        names.extend(pins.names.values().cloned());
        let mut options = vec![("none".to_owned(), String::new())];
        options.extend(names.into_iter().map(|name| (name.clone(), name)));
        let choice = |&role: &PinRole| {
            (
                role,
                Select {
                    options: options.clone(),
                    value: pins.names.get(&role).cloned().unwrap_or_default(),
                },
            )
        };
        let (size, numbering, whole) = match &viewer.case {
            SteppedCase::Game(trial) => (trial.game.size, None, "building".to_owned()),
            SteppedCase::Maze { trial, case } => {
                // The numbering is only what the user has said, or a guess, so the sentence names it.
                let first_room = Point::new(pins.numbering.first_x, pins.numbering.first_y);
                let whole = format!("maze, if your code calls the first room {first_room}");
                (trial.mazes[case - 1].size, Some(pins.numbering), whole)
            }
        };
        PinsView {
            choices: PinRole::VARIANTS.iter().map(choice).collect(),
            numbering,
            findings: self.shapes(viewer).findings(size, &whole),
        }
    }
}

impl PinnedShapes {
    /// `whole` names what has this `size`.
    fn findings(self, size: Size, whole: &str) -> Vec<String> {
        let mut findings = Vec::new();
        if let Some(edges) = self.edges {
            if edges.left > edges.right {
                findings.push("The left edge has passed the right one.".into());
            }
            if edges.top > edges.bottom {
                findings.push("The top edge has passed the bottom one.".into());
            }
            let corners = [Point::new(edges.left, edges.top), Point::new(edges.right, edges.bottom)];
            if findings.is_empty() && !corners.into_iter().all(|corner| size.contains(corner)) {
                findings.push(format!("The box reaches outside the {whole}."));
            }
        }
        if self.position.is_some_and(|position| !size.contains(position)) {
            findings.push(format!("The position is outside the {whole}."));
        }
        findings
    }
}

/// The window or room that the solver calls `x`, `y`.
fn in_picture(x: i32, y: i32, case: &SteppedCase, numbering: RoomNumbering) -> Point {
    let mut x = i64::from(x);
    let mut y = i64::from(y);
    if let SteppedCase::Maze { trial, case } = case {
        let first_room = trial.mazes[case - 1].entrance.map(|entrance| entrance.room).unwrap_or_default();
        let downwards = if numbering.counts_upwards { -1 } else { 1 };
        x = i64::from(first_room.x) + x - i64::from(numbering.first_x);
        y = i64::from(first_room.y) + downwards * (y - i64::from(numbering.first_y));
    }
    Point::new(x.clamp(-FARTHEST, FARTHEST) as i32, y.clamp(-FARTHEST, FARTHEST) as i32)
}
