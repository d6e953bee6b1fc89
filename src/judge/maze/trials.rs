//! The files that a solver must answer. Generated ones keep to Code Jam's limits, which solvers may
//! rely on: 100 cases in a file, and 10,000 letters in a walk.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::judge::session::shorter;
use crate::judge::{Group, Suite};
use crate::maze::{Algorithm, Maze, Opening, Wall};
use crate::random::Random;
use crate::words::counted;
use crate::{Direction, Fault, Point, Size};

/// The judge has its own list of generators, since a new generator must not change the mazes of a seed.
const GENERATORS: [Algorithm; 5] =
    [Algorithm::Backtracker, Algorithm::Wilson, Algorithm::Kruskal, Algorithm::Prim, Algorithm::Division];
const MAX_CASES: usize = 100;
/// Both walks together have fewer than five letters for each room.
const MAX_ROOMS: u32 = 2000;
/// A maze is not shrunk to one that is still this large.
const MAX_CROPPED_ROOMS: u64 = 100_000;
/// The mazes of a file are cropped only once it has this few cases.
const FEW_CASES: usize = 3;

/// The cases of one input file. There is at least one, and each has walks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeTrial {
    pub mazes: Vec<Arc<Maze>>,
}

pub(super) fn groups(seed: u64, suite: Suite) -> Vec<Group<MazeTrial>> {
    let random = &mut Random::new(seed);
    let (rooms, seeded) = match suite {
        Suite::Quick => (4, 40),
        Suite::Usual => (6, 100),
        Suite::Thorough => (9, 1000),
    };
    let mut tiny = Vec::new();
    for area in 1..=rooms {
        for width in (1..=area).filter(|width| area % width == 0) {
            tiny.extend(every_maze(Size::new(width, area / width)));
        }
    }
    let mut draw = |shape: fn(&mut Random) -> Size| {
        let mut mazes: Vec<Maze> =
            (0..seeded).filter_map(|index| generated(shape(random), index, random)).collect();
        mazes.sort_by_key(|maze| maze.size.area());
        mazes
    };
    let groups = [
        (format!("every maze up to {rooms} rooms"), tiny),
        ("small mazes".into(), draw(|random| Size::new(random.between(2, 10), random.between(2, 10)))),
        ("thin mazes".into(), draw(thin)),
        ("large mazes".into(), draw(large)),
    ];
    groups.into_iter().map(|(name, mazes)| in_files(name, mazes, MAX_CASES)).collect()
}

pub(super) fn in_files(name: String, mazes: Vec<Maze>, cases: usize) -> Group<MazeTrial> {
    let mazes: Vec<_> = mazes.into_iter().map(Arc::new).collect();
    Group { name, trials: mazes.chunks(cases).map(|mazes| MazeTrial { mazes: mazes.to_vec() }).collect() }
}

/// Every perfect maze of a small `size`, with every entrance and every exit.
fn every_maze(size: Size) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for choice in 0..1 << Wall::all(size).count() {
        let mut maze = Maze::closed(size);
        for (bit, wall) in Wall::all(size).enumerate() {
            maze.set_open(wall.room, wall.side, choice >> bit & 1 == 1);
        }
        if maze.is_perfect() {
            for entrance in Opening::all(size).filter(|place| place.side == Direction::North) {
                let exits = Opening::all(size).filter(|&exit| exit != entrance);
                mazes.extend(exits.map(|exit| opened(maze.clone(), entrance, exit)));
            }
        }
    }
    mazes
}

fn thin(random: &mut Random) -> Size {
    let short = random.between(1, 3);
    let longest = (MAX_ROOMS / short) >> random.below(6);
    let long = random.between(8, longest);
    either_way(long, short, random)
}

fn large(random: &mut Random) -> Size {
    let one = random.between(11, 44);
    let other = random.between(one, MAX_ROOMS / one);
    either_way(one, other, random)
}

fn either_way(one: u32, other: u32, random: &mut Random) -> Size {
    if random.below(2) == 0 { Size::new(one, other) } else { Size::new(other, one) }
}

/// Mazes with `index` in a run of 20 have every generator with an exit in every wall.
fn generated(size: Size, index: usize, random: &mut Random) -> Option<Maze> {
    let maze = Maze::generate(size, GENERATORS[index % GENERATORS.len()], random.next_u64()).ok()?;
    let room = size.point(random.below(maze.rooms.len()));
    let entrance = maze.entrance?;
    Some(opened(maze, entrance, Opening::nearest(size, room, Direction::ALL[index % 4])))
}

/// `maze` with just these openings. An exit that falls on the entrance moves aside.
fn opened(mut maze: Maze, entrance: Opening, exit: Opening) -> Maze {
    maze.exit = Some(maze.free_opening(exit, Some(entrance)));
    maze.entrance = Some(entrance);
    maze.fix_openings();
    maze
}

/// The part of `maze` of `size` from `corner`, made perfect again, with its openings in the same walls.
fn cropped(maze: &Maze, corner: Point, size: Size) -> Option<Maze> {
    let mut part = Maze::closed(size);
    for Wall { room, side } in Wall::all(size) {
        part.set_open(room, side, maze.is_open(room + corner, side));
    }
    part.make_perfect(&[]);
    let moved = |Opening { room, side }| Opening::nearest(size, room - corner, side);
    Some(opened(part, moved(maze.entrance?), moved(maze.exit?)))
}

/// The corners of `maze` at each smaller size, from the fewest rooms up.
fn crops(maze: &Maze) -> Vec<Maze> {
    let Size { width, height } = maze.size;
    let square_sides = (0..).map(|power| 1 << power).take_while(|&side| side < width.max(height));
    let mut sizes: Vec<Size> =
        square_sides.map(|side| Size::new(width.min(side), height.min(side))).collect();
    sizes.extend(shorter(width).map(|width| Size::new(width, height)));
    sizes.extend(shorter(height).map(|height| Size::new(width, height)));
    sizes.retain(|size| size.area() <= MAX_CROPPED_ROOMS);
    sizes.sort_by_key(|size| size.area());

    let mut crops = Vec::new();
    for size in sizes {
        let right = (width - size.width) as i32;
        let bottom = (height - size.height) as i32;
        for (x, y) in BTreeSet::from([(0, 0), (0, bottom), (right, 0), (right, bottom)]) {
            crops.extend(cropped(maze, Point::new(x, y), size));
        }
    }
    crops
}

impl MazeTrial {
    /// Code Jam's input.
    pub fn input(&self) -> Result<String, Fault> {
        let mut text = format!("{}\n", self.mazes.len());
        for maze in &self.mazes {
            let [there, back] = maze.to_walks()?;
            text.extend([&there, " ", &back, "\n"]);
        }
        Ok(text)
    }

    /// Smaller files that may be failed too. First comes each of the `suspects` (by index) alone. But a
    /// solver that keeps something from case to case fails only in company: so then come the file with
    /// cases left out, and the file with smaller mazes.
    pub(super) fn smaller(&self, suspects: &[usize]) -> Vec<Self> {
        let count = self.mazes.len();
        let mut files = Vec::new();
        if count > 1 {
            files.extend(suspects.iter().map(|&index| Self { mazes: vec![self.mazes[index].clone()] }));
            files.sort_by_key(|file| file.mazes[0].size.area());
            files.truncate(MAX_CASES);
        }
        if let Some(&first) = suspects.first()
            && first + 1 < count
        {
            files.push(self.with_replaced(first + 1..count, None));
        }
        files.extend(gaps(count).take(MAX_CASES).map(|gap| self.with_replaced(gap, None)));
        if count <= FEW_CASES {
            for (index, maze) in self.mazes.iter().enumerate() {
                for crop in crops(maze) {
                    files.push(self.with_replaced(index..index + 1, Some(crop)));
                }
            }
        }
        files
    }

    /// The file with `maze`, or with nothing, in place of these `cases`.
    fn with_replaced(&self, cases: Range<usize>, maze: Option<Maze>) -> Self {
        let mut mazes = self.mazes.clone();
        mazes.splice(cases, maze.map(Arc::new));
        Self { mazes }
    }
}

/// Runs of cases to leave out of a file of `count`: each half, then each quarter, down to each case.
fn gaps(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = shorter(count as u32).map(move |kept| count - kept as usize);
    lengths
        .flat_map(move |length| (0..count).step_by(length).map(move |first| first..count.min(first + length)))
}

impl fmt::Display for MazeTrial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a file of {}", counted(self.mazes.len() as u64, "case"))
    }
}
