//! What the solver's panel shows.

use serde::Serialize;
use tsify::Tsify;

use super::class::ClassView;
use super::event::{RunKind, SolverEvent};
use super::fix::FixView;
use super::language::PageLanguage;
use super::panel::SolverPanel;
use super::recording::LineError;
use super::run::Run;
use super::steps::{self, CodeMoment};
use super::tabs::Screen;
use super::trace::CodeTrace;
use super::verdict::{GroupLine, Outcome, Subject, Verdict};
use super::workers::RunActivity;
use crate::app::event::{Event, Stage};
use crate::app::maze::CaseSet;
use crate::app::tab::Tab;
use crate::app::widgets::{Action, Select, StatusLine};
use crate::bomb::Hints;
use crate::judge::diagnoses::Diagnosis;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolverView {
    /// Changes when the editor is to hold another program.
    pub slot: String,
    pub code: String,
    pub language: Select,
    /// None on the maze tab.
    pub hints: Option<Hints>,
    /// What "Load…" offers.
    pub sources: Vec<Action>,
    /// Whether the jumps on screen are some other program's. The editor is then put away.
    pub is_foreign_replay: bool,
    /// "Run" first.
    pub runs: Vec<Action>,
    /// What Run will have to fetch first.
    pub download: String,
    pub activity: Option<RunActivity>,
    pub status: StatusLine,
    pub diagnoses: Vec<DiagnosisView>,
    pub fix: Option<FixView>,
    pub offers: Vec<Action>,
    /// How each jump of the lost game on screen split the possible windows. Only distance hints have them.
    pub splits: Vec<String>,
    pub notes: Vec<String>,
    pub groups: Vec<GroupLine>,
    pub log: String,
    pub marks: CodeMarks,
    pub stepping: Stepping,
    /// The label of the button that steps to the next output.
    pub next_output: &'static str,
    pub moment: Option<CodeMoment>,
    /// If the canvas shows the right maze beside the printed one: that picture in words.
    pub comparison: Option<String>,
    pub class: Option<ClassView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Stepping {
    /// A run has the workers.
    Unavailable,
    /// The first move will record the run.
    Ready,
    Viewing,
}

/// A mistake in words.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct DiagnosisView {
    pub sentence: String,
    pub advice: String,
    /// The address of the part of a lesson that explains it.
    pub lesson: String,
}

impl DiagnosisView {
    fn of(diagnosis: &Diagnosis) -> Self {
        let Diagnosis { sentence, advice, lesson, .. } = diagnosis.clone();
        Self { sentence, advice, lesson }
    }
}

/// What the editor marks, by the numbers of lines.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct CodeMarks {
    pub error: Option<LineError>,
    /// The line that is about to run, or that makes the jump at the cursor.
    pub current: Option<u32>,
    /// The line that has just run.
    pub previous: Option<u32>,
    /// The line to bring into view.
    pub focus: Option<u32>,
}

fn action(label: impl Into<String>, event: SolverEvent) -> Action {
    Action::new(label, Event::Solver(event))
}

impl SolverPanel {
    pub fn view(&self, screen: Screen) -> Option<SolverView> {
        if !self.is_shown(screen) {
            return None;
        }
        let problem = screen.problem();
        let language = self.editor.language();
        let verdict = self.shown_verdict(screen);
        let languages = PageLanguage::all().map(|language| (language.name().into(), language.id().into()));
        let sources = self.editor.sources(problem).into_iter();
        let groups = self.run.as_ref().and_then(Run::groups);
        Some(SolverView {
            slot: format!("{problem:?} {}", language.id()),
            code: self.editor.text(problem).into(),
            language: Select { options: languages.collect(), value: language.id().into() },
            hints: (!screen.is_maze()).then_some(screen.bomb.setup().game.hints),
            sources: sources.map(|(label, source)| action(label, SolverEvent::Load(source))).collect(),
            is_foreign_replay: screen.is_foreign_replay(),
            runs: runs(screen),
            download: self.workers.download_note(language).unwrap_or_default(),
            activity: self.activity(),
            status: self.status(verdict, screen),
            diagnoses: verdict.iter().flat_map(|verdict| &verdict.diagnoses).map(DiagnosisView::of).collect(),
            fix: verdict.and_then(|_| self.fix.view(self.code_id(screen))),
            offers: self.offers(verdict, screen),
            splits: self.own_trace(screen).map(|trace| trace.splits.clone()).unwrap_or_default(),
            notes: verdict.map(|verdict| verdict.notes.clone()).unwrap_or_default(),
            groups: groups.or_else(|| verdict.map(|verdict| verdict.groups.clone())).unwrap_or_default(),
            log: verdict.map(|verdict| verdict.log.clone()).unwrap_or_default(),
            marks: self.marks(verdict, screen),
            stepping: self.stepping(),
            next_output: if screen.is_maze() { "Next row" } else { "Next jump" },
            moment: self.moment(screen),
            class: self.class_view(screen),
            comparison: self
                .maze_comparison(screen)
                .map(|comparison| format!("{}. {}.", comparison.right_title(), comparison.printed_title())),
        })
    }

    /// None while a new verdict is on its way, and beside another program's replay.
    fn shown_verdict(&self, screen: Screen) -> Option<&Verdict> {
        let is_judging = self.run.as_ref().is_some_and(Run::leads_to_verdict);
        if is_judging || screen.is_foreign_replay() {
            return None;
        }
        self.verdicts.of(self.code_id(screen), screen.step())
    }

    /// How the code in the editor played the game on screen, if it did.
    fn own_trace<'a>(&self, screen: Screen<'a>) -> Option<&'a CodeTrace> {
        screen.code_trace().filter(|trace| trace.code == self.code_id(screen))
    }

    fn activity(&self) -> Option<RunActivity> {
        if let Some(run) = &self.run {
            return Some(self.workers.activity("Running…", run.progress()));
        }
        self.stepper.is_recording().then(|| self.workers.activity("Recording its lines…", None))
    }

    fn stepping(&self) -> Stepping {
        if self.run.is_some() {
            Stepping::Unavailable
        } else if self.stepper.viewer().is_some() {
            Stepping::Viewing
        } else {
            Stepping::Ready
        }
    }

    fn status(&self, verdict: Option<&Verdict>, screen: Screen) -> StatusLine {
        if let Some(message) = self.verdicts.message(self.code_id(screen), screen.step()) {
            return message.clone();
        }
        match verdict {
            None => StatusLine::default(),
            Some(verdict) if verdict.outcome != Outcome::Failed || !verdict.was_played() => {
                verdict.status("")
            }
            Some(verdict) if screen.is_maze() => status_of_wrong_maze(verdict, screen),
            Some(verdict) => self.status_of_lost_game(verdict, screen),
        }
    }

    /// The verdict explains the game on screen if this code lost it, and otherwise says which game it means.
    fn status_of_lost_game(&self, verdict: &Verdict, screen: Screen) -> StatusLine {
        let is_own = self.own_trace(screen).is_some();
        let notes = screen.bomb.board(Stage::Bomb).remarks.as_ref().filter(|_| is_own);
        let loss = notes.map(|notes| notes.sentences.join(" ")).unwrap_or_default();
        if loss.is_empty() {
            return verdict.status("In the smallest game that it loses: ");
        }
        if verdict.sentences.contains(&loss) {
            return verdict.status("");
        }
        let sentences = verdict.sentences.iter().take(1).cloned().chain([loss]).collect();
        Verdict { sentences, ..verdict.clone() }.status("In the game on screen: ")
    }

    fn offers(&self, verdict: Option<&Verdict>, screen: Screen) -> Vec<Action> {
        let problem = screen.problem();
        let mut offers = Vec::new();
        if let Some(language) = self.editor.offered_language(problem) {
            offers.push(action(
                format!("Open the paste by itself, as {}", language.name()),
                SolverEvent::OpenPasteAlone,
            ));
        }
        if let Some(verdict) = verdict {
            offers.extend(self.offers_of_verdict(verdict, screen));
        }
        let own_name = if screen.is_maze() {
            self.way_back.own_maze(screen).map(|replaced| replaced.own_name.clone())
        } else {
            self.way_back.own_game(screen).map(|own| own.game.size.to_string())
        };
        if let Some(name) = own_name {
            offers.push(action(format!("Back to {name}"), SolverEvent::BackToOwn));
        }
        offers
    }

    fn offers_of_verdict(&self, verdict: &Verdict, screen: Screen) -> Vec<Action> {
        let mut offers = Vec::new();
        if !verdict.was_played()
            && let Some(language) = PageLanguage::of_code(self.editor.text(screen.problem()))
            && language != self.editor.language()
        {
            offers.push(action(
                format!("Open it as {}", language.name()),
                SolverEvent::MoveToLanguage(language),
            ));
        }
        if verdict.wants_other_hints {
            let other = match screen.bomb.setup().game.hints {
                Hints::Direction => Hints::Distance,
                Hints::Distance => Hints::Direction,
            };
            let label = format!("It seems to want {} hints: switch", other.name());
            offers.push(action(label, SolverEvent::MoveToHints(other)));
        }
        if verdict.wrong_maze.is_some() && explains_other_maze(verdict, screen) {
            offers.push(action("Show that maze", SolverEvent::ShowWrongMaze));
        }
        offers
    }

    fn marks(&self, verdict: Option<&Verdict>, screen: Screen) -> CodeMarks {
        if let Some(viewer) = self.stepper.viewer() {
            let current = viewer.line();
            return CodeMarks {
                error: viewer.error(),
                current,
                previous: viewer.previous_line(),
                focus: current,
            };
        }
        let trace = self.own_trace(screen);
        let error = trace.and_then(|trace| trace.error.clone()).or_else(|| verdict?.error.clone());
        let playback = screen.bomb.playback();
        let current =
            trace.and_then(|trace| trace.jumps.get(playback.position()).or(trace.jumps.last())?.line);
        let error_line = error.as_ref().map(|error| error.line);
        let is_paused_midway = !playback.is_playing() && !playback.is_at_end();
        let focus = if is_paused_midway { current.or(error_line) } else { error_line.or(current) };
        CodeMarks { error, current, previous: None, focus }
    }

    fn moment(&self, screen: Screen) -> Option<CodeMoment> {
        if let Some(viewer) = self.stepper.viewer() {
            return Some(viewer.moment(&self.pins));
        }
        let trace = screen.code_trace()?;
        let debug = &screen.bomb.board(Stage::Bomb).remarks.as_ref()?.debug;
        steps::jump_moment(
            trace,
            debug,
            screen.bomb.playback().position(),
            trace.code == self.code_id(screen),
        )
    }
}

fn runs(screen: Screen) -> Vec<Action> {
    let run = |label, kind| action(label, SolverEvent::Run(kind));
    let mut runs = vec![run("Run", RunKind::Judge)];
    if screen.is_maze() {
        runs.push(run("Run this maze", RunKind::Shown));
        if matches!(screen.maze.case_set(), Some(CaseSet::File(..))) {
            runs.push(run("Run this file", RunKind::Whole));
        }
    } else {
        runs.push(run("Run this game", RunKind::Shown));
        runs.push(run("Heat map", RunKind::Whole));
    }
    runs
}

/// Whether the judge's wrong maze has left the screen. A verdict on the user's own maze leaves with it.
fn explains_other_maze(verdict: &Verdict, screen: Screen) -> bool {
    let is_on_screen =
        verdict.wrong_maze.as_ref().is_some_and(|wrong| screen.maze.link() == Some(&wrong.link));
    verdict.subject == Subject::JudgesCases && !is_on_screen && !screen.maze.is_loading()
}

fn status_of_wrong_maze(verdict: &Verdict, screen: Screen) -> StatusLine {
    match &verdict.wrong_maze {
        _ if !explains_other_maze(verdict, screen) => verdict.status(""),
        Some(wrong) => verdict.status(&format!(
            "In the smallest maze that it gets wrong ({}, not the one on screen): ",
            wrong.size
        )),
        None => verdict.status("In the smallest maze that it gets wrong: "),
    }
}
