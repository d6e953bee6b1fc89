//! Every guess that is made about a text, in order.
//!
//! Each rule answers one kind of question, and of the rules for a question the first with an answer
//! decides. Each has a sample, which a test reads with the rule and without it: a rule that changes
//! nothing fails that test.

use std::ops::Range;

use super::doubts::{self, GridReading};
use super::extent::{self, Middle};
use super::marks::{self, MarkGuess, MarkSymbols};
use super::walls::{self, Candidate, Census};
use super::{Block, Guesser, digit_forms, drawings, grid, separator};
use crate::Fault;
use crate::maze::formats::read::cells::{SymbolId, TextLine};
use crate::maze::formats::read::parse::Lattice;
use crate::maze::formats::{Form, Separator, Settings};

#[derive(Clone, Copy)]
#[cfg_attr(not(test), expect(dead_code, reason = "only tests read the name and the sample"))]
pub struct Rule {
    pub name: &'static str,
    pub step: Step,
    pub sample: &'static str,
    /// What the sample's flags, or its refusal, hold only thanks to this rule.
    pub gives: &'static str,
}

/// A question, and a rule's way to answer it.
#[derive(Clone, Copy)]
pub enum Step {
    /// Where are mazes in these forms? Of two rules that explain as much, the earlier wins.
    Find(&'static [Form], fn(&Guesser, &[TextLine]) -> Vec<Block>),
    /// Which lines are grids for certain?
    SureRows(fn(&[TextLine]) -> Vec<Range<usize>>),
    /// Which other lines can be no rows? It clears their places.
    NoRows(fn(&[TextLine], &Settings, &mut [bool])),
    /// Is this line, at the top or the bottom of a run, a row like those in the middle?
    EndRow(fn(&TextLine, &Middle) -> Option<bool>),
    /// What parts the cells? With no answer, nothing does.
    Separator(fn(&[&TextLine]) -> Option<Separator>),
    /// Which symbols are the wall, at a glance?
    Wall(fn(&Census) -> Option<Vec<SymbolId>>),
    /// If no glance tells: does this candidate for the wall beat those of which this is not true?
    BetterWall(fn(&Candidate) -> bool),
    /// Which further symbols are wall beside these? All such rules are heard.
    MoreWalls(fn(&Census, &[SymbolId]) -> Vec<SymbolId>),
    /// Which symbols are the start and the goal?
    Marks(for<'a> fn(&MarkSymbols<'a>) -> Option<MarkGuess<'a>>),
    /// Which rooms do the lines around a drawing mark? It adds them to the run and the settings.
    MarksAround(fn(&[TextLine], &mut Range<usize>, &Lattice, &mut Settings)),
    /// Is the grid likelier damaged than meant so?
    Damage(fn(&GridReading) -> Option<Fault>),
    /// Is it likelier no maze at all?
    NoMaze(fn(&GridReading) -> bool),
}

pub const RULES: &[Rule] = &[
    // The form.
    Rule {
        name: "a size and two tables of bits are school 21's",
        step: Step::Find(&[Form::School21], digit_forms::find_school21),
        sample: "2 2\n0 1\n0 1\n\n0 1\n1 1",
        gives: "--from school21",
    },
    Rule {
        name: "hex digits that close the border, or have two places below them, are school 42's",
        step: Step::Find(&[Form::School42], digit_forms::find_school42),
        sample: "97\nC7\n\n0,0\n1,1\nSE",
        gives: "--from school42",
    },
    Rule {
        name: "lines of a place and four bits are rooms",
        step: Step::Find(&[Form::Mms, Form::Pyamaze], digit_forms::find_room_lines),
        sample: "0 0 0 0 1 1\n0 1 1 0 0 1\n1 0 1 1 1 0\n1 1 1 1 1 0",
        gives: "--from mms",
    },
    Rule {
        name: "hex digits that mostly agree are Code Jam's",
        step: Step::Find(&[Form::Hex], digit_forms::find_hex),
        sample: "96\na5",
        gives: "--from hex",
    },
    Rule {
        name: "small numbers that agree in one order of their bits are codes",
        step: Step::Find(&[Form::Codes], digit_forms::find_codes),
        sample: "9 5 3\n10 11 10\n12 4 6",
        gives: "--from codes",
    },
    Rule {
        name: "posts with dashes between them are a drawing",
        step: Step::Find(&[Form::Ascii, Form::Micromouse], drawings::find_art),
        sample: "+  +--+\n|     |\n+--+  +",
        gives: "--from ascii",
    },
    Rule {
        name: "strokes that meet on a lattice are a drawing",
        step: Step::Find(&[Form::Box], drawings::find_boxes),
        sample: "┌───┐\n│ ╶─┤\n└───┘",
        gives: "--from box",
    },
    Rule {
        name: "underscores above upright walls are a drawing",
        step: Step::Find(&[Form::Underscore], drawings::find_underscores),
        sample: " ___\n|  _|\n|___|",
        gives: "--from underscore",
    },
    Rule {
        name: "other rows are a grid: a lattice if walls and rooms take turns, and else a tile map",
        step: Step::Find(&[Form::Blocks, Form::Bits, Form::Tiles], grid::find),
        sample: "######\n#    #\n######",
        gives: "--from tiles",
    },
    // The lines of a grid.
    Rule {
        name: "a size above a grid says where it ends",
        step: Step::SureRows(extent::below_their_size),
        sample: "3 4\n0 0 1 0\n1 0 0 0\n1 1 1 0\n4 3\n0 1 1\n0 0 1\n1 0 1\n1 0 0",
        gives: "--lines 2-4",
    },
    Rule {
        name: "a line with a word is no row",
        step: Step::NoRows(extent::clear_prose),
        sample: "#####\n#   #\n#####\nand\n#####\n#   #\n#####",
        gives: "--lines 1-3",
    },
    Rule {
        name: "a frame around a title is no grid",
        step: Step::NoRows(extent::clear_banners),
        sample: "########\n# Maze #\n########\n#####\n#   #\n#####",
        gives: "--lines 4-6",
    },
    Rule {
        name: "a line of dashes parts two grids",
        step: Step::NoRows(extent::clear_dividers),
        sample: "#####\n#   #\n#####\n-----\n#####\n#   #\n#####",
        gives: "--lines 1-3",
    },
    Rule {
        name: "numbers that count up label the columns",
        step: Step::EndRow(extent::is_no_ruler),
        sample: ",0,1,2,3\n0,1,1,1,1\n1,1,0,0,1\n2,1,0,0,1\n3,1,1,1,1",
        gives: "--lines 2-5",
    },
    Rule {
        name: "among numbers, a row has as many as the others",
        step: Step::EndRow(extent::has_as_many_numbers),
        sample: "1 1\n1 1 1\n1 0 1\n1 1 1",
        gives: "--lines 2-4",
    },
    Rule {
        name: "a line with only the symbols of the middle is a row",
        step: Step::EndRow(extent::has_only_known_symbols),
        sample: "######\n#    #\n# ## #\n#    #\n###",
        gives: "--lines 1-5",
    },
    Rule {
        name: "a whole line of # is a row",
        step: Step::EndRow(extent::is_solid_wall),
        sample: "########\n|  %%  |\n| %%%% |\n|  %%  |\n########",
        gives: "--lines 1-5",
    },
    Rule {
        name: "a line as wide as the middle, with some of its symbols, is a row",
        step: Step::EndRow(extent::is_as_wide),
        sample: "#1#2#3\n#    #\n# ## #\n#    #\n######",
        gives: "--lines 1-5",
    },
    Rule {
        name: "a short line with one new symbol is a row with a mark",
        step: Step::EndRow(extent::has_one_mark),
        sample: "########\n#      #\n# #### #\n#      #\nA  #",
        gives: "--lines 1-5",
    },
    // The separator.
    Rule {
        name: "short numbers are cells",
        step: Step::Separator(separator::between_numbers),
        sample: "0 0 0 0\n0 -1 -1 0\n0 0 0 0\n0 -1 -1 0",
        gives: "--separator spaces",
    },
    Rule {
        name: "commas, semicolons or tabs in most rows part the cells",
        step: Step::Separator(separator::as_in_spreadsheets),
        sample: "#,#,#,#\n#,,,#\n#,#,#,#",
        gives: "--separator ,",
    },
    Rule {
        name: "symbols that stand a few columns apart are cells",
        step: Step::Separator(separator::between_columns),
        sample: "# # # #\n#     #\n# # # #",
        gives: "--separator spaces",
    },
    // The wall.
    Rule {
        name: "many dashes and bars are walls",
        step: Step::Wall(walls::strokes),
        sample: "-------\n- | | -\n- | | -\n-------",
        gives: "--wall '|'",
    },
    Rule {
        name: "a filled square, % or X is the wall, unless it is rare or lies within another symbol",
        step: Step::Wall(walls::usual),
        sample: "#1234#\n#5#67#\n#8#9##\n#1234#",
        gives: "--wall '#'",
    },
    Rule {
        name: "many digits among dots are the pieces of a wall",
        step: Step::Wall(walls::numbered_pieces),
        sample: "0 1 1 1 1 0\n1 . . . . 1\n1 . 2 3 . 1\n1 . . . . 1\n0 1 1 7 8 0",
        gives: "--wall 7",
    },
    Rule {
        name: "the wall makes a lattice",
        step: Step::BetterWall(walls::makes_a_lattice),
        sample: "11111\n10001\n11111\n00100\n10111",
        gives: "--wall 1",
    },
    Rule {
        name: "the wall leaves one common symbol for the floor",
        step: Step::BetterWall(walls::leaves_one_floor),
        sample: "444444\n411014\n401004\n401104\n444444",
        gives: "--wall 0",
    },
    Rule {
        name: "the wall is a digit or a usual symbol, or closes the border",
        step: Step::BetterWall(walls::looks_like_a_wall),
        sample: "oooxo\nxxxxo\nooooo\noxoxo\noxoxo",
        gives: "--wall x",
    },
    Rule {
        name: "the wall leaves a way from the start to the goal",
        step: Step::BetterWall(walls::leaves_a_way),
        sample: "1S001\n01011\n01001\n11110\n110E0",
        gives: "--wall 0",
    },
    Rule {
        name: "the wall leaves the floor in one piece",
        step: Step::BetterWall(walls::leaves_floor_whole),
        sample: "01000\n01010\n00000\n01110\n00000",
        gives: "--wall 1",
    },
    Rule {
        name: "the wall closes most of the border",
        step: Step::BetterWall(walls::closes_most_of_the_border),
        sample: "111111\n111011\n110001\n101101\n111111",
        gives: "--wall 1",
    },
    Rule {
        name: "the wall leaves a way from corner to corner",
        step: Step::BetterWall(walls::joins_the_corners),
        sample: "111110\n001011\n001001\n000011\n100001",
        gives: "--wall 0",
    },
    Rule {
        name: "the wall leaves most of the floor in one piece",
        step: Step::BetterWall(walls::leaves_most_floor_whole),
        sample: "0101\n0100\n1111\n0010",
        gives: "--wall 0",
    },
    Rule {
        name: "the wall is the symbol that custom prefers",
        step: Step::BetterWall(walls::is_customary),
        sample: "1100\n1100\n1110\n1110",
        gives: "--wall 1",
    },
    Rule {
        name: "box-drawing characters are wall, and so is one filled square beside another",
        step: Step::MoreWalls(walls::of_the_same_kind),
        sample: "██████\n█ ▓  █\n█    █\n██████",
        gives: "--wall '▓'",
    },
    Rule {
        name: "a symbol that helps to close the border is wall too",
        step: Step::MoreWalls(walls::closing_the_border),
        sample: "########\n!  ##  !\n!  ##  !\n########",
        gives: "--wall '!'",
    },
    Rule {
        name: "a cell that holds only symbols of the wall is wall too",
        step: Step::MoreWalls(walls::made_of_walls),
        sample: "1,1,1,1,1,1\n1,0,11,0,0,1\n1,0,0,0,0,1\n1,1,1,1,1,1",
        gives: "--wall 11",
    },
    // The start and the goal.
    Rule {
        name: "among many letters, none is a mark",
        step: Step::Marks(marks::none_among_many_letters),
        sample: "+-+-+-+\n|A B C|\n+ +-+ +\n|D E|F|\n+ +-+ +\n|G H|S|\n+-+-+-+",
        gives: "--lines 1-7\n",
    },
    Rule {
        name: "in a drawing, S is the start, and E, G or F a goal",
        step: Step::Marks(marks::in_a_drawing),
        sample: "+--+--+\n|    F|\n+  +--+",
        gives: "--goal F",
    },
    Rule {
        name: "among walls of %, P is Pacman, G a ghost and a lone dot the goal",
        step: Step::Marks(marks::pacman),
        sample: "%%%%%\n%P G%\n% %%%\n%  .%\n%%%%%",
        gives: "--goal .",
    },
    Rule {
        name: "S leads to E or G, else to F or a lone T",
        step: Step::Marks(marks::from_s),
        sample: "#####\n#S  #\n# ###\n#  F#\n#####",
        gives: "--start S --goal F",
    },
    Rule {
        name: "a lone A leads to a lone B",
        step: Step::Marks(marks::from_a_to_b),
        sample: "#####\n#A  #\n# ###\n#  B#\n#####",
        gives: "--start A --goal B",
    },
    Rule {
        name: "a lone P is the player, and E or G a goal",
        step: Step::Marks(marks::player_or_goal),
        sample: "#####\n#P  #\n# ###\n#  E#\n#####",
        gives: "--start P --goal E",
    },
    Rule {
        name: "a word above or below the outer wall marks the room beside it",
        step: Step::MarksAround(marks::add_words_around),
        sample: "Exit\n+  +--+\n|     |\n+--+  +",
        gives: "--goal 0,0",
    },
    // Whether to believe it.
    Rule {
        name: "in three rows, an unusual symbol is a typo",
        step: Step::Damage(doubts::stray_in_a_small_grid),
        sample: "#####\n# ? #\n#####",
        gives: "\"?\" is not a wall",
    },
    Rule {
        name: "where no floor is blank, a short row has lost a cell",
        step: Step::Damage(doubts::short_row),
        sample: "######\n#....#\n#..#\n#....#\n######",
        gives: "This row has 4 tiles",
    },
    Rule {
        name: "a lattice but for one row is damaged",
        step: Step::Damage(doubts::one_damaged_row),
        sample: "#####\n#   #\n# ? #\n#   #\n#####",
        gives: "\"?\" is not a wall",
    },
    Rule {
        name: "ragged rows with no north wall are a list or a program",
        step: Step::NoMaze(doubts::is_ragged),
        sample: "a = a\n a = aa\na  a\n aaa = aaa",
        gives: "There is no maze here",
    },
];
