//! `--fix`: runs the changed programs that a search asks for, and prints the fix that it finds.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::output::{BOLD, GREEN, Judgement, RED};
use super::program::SolverProgram;
use super::puzzle::{Puzzle, RunOptions, Start, TrialOf};
use crate::cli::{Failure, cores, progress};
use crate::judge::Attempt;
use crate::judge::fix::{Fix, Patience, Proof, SWITCHES_VARIABLE, Search, Try, TryResult, no_fix_sentence};

/// A small trial gets this many times as long as such trials have lately taken, within these bounds.
const SHORT_PATIENCE_FACTOR: u32 = 8;
const LEAST_PATIENCE: Duration = Duration::from_millis(150);
const MOST_SHORT_PATIENCE: Duration = Duration::from_secs(3);
/// "Lately" is about this many runs.
const AVERAGED_RUNS: u32 = 8;
const NEEDS_SOURCE: &str =
    "No fix was looked for, since the solver was run as a command. --fix needs its source file.";

/// Looks for a fix to `program`, which has shown this `failure`, and adds the result to its `judgement`.
pub fn add_to<P: Puzzle>(
    judgement: &mut Judgement,
    puzzle: &P,
    program: &SolverProgram,
    failure: &P::Attempt,
) -> Result<(), Failure> {
    let Some(source) = program.source() else {
        add_sentence(judgement, NEEDS_SOURCE);
        return Ok(());
    };
    let args = puzzle.common();
    let mut search = Search::new(source.language, &source.text, failure, args.seed, args.suite());
    let mut player = Player {
        puzzle,
        original: program,
        builds: BTreeMap::new(),
        usual_time: Mutex::new(MOST_SHORT_PATIENCE / SHORT_PATIENCE_FACTOR),
    };
    let deadline = Instant::now() + args.fix_time;
    let bar = progress::bar(args.fix_time.as_secs(), "second");
    while !search.batch().is_empty() {
        bar.set_position(bar.elapsed().min(args.fix_time).as_secs());
        bar.set_message(search.progress_sentence());
        let results = player.play_batch(search.batch(), (!search.is_checking()).then_some(deadline))?;
        if Instant::now() >= deadline {
            search.stop_trying();
        }
        search.record(results);
    }
    match search.fix() {
        Some(fix) => add_fix(judgement, fix, &args.command[0]),
        None => add_sentence(judgement, &no_fix_sentence(&source.text, search.tried())),
    }
    judgement.json["changes_tried"] = json!(search.tried());
    Ok(())
}

fn add_sentence(judgement: &mut Judgement, sentence: &str) {
    judgement.text += &format!("\n{BOLD}{sentence}{BOLD:#}\n");
    if let Value::Array(notes) = &mut judgement.json["notes"] {
        notes.push(json!(sentence));
    }
}

fn add_fix(judgement: &mut Judgement, fix: &Fix, file: &str) {
    let diff = fix.diff(file);
    add_sentence(judgement, &fix.sentence());
    judgement.text += "\n";
    for line in diff.lines() {
        let style = match line.chars().next() {
            Some('-') => RED,
            Some('+') => GREEN,
            _ => anstyle::Style::new(),
        };
        // The tabs stay, so that `patch` can apply what is printed.
        let line = line.replace(|character: char| character.is_control() && character != '\t', "\u{fffd}");
        judgement.text += &format!("{style}{line}{style:#}\n");
    }
    let partial = match fix.proof {
        Proof::WinsAll { .. } => Value::Null,
        Proof::WinsMost { lost_before, lost_after, .. } => {
            json!({ "lost_before": lost_before, "lost_after": lost_after })
        }
    };
    judgement.json["fix"] = json!({ "lines": fix.lines(), "diff": diff, "partial": partial });
}

/// A changed source, built by the first thread that needs it; or what the compiler said.
type Build = OnceLock<Result<SolverProgram, String>>;

struct Player<'a, P: Puzzle> {
    puzzle: &'a P,
    original: &'a SolverProgram,
    /// By source. Those of the last batch are kept, and the last draft.
    builds: BTreeMap<Arc<str>, Build>,
    /// How long a small trial has lately taken.
    usual_time: Mutex<Duration>,
}

impl<P: Puzzle> Player<'_, P> {
    /// Plays the trials of all tries, several at once. After the `deadline`, no new program is built.
    fn play_batch(
        &mut self,
        batch: &[Try<TrialOf<P>>],
        deadline: Option<Instant>,
    ) -> Result<Vec<TryResult<P::Attempt>>, Failure> {
        self.keep_builds_for(batch);
        let mut runs = Vec::new();
        for (index, one) in batch.iter().enumerate() {
            runs.extend(one.trials.iter().map(|trial| (index, trial)));
        }
        let attempts: Vec<OnceLock<P::Attempt>> = runs.iter().map(|_| OnceLock::new()).collect();
        let has_hung: Vec<AtomicBool> = batch.iter().map(|_| AtomicBool::new(false)).collect();
        let next_run = AtomicUsize::new(0);
        let work = || -> Result<(), Failure> {
            loop {
                let number = next_run.fetch_add(1, SeqCst);
                let Some(&(index, trial)) = runs.get(number) else { return Ok(()) };
                if has_hung[index].load(SeqCst) || self.original.supervisor().is_interrupted() {
                    continue;
                }
                if let Some(program) = self.build(&batch[index].program.text, deadline)? {
                    let attempt = self.play(program, &batch[index], trial)?;
                    has_hung[index].fetch_or(attempt.is_costly(), SeqCst);
                    attempts[number].get_or_init(|| attempt);
                }
            }
        };
        let jobs = self.puzzle.common().jobs.map_or_else(cores, usize::from);
        let outcome = thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs.min(runs.len())).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| worker.join().expect("a worker does not panic"))
        });
        self.original.supervisor().after_runs()?;
        outcome?;

        let mut attempts = attempts.into_iter().map(OnceLock::into_inner);
        let result = |one: &Try<TrialOf<P>>| {
            let own: Vec<_> = attempts.by_ref().take(one.trials.len()).collect();
            match self.builds[&one.program.text].get() {
                Some(Err(log)) => TryResult::NotBuilt { log: log.clone() },
                _ => TryResult::Played(own.into_iter().map_while(|attempt| attempt).collect()),
            }
        };
        Ok(batch.iter().map(result).collect())
    }

    fn keep_builds_for(&mut self, batch: &[Try<TrialOf<P>>]) {
        let has_draft = batch.iter().any(|one| one.program.switches.is_some());
        self.builds.retain(|text, _| {
            (!has_draft && text.contains(SWITCHES_VARIABLE))
                || batch.iter().any(|one| one.program.text == *text)
        });
        for one in batch {
            self.builds.entry(one.program.text.clone()).or_default();
        }
    }

    /// None if it does not compile, or if it is too late to build it.
    fn build(&self, text: &str, deadline: Option<Instant>) -> Result<Option<&SolverProgram>, Failure> {
        let build = &self.builds[text];
        if build.get().is_none() && deadline.is_some_and(|deadline| Instant::now() > deadline) {
            return Ok(None);
        }
        let mut failure = None;
        let built = build.get_or_init(|| {
            self.original.altered(text).unwrap_or_else(|error| {
                failure = Some(error);
                Err(String::new())
            })
        });
        failure.map_or(Ok(built.as_ref().ok()), Err)
    }

    fn play(
        &self,
        program: &SolverProgram,
        one: &Try<TrialOf<P>>,
        trial: &TrialOf<P>,
    ) -> Result<P::Attempt, Failure> {
        let usual_time = || self.usual_time.lock().unwrap_or_else(PoisonError::into_inner);
        let is_short = one.patience == Patience::Short;
        let short_time = (*usual_time() * SHORT_PATIENCE_FACTOR).clamp(LEAST_PATIENCE, MOST_SHORT_PATIENCE);
        let env = Vec::from_iter(
            one.program.switches.clone().map(|switches| (SWITCHES_VARIABLE.to_owned(), switches)),
        );
        let options =
            RunOptions { timeout: is_short.then_some(short_time), env: &env, ..RunOptions::new(Start::Warm) };
        let started = Instant::now();
        let attempt = self.puzzle.play(program, trial, &options)?.attempt;
        if is_short && !attempt.is_costly() {
            let mut usual_time = usual_time();
            *usual_time = (*usual_time * (AVERAGED_RUNS - 1) + started.elapsed()) / AVERAGED_RUNS;
        }
        Ok(attempt)
    }
}
