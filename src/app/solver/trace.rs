//! Which code played a game, and where it stood at each jump.

use serde::{Deserialize, Serialize};

use super::code::Slot;
use super::recording::LineError;

/// Tells one code from another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeId {
    pub slot: Slot,
    hash: u64,
}

impl CodeId {
    /// By FNV-1a, since it is stored, and the standard hasher may change.
    pub fn of(slot: Slot, code: &str) -> Self {
        let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self { slot, hash: code.bytes().fold(0xcbf2_9ce4_8422_2325, step) }
    }

    pub fn number(self) -> u32 {
        self.hash as u32 ^ self.slot.0 as u32
    }
}

/// How the user's code played a game. It is stored with that game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeTrace {
    pub code: CodeId,
    pub jumps: Vec<CodeAtJump>,
    pub error: Option<LineError>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeAtJump {
    pub line: Option<u32>,
    pub variables: Vec<(String, String)>,
}

impl CodeTrace {
    /// About the characters that it takes to store.
    pub fn weight(&self) -> usize {
        self.jumps.iter().map(CodeAtJump::weight).sum()
    }
}

impl CodeAtJump {
    pub fn weight(&self) -> usize {
        30 + self.variables.iter().map(|(name, value)| name.len() + value.len() + 8).sum::<usize>()
    }
}
