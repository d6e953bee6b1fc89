//! The right maze beside the one that a solver printed, as large as the canvas allows.

use super::pins::{PinColours, draw_pins};
use crate::app::colour::css;
use crate::app::solver::{MazeComparison, PrintedRoom};
use crate::app::viewport::Area;
use crate::render::canvas::{Canvas, grown};
use crate::render::maze::palette::Palette;
use crate::{Direction, Point, Size};

/// These are in pixels.
const TITLE_HEIGHT: f64 = 28.0;
const MARGIN: f64 = 16.0;
const LARGEST_ROOM: f64 = 240.0;
const SMALLEST_ROOM_WITH_DIGIT: f64 = 14.0;
const HATCH_SPACING: f64 = 7.0;
/// In rooms: the space around a maze in which a pinned walker can be seen to leave it.
const WALKER_MARGIN: f64 = 0.7;

/// One half of the canvas, and where a maze lies in it.
struct Pane<'a> {
    canvas: &'a Canvas,
    palette: &'a Palette,
    /// The top left corner of room (0,0).
    origin: [f64; 2],
    /// The side of a room.
    room: f64,
}

pub fn draw_comparison(canvas: &Canvas, comparison: &MazeComparison) {
    let palette = &Palette::of(canvas);
    let Canvas { width, height, .. } = *canvas;
    canvas.colour(&css(palette.paper)).block([0.0, 0.0, width, height]);

    let extent = comparison.extent();
    let border = if comparison.pins.position.is_some() { WALKER_MARGIN } else { 0.0 };
    let side_by_side = [[0.0, 0.0, width / 2.0, height], [width / 2.0, 0.0, width, height]];
    let stacked = [[0.0, 0.0, width, height / 2.0], [0.0, height / 2.0, width, height]];
    let is_stacked = room_side(stacked[0], extent, border) > room_side(side_by_side[0], extent, border);
    let [right_area, printed_area] = if is_stacked { stacked } else { side_by_side };

    let right = Pane::new(canvas, palette, right_area, extent, border, &comparison.right_title());
    right.draw_floor(comparison.right.size);
    for room in comparison.right.size.points() {
        right.draw_room(room, comparison.right.rooms[comparison.right.size.index(room)], false);
    }
    let printed = Pane::new(canvas, palette, printed_area, extent, border, &comparison.printed_title());
    printed.draw_answer(comparison);

    let [pin, crossed, background] = [palette.hint, palette.fault, palette.paper].map(css);
    let colours = PinColours { pin: &pin, crossed: &crossed, background: &background };
    draw_pins(canvas, comparison.pins, &colours, false, |place| right.to_screen(place));
}

/// The side of a room, if `extent` and a `border` of rooms around it are to fill `area`.
fn room_side([left, top, right, bottom]: Area, extent: Size, border: f64) -> f64 {
    let across = (right - left - 2.0 * MARGIN) / (f64::from(extent.width) + 2.0 * border);
    let down = (bottom - top - TITLE_HEIGHT - 2.0 * MARGIN) / (f64::from(extent.height) + 2.0 * border);
    across.min(down).clamp(1.0, LARGEST_ROOM)
}

fn side_of([left, top, right, bottom]: Area, side: Direction) -> [[f64; 2]; 2] {
    match side {
        Direction::North => [[left, top], [right, top]],
        Direction::East => [[right, top], [right, bottom]],
        Direction::South => [[left, bottom], [right, bottom]],
        Direction::West => [[left, top], [left, bottom]],
    }
}

impl<'a> Pane<'a> {
    /// Lays a maze of `extent` out in the middle of `area`, and writes `title` above it.
    fn new(
        canvas: &'a Canvas,
        palette: &'a Palette,
        area: Area,
        extent: Size,
        border: f64,
        title: &str,
    ) -> Self {
        let room = room_side(area, extent, border);
        let middle_x = (area[0] + area[2]) / 2.0;
        let middle_y = (area[1] + TITLE_HEIGHT + area[3]) / 2.0;
        let origin = [
            middle_x - room * f64::from(extent.width) / 2.0,
            middle_y - room * f64::from(extent.height) / 2.0,
        ];
        let title_at = [middle_x, origin[1] - border * room - TITLE_HEIGHT * 0.75];
        let font_size = if area[2] - area[0] < 240.0 { 11 } else { 14 };
        canvas.font(font_size).colour(&css(palette.ink)).text(title, title_at);
        Self { canvas, palette, origin, room }
    }

    fn to_screen(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.origin[0] + x * self.room, self.origin[1] + y * self.room]
    }

    fn area_of(&self, room: Point) -> Area {
        let [left, top] = self.to_screen([room.x.into(), room.y.into()]);
        [left, top, left + self.room, top + self.room]
    }

    fn wall_width(&self) -> f64 {
        (self.room / 14.0).clamp(1.0, 5.0)
    }

    /// Backgrounds come first, so that no room covers its neighbour's wall.
    fn draw_answer(&self, comparison: &MazeComparison) {
        let right = comparison.right;
        let right_digit = |room| right.size.contains(room).then(|| right.rooms[right.size.index(room)]);
        for room in comparison.extent().points() {
            match (comparison.printed(room), right_digit(room)) {
                (None, None) => {}
                (None, Some(_)) if !comparison.is_complete => self.draw_awaited(room),
                (None, Some(_)) | (Some(_), None) => self.hatch(room),
                (Some(printed), Some(digit)) if printed != PrintedRoom::Digit(digit) => self.tint(room),
                (Some(_), Some(_)) => {}
            }
        }
        for room in comparison.extent().points() {
            match (comparison.printed(room), right_digit(room)) {
                (None, _) => {}
                (Some(PrintedRoom::Unreadable(letter)), _) => self.draw_letter(room, letter, true),
                (Some(PrintedRoom::Digit(printed)), None) => self.draw_room(room, printed, true),
                (Some(PrintedRoom::Digit(printed)), Some(digit)) => {
                    self.draw_walls(room, printed | digit);
                    self.draw_digit(room, printed, printed != digit);
                    self.draw_wrong_sides(room, printed, digit);
                }
            }
        }
    }

    /// Without a floor, a room that is open on two sides would look like a bent line.
    fn draw_floor(&self, size: Size) {
        let [left, top] = self.origin;
        let [right, bottom] = self.to_screen([size.width.into(), size.height.into()]);
        self.canvas.colour(&css(self.palette.pale(self.palette.path, 24))).block([left, top, right, bottom]);
    }

    fn draw_room(&self, room: Point, open_sides: u8, is_wrong: bool) {
        self.draw_walls(room, open_sides);
        self.draw_digit(room, open_sides, is_wrong);
    }

    fn draw_walls(&self, room: Point, open_sides: u8) {
        self.canvas.begin();
        for side in Direction::ALL.into_iter().filter(|side| open_sides & side.bit() == 0) {
            self.canvas.shape(&side_of(self.area_of(room), side));
        }
        self.canvas.stroke(&css(self.palette.ink), self.wall_width());
    }

    /// They lie just inside the room, since its neighbour may have the same wall right.
    fn draw_wrong_sides(&self, room: Point, printed: u8, right: u8) {
        let width = 1.3 * self.wall_width();
        let inside = grown(self.area_of(room), -1.2 * width);
        let red = css(self.palette.fault);
        for side in Direction::ALL.into_iter().filter(|side| (printed ^ right) & side.bit() != 0) {
            self.canvas.begin().shape(&side_of(inside, side));
            if printed & side.bit() == 0 {
                self.canvas.stroke(&red, width);
            } else {
                self.canvas.stroke_dashed(&red, width, 2.0 * width);
            }
        }
    }

    fn draw_digit(&self, room: Point, digit: u8, is_wrong: bool) {
        self.draw_letter(room, char::from_digit(digit.into(), 16).unwrap_or('?'), is_wrong);
    }

    fn draw_letter(&self, room: Point, letter: char, is_wrong: bool) {
        if self.room < SMALLEST_ROOM_WITH_DIGIT {
            return;
        }
        let colour = if is_wrong { self.palette.fault } else { self.palette.pale(self.palette.ink, 170) };
        let middle = self.to_screen([f64::from(room.x) + 0.5, f64::from(room.y) + 0.5]);
        let font_size = (self.room * 0.3).clamp(10.0, 44.0) as u32;
        self.canvas.font(font_size).colour(&css(colour)).text(&letter.to_string(), middle);
    }

    fn tint(&self, room: Point) {
        self.canvas.colour(&css(self.palette.pale(self.palette.fault, 28))).block(self.area_of(room));
    }

    /// A room that has not been printed yet.
    fn draw_awaited(&self, room: Point) {
        let area = grown(self.area_of(room), -self.wall_width());
        self.canvas.colour(&css(self.palette.pale(self.palette.ink, 16))).block(area);
    }

    /// A room too many, or a missing one.
    fn hatch(&self, room: Point) {
        let area @ [left, top, _, bottom] = self.area_of(room);
        self.canvas.context.save();
        self.canvas.begin().rect(area).context.clip();
        self.canvas.begin();
        for stripe in 0..(2.0 * self.room / HATCH_SPACING).ceil() as u32 {
            let x = left + f64::from(stripe) * HATCH_SPACING;
            self.canvas.shape(&[[x, top], [x - self.room, bottom]]);
        }
        self.canvas.stroke(&css(self.palette.pale(self.palette.fault, 110)), 1.0);
        self.canvas.context.restore();
    }
}
