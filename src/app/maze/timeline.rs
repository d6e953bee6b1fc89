//! The history, the maze on screen, and the maze that is on its way.
//!
//! The maze on screen is always that of the history's current step, because the two change only
//! together, in [`Timeline::arrive`]. A maze that is quick to build arrives at once. Any other is a
//! [`Task`] for the worker, and until that is done nothing else changes.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::cases::ChosenCase;
use super::event::{MazeEvent, Walk};
use super::import::Upload;
use super::jobs::{BuiltModel, MazeJob, ModelSource};
use super::model::{MazeModel, OverlayChoice, Overlays};
use super::revision::{Cause, EXAMPLE, NewStep, Origin, Revision};
use crate::Fault;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Event;
use crate::app::history::History;
use crate::app::job::{Job, Worker};
use crate::app::widgets::Action;
use crate::maze::MAX_EDITED_ROOMS;

/// Work that is done sooner than this is not worth a notice.
const PATIENCE_MS: u32 = 300;
/// The bytes of links, files and pasted text that Undo holds on to, besides those of the step on screen.
const UNDO_BUDGET: usize = 50_000_000;

pub struct Timeline {
    history: History<Revision>,
    /// The model of the current step. It is blank until the tab is first entered.
    model: MazeModel,
    running: Option<Running>,
}

struct Running {
    task: Task,
    /// Whether it has taken long enough for the page to say so.
    is_slow: bool,
}

/// What the worker is doing.
pub enum Task {
    /// Building a model. The boxes hold `typed` meanwhile, if it is built from walks.
    Build {
        goal: Goal,
        typed: Option<[String; 2]>,
    },
    Import(Upload),
    Overlays(OverlayChoice),
}

/// The step that a model is built for.
pub enum Goal {
    /// The step of the history that has this id.
    Existing(u32),
    New(Revision, Cause),
}

/// What came of a request for a maze.
#[must_use]
pub enum Progress {
    /// The maze is on screen, and the other parts of the tab must follow.
    Arrived(Cause),
    /// The screen is as it was. A worker may be building the maze.
    Unchanged,
}

impl Timeline {
    pub fn new(context: &mut Context) -> Self {
        Self::of_history(History::new(Revision::of_link(EXAMPLE), context))
    }

    pub fn of_history(history: History<Revision>) -> Self {
        Self { history, model: MazeModel::blank(), running: None }
    }

    pub fn history(&self) -> &History<Revision> {
        &self.history
    }

    /// Takes in the steps of another window.
    pub fn merge(&mut self, other: History<Revision>) {
        self.history.merge(other);
    }

    /// The step on screen.
    pub fn revision(&self) -> &Revision {
        self.history.current()
    }

    pub fn model(&self) -> &MazeModel {
        &self.model
    }

    /// See [`Revision::listed_case`].
    pub fn listed_case(&self) -> Option<ChosenCase> {
        self.revision().listed_case().cloned()
    }

    pub fn task(&self) -> Option<&Task> {
        self.running.as_ref().map(|running| &running.task)
    }

    /// Whether another maze is on its way.
    pub fn is_opening(&self) -> bool {
        matches!(self.task(), Some(Task::Build { .. } | Task::Import(_)))
    }

    pub fn is_slow(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.is_slow)
    }

    pub fn can_edit(&self) -> bool {
        self.model.is_editable() && !self.is_opening()
    }

    pub fn shows_example(&self) -> bool {
        self.revision().is_example() && !self.is_opening()
    }

    /// What the box of `walk` holds. It is ahead of the picture while a worker follows the walks.
    pub fn box_text(&self, walk: Walk) -> &str {
        match self.task() {
            Some(Task::Build { typed: Some(walks), .. }) => &walks[walk],
            _ => self.model.typed(walk),
        }
    }

    /// The id of the step that Undo (-1) or Redo (1) leads to. It counts from a step that is still
    /// loading, so that each press counts.
    pub fn neighbour(&self, steps: isize) -> Option<u32> {
        let from = match self.task() {
            Some(Task::Build { goal: Goal::Existing(id), .. }) => *id,
            _ => self.history.id(),
        };
        self.history.neighbour(from, steps)
    }

    /// The blobs that a step or the worker still needs.
    pub fn blobs(&self) -> BTreeSet<u32> {
        let mut blobs: BTreeSet<u32> = self.history.states().flat_map(Revision::blobs).collect();
        match self.task() {
            Some(Task::Import(upload)) => blobs.extend(upload.blobs()),
            Some(Task::Build { goal: Goal::New(revision, _), .. }) => blobs.extend(revision.blobs()),
            _ => {}
        }
        blobs
    }

    /// Shows a new step.
    pub fn add(&mut self, step: NewStep, context: &mut Context) -> Result<Progress, Fault> {
        let NewStep { revision, origin, cause } = step;
        context.dismiss();
        match origin {
            Origin::Revision => self.load(&revision.clone(), Goal::New(revision, cause), context),
            Origin::Source(source) => self.build(source, Goal::New(revision, cause), context),
            Origin::Built(built) => Ok(self.arrive(*built, Goal::New(revision, cause), context)),
        }
    }

    /// Shows the step `id` just as it was, as Undo and Redo do.
    pub fn go_to(&mut self, id: u32, context: &mut Context) -> Result<Progress, Fault> {
        if id == self.history.id() && !self.model.is_blank() {
            if self.is_opening() {
                self.stop(context);
            }
            return Ok(Progress::Unchanged);
        }
        match self.history.get(id).cloned() {
            Some(revision) => self.load(&revision, Goal::Existing(id), context),
            None => Ok(Progress::Unchanged),
        }
    }

    /// Goes to the step `id` as Back and Forward do. Unlike Undo they take nothing back: they choose
    /// a case, and its file keeps the edits that have been made since.
    pub fn revisit(&mut self, id: u32, context: &mut Context) -> Result<Progress, Fault> {
        match self.with_later_edits(id) {
            Some(case) => self.add(NewStep::open(Revision::of_case(case), Cause::Revisited), context),
            None => self.go_to(id, context),
        }
    }

    /// The case of the step `id` with the latest edits to its file, if that step lacks any of them.
    fn with_later_edits(&self, id: u32) -> Option<ChosenCase> {
        let then = self.history.get(id)?.case.as_ref()?;
        let mut cases = self.newest_first().filter_map(|revision| revision.case.as_ref());
        let latest = cases.find(|case| case.file == then.file)?;
        let mut case = then.clone();
        Rc::make_mut(&mut case.edits).extend((*latest.edits).clone());
        (case.edits != then.edits).then_some(case)
    }

    /// The step on screen, and then all steps from the newest to the oldest.
    fn newest_first(&self) -> impl Iterator<Item = &Revision> {
        std::iter::once(self.revision()).chain(self.history.states().rev())
    }

    /// Builds the model of `revision`, from its file or from its link.
    fn load(&mut self, revision: &Revision, goal: Goal, context: &mut Context) -> Result<Progress, Fault> {
        let link = revision.link_to_open();
        if let Some(ChosenCase { file, index, .. }) = &revision.case {
            let wants_list = file.list.get().is_none();
            if link.is_none() || wants_list {
                let job =
                    MazeJob::OpenCase { content: file.content.clone(), index: *index, link, wants_list };
                self.start(job, Task::Build { goal, typed: None }, context);
                return Ok(Progress::Unchanged);
            }
        }
        self.build(ModelSource::Link(link.unwrap_or_default()), goal, context)
    }

    fn build(&mut self, source: ModelSource, goal: Goal, context: &mut Context) -> Result<Progress, Fault> {
        if let Some(built) = source.build_quickly() {
            return Ok(self.arrive(built?, goal, context));
        }
        let typed = match &source {
            ModelSource::Walks(walks) => Some(walks.clone()),
            _ => None,
        };
        self.start(MazeJob::Build(source), Task::Build { goal, typed }, context);
        Ok(Progress::Unchanged)
    }

    /// Puts a model on screen, and makes its step the current one.
    pub fn arrive(&mut self, built: BuiltModel, goal: Goal, context: &mut Context) -> Progress {
        let BuiltModel { mut model, remarks, list } = built;
        self.stop(context);
        let cause = match goal {
            // A merge with another window has pushed that step out meanwhile.
            Goal::Existing(id) if self.history.get(id).is_none() => return Progress::Unchanged,
            Goal::Existing(id) => {
                self.history.go_to(id);
                Cause::Revisited
            }
            Goal::New(mut revision, cause) => {
                revision.link = model.link.take().map(Rc::from);
                if cause.is_edit() {
                    revision.record_edit(&model);
                }
                self.record(revision, cause, context);
                self.keep_within_budget();
                cause
            }
        };

        let revision = self.history.current_mut();
        if let Some(remarks) = remarks {
            revision.remarks = remarks;
        }
        if let (Some(case), Some(list)) = (&revision.case, list) {
            case.file.list.get_or_init(|| list);
        }
        if model.sentence() != self.model.sentence() {
            context.announce(model.sentence());
        }
        self.model = model;
        Progress::Arrived(cause)
    }

    /// Makes `revision` the current step of the history.
    fn record(&mut self, revision: Revision, cause: Cause, context: &mut Context) {
        let is_same = *self.revision() == revision;
        match cause {
            Cause::Opened | Cause::Watched => context.add_browser_entry(),
            Cause::Linked if !is_same && !self.revision().is_example() => {
                let undo = vec![Action::new("Undo", Event::Undo)];
                context.notify_with("The link's maze is open. Undo brings back the one before.", undo);
            }
            _ => {}
        }
        let is_unused = self.model.is_blank() && self.history.states().all(Revision::is_example);
        if is_unused || is_same {
            *self.history.current_mut() = revision;
        } else if cause == Cause::Typed {
            self.history.push_typed(revision, context);
        } else {
            self.history.push(revision, context);
        }
    }

    /// Drops the steps that do not fit in [`UNDO_BUDGET`]. The newest get their share first.
    fn keep_within_budget(&mut self) {
        let mut left = UNDO_BUDGET;
        // Many steps share one file, which takes its memory only once.
        let identity = |case: &ChosenCase| Rc::as_ptr(&case.file.content.data);
        let mut counted_files: BTreeSet<_> = self.revision().case.iter().map(identity).collect();
        self.history.retain(|revision| {
            let uncounted = revision.case.as_ref().filter(|case| !counted_files.contains(&identity(case)));
            let bytes = revision.link.as_deref().map_or(0, str::len)
                + uncounted.map_or(0, |case| case.file.content.bytes())
                + revision.ambiguous_paste.as_ref().map_or(0, |paste| paste.upload.held_bytes());
            if bytes > left {
                return false;
            }
            left -= bytes;
            counted_files.extend(uncounted.map(identity));
            true
        });
    }

    /// Brings the shortest path and the wall follower in line with `wanted`.
    pub fn request_overlays(&mut self, wanted: OverlayChoice, context: &mut Context) {
        let requested = match self.task() {
            None => self.model.overlays.choice,
            Some(Task::Overlays(choice)) => *choice,
            // The next maze will get overlays of its own.
            Some(_) => return,
        };
        if requested == wanted {
            return;
        }
        let maze = &self.model.maze;
        if maze.size.area() <= MAX_EDITED_ROOMS || wanted == OverlayChoice::default() {
            self.model.overlays = Overlays::new(maze, wanted);
            self.stop(context);
        } else {
            self.start(MazeJob::Overlays(maze.clone(), wanted), Task::Overlays(wanted), context);
        }
    }

    pub fn set_overlays(&mut self, overlays: Overlays) {
        self.model.overlays = overlays;
    }

    /// Gives the worker a job, in place of the one that it has.
    pub fn start(&mut self, job: MazeJob, task: Task, context: &mut Context) {
        self.running = Some(Running { task, is_slow: false });
        let blob = job.blob();
        context.start_job(Worker::Maze, &Job::Maze(job), blob);
        context.emit(Effect::SetTimer { name: "maze", ms: PATIENCE_MS, event: Event::Maze(MazeEvent::Slow) });
    }

    pub fn mark_slow(&mut self) {
        if let Some(running) = &mut self.running {
            running.is_slow = true;
        }
    }

    /// Takes the task that the worker has ended.
    pub fn finish(&mut self) -> Option<Task> {
        self.running.take().map(|running| running.task)
    }

    /// Cancels the worker's task, and returns it.
    pub fn stop(&mut self, context: &mut Context) -> Option<Task> {
        let task = self.finish()?;
        context.cancel_job(Worker::Maze);
        Some(task)
    }
}
