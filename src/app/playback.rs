//! A run is a trace and a cursor. The transport bar moves the cursor of whichever is on screen.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::context::Context;
use crate::words::grouped;

/// However long a trace is, it plays in this time at normal speed.
const LONGEST_SECONDS: f64 = 30.0;
/// Faster than this, in steps a second, speech cannot keep up.
const FASTEST_SPOKEN: f64 = 3.0;
/// A window that was in the background goes on where it was.
const LONGEST_FRAME_MS: f64 = 250.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TransportEvent {
    Toggle,
    StepBack,
    StepForward,
    Seek(usize),
    SetSpeed(f64),
    /// Sent for each frame while it plays.
    Frame,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TransportView {
    pub length: usize,
    pub position: usize,
    pub label: String,
    pub is_playing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    length: usize,
    /// A fraction is a step under way.
    cursor: f64,
    /// In steps a second.
    rate: f64,
    /// None while it is paused.
    last_frame: Option<Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Frame {
    time: f64,
    /// The cursor before reduced motion rounds it down to a whole step.
    exact_cursor: f64,
}

impl Playback {
    pub fn new(rate: f64) -> Self {
        Self { length: 0, cursor: 0.0, rate, last_frame: None }
    }

    pub fn cursor(&self) -> f64 {
        self.cursor
    }

    /// The steps that are complete.
    pub fn position(&self) -> usize {
        self.cursor as usize
    }

    pub fn is_playing(&self) -> bool {
        self.last_frame.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.position() == self.length
    }

    /// Takes a new trace, and rests at its end.
    pub fn load(&mut self, length: usize) {
        self.length = length;
        self.seek(length);
    }

    /// Plays from the start, unless the user wants nothing to move by itself.
    pub fn autoplay(&mut self, context: &Context) {
        if context.holds_still {
            self.seek(0);
        } else if !context.reduces_motion {
            self.play(context.now);
        }
    }

    pub fn pause(&mut self) {
        self.last_frame = None;
    }

    pub fn seek(&mut self, position: usize) {
        self.cursor = position.min(self.length) as f64;
        self.pause();
    }

    /// Returns whether the step that it led to should be announced.
    pub fn update(&mut self, event: TransportEvent, speed: f64, context: &Context) -> bool {
        match event {
            TransportEvent::StepBack => self.seek((self.cursor.ceil() as usize).saturating_sub(1)),
            TransportEvent::StepForward => self.seek(self.position() + 1),
            TransportEvent::Seek(position) => self.seek(position),
            TransportEvent::Frame => return self.advance(speed, context),
            TransportEvent::Toggle if self.is_playing() => self.pause(),
            TransportEvent::Toggle => self.play(context.now),
            TransportEvent::SetSpeed(_) => {}
        }
        !matches!(event, TransportEvent::Toggle | TransportEvent::SetSpeed(_))
    }

    fn play(&mut self, now: f64) {
        if self.is_at_end() {
            self.cursor = 0.0;
        }
        self.last_frame = (self.length > 0).then_some(Frame { time: now, exact_cursor: self.cursor });
    }

    fn advance(&mut self, speed: f64, context: &Context) -> bool {
        let Some(last_frame) = self.last_frame else { return false };
        let length = self.length as f64;
        let before = self.position();
        let rate = self.rate.max(length / LONGEST_SECONDS) * speed;
        let seconds = (context.now - last_frame.time).min(LONGEST_FRAME_MS) / 1000.0;
        let exact_cursor = (last_frame.exact_cursor + rate * seconds).min(length);
        self.cursor = if context.reduces_motion { exact_cursor.floor() } else { exact_cursor };
        self.last_frame = (exact_cursor < length).then_some(Frame { time: context.now, exact_cursor });
        self.position() != before && (rate <= FASTEST_SPOKEN || !self.is_playing())
    }

    pub fn view(&self) -> TransportView {
        let length = self.length;
        let position = self.position();
        let label = format!("{} /\u{a0}{}", grouped(position as u64), grouped(length as u64));
        TransportView { length, position, label, is_playing: self.is_playing() }
    }
}
