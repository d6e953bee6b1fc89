//! A line of progress on stderr, shown only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Counts up to `total` of `noun`. It is cleared when it is dropped.
pub fn bar(total: u64, noun: &str) -> ProgressBar {
    let template = format!("{{bar:20}} {{human_pos}} of {{human_len}} {noun}s  {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear)
}
