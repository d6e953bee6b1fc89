//! A picture in black on white that scales to any page.

use std::fmt::Write;

use super::figure::{Figure, PAPER, SOLUTION};
use crate::maze::formats::INK;
use crate::maze::formats::START_COLOUR;
use crate::{Point, Size};

/// XML readers limit the length of an attribute.
const STROKES_PER_PATH: usize = 10_000;

pub fn draw(figure: &Figure) -> String {
    let Size { width, height } = figure.page();
    let rooms = Size::new(figure.size.width / 2, figure.size.height / 2);
    let (margin, scale) = (figure.margin, (1000 / width.max(height)).clamp(2, 16));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"-{margin} -{margin} {width} {height}\" role=\"img\">\n\
         <title>A maze of {rooms} rooms{}</title>\n\
         <rect x=\"-{margin}\" y=\"-{margin}\" width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
        width * scale,
        height * scale,
        if figure.path.is_empty() { "" } else { ", with its solution" },
        colour(PAPER),
    );

    if !figure.path.is_empty() {
        let style = "stroke-width=\".5\" stroke-linecap=\"round\" stroke-linejoin=\"round\"";
        let mut group = StrokeGroup::begin(&mut svg, SOLUTION, style);
        figure.path.windows(2).for_each(|step| group.stroke(step[0], step[1]));
        group.end();
    }
    let mut group = StrokeGroup::begin(&mut svg, INK, "stroke-width=\".25\" stroke-linecap=\"square\"");
    figure.walls(&mut |from, to| group.stroke(from, to));
    group.end();

    let solid: Vec<Point> = figure.solid_rooms().collect();
    for rooms in solid.chunks(STROKES_PER_PATH) {
        let squares: String =
            rooms.iter().map(|room| format!("M{} {}h2v2h-2z", room.x - 1, room.y - 1)).collect();
        let _ = writeln!(svg, "<path d=\"{squares}\" fill=\"{}\"/>", colour(INK));
    }
    for (Point { x, y }, fill) in figure.marks() {
        let (radius, title) = if fill == START_COLOUR { (".5", "Start") } else { ("0", "Goal") };
        let _ = writeln!(
            svg,
            "<rect x=\"{}.5\" y=\"{}.5\" width=\"1\" height=\"1\" rx=\"{radius}\" fill=\"{}\"><title>{title}</title></rect>",
            x - 1,
            y - 1,
            colour(fill),
        );
    }

    // A triangle that points north, about its centre, which is one arrow's length outside the gap.
    for (gap, side, pointing, fill) in figure.arrows() {
        let (length, away) = (figure.arrow, side.offset());
        let (x, y) = (gap.x + length * away.x, gap.y + length * away.y);
        let _ = writeln!(
            svg,
            "<path d=\"M0-.5l.6 1h-1.2z\" fill=\"{}\" transform=\"translate({x} {y}) rotate({}) scale({length})\"><title>{}</title></path>",
            colour(fill),
            90 * pointing as u32,
            if pointing == side { "Exit" } else { "Entrance" },
        );
    }
    svg + "</svg>\n"
}

fn colour([red, green, blue]: [u8; 3]) -> String {
    format!("#{:06x}", u32::from_be_bytes([0, red, green, blue]))
}

/// Draws level and upright strokes, each measured from the end of the last.
struct StrokeGroup<'a> {
    svg: &'a mut String,
    at: Point,
    strokes: usize,
}

impl<'a> StrokeGroup<'a> {
    fn begin(svg: &'a mut String, ink: [u8; 3], style: &str) -> Self {
        let _ = write!(svg, "<g fill=\"none\" stroke=\"{}\" {style}>\n<path d=\"", colour(ink));
        Self { svg, at: Point::default(), strokes: 0 }
    }

    fn stroke(&mut self, from: Point, to: Point) {
        let (jump, length) = (from - self.at, to - from);
        if self.strokes.is_multiple_of(STROKES_PER_PATH) {
            let next_path = if self.strokes > 0 { "\"/>\n<path d=\"" } else { "" };
            let _ = write!(self.svg, "{next_path}M{} {}", from.x, from.y);
        } else if from != self.at {
            let _ = write!(self.svg, "m{} {}", jump.x, jump.y);
        }
        let _ =
            if length.y == 0 { write!(self.svg, "h{}", length.x) } else { write!(self.svg, "v{}", length.y) };
        (self.at, self.strokes) = (to, self.strokes + 1);
    }

    fn end(self) {
        self.svg.push_str("\"/>\n</g>\n");
    }
}
