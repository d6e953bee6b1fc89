//! Reads as much as can be read of stored JSON: a value of the wrong type is dropped, and the rest
//! is tried again.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serde_path_to_error::Segment;

/// Each repair parses the whole text again, so a text that is damaged throughout is given up.
const MAX_REPAIRS: usize = 200;

pub struct Parsed<T> {
    /// None if nothing could be read.
    pub value: Option<T>,
    pub is_damaged: bool,
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Parsed<T> {
    match serde_json::from_str(text) {
        Ok(value) => Parsed { value: Some(value), is_damaged: false },
        Err(_) => Parsed { value: repaired(text), is_damaged: true },
    }
}

fn repaired<T: DeserializeOwned>(text: &str) -> Option<T> {
    let mut json: Value = serde_json::from_str(text).ok()?;
    for _ in 0..MAX_REPAIRS {
        match serde_path_to_error::deserialize(&json) {
            Ok(value) => return Some(value),
            Err(error) => {
                let path: Vec<&Segment> = error.path().iter().collect();
                drop_value(&mut json, &path)?;
            }
        }
    }
    None
}

/// Drops the value at `path`, or the last one on the way there that exists. None if that is the root.
fn drop_value(json: &mut Value, path: &[&Segment]) -> Option<()> {
    let (first, rest) = path.split_first()?;
    match (json, first) {
        (Value::Object(fields), Segment::Map { key } | Segment::Enum { variant: key }) => {
            if drop_value(fields.get_mut(key)?, rest).is_none() {
                fields.remove(key);
            }
        }
        (Value::Array(items), &&Segment::Seq { index }) => {
            let item = items.get_mut(index)?;
            if drop_value(item, rest).is_none() {
                // Others may refer to the later items by index, so an item is emptied before it is removed.
                if *item == json!({}) {
                    items.remove(index);
                } else {
                    *item = json!({});
                }
            }
        }
        _ => return None,
    }
    Some(())
}
