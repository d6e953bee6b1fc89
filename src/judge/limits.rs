//! How long a solver may take and how much it may write, in the terminal and on the page alike.

use std::time::Duration;

use super::maze::MazeTrial;

/// The first jump of a game includes the solver's start-up.
pub const FIRST_JUMP: Duration = Duration::from_secs(6);
pub const LATER_JUMP: Duration = Duration::from_secs(2);
/// What CodinGame allows for a jump. A slower one gets a warning, since machines differ.
pub const CODINGAME_JUMP: Duration = Duration::from_millis(150);
/// In a game, a line of this many bytes is a flood.
pub const LONGEST_LINE: usize = 4096;

const BASE_TIME_FOR_FILE: Duration = Duration::from_secs(6);
const TIME_PER_LETTER: Duration = Duration::from_micros(10);
/// Room for a maze solver's debug output, in bytes.
const SPARE_OUTPUT: usize = 1 << 20;
const LONGEST_HEADING: usize = "Case #1000000:\r\n".len();

/// The time for a maze solver to answer all of `input`.
pub fn time_for_file(input: &str) -> Duration {
    BASE_TIME_FOR_FILE + TIME_PER_LETTER.mul_f64(input.len() as f64)
}

/// The bytes that a maze solver may write for `trial`: twice the right answer, and some to spare.
/// More is a flood.
pub fn output_for_file(trial: &MazeTrial) -> usize {
    let mut right_answer = 0;
    for maze in &trial.mazes {
        let line_ends = "\r\n".len() * maze.size.height as usize;
        right_answer += LONGEST_HEADING + maze.rooms.len() + line_ends;
    }
    2 * right_answer + SPARE_OUTPUT
}
