// The worker that builds a solver, or runs it. Each language's bundle is this and its runtime.

import { initSync } from "../pkg/dead_reckoning.js";
import { BuildError, GapError } from "../runtimes/shared/errors.js";
import { unzip } from "./gzip.js";
import { Player } from "./play.js";

/** @import { JobNews, SolverTask } from "../pkg/dead_reckoning.js" */
/** @import { BuildOptions, Runtime } from "../runtimes/shared/runtime.js" */
/** @import { Note, RunOptions } from "./streams.js" */

/** Unless a job is live, its notes are sent together, this often. */
const MAX_HELD_MS = 50;
/** After a run that ends in one of these ways, the judge wants no more of the job's tasks. */
const LAST_ENDINGS = ["late", "flood", "gap"];

/** @param {Runtime} runtime */
export function serve(runtime) {
  /** @type {Player} */
  let player;
  /** @type {MessagePort} */
  let port;
  const send = (/** @type {unknown} */ message) => port.postMessage(message);
  /** @type {Record<string, (request: any) => unknown>} */
  const jobs = {
    /** @param {{wasm: BufferSource, files: Map<string, Blob>}} request */
    start({ wasm, files }) {
      initSync({ module: wasm });
      // A runtime asks for its files by name. The page has downloaded them.
      self.fetch = async (url) => {
        const file = files.get(`${url}`.split("/").at(-1) ?? "");
        if (!file) throw new TypeError("A solver cannot use the network.");
        return new Response(unzip(file), { headers: { "Content-Type": "application/wasm" } });
      };
    },

    /** Its answer shows that the worker is still there. */
    ping() {},

    /** @param {{code: string, options: BuildOptions}} request */
    build: ({ code, options }) => runtime.build(code, options),

    /** @param {{executable: unknown, readsArguments: boolean}} request */
    async load({ executable, readsArguments }) {
      player = new Player(await runtime.load(executable), readsArguments);
    },

    /**
     * Sends the notes of each task in turn, and says whether the worker is spent.
     * @param {{tasks: SolverTask[], options: RunOptions, isLive: boolean}} request
     */
    async run({ tasks, options, isLive }) {
      /** @type {Note[]} */
      const held = [];
      let sentAt = performance.now();
      /** @param {Note} note */
      const report = (note) => {
        held.push(note);
        if (!isLive && performance.now() - sentAt < MAX_HELD_MS) return;
        send({ notes: held.splice(0) });
        sentAt = performance.now();
      };
      for (const task of tasks) {
        const ending = await player.play(task, options, report);
        if (player.isSpent || LAST_ENDINGS.includes(ending ?? "")) break;
      }
      send({ notes: held });
      return player.isSpent;
    },
  };

  /** @param {MessageEvent} message */
  async function work({ data: { job, request } }) {
    try {
      send({ result: await jobs[job](request) });
    } catch (error) {
      send({ failure: newsOf(error) });
    }
  }

  addEventListener("message", ({ ports }) => {
    [port] = ports;
    port.onmessage = work;
  });
}

/** @param {unknown} error */
function newsOf(error) {
  if (error instanceof GapError) return /** @type {JobNews} */ ({ cannotRun: { gap: error.gap } });
  if (error instanceof BuildError) return { buildFailed: { message: error.message, ...error.details } };
  return { runtimeFailed: { cause: `${error}` } };
}
