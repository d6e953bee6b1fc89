//! What JavaScript calls: the app on the page, and a job in a worker.

mod dialogue;

use js_sys::Date;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::app::{self, App, Effect, Event, JobHost, Stage, View};
use crate::{Fault, FaultKind, render};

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
        render::draw(&self.app, stage.to_rust()?, canvas)
            .ok_or_else(|| JsError::new("This browser cannot draw on a canvas."))
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{send(report: Uint8Array): void, bytes(): Uint8Array, text(): string}")]
    pub type WorkerHost;

    #[wasm_bindgen(method, js_name = send)]
    fn send_report(this: &WorkerHost, report: Vec<u8>);
    #[wasm_bindgen(method, catch)]
    fn bytes(this: &WorkerHost) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn text(this: &WorkerHost) -> Result<String, JsValue>;
}

impl JobHost for WorkerHost {
    fn now(&self) -> f64 {
        Date::now()
    }

    fn send(&self, report: Vec<u8>) {
        self.send_report(report);
    }

    fn blob_bytes(&self) -> Result<Vec<u8>, Fault> {
        self.bytes().map_err(unreadable)
    }

    fn blob_text(&self) -> Result<String, Fault> {
        self.text().map_err(unreadable)
    }
}

fn unreadable(_: JsValue) -> Fault {
    Fault::new(
        FaultKind::Unreadable,
        "The browser could not read the file. It may have changed: open it again.",
    )
}

/// Returns the job's last report.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &[u8], host: &WorkerHost) -> Result<Vec<u8>, JsError> {
    Ok(app::run_job(job, host)?)
}
