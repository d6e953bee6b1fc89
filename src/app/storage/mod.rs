//! The work that is kept across reloads.
//!
//! Browsers have no lock on `localStorage`, so two windows that wrote to one key could overwrite each
//! other. Here no key is written twice. A save first merges the entries that other windows have left,
//! writes the result under a new key, and removes only the entries that it has merged. Two saves at
//! the same instant leave two entries, and the next save merges both.
//!
//! The same entry goes to `sessionStorage`, so that a reload gives each window its own work back.

mod entry;
mod salvage;

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use self::entry::Entry;
use self::salvage::Parsed;
use super::context::Context;
use super::effect::Effect;

/// One store's keys, less the page's prefix, and their texts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Items(pub Vec<(String, String)>);

impl Items {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, text)| text.as_str())
    }
}

/// A part of the page that is stored by itself.
pub trait Persistent {
    /// The start of its keys.
    const NAME: &'static str;
    /// Stored as JSON. A field that has a default can be damaged without the loss of its neighbours.
    type Saved: Serialize + DeserializeOwned;

    /// Reads the keys of version 1.
    fn migrate(_items: &Items) -> Option<Self::Saved> {
        None
    }

    fn saved(&self) -> Self::Saved;
    /// Takes this window's own work, before anything is shown.
    fn restore(&mut self, saved: Self::Saved);
    /// Takes in another window's work, and changes nothing that is on screen.
    fn merge(&mut self, saved: Self::Saved);
}

#[derive(Default)]
pub struct Storage {
    parts: BTreeMap<String, PartStorage>,
    has_found_damage: bool,
}

/// What this window knows of the entries of one part.
#[derive(Default)]
struct PartStorage {
    /// The text of the last save.
    written: Option<String>,
    /// The key of the last save, until the browser has answered.
    pending_key: Option<String>,
    /// Whether the browser refused the last save.
    is_refused: bool,
    /// The entries whose work this window holds, and which its next save removes.
    replaced_keys: BTreeSet<String>,
    /// The markers that its next save writes, for entries that are left in place.
    markers: BTreeSet<String>,
}

impl Storage {
    pub fn load<P: Persistent>(&mut self, part: &mut P, session: &Items, local: &Items) {
        let storage = self.parts.entry(P::NAME.into()).or_default();
        let mut found = Vec::new();
        for items in [session, local] {
            let found_before = found.len();
            for entry in Entry::unread(P::NAME, items) {
                let Parsed { value, is_damaged } = storage.read::<P>(&entry);
                self.has_found_damage |= is_damaged;
                found.extend(value);
            }
            if found.len() == found_before {
                found.extend(P::migrate(items));
            }
        }
        let mut found = found.into_iter();
        if let Some(own) = found.next() {
            part.restore(own);
        }
        for other in found {
            part.merge(other);
        }
    }

    pub fn save<P: Persistent>(&mut self, part: &mut P, local: &Items, context: &mut Context) {
        let storage = self.parts.entry(P::NAME.into()).or_default();
        let mut text = to_json(part);
        if storage.written.as_ref() == Some(&text) && !storage.is_refused {
            return;
        }
        for entry in Entry::unread(P::NAME, local) {
            if !storage.replaced_keys.contains(entry.key)
                && let Some(other) = storage.read::<P>(&entry).value
            {
                part.merge(other);
                text = to_json(part);
            }
        }
        let mut removes: Vec<String> = storage.replaced_keys.iter().cloned().collect();
        if storage.is_refused {
            removes.extend(redundant_version_2::<P>(local));
        }
        let key = Entry::new_key(P::NAME, &text, context);
        let mut writes = vec![(key.clone(), text.clone())];
        writes.extend(storage.markers.iter().map(|marker| (marker.clone(), String::new())));
        context.emit(Effect::Store { part: P::NAME, removes, writes: Items(writes) });
        storage.written = Some(text);
        storage.pending_key = Some(key);
    }

    /// Takes the browser's answer to the last save of `part`.
    pub fn record(&mut self, part: String, is_kept: bool) {
        let storage = self.parts.entry(part).or_default();
        storage.is_refused = !is_kept;
        if is_kept {
            storage.replaced_keys.clear();
            storage.markers.clear();
        }
        storage.replaced_keys.extend(storage.pending_key.take());
    }

    pub fn is_failing(&self) -> bool {
        self.parts.values().any(|storage| storage.is_refused)
    }

    /// Whether something that was loaded could not be read.
    pub fn has_found_damage(&self) -> bool {
        self.has_found_damage
    }
}

impl PartStorage {
    /// Parses `entry`, and notes what the next save should do with it.
    fn read<P: Persistent>(&mut self, entry: &Entry) -> Parsed<P::Saved> {
        let parsed = salvage::parse(entry.text);
        if entry.matches_checksum() && !parsed.is_damaged {
            self.replaced_keys.insert(entry.key.into());
        } else {
            self.markers.insert(entry.marker());
        }
        parsed
    }
}

/// The key of version 2, if all of it can be read. It stays in place until its room is needed.
fn redundant_version_2<P: Persistent>(local: &Items) -> Option<String> {
    let key = entry::key_of_version_2(P::NAME);
    let is_readable = serde_json::from_str::<P::Saved>(local.get(&key)?).is_ok();
    is_readable.then_some(key)
}

fn to_json<P: Persistent>(part: &P) -> String {
    serde_json::to_string(&part.saved()).expect("what is saved has only strings as keys")
}
