//! The maze in a sentence, for a figure.

use super::event::MazeOption;
use super::hex::digit_sentence;
use super::model::{Diagnosis, LOOP, SEALED};
use super::surface::Surface;
use crate::Point;
use crate::app::figure::FigureView;
use crate::words::counted;

pub fn view(surface: &Surface, pointed: Option<Point>) -> FigureView {
    let model = surface.timeline.model();
    let prompt = if model.is_editable() {
        "Press play, or click a wall to draw or erase it."
    } else {
        "Press play to follow the walks."
    };
    FigureView {
        prompt: prompt.into(),
        sentence: sentence(surface, pointed),
        note: String::new(),
        actions: Vec::new(),
        has_trace: surface.options.is_on(MazeOption::Walks, model) || model.is_foreign(),
    }
}

fn sentence(surface: &Surface, pointed: Option<Point>) -> String {
    let (model, player) = (surface.timeline.model(), surface.player);
    let (trails, size) = (model.trails(), model.maze.size);
    let has_digits = surface.options.is_on(MazeOption::Digits, model);
    if let Some(room) = pointed
        && has_digits
        && !player.playback.is_playing()
    {
        return digit_sentence(model, room);
    }
    if !player.playback.is_at_end() || (model.is_foreign() && player.has_played()) {
        return trails.reason(player.letters_begun(), size);
    }
    if model.is_foreign() {
        return model.sentence();
    }
    if trails.missed_count > 0 && surface.shows_walks(model) {
        return format!(
            "The walks miss {}, marked with a cross.",
            counted(trails.missed_count as u64, "room")
        );
    }
    match model.diagnosis {
        Diagnosis::Unfinished(_) => trails.reason(trails.length(), size),
        Diagnosis::Perfect if has_digits => "Each digit is the sum of a room's open sides.".into(),
        Diagnosis::Perfect => format!("The two walks enter every room of this {size} maze."),
        Diagnosis::Unwalkable(_) => {
            let mut sentence = model.sentence();
            if model.imperfection_kinds & SEALED != 0 {
                sentence += " Hatched rooms are sealed off.";
            }
            if model.imperfection_kinds & (LOOP[0] | LOOP[1]) != 0 {
                sentence += " A band marks a loop.";
            }
            sentence
        }
        Diagnosis::Blank | Diagnosis::Unreadable(_) | Diagnosis::Wrong(_) => model.sentence(),
    }
}
