//! Wrong variants of a maze's digits, and the test that a solver prints one of them in every case.

use super::MIN_EXAMPLES;
use crate::Direction::{self, East, North, South, West};
use crate::judge::maze::{Answered, WrongCase};
use crate::maze::{Maze, Opening};

const ALL_SIDES: u8 = 0xf;

/// The digits that a solver might print for `maze`.
pub struct Grid<'a> {
    maze: &'a Maze,
    rows: Vec<Vec<u8>>,
}

/// Turns the right digits into those that a mistake gives.
pub type Variant = fn(Grid) -> Grid;

pub fn is_always_printed(files: &[Answered], variant: Variant) -> bool {
    let mut wrong_cases = 0;
    for file in files {
        wrong_cases += file.wrongs.len();
        for (case, maze) in (1..).zip(&file.trial.mazes) {
            let grid = variant(Grid::of(maze));
            let is_printed = match file.wrongs.iter().find(|wrong| wrong.case == case) {
                Some(wrong) => grid.was_printed_in(wrong),
                None => grid.rows == Grid::of(maze).rows,
            };
            if !is_printed {
                return false;
            }
        }
    }
    wrong_cases >= MIN_EXAMPLES
}

impl<'a> Grid<'a> {
    fn of(maze: &'a Maze) -> Self {
        Self { maze, rows: maze.rooms.chunks(maze.size.width as usize).map(<[u8]>::to_vec).collect() }
    }

    /// Of an answer of the wrong size, only the start is kept, and so only that is compared.
    fn was_printed_in(&self, wrong: &WrongCase) -> bool {
        if let Some(answer) = &wrong.answer {
            return self.rows.len() == self.maze.size.height as usize && *answer == self.rows.concat();
        }
        let mut text = crate::maze::code_jam::heading(wrong.case);
        for row in &self.rows {
            text.push('\n');
            text.extend(row.iter().filter_map(|&digit| char::from_digit(digit.into(), 16)));
        }
        wrong.printed == WrongCase::kept_lines(&text)
    }

    fn with_digits(mut self, change: impl Fn(u8) -> u8) -> Self {
        for digit in self.rows.iter_mut().flatten() {
            *digit = change(*digit);
        }
        self
    }

    /// Gives north, south, west and east the values of these sides.
    fn with_values_of(self, sides: [Direction; 4]) -> Self {
        self.with_digits(|digit| {
            let pairs = [North, South, West, East].into_iter().zip(sides);
            pairs.filter(|(side, _)| digit & side.bit() != 0).map(|(_, other)| other.bit()).sum()
        })
    }

    fn with_closed(mut self, opening: Option<Opening>) -> Self {
        if let Some(Opening { room, side }) = opening {
            self.rows[room.y as usize][room.x as usize] &= !side.bit();
        }
        self
    }
}

pub fn east_for_west(grid: Grid) -> Grid {
    grid.with_values_of([North, South, East, West])
}

pub fn north_for_south(grid: Grid) -> Grid {
    grid.with_values_of([South, North, West, East])
}

/// North 1, east 2, south 4 and west 8.
pub fn clockwise_values(grid: Grid) -> Grid {
    grid.with_values_of([North, West, East, South])
}

pub fn walls_for_openings(grid: Grid) -> Grid {
    grid.with_digits(|digit| digit ^ ALL_SIDES)
}

pub fn columns_reversed(mut grid: Grid) -> Grid {
    for row in &mut grid.rows {
        row.reverse();
    }
    grid
}

pub fn rows_reversed(mut grid: Grid) -> Grid {
    grid.rows.reverse();
    grid
}

pub fn transposed(grid: Grid) -> Grid {
    let column = |x: usize| grid.rows.iter().map(|row| row[x]).collect();
    Grid { maze: grid.maze, rows: (0..grid.maze.size.width as usize).map(column).collect() }
}

pub fn entrance_closed(grid: Grid) -> Grid {
    let entrance = grid.maze.entrance;
    grid.with_closed(entrance)
}

pub fn exit_closed(grid: Grid) -> Grid {
    let exit = grid.maze.exit;
    grid.with_closed(exit)
}
