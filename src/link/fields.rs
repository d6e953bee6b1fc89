//! The `key=value` fields that both kinds of link are made of.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use crate::words::quoted;
use crate::{Fault, FaultKind, Point, Size};

pub struct Writer(String);

impl Writer {
    pub fn new(puzzle: &str) -> Self {
        Self(format!("#{puzzle}?"))
    }

    pub fn field(&mut self, key: &str, value: impl Display) -> &mut Self {
        let _ = write!(self.0, "{key}={value}&");
        self
    }

    pub fn optional(&mut self, key: &str, value: Option<impl Display>) -> &mut Self {
        match value {
            Some(value) => self.field(key, value),
            None => self,
        }
    }

    pub fn size(&mut self, size: Size) -> &mut Self {
        self.field("size", format_args!("{}x{}", size.width, size.height))
    }

    pub fn finish(&self) -> String {
        self.finish_as(1)
    }

    /// A link has the lowest version that knows its fields, so that older pages open what they can.
    pub fn finish_as(&self, version: u32) -> String {
        format!("{}v={version}", self.0)
    }
}

pub fn point(Point { x, y }: Point) -> String {
    format!("{x},{y}")
}

/// Of a key that is repeated, the first value counts.
pub struct Fields(BTreeMap<String, String>);

impl Fields {
    /// Reads a whole address or just its fragment, with whatever a sentence put around it.
    /// Its kind of link has the versions up to `newest`.
    pub fn read_up_to(link: &str, puzzle: &str, newest: u32) -> Result<Self, Fault> {
        Self::read(link, puzzle, &Vec::from_iter(1..=newest))
    }

    /// Likewise, for a kind of link that has just these `versions`.
    pub fn read(link: &str, puzzle: &str, versions: &[u32]) -> Result<Self, Fault> {
        let (_, query) =
            link.split_once(&format!("#{puzzle}?")).ok_or_else(|| damaged("it names no game or maze"))?;
        let query: String = query.split_whitespace().collect();
        let query = query.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        let mut fields = Self(BTreeMap::new());
        for field in query.split('&') {
            let (key, value) = field.split_once('=').unwrap_or((field, ""));
            // A link that was copied out of HTML has `&amp;` between its fields.
            let key = key.trim_start_matches("amp;").to_owned();
            fields.0.entry(key).or_insert_with(|| percent_decode_str(value).decode_utf8_lossy().into_owned());
        }
        match fields.text("v").and_then(|version| version.parse().ok()) {
            Some(version) if versions.contains(&version) => Ok(fields),
            Some(2..) => {
                Err(Fault::new(FaultKind::Unreadable, "This link was made by a newer version of this page."))
            }
            _ => Err(damaged("its end is missing")),
        }
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub fn optional<T: FromStr>(&self, key: &str) -> Result<Option<T>, Fault> {
        self.text(key).map(|text| text.parse().map_err(|_| unreadable(key, text))).transpose()
    }

    pub fn required<T: FromStr>(&self, key: &str) -> Result<T, Fault> {
        self.optional(key)?.ok_or_else(|| damaged(&format!("it has no {key}")))
    }

    /// Refuses a field that is not `known`: it would be a mistyped one, silently lost.
    pub fn allow(&self, known: &[&str]) -> Result<(), Fault> {
        match self.0.keys().find(|&key| key != "v" && !known.contains(&key.as_str())) {
            Some(key) => Err(damaged(&format!("{} is not one of its fields", quoted(key)))),
            None => Ok(()),
        }
    }
}

pub fn unreadable(key: &str, text: &str) -> Fault {
    damaged(&format!("its {key} cannot be {}", quoted(text)))
}

pub fn damaged(cause: &str) -> Fault {
    Fault::new(FaultKind::Unreadable, format!("This link is damaged: {cause}."))
}
