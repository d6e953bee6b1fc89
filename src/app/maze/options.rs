//! The tab's check boxes and menus. A reload keeps them.

use serde::{Deserialize, Serialize};

use super::event::MazeOption;
use super::model::{MazeModel, OverlayChoice};
use super::transfer::form_by_name;
use crate::maze::Hand;
use crate::maze::formats::Form;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// What is drawn in a maze of Code Jam's kind, which is about its walks.
    layers: Layers,
    /// What is drawn in [any other maze](MazeModel::is_foreign), which is about its shortest path.
    foreign_layers: Layers,
    digits: bool,
    touch_draws: bool,
    solution: bool,
    closed_border: bool,
    /// Whether a foreign maze shows its obstacles. The user asks for that anew for each maze.
    #[serde(skip)]
    obstacles: bool,
    /// The form in which a maze is saved.
    #[serde(with = "form_by_name")]
    pub form: Form,
    /// The hand of the wall follower.
    pub hand: Hand,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Layers {
    walks: bool,
    path: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            layers: Layers { walks: true, path: false },
            foreign_layers: Layers { walks: false, path: true },
            digits: false,
            touch_draws: false,
            solution: false,
            closed_border: false,
            obstacles: false,
            form: Form::Walks,
            hand: Hand::Left,
        }
    }
}

impl Options {
    /// Whether `option` is on while `model` is on screen.
    pub fn is_on(&self, option: MazeOption, model: &MazeModel) -> bool {
        let layers = if model.is_foreign() { self.foreign_layers } else { self.layers };
        match option {
            MazeOption::Walks => layers.walks,
            MazeOption::Path => layers.path,
            MazeOption::Digits => self.digits,
            MazeOption::Obstacles => self.obstacles || !model.is_foreign(),
            MazeOption::TouchDraws => self.touch_draws,
            MazeOption::Solution => self.solution,
            MazeOption::ClosedBorder => self.closed_border,
        }
    }

    pub fn set(&mut self, option: MazeOption, is_on: bool, model: &MazeModel) {
        let layers = if model.is_foreign() { &mut self.foreign_layers } else { &mut self.layers };
        match option {
            MazeOption::Walks => layers.walks = is_on,
            MazeOption::Path => layers.path = is_on,
            MazeOption::Digits => self.digits = is_on,
            MazeOption::Obstacles => self.obstacles = is_on,
            MazeOption::TouchDraws => self.touch_draws = is_on,
            MazeOption::Solution => self.solution = is_on,
            MazeOption::ClosedBorder => self.closed_border = is_on,
        }
    }

    /// Only a drawing can have marks in place of the openings.
    pub fn can_close_border(&self) -> bool {
        self.form.shows_solution()
    }

    pub fn closes_border(&self) -> bool {
        self.closed_border && self.can_close_border()
    }

    /// What must be worked out to show `model` with these options.
    pub fn overlays_for(&self, model: &MazeModel) -> OverlayChoice {
        if !model.is_whole() {
            return OverlayChoice::default();
        }
        let is_walk_in_boxes = model.is_perfect() && self.hand == Hand::Left;
        OverlayChoice {
            has_path: self.is_on(MazeOption::Path, model),
            follower: if is_walk_in_boxes { None } else { Some(self.hand) },
        }
    }
}
