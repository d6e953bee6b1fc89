//! One maze as people draw, save and damage it. A `/` ends a line.

use super::*;
use crate::Direction::{East, North, South, West};
use crate::maze::{Marks, Opening};

const ASCII: &str = "+  +--+/|     |/+--+  +/|     |/+  +--+";
const BLOCKS: &str = "#S###/#   #/### #/#   #/#E###";
const BITS: &str = "10111/10001/11101/10001/10111";
const HEX: &str = "96/a5";

fn lines(text: &str) -> String {
    text.replace('/', "\n") + "\n"
}

fn the_maze() -> Maze {
    Maze::from_walks("WLWRWRWLW", "WRWLWLWRW").unwrap()
}

fn openings(text: &str) -> [Option<(i32, i32, Direction)>; 2] {
    let maze = open(&lines(text)).maze;
    [maze.entrance, maze.exit].map(|opening| opening.map(|Opening { room, side }| (room.x, room.y, side)))
}

#[test]
fn the_writers_draw_the_usual_forms() {
    for (form, text) in
        [(Form::Ascii, ASCII), (Form::Blocks, BLOCKS), (Form::Bits, BITS), (Form::Hex, "Case #1:/96/a5")]
    {
        assert_eq!(written(&the_maze(), form, false), Some(lines(text)));
    }
    let micromouse = "o   o---o/| S     |/o---o   o/| G     |/o   o---o";
    assert_eq!(written(&the_maze(), Form::Micromouse, false), Some(lines(micromouse)));
    assert_eq!(written(&the_maze(), Form::Blocks, true), Some(lines("#S###/#...#/###.#/#...#/#E###")));
}

#[test]
fn every_spelling_gives_the_same_maze() {
    for text in [
        "+ +-+/|   |/+-+ +/|   |/+ +-+",
        "+     +-----+/|           |/|           |/+-----+     +/|           |/|           |/+     +-----+",
        "+ S +---+/| +   + |/+---+ + +/| +   + |/+ e +---+",
        "+-S-+---+/|       |/+---+   +/|       |/+-E-+---+",
        "+   +---+/| 0   1 |/+---+   +/| 13  2 |/+   +---+",
        "% +  +--+ top/% |     |/% +--+  +/% |     |/% +  +--+",
        "\"+  +--+\",/\"|     |\",/\"+--+  +\",/\"|     |\",/\"+  +--+\"",
        "+   +---+/|\t|/+---+   +/|\t|/+   +---+",
        "#.###/#...#/###.#/#...#/#.###",
        "#S###/#+++#/###+#/#+++#/#G###",
        "#s###/#XXX#/###X#/#XXX#/#g###",
        "X XXX/X   X/XXX X/X   X/X XXX",
        "#   # # #/#       #/# # #   #/#       #/#   # # #",
        "# S # # #/# . . . #/# # # . #/# . . . #/# E # # #",
        "██  ██████/██      ██/██████  ██/██      ██/██  ██████",
        "#,,#,#,#/#,,,,#/#,#,#,,#/#,,,,#/#,,#,#,#",
        "#\t\t#\t#\t#/#\t\t\t\t#/#\t#\t#\t\t#/#\t\t\t\t#/#\t\t#\t#\t#",
        "[/  \"# ###\",/  \"#   #\",/  \"### #\",/  \"#   #\",/  \"# ###\"/]",
        "01000/01110/00010/01110/01000",
        "5 5/1 0 1 1 1/1 0 0 0 1/1 1 1 0 1/1 0 0 0 1/1 0 1 1 1/0 1/4 1",
        "11 11/1S111/10001/11101/10001/1E111",
        "[[1, 0, 1, 1, 1],/ [1, 0, 0, 0, 1],/ [1, 1, 1, 0, 1],/ [1, 0, 0, 0, 1],/ [1, 0, 1, 1, 1]]",
        "1.0,0.0,1.0,1.0,1.0/1. 0. 0. 0. 1./1 1 1 0.00e+00 1.00e+00/1 0 0 0 1/1.0 0.0 1.0 1.0 1.0",
        "[[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1],[1,0,0,0,1],[1,0,1,1,1]]",
        "int maze[5][5] = {{1,0,1,1,1}, {1,0,0,0,1},/  {1,1,1,0,1}, {1,0,0,0,1}, {1,0,1,1,1}};",
        "maze = [[1,0,1,1,1],/[1,0,0,0,1],/[1,1,1,0,1],/[1,0,0,0,1],/[1,0,1,1,1]]",
        "% %%%/%   %/%%% %/%   %/% %%%",
        "[[9, 6], [a, 5]]",
        "9 6/A 5",
        "2 2/96/a5",
        "1/96/a5",
        "case 1/9,6/a,5",
    ] {
        assert_eq!(open(&lines(text)).maze, the_maze(), "{text}");
    }
}

#[test]
fn whatever_stands_around_a_maze_changes_nothing() {
    for clean in [ASCII, BLOCKS, BITS, HEX].map(lines) {
        let each_line = |before: &str, after: &str| {
            clean.lines().flat_map(|line| [before, line, after]).collect::<String>()
        };
        let (head, tail) = clean.split_at(clean.find('\n').unwrap() + 1);
        for text in [
            each_line("", "\r\n"),
            each_line("", "\r"),
            each_line("    ", "  \n"),
            each_line("\t", "\n"),
            each_line("", "\n\n"),
            each_line("> ", "\n"),
            format!("Maze by WL\n{clean}"),
            format!("Source: www\n{clean}"),
            format!("{clean}Moves: WW\n"),
            format!("########\n# Maze #\n########\n{clean}"),
            format!("#########\n#       #\n## Maze##\n#########\n\n{clean}"),
            clean.replace(' ', "\u{a0}"),
            clean.trim_end().into(),
            format!("{head}\n{tail}"),
            format!("\n\nMy first maze\n\n```text\n{clean}```\nGood luck to you!\n"),
            format!("# a maze of 2 by 2\n{clean}# the end\n"),
            format!("2x2\n{clean}"),
            format!("12 10\n{clean}"),
            format!("Level 1 | easy\n--------------\n{clean}"),
            format!("# WLWRWRWLW WRWLWLWRW\n{clean}"),
        ] {
            assert_eq!(open(&text).maze, the_maze(), "{text}");
        }
    }
}

#[test]
fn marks_decide_the_entrance_and_else_the_north_wall_does() {
    assert_eq!(openings("#E###/#   #/###S#"), [Some((1, 0, South)), Some((0, 0, North))]);
    assert_eq!(openings("# ###/#   S/#####"), [Some((1, 0, East)), Some((0, 0, North))]);
    assert_eq!(openings("# ###/#E  /#####"), [Some((1, 0, East)), Some((0, 0, North))]);
    assert_eq!(openings("### #/    #/#####"), [Some((1, 0, North)), Some((0, 0, West))]);
    assert_eq!(openings("#######/#  S  #/# #####"), [None, Some((0, 0, South))]);
    assert_eq!(openings("# #######/#    S  #/####### #"), [Some((3, 0, South)), Some((0, 0, North))]);

    let two_north = open(&lines("# # #/#   #/#####"));
    assert_eq!(two_north.maze.entrance.unwrap().room.x, 0);
    assert_eq!(
        two_north.notes,
        ["Of the two openings in the north wall, the western one was taken as the entrance."]
    );
}

#[test]
fn a_corridor_that_was_trimmed_to_a_blank_line_is_still_a_row() {
    assert_eq!(openings("+--+--+//+--+--+"), [Some((0, 0, West)), Some((1, 0, East))]);
    for text in ["+-+-+/|   |/+ +-+//+-+ +/|   |/+-+-+", "#####/#   #/# ###//### #/#   #/#####"] {
        assert_eq!(openings(text), [Some((0, 1, West)), Some((1, 1, East))]);
    }
}

#[test]
fn a_corridor_in_quotes_or_in_cells_is_still_a_row() {
    for text in [
        "'#####',/'#   #',/'# ###',/'     ',/'#####'",
        "#,#,#,#,#/#,,,,#/#,,#,#,#/,,,,/#,#,#,#,#",
        "#\t#\t#\t#\t#/#\t\t\t\t#/#\t\t#\t#\t#/\t\t\t\t/#\t#\t#\t#\t#",
        "[['#','#','#','#','#'],['#',' ',' ',' ','#'],['#',' ','#','#','#'],[' ',' ',' ',' ',' '],['#','#','#','#','#']]",
        "'+-+-+',/'|   |',/'+ +-+',/'     ',/'+-+-+'",
    ] {
        assert_eq!(open(&lines(text)).maze.to_hex(), "a4\ndc\n", "{text}");
    }
    assert_eq!(open(&lines("#,#,#/#,,#/#,,#/,,/#,,#/#,,#/#,#,#")).maze.to_hex(), "2\nf\n1\n");
    assert_eq!(open_all(&lines("#,,#/#,,#/#,,#/,,/#,,#/#,,#/#,,#")).len(), 2);
}

#[test]
fn marks_just_outside_a_gap_decide_too() {
    for text in [
        " E/+  +--+/|     |/+--+  +/    S",
        "Exit/+  +--+/|     |/+--+  +",
        "+  +--+/|     |/+--+  +/  start",
        " E/# ###/#   #/### #/   S",
    ] {
        assert_eq!(openings(text), [Some((1, 0, South)), Some((0, 0, North))], "{text}");
    }
    for text in ["  +--+--+/E        /  +--+--+", "+--+--+/        <- S/+--+--+"] {
        assert_eq!(openings(text), [Some((1, 0, East)), Some((0, 0, West))], "{text}");
    }
    for title in ["E", " E is hard", " See"] {
        assert_eq!(open(&lines(&format!("{title}/{ASCII}"))).maze, the_maze(), "{title}");
    }
}

#[test]
fn a_maze_in_a_second_form_is_a_fault() {
    for (first, second, line) in [(ASCII, BLOCKS, 7), (BITS, ASCII, 1), (ASCII, HEX, 7)] {
        let results = open_all(&lines(&format!("{first}//{second}")));
        let [Ok(_), Err(fault)] = &results[..] else { panic!("{results:#?}") };
        assert!(fault.to_string().starts_with(&format!("line {line}: This maze is in another form")));
    }
}

#[test]
fn a_closed_maze_gets_its_openings_from_its_marks() {
    let Reading { mut maze, .. } = open(&lines("o---o---o/| S     |/o---o   o/| G     |/o---o---o"));
    assert_eq!(maze.marks, Marks { start: Some(Point::new(0, 0)), goals: vec![Point::new(0, 1)] });
    maze.fix_openings();
    assert_eq!(maze, the_maze());

    let inside = open(&lines("#######/#S    #/# ### #/#  G  #/# ### #/#     #/#######")).maze;
    assert_eq!((inside.marks.goals, inside.exit), (vec![Point::new(1, 1)], None));
}

#[test]
fn short_hex_is_told_from_a_count_and_from_walks() {
    assert_eq!(open("3\n").maze.to_hex(), "3\n");
    assert_eq!(open("96\n").maze.to_hex(), "96\n");
    assert_eq!(open("3\n3\n").maze.to_hex(), "3\n3\n");
    for text in ["", "2\n", "100\n", "1 2 3\n", "1011\n0000\n"] {
        assert_eq!(recognise(text), None, "{text:?}");
    }
    for text in ["1\nWXW WFW\n", "3\nWW\n", "face\n1\nWW WW\n", "#####\n# Hi #\n#####\nww ww"] {
        assert_eq!(recognise(text), Some(Form::Walks), "{text:?}");
    }
}

#[test]
fn each_other_form_is_told_by_name() {
    for (text, form) in [
        ("D3/D6//0,0/0,1/ESW", Form::School42),
        ("d3/d6", Form::School42),
        ("d57//2,0/0,0/WW", Form::School42),
        ("913/aaa/c46", Form::School42),
        ("813/aaa/c44", Form::School42),
        ("╷ ╶─┐/├─╴ │/╵ ╶─┘", Form::Box),
        (" _ _/|_  |/|___|", Form::Underscore),
        ("######/#S   #/#   E#/######", Form::Tiles),
        ("#####/#   #/#   #/#   #/#####", Form::Tiles),
        ("#####/##  #/#####", Form::Tiles),
        ("S..##/##..#/###.E", Form::Tiles),
    ] {
        assert_eq!(recognise(&lines(text)), Some(form), "{text}");
        assert_sound(&open(&lines(text)).maze);
    }
}

#[test]
fn each_refusal_names_its_cause_and_place() {
    for (text, expected) in [
        ("9 5 3/12 5 14", "table of numbers"),
        ("1 0 1 1/0 0 0 0", "table of numbers"),
        ("[[1,0,1],[1,2,1],[1,0,1]]", "line 1, column 13: \"2\" is not 0, 1"),
        ("<?xml version=\"1.0\"?>/<svg>", "an SVG picture"),
        ("#####/# ? #/#####", "line 2, column 3: \"?\" is not a wall"),
        ("10111/10201/11101", "line 2, column 3: \"2\" is not 0, 1"),
        ("1,0,NaN,1,1/1,0,0,0,1/1,1,1,0,1/1,0,0,0,1/1,0,1,1,1", "line 1, column 5: \"NaN\" is not 0, 1"),
        ("1011/10001/11101", "line 2: This row has 5 tiles, and the first has 4"),
        ("10111/1001/11101/10001/10111", "line 2: This row has 4 tiles, and the first has 5"),
        ("Case #4:/ac5/3g6/9c7", "case 4, line 3, column 2: \"g\" is not a hex digit"),
        ("ac5/38/9c7", "line 2: This row has 2 digits, and the first has 3"),
        ("96/a4", "line 2, column 2: Rooms (1,0) and (1,1) disagree"),
        ("+--+--+/|   | |/+--+--+", "line 2, column 5: This wall is not in line with the posts"),
        ("+--+--+/|     |/+- +--+", "line 3, column 2: This is neither a whole wall nor a gap"),
        ("+--+--+/|     |/+--+  +/|     |", "line 4: The drawing ends before its south wall"),
        ("+--+--+/+--+  +/|     |/+--+--+", "line 2: A line of rooms is missing"),
        ("+--+--+/|     |  |/+--+--+--+", "line 2, column 10: This wall lies outside"),
    ] {
        let results = open_all(&lines(text));
        assert!(
            matches!(&results[..], [Err(fault)] if fault.to_string().contains(expected)),
            "{text} gave {results:#?}"
        );
    }
}
