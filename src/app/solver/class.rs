//! Marking a class: several sources that were dropped together, judged one after another into a table.
//!
//! The table is not stored, since the files that it comes from are on the user's disk.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::code::{Code, Slot};
use super::editor::{self, TooLong};
use super::event::SolverEvent;
use super::job::{Recorded, SolverJob};
use super::judging::Judging;
use super::language::{PageLanguage, Problem};
use super::panel::SolverPanel;
use super::run::{Run, RunWork};
use super::tabs::{Screen, Tabs};
use super::verdict::{self, Verdict};
use super::workers::{JobResult, Obstacle, Owner, RunActivity};
use crate::Fault;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Event, Import};
use crate::app::widgets::{Action, Tone};
use crate::judge::Language;
use crate::judge::marking::{self, Mark, MarkRow};
use crate::words::{counted, grouped};

/// Each row keeps its whole run, so that it opens at once.
const MAX_SOURCES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ClassEvent {
    /// Puts the code of the row with this index in the editor, and its loss on screen.
    Open(usize),
    Pause,
    Resume,
    Close,
}

pub struct Class {
    /// What the sources are judged for.
    problem: Problem,
    /// Sorted by the names of their files.
    entries: Vec<Entry>,
    /// How many of the dropped files are no sources.
    other_files: usize,
    is_paused: bool,
}

struct Entry {
    file: String,
    language: Language,
    /// None if it is too long for the editor.
    text: Option<String>,
    state: EntryState,
}

enum EntryState {
    Waiting,
    Running(Box<Run>),
    Marked(MarkRow, Evidence),
}

/// What a row shows when it is opened.
enum Evidence {
    Played(Box<Run>),
    NotRun(Box<Verdict>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassView {
    pub summary: String,
    /// None unless the workers are judging a row.
    pub activity: Option<RunActivity>,
    pub actions: Vec<Action>,
    /// False for mazes, which have none.
    pub has_official_games: bool,
    pub rows: Vec<ClassRowView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassRowView {
    pub file: String,
    pub verdict: String,
    pub tone: Tone,
    pub lost: String,
    pub official_games: &'static str,
    pub mistake: String,
    /// Whether its code is the one in the editor.
    pub is_open: bool,
}

impl Class {
    /// Forgets all marks, and judges the sources for `problem`.
    fn restart(&mut self, problem: Problem) {
        self.problem = problem;
        for entry in &mut self.entries {
            entry.state = EntryState::Waiting;
        }
    }

    fn running(&self) -> Option<&Run> {
        self.entries.iter().find_map(|entry| match &entry.state {
            EntryState::Running(run) => Some(&**run),
            _ => None,
        })
    }

    fn first_unmarked(&mut self) -> Option<&mut Entry> {
        self.entries.iter_mut().find(|entry| entry.row().is_none())
    }

    /// Starts the next source that can run, if none is running. `is_missing` names the runtimes that the site lacks.
    fn advance(&mut self, is_missing: impl Fn(PageLanguage) -> bool) {
        let problem = self.problem;
        while let Some(entry) = self.first_unmarked() {
            if matches!(entry.state, EntryState::Running(_)) {
                return;
            }
            entry.start(problem, &is_missing);
        }
    }

    pub fn next_job(&self) -> Option<Result<SolverJob, Fault>> {
        self.running().map(Run::next_job)
    }

    /// Takes what came of [`Self::next_job`].
    pub fn take(&mut self, result: JobResult, context: &mut Context) {
        let problem = self.problem;
        if let Some(entry) = self.first_unmarked() {
            entry.take(result, problem);
        }
        if self.first_unmarked().is_none() {
            context.announce(self.summary());
        }
    }

    fn summary(&self) -> String {
        let rows: Vec<MarkRow> = self.entries.iter().filter_map(Entry::row).cloned().collect();
        let mut summary = if rows.len() == self.entries.len() {
            marking::summary(&rows)
        } else {
            format!(
                "{} of {} marked.",
                grouped(rows.len() as u64),
                counted(self.entries.len() as u64, "solver")
            )
        };
        if self.other_files > 0 {
            summary += &format!(" Left out, as no source: {}.", counted(self.other_files as u64, "file"));
        }
        summary
    }
}

impl Entry {
    fn new(import: &Import) -> Option<Self> {
        let file = import.name.clone()?;
        let language = Language::of_file(&file)?;
        let text = import.text.as_deref().and_then(|text| editor::as_held(text).ok());
        Some(Self { file, language, text, state: EntryState::Waiting })
    }

    fn row(&self) -> Option<&MarkRow> {
        match &self.state {
            EntryState::Marked(row, _) => Some(row),
            _ => None,
        }
    }

    /// None if the editor cannot hold it.
    fn code(&self, problem: Problem) -> Option<Code> {
        let language = PageLanguage::new(self.language)?;
        Some(Code::new(Slot { problem, language }, self.text.as_ref()?))
    }

    fn start(&mut self, problem: Problem, is_missing: impl Fn(PageLanguage) -> bool) {
        let name = self.language.name();
        let reason = match self.code(problem) {
            Some(code) if !is_missing(code.language()) => {
                self.state = EntryState::Running(Box::new(Run::judging(code)));
                return;
            }
            Some(_) => format!("This single file has no {name}, but the full site has."),
            None if self.language.runs_in_page() => TooLong.sentence(),
            None => format!("{name} cannot run in the page."),
        };
        self.mark_cannot_run(&reason, problem);
    }

    fn take(&mut self, result: JobResult, problem: Problem) {
        let EntryState::Running(mut run) = std::mem::replace(&mut self.state, EntryState::Waiting) else {
            return;
        };
        match result {
            JobResult::Ran { recordings, has_hung } => {
                run.record(recordings, has_hung);
                self.state = match &run.work {
                    RunWork::Games(judging) if run.is_finished() => {
                        EntryState::Marked(self.row_of(judging), Evidence::Played(run))
                    }
                    RunWork::Mazes(judging) if run.is_finished() => {
                        EntryState::Marked(self.row_of(judging), Evidence::Played(run))
                    }
                    _ => EntryState::Running(run),
                };
            }
            JobResult::NotRun(Obstacle::BuildError(error)) => {
                let verdict = Verdict::of_build_error(error, &run.code);
                let row = MarkRow::not_compiled(&self.file, &verdict.sentences[1..].join(" "));
                self.state = EntryState::Marked(row, Evidence::NotRun(Box::new(verdict)));
            }
            JobResult::NotRun(Obstacle::Gap(gap)) => self.mark_cannot_run(&gap.reason(), problem),
            JobResult::NotRun(Obstacle::Runtime(sentence)) => self.mark_cannot_run(&sentence, problem),
        }
    }

    fn row_of<A: Recorded>(&self, judging: &Judging<A>) -> MarkRow {
        let mut row = MarkRow::of(&self.file, judging.session.report());
        for warning in verdict::warnings(&judging.warnings) {
            row.add_sentence(&warning);
        }
        row
    }

    fn mark_cannot_run(&mut self, reason: &str, problem: Problem) {
        let verdict = Verdict::cannot_run(reason, &problem.command(&self.file));
        let row = MarkRow::cannot_run(&self.file, &verdict.sentences[1..].join(" "));
        self.state = EntryState::Marked(row, Evidence::NotRun(Box::new(verdict)));
    }

    fn view(&self) -> ClassRowView {
        let file = self.file.clone();
        let row = match &self.state {
            EntryState::Waiting => {
                return ClassRowView { file, verdict: "Waiting".into(), ..Default::default() };
            }
            EntryState::Running(_) => {
                return ClassRowView { file, verdict: "Judging…".into(), ..Default::default() };
            }
            EntryState::Marked(row, _) => row,
        };
        ClassRowView {
            file,
            verdict: row.headline.clone(),
            tone: match row.mark {
                Mark::Passed => Tone::Good,
                Mark::Failed => Tone::Bad,
                Mark::CannotRun => Tone::Hint,
            },
            lost: row.lost_of_played(),
            official_games: row.official_games(),
            mistake: row.mistake.clone(),
            is_open: false,
        }
    }
}

impl SolverPanel {
    /// Takes files that came together if at least two are sources, and says whether it did.
    pub fn import_class(&mut self, imports: &[Import], tabs: &mut Tabs, context: &mut Context) -> bool {
        let mut entries: Vec<Entry> = imports.iter().filter_map(Entry::new).collect();
        if entries.len() < 2 || !self.show_for_import(tabs, context) {
            return false;
        }
        if entries.len() > MAX_SOURCES {
            let command = tabs.problem().command("FOLDER");
            context.warn(format!(
                "The page marks at most {MAX_SOURCES} sources at a time. In a terminal: {command}"
            ));
            return true;
        }
        entries.sort_by_key(|entry| entry.file.to_lowercase());
        let other_files = imports.len() - entries.len();
        self.take_workers_from_class(context);
        self.class = Some(Class { problem: tabs.problem(), entries, other_files, is_paused: false });
        context.emit(Effect::Reveal { id: "solver-class" });
        true
    }

    pub(super) fn update_class(&mut self, event: ClassEvent, tabs: &mut Tabs, context: &mut Context) {
        let Some(mut class) = self.class.take() else { return };
        match event {
            ClassEvent::Open(index) if class.problem == tabs.problem() => {
                self.open_row(&class, index, tabs, context)
            }
            ClassEvent::Open(_) => {}
            ClassEvent::Pause => class.is_paused = true,
            ClassEvent::Resume => class.is_paused = false,
            ClassEvent::Close => return,
        }
        self.class = Some(class);
    }

    fn open_row(&mut self, class: &Class, index: usize, tabs: &mut Tabs, context: &mut Context) {
        let Some(entry) = class.entries.get(index) else { return };
        let Some(code) = entry.code(class.problem) else {
            if let EntryState::Marked(_, Evidence::NotRun(verdict)) = &entry.state {
                self.say_verdict(verdict, tabs.screen(), context);
            }
            return;
        };
        self.stop(context);
        // Looking through a class must not push the user's own versions out.
        let is_of_class = |text: &str| class.entries.iter().any(|entry| entry.text.as_deref() == Some(text));
        self.editor.open_over(&code, is_of_class, context);
        self.last_run_code = Some(code.id);
        match &entry.state {
            EntryState::Marked(_, Evidence::Played(run)) => self.finish(run, tabs, context),
            EntryState::Marked(_, Evidence::NotRun(verdict)) => {
                self.conclude(&code, Verdict::clone(verdict), context)
            }
            EntryState::Waiting | EntryState::Running(_) => {}
        }
    }

    /// The class belongs to its tab. If the user chooses the other hints there, it is marked anew for those.
    pub(super) fn settle_class(&mut self, screen: Screen, context: &mut Context) {
        let is_on_screen = self.shown_class(screen).is_some();
        let Some(class) = self.class.as_mut().filter(|_| is_on_screen) else { return };
        let has_other_hints = class.problem != screen.problem();
        if has_other_hints {
            class.restart(screen.problem());
        }
        class.advance(|language| self.workers.lacks(language));
        if has_other_hints {
            self.take_workers_from_class(context);
        }
    }

    pub(super) fn class_has_job(&self, screen: Screen) -> bool {
        self.shown_class(screen).is_some_and(|class| !class.is_paused && class.running().is_some())
    }

    fn shown_class(&self, screen: Screen) -> Option<&Class> {
        let class = self.class.as_ref()?;
        (self.is_shown(screen) && (class.problem == Problem::Maze) == screen.is_maze()).then_some(class)
    }

    /// Ends the job of a class that has been replaced or restarted.
    fn take_workers_from_class(&mut self, context: &mut Context) {
        if self.workers.owner() == Some(Owner::Class) {
            self.workers.stop(context);
        }
    }

    pub(super) fn class_view(&self, screen: Screen) -> Option<ClassView> {
        let class = self.shown_class(screen)?;
        let action = |label, event| Action::new(label, Event::Solver(SolverEvent::Class(event)));
        let mut actions = Vec::new();
        if class.is_paused {
            actions.push(action("Go on", ClassEvent::Resume));
        } else if class.running().is_some() {
            actions.push(action("Pause", ClassEvent::Pause));
        }
        actions.push(action("Close the table", ClassEvent::Close));

        let shown_text = self.editor.text(class.problem);
        let row = |entry: &Entry| {
            let is_open =
                entry.language == self.editor.language().into() && entry.text.as_deref() == Some(shown_text);
            ClassRowView { is_open, ..entry.view() }
        };
        let run = class.running().filter(|_| self.workers.owner() == Some(Owner::Class));
        Some(ClassView {
            summary: class.summary(),
            activity: run.map(|run| self.workers.activity("Running…", run.progress())),
            actions,
            has_official_games: class.problem != Problem::Maze,
            rows: class.entries.iter().map(row).collect(),
        })
    }
}
