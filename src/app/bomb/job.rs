//! The work that runs a strategy, and so can outlast a frame.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::heat::ProbeGrid;
use super::histogram::SurveySummary;
use super::result::Comparison;
use crate::app::job::{JobHost, JobReport};
use crate::bomb::{Game, Hints, Probe, Solver, Strategy, Surveyor, Trace};
use crate::grid::Rect;
use crate::link::{BombLink, Mode};
use crate::{Fault, Point};

/// A job reports this often.
const SLICE_MS: f64 = 150.0;
/// Reading the time costs more than most steps, so it is read only after this many.
const STEPS_PER_LOOK: usize = 16;
/// With direction hints, no strategy takes more jumps than the building's longer side.
const QUICK_SIDE: u32 = 10_000;

thread_local! {
    /// A survey between two of its slices, and its link.
    static SURVEY: Cell<Option<(String, Surveyor)>> = const { Cell::new(None) };
}

#[derive(Serialize, Deserialize)]
pub enum BombJob {
    Play {
        link: String,
        bomb: Point,
    },
    /// One slice of a survey.
    Survey {
        link: String,
        is_continued: bool,
    },
    Probe {
        link: String,
        grids: Vec<ProbeGrid>,
    },
}

#[derive(Serialize, Deserialize)]
pub enum BombReport {
    Played {
        /// The strategy's jumps, each with the belief that led to it.
        steps: Vec<(Point, Option<Rect>)>,
        comparison: Comparison,
    },
    Surveyed(SurveySummary),
    /// As [`Probe::jumps`].
    Probed(ProbeGrid, Vec<u32>),
}

impl BombJob {
    pub fn run(self, host: &dyn JobHost) -> Result<BombReport, Fault> {
        match self {
            Self::Play { link, bomb } => play(&BombLink::read(&link)?, bomb),
            Self::Survey { link, is_continued } => survey(link, is_continued, host),
            Self::Probe { link, grids } => probe(&BombLink::read(&link)?, &grids, host),
        }
    }
}

/// The game, if the page itself can play it within a frame. So the first screen needs no worker.
pub fn play_quickly(setup: &BombLink, bomb: Point) -> Option<BombReport> {
    let Game { hints, size, .. } = setup.game;
    let is_quick = hints == Hints::Direction && size.width.max(size.height) <= QUICK_SIDE;
    if is_quick { play(setup, bomb).ok() } else { None }
}

fn play(setup: &BombLink, bomb: Point) -> Result<BombReport, Fault> {
    let game = setup.game;
    let mut steps = Vec::new();
    let mut comparison = Comparison::default();
    if setup.mode == Mode::Watch {
        let trace = Trace::play(setup.strategy, game, bomb)?;
        steps = trace.steps.iter().map(|step| (step.to, step.belief)).collect();
        if trace.position(steps.len()) != bomb {
            comparison.jumps_with_no_limit = Solver::new(setup.strategy, game)?.jumps_to_find(bomb);
        }
    }
    if game.hints == Hints::Distance {
        let cut = Solver::new(Strategy::Cut, game)?;
        comparison.cut_jumps =
            if setup.mode == Mode::Hard { Some(against_dodging(cut)?) } else { cut.jumps_to_find(bomb) };
    }
    Ok(BombReport::Played { steps, comparison })
}

/// The jumps that `solver` takes to catch the bomb of hard mode.
fn against_dodging(mut solver: Solver) -> Result<u32, Fault> {
    let mut jumps = 0;
    while !solver.is_lost()
        && let Some((hint, _)) = solver.knowledge.hardest_outcome()
    {
        solver.jump(hint)?;
        jumps += 1;
    }
    Ok(jumps)
}

fn survey(link: String, is_continued: bool, host: &dyn JobHost) -> Result<BombReport, Fault> {
    let setup = BombLink::read(&link)?;
    let mut surveyor = match SURVEY.take() {
        Some((last, surveyor)) if is_continued && last == link => surveyor,
        _ => Surveyor::new(Solver::new(setup.strategy, setup.game)?, setup.game),
    };
    run_slice(host, || surveyor.advance());
    let summary = SurveySummary::of(&surveyor.survey, setup.game, surveyor.total);
    SURVEY.set(Some((link, surveyor)));
    Ok(BombReport::Surveyed(summary))
}

/// Probes each grid in turn, and reports as it goes. There is at least one grid.
fn probe(setup: &BombLink, grids: &[ProbeGrid], host: &dyn JobHost) -> Result<BombReport, Fault> {
    let mut probe = Probe::new(Solver::new(setup.strategy, setup.game)?, grids[0].windows());
    while run_slice(host, || probe.advance()) {
        JobReport::Bomb(BombReport::Probed(grids[0], probe.jumps.clone())).send(host);
    }
    let report = BombReport::Probed(grids[0], probe.jumps);
    if grids.len() == 1 {
        return Ok(report);
    }
    JobReport::Bomb(report).send(host);
    self::probe(setup, &grids[1..], host)
}

/// Advances for the length of a slice, and returns whether there is more to do.
fn run_slice(host: &dyn JobHost, mut advance: impl FnMut() -> bool) -> bool {
    let end = host.now() + SLICE_MS;
    loop {
        for _ in 0..STEPS_PER_LOOK {
            if !advance() {
                return false;
            }
        }
        if host.now() > end {
            return true;
        }
    }
}
