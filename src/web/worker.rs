//! The app's jobs, for a worker.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use crate::app::{self, JobHost};
use crate::{Fault, FaultKind};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{send(report: Uint8Array): void, bytes(limit: number): Uint8Array, text(): string}"
    )]
    pub type WorkerHost;

    #[wasm_bindgen(method, js_name = send)]
    fn send_report(this: &WorkerHost, report: Vec<u8>);
    #[wasm_bindgen(method, catch)]
    fn bytes(this: &WorkerHost, limit: u32) -> Result<Vec<u8>, JsValue>;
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

    fn blob_bytes(&self, limit: u32) -> Result<Vec<u8>, Fault> {
        self.bytes(limit).map_err(unreadable)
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
