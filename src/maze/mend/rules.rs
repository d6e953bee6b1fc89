use crate::maze::Maze;
use crate::maze::union_find::UnionFind;
use crate::words::counted;
use crate::{Direction, Fault, FaultKind};

/// One of Code Jam's rules that a maze breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleViolation {
    /// It lacks an entrance or an exit, or its outer wall has further gaps.
    Openings,
    /// Its entrance is not in the north wall.
    EntranceNotNorth,
    /// It has loops or sealed rooms.
    NotPerfect,
}

impl RuleViolation {
    /// What is wrong with `maze`, and what would mend it.
    pub fn sentence(self, maze: &Maze) -> String {
        match (self, maze.entrance, maze.exit) {
            (Self::Openings, None, None) => "The maze has no entrance and no exit: add them.".into(),
            (Self::Openings, None, _) => "The maze has no entrance: add one.".into(),
            (Self::Openings, _, None) => "The maze has no exit: add one.".into(),
            (Self::Openings, ..) => {
                let gaps = counted(maze.gaps().count() as u64, "gap");
                format!("The outer wall has {gaps}: close all but the entrance and the exit.")
            }
            (Self::EntranceNotNorth, entrance, _) => {
                let side = entrance.map_or(Direction::North, |entrance| entrance.side).name();
                format!("The entrance is in the {side} wall: turn the maze to bring it north.")
            }
            (Self::NotPerfect, ..) => {
                let (loops, parts) = maze.imperfection_counts(&UnionFind::within(maze));
                let solid = maze.solid_rooms().count();
                let counts =
                    [(loops, "loop"), (parts.saturating_sub(solid), "sealed part"), (solid, "solid room")];
                let found: Vec<String> = counts
                    .into_iter()
                    .filter(|&(count, _)| count > 0)
                    .map(|(count, noun)| counted(count as u64, noun))
                    .collect();
                format!("The maze has {}: make it perfect.", found.join(" and "))
            }
        }
    }

    pub fn fault(self, maze: &Maze) -> Fault {
        Fault::new(FaultKind::NoWalks, self.sentence(maze))
    }
}

impl Maze {
    /// The rules that keep it from having walks, in the order in which to mend them.
    pub(crate) fn violations(&self) -> Vec<RuleViolation> {
        let mut violations = Vec::new();
        if self.entrance.is_none() || self.exit.is_none() || self.gaps().nth(2).is_some() {
            violations.push(RuleViolation::Openings);
        }
        if self.entrance.is_some_and(|entrance| entrance.side != Direction::North) {
            violations.push(RuleViolation::EntranceNotNorth);
        }
        if !self.is_perfect() {
            violations.push(RuleViolation::NotPerfect);
        }
        violations
    }
}
