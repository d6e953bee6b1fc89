//! Kinds of characters that drawings are made of.

use crate::Direction;

const FIRST_BOX: char = '\u{2500}';

/// For each box-drawing character, Code Jam's digit for the sides that its lines reach.
const ARMS: &[u8; 128] = b"cc33cc33cc33aaaa666699995555bbbbbbbb77777777eeeeeeeeddddddddffffffffffffffffcc33\
                           c3aaa666999555bbb777eeedddfffa65900041824182c3c3";

pub fn is_box(c: char) -> bool {
    (FIRST_BOX..='\u{257f}').contains(&c)
}

/// Whether `c` is a box-drawing character with a line to `side`.
pub fn has_arm(c: char, side: Direction) -> bool {
    if !is_box(c) {
        return false;
    }
    let digit = char::from(ARMS[c as usize - FIRST_BOX as usize]);
    digit.to_digit(16).is_some_and(|sides| sides as u8 & side.bit() != 0)
}

/// Whether `c` looks like a filled square.
pub fn is_filled(c: char) -> bool {
    matches!(c, '#' | '█' | '▓' | '■' | '⬛')
}

/// Whether `c` looks like a dot or an empty square.
pub fn is_faint(c: char) -> bool {
    matches!(c, '.' | '·' | '•' | '░' | '□' | '⬜')
}

/// Whether `c` is a usual way to draw floor, a solution on it, or a mark.
pub fn is_usual_floor(c: char) -> bool {
    is_faint(c) || " +*@<>^xXoOvVsSeEgG".contains(c)
}
