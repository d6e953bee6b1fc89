//! The box below the walks, which says what the maze is and what can be done about it.

use serde::Serialize;
use tsify::Tsify;

use super::cases::MAX_KEPT_BYTES;
use super::edit::MazeEdit;
use super::event::{MazeEvent, MazeOption};
use super::geometry::SMALLEST_ROOM_WITH_DIGIT;
use super::model::{DOOR, Diagnosis, LOOP, MazeModel, Repair};
use super::revision::Revision;
use super::surface::Surface;
use super::trails::{Ending, Trails};
use super::view::action;
use crate::app::event::Event;
use crate::app::widgets::{Action, StatusLine, Tone};
use crate::link::MAX_LENGTH;
use crate::maze::MAX_EDITED_ROOMS;
use crate::words::{counted, grouped};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct MazeStatus {
    pub line: StatusLine,
    /// Buttons that mend what the line says.
    pub offers: Vec<Action>,
    pub notes: Vec<String>,
    /// Buttons after the notes.
    pub extras: Vec<Action>,
}

impl MazeStatus {
    pub fn new(surface: &Surface, is_output_too_large: bool) -> Self {
        let (revision, model) = (surface.timeline.revision(), surface.timeline.model());
        let mut status = Self::default();
        if surface.timeline.is_slow() {
            status.line = StatusLine::new(Tone::Plain, "Working…");
            status.extras.push(action("Cancel", MazeEvent::Cancel));
        } else if !model.is_blank() {
            let shows_obstacles = surface.options.is_on(MazeOption::Obstacles, model);
            status.tell_diagnosis(model, shows_obstacles);
            status.tell_origin(revision, model, shows_obstacles);
            status.tell_marks_on_canvas(surface, shows_obstacles);
            status.tell_what_is_not_kept(revision, is_output_too_large);
        }
        status
    }

    fn note(&mut self, sentence: impl Into<String>) {
        self.notes.push(sentence.into());
    }

    fn tell_diagnosis(&mut self, model: &MazeModel, shows_obstacles: bool) {
        let mut sentences = vec![model.sentence()];
        let tone = match &model.diagnosis {
            Diagnosis::Perfect => Tone::Good,
            Diagnosis::Blank | Diagnosis::Unfinished(_) => Tone::Plain,
            Diagnosis::Unreadable(_) => Tone::Bad,
            Diagnosis::Wrong(wrong) => {
                sentences.extend(wrong.caveat.clone());
                if let Some(suggestion) = &wrong.suggestion {
                    self.offers.push(action(&suggestion.label, MazeEvent::AcceptSuggestion));
                }
                Tone::Bad
            }
            Diagnosis::Unwalkable(_) if !shows_obstacles => {
                let show = MazeEvent::SetOption(MazeOption::Obstacles, true);
                self.extras.push(action("Why has it no walks?", show));
                Tone::Good
            }
            Diagnosis::Unwalkable(repairs) => {
                if model.is_foreign() {
                    let size = model.maze.size;
                    sentences.push(format!(
                        "Two walks describe only Code Jam's kind, which this {size} maze is not."
                    ));
                    let hide = MazeEvent::SetOption(MazeOption::Obstacles, false);
                    self.extras.push(action("Leave it as it is", hide));
                }
                sentences.extend(repairs.iter().map(|repair| repair.sentence.clone()));
                if model.is_editable() {
                    self.offers.extend(repairs.iter().map(repair_button));
                }
                Tone::Hint
            }
        };
        self.line = StatusLine::new(tone, sentences.join(" "));
    }

    /// What was guessed on the way to the maze, and what kind of maze it is.
    fn tell_origin(&mut self, revision: &Revision, model: &MazeModel, shows_obstacles: bool) {
        if revision.remarks.can_swap && model.is_editable() {
            self.offers.push(action("Swap entrance and exit", MazeEvent::Edit(MazeEdit::Swap)));
        }
        self.notes.extend(revision.remarks.notes.iter().cloned());
        // A file that has no card of its own has its notes told here.
        if let (Some(case), None) = (&revision.case, revision.listed_case())
            && let Some(list) = case.file.list.get()
        {
            self.notes.extend(list.notes.iter().cloned());
        }
        if revision.is_example() || (shows_obstacles && model.imperfection_kinds != 0) {
            self.note("Perfect means just one way between any two rooms.");
        }
        if revision.is_example() {
            self.note("This is an example. Type or paste your own walks to replace it.");
        }
        if model.is_whole() && !model.is_editable() {
            let limit = grouped(MAX_EDITED_ROOMS);
            self.note(format!(
                "It can be viewed, played and saved, but not edited: the limit for that is {limit} rooms."
            ));
            if !model.is_perfect() && shows_obstacles {
                self.note("The command reckon maze convert can mend it.");
            }
        }
    }

    /// A key to what is drawn.
    fn tell_marks_on_canvas(&mut self, surface: &Surface, shows_obstacles: bool) {
        let model = surface.timeline.model();
        if surface.options.is_on(MazeOption::Digits, model)
            && surface.viewport.cell() < SMALLEST_ROOM_WITH_DIGIT
        {
            self.note("Zoom in to see the digits.");
        }
        if shows_obstacles && model.imperfection_kinds & (LOOP[0] | LOOP[1]) != 0 {
            self.note("Close a dotted gap to break a loop.");
        }
        if shows_obstacles && model.imperfection_kinds & (DOOR[0] | DOOR[1]) != 0 {
            self.note("Open a thick wall to reach the rooms that it seals off.");
        }
        if !model.answer.is_empty() {
            self.note(
                "Red marks what the program got wrong: solid where it has a wall, dotted where it has none.",
            );
        }
        if let Some(follower) = &model.overlays.follower
            && follower.length() > 0
            && surface.shows_walks(model)
        {
            self.tell_follower(follower, shows_obstacles);
            if model.is_perfect() {
                self.note("The picture shows the right hand's walks. The boxes keep the left hand's.");
            }
        }
        if model.overlays.choice.has_path {
            self.tell_path(model);
        }
    }

    fn tell_follower(&mut self, follower: &Trails, shows_obstacles: bool) {
        let walker = format!("A {} hand on the wall", follower.hand_name());
        match follower.ending {
            Some(Ending::Arrives { steps }) => {
                self.note(format!("{walker} reaches the goal in {}.", counted(steps as u64, "step")));
            }
            Some(Ending::Leaves) => self.note(format!("{walker} leaves the maze before it meets the goal.")),
            Some(Ending::Circles) => self.note(format!("{walker} never reaches the goal from this start.")),
            None => {}
        }
        if follower.missed_count > 0 && shows_obstacles {
            let missed = counted(follower.missed_count as u64, "room");
            self.note(format!("{walker} misses {missed}, marked with a cross."));
        }
    }

    fn tell_path(&mut self, model: &MazeModel) {
        let maze = &model.maze;
        if let Some(path) = &model.overlays.path {
            self.note(format!("The shortest path has {}.", counted(path.rooms as u64, "room")));
        } else if maze.start_room().is_none() || maze.goal_rooms().is_empty() {
            self.note("Place a start and a goal to see the shortest path.");
        } else if maze.marks.goals.is_empty() {
            self.note("No path leads to the exit.");
        } else {
            self.note("No path leads to the goal.");
        }
    }

    fn tell_what_is_not_kept(&mut self, revision: &Revision, is_output_too_large: bool) {
        let link_length = revision.link.as_deref().map_or(usize::MAX, str::len);
        let file = revision.case.as_ref().map(|case| &case.file);
        let is_file_kept = file.is_some_and(|file| file.content.text().is_some());
        if !is_file_kept && link_length > MAX_KEPT_BYTES {
            self.note("This maze is too large to be kept across a reload.");
        } else if !is_file_kept && file.is_some() {
            self.note("A reload keeps this maze, but not its file.");
        } else if is_output_too_large {
            self.note("The output is too large to be kept across a reload.");
        }
        if link_length > MAX_LENGTH {
            self.note("This is too large for a link.");
            self.extras.push(Action::new("Save it as a file", Event::SaveAsFile));
        }
    }
}

pub fn repair_button(repair: &Repair) -> Action {
    let label = match repair.edit {
        MazeEdit::FixOpenings => "Fix the openings",
        MazeEdit::Turn => "Turn it",
        _ => "Make perfect",
    };
    action(label, MazeEvent::Edit(repair.edit))
}
