//! The lessons and their addresses. Their text is in `www/lessons`.

use serde::{Deserialize, Serialize};
use strum::EnumString;
use tsify::Tsify;

use super::App;
use super::bomb::BombEvent;
use super::event::Event;
use super::solver::SolverEvent;
use crate::bomb::Hints;
use crate::link::{Mode, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Bomb,
    Distance,
    Maze,
}

impl Lesson {
    /// The lesson at an address such as `#bomb-lesson`, or `#bomb-lesson/halving` for one of its parts.
    pub fn at(fragment: &str) -> Option<Self> {
        let (page, _part) = fragment.split_once('/').unwrap_or((fragment, ""));
        page.strip_prefix('#')?.strip_suffix("-lesson")?.parse().ok()
    }

    pub fn puzzle(self) -> Puzzle {
        if self == Self::Maze { Puzzle::Maze } else { Puzzle::Bomb }
    }
}

impl App {
    /// The lesson that stands in the place of the tabs, if one does.
    pub(super) fn lesson(&self) -> Option<Lesson> {
        if self.is_lesson { Lesson::at(&self.address.as_ref()?.fragment) } else { None }
    }

    /// Opens "Your solver" on the task that ends `lesson`.
    pub(super) fn open_task(&mut self, lesson: Lesson) {
        self.handle(Event::SelectTab(lesson.puzzle()));
        if lesson == Lesson::Maze {
            self.handle(Event::Solver(SolverEvent::ShowOnMazeTab(true)));
        } else {
            let hints = if lesson == Lesson::Distance { Hints::Distance } else { Hints::Direction };
            if self.bomb.setup().game.hints != hints {
                self.handle(Event::Bomb(BombEvent::SetHints(hints)));
            }
            self.handle(Event::Bomb(BombEvent::SetMode(Mode::Replay)));
        }
        self.handle(Event::Solver(SolverEvent::BeginTask));
    }
}
