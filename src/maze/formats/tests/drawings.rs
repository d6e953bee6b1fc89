//! The forms that are only read, and the lines around a maze. A `/` ends a line.

use super::*;
use crate::maze::Marks;

fn lines(text: &str) -> String {
    text.replace('/', "\n") + "\n"
}

/// Every note and fault.
fn sentences(text: &str) -> String {
    let document = document(text, None, MAX_ROOMS);
    let of_cases = results(&document)
        .into_iter()
        .map(|it| it.map_or_else(|fault| fault.to_string(), |it| it.notes.join(" ")));
    of_cases.chain(document.notes.clone()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_kind_of_drawing_gives_its_maze() {
    let (closed, open) = ("a4/94", "b4/96");
    for (text, form, hex) in [
        ("┌───┐/│ ╶─┤/└───┘", Form::Box, closed),
        ("╔═══════╗/║       ║/║   ════╣/║       ║/╚═══════╝", Form::Box, closed),
        ("╷ ╶─┐/│ ╶─┤/└─╴ ╵", Form::Box, open),
        (" - - /|. .|/   - /|. .|/ - - ", Form::Box, closed),
        (" ___/|  _|/|___|", Form::Underscore, closed),
        (". ._./|  _|/|_  |", Form::Underscore, open),
        ("97/C7//0,0/1,1/SE", Form::School42, closed),
        ("97/c7", Form::School42, closed),
        ("2 2/0 1/0 1//0 1/1 1", Form::School21, closed),
        ("0 0 0 0 1 1/0 1 1 0 0 1/1 0 1 1 1 0/1 1 1 1 1 0", Form::Mms, closed),
        (
            "  cell  ,E,W,N,S/\"(1, 1)\",1,0,0,1/\"(2, 1)\",1,0,1,0/\"(1, 2)\",0,1,0,0/\"(2, 2)\",0,1,0,0",
            Form::Pyamaze,
            closed,
        ),
        ("9 5 3/10 11 10/12 4 6", Form::Codes, "ac6/323/9d5"),
        ("BAAC/9AA6/3AAE//0,0/3,2", Form::Codes, "8cc6/acc5/9cc4"),
        ("3 3/6 10 12/5 4 5/3 11 9", Form::Codes, "ac6/323/9d5"),
        ("o-o-o/|   |/o o-o/|   |/o-o-o", Form::Micromouse, closed),
        ("@@@@@/@S  @/@ @@@/@  E@/@@@@@", Form::Blocks, closed),
        (
            "0 0 0 0 0/0 -1 -1 0 0/0 0 0 0 0/0 0 -1 0 0/0 0 -1 0 0",
            Form::Tiles,
            "acce6/300b7/becf7/b70b7/95095",
        ),
        (
            "xxoxxxxxxx/x        x/o xxxxxx o/xxxxxxxxxx",
            Form::Tiles,
            "0020000000/0adccccc60/8500000094/0000000000",
        ),
        ("xxxxxx/x.11.x/x.11.x/x.xx.x/xxxxxx", Form::Tiles, "000000/0aee60/0bdd70/010010/000000"),
        ("+-+-+/|   |/+   +/|   |/+-+-+", Form::Ascii, "a6/95"),
        ("SXOO/OXOX/OOOX/XXOE", Form::Tiles, "20a4/3030/9c70/0094"),
        ("+--+--+/:     :/+  +--+/:     :/+--+--+", Form::Ascii, closed),
        ("+##+--+/|##   |/+##+--+/|#####|/+--+##+", Form::Ascii, open),
        (" ### /#   #/# ###/#   #/ ### ", Form::Blocks, closed),
        ("#####/#7.k#/#.###/#.$.#/#####", Form::Blocks, closed),
        ("W WWW/W   W/W WWW/W   W/WWW W", Form::Blocks, open),
        ("8 888/8   8/8 888/8   8/888 8", Form::Blocks, open),
        ("🧱🌱🧱🧱🧱/🧱🌱🌱🌱🧱/🧱🌱🧱🧱🧱/🧱🌱🌱🌱🧱/🧱🧱🧱🌱🧱", Form::Blocks, open),
        ("1 2 1 1 1/1 0 0 0 1/1 0 1 1 1/1 0 0 0 1/1 1 1 3 1", Form::Bits, open),
        ("rows = [\"# ###\", \"#   #\", \"# ###\", \"#   #\", \"### #\"]", Form::Blocks, open),
        ("rows = '''#.###/#...#/#.###/#...#/###.#'''", Form::Blocks, open),
        ("...../.@@@@/...../@@.@./...@.", Form::Blocks, "ac4/9e6/851"),
        ("height 4/map/@@@@@@/@...../@.@@@./@...@.", Form::Blocks, "ac6/941"),
        ("#####/#   #/# ###/# ###/#####", Form::Blocks, "a4/10"),
        ("#####/#S  #/#  G#/#####", Form::Tiles, "00000/0ae60/09d50/00000"),
        (
            "0 0 0 1 0 0 0/1 1 0 1 0 1 0/0 0 0 0 0 1 0/0 1 1 1 0 1 0/0 0 0 0 0 0 0",
            Form::Bits,
            "86a6/ad73/9cd5",
        ),
        ("GOOXO/XXOXO/OXOOO/SOOXX", Form::Tiles, "8c602/00303/20bc5/9c500"),
        (
            "0 1 1 1 1 0/1 . . . . 1/1 . 2 3 . 1/1 . . . . 1/0 1 1 7 8 0",
            Form::Tiles,
            "000000/0acc60/030030/09cc50/000000",
        ),
        ("XXXXXXX/X#####X/X#XXX#X/X###X#X/XXXXXXX", Form::Blocks, "ac6/941"),
        ("1 0 0 0/1 1 1 0/0 0 1 0/0 1 1 1", Form::Tiles, "2000/9c60/0030/08d4"),
        ("PP--/-P--/-PPP/P--P/PPPP", Form::Tiles, "8600/0300/09c6/2003/9cc5"),
        ("####B#/#### #/##   #/# # ##/A   ##", Form::Tiles, "000020/000030/008e50/020300/8dc500"),
        ("000000/0    0/00 0 0/0  0  /000000", Form::Tiles, "000000/08ec60/003030/08509c/000000"),
        (
            "######/#    #/# ## #//#    #/# #  #/######",
            Form::Tiles,
            "000000/0acc60/030030/0bce70/010950/000000",
        ),
        ("A####/ # B#/ #   /     ", Form::Tiles, "20000/30a60/30bf6/9cdd5"),
        ("+--+--+/|ccc c|/+c +--+/|  C  |/+--+--+", Form::Ascii, closed),
        ("B   B   B   B/B   .   .   B/B   B   .   B/B   B   .   B", Form::Tiles, "0000/0860/0030/0030"),
        ("#    B/# ### /# #   /# # # /A  #", Form::Tiles, "0accc6/030003/030ac7/030103/8d4085"),
        (" ___/|  _|//|___|", Form::Underscore, closed),
        ("0 0 0 0 1 1/0 1 1 0 0 1//1 0 1 1 1 0/1 1 1 1 1 0", Form::Mms, closed),
        ("0 0 1 0/1 0 0 0/0 0 1 1/1 0 0 0", Form::Tiles, "8602/0bc5/8700/09c4"),
        ("4 4 4 4 4/4 1 1 0 4/4 0 1 1 4/4 0 0 1 4/4 4 4 4 4", Form::Tiles, "00000/08600/00960/00010/00000"),
    ] {
        let text = lines(text);
        assert_eq!((recognise(&text), super::open(&text).maze.to_hex()), (Some(form), lines(hex)), "{text}");
    }
    assert_eq!(open_all("// # ###\n// #   #\n// #####\n")[0].as_ref().unwrap().maze.to_hex(), "94\n");
}

#[test]
fn the_start_and_the_goals_stay_in_their_rooms() {
    for (text, goals) in [
        ("#####/#A  #/# ###/#  B#/#####", &[(1, 1)][..]),
        ("%%%%%/%P G%/% %%%/%  .%/%%%%%", &[(1, 1)]),
        ("+--+--+/|S    |/+  +--+/|    F|/+--+--+", &[(1, 1)]),
        ("97/C7//0,0/1,1/SE", &[(1, 1)]),
        ("o---o---o/| S     |/o   o---o/| G   G |/o---o---o", &[(0, 1), (1, 1)]),
    ] {
        let goals = goals.iter().map(|&(x, y)| Point::new(x, y)).collect();
        assert_eq!(open(&lines(text)).maze.marks, Marks { start: Some(Point::new(0, 0)), goals }, "{text}");
    }
}

#[test]
fn marks_and_solid_rooms_survive_every_form_that_shows_them() {
    for maze in marked(400) {
        for form in [Form::Ascii, Form::Micromouse, Form::Blocks, Form::Png] {
            // Pictures are slow to draw, and a wall around solid rooms may show no lattice.
            if form == Form::Png && (maze.rooms.len() % 3 != 0 || maze.rooms.len() < 9) {
                continue;
            }
            let bytes = write(&maze, form, maze.shortest_path().is_some()).unwrap();
            let read = open_bytes(&bytes).maze;
            let facts =
                |maze: &Maze| (maze.rooms.clone(), maze.solid.clone(), maze.start_room(), maze.goal_rooms());
            assert_eq!(facts(&read), facts(&maze), "{}", written(&maze, Form::Blocks, false).unwrap());
        }
    }
}

#[test]
fn a_guess_that_changes_the_maze_is_said() {
    for (text, expected) in [
        (
            "#S###/# #/### #/# #/#E###",
            "Line 2 and 1 more are shorter than the maze is wide, and padding opened the east wall",
        ),
        ("+--+--+/|/+--+--+", "Line 2 is shorter"),
        (
            "#####/#   #/#   #/#   #/#####",
            "a tile map, in which each tile is a room. It is not rooms with walls between them, since tile 3 of line 3 is floor",
        ),
        ("#####/##  #/#####", "tile 2 of line 2 is wall"),
        ("#####/#7.k#/#.###/#...#/#####", "Taken for floor: \"7\", \"k\"."),
        ("@@@@@@/@...../@.@@@./@...@.", "a closed one was added"),
        ("1 0 0 0/1 1 0 1/0 1 0 0/1 1 1 1", "Taken for wall: \"0\"."),
        ("9 5 3/10 11 10/12 4 6", "the sum of a room's walls: north 1, east 2, south 4, west 8"),
        ("#####/E   #/### #/#   S/#####", "\"S\" was taken for the start"),
        ("+--+--+/|  C  |/+--+--+", "From line 2 on, letters in the place of a wall"),
        ("a5/b6/31/10", "Lines 1 to 3 alone are a perfect maze"),
        ("d6/a5/94/08", "No passage joins lines 3 and 4"),
        ("```96/c5", "line 1 (\"```96\")"),
        ("╷ ╶─┐/│ ╶─┤/└───┘/┌─", "Line 4 is shorter"),
        ("_ _   _/   _  |/|_ _|_|", "This stands where a post should be"),
        ("+-+-+-+/|A B C|/+ +-+ +/|D E|F|/+ +-+ +/|G H|S|/+-+-+-+", "no letter was taken for a start"),
        ("0 0 0 0 0/0 -1 -1 0 0/0 0 0 0 0/0 0 -1 0 0/0 0 -1 0 0", "Taken for wall: \"-1\"."),
        ("  |||||||/  |*****|/  |*|||*|/|||*|||*|/|*******|/|||||||||", "Taken for wall: \"|\"."),
        ("2000100000/0000100000/0000100000/0000100000", "Taken for wall: \"1\"."),
        ("0000000000/0222230000/0000200000/0000200000", "Taken for wall: \"0\"."),
        ("S-D-------/-----D----/--D----D--/---------E", "Taken for wall: \"D\"."),
        ("\"(1, 1)\",1,0,0/\"(1, 2)\",0,1,0/\"(1, 3)\",0,1,0", "line 1: A room's place must be followed"),
        ("_/ _   _  /   _  | /|_ _|_| ", "Line 1 was taken for the north wall"),
        ("97/c7", "read as school 42's"),
    ] {
        assert!(sentences(&lines(text)).contains(expected), "{text} gave {}", sentences(&lines(text)));
    }
}

#[test]
fn text_against_the_rows_loses_none_of_them() {
    for (text, expected) in [
        ("Case #1: b4/96", ""),
        ("<pre>b4/96<\\pre>", ""),
        ("b4/96 # last", "The text after the row on line 2"),
        ("b4/96user@host:~$", "The text after the row on line 2"),
        ("b4/96//12", "line 4 (\"12\")"),
        ("Here it is/b4/96", "line 1 (\"Here it is\")"),
    ] {
        let text = lines(text).replace('\\', "/");
        let said = sentences(&text);
        assert_eq!(open(&text).maze.to_hex(), "b4\n96\n");
        assert!(said.contains(expected) && said.is_empty() == expected.is_empty(), "{text} gave {said}");
    }
}

#[test]
fn a_heading_never_goes_without_a_maze_or_a_sentence() {
    for (text, expected) in [
        ("Case #1:/3/Case #2:/Case #3:/3", "case 2, line 3: Case 2 has no maze."),
        ("Case #1:/3/Case #2:/No such maze", "case 2, line 3: Case 2 has no maze."),
        ("Case #1: WW WW/Case #2:/Case #3: WW WW", "line 2: Case 2 has no maze."),
        ("Case #1:/+  +/|  |/+  +/Case #2:/WW WW", "line 2: Case 1 is in another form"),
        ("Case #1:/+  +/|  |/+  +/Case #2:/3", "case 2, line 6: This maze is in another form"),
        ("WW WW/NNESW SSWNE/WW WW", "line 2 (\"NNESW SSWNE\")"),
        ("1. WW WW/2. NNESW SSWNE/3. WLW WRW", "line 2 (\"2. NNESW SSWNE\")"),
        ("WW WW//NNESW SSWNE//WLW WRW", "line 3 (\"NNESW SSWNE\")"),
        ("WW WW/maze 2 is WLW/WLW WRW", "line 2 (\"maze 2 is WLW\")"),
        ("#####/#   #/#####//SOXOO/OXSOO/OOXEO", "line 5 (\"SOXOO\")"),
        ("ac/Case #1:/be/11", "The maze on line 1 has no heading."),
        ("For each tile/\tFor each side/\t\tFollow it", "no maze"),
        ("--------//  b///     a//--------", "line 1: There is no maze here"),
        ("3/0 0 0/1 2 0/2 3 0/10/0 1/0 12/1 2", "line 2: There is no maze here"),
    ] {
        assert!(sentences(&lines(text)).contains(expected), "{text} gave {}", sentences(&lines(text)));
    }
}

#[test]
fn a_rule_or_a_mark_between_two_drawings_loses_neither() {
    let (blocks, art) = ("#####/#   #/#####", "+  +--+/|     |/+--+  +");
    for (drawing, between) in [(blocks, "-----"), (blocks, "======="), (art, "Exit")] {
        let found = open_all(&lines(&format!("{drawing}/{between}/{drawing}")));
        let rooms: Vec<_> = found.into_iter().map(|reading| reading.unwrap().maze.rooms).collect();
        assert_eq!(rooms, vec![open(&lines(drawing)).maze.rooms; 2], "{between}");
    }
}

#[test]
fn a_stated_size_parts_grids_that_touch() {
    let text = lines("3 4/0 0 1 0/1 0 0 0/1 1 1 0/4 3/0 1 1/0 0 1/1 0 1/1 0 0");
    let found: Vec<_> = open_all(&text).into_iter().map(|it| it.unwrap().maze.to_hex()).collect();
    assert_eq!(found, ["8602/09c7/0001", "200/960/030/094"].map(lines));
}

#[test]
fn walks_are_found_among_what_resembles_other_forms() {
    for text in ["Owl/2/WW WW/WLW WRW", "<html><svg>/WW WW/WLW WRW", "WW WW/WLW WRW/It must print/Case #1:"] {
        let found: Vec<_> = open_all(&lines(text)).into_iter().map(|it| it.unwrap().maze.to_hex()).collect();
        assert_eq!(found, ["3\n", "9\n"], "{text}");
    }
}

#[test]
fn more_cases_than_the_limit_are_refused() {
    for case in ["WW WW\n", "WW\nWW\n", "Case #1:\n3\n"] {
        let options = ReadOptions { max_cases: 10, ..ReadOptions::PAGE };
        assert_eq!(read(Input::Text(case.repeat(10).into()), options).len(), 10);
        let refused = read(Input::Text(case.repeat(50).into()), options);
        assert!(refused.is_empty() && refused.faults[0].message.contains("limit of 10"));
    }
}
