//! The wasm module that runs the app's jobs in a worker.

#![no_main]

use dead_reckoning::Fault;
use dead_reckoning::web::{self, JobHost};
use js_sys::Date;
use wasm_bindgen::prelude::*;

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
        self.bytes(limit).map_err(|_| web::unreadable_file())
    }

    fn blob_text(&self) -> Result<String, Fault> {
        self.text().map_err(|_| web::unreadable_file())
    }
}

/// Returns the job's last report.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &[u8], host: &WorkerHost) -> Result<Vec<u8>, JsError> {
    Ok(web::run_job(job, host)?)
}
