//! The solver at one moment: where it is, its variables, and what it has read and written.

use serde::Serialize;
use tsify::Tsify;

use super::pins::{Pins, PinsView};
use super::values::{self, Before, ValueSpan};
use super::{SteppedCase, Viewer};
use crate::app::solver::recording::RunEndKind;
use crate::app::solver::recording::lines::{Frame, MAX_STEPS, Value};
use crate::app::solver::trace::{CodeAtJump, CodeTrace};
use crate::app::solver::verdict::shortened;
use crate::words::{counted, grouped};

/// Of what was read or written, the last lines are shown, and of each line its start.
const SHOWN_LINES: usize = 4;
const SHOWN_LINE_LENGTH: usize = 140;
const SHOWN_WALK_LENGTH: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CodeMoment {
    pub title: String,
    pub notes: Vec<String>,
    /// The innermost first.
    pub frames: Vec<FrameView>,
    pub streams: Vec<StreamView>,
    /// None unless the run was recorded line by line.
    pub pins: Option<PinsView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FrameView {
    /// Empty where it is the only one.
    pub title: String,
    pub variables: Vec<VariableView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct VariableView {
    pub name: String,
    pub value: Vec<ValueSpan>,
    /// Since the moment before.
    pub changed: bool,
    /// What a plain value was before it changed.
    pub was: Option<String>,
}

/// Some of the solver's input or output.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct StreamView {
    pub title: &'static str,
    pub text: String,
}

impl Viewer {
    pub fn moment(&self, pins: &Pins) -> CodeMoment {
        CodeMoment {
            title: self.title(),
            notes: self.missed_line().into_iter().chain(self.limit_note()).collect(),
            frames: self.frame_views(),
            streams: self.streams(),
            pins: Some(pins.view(self)),
        }
    }

    /// The moment at the cursor, for a screen reader.
    pub fn narrate(&self) -> String {
        let mut sentences = vec![format!("{}.", self.title())];
        for variable in self.frame_views().into_iter().flat_map(|frame| frame.variables) {
            match &variable.value[..] {
                _ if !variable.changed => {}
                [only] => sentences.push(format!("{} is {}.", variable.name, only.text)),
                _ => sentences.push(format!("{} has changed.", variable.name)),
            }
        }
        sentences.extend(self.missed_line());
        sentences.join(" ")
    }

    fn title(&self) -> String {
        let line = self.line().map_or("its last line".into(), |line| format!("line {line}"));
        if !self.is_at_end() {
            return format!("Before {line}");
        }
        match self.recording.end.kind {
            RunEndKind::Ended => format!("The run ended on {line}"),
            RunEndKind::Crash => format!("It crashed on {line}"),
            RunEndKind::Late => format!("The time ran out on {line}"),
            RunEndKind::ReadAgain => format!("It read again on {line}, with no jump made"),
            RunEndKind::Flood => format!("It flooded its output on {line}"),
        }
    }

    fn limit_note(&self) -> Option<String> {
        let skipped = self.lines.skipped();
        (skipped > 0).then(|| {
            format!(
                "A recording holds up to {} lines, and this run is longer. It has the last {}, without the first {}.",
                grouped(MAX_STEPS.into()),
                counted(self.lines.step_count() as u64, "line"),
                counted(skipped, "line")
            )
        })
    }

    fn frame_views(&self) -> Vec<FrameView> {
        let earlier = self.position().checked_sub(1).map(|position| self.frames_at(position));
        frame_views(&self.frames_at(self.position()), earlier.as_deref())
    }

    fn streams(&self) -> Vec<StreamView> {
        let position = self.position();
        let input = match &self.case {
            SteppedCase::Game(_) => ("Last read", last_lines(&self.lines.input_before(position), 1)),
            SteppedCase::Maze { trial, .. } => {
                ("Input", last_lines(&short_walks(&trial.input().unwrap_or_default()), SHOWN_LINES))
            }
        };
        streams([
            input,
            ("Printed", last_lines(&self.printed(), SHOWN_LINES)),
            ("Debug output", last_lines(&self.lines.debug_before(position), SHOWN_LINES)),
        ])
    }
}

/// The solver as it printed the jump at the cursor of a replay. `is_own` says whether that code is in the editor.
///
/// The windows on screen are those left by the next jump's hint, so the variables are that jump's too.
pub fn jump_moment(
    trace: &CodeTrace,
    debug: &[Vec<String>],
    jump: usize,
    is_own: bool,
) -> Option<CodeMoment> {
    // The last debug output may be for a jump that was never made.
    let index = jump.min(trace.jumps.len().max(debug.len()).checked_sub(1)?);
    let now = trace.jumps.get(index);
    let earlier = index.checked_sub(1).and_then(|index| trace.jumps.get(index)).map(|jump| [frame_of(jump)]);
    let number = grouped(index as u64 + 1);
    let title = match now.map(|now| now.line) {
        _ if !is_own => format!("Jump {number}. The editor now holds other code"),
        Some(Some(line)) => format!("Jump {number}, from line {line}"),
        Some(None) => format!("Jump {number}"),
        None => format!("Before jump {number}"),
    };
    let frames: Vec<Frame> = now.map(frame_of).into_iter().collect();
    let has_variables = frames.iter().any(|frame| !frame.variables.is_empty());
    let debug = debug.get(index).map(|lines| lines.join("\n")).unwrap_or_default();
    Some(CodeMoment {
        title,
        notes: if has_variables { Vec::new() } else { vec!["Press Next line to see its variables.".into()] },
        frames: frame_views(&frames, earlier.as_ref().map(|frames| &frames[..])),
        streams: streams([("Debug output", debug)]),
        pins: None,
    })
}

fn frame_of(jump: &CodeAtJump) -> Frame {
    let variables = jump.variables.iter().map(|(name, text)| (name.clone(), Value::Scalar(text.clone())));
    Frame { function: String::new(), line: jump.line, variables: variables.collect(), hidden_callers: 0 }
}

/// `frames` and the `earlier` ones that they are compared with both have the outermost first.
fn frame_views(frames: &[Frame], earlier: Option<&[Frame]>) -> Vec<FrameView> {
    let mut views = Vec::new();
    for (depth, frame) in frames.iter().enumerate().rev() {
        let same_call =
            earlier.and_then(|earlier| earlier.get(depth)).filter(|call| call.function == frame.function);
        let variable_view = |(name, value): &(String, Value)| {
            let found = same_call.and_then(|call| call.variables.iter().find(|(known, _)| known == name));
            let before = match (earlier, found) {
                (None, _) => Before::Unknown,
                (_, None) => Before::Absent,
                (_, Some((_, value))) => Before::Value(value),
            };
            VariableView::new(name, value, before)
        };
        if !frame.function.is_empty() || !frame.variables.is_empty() {
            let title = if frames.len() == 1 && frame.function.is_empty() {
                String::new()
            } else {
                frame_title(frame)
            };
            // Plain values come first, so that a large grid does not push them out of view.
            let mut variables: Vec<_> = frame.variables.iter().collect();
            variables.sort_by_key(|(_, value)| !matches!(value, Value::Scalar(_)));
            views.push(FrameView { title, variables: variables.into_iter().map(variable_view).collect() });
        }
        if frame.hidden_callers > 0 {
            let title = format!("… {} left out", counted(frame.hidden_callers.into(), "call"));
            views.push(FrameView { title, variables: Vec::new() });
        }
    }
    views
}

fn frame_title(frame: &Frame) -> String {
    let name = if frame.function.is_empty() { "Globals".into() } else { format!("{}()", frame.function) };
    match frame.line {
        Some(line) => format!("{name}, at line {line}"),
        None => name,
    }
}

impl VariableView {
    fn new(name: &str, value: &Value, before: Before) -> Self {
        let changed = before.differs_from(value);
        let was = match before {
            Before::Value(Value::Scalar(text)) if changed => Some(text.clone()),
            _ => None,
        };
        Self { name: name.into(), value: values::spans(value, before), changed, was }
    }
}

/// Those of the titled texts that are not empty.
fn streams<const N: usize>(texts: [(&'static str, String); N]) -> Vec<StreamView> {
    let filled = texts.into_iter().filter(|(_, text)| !text.is_empty());
    filled.map(|(title, text)| StreamView { title, text }).collect()
}

/// A maze solver's input, in which each long walk is cut short, so that the start of both can be seen.
fn short_walks(input: &str) -> String {
    let shorten = |line: &str| {
        let walks: Vec<String> = line.split(' ').map(|walk| shortened(walk, SHOWN_WALK_LENGTH)).collect();
        walks.join(" ") + "\n"
    };
    input.lines().map(shorten).collect()
}

fn last_lines(text: &str, count: usize) -> String {
    let lines = text.rsplit(['\n', '\r']).map(str::trim_end).filter(|line| !line.is_empty());
    let mut last: Vec<String> = lines.take(count).map(|line| shortened(line, SHOWN_LINE_LENGTH)).collect();
    last.reverse();
    last.join("\n")
}
