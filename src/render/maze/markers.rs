//! What is drawn over the walls: digits, the two ends, the walker, the fault and the user's pointer.

use std::f64::consts::FRAC_PI_2;

use super::palette::Palette;
use crate::app::colour::css;
use crate::app::maze::event::Walk;
use crate::app::maze::geometry::{SMALLEST_ROOM_WITH_DIGIT, beyond, mark_radius, tag_place};
use crate::app::maze::model::MazeModel;
use crate::app::maze::trails::Trails;
use crate::app::viewport::{area_of, between};
use crate::grid::Rect;
use crate::maze::{Hand, Maze, Pose};
use crate::render::Painter;
use crate::render::canvas::grown;
use crate::{Direction, Point};

/// The hex digit of each room whose sides are all known.
pub fn draw_digits(painter: &Painter, model: &MazeModel, pointed: Option<Point>, palette: &Palette) {
    if painter.cell() < SMALLEST_ROOM_WITH_DIGIT {
        return;
    }
    let (canvas, maze) = (&painter.canvas, &model.maze);
    let size = (painter.cell() * 0.42).clamp(10.0, 22.0);
    let rooms =
        || painter.visible().points().filter(|&room| model.unknown_sides(room) == 0 && !maze.is_solid(room));
    // A patch of the floor keeps the trails from crossing the digit.
    for room in rooms() {
        let [x, y] = painter.middle(room);
        let floor = if Some(room) == pointed { palette.highlight } else { palette.paper };
        canvas.colour(&css(floor)).block([x - 0.38 * size, y - 0.5 * size, x + 0.38 * size, y + 0.5 * size]);
    }
    canvas.font(size as u32).colour(&css(palette.ink));
    for room in rooms() {
        canvas.text(&format!("{:x}", maze.rooms[maze.size.index(room)]), painter.middle(room));
    }
}

/// The tags of the entrance and the exit, and the start and the goals where those are rooms.
pub fn draw_ends(painter: &Painter, maze: &Maze, palette: &Palette) {
    let (canvas, paper) = (&painter.canvas, css(palette.paper));
    let radius = mark_radius(painter);
    let ends =
        [(maze.entrance, "in", maze.marks.start.as_slice(), "S"), (maze.exit, "out", &maze.marks.goals, "G")];
    for ((opening, name, rooms, initial), colour) in ends.into_iter().zip(palette.walks.map(css)) {
        if let Some(at) =
            opening.map(|opening| tag_place(painter, opening)).filter(|&at| canvas.is_near(at, 0.0))
        {
            canvas.tag(name, at, &colour, &paper);
        }
        for at in rooms.iter().map(|&room| painter.middle(room)).filter(|&at| canvas.is_near(at, radius)) {
            canvas.begin().circle(at, radius).fill(&colour);
            canvas.font((radius * 1.35) as u32).colour(&paper).text(initial, at);
        }
    }
}

/// `cursor` counts letters, and its fraction is a letter under way.
pub fn draw_walker(painter: &Painter, trails: &Trails, cursor: f64, palette: &Palette) {
    let done = cursor as usize;
    let Some((pose, next)) = trails.walker(done).zip(trails.walker(done + 1)) else { return };
    let world = painter.world;
    // A walker who is outside stands in the opening.
    let place = |Pose { at, .. }| match Direction::ALL.into_iter().find(|&side| world.contains(at.step(side)))
    {
        Some(inward) if !world.contains(at) => beyond(painter, at.step(inward), inward.opposite(), 0.0),
        _ => painter.middle(at),
    };
    // The turn that is under way: -1 to the left, 0 for none, 1 to the right.
    let quarters = f64::from((next.facing as i32 - pose.facing as i32 + 5) % 4 - 1);
    let angle = (f64::from(pose.facing as u8) + quarters * cursor.fract()) * FRAC_PI_2;
    let canvas = &painter.canvas;
    let walk = trails.letter_before(done).map_or(Walk::First, |letter| letter.walk);
    let hand = [if trails.hand == Hand::Left { -1.05 } else { 1.05 }, -0.1];
    canvas.locally(
        between(place(pose), place(next), cursor.fract()),
        (painter.cell() * 0.3).clamp(8.0, 16.0),
        || {
            let _ = canvas.context.rotate(angle);
            canvas.begin().shape(&[[0.0, -1.1], [0.85, 0.9], [0.0, 0.45], [-0.85, 0.9], [0.0, -1.1]]);
            canvas.stroke(&css(palette.paper), 0.5).fill(&css(palette.walks[walk]));
            canvas.begin().circle(hand, 0.24).stroke(&css(palette.paper), 0.2).fill(&css(palette.ink));
        },
    );
}

pub fn draw_fault(painter: &Painter, room: Point, palette: &Palette) {
    let (canvas, paper) = (&painter.canvas, css(palette.paper));
    canvas.locally(painter.middle(room), (painter.cell() * 0.26).clamp(9.0, 18.0), || {
        canvas.begin().circle([0.0, 0.0], 1.0).stroke(&paper, 0.4).fill(&css(palette.fault));
        canvas
            .begin()
            .shape(&[[0.0, -0.5], [0.0, 0.1]])
            .shape(&[[0.0, 0.5], [0.0, 0.51]])
            .stroke(&paper, 0.26);
    });
}

/// The wall that a click would change.
pub fn draw_hovered_wall(painter: &Painter, room: Point, side: Direction, palette: &Palette) {
    let middle = beyond(painter, room, side, 0.0);
    let along = side.right().offset();
    let cell = painter.cell();
    let end =
        |sign: f64| [0, 1].map(|axis| middle[axis] + sign * f64::from([along.x, along.y][axis]) * cell * 0.4);
    painter
        .canvas
        .begin()
        .line(end(-1.0), end(1.0))
        .stroke(&(css(palette.walks[0]) + "80"), (cell * 0.24).min(14.0));
}

/// The room that the keys act on, or those that a generator is at.
pub fn draw_outline(painter: &Painter, rooms: Rect, palette: &Palette) {
    let outline = grown(painter.outline(area_of(rooms), 12.0), -painter.cell() * 0.14);
    painter.canvas.begin().rect(outline).stroke(&css(palette.paper), 5.0).stroke(&css(palette.hint), 2.5);
}
