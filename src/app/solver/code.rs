//! The user's code, in every version that is worth getting back.
//!
//! A window never changes a version that another may hold. Its first edit makes a copy that names the
//! original as an ancestor. So merging two windows' versions is their union, less what was built on.

use serde::{Deserialize, Serialize};

use super::language::{PageLanguage, Problem};
use crate::random::Random;
use crate::sort::sort_by_number;

/// For each slot. Past this, the one that was changed longest ago goes.
pub const MAX_VERSIONS: usize = 10;
const MAX_ANCESTORS: usize = 50;

/// Code is kept for each of these.
pub type Slot = (Problem, PageLanguage);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeVersion {
    pub id: u32,
    slot: Slot,
    pub code: String,
    /// When it was last changed, by a Lamport clock.
    time: u32,
    /// The versions that it was made from, with their times.
    ancestors: Vec<(u32, u32)>,
    /// Whether it is the one in the editor.
    is_current: bool,
    /// Whether this window made it since it was loaded.
    #[serde(skip)]
    is_own: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CodeStore(Vec<CodeVersion>);

impl CodeStore {
    pub fn current(&self, slot: Slot) -> Option<&CodeVersion> {
        self.of(slot).find(|version| version.is_current)
    }

    /// A slot that was never edited holds its example.
    pub fn code(&self, slot: Slot) -> &str {
        self.current(slot).map_or(slot.1.example(slot.0), |version| &version.code)
    }

    /// The newest first.
    pub fn of(&self, slot: Slot) -> impl Iterator<Item = &CodeVersion> {
        self.0.iter().filter(move |version| version.slot == slot)
    }

    pub fn edit(&mut self, slot: Slot, code: String, random: &mut Random) {
        let Some(index) = self.0.iter().position(|version| version.slot == slot && version.is_current) else {
            return self.add(slot, code, random.next_u64() as u32);
        };
        let time = self.next_time();
        let version = &mut self.0[index];
        if !version.is_own {
            version.ancestors.insert(0, (version.id, version.time));
            version.ancestors.truncate(MAX_ANCESTORS);
            (version.id, version.is_own) = (random.next_u64() as u32, true);
        }
        (version.code, version.time) = (code, time);
        self.tidy();
    }

    /// Shows `code`, and keeps what was there as another version.
    pub fn add(&mut self, slot: Slot, code: String, id: u32) {
        let known = self.of(slot).find(|version| version.code == code).map(|version| version.id);
        if known.is_none() {
            let (time, ancestors) = (self.next_time(), Vec::new());
            self.0.push(CodeVersion { id, slot, code, time, ancestors, is_current: false, is_own: false });
        }
        self.choose(slot, known.unwrap_or(id));
    }

    pub fn choose(&mut self, slot: Slot, id: u32) {
        if self.of(slot).any(|version| version.id == id) {
            self.0.iter_mut().filter(|it| it.slot == slot).for_each(|it| it.is_current = it.id == id);
        }
        self.tidy();
    }

    /// Leaves each slot's current code as it is, unless it has none and is not the one `shown`.
    pub fn merge(&mut self, other: Self, shown: Option<Slot>) {
        for mut version in other.0 {
            version.is_current &= Some(version.slot) != shown && self.current(version.slot).is_none();
            match self.0.iter_mut().find(|known| known.id == version.id) {
                Some(known) if known.time >= version.time => {}
                Some(known) if !known.is_current => *known = version,
                // It went on in the window that made it. This one keeps what it shows, under another id.
                Some(known) => {
                    known.id = known.id.wrapping_add(known.time);
                    self.0.push(version);
                }
                None => self.0.push(version),
            }
        }
        self.tidy();
    }

    fn next_time(&self) -> u32 {
        self.0.iter().map(|version| version.time).max().unwrap_or(0).saturating_add(1)
    }

    fn tidy(&mut self) {
        sort_by_number(&mut self.0, |version| u64::from(u32::MAX - version.time));
        let built_on: Vec<_> = self.0.iter().flat_map(|version| version.ancestors.clone()).collect();
        let mut kept: Vec<Slot> = Vec::new();
        self.0.retain(|version| {
            let is_old = built_on.iter().any(|&(id, time)| id == version.id && time >= version.time);
            let has_room = kept.iter().filter(|&&slot| slot == version.slot).count() < MAX_VERSIONS;
            let stays = version.is_current || (!is_old && has_room);
            kept.extend(stays.then_some(version.slot));
            stays
        });
    }
}
