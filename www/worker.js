// Runs the app's jobs, off the page's thread.

import { initSync, runJob } from "./pkg/worker.js";

/** @param {Uint8Array} report */
function send(report, isLast = false) {
  postMessage({ report, isLast }, { transfer: [report.buffer] });
}

/** @param {MessageEvent<{job: Uint8Array, blob?: Blob}>} message */
function work({ data: { job, blob } }) {
  // The types of the DOM lack what only a worker has.
  const reader = new /** @type {any} */ (self).FileReaderSync();
  const host = {
    send,
    bytes: (/** @type {number} */ limit) => new Uint8Array(reader.readAsArrayBuffer(blob?.slice(0, limit))),
    text: () => reader.readAsText(blob),
  };
  try {
    send(runJob(job, host), true);
  } catch (error) {
    const hasTrapped = error instanceof WebAssembly.RuntimeError;
    const { message } = /** @type {Error} */ (error);
    postMessage({ error: hasTrapped ? "The browser could not finish this; it may be out of memory." : message });
  }
}

self.onmessage = ({ data: module }) => {
  initSync({ module });
  self.onmessage = work;
};
postMessage("loaded");
