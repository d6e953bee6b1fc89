//! A worksheet for a class: the walks of several mazes to rebuild by hand, and a sheet of answers.

use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use super::event::WorksheetForm;
use super::generator::refusal;
use crate::maze::{Algorithm, Maze, formats};
use crate::random::Random;
use crate::{Fault, Size};

const COUNTS: RangeInclusive<u32> = 1..=24;
/// Larger mazes take too long by hand, and their walks do not fit beside their grids.
const SIDES: RangeInclusive<u32> = 2..=10;
const SETS: RangeInclusive<u32> = 0..=1_000_000;
/// It favours no texture, so that the exercises do not look alike.
const ALGORITHM: Algorithm = Algorithm::Wilson;
/// The smallest size has few mazes, so the search for different ones must end.
const MAX_TRIES: usize = 500;
/// The letters of a walk are printed in groups, so that a pupil can keep their place.
const GROUP: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Worksheet {
    /// It stands on both sheets, and is all that it takes to print them again.
    pub label: String,
    pub width: u32,
    pub height: u32,
    pub exercises: Vec<Exercise>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Exercise {
    pub walks: Vec<String>,
    /// The column in which the walker comes in, from 0.
    pub entrance_column: i32,
    /// The answer: the maze as an SVG, and its digits.
    pub svg: String,
    pub hex: String,
}

impl Worksheet {
    pub fn new(form: &WorksheetForm) -> Result<Self, Fault> {
        let count = parse_within(&form.count, "number of mazes", COUNTS)?;
        let width = parse_within(&form.width, "number of columns", SIDES)?;
        let height = parse_within(&form.height, "number of rows", SIDES)?;
        let size = Size::new(width, height);
        let set = parse_within(&form.set, "set number", SETS)?;
        let mazes = different_mazes(size, set.into(), count as usize)?;
        let exercises = mazes.iter().map(Exercise::new).collect::<Result<_, _>>()?;
        Ok(Self { label: format!("{size} rooms, set {set}"), width, height, exercises })
    }
}

impl Exercise {
    fn new(maze: &Maze) -> Result<Self, Fault> {
        Ok(Self {
            walks: maze.to_walks()?.iter().map(|walk| in_groups(walk)).collect(),
            entrance_column: maze.entrance.map_or(0, |entrance| entrance.room.x),
            svg: formats::printout(maze, false),
            hex: maze.to_hex(),
        })
    }
}

fn parse_within(text: &str, name: &str, range: RangeInclusive<u32>) -> Result<u32, Fault> {
    match text.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(refusal(format!(
            "The {name} must be a whole number, from {} to {}.",
            range.start(),
            range.end()
        ))),
    }
}

/// `count` mazes, no two of them alike. Neighbouring seeds give unrelated worksheets.
fn different_mazes(size: Size, seed: u64, count: usize) -> Result<Vec<Maze>, Fault> {
    let mut random = Random::new(seed);
    let mut mazes = Vec::new();
    for _ in 0..MAX_TRIES {
        let maze = Maze::generate(size, ALGORITHM, ALGORITHM.seed_worth_solving(size, random.next_u64()))?;
        if !mazes.contains(&maze) {
            mazes.push(maze);
        }
        if mazes.len() == count {
            return Ok(mazes);
        }
    }
    Err(refusal(format!("Only {} different mazes of {size} were found: ask for larger ones.", mazes.len())))
}

fn in_groups(walk: &str) -> String {
    let mut text = String::new();
    for (index, letter) in walk.chars().enumerate() {
        if index > 0 && index % GROUP == 0 {
            text.push(' ');
        }
        text.push(letter);
    }
    text
}
