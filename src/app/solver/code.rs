//! A piece of the user's code: where it is kept, and what tells it from other code.

use serde::{Deserialize, Serialize};

use super::language::{PageLanguage, Problem};

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// Code is kept for each problem in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(Problem, PageLanguage)", into = "(Problem, PageLanguage)")]
pub struct Slot {
    pub problem: Problem,
    pub language: PageLanguage,
}

impl From<(Problem, PageLanguage)> for Slot {
    fn from((problem, language): (Problem, PageLanguage)) -> Self {
        Self { problem, language }
    }
}

impl From<Slot> for (Problem, PageLanguage) {
    fn from(slot: Slot) -> Self {
        (slot.problem, slot.language)
    }
}

impl Slot {
    pub fn starter(self) -> String {
        self.language.starter(self.problem)
    }

    pub fn example(self) -> &'static str {
        self.language.example(self.problem)
    }

    /// The command that judges this slot's code in a terminal.
    pub fn command(self) -> String {
        self.problem.command(&self.language.file_name())
    }
}

/// Tells one code from another. Whatever is said of some code carries this, and is shown only beside it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeId {
    pub slot: Slot,
    hash: u64,
}

impl CodeId {
    /// The hash is FNV-1a, since it is stored, and the standard hasher may change.
    pub fn of(slot: Slot, text: &str) -> Self {
        let mut hash = FNV_OFFSET;
        for byte in text.bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
        Self { slot, hash }
    }

    /// A short number that is the same in every window.
    pub fn number(self) -> u32 {
        self.hash as u32 ^ self.slot.problem as u32
    }
}

/// A copy of the code, for work that goes on while the user types.
#[derive(Clone, Debug)]
pub struct Code {
    pub id: CodeId,
    pub text: String,
}

impl Code {
    pub fn new(slot: Slot, text: &str) -> Self {
        Self { id: CodeId::of(slot, text), text: text.into() }
    }

    pub fn language(&self) -> PageLanguage {
        self.id.slot.language
    }
}
