//! From pressing Run to what the tabs show of it.

use super::detect::{self, Detected};
use super::event::RunKind;
use super::job::{JobNews, Recorded, SolverJob};
use super::judging::Judging;
use super::language::Problem;
use super::recording::{LineError, Recording};
use super::state::SolverPanel;
use super::survey::SolverSurvey;
use super::tabs::{GivenMaze, Tabs};
use super::trace::CodeId;
use super::verdict::{self, GroupLine, Verdict};
use crate::Fault;
use crate::app::bomb::BombTab;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Stage;
use crate::app::job::{Job, Worker};
use crate::app::widgets::Tone;
use crate::judge::bomb::{BombSession, BombTrial, Played};
use crate::judge::maze::{Answered, MazeSession};
use crate::judge::{DEFAULT_SEED, Suite};
use crate::link::BombLink;

pub struct ActiveRun {
    /// Its current job, with its id. News of any other is stale.
    job: Option<(u32, SolverJob)>,
    pub id: CodeId,
    code: String,
    /// The step of the tab's history that it is about, unless it is about the code alone.
    pub step: Option<u32>,
    kind: RunKind,
    pub news: JobNews,
    work: RunWork,
    /// Whether a worker had to be ended.
    has_hung: bool,
}

enum RunWork {
    Games(Box<Judging<Played>>),
    Mazes(Box<Judging<Answered>>),
    /// While a worker reads the mazes that are on screen.
    Reading,
    Game(BombTrial),
    Survey(Box<SolverSurvey>),
}

impl ActiveRun {
    pub fn progress(&self) -> Option<f64> {
        match &self.work {
            RunWork::Games(judging) => Some(judging.progress()),
            RunWork::Mazes(judging) => Some(judging.progress()),
            RunWork::Survey(survey) => Some(survey.progress()),
            RunWork::Reading | RunWork::Game(_) => None,
        }
    }

    /// None unless it leads to a verdict.
    pub fn groups(&self) -> Option<Vec<GroupLine>> {
        let groups = match &self.work {
            RunWork::Games(judging) => &judging.session.report().groups,
            RunWork::Mazes(judging) => &judging.session.report().groups,
            _ => return None,
        };
        Some(groups.iter().map(GroupLine::of).collect())
    }
}

impl SolverPanel {
    pub(super) fn start(&mut self, kind: RunKind, tabs: &mut Tabs, context: &mut Context) {
        self.stop(context);
        let (id, code) = (self.code_id(), self.code().to_owned());
        self.message = None;
        if let Some(sentence) = self.why_not_runnable() {
            return self.conclude(id, Verdict::failed(sentence), context);
        }
        let work = match self.plan(kind, tabs, context) {
            Ok(work) => work,
            Err(sentence) => return self.show_message(Tone::Bad, sentence, Some(tabs.step()), context),
        };
        let step = (kind != RunKind::Judge).then(|| tabs.step());
        self.has_run = Some(id);
        let run =
            ActiveRun { job: None, id, code, step, kind, news: JobNews::Running, work, has_hung: false };
        self.advance(run, tabs, context);
    }

    pub(super) fn stop(&mut self, context: &mut Context) {
        if self.run.take().is_some() {
            context.emit(Effect::StopSolver);
            context.cancel_job(Worker::SolverInput);
        }
    }

    /// Why the code cannot run, where that is known without trying.
    fn why_not_runnable(&self) -> Option<String> {
        let info = self.language.info();
        if let Some(Detected::TerminalOnly { name, file }) = detect::by_content(self.code()) {
            return Some(self.only_in_terminal(name, file));
        }
        (self.bundles.as_ref().is_some_and(|bundles| bundles.iter().all(|it| it.0 != info.id))).then(|| {
            let command = self.problem.command(&self.language.file_name());
            format!(
                "This single file has no {}. The full site has, and so does a terminal: {command}",
                info.name
            )
        })
    }

    pub(super) fn only_in_terminal(&self, what: &str, solver: &str) -> String {
        format!("{what} cannot run in the page. In a terminal: {}", self.problem.command(solver))
    }

    fn plan(&mut self, kind: RunKind, tabs: &mut Tabs, context: &mut Context) -> Result<RunWork, String> {
        let setup = tabs.bomb.setup().clone();
        Ok(match (self.problem, kind) {
            (Problem::Maze, RunKind::Judge) => {
                RunWork::Mazes(Box::new(Judging::new(MazeSession::new(DEFAULT_SEED, Suite::Usual, true))))
            }
            (Problem::Maze, _) => {
                let cases =
                    tabs.cases(kind == RunKind::Whole).ok_or("There is no maze on screen to run it on.")?;
                let blob = cases.blob();
                context.start_job(Worker::SolverInput, &Job::SolverInput(cases), blob);
                RunWork::Reading
            }
            (_, RunKind::Judge) => {
                let session = BombSession::new(setup.game.hints, DEFAULT_SEED, Suite::Usual);
                RunWork::Games(Box::new(Judging::new(session)))
            }
            (_, RunKind::Shown) => {
                let bomb = setup.bomb.ok_or("Click a window to hide the bomb first.")?;
                RunWork::Game(BombTrial { game: setup.game, bomb })
            }
            (_, RunKind::Whole) => {
                let game = setup.game;
                tabs.bomb
                    .start_game(BombLink { bomb: None, ..setup }, context)
                    .map_err(|it| it.to_string())?;
                self.mapped = Some(self.code_id());
                RunWork::Survey(Box::new(SolverSurvey::new(game)))
            }
        })
    }

    /// Starts the run's next job, or else ends it.
    fn advance(&mut self, mut run: ActiveRun, tabs: &mut Tabs, context: &mut Context) {
        let tasks: Result<_, Fault> = match &run.work {
            RunWork::Reading => return self.run = Some(run),
            RunWork::Games(judging) => judging.tasks(),
            RunWork::Mazes(judging) => judging.tasks(),
            RunWork::Survey(survey) => survey.tasks(),
            RunWork::Game(trial) => Played::task(trial).map(|task| vec![task]),
        };
        match tasks {
            Err(fault) => self.show_message(Tone::Bad, fault.to_string(), run.step, context),
            Ok(tasks) if tasks.is_empty() => self.finish(run, tabs, context),
            Ok(tasks) => {
                self.jobs += 1;
                let job = SolverJob::new(run.id.slot.1, run.code.clone(), tasks, run.has_hung);
                context.emit(Effect::RunSolver { id: self.jobs, job: job.clone() });
                run.job = Some((self.jobs, job));
                self.run = Some(run);
            }
        }
    }

    pub fn take_mazes(
        &mut self,
        mazes: Result<Vec<GivenMaze>, String>,
        tabs: &mut Tabs,
        context: &mut Context,
    ) {
        let Some(run) = self.run.take_if(|run| matches!(run.work, RunWork::Reading)) else { return };
        match mazes.and_then(|mazes| if mazes.is_empty() { Err("It has no maze.".into()) } else { Ok(mazes) })
        {
            Ok(mazes) => {
                let session = MazeSession::given(mazes.into_iter().map(|maze| maze.0).collect(), false);
                let work = RunWork::Mazes(Box::new(Judging::new(session)));
                self.advance(ActiveRun { work, ..run }, tabs, context);
            }
            Err(cause) => {
                let sentence = format!("The solver was not run, since the input is at fault. {cause}");
                self.show_message(Tone::Bad, sentence, run.step, context);
            }
        }
    }

    pub(super) fn handle_news(&mut self, job: u32, news: JobNews, tabs: &mut Tabs, context: &mut Context) {
        let Some(mut run) = self.run.take_if(|run| run.job.as_ref().is_some_and(|it| it.0 == job)) else {
            return;
        };
        let info = self.language.info();
        match news {
            JobNews::Downloading { .. } | JobNews::Building | JobNews::Running => {
                let bundles = self.bundles.iter_mut().flatten().filter(|_| news == JobNews::Running);
                bundles.filter(|bundle| bundle.0 == info.id).for_each(|bundle| bundle.1 = 0.0);
                self.run = Some(ActiveRun { news, ..run });
            }
            JobNews::DownloadFailed { cause } => {
                let sentence =
                    format!("{} could not be downloaded ({cause}). Press Run to try again.", info.name);
                self.show_message(Tone::Bad, sentence, None, context);
            }
            JobNews::RuntimeFailed { cause } => {
                let sentence =
                    format!("{} failed in this browser ({cause}). Press Run to try again.", info.name);
                self.show_message(Tone::Bad, sentence, None, context);
            }
            JobNews::BuildFailed { message, line, log } => {
                let verdict = unbuilt(&run.code, message, line).with_log(&log.unwrap_or_default());
                self.conclude(run.id, verdict, context);
            }
            JobNews::CannotRun { gap } => {
                let command = self.problem.command(&self.language.file_name());
                let sentence = format!("Cannot run here.\n{} In a terminal: {command}", gap.reason());
                let error = gap.line.map(|line| LineError { line, message: gap.reason() });
                self.conclude(run.id, Verdict { error, ..Verdict::failed(sentence) }, context);
            }
            JobNews::Ran { notes, statement_lines, has_hung } => {
                let Some((_, job)) = run.job.take() else { return };
                let recordings = job.recordings(notes, has_hung);
                run.has_hung |= has_hung;
                match &mut run.work {
                    RunWork::Games(judging) => judging.record(recordings, &statement_lines),
                    RunWork::Mazes(judging) => judging.record(recordings, &statement_lines),
                    RunWork::Survey(survey) => {
                        survey.record(&recordings);
                        survey.show_on(tabs.bomb.board_mut(Stage::Bomb));
                    }
                    RunWork::Reading => {}
                    RunWork::Game(trial) => {
                        let Some(recording) = recordings.first() else { return };
                        return replay(&Played::judge(*trial, recording), recording, run.id, tabs, context);
                    }
                }
                self.advance(run, tabs, context);
            }
        }
    }

    fn finish(&mut self, run: ActiveRun, tabs: &mut Tabs, context: &mut Context) {
        match &run.work {
            RunWork::Games(judging) => {
                let mut verdict = Verdict::of(judging);
                verdict.wants_other_hints = judging.session.report().wanted_hints(&run.code).is_some();
                let own = self.own_game(tabs.bomb).unwrap_or_else(|| tabs.bomb.setup().clone());
                if let Some((played, recording)) = judging.failure() {
                    replay(played, recording, run.id, tabs, context);
                    self.replaced_game =
                        Some([BombLink::new(played.trace.game, own.mode, played.trace.bomb), own.clone()]);
                }
                let has_passed = verdict.has_passed;
                self.conclude(run.id, verdict, context);
                if has_passed && run.id == self.code_id() {
                    self.return_to(own, tabs, context);
                }
            }
            RunWork::Mazes(judging) => {
                let mut verdict = Verdict::of(judging);
                if let Some((answered, recording)) = judging.failure() {
                    tabs.show_wrong_maze(answered, run.kind, context);
                    verdict = verdict.with_log(&verdict::transcript(answered, recording));
                } else {
                    tabs.unmark_maze(context);
                }
                self.awaits_maze = run.step.is_some();
                verdict.step = run.step.map(|_| tabs.step());
                self.conclude(run.id, verdict, context);
            }
            RunWork::Survey(survey) if !survey.sentences.is_empty() => {
                self.show_message(Tone::Bad, survey.sentences.join("\n"), run.step, context);
            }
            RunWork::Survey(_) | RunWork::Game(_) | RunWork::Reading => {}
        }
    }

    /// The user's own game, while the judge's lost one is on screen in its place.
    pub(super) fn own_game(&self, bomb: &BombTab) -> Option<BombLink> {
        let [lost, own] = self.replaced_game.as_ref()?;
        (lost.game == bomb.setup().game && lost.game != own.game).then(|| own.clone())
    }

    /// Shows `game` anew, and plays it if Run has been pressed for this code.
    pub(super) fn return_to(&mut self, game: BombLink, tabs: &mut Tabs, context: &mut Context) {
        let shown = tabs.bomb.setup();
        let is_shown = (shown.game, shown.bomb) == (game.game, game.bomb);
        if is_shown || tabs.bomb.start_game(game, context).is_ok() {
            self.play_if_run(tabs, context);
        }
    }

    pub(super) fn play_if_run(&mut self, tabs: &mut Tabs, context: &mut Context) {
        let is_judging = self.run.as_ref().is_some_and(|run| run.step.is_none());
        if self.has_run == Some(self.code_id()) && tabs.bomb.setup().bomb.is_some() && !is_judging {
            self.start(RunKind::Shown, tabs, context);
        }
    }

    fn conclude(&mut self, id: CodeId, verdict: Verdict, context: &mut Context) {
        context.announce(verdict.sentences.join(" "));
        context.emit(Effect::Reveal { id: "solver-verdict" });
        self.verdicts.retain(|(known, _)| known.slot != id.slot);
        self.verdicts.push((id, verdict));
    }
}

fn replay(played: &Played, recording: &Recording, code: CodeId, tabs: &mut Tabs, context: &mut Context) {
    tabs.bomb.replay(
        BombLink::replaying(&played.trace),
        verdict::solver_notes(played, recording, code),
        context,
    );
}

fn unbuilt(code: &str, message: String, line: Option<u32>) -> Verdict {
    // The end of the file counts as its last line.
    let line = line.map(|line| line.min(code.trim_end().lines().count() as u32).max(1));
    let place = line.map(|line| format!(" (line {line})")).unwrap_or_default();
    let sentence = format!("Failed: the code cannot run.\n{}{place}.", message.trim_end_matches('.'));
    Verdict { error: line.map(|line| LineError { line, message }), ..Verdict::failed(sentence) }
}
