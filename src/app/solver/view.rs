//! What the solver's panel shows.

use serde::Serialize;
use tsify::Tsify;

use super::coverage::LineLosses;
use super::detect::{self, Detected};
use super::event::{RunKind, SolverEvent};
use super::job::JobNews;
use super::language::{PageLanguage, Problem};
use super::recording::LineError;
use super::run::ActiveRun;
use super::state::SolverPanel;
use super::trace::CodeTrace;
use super::verdict::{GroupLine, Verdict};
use crate::app::bomb::BombTab;
use crate::app::event::{Event, Stage};
use crate::app::maze::{CaseSet, MazeTab};
use crate::app::tab::Tab;
use crate::app::widgets::{Action, Select, StatusLine, Tone};
use crate::words::{counted, grouped};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolverView {
    /// Changes when the editor is to hold another program.
    pub slot: String,
    pub code: String,
    pub language: Select,
    /// Empty on the maze tab.
    pub hints: &'static str,
    pub versions: Select,
    /// Whether the jumps on screen are some other program's. The editor is then put away.
    pub is_foreign_replay: bool,
    /// "Run" first.
    pub runs: Vec<Action>,
    /// What Run will have to fetch first.
    pub download: String,
    pub activity: Option<RunActivity>,
    pub status: StatusLine,
    pub offers: Vec<Action>,
    pub notes: Vec<String>,
    pub groups: Vec<GroupLine>,
    pub log: String,
    /// None where there are no losses by line to show.
    pub shows_losses: Option<bool>,
    pub marks: CodeMarks,
    pub moment: Option<CodeMoment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct RunActivity {
    pub label: String,
    /// From 0 to 1, where it is known.
    pub progress: Option<f64>,
    /// The label of the button that ends it.
    pub stop: &'static str,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct CodeMarks {
    pub error: Option<LineError>,
    /// The line that makes the jump at the cursor.
    pub current: Option<u32>,
    pub losses: Vec<LineLosses>,
    /// The line to bring into view.
    pub focus: Option<u32>,
}

/// The solver at the jump at the cursor.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CodeMoment {
    pub title: String,
    pub variables: Vec<CodeVariable>,
    /// What it wrote to stderr since the jump before.
    pub debug: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CodeVariable {
    pub name: String,
    pub value: String,
    /// Since the jump before.
    pub changed: bool,
}

fn action(label: impl Into<String>, event: SolverEvent) -> Action {
    Action::new(label, Event::Solver(event))
}

fn megabytes(bytes: f64) -> String {
    format!("{:.1} MB", bytes / 1e6)
}

pub fn is_foreign_replay(bomb: &BombTab) -> bool {
    !bomb.setup().jumps.is_empty()
        && bomb.board(Stage::Bomb).remarks.as_ref().is_none_or(|it| it.trace.is_none())
}

impl SolverPanel {
    pub fn view(&self, bomb: &BombTab, maze: &MazeTab) -> Option<SolverView> {
        self.is_shown.then(|| self.shown(bomb, maze))
    }

    fn shown(&self, bomb: &BombTab, maze: &MazeTab) -> SolverView {
        let (id, is_maze) = (self.code_id(), self.problem == Problem::Maze);
        let step = if is_maze { maze.step() } else { bomb.step() };
        let judged = self.run.as_ref().and_then(ActiveRun::groups);
        let verdict = self.verdicts.iter().find(|it| it.0 == id && it.1.step.is_none_or(|it| it == step));
        let remarks = bomb.board(Stage::Bomb).remarks.as_deref().filter(|_| !is_maze);
        let trace = remarks.and_then(|remarks| remarks.trace.as_ref());
        let is_foreign_replay = !is_maze && is_foreign_replay(bomb);
        let none = Verdict::default();
        let verdict = verdict.filter(|_| judged.is_none() && !is_foreign_replay).map_or(&none, |it| &it.1);
        let message = self.message.as_ref().filter(|it| it.0 == id && it.1.is_none_or(|it| it == step));
        let tone = if verdict.has_passed { Tone::Good } else { Tone::Bad };
        let (own_trace, jump) = (trace.filter(|trace| trace.code == id), bomb.playback().position());
        let on_screen = remarks.filter(|_| own_trace.is_some()).map(|it| it.sentences.join(" "));
        let sentences = match (&verdict.sentences[..], on_screen.filter(|lost| !lost.is_empty())) {
            (all, _) if is_maze || verdict.groups.is_empty() => all.join("\n"),
            ([headline, smallest], None) => {
                format!("{headline}\nIn the smallest game that it loses: {smallest}")
            }
            (all @ [headline, ..], Some(lost)) if !all.contains(&lost) => {
                format!("{headline}\nIn the game on screen: {lost}")
            }
            (all, _) => all.join("\n"),
        };
        let is_stepping = !bomb.playback().is_playing() && !bomb.playback().is_at_end();
        let own_game = self.own_game(bomb).filter(|_| !is_maze);
        let back =
            own_game.map(|own| action(format!("Back to {}", own.game.size), SolverEvent::BackToOwnGame));
        let languages = PageLanguage::ALL.map(|it| (it.info().name.into(), it.info().id.into()));
        SolverView {
            slot: format!("{} {}", self.problem as u8, self.language as u8),
            code: self.code().into(),
            language: Select { options: languages.into(), value: self.language.info().id.into() },
            hints: if is_maze { "" } else { bomb.setup().game.hints.name() },
            versions: self.versions(),
            is_foreign_replay,
            runs: self.runs(maze),
            download: self.download(),
            activity: self.run.as_ref().map(|run| self.activity(run)),
            status: message.map_or_else(|| StatusLine::new(tone, sentences), |it| it.2.clone()),
            offers: self.offers(verdict).chain(back).collect(),
            notes: verdict.notes.clone(),
            groups: judged.unwrap_or_else(|| verdict.groups.clone()),
            log: verdict.log.clone(),
            shows_losses: (!verdict.losses.is_empty()).then_some(self.shows_losses),
            marks: self.marks(verdict, own_trace, jump, is_stepping),
            moment: remarks.and_then(|it| moment(it.trace.as_ref()?, &it.debug, jump, own_trace.is_some())),
        }
    }

    fn runs(&self, maze: &MazeTab) -> Vec<Action> {
        let labels: &[_] = match self.problem {
            Problem::Maze if matches!(maze.case_set(), Some(CaseSet::File(..))) => {
                &["Run", "Run this maze", "Run this file"]
            }
            Problem::Maze => &["Run", "Run this maze"],
            _ => &["Run", "Run this game", "Heat map"],
        };
        let kinds = [RunKind::Judge, RunKind::Shown, RunKind::Whole];
        labels.iter().zip(kinds).map(|(&label, kind)| action(label, SolverEvent::Run(kind))).collect()
    }

    fn versions(&self) -> Select {
        let current = self.codes.current(self.slot()).map(|version| version.id);
        let others = self.codes.of(self.slot()).filter(|version| Some(version.id) != current);
        let others = others.map(|version| {
            // Its first line that the code on screen lacks tells it apart best.
            let mut lines = version.code.lines().map(str::trim).filter(|line| !line.is_empty());
            let line =
                lines.clone().find(|line| !self.code().contains(line)).or(lines.next()).unwrap_or_default();
            let length = counted(version.code.lines().count() as u64, "line");
            (
                format!("Yours, {length}: {}", line.chars().take(40).collect::<String>()),
                version.id.to_string(),
            )
        });
        let fixed = [("Load…", ""), ("The starter", "starter"), ("The example, with one bug", "example")];
        let fixed = fixed.map(|(label, value)| (label.into(), value.into()));
        Select { options: fixed.into_iter().chain(others).collect(), value: String::new() }
    }

    fn download(&self) -> String {
        let info = self.language.info();
        match self.bundles.iter().flatten().find(|bundle| bundle.0 == info.id) {
            Some(&(_, bytes)) if bytes >= 1e6 && self.run.is_none() => {
                format!("The first Run downloads {} from this site ({}).", info.name, megabytes(bytes))
            }
            _ => String::new(),
        }
    }

    fn activity(&self, run: &ActiveRun) -> RunActivity {
        let name = self.language.info().name;
        let (label, progress, stop) = match run.news {
            JobNews::Downloading { done, total } => {
                let label = format!("Downloading {name}: {} of {}", megabytes(done), megabytes(total));
                (label, Some(done / total), "Cancel")
            }
            JobNews::Building if self.language.is_akin(PageLanguage::C) => {
                ("Compiling…".into(), None, "Stop")
            }
            JobNews::Building => (format!("Starting {name}…"), None, "Stop"),
            _ => ("Running…".into(), run.progress(), "Stop"),
        };
        RunActivity { label, progress, stop }
    }

    fn offers(&self, verdict: &Verdict) -> impl Iterator<Item = Action> {
        let is_unbuilt = verdict.groups.is_empty() && !verdict.sentences.is_empty();
        let language = match is_unbuilt.then(|| detect::by_content(self.code())).flatten() {
            Some(Detected::Runs(language)) if language != self.language => Some(action(
                format!("Open it as {}", language.info().name),
                SolverEvent::MoveToLanguage(language),
            )),
            _ => None,
        };
        let other = if self.problem == Problem::Direction { "distance" } else { "direction" };
        let label = format!("It seems to want {other} hints: switch");
        language
            .into_iter()
            .chain(verdict.wants_other_hints.then(|| action(label, SolverEvent::MoveToOtherHints)))
    }

    fn marks(
        &self,
        verdict: &Verdict,
        trace: Option<&CodeTrace>,
        jump: usize,
        is_stepping: bool,
    ) -> CodeMarks {
        let error = trace.and_then(|trace| trace.error.clone()).or(verdict.error.clone());
        let current = trace.and_then(|trace| trace.jumps.get(jump).or(trace.jumps.last())?.line);
        let losses = if self.shows_losses { verdict.losses.clone() } else { Vec::new() };
        let suspect = losses.iter().find(|losses| losses.is_suspect).map(|losses| losses.line);
        CodeMarks {
            focus: current
                .filter(|_| is_stepping)
                .or(error.as_ref().map(|error| error.line))
                .or(suspect)
                .or(current),
            error,
            current,
            losses,
        }
    }
}

/// The windows on screen are those left by the next jump's hint, so the variables are that jump's too.
fn moment(trace: &CodeTrace, debug: &[Vec<String>], jump: usize, is_own: bool) -> Option<CodeMoment> {
    // The last debug output may be for a jump that was never made.
    let index = jump.min(trace.jumps.len().max(debug.len()).checked_sub(1)?);
    let (now, before) =
        (trace.jumps.get(index), index.checked_sub(1).and_then(|index| trace.jumps.get(index)));
    let number = grouped(index as u64 + 1);
    let title = match now.and_then(|now| now.line) {
        _ if !is_own => format!("Jump {number}, by other code than is in the editor now"),
        Some(line) => format!("Jump {number}, from line {line}"),
        None => format!("Before jump {number}"),
    };
    let variables = now.iter().flat_map(|now| &now.variables).map(|variable @ (name, value)| CodeVariable {
        name: name.clone(),
        value: value.clone(),
        changed: before.is_some_and(|before| !before.variables.contains(variable)),
    });
    let debug = debug.get(index).map(|lines| lines.join("\n")).unwrap_or_default();
    Some(CodeMoment { title, variables: variables.collect(), debug })
}
