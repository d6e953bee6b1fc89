//! Work that can outlast a frame. A job and its reports cross to and from a worker as bytes, which
//! JavaScript passes on without reading.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::bomb::{BombJob, BombReport};
use super::maze::{CaseSet, MazeJob, MazeReport};
use super::solver::{self, GivenMaze};
use crate::Fault;

/// Each does one job at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Worker {
    Game,
    VersusGame,
    Heat,
    VersusHeat,
    Maze,
    MazeExport,
    MazeCheck,
    SolverInput,
}

#[derive(Serialize, Deserialize)]
pub enum Job {
    Bomb(BombJob),
    Maze(MazeJob),
    SolverInput(CaseSet),
}

#[derive(Serialize, Deserialize)]
pub enum JobReport {
    Bomb(BombReport),
    Maze(MazeReport),
    SolverInput(Vec<GivenMaze>),
}

/// What a worker gives a job.
pub trait JobHost {
    /// In milliseconds.
    fn now(&self) -> f64;
    /// Sends the page an encoded report, ahead of the last one.
    fn send(&self, report: Vec<u8>);
    /// The content of the job's blob, up to `limit` bytes.
    fn blob_bytes(&self, limit: u32) -> Result<Vec<u8>, Fault>;
    /// All of it, as the browser decodes it.
    fn blob_text(&self) -> Result<String, Fault>;
}

impl Job {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a job is plain data")
    }
}

impl JobReport {
    pub fn send(&self, host: &dyn JobHost) {
        host.send(self.encode());
    }

    fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a report is plain data")
    }

    pub fn decode(bytes: &[u8]) -> Self {
        postcard::from_bytes(bytes).expect("the worker runs this same code")
    }
}

/// Returns its last report. A fault reaches the tab as `job_failed`.
pub fn run_job(job: &[u8], host: &dyn JobHost) -> Result<Vec<u8>, Fault> {
    let report = match postcard::from_bytes(job).expect("the page runs this same code") {
        Job::Bomb(job) => JobReport::Bomb(job.run(host)?),
        Job::Maze(job) => JobReport::Maze(job.run(host)?),
        Job::SolverInput(cases) => JobReport::SolverInput(solver::read_mazes(&cases, host)?),
    };
    Ok(report.encode())
}
