//! A recorded run, and the cursor in it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{StepMove, SteppedCase, values};
use crate::app::playback::Playback;
use crate::app::solver::code::CodeId;
use crate::app::solver::recording::lines::{Frame, LineRecording};
use crate::app::solver::recording::{LineError, Recording, RunEndKind};

const LINES_A_SECOND: f64 = 4.0;
/// A game's input has the size, the limit and the start before its first hint.
const OPENING_LINES: usize = 3;
/// The numbers that can be pinned are gathered from this many steps, spread over the run.
const SAMPLED_STEPS: usize = 64;

/// Each position of the cursor but the last is the moment before a line runs. The last is the end of the run.
pub struct Viewer {
    pub code: CodeId,
    pub case: SteppedCase,
    /// The step of the tab's history that shows the case.
    pub history_step: u32,
    pub playback: Playback,
    pub(super) recording: Recording,
    pub(super) lines: Rc<LineRecording>,
    /// The names of the whole numbers that the run has at some time, such as `left` or `at[0]`.
    pub(super) numbers: BTreeSet<String>,
    /// The line that the user asked for in vain, and where the cursor was then.
    missed: Option<MissedLine>,
}

#[derive(Clone, Copy)]
struct MissedLine {
    line: u32,
    position: usize,
}

/// How far a game has come at the cursor.
#[derive(Clone, Copy)]
pub struct GameProgress {
    pub jumps: usize,
    /// Whether the hint that follows those jumps has been read.
    pub has_read_hint: bool,
}

impl Viewer {
    /// None if the recording has no lines.
    pub fn new(code: CodeId, case: SteppedCase, recording: Recording, history_step: u32) -> Option<Self> {
        let lines = recording.lines.clone()?;
        let mut playback = Playback::new(LINES_A_SECOND);
        playback.load(lines.step_count());
        playback.seek(0);
        let mut numbers = BTreeSet::new();
        for step in (0..lines.step_count()).rev().step_by(lines.step_count().div_ceil(SAMPLED_STEPS)) {
            numbers.extend(values::numbers(&lines.frames_at(step)).into_keys());
        }
        Some(Self { code, case, history_step, playback, recording, lines, numbers, missed: None })
    }

    pub fn position(&self) -> usize {
        self.playback.position()
    }

    pub fn is_at_end(&self) -> bool {
        self.playback.is_at_end()
    }

    /// Makes the move that asked for the recording. A run that crashed or hung opens where it stopped.
    pub fn begin(&mut self, step_move: StepMove) {
        let has_stopped_short = self.recording.end.kind != RunEndKind::Ended;
        match step_move {
            StepMove::NextLine if !has_stopped_short => {}
            StepMove::NextLine | StepMove::PreviousLine => self.playback.seek(self.lines.step_count()),
            StepMove::ToLine(line) if self.line() == Some(line) => {}
            StepMove::NextOutput | StepMove::ToLine(_) => self.go(step_move),
        }
    }

    pub fn go(&mut self, step_move: StepMove) {
        let position = self.position();
        let end = self.lines.step_count();
        self.missed = None;
        let target = match step_move {
            StepMove::NextLine => position + 1,
            StepMove::PreviousLine => position.saturating_sub(1),
            StepMove::NextOutput => {
                let printed = self.printed_lines(position);
                let later: Vec<usize> = (position..end).collect();
                position + later.partition_point(|&step| self.printed_lines(step) == printed)
            }
            StepMove::ToLine(line) => {
                let next = (position + 1..end).find(|&step| self.lines.line_at(step) == Some(line));
                if next.is_none() {
                    self.missed = Some(MissedLine { line, position });
                }
                next.unwrap_or(position)
            }
        };
        self.playback.seek(target);
    }

    /// The line that is about to run; at the end, the one where the run stopped.
    pub fn line(&self) -> Option<u32> {
        let ending_line = self.recording.end.line.filter(|_| self.is_at_end());
        ending_line.or(self.lines.line_at(self.recorded_step(self.position())))
    }

    /// The line that has just run.
    pub fn previous_line(&self) -> Option<u32> {
        self.lines.line_at(self.position().checked_sub(1)?)
    }

    /// At the end of a run that crashed or hung, what to say on its last line.
    pub fn error(&self) -> Option<LineError> {
        let mut end = self.recording.end.clone();
        end.line = self.line();
        end.error()
            .filter(|error| self.is_at_end() && end.kind != RunEndKind::Ended && !error.message.is_empty())
    }

    /// The outermost first.
    pub fn frames_at(&self, position: usize) -> Vec<Frame> {
        self.lines.frames_at(self.recorded_step(position))
    }

    /// All that has been printed of the answer.
    pub fn printed(&self) -> String {
        self.recording.answer_before(self.position())
    }

    /// None for a maze.
    pub fn game_progress(&self) -> Option<GameProgress> {
        let SteppedCase::Game(_) = self.case else { return None };
        let jumps =
            if self.is_at_end() { self.recording.turns.len() } else { self.printed_lines(self.position()) };
        let lines_read = self.lines.input_before(self.position()).lines().count();
        Some(GameProgress { jumps, has_read_hint: self.is_at_end() || lines_read > OPENING_LINES + jumps })
    }

    /// A sentence on the line that the user asked for, if the cursor could not go there.
    pub(super) fn missed_line(&self) -> Option<String> {
        let MissedLine { line, .. } = self.missed.filter(|missed| missed.position == self.position())?;
        let ever_runs = (0..self.lines.step_count()).any(|step| self.lines.line_at(step) == Some(line));
        Some(if ever_runs {
            format!("Line {line} does not run again after this.")
        } else {
            format!("Line {line} does not run in this recording.")
        })
    }

    /// The end of the run has the frames of its last step.
    fn recorded_step(&self, position: usize) -> usize {
        position.min(self.lines.step_count() - 1)
    }

    fn printed_lines(&self, position: usize) -> usize {
        self.recording.answer_before(position).matches('\n').count()
    }
}
