//! What the panel adds to the canvases: the right maze beside the printed one, and the pinned variables.

use super::panel::SolverPanel;
use super::steps::{PinnedShapes, SteppedCase};
use super::tabs::Screen;
use super::verdict::WrongMaze;
use crate::app::tab::Tab;
use crate::maze::Maze;
use crate::{Point, Size};

/// Two mazes with a longer side than this are too fine to read. The maze tab's own picture can be zoomed.
const LONGEST_SIDE: u32 = 64;
/// Of an answer that is too large, this many more rows and columns than the maze has are drawn.
const SHOWN_EXCESS: usize = 8;

/// What a solver printed for one room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PrintedRoom {
    /// The sum of its open sides.
    Digit(u8),
    Unreadable(char),
}

/// The right maze, and what a solver has printed for it.
pub struct MazeComparison<'a> {
    pub right: &'a Maze,
    /// They need not be of one length.
    pub rows: Vec<Vec<PrintedRoom>>,
    /// The longest row and the number of rows, however many of them are drawn.
    printed_size: Size,
    /// Whether the solver is done, so that a room that is not there is missing.
    pub is_complete: bool,
    /// Whether the code has been edited since it printed this.
    is_by_earlier_code: bool,
    pub pins: PinnedShapes,
}

impl<'a> MazeComparison<'a> {
    /// `rows` are those after the case's heading.
    fn new(right: &'a Maze, rows: &[&str]) -> Option<Self> {
        if right.size.width.max(right.size.height) > LONGEST_SIDE {
            return None;
        }
        let room = |letter: char| match letter.to_digit(16) {
            Some(digit) => PrintedRoom::Digit(digit as u8),
            None => PrintedRoom::Unreadable(letter),
        };
        let row =
            |text: &&str| text.chars().take(right.size.width as usize + SHOWN_EXCESS).map(room).collect();
        let longest = rows.iter().map(|text| text.chars().count()).max().unwrap_or(0);
        Some(Self {
            right,
            rows: rows.iter().take(right.size.height as usize + SHOWN_EXCESS).map(row).collect(),
            printed_size: Size::new(longest as u32, rows.len() as u32),
            is_complete: true,
            is_by_earlier_code: false,
            pins: PinnedShapes::default(),
        })
    }

    pub fn printed(&self, room: Point) -> Option<PrintedRoom> {
        self.rows.get(usize::try_from(room.y).ok()?)?.get(usize::try_from(room.x).ok()?).copied()
    }

    /// The rooms that hold both mazes.
    pub fn extent(&self) -> Size {
        let longest = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        Size::new(
            self.right.size.width.max(longest as u32),
            self.right.size.height.max(self.rows.len() as u32),
        )
    }

    /// Whether it has a room too many, or is done and lacks one.
    pub fn has_wrong_size(&self) -> bool {
        let Size { width, height } = self.right.size;
        let is_short =
            self.rows.len() < height as usize || self.rows.iter().any(|row| row.len() < width as usize);
        self.extent() != self.right.size || (self.is_complete && is_short)
    }

    pub fn right_title(&self) -> String {
        format!("The right maze, {}", self.right.size)
    }

    pub fn printed_title(&self) -> String {
        let subject = if self.is_by_earlier_code { "Printed before your edit" } else { "Printed" };
        if self.rows.is_empty() {
            format!("{subject}: {}", if self.is_complete { "no room" } else { "no room yet" })
        } else if self.has_wrong_size() {
            format!("{subject}: {}, wrong size", self.printed_size)
        } else if self.is_complete {
            format!("{subject}: {}", self.printed_size)
        } else {
            format!("{subject} so far")
        }
    }
}

impl SolverPanel {
    /// What the maze's canvas shows in place of the maze tab's own picture, if anything.
    pub fn maze_comparison<'a>(&'a self, screen: Screen<'a>) -> Option<MazeComparison<'a>> {
        if !screen.is_maze() || !self.is_shown(screen) {
            return None;
        }
        if let Some(viewer) = self.stepper.viewer()
            && let SteppedCase::Maze { trial, case } = &viewer.case
        {
            let printed = viewer.printed();
            let comparison =
                MazeComparison::new(&trial.mazes[case - 1], &rows_of_case(printed.lines(), *case))?;
            return Some(MazeComparison {
                is_complete: viewer.is_at_end(),
                pins: self.pins.shapes(viewer),
                ..comparison
            });
        }
        let wrong = self.wrong_maze_on_screen(screen)?;
        let rows = rows_of_case(wrong.printed.iter().map(String::as_str), 1);
        let is_by_earlier_code = self.verdicts.of(self.code_id(screen), screen.step()).is_none();
        Some(MazeComparison { is_by_earlier_code, ..MazeComparison::new(&screen.maze.drawn().maze, &rows)? })
    }

    /// The variables that are pinned to the building.
    pub fn pins_on_building(&self) -> PinnedShapes {
        match self.stepper.viewer() {
            Some(viewer) if matches!(viewer.case, SteppedCase::Game(_)) => self.pins.shapes(viewer),
            _ => PinnedShapes::default(),
        }
    }

    /// The maze of the last verdict, if it is on screen. It stays while the user edits the code to mend it.
    pub(super) fn wrong_maze_on_screen(&self, screen: Screen) -> Option<&WrongMaze> {
        let (_, verdict) = self.verdicts.last(self.editor.slot(screen.problem()), screen.step())?;
        verdict.wrong_maze.as_ref().filter(|wrong| screen.maze.link() == Some(&wrong.link))
    }
}

/// The rows of the case with this number, from 1. Rows before any heading count as the first case's.
fn rows_of_case<'a>(lines: impl Iterator<Item = &'a str>, case: usize) -> Vec<&'a str> {
    let mut headings = 0;
    let mut rows = Vec::new();
    for line in lines.map(str::trim_end).filter(|line| !line.is_empty()) {
        if line.trim_start().get(..4).is_some_and(|word| word.eq_ignore_ascii_case("case")) {
            headings += 1;
        } else if headings.max(1) == case {
            rows.push(line);
        }
    }
    rows
}
