//! The files that a solver must answer. Generated ones keep to Code Jam's limits, which solvers may
//! rely on: 100 cases in a file, and 10,000 letters in a walk.

use std::fmt;
use std::sync::Arc;

use crate::judge::session::shorter;
use crate::judge::{Group, Suite};
use crate::maze::{Algorithm, Maze, Opening, Wall};
use crate::random::Random;
use crate::sort::sort_by_number;
use crate::words::counted;
use crate::{Direction, Fault, Point, Size};

/// Not all that there are: a new generator must not change the mazes of a seed.
const GENERATORS: [Algorithm; 5] =
    [Algorithm::Backtracker, Algorithm::Wilson, Algorithm::Kruskal, Algorithm::Prim, Algorithm::Division];
const MAX_CASES: usize = 100;
/// Both walks together have fewer than five letters for each room.
const MAX_ROOMS: u32 = 2000;
/// A maze is not shrunk to one that is still this large.
const MAX_CROPPED_ROOMS: u64 = 100_000;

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
    let sizes = (1..=rooms).flat_map(|area| {
        (1..=area).filter(move |width| area % width == 0).map(move |width| Size::new(width, area / width))
    });
    let mut draw = |shape: fn(&mut Random) -> Size| {
        let mut mazes: Vec<Maze> =
            (0..seeded).filter_map(|index| generated(shape(random), index, random)).collect();
        sort_by_number(&mut mazes, |maze| maze.size.area());
        mazes
    };
    let groups = [
        (format!("every maze up to {rooms} rooms"), sizes.flat_map(every_maze).collect()),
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
    [Size::new(long, short), Size::new(short, long)][random.below(2)]
}

fn large(random: &mut Random) -> Size {
    let one = random.between(11, 44);
    let other = random.between(one, MAX_ROOMS / one);
    [Size::new(one, other), Size::new(other, one)][random.below(2)]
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
    (maze.entrance, maze.exit) = (Some(entrance), Some(maze.free_opening(exit, Some(entrance))));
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
fn crops(maze: &Maze) -> impl Iterator<Item = Maze> {
    let Size { width, height } = maze.size;
    let squares = (0..).map(|power| 1 << power).take_while(|&side| side < width.max(height));
    let mut sizes: Vec<Size> = (squares.map(|side| Size::new(width.min(side), height.min(side))))
        .chain(shorter(width).map(|width| Size::new(width, height)))
        .chain(shorter(height).map(|height| Size::new(width, height)))
        .filter(|size| size.area() <= MAX_CROPPED_ROOMS)
        .collect();
    sort_by_number(&mut sizes, |size| size.area());
    sizes.into_iter().flat_map(move |size| {
        let (right, bottom) = ((width - size.width) as i32, (height - size.height) as i32);
        let mut corners = vec![(0, 0), (0, bottom), (right, 0), (right, bottom)];
        sort_by_number(&mut corners, |&(x, y)| (x as u64) << 32 | y as u64);
        corners.dedup();
        corners.into_iter().filter_map(move |(x, y)| cropped(maze, Point::new(x, y), size))
    })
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

    /// First each of the `suspects` (by index) alone. But a solver that keeps something from case to
    /// case fails only in company: so then the file with cases left out, and with smaller mazes.
    pub(super) fn smaller(&self, suspects: &[usize]) -> Vec<Self> {
        const FEW: usize = 3;
        let (mazes, count) = (&self.mazes, self.mazes.len());
        let mut files = Vec::new();
        if count > 1 {
            files.extend(suspects.iter().map(|&index| vec![mazes[index].clone()]));
            sort_by_number(&mut files, |file| file[0].size.area());
            files.truncate(MAX_CASES);
        }
        files.extend(
            suspects.first().filter(|&&first| first + 1 < count).map(|&first| mazes[..=first].to_vec()),
        );
        let runs = shorter(count as u32).map(|kept| count - kept as usize);
        let gaps =
            runs.flat_map(|run| (0..count).step_by(run).map(move |first| (first, count.min(first + run))));
        files.extend(gaps.take(MAX_CASES).map(|(first, end)| [&mazes[..first], &mazes[end..]].concat()));
        for (index, maze) in mazes.iter().enumerate().filter(|_| count <= FEW) {
            files.extend(
                crops(maze).map(|crop| [&mazes[..index], &[Arc::new(crop)], &mazes[index + 1..]].concat()),
            );
        }
        files.into_iter().map(|mazes| Self { mazes }).collect()
    }
}

impl fmt::Display for MazeTrial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a file of {}", counted(self.mazes.len() as u64, "case"))
    }
}
