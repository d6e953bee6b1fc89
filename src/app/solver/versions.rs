//! The user's code, in every version that is worth getting back.
//!
//! A window never changes a version that another may hold. Its first edit makes a copy that names the
//! original as an ancestor. So merging two windows' versions is their union, less what was built on.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::code::Slot;
use crate::app::context::Context;

/// For each slot. Past this, the one that was changed longest ago goes.
pub const MAX_VERSIONS: usize = 10;
const MAX_ANCESTORS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeVersion {
    #[serde(default)]
    pub id: u32,
    slot: Slot,
    pub code: String,
    /// When it was last edited. See [`Versions::next_time`].
    #[serde(default)]
    time: u64,
    /// When the user last edited it or put it in the editor; 0 if that is not known.
    #[serde(default)]
    used_at: u64,
    /// The id and the time of each version that it was made from.
    #[serde(default)]
    ancestors: Vec<(u32, u64)>,
    /// Whether it is the one in this window's editor.
    #[serde(default)]
    is_current: bool,
    /// Whether this window made it since it was loaded, and so may change it in place.
    #[serde(skip)]
    is_own: bool,
}

impl CodeVersion {
    /// Empty code and the page's own programs are no work of the user's.
    fn is_work(&self) -> bool {
        !self.code.trim().is_empty() && self.code != self.slot.example() && self.code != self.slot.starter()
    }
}

/// Sorted by the time of the last edit, the newest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Versions(Vec<CodeVersion>);

impl Versions {
    /// The code in the editor. A slot that was never edited holds its example.
    pub fn code(&self, slot: Slot) -> &str {
        self.current(slot).map_or(slot.example(), |version| &version.code)
    }

    /// The versions that are not in the editor, the newest first.
    pub fn others(&self, slot: Slot) -> impl Iterator<Item = &CodeVersion> {
        self.of(slot).filter(|version| !version.is_current)
    }

    pub fn contains(&self, slot: Slot, code: &str) -> bool {
        self.of(slot).any(|version| version.code == code)
    }

    /// Changes the version that is in the editor.
    pub fn edit(&mut self, slot: Slot, code: String, context: &mut Context) {
        let time = self.next_time(context.now);
        let Some(version) = self.0.iter_mut().find(|version| version.slot == slot && version.is_current)
        else {
            return self.open(slot, code, context);
        };
        if !version.is_own {
            version.ancestors.insert(0, (version.id, version.time));
            version.ancestors.truncate(MAX_ANCESTORS);
            version.id = new_id(context);
            version.is_own = true;
        }
        version.code = code;
        version.time = time;
        version.used_at = time;
        self.tidy();
    }

    /// Puts `code` in the editor, and keeps what was there as another version.
    pub fn open(&mut self, slot: Slot, code: String, context: &mut Context) {
        self.add(slot, code, new_id(context), context.now);
    }

    /// As [`Self::open`], for code whose id must be the same in every window.
    pub fn add(&mut self, slot: Slot, code: String, id: u32, now: f64) {
        let known = self.of(slot).find(|version| version.code == code).map(|version| version.id);
        if known.is_none() {
            let time = self.next_time(now);
            let ancestors = Vec::new();
            self.0.push(CodeVersion {
                id,
                slot,
                code,
                time,
                used_at: 0,
                ancestors,
                is_current: false,
                is_own: false,
            });
        }
        self.choose(slot, known.unwrap_or(id), now);
    }

    /// Puts the version with this `id` in the editor, if there is one.
    pub fn choose(&mut self, slot: Slot, id: u32, now: f64) {
        let time = self.next_time(now);
        if let Some(version) = self.0.iter_mut().find(|version| version.slot == slot && version.id == id) {
            version.used_at = time;
            self.make_current(slot, id);
        }
    }

    /// If the editor was emptied, puts back the code that it held before.
    pub fn refill(&mut self, slot: Slot, now: f64) {
        if !self.code(slot).trim().is_empty() {
            return;
        }
        match self.others(slot).max_by_key(|version| version.used_at) {
            Some(version) => self.choose(slot, version.id, now),
            None => self.0.retain(|version| version.slot != slot),
        }
    }

    /// Gives each slot the code that was used last, in whichever window.
    pub fn choose_latest(&mut self) {
        let slots: BTreeSet<Slot> = self.0.iter().map(|version| version.slot).collect();
        for slot in slots {
            let latest = self.of(slot).max_by_key(|version| (version.used_at, version.is_current));
            if let Some(version) = latest.filter(|version| version.used_at > 0) {
                self.make_current(slot, version.id);
            }
        }
    }

    /// Takes in another window's versions. A slot takes that window's current code only if it has none
    /// of its own, and is not the one that is `shown`.
    pub fn merge(&mut self, other: Self, shown: Option<Slot>) {
        for mut version in other.0 {
            version.is_current &= Some(version.slot) != shown && self.current(version.slot).is_none();
            let Some(known) = self.0.iter_mut().find(|known| known.id == version.id) else {
                self.0.push(version);
                continue;
            };
            if known.time >= version.time {
                known.used_at = known.used_at.max(version.used_at);
            } else if known.is_current {
                // The window that made it has edited it further. This one keeps what it shows, under another id.
                known.id = known.id.wrapping_add(known.time as u32);
                self.0.push(version);
            } else {
                *known = version;
            }
        }
        self.tidy();
    }

    fn of(&self, slot: Slot) -> impl Iterator<Item = &CodeVersion> {
        self.0.iter().filter(move |version| version.slot == slot)
    }

    fn current(&self, slot: Slot) -> Option<&CodeVersion> {
        self.of(slot).find(|version| version.is_current)
    }

    fn make_current(&mut self, slot: Slot, id: u32) {
        for version in self.0.iter_mut().filter(|version| version.slot == slot) {
            version.is_current = version.id == id;
        }
        self.tidy();
    }

    /// Milliseconds since 1970, but later than every known time, since a clock may be set back.
    fn next_time(&self, now: f64) -> u64 {
        let latest = self.0.iter().map(|version| version.time.max(version.used_at)).max().unwrap_or(0);
        latest.saturating_add(1).max(now as u64)
    }

    /// Sorts the versions, and drops those that are no work, were built on, repeat another or have no room.
    pub fn tidy(&mut self) {
        self.0.sort_by_key(|version| Reverse(version.time));
        let built_on: Vec<(u32, u64)> = self.0.iter().flat_map(|version| version.ancestors.clone()).collect();
        let mut kept: BTreeMap<Slot, Vec<&str>> = BTreeMap::new();
        for version in self.0.iter().filter(|version| version.is_current && version.is_work()) {
            kept.entry(version.slot).or_default().push(&version.code);
        }
        let mut dropped = BTreeSet::new();
        for version in self.0.iter().filter(|version| !version.is_current) {
            let was_built_on = built_on.iter().any(|&(id, time)| id == version.id && time >= version.time);
            let codes = kept.entry(version.slot).or_default();
            let has_place = codes.len() < MAX_VERSIONS && !codes.contains(&version.code.as_str());
            if has_place && !was_built_on && version.is_work() {
                codes.push(&version.code);
            } else {
                dropped.insert(version.id);
            }
        }
        self.0.retain(|version| version.is_current || !dropped.contains(&version.id));
    }
}

fn new_id(context: &mut Context) -> u32 {
    context.random.next_u64() as u32
}
