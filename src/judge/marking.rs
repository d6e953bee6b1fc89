//! The table in which a teacher marks a class: one row for each solver, in the terminal and on the page.

use serde::{Deserialize, Serialize};

use super::{Attempt, JudgeReport};
use crate::words::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Passed,
    Failed,
    /// The judge lacks something that the solver needs. That says nothing of the solver.
    CannotRun,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkRow {
    pub file: String,
    pub mark: Mark,
    /// The verdict in a few words, as in "Failed: out of jumps".
    pub headline: String,
    /// None if no official games were played, as for a maze.
    pub wins_official: Option<bool>,
    /// How many games or mazes the solver lost.
    pub lost: usize,
    pub played: usize,
    /// What went wrong, in whole sentences. After a pass it holds any warning.
    pub mistake: String,
    /// The link to the smallest loss, from its `#` on.
    pub link: Option<String>,
}

impl MarkRow {
    pub fn of<A: Attempt>(file: &str, report: &JudgeReport<A>) -> Self {
        let all = report.all_groups();
        let row = Self {
            wins_official: report.official().map(|official| official.lost() == 0),
            lost: all.lost(),
            played: all.played,
            ..Self::unplayed(file, Mark::Passed, "Passed", &report.notes().join(" "))
        };
        let (Some(failure), Some(cause)) = (&report.failure, report.cause()) else { return row };
        let mut sentences: Vec<String> = report.diagnoses().into_iter().map(|found| found.sentence).collect();
        if sentences.is_empty() {
            sentences = failure.sentences();
        }
        Self {
            mark: Mark::Failed,
            headline: format!("Failed: {}", cause.name()),
            mistake: sentences.join(" "),
            link: failure.link(),
            ..row
        }
    }

    /// `error` is the compiler's first.
    pub fn not_compiled(file: &str, error: &str) -> Self {
        Self::unplayed(file, Mark::Failed, "Failed: compile error", error)
    }

    pub fn cannot_run(file: &str, reason: &str) -> Self {
        Self::unplayed(file, Mark::CannotRun, "Cannot run here", reason)
    }

    fn unplayed(file: &str, mark: Mark, headline: &str, mistake: &str) -> Self {
        Self {
            file: file.into(),
            mark,
            headline: headline.into(),
            wins_official: None,
            lost: 0,
            played: 0,
            mistake: mistake.into(),
            link: None,
        }
    }

    /// Adds to the mistake what only the driver knows.
    pub fn add_sentence(&mut self, sentence: &str) {
        if !self.mistake.is_empty() {
            self.mistake.push(' ');
        }
        self.mistake.push_str(sentence);
    }

    pub fn has_passed(&self) -> bool {
        self.mark == Mark::Passed
    }

    /// The cell for the losses, as in "61 of 1,253". It is empty if nothing was played.
    pub fn lost_of_played(&self) -> String {
        if self.played == 0 {
            return String::new();
        }
        format!("{} of {}", grouped(self.lost as u64), grouped(self.played as u64))
    }

    /// The cell for the official games.
    pub fn official_games(&self) -> &'static str {
        match self.wins_official {
            Some(true) => "wins all",
            Some(false) => "loses",
            None => "",
        }
    }
}

/// The sentence under the table, as in "2 of 5 solvers passed. 1 cannot run here."
pub fn summary(rows: &[MarkRow]) -> String {
    let count = |mark| rows.iter().filter(|row| row.mark == mark).count() as u64;
    let passed =
        format!("{} of {} passed.", grouped(count(Mark::Passed)), counted(rows.len() as u64, "solver"));
    match count(Mark::CannotRun) {
        0 => passed,
        not_run => format!("{passed} {} cannot run here.", grouped(not_run)),
    }
}
