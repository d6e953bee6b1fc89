//! The maze on screen, with all that follows from it, laid out so that a frame reads only the rooms
//! in view. It is a value: an edit makes a new one.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::edit::MazeEdit;
use super::mipmap::Mipmap;
use super::route::Route;
use super::trails::Trails;
use super::transfer::{self, MazeFields};
use crate::link::{MazeLink, maze_answer};
use crate::maze::walks::{Examination, Status, caveat, examine, without_whitespace};
use crate::maze::{Hand, MAX_EDITED_ROOMS, MAX_PAGE_ROOMS, Maze, Pose, RuleViolation};
use crate::words::counted;
use crate::{Direction, Fault, Point};

/// The bits of [`MazeModel::imperfections`]. The pairs are for the east side and the south side.
pub const LOOP: [u8; 2] = [1, 2];
pub const DOOR: [u8; 2] = [4, 8];
pub const SEALED: u8 = 16;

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
    /// For each room, the digit that someone's program gave. Empty if none did.
    #[serde(with = "serde_bytes")]
    pub answer: Vec<u8>,
    /// What the two boxes hold, less whitespace.
    pub walks: Trails,
    /// The boxes as they were typed, if that is with whitespace.
    pub spaced: [Option<String>; 2],
    /// Restores it, however long that makes it. None for a file's case past the editing limit.
    pub link: Option<String>,
    pub overlays: Overlays,
    #[serde(with = "transfer::cache")]
    mipmap: OnceCell<Mipmap>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Diagnosis {
    Perfect,
    /// A whole maze that has no walks: a sentence for each rule that it breaks, and the edit that mends it.
    Unwalkable(Vec<(String, MazeEdit)>),
    Unfinished(String),
    Wrong {
        sentence: String,
        /// That the slip may be earlier than the mark.
        caveat: Option<String>,
        /// The walk, and the index of the letter.
        letter: Option<(usize, usize)>,
        room: Option<Point>,
        /// A label, and walks that are right.
        suggestion: Option<(String, [String; 2])>,
    },
}

/// What is worked out only if the user asks to see it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Overlays {
    /// The shortest path and its number of rooms, which is 0 if there is no path.
    pub path: Option<(Route, usize)>,
    /// A wall follower other than the one whose walks are in the boxes.
    pub follower: Option<Trails>,
}

impl Overlays {
    pub fn new(maze: &Maze, has_path: bool, follower: Option<Hand>) -> Self {
        let follower = follower.map(|hand| Trails::follow(maze, hand));
        if let Some(trails) = follower.as_ref().filter(|_| maze.size.area() > MAX_EDITED_ROOMS) {
            trails.first_visits(maze.size);
        }
        Self { path: has_path.then(|| shortest_route(maze).unwrap_or_default()), follower }
    }
}

impl MazeModel {
    fn new(maze: Maze, diagnosis: Diagnosis) -> Self {
        Self {
            maze,
            diagnosis,
            unknown: Vec::new(),
            imperfections: Vec::new(),
            answer: Vec::new(),
            walks: Trails::default(),
            spaced: [None, None],
            link: None,
            overlays: Overlays::default(),
            mipmap: OnceCell::new(),
        }
    }

    /// Just the walls, while a stroke is under way in a large maze.
    pub fn walls_only(maze: Maze) -> Self {
        Self::new(maze, Diagnosis::Unwalkable(Vec::new()))
    }

    pub fn from_maze(maze: Maze) -> Self {
        if let Ok(walks) = maze.to_walks() {
            return Self::walked(maze, walks);
        }
        let repair = |rule: RuleViolation| match rule {
            RuleViolation::Openings => (rule.sentence(&maze), MazeEdit::FixOpenings),
            RuleViolation::EntranceNotNorth => (rule.sentence(&maze), MazeEdit::Turn),
            RuleViolation::NotPerfect => (rule.sentence(&maze), MazeEdit::MakePerfect),
        };
        let diagnosis = Diagnosis::Unwalkable(maze.violations().into_iter().map(repair).collect());
        Self { imperfections: imperfection_bits(&maze), link: grid_link(&maze), ..Self::new(maze, diagnosis) }
    }

    /// A perfect maze with its walks, which have no whitespace.
    pub fn walked(maze: Maze, [first, second]: [String; 2]) -> Self {
        let [there, back] = [maze.entrance, maze.exit].map(|opening| opening.map(Pose::outside));
        let walks = Trails::given([Route::whole(first, there), Route::whole(second, back)]);
        Self { walks, link: grid_link(&maze), ..Self::new(maze, Diagnosis::Perfect) }
    }

    /// Walks that stop short are only unfinished while they are typed, but wrong if they `are_final`.
    pub fn from_walks(typed: [&str; 2], are_final: bool) -> Self {
        Self::examined(typed, examine(typed, MAX_PAGE_ROOMS), are_final)
    }

    pub fn examined(typed: [&str; 2], found: Examination, are_final: bool) -> Self {
        let Examination { status, partial, suggestion } = found;
        let [first, second] = typed.map(|walk| without_whitespace(walk).into_owned());
        let spaced = [(typed[0], &first), (typed[1], &second)]
            .map(|(typed, bare)| (typed.len() != bare.len()).then(|| typed.to_owned()));
        let link = || Some(MazeLink::Walks(typed.map(String::from)).write());
        let diagnosis = match status {
            Status::Complete(maze) => {
                let model = Self::walked(maze, [first, second]);
                return Self { spaced, link: model.link.or_else(link), ..model };
            }
            Status::Unfinished(fault) if !are_final => Diagnosis::Unfinished(fault.message),
            Status::Unfinished(fault) | Status::Wrong(fault) => Diagnosis::Wrong {
                letter: fault.place.letter,
                room: fault.place.room,
                caveat: caveat(&fault).map(String::from),
                sentence: fault.message,
                suggestion: suggestion.map(|it| (it.label, it.walks)),
            },
        };
        let unknown =
            partial.open.iter().zip(&partial.walls).map(|(open, walls)| !(open | walls) & 15).collect();
        let route = |walk: usize, letters| Route::new(letters, partial.letters[walk], partial.starts[walk]);
        let walks = Trails::given([route(0, first), route(1, second)]);
        Self { unknown, walks, spaced, link: link(), ..Self::new(partial.into_maze(), diagnosis) }
    }

    /// In place of a file's case that could not be read.
    pub fn unreadable(fault: &Fault) -> Self {
        let diagnosis = Diagnosis::Wrong {
            sentence: fault.to_string(),
            caveat: None,
            letter: None,
            room: None,
            suggestion: None,
        };
        Self { diagnosis, ..Self::from_walks(["", ""], false) }
    }

    pub fn from_link(link: MazeLink) -> Result<Self, Fault> {
        Ok(match link {
            MazeLink::Walks([first, second]) => Self::from_walks([&first, &second], false),
            MazeLink::Grid { maze, answer } => {
                let link = Some(maze_answer(&maze, answer.as_deref()));
                Self { answer: answer.unwrap_or_default(), link, ..Self::from_maze(maze) }
            }
            MazeLink::Generated { size, algorithm, seed } => {
                Self { link: Some(link.write()), ..Self::from_maze(Maze::generate(size, algorithm, seed)?) }
            }
        })
    }

    /// Fills the caches of a large maze, so that the page need not.
    pub fn prepared(self) -> Self {
        if self.maze.size.area() > MAX_EDITED_ROOMS {
            self.mipmap();
            self.walks.first_visits(self.maze.size);
        }
        self
    }

    /// Whether every wall is known.
    pub fn is_whole(&self) -> bool {
        matches!(self.diagnosis, Diagnosis::Perfect | Diagnosis::Unwalkable(_))
    }

    pub fn is_perfect(&self) -> bool {
        matches!(self.diagnosis, Diagnosis::Perfect)
    }

    pub fn is_editable(&self) -> bool {
        self.is_whole() && self.maze.size.area() <= MAX_EDITED_ROOMS
    }

    /// What is drawn and played.
    pub fn trails(&self) -> &Trails {
        self.overlays.follower.as_ref().unwrap_or(&self.walks)
    }

    /// What the box of `walk` holds.
    pub fn typed(&self, walk: usize) -> &str {
        self.spaced[walk].as_deref().unwrap_or(&self.walks.routes[walk].letters)
    }

    pub fn fault_room(&self) -> Option<Point> {
        if let Diagnosis::Wrong { room, .. } = self.diagnosis { room } else { None }
    }

    /// The sides of `room` that the walks have not settled.
    pub fn unknown_sides(&self, room: Point) -> u8 {
        self.unknown.get(self.maze.size.index(room)).copied().unwrap_or(0)
    }

    pub fn sentence(&self) -> String {
        let size = self.maze.size;
        match &self.diagnosis {
            Diagnosis::Perfect => format!("A perfect maze of {size}, with {}.", counted(size.area(), "room")),
            Diagnosis::Unwalkable(_) => format!("No walks describe this {size} maze yet."),
            Diagnosis::Unfinished(sentence) | Diagnosis::Wrong { sentence, .. } => sentence.clone(),
        }
    }

    pub fn mipmap(&self) -> &Mipmap {
        self.mipmap.get_or_init(|| {
            let mut open = self.maze.rooms.clone();
            open.iter_mut().zip(&self.unknown).for_each(|(open, unknown)| *open |= unknown);
            Mipmap::new(self.maze.size, open)
        })
    }
}

fn grid_link(maze: &Maze) -> Option<String> {
    (maze.size.area() <= MAX_EDITED_ROOMS).then(|| maze_answer(maze, None))
}

/// It passes through an opening only where no mark stands in for that.
fn shortest_route(maze: &Maze) -> Option<(Route, usize)> {
    let rooms = maze.shortest_path()?;
    let entrance = maze.entrance.filter(|_| maze.marks.start.is_none());
    let start = entrance.map_or(Pose { at: rooms[0], facing: Direction::South }, Pose::outside);
    let beyond = maze.exit.filter(|_| maze.marks.goals.is_empty()).map(|exit| Pose::outside(exit).at);
    Some((Route::through(start, rooms.iter().copied().chain(beyond)), rooms.len()))
}

fn imperfection_bits(maze: &Maze) -> Vec<u8> {
    if maze.size.area() > MAX_EDITED_ROOMS {
        return Vec::new();
    }
    let (found, mut bits) = (maze.imperfections(), vec![0; maze.rooms.len()]);
    for (walls, bit) in [(found.loops, LOOP), (found.doors, DOOR)] {
        for wall in walls {
            bits[maze.size.index(wall.room)] |= bit[usize::from(wall.side == Direction::South)];
        }
    }
    for room in found.sealed {
        bits[maze.size.index(room)] |= SEALED;
    }
    bits
}
