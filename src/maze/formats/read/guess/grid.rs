//! Finds the grids of symbols, and puts the questions about each to the rules.

use std::ops::Range;

use super::doubts::GridReading;
use super::rules::Step;
use super::runs::{self, drawn};
use super::walls::Census;
use super::{Block, Guesser};
use crate::FaultKind;
use crate::maze::formats::read::cells::line::length;
use crate::maze::formats::read::cells::{BLANK, Cells, SymbolId, TextLine, is_double_spaced};
use crate::maze::formats::read::parse::grid;
use crate::maze::formats::{Form, Lines, ReadAs, Settings};

/// A smaller grid is read only from lines that are given.
pub const LEAST_SIDE: usize = 3;

/// What the blank lines within a run are taken for.
#[derive(Clone, Copy, PartialEq)]
enum BlankLines {
    Rows,
    Nothing,
}

pub fn find(guesser: &Guesser, lines: &[TextLine]) -> Vec<Block> {
    if guesser.given.lines.is_some() {
        return between_headings(lines)
            .filter_map(|run| guesser.grid(lines, run, BlankLines::Rows))
            .collect();
    }
    let mut blocks = Vec::new();
    let mut is_free = vec![true; lines.len()];
    for step in guesser.steps() {
        let Step::SureRows(find_runs) = step else { continue };
        for run in find_runs(lines) {
            if let Some(block) =
                guesser.grid(lines, run.clone(), BlankLines::Rows).filter(|block| block.result.is_ok())
            {
                // The line above has the size.
                is_free[run.start - 1..run.end].fill(false);
                blocks.push(block);
            }
        }
    }
    for run in guesser.grid_runs(lines, is_free) {
        blocks.extend(guesser.grids_in(lines, run));
    }
    if blocks.is_empty() && !guesser.given.walls.is_empty() {
        blocks.extend(longest_run(lines).and_then(|run| guesser.grid(lines, run, BlankLines::Rows)));
    }
    blocks
}

fn between_headings<'a>(lines: &'a [TextLine]) -> impl Iterator<Item = Range<usize>> + 'a {
    let mut start = 0;
    lines.split(|line| line.heading().is_some()).filter_map(move |part| {
        let run = start..start + part.len();
        start = run.end + 1;
        (!run.is_empty()).then_some(run)
    })
}

fn longest_run(lines: &[TextLine]) -> Option<Range<usize>> {
    runs::runs(lines, |_| true).into_iter().rev().max_by_key(|run| run.len())
}

impl Guesser<'_> {
    /// The grid in `run`, or the grids that its blank lines part.
    fn grids_in(&self, lines: &[TextLine], run: Range<usize>) -> Vec<Block> {
        let is_lattice = |block: &Block| block.form != Form::Tiles && block.result.is_ok();
        let whole = self.grid(lines, run.clone(), BlankLines::Nothing);
        let floor_below = floor_rows_below(lines, &run);
        if floor_below > 0 && whole.as_ref().is_some_and(|block| block.form == Form::Tiles) {
            let longer = self.grid(lines, run.start..run.end + floor_below, BlankLines::Rows);
            return Vec::from_iter(longer.or(whole));
        }
        let own = &lines[run.clone()];
        let parts = runs::runs(own, |_| true);
        if parts.len() == 1 || whole.as_ref().is_some_and(is_lattice) {
            return Vec::from_iter(whole);
        }
        if let Some(with_corridors) = self.grid(lines, run.clone(), BlankLines::Rows).filter(is_lattice) {
            return vec![with_corridors];
        }
        // In one frame, the north wall is matched by the last line and not by the end of the first part.
        let is_like_top = |index: usize| own[index].content() == own[0].content();
        let is_one_frame = is_like_top(own.len() - 1) && !is_like_top(parts[0].end - 1);
        if is_one_frame || parts.iter().any(|part| part.len() < LEAST_SIDE) {
            return Vec::from_iter(whole);
        }
        let read = |part: Range<usize>| {
            self.grid(lines, run.start + part.start..run.start + part.end, BlankLines::Nothing)
        };
        parts.into_iter().filter_map(read).collect()
    }

    /// The block of the lines in `run`, unless they are no grid of wall and floor.
    fn grid(&self, lines: &[TextLine], run: Range<usize>, blank_lines: BlankLines) -> Option<Block> {
        let given = self.given;
        let own = &lines[run.clone()];
        let mut rows: Vec<&TextLine> = own.iter().collect();
        if blank_lines == BlankLines::Nothing && !is_double_spaced(&rows) {
            rows = drawn(own);
        }
        let least_side = if given.lines.is_some() { 1 } else { LEAST_SIDE };
        if rows.len() < least_side {
            return None;
        }
        let separator = self.separator(&rows);
        let mut settings = Settings {
            lines: Some(Lines::of(rows.iter().map(|row| row.number))),
            separator: Some(separator),
            ..given.clone()
        };
        let cells = match Cells::new(&rows, separator, self.max_rooms) {
            Ok(cells) if cells.width.min(cells.height()) >= least_side => cells,
            Err(fault) if fault.kind == FaultKind::TooLarge || given.lines.is_some() => {
                let is_doubtful = fault.kind != FaultKind::TooLarge;
                let read_as = ReadAs { settings, ..ReadAs::default() };
                return Some(Block {
                    is_doubtful,
                    ..self.finish(lines, run, Form::Blocks, read_as, Err(fault))
                });
            }
            _ => return None,
        };

        let census = Census::of(&cells);
        let walls: Vec<SymbolId> = if given.walls.is_empty() {
            // Lines that are said to be a tile map may be an open field.
            let is_told = given.form == Some(Form::Tiles) && given.lines.is_some();
            self.walls(&census).or(is_told.then(Vec::new))?
        } else {
            given.walls.iter().filter_map(|wall| cells.present().find(|&id| cells.text(id) == wall)).collect()
        };
        if given.walls.is_empty() {
            settings.walls = census.texts(&walls);
        }
        let note_on_marks = self.guess_marks(&census.mark_symbols(&walls), &mut settings);

        let wall = walls.first().copied().unwrap_or(BLANK);
        let floor = census.floor(&walls);
        let tiles = grid::tiles(&cells, &settings);
        let form = if given.form == Some(Form::Tiles) || tiles.as_lattice().is_none() {
            Form::Tiles
        } else if census.is(wall, |c| c.is_ascii_digit()) && floor != BLANK {
            Form::Bits
        } else {
            Form::Blocks
        };
        settings.form = Some(form);

        let reading = GridReading {
            census: &census,
            cells: &cells,
            given,
            settings: &settings,
            tiles: &tiles,
            wall,
            floor,
        };
        // Whoever asks for a tile map wants the tiles as they are.
        let damage = self.steps().find_map(|step| match step {
            Step::Damage(find) if given.form != Some(Form::Tiles) => find(&reading),
            _ => None,
        });
        let mut parsed = match damage {
            Some(fault) => Err(fault),
            None => grid::parse(&cells, &tiles, form, self.max_rooms),
        };
        let is_no_maze = |step: Step| matches!(step, Step::NoMaze(is_no_maze) if is_no_maze(&reading));
        let is_doubtful =
            walls.is_empty() || (parsed.is_ok() && given.walls.is_empty() && self.steps().any(is_no_maze));
        if let Ok(lattice) = &mut parsed {
            lattice.notes.extend(reading.notes());
            lattice.notes.extend(note_on_marks);
            if given.lines.is_none() {
                let has_blank_row = cells.lengths.contains(&0);
                lattice.notes.extend(runs::note_on_blanks(
                    own,
                    if has_blank_row { "read as a corridor" } else { "passed over" },
                ));
            }
        }
        let read_as = read_as(&cells, settings);
        Some(Block { is_doubtful, ..self.finish(lines, run, form, read_as, parsed) })
    }

    /// For a text with no maze: its likeliest lines and their symbols, for the user to start from.
    pub fn attempt(&self, lines: &[TextLine]) -> ReadAs {
        /// So many lines show which symbols there are.
        const SAMPLED: usize = 1000;
        let mut settings = self.given.clone();
        let run = if settings.lines.is_some() { Some(0..lines.len()) } else { longest_run(lines) };
        let rows = drawn(&lines[run.unwrap_or_default()]);
        if rows.is_empty() {
            return ReadAs { settings, ..ReadAs::default() };
        }
        let separator = self.separator(&rows);
        settings.separator = Some(separator);
        settings.lines.get_or_insert_with(|| Lines::of(rows.iter().map(|row| row.number)));
        match Cells::new(&rows[..rows.len().min(SAMPLED)], separator, self.max_rooms) {
            Ok(cells) => read_as(&cells, settings),
            Err(_) => ReadAs { settings, ..ReadAs::default() },
        }
    }
}

fn read_as(cells: &Cells, settings: Settings) -> ReadAs {
    let symbols = settings.symbols(cells.present().map(|id| (cells.text(id), cells.count(id))).collect());
    ReadAs { settings, symbols, is_guess: false }
}

/// How many rows of nothing but floor follow `run`: lines of spaces as wide as a grid with no south wall.
fn floor_rows_below(lines: &[TextLine], run: &Range<usize>) -> usize {
    if !lines[run.end - 1].text.contains("  ") {
        return 0;
    }
    let width = lines[run.clone()].iter().map(|line| length(line.trimmed())).max().unwrap_or(0);
    lines[run.end..].iter().take_while(|line| line.trimmed().is_empty() && line.text.len() >= width).count()
}
