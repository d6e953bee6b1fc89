//! A run, line by line: the frames and variables before each line, and what was read and written.
//!
//! From one line to the next nearly everything stays the same. So `www/solver/recorder.js` sends each
//! distinct value and frame once, in a table, and a step is the index of its innermost frame.

use serde::Deserialize;

/// The most steps that a recording keeps. Of a longer run it keeps the end.
pub const MAX_STEPS: u32 = 10_000;
/// Runtimes cut values far shorter. A table that claims a larger one is refused.
const MAX_VALUE_PARTS: usize = 200_000;
const MAX_VALUE_DEPTH: usize = 16;

/// A step is the moment just before a line runs. The last step may instead be the moment at which the
/// program ended or crashed, on the line where it did.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct LineRecording {
    values: Vec<StoredValue>,
    frames: Vec<StoredFrame>,
    /// For each step, its innermost frame.
    steps: Vec<usize>,
    transfers: Vec<Transfer>,
    skipped: u64,
}

/// A call of one of the user's functions, or the top level with its globals.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// Empty for the globals.
    pub function: String,
    /// The line that it is at. The globals of C have none.
    pub line: Option<u32>,
    pub variables: Vec<(String, Value)>,
    /// How many calls between this frame and the one before it were left out, in a deep recursion.
    pub hidden_callers: u32,
}

/// `type_name` is the language's own word, such as `list`, `vector` or `Point`. A `length` counts
/// the items that were cut off too.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// As the language writes it, so a string has its quotes. What lies too deep to show is `…`.
    Scalar(String),
    List {
        type_name: String,
        items: Vec<Value>,
        length: u64,
    },
    Map {
        type_name: String,
        entries: Vec<(Value, Value)>,
        length: u64,
    },
    Struct {
        type_name: String,
        fields: Vec<(String, Value)>,
    },
}

/// Each `usize` is the index of an earlier value. Names are stored as scalars.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum StoredValue {
    Scalar(String),
    List(String, Vec<usize>, u64),
    Map(String, Vec<(usize, usize)>, u64),
    Struct(String, Vec<(usize, usize)>),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredFrame {
    /// An earlier frame.
    caller: Option<usize>,
    line: Option<u32>,
    /// A struct that is named as the function, and has the variables as its fields.
    scope: usize,
    #[serde(default)]
    hidden_callers: u32,
}

/// Text that the program read or wrote.
#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Transfer {
    /// The first step at which it has happened.
    step: usize,
    stream: Stream,
    text: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stream {
    Input,
    Debug,
    /// A file, by its name. Stdout has none.
    Output(String),
}

impl LineRecording {
    /// None if the text is not what the recorder writes, or has no step.
    pub fn from_json(json: &str) -> Option<Self> {
        let recording: Self = serde_json::from_str(json).ok()?;
        let has_steps = !recording.steps.is_empty();
        (has_steps && recording.has_sound_values() && recording.has_sound_frames()).then_some(recording)
    }

    /// At least 1.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// How many lines ran before the first step that was kept.
    pub fn skipped(&self) -> u64 {
        self.skipped
    }

    pub fn line_at(&self, step: usize) -> Option<u32> {
        self.frames[*self.steps.get(step)?].line
    }

    /// The outermost first. Empty past the last step.
    pub fn frames_at(&self, step: usize) -> Vec<Frame> {
        let mut frames = Vec::new();
        let mut next = self.steps.get(step).copied();
        while let Some(index) = next {
            let stored = &self.frames[index];
            if let Value::Struct { type_name, fields } = self.value(stored.scope) {
                frames.push(Frame {
                    function: type_name,
                    line: stored.line,
                    variables: fields,
                    hidden_callers: stored.hidden_callers,
                });
            }
            next = stored.caller;
        }
        frames.reverse();
        frames
    }

    /// What had been read of stdin, in whole lines. With `step_count()` as the step, this and the next two
    /// give all that the run read or wrote.
    pub fn input_before(&self, step: usize) -> String {
        self.text_before(step, &Stream::Input)
    }

    /// What had been written to stderr.
    pub fn debug_before(&self, step: usize) -> String {
        self.text_before(step, &Stream::Debug)
    }

    /// What had been written to `file`, which is empty for stdout.
    pub fn output_before(&self, step: usize, file: &str) -> String {
        self.text_before(step, &Stream::Output(file.to_owned()))
    }

    fn text_before(&self, step: usize, stream: &Stream) -> String {
        let past = self.transfers.iter().take_while(|transfer| transfer.step <= step);
        past.filter(|transfer| transfer.stream == *stream).map(|transfer| transfer.text.as_str()).collect()
    }

    fn value(&self, index: usize) -> Value {
        match &self.values[index] {
            StoredValue::Scalar(text) => Value::Scalar(text.clone()),
            StoredValue::List(type_name, items, length) => Value::List {
                type_name: type_name.clone(),
                items: items.iter().map(|&item| self.value(item)).collect(),
                length: *length,
            },
            StoredValue::Map(type_name, entries, length) => Value::Map {
                type_name: type_name.clone(),
                entries: entries.iter().map(|&(key, value)| (self.value(key), self.value(value))).collect(),
                length: *length,
            },
            StoredValue::Struct(type_name, fields) => Value::Struct {
                type_name: type_name.clone(),
                fields: fields.iter().map(|&(name, value)| (self.name(name), self.value(value))).collect(),
            },
        }
    }

    fn name(&self, index: usize) -> String {
        match &self.values[index] {
            StoredValue::Scalar(text) => text.clone(),
            _ => String::new(),
        }
    }

    /// Whether each value is made of earlier ones, and is small once it is written out.
    fn has_sound_values(&self) -> bool {
        struct Extent {
            parts: usize,
            depth: usize,
        }
        let mut extents: Vec<Extent> = Vec::with_capacity(self.values.len());
        for value in &self.values {
            let mut extent = Extent { parts: 1, depth: 1 };
            for index in value.parts() {
                let Some(part) = extents.get(index) else { return false };
                extent.parts = extent.parts.saturating_add(part.parts);
                extent.depth = extent.depth.max(part.depth + 1);
            }
            if extent.parts > MAX_VALUE_PARTS || extent.depth > MAX_VALUE_DEPTH {
                return false;
            }
            extents.push(extent);
        }
        true
    }

    fn has_sound_frames(&self) -> bool {
        let is_sound = |(index, frame): (usize, &StoredFrame)| {
            frame.scope < self.values.len() && frame.caller.is_none_or(|caller| caller < index)
        };
        self.frames.iter().enumerate().all(is_sound)
            && self.steps.iter().all(|&frame| frame < self.frames.len())
    }
}

impl StoredValue {
    fn parts(&self) -> Vec<usize> {
        match self {
            Self::Scalar(_) => Vec::new(),
            Self::List(_, items, _) => items.clone(),
            Self::Map(_, pairs, _) | Self::Struct(_, pairs) => {
                pairs.iter().flat_map(|&(key, value)| [key, value]).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Line 1 reads `7` into `x`; line 5 calls `show`, whose line 3 prints it.
    const SAMPLE: &str = r#"{
        "values": [{"struct": ["", []]}, {"scalar": "x"}, {"scalar": "7"}, {"struct": ["", [[1, 2]]]},
                   {"scalar": "row"}, {"list": ["list", [2, 2], 90]}, {"struct": ["show", [[4, 5]]]}],
        "frames": [{"line": 1, "scope": 0}, {"line": 5, "scope": 3}, {"caller": 1, "line": 3, "scope": 6}],
        "steps": [0, 1, 2],
        "transfers": [{"step": 1, "stream": "input", "text": "7\n"},
                      {"step": 3, "stream": {"output": ""}, "text": "7 7\n"}],
        "skipped": 0
    }"#;

    #[test]
    fn a_step_has_every_frame_and_what_was_read_and_written_before_it() {
        let lines = LineRecording::from_json(SAMPLE).unwrap();
        let seven = Value::Scalar("7".into());
        let frames = lines.frames_at(2);
        assert_eq!((frames[0].line, &frames[0].variables[..]), (Some(5), &[("x".into(), seven.clone())][..]));
        let row = Value::List { type_name: "list".into(), items: vec![seven; 2], length: 90 };
        assert_eq!((&*frames[1].function, &frames[1].variables[..]), ("show", &[("row".into(), row)][..]));
        assert_eq!((lines.line_at(2), lines.line_at(3)), (Some(3), None));
        assert_eq!([lines.input_before(0), lines.input_before(1)], ["", "7\n"]);
        assert_eq!([lines.output_before(2, ""), lines.output_before(3, "")], ["", "7 7\n"]);
    }

    #[test]
    fn a_table_that_points_nowhere_or_in_a_circle_is_refused() {
        let spoils = [
            ("[2, 2], 90", "[2, 5], 90"),
            (r#""caller": 1"#, r#""caller": 2"#),
            (r#""scope": 6"#, r#""scope": 7"#),
            ("[0, 1, 2]", "[3]"),
            ("[0, 1, 2]", "[]"),
        ];
        for (right, wrong) in spoils {
            assert_eq!(LineRecording::from_json(&SAMPLE.replace(right, wrong)), None, "{wrong}");
        }
    }
}
