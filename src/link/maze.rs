//! The link of the maze tab: two walks, a grid of walls, or what a maze was generated from.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::fields::{Fields, Writer, damaged, point, unreadable};
use crate::maze::{Algorithm, MAX_PAGE_ROOMS, Marks, Maze, Opening, check_size};
use crate::{Direction, Fault, Point, Size};

/// All that the maze tab shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MazeLink {
    /// The two boxes as they were typed.
    Walks([String; 2]),
    /// A maze, and perhaps the digit that someone's program gave for each room.
    Grid {
        maze: Maze,
        answer: Option<Vec<u8>>,
    },
    Generated {
        size: Size,
        algorithm: Algorithm,
        seed: u64,
    },
}

/// A link to `maze`, with the walls marked where `answer` differs from it.
pub fn maze_answer(maze: &Maze, answer: Option<&[u8]>) -> String {
    let is_open = walls(maze.size).map(|(room, side)| maze.is_open(room, side));
    let answer = answer.filter(|digits| digits.len() == maze.rooms.len());
    let bits_of = |&digit: &u8| (0..4).map(move |bit| digit >> bit & 1 == 1);
    let answer = answer.map(|digits| pack(digits.iter().flat_map(bits_of)));
    let opening = |Opening { room, side }| format!("{},{}", point(room), &side.name()[..1]);
    let Marks { start, goals } = &maze.marks;
    let goals: Vec<String> = goals.iter().copied().map(point).collect();
    let version = if maze.marks.is_empty() && maze.solid.is_empty() { 1 } else { 2 };
    Writer::new("maze")
        .size(maze.size)
        .optional("in", maze.entrance.map(opening))
        .optional("out", maze.exit.map(opening))
        .field("walls", pack(is_open))
        .optional("start", start.map(point))
        .optional("goal", (!goals.is_empty()).then(|| goals.join("_")))
        .optional("solid", (!maze.solid.is_empty()).then(|| pack(maze.solid.iter().copied())))
        .optional("answer", answer)
        .finish_as(version)
}

impl MazeLink {
    pub fn write(&self) -> String {
        let escaped = |text| utf8_percent_encode(text, NON_ALPHANUMERIC);
        match self {
            Self::Walks([first, second]) => {
                Writer::new("maze").field("first", escaped(first)).field("second", escaped(second)).finish()
            }
            Self::Grid { maze, answer } => maze_answer(maze, answer.as_deref()),
            Self::Generated { size, algorithm, seed } => Writer::new("maze")
                .size(*size)
                .field("algorithm", algorithm.name())
                .field("seed", seed)
                .finish(),
        }
    }

    pub fn read(link: &str) -> Result<Self, Fault> {
        let fields = Fields::read_up_to(link, "maze", 2)?;
        if fields.text("first").is_some() {
            fields.allow(&["first", "second"])?;
            return Ok(Self::Walks([fields.required("first")?, fields.required("second")?]));
        }
        let size = fields.required("size")?;
        check_size(size, MAX_PAGE_ROOMS)?;
        if let Some(algorithm) = fields.optional("algorithm")? {
            fields.allow(&["size", "algorithm", "seed"])?;
            return Ok(Self::Generated { size, algorithm, seed: fields.required("seed")? });
        }
        fields.allow(&["size", "in", "out", "walls", "start", "goal", "solid", "answer"])?;
        let rooms = size.area() as usize;
        let is_open = unpack(&fields, "walls", 2 * rooms + (size.width + size.height) as usize)?;
        let mut maze = Maze::closed(size);
        for ((room, side), is_open) in walls(size).zip(is_open) {
            maze.set_open(room, side, is_open);
        }
        maze.entrance = opening(&fields, "in", &maze)?;
        maze.exit = opening(&fields, "out", &maze)?;
        if maze.entrance.is_some() && maze.entrance == maze.exit {
            return Err(damaged("its entrance is its exit"));
        }
        if fields.text("solid").is_some() {
            for (room, solid) in size.points().zip(unpack(&fields, "solid", rooms)?) {
                if solid && maze.rooms[size.index(room)] != 0 {
                    return Err(damaged(&format!("its solid room {room} has an open side")));
                }
                maze.set_solid(room, solid);
            }
        }
        let start = marked_rooms(&fields, "start", &maze)?.pop();
        maze.set_marks(Marks { start, goals: marked_rooms(&fields, "goal", &maze)? });
        let answer = fields.text("answer").map(|_| unpack(&fields, "answer", 4 * rooms)).transpose()?;
        let digit = |bits: &[bool]| bits.iter().rev().fold(0, |digit, &bit| digit << 1 | u8::from(bit));
        Ok(Self::Grid { maze, answer: answer.map(|bits| bits.chunks(4).map(digit).collect()) })
    }
}

/// Every wall once: the north border, the west border, then each room's east and south.
fn walls(size: Size) -> impl Iterator<Item = (Point, Direction)> {
    let north = (0..size.width as i32).map(|x| (Point::new(x, 0), Direction::North));
    let west = (0..size.height as i32).map(|y| (Point::new(0, y), Direction::West));
    north
        .chain(west)
        .chain(size.points().flat_map(|room| [(room, Direction::East), (room, Direction::South)]))
}

fn opening(fields: &Fields, key: &str, maze: &Maze) -> Result<Option<Opening>, Fault> {
    let read = |text: &str| {
        let (room, initial) = text.rsplit_once(',')?;
        let room = room.parse().ok()?;
        let side = Direction::ALL.into_iter().find(|side| side.name()[..1] == *initial)?;
        (maze.is_open(room, side) && !maze.size.contains(room.step(side))).then_some(Opening { room, side })
    };
    fields.text(key).map(|text| read(text).ok_or_else(|| unreadable(key, text))).transpose()
}

fn marked_rooms(fields: &Fields, key: &str, maze: &Maze) -> Result<Vec<Point>, Fault> {
    let is_floor = |&room: &Point| maze.size.contains(room) && !maze.is_solid(room);
    let read = |text: &str| text.parse().ok().filter(is_floor).ok_or_else(|| unreadable(key, text));
    fields.text(key).into_iter().flat_map(|rooms| rooms.split('_')).map(read).collect()
}

/// Bits, lowest first, and then a checksum: any bits are some maze, so damage would not show.
fn pack(bits: impl Iterator<Item = bool>) -> String {
    let mut bytes = Vec::new();
    for (index, bit) in bits.enumerate() {
        bytes.resize(index / 8 + 1, 0);
        bytes[index / 8] |= u8::from(bit) << (index % 8);
    }
    bytes.extend(checksum(&bytes));
    URL_SAFE_NO_PAD.encode(bytes)
}

fn unpack(fields: &Fields, key: &str, count: usize) -> Result<Vec<bool>, Fault> {
    let bytes = URL_SAFE_NO_PAD.decode(fields.required::<String>(key)?).unwrap_or_default();
    match bytes.split_last_chunk() {
        Some((bytes, &sum)) if bytes.len() == count.div_ceil(8) && sum == checksum(bytes) => {
            Ok((0..count).map(|index| bytes[index / 8] >> (index % 8) & 1 == 1).collect())
        }
        _ => Err(damaged(&format!("letters of its {key} are missing or changed"))),
    }
}

/// The bytes as one big number, modulo a prime: no change to one letter of the link keeps it.
fn checksum(bytes: &[u8]) -> [u8; 2] {
    const LARGEST_16_BIT_PRIME: u32 = 65_521;
    let mut sum = 1;
    for &byte in bytes {
        sum = (sum << 8 | u32::from(byte)) % LARGEST_16_BIT_PRIME;
    }
    (sum as u16).to_be_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::samples::{marked, messy};

    #[test]
    fn marks_and_solid_rooms_come_back_and_only_they_need_version_2() {
        for maze in marked(300).chain(messy(100)) {
            let link = maze_answer(&maze, None);
            assert_eq!(link.ends_with("v=1"), maze.marks.is_empty() && maze.solid.is_empty());
            assert_eq!(MazeLink::read(&link), Ok(MazeLink::Grid { maze, answer: None }));
        }
    }

    #[test]
    fn a_mark_outside_the_maze_and_a_later_version_are_refused() {
        let link = maze_answer(&Maze::closed(Size::new(2, 2)), None);
        for (end, cause) in [("goal=1,1_2,0&v=2", "its goal cannot be \"2,0\""), ("v=3", "newer version")] {
            assert!(MazeLink::read(&link.replace("v=1", end)).unwrap_err().message.contains(cause));
        }
    }
}
