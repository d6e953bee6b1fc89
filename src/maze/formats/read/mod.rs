//! From text to mazes. Each reader first finds its mazes among the titles, comments and fences,
//! and then reads them strictly: a line that does not fit is a fault, never a guess.

mod art;
mod blocks;
mod hex;
mod lattice;
mod lines;
mod openings;
mod recognise;

pub use openings::unmarked_openings;
pub use recognise::recognise;

use super::Form;
use crate::maze::{Maze, walks};
use crate::{Direction, Fault, FaultKind};
use lines::{Line, Passage};

/// One maze of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub maze: Maze,
    /// From its `Case #x:` line, or else its place in the file. From 1.
    pub case: usize,
    /// Whether another gap could as well be the entrance. A note says so, and a swap is worth offering.
    pub is_entrance_guessed: bool,
    /// Sentences that tell the user what was guessed.
    pub notes: Vec<String>,
}

/// One result for each case, then any fault of the file as a whole. Never empty.
pub fn read_as(text: &str, form: Form, max_rooms: u64) -> Vec<Result<Reading, Fault>> {
    match form {
        Form::Walks => return read_walks(text, max_rooms),
        Form::Svg | Form::Png => return vec![Err(not_read("a picture"))],
        _ => {}
    }
    let lines = lines::split(text, usize::MAX, usize::MAX);
    if form == Form::Hex && hex::has_footer_of_42(&lines) {
        return vec![Err(not_read(hex::SCHOOL_42))];
    }
    let passages = find(&lines, form);
    if passages.is_empty() {
        let message = format!("There is no maze in the form {} here.", form.name());
        return vec![Err(Fault::new(FaultKind::Missing, message))];
    }

    let mut case = 0;
    let read_case = |passage: &Passage| {
        let heading = lines::heading_above(&lines, passage.start);
        case = heading.unwrap_or(case + 1);
        let mut reading = read_passage(&lines, passage, form, max_rooms);
        if let (Form::Hex, Ok(reading)) = (form, &mut reading) {
            reading.notes.extend(hex::note_on_number(&lines[..passage.start]));
        }
        reading.map(|reading| Reading { case, ..reading }).map_err(|mut fault| {
            fault.place.case = Some(case);
            fault
        })
    };
    let mut readings: Vec<_> = passages.iter().map(read_case).collect();
    let mut start = 0;
    for passage in passages.iter().chain([&(lines.len()..lines.len())]) {
        if let Err(fault) =
            check_for_other_forms(lines.get(start..passage.start).unwrap_or_default(), max_rooms)
        {
            readings.push(Err(fault));
        }
        start = passage.end;
    }
    readings
}

fn find(lines: &[Line], form: Form) -> Vec<Passage> {
    match form {
        Form::Hex => hex::find(lines),
        Form::Blocks | Form::Bits => blocks::find(lines),
        _ => art::find(lines),
    }
}

fn read_passage(lines: &[Line], passage: &Passage, form: Form, max_rooms: u64) -> Result<Reading, Fault> {
    let around = [
        (lines.get(passage.start.wrapping_sub(1)), Direction::North),
        (lines.get(passage.end), Direction::South),
    ];
    let lines = &lines[passage.clone()];
    match form {
        Form::Hex => hex::read(lines, max_rooms),
        Form::Blocks | Form::Bits => blocks::read(lines, around, max_rooms),
        _ => art::read(lines, around, max_rooms),
    }
}

/// A maze among the `lines` that were passed over must not be lost in silence.
fn check_for_other_forms(lines: &[Line], max_rooms: u64) -> Result<(), Fault> {
    // As a rule there is just a heading.
    if lines.len() < 2 {
        return Ok(());
    }
    for form in [Form::Ascii, Form::Blocks, Form::Hex] {
        for passage in find(lines, form).iter().filter(|passage| passage.len() > 1) {
            // Sizes and places can pass for hex, but hardly for a perfect maze.
            let reading = read_passage(lines, passage, form, max_rooms);
            if reading.is_ok_and(|reading| form != Form::Hex || reading.maze.is_perfect()) {
                let message = "This maze is in another form, and was not read: give it a file of its own.";
                return Err(lines[passage.start].fault(message));
            }
        }
    }
    Ok(())
}

fn read_walks(text: &str, max_rooms: u64) -> Vec<Result<Reading, Fault>> {
    let walks::Batch { cases, faults } = walks::read(text);
    let reading = |maze, case| Reading { maze, case, is_entrance_guessed: false, notes: Vec::new() };
    let readings = cases.iter().map(|case| Ok(reading(case.rebuild(max_rooms)?, case.number)));
    readings.chain(faults.into_iter().map(Err)).collect()
}

fn not_read(form: &str) -> Fault {
    let message = format!(
        "This is {form}. That form is not read; these are: Code Jam's walks and hex, +--+ and o---o \
         drawings, and grids of # or of 0 and 1."
    );
    Fault::new(FaultKind::UnsupportedForm, message)
}
