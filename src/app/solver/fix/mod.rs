//! The search for a fix, which starts by itself after a failed verdict.
//!
//! It has the workers only while nothing else wants them. Its jobs go out many at a time, since there are
//! hundreds of them and most take a few milliseconds.

mod jobs;
mod view;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use view::FixView;

use super::code::{Code, CodeId};
use super::job::{JobNews, Recorded};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::judge::fix::{Fix, Fixable, Search, no_fix_sentence};
use crate::judge::{DEFAULT_SEED, Suite};
use jobs::{PageSearch, SearchInPage};

/// New changes are tried for this long. Only the time for which the search has the workers counts.
const SCRIPT_TIME_MS: f64 = 30_000.0;
const COMPILED_TIME_MS: f64 = 120_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FixEvent {
    /// How each job of the batch with this `id` ended.
    Results {
        id: u32,
        results: Vec<JobNews>,
    },
    Stop,
    Show,
    Apply,
}

#[derive(Default)]
pub struct FixFinder {
    /// With the code that it is about.
    state: Option<(CodeId, FixState)>,
    /// The batch that the workers have. Results that carry another id are stale.
    running: Option<RunningBatch>,
    last_id: u32,
}

enum FixState {
    Searching {
        search: Box<dyn PageSearch>,
        source: String,
        time_left_ms: f64,
    },
    Found {
        fix: Fix,
        is_shown: bool,
    },
    /// With the sentence that says so.
    NotFound(String),
}

struct RunningBatch {
    id: u32,
    started_at: f64,
}

impl FixFinder {
    /// Begins a search, unless this code has a fix already.
    pub fn start<A: Fixable + Recorded + 'static>(
        &mut self,
        code: &Code,
        failure: &A,
        context: &mut Context,
    ) {
        if matches!(&self.state, Some((id, FixState::Found { .. })) if *id == code.id) {
            return;
        }
        self.pause(context);
        let language = code.language();
        let search = Search::new(language.into(), &code.text, failure, DEFAULT_SEED, Suite::Usual);
        let state = FixState::Searching {
            search: Box::new(SearchInPage { search, language, did_hang: failure.is_costly() }),
            source: code.text.clone(),
            time_left_ms: if language.is_compiled_by_clang() { COMPILED_TIME_MS } else { SCRIPT_TIME_MS },
        };
        self.state = Some((code.id, state));
        self.conclude_if_over(context);
    }

    /// Ends the search if its code has been edited, and otherwise lets it work if it can. `shown` is the
    /// code on screen, if there is any. It is called after every event.
    pub fn settle(&mut self, shown: Option<CodeId>, are_workers_free: bool, context: &mut Context) {
        let Some((code, FixState::Searching { search, .. })) = &self.state else {
            return self.pause(context);
        };
        if shown.is_some_and(|shown| shown.slot == code.slot && shown != *code) {
            self.state = None;
            self.pause(context);
        } else if shown != Some(*code) || !are_workers_free {
            self.pause(context);
        } else if self.running.is_none() {
            self.last_id += 1;
            self.running = Some(RunningBatch { id: self.last_id, started_at: context.now });
            context.emit(Effect::RunFixJobs { id: self.last_id, jobs: search.jobs() });
        }
    }

    /// Gives up the workers. The search will ask for the same batch again.
    fn pause(&mut self, context: &mut Context) {
        if self.running.take().is_some() {
            context.emit(Effect::StopFixJobs);
        }
    }

    /// Gives the code that the editor is to hold, if the event changes it.
    pub fn update(&mut self, event: FixEvent, shown: CodeId, context: &mut Context) -> Option<String> {
        let (code, state) = self.state.as_mut()?;
        match (event, &mut *state) {
            (FixEvent::Results { id, results }, FixState::Searching { search, time_left_ms, .. }) => {
                let batch = self.running.take_if(|batch| batch.id == id)?;
                *time_left_ms -= context.now - batch.started_at;
                if *time_left_ms <= 0.0 {
                    search.stop_trying();
                }
                search.record(results);
                self.conclude_if_over(context);
            }
            (FixEvent::Stop, FixState::Searching { search, source, .. }) => {
                *state = FixState::NotFound(format!("Stopped. {}", no_fix_sentence(source, search.tried())));
            }
            (FixEvent::Show, FixState::Found { is_shown, .. }) => {
                *is_shown = true;
                context.emit(Effect::Reveal { id: "solver-fix" });
            }
            (FixEvent::Apply, FixState::Found { fix, .. }) if *code == shown => {
                return Some(fix.text.clone());
            }
            _ => {}
        }
        None
    }

    fn conclude_if_over(&mut self, context: &mut Context) {
        let Some((_, state)) = &mut self.state else { return };
        let FixState::Searching { search, source, .. } = state else { return };
        if let Some(fix) = search.fix() {
            context.announce(fix.sentence());
            *state = FixState::Found { fix: fix.clone(), is_shown: false };
        } else if search.is_over() {
            *state = FixState::NotFound(no_fix_sentence(source, search.tried()));
        }
    }
}
