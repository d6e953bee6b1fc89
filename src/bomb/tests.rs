use std::collections::HashMap;

use super::rectangles::{self, Edges};
use super::*;
use crate::grid::Rect;
use crate::random::Random;
use crate::test_data::shared;
use crate::{Point, Size};

const RECTANGLE_STRATEGIES: [Strategy; 3] = [Strategy::Bisect, Strategy::Fence, Strategy::Slip];

fn game(width: u32, height: u32, x: i32, y: i32) -> Game {
    Game::new(Size::new(width, height), Point::new(x, y), Hints::Direction).unwrap()
}

fn every_game(up_to: u32) -> impl Iterator<Item = Game> {
    let sizes = Size::new(up_to, up_to).points().map(|last| Size::new(last.x as u32 + 1, last.y as u32 + 1));
    sizes.flat_map(|size| size.points().map(move |start| game(size.width, size.height, start.x, start.y)))
}

fn random_game(random: &mut Random, up_to: u32) -> Game {
    let (width, height) = (random.between(1, up_to), random.between(2, up_to));
    game(width, height, random.below(width as usize) as i32, random.below(height as usize) as i32)
}

fn bombs(game: Game) -> impl Iterator<Item = Point> {
    game.size.points().filter(move |&bomb| bomb != game.start)
}

/// Plays one game with a referee of its own.
fn jumps(mut solver: Solver, game: Game, bomb: Point) -> usize {
    use Hint::*;
    let (mut at, mut jumps) = (game.start, 0);
    while at != bomb {
        let hint = match ((bomb.x - at.x).signum(), (bomb.y - at.y).signum()) {
            (0, -1) => Up,
            (1, -1) => UpRight,
            (1, 0) => Right,
            (1, 1) => DownRight,
            (0, 1) => Down,
            (-1, 1) => DownLeft,
            (-1, 0) => Left,
            _ => UpLeft,
        };
        at = solver.jump(hint).unwrap();
        jumps += 1;
        assert!(game.size.contains(at));
    }
    jumps
}

#[test]
fn the_official_games_are_those_that_players_published() {
    for (hints, file) in [(Hints::Direction, "episode1.tsv"), (Hints::Distance, "episode2.tsv")] {
        let Some(path) = shared(&format!("data/shadows/{file}")) else { return };
        let ours = official::games(hints).into_iter().map(|official::Official { name, game, bomb }| {
            let Game { size, start, limit, .. } = game;
            let bomb =
                if hints == Hints::Direction { format!("\t{}\t{}", bomb.x, bomb.y) } else { String::new() };
            format!("{name}\t{}\t{}\t{limit}\t{}\t{}{bomb}", size.width, size.height, start.x, start.y)
        });
        assert_eq!(
            ours.collect::<Vec<_>>(),
            std::fs::read_to_string(path).unwrap().lines().skip(1).collect::<Vec<_>>()
        );
    }
}

#[test]
fn all_three_strategies_win_the_official_games() {
    for official in official::games(Hints::Direction) {
        for strategy in RECTANGLE_STRATEGIES {
            let trace = Trace::play(strategy, official.game, official.bomb).unwrap();
            assert_eq!(trace.outcome(), Some(Outcome::Found), "{strategy:?} in {}", official.name);
        }
    }
}

#[test]
fn bisect_finds_every_bomb_within_par_in_every_building_up_to_24() {
    for game in every_game(24) {
        let solver = Solver::new(Strategy::Bisect, game).unwrap();
        let worst = bombs(game).map(|bomb| jumps(solver.clone(), game, bomb)).max().unwrap_or(0);
        assert_eq!(Some(worst as u32), game.par(), "{game:?}");
    }
}

#[test]
fn the_survey_gives_the_figures_measured_with_the_published_programs() {
    let figures = |game| {
        let surveys = RECTANGLE_STRATEGIES.map(|strategy| survey(strategy, game).unwrap());
        surveys.map(|survey| format!("{} / {:.4}", survey.worst(), survey.mean()))
    };
    assert_eq!(figures(game(4, 8, 2, 3)), ["3 / 1.8710", "3 / 2.0323", "4 / 2.0000"]);
    assert_eq!(figures(game(25, 33, 2, 29)), ["5 / 4.3944", "5 / 4.4782", "14 / 4.6857"]);
    assert_eq!(figures(game(40, 60, 6, 6)), ["6 / 5.0925", "6 / 5.1430", "21 / 5.4177"]);
    assert_eq!(figures(game(50, 50, 0, 0)), ["6 / 5.4562", "6 / 5.5018", "29 / 5.9436"]);
    assert_eq!(figures(game(100, 100, 5, 98)), ["7 / 6.3781", "7 / 6.3983", "52 / 7.0974"]);

    let slip = |game| survey(Strategy::Slip, game).unwrap();
    assert_eq!(slip(game(50, 50, 0, 0)).over(6), 240);
    assert_eq!(slip(game(100, 100, 5, 98)).over(7), 1009);
    assert_eq!(slip(game(9999, 9999, 54, 77)).worst(), 4984);
    assert_eq!(game(1, 80, 0, 1).par(), Some(7));
}

#[test]
fn the_survey_equals_playing_every_bomb() {
    let mut random = Random::new(4);
    for game in every_game(5).chain((0..60).map(|_| random_game(&mut random, 70))) {
        for strategy in RECTANGLE_STRATEGIES.into_iter().chain([Strategy::Step]) {
            let (solver, survey) = (Solver::new(strategy, game).unwrap(), survey(strategy, game).unwrap());
            let mut histogram = vec![0; survey.histogram.len()];
            for bomb in bombs(game) {
                histogram[jumps(solver.clone(), game, bomb)] += 1;
            }
            assert_eq!((&survey.histogram, survey.never_found), (&histogram, 0), "{strategy:?} in {game:?}");
            let worst = survey.worst_bomb.map_or(0, |bomb| jumps(solver, game, bomb));
            assert_eq!(worst as u32, survey.worst());
        }
    }
}

#[test]
fn step_is_surveyed_exactly_in_the_largest_building() {
    let game = game(1_000_000, 1_000_000, 0, 0);
    let survey = survey(Strategy::Step, game).unwrap();
    assert_eq!((survey.worst(), survey.bombs(), survey.is_sample), (999_999, 999_999_999_999, false));
    // From a corner, 2k + 1 windows are k steps away, and their mean is near two thirds of the side.
    assert_eq!(survey.histogram[1000], 2001);
    assert_eq!(survey.mean().round(), 666_666.0);
    let solver = Solver::new(Strategy::Step, game).unwrap();
    assert_eq!(solver.jumps_to_find(Point::new(5, 999_999)), Some(999_999));
}

#[test]
fn a_probe_equals_playing_each_of_its_bombs() {
    let mut random = Random::new(5);
    for strategy in RECTANGLE_STRATEGIES.into_iter().chain([Strategy::Step]) {
        let game = random_game(&mut random, 3000);
        let (solver, bombs) =
            (Solver::new(strategy, game).unwrap(), (0..500).map(|_| game.random_bomb(&mut random)));
        let bombs: Vec<Point> = bombs.flatten().collect();
        let mut probe = Probe::new(solver.clone(), bombs.iter().copied());
        while probe.advance() {}
        let played = bombs.iter().map(|&bomb| jumps(solver.clone(), game, bomb) as u32);
        assert_eq!(probe.jumps, played.collect::<Vec<_>>());
    }
}

#[test]
fn a_strategy_that_never_finds_a_bomb_is_reported() {
    let deaf_to_down: fn(&mut Rect, Point, Hint) = |rect, at, hint| {
        if hint != Hint::Down {
            rectangles::bisect(rect, at, hint);
        }
    };
    let falls_off: fn(&mut Rect, Point, Hint) = |rect, at, hint| match hint {
        Hint::Down => *rect = Rect::at(Point::new(0, 7)),
        _ => rectangles::bisect(rect, at, hint),
    };
    // From the top of a column of seven, the first rule stays at row 3 and the second leaves.
    let game = game(1, 7, 0, 0);
    for (rule, never_found) in [(deaf_to_down, 4), (falls_off, 6)] {
        let solver = Solver::with_edges(game, Edges::with_rule(game.size, rule));
        let mut surveyor = Surveyor::new(solver.clone(), game);
        while surveyor.advance() {}
        assert_eq!((surveyor.survey.never_found, surveyor.survey.bombs()), (never_found, 6));

        let mut probe = Probe::new(solver, [surveyor.survey.worst_bomb.unwrap()]);
        while probe.advance() {}
        assert_eq!(probe.jumps, [Probe::NEVER]);
    }
}

/// The best worst case and the best total, over all strategies, for a set of windows as bits.
struct BruteForce {
    size: Size,
    known: HashMap<u64, (u32, u32)>,
}

impl BruteForce {
    /// After landing `at`, when `windows` were possible.
    fn landed(&mut self, windows: u64, at: Point) -> (u32, u32) {
        let mut by_hint = [0; 9];
        for (index, bomb) in
            self.size.points().enumerate().filter(|&(index, bomb)| windows >> index & 1 == 1 && bomb != at)
        {
            by_hint[(3 * (bomb.x - at.x).signum() + (bomb.y - at.y).signum() + 4) as usize] |= 1 << index;
        }
        if by_hint.contains(&windows) {
            // A jump that teaches nothing is never the best.
            return (999, 99_999);
        }
        by_hint
            .map(|part| self.best(part))
            .into_iter()
            .fold((0, 0), |all, part| (all.0.max(part.0), all.1 + part.1))
    }

    fn best(&mut self, windows: u64) -> (u32, u32) {
        if windows == 0 {
            return (0, 0);
        }
        if !self.known.contains_key(&windows) {
            let tries: Vec<_> = self.size.points().map(|to| self.landed(windows, to)).collect();
            let (worst, total) =
                (tries.iter().map(|t| t.0).min().unwrap(), tries.iter().map(|t| t.1).min().unwrap());
            self.known.insert(windows, (worst + 1, total + windows.count_ones()));
        }
        self.known[&windows]
    }
}

#[test]
fn no_strategy_beats_par_or_the_mean_of_bisect() {
    let mut search = BruteForce { size: Size::new(0, 0), known: HashMap::new() };
    for game in every_game(8).chain((0..40).map(|x| game(40, 1, x, 0))) {
        if search.size != game.size {
            search = BruteForce { size: game.size, known: HashMap::new() };
        }
        let (worst, total) = search.landed(u64::MAX >> (64 - game.size.area()), game.start);
        let histogram = survey(Strategy::Bisect, game).unwrap().histogram;
        let bisect_total: u64 = (0..).zip(histogram).map(|(jumps, bombs)| jumps * bombs).sum();
        assert_eq!((Some(worst), u64::from(total)), (game.par(), bisect_total), "{game:?}");
    }
}

#[test]
fn a_dodging_bomb_stays_true_and_holds_bisect_to_par() {
    let mut random = Random::new(6);
    for game in (0..200).map(|_| random_game(&mut random, 300)) {
        let game = game.with_limit(99).unwrap();
        let (mut trace, mut solver) =
            (Trace::dodging(game).unwrap(), Solver::new(Strategy::Bisect, game).unwrap());
        while let Some(hint) = trace.next_hint() {
            trace.jump(solver.jump(hint).unwrap());
            trace.dodge();
        }
        assert_eq!(Some(trace.steps.len() as u32), game.par());
        assert_eq!(trace.first_gamble(game.par().unwrap()), None);
        let fixed = Trace::play(Strategy::Bisect, game, trace.bomb).unwrap();
        assert!(
            trace
                .steps
                .iter()
                .map(|step| (step.hint, step.to))
                .eq(fixed.steps.iter().map(|step| (step.hint, step.to)))
        );
    }
}

#[test]
fn with_distance_hints_a_dodging_bomb_keeps_the_larger_side() {
    let game = Game::new(Size::new(10, 1), Point::new(0, 0), Hints::Distance).unwrap();
    let mut trace = Trace::dodging(game).unwrap();
    for (x, hint) in [(8, Hint::Warmer), (9, Hint::Colder), (1, Hint::Colder)] {
        trace.jump(Point::new(x, 0));
        trace.dodge();
        assert_eq!(trace.next_hint(), Some(hint));
    }
}

#[test]
fn the_first_gamble_is_the_jump_that_gives_up_par() {
    let game = game(8, 1, 0, 0).with_limit(9).unwrap();
    let gamble = |bomb, jumps: &[i32]| {
        let mut trace = Trace::new(game, Point::new(bomb, 0)).unwrap();
        for &x in jumps {
            trace.jump(Point::new(x, 0));
        }
        trace.first_gamble(3)
    };
    assert_eq!(gamble(7, &[4, 6, 7]), None);
    assert_eq!(gamble(7, &[4, 5, 6, 7]), Some(2));
    // Luck does not undo it: a bomb to the right of 3 would have taken four jumps.
    assert_eq!(gamble(1, &[3, 1]), Some(1));
}
