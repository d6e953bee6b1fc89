//! The wasm module of the page's own thread.

#![no_main]

mod dialogue;

use dead_reckoning::web::{self, App, Effect, Event, Stage, View};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct WebApp {
    app: App,
    /// The view that JavaScript has.
    shown: Option<View>,
}

#[derive(Serialize, Tsify)]
pub struct Update {
    /// None if it has not changed.
    view: Option<View>,
    effects: Vec<Effect>,
}

#[wasm_bindgen]
impl WebApp {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self { app: App::new(seed), shown: None }
    }

    pub fn update(&mut self, event: &Ts<Event>, now: f64) -> Result<Ts<Update>, JsError> {
        let effects = self.app.update(event.to_rust()?, now);
        let view = Some(self.app.view()).filter(|view| Some(view) != self.shown.as_ref());
        if view.is_some() {
            self.shown.clone_from(&view);
        }
        Ok(Ts::from_rust(&Update { view, effects })?)
    }

    pub fn draw(&self, stage: &Ts<Stage>, canvas: &HtmlCanvasElement) -> Result<(), JsError> {
        web::draw(&self.app, stage.to_rust()?, canvas)
            .ok_or_else(|| JsError::new("This browser cannot draw on a canvas."))
    }
}
