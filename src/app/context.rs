//! What a tab may ask of the page while it handles an event.

use super::effect::Effect;
use super::event::Event;
use super::job::{Job, Worker};
use super::widgets::{Action, Notice};
use crate::random::Random;

const NOTICE_MS: u32 = 6000;

/// Something that the user did on a tab, to which another part of the page responds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The user has just placed the bomb or the start, by a click, a key, a drag or a typed number.
    BombPlaced,
}

pub struct Context {
    /// In milliseconds since 1970.
    pub now: f64,
    pub is_dark: bool,
    pub reduces_motion: bool,
    /// Until it is used, a figure waits at its start: a page of them must not all move at once.
    pub holds_still: bool,
    pub random: Random,
    pub notice: Option<Notice>,
    /// For screen readers alone.
    pub announcement: String,
    effects: Vec<Effect>,
    changes: Vec<Change>,
    adds_browser_entry: bool,
}

impl Context {
    pub fn new(seed: u32) -> Self {
        Self {
            now: 0.0,
            is_dark: false,
            reduces_motion: false,
            holds_still: false,
            random: Random::new(seed.into()),
            notice: None,
            announcement: String::new(),
            effects: Vec::new(),
            changes: Vec::new(),
            adds_browser_entry: false,
        }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn report(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// Makes Back lead from the next address to the present one.
    pub fn add_browser_entry(&mut self) {
        self.adds_browser_entry = true;
    }

    pub fn take_browser_entry(&mut self) -> bool {
        std::mem::take(&mut self.adds_browser_entry)
    }

    pub fn start_job(&mut self, worker: Worker, job: &Job, blob: Option<u32>) {
        self.emit(Effect::StartJob { worker, job: job.encode(), blob });
    }

    pub fn cancel_job(&mut self, worker: Worker) {
        self.emit(Effect::CancelJob { worker });
    }

    pub fn announce(&mut self, sentence: String) {
        self.announcement = sentence;
    }

    /// A notice that stays until it is dismissed.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), actions: Vec::new() });
        self.emit(Effect::ClearTimer { name: "notice" });
    }

    /// A notice that goes away by itself.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notify_with(text, Vec::new());
    }

    pub fn notify_with(&mut self, text: impl Into<String>, actions: Vec<Action>) {
        self.notice = Some(Notice { text: text.into(), actions });
        self.emit(Effect::SetTimer { name: "notice", ms: NOTICE_MS, event: Event::Dismiss });
    }

    pub fn dismiss(&mut self) {
        self.notice = None;
    }
}
