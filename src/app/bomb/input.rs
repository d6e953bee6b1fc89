//! What the pointer and the keys do on a building.

use super::snapshot::sprite_radius;
use super::{BombEvent, BombTab};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Event, Key, Stage};
use crate::app::tab::Gesture;
use crate::link::Mode;
use crate::{Fault, Point};

/// How long the view must rest before its heat map is worked out.
const SETTLE_MS: u32 = 120;
/// A drag that begins this many pixels beside the searcher still takes hold of it.
const GRAB_MARGIN: f64 = 5.0;
/// The searcher's round body, as a share of its sprite's radius.
const BODY: f64 = 0.75;

#[derive(Default)]
pub struct Pointer {
    /// The window under the pointer or the keyboard's cursor, and its canvas.
    pub window: Option<(Stage, Point)>,
    pub is_on_searcher: bool,
    /// Whether the searcher is being dragged to that window.
    pub is_dragging: bool,
    /// Where the keys were last, so that they go on from there.
    keyed: Option<Point>,
}

impl BombTab {
    /// Whether a drag from this place on the canvas takes the searcher, at its start or where it is drawn.
    pub(super) fn can_drag_searcher(&self, stage: Stage, at: [f64; 2]) -> bool {
        if self.is_mid_game() || self.is_read_only {
            return false;
        }
        let board = self.board(stage);
        let reach = sprite_radius(&board.viewport) + GRAB_MARGIN;
        let is_near = |[x, y]: [f64; 2]| (x - at[0]).abs() < reach && (y - at[1]).abs() < reach;
        is_near(board.viewport.middle(self.setup().game.start))
            || is_near(board.searcher_place(self.cursor()))
    }

    pub(super) fn handle_gesture(
        &mut self,
        stage: Stage,
        gesture: Gesture,
        context: &mut Context,
    ) -> Result<(), Fault> {
        let viewport = &self.board(stage).viewport;
        let window_at = |at| viewport.cell_at(at).map(|window| (stage, window));
        match gesture {
            Gesture::Hover(at) => {
                self.pointer.window = at.and_then(window_at);
                self.pointer.is_on_searcher = at.is_some_and(|at| self.can_drag_searcher(stage, at));
            }
            Gesture::Click { is_repeat: true, .. } => {}
            Gesture::Click { at, .. } => {
                if let Some(window) = self.clicked_window(stage, at) {
                    self.choose(window, context)?;
                }
            }
            Gesture::DragFrom(_) => {
                self.pointer.is_dragging = true;
                self.is_view_held = true;
            }
            Gesture::DragTo(at) => self.pointer.window = window_at(at).or(self.pointer.window),
            Gesture::Drop => {
                self.pointer.is_dragging = false;
                if let Some((_, window)) = self.pointer.window.take() {
                    self.move_start(window, context)?;
                }
            }
            Gesture::CancelDrag => self.pointer = Pointer::default(),
            Gesture::ViewMoved => self.view_moved(stage, context),
            Gesture::Resized => self.probe_soon(context),
            Gesture::Key(key) => self.press_key(stage, &key, context)?,
            Gesture::Blur => self.pointer.window = None,
        }
        Ok(())
    }

    /// Where windows are small the searcher covers many. A player who clicks on it means none of those.
    fn clicked_window(&self, stage: Stage, at: [f64; 2]) -> Option<Point> {
        let viewport = &self.board(stage).viewport;
        if self.setup().mode.is_played() {
            let [x, y] = viewport.middle(self.player_window());
            if (x - at[0]).hypot(y - at[1]) < BODY * sprite_radius(viewport) {
                return Some(self.player_window());
            }
        }
        viewport.cell_at(at)
    }

    fn press_key(&mut self, stage: Stage, key: &Key, context: &mut Context) -> Result<(), Fault> {
        let window = self.keyboard_window(stage);
        if let Some(arrow) = key.arrow() {
            let window = self.board_mut(stage).viewport.step(window, arrow, key.shift || key.alt);
            self.pointer.window = Some((stage, window));
            self.pointer.keyed = Some(window);
            self.view_moved(stage, context);
            context.announce(format!("Window {}", self.board(stage).describe(window)));
        } else if key.name == "Enter" {
            self.choose(window, context)?;
        } else if key.name.eq_ignore_ascii_case("s") && !self.is_mid_game() && !self.is_read_only {
            self.move_start(window, context)?;
        }
        Ok(())
    }

    /// The window that a key acts on: the one pointed at, else the last one keyed, else the searcher's.
    fn keyboard_window(&self, stage: Stage) -> Point {
        let game = self.setup().game;
        let pointed = self.pointer.window.map(|(_, window)| window);
        let searcher = self.board(stage).search().map(|(trace, snapshot)| trace.position(snapshot.jumps));
        let mut choices = [pointed, self.pointer.keyed, searcher].into_iter().flatten();
        choices.find(|&window| game.size.contains(window)).unwrap_or(game.start)
    }

    fn choose(&mut self, window: Point, context: &mut Context) -> Result<(), Fault> {
        if self.is_read_only {
            Ok(())
        } else if self.setup().mode.is_played() {
            self.jump(window, context)
        } else {
            self.hide_bomb(window, context)
        }
    }

    /// Gives the other board the same view, and stops following the search.
    fn view_moved(&mut self, stage: Stage, context: &mut Context) {
        let source = self.board(stage).viewport.clone();
        for board in &mut self.boards {
            board.viewport.mirror(&source);
        }
        self.is_view_held = true;
        self.probe_soon(context);
    }

    fn probe_soon(&self, context: &mut Context) {
        if self.setup().mode == Mode::Survey {
            let event = Event::Bomb(BombEvent::ViewSettled);
            context.emit(Effect::SetTimer { name: "heat", ms: SETTLE_MS, event });
        }
    }
}
