//! From the form "New maze" to a step.

use super::event::{NewMaze, NewMazeButton};
use super::revision::{Cause, NewStep, Revision};
use crate::link::MazeLink;
use crate::maze::{Algorithm, MAX_EDITED_ROOMS, MAX_PAGE_ROOMS, MAX_TRACED_ROOMS, Maze, Wall, check_size};
use crate::random::Random;
use crate::words::grouped;
use crate::{Fault, FaultKind, Size};

/// "Another seed" starts below this, so that the seed is short enough to read out.
const SEEDS: usize = 1_000_000;

pub fn new_step(form: &NewMaze, button: NewMazeButton, random: &mut Random) -> Result<NewStep, Fault> {
    let size = parse_size(&form.width, &form.height)?;
    let link = if button == NewMazeButton::Empty {
        empty_grid(size)?
    } else {
        generated(size, form, button, random)?
    };
    let cause = if button == NewMazeButton::Watch { Cause::Watched } else { Cause::Opened };
    Ok(NewStep::open(Revision::of_link(&link.write()), cause))
}

fn empty_grid(size: Size) -> Result<MazeLink, Fault> {
    check_size(size, MAX_EDITED_ROOMS)?;
    let mut maze = Maze::closed(size);
    for wall in Wall::all(size) {
        maze.set_open(wall.room, wall.side, true);
    }
    maze.fix_openings();
    Ok(MazeLink::Grid { maze, answer: None })
}

fn generated(
    size: Size,
    form: &NewMaze,
    button: NewMazeButton,
    random: &mut Random,
) -> Result<MazeLink, Fault> {
    check_size(size, MAX_PAGE_ROOMS)?;
    if button == NewMazeButton::Watch && size.area() > MAX_TRACED_ROOMS {
        return Err(refusal(format!(
            "A generator can be watched in up to {} rooms.",
            grouped(MAX_TRACED_ROOMS)
        )));
    }
    let algorithm: Algorithm = form.algorithm.parse()?;
    let seed = match button {
        NewMazeButton::AnotherSeed => algorithm.seed_worth_solving(size, random.below(SEEDS) as u64),
        _ => parse_seed(&form.seed)?,
    };
    Ok(MazeLink::Generated { size, algorithm, seed })
}

fn parse_size(width: &str, height: &str) -> Result<Size, Fault> {
    let side = |text: &str, name: &str| {
        let message = format!("The {name} must be a whole number, from 1 to a few million.");
        text.trim().parse().map_err(|_| refusal(message))
    };
    Ok(Size::new(side(width, "width")?, side(height, "height")?))
}

fn parse_seed(text: &str) -> Result<u64, Fault> {
    text.trim().parse().map_err(|_| refusal("The seed must be a whole number, of up to 19 digits.".into()))
}

pub fn refusal(sentence: String) -> Fault {
    Fault::new(FaultKind::OutOfRange, sentence)
}
