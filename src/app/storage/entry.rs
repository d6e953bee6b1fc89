//! The keys under which a part's work is stored.
//!
//! A key of version 3 is `NAME.3.TIME.RANDOM.CHECKSUM`. An entry is removed only if it still matches
//! its checksum. Any other entry, a damaged one or one of version 2, may hold something that was not
//! understood. It is left as it is, and a marker beside it says that it need not be read again.

use super::Items;
use crate::app::context::Context;

pub struct Entry<'a> {
    pub key: &'a str,
    pub text: &'a str,
}

impl<'a> Entry<'a> {
    /// The entries of the part `name` that have no marker, the newest first.
    pub fn unread(name: &str, items: &'a Items) -> Vec<Self> {
        let version_2 = key_of_version_2(name);
        let version_3 = format!("{name}.3.");
        let mut entries: Vec<Self> = (items.0.iter())
            .map(|(key, text)| Self { key, text })
            .filter(|entry| entry.key == version_2 || entry.key.starts_with(&version_3))
            .filter(|entry| items.get(&entry.marker()).is_none())
            .collect();
        entries.sort_by(|first, second| second.key.cmp(first.key));
        entries
    }

    /// A key for `text` that no window has used. The time has a fixed width, so that keys sort by it.
    pub fn new_key(name: &str, text: &str, context: &mut Context) -> String {
        let milliseconds = context.now as u64;
        let random = context.random.next_u64() as u32;
        format!("{name}.3.{milliseconds:015}.{random:08x}.{}", checksum(text))
    }

    pub fn matches_checksum(&self) -> bool {
        self.key.ends_with(&checksum(self.text))
    }

    /// The key that marks this text as read. If the text changes, it is read again.
    pub fn marker(&self) -> String {
        format!("read.{}.{}", self.key, checksum(self.text))
    }
}

pub fn key_of_version_2(name: &str) -> String {
    format!("{name}.2")
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}
