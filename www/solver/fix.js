// The search for a fix: its jobs, which share the runner with the user's own, and its box under the verdict.

import { byId, make, set, showActions, whenChanged } from "../dom.js";

/** @import { DiffLine, FixView, JobNews, SolverJob } from "../pkg/dead_reckoning.js" */
/** @import { Runner } from "./runner.js" */

/** To stop a job ends its worker, which takes seconds to start again. So a job gets this long to end by itself. */
const GRACE_MS = 1000;
/** The search waits this long after the user's own job, since the next one often follows at once. */
const START_DELAY_MS = 700;
/** @type {Record<DiffLine["kind"], {tag: "span" | "del" | "ins", sign: string}>} */
const DIFF_STYLES = {
  kept: { tag: "span", sign: " " },
  removed: { tag: "del", sign: "−" },
  added: { tag: "ins", sign: "+" },
};

/** @param {number} milliseconds */
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class FixJobs {
  #runner;
  #currentBatch = new AbortController();
  /** @type {Promise<unknown>} Settles when the runner can be given another job. */
  #turn = Promise.resolve();
  #followsUsersJob = true;

  /** @param {Runner} runner */
  constructor(runner) {
    this.#runner = runner;
  }

  /**
   * Runs the jobs in turn, and tells how each ended. Nothing is told of a batch that is stopped.
   * @param {SolverJob[]} jobs
   * @param {(results: JobNews[]) => void} onResults
   */
  async run(jobs, onResults) {
    const freed = this.#endBatch();
    const { signal } = this.#currentBatch;
    if (this.#followsUsersJob) await wait(START_DELAY_MS);
    await freed;
    if (!signal.aborted) this.#followsUsersJob = false;
    /** @type {JobNews[]} */
    const results = [];
    for (const job of jobs) {
      if (signal.aborted) return;
      const result = this.#runOne(job);
      this.#turn = result;
      results.push(await result);
    }
    if (!signal.aborted) onResults(results);
  }

  /** Starts no more jobs. Settles once the last one has ended, or has had its grace. */
  stop() {
    this.#followsUsersJob = true;
    return this.#endBatch();
  }

  #endBatch() {
    this.#currentBatch.abort();
    this.#currentBatch = new AbortController();
    this.#turn = Promise.race([this.#turn, wait(GRACE_MS)]);
    return this.#turn;
  }

  /**
   * @param {SolverJob} job
   * @returns {Promise<JobNews>}
   */
  #runOne(job) {
    return new Promise((resolve) => {
      this.#runner.run(job, (news) => {
        const isProgress = typeof news === "string" || "downloading" in news;
        if (!isProgress) resolve(news);
      });
    });
  }
}

/**
 * @param {FixView | undefined} view
 * @param {import("../app.js").Send} send
 */
export function showFix(view, send) {
  set(byId("solver-fix"), { hidden: !view });
  set(byId("solver-fix").dataset, { stage: view?.stage ?? "" });
  set(byId("solver-fix-sentence"), { textContent: view?.sentence ?? "" });
  set(byId("solver-fix-diff"), { hidden: !view?.diff.length });
  whenChanged(byId("solver-fix-diff"), view?.diff ?? [], (lines) => lines.map(diffLine));
  showActions(byId("solver-fix-actions"), view?.actions ?? [], send);
}

/** @param {DiffLine} line */
function diffLine({ kind, number, text }) {
  const { tag, sign } = DIFF_STYLES[kind];
  return make(tag, {}, make("small", {}, `${number ?? ""} ${sign}`), make("code", {}, text));
}
