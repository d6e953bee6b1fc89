// The workers that run the app's jobs. Each does one at a time, and is ended to cancel it.

import { startWorker } from "./wasm.js";

/** @import { Worker as WorkerName } from "./pkg/dead_reckoning.js" */

/** @type {Map<number, Blob>} What was opened or pasted, until the app releases it. */
const blobs = new Map();
let blobCount = 0;

/**
 * @param {Blob} blob
 * @returns {number} the number by which events and jobs name it
 */
export function keepBlob(blob) {
  blobs.set(blobCount, blob);
  return blobCount++;
}

export class Workers {
  /** @type {Map<WorkerName, ReturnType<typeof startWorker> & {isBusy?: boolean}>} */
  #running = new Map();
  #send;

  /** @type {import("./app.js").Effects} */
  effects = {
    startJob: ({ worker, job, blob }) => this.#start(worker, job, blob === undefined ? undefined : blobs.get(blob)),
    cancelJob: ({ worker }) => this.#cancel(worker),
    releaseBlob: ({ blob }) => blobs.delete(blob),
  };

  /** @param {import("./app.js").Send} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {WorkerName} name
   * @param {Uint8Array} job
   * @param {Blob | undefined} blob
   */
  async #start(name, job, blob) {
    this.#cancel(name);
    const entry = Object.assign(this.#running.get(name) ?? startWorker(), { isBusy: true });
    this.#running.set(name, entry);
    /** @param {{report?: Uint8Array, error?: string, isLast?: boolean}} message */
    const hear = ({ report, error = "", isLast }) => {
      if (this.#running.get(name) !== entry) return;
      // One that failed is not used again, since its wasm may have trapped.
      if (!report) this.#cancel(name);
      entry.isBusy = !isLast;
      this.#send(report ? { jobReported: { worker: name, report } } : { jobFailed: { worker: name, sentence: error } });
    };
    await entry.ready.catch((error) => hear({ error: error.message }));
    entry.worker.onmessage = ({ data }) => hear(data);
    entry.worker.postMessage({ job, blob }, [job.buffer]);
  }

  /** @param {WorkerName} name */
  #cancel(name) {
    const entry = this.#running.get(name);
    if (!entry?.isBusy) return;
    entry.worker.terminate();
    this.#running.delete(name);
  }
}
