//! The page's state and its rules, with no browser code.
//!
//! As in The Elm Architecture (<https://guide.elm-lang.org/architecture/>), data goes round one
//! way: an [`Event`] goes in, a [`View`] and [`Effect`]s come out, and what an effect leads to comes
//! back as another event.

pub mod bomb;
pub mod colour;
pub mod maze;
pub mod solver;
pub mod viewport;

mod blobs;
mod context;
mod effect;
mod event;
mod figure;
mod gestures;
mod history;
mod job;
mod lesson;
mod playback;
mod storage;
mod tab;
mod view;
mod widgets;

#[cfg(test)]
mod tests;

pub use effect::Effect;
pub use event::{Event, Stage};
pub use job::{JobHost, run_job};
pub use view::View;

use self::blobs::Blobs;
use self::bomb::BombEvent;
use self::bomb::BombTab;
use self::context::{Change, Context};
use self::event::{Address, CanvasInput, Import};
use self::figure::Figure;
use self::gestures::Gestures;
use self::job::JobReport;
use self::lesson::Lesson;
use self::maze::MazeTab;
use self::playback::TransportEvent;
use self::solver::{Screen, SolverPanel, Tabs};
use self::storage::{Items, Storage};
use self::tab::Tab;
use crate::link::{self, BombLink, Puzzle};

pub struct App {
    puzzle: Puzzle,
    is_lesson: bool,
    /// Set if this app is a figure.
    figure: Option<Figure>,
    pub bomb: BombTab,
    pub maze: MazeTab,
    pub solver: SolverPanel,
    pub context: Context,
    gestures: Gestures,
    storage: Storage,
    blobs: Blobs,
    speed: f64,
    /// What the address bar holds; none before the start.
    address: Option<Address>,
}

impl App {
    /// `seed` hides the bombs of Play, and names the steps of the history.
    pub fn new(seed: u32) -> Self {
        let mut context = Context::new(seed);
        Self {
            puzzle: Puzzle::Bomb,
            is_lesson: false,
            figure: None,
            bomb: BombTab::new(&mut context),
            maze: MazeTab::new(&mut context),
            solver: SolverPanel::default(),
            context,
            gestures: Gestures::default(),
            storage: Storage::default(),
            blobs: Blobs::default(),
            speed: 1.0,
            address: None,
        }
    }

    /// `now` is in milliseconds, from any origin.
    pub fn update(&mut self, event: Event, now: f64) -> Vec<Effect> {
        self.context.now = now;
        if event.may_change_work() {
            self.context.emit(Effect::SaveSoon);
        }
        self.wake_figure(&event);
        self.handle(event);
        for change in self.context.take_changes() {
            match change {
                Change::BombPlaced => self.with_solver(SolverPanel::play_shown_game),
            }
        }
        self.with_solver(SolverPanel::settle);
        let (tab, context) = self.active();
        tab.settle(context);
        self.update_address();
        self.blobs.release_unused(&self.maze, &mut self.context);
        self.context.take_effects()
    }

    fn handle(&mut self, event: Event) {
        let is_solver_shown = self.solver.is_shown(self.screen());
        let context = &mut self.context;
        match event {
            Event::Start { session, local, address, is_reload } => {
                self.start(&session, &local, address, is_reload);
            }
            Event::ShowFigure(request) => self.show_figure(request),
            Event::Navigate(address) => self.navigate(address),
            Event::Preferences { is_dark, reduces_motion } => {
                (context.is_dark, context.reduces_motion) = (is_dark, reduces_motion);
            }
            Event::SelectTab(puzzle) => {
                context.add_browser_entry();
                self.enter(puzzle, None, None);
            }
            Event::OpenSolver(lesson) => self.open_task(lesson),
            Event::OpenLink(text) => self.open_link(&text),
            Event::Import(import) => self.import(import),
            Event::ImportSeveral(imports) => self.import_several(imports),
            Event::Undo | Event::Redo if self.is_lesson => {}
            Event::Undo => self.step_history(-1),
            Event::Redo => self.step_history(1),
            Event::SaveWork if is_solver_shown => {
                self.with_solver(|solver, tabs, context| solver.save_as_file(tabs.screen(), context));
            }
            Event::SaveAsFile | Event::SaveWork => {
                let (tab, context) = self.active();
                tab.save_as_file(context);
            }
            Event::Notify(text) => context.notify(text),
            Event::Warn(text) => context.warn(text),
            Event::Dismiss => context.dismiss(),
            Event::Save { local } => {
                self.storage.save(&mut self.bomb, &local, context);
                self.storage.save(&mut self.bomb.options, &local, context);
                self.storage.save(&mut self.maze, &local, context);
                self.storage.save(&mut self.solver, &local, context);
            }
            Event::Stored { part, is_kept } => self.storage.record(part, is_kept),
            Event::Transport(event) => self.transport(event),
            Event::Canvas { input: CanvasInput::Key(key), .. } if key.name == " " => {
                self.transport(TransportEvent::Toggle)
            }
            Event::Canvas { stage, input } => self.canvas_input(stage, input),
            Event::JobReported { worker, report } => match JobReport::decode(&report) {
                JobReport::Bomb(report) => self.bomb.job_reported(worker, report, context),
                JobReport::Maze(report) => self.maze.job_reported(report, context),
                JobReport::SolverInput(mazes) => {
                    self.with_solver(|solver, tabs, context| solver.take_mazes(Ok(mazes), tabs, context));
                }
            },
            Event::JobFailed { worker: job::Worker::SolverInput, sentence } => {
                self.with_solver(|solver, tabs, context| solver.take_mazes(Err(sentence), tabs, context));
            }
            Event::JobFailed { worker, sentence } => {
                let (tab, context) = self.tab(Stage::of(worker).puzzle());
                tab.job_failed(worker, sentence, context);
            }
            Event::Bomb(event @ BombEvent::SetMode(_)) => {
                self.bomb.update(event, context);
                self.with_solver(|solver, tabs, context| solver.mode_chosen(tabs.screen(), context));
            }
            Event::Bomb(event) => self.bomb.update(event, context),
            Event::Maze(event) => self.maze.update(event, context),
            Event::Solver(event) => {
                self.with_solver(|solver, tabs, context| solver.update(event, tabs, context))
            }
        }
    }

    /// The tabs, as the solver's panel reads them.
    pub fn screen(&self) -> Screen<'_> {
        Screen { puzzle: (!self.is_lesson).then_some(self.puzzle), bomb: &self.bomb, maze: &self.maze }
    }

    fn with_solver<T>(&mut self, act: impl FnOnce(&mut SolverPanel, &mut Tabs, &mut Context) -> T) -> T {
        let puzzle = (!self.is_lesson).then_some(self.puzzle);
        act(
            &mut self.solver,
            &mut Tabs { puzzle, bomb: &mut self.bomb, maze: &mut self.maze },
            &mut self.context,
        )
    }

    fn tab(&mut self, puzzle: Puzzle) -> (&mut dyn Tab, &mut Context) {
        match puzzle {
            Puzzle::Bomb => (&mut self.bomb, &mut self.context),
            Puzzle::Maze => (&mut self.maze, &mut self.context),
        }
    }

    fn active(&mut self) -> (&mut dyn Tab, &mut Context) {
        self.tab(self.puzzle)
    }

    fn shown(&self) -> &dyn Tab {
        match self.puzzle {
            Puzzle::Bomb => &self.bomb,
            Puzzle::Maze => &self.maze,
        }
    }

    fn start(&mut self, session: &Items, local: &Items, address: Address, is_reload: bool) {
        self.storage.load(&mut self.bomb, session, local);
        self.storage.load(&mut self.bomb.options, session, local);
        self.storage.load(&mut self.maze, session, local);
        self.storage.load(&mut self.solver, session, local);
        if !is_reload {
            self.solver.resume_latest();
        }
        self.open_first_address(address, is_reload);
        if self.storage.has_found_damage() {
            self.context.warn(
                "Some of the stored work could not be read. The rest has opened, \
                 and the browser's storage keeps the damaged part as it is.",
            );
        }
    }

    fn open_first_address(&mut self, address: Address, is_reload: bool) {
        let puzzle = Puzzle::of_fragment(&address.fragment);
        // The address may lag behind the last change. What this window stored does not.
        if is_reload && address.step.is_some_and(|step| self.tab(puzzle).0.has_step(step)) {
            self.enter(puzzle, None, None);
            // Unless the storage was full, and the game has gone on since.
            if !BombLink::read(&address.fragment).is_ok_and(|game| game.continues(self.bomb.setup())) {
                self.address = Some(address);
                return;
            }
        }
        self.navigate(address);
    }

    fn navigate(&mut self, address: Address) {
        let puzzle = Puzzle::of_fragment(&address.fragment);
        let is_bare = address.fragment.is_empty() || address.fragment == puzzle.fragment();
        if let Some(lesson) = Lesson::at(&address.fragment) {
            self.active().0.playback_mut().pause();
            self.puzzle = lesson.puzzle();
            self.is_lesson = true;
        } else {
            self.enter(puzzle, (!is_bare).then_some(&address.fragment), address.step);
        }
        self.address = Some(address);
    }

    fn enter(&mut self, puzzle: Puzzle, link: Option<&str>, step: Option<u32>) {
        if puzzle != self.puzzle {
            self.active().0.playback_mut().pause();
        }
        (self.puzzle, self.is_lesson) = (puzzle, false);
        let (tab, context) = self.active();
        context.dismiss();
        if let Err(fault) = tab.enter(link, step, context) {
            let _ = tab.enter(None, None, context);
            context.warn(fault.to_string());
        }
    }

    fn open_link(&mut self, text: &str) {
        match link::find(text) {
            Some((puzzle, link)) => {
                self.context.add_browser_entry();
                self.enter(puzzle, Some(&link), None);
            }
            None => self.context.warn("That is not one of this page's links: they hold #bomb? or #maze?."),
        }
    }

    /// Several sources are a class to be marked. Of any other files, only the first is opened.
    fn import_several(&mut self, imports: Vec<Import>) {
        for import in &imports {
            self.blobs.add(import.blob);
        }
        let is_class = self.with_solver(|solver, tabs, context| solver.import_class(&imports, tabs, context));
        if !is_class && let Some(first) = imports.into_iter().next() {
            self.import(first);
        }
    }

    fn import(&mut self, import: Import) {
        self.blobs.add(import.blob);
        if self.with_solver(|solver, tabs, context| solver.import(&import, tabs, context)) {
            return;
        }
        if let Some(text) = import.text.as_deref().filter(|text| link::find(text).is_some()) {
            return self.open_link(text);
        }
        if import.name.is_some() && (self.puzzle != Puzzle::Maze || self.is_lesson) {
            self.handle(Event::SelectTab(Puzzle::Maze));
        }
        if self.puzzle == Puzzle::Maze && !self.is_lesson {
            self.maze.import(import, &mut self.context);
        }
    }

    fn step_history(&mut self, steps: isize) {
        let (tab, context) = self.active();
        context.dismiss();
        tab.step_history(steps, context);
    }

    fn transport(&mut self, event: TransportEvent) {
        if let TransportEvent::SetSpeed(speed) = event {
            self.speed = speed;
        }
        if let Some(playback) = self.solver.playback_mut() {
            playback.update(event, self.speed, &self.context);
            return;
        }
        // A figure may open at the end of its trace, and still invites a step.
        let wraps = self.figure.is_some()
            && event == TransportEvent::StepForward
            && self.shown().playback().is_at_end();
        let (event, speed) = (if wraps { TransportEvent::Seek(1) } else { event }, self.speed);
        let (tab, context) = self.active();
        let position = tab.playback().position();
        let should_announce = tab.playback_mut().update(event, speed, context);
        if tab.playback().position() != position {
            tab.cursor_moved();
        }
        if should_announce {
            tab.settle(context);
            context.announce(tab.narrate());
        }
    }

    fn canvas_input(&mut self, stage: Stage, input: CanvasInput) {
        // The comparison of two mazes covers the maze tab's own picture, which must not be edited unseen.
        let is_covered = stage == Stage::Maze && self.solver.maze_comparison(self.screen()).is_some();
        if is_covered
            && matches!(input, CanvasInput::Down { .. } | CanvasInput::Zoom { .. } | CanvasInput::Key(_))
        {
            return;
        }
        let mut gestures = std::mem::take(&mut self.gestures);
        let (tab, context) = self.tab(stage.puzzle());
        gestures.recognise(stage, input, tab, context);
        self.gestures = gestures;
    }

    /// The link to what is on screen, if it is short enough to share.
    fn short_link(&self) -> Option<&str> {
        if self.is_lesson {
            return self.address.as_ref().map(|address| address.fragment.as_str());
        }
        self.shown().link().filter(|link| link.len() <= link::MAX_LENGTH)
    }

    fn update_address(&mut self) {
        if self.address.is_none() || self.is_lesson || self.shown().is_loading() {
            return;
        }
        let fragment = self.short_link().unwrap_or(self.puzzle.fragment()).to_owned();
        let address = Address { fragment, step: Some(self.shown().step()) };
        let is_new_entry = self.context.take_browser_entry();
        if self.address.replace(address.clone()).as_ref() != Some(&address) {
            self.context.emit(Effect::SetAddress { address, is_new_entry });
        }
    }
}
