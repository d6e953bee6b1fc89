//! Draws the maze tab: wall by wall where the rooms are large enough, and else from a mipmap.

mod markers;
mod overview;
pub mod palette;
mod room_raster;
mod walls;

use self::palette::Palette;
use self::walls::WallRenderer;
use super::Painter;
use crate::app::colour::css;
use crate::app::maze::{MazeOption, MazeTab};

pub fn draw(painter: &Painter, tab: &MazeTab) {
    let (canvas, model, palette) = (&painter.canvas, tab.drawn(), &Palette::of(&painter.canvas));
    canvas.colour(&css(palette.paper)).block([0.0, 0.0, canvas.width, canvas.height]);
    let renderer = WallRenderer::new(painter, palette);

    if let Some(trace) = tab.generator.as_ref().filter(|_| !tab.playback.is_at_end()) {
        match renderer {
            Some(renderer) => renderer.draw_generator(trace, canvas),
            None => overview::draw(painter, model, 0, palette),
        }
        trace.focus.into_iter().for_each(|rooms| markers::draw_outline(painter, rooms, palette));
        return;
    }

    let trails = model.trails();
    let (cursor, shows_walks) = match tab.generator {
        Some(_) => (trails.length() as f64, false),
        None => (tab.drawn_cursor(), tab.is_on(MazeOption::Walks)),
    };
    match renderer {
        Some(renderer) => renderer.draw_model(model, cursor as usize, shows_walks, tab.pointed, canvas),
        None => overview::draw(painter, model, if shows_walks { cursor as usize } else { 0 }, palette),
    }
    if tab.is_on(MazeOption::Digits) {
        markers::draw_digits(painter, model, tab.pointed, palette);
    }
    if let Some((room, side)) = tab.hovered_wall() {
        markers::draw_hovered_wall(painter, room, side, palette);
    }
    if let Some(room) = tab.outlined_room() {
        markers::draw_outline(painter, crate::grid::Rect::at(room), palette);
    }
    markers::draw_ends(painter, &model.maze, palette);
    let is_at_end = cursor as usize >= trails.length();
    match model.fault_room().filter(|_| is_at_end) {
        Some(room) => markers::draw_fault(painter, room, palette),
        None if !is_at_end || !model.is_whole() => markers::draw_walker(painter, trails, cursor, palette),
        None => {}
    }
}
