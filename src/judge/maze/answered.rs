//! One run over one file.

use super::{MazeTrial, WrongCase, compare};
use crate::judge::diagnoses::{self, Diagnosis};
use crate::judge::{Attempt, FailureCause, Stop};
use crate::link;
use crate::maze::{Maze, code_jam};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answered {
    pub trial: MazeTrial,
    /// The wrong cases, in order; none if the solver passed.
    pub wrongs: Vec<WrongCase>,
    /// The index of the wrong case that this run is shown for.
    shown: usize,
    stop: Stop,
}

impl Answered {
    /// A solver that did not simply end loses the case that it was at, and all after it.
    pub fn new(trial: MazeTrial, output: &str, stop: Stop) -> Self {
        let mut wrongs = compare(&trial.mazes, output);
        if stop != Stop::Ended {
            let last = trial.mazes.len();
            blame_unfinished_cases(&mut wrongs, last, &stop);
            if wrongs.is_empty() {
                let sentence = format!("The answers are right. {}", stop.sentence("a clean exit"));
                let printed = code_jam::output([(last, &*trial.mazes[last - 1])]);
                wrongs.push(WrongCase::new(last, stop.cause(), sentence).with_printed(&printed));
            }
        }
        Self { trial, wrongs, shown: 0, stop }
    }

    /// The first case that was lost to [`Attempt::fault`], and its maze.
    pub fn first_wrong(&self) -> Option<(&WrongCase, &Maze)> {
        self.wrongs.get(self.shown).map(|wrong| (wrong, &*self.trial.mazes[wrong.case - 1]))
    }
}

/// Puts the wrong cases at the end of a file down to `stop`: those that the solver never reached, and the
/// one that it was printing.
fn blame_unfinished_cases(wrongs: &mut [WrongCase], last_case: usize, stop: &Stop) {
    for (case, wrong) in (1..=last_case).rev().zip(wrongs.iter_mut().rev()) {
        // A case that is right, or has a whole grid, was finished before the stop.
        if wrong.case != case || wrong.answer.is_some() {
            return;
        }
        let was_begun = wrong.cause != FailureCause::EndedEarly;
        wrong.cause = stop.cause();
        wrong.sentence = stop.sentence(&format!("it finished case {case}"));
        if was_begun {
            return;
        }
    }
}

impl Attempt for Answered {
    type Trial = MazeTrial;
    const RUN: &str = "file";
    const CASE: &str = "case";

    fn cases(trial: &MazeTrial) -> usize {
        trial.mazes.len()
    }

    fn fault(&self) -> Option<FailureCause> {
        Some(self.wrongs.get(self.shown)?.cause)
    }

    fn losses(&self) -> Vec<FailureCause> {
        self.wrongs.iter().map(|wrong| wrong.cause).collect()
    }

    fn example_of(&self, cause: FailureCause) -> Option<Self> {
        let shown = self.wrongs.iter().position(|wrong| wrong.cause == cause)?;
        Some(Self { shown, ..self.clone() })
    }

    fn diagnoses(all: &[Self]) -> Vec<Diagnosis> {
        diagnoses::of_mazes(all)
    }

    fn sentences(&self) -> Vec<String> {
        self.first_wrong().map(|(wrong, _)| wrong.sentence.clone()).into_iter().collect()
    }

    fn link(&self) -> Option<String> {
        let (wrong, maze) = self.first_wrong()?;
        // A link takes at least a letter for every three rooms, so a huge maze is not even written.
        if maze.rooms.len() > 3 * link::MAX_LENGTH {
            return None;
        }
        Some(link::maze_answer(maze, wrong.answer.as_deref()))
            .filter(|fragment| fragment.len() <= link::MAX_LENGTH)
    }

    fn is_costly(&self) -> bool {
        self.stop.is_costly()
    }

    fn weight(&self) -> u64 {
        self.first_wrong().map_or(0, |(_, maze)| maze.size.area())
    }

    fn smaller(&self) -> Vec<MazeTrial> {
        let suspects = self.wrongs.iter().filter(|wrong| Some(wrong.cause) == self.fault());
        self.trial.smaller(&suspects.map(|wrong| wrong.case - 1).collect::<Vec<_>>())
    }
}
