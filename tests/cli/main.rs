//! The tests that start processes. They are one program, so that it is linked once and keeps every core busy.

#[cfg(unix)]
#[path = "../solvers/build.rs"]
mod build;
mod common;
#[cfg(unix)]
mod folder;

mod baselines;
mod bomb;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod judge_class;
#[cfg(unix)]
mod judge_fair;
#[cfg(unix)]
mod judge_fix;
#[cfg(unix)]
mod judge_sources;
#[cfg(unix)]
mod judge_unruly;
#[cfg(unix)]
mod judge_warm;
mod maze_forms;
mod maze_solve;
