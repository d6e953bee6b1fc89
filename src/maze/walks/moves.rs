//! A walk as the compass directions of its moves, two bits each.
//!
//! Only 923 strings of eight letters can occur in a walk. So one look-up in a small table checks
//! the spelling of such a phrase and gives its moves. Phrases overlap by a letter, for context.

use std::sync::LazyLock;

use super::letters::quarter_turns;
use crate::Direction;

/// The moves of a walk after its step into the maze.
pub struct Moves {
    /// Four to a byte, from the low bits up.
    packed: Vec<u8>,
    /// The number of moves from room to room.
    pub inside: usize,
    /// The step out of the maze.
    pub last: Direction,
    /// Quarter turns to the right less those to the left. An about-turn is two to the right.
    ///
    /// `RRR` or `LLL` can hide across two phrases. It then counts four more than the turn that it
    /// amounts to, so that the turns of its tour cannot cancel out.
    pub turns: i64,
}

/// The new letters in four phrases, whose moves just fit in a `u64` with those left over.
const BLOCK: usize = 28;

/// The rounds of a hot loop in one call. A browser optimises wasm only between calls, so those
/// loops have functions of their own, which are never inlined.
const SLICE: usize = 4096;

impl Moves {
    /// `None` if `letters` is not spelled like a walk.
    pub fn read(letters: &[u8], facing: Direction) -> Option<Self> {
        let [b'W' | b'w', .., b'W' | b'w'] = letters else { return None };
        let mut packer = Packer { full: 0, pending: 0, bits: 0, heading: facing as i64 };
        let mut packed = vec![0; letters.len() / 4 + 8];
        for start in (0..letters.len()).step_by(SLICE * BLOCK) {
            packer =
                packer.pack(&letters[start..letters.len().min(start + SLICE * BLOCK + 1)], &mut packed)?;
        }
        // The last block is filled up with steps, which are then dropped.
        let left_over = (letters.len() - 1) % BLOCK;
        let mut padded = [b'W'; BLOCK + 1];
        padded[..=left_over].copy_from_slice(&letters[letters.len() - 1 - left_over..]);
        let Packer { full, bits, heading, .. } = packer.pack(&padded, &mut packed)?;
        let inside = full * 4 + bits / 2 - (BLOCK - left_over) - 1;
        Some(Self {
            packed,
            inside,
            last: Direction::ALL[heading as usize & 3],
            turns: heading - facing as i64,
        })
    }

    /// The moves from room to room, in groups of four, a slice at a time.
    pub fn groups(&self) -> impl Iterator<Item = &[u8]> {
        self.packed[..self.inside / 4].chunks(SLICE)
    }

    /// Those after the last whole group.
    pub fn rest(&self) -> impl Iterator<Item = Direction> {
        let group = usize::from(self.packed[self.inside / 4]);
        (0..self.inside % 4).map(move |nth| Direction::ALL[group >> (2 * nth) & 3])
    }
}

struct Packer {
    /// The bytes written in full.
    full: usize,
    /// The moves in the byte after those, and their number of bits.
    pending: u64,
    bits: usize,
    heading: i64,
}

impl Packer {
    /// Packs the whole blocks that follow the first of `letters`.
    #[inline(never)]
    fn pack(self, mut letters: &[u8], packed: &mut [u8]) -> Option<Self> {
        let Self { mut full, mut pending, mut bits, mut heading } = self;
        let table = &*TABLE;
        while let Some(block) = letters.first_chunk::<{ BLOCK + 1 }>() {
            for nth in 0..4 {
                let phrase = table.find(u64::from_le_bytes(*block[7 * nth..].first_chunk()?) & UPPER_CASE)?;
                pending |= u64::from(phrase.moves[heading as usize & 3]) << bits;
                bits += usize::from(phrase.bits);
                heading += i64::from(phrase.turns);
            }
            *packed[full..].first_chunk_mut()? = pending.to_le_bytes();
            full += bits / 8;
            pending >>= bits & !7;
            bits %= 8;
            letters = &letters[BLOCK..];
        }
        Some(Self { full, pending, bits, heading })
    }
}

const UPPER_CASE: u64 = !0x2020_2020_2020_2020;

/// Eight letters, and what the last seven of them do.
#[derive(Clone, Copy)]
struct Phrase {
    letters: u64,
    /// By the direction faced at the start.
    moves: [u16; 4],
    bits: u8,
    turns: i8,
}

impl Phrase {
    fn new(letters: [u8; 8]) -> Self {
        let mut phrase = Self { letters: u64::from_le_bytes(letters), moves: [0; 4], bits: 0, turns: 0 };
        for pair in letters.windows(2) {
            phrase.turns += quarter_turns(pair[0], pair[1]);
            if pair[1] == b'W' {
                for (facing, moves) in (0..).zip(&mut phrase.moves) {
                    *moves |= ((facing + phrase.turns) as u16 & 3) << phrase.bits;
                }
                phrase.bits += 2;
            }
        }
        phrase
    }
}

const SLOT_BITS: u32 = 14;

/// Found by trying random numbers until no two phrases shared a slot.
const SCATTER: u64 = 0xa25f_55e3_186f_466d;

/// A perfect hash table of the phrases.
struct Table {
    slots: Box<[u16; 1 << SLOT_BITS]>,
    phrases: Vec<Phrase>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table { slots: Box::new([0; 1 << SLOT_BITS]), phrases: Vec::new() };
    table.add_all([0; 8], 0);
    table
});

impl Table {
    fn slot(letters: u64) -> usize {
        (letters.wrapping_mul(SCATTER) >> (64 - SLOT_BITS)) as usize
    }

    #[inline(always)]
    fn find(&self, letters: u64) -> Option<&Phrase> {
        let phrase = self.phrases.get(usize::from(self.slots[Self::slot(letters)]))?;
        if phrase.letters == letters { Some(phrase) } else { None }
    }

    /// Adds every phrase that begins with the first `len` of `letters`.
    fn add_all(&mut self, mut letters: [u8; 8], len: usize) {
        let next: &[u8] = match letters[..len] {
            [_, _, _, _, _, _, _, _] => {
                self.slots[Self::slot(u64::from_le_bytes(letters))] = self.phrases.len() as u16;
                return self.phrases.push(Phrase::new(letters));
            }
            [.., b'L', b'L'] | [.., b'R', b'R'] => b"W",
            [.., b'L'] => b"WL",
            [.., b'R'] => b"WR",
            _ => b"WLR",
        };
        for &letter in next {
            letters[len] = letter;
            self.add_all(letters, len + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_has_a_slot_of_its_own() {
        assert_eq!(TABLE.phrases.len(), 923);
        assert!(TABLE.phrases.iter().all(|phrase| TABLE.find(phrase.letters).is_some()));
    }
}
