//! Text as every reader takes it: in plain letters, and in lines.

use std::borrow::Cow;

use memchr::memchr3;

const VERTICAL_TAB: u8 = 0x0b;
const FORM_FEED: u8 = 0x0c;
const ESCAPE: u8 = 0x1b;

/// Undoes what saving, typing and terminals do to text. Full-width letters become ASCII, rare line
/// ends become `\n`, and colour codes go. So does NUL, which pads the letters of a wide encoding
/// that was not announced, and a mark of that encoding at the start. Plain ASCII is not copied.
pub fn normalise(text: Cow<'_, str>) -> Cow<'_, str> {
    // Both tests read a piece while it is in the cache.
    const PIECE: usize = 1 << 14;
    let is_plain = |piece: &[u8]| piece.is_ascii() && memchr3(0, VERTICAL_TAB, ESCAPE, piece).is_none();
    if text.as_bytes().chunks(PIECE).all(is_plain) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.trim_start_matches(['\0', '\u{feff}', '\u{fffd}']).chars() {
        match c {
            '\0' => {}
            '\x0b' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '！'..='～' => plain.extend(char::from_u32(c as u32 - '！' as u32 + '!' as u32)),
            _ => plain.push(c),
        }
    }
    if plain.as_bytes().contains(&ESCAPE) {
        // Line by line, so that a code that is cut short cannot swallow the lines below it.
        plain = plain.split_inclusive('\n').flat_map(anstream::adapter::strip_str).collect();
    }
    plain.into()
}

/// Each line of normalised text without its end, and the offset at which it starts.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next;
        let rest = text.as_bytes().get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr3(b'\n', b'\r', FORM_FEED, rest).unwrap_or(rest.len());
        let line_end = match rest[length..] {
            // Windows text that was converted to Windows text once more.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        next += length + line_end;
        Some((start, &text[start..start + length]))
    })
}

/// As much of the start of `text` as fits in `bytes`.
pub fn head(text: &str, bytes: usize) -> &str {
    &text[..(0..=text.len().min(bytes)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]
}

/// Characters that editors and web pages slip into long words.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clean_input_is_not_copied() {
        assert!(matches!(normalise("WW WW\n".into()), Cow::Borrowed("WW WW\n")));
    }

    #[test]
    fn letters_become_plain_and_lines_keep_their_numbers() {
        let text = normalise("\u{feff}ＷＷ\r\0\n\0\x1b[1;31mW\x1b[mL\u{2028}\rR\r\r\n迷".into());
        assert_eq!(lines(&text).collect::<Vec<_>>(), [(0, "WW"), (4, "WL"), (7, ""), (8, "R"), (12, "迷")]);
    }
}
