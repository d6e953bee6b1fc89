//! CodinGame's visible tests, as its players have published them.

use super::{Game, Hints};
use crate::{Point, Size};

#[derive(Clone, Copy, Debug)]
pub struct Official {
    pub name: &'static str,
    pub game: Game,
    /// With distance hints, the one that a player observed (GitHub's `0xA3/codingame`): it may move.
    pub bomb: Point,
}

pub fn games(hints: Hints) -> Vec<Official> {
    let rows: &[_] = match hints {
        Hints::Direction => &[
            ("A lot of jumps", (4, 8), 40, (2, 3), (3, 7)),
            ("Less jumps", (25, 33), 49, (2, 29), (24, 2)),
            ("Lesser jumps", (40, 60), 32, (6, 6), (38, 38)),
            ("Tower", (1, 80), 6, (0, 1), (0, 36)),
            ("Correct cutting", (50, 50), 6, (0, 0), (22, 22)),
            ("Evasive", (100, 100), 7, (5, 98), (0, 1)),
            ("Not there?", (9999, 9999), 14, (54, 77), (9754, 2531)),
        ],
        Hints::Distance => &[
            ("A lot of jumps", (5, 16), 80, (1, 5), (4, 10)),
            ("Less jumps", (18, 32), 45, (17, 31), (2, 1)),
            ("Tower", (1, 100), 12, (0, 98), (0, 66)),
            ("Lesser jumps", (15, 15), 12, (3, 6), (0, 3)),
            ("Exact nb of jumps", (24, 24), 15, (22, 13), (23, 22)),
            ("More windows", (50, 50), 16, (17, 29), (48, 41)),
            ("A lot of windows", (1000, 1000), 27, (501, 501), (707, 990)),
            ("So many windows", (8000, 8000), 31, (3200, 2100), (0, 3)),
        ],
    };
    rows.iter()
        .map(|&(name, (width, height), limit, (x, y), bomb)| Official {
            name,
            game: Game { size: Size::new(width, height), start: Point::new(x, y), hints, limit },
            bomb: Point::new(bomb.0, bomb.1),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bomb::{Outcome, Strategy, Trace};

    #[test]
    fn each_is_a_valid_game_of_its_own_that_can_be_won() {
        for (hints, count) in [(Hints::Direction, 7), (Hints::Distance, 8)] {
            let all = games(hints);
            assert_eq!(all.len(), count);
            for (index, &Official { name, game, bomb }) in all.iter().enumerate() {
                assert_eq!(
                    Game::new(game.size, game.start, hints).unwrap().with_limit(game.limit).unwrap(),
                    game
                );
                let trace = Trace::play(Strategy::best_for(hints), game, bomb).unwrap();
                assert_eq!(trace.outcome(), Some(Outcome::Found), "{name}");
                assert!(all[..index].iter().all(|other| other.name != name && other.game != game));
            }
        }
    }
}
