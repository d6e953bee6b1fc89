//! Tells clicks, drags, pans and pinches apart.

use super::context::Context;
use super::event::{CanvasInput, Stage};
use super::tab::{Gesture, Tab};

const ZOOM_STEP: f64 = 1.5;
const DOUBLE_CLICK_MS: f64 = 400.0;

#[derive(Default)]
pub struct Gestures {
    /// The pointers that are down, and where.
    pointers: Vec<(i32, [f64; 2])>,
    /// None in a pinch, and until every finger has lifted after one.
    press: Option<Press>,
    /// When and where.
    last_click: Option<(f64, [f64; 2])>,
}

#[derive(Clone, Copy)]
struct Press {
    origin: [f64; 2],
    /// How far it may stray and still be a click.
    tolerance: f64,
    is_taken: bool,
    has_moved: bool,
}

impl Gestures {
    pub fn recognise(&mut self, stage: Stage, input: CanvasInput, tab: &mut dyn Tab, context: &mut Context) {
        let viewport = tab.viewport_mut(stage);
        let mut zoom = |factor, at| {
            viewport.zoom(factor, at);
            vec![Gesture::ViewMoved]
        };
        let gestures = match input {
            CanvasInput::Resize { width, height, ratio } => {
                viewport.resize(width, height, ratio);
                vec![Gesture::Resized]
            }
            CanvasInput::Down { pointer, at, is_touch, only_pans } => {
                self.pointers.retain(|&(other, _)| other != pointer);
                self.pointers.push((pointer, at));
                let cancelled = self.cancel_press();
                self.press = (self.pointers.len() == 1).then(|| Press {
                    origin: at,
                    tolerance: if is_touch { 10.0 } else { 4.0 },
                    is_taken: !only_pans && tab.takes_drag(stage, at, is_touch),
                    has_moved: only_pans,
                });
                cancelled
            }
            CanvasInput::Move { pointer, at } => self.moved(pointer, at, stage, tab),
            CanvasInput::Up { pointer } => self.released(pointer, context.now),
            CanvasInput::Cancel { pointer } => {
                self.pointers.retain(|&(other, _)| other != pointer);
                self.cancel_press()
            }
            CanvasInput::Leave => vec![Gesture::Hover(None)],
            CanvasInput::Zoom { factor, at } => zoom(factor, Some(at)),
            CanvasInput::ZoomIn => zoom(ZOOM_STEP, None),
            CanvasInput::ZoomOut => zoom(1.0 / ZOOM_STEP, None),
            CanvasInput::Key(key) if key.name == "+" || key.name == "=" => zoom(ZOOM_STEP, None),
            CanvasInput::Key(key) if key.name == "-" => zoom(1.0 / ZOOM_STEP, None),
            CanvasInput::Key(key) if key.name != "0" => vec![Gesture::Key(key)],
            CanvasInput::Key(_) | CanvasInput::Fit => {
                viewport.fit();
                vec![Gesture::ViewMoved]
            }
            CanvasInput::Blur => vec![Gesture::Blur],
        };
        for gesture in gestures {
            tab.gesture(stage, gesture, context);
        }
    }

    /// Whether the tab has taken the press that is under way.
    pub fn holds_pointer(&self) -> bool {
        self.press.is_some_and(|press| press.is_taken)
    }

    fn cancel_press(&mut self) -> Vec<Gesture> {
        let drag = self.press.take().filter(|press| press.is_taken && press.has_moved);
        drag.map(|_| Gesture::CancelDrag).into_iter().collect()
    }

    fn moved(&mut self, pointer: i32, at: [f64; 2], stage: Stage, tab: &mut dyn Tab) -> Vec<Gesture> {
        let Some(index) = self.pointers.iter().position(|&(other, _)| other == pointer) else {
            return vec![Gesture::Hover(Some(at))];
        };
        if let Some(press) = &mut self.press {
            if !press.has_moved && distance(at, press.origin) < press.tolerance {
                return Vec::new();
            }
            let had_moved = std::mem::replace(&mut press.has_moved, true);
            if press.is_taken {
                let start = (!had_moved).then_some(Gesture::DragFrom(press.origin));
                return start.into_iter().chain([Gesture::DragTo(at)]).collect();
            }
        }
        let last = std::mem::replace(&mut self.pointers[index].1, at);
        let other = self.pointers.iter().find(|&&(other, _)| other != pointer).map(|&(_, at)| at);
        // In a pinch the other finger holds still, so half of this one's way is a pan.
        let share = if other.is_some() { 0.5 } else { 1.0 };
        let viewport = tab.viewport_mut(stage);
        viewport.pan((at[0] - last[0]) * share, (at[1] - last[1]) * share);
        if let Some(other) = other {
            let factor = distance(at, other).max(1.0) / distance(last, other).max(1.0);
            viewport.zoom(factor, Some([(at[0] + other[0]) / 2.0, (at[1] + other[1]) / 2.0]));
        }
        vec![Gesture::ViewMoved]
    }

    fn released(&mut self, pointer: i32, now: f64) -> Vec<Gesture> {
        self.pointers.retain(|&(other, _)| other != pointer);
        match self.press.take() {
            Some(Press { origin: at, has_moved: false, tolerance, .. }) => {
                let is_repeat = self.last_click.replace((now, at)).is_some_and(|(time, place)| {
                    now - time < DOUBLE_CLICK_MS && distance(at, place) < tolerance
                });
                vec![Gesture::Click { at, is_repeat }]
            }
            Some(Press { is_taken: true, .. }) => vec![Gesture::Drop],
            _ => Vec::new(),
        }
    }
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
