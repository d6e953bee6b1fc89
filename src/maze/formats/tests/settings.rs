//! Reading with settings given, and the settings that a guess comes to. A `/` ends a line.

use super::*;
use crate::maze::formats::read::guess::RULES;
use crate::maze::{Marks, Opening};

fn lines(text: &str) -> String {
    text.replace('/', "\n") + "\n"
}

fn read_given<'a>(text: &'a str, given: &Settings) -> Document<'a> {
    read_with(Input::Text(text.into()), ReadOptions::TERMINAL, given)
}

fn walls(symbols: &[&str]) -> Settings {
    Settings { walls: symbols.iter().map(|&symbol| symbol.into()).collect(), ..Settings::default() }
}

fn marks(start: &str, goal: &str) -> Settings {
    Settings { starts: vec![start.into()], goals: vec![goal.into()], ..Settings::default() }
}

fn on_lines(range: &str) -> Settings {
    Settings { lines: Some(range.parse().unwrap()), ..Settings::default() }
}

/// `#` for each solid room and `.` for each other one.
fn plan(maze: &Maze) -> String {
    let tile = |room: Point| {
        let end = if room.x + 1 == maze.size.width as i32 { "\n" } else { "" };
        [if maze.is_solid(room) { "#" } else { "." }, end]
    };
    maze.size.points().flat_map(tile).collect()
}

#[track_caller]
fn assert_guess_repeats(text: &str) {
    let guessed = document(text, None, MAX_ROOMS);
    for index in 0..guessed.len() {
        let (Ok(reading), Some(read_as)) = (guessed.case(index), guessed.read_as(index)) else { continue };
        let repeated = read_given(text, &read_as.settings);
        let mazes: Vec<_> =
            results(&repeated).into_iter().map(|case| case.map(|reading| reading.maze)).collect();
        assert_eq!(mazes, [Ok(reading.maze)], "{}\n{text}", read_as.settings.flags());
        assert!(!repeated.read_as(0).unwrap().is_guess, "{}\n{text}", read_as.settings.flags());
    }
}

#[test]
fn the_settings_of_a_guess_give_the_same_maze_with_nothing_left_to_guess() {
    for rule in RULES {
        assert_guess_repeats(rule.sample);
    }
    for maze in marked(100) {
        for form in [Form::Hex, Form::Ascii, Form::Micromouse, Form::Blocks, Form::Bits] {
            let text = written(&maze, form, false).unwrap();
            assert_guess_repeats(&format!("A title\n12 10\n\n{text}\nThe end"));
            assert_guess_repeats(
                &text.lines().flat_map(|line| [line.trim_end(), "\n\n"]).collect::<String>(),
            );
        }
    }
}

#[test]
fn any_symbols_and_any_separator_can_be_given() {
    let symbols = ["#", "0", "1", "-1", "17", "░", "🌳", "🟢", "🧑‍🚀", "wall", "path", ".", "W", "é", "|", "-"];
    let mut random = Random::new(7);
    for round in 0..400 {
        let separator = Separator::USUAL[round % 5];
        let mut symbols: Vec<&str> = symbols.into();
        if separator == Separator::None {
            symbols.retain(|symbol| !symbol.is_ascii() || symbol.len() == 1);
        }
        random.shuffle(&mut symbols);
        let [wall, other_wall, floor, start, goal] = symbols[..5] else { unreachable!() };
        let (width, height) = (3 + random.below(5), 3 + random.below(5));
        let mut cells: Vec<&str> =
            (4..width * height).map(|_| [wall, floor, floor][random.below(3)]).collect();
        cells.extend([wall, other_wall, start, goal]);
        random.shuffle(&mut cells);

        let between = match separator {
            Separator::None => String::new(),
            Separator::Spaces => " ".into(),
            Separator::Character(character) => character.into(),
        };
        let rows: Vec<String> = cells.chunks(width).map(|row| row.join(&between)).collect();
        let text = format!("{width} {height}\n{}\n0 0\n", rows.join("\n"));
        let given = Settings {
            form: Some(Form::Tiles),
            lines: on_lines(&format!("2-{}", height + 1)).lines,
            separator: Some(separator),
            walls: walls(&[wall, other_wall]).walls,
            ..marks(start, goal)
        };
        let maze = results(&read_given(&text, &given)).remove(0).expect(&text).maze;
        let room_of = |symbol| maze.size.point(cells.iter().position(|&cell| cell == symbol).unwrap());
        let solid: Vec<bool> = cells.iter().map(|&cell| cell == wall || cell == other_wall).collect();
        assert_eq!(maze.solid, solid, "{text}");
        assert_eq!(
            (maze.start_room(), maze.goal_rooms()),
            (Some(room_of(start)), vec![room_of(goal)]),
            "{text}"
        );
    }
}

#[test]
fn what_is_not_given_is_still_guessed() {
    for (text, given, expected) in [
        ("wall,wall,wall,wall/wall,start,path,wall/wall,wall,goal,wall", walls(&["wall"]), "####/#..#/##.#"),
        ("rock rock rock rock/rock sand sand rock/rock rock sand rock", walls(&["rock"]), "####/#..#/##.#"),
        ("░░░░/░  ░/░░ ░", walls(&["░"]), "####/#..#/##.#"),
        ("1.0 1.0 2.0 2.0/1.0 0.0 0.0 2.0/1.0 1.0 0.0 2.0", walls(&["1.0", "2"]), "####/#..#/##.#"),
        ("S../.../..G", Settings { form: Some(Form::Tiles), ..on_lines("1-3") }, ".../.../..."),
        ("    / ## /#  #", on_lines("1-3"), "..../.##./#..#"),
        ("## #/#  #//# ##/# ##", on_lines("1-5"), "##.#/#..#/..../#.##/#.##"),
        ("####/#  #/x/# ##/####", on_lines("1-2,4-5"), "####/#..#/#.##/####"),
    ] {
        let maze = results(&read_given(&lines(text), &given)).remove(0).expect(text).maze;
        assert_eq!(plan(&maze), lines(expected), "{text}");
    }
}

#[test]
fn a_start_and_a_goal_can_be_given_in_any_form() {
    let maze = perfect(49).last().unwrap();
    let expected = Marks { start: Some(Point::new(2, 3)), goals: vec![Point::new(4, 1)] };
    for form in READ.into_iter().chain([Form::Png]) {
        let bytes = write(&maze, form, false).unwrap();
        let input = if is_text(&bytes) {
            Input::Text(String::from_utf8_lossy(&bytes))
        } else {
            Input::Bytes((&bytes).into())
        };
        let read = read_with(input, ReadOptions::TERMINAL, &marks("2,3", "4,1")).case(0).unwrap().maze;
        assert_eq!((&read.rooms, &read.marks), (&maze.rooms, &expected), "{form:?}");
    }
    for text in ["+--+--+/|♞    |/+  +--+/|S   7|/+--+--+", "┌───┐/│♞  │/│ ──┤/│S 7│/└───┘"]
    {
        let read = read_given(&lines(text), &marks("♞", "7")).case(0).unwrap().maze;
        assert_eq!(read.marks, Marks { start: Some(Point::new(0, 0)), goals: vec![Point::new(1, 1)] });
    }
    assert!(read_given("#####\n#S E#\n#####", &marks("none", "none")).case(0).unwrap().maze.marks.is_empty());
}

#[test]
fn a_setting_that_names_what_is_not_there_gets_a_sentence() {
    let map = "######/#S  E#/######";
    for (text, given, expected) in [
        (map, walls(&["x"]), "There is no symbol \"x\" here: there are \"#\", \" \", \"S\", \"E\"."),
        (map, marks("S", "Q"), "There is no symbol \"Q\" here"),
        (map, on_lines("2-9"), "There is no line 9: the text has 3 lines."),
        (map, marks("0,0", "E"), "The start cannot be in room (0,0): it is solid."),
        (map, marks("S", "6,1"), "The goal cannot be in room (6,1): the maze has 6×3 rooms"),
        ("WW WW", marks("S", "0,0"), "a room can be given as X,Y"),
        ("WW WW", marks("0,0", "0,1"), "The goal cannot be in room (0,1)"),
    ] {
        let fault = results(&read_given(&lines(text), &given)).remove(0).unwrap_err();
        assert!(fault.message.contains(expected), "{fault}");
    }
}

#[test]
fn a_refused_text_offers_its_symbols_and_a_choice_among_them_opens_it() {
    let text = lines("My level//rock;rock;rock;rock/rock;hero;sand;rock/rock;rock;sand;rock");
    let refused = document(&text, None, MAX_ROOMS);
    let attempt = refused.read_as(0).unwrap();
    assert!(refused.is_empty());
    assert_eq!(attempt.settings.flags(), "--lines 3-5 --separator ';'");
    assert_eq!(attempt.symbols[0], Symbol { text: "rock".into(), count: 9, role: Role::Floor });

    let given = attempt.with_role(&Settings::default(), "rock", Role::Wall);
    let given = read_given(&text, &given).read_as(0).unwrap().with_role(&given, "hero", Role::Start);
    let maze = read_given(&text, &given).case(0).unwrap().maze;
    assert_eq!((plan(&maze), maze.start_room()), (lines("####/#..#/##.#"), Some(Point::new(1, 1))));
}

#[test]
fn a_tile_map_with_w_for_wall_is_not_taken_for_walks() {
    let text = "WWWWWWWW\nW...W..W\nW.W....W\nW......W\nWWWWWWWW";
    let as_lists: String =
        text.lines().map(|row| format!("{:?}\n", Vec::from_iter(row.replace('.', "_").chars()))).collect();
    for text in [text, &as_lists] {
        assert_eq!(plan(&open(text).maze), lines("########/#...#..#/#.#....#/#......#/########"), "{text}");
        assert_guess_repeats(text);
    }
}

#[test]
fn choosing_the_wall_of_a_refused_text_leaves_its_marks_to_be_guessed() {
    let text = "rock;rock;rock;rock\nrock;start;goal;rock\nrock;rock;rock;rock";
    let attempt = ReadAs::default();
    let given = attempt.with_role(&Settings::default(), "rock", Role::Wall);
    let maze = read_given(text, &given).case(0).unwrap().maze;
    assert_eq!((maze.start_room(), maze.goal_rooms()), (Some(Point::new(1, 1)), vec![Point::new(2, 1)]));
}

#[test]
fn a_grid_in_source_code_opens() {
    for text in [
        "const maze = `######\n#  # #\n#    #\n######`;",
        "let maze = \"######\n            #  # #\n            #    #\n            ######\";",
        "const MAZE: &str = r#\"######\n#  # #\n#    #\n######\"#;",
        "auto maze = R\"(######\n#  # #\n#    #\n######)\";",
        "    solve(\"\"\"######\n    #  # #\n    #    #\n    ######\"\"\".split(\"\\n\"))",
        "maze = \"######\\n#  # #\\n#    #\\n######\\n\"",
        "String s = \"######\\n\" +\n  \"#  # #\\n\" +\n  \"#    #\\n\" +\n  \"######\\n\";",
        "m[0] = \"######\"; // top\nm[1] = \"#  # #\";\nm[2] = \"#    #\";\nm[3] = \"######\";",
        "\"######\".toCharArray(),\n\"#  # #\".toCharArray(),\n\"#    #\".toCharArray(),\n\"######\".toCharArray()",
        "/* 0 */ {1,1,1,1,1,1},\n/* 1 */ {1,0,0,1,0,1},\n/* 2 */ {1,0,0,0,0,1},\n/* 3 */ {1,1,1,1,1,1}",
        "m[0] = [1,1,1,1,1,1] # 0\nm[1] = [1,0,0,1,0,1] # 1\nm[2] = [1,0,0,0,0,1] # 2\nm[3] = [1,1,1,1,1,1] # 3",
        "np.array([[1 1 1 1 1 1]\n [1 0 0 1 0 1]\n [1 0 0 0 0 1]\n [1 1 1 1 1 1]])",
        "{\"at\":[1,1],\"grid\":[[1,1,1,1,1,1],[1,0,0,1,0,1],[1,0,0,0,0,1],[1,1,1,1,1,1]],\"to\":[4,1]}",
        "{\"name\": \"one\", \n\"rows\": [\"######\", \"#  # #\", \"#    #\", \"######\"]}",
        "   012345\n1: ######\n2: #  # #\n3: #    #\n4: ######",
    ] {
        assert_eq!(plan(&open(text).maze), lines("######/#..#.#/#....#/######"), "{text}");
        assert_guess_repeats(text);
    }
}

#[test]
fn two_wide_doors_of_a_tile_map_are_its_entrance_and_exit() {
    let maze = open(&lines("#  ####/#     #/#  #  #/####  #")).maze;
    let gap = |x, y, side| Some(Opening { room: Point::new(x, y), side });
    assert_eq!((maze.entrance, maze.exit), (gap(1, 0, Direction::North), gap(5, 3, Direction::South)));
}

#[test]
fn each_maze_after_some_walks_gets_its_note() {
    let drawing = "+  +--+/|     |/+--+  +";
    let text = lines(&format!("WW WW//{drawing}//{drawing}"));
    let notes = document(&text, None, MAX_ROOMS).notes;
    assert!(
        notes.len() == 2 && notes[0].starts_with("line 3: ") && notes[1].starts_with("line 7: "),
        "{notes:?}"
    );
}

#[test]
fn padding_and_blank_lines_take_memory_in_proportion_to_the_text() {
    let ragged = "#".repeat(10_000) + "\n" + &"# #\n".repeat(10_000);
    let fault =
        results(&read_given(&ragged, &Settings { form: Some(Form::Tiles), ..on_lines("1-10001") })).remove(0);
    assert!(fault.unwrap_err().message.contains("too uneven"));
    let spaced = format!("#####\n#   #\n#####{}the end", "\n".repeat(100_000));
    let kept = read::cells::split(&spaced, &[]);
    assert!(kept.len() < 1000 && kept.last().unwrap().number == 100_003);
}
