//! How a file is to be read: what the user may say, and what a guess comes to.

use std::cmp::Reverse;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Form;
use super::read::cells::spelt_as_cell;
use crate::words::quoted;
use crate::{Fault, FaultKind, Point};

/// The choices that turn a file into a maze. One that is left empty is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize), serde(default))]
pub struct Settings {
    pub form: Option<Form>,
    pub lines: Option<Lines>,
    pub separator: Option<Separator>,
    /// The symbols that are wall. All others are floor. A picture's symbols are its colours.
    pub walls: Vec<String>,
    pub starts: Vec<Which>,
    pub goals: Vec<Which>,
}

impl Settings {
    pub fn role_of(&self, symbol: &str) -> Role {
        let names = |marks: &[Which]| marks.iter().any(|mark| mark.symbol() == Some(symbol));
        if names(&self.starts) {
            Role::Start
        } else if names(&self.goals) {
            Role::Goal
        } else if self.walls.iter().any(|wall| wall == symbol) {
            Role::Wall
        } else {
            Role::Floor
        }
    }

    /// Every symbol that these settings name.
    pub(super) fn named_symbols(&self) -> impl Iterator<Item = &str> {
        let marks = self.starts.iter().chain(&self.goals).filter_map(Which::symbol);
        self.walls.iter().map(String::as_str).chain(marks)
    }

    /// The same, with each symbol as a cell would spell it.
    pub(super) fn spelt_as_cells(&self) -> Self {
        let spelt =
            |mark: &Which| mark.symbol().map_or(mark.clone(), |symbol| Which::Symbol(spelt_as_cell(symbol)));
        Self {
            walls: self.walls.iter().map(|wall| spelt_as_cell(wall)).collect(),
            starts: self.starts.iter().map(spelt).collect(),
            goals: self.goals.iter().map(spelt).collect(),
            ..self.clone()
        }
    }

    /// Whether these settings say anything that `given` left open.
    pub(super) fn adds_to(&self, given: &Self) -> bool {
        self.form != given.form
            || self.lines.is_some() && given.lines.is_none()
            || self.separator.is_some() && given.separator.is_none()
            || self.walls.len() > given.walls.len()
            || self.starts.len() > given.starts.len()
            || self.goals.len() > given.goals.len()
    }

    /// The symbols with these `counts` and their roles, the commonest first. Of those that are floor,
    /// the rarest are left out if there are many.
    pub(super) fn symbols(&self, mut counts: Vec<(&str, usize)>) -> Vec<Symbol> {
        const MOST_LISTED: usize = 40;
        counts.sort_by_key(|&(_, count)| Reverse(count));
        let mut symbols = Vec::new();
        for (text, count) in counts {
            let role = self.role_of(text);
            if symbols.len() < MOST_LISTED || role != Role::Floor {
                symbols.push(Symbol { text: text.into(), count, role });
            }
        }
        symbols
    }

    /// The flags of `reckon maze convert` that say the same, quoted for a shell.
    pub fn flags(&self) -> String {
        let mut flags = Vec::new();
        if let Some(form) = self.form.filter(|form| !form.is_picture()) {
            flags.push(flag("from", form.name()));
        }
        if let Some(lines) = &self.lines {
            flags.push(flag("lines", lines));
        }
        if let Some(separator) = self.separator {
            flags.push(flag("separator", separator));
        }
        flags.extend(self.walls.iter().map(|wall| flag("wall", wall)));
        flags.extend(self.starts.iter().map(|start| flag("start", start)));
        flags.extend(self.goals.iter().map(|goal| flag("goal", goal)));
        flags.join(" ")
    }
}

fn flag(name: &str, value: impl fmt::Display) -> String {
    let value = value.to_string();
    // The library would put `1,1` in quotes, which no shell needs.
    if value.bytes().all(|byte| byte.is_ascii_digit() || b",-".contains(&byte)) {
        return format!("--{name} {value}");
    }
    // Only NUL cannot be quoted, and normalised text has none.
    format!("--{name} {}", shlex::try_quote(&value).unwrap_or_default())
}

/// The lines that hold a maze, counted from 1. It parses from `3-12`, or from `3-5,7-12`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub struct Lines(Vec<RangeInclusive<usize>>);

impl Lines {
    /// The lines with these numbers, which are in order.
    pub(super) fn of(numbers: impl IntoIterator<Item = usize>) -> Self {
        let mut ranges: Vec<RangeInclusive<usize>> = Vec::new();
        for number in numbers {
            match ranges.last_mut() {
                Some(range) if number <= range.end() + 1 => *range = *range.start()..=number,
                _ => ranges.push(number..=number),
            }
        }
        Self(ranges)
    }

    pub fn first(&self) -> usize {
        self.0.first().map_or(1, |range| *range.start())
    }

    pub fn last(&self) -> usize {
        self.0.last().map_or(0, |range| *range.end())
    }

    pub fn contains(&self, number: usize) -> bool {
        let index = self.0.partition_point(|range| *range.end() < number);
        self.0.get(index).is_some_and(|range| range.contains(&number))
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranges: Vec<String> =
            self.0.iter().map(|range| format!("{}-{}", range.start(), range.end())).collect();
        f.write_str(&ranges.join(","))
    }
}

impl FromStr for Lines {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut lines = Self::default();
        for part in text.split(',') {
            let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
            match (first.trim().parse(), last.trim().parse()) {
                (Ok(first), Ok(last)) if lines.last() < first && first <= last => lines.0.push(first..=last),
                _ => {
                    let message = format!(
                        "{} is not a range of lines: write the first and the last, from 1, as in 3-12.",
                        quoted(text)
                    );
                    return Err(Fault::new(FaultKind::Unreadable, message));
                }
            }
        }
        Ok(lines)
    }
}

/// What parts the cells of a row. It parses from `none`, `spaces`, `tab` or one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub enum Separator {
    /// Each character is a cell.
    None,
    Spaces,
    Character(char),
}

impl Separator {
    /// The ones to offer in a list.
    pub const USUAL: [Self; 6] = [
        Self::None,
        Self::Spaces,
        Self::Character(','),
        Self::Character(';'),
        Self::Character('\t'),
        Self::Character('|'),
    ];
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Spaces => f.write_str("spaces"),
            Self::Character('\t') => f.write_str("tab"),
            Self::Character(character) => write!(f, "{character}"),
        }
    }
}

impl FromStr for Separator {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match text {
            "none" | "" => Ok(Self::None),
            "spaces" | " " => Ok(Self::Spaces),
            "tab" | "\\t" => Ok(Self::Character('\t')),
            _ => text.parse().map(Self::Character).map_err(|_| {
                let message =
                    format!("{} is not a separator: write none, spaces, tab or one character.", quoted(text));
                Fault::new(FaultKind::Unreadable, message)
            }),
        }
    }
}

/// Where a start or a goal is. It parses from `none`, from `3,7`, or else as a symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub enum Which {
    /// No symbol marks it, so the gaps of the outer wall decide.
    None,
    Room(Point),
    Symbol(String),
}

impl Which {
    pub fn room(&self) -> Option<Point> {
        match *self {
            Self::Room(room) => Some(room),
            _ => None,
        }
    }

    pub fn symbol(&self) -> Option<&str> {
        match self {
            Self::Symbol(symbol) => Some(symbol),
            _ => None,
        }
    }
}

impl From<&str> for Which {
    fn from(text: &str) -> Self {
        match text.parse() {
            Ok(room) => Self::Room(room),
            Err(_) if text == "none" => Self::None,
            Err(_) => Self::Symbol(text.into()),
        }
    }
}

impl fmt::Display for Which {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Room(room) => write!(f, "{},{}", room.x, room.y),
            Self::Symbol(symbol) => f.write_str(symbol),
        }
    }
}

/// What a symbol stands for. Where two meet in one tile, the later one here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub enum Role {
    Wall,
    Floor,
    Goal,
    Start,
}

/// A symbol of a file, and what it was taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub struct Symbol {
    /// A character, a whole cell, or a colour as `#rrggbb`. A blank cell is one space.
    pub text: String,
    pub count: usize,
    pub role: Role,
}

/// How one maze of a file was read, or how a text that was refused was tried.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub struct ReadAs {
    /// What was given, and what was guessed. Reading with these gives the same maze. Only a grid of
    /// symbols has a separator, and only that or a picture has walls.
    pub settings: Settings,
    /// The symbols to choose from, the commonest first.
    pub symbols: Vec<Symbol>,
    /// Whether anything was guessed that could be wrong.
    pub is_guess: bool,
}

impl ReadAs {
    /// The settings to read with next, after the user has given `symbol` this `role`. The other
    /// symbols keep theirs, except that a maze has one start. What else `given` left open stays open.
    pub fn with_role(&self, given: &Settings, symbol: &str, role: Role) -> Settings {
        let mut walls: Vec<String> = self
            .symbols
            .iter()
            .filter(|other| other.role == Role::Wall && other.text != symbol)
            .map(|other| other.text.clone())
            .collect();
        let others = |marks: &[Which]| -> Vec<Which> {
            marks
                .iter()
                .filter(|&mark| *mark != Which::None && mark.symbol() != Some(symbol))
                .cloned()
                .collect()
        };
        let mut starts = others(&self.settings.starts);
        let mut goals = others(&self.settings.goals);
        match role {
            Role::Wall => walls.push(symbol.into()),
            Role::Floor => {}
            Role::Start => starts = vec![Which::Symbol(symbol.into())],
            Role::Goal => {
                goals.retain(|goal| goal.symbol().is_some());
                goals.push(Which::Symbol(symbol.into()));
            }
        }
        // With no wall left, the likeliest intent is that wall and floor change places.
        if walls.is_empty() && !self.settings.walls.is_empty() {
            let floor = self.symbols.iter().find(|other| other.role == Role::Floor && other.text != symbol);
            walls.extend(floor.map(|floor| floor.text.clone()));
        }
        // In a text that was refused, the marks have yet to be guessed.
        let were_marks_guessed = self.settings.form.is_some();
        for marks in [&mut starts, &mut goals] {
            if marks.is_empty() && were_marks_guessed {
                marks.push(Which::None);
            }
        }
        Settings { walls, starts, goals, ..given.clone() }
    }
}
