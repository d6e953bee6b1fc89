//! The changes to one source that are still to be tried, and the order in which they are.
//!
//! The order starts from each change's cost, and learns from the tries. If several changes to a line have
//! made no difference to a lost trial, the line probably does not run in it, and its other changes wait.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Program;
use super::changes::{self, Change, Cost};
use super::code::Code;
use super::draft::{Draft, Sites};
use crate::judge::Language;

/// The changes that are handed out at a time.
const BATCH: usize = 32;
/// Where each needs a compile of its own.
const COMPILED_BATCH: usize = 4;
/// Larger drafts outgrow the limits on one function in Java and in WebAssembly.
const MAX_DRAFT_CHANGES: usize = 700;
const MAX_DRAFT_BYTES: usize = 40_000;
/// A draft is built at most this often, with fewer changes each time.
const MAX_BUILDS: usize = 8;
/// What is added to the cost of a change that needs its own compile, while others can share one.
const OWN_COMPILE: Cost = 25;
/// What is added for each change to the same line that had no effect, until one has.
const NO_EFFECT: Cost = 4;
const MAX_NO_EFFECT: Cost = 36;
/// What is added unless a change to the same line has done better than the source.
const NO_GAIN: Cost = 8;

/// What the changes to one line have done to the lost trial, at best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    None,
    Different,
    Better,
}

/// One change, ready to be run.
pub struct Changed {
    pub text: Arc<str>,
    /// The text itself, or a draft that behaves as it does.
    pub program: Program,
    pub line: usize,
    pub cost: Cost,
}

pub enum Next {
    /// A draft with no change turned on. [`Untried`] waits to hear whether it can be built and run.
    Draft(Program),
    Changes(Vec<Changed>),
}

struct OpenDraft {
    draft: Draft,
    /// The numbers of its changes that are yet to be tried.
    numbers: Vec<usize>,
    builds: usize,
    is_built: bool,
}

pub struct Untried {
    text: Arc<str>,
    changes: Vec<Change>,
    /// The numbers of the changes that are neither tried nor in the draft.
    waiting: Vec<usize>,
    /// For each line, the best effect so far, and the number of tries.
    effects: BTreeMap<usize, (Effect, Cost)>,
    sites: Option<Sites>,
    /// For each change that can be in a draft, the bytes that it adds.
    draft_sizes: BTreeMap<usize, usize>,
    draft: Option<OpenDraft>,
}

impl Untried {
    pub fn of(text: Arc<str>, language: Language) -> Self {
        let code = Code::read(&text, language);
        let changes = changes::all(&code);
        let sites = Sites::find(&code, text.clone());
        let size_of = |(number, change)| Some((number, sites.as_ref()?.size_of(change)?));
        Self {
            waiting: (0..changes.len()).collect(),
            effects: BTreeMap::new(),
            draft_sizes: changes.iter().enumerate().filter_map(size_of).collect(),
            draft: None,
            sites,
            changes,
            text,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && !self.has_open_draft()
    }

    /// Whether changes are left in a draft. They come first, since its compile is paid for.
    pub fn has_open_draft(&self) -> bool {
        self.draft.as_ref().is_some_and(|open| !open.numbers.is_empty())
    }

    pub fn note_effect(&mut self, line: usize, effect: Effect) {
        let (best, tries) = self.effects.entry(line).or_insert((effect, 0));
        *best = effect.max(*best);
        *tries += 1;
    }

    /// The lower it is, the sooner the change is tried.
    fn rank(&self, number: usize) -> (Cost, usize) {
        let change = &self.changes[number];
        let by_effect = match self.effects.get(&change.line) {
            Some((Effect::Better, _)) => 0,
            Some((Effect::None, tries)) => NO_GAIN + (NO_EFFECT * tries).min(MAX_NO_EFFECT),
            Some((Effect::Different, _)) | None => NO_GAIN,
        };
        let by_compile = if self.draft_sizes.contains_key(&number) { 0 } else { OWN_COMPILE };
        (change.cost + by_effect + by_compile, number)
    }

    fn in_order(&self, mut numbers: Vec<usize>) -> Vec<usize> {
        numbers.sort_by_cached_key(|&number| self.rank(number));
        numbers
    }

    pub fn next(&mut self) -> Next {
        if !self.has_open_draft() {
            let waiting = std::mem::take(&mut self.waiting);
            self.waiting = self.in_order(waiting);
            let numbers = self.take_for_draft();
            self.open_draft(numbers, 0);
        }
        let Some(mut open) = self.draft.take() else {
            let most = if self.sites.is_some() { COMPILED_BATCH } else { BATCH };
            let count = self
                .waiting
                .iter()
                .take(most)
                .take_while(|number| !self.draft_sizes.contains_key(number))
                .count();
            let numbers: Vec<usize> = self.waiting.drain(..count).collect();
            return Next::Changes(numbers.into_iter().map(|number| self.changed(number, None)).collect());
        };
        let next = if open.is_built {
            open.numbers = self.in_order(open.numbers);
            let numbers = open.numbers.drain(..BATCH.min(open.numbers.len()));
            Next::Changes(numbers.map(|number| self.changed(number, Some(&open.draft))).collect())
        } else {
            Next::Draft(open.draft.program(None))
        };
        self.draft = Some(open);
        next
    }

    fn changed(&self, number: usize, draft: Option<&Draft>) -> Changed {
        let change = &self.changes[number];
        let text: Arc<str> = change.apply(&self.text).into();
        let program = draft.map_or_else(|| Program::plain(text.clone()), |draft| draft.program(Some(number)));
        Changed { text, program, line: change.line, cost: change.cost }
    }

    /// The first changes that fit into a draft; none if the very first needs a compile of its own.
    fn take_for_draft(&mut self) -> Vec<usize> {
        let mut taken = Vec::new();
        let mut bytes = 0;
        if self.waiting.first().is_some_and(|first| self.draft_sizes.contains_key(first)) {
            self.waiting.retain(|number| {
                let has_room = taken.len() < MAX_DRAFT_CHANGES && bytes < MAX_DRAFT_BYTES;
                let Some(size) = self.draft_sizes.get(number).filter(|_| has_room) else { return true };
                bytes += size;
                taken.push(*number);
                false
            });
        }
        taken
    }

    fn open_draft(&mut self, numbers: Vec<usize>, builds: usize) {
        let changes: Vec<_> = numbers.iter().map(|&number| (number, &self.changes[number])).collect();
        let draft =
            self.sites.as_ref().filter(|_| !numbers.is_empty()).and_then(|sites| sites.draft(&changes));
        self.draft = draft.map(|draft| OpenDraft { draft, numbers, builds, is_built: false });
    }

    /// The draft was built, and with no change turned on it plays as the source does.
    pub fn accept_draft(&mut self) {
        if let Some(open) = &mut self.draft {
            open.is_built = true;
        }
    }

    /// Drafts are of no use for this source, so each change gets its own compile.
    pub fn give_up_drafts(&mut self) {
        self.waiting.extend(self.draft.take().into_iter().flat_map(|open| open.numbers));
        self.draft_sizes.clear();
    }

    /// Writes the draft anew, without the changes that the compiler's `log` points at.
    pub fn repair_draft(&mut self, log: &str) {
        let Some(open) = &self.draft else { return };
        let mut blame = open.draft.blame(log);
        if blame.invalid.is_empty() && blame.unswitchable.is_empty() {
            blame.unswitchable = self.affecting_other_lines(&open.numbers);
        } else if !blame.invalid.is_empty() && open.builds == 0 {
            // An error in a variant often spoils its whole site.
            blame.unswitchable.clear();
        }
        let builds = open.builds + 1;
        if builds == MAX_BUILDS || (blame.invalid.is_empty() && blame.unswitchable.is_empty()) {
            return self.give_up_drafts();
        }
        let mut numbers = open.numbers.clone();
        numbers.retain(|number| !blame.invalid.contains(number) && !blame.unswitchable.contains(number));
        for &number in blame.unswitchable.difference(&blame.invalid) {
            self.draft_sizes.remove(&number);
            self.waiting.push(number);
        }
        self.open_draft(numbers, builds);
    }

    /// The changes that can cause an error on another line, as of a variable that may be left without a value.
    fn affecting_other_lines(&self, numbers: &[usize]) -> BTreeSet<usize> {
        let affects_flow = |edit: &changes::Edit| {
            let old = &self.text[edit.start..edit.end];
            let after = self.text[edit.end..].trim_start();
            let is_assigned = after.starts_with('=') && !after.starts_with("==");
            is_assigned
                || old == "="
                || [";", "if", "break", "true", "false"].iter().any(|word| old.contains(word))
        };
        numbers
            .iter()
            .copied()
            .filter(|&number| self.changes[number].edits.iter().any(affects_flow))
            .collect()
    }
}
