// Carries out a job for the app: downloads a runtime, builds the code, runs it, and ends a worker that hangs.

import { download } from "./downloads.js";
import { Sandbox } from "./sandbox.js";

/** @import { JobNews, Recording, SolverJob } from "../pkg/dead_reckoning.js" */
/** @import { Note } from "./streams.js" */

/** How much longer than its limit a solver gets before its worker is ended. Most are stopped from within by then. */
const GRACE_MS = 1500;
const PROGRESS_EVERY_MS = 100;

export class Runner {
  #wasm;
  /** @type {Map<string, Awaited<ReturnType<typeof download>>>} */
  #bundles = new Map();
  /** @type {Map<string, Sandbox>} A builder and a player for each language that has been run. */
  #workers = new Map();
  /** @type {{key: string, executable: unknown, lines: Map<string, number | undefined>} | undefined} */
  #built;
  /** Whether that code has cost a worker its life. From then on, all that it does is reported at once. */
  #hasHung = false;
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
      return say({ type: "downloadFailed", cause: error.message });
    }
    try {
      /** @type {Recording[]} */
      let recordings = [];
      /** @type {number[]} */
      let statementLines = [];
      while (recordings.length === 0) {
        const player = await this.#prepare(job, signal, say);
        statementLines = player.loaded?.lines ?? [];
        recordings = await play(player, job, job.tasks.length === 1 || this.#hasHung, signal);
        this.#hasHung ||= player.isEnded;
      }
      for (const place of recordings.flatMap(({ turns, end }) => [...turns, end])) {
        if (Array.isArray(place.line)) place.line = await this.#findLine(job.language, place.line, signal);
      }
      say({ type: "ran", recordings, statementLines });
    } catch (/** @type {any} */ error) {
      const { message, details } = error;
      say(details ? { type: "buildFailed", message, ...details } : { type: "runtimeFailed", cause: message });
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
      say({ type: "downloading", done, total });
    });
    this.#bundles.set(language, bundle);
  }

  /**
   * @param {SolverJob} job
   * @param {AbortSignal} signal
   * @param {(news: JobNews) => void} say
   */
  async #prepare({ language, code, covers }, signal, say) {
    const key = JSON.stringify([language, covers, code]);
    if (this.#built?.key !== key) {
      say({ type: "building" });
      this.#hasHung = false;
      const builder = await this.#worker(language, "builder", signal);
      this.#built = { key, executable: await builder.call("build", { code, covers }), lines: new Map() };
    }
    const [{ executable }, player] = [this.#built, await this.#worker(language, "player", signal)];
    if (!player.loaded || player.loaded.executable !== executable) {
      player.loaded = undefined;
      player.loaded = { executable, lines: await player.call("load", executable) };
    }
    say({ type: "running" });
    return player;
  }

  /**
   * @param {string} language
   * @param {number[]} stack
   * @param {AbortSignal} signal
   */
  async #findLine(language, stack, signal) {
    const [builder, built] = [await this.#worker(language, "builder", signal), this.#built];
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
 * Gives the recordings of the first few tasks. One that hangs is among them only if `isLive`.
 * @param {Sandbox} player
 * @param {SolverJob} job
 * @param {boolean} isLive
 * @param {AbortSignal} signal
 * @returns {Promise<Recording[]>}
 */
function play(player, { tasks, inspects }, isLive, signal) {
  /** A run that is never heard to end was late. @returns {Recording} */
  const blank = () => ({
    turns: [],
    debug: [],
    outputs: [],
    end: { kind: "late", text: "", line: undefined },
    ran: [],
  });
  /** @type {Recording[]} */
  const recordings = [];
  let [recording, heard] = [blank(), performance.now()];
  return new Promise((resolve, reject) => {
    const watch = () => {
      if (performance.now() - heard < (tasks[recordings.length]?.timeMs ?? 0) + GRACE_MS) return;
      clearInterval(watchdog);
      player.end();
      resolve(isLive ? [...recordings, recording].slice(0, tasks.length) : recordings);
    };
    /** @param {Note} note */
    const hear = (note) => {
      if ("debug" in note) recording.debug.push(note.debug);
      else if ("name" in note) addOutput(recording, note);
      else if ("turn" in note)
        recording.turns.push({ .../** @type {any} */ (note.turn), debug: recording.debug.splice(0) });
      else Object.assign(recording, note);
      if ("ran" in note) {
        recordings.push(recording);
        recording = blank();
      }
      if ("turn" in note || "ran" in note) heard = performance.now();
    };
    const watchdog = setInterval(watch, PROGRESS_EVERY_MS);
    signal.onabort = () => clearInterval(watchdog);
    player
      .call("run", { tasks, inspects, isLive }, hear)
      .then((isSpent) => {
        if (isSpent) player.end();
        resolve(recordings);
      }, reject)
      .finally(() => clearInterval(watchdog));
  });
}

/**
 * @param {Recording} recording
 * @param {{name: string, text: string, appends: boolean}} note
 */
function addOutput({ outputs }, { name, text, appends }) {
  const output = outputs.find((known) => known.name === name);
  if (output) output.text = appends ? output.text + text : text;
  else outputs.push({ name, text });
}
