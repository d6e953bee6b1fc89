//! The user's own game and maze, while one that their solver failed stands in their place.

use serde::{Deserialize, Serialize};

use super::tabs::Screen;
use crate::app::tab::Tab;
use crate::link::BombLink;

#[derive(Default)]
pub struct WayBack {
    game: Option<ReplacedGame>,
    maze: Option<ReplacedMaze>,
}

struct ReplacedGame {
    lost: BombLink,
    own: BombLink,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ReplacedMaze {
    /// The link of the judge's maze.
    wrong: String,
    /// The step of the maze tab's history that holds the user's own.
    pub own_step: u32,
    /// What to call that one, as in "your 11×7 maze".
    pub own_name: String,
}

pub struct SavedWayBack {
    /// The links of the lost game and of the user's own.
    pub replaced_game: Option<[String; 2]>,
    pub replaced_maze: Option<ReplacedMaze>,
}

impl WayBack {
    /// The user's own game, while the building on screen is that of the judge's lost one.
    pub fn own_game(&self, screen: Screen) -> Option<&BombLink> {
        let ReplacedGame { lost, own } = self.game.as_ref()?;
        (lost.game == screen.bomb.setup().game && lost.game != own.game).then_some(own)
    }

    /// The user's own maze, while the judge's is on screen.
    pub fn own_maze(&self, screen: Screen) -> Option<&ReplacedMaze> {
        let replaced = self.maze.as_ref()?;
        let is_replaced =
            screen.maze.link() == Some(&replaced.wrong) && screen.maze.step() != replaced.own_step;
        (is_replaced && screen.maze.has_step(replaced.own_step)).then_some(replaced)
    }

    /// Call this before the `lost` game is shown. After several losses in a row, the way leads back past them all.
    pub fn leave_game(&mut self, lost: BombLink, screen: Screen) {
        let own = self.own_game(screen).unwrap_or(screen.bomb.setup()).clone();
        self.game = Some(ReplacedGame { lost, own });
    }

    /// As [`Self::leave_game`], for the maze of the link `wrong`.
    pub fn leave_maze(&mut self, wrong: &str, screen: Screen) {
        self.maze = Some(match self.own_maze(screen) {
            Some(replaced) => ReplacedMaze { wrong: wrong.into(), ..replaced.clone() },
            None => ReplacedMaze {
                wrong: wrong.into(),
                own_step: screen.maze.step(),
                own_name: format!("your {} maze", screen.maze.drawn().maze.size),
            },
        });
    }

    pub fn saved(&self) -> SavedWayBack {
        let replaced_game = self.game.as_ref().map(|game| [game.lost.write(), game.own.write()]);
        SavedWayBack { replaced_game, replaced_maze: self.maze.clone() }
    }

    pub fn restored(saved: SavedWayBack) -> Self {
        let game = saved.replaced_game.and_then(|[lost, own]| {
            Some(ReplacedGame { lost: BombLink::read(&lost).ok()?, own: BombLink::read(&own).ok()? })
        });
        Self { game, maze: saved.replaced_maze }
    }
}
