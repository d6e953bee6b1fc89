//! The maze tab.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::context::Context;
use super::event::{Import, Stage};
use super::job::{JobHost, Worker};
use super::playback::Playback;
use super::storage::Persistent;
use super::tab::{Gesture, Tab};
use super::viewport::Viewport;
use crate::Fault;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub enum MazeEvent {
    Clear,
}
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MazeView {}
#[derive(Serialize, Deserialize)]
pub struct MazeJob;
#[derive(Serialize, Deserialize)]
pub struct MazeReport;
impl MazeJob {
    pub fn run(self, _: &dyn JobHost) -> Result<MazeReport, Fault> {
        Ok(MazeReport)
    }
}
pub struct MazeTab {
    playback: Playback,
    viewport: Viewport,
}
impl MazeTab {
    pub fn new(_: &mut Context) -> Self {
        Self { playback: Playback::new(8.0), viewport: Viewport::new(true) }
    }
    pub fn update(&mut self, _: MazeEvent, _: &mut Context) {}
    pub fn import(&mut self, _: Import, _: &mut Context) {}
    pub fn job_reported(&mut self, _: Worker, _: MazeReport, _: &mut Context) {}
    pub fn view(&self, _: &Context) -> MazeView {
        MazeView {}
    }
}
impl Persistent for MazeTab {
    const KEY: &'static str = "maze.2";
    type Saved = ();
    fn saved(&self) {}
    fn restore(&mut self, (): ()) {}
    fn merge(&mut self, (): ()) {}
}
impl Tab for MazeTab {
    fn link(&self) -> Option<&str> {
        None
    }
    fn enter(&mut self, _: Option<&str>, _: Option<u32>, _: &mut Context) -> Result<(), Fault> {
        Ok(())
    }
    fn step(&self) -> u32 {
        0
    }
    fn has_step(&self, _: u32) -> bool {
        false
    }
    fn can_step_history(&self, _: isize) -> bool {
        false
    }
    fn step_history(&mut self, _: isize, _: &mut Context) {}
    fn save_as_file(&mut self, _: &mut Context) {}
    fn playback(&self) -> &Playback {
        &self.playback
    }
    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }
    fn narrate(&self) -> String {
        String::new()
    }
    fn viewport_mut(&mut self, _: Stage) -> &mut Viewport {
        &mut self.viewport
    }
    fn takes_drag(&self, _: Stage, _: [f64; 2], _: bool) -> bool {
        false
    }
    fn gesture(&mut self, _: Stage, _: Gesture, _: &mut Context) {}
    fn job_failed(&mut self, _: Worker, _: String, _: &mut Context) {}
    fn settle(&mut self, _: &mut Context) {}
}
