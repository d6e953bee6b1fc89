//! The mistakes that can be named: what is said, what to do next, and the test that proves it.

use super::games::{self, Axis};
use super::mazes::{self, Variant};
use crate::judge::bomb::Played;

pub struct Mistake {
    pub kind: &'static str,
    pub sentence: &'static str,
    pub advice: &'static str,
    pub lesson: &'static str,
    pub test: Test,
}

pub enum Test {
    /// Holds of all the games that were played with direction hints.
    Direction(fn(&[Played]) -> bool),
    /// Holds of all the games that were played with distance hints.
    Distance(fn(&[Played]) -> bool),
    /// One of these wrong variants of the maze was printed in every case.
    Maze(&'static [Variant]),
}

const ONE_AT_A_TIME: &str = "It moves one window at a time.";
const TWO_LINES: &str = "It prints two lines for one hint.";
const PRINT_ONCE: &str = "Print one jump after each hint, and send anything else to stderr.";
const SAME_COLUMN: &str = "It never changes column.";
const SAME_ROW: &str = "It never changes row.";
const STANDS_STILL: &str =
    "In every game that it loses, it stands still: it jumps to the window that it is on.";
const SIDE_VALUES: &str = "Add 1 for an open north side, 2 for south, 4 for west and 8 for east.";

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        kind: "extra-output",
        sentence: TWO_LINES,
        advice: PRINT_ONCE,
        lesson: "#bomb-lesson/task",
        test: Test::Direction(games::prints_two_lines),
    },
    Mistake {
        kind: "axes-swapped",
        sentence: "It has x and y the wrong way round.",
        advice: "Print the column first, and then the row. L and R change x, and U and D change y.",
        lesson: "#bomb-lesson/hints",
        test: Test::Direction(games::swaps_axes),
    },
    Mistake {
        kind: "up-down-swapped",
        sentence: "Its first jump goes down when the hint says up, and up when it says down.",
        advice: "Row 0 is at the top, so U means a smaller y.",
        lesson: "#bomb-lesson/hints",
        test: Test::Direction(|games| games::reverses(games, Axis::Y)),
    },
    Mistake {
        kind: "left-right-swapped",
        sentence: "Its first jump goes right when the hint says left, and left when it says right.",
        advice: "Column 0 is on the left, so L means a smaller x.",
        lesson: "#bomb-lesson/hints",
        test: Test::Direction(|games| games::reverses(games, Axis::X)),
    },
    Mistake {
        kind: "one-at-a-time",
        sentence: ONE_AT_A_TIME,
        advice: "A jump can go to any window. Jump to the middle of those that are still possible.",
        lesson: "#bomb-lesson/halving",
        test: Test::Direction(games::moves_one_at_a_time),
    },
    Mistake {
        kind: "forgets-hints",
        sentence: "It forgets earlier hints, and jumps to windows that they had ruled out.",
        advice: "Keep the four edges of the possible windows from turn to turn, and move them at each hint.",
        lesson: "#bomb-lesson/bounds",
        test: Test::Direction(games::forgets_hints),
    },
    Mistake {
        kind: "forgets-position",
        sentence: "Within a game, it always answers the same hint with the same jump.",
        advice: "A hint is given from the window of the last jump. Set your x and y to each jump that you print.",
        lesson: "#bomb-lesson/bounds",
        test: Test::Direction(games::forgets_position),
    },
    Mistake {
        kind: "same-column",
        sentence: SAME_COLUMN,
        advice: "A hint such as UR speaks of both axes. Move x for L and R, whatever else the hint holds.",
        lesson: "#bomb-lesson/hints",
        test: Test::Direction(|games| games::never_moves_along(games, Axis::X)),
    },
    Mistake {
        kind: "same-row",
        sentence: SAME_ROW,
        advice: "A hint such as UR speaks of both axes. Move y for U and D, whatever else the hint holds.",
        lesson: "#bomb-lesson/hints",
        test: Test::Direction(|games| games::never_moves_along(games, Axis::Y)),
    },
    Mistake {
        kind: "stands-still",
        sentence: STANDS_STILL,
        advice: "That window cannot hide the bomb. Move each edge past it, by one.",
        lesson: "#bomb-lesson/bounds",
        test: Test::Direction(games::stands_still),
    },
    Mistake {
        kind: "extra-output",
        sentence: TWO_LINES,
        advice: PRINT_ONCE,
        lesson: "#distance-lesson/task",
        test: Test::Distance(games::repeats_each_jump),
    },
    Mistake {
        kind: "one-at-a-time",
        sentence: ONE_AT_A_TIME,
        advice: "A jump can go to any window. Jump to your mirror image across the middle of the possible ones.",
        lesson: "#distance-lesson/mirror",
        test: Test::Distance(games::moves_one_at_a_time),
    },
    Mistake {
        kind: "same-column",
        sentence: SAME_COLUMN,
        advice: "Only a jump sideways can tell the column. Search x in the way that you search y.",
        lesson: "#distance-lesson/task",
        test: Test::Distance(|games| games::never_moves_along(games, Axis::X)),
    },
    Mistake {
        kind: "same-row",
        sentence: SAME_ROW,
        advice: "Only a jump up or down can tell the row. Search y in the way that you search x.",
        lesson: "#distance-lesson/task",
        test: Test::Distance(|games| games::never_moves_along(games, Axis::Y)),
    },
    Mistake {
        kind: "stands-still",
        sentence: STANDS_STILL,
        advice: "Such a jump always gets SAME, and tells nothing. Go one window further instead.",
        lesson: "#distance-lesson/standing-still",
        test: Test::Distance(games::stands_still),
    },
    Mistake {
        kind: "sides-swapped",
        sentence: "East and west are swapped in every room.",
        advice: SIDE_VALUES,
        lesson: "#maze-lesson/digits",
        test: Test::Maze(&[mazes::east_for_west]),
    },
    Mistake {
        kind: "sides-swapped",
        sentence: "North and south are swapped in every room.",
        advice: SIDE_VALUES,
        lesson: "#maze-lesson/digits",
        test: Test::Maze(&[mazes::north_for_south]),
    },
    Mistake {
        kind: "sides-swapped",
        sentence: "Each side is swapped with the opposite one, in every room.",
        advice: SIDE_VALUES,
        lesson: "#maze-lesson/digits",
        test: Test::Maze(&[|grid| mazes::north_for_south(mazes::east_for_west(grid))]),
    },
    Mistake {
        kind: "sides-swapped",
        sentence: "The sides count 1, 2, 4 and 8 in clockwise order, in every room.",
        advice: SIDE_VALUES,
        lesson: "#maze-lesson/digits",
        test: Test::Maze(&[mazes::clockwise_values]),
    },
    Mistake {
        kind: "walls-for-openings",
        sentence: "These are the walls, not the openings.",
        advice: "A digit sums the sides that are open. Start each room at 0, and add each side that is walked through.",
        lesson: "#maze-lesson/digits",
        test: Test::Maze(&[mazes::walls_for_openings]),
    },
    Mistake {
        kind: "mirrored",
        sentence: "The maze is mirrored, left to right.",
        advice: "L and R are the walker's own: facing south, its left is east. And x grows towards the east.",
        lesson: "#maze-lesson/turning",
        test: Test::Maze(&[mazes::columns_reversed, |grid| {
            mazes::east_for_west(mazes::columns_reversed(grid))
        }]),
    },
    Mistake {
        kind: "mirrored",
        sentence: "The maze is mirrored, top to bottom.",
        advice: "The walker comes in from the north, and the northern row is printed first.",
        lesson: "#maze-lesson/task",
        test: Test::Maze(&[mazes::rows_reversed, |grid| mazes::north_for_south(mazes::rows_reversed(grid))]),
    },
    Mistake {
        kind: "axes-swapped",
        sentence: "Rows and columns are swapped.",
        advice: "Print a line for each row, from north to south, with its rooms from west to east.",
        lesson: "#maze-lesson/task",
        test: Test::Maze(&[mazes::transposed]),
    },
    Mistake {
        kind: "closed-openings",
        sentence: "Only the openings in the outer wall are wrong: the entrance, the exit or both are closed.",
        advice: "The first and the last W of a walk go through an open side too.",
        lesson: "#maze-lesson/digits",
        test: Test::Maze(&[mazes::entrance_closed, mazes::exit_closed, |grid| {
            mazes::exit_closed(mazes::entrance_closed(grid))
        }]),
    },
];
