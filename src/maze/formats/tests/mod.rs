mod drawings;
mod pictures;
mod real_files;
mod rules;
mod settings;
mod surroundings;

use super::*;
use crate::FaultKind;
use crate::maze::MAX_ROOMS;
use crate::maze::samples::{assert_sound, marked, messy, perfect};
use crate::random::Random;

const READ: [Form; 6] = [Form::Walks, Form::Hex, Form::Ascii, Form::Micromouse, Form::Blocks, Form::Bits];

/// Reads with every setting guessed.
fn read(input: Input<'_>, options: ReadOptions) -> Document<'_> {
    read_with(input, options, &Settings::default())
}

fn document(text: &str, form: Option<Form>, max_rooms: u64) -> Document<'_> {
    let options = ReadOptions { max_rooms, ..ReadOptions::TERMINAL };
    read_with(Input::Text(text.into()), options, &Settings { form, ..Settings::default() })
}

/// Each case, and then the faults of the whole file.
fn results(document: &Document) -> Vec<Result<Reading, Fault>> {
    (0..document.len())
        .map(|index| document.case(index))
        .chain(document.faults.iter().cloned().map(Err))
        .collect()
}

fn read_as(text: &str, form: Form, max_rooms: u64) -> Vec<Result<Reading, Fault>> {
    results(&document(text, Some(form), max_rooms))
}

fn open_all(text: &str) -> Vec<Result<Reading, Fault>> {
    results(&document(text, None, MAX_ROOMS))
}

fn recognise(text: &str) -> Option<Form> {
    document(text, None, MAX_ROOMS).form()
}

#[track_caller]
fn open(text: &str) -> Reading {
    match &open_all(text)[..] {
        [Ok(reading)] => reading.clone(),
        other => panic!("{text}\ngave {other:#?}"),
    }
}

/// A picture, or text in UTF-8.
fn open_bytes(bytes: &[u8]) -> Reading {
    if is_text(bytes) {
        return open(str::from_utf8(bytes).unwrap());
    }
    results(&read(Input::Bytes(bytes.into()), ReadOptions::TERMINAL)).remove(0).unwrap()
}

fn written(maze: &Maze, form: Form, solution: bool) -> Option<String> {
    write(maze, form, solution).ok().map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn a_generated_maze_survives_every_form() {
    for maze in perfect(735) {
        for (form, solution) in READ.into_iter().flat_map(|form| [(form, false), (form, true)]) {
            let text = written(&maze, form, solution).unwrap();
            assert_eq!(recognise(&text), Some(form), "{text}");
            let mut reading = open(&text);
            let is_unmarked = matches!(form, Form::Hex | Form::Bits);
            let (entrance, exit) = (maze.entrance.unwrap(), maze.exit.unwrap());
            assert_eq!(reading.is_entrance_guessed, is_unmarked && exit.side == Direction::North);
            if reading.is_entrance_guessed && exit.room.x < entrance.room.x {
                reading.maze.swap_openings();
            }
            assert_eq!(reading.maze, maze, "{text}");
        }
    }
}

#[test]
fn any_maze_survives_every_drawing_even_with_its_lines_trimmed() {
    for maze in messy(1500) {
        for (form, solution) in READ[1..].iter().flat_map(|&form| [(form, false), (form, true)]) {
            let Some(text) = written(&maze, form, solution) else { continue };
            let trimmed: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
            for text in [text, trimmed] {
                let read = open(&text).maze;
                assert_eq!((read.size, &read.rooms), (maze.size, &maze.rooms), "{text}");
                assert_eq!(read == maze, form.keeps_openings(&maze), "{text}");
            }
        }
    }
}

#[test]
fn a_batch_survives_with_headings_or_blank_lines_between_its_mazes() {
    let mazes: Vec<Maze> = perfect(100).filter(|maze| maze.size.width > 1).collect();
    for form in &READ[1..] {
        let drawn = |maze| String::from_utf8(write_case(maze, *form, false).unwrap()).unwrap();
        let headed: String =
            mazes.iter().zip(1..).map(|(maze, case)| format!("Case #{case}:\n{}", drawn(maze))).collect();
        let spaced: String = mazes.iter().map(|maze| drawn(maze) + "\n").collect();
        for text in [headed, spaced] {
            let rooms = open_all(&text).into_iter().map(|reading| reading.unwrap().maze.rooms);
            assert!(rooms.eq(mazes.iter().map(|maze| maze.rooms.clone())), "{text}");
        }
    }
}

/// Reads `bytes` in every way there is, and writes whatever comes out in every text form.
fn exercise(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for form in Form::READABLE.into_iter().chain([Form::Svg, Form::Png]).map(Some).chain([None]) {
        let readings = results(&document(&text, form, 10_000));
        assert!(!readings.is_empty());
        for Reading { mut maze, .. } in readings.into_iter().flatten() {
            assert_sound(&maze);
            for written_form in Form::WRITABLE.into_iter().filter(|&it| form.is_none() && it != Form::Png) {
                let can_be_written = written_form != Form::Walks || maze.violations().is_empty();
                assert_eq!(write(&maze, written_form, false).is_ok(), can_be_written);
            }
            maze.fix_openings();
            maze.turn_entrance_north();
            maze.make_perfect(&[]);
            assert!(maze.to_walks().is_ok());
        }
    }
}

#[test]
fn no_bytes_panic_a_reader() {
    let mut random = Random::new(1);
    let alphabets: [&[u8]; 8] = [
        b"__| \n",
        b"-|  S\n",
        b"Case #1:\"[]'=\n",
        b"+-| \n\n",
        b"o-|SG \n\t",
        b"## .SE,\n",
        b"0011, \n",
        b"0369acF,\n\r",
    ];
    for round in 0..10_000 {
        let alphabet = alphabets[round % alphabets.len()];
        let mut byte =
            |_| if round % 7 == 0 { random.below(256) as u8 } else { alphabet[random.below(alphabet.len())] };
        exercise(&(0..round % 60).map(&mut byte).collect::<Vec<u8>>());
    }
}

#[test]
fn no_damage_to_a_file_panics_a_reader() {
    let mut random = Random::new(2);
    let pieces = [
        "",
        "",
        "\n",
        "\n\n",
        " ",
        "\t",
        "+",
        "-",
        "|",
        "#",
        "o",
        "1",
        "0",
        "S",
        "E",
        ",",
        "é",
        "█",
        "Case #2:\n",
    ];
    for maze in messy(2000) {
        for mut text in
            READ.into_iter().filter_map(|form| written(&maze, form, false).map(String::into_bytes))
        {
            for _ in 0..=random.below(3) {
                let start = random.below(text.len() + 1);
                let end = text.len().min(start + random.below(3).pow(3));
                text.splice(start..end, pieces[random.below(pieces.len())].bytes());
            }
            exercise(&text);
        }
    }
}

#[test]
fn a_lost_or_changed_character_never_splits_or_shrinks_a_maze_in_silence() {
    for maze in perfect(98).filter(|maze| maze.size.width.min(maze.size.height) >= 3) {
        for &form in &READ[1..] {
            let clean = written(&maze, form, false).unwrap();
            let first = clean.find(':').map_or(0, |at| at + 2);
            for at in (first..clean.len()).filter(|&at| clean.as_bytes()[at] != b'\n') {
                for typo in ["", "q"] {
                    let text = [&clean[..at], typo, &clean[at + 1..]].concat();
                    let sizes: Result<Vec<_>, _> =
                        open_all(&text).into_iter().map(|reading| reading.map(|it| it.maze.size)).collect();
                    assert!(sizes.is_err() || sizes == Ok(vec![maze.size]), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_maze_past_the_limit_is_refused_in_every_form() {
    let maze = perfect(49).last().unwrap();
    for form in READ {
        let text = written(&maze, form, false).unwrap();
        assert!(read_as(&text, form, 49)[0].is_ok());
        assert_eq!(read_as(&text, form, 48)[0].as_ref().unwrap_err().kind(), FaultKind::TooLarge);
    }
    let (wide, tall) = ("#".repeat(40_001), "#\n".repeat(40_000));
    let fault = open_all(&format!("{wide}\n# #\n{wide}\n{tall}{wide}\n{wide}\n")).remove(0).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::TooLarge);
}
