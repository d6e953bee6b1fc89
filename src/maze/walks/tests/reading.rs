//! Text as people have it gives the clean file's cases.

use super::random_maze;
use crate::Size;
use crate::maze::formats::{self, Form, Input, ReadOptions};
use crate::maze::walks::{Batch, Status, examine};
use crate::maze::{Algorithm, MAX_ROOMS, Maze, text};
use crate::random::Random;

/// Each case's walks, and then every fault.
fn outcome(text: &str) -> (Vec<[String; 2]>, Vec<String>) {
    let text = text::normalise(text.into());
    let batch = Batch::find(&text, usize::MAX);
    let faults = (0..batch.len()).filter_map(|index| batch.rebuild(&text, index, MAX_ROOMS).err());
    let faults = faults.chain(batch.fault.clone()).map(|fault| fault.to_string()).collect();
    (
        (0..batch.len()).map(|index| batch.walks(&text, index).map(|walk| walk.to_uppercase())).collect(),
        faults,
    )
}

/// Two cases, `@1 @2` and `@3 @4`.
const LAYOUTS: &[&str] = &[
    "2\n@1 @2\n@3 @4\n",
    "2\r@1\t@2\r\r@3  @4",
    "@1\r\n@2\r\n@3\r\n@4\r\n\x1a",
    "2\n\n@1\n\n@2\n\n@3\n\n@4\n",
    "2 @1 @2 @3 @4",
    "@1\u{a0}@2\u{2028}@3\u{3000}@4",
    "\u{200b}2\u{200b}\n\u{feff}@1\u{200b} \u{200e}@2\n@3\u{2060},@4",
    "Week 3: left wall\n2024\n2\n@1;@2\n@3|@4\n\nWe will use W, L and R. See www.example.com/wall\n",
    "LEFT WALL\nW, L, R\n2 cases\n@1 / @2\n@3 - @4\nThe shortest walk is WW.\n7\n",
    "sep=;\nRow;W1;W2\n1;@1;@2;ok\n2;@3;@4;\n;;\n",
    "2.0,\n\"@1\",\"@2\"\n'@3', '@4'\nTotal,2\n",
    "“@1” → ‘@2’\n«@3» -> <@4>\n",
    "\x1b[1;31m\x1b[K@1\x1b[m @2\x1b[0m\n@3 \x1b[32m@4",
    "```text\n2\n@1 @2\n@3 @4\n```\n",
    "| # | Entrance to exit | Exit to entrance |\n|---|---|---|\n| 1 | `@1` | **@2** |\n| 2 | _@3_ | @4 |\n",
    "exit_to_entrance,entrance_to_exit\n@2,@1\n@4,@3\n",
    "Case #1: @1 @2\nCase #2: @3 @4 (not like WLW)\n",
    "1. @1 @2  # unlike WLWRWRWLW\n// WW WW\n# WW WW\n#2 @3 @4\n",
    "Test 1\nEntrance to exit: @1\nExit to entrance: @2\nTest 2\nEntrance to exit:\n@3\nExit to entrance:\n@4\n",
    "@1 @2\n@3 @4\n# note: the exit to entrance walk mirrors the entrance to exit one\n",
    "Exit to entrance and entrance to exit walks\n@1 @2\n@3 @4\n",
    "From exit to entrance\n@1\n@2\n@3 @4 (the exit to entrance walk mirrors the entrance to exit one)\n",
    "@1 @2 # exit to entrance, entrance to exit\n@3 @4\nExit to entrance, entrance to exit\n",
    "Exit to entrance: @2\nEntrance to exit: @1\nEntrance to exit: @3\nExit to entrance: @4\n",
    "@1 (entrance to exit)\n@2 (exit to entrance)\nMy exit to entrance walk:\n@4\n\n# entrance to exit\n@3\n",
    "Maze name,Exit to entrance,Entrance to exit\na,@2,@1\n\nEntrance to exit,Exit to entrance\n@3,@4\n",
    "[{'entrance_to_exit': '@1', 'exit_to_entrance': '@2'}, {'exit_to_entrance': '@4', 'entrance_to_exit': '@3'}]",
    "Wall\nRow 1 @1 @2\nRow 2 @3 @4 wow\n",
    "w1=@1 w2=@2\nL: @3\nR: @4\n",
    "1\n@1 @2\n2\n@3 @4\n",
    "2\n1\n@1 @2\n2\n@3 @4\n",
    "1\n@1 @2\n\u{feff}1\n@3 @4\n",
    "[10:42] Will: try @1 and @2\n> [10:43] Lowell: well, @3 and @4?\n",
    "[[\"@1\", \"@2\"], [\"@3\", \"@4\"]]",
    "<tr><td>@1</td><td>@2</td></tr>\n<p>@3&nbsp;@4<br></p>",
    "Owl\n2\n@1 @2\n@3 @4\n",
    "第1题:从入口到出口的路径是@1，从出口到入口的路径是@2。\n그리고@3와@4\n",
];

fn fill(layout: &str, cases: &[[String; 2]]) -> String {
    (1..)
        .zip(cases.iter().flatten())
        .fold(layout.into(), |text, (nth, walk)| text.replace(&format!("@{nth}"), walk))
}

fn two_cases(random: &mut Random, longest_side: u32) -> Vec<[String; 2]> {
    (0..2).map(|_| random_maze(random, longest_side).to_walks().unwrap()).collect()
}

#[test]
fn every_layout_gives_the_same_cases() {
    let mut random = Random::new(7);
    for longest_side in [1, 2, 3, 9].repeat(8) {
        let cases = two_cases(&mut random, longest_side);
        for text in LAYOUTS.iter().map(|layout| fill(layout, &cases)) {
            assert_eq!(outcome(&text), (cases.clone(), vec![]), "{text}");
            assert_eq!(outcome(&text.to_lowercase()), (cases.clone(), vec![]), "{text}");
            let document = formats::read_with(
                Input::Text(text.as_str().into()),
                ReadOptions::TERMINAL,
                &Default::default(),
            );
            assert_eq!(
                (document.form(), document.len(), &document.faults[..]),
                (Some(Form::Walks), 2, &[][..]),
                "{text}"
            );
        }
    }
}

#[test]
fn wrapped_and_spaced_walks_are_joined() {
    let broken = |text: &str, width: usize, gap: &str| {
        text.as_bytes()
            .chunks(width)
            .map(|piece| str::from_utf8(piece).unwrap())
            .collect::<Vec<_>>()
            .join(gap)
    };
    let mut random = Random::new(8);
    for width in 20..80 {
        let cases = two_cases(&mut random, 15);
        let each_case = |write: &dyn Fn(&[String; 2]) -> String| {
            format!("2\n{}\n{}\n", write(&cases[0]), write(&cases[1]))
        };
        let each_walk =
            |width, gap| each_case(&|walks| walks.clone().map(|walk| broken(&walk, width, gap)).join("\n"));
        let texts = [
            each_case(&|walks| broken(&walks.join(" "), width, "\n> ")),
            each_walk(width, "\r\n"),
            each_walk(width, "\u{ad}"),
            each_walk(5, " "),
            each_walk(1, " "),
            each_walk(1, ","),
        ];
        for text in texts {
            assert_eq!(outcome(&text), (cases.clone(), vec![]), "{text}");
        }
    }
}

fn wrapped(cases: &[[String; 2]], width: usize) -> String {
    let lines: Vec<String> = cases.iter().map(|walks| walks.join(" ")).collect();
    let pieces = lines.iter().flat_map(|line| line.as_bytes().chunks(width));
    pieces.flat_map(|piece| [str::from_utf8(piece).unwrap(), "\n"]).collect()
}

#[test]
fn a_large_wrapped_maze_is_one_case() {
    let walks = Maze::generate(Size::new(600, 600), Algorithm::Prim, 2).unwrap().to_walks().unwrap();
    let cases = vec![walks];
    assert!(outcome(&wrapped(&cases, 76)) == (cases, vec![]));
}

#[test]
fn a_typo_in_a_wrapped_file_spoils_one_case() {
    let mut random = Random::new(11);
    for round in 0..300 {
        let generate =
            |seed| Maze::generate(Size::new(12, 9), Algorithm::Prim, seed).unwrap().to_walks().unwrap();
        let mut cases: Vec<[String; 2]> =
            (0..[1, 5][round % 2]).map(|_| generate(random.next_u64())).collect();
        let bad = random.below(cases.len());
        let walk = &mut cases[bad][random.below(2)];
        let at = random.below(walk.len());
        walk.replace_range(at..=at, ["X", "", "WWL"][round % 3]);
        let text = wrapped(&cases, 20 + round % 60);
        let (mut found, faults) = outcome(&text);
        assert!(
            faults.len() == 1 && faults[0].starts_with(&format!("case {}, ", bad + 1)),
            "{text}{faults:?}"
        );
        // A scrap with a typo on a line of its own, such as `X`, is no walk, and is passed over.
        let (read, typed) = (found.remove(bad).concat(), cases.remove(bad).concat());
        let scrap = typed.strip_prefix(&read).expect(&text);
        assert!(scrap.is_empty() || (scrap.len() < 6 && text.contains(&format!("\n{scrap}\n"))), "{text}");
        assert_eq!(found, cases);
    }
}

#[test]
fn captions_in_camel_case_and_letters_in_full_width_are_read() {
    assert_eq!(outcome("exitToEntrance,entranceToExit\nＷＲＷ，ＷＬＷ\n").0, [["WLW", "WRW"]]);
}

#[test]
fn a_case_in_other_letters_keeps_its_place() {
    let (cases, faults) = outcome("WW WW\nFLF FRF\nWLW WRW\n");
    assert!(cases.len() == 3 && faults.len() == 1 && faults[0].starts_with("case 2, line 2"), "{faults:?}");
}

#[test]
fn a_line_that_is_a_case_is_not_joined_to_its_neighbours() {
    assert_eq!(outcome("WW\nWW WW\nWW\n").0, [["WW", ""], ["WW", "WW"], ["WW", ""]]);
}

#[test]
fn a_first_case_with_a_typo_is_never_a_title() {
    let mut random = Random::new(9);
    for longest_side in [1, 2, 4].repeat(6) {
        let cases = two_cases(&mut random, longest_side);
        let line = cases[0].join(" ");
        for (index, typo) in
            (0..line.len()).flat_map(|index| "EFOAx2?é".chars().map(move |typo| (index, typo)))
        {
            let changed = format!("{}{typo}{}", &line[..index], &line[index + 1..]);
            let (found, faults) = outcome(&format!("{changed}\n{}\n", cases[1].join(" ")));
            assert_eq!((found.len(), found.last()), (2, cases.last()), "{changed}");
            let is_separator = typo == '?' && &line[index..=index] == " ";
            assert!(
                is_separator || faults[0].starts_with("case 1, line 1, column "),
                "{changed}: {faults:?}"
            );
        }
    }
}

#[test]
fn faults_have_their_case_line_and_column() {
    for (text, expected) in [
        (
            "Títle\r\n\r\n“WW”, “W\u{200b}XW”",
            "case 1, line 3, column 10: Letter 2 of the second walk is \"X\"",
        ),
        ("WW WW\nWLW?RWRWLW WRWLWLWRW", "case 2, line 2, column 4: Letter 4 of the first walk is \"?\""),
        ("WW WW WW", "case 1, line 1, column 7: Letter 3 of the second walk goes on after"),
        ("WLW\nWW WW", "case 1, line 1, column 4: The second walk is missing"),
        ("WLW\n\nWW\nWW\n\nWRW\nWLW", "case 1, line 1, column 4: The second walk is missing"),
        ("WOW WOW\nWW WW", "case 1, line 1, column 2: Letter 2 of the first walk is \"O\""),
        ("WE\nWE\nWW\nWW", "case 1, line 1, column 2: Letter 2 of the first walk is \"E\""),
        ("Case #1: WE WW", "case 1, line 1, column 11: Letter 2 of the first walk is \"E\""),
        ("FLFRFRFLF FRFLFLFRF", "case 1, line 1, column 1: Letter 1 of the first walk is \"F\""),
        ("Title\n1\nWW WW\nWW WW", "line 2: The count says 1, but the file holds 2 cases."),
        ("2,000 cases\nWW WW", "line 1: The count says 2,000, but the file holds 1 case."),
        ("3\n1\nWW WW\n2\nWW WW", "line 1: The count says 3"),
        ("2\nNo walks, only words\n", "There are no walks here"),
        ("Case #1:\nac5\nfffffe\n", "There are no walks here"),
    ] {
        let (_, faults) = outcome(text);
        assert!(faults.len() == 1 && faults[0].starts_with(expected), "{text:?} gave {faults:?}");
    }
}

#[test]
fn one_walk_is_one_case_with_no_second() {
    for walk in ["W", "WW", "WLWR", "WLWRWRWLW"] {
        assert_eq!(outcome(&format!(" {walk}\n")).0, [[walk, ""]]);
    }
}

#[test]
fn arbitrary_bytes_never_panic_and_all_ways_in_agree() {
    let scraps: [&[u8]; 14] = [
        b"W",
        b"W",
        b"WW",
        b"LW",
        b"RW",
        b"r",
        b" ",
        b"\n",
        b"\r",
        b"1",
        b"#",
        b"\xe2\x80\x8b",
        b"\xff\xfe",
        b"\0",
    ];
    let (mut random, mut valid) = (Random::new(10), 0);
    for _ in 0..30_000 {
        let mut bytes = Vec::new();
        for _ in 0..random.below(30) {
            bytes.extend(*scraps.get(random.below(15)).unwrap_or(&&[random.next_u64() as u8][..]));
        }
        let text = text::normalise(String::from_utf8_lossy(&bytes));
        examine([&text, &text], MAX_ROOMS);
        let batch = Batch::find(&text, usize::MAX);
        for index in 0..batch.len() {
            let [first, second] = batch.walks(&text, index);
            let maze = match examine([&first, &second], MAX_ROOMS).status {
                Status::Complete(maze) => Some(maze),
                _ => None,
            };
            assert_eq!(batch.rebuild(&text, index, MAX_ROOMS).ok(), maze, "{text:?}");
            valid += usize::from(maze.is_some());
        }
    }
    assert!(valid > 10);
}
