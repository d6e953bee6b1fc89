//! What the tab's menus offer.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Size;
use crate::link::MazeLink;
use crate::maze::formats::Form;
use crate::maze::{Algorithm, MAX_EDITED_ROOMS, MAX_PAGE_ROOMS, Maze, Wall, check_size};
use crate::web::{Js, count, send_all};

#[derive(Serialize, Tsify)]
pub struct Choice {
    name: &'static str,
    summary: &'static str,
    extension: &'static str,
}

#[wasm_bindgen]
pub fn algorithms() -> Js<Vec<Ts<Choice>>> {
    send_all(Algorithm::ALL.map(|it| Choice { name: it.name(), summary: it.summary(), extension: "" }))
}

#[wasm_bindgen]
pub fn forms() -> Js<Vec<Ts<Choice>>> {
    send_all(Form::ALL.map(|it| Choice { name: it.name(), summary: it.summary(), extension: it.extension() }))
}

/// The link to a new maze. With no algorithm, it is an open hall to draw in.
#[wasm_bindgen(js_name = newMazeLink)]
pub fn new_maze_link(width: f64, height: f64, algorithm: &str, seed: &str) -> Js<String> {
    let size = Size::new(count(width, "width")?, count(height, "height")?);
    if algorithm.is_empty() {
        check_size(size, MAX_EDITED_ROOMS)?;
        let mut maze = Maze::closed(size);
        Wall::all(size).for_each(|wall| maze.set_open(wall.room, wall.side, true));
        maze.fix_openings();
        return Ok(MazeLink::Grid { maze, answer: None }.write());
    }
    check_size(size, MAX_PAGE_ROOMS)?;
    let seed = seed
        .trim()
        .parse()
        .map_err(|_| JsError::new("The seed must be a whole number, of up to 19 digits."))?;
    Ok(MazeLink::Generated { size, algorithm: algorithm.parse()?, seed }.write())
}

/// The two boxes as they were typed, if that is what `link` holds.
#[wasm_bindgen(js_name = typedWalks)]
pub fn typed_walks(link: &str) -> Option<Vec<String>> {
    match link.contains("first=").then(|| MazeLink::read(link))? {
        Ok(MazeLink::Walks(walks)) => Some(walks.into()),
        _ => None,
    }
}
