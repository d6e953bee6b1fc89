//! Text that comes into the tab: typed, pasted or opened.

use std::rc::Rc;

use super::cases::{ChosenCase, Content, MazeFile};
use super::event::MazeEvent;
use super::jobs::{BuiltModel, MazeJob, ModelSource};
use super::paste::is_plain_walk;
use super::revision::Revision;
use super::state::{MazeTab, Paste, Pending, RevisionCause};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Event, Import, TextBox};
use crate::app::widgets::Action;

/// Megabytes in a text box freeze the page, so a longer walk is shown through a window.
pub const MAX_TYPED_LETTERS: usize = 20_000;
pub const BOX_IDS: [&str; 2] = ["first-walk", "second-walk"];
/// The walks of the largest maze that the page takes, in UTF-16, with a margin.
const MAX_FILE_BYTES: f64 = 400_000_000.0;

impl MazeTab {
    /// What a box holds, which is ahead of the picture while a worker follows the walks.
    pub(super) fn box_text(&self, walk: usize) -> &str {
        match &self.pending {
            Some(Pending::Push(_, _, Some(walks))) => &walks[walk],
            _ => self.model.typed(walk),
        }
    }

    pub(super) fn is_long(&self, walk: usize) -> bool {
        self.box_text(walk).len() > MAX_TYPED_LETTERS
    }

    fn shows_example(&self) -> bool {
        self.revision().is_example() && !self.is_opening()
    }

    pub(super) fn type_in(&mut self, walk: usize, text: String, inserted: String, context: &mut Context) {
        let ends_walk = matches!(inserted.as_str(), " " | "\n") && text.trim_end() == self.box_text(0);
        if walk == 0 && ends_walk && !self.box_text(0).is_empty() && self.box_text(1).is_empty() {
            return context.emit(Effect::Focus { id: BOX_IDS[1] });
        }
        if self.is_long(walk) {
            return;
        }
        // What is left of the example would only contradict the new letters.
        let walks = match self.shows_example() && (text.is_empty() || !inserted.is_empty()) {
            true => pair(walk, inserted, String::new()),
            false => pair(walk, text, self.box_text(1 - walk).into()),
        };
        self.boxes.caret = None;
        context.dismiss();
        self.set_walks(walks, self.revision().case.clone(), RevisionCause::Typed, context);
    }

    pub(super) fn clear_walk(&mut self, walk: usize, context: &mut Context) {
        let walks = pair(walk, String::new(), self.box_text(1 - walk).into());
        self.set_walks(walks, self.revision().case.clone(), RevisionCause::Edited, context);
        context.emit(Effect::Focus { id: BOX_IDS[walk] });
    }

    pub(super) fn set_walks(
        &mut self,
        walks: [String; 2],
        case: Option<ChosenCase>,
        cause: RevisionCause,
        context: &mut Context,
    ) {
        let pending = Pending::Push(Revision { case, ..Revision::default() }, cause, None);
        if let Err(fault) = self.build(ModelSource::Walks(walks), pending, context) {
            context.warn(fault.to_string());
        }
    }

    pub fn import(&mut self, import: Import, context: &mut Context) {
        let is_reading_paste = matches!(self.pending, Some(Pending::Import(_))) && self.last_paste.is_some();
        if is_reading_paste && import.target.is_some() {
            return self.waiting_pastes.push(import);
        }
        let Import { name, size, blob, text, target, .. } = import;
        if name.is_none() && text.as_ref().is_some_and(|text| text.trim().is_empty()) {
            return;
        }
        context.dismiss();
        let name = name.unwrap_or_default();
        if size > MAX_FILE_BYTES {
            let sentence = "It is over 400 MB, the limit on the page. The command reckon takes larger files.";
            return context.warn(not_opened(&name, sentence));
        }
        self.last_paste = target.filter(|target| target.walk < 2).map(|target| self.paste_at(blob, target));
        let target = self.last_paste.as_ref().map(|paste| {
            (
                paste.walk,
                if paste.other.len() > MAX_TYPED_LETTERS { String::new() } else { paste.other.clone() },
            )
        });
        // A short walk needs no worker, so typing can go on at once.
        if let Some(text) = text.filter(|text| target.is_some() && text.len() <= MAX_TYPED_LETTERS)
            && is_plain_walk(text.trim())
        {
            return self.walk_pasted(text.trim(), false, context);
        }
        let job = MazeJob::Import { blob, is_pasted: name.is_empty(), target };
        self.start(job, Some(blob), Pending::Import(name), context);
    }

    fn paste_at(&self, blob: u32, TextBox { walk, selection: [start, end] }: TextBox) -> Paste {
        let kept = |walk| if self.shows_example() { "" } else { self.box_text(walk) };
        let units: Vec<u16> =
            if self.is_long(walk) { Vec::new() } else { kept(walk).encode_utf16().collect() };
        let around =
            [&units[..start.min(units.len())], &units[end.min(units.len())..]].map(String::from_utf16_lossy);
        Paste {
            blob,
            walk,
            around,
            other: kept(1 - walk).into(),
            case: self.revision().case.clone(),
            was_walk: false,
        }
    }

    pub(super) fn reread_paste(&mut self, context: &mut Context) {
        let Some(Paste { blob, was_walk, .. }) = self.last_paste else { return };
        let job = if was_walk {
            MazeJob::Import { blob, is_pasted: true, target: None }
        } else {
            MazeJob::ImportWalk
        };
        context.dismiss();
        self.start(job, Some(blob), Pending::Import(String::new()), context);
    }

    /// What was pasted has turned out to be letters for its box.
    pub(super) fn walk_pasted(&mut self, letters: &str, is_ambiguous: bool, context: &mut Context) {
        let Some(paste) = &mut self.last_paste else { return };
        paste.was_walk = true;
        let Paste { walk, around: [before, after], other, case, .. } = paste.clone();
        let text = before + &letters.replace("\r\n", "\n").replace('\r', "\n");
        self.boxes.caret = (text.len() <= MAX_TYPED_LETTERS).then(|| (walk, text.encode_utf16().count()));
        self.set_walks(pair(walk, text + &after, other), case, RevisionCause::Edited, context);
        if is_ambiguous && !self.model.is_whole() {
            offer_rereading("That was read as one walk.", "Read it as pairs of walks", context);
        }
    }

    pub(super) fn imported(
        &mut self,
        name: String,
        built: BuiltModel,
        file: Option<Content>,
        is_ambiguous: bool,
        context: &mut Context,
    ) {
        let case = file.map(|content| ChosenCase {
            file: Rc::new(MazeFile { name, content, list: Default::default() }),
            index: 0,
            edits: Rc::default(),
            has_answer: false,
        });
        // On a phone, either may be off the screen. What is wrong with a pasted pair is below its box.
        let has_faults = built.list.as_ref().is_some_and(|list| list.bad.len() + list.faults.len() > 0);
        if has_faults || built.model.is_whole() || self.last_paste.is_none() {
            context.emit(Effect::Reveal { id: if has_faults { "maze-file-status" } else { "maze-stages" } });
        }
        self.boxes.caret = None;
        context.add_browser_entry();
        self.arrive(
            built,
            Pending::Push(Revision { case, ..Revision::default() }, RevisionCause::Opened, None),
            context,
        );
        if is_ambiguous {
            offer_rereading("That was read as both walks.", "Read it as one walk", context);
        }
    }
}

pub fn not_opened(name: &str, cause: &str) -> String {
    format!("{} was not opened. {cause}", if name.is_empty() { "The pasted text" } else { name })
}

fn offer_rereading(text: &str, label: &str, context: &mut Context) {
    context.notify_with(text, vec![Action::new(label, Event::Maze(MazeEvent::RereadPaste))]);
}

/// Both walks, given the one numbered `walk` and the other.
fn pair(walk: usize, own: String, other: String) -> [String; 2] {
    if walk == 0 { [own, other] } else { [other, own] }
}
