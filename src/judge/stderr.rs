//! The part of a solver's stderr that is worth showing.

const FIRST_LINES: usize = 10;
const LAST_LINES: usize = 20;
/// An exception and its innermost frames.
const EXCEPTION_LINES: usize = 4;
const LONGEST_LINE: usize = 500;
/// Stands for lines that are left out.
pub const GAP: &str = "…";

/// The first and the last lines that hold anything. If the last are the end of an indented block, as
/// of a stack trace, the top of that block is kept too. A carriage return ends a line.
pub fn excerpt(stderr: &str) -> Vec<String> {
    let lines: Vec<&str> =
        stderr.split(['\n', '\r']).map(str::trim_end).filter(|line| !line.is_empty()).collect();
    let tail = lines.len().saturating_sub(LAST_LINES);
    let block_top = lines.iter().take(tail + 1).rposition(|line| !line.starts_with([' ', '\t'])).unwrap_or(0);
    let is_kept = |index| {
        index < FIRST_LINES || index >= tail || (block_top..block_top + EXCEPTION_LINES).contains(&index)
    };
    let mut shown = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if is_kept(index) {
            shown.push(shortened(line));
        } else if is_kept(index - 1) {
            shown.push(GAP.into());
        }
    }
    shown
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}{GAP}", &line[..end]),
        None => line.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbered(prefix: &str, numbers: std::ops::Range<usize>) -> String {
        numbers.map(|number| format!("{prefix}{number}\n")).collect()
    }

    #[test]
    fn a_short_text_is_whole_and_a_long_one_keeps_both_ends() {
        assert_eq!(excerpt("one\r\n\n  two \rthree"), ["one", "  two", "three"]);
        assert!(excerpt("").is_empty());
        assert_eq!(excerpt(&numbered("", 0..30)).len(), 30);
        let ends = format!("{}…\n{}", numbered("", 0..10), numbered("", 80..100));
        assert_eq!(excerpt(&numbered("", 0..100)), ends.lines().collect::<Vec<_>>());
        assert_eq!(excerpt(&"é".repeat(501)), [format!("{}…", "é".repeat(500))]);
    }

    #[test]
    fn an_exception_is_kept_between_debug_lines_and_a_long_stack() {
        let text = format!("{}Overflow\n{}", numbered("debug ", 0..50), numbered("\tat f", 0..1000));
        assert_eq!(
            excerpt(&text)[9..17],
            ["debug 9", "…", "Overflow", "\tat f0", "\tat f1", "\tat f2", "…", "\tat f980"]
        );
    }
}
