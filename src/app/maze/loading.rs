//! The one way by which a maze reaches the screen. Keys, strokes, files and links all end in one
//! step of the history and one model, built at once if that is quick, and else in a worker.

use std::rc::Rc;

use super::cases::{ChosenCase, EditedCase};
use super::event::{MazeEvent, MazeOption};
use super::jobs::{BuiltModel, MazeJob, ModelSource};
use super::model::{MazeModel, Overlays};
use super::revision::{EXAMPLE, Revision};
use super::state::{MazeTab, Pending, RevisionCause};
use crate::Fault;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Event;
use crate::app::job::{Job, Worker};
use crate::app::widgets::Action;
use crate::maze::{Hand, MAX_EDITED_ROOMS};

/// Work that is done sooner than this is not worth a notice.
const PATIENCE_MS: u32 = 300;

impl MazeTab {
    /// Shows the current step of the history.
    pub(super) fn show_current(&mut self, context: &mut Context) {
        let revision = self.history.current().clone();
        if let Err(fault) = self.load(&revision, Pending::Show, context) {
            self.abandon(context);
            context.warn(fault.to_string());
        }
    }

    /// Shows `revision` as a new step.
    pub(super) fn open(
        &mut self,
        revision: Revision,
        cause: RevisionCause,
        context: &mut Context,
    ) -> Result<(), Fault> {
        self.load(&revision.clone(), Pending::Push(revision, cause, None), context)
    }

    /// The same, where a fault can only be told to the user.
    pub(super) fn open_or_warn(&mut self, revision: Revision, cause: RevisionCause, context: &mut Context) {
        context.dismiss();
        match self.open(revision, cause, context) {
            Ok(()) => context.add_browser_entry(),
            Err(fault) => context.warn(fault.to_string()),
        }
    }

    /// Shows a case of the open file, with any changes that the user has made to it.
    pub(super) fn open_case(&mut self, case: ChosenCase, context: &mut Context) {
        let link = case.edits.get(&case.index).map(|edited| edited.link.clone());
        let case = Some(ChosenCase { has_answer: false, ..case });
        self.open_or_warn(Revision { link, case, ..Revision::default() }, RevisionCause::Opened, context);
    }

    fn load(&mut self, revision: &Revision, pending: Pending, context: &mut Context) -> Result<(), Fault> {
        let case = revision.case.as_ref();
        let link =
            revision.link.clone().filter(|_| case.is_none_or(|case| case.is_edited() || case.has_answer));
        let wants_list = case.is_some_and(|case| case.file.list.get().is_none());
        match case.filter(|_| link.is_none() || wants_list) {
            Some(ChosenCase { file, index, .. }) => {
                let job =
                    MazeJob::OpenCase { content: file.content.clone(), index: *index, link, wants_list };
                self.start(job, file.content.blob(), pending, context);
                Ok(())
            }
            None => self.build(ModelSource::Link(link.unwrap_or_default()), pending, context),
        }
    }

    pub(super) fn build(
        &mut self,
        source: ModelSource,
        mut pending: Pending,
        context: &mut Context,
    ) -> Result<(), Fault> {
        match source.build_quickly() {
            Some(model) => self.arrive(model?.into(), pending, context),
            None => {
                if let (ModelSource::Walks(walks), Pending::Push(_, _, held)) = (&source, &mut pending) {
                    *held = Some(walks.clone());
                }
                self.start(MazeJob::Build(source), None, pending, context);
            }
        }
        Ok(())
    }

    pub(super) fn start(&mut self, job: MazeJob, blob: Option<u32>, pending: Pending, context: &mut Context) {
        (self.pending, self.is_slow, self.stroke) = (Some(pending), false, None);
        context.start_job(Worker::Maze, &Job::Maze(job), blob);
        context.emit(Effect::SetTimer { name: "maze", ms: PATIENCE_MS, event: Event::Maze(MazeEvent::Slow) });
    }

    fn stop(&mut self, context: &mut Context) {
        self.is_slow = false;
        if self.pending.take().is_some() {
            context.cancel_job(Worker::Maze);
        }
    }

    /// Gives up on the next maze, and stays with the one on screen.
    pub(super) fn abandon(&mut self, context: &mut Context) {
        self.stop(context);
        match self.shown.filter(|&id| self.history.get(id).is_some()) {
            Some(id) => self.history.go_to(id),
            None => _ = self.open(Revision::of_link(EXAMPLE), RevisionCause::Opened, context),
        }
    }

    pub(super) fn arrive(&mut self, built: BuiltModel, pending: Pending, context: &mut Context) {
        let BuiltModel { mut model, remarks, list } = built;
        let cause = match pending {
            Pending::Push(mut revision, cause, _) => {
                revision.link = model.link.take().map(Rc::from);
                self.record(revision, &model, cause, context);
                Some(cause)
            }
            _ => None,
        };
        let revision = self.history.current_mut();
        if let Some(remarks) = remarks {
            revision.remarks = remarks;
        }
        if let Some((case, list)) = revision.case.as_ref().zip(list) {
            let _ = case.file.list.set(list);
        }
        self.present(model, cause, context);
    }

    fn record(
        &mut self,
        mut revision: Revision,
        model: &MazeModel,
        cause: RevisionCause,
        context: &mut Context,
    ) {
        if let (RevisionCause::Edited | RevisionCause::Typed, Some(case), Some(link)) =
            (cause, &mut revision.case, &revision.link)
        {
            let outcome = if model.is_whole() { Ok(model.maze.size) } else { Err(model.sentence()) };
            Rc::make_mut(&mut case.edits)
                .insert(case.index, Rc::new(EditedCase { link: link.clone(), outcome }));
            case.has_answer = false;
        }
        let before = self.history.current();
        if cause == RevisionCause::Linked && !before.is_example() && *before != revision {
            let undo = vec![Action::new("Undo", Event::Undo)];
            context.notify_with("The link's maze is open. Undo brings back the one before.", undo);
        }
        let is_unused = self.shown.is_none() && self.history.states().all(Revision::is_example);
        if is_unused || *before == revision {
            *self.history.current_mut() = revision;
        } else if cause == RevisionCause::Typed {
            self.history.push_typed(revision, context);
        } else {
            self.history.push(revision, context);
        }
    }

    fn present(&mut self, model: MazeModel, cause: Option<RevisionCause>, context: &mut Context) {
        self.stop(context);
        if model.sentence() != self.model.sentence() {
            context.announce(model.sentence());
        }
        self.viewport.show(model.maze.size);
        if matches!(cause, Some(RevisionCause::Opened | RevisionCause::Linked | RevisionCause::Watched)) {
            self.viewport.fit();
        }
        (self.model, self.shown) = (model, Some(self.history.id()));
        (self.stroke, self.pointed, self.generator) = (None, None, None);
        (self.boxes.windows, self.boxes.followed) = ([0, 0], None);
        self.boxes.is_typing = cause == Some(RevisionCause::Typed);
        self.update_overlays(context);
        self.load_playback();
        if cause == Some(RevisionCause::Watched) {
            self.watch_generator(context);
        }
        self.check_if_stale(context);
    }

    /// Whether the shortest path is wanted for `model`, and which wall follower.
    pub(super) fn wanted_overlays(&self, model: &MazeModel) -> (bool, Option<Hand>) {
        let is_in_boxes = model.is_perfect() && self.hand == Hand::Left;
        (
            model.is_whole() && self.is_on(MazeOption::Path),
            (model.is_whole() && !is_in_boxes).then_some(self.hand),
        )
    }

    pub(super) fn update_overlays(&mut self, context: &mut Context) {
        let (has_path, follower) = self.wanted_overlays(&self.model);
        let maze = &self.model.maze;
        if self.is_opening() {
            // The next maze gets its own.
        } else if maze.size.area() <= MAX_EDITED_ROOMS || (has_path, follower) == (false, None) {
            let overlays = Overlays::new(maze, has_path, follower);
            self.stop(context);
            self.set_overlays(overlays);
        } else {
            self.start(
                MazeJob::Overlays { maze: maze.clone(), has_path, follower },
                None,
                Pending::Overlays,
                context,
            );
        }
    }

    pub(super) fn set_overlays(&mut self, overlays: Overlays) {
        let hand = |overlays: &Overlays| overlays.follower.as_ref().map(|trails| trails.hand);
        let is_same_walker = hand(&overlays) == hand(&self.model.overlays);
        self.model.overlays = overlays;
        if !is_same_walker && self.generator.is_none() {
            self.load_playback();
        }
    }

    /// Rests at the end of the walks.
    pub(super) fn load_playback(&mut self) {
        self.playback.load(self.model.trails().length());
        (self.has_played, self.last_position) = (false, self.playback.position());
    }
}
