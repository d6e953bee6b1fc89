//! Plays a session with real processes: several at once, and alone when the session asks for a replay.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

use indicatif::ProgressBar;

use super::output::{self, SolverFacts};
use super::program::SolverProgram;
use super::puzzle::{Puzzle, RunOptions, SolverRun, Start, TrialOf};
use crate::cli::failure::tell;
use crate::cli::{Failure, cores};
use crate::judge::{Attempt, Conditions, FailureCause, Session};

/// Whether someone who watches is told of the first failure before the verdict.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstFailure {
    Announced,
    Unannounced,
}

/// Plays `session` to its end, and shows its progress on `bar`.
pub fn drive<P: Puzzle>(
    session: &mut Session<P::Attempt>,
    puzzle: &P,
    program: &SolverProgram,
    bar: &ProgressBar,
    first_failure: FirstFailure,
) -> Result<SolverFacts, Failure> {
    let jobs = puzzle.common().jobs.map_or_else(cores, NonZeroUsize::get);
    let mut driver = Driver { session, puzzle, program, bar, first_failure, jobs, kept: Vec::new() };
    // The first trial gets a fresh process, so that a solver that cannot start in one never passes.
    let mut start = Start::Fresh;
    loop {
        let batch = driver.session.next_batch();
        if batch.is_empty() {
            return Ok(driver.into_facts());
        }
        driver.play_batch(&batch, start)?;
        start = Start::Warm;
    }
}

struct Driver<'a, P: Puzzle> {
    session: &'a mut Session<P::Attempt>,
    puzzle: &'a P,
    program: &'a SolverProgram,
    bar: &'a ProgressBar,
    first_failure: FirstFailure,
    /// How many solvers run at once.
    jobs: usize,
    /// The runs of the failures that the report may show.
    kept: Vec<SolverRun<P::Attempt>>,
}

/// What the threads that play one batch share.
struct BatchQueue {
    /// The index of the next trial to be started.
    next: AtomicUsize,
    /// The trials from this index on are of no use, and are abandoned if they have begun.
    needed: AtomicUsize,
    /// True once a trial must be played again. No more are started until that has happened.
    is_closed: AtomicBool,
}

type IndexedRun<P> = (usize, Result<SolverRun<<P as Puzzle>::Attempt>, Failure>);

impl<P: Puzzle> Driver<'_, P> {
    fn play_batch(&mut self, batch: &[TrialOf<P>], start: Start) -> Result<(), Failure> {
        let progress = self.session.progress();
        self.bar.set_position(progress.done as u64);
        self.bar.set_message(progress.stage.to_owned());
        let threads = self.jobs.min(batch.len());
        for (trial, run) in batch.iter().zip(self.run_batch(batch, start, threads)?) {
            let conditions = match run.start {
                Start::Warm => Conditions::Warm,
                Start::Fresh if threads > 1 => Conditions::Parallel,
                Start::Fresh => Conditions::Alone,
            };
            if !self.record(trial, run, conditions)? {
                break;
            }
        }
        Ok(())
    }

    /// Tells the session of `run`, and of each replay that it asks for. Says whether the batch still stands.
    fn record(
        &mut self,
        trial: &TrialOf<P>,
        run: SolverRun<P::Attempt>,
        conditions: Conditions,
    ) -> Result<bool, Failure> {
        let is_kept = self.session.would_keep(&run.attempt);
        let batch_stands = self.session.record_run(run.attempt.clone(), conditions);
        if self.session.wants_replay() {
            let again = self.puzzle.play(self.program, trial, &RunOptions::new(Start::Fresh));
            self.program.supervisor().after_runs()?;
            let again = again?;
            self.adapt(&run, &again.attempt);
            return self.record(trial, again, Conditions::Alone);
        }
        if is_kept {
            if self.kept.is_empty() {
                self.announce(trial, &run);
            }
            self.kept.push(run);
        }
        Ok(batch_stands)
    }

    /// If a trial went otherwise when it was played `again`, the later ones are played more carefully.
    fn adapt(&mut self, first: &SolverRun<P::Attempt>, again: &P::Attempt) {
        let is_slow = |attempt: &P::Attempt| attempt.slowest_jump().is_some_and(|jump| jump.is_over_limit());
        if is_slow(&first.attempt) && !is_slow(again) {
            self.jobs = self.jobs.min(cores());
        }
        let losses = first.attempt.losses();
        if losses == again.losses() {
            return;
        }
        if losses.contains(&FailureCause::NoAnswer) && self.jobs > cores() {
            self.jobs = cores();
        } else if first.start == Start::Warm {
            self.program.give_up_warm_hosts();
        } else {
            self.jobs = 1;
        }
    }

    /// The runs of the first few trials, in order: as many as are of use before the session hears of them.
    fn run_batch(
        &self,
        batch: &[TrialOf<P>],
        start: Start,
        threads: usize,
    ) -> Result<Vec<SolverRun<P::Attempt>>, Failure> {
        let queue = BatchQueue { next: 0.into(), needed: batch.len().into(), is_closed: false.into() };
        let mut runs = Vec::new();
        thread::scope(|scope| {
            let workers: Vec<_> =
                (0..threads).map(|_| scope.spawn(|| self.work_on(batch, start, &queue))).collect();
            for worker in workers {
                runs.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
        });
        self.program.supervisor().after_runs()?;
        runs.sort_by_key(|&(index, _)| index);
        runs.truncate(queue.needed.into_inner());
        runs.into_iter().map(|(_, run)| run).collect()
    }

    /// One thread's share of a batch.
    fn work_on(&self, batch: &[TrialOf<P>], start: Start, queue: &BatchQueue) -> Vec<IndexedRun<P>> {
        let mut runs = Vec::new();
        while !queue.is_closed.load(SeqCst) {
            let index = queue.next.fetch_add(1, SeqCst);
            let is_abandoned = || index >= queue.needed.load(SeqCst);
            if is_abandoned() {
                break;
            }
            let options = RunOptions { is_abandoned: &is_abandoned, ..RunOptions::new(start) };
            let run = self.puzzle.play(self.program, &batch[index], &options);
            let attempt = run.as_ref().map(|run| &run.attempt);
            if attempt.is_err() || attempt.is_ok_and(|attempt| self.session.ends_batch(attempt)) {
                queue.needed.fetch_min(index + 1, SeqCst);
            } else if attempt.is_ok_and(|attempt| self.session.is_doubtful(attempt, Conditions::Parallel)) {
                queue.is_closed.store(true, SeqCst);
            }
            let done = self.bar.position() + P::Attempt::cases(&batch[index]) as u64;
            self.bar.set_position(done.min(self.session.progress().total as u64));
            runs.push((index, run));
        }
        runs
    }

    /// Tells of the first failure, if someone is watching and the verdict is still to come.
    fn announce(&self, trial: &TrialOf<P>, run: &SolverRun<P::Attempt>) {
        let is_watched = self.first_failure == FirstFailure::Announced && io::stderr().is_terminal();
        if is_watched
            && !self.session.next_batch().is_empty()
            && let Some(cause) = run.attempt.fault()
        {
            let lines = output::indented(&[run.attempt.sentences(), run.advice.clone()].concat());
            self.bar.suspend(|| tell(format!("The first failure: {}, in {trial}.\n{lines}", cause.name())));
        }
    }

    fn into_facts(self) -> SolverFacts {
        let report = self.session.report();
        let mut facts = SolverFacts::default();
        let is_shown = |run: &SolverRun<P::Attempt>| {
            report.cause().and_then(|cause| run.attempt.example_of(cause)) == report.failure
        };
        if let Some(run) = self.kept.into_iter().rfind(is_shown) {
            facts.stderr = run.stderr;
            facts.advice = run.advice;
        }
        let source = self.program.source().map_or("", |source| &source.text);
        facts.notes.extend(self.program.build_note().map(String::from));
        facts.notes.extend(self.puzzle.suggestion(report, &format!("{source}{}", facts.stderr)));
        facts
    }
}
