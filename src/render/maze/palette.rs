//! The maze's colours. Their home is the style sheet, since the panel uses them too.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::app::colour::{Colour, mix, rgb};
use crate::render::canvas::Canvas;

#[wasm_bindgen]
extern "C" {
    type ComputedStyle;

    #[wasm_bindgen(js_name = getComputedStyle)]
    fn computed_style(element: Option<HtmlCanvasElement>) -> ComputedStyle;
    #[wasm_bindgen(method, js_name = getPropertyValue)]
    fn property(this: &ComputedStyle, name: &str) -> String;
}

pub struct Palette {
    pub paper: Colour,
    pub ink: Colour,
    pub walks: [Colour; 2],
    /// For the rooms of each walk, where they are too small for a line.
    pub tints: [Colour; 2],
    pub path: Colour,
    pub hint: Colour,
    pub fault: Colour,
    /// For the room that is pointed at.
    pub highlight: Colour,
}

impl Palette {
    /// Each variable is written as `#rrggbb`.
    pub fn of(canvas: &Canvas) -> Self {
        let style = computed_style(canvas.context.canvas());
        let [paper, ink, first, second, path, hint, fault, highlight] =
            ["--paper", "--ink", "--first", "--second", "--path", "--hint", "--bad", "--highlight"].map(
                |name| {
                    rgb(u32::from_str_radix(style.property(name).trim_matches([' ', '#']), 16).unwrap_or(0))
                },
            );
        let walks = [first, second];
        Self {
            paper,
            ink,
            walks,
            tints: walks.map(|walk| mix(paper, walk, 72)),
            path,
            hint,
            fault,
            highlight,
        }
    }

    /// `share` is out of 256.
    pub fn pale(&self, colour: Colour, share: u32) -> Colour {
        mix(self.paper, colour, share)
    }
}
