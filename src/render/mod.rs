//! Draws the page's state on a canvas. Nothing here changes that state.

mod bomb;
mod canvas;
mod maze;
mod raster;
mod solver;

use std::ops::Deref;

use web_sys::HtmlCanvasElement;

use self::canvas::Canvas;
use crate::app::viewport::Viewport;
use crate::app::{App, Stage};

/// A canvas, and the part of a grid that it shows.
pub struct Painter<'a> {
    canvas: Canvas,
    viewport: &'a Viewport,
}

impl Deref for Painter<'_> {
    type Target = Viewport;

    fn deref(&self) -> &Viewport {
        self.viewport
    }
}

/// None if the browser cannot draw on a canvas.
pub fn draw(app: &App, stage: Stage, element: &HtmlCanvasElement) -> Option<()> {
    let painter =
        |viewport| Some(Painter { canvas: Canvas::new(element, viewport, app.context.is_dark)?, viewport });
    match stage {
        Stage::Bomb | Stage::Versus => {
            let painter = painter(&app.bomb.board(stage).viewport)?;
            bomb::draw(&painter, &app.bomb, stage);
            solver::draw_pins_on_building(&painter, app.solver.pins_on_building());
        }
        Stage::Maze => {
            let painter = painter(&app.maze.viewport)?;
            match app.solver.maze_comparison(app.screen()) {
                Some(comparison) => solver::draw_comparison(&painter.canvas, &comparison),
                None => maze::draw(&painter, &app.maze),
            }
        }
    }
    Some(())
}
