//! What the tab shows outside its canvas.

use serde::Serialize;
use tsify::Tsify;

use super::boxes::WalkBoxView;
use super::check::CheckView;
use super::edit::Mark;
use super::editor::Editor;
use super::event::{MazeEvent, MazeOption, PlaybackSource};
use super::export::Printout;
use super::file_view::FileView;
use super::hex::{HexView, digit_sentence};
use super::import::PasteReading;
use super::model::{Diagnosis, MazeModel, Repair};
use super::read_as::ReadAsView;
use super::status::{MazeStatus, repair_button};
use super::surface::Surface;
use super::timeline::Timeline;
use crate::app::event::Event;
use crate::app::widgets::{Action, Notice, Select};
use crate::maze::MAX_TRACED_ROOMS;
use crate::maze::formats::Form;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MazeView {
    /// The reason for the step, or the digit of the room that is pointed at, or what to do next.
    pub caption: String,
    /// Whether the caption is about a step that the user has just made, and so is to be spoken.
    pub speaks_caption: bool,
    /// The button for the mend that the caption at rest names. On a phone the status is a screen away.
    pub caption_offers: Vec<Action>,
    /// The pointer's shape, as in CSS.
    pub cursor: &'static str,
    pub boxes: Vec<WalkBoxView>,
    /// How an ambiguous paste was read, with a button for the other way.
    pub paste_choice: Option<Notice>,
    pub status: MazeStatus,
    pub hex: HexView,
    pub is_editable: bool,
    pub can_place_marks: bool,
    /// The mark that the next click places.
    pub placing: Option<Mark>,
    /// The check boxes that are on, and those that do not apply.
    pub options: Vec<MazeOption>,
    pub disabled_options: Vec<MazeOption>,
    /// Its values are those of [`PlaybackSource`].
    pub source: Select,
    /// Whether a swipe over the canvas scrolls the page. Zoomed in, it pans the maze.
    pub finger_scrolls: bool,
    pub file: Option<FileView>,
    pub read_as: Option<ReadAsView>,
    pub check: CheckView,
    /// Each algorithm's name and summary.
    pub algorithms: Vec<(&'static str, &'static str)>,
    /// The seed of the maze on screen, if it was generated and is not the example.
    pub seed: Option<String>,
    pub generator_error: String,
    pub worksheet_error: String,
    pub form: Select,
    pub can_copy_form: bool,
    /// What a save in that form would lose.
    pub losses: String,
    pub printout: Option<Printout>,
}

/// A button that sends one of this tab's events.
pub fn action(label: impl Into<String>, event: MazeEvent) -> Action {
    Action::new(label, Event::Maze(event))
}

/// The line under the canvas.
#[derive(Default)]
pub struct Caption {
    pub text: String,
    pub is_spoken: bool,
}

impl Caption {
    pub fn new(surface: &Surface, editor: &Editor) -> Self {
        let (model, player) = (surface.timeline.model(), surface.player);
        let is_playing = player.playback.is_playing();
        if surface.timeline.is_slow() {
            Self::plain("Working…")
        } else if let Some(mark) = editor.placing() {
            Self::plain(match mark {
                Mark::Start => "Click the room that is to be the start.",
                Mark::Goal => "Click the room that is to be the goal.",
            })
        } else if let Some(room) = editor.pointed.filter(|_| !is_playing && player.generator().is_none()) {
            Self::plain(digit_sentence(model, room))
        } else if let Some(text) = player.step_caption(model) {
            Self { text, is_spoken: !is_playing }
        } else {
            Self::at_rest(model)
        }
    }

    fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// What to do next.
    fn at_rest(model: &MazeModel) -> Self {
        if let Some(repair) = last_repair(model) {
            return Self::plain(&repair.sentence);
        }
        match &model.diagnosis {
            Diagnosis::Blank => Self::default(),
            Diagnosis::Unfinished(_) => Self::plain("Dotted walls are not known yet."),
            Diagnosis::Unreadable(_) => Self::plain("It could not be read as a maze."),
            Diagnosis::Wrong(wrong) => Self::plain(&wrong.sentence),
            _ if model.is_editable() && model.maze.start_room().is_none() => {
                Self::plain("Click a wall to draw or erase it, or place a start.")
            }
            _ if model.is_editable() => Self::plain("Click a wall to draw or erase it, or press Play."),
            _ => Self::plain("Drag to pan, and scroll or pinch to zoom."),
        }
    }
}

/// The repair that the caption names. A foreign maze needs none.
fn last_repair(model: &MazeModel) -> Option<&Repair> {
    match &model.diagnosis {
        Diagnosis::Unwalkable(repairs) if !model.is_foreign() => repairs.last(),
        _ => None,
    }
}

pub fn caption_offers(model: &MazeModel) -> Vec<Action> {
    match last_repair(model) {
        Some(repair) if model.is_editable() => vec![repair_button(repair)],
        _ => Vec::new(),
    }
}

pub fn paste_choice(timeline: &Timeline) -> Option<Notice> {
    let (text, label) = match timeline.revision().ambiguous_paste.as_ref()?.taken_for {
        // A whole maze proves the reading right.
        PasteReading::OneWalk if timeline.model().is_whole() => return None,
        PasteReading::OneWalk => ("That was read as one walk.", "Read it as both walks"),
        PasteReading::BothWalks => ("That was read as both walks.", "Read it as one walk"),
    };
    Some(Notice { text: text.into(), actions: vec![action(label, MazeEvent::RereadPaste)] })
}

/// The menu of what the transport bar can play.
pub fn source_menu(timeline: &Timeline, chosen: PlaybackSource) -> Select {
    let mut sources = vec![("Left hand", PlaybackSource::LeftHand)];
    if timeline.model().is_whole() {
        sources.push(("Right hand", PlaybackSource::RightHand));
    }
    if timeline.revision().recipe().is_some_and(|recipe| recipe.size.area() <= MAX_TRACED_ROOMS) {
        sources.push(("Generator", PlaybackSource::Generator));
    }
    let name = |source: PlaybackSource| <&str>::from(source).to_owned();
    let options = sources.into_iter().map(|(label, source)| (label.into(), name(source)));
    Select { options: options.collect(), value: name(chosen) }
}

/// The menu of the forms in which a maze can be saved.
pub fn form_menu(chosen: Form) -> Select {
    let option = |form: Form| (format!("{}: {}", form.name(), form.summary()), form.name().into());
    Select { options: Form::WRITABLE.map(option).into(), value: chosen.name().into() }
}
