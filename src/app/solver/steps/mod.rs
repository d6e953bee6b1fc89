//! Stepping through the user's code, line by line.
//!
//! The game or the maze on screen is run once more, and the runtime records each line with its frames.
//! From then on nothing runs: a recording is a trace, and the user moves a cursor in it.

mod pins;
mod values;
mod view;
mod viewer;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[cfg(test)]
pub use self::pins::PinRole;
pub use self::pins::{PinChange, PinnedShapes, Pins};
pub use self::view::{CodeMoment, jump_moment};
pub use self::viewer::Viewer;
use super::code::{Code, CodeId};
use super::job::{Recorded, SolverJob};
use super::recording::Recording;
use super::tabs::Screen;
use super::verdict::WrongMaze;
use crate::Fault;
use crate::app::bomb::BombTab;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Stage;
use crate::app::tab::Tab;
use crate::judge::bomb::{BombTrial, Played};
use crate::judge::maze::{Answered, MazeTrial};
use crate::maze::Maze;
use crate::words::grouped;

/// A recording keeps only the end of a long run, so in a larger maze it would show next to nothing.
const MAX_ROOMS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StepMove {
    NextLine,
    PreviousLine,
    /// To just after the next jump, or the next printed row.
    NextOutput,
    /// To the next time that this line is about to run.
    ToLine(u32),
}

/// What the code is run on.
pub enum SteppedCase {
    Game(BombTrial),
    /// A file of mazes, and the number from 1 of the one that is on screen.
    Maze {
        trial: MazeTrial,
        case: usize,
    },
}

impl SteppedCase {
    /// `wrong` is the verdict's maze, if that is the one on screen. The error is a sentence for the user.
    pub fn on_screen(screen: Screen, wrong: Option<&WrongMaze>) -> Result<Self, String> {
        if !screen.is_maze() {
            return Ok(Self::Game(screen.shown_game()?));
        }
        if let Some(case) = wrong.and_then(Self::in_its_file) {
            return Ok(case);
        }
        let maze = &screen.maze.drawn().maze;
        if maze.size.area() > MAX_ROOMS {
            return Err(format!(
                "A maze to step through may have {} rooms, and this has more.",
                grouped(MAX_ROOMS)
            ));
        }
        if screen.maze.is_loading() || maze.to_walks().is_err() {
            return Err("There is no maze with walks on screen to run it on.".into());
        }
        Ok(Self::Maze { trial: MazeTrial { mazes: vec![maze.clone().into()] }, case: 1 })
    }

    fn in_its_file(wrong: &WrongMaze) -> Option<Self> {
        let mut mazes = Vec::new();
        for line in wrong.input.as_ref()?.lines().skip(1) {
            let (there, back) = line.split_once(' ')?;
            mazes.push(Maze::from_walks(there, back).ok()?.into());
        }
        (1..=mazes.len())
            .contains(&wrong.case)
            .then_some(Self::Maze { trial: MazeTrial { mazes }, case: wrong.case })
    }
}

/// A recording that is being made.
pub struct Request {
    pub code: Code,
    pub case: SteppedCase,
    /// The step of the tab's history that shows the case.
    step: u32,
    /// The moves that the user has asked for meanwhile.
    moves: Vec<StepMove>,
}

#[derive(Default)]
enum State {
    #[default]
    Closed,
    Recording(Request),
    Viewing(Box<Viewer>),
}

#[derive(Default)]
pub struct Stepper {
    state: State,
}

impl Stepper {
    pub fn is_closed(&self) -> bool {
        matches!(self.state, State::Closed)
    }

    pub fn is_recording(&self) -> bool {
        matches!(self.state, State::Recording(_))
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        if let State::Viewing(viewer) = &self.state { Some(viewer) } else { None }
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        if let State::Viewing(viewer) = &mut self.state { Some(viewer) } else { None }
    }

    /// Whether it records or shows `code`, on the case of this step of the tab's history.
    pub fn is_about(&self, code: CodeId, step: u32) -> bool {
        match &self.state {
            State::Closed => false,
            State::Recording(request) => request.code.id == code && request.step == step,
            State::Viewing(viewer) => viewer.code == code && viewer.history_step == step,
        }
    }

    pub fn close(&mut self) {
        self.state = State::Closed;
    }

    /// Asks for a recording of `code` on the `case` that is shown at this `step` of the tab's history.
    pub fn request(&mut self, code: Code, case: SteppedCase, step: u32) {
        self.state = State::Recording(Request { code, case, step, moves: Vec::new() });
    }

    pub fn next_job(&self) -> Option<Result<SolverJob, Fault>> {
        let State::Recording(Request { code, case, .. }) = &self.state else { return None };
        let task = match case {
            SteppedCase::Game(trial) => Played::task(trial),
            SteppedCase::Maze { trial, .. } => Answered::task(trial),
        };
        Some(task.map(|task| SolverJob::recording(code.language(), code.text.clone(), task)))
    }

    /// Closes the stepper, and gives the request that it was waiting on.
    pub fn take_request(&mut self) -> Option<Request> {
        if let State::Recording(request) = std::mem::take(&mut self.state) { Some(request) } else { None }
    }

    /// Opens the `recording` that was requested. Its case is now at this `step` of the tab's history.
    pub fn show(
        &mut self,
        request: Request,
        recording: Recording,
        step: u32,
        context: &mut Context,
    ) -> Result<(), &'static str> {
        let Request { code, case, moves, .. } = request;
        let mut viewer = Viewer::new(code.id, case, recording, step)
            .ok_or("No lines were recorded: the solver ran none, or hung inside one and had to be ended.")?;
        let mut moves = moves.into_iter();
        if let Some(first) = moves.next() {
            viewer.begin(first);
        }
        for step_move in moves {
            viewer.go(step_move);
        }
        context.announce(viewer.narrate());
        context.emit(Effect::Reveal { id: "solver-steps" });
        self.state = State::Viewing(Box::new(viewer));
        Ok(())
    }

    pub fn go(&mut self, step_move: StepMove, context: &mut Context) {
        match &mut self.state {
            State::Closed => {}
            State::Recording(request) => request.moves.push(step_move),
            State::Viewing(viewer) => {
                viewer.go(step_move);
                context.announce(viewer.narrate());
            }
        }
    }

    /// Brings the building to the moment at the cursor: the jumps that were printed, and the hints that were read.
    pub fn move_picture(&self, bomb: &mut BombTab) {
        let progress = self.viewer().and_then(Viewer::game_progress);
        if let Some(progress) = progress {
            bomb.playback_mut().seek(progress.jumps);
        }
        bomb.board_mut(Stage::Bomb).is_hint_unread = progress.is_some_and(|progress| !progress.has_read_hint);
    }
}
