//! Pictures are decoded by other means, and must show exactly the maze's walls and its path.

use std::collections::HashSet;

use super::*;
use crate::Size;

type Tiles = HashSet<(i32, i32)>;

/// Where the block drawing has one of `symbols`.
fn tiles(maze: &Maze, solution: bool, symbols: &str) -> Tiles {
    let text = written(maze, Form::Blocks, solution).unwrap();
    let rows =
        text.lines().zip(0..).flat_map(|(line, y)| line.chars().zip(0..).map(move |(c, x)| (c, (x, y))));
    rows.filter(|&(c, _)| symbols.contains(c)).map(|(_, tile)| tile).collect()
}

fn expected(maze: &Maze) -> (bool, [Tiles; 2]) {
    let solution = maze.shortest_path().is_some();
    (solution, [tiles(maze, solution, "#"), tiles(maze, solution, if solution { ".SE" } else { "" })])
}

/// The tiles under the strokes of the group with this `colour`.
fn stroked(svg: &str, colour: &str) -> Tiles {
    let mut tiles = Tiles::new();
    let group =
        svg.split("<g ").find(|group| group.lines().next().unwrap().contains(colour)).unwrap_or_default();
    for path in group.split("</g>").next().unwrap().split("d=\"").skip(1) {
        let path = &path[..path.find('"').unwrap()];
        let (mut x, mut y) = (0, 0);
        for (command, numbers) in
            path.matches(char::is_alphabetic).zip(path.split(char::is_alphabetic).skip(1))
        {
            let numbers: Vec<i32> = numbers.split(' ').map(|number| number.parse().unwrap()).collect();
            match (command, &numbers[..]) {
                ("M", &[to_x, to_y]) => (x, y) = (to_x, to_y),
                ("m", &[by_x, by_y]) => (x, y) = (x + by_x, y + by_y),
                ("h" | "v", &[length]) => {
                    tiles.insert((x, y));
                    for _ in 0..length.abs() {
                        *if command == "h" { &mut x } else { &mut y } += length.signum();
                        tiles.insert((x, y));
                    }
                }
                _ => panic!("{command} {numbers:?}"),
            }
        }
    }
    tiles
}

fn large() -> Maze {
    Maze::generate(Size::new(200, 150), crate::maze::Algorithm::Kruskal, 1).unwrap()
}

#[test]
fn svg_strokes_the_walls_and_the_path() {
    for maze in messy(200).chain([large()]) {
        let (solution, expected) = expected(&maze);
        let svg = written(&maze, Form::Svg, solution).unwrap();
        assert_eq!([stroked(&svg, "#1c202b"), stroked(&svg, "#e05a1e")], expected);
        assert_eq!(svg.contains("Entrance"), maze.entrance.is_some());
    }
}

#[test]
fn png_paints_the_walls_and_the_path() {
    for maze in messy(60).chain([large()]) {
        let (solution, expected) = expected(&maze);
        let file = write(&maze, Form::Png, solution).unwrap();
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as i32;

        let (columns, rows) = (2 * maze.size.width as i32, 2 * maze.size.height as i32);
        let margin = if columns > 100 { 16 } else { 2 };
        let pixel = |tile: i32| (tile + margin) * width / (columns + 2 * margin);
        let painted = |colour: [u8; 3]| -> Tiles {
            let all = (0..=rows).flat_map(|y| (0..=columns).map(move |x| (x, y)));
            all.filter(|&(x, y)| pixels[3 * (pixel(y) * width + pixel(x)) as usize..].starts_with(&colour))
                .collect()
        };
        assert_eq!([painted([0x1c, 0x20, 0x2b]), painted([0xe0, 0x5a, 0x1e])], expected);
    }
}

#[test]
fn a_png_too_long_to_open_is_refused() {
    let fault = write(&Maze::closed(Size::new(1, 20_000)), Form::Png, false).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::TooLarge);
}

#[test]
fn our_own_pngs_are_read_back() {
    let wide = Maze::generate(Size::new(1300, 9), crate::maze::Algorithm::Prim, 1).unwrap();
    for (maze, solution) in perfect(49).chain([large(), wide]).zip([false, true].into_iter().cycle()) {
        assert_eq!(open_bytes(&write(&maze, Form::Png, solution).unwrap()).maze, maze);
    }
}

#[test]
fn tile_maps_and_lone_openings_come_back_from_a_png() {
    let mut random = Random::new(9);
    for round in 0..24 {
        // Every third is so long that it is drawn at a smaller scale.
        let width = if round % 3 == 0 { 60 + 20 * round } else { 3 + random.below(6) };
        let height = 3 + random.below(3);
        let mut rows = vec![vec!['#'; width]; height];
        for tile in rows[1..height - 1].iter_mut().flat_map(|row| &mut row[1..width - 1]) {
            *tile = ['#', ' '][random.below(2)];
        }
        rows[1][1] = ' ';
        match round % 4 {
            0 => rows[0][1] = 'S',
            1 => rows[1][width - 1] = 'S',
            2 => rows[1][0] = 'E',
            _ => {}
        }
        let text: String = rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
        let maze = read_as(&text, Form::Tiles, MAX_ROOMS).remove(0).unwrap().maze;
        assert_eq!(open_bytes(&write(&maze, Form::Png, false).unwrap()).maze, maze, "{text}");
    }
}

#[test]
fn the_colour_of_the_wall_can_be_chosen() {
    let maze = perfect(49).last().unwrap();
    let picture = bitmap(&maze, |at| at / 3, [230, 140]);
    let open = |given: &Settings| read_with(Input::Bytes((&picture).into()), ReadOptions::TERMINAL, given);
    let attempt = open(&Settings::default()).read_as(0).unwrap();
    let colours: Vec<&str> = attempt.symbols.iter().map(|symbol| &*symbol.text).collect();
    assert_eq!(colours, ["#8c8c8c", "#e6e6e6"]);

    let wall = |colour: &str| Settings { walls: vec![colour.into()], ..Settings::default() };
    assert_eq!(open(&wall("#e6e6e6")).case(0).unwrap().maze.rooms, maze.rooms);
    assert!(open(&wall("#ff0000")).faults[0].message.contains("There is no symbol \"#ff0000\""));
}

/// The block drawing in grey pixels, with a margin. `tile` says which tile a pixel shows.
fn bitmap(maze: &Maze, tile: impl Fn(u32) -> u32, [wall, floor]: [u8; 2]) -> Vec<u8> {
    let walls = tiles(maze, false, "#");
    let side = |rooms: u32| (0..).find(|&pixel| tile(pixel) > 2 * rooms).unwrap() + 6;
    let size = Size::new(side(maze.size.width), side(maze.size.height));
    let is_wall = |at: Point| {
        at.x > 2 && at.y > 2 && walls.contains(&(tile(at.x as u32 - 3) as i32, tile(at.y as u32 - 3) as i32))
    };
    grey_bitmap(size, |at| if is_wall(at) { wall } else { floor })
}

fn grey_bitmap(size: Size, grey: impl FnMut(Point) -> u8) -> Vec<u8> {
    let pixels: Vec<u8> = size.points().map(grey).collect();
    let mut file = Vec::new();
    let mut encoder = image::codecs::bmp::BmpEncoder::new(&mut file);
    encoder.encode(&pixels, size.width, size.height, image::ExtendedColorType::L8).unwrap();
    file
}

#[test]
fn bitmaps_are_read_at_any_scale_and_in_negative() {
    let scales: [fn(u32) -> u32; 4] =
        [|at| at, |at| at / 5, |at| at / 16 * 2 + u32::from(at % 16 > 1), |at| at * 10 / 37];
    for maze in perfect(49).filter(|maze| maze.size.width.min(maze.size.height) > 1) {
        for (scale, colours) in scales.into_iter().flat_map(|scale| [(scale, [20, 240]), (scale, [255, 0])]) {
            assert_eq!(open_bytes(&bitmap(&maze, scale, colours)).maze.rooms, maze.rooms, "{colours:?}");
        }
    }
}

#[test]
fn lines_between_the_tiles_of_a_picture_are_no_walls() {
    let rows = ["######", "#    #", "## # #", "#  # #", "######"];
    let picture = grey_bitmap(Size::new(120, 100), |Point { x, y }| match rows[y as usize / 20].as_bytes() {
        _ if [x, y].iter().any(|at| !(2..18).contains(&(at % 20))) => 0,
        row if row[x as usize / 20] == b'#' => 40,
        _ => 250,
    });
    assert_eq!(open_bytes(&picture).maze, open(&rows.join("\n")).maze);
}

#[test]
fn a_bold_border_and_a_title_leave_the_maze_as_it_is() {
    for maze in perfect(49).filter(|maze| maze.size.width.min(maze.size.height) > 3) {
        let walls = tiles(&maze, false, "#");
        let [right, bottom] = [maze.size.width, maze.size.height].map(|rooms| 16 * rooms as i32 + 1);
        let tile = |at: i32, end: i32| at.clamp(0, end) / 16 * 2 + i32::from(at.clamp(0, end) % 16 > 1);
        let picture = grey_bitmap(Size::new(right as u32 + 20, bottom as u32 + 40), |at| {
            let (x, y) = (at.x - 10, at.y - 30);
            let is_title = (-25..-15).contains(&y) && (5..40).contains(&x) && (x + y) % 5 == 0;
            let is_drawn = (-7..right + 4).contains(&x) && (-7..bottom + 4).contains(&y);
            if is_title || (is_drawn && walls.contains(&(tile(x, right), tile(y, bottom)))) { 0 } else { 255 }
        });
        let reading = open_bytes(&picture);
        assert_eq!(reading.maze.rooms, maze.rooms);
        assert!(reading.notes.iter().any(|note| note.contains("Only what lies within")));
    }
}

#[test]
fn a_photograph_is_no_tile_map_of_its_pixels() {
    let mut random = Random::new(2);
    let picture = grey_bitmap(Size::new(90, 90), |_| (90 + random.below(160)) as u8);
    let fault = results(&read(Input::Bytes(picture.into()), ReadOptions::TERMINAL)).remove(0).unwrap_err();
    assert!(fault.message.contains("no clean maze"));
}

#[test]
fn a_damaged_picture_gives_a_sound_maze_or_a_sentence() {
    let (maze, mut random) = (perfect(49).last().unwrap(), Random::new(4));
    let read = |bytes: &[u8]| {
        results(&read(Input::Bytes(bytes.into()), ReadOptions { max_rooms: 1000, ..ReadOptions::PAGE }))
            .remove(0)
    };
    for file in [write(&maze, Form::Png, false).unwrap(), bitmap(&maze, |at| at, [0, 255])] {
        assert!(read(&file[..file.len() / 2]).unwrap_err().message.contains("damaged"));
        for _ in 0..300 {
            let mut damaged = file.clone();
            let end = [60, file.len()][random.below(2)];
            damaged[random.below(end)] = random.below(256) as u8;
            if let Ok(reading) = read(&damaged) {
                assert_sound(&reading.maze);
            }
        }
    }
}
