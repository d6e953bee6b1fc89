//! One grid of symbols, read as a lattice or else as a tile map, with a sentence for each guess.

use std::ops::Range;

use super::legend::{Legend, Symbols};
use super::spacing::Spacing;
use crate::Fault;
use crate::maze::formats::Form;
use crate::maze::formats::read::grid::{self, Pitch, TileGrid};
use crate::maze::formats::read::lattice::{Lattice, Tile, checked_size};
use crate::maze::formats::read::lines::{TextLine, is_punctuation};
use crate::maze::formats::read::parsed::Block;
use crate::maze::formats::read::runs::{self, drawn};
use crate::words::{counted, grouped};

/// Below this many rows, an unusual symbol is likelier a typo or a table than an item on the floor.
const LEAST_ROWS_WITH_ITEMS: usize = 4;

const MOST_NAMED: usize = 10;

/// The block of the lines in `run`, unless they are no grid of wall and floor.
pub fn read(
    lines: &[TextLine],
    mut run: Range<usize>,
    keeps_blanks: bool,
    as_tiles: bool,
    max_rooms: u64,
) -> Option<Block> {
    let all = &lines[run.clone()];
    if keeps_blanks
        && all.iter().any(TextLine::is_blank)
        && GridDrawing::new(drawn(all), max_rooms).ok()?.is_some_and(|it| !it.has_blank_floor())
    {
        return None;
    }
    let rows = if keeps_blanks { all.iter().collect() } else { drawn(all) };
    let mut drawing = match GridDrawing::new(rows, max_rooms) {
        Ok(drawing) => drawing?,
        Err(fault) => return Some(Block::new(run, Form::Blocks, Err(fault))),
    };
    let grid = drawing.symbols.to_grid(&drawing.legend);
    let lattice = if as_tiles { None } else { drawing.as_lattice(&grid, max_rooms) };
    let form = match lattice {
        None => Form::Tiles,
        _ if drawing.legend.wall.is_ascii_digit() && drawing.legend.floor != b' ' => Form::Bits,
        _ => Form::Blocks,
    };
    let lattice = drawing
        .check(&grid, form)
        .and_then(|()| lattice.unwrap_or_else(|| drawing.as_tile_map(&grid, max_rooms)));
    let result = lattice.map(|mut lattice| {
        if form == Form::Blocks && drawing.spacing == Spacing::Characters {
            let pitch = drawing.step * (grid.width - 1) / lattice.maze.size.width as usize;
            lattice
                .mark_around(lines, &mut run, &|at| Some(at.checked_sub(drawing.indent + 1)? / pitch.max(1)));
        }
        drawing.tell_guesses(&mut lattice, form);
        let role = if keeps_blanks { "read as a corridor" } else { "passed over" };
        lattice.notes.extend(runs::note_on_blanks(all, role));
        lattice.finish()
    });
    let top = all[0].number;
    let result = result.map_err(|fault| if fault.place.line.is_some() { fault } else { fault.on_line(top) });
    // Rows of any length are likelier a list or a program, unless a wall lies above them.
    let is_ragged = || match drawing.lengths.iter().filter(|&&length| length != drawing.lengths[0]).count() {
        uneven if drawing.legend.wall.is_ascii_digit() => uneven > 0,
        uneven => 2 * uneven > drawing.rows.len() && !drawing.legend.is_usual(),
    };
    let is_doubtful = form == Form::Tiles && result.is_ok() && !drawing.has_north_wall() && is_ragged();
    Some(Block { is_doubtful, ..Block::new(run, form, result) })
}

struct GridDrawing<'a> {
    rows: Vec<&'a TextLine<'a>>,
    /// The tiles that each row has before it is padded.
    lengths: Vec<usize>,
    spacing: Spacing,
    /// The characters before the first tile, and from one tile to the next.
    indent: usize,
    step: usize,
    symbols: Symbols,
    legend: Legend,
}

impl<'a> GridDrawing<'a> {
    fn new(rows: Vec<&'a TextLine<'a>>, max_rooms: u64) -> Result<Option<Self>, Fault> {
        if rows.len() < 3 {
            return Ok(None);
        }
        let spacing = Spacing::of(&rows);
        let mut split: Vec<Vec<u8>> = rows.iter().map(|row| spacing.split(row)).collect::<Result<_, _>>()?;
        let indents = split.iter().filter_map(|row| row.iter().position(|&symbol| symbol != b' '));
        let indent = indents.min().unwrap_or(0);
        // Symbols may stand a few spaces apart, unless all rows are alike, as a lattice's posts would be.
        let columns = split.iter().flat_map(|row| (indent..row.len()).filter(|&x| row[x] != b' '));
        let apart = columns.fold(0, |step, x| if step == 1 { 1 } else { grid::gcd(step, x - indent) });
        let is_spaced = split.iter().any(|row| row.len() > indent + 2 * apart)
            && split.iter().any(|row| *row != split[0]);
        let step = if is_spaced { apart.max(1) } else { 1 };
        split.iter_mut().for_each(|row| *row = row.iter().skip(indent).step_by(step).copied().collect());
        let lengths: Vec<usize> = split.iter().map(Vec::len).collect();
        let width = lengths.iter().copied().max().unwrap_or(0);
        if width < 3 {
            return Ok(None);
        }
        // No reading has fewer rooms, unless its tiles are several characters wide.
        if checked_size(width / 4 + 1, rows.len() / 2, max_rooms.max(1 << 16)).is_err() {
            checked_size(width / 2, rows.len() / 2, max_rooms)
                .map_err(|fault| fault.on_line(rows[0].number))?;
        }
        let mut cells = vec![b' '; width * rows.len()];
        cells.chunks_mut(width).zip(split).for_each(|(cells, row)| cells[..row.len()].copy_from_slice(&row));
        let symbols = Symbols { width, cells };
        Ok(symbols.legend().map(|legend| Self { rows, lengths, spacing, indent, step, symbols, legend }))
    }

    /// The lattice as it stands, or else with tiles or rooms several characters wide.
    fn as_lattice(&mut self, grid: &TileGrid, max_rooms: u64) -> Option<Result<Lattice, Fault>> {
        if grid.is_lattice(0) && grid.width % 2 == 1 {
            return Some(grid.to_lattice(0, max_rooms));
        }
        if let [Some(across), Some(down)] = grid.edges().map(|edges| grid::pitch(&edges)) {
            let even = |Pitch { wall, period }| {
                (period % (2 * wall) == 0).then_some(Pitch { wall, period: 2 * wall })
            };
            for (pitches, least_tiles) in [([even(across), even(down)], 9), ([Some(across), Some(down)], 35)]
            {
                let [Some(across), Some(down)] = pitches else { continue };
                let narrow = grid.resampled(&across.stretches(grid.width), &down.stretches(grid.height));
                if narrow.tiles.len() >= least_tiles && narrow.is_lattice(0) {
                    return Some(narrow.to_lattice(0, max_rooms));
                }
            }
        }
        (0..2).find(|&shift| grid.is_lattice(shift)).map(|shift| grid.to_lattice(shift, max_rooms))
    }

    fn has_north_wall(&self) -> bool {
        self.lengths[0] + 2 > self.symbols.width
            && self.symbols.cells[..self.lengths[0]].iter().all(|&symbol| symbol == self.legend.wall)
    }

    /// Whether floor is drawn as spaces. Only then can a row have been trimmed, or a corridor be blank.
    fn has_blank_floor(&self) -> bool {
        let mut rows = self.symbols.cells.chunks(self.symbols.width).zip(&self.lengths);
        self.legend.floor == b' ' || rows.any(|(row, &length)| row[..length].contains(&b' '))
    }

    /// Refuses what is likelier damage than design.
    fn check(&self, grid: &TileGrid, form: Form) -> Result<(), Fault> {
        let (legend, width) = (&self.legend, self.symbols.width);
        let expected = if legend.wall.is_ascii_digit() {
            "0, 1 or a mark (S, E, G)"
        } else {
            "a wall, floor or a mark (S, E, G)"
        };
        let refuse_unknown =
            |row: &TextLine| row.refuse(|byte| legend.is_unknown(byte) && !is_punctuation(byte), expected);
        if self.rows.len() < LEAST_ROWS_WITH_ITEMS {
            self.rows.iter().try_for_each(|row| refuse_unknown(row))?;
        }
        let uneven = |y: usize| {
            let y = if self.lengths[y] == self.lengths[0] { 1 } else { y };
            let (found, first) = (counted(self.lengths[y] as u64, "tile"), grouped(self.lengths[0] as u64));
            Err(self.rows[y].fault(format!("This row has {found}, and the first has {first}.")))
        };
        if let Some(y) = self.lengths.iter().position(|&length| length != self.lengths[0])
            && !self.has_blank_floor()
        {
            return uneven(y);
        }
        // A lattice with one damaged row is no tile map.
        if form == Form::Tiles
            && grid.width % 2 == 1
            && grid.height % 2 == 1
            && let Some((x, y)) = grid.misfits(0).next()
        {
            let is_alone = grid.misfits(0).all(|(_, row)| row == y);
            if is_alone && self.lengths[y] < width {
                return uneven(y);
            }
            let symbol = self.symbols.cells[y * width + x];
            if is_alone
                && legend.is_unknown(symbol)
                && self.symbols.cells.iter().filter(|&&it| it == symbol).count() == 1
            {
                refuse_unknown(self.rows[y])?;
            }
        }
        Ok(())
    }

    fn as_tile_map(&self, grid: &TileGrid, max_rooms: u64) -> Result<Lattice, Fault> {
        let mut lattice = grid.to_tile_map(max_rooms)?;
        let is_nearly_lattice = grid.width % 2 == 1 && grid.misfits(0).nth(2).is_none();
        let why = grid.misfits(0).next().filter(|_| is_nearly_lattice).map_or_else(String::new, |(x, y)| {
            let misfit = if grid.tiles[y * grid.width + x] == Tile::Wall {
                "wall where a room"
            } else {
                "floor where a post"
            };
            format!(
                " It is no lattice, since tile {} of line {} is {misfit} would be.",
                x + 1,
                self.rows[y].number
            )
        });
        lattice.notes.push(format!("This was read as a tile map, in which each tile is a room.{why}"));
        Ok(lattice)
    }

    fn tell_guesses(&self, lattice: &mut Lattice, form: Form) {
        let (legend, width) = (&self.legend, self.symbols.width);
        // A row that ends in spaces, or lacks a corner, is as it was meant.
        let is_padded = |&y: &usize| {
            let was_cut = self.spacing == Spacing::Characters
                && self.rows[y].source.chars().count() < self.indent + width;
            self.lengths[y] < width && was_cut && (1..self.rows.len() - 1).contains(&y)
        };
        let padded: Vec<usize> =
            (0..self.rows.len()).filter(is_padded).map(|y| self.rows[y].number).collect();
        lattice.note_padding(&padded);

        // In several languages, E is the entrance and S the way out.
        let row_of = |symbol: u8| Some(self.symbols.cells.iter().position(|&it| it == symbol)? / width);
        if row_of(b'E')
            .zip(row_of(b'S'))
            .is_some_and(|(e, s)| 2 * e < self.rows.len() && self.rows.len() < 2 * s)
        {
            lattice.notes.push("\"S\" was taken for the start, and \"E\" for the end.".into());
        }

        let mut is_present = [false; 256];
        self.symbols.cells.iter().for_each(|&symbol| is_present[usize::from(symbol)] = true);
        let named = |wanted: &dyn Fn(u8) -> bool| {
            let symbols = (0..=255).filter(|&symbol| is_present[usize::from(symbol)] && wanted(symbol));
            let name = |symbol: u8| self.rows.iter().find_map(|row| self.spacing.name(row, symbol));
            let mut names: Vec<String> = symbols.filter_map(name).take(MOST_NAMED + 1).collect();
            names.iter_mut().skip(MOST_NAMED).for_each(|name| *name = "and others".into());
            names.join(", ")
        };
        let walls = named(&|symbol| legend.tiles[usize::from(symbol)] == Tile::Wall);
        let unknown = named(&|symbol| legend.is_unknown(symbol));
        // Spaces and dots are never walls, and a lattice's posts show its wall.
        let is_plain = b" .".contains(&legend.floor) && !walls.contains(", ");
        let has_border =
            form != Form::Tiles && legend.tiles[usize::from(self.symbols.cells[0])] == Tile::Wall;
        if !is_plain && !has_border {
            lattice.notes.push(format!("Taken for wall: {walls}."));
        }
        if !unknown.is_empty() {
            lattice.notes.push(format!("Taken for floor: {unknown}."));
        }
    }
}
