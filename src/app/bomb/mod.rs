//! The bomb tab. All that it shows follows from one setup, which is also its link.

pub mod board;
pub mod heat;
pub mod histogram;
pub mod moment;

mod card;
mod form;
mod input;
mod job;
mod log;
mod saved;
mod view;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use self::form::Field;
pub use self::job::{BombJob, BombReport};
pub use self::log::Remarks;
pub use self::view::BombView;

use self::board::Board;
use self::form::Draft;
use self::input::Pointer;
use super::context::Context;
use super::effect::Effect;
use super::event::{Event, Stage};
use super::history::History;
use super::job::Worker;
use super::playback::Playback;
use super::tab::{Gesture, Tab};
use super::view::Action;
use super::viewport::Viewport;
use crate::bomb::Hints;
use crate::link::{BombLink, Mode};
use crate::{Fault, Point};

const JUMPS_A_SECOND: f64 = 1.25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BombEvent {
    /// These four take names, as in a link.
    SetMode(String),
    SetHints(String),
    SetStrategy(String),
    SetVersus(String),
    ChoosePreset(String),
    Type(Field, String),
    /// From the fields for a jump.
    JumpTo(String, String),
    HideBomb(#[tsify(type = "{x: number, y: number}")] Point),
    SetLimit(u32),
    PlayAgain,
    Follow(bool),
    ShowPossible(bool),
    PauseSurvey,
    ResumeSurvey,
    /// The view has come to rest, so its heat map can be worked out.
    ViewSettled,
}

/// A step of the history.
#[derive(Clone, Debug)]
struct BombState {
    setup: BombLink,
    link: String,
    /// Of a game that the user's solver played here.
    remarks: Option<Rc<Remarks>>,
}

impl BombState {
    fn new(setup: BombLink, remarks: Option<Rc<Remarks>>) -> Self {
        Self { link: setup.write(), setup, remarks }
    }
}

/// What a link leaves out, such as the strategy during Play, makes no other state.
impl PartialEq for BombState {
    fn eq(&self, other: &Self) -> bool {
        self.link == other.link && self.remarks == other.remarks
    }
}

pub struct BombTab {
    history: History<BombState>,
    /// The second is shown while two strategies are compared.
    boards: [Board; 2],
    playback: Playback,
    /// What is in the fields, while that is not simply the setup.
    draft: Draft,
    pub pointer: Pointer,
    follows: bool,
    shows_possible: bool,
    /// Whether the user has taken the view from the search, until the cursor is next moved by hand.
    is_view_held: bool,
    /// The cursor when the view was last placed.
    framed_at: f64,
    has_entered: bool,
}

impl BombTab {
    pub fn new(context: &mut Context) -> Self {
        let setup = form::example(Hints::Direction);
        Self {
            boards: [Stage::Bomb, Stage::Versus].map(|stage| Board::new(stage, setup.clone())),
            history: History::new(BombState::new(setup, None), context),
            playback: Playback::new(JUMPS_A_SECOND),
            draft: Draft::default(),
            pointer: Pointer::default(),
            follows: true,
            shows_possible: true,
            is_view_held: false,
            framed_at: 0.0,
            has_entered: false,
        }
    }

    pub fn setup(&self) -> &BombLink {
        &self.history.current().setup
    }

    pub fn board(&self, stage: Stage) -> &Board {
        &self.boards[usize::from(stage == Stage::Versus)]
    }

    pub fn board_mut(&mut self, stage: Stage) -> &mut Board {
        &mut self.boards[usize::from(stage == Stage::Versus)]
    }

    pub fn cursor(&self) -> f64 {
        self.playback.cursor()
    }

    pub fn shows_possible(&self) -> bool {
        self.shows_possible || !self.setup().mode.is_played()
    }

    pub fn update(&mut self, event: BombEvent, context: &mut Context) {
        if let Err(fault) = self.handle(event, context) {
            self.refuse(&fault, context);
        }
    }

    fn handle(&mut self, event: BombEvent, context: &mut Context) -> Result<(), Fault> {
        let setup = self.setup().clone();
        let changed = match event {
            BombEvent::SetMode(name) => BombLink { mode: Mode::named(&name).unwrap_or(setup.mode), ..setup },
            BombEvent::SetHints(name) => form::with_hints(&setup, name.parse()?, context),
            BombEvent::SetStrategy(name) => BombLink { strategy: name.parse()?, ..setup },
            BombEvent::SetVersus(name) => BombLink { versus: name.parse().ok(), ..setup },
            BombEvent::ChoosePreset(name) => form::with_preset(setup, &name),
            BombEvent::HideBomb(bomb) => {
                let mode = if setup.mode == Mode::Replay { Mode::Replay } else { Mode::Watch };
                BombLink { bomb: Some(bomb), mode, ..setup }
            }
            BombEvent::SetLimit(limit) => BombLink { game: setup.game.with_limit(limit)?, ..setup },
            BombEvent::PlayAgain => setup,
            BombEvent::Type(field, text) => return self.type_in(field, text, context),
            BombEvent::JumpTo(x, y) => return self.jump(form::point(&x, &y, "jump")?, context),
            BombEvent::Follow(is_on) | BombEvent::ShowPossible(is_on) => {
                let is_follow = matches!(event, BombEvent::Follow(_));
                *(if is_follow { &mut self.follows } else { &mut self.shows_possible }) = is_on;
                self.fit();
                return Ok(());
            }
            BombEvent::PauseSurvey => return self.each_board(Board::pause_survey, context),
            BombEvent::ResumeSurvey => return self.each_board(Board::resume_survey, context),
            BombEvent::ViewSettled => return self.each_board(Board::probe, context),
        };
        self.start_game(changed, context)
    }

    fn each_board(&mut self, act: fn(&mut Board, &mut Context), context: &mut Context) -> Result<(), Fault> {
        self.boards.iter_mut().for_each(|board| act(board, context));
        Ok(())
    }

    fn refuse(&mut self, fault: &Fault, context: &mut Context) {
        self.draft.error = fault.to_string();
        context.emit(Effect::Reveal { id: "bomb-error" });
    }

    /// Starts a new game, as a step of its own.
    pub fn start_game(&mut self, setup: BombLink, context: &mut Context) -> Result<(), Fault> {
        let state = self.restarted(setup, context)?;
        self.push(state, context);
        Ok(())
    }

    /// Shows a game that the user's solver played.
    pub fn replay(&mut self, setup: BombLink, remarks: Remarks, context: &mut Context) {
        self.push(BombState::new(setup, Some(Rc::new(remarks))), context);
    }

    fn push(&mut self, state: BombState, context: &mut Context) {
        self.history.push(state, context);
        context.add_browser_entry();
        self.show(context);
    }

    fn type_in(&mut self, field: Field, text: String, context: &mut Context) -> Result<(), Fault> {
        let setup = self.draft.type_in(field, text, &self.history.current().setup)?;
        let state = self.restarted(setup, context)?;
        self.history.push_typed(state, context);
        let draft = std::mem::take(&mut self.draft);
        self.show(context);
        self.draft = draft;
        Ok(())
    }

    /// Every new game begins here, so none can inherit jumps, or a bomb that its hints have given away.
    fn restarted(&self, mut setup: BombLink, context: &mut Context) -> Result<BombState, Fault> {
        setup.jumps.clear();
        setup.check()?;
        let known = self.boards[0].trace.as_ref().map(|trace| trace.bomb);
        let secrets = std::iter::repeat_with(|| context.random.below(1_000_000) as u32);
        let mut secrets = secrets.take(64).filter(|&secret| board::hidden_bomb(setup.game, secret) != known);
        setup.secret = secrets.next().unwrap_or(setup.secret);
        if self.is_mid_game() {
            let undo = Action::new("Undo", Event::Undo);
            context.notify_with(
                "This is a new game. Undo brings back the one that you were playing.",
                vec![undo],
            );
        }
        Ok(BombState::new(setup, None))
    }

    /// Whether the user has made jumps in a game that is not over.
    fn is_mid_game(&self) -> bool {
        self.setup().mode.is_played() && !self.setup().jumps.is_empty() && !self.boards[0].is_over()
    }

    /// A jump is no step of the history: Undo would let the player take it back.
    fn jump(&mut self, to: Point, context: &mut Context) -> Result<(), Fault> {
        let mut setup = self.setup().clone();
        if !setup.mode.is_played() || self.boards[0].trace.is_none() {
            return Ok(());
        }
        if self.boards[0].is_over() {
            context.notify("This game is over. Press Again for another.");
            return Ok(());
        }
        setup.game.check_inside("jump to", to)?;
        setup.jumps.push(to);
        *self.history.current_mut() = BombState::new(setup, None);
        context.dismiss();
        self.show(context);
        Ok(())
    }

    fn fit(&mut self) {
        self.is_view_held = false;
        self.boards.iter_mut().for_each(|board| board.viewport.fit());
    }

    /// Puts the history's current step on screen.
    fn show(&mut self, context: &mut Context) {
        let BombState { setup, remarks, .. } = self.history.current().clone();
        let is_new_view = setup.mode != self.boards[0].setup.mode || setup.bomb.is_none();
        let versus = setup.versus.filter(|_| matches!(setup.mode, Mode::Watch | Mode::Survey));
        self.boards[1].load(versus.map(|strategy| BombLink { strategy, ..setup.clone() }), None, context);
        let has_jumps = !setup.jumps.is_empty();
        self.boards[0].load(Some(setup), remarks, context);
        if is_new_view && !has_jumps {
            self.fit();
        }
        (self.draft, self.has_entered, self.is_view_held) = (Draft::default(), true, false);
        self.playback.load(0);
        self.boards.iter_mut().for_each(|board| board.probe(context));
        self.play_if_ready(context);
    }

    /// Two strategies set off together.
    fn play_if_ready(&mut self, context: &mut Context) {
        if self.boards.iter().any(|board| board.is_awaiting_jumps) || self.setup().mode == Mode::Survey {
            return;
        }
        self.playback.load(self.boards.iter().map(Board::jumps).max().unwrap_or(0));
        self.settle(context);
        context.announce(self.narrate());
        if !self.setup().mode.is_played() {
            self.playback.autoplay(context);
        }
    }

    pub fn job_reported(&mut self, worker: Worker, report: BombReport, context: &mut Context) {
        let board = self.board_mut(worker.stage());
        let was_waiting = board.is_awaiting_jumps;
        board.job_reported(report, context);
        if was_waiting {
            self.play_if_ready(context);
        }
    }
}

impl Tab for BombTab {
    fn link(&self) -> Option<&str> {
        Some(&self.history.current().link)
    }

    fn enter(&mut self, link: Option<&str>, step: Option<u32>, context: &mut Context) -> Result<(), Fault> {
        let shown = self.history.id();
        let state = link.map(BombLink::read).transpose()?.map(|setup| BombState::new(setup, None));
        let agrees = |known: &BombState| state.as_ref().is_none_or(|state| state.link == known.link);
        match step.filter(|&step| self.history.get(step).is_some_and(agrees)) {
            Some(step) => self.history.go_to(step),
            None if agrees(self.history.current()) => {}
            None => state.into_iter().for_each(|state| self.history.push(state, context)),
        }
        if !self.has_entered || self.history.id() != shown {
            self.show(context);
        }
        Ok(())
    }

    fn step(&self) -> u32 {
        self.history.id()
    }

    fn has_step(&self, id: u32) -> bool {
        self.history.get(id).is_some()
    }

    fn can_step_history(&self, steps: isize) -> bool {
        self.history.can_step(steps)
    }

    fn step_history(&mut self, steps: isize, context: &mut Context) {
        if self.history.step(steps) {
            self.show(context);
        }
    }

    fn save_as_file(&mut self, context: &mut Context) {
        let bytes = format!("{}\n", self.history.current().link).into_bytes();
        context.emit(Effect::Download { name: "game.txt".into(), bytes });
    }

    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn narrate(&self) -> String {
        let sentences = self.boards.iter().filter_map(|board| board.narrate(self.shows_possible()));
        sentences.collect::<Vec<_>>().join(" ")
    }

    fn viewport_mut(&mut self, stage: Stage) -> &mut Viewport {
        &mut self.board_mut(stage).viewport
    }

    fn takes_drag(&self, stage: Stage, at: [f64; 2], _is_touch: bool) -> bool {
        self.grips_searcher(stage, at)
    }

    fn gesture(&mut self, stage: Stage, gesture: Gesture, context: &mut Context) {
        if let Err(fault) = self.handle_gesture(stage, gesture, context) {
            context.notify(fault.to_string());
        }
    }

    fn job_failed(&mut self, _worker: Worker, sentence: String, context: &mut Context) {
        context.warn(sentence);
    }

    fn settle(&mut self, _context: &mut Context) {
        let cursor = self.playback.cursor();
        let is_moved_by_hand = cursor < self.framed_at || !self.playback.is_playing();
        if std::mem::replace(&mut self.framed_at, cursor) != cursor && is_moved_by_hand {
            self.is_view_held = false;
        }
        let follows = self.follows && !self.is_view_held && self.shows_possible();
        self.boards.iter_mut().for_each(|board| board.seek(cursor, follows));
    }
}
