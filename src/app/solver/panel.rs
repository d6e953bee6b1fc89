//! The solver's panel: its parts, and which of them each event goes to.

use super::class::Class;
use super::code::CodeId;
use super::editor::{Editor, TooLong};
use super::event::{RunKind, SolverEvent};
use super::fix::FixFinder;
use super::language::PageLanguage;
use super::run::Run;
use super::steps::{Pins, Stepper};
use super::tabs::{Screen, Tabs};
use super::verdict::{Verdict, Verdicts};
use super::way_back::WayBack;
use super::workers::Workers;
use crate::app::bomb::BombEvent;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Import;
use crate::app::playback::Playback;
use crate::app::tab::Tab;
use crate::app::widgets::{StatusLine, Tone};
use crate::bomb::Hints;
use crate::judge::Language;
use crate::link::{self, Mode, Puzzle};

#[derive(Default)]
pub struct SolverPanel {
    /// The mode of the maze tab. That of the bomb tab is in its link.
    pub(super) is_on_maze_tab: bool,
    pub(super) editor: Editor,
    pub(super) workers: Workers,
    pub(super) run: Option<Run>,
    pub(super) verdicts: Verdicts,
    pub(super) fix: FixFinder,
    pub(super) way_back: WayBack,
    pub(super) stepper: Stepper,
    pub(super) pins: Pins,
    pub(super) class: Option<Class>,
    /// The code that the user last asked to run. No other code runs unasked.
    pub(super) last_run_code: Option<CodeId>,
    /// The code whose heat map is on the building.
    pub(super) heat_map_code: Option<CodeId>,
}

impl SolverPanel {
    pub fn is_shown(&self, screen: Screen) -> bool {
        match screen.puzzle {
            Some(Puzzle::Bomb) => screen.bomb.setup().mode == Mode::Replay,
            Some(Puzzle::Maze) => self.is_on_maze_tab,
            None => false,
        }
    }

    /// The code in the editor.
    pub(super) fn code_id(&self, screen: Screen) -> CodeId {
        self.editor.code_id(screen.problem())
    }

    /// While the user steps through the code, the transport bar moves this cursor and not the tab's.
    pub fn playback(&self) -> Option<&Playback> {
        self.stepper.viewer().map(|viewer| &viewer.playback)
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.stepper.viewer_mut().map(|viewer| &mut viewer.playback)
    }

    pub fn update(&mut self, event: SolverEvent, tabs: &mut Tabs, context: &mut Context) {
        if let Err(too_long) = self.handle(event, tabs, context) {
            self.say(Tone::Bad, too_long.sentence(), None, tabs.screen(), context);
        }
    }

    fn handle(&mut self, event: SolverEvent, tabs: &mut Tabs, context: &mut Context) -> Result<(), TooLong> {
        let problem = tabs.problem();
        match event {
            SolverEvent::Edit(edit) => {
                let is_whole_paste = edit.is_whole_paste();
                self.editor.edit(problem, edit, context)?;
                if is_whole_paste && let Some(verdict) = self.verdict_on_language(tabs.screen()) {
                    self.say_verdict(&verdict, tabs.screen(), context);
                }
            }
            SolverEvent::SetLanguage(language) => self.editor.choose_language(language, context),
            SolverEvent::SetHints(hints) => self.set_hints(hints, tabs, context),
            SolverEvent::Load(source) => self.editor.load(problem, source, context),
            SolverEvent::MoveToLanguage(language) => {
                let code = self.editor.code(problem);
                self.editor.open(problem, language, &code.text, context)?;
            }
            SolverEvent::MoveToHints(hints) => {
                let code = self.editor.code(problem);
                self.set_hints(hints, tabs, context);
                self.editor.open(tabs.problem(), code.language(), &code.text, context)?;
            }
            SolverEvent::OpenPasteAlone => self.editor.open_paste_alone(problem, context)?,
            SolverEvent::Run(kind) => self.start_run(kind, tabs, context),
            SolverEvent::Stop => {
                if self.run.is_some() || self.stepper.is_recording() {
                    self.stop(context);
                    self.say(
                        Tone::Plain,
                        "Stopped.".into(),
                        Some(tabs.screen().step()),
                        tabs.screen(),
                        context,
                    );
                }
            }
            SolverEvent::BackToOwn => self.go_back(tabs, context),
            SolverEvent::ShowWrongMaze => self.show_wrong_maze_again(tabs, context),
            SolverEvent::Step(step_move) => self.step(step_move, tabs, context),
            SolverEvent::Fix(event) => {
                if let Some(mended) = self.fix.update(event, self.code_id(tabs.screen()), context) {
                    self.editor.open(problem, self.editor.language(), &mended, context)?;
                    let sentence = "The fix is applied. Press Run. To take it back, press Ctrl+Z in the editor, or choose the earlier code under Load.";
                    self.say(Tone::Plain, sentence.into(), None, tabs.screen(), context);
                    context.emit(Effect::FocusEditor);
                }
            }
            SolverEvent::StopStepping => self.stepper.close(),
            SolverEvent::Pin(change) => self.pins.change(self.editor.slot(problem), change),
            SolverEvent::Class(event) => self.update_class(event, tabs, context),
            SolverEvent::OpenEditor => tabs.restart_game(tabs.bomb.setup().clone(), context),
            SolverEvent::BeginTask => self.editor.begin_task(problem, context),
            SolverEvent::ShowOnMazeTab(is_on) => {
                self.is_on_maze_tab = is_on;
                self.mode_chosen(tabs.screen(), context);
            }
            SolverEvent::Bundles(bundles) => self.workers.set_bundles(bundles),
            SolverEvent::News { job, news } => self.take_news(job, news, tabs, context),
        }
        Ok(())
    }

    /// The user has chosen a mode of the tab. On a phone the panel lies below the canvas, so it is scrolled to.
    pub fn mode_chosen(&self, screen: Screen, context: &mut Context) {
        if self.is_shown(screen) {
            context.emit(Effect::Reveal { id: "solver-runs" });
        }
    }

    /// Plays the game on screen, if the user has run this code before and the judge is not at work.
    pub fn play_shown_game(&mut self, tabs: &mut Tabs, context: &mut Context) {
        let screen = tabs.screen();
        let is_judging = self.run.as_ref().is_some_and(|run| run.kind == RunKind::Judge);
        let may_run = self.last_run_code == Some(self.code_id(screen));
        if may_run && !is_judging && !screen.is_maze() && screen.shown_game().is_ok() {
            self.start_run(RunKind::Shown, tabs, context);
        }
    }

    /// Ends all that is no longer about what is on screen, and gives the workers their next job.
    /// It is called after every event.
    pub fn settle(&mut self, tabs: &mut Tabs, context: &mut Context) {
        if !tabs.maze.is_loading() {
            self.verdicts.maze_arrived(tabs.maze.step());
        }
        if self.is_shown(tabs.screen()) {
            self.editor.note_shown(tabs.problem());
            self.drop_stale_work(tabs, context);
        } else {
            self.stop(context);
        }
        self.settle_class(tabs.screen(), context);
        self.dispatch(tabs, context);
        let shown_code = self.is_shown(tabs.screen()).then(|| self.code_id(tabs.screen()));
        self.fix.settle(shown_code, self.workers.owner().is_none(), context);
        self.stepper.move_picture(tabs.bomb);
    }

    fn drop_stale_work(&mut self, tabs: &mut Tabs, context: &mut Context) {
        let code = self.code_id(tabs.screen());
        let step = tabs.screen().step();
        if let Some(run) = &self.run {
            let has_left = run.code.id.slot != code.slot || run.step.is_some_and(|own| own != step);
            let draws_old_code = run.is_heat_map() && run.code.id != code;
            if has_left || draws_old_code {
                self.stop(context);
            }
        }
        if !self.stepper.is_about(code, step) {
            self.stepper.close();
        }
        if !tabs.screen().is_maze() && self.heat_map_code.take_if(|mapped| *mapped != code).is_some() {
            tabs.clear_heat_map();
        }
    }

    /// Takes a source file, or code that was pasted outside the editor, and says whether it was that.
    pub fn import(&mut self, import: &Import, tabs: &mut Tabs, context: &mut Context) -> bool {
        let Some(language) = self.language_of_import(import, tabs.screen()) else { return false };
        if !self.show_for_import(tabs, context) {
            return false;
        }
        let screen = tabs.screen();
        self.mode_chosen(screen, context);
        let Some(page_language) = PageLanguage::new(language) else {
            let file = import.name.clone().unwrap_or_else(|| language.file_name());
            self.say_verdict(&Verdict::only_in_terminal(language, screen.problem(), &file), screen, context);
            return true;
        };
        // An import that comes without its text is a very large one.
        let text = import.text.as_deref().ok_or(TooLong);
        if let Err(too_long) =
            text.and_then(|code| self.editor.open(screen.problem(), page_language, code, context))
        {
            self.say(Tone::Bad, too_long.sentence(), None, screen, context);
        }
        true
    }

    /// Puts the tab in the mode "Your solver". False if no tab is on screen.
    pub(super) fn show_for_import(&mut self, tabs: &mut Tabs, context: &mut Context) -> bool {
        match tabs.puzzle {
            None => return false,
            Some(Puzzle::Maze) => self.is_on_maze_tab = true,
            Some(Puzzle::Bomb) => {
                if !self.is_shown(tabs.screen()) || tabs.screen().is_foreign_replay() {
                    tabs.bomb.update(BombEvent::SetMode(Mode::Replay), context);
                }
            }
        }
        true
    }

    /// None if the import is no code. A maze may be drawn in a source file, and a report with a link may quote code.
    fn language_of_import(&self, import: &Import, screen: Screen) -> Option<Language> {
        let by_name = import.name.as_deref().and_then(Language::of_file);
        let by_content = import.text.as_deref().and_then(Language::of_code);
        if import.is_code {
            by_name.or(by_content).or(Some(self.editor.language().into()))
        } else if self.is_shown(screen) {
            let has_link = import.text.as_deref().is_some_and(|text| link::find(text).is_some());
            by_name.or(by_content.filter(|_| !has_link))
        } else {
            by_name.filter(|_| by_content.is_some())
        }
    }

    /// A window that has no work of its own starts from what was done last in any window.
    pub fn resume_latest(&mut self) {
        self.editor.resume_latest();
    }

    pub fn save_as_file(&self, screen: Screen, context: &mut Context) {
        let name = self.editor.language().file_name();
        context.emit(Effect::Download { name, bytes: self.editor.text(screen.problem()).into() });
    }

    /// The user's own building gets the hints, and not the one that the last solver lost in.
    fn set_hints(&mut self, hints: Hints, tabs: &mut Tabs, context: &mut Context) {
        if let Some(own) = self.way_back.own_game(tabs.screen()) {
            tabs.restart_game(own.clone(), context);
        }
        tabs.bomb.update(BombEvent::SetHints(hints), context);
    }

    /// Shows a sentence in the verdict's place, for as long as the code is unchanged and the tab is at `step`.
    pub(super) fn say(
        &mut self,
        tone: Tone,
        sentence: String,
        step: Option<u32>,
        screen: Screen,
        context: &mut Context,
    ) {
        context.announce(sentence.clone());
        self.verdicts.set_message(self.code_id(screen), step, StatusLine::new(tone, sentence));
    }

    /// Shows a verdict that no run has earned, and so is not kept.
    pub(super) fn say_verdict(&mut self, verdict: &Verdict, screen: Screen, context: &mut Context) {
        let StatusLine { tone, text } = verdict.status("");
        self.say(tone, text, None, screen, context);
    }
}
