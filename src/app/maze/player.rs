//! What the transport bar plays: the walks of the maze on screen, or the generator that made it.

use super::event::PlaybackSource;
use super::model::MazeModel;
use super::revision::Recipe;
use crate::app::context::Context;
use crate::app::playback::Playback;
use crate::app::viewport::Viewport;
use crate::maze::{GeneratorTrace, Hand};

const STEPS_PER_SECOND: f64 = 8.0;

pub struct Player {
    pub playback: Playback,
    trace: Trace,
    /// Whether the cursor has moved since the trace was loaded.
    has_played: bool,
    /// Whether the user has moved the view, so that it no longer follows the walker.
    is_view_held: bool,
}

/// What the cursor runs through.
enum Trace {
    /// The walks in the two boxes.
    Boxes,
    /// The model's wall follower.
    Follower(Hand),
    Generator(Box<GeneratorTrace>),
}

impl Player {
    pub fn new() -> Self {
        Self {
            playback: Playback::new(STEPS_PER_SECOND),
            trace: Trace::Boxes,
            has_played: false,
            is_view_held: false,
        }
    }

    /// Takes the walks that `model` draws, and rests at their end.
    pub fn load_walks(&mut self, model: &MazeModel) {
        self.trace = follower_hand(model).map_or(Trace::Boxes, Trace::Follower);
        self.playback.load(model.trails().length());
        self.has_played = false;
    }

    /// Plays the making of a maze from its first step, unless the maze is too large for that.
    pub fn watch(&mut self, recipe: Recipe, context: &Context) {
        let Ok(generator) = GeneratorTrace::new(recipe.size, recipe.algorithm, recipe.seed) else { return };
        self.playback.load(generator.end());
        self.playback.seek(0);
        self.playback.autoplay(context);
        self.trace = Trace::Generator(Box::new(generator));
    }

    pub fn generator(&self) -> Option<&GeneratorTrace> {
        match &self.trace {
            Trace::Generator(generator) => Some(generator),
            _ => None,
        }
    }

    /// Whether the canvas shows a maze that its generator has not yet finished.
    pub fn is_generating(&self) -> bool {
        self.generator().is_some() && !self.playback.is_at_end()
    }

    pub fn plays_boxes(&self) -> bool {
        matches!(self.trace, Trace::Boxes)
    }

    pub fn has_played(&self) -> bool {
        self.has_played
    }

    pub fn source(&self) -> PlaybackSource {
        match self.trace {
            Trace::Boxes | Trace::Follower(Hand::Left) => PlaybackSource::LeftHand,
            Trace::Follower(Hand::Right) => PlaybackSource::RightHand,
            Trace::Generator(_) => PlaybackSource::Generator,
        }
    }

    /// The number of letters that are done or under way.
    pub fn letters_begun(&self) -> usize {
        self.playback.cursor().ceil() as usize
    }

    pub fn cursor_moved(&mut self) {
        self.has_played = true;
    }

    pub fn hold_view(&mut self) {
        self.is_view_held = true;
    }

    /// Brings the trace in line with the model's wall follower and with the cursor.
    pub fn follow(&mut self, model: &MazeModel) {
        let played_hand = match &mut self.trace {
            Trace::Generator(generator) => return generator.seek(self.playback.position()),
            Trace::Follower(hand) => Some(*hand),
            Trace::Boxes => None,
        };
        if played_hand != follower_hand(model) {
            self.load_walks(model);
        }
    }

    /// Pans to the walker while it is under way, unless the user has taken over the view.
    pub fn keep_walker_in_view(&mut self, model: &MazeModel, viewport: &mut Viewport) {
        if self.playback.is_at_end() {
            self.is_view_held = false;
        } else if !self.is_view_held
            && self.generator().is_none()
            && let Some(walker) = model.trails().walker(self.playback.position())
        {
            viewport.reveal(walker.at);
        }
    }

    /// Why the step at the cursor was made. None while the tab is at rest.
    pub fn step_caption(&self, model: &MazeModel) -> Option<String> {
        if let Some(generator) = self.generator() {
            return Some(generator.caption.into());
        }
        if self.playback.is_at_end() && (!self.has_played || model.fault_room().is_some()) {
            return None;
        }
        Some(model.trails().reason(self.letters_begun(), model.maze.size))
    }

    /// The step at the cursor, for a screen reader.
    pub fn narrate(&self, model: &MazeModel) -> String {
        match self.generator() {
            Some(generator) => format!("Step {}.", generator.cursor()),
            None => model.trails().narrate(self.playback.position(), model.maze.size),
        }
    }
}

fn follower_hand(model: &MazeModel) -> Option<Hand> {
    model.overlays.follower.as_ref().map(|trails| trails.hand)
}
