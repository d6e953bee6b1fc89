//! New mazes, and watching one being made.

use super::event::{NewMaze, NewMazeButton};
use super::revision::Revision;
use super::state::{MazeTab, RevisionCause};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::link::MazeLink;
use crate::maze::{
    Algorithm, GeneratorTrace, MAX_EDITED_ROOMS, MAX_PAGE_ROOMS, MAX_TRACED_ROOMS, Maze, Wall, check_size,
};
use crate::words::grouped;
use crate::{Fault, FaultKind, Size};

/// Another seed stays short enough to read out.
const SEEDS: usize = 1_000_000;
/// No link of a generated maze is longer.
const LONGEST_RECIPE: usize = 100;

impl MazeTab {
    pub(super) fn generate(&mut self, form: &NewMaze, button: NewMazeButton, context: &mut Context) {
        match new_link(form, button, context) {
            Ok(link) => {
                let cause = if button == NewMazeButton::Watch {
                    RevisionCause::Watched
                } else {
                    RevisionCause::Opened
                };
                self.generator_error.clear();
                self.open_or_warn(Revision::of_link(&link.write()), cause, context);
                context.emit(Effect::Reveal { id: "maze-stages" });
            }
            Err(fault) => {
                self.generator_error = fault.to_string();
                context.emit(Effect::Reveal { id: "new-error" });
            }
        }
    }

    /// What the maze on screen was generated from, if it is unchanged.
    pub(super) fn recipe(&self) -> Option<(Size, Algorithm, u64)> {
        let link = self.revision().link.as_deref().filter(|link| link.len() <= LONGEST_RECIPE)?;
        let Ok(MazeLink::Generated { size, algorithm, seed }) = MazeLink::read(link) else { return None };
        Some((size, algorithm, seed))
    }

    pub(super) fn watch_generator(&mut self, context: &mut Context) {
        let trace =
            self.recipe().and_then(|(size, algorithm, seed)| GeneratorTrace::new(size, algorithm, seed).ok());
        if let Some(trace) = trace.filter(|_| !self.is_opening()) {
            self.playback.load(trace.end());
            self.playback.seek(0);
            self.playback.autoplay(context);
            self.generator = Some(trace);
        }
    }
}

fn new_link(form: &NewMaze, button: NewMazeButton, context: &mut Context) -> Result<MazeLink, Fault> {
    let refusal = |sentence: String| Fault::new(FaultKind::OutOfRange, sentence);
    let side = |text: &str, name: &str| {
        text.trim()
            .parse()
            .map_err(|_| refusal(format!("The {name} must be a whole number, from 1 to a few million.")))
    };
    let size = Size::new(side(&form.width, "width")?, side(&form.height, "height")?);
    if button == NewMazeButton::Empty {
        check_size(size, MAX_EDITED_ROOMS)?;
        let mut maze = Maze::closed(size);
        Wall::all(size).for_each(|wall| maze.set_open(wall.room, wall.side, true));
        maze.fix_openings();
        return Ok(MazeLink::Grid { maze, answer: None });
    }
    check_size(size, MAX_PAGE_ROOMS)?;
    if button == NewMazeButton::Watch && size.area() > MAX_TRACED_ROOMS {
        return Err(refusal(format!(
            "A generator can be watched in up to {} rooms.",
            grouped(MAX_TRACED_ROOMS)
        )));
    }
    let algorithm: Algorithm = form.algorithm.parse()?;
    let seed = match button {
        NewMazeButton::AnotherSeed => algorithm.seed_worth_solving(size, context.random.below(SEEDS) as u64),
        _ => (form.seed.trim().parse())
            .map_err(|_| refusal("The seed must be a whole number, of up to 19 digits.".into()))?,
    };
    Ok(MazeLink::Generated { size, algorithm, seed })
}
