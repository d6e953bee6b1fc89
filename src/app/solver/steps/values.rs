//! Recorded values as text, with the parts marked that differ from a moment before.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use crate::app::solver::recording::lines::{Frame, Value};
use crate::words::grouped;

/// A map with more entries than this gets a line for each.
const MAX_ENTRIES_IN_A_LINE: usize = 2;
/// A longer list is no point and no box, so its items are not offered for pinning.
const MAX_PINNED_ITEMS: usize = 4;

/// A piece of a value's text.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ValueSpan {
    pub text: String,
    pub changed: bool,
}

/// What a value is compared with.
#[derive(Clone, Copy)]
pub enum Before<'a> {
    /// There is no moment before, so nothing counts as changed.
    Unknown,
    /// The value is new.
    Absent,
    Value(&'a Value),
}

impl<'a> Before<'a> {
    /// The same comparison for a part of the value, which `find` looks up in the earlier one.
    fn part(self, find: impl FnOnce(&'a Value) -> Option<&'a Value>) -> Self {
        match self {
            Self::Value(value) => find(value).map_or(Self::Absent, Self::Value),
            Self::Unknown | Self::Absent => self,
        }
    }

    pub fn differs_from(self, value: &Value) -> bool {
        match self {
            Self::Unknown => false,
            Self::Absent => true,
            Self::Value(before) => before != value,
        }
    }
}

/// `value` as text. A grid gets a line for each row, and a larger map one for each entry.
pub fn spans(value: &Value, before: Before) -> Vec<ValueSpan> {
    let needs_lines = match value {
        Value::List { items, .. } => items.len() > 1 && items.iter().all(is_row),
        Value::Map { entries, .. } => entries.len() > MAX_ENTRIES_IN_A_LINE,
        Value::Scalar(_) | Value::Struct { .. } => false,
    };
    let mut writer = Writer::default();
    writer.write(value, before, if needs_lines { ",\n " } else { ", " });
    writer.spans
}

fn is_row(value: &Value) -> bool {
    match value {
        Value::Scalar(text) => text.len() > "'word'".len() && text.starts_with(['"', '\'']),
        Value::List { .. } | Value::Map { .. } | Value::Struct { .. } => true,
    }
}

#[derive(Default)]
struct Writer {
    spans: Vec<ValueSpan>,
}

impl Writer {
    /// `separator` parts the items of `value` itself. Those further in stay on one line.
    fn write(&mut self, value: &Value, before: Before, separator: &str) {
        match value {
            Value::Scalar(text) => self.push(text, before.differs_from(value)),
            Value::List { type_name, items, length } => {
                let (open, close) = brackets(type_name);
                self.push(open, false);
                for (index, item) in items.iter().enumerate() {
                    self.push(if index > 0 { separator } else { "" }, false);
                    self.write(item, before.part(|list| item_of(list, index)), ", ");
                }
                self.write_cut(items.len(), *length, separator);
                self.push(close, false);
            }
            Value::Map { entries, length, .. } => {
                self.push("{", false);
                for (index, (key, entry)) in entries.iter().enumerate() {
                    let earlier = before.part(|map| entry_of(map, key));
                    let key_before = if let Before::Absent = earlier { earlier } else { Before::Unknown };
                    self.push(if index > 0 { separator } else { "" }, false);
                    self.write(key, key_before, ", ");
                    self.push(": ", false);
                    self.write(entry, earlier, ", ");
                }
                self.write_cut(entries.len(), *length, separator);
                self.push("}", false);
            }
            Value::Struct { fields, .. } => {
                self.push("{", false);
                for (index, (name, field)) in fields.iter().enumerate() {
                    self.push(if index > 0 { separator } else { "" }, false);
                    self.push(&format!("{name}: "), false);
                    self.write(field, before.part(|record| field_of(record, name)), ", ");
                }
                self.push("}", false);
            }
        }
    }

    /// Says how many of `length` items follow the `shown` ones.
    fn write_cut(&mut self, shown: usize, length: u64, separator: &str) {
        let hidden = length.saturating_sub(shown as u64);
        if hidden > 0 {
            self.push(if shown > 0 { separator } else { "" }, false);
            self.push(&format!("… {} more", grouped(hidden)), false);
        }
    }

    fn push(&mut self, text: &str, changed: bool) {
        match self.spans.last_mut() {
            Some(last) if last.changed == changed || text.is_empty() => last.text += text,
            _ => self.spans.push(ValueSpan { text: text.into(), changed }),
        }
    }
}

fn brackets(type_name: &str) -> (&'static str, &'static str) {
    match type_name.to_ascii_lowercase().as_str() {
        "tuple" | "pair" => ("(", ")"),
        "set" | "frozenset" | "unordered_set" => ("{", "}"),
        _ => ("[", "]"),
    }
}

fn item_of(list: &Value, index: usize) -> Option<&Value> {
    let Value::List { items, .. } = list else { return None };
    items.get(index)
}

fn entry_of<'a>(map: &'a Value, key: &Value) -> Option<&'a Value> {
    let Value::Map { entries, .. } = map else { return None };
    entries.iter().find(|(known, _)| known == key).map(|(_, entry)| entry)
}

fn field_of<'a>(record: &'a Value, name: &str) -> Option<&'a Value> {
    let Value::Struct { fields, .. } = record else { return None };
    fields.iter().find(|(known, _)| known == name).map(|(_, field)| field)
}

/// The whole numbers in `frames`, by names such as `left`, `at[0]` and `room.x`. An inner frame hides an outer one.
pub fn numbers(frames: &[Frame]) -> BTreeMap<String, i32> {
    let mut found = BTreeMap::new();
    for (name, value) in frames.iter().flat_map(|frame| &frame.variables) {
        gather_numbers(name.clone(), value, &mut found);
    }
    found
}

fn gather_numbers(name: String, value: &Value, found: &mut BTreeMap<String, i32>) {
    match value {
        Value::Scalar(text) => {
            if let Ok(number) = text.trim_end_matches(".0").parse() {
                found.insert(name, number);
            }
        }
        Value::List { items, length, .. } if *length <= MAX_PINNED_ITEMS as u64 => {
            for (index, item) in items.iter().enumerate() {
                gather_numbers(format!("{name}[{index}]"), item, found);
            }
        }
        Value::Map { entries, length, .. } if *length <= MAX_PINNED_ITEMS as u64 => {
            for (key, entry) in entries {
                if let Value::Scalar(key) = key {
                    gather_numbers(format!("{name}[{key}]"), entry, found);
                }
            }
        }
        Value::Struct { fields, .. } => {
            for (field_name, field) in fields {
                gather_numbers(format!("{name}.{field_name}"), field, found);
            }
        }
        Value::List { .. } | Value::Map { .. } => {}
    }
}
