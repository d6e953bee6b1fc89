//! Leads each event to the part of the tab that handles it.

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
use crate::link::BombLink;

impl BombTab {
    pub fn update(&mut self, event: BombEvent, context: &mut Context) {
        if let Err(fault) = self.handle(event, context) {
            self.typed.error = fault.to_string();
            context.emit(Effect::Reveal { id: "bomb-error" });
        }
    }

    fn handle(&mut self, event: BombEvent, context: &mut Context) -> Result<(), Fault> {
        let setup = self.history.current().own_setup();
        match event {
            BombEvent::SetMode(mode) => self.start_game(BombLink { mode, ..setup }, context)?,
            BombEvent::SetHints(hints) => {
                let setup = form::with_hints(&setup, hints, context);
                self.start_game(setup, context)?;
            }
            BombEvent::SetStrategy(strategy) => self.start_game(BombLink { strategy, ..setup }, context)?,
            BombEvent::SetVersus(versus) => self.start_game(BombLink { versus, ..setup }, context)?,
            BombEvent::ChoosePreset(name) => self.start_game(form::with_preset(setup, &name), context)?,
            BombEvent::HideBomb(bomb) => self.hide_bomb(bomb, context)?,
            BombEvent::SetLimit(limit) => {
                let game = setup.game.with_limit(limit)?;
                self.start_game(BombLink { game, ..setup }, context)?;
            }
            BombEvent::RaiseLimitOnce(limit) => self.raise_limit_once(limit, context)?,
            BombEvent::PlayAgain => {
                context.dismiss();
                self.start_game(setup, context)?;
            }
            BombEvent::GoBack(step) => {
                context.dismiss();
                self.enter(None, Some(step), context)?;
            }
            BombEvent::Type(field, text) => self.type_in(field, text, context)?,
            BombEvent::JumpTo(x, y) => {
                // A jump's fields are under the building, far from the panel's line for errors.
                if let Err(fault) = form::point(&x, &y, "jump").and_then(|to| self.jump(to, context)) {
                    context.notify(fault.to_string());
                }
            }
            BombEvent::Follow(is_on) => {
                self.options.follows = is_on;
                self.fit();
            }
            BombEvent::ShowPossible(is_on) => {
                self.options.shows_possible = is_on;
                self.fit();
            }
            BombEvent::PauseSurvey => {
                for board in &mut self.boards {
                    board.pause_survey(context);
                }
            }
            BombEvent::ResumeSurvey => {
                for board in &mut self.boards {
                    board.resume_survey(context);
                }
            }
            BombEvent::ViewSettled => self.probe(context),
        }
        Ok(())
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
        let wanted = link.map(BombLink::read).transpose()?.map(BombState::new);
        let is_wanted = |known: &BombState| wanted.as_ref().is_none_or(|wanted| wanted.link == known.link);
        if let Some(step) = step
            && self.history.get(step).is_some_and(is_wanted)
        {
            self.history.go_to(step);
        } else if let Some(wanted) = wanted
            && wanted.link != self.history.current().link
        {
            self.history.push(wanted, context);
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
        let shown = self.boards.iter().filter(|board| board.is_shown);
        let sentences: Vec<String> = shown.map(|board| board.narrate(self.shows_possible())).collect();
        sentences.join(" ")
    }

    fn viewport_mut(&mut self, stage: Stage) -> &mut Viewport {
        &mut self.board_mut(stage).viewport
    }

    fn takes_drag(&self, stage: Stage, at: [f64; 2], _is_touch: bool) -> bool {
        self.can_drag_searcher(stage, at)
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
        // Playing only moves the cursor forward.
        let is_moved_by_hand =
            cursor < self.framed_at || (cursor > self.framed_at && !self.playback.is_playing());
        if is_moved_by_hand {
            self.is_view_held = false;
        }
        self.framed_at = cursor;
        let follows = self.options.follows && !self.is_view_held && self.shows_possible();
        for board in &mut self.boards {
            board.seek(cursor);
            if follows {
                board.follow(cursor);
            }
        }
    }
}
