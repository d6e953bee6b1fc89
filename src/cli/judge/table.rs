//! A class's rows, as text or as CSV.

use std::io::{self, Write};

use super::args::Common;
use super::output::{self, BOLD, FAINT, GREEN, RED, inert};
use crate::judge::marking::{Mark, MarkRow};

/// This fits "Failed: outside the building", the longest headline.
const VERDICT_WIDTH: usize = 28;
/// This fits "11,927 of 11,927".
const LOST_WIDTH: usize = 16;
/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// Prints a row at a time, so that a long marking shows how far it has come.
pub struct TextTable<'a> {
    file_width: usize,
    args: &'a Common,
}

impl<'a> TextTable<'a> {
    pub fn new<'f>(files: impl Iterator<Item = &'f str>, args: &'a Common) -> Self {
        let widths = files.chain(["File"]).map(|file| inert(file).chars().count());
        Self { file_width: widths.max().unwrap_or(0), args }
    }

    pub fn print_heading(&self) -> io::Result<()> {
        let width = self.file_width;
        output::print_text(&format!(
            "{BOLD}{:width$}  {:VERDICT_WIDTH$}  {:LOST_WIDTH$}  Official games{BOLD:#}\n",
            "File", "Verdict", "Lost"
        ))
    }

    /// The mistake and the link are too long for columns, and stand under the row.
    pub fn print_row(&self, row: &MarkRow) -> io::Result<()> {
        let style = match row.mark {
            Mark::Passed => GREEN,
            Mark::Failed => RED,
            Mark::CannotRun => FAINT,
        };
        let width = self.file_width;
        let padding = " ".repeat(VERDICT_WIDTH.saturating_sub(row.headline.len()));
        let line = format!(
            "{:width$}  {style}{}{style:#}{padding}  {:LOST_WIDTH$}  {}",
            inert(&row.file),
            row.headline,
            row.lost_of_played(),
            row.official_games()
        );
        let mut text = format!("{}\n", line.trim_end());
        for detail in [row.mistake.clone(), link(row, self.args)] {
            if !detail.is_empty() {
                text += &format!("    {}\n", inert(&detail));
            }
        }
        output::print_text(&text)
    }
}

pub fn print_csv(rows: &[MarkRow], args: &Common) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record([
        "file",
        "passed",
        "verdict",
        "wins_official",
        "lost",
        "played",
        "mistake",
        "link",
    ])?;
    for row in rows {
        let cells = [
            row.file.clone(),
            row.has_passed().to_string(),
            row.headline.clone(),
            row.wins_official.map(|wins| wins.to_string()).unwrap_or_default(),
            row.lost.to_string(),
            row.played.to_string(),
            row.mistake.clone(),
            link(row, args),
        ];
        writer.write_record(cells.map(|cell| as_spreadsheet_text(&cell)))?;
    }
    let bytes = writer.into_inner().map_err(|error| error.into_error())?;
    io::stdout().write_all(&bytes)
}

fn link(row: &MarkRow, args: &Common) -> String {
    row.link.as_ref().map(|fragment| args.link_to(fragment)).unwrap_or_default()
}

/// An apostrophe tells a spreadsheet that what follows is text.
fn as_spreadsheet_text(cell: &str) -> String {
    let text = inert(cell);
    if text.trim_start().starts_with(FORMULA_STARTS) { format!("'{text}") } else { text }
}
