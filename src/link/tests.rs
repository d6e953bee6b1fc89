use super::*;
use crate::bomb::{Game, Hints, Strategy, Trace};
use crate::maze::{Algorithm, Maze};
use crate::random::Random;
use crate::{Direction, Point, Size};

fn random_link(random: &mut Random) -> MazeLink {
    let size = Size::new(random.between(1, 9), random.between(1, 9));
    let mut maze = Maze::generate(size, Algorithm::Kruskal, random.next_u64()).unwrap();
    for _ in 0..random.below(4) {
        maze.set_open(size.point(random.below(size.area() as usize)), Direction::ALL[random.below(4)], true);
    }
    maze.exit = maze.exit.filter(|_| random.below(4) > 0);
    let answer = (random.below(2) == 0).then(|| size.points().map(|_| random.below(16) as u8).collect());
    MazeLink::Grid { maze, answer }
}

#[test]
fn any_maze_comes_back() {
    let mut random = Random::new(1);
    let walks = MazeLink::Walks(["wr W&v=2#é\n%41".into(), String::new()]);
    let generated =
        MazeLink::Generated { size: Size::new(2000, 3), algorithm: Algorithm::Prim, seed: u64::MAX };
    for link in (0..300).map(|_| random_link(&mut random)).chain([walks, generated]) {
        assert_eq!(MazeLink::read(&link.write()), Ok(link));
    }
}

#[test]
fn a_replay_keeps_the_solvers_own_jumps() {
    let game = Game::new(Size::new(5, 1), Point::new(4, 0), Hints::Direction).unwrap();
    let mut trace = Trace::new(game, Point::new(0, 0)).unwrap();
    trace.jump(Point::new(3, 0));
    trace.jump(Point::new(-1, i32::MAX));
    let link = BombLink::read(&BombLink::replaying(&trace).write()).unwrap();
    assert_eq!((link.game, link.bomb, link.mode), (game, Some(trace.bomb), Mode::Replay));
    assert_eq!(link.jumps, [Point::new(3, 0), Point::new(-1, i32::MAX)]);
}

#[test]
fn a_link_is_found_inside_a_sentence() {
    let link = "See <http://localhost/a/#bomb?size=4x8&start=2%2C3&amp;\n  strategy=slip&v=1>.";
    let link = BombLink::read(link).unwrap();
    assert_eq!((link.game.start, link.strategy), (Point::new(2, 3), Strategy::Slip));
}

#[test]
fn a_link_cut_short_anywhere_is_refused() {
    let (bomb, maze) =
        ("#bomb?size=40x60&start=6,6&limit=32&bomb=38,38&v=1", random_link(&mut Random::new(2)).write());
    assert!(BombLink::read(bomb).is_ok());
    assert!((0..bomb.len()).all(|end| BombLink::read(&bomb[..end]).is_err()));
    assert!((0..maze.len()).all(|end| MazeLink::read(&maze[..end]).is_err()));
}

#[test]
fn a_changed_letter_of_the_walls_is_refused() {
    let maze = Maze::generate(Size::new(7, 5), Algorithm::Wilson, 3).unwrap();
    let link = maze_answer(&maze, None);
    for index in link.find("walls=").unwrap() + 6..link.find("&v=").unwrap() {
        for letter in ('A'..='z').filter(|&letter| letter as u8 != link.as_bytes()[index]) {
            let changed = format!("{}{letter}{}", &link[..index], &link[index + 1..]);
            assert!(MazeLink::read(&changed).is_err(), "{changed}");
        }
    }
}

#[test]
fn each_kind_of_damage_is_named() {
    for (link, cause) in [
        ("#bomb?size=4x8&start=2,3&v=2", "newer version"),
        ("#bomb?size=4x8&start=2,3&lost=crash&v=3", "can be lost at once"),
        ("#bomb?size=4x8&v=1", "it has no start"),
        ("#bomb?size=4x8&start=2,3&bmob=1,1&v=1", "\"bmob\" is not one of its fields"),
        ("#bomb?size=4x8&start=2,3&bomb=2,3&v=1", "the searcher starts there"),
        ("#bomb?size=4x8&start=2,3&versus=cut&v=1", "cut reads distance hints"),
        ("#bomb?size=4x8&start=2,3&jumps=1,1_x&v=1", "its jump cannot be \"x\""),
        ("#maze?size=9000x9000&walls=AAAA&v=1", "the limit is 25,000,000"),
    ] {
        let fault =
            if link.starts_with("#bomb") { BombLink::read(link).err() } else { MazeLink::read(link).err() };
        assert!(fault.as_ref().is_some_and(|fault| fault.message.contains(cause)), "{link}: {fault:?}");
    }
}
