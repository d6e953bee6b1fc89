//! Plays a session with real processes: several at once, and a doubtful result again alone.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc;
use std::thread;

use indicatif::ProgressBar;

use super::args::{Common, FileNames};
use super::output::{self, SolverFacts};
use super::process::{Process, StdoutKind};
use super::program::{RunFolder, SolverProgram};
use super::supervisor::Supervisor;
use crate::cli::failure::tell;
use crate::cli::{Failure, cores, progress};
use crate::judge::{Attempt, Conditions, FailureCause, Session};

/// How one puzzle's trials are put to a solver.
pub trait TrialRunner: Sync {
    type Attempt: Attempt<Trial: Sync> + PartialEq + Send + Sync;

    fn common(&self) -> &Common;
    fn files(&self) -> &FileNames;
    fn stdout(&self) -> StdoutKind;
    /// Plays `trial` with the solver that `start` starts in `folder`.
    fn play<'a>(
        &self,
        trial: &TrialOf<Self>,
        folder: Option<&RunFolder>,
        start: impl FnOnce() -> Result<Process<'a>, Failure>,
    ) -> Result<SolverRun<Self::Attempt>, Failure>;
}

type TrialOf<E> = <<E as TrialRunner>::Attempt as Attempt>::Trial;

pub struct SolverRun<A> {
    pub attempt: A,
    pub stderr: String,
    /// Sentences on how the solver may have to be started.
    pub advice: Vec<String>,
}

/// Builds the solver if it needs that, and plays `session` to its end.
pub fn drive<E: TrialRunner>(session: &mut Session<E::Attempt>, runner: &E) -> Result<SolverFacts, Failure> {
    let (supervisor, args) = (Supervisor::new()?, runner.common());
    let outcome = supervisor.watch(|| -> Result<_, Failure> {
        let bar = progress::bar(session.progress().total as u64, E::Attempt::CASE).with_message("building");
        bar.tick();
        let program = match SolverProgram::prepare(&args.command, runner.files(), &supervisor)? {
            Ok(program) => program,
            Err(error) => return Ok(Err(error)),
        };
        let jobs = args.jobs.map_or_else(cores, NonZeroUsize::get);
        let driver = Driver { session, runner, program, supervisor: &supervisor, bar, jobs };
        driver.play().map(Ok)
    })??;
    outcome.map_err(|error| output::compile_error(&error, args))
}

struct Driver<'a, E: TrialRunner> {
    session: &'a mut Session<E::Attempt>,
    runner: &'a E,
    program: SolverProgram<'a>,
    supervisor: &'a Supervisor,
    bar: ProgressBar,
    jobs: usize,
}

impl<E: TrialRunner> Driver<'_, E> {
    fn play(mut self) -> Result<SolverFacts, Failure> {
        let mut kept = Vec::new();
        while let batch @ [_, ..] = &self.session.next_batch()[..] {
            let progress = self.session.progress();
            self.bar.set_position(progress.done as u64);
            self.bar.set_message(progress.stage.to_owned());
            let conditions =
                if self.jobs.min(batch.len()) > 1 { Conditions::Parallel } else { Conditions::Alone };
            for (trial, mut run) in batch.iter().zip(self.run_batch(batch)?) {
                let mut is_kept = self.session.would_keep(&run.attempt);
                let mut batch_stands = self.session.record_run(run.attempt.clone(), conditions);
                while self.session.wants_replay() {
                    run = self.run_again(trial, &run.attempt)?;
                    is_kept = self.session.would_keep(&run.attempt);
                    batch_stands = self.session.record(run.attempt.clone());
                }
                if is_kept {
                    if kept.is_empty() {
                        self.announce(trial, &run);
                    }
                    kept.push(run);
                }
                if !batch_stands {
                    break;
                }
            }
        }
        let report = self.session.report();
        let is_shown = |run: &SolverRun<E::Attempt>| {
            report.cause().and_then(|it| run.attempt.example_of(it)) == report.failure
        };
        let (stderr, advice) =
            kept.into_iter().rfind(is_shown).map(|run| (run.stderr, run.advice)).unwrap_or_default();
        let (source, note) = self.program.compiled.map(|it| (it.source.text, it.note)).unwrap_or_default();
        Ok(SolverFacts { stderr, advice, source, notes: note.into_iter().map(String::from).collect() })
    }

    /// Plays `trial` alone. If that goes better than the `first` time, fewer run at once from now on.
    fn run_again(
        &mut self,
        trial: &TrialOf<E>,
        first: &E::Attempt,
    ) -> Result<SolverRun<E::Attempt>, Failure> {
        let again = self.run_one(trial, &|| false);
        self.supervisor.after_runs()?;
        let again = again?;
        let is_slow = |attempt: &E::Attempt| attempt.slowest_jump().is_some_and(|jump| jump.is_over_limit());
        if is_slow(first) && !is_slow(&again.attempt) {
            self.jobs = self.jobs.min(cores());
        }
        if again.attempt.losses() != first.losses() {
            let was_crowded = first.losses().contains(&FailureCause::NoAnswer) && self.jobs > cores();
            self.jobs = if was_crowded { cores() } else { 1 };
        }
        Ok(again)
    }

    /// The runs of the first few trials, in order: as many as are of use before the session hears of them.
    fn run_batch(&self, batch: &[TrialOf<E>]) -> Result<Vec<SolverRun<E::Attempt>>, Failure> {
        let (next, needed, is_closed) =
            (AtomicUsize::new(0), AtomicUsize::new(batch.len()), AtomicBool::new(false));
        let run_next = || {
            let index = (!is_closed.load(SeqCst)).then(|| next.fetch_add(1, SeqCst))?;
            let is_abandoned = || index >= needed.load(SeqCst);
            let run = (!is_abandoned()).then(|| self.run_one(&batch[index], &is_abandoned))?;
            match &run {
                Ok(run) if !self.session.ends_batch(&run.attempt) => {
                    is_closed.fetch_or(self.session.is_doubtful(&run.attempt, Conditions::Parallel), SeqCst);
                }
                _ => drop(needed.fetch_min(index + 1, SeqCst)),
            }
            Some((index, run))
        };
        let mut runs = Vec::new();
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, self.jobs.min(batch.len())) {
                scope.spawn(move || std::iter::from_fn(run_next).try_for_each(|run| sender.send(run).ok()));
            }
            for (index, run) in receiver {
                let done = self.bar.position() + E::Attempt::cases(&batch[index]) as u64;
                self.bar.set_position(done.min(self.session.progress().total as u64));
                runs.push((index, run));
            }
        });
        self.supervisor.after_runs()?;
        runs.sort_by_key(|&(index, _)| index);
        runs.into_iter().take(needed.into_inner()).map(|(_, run)| run).collect()
    }

    fn run_one(
        &self,
        trial: &TrialOf<E>,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<SolverRun<E::Attempt>, Failure> {
        let (command, folder) = self.program.command()?;
        let start = || Process::start(command, self.runner.stdout(), self.supervisor, is_abandoned);
        let run = self.runner.play(trial, folder.as_ref(), start)?;
        Ok(SolverRun { stderr: self.program.tidy(run.stderr, folder.as_ref()), ..run })
    }

    /// Tells of the first failure, if someone is watching and the verdict is still to come.
    fn announce(&self, trial: &TrialOf<E>, run: &SolverRun<E::Attempt>) {
        let is_awaited = io::stderr().is_terminal() && !self.session.next_batch().is_empty();
        if let Some(cause) = run.attempt.fault().filter(|_| is_awaited) {
            let sentences = [run.attempt.sentences(), run.advice.clone()].concat();
            let lines = output::indented(&sentences);
            self.bar.suspend(|| tell(format!("The first failure: {}, in {trial}.\n{lines}", cause.name())));
        }
    }
}
