//! Whatever text stands before, between, after or against some mazes, the result is those mazes or a
//! sentence: never other mazes, or fewer, in silence.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Direction::{East, North, South, West};
use crate::Size;
use crate::maze::{Algorithm, code_jam};

/// The forms that the product does not write are written here.
fn drawn(maze: &Maze, form: Form) -> String {
    let Size { width, height } = maze.size;
    let is_wall = |room: Point, side: Direction| {
        let is_near = maze.size.contains(room) || maze.size.contains(room.step(side));
        is_near && !maze.is_open(room, side) && !maze.is_open(room.step(side), side.opposite())
    };
    let rows = |size: Size, cell: &dyn Fn(Point) -> String| -> String {
        size.points().map(|at| cell(at) + if at.x + 1 == size.width as i32 { "\n" } else { "" }).collect()
    };
    let pick = |is_wall: bool, wall: &'static str| if is_wall { wall } else { " " };
    match form {
        Form::Box => rows(Size::new(width + 1, height + 1), &|post| {
            let arms = [(post.step(North), West), (post, North), (post, West), (post.step(West), North)];
            let index = arms
                .iter()
                .rev()
                .fold(0, |index, &(room, side)| 2 * index + usize::from(is_wall(room, side)));
            format!("{}{}", " ╵╶└╷│┌├╴┘─┴┐┤┬┼".chars().nth(index).unwrap(), pick(is_wall(post, North), "─"))
        }),
        Form::Underscore => rows(Size::new(width + 1, height + 1), &|at| {
            [pick(is_wall(at.step(North), West), "|"), pick(is_wall(at, North), "_")].concat()
        }),
        Form::School42 => {
            let digit = |room| {
                Direction::ALL.iter().rev().fold(0, |sum, &side| 2 * sum + u8::from(is_wall(room, side)))
            };
            let ends = [maze.entrance, maze.exit].into_iter().flatten();
            let ends: String = ends.map(|gap| format!("{},{}\n", gap.room.x, gap.room.y)).collect();
            rows(maze.size, &|room| format!("{:X}", digit(room))) + "\n" + &ends
        }
        Form::Mms => (maze.size.points())
            .map(|room| {
                let [n, e, s, w] = [North, East, South, West].map(|side| u8::from(is_wall(room, side)));
                format!("{} {} {n} {e} {s} {w}\n", room.x, height as i32 - 1 - room.y)
            })
            .collect(),
        Form::Pyamaze => (maze.size.points()).fold("  cell  ,E,W,N,S\n".into(), |text, room| {
            let [e, w, n, s] = [East, West, North, South].map(|side| u8::from(!is_wall(room, side)));
            text + &format!("\"({}, {})\",{e},{w},{n},{s}\n", room.y + 1, room.x + 1)
        }),
        _ => String::from_utf8(write_case(maze, form, false).unwrap()).unwrap(),
    }
}

fn maze() -> impl Strategy<Value = Maze> {
    (2..7_u32, 2..7_u32, 0..5_usize, any::<u64>()).prop_map(|(width, height, nth, seed)| {
        Maze::generate(Size::new(width, height), Algorithm::ALL[nth], seed).unwrap()
    })
}

fn form() -> impl Strategy<Value = Form> {
    prop::sample::select(
        Form::READABLE
            .into_iter()
            .filter(|form| ![Form::Tiles, Form::School21, Form::Codes].contains(form))
            .collect::<Vec<_>>(),
    )
}

/// Prose, and scraps that look like a part of some form.
fn text() -> impl Strategy<Value = String> {
    let scrap = prop_oneof![
        "",
        "[A-Z][a-z]{1,7}( [a-z]{1,7}){0,3}[.:]?",
        "[0-9a-f]{1,6}",
        "[0-9]{1,2}([ ,x][0-9]{1,2}){0,2}",
        "[#. ]{1,9}",
        "[01]{1,9}",
        "[-+|_ ]{1,9}",
        "[WLR]{1,4}",
        "[ -~]{1,12}",
        "Case #[1-3]:|```|// |# |> |<pre>|</pre>|%|\\$ |é|迷路|┌─",
    ];
    prop::collection::vec((scrap, "\n{0,2}"), 0..3)
        .prop_map(|lines| lines.into_iter().map(|(text, end)| text + &end).collect())
}

fn file(mazes: &[Maze], form: Form, is_headed: bool, between: &str) -> String {
    let case = |(maze, case)| {
        if is_headed { code_jam::heading(case) + "\n" + &drawn(maze, form) } else { drawn(maze, form) }
    };
    mazes
        .iter()
        .zip(1..)
        .map(case)
        .collect::<Vec<_>>()
        .join(&format!("{between}{}", if is_headed { "" } else { "\n" }))
}

/// Whether `text` gives just these mazes, and whether it gives a sentence that `clean` does not.
fn outcome(text: &str, clean: &str, mazes: &[Maze]) -> (bool, bool) {
    let read = |text| {
        let document = document(text, None, MAX_ROOMS);
        let results = results(&document);
        let notes =
            results.iter().flatten().flat_map(|it| &it.notes).filter(|note| !note.contains("entrance"));
        let sentences =
            document.notes.len() + notes.count() + results.iter().filter(|it| it.is_err()).count();
        (results.into_iter().flatten().map(|it| (it.maze.size, it.maze.rooms)).collect::<Vec<_>>(), sentences)
    };
    let (found, sentences) = read(text);
    (
        found.into_iter().eq(mazes.iter().map(|maze| (maze.size, maze.rooms.clone()))),
        sentences > read(clean).1,
    )
}

/// Fixed, unless `PROPTEST_RNG_SEED` gives another.
fn seed() -> RngSeed {
    match ProptestConfig::default().rng_seed {
        RngSeed::Random => RngSeed::Fixed(24),
        given => given,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, max_global_rejects: 5000, rng_seed: seed(), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn text_around_mazes_changes_nothing_in_silence(
        mazes in prop::collection::vec(maze(), 1..3),
        form in form(),
        is_headed in any::<bool>(),
        (before, between, after) in (text(), text(), text()),
        ends_line in any::<bool>(),
    ) {
        // With two gaps in a north wall of two rooms, a drawing in underscores has no first line.
        prop_assume!(form != Form::Underscore || mazes.iter().all(|maze| maze.size.width > 2));
        // A word such as `ac` is itself a maze in hex.
        let is_maze = |line: &str| open_all(line).iter().any(Result::is_ok);
        prop_assume!(![&before, &between, &after].iter().flat_map(|text| text.lines()).any(is_maze));
        let clean = file(&mazes, form, is_headed, "");
        // Without headings, one maze's exit may lead into the next one's entrance.
        let (is_same, is_told) = outcome(&clean, "WW WW", &mazes);
        prop_assert!(is_same != is_told && (is_same || (mazes.len() > 1 && !is_headed)), "\n{}", clean);
        prop_assume!(is_same);
        let parted = file(&mazes, form, is_headed, &between);
        let text = [before.as_str(), if ends_line { &parted } else { parted.trim_end_matches('\n') }, &after].concat();
        let (is_same, is_told) = outcome(&text, &clean, &mazes);
        prop_assert!(is_same || is_told, "\n{}", text);
    }
}
