//! Which symbols are the start and the goal.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Guesser;
use super::rules::Step;
use crate::maze::Opening;
use crate::maze::formats::read::cells::TextLine;
use crate::maze::formats::read::parse::Lattice;
use crate::maze::formats::{Role, Settings, Which};
use crate::{Direction, Point};

/// In any case of letters.
const START_WORDS: [&str; 3] = ["s", "start", "entrance"];
const GOAL_WORDS: [&str; 4] = ["e", "g", "exit", "goal"];

/// Among more kinds of letters than this, S and E are labels, keys or doors like the others.
const MOST_LETTERS_WITH_MARKS: usize = 8;

/// The symbols that are neither wall nor plain floor.
pub struct MarkSymbols<'a> {
    /// Each with how often it is there.
    pub counts: Vec<(&'a str, usize)>,
    /// The main wall of a grid. None in a drawing.
    pub wall: Option<&'a str>,
}

impl<'a> MarkSymbols<'a> {
    fn matching(&self, test: impl Fn(&str) -> bool) -> Vec<&'a str> {
        self.counts.iter().map(|&(symbol, _)| symbol).filter(|symbol| test(symbol)).collect()
    }

    /// Those that are one of `words`, in any case of letters.
    fn spelt(&self, words: &[&str]) -> Vec<&'a str> {
        self.matching(|symbol| is_one_of(symbol, words))
    }

    /// The symbol, if just one cell has one of these `spellings`.
    fn lone(&self, spellings: &[&str]) -> Option<&'a str> {
        let mut found = self.counts.iter().filter(|(symbol, _)| spellings.contains(symbol));
        match (found.next(), found.next()) {
            (Some(&(symbol, 1)), None) => Some(symbol),
            _ => None,
        }
    }
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}

#[derive(Default)]
pub struct MarkGuess<'a> {
    starts: Vec<&'a str>,
    goals: Vec<&'a str>,
    note: Option<&'static str>,
}

impl<'a> MarkGuess<'a> {
    fn new(starts: impl IntoIterator<Item = &'a str>, goals: impl IntoIterator<Item = &'a str>) -> Self {
        Self { starts: starts.into_iter().collect(), goals: goals.into_iter().collect(), note: None }
    }
}

impl Guesser<'_> {
    /// Gives `settings` its starts and goals: those that were given, or else a guess. It may return a
    /// note on the guess.
    pub(super) fn guess_marks(&self, symbols: &MarkSymbols, settings: &mut Settings) -> Option<String> {
        let guess = self.steps().find_map(|step| match step {
            Step::Marks(guess) if !symbols.counts.is_empty() => guess(symbols),
            _ => None,
        });
        let MarkGuess { starts, goals, note } = guess.unwrap_or_default();
        let given_or = |given: &[Which], guessed: Vec<&str>| {
            if !given.is_empty() {
                return given.to_vec();
            }
            let free = guessed.into_iter().filter(|symbol| self.given.role_of(symbol) == Role::Floor);
            free.map(|symbol| Which::Symbol(symbol.into())).collect()
        };
        settings.starts = given_or(&self.given.starts, starts);
        settings.goals = given_or(&self.given.goals, goals);
        note.filter(|_| settings.starts.is_empty() && settings.goals.is_empty()).map(String::from)
    }
}

pub fn none_among_many_letters<'a>(symbols: &MarkSymbols<'a>) -> Option<MarkGuess<'a>> {
    // In a drawing, small letters are a trail or the steps of a search.
    let is_label = |c: char| c.is_ascii_uppercase() || (c.is_ascii_lowercase() && symbols.wall.is_some());
    let labels = symbols.matching(|symbol| symbol.parse().is_ok_and(is_label));
    let letters: BTreeSet<String> = labels.into_iter().map(str::to_lowercase).collect();
    let has_usual_mark = !symbols.spelt(&["s", "e", "g"]).is_empty();
    let note = "The rooms are lettered, so no letter was taken for a start or a goal.";
    (letters.len() > MOST_LETTERS_WITH_MARKS)
        .then(|| MarkGuess { note: has_usual_mark.then_some(note), ..MarkGuess::default() })
}

pub fn in_a_drawing<'a>(symbols: &MarkSymbols<'a>) -> Option<MarkGuess<'a>> {
    let goals = symbols.matching(|symbol| symbol == "F" || is_one_of(symbol, &GOAL_WORDS));
    symbols.wall.is_none().then(|| MarkGuess::new(symbols.spelt(&START_WORDS), goals))
}

pub fn pacman<'a>(symbols: &MarkSymbols<'a>) -> Option<MarkGuess<'a>> {
    let pacman = symbols.matching(|symbol| symbol == "P");
    (symbols.wall == Some("%") && !pacman.is_empty()).then(|| MarkGuess::new(pacman, symbols.lone(&["."])))
}

pub fn from_s<'a>(symbols: &MarkSymbols<'a>) -> Option<MarkGuess<'a>> {
    let starts = symbols.spelt(&START_WORDS);
    let choices =
        [symbols.spelt(&GOAL_WORDS), symbols.spelt(&["f"]), symbols.lone(&["T"]).into_iter().collect()];
    let goals = choices.into_iter().find(|goals| !goals.is_empty()).unwrap_or_default();
    (!starts.is_empty()).then(|| MarkGuess::new(starts, goals))
}

pub fn from_a_to_b<'a>(symbols: &MarkSymbols<'a>) -> Option<MarkGuess<'a>> {
    Some(MarkGuess::new([symbols.lone(&["A"])?], [symbols.lone(&["B"])?]))
}

pub fn player_or_goal<'a>(symbols: &MarkSymbols<'a>) -> Option<MarkGuess<'a>> {
    Some(MarkGuess::new(symbols.lone(&["P", "p"]), symbols.spelt(&GOAL_WORDS)))
}

/// Takes the marks on the lines just above and below `run`, which grows to hold them. They count
/// where `settings` has none.
pub fn add_words_around(
    lines: &[TextLine],
    run: &mut Range<usize>,
    lattice: &Lattice,
    settings: &mut Settings,
) {
    let Some(posts) = lattice.post_columns else { return };
    let maze = &lattice.maze;
    let mut marks = Vec::new();
    let mut take = |index: usize, side: Direction| {
        let before = marks.len();
        for (column, role) in lines.get(index).and_then(mark_words).unwrap_or_default() {
            let Some(from_first_room) = column.checked_sub(posts.first + 1) else { continue };
            let x = (from_first_room / posts.pitch) as i32;
            let room = Opening::nearest(maze.size, Point::new(x, 0), side).room;
            if maze.rooms[maze.size.index(room)] != 0 {
                marks.push((room, role));
            }
        }
        marks.len() > before
    };
    // Marks between two drawings go to the upper one.
    let corner = |index: usize| lines[index].content().chars().next();
    let is_below_another = run.start >= 2 && corner(run.start - 2) == corner(run.start);
    if run.start > 0 && !is_below_another && take(run.start - 1, Direction::North) {
        run.start -= 1;
    }
    if take(run.end, Direction::South) {
        run.end += 1;
    }
    for (wanted, own_role) in [(&mut settings.starts, Role::Start), (&mut settings.goals, Role::Goal)] {
        if wanted.is_empty() {
            wanted.extend(
                marks.iter().filter(|&&(_, role)| role == own_role).map(|&(room, _)| Which::Room(room)),
            );
        }
    }
}

/// The middle column and the role of each word on `line`. None if it has a word that is no mark.
fn mark_words(line: &TextLine) -> Option<Vec<(usize, Role)>> {
    let mut marks = Vec::new();
    let mut column = 0;
    for letters in line.columns().split(|c| !c.is_ascii_alphanumeric()) {
        let word: String = letters.iter().collect();
        if is_one_of(&word, &START_WORDS) {
            marks.push((column + word.len() / 2, Role::Start));
        } else if is_one_of(&word, &GOAL_WORDS) {
            marks.push((column + word.len() / 2, Role::Goal));
        } else if !is_one_of(&word, &["", "v"]) {
            // A `v` is an arrow.
            return None;
        }
        column += word.len() + 1;
    }
    Some(marks)
}
