//! A game as a table: what the solver read, beside what it wrote.

use crate::bomb::Hint;
use crate::judge::bomb::{Played, Referee};
use crate::words::{counted, quoted};

/// The lines of the input that come before the first hint.
const OPENING_LINES: usize = 3;
/// A turn that comes this often in a row is shown once, with a count.
const FEWEST_REPEATS: usize = 3;
/// The rows that are shown at each end of a long dialogue.
const SHOWN_ROWS: usize = 50;

/// One turn, or the same turn several times over.
struct Turns {
    /// The number of the first jump, from 1.
    first: usize,
    count: usize,
    hint: Hint,
    wrote: String,
}

pub fn table(played: &Played) -> Vec<String> {
    let mut lines = vec![line("jump", "it read", "it wrote")];
    let opening = Referee::new(played.trial()).opening();
    lines.extend(opening.lines().take(OPENING_LINES).map(|read| line("", read, "")));

    let rows = rows(played);
    let blamed = played.blamed_jump();
    let show = |turns: &Turns| turns.line(blamed);
    if rows.len() <= 2 * SHOWN_ROWS + 1 {
        lines.extend(rows.iter().map(show));
        return lines;
    }
    let (start, rest) = rows.split_at(SHOWN_ROWS);
    let (hidden, end) = rest.split_at(rest.len() - SHOWN_ROWS);
    let hidden_jumps: usize = hidden.iter().map(|turns| turns.count).sum();
    lines.extend(start.iter().map(show));
    lines.push(format!("      ({} left out)", counted(hidden_jumps as u64, "jump")));
    lines.extend(end.iter().map(show));
    lines
}

fn rows(played: &Played) -> Vec<Turns> {
    let mut turns = Vec::new();
    for (jump, (hint, answer)) in (1..).zip(played.dialogue()) {
        let wrote = match answer {
            None => "(nothing)".into(),
            Some(unreadable) if played.trace.steps.len() < jump => quoted(&unreadable),
            Some(answer) => answer,
        };
        turns.push((jump, hint, wrote));
    }
    let mut rows = Vec::new();
    for alike in turns.chunk_by(|(_, hint, wrote), (_, next_hint, next)| hint == next_hint && wrote == next) {
        let count = if alike.len() >= FEWEST_REPEATS { alike.len() } else { 1 };
        for (first, hint, wrote) in alike.iter().step_by(count) {
            rows.push(Turns { first: *first, count, hint: *hint, wrote: wrote.clone() });
        }
    }
    rows
}

impl Turns {
    fn line(&self, blamed: Option<usize>) -> String {
        let last = self.first + self.count - 1;
        let mut remarks = Vec::new();
        if self.count > 1 {
            remarks.push(format!("{}, up to jump {last}", counted(self.count as u64, "time")));
        }
        match blamed {
            Some(jump) if jump == self.first => remarks.push("<- here".into()),
            Some(jump) if (self.first..=last).contains(&jump) => {
                remarks.push(format!("<- here, at jump {jump}"))
            }
            _ => {}
        }
        line(
            &self.first.to_string(),
            &self.hint.to_string(),
            &format!("{:<9}  {}", self.wrote, remarks.join("  ")),
        )
    }
}

fn line(jump: &str, read: &str, wrote: &str) -> String {
    format!("{jump:>4}  {read:<11}  {wrote}")
}
