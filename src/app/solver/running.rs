//! How the panel starts a run or a recording, hands out its jobs, and shows what came of it.

use super::class::Class;
use super::code::Code;
use super::event::RunKind;
use super::job::{JobNews, Recorded};
use super::judging::Judging;
use super::panel::SolverPanel;
use super::recording::Recording;
use super::run::{Run, RunWork};
use super::steps::{StepMove, SteppedCase};
use super::tabs::{GivenMaze, Screen, Tabs};
use super::verdict::{self, Outcome, Subject, Verdict};
use super::workers::{JobResult, Obstacle, Owner};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Stage;
use crate::app::job::Worker;
use crate::app::tab::Tab;
use crate::app::widgets::Tone;
use crate::judge::Language;
use crate::judge::bomb::{BombTrial, Played};
use crate::judge::maze::Answered;
use crate::link::{self, BombLink, Mode};

impl SolverPanel {
    pub(super) fn start_run(&mut self, kind: RunKind, tabs: &mut Tabs, context: &mut Context) {
        let Some(code) = self.prepare_to_run(tabs.screen(), context) else { return };
        if kind == RunKind::Whole && !tabs.screen().is_maze() {
            tabs.restart_game(BombLink { bomb: None, ..tabs.bomb.setup().clone() }, context);
            self.heat_map_code = Some(code.id);
            reveal_picture(tabs.screen(), context);
        }
        let screen = tabs.screen();
        match Run::new(code, kind, screen, context) {
            // A building of one window has no game to play.
            Ok(run) if run.is_finished() => {}
            Ok(run) => self.run = Some(run),
            Err(sentence) => self.say(Tone::Bad, sentence.into(), Some(screen.step()), screen, context),
        }
    }

    /// Moves through the recording of what is on screen, and asks for that recording if there is none.
    pub(super) fn step(&mut self, step_move: StepMove, tabs: &mut Tabs, context: &mut Context) {
        if self.run.is_some() {
            return;
        }
        let screen = tabs.screen();
        if self.stepper.is_closed() {
            let Some(code) = self.prepare_to_run(screen, context) else { return };
            match SteppedCase::on_screen(screen, self.wrong_maze_on_screen(screen)) {
                Ok(case) => self.stepper.request(code, case, screen.step()),
                Err(sentence) => return self.say(Tone::Bad, sentence, Some(screen.step()), screen, context),
            }
        }
        self.stepper.go(step_move, context);
    }

    /// Ends all earlier work, and gives the code in the editor unless it is known that it cannot run.
    fn prepare_to_run(&mut self, screen: Screen, context: &mut Context) -> Option<Code> {
        if !self.is_shown(screen) {
            return None;
        }
        self.stop(context);
        self.verdicts.clear_message();
        let code = self.editor.code(screen.problem());
        if let Some(verdict) = self.verdict_on_language(screen).or_else(|| self.verdict_on_runtime(&code)) {
            self.conclude(&code, verdict, context);
            return None;
        }
        self.last_run_code = Some(code.id);
        Some(code)
    }

    /// "Cannot run here", if the code in the editor is in a language that only the terminal has.
    pub(super) fn verdict_on_language(&self, screen: Screen) -> Option<Verdict> {
        let problem = screen.problem();
        let language =
            Language::of_code(self.editor.text(problem)).filter(|language| !language.runs_in_page())?;
        Some(Verdict::only_in_terminal(language, problem, &language.file_name()))
    }

    fn verdict_on_runtime(&self, code: &Code) -> Option<Verdict> {
        self.workers.lacks(code.language()).then(|| {
            let reason =
                format!("This single file has no {}, but the full site has.", code.language().name());
            Verdict::cannot_run(&reason, &code.id.slot.command())
        })
    }

    /// Ends the run or the stepping, whichever is under way.
    pub(super) fn stop(&mut self, context: &mut Context) {
        if self.run.take().is_some_and(|run| run.is_reading_mazes()) {
            context.cancel_job(Worker::SolverInput);
        }
        self.stepper.close();
        self.workers.stop(context);
    }

    /// The part that the workers should be working for. Where several have a job, the first here gets them.
    fn waiting_owner(&self, screen: Screen) -> Option<Owner> {
        if self.run.as_ref().is_some_and(|run| !run.is_reading_mazes()) {
            Some(Owner::Run)
        } else if self.stepper.is_recording() {
            Some(Owner::Steps)
        } else if self.class_has_job(screen) {
            Some(Owner::Class)
        } else {
            None
        }
    }

    /// Gives the workers the job of the part whose turn it is. A part that loses them is asked again later.
    pub(super) fn dispatch(&mut self, tabs: &mut Tabs, context: &mut Context) {
        let waiting = self.waiting_owner(tabs.screen());
        if waiting == self.workers.owner() {
            return;
        }
        let Some(owner) = waiting else { return self.workers.stop(context) };
        let job = match owner {
            Owner::Run => self.run.as_ref().map(Run::next_job),
            Owner::Steps => self.stepper.next_job(),
            Owner::Class => self.class.as_ref().and_then(Class::next_job),
        };
        match job {
            Some(Ok(job)) => self.workers.start(owner, job, context),
            Some(Err(fault)) => {
                self.stop(context);
                self.say(Tone::Bad, fault.to_string(), Some(tabs.screen().step()), tabs.screen(), context);
            }
            None => {}
        }
    }

    /// Takes the mazes that a worker has read from the screen, or a sentence on why it could not.
    pub fn take_mazes(
        &mut self,
        mazes: Result<Vec<GivenMaze>, String>,
        tabs: &mut Tabs,
        context: &mut Context,
    ) {
        let Some(run) = self.run.as_mut().filter(|run| run.is_reading_mazes()) else { return };
        let cause = match mazes {
            Ok(mazes) if !mazes.is_empty() => return run.take_mazes(mazes),
            Ok(_) => "It has no maze.".into(),
            Err(cause) => cause,
        };
        self.run = None;
        let sentence = format!("The solver was not run, since the input is at fault. {cause}");
        self.say(Tone::Bad, sentence, Some(tabs.screen().step()), tabs.screen(), context);
    }

    pub(super) fn take_news(&mut self, job: u32, news: JobNews, tabs: &mut Tabs, context: &mut Context) {
        let Some((owner, result)) = self.workers.hear(job, news) else { return };
        match owner {
            Owner::Run => self.take_run_result(result, tabs, context),
            Owner::Steps => self.take_recording(result, tabs, context),
            Owner::Class => {
                if let Some(class) = &mut self.class {
                    class.take(result, context);
                }
            }
        }
    }

    fn take_run_result(&mut self, result: JobResult, tabs: &mut Tabs, context: &mut Context) {
        let Some(mut run) = self.run.take() else { return };
        match result {
            JobResult::Ran { recordings, has_hung } => run.record(recordings, has_hung),
            JobResult::NotRun(obstacle) => {
                return self.show_obstacle(&run.code, obstacle, tabs.screen(), context);
            }
        }
        if let RunWork::Survey(survey) = &run.work {
            survey.show_on(tabs.bomb.board_mut(Stage::Bomb));
        }
        if run.is_finished() {
            self.finish(&run, tabs, context);
        } else {
            self.run = Some(run);
        }
    }

    fn take_recording(&mut self, result: JobResult, tabs: &mut Tabs, context: &mut Context) {
        let Some(request) = self.stepper.take_request() else { return };
        let recording = match result {
            JobResult::Ran { recordings, .. } => recordings.into_iter().next().unwrap_or_default(),
            JobResult::NotRun(obstacle) => {
                return self.show_obstacle(&request.code, obstacle, tabs.screen(), context);
            }
        };
        if let SteppedCase::Game(trial) = request.case {
            let played = Played::judge(trial, &recording);
            let screen = tabs.screen();
            let is_by_this_code = screen.code_trace().is_some_and(|trace| trace.code == request.code.id);
            if !is_by_this_code || screen.bomb.setup().write() != played.replay().write() {
                tabs.replay(&played, &recording, request.code.id, context);
            }
        }
        let screen = tabs.screen();
        if let Err(sentence) = self.stepper.show(request, recording, screen.step(), context) {
            self.say(Tone::Bad, sentence.into(), Some(screen.step()), screen, context);
        }
    }

    fn show_obstacle(&mut self, code: &Code, obstacle: Obstacle, screen: Screen, context: &mut Context) {
        match obstacle {
            Obstacle::BuildError(error) => self.conclude(code, Verdict::of_build_error(error, code), context),
            Obstacle::Gap(gap) => self.conclude(code, Verdict::of_gap(&gap, code.id.slot), context),
            Obstacle::Runtime(sentence) => self.say(Tone::Bad, sentence, None, screen, context),
        }
    }

    pub(super) fn finish(&mut self, run: &Run, tabs: &mut Tabs, context: &mut Context) {
        match &run.work {
            RunWork::Games(judging) => self.finish_games(&run.code, judging, tabs, context),
            RunWork::Mazes(judging) => self.finish_mazes(run, judging, tabs, context),
            RunWork::Game(trial, Some(recording)) => {
                self.finish_game(&run.code, *trial, recording, tabs, context)
            }
            RunWork::Survey(survey) => {
                let sentences = survey.sentences();
                if !sentences.is_empty() {
                    self.say(Tone::Bad, sentences.join("\n"), run.step, tabs.screen(), context);
                }
            }
            RunWork::Game(_, None) | RunWork::ReadingMazes => {}
        }
    }

    fn finish_game(
        &mut self,
        code: &Code,
        trial: BombTrial,
        recording: &Recording,
        tabs: &mut Tabs,
        context: &mut Context,
    ) {
        tabs.replay(&Played::judge(trial, recording), recording, code.id, context);
        let screen = tabs.screen();
        reveal_picture(screen, context);
        let has_verdict = self.verdicts.of(code.id, screen.step()).is_some();
        if !has_verdict && !recording.warnings.is_empty() && code.id == self.code_id(screen) {
            let warnings = verdict::warnings(&recording.warnings).join("\n");
            self.say(Tone::Hint, warnings, Some(screen.step()), screen, context);
        }
    }

    /// A failure puts the smallest lost game on screen. A pass brings the user's own game back, and plays it.
    fn finish_games(
        &mut self,
        code: &Code,
        judging: &Judging<Played>,
        tabs: &mut Tabs,
        context: &mut Context,
    ) {
        let mut verdict = Verdict::of(judging);
        verdict.wants_other_hints = judging.session.report().wanted_hints(&code.text).is_some();
        let has_passed = verdict.outcome == Outcome::Passed;
        if let Some((played, recording)) = judging.failure() {
            let lost = BombLink::new(played.trace.game, Mode::Replay, played.trace.bomb);
            self.way_back.leave_game(lost, tabs.screen());
            tabs.replay(played, recording, code.id, context);
            if !verdict.wants_other_hints {
                self.fix.start(code, played, context);
            }
        }
        self.conclude(code, verdict, context);
        if !has_passed {
            reveal_picture(tabs.screen(), context);
        } else if code.id == self.code_id(tabs.screen()) {
            self.go_back(tabs, context);
        }
    }

    /// A failure puts the wrong maze on screen. A pass takes it off again.
    fn finish_mazes(
        &mut self,
        run: &Run,
        judging: &Judging<Answered>,
        tabs: &mut Tabs,
        context: &mut Context,
    ) {
        let mut verdict = Verdict::of_mazes(judging);
        if run.kind != RunKind::Judge {
            verdict.subject = Subject::NextMaze;
        }
        let failure = judging.failure().map(|(answered, _)| answered);
        if let Some(answered) = failure
            && let Some((wrong, maze)) = answered.first_wrong()
        {
            let link = link::maze_answer(maze, wrong.answer.as_deref());
            if run.kind == RunKind::Judge || self.way_back.own_maze(tabs.screen()).is_some() {
                self.way_back.leave_maze(&link, tabs.screen());
            }
            tabs.show_wrong_maze(&link, answered, run.kind, context);
            if run.kind == RunKind::Judge {
                self.fix.start(&run.code, answered, context);
            }
        } else if run.kind == RunKind::Judge && self.way_back.own_maze(tabs.screen()).is_some() {
            self.go_back(tabs, context);
        } else {
            tabs.unmark_maze(context);
        }
        self.conclude(&run.code, verdict, context);
        if failure.is_some() {
            reveal_picture(tabs.screen(), context);
        }
    }

    pub(super) fn conclude(&mut self, code: &Code, verdict: Verdict, context: &mut Context) {
        context.announce(verdict.sentences.join(" "));
        context.emit(Effect::Reveal { id: "solver-verdict" });
        self.verdicts.insert(code.id, verdict);
    }

    /// Shows the user's own game or maze in place of the judge's. A game is then played.
    pub(super) fn go_back(&mut self, tabs: &mut Tabs, context: &mut Context) {
        if tabs.screen().is_maze() {
            if let Some(replaced) = self.way_back.own_maze(tabs.screen())
                && let Err(fault) = tabs.maze.enter(None, Some(replaced.own_step), context)
            {
                context.warn(fault.to_string());
            }
            return;
        }
        if let Some(own) = self.way_back.own_game(tabs.screen()) {
            tabs.restart_game(own.clone(), context);
        }
        self.play_shown_game(tabs, context);
    }

    pub(super) fn show_wrong_maze_again(&mut self, tabs: &mut Tabs, context: &mut Context) {
        let screen = tabs.screen();
        let verdict = self.verdicts.of(self.code_id(screen), screen.step());
        if let Some(wrong) = verdict.and_then(|verdict| verdict.wrong_maze.as_ref()) {
            self.way_back.leave_maze(&wrong.link, screen);
            tabs.open_maze(&wrong.link, context);
            reveal_picture(tabs.screen(), context);
        }
    }
}

/// On a phone the canvas lies above the panel, and may have been scrolled out of view.
fn reveal_picture(screen: Screen, context: &mut Context) {
    context.emit(Effect::Reveal { id: if screen.is_maze() { "maze-stages" } else { "bomb-stages" } });
}
