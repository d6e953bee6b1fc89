//! The tab itself. It leads each event to the part that handles it, and puts their views together.

use std::collections::{BTreeSet, VecDeque};

use strum::IntoEnumIterator;

use super::boxes::{self, WalkBoxes};
use super::cases::{CaseSet, ChosenCase};
use super::check::OutputCheck;
use super::editor::{Command, Editor, describe, last_room};
use super::event::{
    MazeEvent, MazeOption, NewMaze, NewMazeButton, PlaybackSource, TextPlace, Walk, WorksheetForm,
};
use super::export::{self, Exporter, Printout};
use super::file_view::FileView;
use super::hex::Hex;
use super::jobs::MazeReport;
use super::model::{MazeModel, Overlays};
use super::options::Options;
use super::player::Player;
use super::revision::{Cause, EXAMPLE, NewStep, Revision};
use super::saved::SavedMazes;
use super::scene::Scene;
use super::status::MazeStatus;
use super::surface::{Handle, Surface};
use super::timeline::{Progress, Task, Timeline};
use super::view::{self, Caption, MazeView};
use super::worksheet::Worksheet;
use super::{figure, generator, import, read_as};
use crate::Fault;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Import, Key, Stage};
use crate::app::figure::FigureView;
use crate::app::job::Worker;
use crate::app::playback::Playback;
use crate::app::storage::{Items, Persistent};
use crate::app::tab::{Gesture, Tab};
use crate::app::viewport::Viewport;
use crate::maze::formats::Form;
use crate::maze::{Algorithm, Hand};

const REVEAL_CANVAS: Effect = Effect::Reveal { id: "maze-stages" };
/// A maze counts as zoomed in past this much of the size at which it fits, which allows for rounding.
const FITTED_ZOOM: f64 = 1.01;

pub struct MazeTab {
    timeline: Timeline,
    options: Options,
    player: Player,
    pub viewport: Viewport,
    editor: Editor,
    boxes: WalkBoxes,
    check: OutputCheck,
    exporter: Exporter,
    /// Pastes that [must wait](import::must_wait) for the worker.
    waiting_pastes: VecDeque<Import>,
    /// What is wrong with each of the two forms, as it was last sent.
    generator_error: String,
    worksheet_error: String,
}

impl MazeTab {
    pub fn new(context: &mut Context) -> Self {
        Self {
            timeline: Timeline::new(context),
            options: Options::default(),
            player: Player::new(),
            viewport: Viewport::new(true),
            editor: Editor::default(),
            boxes: WalkBoxes::new(Cause::Opened),
            check: OutputCheck::default(),
            exporter: Exporter::default(),
            waiting_pastes: VecDeque::new(),
            generator_error: String::new(),
            worksheet_error: String::new(),
        }
    }

    pub fn update(&mut self, event: MazeEvent, context: &mut Context) {
        let step = self.handle(event, context);
        self.make_change(step, context);
    }

    /// Returns the step that `event` asks for, if any.
    fn handle(&mut self, event: MazeEvent, context: &mut Context) -> Result<Option<NewStep>, Fault> {
        let (timeline, model) = (&self.timeline, self.timeline.model());
        let open_case = |case| NewStep::open(Revision::of_case(case), Cause::Opened);
        match event {
            MazeEvent::Type { walk, text, inserted } => {
                return Ok(boxes::type_in(walk, text, inserted, timeline, context));
            }
            MazeEvent::StartComposing => return Ok(boxes::start_composing(timeline)),
            MazeEvent::ClearWalk(walk) => {
                boxes::focus(walk, context);
                return Ok(Some(boxes::clear(walk, timeline)));
            }
            MazeEvent::Clear => {
                boxes::focus(Walk::First, context);
                return Ok(Some(NewStep::cleared()));
            }
            MazeEvent::AcceptSuggestion => return Ok(boxes::accept_suggestion(timeline)),
            MazeEvent::Edit(edit) => return self.surface().edit(edit, last_room(model.maze.size)),
            MazeEvent::Generate(form, button) => return Ok(self.generate(&form, button, context)),
            MazeEvent::ChooseCase(index) => {
                context.emit(REVEAL_CANVAS);
                return Ok(timeline.listed_case().map(|case| open_case(ChosenCase { index, ..case })));
            }
            MazeEvent::ResetCase => {
                return Ok(timeline.listed_case().map(|case| open_case(case.without_its_edit())));
            }
            MazeEvent::CloseFile => return Ok(Some(NewStep::without_file(timeline.revision()))),
            MazeEvent::ChangeSetting(change) => {
                return timeline
                    .revision()
                    .case
                    .as_ref()
                    .map(|case| read_as::change(case, change))
                    .transpose();
            }

            MazeEvent::TurnPage { walk, pages } => self.boxes.turn_page(walk, pages, model),
            MazeEvent::RereadPaste => import::reread(&mut self.timeline, context),
            MazeEvent::ChooseMark(mark) => {
                self.editor.choose_mark(mark);
                self.options.set(MazeOption::Path, true, model);
                context.emit(REVEAL_CANVAS);
            }
            MazeEvent::SetOutput(output) => self.check.set_output(output, timeline, context),
            MazeEvent::ShowMismatch(place) => {
                if let Some(mismatch) = self.check.mismatches().get(place).cloned() {
                    self.show_mismatch(mismatch.index, mismatch.link.as_deref(), context);
                }
            }
            MazeEvent::SetOption(option, is_on) => self.options.set(option, is_on, model),
            MazeEvent::Play(source) => self.play(source, context),
            MazeEvent::PointAt(place) => self.point_at(place),
            MazeEvent::SetForm(form) => self.options.form = form,
            MazeEvent::Export(export) => self.exporter.export(export, timeline, &self.options, context),
            MazeEvent::PrintMaze => {
                self.exporter.lay_out_maze(timeline, &self.options);
                context.emit(Effect::Print);
            }
            MazeEvent::PrintWorksheet(form) => self.print_worksheet(&form, context),
            MazeEvent::PrintingStarted if self.exporter.printout.is_some() => {}
            MazeEvent::PrintingStarted => self.exporter.lay_out_maze(timeline, &self.options),
            MazeEvent::PrintingEnded => self.exporter.printout = None,
            MazeEvent::Slow => self.timeline.mark_slow(),
            MazeEvent::Cancel => {
                let task = self.timeline.stop(context);
                self.give_up(task, context);
            }
        }
        Ok(None)
    }

    fn generate(&mut self, form: &NewMaze, button: NewMazeButton, context: &mut Context) -> Option<NewStep> {
        match generator::new_step(form, button, &mut context.random) {
            Ok(step) => {
                self.generator_error.clear();
                context.emit(REVEAL_CANVAS);
                Some(step)
            }
            Err(fault) => {
                self.generator_error = fault.to_string();
                context.emit(Effect::Reveal { id: "new-error" });
                None
            }
        }
    }

    fn print_worksheet(&mut self, form: &WorksheetForm, context: &mut Context) {
        match Worksheet::new(form) {
            Ok(worksheet) => {
                self.worksheet_error.clear();
                self.exporter.printout = Some(Printout::Worksheet(worksheet));
                context.emit(Effect::Print);
            }
            Err(fault) => {
                self.worksheet_error = fault.to_string();
                context.emit(Effect::Reveal { id: "worksheet-error" });
            }
        }
    }

    fn play(&mut self, source: PlaybackSource, context: &Context) {
        self.options.hand = match source {
            PlaybackSource::LeftHand => Hand::Left,
            PlaybackSource::RightHand => Hand::Right,
            PlaybackSource::Generator => return self.watch_generator(context),
        };
        self.player.load_walks(self.timeline.model());
    }

    fn watch_generator(&mut self, context: &Context) {
        if let Some(recipe) = self.timeline.revision().recipe()
            && !self.timeline.is_opening()
        {
            self.player.watch(recipe, context);
        }
    }

    fn point_at(&mut self, place: Option<TextPlace>) {
        self.editor.pointed = match place {
            Some(TextPlace::Digit(offset)) => self.hex().room_at(offset),
            Some(TextPlace::Letter { walk, offset }) => self.boxes.room_at(walk, offset, &self.timeline),
            None => None,
        };
    }

    fn press_key(&mut self, key: &Key, context: &mut Context) {
        let Some(command) = Command::of(key) else { return };
        let step_before = self.step();
        let mut room = self.editor.key_room(self.timeline.model().maze.size);
        let step = match command {
            Command::Move(way) => {
                room = self.viewport.step(room, way, key.alt);
                Ok(None)
            }
            Command::ToggleWall(side) => Ok(self.surface().toggle(room, side)),
            Command::Edit(edit) => self.surface().edit(edit, room),
            Command::PlaceMark(mark) => {
                self.options.set(MazeOption::Path, true, self.timeline.model());
                self.surface().place_mark(mark, room)
            }
        };
        self.make_change(step, context);

        let model = self.timeline.model();
        let room = self.editor.use_keys_at(room, model.maze.size);
        let mut announcement = describe(&model.maze, room);
        if self.step() != step_before {
            announcement = format!("{announcement} {}", model.sentence());
        }
        context.announce(announcement);
    }

    pub fn import(&mut self, import: Import, context: &mut Context) {
        if import::must_wait(&import, &self.timeline) {
            self.waiting_pastes.push_back(import);
        } else if let Some(step) = import::begin(import, &mut self.timeline, context) {
            self.add(step, context);
        }
    }

    pub fn job_reported(&mut self, report: MazeReport, context: &mut Context) {
        match report {
            MazeReport::Written(written) => self.exporter.finish(Ok(written), context),
            MazeReport::Checked(verdict) => self.check.finish(Ok(verdict), context),
            MazeReport::Built(built) => {
                if let Some(Task::Build { goal, .. }) = self.timeline.finish() {
                    let progress = self.timeline.arrive(*built, goal, context);
                    self.follow(Ok(progress), context);
                }
            }
            MazeReport::Imported(imported, certainty) => {
                if let Some(Task::Import(upload)) = self.timeline.finish()
                    && let Some(step) = upload.finish(imported, certainty, context)
                {
                    self.add(step, context);
                }
            }
            MazeReport::Overlays(overlays) => {
                if let Some(Task::Overlays(_)) = self.timeline.finish() {
                    self.timeline.set_overlays(*overlays);
                }
            }
        }
    }

    /// Adds the step that the user has asked for, or says why that change cannot be made.
    fn make_change(&mut self, step: Result<Option<NewStep>, Fault>, context: &mut Context) {
        match step {
            Ok(Some(step)) => self.add(step, context),
            Ok(None) => {}
            Err(fault) => context.notify(fault.to_string()),
        }
    }

    fn add(&mut self, step: NewStep, context: &mut Context) {
        let progress = self.timeline.add(step, context);
        self.follow(progress, context);
    }

    /// Has every part follow what came of a request to the timeline.
    fn follow(&mut self, progress: Result<Progress, Fault>, context: &mut Context) {
        match progress {
            Ok(Progress::Arrived(cause)) => self.maze_arrived(cause, context),
            Ok(Progress::Unchanged) => {}
            Err(fault) => {
                let task = self.timeline.stop(context);
                self.give_up(task, context);
                context.warn(fault.to_string());
            }
        }
    }

    fn maze_arrived(&mut self, cause: Cause, context: &mut Context) {
        let model = self.timeline.model();
        self.viewport.show(model.maze.size);
        if cause.is_new_maze() {
            self.viewport.fit();
            self.options.set(MazeOption::Obstacles, false, model);
        }
        if cause == Cause::Reread && model.is_whole() {
            context.emit(REVEAL_CANVAS);
        }
        self.editor.maze_arrived();
        self.boxes = WalkBoxes::new(cause);
        self.player.load_walks(model);
        if cause == Cause::Watched {
            self.watch_generator(context);
        }
        self.check.maze_arrived(&self.timeline, context);
    }

    /// Goes on without the result of `task`, which has failed or was cancelled.
    fn give_up(&mut self, task: Option<Task>, context: &mut Context) {
        let model = self.timeline.model();
        if model.is_blank() {
            self.add(NewStep::open(Revision::of_link(EXAMPLE), Cause::Revisited), context);
        } else if let Some(Task::Overlays(_)) = task {
            self.options.set(MazeOption::Path, false, model);
            self.options.hand = Hand::Left;
            // Empty overlays stand for any that are still wanted, or the job would start again.
            let choice = self.options.overlays_for(model);
            self.timeline.set_overlays(Overlays { choice, ..Overlays::default() });
        }
    }

    /// Shows the case at `index` of the file on screen, or the lone maze, with a program's answer
    /// if `link` has it.
    pub fn show_mismatch(&mut self, index: usize, link: Option<&str>, context: &mut Context) {
        let case =
            self.timeline.revision().case.clone().map(|case| ChosenCase { index, has_answer: true, ..case });
        let revision = match link {
            Some(link) => Some(Revision { case, ..Revision::of_link(link) }),
            None => case.map(Revision::of_case),
        };
        if let Some(revision) = revision {
            self.add(NewStep::open(revision, Cause::Opened), context);
        }
        context.emit(REVEAL_CANVAS);
    }

    /// The file on screen, or else the maze if it has walks.
    pub fn case_set(&self) -> Option<CaseSet> {
        self.timeline.revision().case_set(self.timeline.model())
    }

    /// The index of the maze on screen in its file, if it has one.
    pub fn case_index(&self) -> Option<usize> {
        self.timeline.revision().case.as_ref().map(|case| case.index)
    }

    /// The blobs that the browser must still hold for this tab.
    pub fn blobs(&self) -> BTreeSet<u32> {
        let mut blobs = self.timeline.blobs();
        blobs.extend(self.waiting_pastes.iter().map(|paste| paste.blob));
        blobs
    }

    /// What the canvas shows, which is ahead of the panel during a stroke.
    pub fn drawn(&self) -> &MazeModel {
        self.editor.preview().unwrap_or(self.timeline.model())
    }

    fn surface(&self) -> Surface<'_> {
        Surface {
            timeline: &self.timeline,
            options: &self.options,
            player: &self.player,
            viewport: &self.viewport,
        }
    }

    fn hex(&self) -> Hex<'_> {
        let model = self.timeline.model();
        Hex {
            model,
            case_number: self.timeline.revision().case_number(),
            has_digits_in_rooms: self.options.is_on(MazeOption::Digits, model),
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let (model, surface) = (self.drawn(), self.surface());
        // The cursor belongs to other walks during a stroke, and to none while a generator is played.
        let has_cursor = self.editor.preview().is_none() && self.player.generator().is_none();
        Scene {
            model,
            generator: self.player.generator().filter(|_| self.player.is_generating()),
            cursor: if has_cursor { self.player.playback.cursor() } else { model.trails().length() as f64 },
            shows_walks: surface.shows_walks(model),
            shows_digits: self.options.is_on(MazeOption::Digits, model),
            shows_obstacles: self.options.is_on(MazeOption::Obstacles, model),
            pointed: self.editor.pointed,
            hovered_wall: self.editor.hovered_wall(&surface),
            outlined_room: self.editor.outlined_room(&surface),
        }
    }

    pub fn figure_view(&self) -> FigureView {
        figure::view(&self.surface(), self.editor.pointed)
    }

    pub fn view(&self) -> MazeView {
        let (timeline, options, surface) = (&self.timeline, &self.options, self.surface());
        let (revision, model) = (timeline.revision(), timeline.model());
        let caption = Caption::new(&surface, &self.editor);
        let is_zoomed_in = self.viewport.cell() > self.viewport.zoom_for(self.viewport.whole()) * FITTED_ZOOM;
        MazeView {
            caption: caption.text,
            speaks_caption: caption.is_spoken,
            caption_offers: view::caption_offers(model),
            cursor: self.editor.pointer_shape(&surface),
            boxes: Walk::BOTH
                .map(|walk| self.boxes.view(walk, timeline, &self.player, self.editor.pointed))
                .into(),
            paste_choice: view::paste_choice(timeline),
            status: MazeStatus::new(&surface, self.check.is_too_large_to_store()),
            hex: self.hex().view(self.editor.pointed),
            is_editable: model.is_editable(),
            can_place_marks: model.is_whole(),
            placing: self.editor.placing(),
            options: MazeOption::iter().filter(|&option| options.is_on(option, model)).collect(),
            disabled_options: if options.can_close_border() {
                Vec::new()
            } else {
                vec![MazeOption::ClosedBorder]
            },
            source: view::source_menu(timeline, self.player.source()),
            finger_scrolls: !options.is_on(MazeOption::TouchDraws, model) && !is_zoomed_in,
            file: revision.listed_case().and_then(FileView::new),
            read_as: revision.case.as_ref().and_then(read_as::view),
            check: self.check.view(timeline),
            algorithms: Algorithm::ALL.map(|algorithm| (algorithm.name(), algorithm.summary())).into(),
            seed: revision.recipe().filter(|_| !revision.is_example()).map(|recipe| recipe.seed.to_string()),
            generator_error: self.generator_error.clone(),
            worksheet_error: self.worksheet_error.clone(),
            form: view::form_menu(options.form),
            can_copy_form: options.form != Form::Png,
            losses: export::losses(timeline, options).join(" "),
            printout: self.exporter.printout.clone(),
        }
    }
}

impl Tab for MazeTab {
    fn link(&self) -> Option<&str> {
        self.timeline.revision().link.as_deref()
    }

    fn enter(&mut self, link: Option<&str>, step: Option<u32>, context: &mut Context) -> Result<(), Fault> {
        let history = self.timeline.history();
        let agrees = |revision: &Revision| link.is_none() || revision.link.as_deref() == link;
        let progress = match (step.filter(|&id| history.get(id).is_some_and(agrees)), link) {
            (Some(id), _) => self.timeline.revisit(id, context),
            (None, Some(link)) if !agrees(history.current()) => {
                Ok(self.timeline.add(NewStep::open(Revision::of_link(link), Cause::Linked), context)?)
            }
            (None, None) if self.timeline.is_opening() => Ok(Progress::Unchanged),
            (None, _) => self.timeline.go_to(history.id(), context),
        };
        self.follow(progress, context);
        Ok(())
    }

    fn is_loading(&self) -> bool {
        self.timeline.is_opening()
    }

    fn step(&self) -> u32 {
        self.timeline.history().id()
    }

    fn has_step(&self, id: u32) -> bool {
        self.timeline.history().get(id).is_some()
    }

    fn can_step_history(&self, steps: isize) -> bool {
        self.timeline.neighbour(steps).is_some()
    }

    fn step_history(&mut self, steps: isize, context: &mut Context) {
        if let Some(id) = self.timeline.neighbour(steps) {
            let progress = self.timeline.go_to(id, context);
            self.follow(progress, context);
        }
    }

    fn save_as_file(&mut self, context: &mut Context) {
        self.exporter.save_whole(&self.timeline, context);
    }

    fn playback(&self) -> &Playback {
        &self.player.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.player.playback
    }

    fn cursor_moved(&mut self) {
        self.player.cursor_moved();
        // The caption passes from the room that was pointed at to the step.
        self.editor.pointed = None;
    }

    fn narrate(&self) -> String {
        self.player.narrate(self.timeline.model())
    }

    fn viewport_mut(&mut self, _: Stage) -> &mut Viewport {
        &mut self.viewport
    }

    fn takes_drag(&self, _: Stage, at: [f64; 2], is_touch: bool) -> bool {
        match self.editor.handle_at(at, &self.surface()) {
            // A finger that crosses the walls is more often scrolling than drawing.
            Some(Handle::Walls) if is_touch => {
                self.options.is_on(MazeOption::TouchDraws, self.timeline.model())
            }
            handle => handle.is_some(),
        }
    }

    fn gesture(&mut self, _: Stage, gesture: Gesture, context: &mut Context) {
        let Self { timeline, options, player, viewport, editor, .. } = self;
        let surface = Surface { timeline, options, player, viewport };
        match gesture {
            Gesture::Hover(at) => editor.hover(at, &surface),
            Gesture::Click { at, .. } => {
                let step = editor.click(at, &surface);
                self.make_change(step, context);
            }
            Gesture::DragFrom(at) => editor.start_drag(at, &surface),
            Gesture::DragTo(at) => editor.drag(at, &surface),
            Gesture::Drop => {
                if let Some(step) = editor.end_drag().and_then(|draft| surface.commit(draft)) {
                    self.add(step, context);
                }
            }
            Gesture::CancelDrag => drop(editor.end_drag()),
            Gesture::ViewMoved => player.hold_view(),
            Gesture::Resized => {}
            Gesture::Key(key) => self.press_key(&key, context),
            Gesture::Blur => editor.blur(),
        }
    }

    fn job_failed(&mut self, worker: Worker, sentence: String, context: &mut Context) {
        match worker {
            Worker::MazeCheck => self.check.finish(Err(sentence), context),
            Worker::MazeExport => self.exporter.finish(Err(sentence), context),
            _ => {
                let task = self.timeline.finish();
                let warning = match &task {
                    Some(Task::Import(upload)) => upload.refusal(&sentence),
                    _ => sentence,
                };
                self.give_up(task, context);
                context.warn(warning);
            }
        }
    }

    fn settle(&mut self, context: &mut Context) {
        for paste in std::mem::take(&mut self.waiting_pastes) {
            self.import(paste, context);
        }
        self.timeline.request_overlays(self.options.overlays_for(self.timeline.model()), context);
        let model = self.timeline.model();
        self.player.follow(model);
        if !self.editor.is_dragging() {
            self.player.keep_walker_in_view(model, &mut self.viewport);
        }
        self.boxes.follow(&self.timeline, &self.player);
    }
}

impl Persistent for MazeTab {
    const NAME: &'static str = "maze";
    type Saved = SavedMazes;

    fn migrate(items: &Items) -> Option<SavedMazes> {
        SavedMazes::from_version_1(items.get("maze.1")?)
    }

    fn saved(&self) -> SavedMazes {
        SavedMazes::new(self.timeline.history(), self.options.clone(), self.check.output_to_store())
    }

    fn restore(&mut self, saved: SavedMazes) {
        if let Some(history) = saved.history() {
            self.timeline = Timeline::of_history(history);
        }
        self.options = saved.options;
        self.check = OutputCheck::restored(saved.output);
    }

    fn merge(&mut self, saved: SavedMazes) {
        if let Some(history) = saved.history() {
            self.timeline.merge(history);
        }
        self.check.merge(saved.output);
    }
}
