// The worker that builds a solver, or runs it. Each language's bundle is this and its runtime.

import { initSync } from "../pkg/dead_reckoning.js";
import { BuildError } from "../runtimes/shared/errors.js";
import { unzip } from "./gzip.js";
import { streamsFor } from "./streams.js";

/** @import { SolverTask } from "../pkg/dead_reckoning.js" */
/** @import { Program, Runtime } from "../runtimes/shared/runtime.js" */
/** @import { Note } from "./streams.js" */

const MAX_HELD_MS = 50;

/** @param {Runtime} runtime */
export function serve(runtime) {
  /** @type {Program} */
  let program;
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

    /** @param {{code: string, covers: boolean}} request */
    build: ({ code, covers }) => runtime.build(code, covers),

    findLine: ({ executable, stack }) => runtime.findLine?.(executable, stack),

    async load(executable) {
      program = await runtime.load(executable);
      return program.statementLines;
    },

    /**
     * Stops early where the judge would not wait for more, and says whether the worker is spent.
     * @param {{tasks: SolverTask[], inspects: boolean, isLive: boolean}} request
     */
    async run({ tasks, inspects, isLive }) {
      /** @type {Note[]} */
      const held = [];
      let sent = performance.now();
      /** @param {Note} note */
      const report = (note) => {
        held.push(note);
        if (!isLive && performance.now() - sent < MAX_HELD_MS) return;
        send({ notes: held.splice(0) });
        sent = performance.now();
      };
      for (const task of tasks) {
        const streams = streamsFor(task, inspects, report);
        const ran = await program.run(streams);
        streams.finish();
        report({ ran });
        if (program.isSpent || streams.ending === "late" || streams.ending === "flood") break;
      }
      send({ notes: held });
      return program.isSpent;
    },
  };

  /** @param {MessageEvent} message */
  async function work({ data: { job, request } }) {
    try {
      send({ result: await jobs[job](request) });
    } catch (error) {
      const isInCode = error instanceof BuildError;
      send({
        error: { message: isInCode ? error.message : `${error}`, details: isInCode ? error.details : undefined },
      });
    }
  }

  addEventListener("message", ({ ports }) => {
    [port] = ports;
    port.onmessage = work;
  });
  // Node has none, and a solver that called it would never be heard from again.
  Reflect.deleteProperty(self, "close");
}
