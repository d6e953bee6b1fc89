//! Perfect mazes from a seed.
//!
//! A seed names a maze for ever, so nothing here may change which random numbers are drawn, or in
//! what order. A better method is a new [`Algorithm`].

mod carve;
mod seeds;
#[cfg(test)]
mod tests;
mod trace;
mod wilson;

use std::str::FromStr;

use strum::IntoStaticStr;
use trace::GeneratorStep;
pub(crate) use trace::{GeneratorTrace, MAX_TRACED_ROOMS, RoomStage};

use super::{MAX_ROOMS, Maze, Opening, check_size};
use crate::random::Random;
use crate::words::index_of_name;
use crate::{Direction, Fault, Size};

/// A way to generate a maze. It parses from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// Long winding corridors with few dead ends.
    Backtracker,
    /// No bias: every perfect maze is as likely as any other, unless the shape is very thin.
    Wilson,
    /// An even texture with many short dead ends.
    Kruskal,
    /// Short branches that spread from one room.
    Prim,
    /// Long straight walls and nested chambers.
    Division,
}

impl Algorithm {
    pub(crate) const ALL: [Self; 5] =
        [Self::Backtracker, Self::Wilson, Self::Kruskal, Self::Prim, Self::Division];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// What its mazes look like.
    pub(crate) fn summary(self) -> &'static str {
        match self {
            Self::Backtracker => "Long winding corridors with few dead ends",
            Self::Wilson => "No bias: a fair pick among all perfect mazes",
            Self::Kruskal => "An even texture with many short dead ends",
            Self::Prim => "Short branches that spread from one room",
            Self::Division => "Long straight walls and nested chambers",
        }
    }
}

impl FromStr for Algorithm {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Ok(Self::ALL[index_of_name(text, &Self::ALL.map(Self::name), "an algorithm")?])
    }
}

impl Maze {
    /// A perfect maze with its entrance in the north wall and its exit in any wall. The same
    /// arguments give the same maze on every platform and in every release.
    ///
    /// ```
    /// use dead_reckoning::Size;
    /// use dead_reckoning::maze::{Algorithm, Maze};
    ///
    /// let maze = Maze::generate(Size::new(4, 2), Algorithm::Wilson, 7)?;
    /// assert_eq!(maze.to_hex(), "bee5\n1194\n");
    /// # Ok::<(), dead_reckoning::Fault>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `size` has no rooms, or more than 100,000,000.
    pub fn generate(size: Size, algorithm: Algorithm, seed: u64) -> Result<Self, Fault> {
        check_size(size, MAX_ROOMS)?;
        Ok(Self::generate_logged(size, algorithm, seed, |_| {}))
    }

    /// Tells `log` of each step. `size` has passed [`check_size`].
    fn generate_logged(size: Size, algorithm: Algorithm, seed: u64, log: impl FnMut(GeneratorStep)) -> Self {
        let mut maze = Self::closed(size);
        let mut random = Random::new(seed);
        match algorithm {
            Algorithm::Backtracker => carve::backtracker(&mut maze, &mut random, log),
            Algorithm::Wilson => wilson::wilson(&mut maze, &mut random, log),
            Algorithm::Kruskal => carve::kruskal(&mut maze, &mut random, log),
            Algorithm::Prim => carve::prim(&mut maze, &mut random, log),
            Algorithm::Division => carve::division(&mut maze, &mut random, log),
        }

        let entrance = random_opening(size, Direction::North, &mut random);
        let mut exit = entrance;
        while exit == entrance {
            exit = random_opening(size, Direction::ALL[random.below(4)], &mut random);
        }
        maze.set_open(entrance.room, entrance.side, true);
        maze.set_open(exit.room, exit.side, true);
        Self { entrance: Some(entrance), exit: Some(exit), ..maze }
    }
}

fn random_opening(size: Size, side: Direction, random: &mut Random) -> Opening {
    Opening::nearest(size, size.point(random.below(size.area() as usize)), side)
}
