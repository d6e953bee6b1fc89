//! A file or pasted text on its way into the tab. [`reading`](super::reading) is the worker's half.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::boxes::is_long;
use super::cases::{ChosenCase, Content, Data, MazeFile};
use super::event::Walk;
use super::jobs::MazeJob;
use super::paste::{Certainty, PasteTarget, is_plain_walk};
use super::reading::{Imported, OpenedFile};
use super::revision::{Cause, NewStep, Origin, Revision};
use super::timeline::{Task, Timeline};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Import, TextBox};

/// The walks of the largest maze that the page takes, in UTF-16, with a margin.
const MAX_FILE_BYTES: f64 = 400_000_000.0;
/// An ambiguous paste of up to this many bytes can still be read the other way after a reload.
const MAX_STORED_PASTE: usize = 100_000;

/// Something that the user has handed to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    /// Empty for pasted text.
    name: String,
    content: Content,
    /// None unless it was pasted into the box of a walk.
    target: Option<BoxContents>,
    /// Whether the user has asked for the other reading of an ambiguous paste.
    is_reread: bool,
}

/// What the boxes held when something was pasted into one of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct BoxContents {
    walk: Walk,
    /// The text of that box before and after its selection.
    before: String,
    after: String,
    other: String,
    /// It is not stored, since the step that the paste led to has it too.
    #[serde(skip)]
    case: Option<ChosenCase>,
}

/// A paste that could be one walk or both, with what it takes to read it the other way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AmbiguousPaste {
    pub upload: Upload,
    pub taken_for: PasteReading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PasteReading {
    OneWalk,
    BothWalks,
}

impl AmbiguousPaste {
    pub fn can_be_stored(&self) -> bool {
        self.upload.content.text().is_some() && self.upload.held_bytes() <= MAX_STORED_PASTE
    }

    /// A paste that was stored with a step that shows `case`.
    pub fn restored(&self, case: Option<&ChosenCase>) -> Self {
        let mut paste = self.clone();
        if let Some(target) = &mut paste.upload.target
            && paste.taken_for == PasteReading::OneWalk
        {
            target.case = case.cloned();
        }
        paste
    }
}

/// Whether `import` must wait: it is a paste into a box, and would cancel the one that is being read.
pub fn must_wait(import: &Import, timeline: &Timeline) -> bool {
    import.target.is_some()
        && matches!(timeline.task(), Some(Task::Import(upload)) if upload.target.is_some())
}

/// Has the worker read `import`. A short walk needs none, and gives its step at once so that typing
/// can go on.
pub fn begin(import: Import, timeline: &mut Timeline, context: &mut Context) -> Option<NewStep> {
    let text = import.text.as_deref().map(str::trim);
    if import.name.is_none() && text == Some("") {
        return None;
    }
    context.dismiss();
    let data = match &import.text {
        Some(text) if import.target.is_some() && text.len() <= MAX_STORED_PASTE => {
            Data::Text(text.as_str().into())
        }
        _ => Data::Blob { blob: import.blob, bytes: import.size as usize },
    };
    let upload = Upload {
        name: import.name.unwrap_or_default(),
        content: Content::new(data),
        target: import.target.map(|target| BoxContents::new(target, timeline)),
        is_reread: false,
    };
    if import.size > MAX_FILE_BYTES {
        let cause = "It is over 400 MB, the limit on the page. The command reckon takes larger files.";
        context.warn(upload.refusal(cause));
        return None;
    }
    if let (Some(target), Some(text)) = (&upload.target, text)
        && !is_long(text)
        && is_plain_walk(text)
    {
        return Some(target.with_letters(text));
    }
    let target = upload.target.as_ref().map(BoxContents::paste_target);
    let job = MazeJob::Import { content: upload.content.clone(), is_pasted: upload.name.is_empty(), target };
    timeline.start(job, Task::Import(upload), context);
    None
}

/// Has the worker read the paste that led to the maze on screen in the other way.
pub fn reread(timeline: &mut Timeline, context: &mut Context) {
    let Some(paste) = timeline.revision().ambiguous_paste.clone() else { return };
    let content = paste.upload.content.clone();
    let job = match paste.taken_for {
        PasteReading::OneWalk => MazeJob::Import { content, is_pasted: true, target: None },
        PasteReading::BothWalks => MazeJob::ImportWalk(content),
    };
    context.dismiss();
    timeline.start(job, Task::Import(Upload { is_reread: true, ..paste.upload.clone() }), context);
}

impl Upload {
    /// The step that shows what the worker has found.
    pub fn finish(self, imported: Imported, certainty: Certainty, context: &mut Context) -> Option<NewStep> {
        let (mut step, taken_for) = match imported {
            Imported::Walk(letters) => (self.target.as_ref()?.with_letters(&letters), PasteReading::OneWalk),
            Imported::File(opened) => (self.open(*opened, context), PasteReading::BothWalks),
        };
        if certainty == Certainty::Ambiguous || self.is_reread {
            step.revision.ambiguous_paste = Some(Rc::new(AmbiguousPaste { upload: self, taken_for }));
        }
        Some(step)
    }

    fn open(&self, opened: OpenedFile, context: &mut Context) -> NewStep {
        let OpenedFile { built, content } = opened;
        // On a phone, the result may be off the screen. What is wrong with a pasted pair is below its box.
        let id = match &built.list {
            Some(list) if list.cases.is_empty() => Some("maze-read-as"),
            Some(list) if list.has_faults() => Some("maze-file-status"),
            _ if built.model.is_whole() || self.target.is_none() => Some("maze-stages"),
            _ => None,
        };
        if let Some(id) = id {
            context.emit(Effect::Reveal { id });
        }
        let file = content.map(|content| MazeFile::new(self.name.clone(), content));
        let revision = Revision { case: file.map(ChosenCase::first_of), ..Revision::default() };
        NewStep { revision, origin: Origin::Built(Box::new(built)), cause: Cause::Opened }
    }

    /// A sentence that says that it was not opened, and why.
    pub fn refusal(&self, cause: &str) -> String {
        let name = if self.name.is_empty() { "The pasted text" } else { &self.name };
        format!("{name} was not opened. {cause}")
    }

    /// Its own blob, and that of the file whose case it was pasted into.
    pub fn blobs(&self) -> impl Iterator<Item = u32> {
        let case = self.target.as_ref().and_then(|target| target.case.as_ref());
        self.content.blob().into_iter().chain(case.and_then(|case| case.file.content.blob()))
    }

    /// The memory that it takes to keep it.
    pub fn held_bytes(&self) -> usize {
        self.content.bytes() + self.target.as_ref().map_or(0, |target| target.other.len())
    }
}

impl BoxContents {
    fn new(target: TextBox, timeline: &Timeline) -> Self {
        let walk = Walk::from(target.walk);
        // A paste replaces all of the example, and all of a walk that is shown through a window.
        let kept = |walk| if timeline.shows_example() { "" } else { timeline.box_text(walk) };
        let own = if is_long(kept(walk)) { "" } else { kept(walk) };
        let units: Vec<u16> = own.encode_utf16().collect();
        let [start, end] = target.selection.map(|offset| offset.min(units.len()));
        Self {
            walk,
            before: String::from_utf16_lossy(&units[..start]),
            after: String::from_utf16_lossy(&units[end..]),
            other: kept(walk.other()).into(),
            case: timeline.listed_case(),
        }
    }

    /// What the worker needs to tell one walk from a document.
    fn paste_target(&self) -> PasteTarget {
        let other = if is_long(&self.other) { String::new() } else { self.other.clone() };
        PasteTarget { walk: self.walk, other }
    }

    /// The step that puts `letters` in place of the selection.
    fn with_letters(&self, letters: &str) -> NewStep {
        let mut text = self.before.clone() + &letters.replace("\r\n", "\n").replace('\r', "\n");
        let caret = if is_long(&text) { 0 } else { text.encode_utf16().count() };
        text += &self.after;
        let walks = self.walk.pair(text, self.other.clone());
        NewStep::of_walks(walks, self.case.clone(), Cause::Pasted { walk: self.walk, caret })
    }
}
