//! Leads each event to the part of the tab that handles it.

use super::board::Board;
use super::event::BombEvent;
use super::form;
use super::job::BombReport;
use super::state::{BombState, BombTab};
use crate::Fault;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Stage;
use crate::app::job::Worker;
use crate::app::playback::Playback;
use crate::app::tab::{Gesture, Tab};
use crate::app::viewport::Viewport;
use crate::link::{BombLink, Mode};

impl BombTab {
    pub fn update(&mut self, event: BombEvent, context: &mut Context) {
        if let Err(fault) = self.handle(event, context) {
            self.refuse(&fault, context);
        }
    }

    pub(super) fn handle(&mut self, event: BombEvent, context: &mut Context) -> Result<(), Fault> {
        let setup = self.setup().clone();
        let changed = match event {
            BombEvent::SetMode(mode) => BombLink { mode, ..setup },
            BombEvent::SetHints(hints) => form::with_hints(&setup, hints, context),
            BombEvent::SetStrategy(name) => BombLink { strategy: name.parse()?, ..setup },
            BombEvent::SetVersus(name) => BombLink { versus: name.parse().ok(), ..setup },
            BombEvent::ChoosePreset(name) => form::with_preset(setup, &name),
            BombEvent::HideBomb(bomb) => {
                let mode = if setup.mode == Mode::Replay { Mode::Replay } else { Mode::Watch };
                return self.place(BombLink { bomb: Some(bomb), mode, ..setup }, context);
            }
            BombEvent::SetLimit(limit) => BombLink { game: setup.game.with_limit(limit)?, ..setup },
            BombEvent::PlayAgain => setup,
            BombEvent::GoBack(step) => {
                context.dismiss();
                return self.enter(None, Some(step), context);
            }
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
        self.typed.error = fault.to_string();
        context.emit(Effect::Reveal { id: "bomb-error" });
    }

    pub fn job_reported(&mut self, worker: Worker, report: BombReport, context: &mut Context) {
        let board = self.board_mut(Stage::of(worker));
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
        self.is_on_searcher(stage, at)
    }

    fn gesture(&mut self, stage: Stage, gesture: Gesture, context: &mut Context) {
        if let Err(fault) = self.handle_gesture(stage, gesture, context) {
            context.notify(fault.to_string());
        }
    }

    fn job_failed(&mut self, worker: Worker, sentence: String, context: &mut Context) {
        self.board_mut(Stage::of(worker)).pause_survey(context);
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
