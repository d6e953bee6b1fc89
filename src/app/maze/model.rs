//! The maze on screen, with all that follows from it, laid out so that a frame reads only the rooms
//! in view. It is a value: an edit makes a new one.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::edit::MazeEdit;
use super::event::Walk;
use super::mipmap::Mipmap;
use super::route::Route;
use super::trails::Trails;
use super::transfer::{self, MazeFields};
use crate::link::{MazeLink, maze_answer};
use crate::maze::walks::{Examination, Status, Suggestion, caveat, examine, without_whitespace};
use crate::maze::{Hand, MAX_EDITED_ROOMS, MAX_PAGE_ROOMS, Maze, Pose, RuleViolation};
use crate::words::counted;
use crate::{Direction, Fault, Point};

/// The bits of [`MazeModel::imperfections`]. The pairs are for the east side and the south side.
pub const LOOP: [u8; 2] = [1, 2];
pub const DOOR: [u8; 2] = [4, 8];
pub const SEALED: u8 = 16;

/// The bits of all four sides in a room's digit.
const ALL_SIDES: u8 = 15;

#[derive(Clone, Serialize, Deserialize)]
pub struct MazeModel {
    #[serde(with = "MazeFields")]
    pub maze: Maze,
    pub diagnosis: Diagnosis,
    /// For each room, the sides that the walks have not settled. Empty for a whole maze.
    #[serde(with = "serde_bytes")]
    pub unknown: Vec<u8>,
    /// For each room, its `LOOP`, `DOOR` and `SEALED` bits. Empty if there are none to show.
    #[serde(with = "serde_bytes")]
    pub imperfections: Vec<u8>,
    /// The bits that any room has.
    pub imperfection_kinds: u8,
    /// For each room, the digit that someone's program gave. Empty if none did.
    #[serde(with = "serde_bytes")]
    pub answer: Vec<u8>,
    /// What the two boxes hold, less whitespace.
    pub walks: Trails,
    /// Each box as it was typed, if that is with whitespace.
    spaced: [Option<String>; 2],
    /// The link that restores it, however long, until the history takes it. None for a file's case
    /// past the editing limit.
    pub link: Option<String>,
    pub overlays: Overlays,
    #[serde(with = "transfer::cache")]
    mipmap: OnceCell<Mipmap>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Diagnosis {
    /// The tab has not opened a maze yet.
    Blank,
    Perfect,
    /// A whole maze that has no walks, with a repair for each rule that it breaks.
    Unwalkable(Vec<Repair>),
    /// Walks with no fault so far. The sentence says what is still to come.
    Unfinished(String),
    Wrong(WrongWalks),
    /// A drawing or a picture that gave no maze. The sentence says why.
    Unreadable(String),
}

/// A rule of Code Jam's that a maze breaks, and the edit that mends it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Repair {
    pub sentence: String,
    pub edit: MazeEdit,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WrongWalks {
    pub sentence: String,
    /// A sentence that says that the slip may be earlier than the letter.
    pub caveat: Option<String>,
    /// The first letter that cannot be true, and the room in which the walker obeys it.
    letter: Option<Letter>,
    room: Option<Point>,
    pub suggestion: Option<Suggestion>,
}

/// A letter of the walks. Its index does not count whitespace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub walk: Walk,
    pub index: usize,
}

impl From<(usize, usize)> for Letter {
    fn from((walk, index): (usize, usize)) -> Self {
        Self { walk: walk.into(), index }
    }
}

/// Whether walks can get more letters. Walks that stop short are only unfinished if they can, and
/// wrong if they cannot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Completeness {
    MayGoOn,
    Final,
}

/// Which overlays are wanted.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OverlayChoice {
    pub has_path: bool,
    pub follower: Option<Hand>,
}

/// What is worked out only if the user asks to see it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Overlays {
    pub choice: OverlayChoice,
    /// None also if the maze has no path.
    pub path: Option<ShortestPath>,
    /// A wall follower other than the one whose walks are in the boxes.
    pub follower: Option<Trails>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ShortestPath {
    pub route: Route,
    /// The number of rooms on it.
    pub rooms: usize,
}

impl Overlays {
    pub fn new(maze: &Maze, choice: OverlayChoice) -> Self {
        let follower = choice.follower.map(|hand| Trails::follow(maze, hand));
        if let Some(trails) = &follower
            && maze.size.area() > MAX_EDITED_ROOMS
        {
            // The worker fills this cache, so that the page need not.
            trails.first_visits(maze.size);
        }
        let path = if choice.has_path { ShortestPath::new(maze) } else { None };
        Self { choice, path, follower }
    }
}

impl ShortestPath {
    /// It passes through an opening only where no mark stands in for that.
    fn new(maze: &Maze) -> Option<Self> {
        let mut stops = maze.shortest_path()?;
        let rooms = stops.len();
        let start = match (maze.marks.start, maze.entrance) {
            (None, Some(entrance)) => Pose::outside(entrance),
            _ => Pose { at: stops[0], facing: Direction::South },
        };
        if let Some(exit) = maze.exit
            && maze.marks.goals.is_empty()
        {
            stops.push(Pose::outside(exit).at);
        }
        Some(Self { route: Route::through(start, &stops), rooms })
    }
}

impl MazeModel {
    fn new(maze: Maze, diagnosis: Diagnosis) -> Self {
        Self {
            maze,
            diagnosis,
            unknown: Vec::new(),
            imperfections: Vec::new(),
            imperfection_kinds: 0,
            answer: Vec::new(),
            walks: Trails::default(),
            spaced: [None, None],
            link: None,
            overlays: Overlays::default(),
            mipmap: OnceCell::new(),
        }
    }

    pub fn blank() -> Self {
        Self { diagnosis: Diagnosis::Blank, ..Self::from_walks(["", ""], Completeness::MayGoOn) }
    }

    /// Empty boxes, in place of a file or a case that could not be read.
    pub fn unreadable(sentence: String) -> Self {
        Self { diagnosis: Diagnosis::Unreadable(sentence), ..Self::blank() }
    }

    /// Just the walls, while a stroke is under way in a large maze.
    pub fn walls_only(maze: Maze) -> Self {
        Self::new(maze, Diagnosis::Unwalkable(Vec::new()))
    }

    pub fn from_maze(maze: Maze) -> Self {
        if let Ok(walks) = maze.to_walks() {
            return Self::walked(maze, walks);
        }
        let mut repairs = Vec::new();
        for rule in maze.violations() {
            let edit = match rule {
                RuleViolation::Openings => MazeEdit::FixOpenings,
                RuleViolation::EntranceNotNorth => MazeEdit::Turn,
                RuleViolation::NotPerfect => MazeEdit::MakePerfect,
            };
            repairs.push(Repair { sentence: rule.sentence(&maze), edit });
        }
        let imperfections = imperfection_bits(&maze);
        Self {
            imperfection_kinds: imperfections.iter().fold(0, |kinds, room| kinds | room),
            imperfections,
            link: grid_link(&maze),
            ..Self::new(maze, Diagnosis::Unwalkable(repairs))
        }
    }

    /// A perfect maze with its walks, which have no whitespace.
    pub fn walked(maze: Maze, [first, second]: [String; 2]) -> Self {
        let there = Route::whole(first, maze.entrance.map(Pose::outside));
        let back = Route::whole(second, maze.exit.map(Pose::outside));
        Self {
            walks: Trails::given([there, back]),
            link: grid_link(&maze),
            ..Self::new(maze, Diagnosis::Perfect)
        }
    }

    pub fn from_walks(typed: [&str; 2], completeness: Completeness) -> Self {
        Self::examined(typed, examine(typed, MAX_PAGE_ROOMS), completeness)
    }

    /// The model of the walks `typed`, of which `examination` has been made.
    pub(crate) fn examined(typed: [&str; 2], examination: Examination, completeness: Completeness) -> Self {
        let Examination { status, partial, suggestion } = examination;
        let bare = typed.map(|walk| without_whitespace(walk).into_owned());
        let spaced =
            Walk::BOTH.map(|walk| (typed[walk].len() != bare[walk].len()).then(|| typed[walk].to_owned()));
        let walks_link = || Some(MazeLink::Walks(typed.map(String::from)).write());
        let diagnosis = match status {
            Status::Complete(maze) => {
                let model = Self::walked(maze, bare);
                return Self { spaced, link: model.link.or_else(walks_link), ..model };
            }
            Status::Unfinished(fault) if completeness == Completeness::MayGoOn => {
                Diagnosis::Unfinished(fault.message)
            }
            Status::Unfinished(fault) | Status::Wrong(fault) => Diagnosis::Wrong(WrongWalks {
                letter: fault.place.letter.map(Letter::from),
                room: fault.place.room,
                caveat: caveat(&fault).map(String::from),
                sentence: fault.message,
                suggestion,
            }),
        };
        let unknown = partial
            .open
            .iter()
            .zip(&partial.walls)
            .map(|(open, walls)| !(open | walls) & ALL_SIDES)
            .collect();
        let [first, second] = bare;
        let there = Route::new(first, partial.letters[0], partial.starts[0]);
        let back = Route::new(second, partial.letters[1], partial.starts[1]);
        let walks = Trails::given([there, back]);
        Self { unknown, walks, spaced, link: walks_link(), ..Self::new(partial.into_maze(), diagnosis) }
    }

    pub fn from_link(link: MazeLink) -> Result<Self, Fault> {
        Ok(match link {
            MazeLink::Walks([first, second]) => Self::from_walks([&first, &second], Completeness::MayGoOn),
            MazeLink::Grid { maze, answer } => {
                let link = Some(maze_answer(&maze, answer.as_deref()));
                Self { answer: answer.unwrap_or_default(), link, ..Self::from_maze(maze) }
            }
            MazeLink::Generated { size, algorithm, seed } => {
                Self { link: Some(link.write()), ..Self::from_maze(Maze::generate(size, algorithm, seed)?) }
            }
        })
    }

    /// Fills the caches of a large maze. A worker does so, so that the page need not.
    pub fn fill_caches(&self) {
        if self.maze.size.area() > MAX_EDITED_ROOMS {
            self.mipmap();
            self.walks.first_visits(self.maze.size);
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.diagnosis, Diagnosis::Blank)
    }

    /// Whether every wall is known.
    pub fn is_whole(&self) -> bool {
        matches!(self.diagnosis, Diagnosis::Perfect | Diagnosis::Unwalkable(_))
    }

    pub fn is_perfect(&self) -> bool {
        matches!(self.diagnosis, Diagnosis::Perfect)
    }

    /// Whether it was never meant to have two walks, as a tile map or a micromouse maze was not. Such
    /// a maze has marks or solid rooms, or no opening at all. That it has no walks is no fault.
    pub fn is_foreign(&self) -> bool {
        let maze = &self.maze;
        let is_closed = maze.entrance.is_none() && maze.exit.is_none();
        matches!(self.diagnosis, Diagnosis::Unwalkable(_))
            && (!maze.marks.is_empty() || !maze.solid.is_empty() || is_closed)
    }

    pub fn is_editable(&self) -> bool {
        self.is_whole() && self.maze.size.area() <= MAX_EDITED_ROOMS
    }

    /// The walks that are drawn and played.
    pub fn trails(&self) -> &Trails {
        self.overlays.follower.as_ref().unwrap_or(&self.walks)
    }

    /// What the box of `walk` holds.
    pub fn typed(&self, walk: Walk) -> &str {
        self.spaced[walk].as_deref().unwrap_or(&self.walks.routes[walk].letters)
    }

    fn wrong_walks(&self) -> Option<&WrongWalks> {
        match &self.diagnosis {
            Diagnosis::Wrong(wrong) => Some(wrong),
            _ => None,
        }
    }

    pub fn fault_room(&self) -> Option<Point> {
        self.wrong_walks()?.room
    }

    pub fn fault_letter(&self) -> Option<Letter> {
        self.wrong_walks()?.letter
    }

    /// Walks to put in the place of wrong ones.
    pub fn suggestion(&self) -> Option<&Suggestion> {
        self.wrong_walks()?.suggestion.as_ref()
    }

    /// The letter that the suggestion names, if it mends a typo.
    pub fn mended_letter(&self) -> Option<Letter> {
        self.suggestion()?.letter.map(Letter::from)
    }

    /// The sides of `room` that the walks have not settled.
    pub fn unknown_sides(&self, room: Point) -> u8 {
        self.unknown.get(self.maze.size.index(room)).copied().unwrap_or(0)
    }

    /// What it is, or what is wrong with it.
    pub fn sentence(&self) -> String {
        let size = self.maze.size;
        match &self.diagnosis {
            Diagnosis::Blank => String::new(),
            Diagnosis::Perfect => format!("A perfect maze of {size}, with {}.", counted(size.area(), "room")),
            Diagnosis::Unwalkable(_) if self.is_foreign() => format!("A maze of {size}."),
            Diagnosis::Unwalkable(_) => format!("No walks describe this {size} maze yet."),
            Diagnosis::Unfinished(sentence) | Diagnosis::Unreadable(sentence) => sentence.clone(),
            Diagnosis::Wrong(wrong) => wrong.sentence.clone(),
        }
    }

    pub fn mipmap(&self) -> &Mipmap {
        self.mipmap.get_or_init(|| {
            let mut open = self.maze.rooms.clone();
            for (open, unknown) in open.iter_mut().zip(&self.unknown) {
                *open |= unknown;
            }
            Mipmap::new(self.maze.size, open)
        })
    }
}

fn grid_link(maze: &Maze) -> Option<String> {
    (maze.size.area() <= MAX_EDITED_ROOMS).then(|| maze_answer(maze, None))
}

fn imperfection_bits(maze: &Maze) -> Vec<u8> {
    if maze.size.area() > MAX_EDITED_ROOMS {
        return Vec::new();
    }
    let found = maze.imperfections();
    let mut bits = vec![0; maze.rooms.len()];
    for (walls, [east_bit, south_bit]) in [(found.loops, LOOP), (found.doors, DOOR)] {
        for wall in walls {
            bits[maze.size.index(wall.room)] |=
                if wall.side == Direction::South { south_bit } else { east_bit };
        }
    }
    for room in found.sealed {
        bits[maze.size.index(room)] |= SEALED;
    }
    bits
}
