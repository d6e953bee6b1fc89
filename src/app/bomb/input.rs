//! What the pointer and the keys do on a building.

use super::{BombEvent, BombTab, form};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Event, Key, Stage};
use crate::app::tab::Gesture;
use crate::bomb::Game;
use crate::link::{BombLink, Mode};
use crate::{Fault, Point};

use super::snapshot::sprite_radius;

/// How long the view must rest before its heat map is worked out.
const SETTLE_MS: u32 = 120;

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
    /// Whether the start, or the searcher wherever it is drawn, is at a place on the canvas.
    pub(super) fn is_on_searcher(&self, stage: Stage, at: [f64; 2]) -> bool {
        let board = self.board(stage);
        let reach = sprite_radius(&board.viewport) + 5.0;
        let is_near = |[x, y]: [f64; 2]| (x - at[0]).abs().max((y - at[1]).abs()) < reach;
        let places = [board.viewport.middle(self.setup().game.start), board.searcher_place(self.cursor())];
        !self.is_mid_game() && places.into_iter().any(is_near)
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
                self.pointer.is_on_searcher = at.is_some_and(|at| self.is_on_searcher(stage, at));
            }
            Gesture::Click { is_repeat: true, .. } => {}
            Gesture::Click { at, .. } => {
                if let Some((_, window)) = window_at(at) {
                    return self.choose(window, context);
                }
            }
            Gesture::DragFrom(_) => (self.pointer.is_dragging, self.is_view_held) = (true, true),
            Gesture::DragTo(at) => self.pointer.window = window_at(at).or(self.pointer.window),
            Gesture::Drop => {
                self.pointer.is_dragging = false;
                if let Some((_, window)) = self.pointer.window.take() {
                    return self.move_start(window, context);
                }
            }
            Gesture::CancelDrag => self.pointer = Pointer::default(),
            Gesture::ViewMoved => self.view_moved(stage, context),
            Gesture::Resized => self.probe_soon(context),
            Gesture::Key(key) => return self.press_key(stage, &key, context),
            Gesture::Blur => self.pointer.window = None,
        }
        Ok(())
    }

    fn press_key(&mut self, stage: Stage, key: &Key, context: &mut Context) -> Result<(), Fault> {
        let Game { size, start, .. } = self.setup().game;
        let searcher = self.board(stage).search().map(|(trace, snapshot)| trace.position(snapshot.jumps));
        let known = [self.pointer.window.map(|(_, window)| window), self.pointer.keyed, searcher];
        let window = known.into_iter().flatten().find(|&window| size.contains(window)).unwrap_or(start);
        if let Some(arrow) = key.arrow() {
            let window = self.board_mut(stage).viewport.step(window, arrow, key.shift || key.alt);
            (self.pointer.window, self.pointer.keyed) = (Some((stage, window)), Some(window));
            self.view_moved(stage, context);
            context.announce(format!("Window {}", self.board(stage).describe(window)));
        } else if key.name == "Enter" {
            self.choose(window, context)?;
        } else if key.name.eq_ignore_ascii_case("s") && !self.is_mid_game() {
            self.move_start(window, context)?;
        }
        Ok(())
    }

    fn choose(&mut self, window: Point, context: &mut Context) -> Result<(), Fault> {
        match self.setup().mode.is_played() {
            true => self.jump(window, context),
            false => self.handle(BombEvent::HideBomb(window), context),
        }
    }

    fn move_start(&mut self, start: Point, context: &mut Context) -> Result<(), Fault> {
        let setup = self.setup().clone();
        let game = Game::new(setup.game.size, start, setup.game.hints)?.with_limit(setup.game.limit)?;
        if setup.bomb == Some(start) && matches!(setup.mode, Mode::Watch | Mode::Replay) {
            context.notify(form::removal_note(game, start));
        }
        self.place(BombLink { game, bomb: setup.bomb.filter(|&bomb| bomb != start), ..setup }, context)
    }

    /// The other board takes the same view.
    fn view_moved(&mut self, stage: Stage, context: &mut Context) {
        let source = self.board(stage).viewport.clone();
        self.boards.iter_mut().for_each(|board| board.viewport.mirror(&source));
        self.is_view_held = true;
        self.probe_soon(context);
    }

    fn probe_soon(&self, context: &mut Context) {
        if self.setup().mode == Mode::Survey {
            context.emit(Effect::SetTimer {
                name: "heat",
                ms: SETTLE_MS,
                event: Event::Bomb(BombEvent::ViewSettled),
            });
        }
    }
}
