// A worker in a sandboxed frame.
//
// The frame is bound by the page's Content-Security-Policy, and has no origin, so a solver reaches no storage. Chromium
// also gives it a process of its own: a worker that runs out of memory takes its process with it.

import { make } from "../dom.js";

/** @import { JobNews } from "../pkg/dead_reckoning.js" */
/** @import { Bundle } from "./downloads.js" */
/** @import { Note } from "./streams.js" */

/** The policy in index.html allows this by its hash. */
const LAUNCHER = "onmessage=({data,ports})=>new Worker(URL.createObjectURL(data)).postMessage(0,ports)";
const START_MS = 30_000;
const PING_MS = 3000;

/** A call that failed, with what the app is to be told. */
export class JobFailure extends Error {
  /** @param {JobNews} news */
  constructor(news) {
    super("The job failed.");
    this.news = news;
  }
}

export class Sandbox {
  isBusy = false;
  isEnded = false;
  /** @type {unknown} The executable that the worker would run. */
  loaded;
  #frame = make("iframe", { hidden: true, srcdoc: `<script>${LAUNCHER}</script>` });
  #port;

  /**
   * @param {Bundle} bundle
   * @param {BufferSource} wasm
   */
  constructor({ script, files }, wasm) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#frame.setAttribute("sandbox", "allow-scripts");
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(script, "*", [port2]);
    document.body.append(this.#frame);
    this.started = this.#callOrEnd("start", { wasm, files }, START_MS).then((hasAnswered) => {
      if (!hasAnswered) throw new Error("its worker did not start");
    });
  }

  /**
   * Rejects with a `JobFailure`. Never settles if the worker is ended first.
   * @param {string} job
   * @param {unknown} request
   * @param {(note: Note) => void} [onNote]
   * @returns {Promise<any>}
   */
  call(job, request, onNote) {
    this.isBusy = true;
    return new Promise((resolve, reject) => {
      this.#port.onmessage = ({ data }) => {
        if (data.notes) {
          for (const note of data.notes) onNote?.(note);
          return;
        }
        this.isBusy = false;
        if (!data.failure) return resolve(data.result);
        if ("runtimeFailed" in data.failure) this.end();
        reject(new JobFailure(data.failure));
      };
      this.#port.postMessage({ job, request });
    });
  }

  /** An idle worker is lost with no word when another crashes the process that they share. Only silence shows that. */
  async endIfSilent() {
    await this.#callOrEnd("ping", {}, PING_MS);
  }

  /**
   * Says whether the worker answered within `ms`, and ends it if it did not.
   * @param {string} job
   * @param {unknown} request
   * @param {number} ms
   * @returns {Promise<boolean>}
   */
  #callOrEnd(job, request, ms) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.end();
        resolve(false);
      }, ms);
      this.call(job, request)
        .then(() => resolve(true), reject)
        .finally(() => clearTimeout(timer));
    });
  }

  end() {
    this.isEnded = true;
    this.#port.onmessage = null;
    this.#port.close();
    this.#frame.remove();
  }
}
