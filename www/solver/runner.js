// Carries out a job for the app: downloads a runtime, builds the code, runs it, and ends a worker that hangs.

import { download, isPageOutdated } from "./downloads.js";
import { JobFailure, Sandbox } from "./sandbox.js";

/** @import { Gap, JobNews, RunNote, SolverJob } from "../pkg/dead_reckoning.js" */
/** @import { Bundle } from "./downloads.js" */
/** @import { Note } from "./streams.js" */
/** @typedef {(news: JobNews) => void} Tell */

const PROGRESS_EVERY_MS = 100;
const WATCHDOG_EVERY_MS = 100;
/** In any language, code that looks at its command line has one of these words. */
const ARGUMENT_WORDS = /arg[vc]|argparse/;

export class Runner {
  #wasm;
  /** @type {Map<string, Bundle>} By language. */
  #bundles = new Map();
  /** @type {Map<string, Sandbox>} A builder and a player for each language that has been run. */
  #workers = new Map();
  /** @type {{key: string, executable: unknown} | undefined} */
  #lastBuild;
  #currentJob = new AbortController();

  /** @param {BufferSource} wasm the page's own */
  constructor(wasm) {
    this.#wasm = wasm;
  }

  /**
   * Stops the previous job, of which nothing more is told.
   * @param {SolverJob} job
   * @param {Tell} onNews
   */
  async run(job, onNews) {
    this.stop();
    const { signal } = this.#currentJob;
    /** @type {Tell} */
    const tell = (news) => {
      if (!signal.aborted) onNews(news);
    };
    try {
      await this.#download(job.language, signal, tell);
    } catch (/** @type {any} */ error) {
      return tell({ downloadFailed: { cause: error.message } });
    }
    try {
      const player = await this.#prepare(job, signal, tell);
      tell(newsOfRun(await play(player, job, signal)));
    } catch (/** @type {any} */ error) {
      tell(newsOfFailure(error));
    }
  }

  stop() {
    this.#currentJob.abort();
    this.#currentJob = new AbortController();
    for (const worker of this.#workers.values()) {
      if (worker.isBusy) worker.end();
    }
  }

  /**
   * @param {string} language
   * @param {AbortSignal} signal
   * @param {Tell} tell
   */
  async #download(language, signal, tell) {
    if (this.#bundles.has(language)) return;
    let toldAt = Number.NEGATIVE_INFINITY;
    const bundle = await download(language, signal, (done, total) => {
      if (performance.now() - toldAt < PROGRESS_EVERY_MS && done < total) return;
      toldAt = performance.now();
      tell({ downloading: { done, total } });
    });
    this.#bundles.set(language, bundle);
  }

  /**
   * Gives a worker that has the job's code loaded.
   * @param {SolverJob} job
   * @param {AbortSignal} signal
   * @param {Tell} tell
   */
  async #prepare({ language, code, maxSteps, isDraft }, signal, tell) {
    const options = { records: Boolean(maxSteps), isDraft };
    const key = JSON.stringify([language, options, code]);
    if (this.#lastBuild?.key !== key) {
      tell("building");
      const builder = await this.#worker(language, "builder", signal);
      this.#lastBuild = { key, executable: await builder.call("build", { code, options }) };
    }
    const { executable } = this.#lastBuild;
    const player = await this.#worker(language, "player", signal);
    if (player.loaded !== executable) {
      player.loaded = undefined;
      await player.call("load", { executable, readsArguments: ARGUMENT_WORDS.test(code) });
      player.loaded = executable;
    }
    tell("running");
    return player;
  }

  /**
   * @param {string} language
   * @param {"builder" | "player"} role
   * @param {AbortSignal} signal
   */
  async #worker(language, role, signal) {
    signal.throwIfAborted();
    const name = `${language} ${role}`;
    let worker = this.#workers.get(name);
    if (worker && !worker.isEnded) {
      await worker.endIfSilent();
      signal.throwIfAborted();
    }
    if (!worker || worker.isEnded) {
      worker = new Sandbox(/** @type {Bundle} */ (this.#bundles.get(language)), this.#wasm);
      this.#workers.set(name, worker);
    }
    await worker.started;
    signal.throwIfAborted();
    return worker;
  }
}

/**
 * @param {Sandbox} player
 * @param {SolverJob} job
 * @param {AbortSignal} signal
 * @returns {Promise<{notes: Note[], hasHung: boolean}>}
 */
function play(player, { tasks, inspects, maxSteps, isLive, patienceMs }, signal) {
  /** @type {Note[]} */
  const notes = [];
  let progressAt = performance.now();
  /** @param {Note} note */
  const hear = (note) => {
    notes.push(note);
    if (note === "done" || "turn" in note) progressAt = performance.now();
  };
  return new Promise((resolve, reject) => {
    const watchdog = setInterval(() => {
      if (performance.now() - progressAt < patienceMs) return;
      clearInterval(watchdog);
      player.end();
      resolve({ notes, hasHung: true });
    }, WATCHDOG_EVERY_MS);
    signal.onabort = () => clearInterval(watchdog);
    player
      .call("run", { tasks, options: { inspects, maxSteps }, isLive }, hear)
      .then((isSpent) => {
        if (isSpent) player.end();
        resolve({ notes, hasHung: false });
      }, reject)
      .finally(() => clearInterval(watchdog));
  });
}

/**
 * @param {{notes: Note[], hasHung: boolean}} run
 * @returns {JobNews}
 */
function newsOfRun({ notes, hasHung }) {
  for (const note of notes) {
    if (note !== "done" && "gap" in note) return { cannotRun: { gap: /** @type {Gap} */ (note.gap) } };
  }
  return { ran: { notes: /** @type {RunNote[]} */ (notes), hasHung } };
}

/**
 * @param {Error} error
 * @returns {JobNews}
 */
function newsOfFailure(error) {
  const news = error instanceof JobFailure ? error.news : { runtimeFailed: { cause: error.message } };
  // A runtime of a later release may not fit this page's own module.
  if (typeof news === "object" && "runtimeFailed" in news && isPageOutdated()) {
    return { runtimeFailed: { cause: "the site has been updated, so this page must be reloaded" } };
  }
  return news;
}
