//! Handles the panel's events, and code that is typed, pasted or opened.

use super::detect::{self, Detected};
use super::event::SolverEvent;
use super::language::{PageLanguage, Problem};
use super::run::ActiveRun;
use super::state::SolverPanel;
use super::tabs::Tabs;
use super::view;
use crate::app::bomb::BombEvent;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Import, Stage};
use crate::app::tab::Tab;
use crate::app::widgets::{StatusLine, Tone};
use crate::link::{self, Mode, Puzzle};
use crate::words::grouped;

/// Twice what CodinGame takes.
pub const MAX_CODE_LENGTH: usize = 200_000;
/// A shorter paste into the middle of the code is a piece of it, whatever it looks like.
const PROGRAM_LINES: usize = 10;
/// Less than this may have been typed, or completed by the editor.
const SHORTEST_PROGRAM: usize = 30;

impl SolverPanel {
    pub fn update(&mut self, event: SolverEvent, tabs: &mut Tabs, context: &mut Context) {
        let (problem, language) = self.slot();
        match event {
            SolverEvent::Edit { code, inserted } => self.edit(code, &inserted, context),
            SolverEvent::SetLanguage(language) => (self.language, self.is_language_chosen) = (language, true),
            SolverEvent::SetHints(hints) => self.set_hints(hints, tabs, context),
            SolverEvent::Load(name) => match name.parse() {
                Ok(id) => self.codes.choose(self.slot(), id),
                Err(_) if name == "starter" => self.open(language, &language.starter(problem), context),
                Err(_) => self.open(language, language.example(problem), context),
            },
            SolverEvent::MoveToLanguage(language) => {
                let code = self.code().to_owned();
                self.open(language, &code, context);
            }
            SolverEvent::MoveToOtherHints => {
                let (code, hints) = (
                    self.code().to_owned(),
                    if problem == Problem::Direction { "distance" } else { "direction" },
                );
                self.set_hints(hints.into(), tabs, context);
                self.open(language, &code, context);
            }
            SolverEvent::Run(kind) if self.is_shown => self.start(kind, tabs, context),
            SolverEvent::Stop if self.run.is_some() => {
                self.stop(context);
                self.show_message(Tone::Plain, "Stopped.".into(), Some(tabs.step()), context);
            }
            SolverEvent::Run(_) | SolverEvent::Stop => {}
            SolverEvent::BackToOwnGame => {
                self.own_game(tabs.bomb).into_iter().for_each(|game| self.return_to(game, tabs, context));
            }
            SolverEvent::OpenEditor => _ = tabs.bomb.start_game(tabs.bomb.setup().clone(), context),
            SolverEvent::ShowLosses(is_on) => self.shows_losses = is_on,
            SolverEvent::ShowOnMazeTab(is_on) => self.is_on_maze_tab = is_on,
            SolverEvent::Bundles(bundles) => self.bundles = Some(bundles),
            SolverEvent::News { job, news } => self.handle_news(job, news, tabs, context),
        }
    }

    /// Ends what is no longer about the things on screen. Called after every event; `may_hide_bomb`
    /// if that was one by which the user does so.
    pub fn settle(&mut self, may_hide_bomb: bool, tabs: &mut Tabs, context: &mut Context) {
        self.problem = tabs.problem();
        let was_hidden_on_this_tab =
            std::mem::replace(&mut self.puzzle, tabs.puzzle) == tabs.puzzle && !self.is_shown;
        self.is_shown = match tabs.puzzle {
            Some(Puzzle::Bomb) => tabs.bomb.setup().mode == Mode::Replay,
            Some(Puzzle::Maze) => self.is_on_maze_tab,
            None => false,
        };
        self.was_shown |= self.is_shown;
        // On a phone the editor lies below the canvas, where a replay stays in view.
        if was_hidden_on_this_tab
            && self.is_shown
            && (self.problem == Problem::Maze || tabs.bomb.setup().jumps.is_empty())
        {
            context.emit(Effect::Reveal { id: "solver-runs" });
        }
        let is_stale =
            |run: &ActiveRun| run.id.slot != self.slot() || run.step.is_some_and(|step| step != tabs.step());
        if !self.is_shown || self.run.as_ref().is_some_and(is_stale) {
            self.stop(context);
        }
        if !tabs.maze.is_loading() && std::mem::take(&mut self.awaits_maze) {
            self.verdicts.last_mut().into_iter().for_each(|it| it.1.step = Some(tabs.maze.step()));
        }
        if !self.is_shown || self.problem == Problem::Maze {
            return;
        }
        if self.mapped.is_some_and(|id| id != self.code_id()) {
            let board = tabs.bomb.board_mut(Stage::Bomb);
            (board.heat, board.summary, self.mapped) = (None, None, None);
            if self.run.as_ref().is_some_and(|run| run.step.is_some()) {
                self.stop(context);
            }
        }
        let step = tabs.step();
        if std::mem::replace(&mut self.step, step) != step && may_hide_bomb {
            self.play_if_run(tabs, context);
        }
    }

    /// Takes a source file, or code that was pasted outside the editor, and says whether it was that.
    pub fn import(&mut self, import: &Import, tabs: &mut Tabs, context: &mut Context) -> bool {
        let by_name = import.name.as_deref().and_then(detect::by_name);
        let by_content = import.text.as_deref().and_then(detect::by_content);
        let has_link = import.text.as_deref().is_some_and(|text| link::find(text).is_some());
        // A maze may be drawn in a source file, and a report with a link may quote code.
        let detected = match self.is_shown {
            _ if import.is_code => by_name.or(by_content).or(Some(Detected::Runs(self.language))),
            true => by_name.or(by_content.filter(|_| !has_link)),
            false => by_name.filter(|_| by_content.is_some()),
        };
        let (Some(detected), Some(puzzle)) = (detected, tabs.puzzle) else { return false };
        match puzzle {
            Puzzle::Maze => self.is_on_maze_tab = true,
            Puzzle::Bomb if self.is_shown && !view::is_foreign_replay(tabs.bomb) => {}
            Puzzle::Bomb => tabs.bomb.update(BombEvent::SetMode(Mode::Replay.name().into()), context),
        }
        match (detected, import.text.as_deref().filter(|text| !is_too_long(text))) {
            (Detected::TerminalOnly { name, file }, _) => {
                let sentence = self.only_in_terminal(name, import.name.as_deref().unwrap_or(file));
                self.show_message(Tone::Bad, sentence, None, context);
            }
            (_, None) => self.refuse_length(context),
            (Detected::Runs(language), Some(code)) => self.open(language, code, context),
        }
        true
    }

    pub fn save_as_file(&self, context: &mut Context) {
        context.emit(Effect::Download { name: self.language.file_name(), bytes: self.code().into() });
    }

    /// It is the user's own building that gets them, and not the one that the last solver lost in.
    fn set_hints(&mut self, hints: String, tabs: &mut Tabs, context: &mut Context) {
        if let Some(own) = self.own_game(tabs.bomb) {
            _ = tabs.bomb.start_game(own, context);
        }
        tabs.bomb.update(BombEvent::SetHints(hints), context);
        self.problem = tabs.problem();
    }

    fn edit(&mut self, code: String, inserted: &str, context: &mut Context) {
        if is_too_long(&code) {
            return self.refuse_length(context);
        }
        let pasted = Some(inserted).filter(|inserted| inserted.len() >= SHORTEST_PROGRAM);
        let is_whole = pasted.is_some_and(|pasted| pasted.trim() == code.trim());
        let is_another_program = |language: PageLanguage| match language.is_akin(self.language) {
            true => is_whole && !self.is_language_chosen,
            false => is_whole || inserted.lines().count() >= PROGRAM_LINES,
        };
        match pasted.and_then(detect::by_content) {
            Some(Detected::Runs(language)) if is_another_program(language) => {
                self.open(language, inserted, context)
            }
            Some(Detected::TerminalOnly { name, file }) => {
                self.open(self.language, &code, context);
                self.show_message(Tone::Bad, self.only_in_terminal(name, file), None, context);
            }
            _ if is_whole => self.open(self.language, &code, context),
            _ => self.codes.edit(self.slot(), code, &mut context.random),
        }
    }

    fn refuse_length(&mut self, context: &mut Context) {
        let limit = grouped(MAX_CODE_LENGTH as u64);
        self.show_message(
            Tone::Bad,
            format!("A solver may have {limit} characters, and that has more."),
            None,
            context,
        );
    }

    /// Puts `code` in the editor, and keeps what was there as another version.
    fn open(&mut self, language: PageLanguage, code: &str, context: &mut Context) {
        if language != self.language {
            (self.language, self.is_language_chosen) = (language, false);
            context.announce(format!("The language is now {}.", language.info().name));
        }
        // As the editor would have it.
        let code = code.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        self.codes.add(self.slot(), code, context.random.next_u64() as u32);
    }

    pub(super) fn show_message(
        &mut self,
        tone: Tone,
        sentence: String,
        step: Option<u32>,
        context: &mut Context,
    ) {
        context.announce(sentence.clone());
        self.message = Some((self.code_id(), step, StatusLine::new(tone, sentence)));
    }
}

fn is_too_long(code: &str) -> bool {
    code.chars().nth(MAX_CODE_LENGTH).is_some()
}
