//! Plays changed programs until they fall behind, and builds on those that do better.
//!
//! Nearly every change is wrong, so it must fail cheaply. It first plays one small trial that its source
//! loses, and most end there. The others play twice as many trials in each round, for as long as they are
//! ahead of their source. One that wins the whole sample goes to the check. One that only does better
//! becomes a base for further changes, which is how several slips are mended.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::cases::Scores;
use super::changes::Cost;
use super::check::{Check, CheckState, Checker, Goal};
use super::offer::{changed_lines, with_one_change_undone};
use super::sample::Sample;
use super::untried::{Changed, Effect, Next, Untried};
use super::{Fix, Fixable, MAX_SOURCE_BYTES, Patience, Program, Try, TryResult};
use crate::judge::{Language, Suite};
use crate::words::counted;

const MAX_SLIPS: usize = 3;
/// Most fixes are among this many changes, so those are tried before any work goes into a second slip.
const FIRST_LOOK: usize = 250;
/// A partial fix is considered only after this many changes have brought no whole one.
const BEFORE_PARTIAL_FIX: usize = 600;
const MAX_PARTIAL_CHECKS: usize = 4;
/// For each number of slips, only the best few bases are built on.
const BASES_FOR_EACH_DEPTH: usize = 3;
/// The original gets this many tries for each one of the best other base.
const ORIGINAL_SHARE: usize = 2;
/// Before a fix of many lines is checked, each base that may give a smaller one gets this many tries.
const RIVAL_TRIES: usize = 96;
/// The original's first round ends after this many trials in which it hung.
const MAX_HANGS: usize = 3;
/// How many lost trials a change is first given, and how many lost and won ones it is compared on. Where a
/// mended solver may still lose, one trial proves less.
const TARGETS: usize = 1;
const TARGETS_IF_PARTIAL: usize = 2;
const COMPARED: usize = 8;
const COMPARED_IF_PARTIAL: usize = 20;
/// The index of the user's own source among the bases.
const ORIGINAL: usize = 0;

/// A source to which changes are made: the original, or a changed one that does better.
struct Base {
    text: Arc<str>,
    /// The number of changes that it has, and their cost together.
    depth: usize,
    cost: Cost,
    scores: Scores,
    /// These are listed when the base is first chosen.
    untried: Option<Untried>,
    tried: usize,
    was_checked: bool,
}

/// A changed program that has not yet fallen behind its base.
struct Candidate {
    changed: Changed,
    base: usize,
    scores: Scores,
    /// The trials in which it has hung once. That run got no score, so they are still to be played.
    replayed: BTreeSet<usize>,
}

impl Candidate {
    fn new(changed: Changed, base: usize) -> Self {
        Self { changed, base, scores: Scores::new(), replayed: BTreeSet::new() }
    }

    fn is_unbeaten(&self) -> bool {
        self.scores.values().all(|score| score.is_win())
    }
}

/// What the batch is for.
enum Round {
    /// The original plays these trials of the sample.
    Original(Vec<usize>),
    /// A draft for this base is built, and plays one trial with no change turned on.
    Draft(usize),
    /// Each candidate plays its trials of the sample.
    Candidates(Vec<(Candidate, Vec<usize>)>),
    /// With the candidate, if the goal is to win all.
    Check(Check, Option<Candidate>),
    Over,
}

pub struct Search<A: Fixable> {
    language: Language,
    allows_partial_fix: bool,
    /// Whether the original hung in the verdict. If not, a hang here only means that it is slow.
    did_hang: bool,
    is_slow: bool,
    sample: Sample<A::Trial>,
    checker: Checker<A>,
    bases: Vec<Base>,
    candidates: Vec<Candidate>,
    /// These have won the whole sample.
    finalists: Vec<Candidate>,
    /// The sources that have been finalists or bases.
    seen: BTreeSet<Arc<str>>,
    round: Round,
    batch: Vec<Try<A::Trial>>,
    tried: usize,
    partial_checks: usize,
    is_out_of_time: bool,
    fix: Option<Fix>,
}

impl<A: Fixable> Search<A> {
    /// Starts on a `source` that a verdict with this `seed` and `suite` has shown a `failure` of.
    pub fn new(language: Language, source: &str, failure: &A, seed: u64, suite: Suite) -> Self {
        let text: Arc<str> = source.into();
        let original = Base {
            text: text.clone(),
            depth: 0,
            cost: 0,
            scores: Scores::new(),
            untried: None,
            tried: 0,
            was_checked: true,
        };
        let mut search = Self {
            language,
            allows_partial_fix: failure.allows_partial_fix(),
            did_hang: failure.is_costly(),
            is_slow: false,
            sample: Sample::new(failure.sample()),
            checker: Checker::new(text.clone(), failure, seed, suite),
            bases: vec![original],
            candidates: Vec::new(),
            finalists: Vec::new(),
            seen: BTreeSet::from([text]),
            round: Round::Over,
            batch: Vec::new(),
            tried: 0,
            partial_checks: 0,
            is_out_of_time: false,
            fix: None,
        };
        if source.len() <= MAX_SOURCE_BYTES {
            search.plan_original();
        }
        search
    }

    /// The tries that are wanted next; none once the search is over. They may be run in any order, or at once.
    pub fn batch(&self) -> &[Try<A::Trial>] {
        &self.batch
    }

    /// Takes a result for each try of the batch, in its order.
    pub fn record(&mut self, results: Vec<TryResult<A>>) {
        self.batch.clear();
        let mut results = results.into_iter();
        match std::mem::replace(&mut self.round, Round::Over) {
            Round::Original(indexes) => return self.record_original(&indexes, attempts(results.next())),
            Round::Draft(base) => self.record_draft(base, results.next()),
            Round::Candidates(played) => {
                for (candidate, indexes) in played {
                    let result = results.next();
                    let was_skipped =
                        matches!(&result, Some(TryResult::Played(attempts)) if attempts.is_empty());
                    let is_first_play = candidate.scores.is_empty() && candidate.replayed.is_empty();
                    self.tried += usize::from(is_first_play && !was_skipped);
                    self.record_candidate(candidate, &indexes, attempts(result));
                }
            }
            Round::Check(check, candidate) => self.record_check(check, candidate, attempts(results.next())),
            Round::Over => return,
        }
        if self.batch.is_empty() && self.fix.is_none() {
            self.plan();
        }
    }

    /// No new change is tried from now on. Those that look like a fix are still played to their end.
    pub fn stop_trying(&mut self) {
        self.is_out_of_time = true;
    }

    /// The number of changes that have been tried.
    pub fn tried(&self) -> usize {
        self.tried
    }

    /// Whether a likely fix is being put to the whole judge.
    pub fn is_checking(&self) -> bool {
        matches!(self.round, Round::Check(..))
    }

    /// What the search is doing, for a line of progress.
    pub fn progress_sentence(&self) -> String {
        if self.is_checking() {
            return "Checking a likely fix…".into();
        }
        format!("Looking for a fix: {} tried…", counted(self.tried as u64, "change"))
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.fix.as_ref()
    }

    fn add_try(&mut self, program: Program, indexes: &[usize]) {
        let patience = if self.is_slow { Patience::Usual } else { self.sample.patience_for(indexes) };
        self.batch.push(Try { program, trials: self.sample.trials(indexes), patience });
    }

    fn plan_original(&mut self) {
        let original = &self.bases[ORIGINAL];
        let mut indexes = self.sample.unplayed(&original.scores);
        indexes.sort();
        let hangs = original.scores.values().filter(|score| score.is_costly).count();
        if indexes.is_empty() || hangs >= MAX_HANGS {
            let count = if self.allows_partial_fix { COMPARED_IF_PARTIAL } else { COMPARED };
            self.sample.choose_compared(&original.scores, count);
            return self.plan();
        }
        if self.did_hang {
            indexes.truncate(MAX_HANGS);
        }
        self.add_try(Program::plain(original.text.clone()), &indexes);
        self.round = Round::Original(indexes);
    }

    fn record_original(&mut self, indexes: &[usize], attempts: Vec<A>) {
        if attempts.is_empty() {
            return;
        }
        let is_first = self.bases[ORIGINAL].scores.is_empty();
        if is_first && attempts[0].is_costly() && !self.did_hang && !self.is_slow {
            self.is_slow = true;
        } else {
            self.bases[ORIGINAL].scores.extend(indexes.iter().copied().zip(attempts.iter().map(A::score)));
        }
        self.plan_original();
    }

    /// The first trials that a base loses.
    fn targets(&self, base: usize) -> Vec<usize> {
        let count = if self.allows_partial_fix { TARGETS_IF_PARTIAL } else { TARGETS };
        let lost = self.bases[base].scores.iter().filter(|(_, score)| !score.is_win());
        lost.map(|(&index, _)| index).take(count).collect()
    }

    /// Chooses the next round. The nearer a program is to being a fix, the sooner it plays.
    fn plan(&mut self) {
        let base = self.choose_base();
        let has_open_draft = base.is_some_and(|base| self.has_open_draft(base));
        // Losers are compared later, but not so late that their draft has to be built again.
        let can_wait = base.is_some()
            && (self.tried < FIRST_LOOK || has_open_draft)
            && (has_open_draft
                || self.candidates.iter().all(|candidate| candidate.changed.program.switches.is_none()));
        let are_losers_wanted = !self.is_out_of_time || self.allows_partial_fix;

        if self.candidates.iter().any(Candidate::is_unbeaten) {
            let unbeaten = self.candidates.extract_if(.., |candidate| candidate.is_unbeaten()).collect();
            self.plan_candidates(unbeaten);
        } else if let Some(rival) = self.rival_of_finalists() {
            self.plan_changes(rival);
        } else if let Some(finalist) = self.take_best_finalist() {
            self.plan_check(Check::new(finalist.changed.text.clone(), Goal::WinAll), Some(finalist));
        } else if !self.candidates.is_empty() && !can_wait && are_losers_wanted {
            let losers = std::mem::take(&mut self.candidates);
            self.plan_candidates(losers);
        } else if let Some(partial) =
            self.best_partial_fix().filter(|_| base.is_none() || self.is_partial_fix_due(has_open_draft))
        {
            self.bases[partial].was_checked = true;
            self.partial_checks += 1;
            self.plan_check(Check::new(self.bases[partial].text.clone(), Goal::WinMost), None);
        } else if let Some(base) = base {
            self.plan_changes(base);
        }
    }

    fn has_open_draft(&self, base: usize) -> bool {
        self.bases[base].untried.as_ref().is_some_and(Untried::has_open_draft)
    }

    /// The base whose turn it is. The original has the largest share of the tries, and then the bases that do best.
    fn choose_base(&self) -> Option<usize> {
        if self.is_out_of_time {
            return None;
        }
        let mut turns = Vec::new();
        for depth in 0..MAX_SLIPS {
            for (rank, index) in self.ranked_bases(depth).into_iter().take(BASES_FOR_EACH_DEPTH).enumerate() {
                let base = &self.bases[index];
                let weight = if index == ORIGINAL { 1 } else { ORIGINAL_SHARE * (2 * rank + 1) };
                if self.has_changes_left(index) {
                    let turn = FIRST_LOOK * (depth + 2 * rank) + weight * base.tried;
                    turns.push((!self.has_open_draft(index), turn, index));
                }
            }
        }
        turns.into_iter().min().map(|(.., index)| index)
    }

    /// The bases with this many changes, the best first.
    fn ranked_bases(&self, depth: usize) -> Vec<usize> {
        let mut peers: Vec<usize> =
            (0..self.bases.len()).filter(|&index| self.bases[index].depth == depth).collect();
        peers
            .sort_by_key(|&index| (self.sample.shortfall(&self.bases[index].scores), self.bases[index].cost));
        peers
    }

    fn has_changes_left(&self, base: usize) -> bool {
        !self.bases[base].untried.as_ref().is_some_and(Untried::is_empty) && !self.targets(base).is_empty()
    }

    /// A base that has hardly been tried, and might give a smaller fix than the finalists are.
    fn rival_of_finalists(&self) -> Option<usize> {
        if self.is_out_of_time {
            return None;
        }
        let fewest_lines =
            self.finalists.iter().map(|finalist| self.lines_changed_in(&finalist.changed.text)).min()?;
        let is_smaller = |&index: &usize| self.lines_changed_in(&self.bases[index].text) + 1 < fewest_lines;
        (1..MAX_SLIPS)
            .flat_map(|depth| {
                self.ranked_bases(depth).into_iter().filter(is_smaller).take(BASES_FOR_EACH_DEPTH)
            })
            .find(|&index| self.bases[index].tried < RIVAL_TRIES && self.has_changes_left(index))
    }

    fn lines_changed_in(&self, text: &str) -> usize {
        changed_lines(&self.bases[ORIGINAL].text, text).len()
    }

    fn plan_changes(&mut self, index: usize) {
        let targets = self.targets(index);
        let base = &mut self.bases[index];
        let untried = base.untried.get_or_insert_with(|| Untried::of(base.text.clone(), self.language));
        match untried.next() {
            Next::Draft(program) => {
                self.add_try(program, &targets[..1]);
                self.round = Round::Draft(index);
            }
            Next::Changes(changes) if changes.is_empty() => self.plan(),
            Next::Changes(changes) => {
                base.tried += changes.len();
                let candidate = |changed| Candidate::new(changed, index);
                self.plan_candidates(changes.into_iter().map(candidate).collect());
            }
        }
    }

    fn record_draft(&mut self, index: usize, result: Option<TryResult<A>>) {
        let target = self.targets(index)[0];
        let base = &mut self.bases[index];
        let expected = base.scores[&target];
        let Some(untried) = &mut base.untried else { return };
        // A solver with undefined behaviour may lose in another way, but it must still lose.
        let plays_alike =
            |attempt: &A| attempt.fault().is_some() && (expected.is_costly || !attempt.is_costly());
        match result {
            Some(TryResult::NotBuilt { log }) => untried.repair_draft(&log),
            Some(TryResult::Played(attempts)) if attempts.first().is_some_and(plays_alike) => {
                untried.accept_draft()
            }
            _ => untried.give_up_drafts(),
        }
    }

    fn plan_candidates(&mut self, candidates: Vec<Candidate>) {
        let mut played = Vec::new();
        for candidate in candidates {
            let indexes = if candidate.scores.is_empty() {
                self.targets(candidate.base)
            } else {
                let mut unplayed = self.sample.unplayed(&candidate.scores);
                unplayed.retain(|index| candidate.is_unbeaten() || self.sample.compared.contains(index));
                unplayed.truncate(candidate.scores.len());
                unplayed
            };
            self.add_try(candidate.changed.program.clone(), &indexes);
            played.push((candidate, indexes));
        }
        self.round = Round::Candidates(played);
    }

    fn record_candidate(&mut self, mut candidate: Candidate, indexes: &[usize], attempts: Vec<A>) {
        if attempts.is_empty() {
            return;
        }
        let is_new = candidate.scores.is_empty();
        for (&index, attempt) in indexes.iter().zip(&attempts) {
            if attempt.is_costly() && self.doubts_hang(&candidate, index) {
                candidate.replayed.insert(index);
                self.candidates.push(candidate);
                return;
            }
            if !is_new && candidate.is_unbeaten() && attempt.fault().is_some() {
                self.sample.note_catch(index);
            }
            candidate.scores.insert(index, attempt.score());
        }
        let effect = self.effect_of(&candidate);
        if is_new && let Some(untried) = &mut self.bases[candidate.base].untried {
            untried.note_effect(candidate.changed.line, effect);
        }
        let unplayed = self.sample.unplayed(&candidate.scores);
        if candidate.is_unbeaten() && unplayed.is_empty() {
            self.add_finalist(candidate);
        } else if candidate.is_unbeaten() {
            self.candidates.push(candidate);
        } else if effect != Effect::Better
            || candidate.scores.values().any(|score| score.is_costly) && !self.did_hang
        {
            // It has fallen behind.
        } else if unplayed.iter().any(|index| self.sample.compared.contains(index)) {
            self.candidates.push(candidate);
        } else if self.seen.insert(candidate.changed.text.clone()) {
            self.add_base(candidate);
        }
    }

    /// A busy machine can hold up a right program past the short time that it gets. So a hang counts only the
    /// second time, unless the candidate has already lost, or its base hangs in that trial too.
    fn doubts_hang(&self, candidate: &Candidate, index: usize) -> bool {
        let base_hangs = self.bases[candidate.base].scores.get(&index).is_some_and(|score| score.is_costly);
        candidate.is_unbeaten() && !base_hangs && !candidate.replayed.contains(&index)
    }

    /// How a candidate has done beside its base, in the trials that both have played.
    fn effect_of(&self, candidate: &Candidate) -> Effect {
        let mut gain = 0;
        let mut differs = false;
        for (index, score) in &candidate.scores {
            if let Some(before) = self.bases[candidate.base].scores.get(index) {
                gain += i64::from(before.shortfall) - i64::from(score.shortfall);
                differs |= before.behaviour != score.behaviour;
            }
        }
        if gain > 0 {
            Effect::Better
        } else if differs {
            Effect::Different
        } else {
            Effect::None
        }
    }

    /// Of the bases that play alike, only the first is kept.
    fn add_base(&mut self, candidate: Candidate) {
        let plays_alike = |base: &Base| {
            self.sample.compared.iter().all(|index| base.scores.get(index) == candidate.scores.get(index))
        };
        if self.bases[ORIGINAL + 1..].iter().any(plays_alike) {
            return;
        }
        let parent = &self.bases[candidate.base];
        self.bases.push(Base {
            text: candidate.changed.text,
            depth: parent.depth + 1,
            cost: parent.cost + candidate.changed.cost,
            scores: candidate.scores,
            untried: None,
            tried: 0,
            was_checked: false,
        });
    }

    /// A later change may have made an earlier one needless, so the finalist is also tried without each.
    fn add_finalist(&mut self, finalist: Candidate) {
        if !self.seen.insert(finalist.changed.text.clone()) {
            return;
        }
        if finalist.base != ORIGINAL {
            for text in with_one_change_undone(&self.bases[ORIGINAL].text, &finalist.changed.text) {
                let text: Arc<str> = text.into();
                if !self.seen.contains(&text) {
                    let changed = Changed { program: Program::plain(text.clone()), text, ..finalist.changed };
                    self.candidates.push(Candidate::new(changed, ORIGINAL));
                }
            }
        }
        self.finalists.push(finalist);
    }

    /// The one that changes the fewest lines, and of those the most natural.
    fn take_best_finalist(&mut self) -> Option<Candidate> {
        let size = |finalist: &Candidate| {
            let base = &self.bases[finalist.base];
            (self.lines_changed_in(&finalist.changed.text), base.cost + finalist.changed.cost)
        };
        let best = (0..self.finalists.len()).min_by_key(|&index| size(&self.finalists[index]))?;
        Some(self.finalists.remove(best))
    }

    fn is_partial_fix_due(&self, has_open_draft: bool) -> bool {
        let original = &self.bases[ORIGINAL];
        !has_open_draft
            && (original.tried >= BEFORE_PARTIAL_FIX
                || original.untried.as_ref().is_some_and(Untried::is_empty))
    }

    /// The best base that, in the sample, loses nothing that the original wins and wins most of what it loses.
    fn best_partial_fix(&self) -> Option<usize> {
        if !self.allows_partial_fix || self.partial_checks == MAX_PARTIAL_CHECKS {
            return None;
        }
        let original = &self.bases[ORIGINAL].scores;
        let qualifies = |base: &Base| {
            let is_won_before = |index: &usize| original.get(index).is_some_and(|score| score.is_win());
            let loses_a_won_trial =
                base.scores.iter().any(|(index, score)| !score.is_win() && is_won_before(index));
            !base.was_checked
                && !loses_a_won_trial
                && 2 * self.sample.shortfall(&base.scores) < self.sample.shortfall(original)
        };
        let rank = |base: &Base| (base.depth, self.sample.shortfall(&base.scores), base.cost);
        (0..self.bases.len())
            .filter(|&index| qualifies(&self.bases[index]))
            .min_by_key(|&index| rank(&self.bases[index]))
    }

    fn plan_check(&mut self, check: Check, finalist: Option<Candidate>) {
        self.batch.push(self.checker.next_try(&check));
        self.round = Round::Check(check, finalist);
    }

    fn record_check(&mut self, mut check: Check, finalist: Option<Candidate>, attempts: Vec<A>) {
        match self.checker.record(&mut check, attempts) {
            CheckState::Running => self.plan_check(check, finalist),
            CheckState::Passed(proof) => {
                let original = self.bases[ORIGINAL].text.to_string();
                self.fix = Some(Fix { original, text: check.text.to_string(), proof, case: A::CASE });
            }
            CheckState::Lost(attempt) => {
                let Some(mut finalist) = finalist else { return };
                // The trial that caught this finalist may catch the others, and shows what is still wrong with it.
                self.checker.mark_used(&attempt.own_trial());
                finalist.scores.insert(self.sample.add(attempt.own_trial()), attempt.score());
                self.add_base(finalist);
                for other in self.finalists.drain(..) {
                    self.seen.remove(&other.changed.text);
                    self.candidates.push(other);
                }
            }
            CheckState::Failed => {}
        }
    }
}

/// There are none if the program could not be built.
fn attempts<A>(result: Option<TryResult<A>>) -> Vec<A> {
    match result {
        Some(TryResult::Played(attempts)) => attempts,
        _ => Vec::new(),
    }
}
