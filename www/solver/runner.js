// Carries out a job for the app: downloads a runtime, builds the code, runs it, and ends a worker that hangs.

import { download } from "./downloads.js";
import { JobFailure, Sandbox } from "./sandbox.js";

/** @import { Gap, JobNews, RunNote, SolverJob } from "../pkg/dead_reckoning.js" */
/** @import { Note } from "./streams.js" */

const PROGRESS_EVERY_MS = 100;

export class Runner {
  #wasm;
  /** @type {Map<string, Awaited<ReturnType<typeof download>>>} */
  #bundles = new Map();
  /** @type {Map<string, Sandbox>} A builder and a player for each language that has been run. */
  #workers = new Map();
  /** @type {{key: string, executable: unknown, lines: Map<string, number | undefined>} | undefined} */
  #built;
  #current = new AbortController();

  /** @param {BufferSource} wasm the page's own */
  constructor(wasm) {
    this.#wasm = wasm;
  }

  /**
   * Stops the job before it.
   * @param {SolverJob} job
   * @param {(news: JobNews) => void} tell
   */
  async run(job, tell) {
    this.stop();
    const { signal } = this.#current;
    /** @param {JobNews} news */
    const say = (news) => signal.aborted || tell(news);
    try {
      await this.#download(job.language, signal, say);
    } catch (/** @type {any} */ error) {
      return say({ downloadFailed: { cause: error.message } });
    }
    try {
      const player = await this.#prepare(job, signal, say);
      const { notes, hasHung } = await play(player, job, signal);
      for (const note of notes) {
        const [content] = /** @type {any[]} */ (Object.values(note));
        if (Array.isArray(content.line)) content.line = await this.#findLine(job.language, content.line, signal);
        if ("gap" in note) return say({ cannotRun: { gap: /** @type {Gap} */ (note.gap) } });
      }
      say({ ran: { notes: /** @type {RunNote[]} */ (notes), hasHung, statementLines: [] } });
    } catch (/** @type {any} */ error) {
      say(error instanceof JobFailure ? error.news : { runtimeFailed: { cause: error.message } });
    }
  }

  stop() {
    this.#current.abort();
    this.#current = new AbortController();
    for (const worker of this.#workers.values()) if (worker.isBusy) worker.end();
  }

  /**
   * @param {string} language
   * @param {AbortSignal} signal
   * @param {(news: JobNews) => void} say
   */
  async #download(language, signal, say) {
    if (this.#bundles.has(language)) return;
    let told = Number.NEGATIVE_INFINITY;
    const bundle = await download(language, signal, (done, total) => {
      if (performance.now() - told < PROGRESS_EVERY_MS && done < total) return;
      told = performance.now();
      say({ downloading: { done, total } });
    });
    this.#bundles.set(language, bundle);
  }

  /**
   * @param {SolverJob} job
   * @param {AbortSignal} signal
   * @param {(news: JobNews) => void} say
   */
  async #prepare({ language, code, maxSteps, isDraft }, signal, say) {
    const options = { records: Boolean(maxSteps), isDraft };
    const key = JSON.stringify([language, options, code]);
    if (this.#built?.key !== key) {
      say("building");
      const builder = await this.#worker(language, "builder", signal);
      this.#built = { key, executable: await builder.call("build", { code, options }), lines: new Map() };
    }
    const { executable } = this.#built;
    const player = await this.#worker(language, "player", signal);
    if (player.loaded !== executable) {
      player.loaded = undefined;
      await player.call("load", executable);
      player.loaded = executable;
    }
    say("running");
    return player;
  }

  /**
   * @param {string} language
   * @param {number[]} stack
   * @param {AbortSignal} signal
   */
  async #findLine(language, stack, signal) {
    const builder = await this.#worker(language, "builder", signal);
    const built = this.#built;
    if (!built || stack.length === 0) return undefined;
    if (!built.lines.has(`${stack}`)) {
      built.lines.set(`${stack}`, await builder.call("findLine", { executable: built.executable, stack }));
    }
    return built.lines.get(`${stack}`);
  }

  /**
   * @param {string} language
   * @param {"builder" | "player"} role
   * @param {AbortSignal} signal
   */
  async #worker(language, role, signal) {
    signal.throwIfAborted();
    let worker = this.#workers.get(`${language} ${role}`);
    if (!worker || worker.isEnded) {
      worker = new Sandbox(/** @type {any} */ (this.#bundles.get(language)), this.#wasm);
      this.#workers.set(`${language} ${role}`, worker);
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
  let heard = performance.now();
  return new Promise((resolve, reject) => {
    const watchdog = setInterval(() => {
      if (performance.now() - heard < patienceMs) return;
      clearInterval(watchdog);
      player.end();
      resolve({ notes, hasHung: true });
    }, PROGRESS_EVERY_MS);
    signal.onabort = () => clearInterval(watchdog);
    /** @param {Note} note */
    const hear = (note) => {
      notes.push(note);
      if ("turn" in note || "ran" in note) heard = performance.now();
    };
    player
      .call("run", { tasks, options: { inspects, maxSteps }, isLive }, hear)
      .then((isSpent) => {
        if (isSpent) player.end();
        resolve({ notes, hasHung: false });
      }, reject)
      .finally(() => clearInterval(watchdog));
  });
}
