//! The tab's state.

use std::rc::Rc;

use super::cases::{CaseSet, ChosenCase};
use super::edit::Draft;
use super::event::MazeOption;
use super::jobs::Mismatch;
use super::model::{Diagnosis, MazeModel};
use super::revision::{EXAMPLE, Revision};
use crate::Point;
use crate::app::context::Context;
use crate::app::event::Import;
use crate::app::history::History;
use crate::app::playback::Playback;
use crate::app::viewport::Viewport;
use crate::app::widgets::StatusLine;
use crate::maze::formats::Form;
use crate::maze::{GeneratorTrace, Hand};

const STEPS_PER_SECOND: f64 = 8.0;

pub struct MazeTab {
    pub(super) history: History<Revision>,
    /// What follows from the step of the history that is `shown`.
    pub(super) model: MazeModel,
    /// It differs from the current step only while that is loading. None until the tab is entered.
    pub(super) shown: Option<u32>,
    /// What the tab's main worker is doing.
    pub(super) pending: Option<Pending>,
    pub(super) is_slow: bool,

    pub(super) options: Vec<MazeOption>,
    pub(super) form: Form,
    pub(super) hand: Hand,
    /// While this is here, it is played in place of the walks.
    pub generator: Option<GeneratorTrace>,
    pub(super) generator_error: String,
    pub playback: Playback,
    /// Whether the cursor has left the end since this maze arrived.
    pub(super) has_played: bool,
    /// Where the cursor was after the last event.
    pub(super) last_position: usize,
    pub viewport: Viewport,
    /// The user has moved the view, so it no longer follows the walker.
    pub(super) is_view_held: bool,

    pub(super) stroke: Option<Stroke>,
    pub(super) hover: Option<[f64; 2]>,
    /// The room that the keys act on, and whether it is outlined for them.
    pub(super) key_room: Point,
    pub(super) uses_keys: bool,
    /// The room that is lit, with its digit and its letters.
    pub pointed: Option<Point>,

    pub(super) boxes: Boxes,
    pub(super) last_paste: Option<Paste>,
    /// Pastes into a box wait while a worker reads the one before, which they would otherwise cancel.
    pub(super) waiting_pastes: Vec<Import>,
    pub(super) check: OutputCheck,
    pub(super) is_printing: bool,
    /// A second export would end the worker of the first.
    pub(super) is_exporting: bool,
}

pub enum Pending {
    /// The current step of the history.
    Show,
    /// A new step, which gets its link from the model. The boxes hold the walks meanwhile.
    Push(Revision, RevisionCause, Option<[String; 2]>),
    /// A file of this name, or else `last_paste`.
    Import(String),
    Overlays,
}

/// How a new step came about.
#[derive(Clone, Copy, PartialEq)]
pub enum RevisionCause {
    Opened,
    Linked,
    /// Like `Opened`, and its generator is to be played.
    Watched,
    /// These two change the case that is on screen, if there is one.
    Edited,
    Typed,
}

/// A drag that edits. The tab's own maze changes only when it ends.
pub struct Stroke {
    pub target: DragTarget,
    /// On the screen.
    pub last: [f64; 2],
    pub draft: Draft,
    /// What is drawn meanwhile, once the draft differs.
    pub preview: Option<MazeModel>,
}

pub enum DragTarget {
    /// The entrance (0) or the exit (1).
    Opening(usize),
    /// Whether it opens or closes them. The first wall touched decides.
    Walls(Option<bool>),
}

#[derive(Default)]
pub struct Boxes {
    /// The first letter that each shows of a walk that is too long for it.
    pub windows: [usize; 2],
    /// The letter that the windows last moved to.
    pub followed: Option<(usize, usize)>,
    /// The box that was pasted into, and the end of what was pasted, in UTF-16 units.
    pub caret: Option<(usize, usize)>,
    /// A box does not scroll from under someone who is typing.
    pub is_typing: bool,
}

/// Text that was pasted into a box, with what it takes to read it either way.
#[derive(Clone)]
pub struct Paste {
    pub blob: u32,
    pub walk: usize,
    /// What the box held before and after its selection.
    pub around: [String; 2],
    pub other: String,
    pub case: Option<ChosenCase>,
    pub was_walk: bool,
}

/// A program's output, and the verdict on it.
#[derive(Default)]
pub struct OutputCheck {
    pub output: Rc<str>,
    /// Another window's, which is stored again for as long as this one has none.
    pub shared_output: Rc<str>,
    /// What the verdict is about.
    pub cases: Option<CaseSet>,
    pub verdict: StatusLine,
    pub mismatches: Vec<Mismatch>,
    /// Whether the user has just given the output, and so is waiting for the verdict.
    pub is_awaited: bool,
}

impl MazeTab {
    pub fn new(context: &mut Context) -> Self {
        let mut model = MazeModel::from_walks(["", ""], false);
        model.diagnosis = Diagnosis::Unfinished(String::new());
        Self {
            history: History::new(Revision::of_link(EXAMPLE), context),
            model,
            shown: None,
            pending: None,
            is_slow: false,
            options: [MazeOption::Walks].into(),
            form: Form::Walks,
            hand: Hand::Left,
            generator: None,
            generator_error: String::new(),
            playback: Playback::new(STEPS_PER_SECOND),
            has_played: false,
            last_position: 0,
            viewport: Viewport::new(true),
            is_view_held: false,
            stroke: None,
            hover: None,
            key_room: Point::default(),
            uses_keys: false,
            pointed: None,
            boxes: Boxes::default(),
            last_paste: None,
            waiting_pastes: Vec::new(),
            check: OutputCheck::default(),
            is_printing: false,
            is_exporting: false,
        }
    }

    /// The step whose maze is on screen.
    pub(super) fn revision(&self) -> &Revision {
        self.shown.and_then(|id| self.history.get(id)).unwrap_or(self.history.current())
    }

    /// What the canvas shows, which is ahead of the panel during a stroke.
    pub fn drawn(&self) -> &MazeModel {
        self.stroke.as_ref().and_then(|stroke| stroke.preview.as_ref()).unwrap_or(&self.model)
    }

    /// In letters, or in a generator's steps. A stroke's walks are drawn whole.
    pub fn drawn_cursor(&self) -> f64 {
        let preview = self.stroke.as_ref().and_then(|stroke| stroke.preview.as_ref());
        preview.map_or(self.playback.cursor(), |model| model.trails().length() as f64)
    }

    pub fn is_on(&self, option: MazeOption) -> bool {
        self.options.contains(&option)
    }

    /// Whether the next maze is on its way.
    pub(super) fn is_opening(&self) -> bool {
        !matches!(self.pending, None | Some(Pending::Overlays))
    }

    pub(super) fn can_edit(&self) -> bool {
        self.model.is_editable() && !self.is_opening()
    }

    /// The number that the maze on screen has in Code Jam's output.
    pub(super) fn case_number(&self) -> usize {
        self.revision().case.as_ref().map_or(1, |case| case.number_of(case.index))
    }

    /// The file on screen, or else the maze if it has walks.
    pub fn case_set(&self) -> Option<CaseSet> {
        match self.revision() {
            Revision { case: Some(case), .. } => {
                Some(CaseSet::File(case.file.content.clone(), case.edits.clone()))
            }
            Revision { link, .. } => link.clone().filter(|_| self.model.is_perfect()).map(CaseSet::Link),
        }
    }
}
