//! What both tabs have in common.

use super::context::Context;
use super::event::{Key, Stage};
use super::job::Worker;
use super::playback::Playback;
use super::viewport::Viewport;
use crate::Fault;

pub trait Tab {
    /// The link to what it shows, however long.
    fn link(&self) -> Option<&str>;

    /// Shows that `step` of its history, if it has it and `link` agrees; or else the link; or else
    /// what it showed last.
    fn enter(&mut self, link: Option<&str>, step: Option<u32>, context: &mut Context) -> Result<(), Fault>;

    /// Whether what it is to show is still on its way. The address waits for that.
    fn is_loading(&self) -> bool {
        false
    }

    /// The id of the current step of its history.
    fn step(&self) -> u32;
    fn has_step(&self, id: u32) -> bool;
    fn can_step_history(&self, steps: isize) -> bool;
    /// Undo is -1, and Redo 1.
    fn step_history(&mut self, steps: isize, context: &mut Context);

    /// For what does not fit in a link.
    fn save_as_file(&mut self, context: &mut Context);

    fn playback(&self) -> &Playback;
    fn playback_mut(&mut self) -> &mut Playback;
    /// Called when the transport bar has moved the cursor to another step.
    fn cursor_moved(&mut self) {}
    /// The step at the cursor, for a screen reader.
    fn narrate(&self) -> String;

    fn viewport_mut(&mut self, stage: Stage) -> &mut Viewport;
    /// Whether a drag from here is the tab's own. If not, it pans. Nothing changes until it moves.
    fn takes_drag(&self, stage: Stage, at: [f64; 2], is_touch: bool) -> bool;
    fn gesture(&mut self, stage: Stage, gesture: Gesture, context: &mut Context);

    fn job_failed(&mut self, worker: Worker, sentence: String, context: &mut Context);

    /// Brings up to date what follows from the cursor, such as a view that follows it. Called after
    /// every event.
    fn settle(&mut self, context: &mut Context);
}

/// What the user does on a canvas. Places are in CSS pixels from its corner.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    /// None once the pointer has left.
    Hover(Option<[f64; 2]>),
    /// `is_repeat` for the second click of a double click.
    Click {
        at: [f64; 2],
        is_repeat: bool,
    },
    /// A drag that the tab took began here. `DragTo` follows at once.
    DragFrom([f64; 2]),
    DragTo([f64; 2]),
    Drop,
    /// A second finger came down, or the browser took the pointer: the drag must leave no trace.
    CancelDrag,
    /// The user panned or zoomed.
    ViewMoved,
    /// The canvas has another size, and the viewport already knows.
    Resized,
    Key(Key),
    Blur,
}
