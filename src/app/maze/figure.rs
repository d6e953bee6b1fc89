//! The maze in a sentence, for a figure.

use super::event::MazeOption;
use super::model::Diagnosis;
use super::state::MazeTab;
use crate::app::figure::FigureView;
use crate::words::counted;

impl MazeTab {
    pub fn figure_view(&self) -> FigureView {
        let prompt = match self.model.is_editable() {
            true => "Press play, or click a wall to draw or erase it.",
            false => "Press play to follow the walks.",
        };
        let sentence = if self.shown.is_some() { self.figure_sentence() } else { String::new() };
        FigureView {
            prompt: prompt.into(),
            sentence,
            actions: Vec::new(),
            has_trace: self.is_on(MazeOption::Walks),
        }
    }

    fn figure_sentence(&self) -> String {
        let (trails, size, cursor) = (self.model.trails(), self.model.maze.size, self.playback.cursor());
        let has_digits = self.is_on(MazeOption::Digits);
        if let Some(room) = self.pointed.filter(|_| has_digits && !self.playback.is_playing()) {
            return self.digit_sentence(room);
        }
        match self.model.diagnosis {
            _ if !self.playback.is_at_end() => trails.reason(cursor.ceil() as usize, size),
            _ if trails.missed_count > 0 => {
                format!(
                    "The walks miss {}, marked with a cross.",
                    counted(trails.missed_count as u64, "room")
                )
            }
            Diagnosis::Unfinished(_) => trails.reason(trails.length(), size),
            Diagnosis::Perfect if has_digits => "Each digit is the sum of a room's open sides.".into(),
            Diagnosis::Perfect => format!("The two walks enter every room of this {size} maze."),
            Diagnosis::Unwalkable(_) => {
                format!("{} Hatched rooms are sealed off, and a band marks a loop.", self.model.sentence())
            }
            _ => self.model.sentence(),
        }
    }
}
