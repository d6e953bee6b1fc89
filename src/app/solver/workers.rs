//! The page's workers as the panel knows them: the one job that is under way, and the runtimes that the site has.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::job::{JobNews, SolverJob};
use super::language::PageLanguage;
use super::recording::{Gap, Recording};
use crate::app::context::Context;
use crate::app::effect::Effect;

const MEGABYTE: f64 = 1e6;

/// A part of the panel that runs the user's code. See `SolverPanel::waiting_owner` for who goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Run,
    Steps,
    Class,
}

/// How a job ended.
pub enum JobResult {
    /// The recordings of its first few tasks, and whether its worker then had to be ended.
    Ran {
        recordings: Vec<Recording>,
        has_hung: bool,
    },
    NotRun(Obstacle),
}

/// Why a job's code did not run.
pub enum Obstacle {
    BuildError(BuildError),
    /// The page lacks something that the code needs.
    Gap(Gap),
    /// The runtime could not be downloaded or started. The sentence says so.
    Runtime(String),
}

pub struct BuildError {
    pub message: String,
    pub line: Option<u32>,
    /// All that the compiler said.
    pub log: String,
}

/// What the workers are doing, for a progress bar.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct RunActivity {
    pub label: String,
    /// From 0 to 1, where it is known.
    pub progress: Option<f64>,
    /// The label of the button that ends it.
    pub stop: &'static str,
}

enum Phase {
    /// In bytes.
    Downloading {
        done: f64,
        total: f64,
    },
    Building,
    Running,
}

struct CurrentJob {
    /// News that carries another id is stale.
    id: u32,
    owner: Owner,
    job: SolverJob,
    phase: Phase,
}

#[derive(Default)]
pub struct Workers {
    current: Option<CurrentJob>,
    last_id: u32,
    /// The bytes that are yet to be downloaded of each runtime, by its language's id. None until the page has looked.
    bundles: Option<BTreeMap<String, f64>>,
}

impl Workers {
    /// Whose job is under way.
    pub fn owner(&self) -> Option<Owner> {
        self.current.as_ref().map(|current| current.owner)
    }

    /// Cancels the previous job.
    pub fn start(&mut self, owner: Owner, job: SolverJob, context: &mut Context) {
        self.last_id += 1;
        context.emit(Effect::RunSolver { id: self.last_id, job: job.clone() });
        self.current = Some(CurrentJob { id: self.last_id, owner, job, phase: Phase::Running });
    }

    pub fn stop(&mut self, context: &mut Context) {
        if self.current.take().is_some() {
            context.emit(Effect::StopSolver);
        }
    }

    /// Takes news of the job `id`. If that ends the current job, gives its result and whose it is.
    pub fn hear(&mut self, id: u32, news: JobNews) -> Option<(Owner, JobResult)> {
        let current = self.current.as_mut().filter(|current| current.id == id)?;
        let language = current.job.language;
        let runtime_failed = |what: &str, cause: String| {
            let sentence = format!("{} {what} ({cause}). Press Run to try again.", language.name());
            JobResult::NotRun(Obstacle::Runtime(sentence))
        };
        let result = match news {
            JobNews::Downloading { done, total } => {
                current.phase = Phase::Downloading { done, total };
                return None;
            }
            JobNews::Building => {
                current.phase = Phase::Building;
                self.note_downloaded(language);
                return None;
            }
            JobNews::Running => {
                current.phase = Phase::Running;
                self.note_downloaded(language);
                return None;
            }
            JobNews::DownloadFailed { cause } => runtime_failed("could not be downloaded", cause),
            JobNews::RuntimeFailed { cause } => runtime_failed("failed in this browser", cause),
            JobNews::BuildFailed { message, line, log } => {
                JobResult::NotRun(Obstacle::BuildError(BuildError {
                    message,
                    line,
                    log: log.unwrap_or_default(),
                }))
            }
            JobNews::CannotRun { gap } => JobResult::NotRun(Obstacle::Gap(gap)),
            JobNews::Ran { notes, has_hung, .. } => {
                JobResult::Ran { recordings: current.job.recordings(notes, has_hung), has_hung }
            }
        };
        self.current.take().map(|ended| (ended.owner, result))
    }

    /// `label` and `progress` describe the work itself, and are shown once the runtime is ready for it.
    pub fn activity(&self, label: &str, progress: Option<f64>) -> RunActivity {
        let working = RunActivity { label: label.into(), progress, stop: "Stop" };
        let Some(CurrentJob { job, phase, .. }) = &self.current else { return working };
        let name = job.language.name();
        match *phase {
            Phase::Downloading { done, total } => RunActivity {
                label: format!("Downloading {name}: {} of {}", megabytes(done), megabytes(total)),
                progress: Some(done / total),
                stop: "Cancel",
            },
            Phase::Building if job.language.is_compiled_by_clang() => {
                RunActivity { label: "Compiling…".into(), progress: None, ..working }
            }
            Phase::Building => {
                RunActivity { label: format!("Starting {name}…"), progress: None, ..working }
            }
            Phase::Running => working,
        }
    }

    pub fn set_bundles(&mut self, bundles: Vec<(String, f64)>) {
        self.bundles = Some(bundles.into_iter().collect());
    }

    /// Whether the site is known to have no runtime for `language`, as the single file has none for Python.
    pub fn lacks(&self, language: PageLanguage) -> bool {
        self.bundles.as_ref().is_some_and(|bundles| !bundles.contains_key(language.id()))
    }

    /// A sentence on what Run will have to download first, if that is much.
    pub fn download_note(&self, language: PageLanguage) -> Option<String> {
        let bytes = *self.bundles.as_ref()?.get(language.id())?;
        (bytes >= MEGABYTE && self.current.is_none()).then(|| {
            format!("The first Run downloads {} from this site ({}).", language.name(), megabytes(bytes))
        })
    }

    fn note_downloaded(&mut self, language: PageLanguage) {
        if let Some(bytes) = self.bundles.as_mut().and_then(|bundles| bundles.get_mut(language.id())) {
            *bytes = 0.0;
        }
    }
}

fn megabytes(bytes: f64) -> String {
    format!("{:.1} MB", bytes / MEGABYTE)
}
