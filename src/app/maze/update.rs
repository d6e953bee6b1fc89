//! Leads each event to the part of the tab that handles it.

use std::rc::Rc;

use super::cases::ChosenCase;
use super::event::{MazeEvent, MazeOption, PlaybackSource};
use super::export::deliver;
use super::jobs::MazeReport;
use super::model::Diagnosis;
use super::revision::Revision;
use super::state::{DragTarget, MazeTab, Pending, RevisionCause};
use super::typing::{BOX_IDS, not_opened};
use crate::Fault;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Stage;
use crate::app::job::Worker;
use crate::app::playback::Playback;
use crate::app::tab::{Gesture, Tab};
use crate::app::viewport::Viewport;
use crate::app::widgets::{StatusLine, Tone};
use crate::maze::Hand;

impl MazeTab {
    pub fn update(&mut self, event: MazeEvent, context: &mut Context) {
        let case = self.revision().case.clone();
        match event {
            MazeEvent::Type { walk, text, inserted } => self.type_in(walk % 2, text, inserted, context),
            MazeEvent::ClearWalk(walk) => self.clear_walk(walk % 2, context),
            MazeEvent::Clear => {
                self.set_walks(Default::default(), None, RevisionCause::Opened, context);
                context.emit(Effect::Focus { id: BOX_IDS[0] });
            }
            MazeEvent::TurnPage { walk, pages } => self.turn_page(walk % 2, pages),
            MazeEvent::AcceptSuggestion => {
                if let Diagnosis::Wrong { suggestion: Some((_, walks)), .. } = &self.model.diagnosis {
                    context.dismiss();
                    self.set_walks(walks.clone(), case, RevisionCause::Edited, context);
                }
            }
            MazeEvent::RereadPaste => self.reread_paste(context),
            MazeEvent::Edit(edit) => self.edit(edit, self.last_room(), context),
            MazeEvent::Generate(form, button) => self.generate(&form, button, context),
            MazeEvent::ChooseCase(index) => {
                if let Some(case) = case {
                    self.open_case(ChosenCase { index, ..case }, context);
                    context.emit(Effect::Reveal { id: "maze-stages" });
                }
            }
            MazeEvent::ResetCase => {
                if let Some(mut case) = case {
                    Rc::make_mut(&mut case.edits).remove(&case.index);
                    self.open_case(case, context);
                }
            }
            MazeEvent::CloseFile => match self.revision().clone() {
                revision @ Revision { link: Some(_), .. } => {
                    self.open_or_warn(Revision { case: None, ..revision }, RevisionCause::Opened, context);
                }
                _ => self.update(MazeEvent::Clear, context),
            },
            MazeEvent::SetOutput(output) => {
                (self.check.output, self.check.is_awaited) = (output.into(), true);
                self.check_output(context);
            }
            MazeEvent::ShowMismatch(place) => {
                if let Some(mismatch) = self.check.mismatches.get(place).cloned() {
                    self.show_mismatch(mismatch.index, mismatch.link.as_deref(), context);
                }
            }
            MazeEvent::SetOption(option, is_on) => {
                self.options.retain(|&other| other != option);
                self.options.extend(is_on.then_some(option));
                if option == MazeOption::Path {
                    self.update_overlays(context);
                }
            }
            MazeEvent::Play(PlaybackSource::Generator) => self.watch_generator(context),
            MazeEvent::Play(source) => {
                self.hand = if source == PlaybackSource::LeftHand { Hand::Left } else { Hand::Right };
                self.generator = None;
                self.update_overlays(context);
                self.load_playback();
            }
            MazeEvent::PointAt(place) => self.pointed = place.and_then(|place| self.room_at(place)),
            MazeEvent::SetForm(name) => self.form = name.parse().unwrap_or(self.form),
            MazeEvent::Export(export) => self.export(export, context),
            MazeEvent::Printing(is_printing) => self.is_printing = is_printing,
            MazeEvent::Slow => self.is_slow = self.pending.is_some(),
            MazeEvent::Cancel => {
                if matches!(self.pending, Some(Pending::Overlays)) {
                    self.options.retain(|&option| option != MazeOption::Path);
                    self.hand = self.model.trails().hand;
                }
                self.abandon(context);
            }
        }
    }

    pub fn job_reported(&mut self, worker: Worker, report: MazeReport, context: &mut Context) {
        let pending = self.finish(worker);
        match (report, pending) {
            (MazeReport::Built(built), Some(pending)) => self.arrive(*built, pending, context),
            (MazeReport::Imported { built, file, is_ambiguous }, Some(Pending::Import(name))) => {
                self.imported(name, *built, file, is_ambiguous, context);
            }
            (MazeReport::Walk { letters, is_ambiguous }, Some(_)) => {
                self.walk_pasted(&letters, is_ambiguous, context)
            }
            (MazeReport::Overlays(overlays), Some(_)) => self.set_overlays(*overlays),
            (MazeReport::Written { bytes, to, left_out }, _) => deliver(bytes, to, left_out, context),
            (MazeReport::Checked { cases, wrong, listed }, _) => self.checked(cases, wrong, listed, context),
            _ => {}
        }
    }

    /// What `worker` was doing, if it is the main one.
    fn finish(&mut self, worker: Worker) -> Option<Pending> {
        self.is_slow &= worker != Worker::Maze;
        self.is_exporting &= worker != Worker::MazeExport;
        self.pending.take_if(|_| worker == Worker::Maze)
    }
}

impl Tab for MazeTab {
    fn link(&self) -> Option<&str> {
        self.revision().link.as_deref()
    }

    fn enter(&mut self, link: Option<&str>, step: Option<u32>, context: &mut Context) -> Result<(), Fault> {
        let agrees = |revision: &Revision| link.is_none_or(|link| revision.link.as_deref() == Some(link));
        match (step.filter(|&id| self.history.get(id).is_some_and(agrees)), link) {
            (Some(id), _) => self.history.go_to(id),
            (None, Some(link)) if !agrees(self.history.current()) => {
                return self.open(Revision::of_link(link), RevisionCause::Linked, context);
            }
            (None, None) if self.is_opening() => return Ok(()),
            _ => {}
        }
        if self.shown != Some(self.history.id()) || self.is_opening() {
            self.show_current(context);
        }
        Ok(())
    }

    fn is_loading(&self) -> bool {
        self.is_opening()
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
            self.boxes.caret = None;
            self.show_current(context);
        }
    }

    fn save_as_file(&mut self, context: &mut Context) {
        self.save_whole(context);
    }

    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn narrate(&self) -> String {
        match &self.generator {
            Some(trace) => format!("Step {}.", trace.cursor()),
            None => self.model.trails().narrate(self.playback.position(), self.model.maze.size),
        }
    }

    fn viewport_mut(&mut self, _: Stage) -> &mut Viewport {
        &mut self.viewport
    }

    /// A finger that crosses the walls is more often scrolling than drawing.
    fn takes_drag(&self, _: Stage, at: [f64; 2], is_touch: bool) -> bool {
        match self.drag_target_at(at) {
            Some(DragTarget::Walls(_)) => !is_touch || self.is_on(MazeOption::TouchDraws),
            target => target.is_some(),
        }
    }

    fn gesture(&mut self, _: Stage, gesture: Gesture, context: &mut Context) {
        self.handle_gesture(gesture, context);
    }

    fn job_failed(&mut self, worker: Worker, sentence: String, context: &mut Context) {
        match (worker, self.finish(worker)) {
            (Worker::MazeCheck, _) => self.check.verdict = StatusLine::new(Tone::Bad, sentence),
            (_, None) => context.warn(sentence),
            (_, Some(pending)) => {
                self.abandon(context);
                context.warn(if let Pending::Import(name) = pending {
                    not_opened(&name, &sentence)
                } else {
                    sentence
                });
            }
        }
    }

    fn settle(&mut self, context: &mut Context) {
        for paste in std::mem::take(&mut self.waiting_pastes) {
            self.import(paste, context);
        }
        let (position, is_at_end) = (self.playback.position(), self.playback.is_at_end());
        if std::mem::replace(&mut self.last_position, position) != position {
            // The caption passes from the room that was pointed at to the step.
            (self.has_played, self.pointed) = (true, None);
        }
        self.is_view_held &= !is_at_end;
        let walker = match &mut self.generator {
            Some(trace) => {
                trace.seek(position);
                None
            }
            None => self.model.trails().walker(position),
        };
        if let Some(pose) = walker.filter(|_| !is_at_end && !self.is_view_held && self.stroke.is_none()) {
            self.viewport.reveal(pose.at);
        }
        self.follow_marked_letter();
    }
}
