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
use crate::app::maze::MazeTab;
use crate::app::maze::scene::Scene;
use crate::grid::Rect;

pub fn draw(painter: &Painter, tab: &MazeTab) {
    let scene = tab.scene();
    let canvas = &painter.canvas;
    let palette = Palette::of(canvas);
    canvas.colour(&css(palette.paper)).block([0.0, 0.0, canvas.width, canvas.height]);

    match (WallRenderer::new(painter, &palette), scene.generator) {
        (Some(renderer), Some(generator)) => renderer.draw_generator(generator, canvas),
        (Some(renderer), None) => renderer.draw_scene(&scene, canvas),
        (None, _) => {
            let letters = if scene.shows_walks { scene.cursor as usize } else { 0 };
            overview::draw(painter, scene.model, letters, &palette);
        }
    }
    match scene.generator {
        Some(generator) => {
            if let Some(rooms) = generator.focus {
                markers::draw_outline(painter, rooms, &palette);
            }
        }
        None => draw_markers(painter, &scene, &palette),
    }
}

fn draw_markers(painter: &Painter, scene: &Scene, palette: &Palette) {
    let model = scene.model;
    if scene.shows_digits {
        markers::draw_digits(painter, model, scene.pointed, palette);
    }
    if let Some((room, side)) = scene.hovered_wall {
        markers::draw_hovered_wall(painter, room, side, palette);
    }
    if let Some(room) = scene.outlined_room {
        markers::draw_outline(painter, Rect::at(room), palette);
    }
    markers::draw_ends(painter, &model.maze, palette);
    match model.fault_room() {
        Some(room) if scene.is_at_end() => markers::draw_fault(painter, room, palette),
        _ if !scene.is_at_end() || !model.is_whole() => {
            markers::draw_walker(painter, model.trails(), scene.cursor, palette);
        }
        _ => {}
    }
}
